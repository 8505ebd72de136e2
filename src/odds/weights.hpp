#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <gmpxx.h>

namespace kiai::odds {

using Integer = mpz_class;
using Fraction = mpq_class;
using Limb = mp_limb_t;
using Limbs = std::span<const Limb>;  // a whole number, least significant limb first

inline Limbs limbs_of(const Integer& number) {
  return {mpz_limbs_read(number.get_mpz_t()), mpz_size(number.get_mpz_t())};
}

// Lends limbs to GMP's functions, without a copy.
class Borrowed {
 public:
  explicit Borrowed(Limbs limbs) { mpz_roinit_n(number_, limbs.data(), std::ssize(limbs)); }
  operator mpz_srcptr() const { return number_; }

 private:
  mpz_t number_;
};

inline Integer integer_of(Limbs limbs) { return Integer(Borrowed(limbs)); }
inline void add(Integer& sum, Limbs limbs) {
  mpz_add(sum.get_mpz_t(), sum.get_mpz_t(), Borrowed(limbs));
}

Integer power(const Integer& base, std::size_t exponent);

// Whole numbers of one width, end to end in one block. The block is itself a number: the polynomial
// with these coefficients, at x = 2^(64 * width). So one call to GMP adds, scales or multiplies a
// whole polynomial, as long as each coefficient of the answer fits the width.
class Weights {
 public:
  Weights() = default;
  Weights(std::size_t size, std::size_t width) : limbs_(size * width), width_(width) {}

  [[nodiscard]] std::size_t size() const { return limbs_.size() / width_; }
  [[nodiscard]] std::size_t width() const { return width_; }  // in limbs

  [[nodiscard]] Limbs operator[](std::size_t i) const { return {&limbs_[i * width_], width_}; }
  [[nodiscard]] std::span<Limb> operator[](std::size_t i) { return {&limbs_[i * width_], width_}; }
  [[nodiscard]] std::span<Limb> block() { return limbs_; }
  [[nodiscard]] std::span<Limb> block(std::size_t first, std::size_t count) {
    return block().subspan(first * width_, count * width_);
  }

  // The answer of each of these must fit the width.
  void add(std::size_t i, Limbs number);
  void add_product(std::size_t i, Limbs left, Limbs right) {
    if (width_ > 1) return add_long_product(i, left, right);
    limbs_[i] += left[0] * right[0];
  }

  void truncate(std::size_t size) { limbs_.resize(size * width_); }

 private:
  void add_long_product(std::size_t i, Limbs left, Limbs right);

  std::vector<Limb> limbs_;
  std::size_t width_ = 1;
};

// Adds or subtracts `source` times `factor`. What passes the end of `target` is dropped.
void add_scaled(std::span<Limb> target, Limbs source, Limbs factor, bool subtract = false);
// `product` has room for exactly the limbs of both.
void multiply(std::span<Limb> product, Limbs left, Limbs right);

}  // namespace kiai::odds
