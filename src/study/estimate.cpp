#include "study/estimate.hpp"

#include <algorithm>
#include <cmath>

namespace kiai::study {

constexpr double kZ = 1.959963984540054;  // 95% of a normal curve lies within so many deviations

Estimate proportion(std::int64_t times, std::int64_t trials) {
  if (trials == 0) return {0, 0, 1};
  const auto n = static_cast<double>(trials);
  const double p = static_cast<double>(times) / n;
  const double centre = p + kZ * kZ / (2 * n);
  const double reach = kZ * std::sqrt(p * (1 - p) / n + kZ * kZ / (4 * n * n));
  const double scale = 1 + kZ * kZ / n;
  return {p, times == 0 ? 0 : (centre - reach) / scale,
          times == trials ? 1 : (centre + reach) / scale};
}

Estimate mean(double sum, double sum_of_squares, std::int64_t trials) {
  if (trials == 0) return {};
  const auto n = static_cast<double>(trials);
  const double average = sum / n;
  const double variance = std::max(sum_of_squares - sum * average, 0.0) / std::max(n - 1, 1.0);
  const double reach = kZ * std::sqrt(variance / n);
  return {average, average - reach, average + reach};
}

}  // namespace kiai::study
