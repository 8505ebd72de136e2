#include "study/estimate.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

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

Estimate difference(const Estimate& before, const Estimate& after) {
  const double change = after.value - before.value;
  return {change, change - std::hypot(after.value - after.low, before.high - before.value),
          change + std::hypot(after.high - after.value, before.value - before.low)};
}

std::string as_percentage(double chance) {
  const double nearest_end = std::min(std::abs(chance), 1 - std::abs(chance));
  int places = 1;
  for (double least = 0.001; nearest_end > 0 && nearest_end < least; least /= 10) ++places;
  return fmt::format("{:.{}f}%", 100 * chance, places);
}

std::string range_of(const Estimate& chance) {
  return fmt::format("{} to {}", as_percentage(chance.low), as_percentage(chance.high));
}

}  // namespace kiai::study
