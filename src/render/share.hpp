#pragma once

#include <string>

#include "odds/weights.hpp"

namespace kiai::render {

// A chance, rounded for people. It reads as 0 or as certain only if it is exactly so, even where a
// double could not tell the difference.
class Share {
 public:
  Share(const odds::Integer& part, const odds::Integer& whole);
  explicit Share(const odds::Fraction& chance) : Share(chance.get_num(), chance.get_den()) {}

  [[nodiscard]] bool none() const { return mantissa_ == 0; }
  [[nodiscard]] bool all() const { return all_; }
  [[nodiscard]] double value() const;

  // "12.50%", "0.0021%", "2.8e-6%", ">99.99%". If the odds were cut, nothing is known to be
  // impossible or certain, and it says so.
  [[nodiscard]] std::string percent(bool cut = false) const;
  // "0.125", "7.060000e-779", to ten figures at most.
  [[nodiscard]] std::string decimal() const;

 private:
  [[nodiscard]] std::string scientific(int shift, int decimals) const;

  double mantissa_ = 0;
  long exponent_ = 0;  // of 2
  bool all_;
};

// To two decimal places, or fewer if that is exact. A tiny number gets two figures, and never 0.
std::string rounded(const odds::Fraction& number);

}  // namespace kiai::render
