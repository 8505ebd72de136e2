#pragma once

#include <map>
#include <string>
#include <string_view>

#include "odds/weights.hpp"

namespace kiai::odds {

// Spells many fractions of one total in lowest terms. A long greatest common divisor would cost
// more than finding the odds did, so it tries a short one first, and spells each denominator once.
class Fractions {
 public:
  explicit Fractions(Integer total);

  // "1/216", or "1". It lasts until the next call.
  std::string_view spell(Limbs weight);

 private:
  const std::string& denominator();

  Integer total_;
  Integer probe_;  // the total, with no more than a few of each small prime
  Integer safe_;   // the same with one fewer: a divisor of this did not run out of any prime
  Integer divisor_;
  Integer numerator_;
  std::map<Integer, std::string> denominators_;  // by divisor
  std::string text_;
};

}  // namespace kiai::odds
