#include "dice/dice.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/words.hpp"
#include "dice/expression.hpp"

namespace kiai::dice {
namespace {

using Shape = std::optional<Dice>;  // empty for a term that `Dice` cannot hold

bool fits(const Range& range) {
  return range.min >= -kMostTableTotal && range.max <= kMostTableTotal;
}

Shape constant(const Range& range) {
  if (range.min != range.max || !fits(range)) return std::nullopt;
  return Dice{.plus = static_cast<int>(range.min)};
}

Shape shape_of(const Pool& pool, const Expression& expression) {
  const Shape count = constant(expression.terms[pool.count].range);
  const Shape sides = constant(expression.terms[pool.sides].range);
  if (!count || !sides || count->plus > kMostTableDice || pool.fudge || pool.explosion ||
      !pool.reroll.tests.empty() || pool.at_least || pool.at_most || pool.success) {
    return std::nullopt;
  }
  const Ranks kept = pool.kept(count->plus);
  if (kept.size() == 0) return Dice{};
  if (kept.last != count->plus) return std::nullopt;
  return Dice{.count = count->plus, .sides = sides->plus, .drop = static_cast<int>(kept.first)};
}

Shape shape_of(Dice left, Operator op, Dice right) {
  if (left.count == 0 && op != Operator::subtract) std::swap(left, right);
  if (right.count != 0 || op == Operator::divide) return std::nullopt;
  if (op == Operator::multiply) {
    if (right.plus < 1 || right.plus > kMostTableTotal / left.times) return std::nullopt;
    left.times *= right.plus;
    return left;
  }
  if (right.plus % left.times != 0) return std::nullopt;
  return left + (op == Operator::add ? right.plus : -right.plus) / left.times;
}

Shape shape_of(const Term& term, const Expression& expression, std::span<const Shape> operands) {
  if (!fits(term.range)) return std::nullopt;
  if (const auto* pool = term.as<Pool>()) return shape_of(*pool, expression);
  if (const auto* group = term.as<Group>()) return operands[group->inner];
  const auto* step = term.as<Arithmetic>();
  if (step == nullptr) return constant(term.range);
  const Shape& left = operands[step->left];
  const Shape& right = operands[step->right];
  if (!left || !right) return std::nullopt;
  if (left->count == 0 && right->count == 0) return constant(term.range);
  return shape_of(*left, step->op, *right);
}

}  // namespace

int Dice::total(std::span<const int> faces) const {
  int sum = std::accumulate(faces.begin(), faces.end(), plus);
  if (drop > 0) {
    std::array<int, kMostTableDice> lowest;
    std::partial_sort_copy(faces.begin(), faces.end(), lowest.begin(), lowest.begin() + drop);
    sum -= std::accumulate(lowest.begin(), lowest.begin() + drop, 0);
  }
  return sum * times;
}

std::string Dice::str() const {
  if (count == 0) return std::to_string(min());
  std::string text = std::to_string(count);
  text += 'd';
  text += std::to_string(sides);
  if (drop > 0) text += fmt::format("kh{}", count - drop);
  if (plus != 0) text += fmt::format("{:+}", plus);
  if (times == 1) return text;
  return plus != 0 ? fmt::format("({})*{}", text, times) : fmt::format("{}*{}", text, times);
}

Dice parse_dice(std::string_view text) {
  const Expression expression = parse(text);
  std::vector<Shape> shapes;
  shapes.reserve(expression.terms.size());
  for (const Term& term : expression.terms) shapes.push_back(shape_of(term, expression, shapes));
  if (!shapes.back() || expression.repeats != 1 || !expression.comment.empty()) {
    refuse(
        "\"{}\" is too much for a table or a rule. Use a number or one kind of dice, as in 2d4+1, "
        "4d6kh3 or (1d4+2)*10, with at most {} dice and a total of {}.",
        printable(text), kMostTableDice, with_commas(kMostTableTotal));
  }
  return *shapes.back();
}

}  // namespace kiai::dice
