#include "odds/calculation.hpp"

#include <utility>

#include "base/error.hpp"
#include "base/words.hpp"
#include "dice/ranges.hpp"
#include "odds/arithmetic.hpp"
#include "odds/pool.hpp"

namespace kiai::odds {
namespace {

using dice::TermId;

class Evaluator {
 public:
  Evaluator(const dice::Expression& expression, Chains chains, Budget& budget)
      : terms_(expression.terms), chains_(chains), budget_(budget) {}

  Partial value(TermId id) {
    return std::visit([this](const auto& form) { return this->value(form); }, terms_[id].form);
  }

  // The one value 0, with the weight of no chain's being cut. A pool answers for its count and
  // sides too, since how many chains it has depends on them.
  Partial ending() {
    Partial all = certain(0);
    std::vector<TermId> waiting{terms_.size() - 1};
    while (!waiting.empty()) {
      const dice::Term& term = terms_[waiting.back()];
      waiting.pop_back();
      if (const auto* pool = term.as<dice::Pool>()) {
        const auto [count, sides] = operands(*pool);
        all = add(all, chance_of_ending(*pool, count, sides, chains_.depth, budget_), budget_);
      } else if (const auto* group = term.as<dice::Group>()) {
        waiting.push_back(group->inner);
      } else if (const auto* minus = term.as<dice::Negation>()) {
        waiting.push_back(minus->operand);
      } else if (const auto* step = term.as<dice::Arithmetic>()) {
        waiting.insert(waiting.end(), {step->left, step->right});
      } else if (const auto* test = term.as<dice::Comparison>()) {
        waiting.insert(waiting.end(), {test->left, test->right});
      }
    }
    return all;
  }

 private:
  static Partial value(const dice::Number& number) { return certain(number.value); }
  Partial value(const dice::Group& group) { return value(group.inner); }
  Partial value(const dice::Negation& minus) { return negate(value(minus.operand), budget_); }

  Partial value(const dice::Pool& pool) {
    const auto [count, sides] = operands(pool);
    return value_of(pool, count, sides, chains_, budget_);
  }

  // In a loop, as a sum of thousands of terms is a tree that deep.
  Partial value(const dice::Arithmetic& last) {
    std::vector steps{&last};
    while (const auto* step = terms_[steps.back()->left].as<dice::Arithmetic>()) {
      steps.push_back(step);
    }
    Partial result = value(steps.back()->left);
    for (; !steps.empty(); steps.pop_back()) {
      result = calculate(result, steps.back()->op, beside(result, steps.back()->right), budget_);
    }
    return result;
  }

  Partial value(const dice::Comparison& test) {
    const Partial left = value(test.left);
    return compare(left, test.relation, beside(left, test.right), budget_);
  }

  Partial beside(const Partial& waiting, TermId id) {
    budget_.hold(waiting.bytes());
    Partial result = value(id);
    budget_.release(waiting.bytes());
    return result;
  }

  std::pair<Partial, Partial> operands(const dice::Pool& pool) {
    Partial count = budget_.insisting([&] { return value(pool.count); });
    Partial sides = budget_.insisting([&] { return beside(count, pool.sides); });
    dice::check_size(count.lattice.max, sides.lattice.max);
    require_known(count);
    require_known(sides);
    return {std::move(count), std::move(sides)};
  }

  const std::vector<dice::Term>& terms_;
  Chains chains_;
  Budget& budget_;
};

bool has_endless_pool(const dice::Expression& expression) {
  return std::ranges::any_of(expression.terms, [](const dice::Term& term) {
    const auto* pool = term.as<dice::Pool>();
    return pool != nullptr && is_endless(*pool);
  });
}

}  // namespace

Calculation::Calculation(const dice::Expression& expression, int depth, Budget& budget)
    : expression_(expression), depth_(depth) {
  if (depth < 0 || depth > kMostDepth) {
    refuse("The depth is {}, and the limit is 0 to {}.", depth, kMostDepth);
  }
  try {
    run(budget);
    if (ending_) budget.reserve({.work = 3 * reducing_work(ending_->limbs())});
    budget.hold(value_.bytes());
  } catch (const InputError& error) {
    constexpr int kLongestQuote = 60;
    refuse("The odds of \"{}\": {}", clip(printable(expression.str()), kLongestQuote),
           error.what());
  }
}

void Calculation::run(Budget& budget) {
  if (!value_.known()) value_ = Evaluator(expression_, {depth_}, budget).value(expression_.root());
  if (!has_endless_pool(expression_)) return;
  ending_ = Evaluator(expression_, {depth_, /*with_cut=*/false}, budget).ending();
}

Odds Calculation::finish() && {
  if (!value_.known() || (ending_ && !ending_->known())) {
    Budget granted = Budget::granted();
    run(granted);
  }
  Odds odds{
      .title = expression_.str(), .distribution = std::move(value_), .notes = expression_.notes};
  if (expression_.repeats > 1) {
    odds.title.erase(0, odds.title.find('x') + 1);
    odds.notes.push_back(fmt::format("These are the odds of each one of the {} results.",
                                     with_commas(expression_.repeats)));
  }
  if (ending_) {
    const Fraction remaining = 1 - fraction(integer_of(ending_->weights[0]), ending_->total);
    if (remaining > 0) odds.cut = {depth_, remaining};
  }
  return odds;
}

Odds odds_of(const dice::Expression& expression, int depth) {
  Budget budget;
  return Calculation(expression, depth, budget).finish();
}

}  // namespace kiai::odds
