#pragma once

#include <algorithm>
#include <cstdint>

#include "odds/budget.hpp"
#include "odds/distribution.hpp"

namespace kiai::odds {

// Unsigned, since two values can lie more than 2^63 apart.
constexpr std::uint64_t distance(std::int64_t from, std::int64_t to) {
  return static_cast<std::uint64_t>(to) - static_cast<std::uint64_t>(from);
}
constexpr std::uint64_t magnitude(std::int64_t value) {
  return value < 0 ? distance(value, 0) : distance(0, value);
}

// Evenly spaced values, each with a place in a polynomial.
struct Lattice {
  std::int64_t min = 0;
  std::int64_t max = 0;
  std::uint64_t stride = 0;  // may be 0 if there is one value

  [[nodiscard]] std::size_t place(std::int64_t value) const {
    return stride <= 1 ? distance(min, value) : distance(min, value) / stride;
  }
  [[nodiscard]] std::int64_t value(std::size_t place) const {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(min) + place * stride);
  }
  [[nodiscard]] std::size_t size() const { return place(max) + 1; }
  // The same for estimates, where it could overflow.
  [[nodiscard]] double places() const { return static_cast<double>(place(max)) + 1; }
};

// The distribution of part of an expression. Its weights may add up to less than the total, when it
// covers only some of the cases. If a rehearsal skipped it, it has the total and no values.
struct Partial : Distribution {
  Lattice lattice;      // holds every value
  double outcomes = 0;  // no fewer than there are

  [[nodiscard]] bool known() const { return !values.empty(); }
  [[nodiscard]] std::size_t width() const { return limbs_of(total).size(); }
  [[nodiscard]] double limbs() const { return static_cast<double>(width()); }
  // Of so many weights with their values.
  [[nodiscard]] double bytes(double count) const { return count * 8 * (limbs() + 1); }
  [[nodiscard]] double bytes() const {
    return bytes(std::max(outcomes, std::min(lattice.places(), 8 * outcomes)));
  }
};

Partial certain(std::int64_t value);

// A result that is yet to be worked out. Refuses one past the limits.
Partial outline(Lattice lattice, double outcomes, Integer total);
// Refuses a power past the limit before working it out.
Integer total_of_several(const Integer& total, std::int64_t count);

// Whether to work out `result` now. Adds the cost of storing it to that of the method.
bool admit(Budget& budget, const Partial& result, Cost method, bool known);

// Completes an outline from a weight for each place of its lattice, or for each of its values.
void fill(Partial& result, Weights by_place);
void fill(Partial& result, std::vector<std::int64_t> values, Weights weights);

// The weights as a polynomial, on a lattice of that stride.
Weights spread(const Partial& source, std::uint64_t stride, std::size_t width);

// Refuses a result that the rehearsal could not afford, but cannot do without.
void require_known(const Partial& operand);

}  // namespace kiai::odds
