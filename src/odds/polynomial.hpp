#pragma once

#include <span>
#include <vector>

#include "odds/partial.hpp"

// Adding independent results multiplies their polynomials. That of a die is level over long
// stretches, so it is handled as its few jumps: the terms of its product with 1 - x.
namespace kiai::odds {

struct Jump {
  std::size_t place = 0;
  Integer rise;  // may be negative
};

// The last jump is the fall to 0, one place past the highest value.
std::vector<Jump> jumps_of(const Partial& source, const Lattice& lattice);
// No fewer than there are on a lattice of that stride, whether or not `source` is known.
double count_jumps(const Partial& source, std::uint64_t stride);

// A polynomial that is multiplied by dice again and again, as in Horner's rule. It starts as 0.
class Product {
 public:
  Product(std::size_t capacity, std::size_t width)
      : now_(capacity, width), next_(capacity, width) {}

  void restart();
  void add(std::size_t place, const Integer& weight) { now_.add(place, limbs_of(weight)); }
  // `origin` is the place among the jumps that stands for x^0.
  void multiply(std::span<const Jump> jumps, std::size_t origin = 0);

  [[nodiscard]] Limbs block() { return now_.block(0, size_); }
  [[nodiscard]] Weights take() && { return std::move(now_); }

 private:
  Weights now_;
  Weights next_;
  std::size_t size_ = 1;
};

// Sets `product`, which must be 0 and have room for the answer, to `source` times the jumps.
void multiply_by_jumps(std::span<Limb> product, Limbs source, std::size_t width,
                       std::span<const Jump> jumps, std::size_t origin = 0);
// The work of that for each limb of the product, if the jumps are those of `die`.
double work_by_jumps(const Partial& die, std::uint64_t stride);

// The polynomial of a known `die` to the power of `count`, each coefficient from a few before it.
Weights power_by_recurrence(const Partial& die, std::int64_t count, std::size_t width);
double recurrence_work(const Partial& die, std::int64_t count, const Partial& sum);

}  // namespace kiai::odds
