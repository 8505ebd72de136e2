#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

namespace kiai::study {

// A figure from a sample, with its 95% confidence interval.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;

  // The further of the two ends.
  [[nodiscard]] double margin() const { return std::max(value - low, high - value); }
};

// Wilson's interval, which stays honest when a thing happens seldom or never.
Estimate proportion(std::int64_t times, std::int64_t trials);
Estimate mean(double sum, double sum_of_squares, std::int64_t trials);
// How much `after` exceeds `before`, by Newcombe's rule for two independent samples.
Estimate difference(const Estimate& before, const Estimate& after);

// With as many places as it takes for a small chance not to read as none, nor a large one as all.
std::string as_percentage(double chance);
std::string range_of(const Estimate& chance);  // "12.1% to 13.4%"

}  // namespace kiai::study
