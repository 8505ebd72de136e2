#include "odds/distribution.hpp"

#include <cmath>

namespace kiai::odds {

Distribution distribution_of(const std::map<std::int64_t, Fraction>& chances) {
  Distribution result{.total = 1};
  for (const auto& [value, chance] : chances) result.total = lcm(result.total, chance.get_den());
  result.weights = Weights(chances.size(), limbs_of(result.total).size());
  for (const auto& [value, chance] : chances) {
    if (chance == 0) continue;
    const Integer weight = result.total / chance.get_den() * chance.get_num();
    result.weights.add(result.size(), limbs_of(weight));
    result.values.push_back(value);
  }
  result.weights.truncate(result.size());
  return result;
}

Summary summary_of(const Distribution& distribution) {
  const auto& [values, weights, total] = distribution;
  const Integer half = (total + 1) / 2;
  Summary summary;
  Integer below, sum, squares, term;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (below < half) {
      summary.median = values[i];
      add(below, weights[i]);
    }
    mpz_mul_si(term.get_mpz_t(), Borrowed(weights[i]), values[i]);
    sum += term;
    term *= values[i];
    squares += term;
  }
  summary.mean = fraction(sum, total);
  summary.variance = fraction(squares * total - sum * sum, total * total);
  summary.deviation = std::sqrt(summary.variance.get_d());
  return summary;
}

Contest contest(const Distribution& left, const Distribution& right) {
  Contest result;
  Integer all_left, passed;
  std::size_t j = 0;
  for (std::size_t i = 0; i < left.size(); ++i) {
    const Borrowed weight(left.weights[i]);
    for (; j < right.size() && right.values[j] < left.values[i]; ++j) add(passed, right.weights[j]);
    mpz_addmul(result.more.get_mpz_t(), weight, passed.get_mpz_t());
    if (j < right.size() && right.values[j] == left.values[i]) {
      mpz_addmul(result.equal.get_mpz_t(), weight, Borrowed(right.weights[j]));
    }
    add(all_left, left.weights[i]);
  }
  for (; j < right.size(); ++j) add(passed, right.weights[j]);
  result.less = all_left * passed - result.more - result.equal;
  return result;
}

Fraction fraction(const Integer& part, const Integer& whole) {
  Fraction result(part, whole);
  result.canonicalize();
  return result;
}

}  // namespace kiai::odds
