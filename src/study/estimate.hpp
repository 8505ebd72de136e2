#pragma once

#include <cstdint>

namespace kiai::study {

// A figure from a sample, with its 95% confidence interval.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;
};

// Wilson's interval, which stays honest when a thing happens seldom or never.
Estimate proportion(std::int64_t times, std::int64_t trials);
Estimate mean(double sum, double sum_of_squares, std::int64_t trials);

}  // namespace kiai::study
