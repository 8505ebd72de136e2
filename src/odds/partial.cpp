#include "odds/partial.hpp"

#include <cmath>
#include <numeric>
#include <utility>

#include "base/error.hpp"
#include "base/words.hpp"

namespace kiai::odds {
namespace {

double bits_of(const Integer& number) {
  long exponent = 0;
  const double mantissa = mpz_get_d_2exp(&exponent, number.get_mpz_t());
  return static_cast<double>(exponent) + std::log2(mantissa);
}

// Closes the gaps that weights of 0 leave, and draws the lattice tight.
template <class ValueAt>
void keep_possible(Partial& result, Weights weights, ValueAt value_at) {
  std::vector<std::int64_t>& values = result.values;
  const std::size_t size = weights.size();
  values.reserve(std::min(size, static_cast<std::size_t>(result.outcomes)));
  std::uint64_t stride = 0;
  for (std::size_t i = 0; i < size; ++i) {
    if (mpn_zero_p(weights[i].data(), std::ssize(weights[i])) != 0) continue;
    if (values.size() < i) std::ranges::copy(weights[i], weights[values.size()].begin());
    const std::int64_t value = value_at(i);
    if (stride != 1 && !values.empty()) stride = std::gcd(stride, distance(values.back(), value));
    values.push_back(value);
  }
  weights.truncate(values.size());
  result.weights = std::move(weights);
  result.lattice = {values.front(), values.back(), stride};
  result.outcomes = static_cast<double>(values.size());
}

}  // namespace

Partial certain(std::int64_t value) {
  Partial result{{{value}, Weights(1, 1), 1}, {value, value, 0}, 1};
  result.weights[0][0] = 1;
  return result;
}

Partial outline(Lattice lattice, double outcomes, Integer total) {
  if (lattice.min == lattice.max) lattice.stride = 0;
  Partial result{{.total = std::move(total)}, lattice, std::min(outcomes, lattice.places())};
  check_outcomes(result.outcomes);
  if (result.width() > 1) check_bits(bits_of(result.total));
  return result;
}

Integer total_of_several(const Integer& total, std::int64_t count) {
  check_bits(bits_of(total) * static_cast<double>(count));
  return power(total, count);
}

bool admit(Budget& budget, const Partial& result, Cost method, bool known) {
  constexpr double kOverhead = 600;
  const double bytes = method.bytes + result.bytes();
  budget.spend(kOverhead + multiplying_work(result.limbs(), result.limbs()));
  // Fresh memory costs the system about a step a byte.
  return budget.admit({method.work + 15 * result.outcomes + bytes, bytes}, known);
}

void fill(Partial& result, Weights by_place) {
  keep_possible(result, std::move(by_place),
                [lattice = result.lattice](std::size_t i) { return lattice.value(i); });
}

void fill(Partial& result, std::vector<std::int64_t> values, Weights weights) {
  keep_possible(result, std::move(weights), [&](std::size_t i) { return values[i]; });
}

Weights spread(const Partial& source, std::uint64_t stride, std::size_t width) {
  const Lattice lattice{source.lattice.min, source.lattice.max, stride};
  Weights by_place(lattice.size(), width);
  for (std::size_t i = 0; i < source.size(); ++i) {
    std::ranges::copy(source.weights[i], by_place[lattice.place(source.values[i])].begin());
  }
  return by_place;
}

void require_known(const Partial& operand) {
  if (operand.known()) return;
  refuse(
      "a computed count or sides, or one die that is kept or dropped, would pass its limit of {} "
      "steps of work. Make that part simpler.",
      with_commas(kMostOperandWork));
}

}  // namespace kiai::odds
