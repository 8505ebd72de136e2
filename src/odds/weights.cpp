#include "odds/weights.hpp"

#include <algorithm>
#include <utility>

namespace kiai::odds {
namespace {

static_assert(GMP_NUMB_BITS == 64, "one limb must hold the weight of a face");

// For so few limbs that a call to GMP would cost more than the arithmetic.
void add_short_product(std::span<Limb> sum, Limbs left, Limbs right) {
  for (std::size_t row = 0; row < right.size(); ++row) {
    unsigned __int128 carry = 0;
    for (std::size_t i = row; i < sum.size(); ++i) {
      const Limb digit = i - row < left.size() ? left[i - row] : 0;
      carry =
          (carry >> GMP_NUMB_BITS) + sum[i] + static_cast<unsigned __int128>(digit) * right[row];
      sum[i] = static_cast<Limb>(carry);
    }
  }
}

Limbs trimmed(Limbs limbs) {
  while (!limbs.empty() && limbs.back() == 0) limbs = limbs.first(limbs.size() - 1);
  return limbs;
}

}  // namespace

Integer power(const Integer& base, std::size_t exponent) {
  Integer result;
  mpz_pow_ui(result.get_mpz_t(), base.get_mpz_t(), exponent);
  return result;
}

void Weights::add(std::size_t i, Limbs number) {
  number = trimmed(number);
  const std::span<Limb> sum = (*this)[i];
  mpn_add(sum.data(), sum.data(), std::ssize(sum), number.data(), std::ssize(number));
}

void Weights::add_long_product(std::size_t i, Limbs left, Limbs right) {
  constexpr std::size_t kMostShort = 6;
  constexpr std::size_t kMostByRows = 12;
  if (width_ <= kMostShort) return add_short_product((*this)[i], left, right);
  left = trimmed(left);
  right = trimmed(right);
  if (left.size() < right.size()) std::swap(left, right);
  if (right.size() <= kMostByRows) return add_scaled((*this)[i], left, right);
  std::vector<Limb> product(left.size() + right.size());
  multiply(product, left, right);
  add(i, product);
}

void add_scaled(std::span<Limb> target, Limbs source, Limbs factor, bool subtract) {
  for (const Limb digit : factor.first(std::min(factor.size(), target.size()))) {
    const mp_size_t size = std::min(std::ssize(source), std::ssize(target));
    const Limb carry = subtract ? mpn_submul_1(target.data(), source.data(), size, digit)
                                : mpn_addmul_1(target.data(), source.data(), size, digit);
    if (const std::span<Limb> rest = target.subspan(size); carry != 0 && !rest.empty()) {
      (subtract ? mpn_sub_1 : mpn_add_1)(rest.data(), rest.data(), std::ssize(rest), carry);
    }
    target = target.subspan(1);
  }
}

void multiply(std::span<Limb> product, Limbs left, Limbs right) {
  if (left.size() < right.size()) std::swap(left, right);
  mpn_mul(product.data(), left.data(), std::ssize(left), right.data(), std::ssize(right));
}

}  // namespace kiai::odds
