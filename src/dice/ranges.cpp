#include "dice/ranges.hpp"

#include <algorithm>
#include <limits>
#include <span>

#include "base/error.hpp"
#include "base/overloaded.hpp"
#include "base/words.hpp"

namespace kiai::dice {
namespace {

constexpr std::int64_t kLeast = std::numeric_limits<std::int64_t>::min();
constexpr std::int64_t kGreatest = std::numeric_limits<std::int64_t>::max();

// Each operator is monotonic in each operand, so the extremes lie at the corners. An open range
// stops at the ends of 64 bits, and leaves it to the roll to refuse a value that gets that far.
Range combine(const Range& left, Operator op, const Range& right) {
  Range result{kGreatest, kLeast, left.open || right.open};
  for (const std::int64_t a : {left.min, left.max}) {
    for (const std::int64_t b : {right.min, right.max}) {
      const auto exact = calculate(a, op, b);
      if (!exact && !result.open) refuse_overflow();
      const bool scales = op == Operator::multiply || op == Operator::divide;
      const bool negative = scales ? (a < 0) != (b < 0) : a < 0;
      const std::int64_t value = exact.value_or(negative ? kLeast : kGreatest);
      result.min = std::min(result.min, value);
      result.max = std::max(result.max, value);
    }
  }
  return result;
}

// The lowest and highest of `faces` that pass none of the tests.
std::optional<Range> failing(Range faces, std::span<const Test> tests) {
  for (const Test& test : tests) {
    const std::int64_t number = std::clamp(test.number, -kMostSides - 1, kMostSides + 1);
    if (test.relation == Relation::less) faces.min = std::max(faces.min, number);
    if (test.relation == Relation::at_most) faces.min = std::max(faces.min, number + 1);
    if (test.relation == Relation::at_least) faces.max = std::min(faces.max, number - 1);
    if (test.relation == Relation::more) faces.max = std::min(faces.max, number);
  }
  const auto passes = [&](std::int64_t face) {
    return std::ranges::any_of(tests, [face](const Test& test) { return test.passes(face); });
  };
  while (faces.min <= faces.max && passes(faces.min)) ++faces.min;
  while (faces.min <= faces.max && passes(faces.max)) --faces.max;
  return faces.min <= faces.max ? std::optional(faces) : std::nullopt;
}

// The tests that no standing face passes.
std::vector<Test> barred_by(const Reroll& reroll) {
  return reroll.once ? std::vector<Test>() : reroll.tests;
}

// A larger die has every face of a smaller one, so if the smallest comes to rest, all do.
void check_loops(const Pool& pool, std::int64_t fewest_sides) {
  const Range faces{pool.lowest_face(), pool.top_face(fewest_sides)};
  std::vector<Test> again = barred_by(pool.reroll);
  if (!failing(faces, again)) {
    refuse("every face would be rerolled, without end. Leave a face out, or reroll once with ro.");
  }
  if (!pool.explosion || pool.explosion->kind == Explosion::Kind::adds_once) return;
  again.push_back(pool.explodes_on(fewest_sides));
  if (!failing(faces, again)) {
    refuse("every face would explode, without end. Leave a face out, or explode once with !o.");
  }
}

bool explodes(const Pool& pool, Explosion::Kind kind) {
  return pool.explosion && pool.explosion->kind == kind;
}

Range pool_range(const Pool& pool, const Expression& expression) {
  Range count = expression.terms[pool.count].range;
  const Range& sides = expression.terms[pool.sides].range;
  if (count.min < 0) {
    refuse("the number of dice could be negative. To subtract dice, put the sign first: -3d6.");
  }
  if (sides.min < 1) refuse("a die could have fewer than 1 side. Give it 1 or more, as in 1d6.");
  check_size(count.open ? count.min : count.max, sides.open ? sides.min : sides.max);
  check_loops(pool, sides.min);

  count.max = std::min(count.max, kMostTermDice);
  if (explodes(pool, Explosion::Kind::adds_once)) count.max *= 2;
  if (explodes(pool, Explosion::Kind::adds) && count.max > 0) {
    count = {count.min, kMostRequestDice, /*open=*/true};
  }
  const Range kept{pool.kept(count.min).size(), pool.kept(count.max).size(), count.open};
  Range each = die_range(pool, expression);
  if (pool.success) {
    const std::int64_t number = pool.success->number;
    const auto answer = foregone(each, pool.success->relation, {number, number});
    each = {answer.value_or(false) ? 1 : 0, answer.value_or(true) ? 1 : 0};
  }
  return combine(kept, Operator::multiply, each);
}

}  // namespace

Range range_of(const Term& term, const Expression& expression) {
  const auto of = [&](TermId id) { return expression.terms[id].range; };
  return std::visit(
      Overloaded{
          [](const Number& number) { return Range{number.value, number.value}; },
          [&](const Pool& pool) { return pool_range(pool, expression); },
          [&](const Group& group) { return of(group.inner); },
          [&](const Negation& minus) { return combine({}, Operator::subtract, of(minus.operand)); },
          [&](const Arithmetic& step) {
            const Range right = of(step.right);
            if (step.op == Operator::divide && right.min <= 0 && right.max >= 0) {
              refuse("the divisor could be 0. Keep it above or below 0, as in 1d20/1d4.");
            }
            return combine(of(step.left), step.op, right);
          },
          [&](const Comparison& step) {
            const auto answer = foregone(of(step.left), step.relation, of(step.right));
            return Range{answer.value_or(false) ? 1 : 0, answer.value_or(true) ? 1 : 0};
          },
      },
      term.form);
}

Range die_range(const Pool& pool, const Expression& expression) {
  const Range& sides = expression.terms[pool.sides].range;
  const Range faces{pool.lowest_face(), pool.top_face(std::min(sides.max, kMostSides)), sides.open};
  Range die = *failing(faces, barred_by(pool.reroll));
  if (explodes(pool, Explosion::Kind::compounds)) {
    die = combine(die, Operator::multiply, {1, kMostRequestDice, /*open=*/true});
  }
  return {pool.clamped(die.min), pool.clamped(die.max), die.open};
}

std::optional<bool> foregone(const Range& left, Relation relation, const Range& right) {
  const bool when_lowest = Test{relation, right.max}.passes(left.min);
  const bool when_highest = Test{relation, right.min}.passes(left.max);
  const bool may_meet = left.min <= right.max && right.min <= left.max;
  if (when_lowest != when_highest) return std::nullopt;
  if (relation == Relation::equal && !when_lowest && may_meet) return std::nullopt;
  return when_lowest;
}

void check_size(std::int64_t count, std::int64_t sides) {
  if (count > kMostTermDice) {
    refuse("the limit is {} dice in one term. Use fewer.", with_commas(kMostTermDice));
  }
  if (sides > kMostSides) refuse("the limit is {} sides. Use fewer.", with_commas(kMostSides));
}

void refuse_overflow() {
  refuse("a value would pass the limit of {} (64 bits) either side of 0. Use smaller numbers.",
         with_commas(kGreatest));
}

void refuse_too_many_dice() {
  refuse("the limit is {} dice in all, with repeats, rerolls and explosions. Use fewer.",
         with_commas(kMostRequestDice));
}

}  // namespace kiai::dice
