#pragma once

#include <span>

#include "dice/expression.hpp"
#include "odds/partial.hpp"

// Each operation takes its operands as independent, and prices itself before it starts.
namespace kiai::odds {

Partial calculate(const Partial& left, dice::Operator op, const Partial& right, Budget& budget);
Partial add(const Partial& left, const Partial& right, Budget& budget);
Partial negate(const Partial& operand, Budget& budget);
Partial compare(const Partial& left, dice::Relation relation, const Partial& right, Budget& budget);
Partial clamp(const Partial& operand, std::int64_t least, std::int64_t most, Budget& budget);

double contest_work(const Partial& left, const Partial& right);

struct Case {
  Integer weight;
  Partial result;
};

// The result of one of the cases, each taken with its weight out of `total`.
Partial mix(std::span<const Case> cases, const Integer& total, Budget& budget);

// The same, with a case for each value of `choice`, which must be known.
template <class ResultOf>
Partial for_each_value(const Partial& choice, Budget& budget, ResultOf result_of) {
  if (choice.total == 1) return result_of(choice.values[0]);
  constexpr double kLeastWork = 4000;
  budget.foresee({.work = kLeastWork * choice.outcomes});
  std::vector<Case> cases;
  cases.reserve(choice.size());
  double held = 0;
  // The largest comes first, as the likeliest to be refused.
  for (std::size_t i = choice.size(); i-- > 0;) {
    cases.push_back({integer_of(choice.weights[i]), result_of(choice.values[i])});
    const double bytes = cases.back().result.bytes() + choice.bytes(1) + 2 * sizeof(Case);
    budget.hold(bytes);
    budget.spend(kLeastWork / 4);
    held += bytes;
  }
  budget.release(held);
  return mix(cases, choice.total, budget);
}

}  // namespace kiai::odds
