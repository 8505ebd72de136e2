#include "odds/sums.hpp"

#include <cmath>
#include <numeric>
#include <utility>

#include "odds/arithmetic.hpp"
#include "odds/polynomial.hpp"

namespace kiai::odds {
namespace {

Lattice times(const Lattice& die, std::int64_t count) {
  return {die.min * count, die.max * count, die.stride};
}

bool is_dense(const Lattice& lattice, const Partial& operand) {
  return lattice.places() <= 8 * operand.outcomes;
}

Partial sum_by_doubling(std::int64_t count, const Partial& die, Budget& budget) {
  const Partial half = sum_of(count / 2, die, budget);
  Partial even = add(half, half, budget);
  if (count % 2 == 0) return even;
  return add(even, die, budget);
}

// A die's lattice, stretched to hold 0.
Lattice with_zero(const Lattice& die) {
  return {std::min<std::int64_t>(die.min, 0), std::max<std::int64_t>(die.max, 0),
          std::gcd(die.stride, magnitude(die.min))};
}

// Horner's rule, on the polynomial of `count` less `fewest`, with the die in place of x.
Partial sum_by_horner(const Partial& count, std::int64_t fewest, const Partial& die,
                      Budget& budget) {
  const Lattice faces = with_zero(die.lattice);
  const std::int64_t most = count.lattice.max - fewest;
  Partial sum =
      outline(times(faces, most), HUGE_VAL, count.total * total_of_several(die.total, most));
  const double block = sum.lattice.places() * sum.limbs();
  const double round = block / 2 * work_by_jumps(die, faces.stride) +
                       multiplying_work(sum.limbs(), count.limbs() + die.limbs()) + 200;
  const Cost cost{round * static_cast<double>(most + 1), block * 8 + 8 * die.bytes()};
  if (!admit(budget, sum, cost, die.known())) return sum;

  std::vector<Jump> jumps = jumps_of(die, faces);
  // A die whose values are all negative still has to reach the place of 0.
  if (die.lattice.max < 0) jumps.push_back({faces.size()});
  Product product(sum.lattice.size(), sum.width());
  Integer unrolled = 1;  // the weight of the dice that a smaller count leaves out
  Integer weight;
  std::size_t next = count.size();
  for (std::int64_t rounds = 0; rounds <= most; ++rounds) {
    if (rounds > 0) product.multiply(jumps);
    if (next > 0 && count.values[next - 1] == count.lattice.max - rounds) {
      mpz_mul(weight.get_mpz_t(), unrolled.get_mpz_t(), Borrowed(count.weights[--next]));
      product.add(faces.place(0) * rounds, weight);
    }
    unrolled *= die.total;
  }
  fill(sum, std::move(product).take());
  return sum;
}

Cost keeping_cost(const Partial& sum, double kept, const Partial& die) {
  double reach = die.outcomes * die.lattice.places();  // from each face to the top, added up
  if (die.known()) {
    reach = 0;
    for (const std::int64_t value : die.values) {
      reach += die.lattice.places() - static_cast<double>(die.lattice.place(value));
    }
  }
  const double each_limb = work_by_jumps(die, die.lattice.stride);
  const double polynomials = reach * (kept - 1) * (kept / 2 * each_limb + 2) * sum.limbs();
  const double whole = multiplying_work(sum.limbs(), sum.limbs());
  const double round = 150 + 5 * multiplying_work(sum.limbs(), die.limbs()) + 10 * each_limb +
                       multiplying_work(sum.limbs(), std::min(sum.limbs(), kept / 3 + 1));
  return {polynomials + die.outcomes * (100 + whole + kept * round),
          3 * sum.bytes(sum.lattice.places()) + 8 * die.bytes()};
}

std::vector<Integer> binomials(std::int64_t n, std::int64_t count) {
  std::vector<Integer> row(count);
  row[0] = 1;
  for (std::int64_t k = 1; k < count; ++k) {
    row[k] = row[k - 1] * (n - k + 1);
    mpz_divexact_ui(row[k].get_mpz_t(), row[k].get_mpz_t(), k);
  }
  return row;
}

// The best of some dice is at most a value if every one of them is.
Weights keep_best(const Partial& sum, std::int64_t count, const Partial& die) {
  Weights result(sum.lattice.size(), sum.width());
  Integer up_to, at_most, step;
  for (std::size_t i = 0; i < die.size(); ++i) {
    add(up_to, die.weights[i]);
    step.swap(at_most);
    mpz_pow_ui(at_most.get_mpz_t(), up_to.get_mpz_t(), count);
    step = at_most - step;
    result.add(die.lattice.place(die.values[i]), limbs_of(step));
  }
  return result;
}

// Sums over the face of the lowest kept die, and over how many dice beat it. Those dice are free
// among the higher faces, so their number is the exponent in one more use of Horner's rule.
Weights keep_highest(const Partial& sum, std::int64_t kept, std::int64_t count,
                     const Partial& die) {
  const std::int64_t dropped = count - kept;
  const std::vector<Integer> choices = binomials(count, kept);
  std::vector<Jump> jumps = jumps_of(die, die.lattice);
  std::span<Jump> higher = jumps;
  Weights result(sum.lattice.size(), sum.width());
  Product product(sum.lattice.size() - die.lattice.size() + 1, sum.width());
  Integer up_to, all_lower, ways, too_low, term;
  for (std::size_t i = 0; i < die.size(); ++i) {
    const std::size_t cut = die.lattice.place(die.values[i]);
    const bool top = i + 1 == die.size();
    if (!top) {
      const std::size_t next = die.lattice.place(die.values[i + 1]);
      while (higher[1].place <= next) higher = higher.subspan(1);
      higher[0].place = next;
      mpz_set(higher[0].rise.get_mpz_t(), Borrowed(die.weights[i + 1]));
    }
    // `ways` is the weight of m dice with none above the cut and at most `dropped` below it, and
    // `too_low` is that of the next die's being one too many below.
    too_low = all_lower * up_to;
    add(up_to, die.weights[i]);
    mpz_pow_ui(all_lower.get_mpz_t(), up_to.get_mpz_t(), dropped);
    ways = all_lower;
    product.restart();
    for (std::int64_t m = dropped + 1; m <= count; ++m) {
      ways *= up_to;
      ways -= too_low;
      mpz_mul(too_low.get_mpz_t(), too_low.get_mpz_t(), Borrowed(die.weights[i]));
      too_low *= m;
      mpz_divexact_ui(too_low.get_mpz_t(), too_low.get_mpz_t(), m - dropped);
      if (top && m < count) continue;
      if (!top && m > dropped + 1) product.multiply(higher, cut);
      term = ways * choices[count - m];
      product.add(0, term);
    }
    const Limbs found = product.block();
    Limb* const target = result[cut * kept].data();
    mpn_add_n(target, target, found.data(), std::ssize(found));
  }
  return result;
}

}  // namespace

Partial sum_of(std::int64_t count, const Partial& die, Budget& budget) {
  if (count == 0) return certain(0);
  if (count == 1) {
    if (die.known()) budget.spend(die.bytes());
    return die;
  }
  if (!die.known() || !is_dense(die.lattice, die)) {
    return sum_by_doubling(count, die, budget);
  }
  Partial sum = outline(times(die.lattice, count), HUGE_VAL, total_of_several(die.total, count));
  const double work = recurrence_work(die, count, sum);
  const double half = sum.lattice.places() * sum.limbs() / 2;
  if (work > 1e4 + 2 * multiplying_work(half, half)) return sum_by_doubling(count, die, budget);
  if (admit(budget, sum, {work}, /*known=*/true)) {
    fill(sum, power_by_recurrence(die, count, sum.width()));
  }
  return sum;
}

Partial sum_of(const Partial& count, const Partial& die, Budget& budget) {
  const auto [fewest, most, stride] = count.lattice;
  if (count.size() == 1 || die.outcomes == 1 || !is_dense({fewest, most, 1}, count) ||
      !is_dense(with_zero(die.lattice), die)) {
    return for_each_value(count, budget, [&](std::int64_t n) { return sum_of(n, die, budget); });
  }
  const std::int64_t apart = fewest > most - fewest ? fewest : 0;
  Partial sum = sum_by_horner(count, apart, die, budget);
  if (!sum.known()) {
    // Its lattice was stretched to hold 0, which a divisor's must not.
    const Lattice few = times(die.lattice, fewest - apart);
    const Lattice many = times(die.lattice, most - apart);
    sum.lattice.min = std::min(few.min, many.min);
    sum.lattice.max = std::max(few.max, many.max);
  }
  if (apart == 0) return sum;
  return add(sum_of(apart, die, budget), sum, budget);
}

Partial sum_of_highest(std::int64_t kept, std::int64_t count, const Partial& die, Budget& budget) {
  Partial sum = outline(times(die.lattice, kept), std::pow(die.outcomes, kept),
                        total_of_several(die.total, count));
  if (admit(budget, sum, keeping_cost(sum, static_cast<double>(kept), die), die.known())) {
    fill(sum, kept == 1 ? keep_best(sum, count, die) : keep_highest(sum, kept, count, die));
  }
  return sum;
}

}  // namespace kiai::odds
