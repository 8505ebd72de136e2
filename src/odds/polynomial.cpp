#include "odds/polynomial.hpp"

#include <utility>

namespace kiai::odds {
namespace {

// Calls visit(place, before, after) wherever the weight changes.
template <class Visit>
void for_each_jump(const Partial& source, const Lattice& lattice, Visit visit) {
  constexpr Limb kZero = 0;
  const Limbs nothing(&kZero, 1);
  Limbs level = nothing;
  std::size_t end = 0;
  for (std::size_t i = 0; i < source.size(); ++i) {
    const std::size_t place = lattice.place(source.values[i]);
    if (i > 0 && place > end) visit(end, std::exchange(level, nothing), nothing);
    if (!std::ranges::equal(level, source.weights[i])) visit(place, level, source.weights[i]);
    level = source.weights[i];
    end = place + 1;
  }
  visit(end, level, nothing);
}

// Divides by 1 - x. Carries pass between coefficients, to cancel the borrows of negative ones.
void accumulate(std::span<Limb> block, std::size_t width) {
  Limb* const limbs = block.data();
  unsigned __int128 sum = 0;
  for (std::size_t i = width; i < block.size(); ++i) {
    sum = (sum >> GMP_NUMB_BITS) + limbs[i] + limbs[i - width];
    limbs[i] = static_cast<Limb>(sum);
  }
}

// Coefficient k of a power takes (constant - slope * k) times the one `lag` places before it.
template <class Number>
struct Tap {
  std::int64_t lag = 0;
  Number constant = 0;
  Number slope = 0;
};

// With J the jumps, the power P = (J / (1 - x))^n obeys J (1 - x) P' = n (J' (1 - x) + J) P.
// Comparing the terms in x^(k - 1) gives each jump two taps. The one of lag 0 is the divisor.
template <class Number>
std::vector<Tap<Number>> taps_of(const Partial& die, std::int64_t n, Number (*read)(Limbs)) {
  std::vector<Tap<Number>> taps;
  taps.reserve(4);
  const auto tap = [&](std::int64_t lag, const Number& right, const Number& left) {
    if (taps.empty() || taps.back().lag != lag) taps.push_back({lag});
    taps.back().constant += right + left * lag;
    taps.back().slope += left;
  };
  for_each_jump(die, die.lattice, [&](std::size_t place, Limbs before, Limbs after) {
    const auto at = static_cast<std::int64_t>(place);
    const Number rise = read(after) - read(before);
    tap(at, n * at * rise, rise);
    tap(at + 1, n * (1 - at) * rise, -rise);
  });
  return taps;
}

bool has_short_taps(const Partial& die, std::int64_t count) {
  constexpr double kRoom = 0x1p59;
  return die.width() == 1 &&
         die.total.get_d() * static_cast<double>(count + 1) * (die.lattice.places() + 1) < kRoom;
}

std::int64_t word_of(Limbs limbs) { return static_cast<std::int64_t>(limbs[0]); }

// Each of these three finds coefficient k from the earlier ones.
void next_word(Weights& all, std::int64_t k, std::span<const Tap<std::int64_t>> taps) {
  unsigned __int128 sum = 0;
  const Limb* const words = all.block().data();
  for (const auto& [lag, constant, slope] : taps.subspan(1)) {
    if (lag > k) break;
    sum += static_cast<unsigned __int128>(constant - slope * k) * words[k - lag];
  }
  all[k][0] = static_cast<Limb>(sum / static_cast<Limb>(taps.front().slope * k));
}

// The sum is one limb longer before its division, and borrows that limb from the next coefficient.
void next_by_short_taps(Weights& all, std::int64_t k, std::span<const Tap<std::int64_t>> taps) {
  const auto width = static_cast<mp_size_t>(all.width());
  Limb* const sum = all[k].data();
  for (const auto& [lag, constant, slope] : taps.subspan(1)) {
    if (lag > k) break;
    const std::int64_t factor = constant - slope * k;
    const Limb* const earlier = all[k - lag].data();
    if (factor > 0) sum[width] += mpn_addmul_1(sum, earlier, width, factor);
    if (factor < 0) sum[width] -= mpn_submul_1(sum, earlier, width, -factor);
  }
  mpn_divexact_1(sum, sum, width + 1, taps.front().slope * k);
}

void next_by_long_taps(Weights& all, std::int64_t k, std::span<const Tap<Integer>> taps) {
  Integer sum, factor;
  for (const auto& [lag, constant, slope] : taps.subspan(1)) {
    if (lag > k) break;
    factor = slope * -k;
    factor += constant;
    mpz_addmul(sum.get_mpz_t(), Borrowed(all[k - lag]), factor.get_mpz_t());
  }
  factor = taps.front().slope * k;
  mpz_divexact(sum.get_mpz_t(), sum.get_mpz_t(), factor.get_mpz_t());
  all.add(k, limbs_of(sum));
}

}  // namespace

std::vector<Jump> jumps_of(const Partial& source, const Lattice& lattice) {
  std::vector<Jump> jumps;
  jumps.reserve(2);
  for_each_jump(source, lattice, [&](std::size_t place, Limbs before, Limbs after) {
    jumps.push_back({place});
    mpz_sub(jumps.back().rise.get_mpz_t(), Borrowed(after), Borrowed(before));
  });
  return jumps;
}

double count_jumps(const Partial& source, std::uint64_t stride) {
  const Lattice lattice{source.lattice.min, source.lattice.max, stride};
  if (!source.known()) return std::min(2 * source.outcomes, lattice.places() + 1);
  double count = 0;
  for_each_jump(source, lattice, [&](std::size_t, Limbs, Limbs) { ++count; });
  return count;
}

void Product::restart() {
  std::ranges::fill(now_.block(0, size_), 0);
  size_ = 1;
}

void Product::multiply(std::span<const Jump> jumps, std::size_t origin) {
  const std::size_t size = size_ + jumps.back().place - 1 - origin;
  std::ranges::fill(next_.block(0, size), 0);
  multiply_by_jumps(next_.block(0, size), block(), now_.width(), jumps, origin);
  std::swap(now_, next_);
  size_ = size;
}

void multiply_by_jumps(std::span<Limb> product, Limbs source, std::size_t width,
                       std::span<const Jump> jumps, std::size_t origin) {
  for (const auto& [place, rise] : jumps) {
    add_scaled(product.subspan((place - origin) * width), source, limbs_of(rise), rise < 0);
  }
  accumulate(product, width);
}

double work_by_jumps(const Partial& die, std::uint64_t stride) {
  return count_jumps(die, stride) * die.limbs() + 2;
}

double recurrence_work(const Partial& die, std::int64_t count, const Partial& sum) {
  const double taps = std::min(2 * count_jumps(die, die.lattice.stride), die.lattice.places() + 1);
  const double each = has_short_taps(die, count)
                          ? sum.limbs() + 6
                          : 40 + multiplying_work(sum.limbs(), die.limbs() + 1) + sum.limbs();
  return sum.lattice.places() * (taps + 3) * each;
}

Weights power_by_recurrence(const Partial& die, std::int64_t count, std::size_t width) {
  const auto last = static_cast<std::int64_t>(die.lattice.size() - 1) * count;
  Weights result(last + 2, width);
  result.add(0, limbs_of(power(integer_of(die.weights[0]), count)));
  if (has_short_taps(die, count)) {
    const auto taps = taps_of(die, count, word_of);
    const auto next = width == 1 ? next_word : next_by_short_taps;
    for (std::int64_t k = 1; k <= last; ++k) next(result, k, taps);
  } else {
    const auto taps = taps_of(die, count, integer_of);
    for (std::int64_t k = 1; k <= last; ++k) next_by_long_taps(result, k, taps);
  }
  result.truncate(last + 1);
  return result;
}

}  // namespace kiai::odds
