#pragma once

#include <optional>

#include "dice/expression.hpp"
#include "odds/budget.hpp"
#include "odds/distribution.hpp"
#include "odds/partial.hpp"

namespace kiai::odds {

// The odds of one result of an expression, in two stages, so that a request can price all of its
// parts before it starts on any. docs/odds.md describes the methods.
class Calculation {
 public:
  // Charges `budget`, and refuses what would pass a limit. `expression` must outlive this.
  Calculation(const dice::Expression& expression, int depth, Budget& budget);

  // Bounds on the answer.
  [[nodiscard]] const Partial& outline() const { return value_; }

  Odds finish() &&;

 private:
  void run(Budget& budget);

  const dice::Expression& expression_;
  int depth_;
  Partial value_;
  std::optional<Partial> ending_;  // if some dice explode without end, the weight of no cut
};

// Both stages, on a budget of its own.
Odds odds_of(const dice::Expression& expression, int depth = kUsualDepth);

}  // namespace kiai::odds
