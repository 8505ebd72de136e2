#include "odds/arithmetic.hpp"

#include <numeric>
#include <utility>

#include "dice/ranges.hpp"
#include "odds/polynomial.hpp"

namespace kiai::odds {
namespace {

using dice::Operator;

constexpr Limb kOne = 1;
constexpr Limbs kOnce(&kOne, 1);

// Whether so many scattered products are better gathered by place than by sorting their values.
bool by_place(const Partial& result, double products) {
  return result.lattice.places() <= 8 * std::min(products, result.outcomes);
}

Cost scattering_cost(const Partial& result, double products, double left, double right) {
  const double each = result.width() == 1 ? 8 : 30 + multiplying_work(left, right) + result.limbs();
  if (by_place(result, products)) return {products * each};
  return {products * (each + 250), products * 16};
}

// Fills `result` from `list`, which calls take(value, left, right) for each product of weights.
template <class List>
void scatter(Partial& result, double products, List list) {
  if (by_place(result, products)) {
    Weights weights(result.lattice.size(), result.width());
    list([&, lattice = result.lattice](std::int64_t value, Limbs left, Limbs right) {
      weights.add_product(lattice.place(value), left, right);
    });
    return fill(result, std::move(weights));
  }
  std::vector<std::int64_t> values;
  values.reserve(static_cast<std::size_t>(products));
  list([&](std::int64_t value, Limbs, Limbs) { values.push_back(value); });
  std::ranges::sort(values);
  values.erase(std::unique(values.begin(), values.end()), values.end());
  Weights weights(values.size(), result.width());
  list([&](std::int64_t value, Limbs left, Limbs right) {
    weights.add_product(std::ranges::lower_bound(values, value) - values.begin(), left, right);
  });
  fill(result, std::move(values), std::move(weights));
}

std::uint64_t stride_of(const Lattice& left, Operator op, const Lattice& right) {
  if (op == Operator::divide) return 1;
  if (op != Operator::multiply) return std::gcd(left.stride, right.stride);
  const auto divisor = [](const Lattice& all) { return std::gcd(magnitude(all.min), all.stride); };
  return std::gcd(divisor(left) * right.stride, divisor(right) * left.stride);
}

Partial outline_of(const Partial& left, Operator op, const Partial& right) {
  Lattice lattice{INT64_MAX, INT64_MIN, stride_of(left.lattice, op, right.lattice)};
  for (const std::int64_t a : {left.lattice.min, left.lattice.max}) {
    for (const std::int64_t b : {right.lattice.min, right.lattice.max}) {
      const auto corner = dice::calculate(a, op, b);
      if (!corner) dice::refuse_overflow();
      lattice.min = std::min(lattice.min, *corner);
      lattice.max = std::max(lattice.max, *corner);
    }
  }
  return outline(lattice, left.outcomes * right.outcomes, left.total * right.total);
}

Cost pairing_cost(const Partial& result, const Partial& left, const Partial& right) {
  return scattering_cost(result, left.outcomes * right.outcomes, left.limbs(), right.limbs());
}

void pair_up(Partial& result, const Partial& left, Operator op, const Partial& right) {
  scatter(result, left.outcomes * right.outcomes, [&](auto take) {
    for (std::size_t i = 0; i < left.size(); ++i) {
      const std::int64_t value = left.values[i];
      const Limbs weight = left.weights[i];
      for (std::size_t j = 0; j < right.size(); ++j) {
        take(*dice::calculate(value, op, right.values[j]), weight, right.weights[j]);
      }
    }
  });
}

bool admit_both(Budget& budget, const Partial& result, Cost cost, const Partial& left,
                const Partial& right) {
  cost.bytes += left.bytes() + right.bytes();
  return admit(budget, result, cost, left.known() && right.known());
}

double places_at(const Partial& operand, std::uint64_t stride) {
  return Lattice{operand.lattice.min, operand.lattice.max, stride}.places();
}

void add_by_jumps(Partial& sum, const Partial& left, const Partial& right) {
  const std::uint64_t stride = sum.lattice.stride;
  Weights product(sum.lattice.size(), sum.width());
  multiply_by_jumps(product.block(), spread(left, stride, sum.width()).block(), sum.width(),
                    jumps_of(right, {right.lattice.min, right.lattice.max, stride}));
  fill(sum, std::move(product));
}

void add_constant(Partial& sum, const Partial& left, std::int64_t constant) {
  sum.weights = left.weights;
  sum.values = left.values;
  for (std::int64_t& value : sum.values) value += constant;
}

// Kronecker's substitution: one multiplication of two long numbers.
void add_by_blocks(Partial& sum, const Partial& left, const Partial& right) {
  Weights first = spread(left, sum.lattice.stride, sum.width());
  Weights second = &left == &right ? Weights() : spread(right, sum.lattice.stride, sum.width());
  Weights product(sum.lattice.size() + 1, sum.width());
  multiply(product.block(), first.block(), (&left == &right ? first : second).block());
  product.truncate(sum.lattice.size());
  fill(sum, std::move(product));
}

}  // namespace

Partial calculate(const Partial& left, Operator op, const Partial& right, Budget& budget) {
  if (op == Operator::add) return add(left, right, budget);
  if (op == Operator::subtract && right.lattice.min != INT64_MIN) {
    return add(left, negate(right, budget), budget);
  }
  Partial result = outline_of(left, op, right);
  if (admit_both(budget, result, pairing_cost(result, left, right), left, right)) {
    pair_up(result, left, op, right);
  }
  return result;
}

Partial add(const Partial& left, const Partial& right, Budget& budget) {
  if (left.outcomes < right.outcomes) return add(right, left, budget);
  Partial sum = outline_of(left, Operator::add, right);
  if (right.total == 1) {
    if (admit_both(budget, sum, {}, left, right)) add_constant(sum, left, right.values[0]);
    return sum;
  }
  const std::uint64_t stride = sum.lattice.stride;
  const double block = sum.lattice.places() * sum.limbs();
  const Cost pairs = pairing_cost(sum, left, right);
  const Cost jumps{block * work_by_jumps(right, stride) + 60 * right.outcomes,
                   block * 16 + 8 * right.bytes()};
  const Cost blocks{multiplying_work(places_at(left, stride) * sum.limbs(),
                                     places_at(right, stride) * sum.limbs()),
                    block * 48};
  const auto price = [](const Cost& cost) { return cost.work + cost.bytes; };
  const Cost best = std::ranges::min({pairs, jumps, blocks}, {}, price);
  if (!admit_both(budget, sum, best, left, right)) return sum;
  if (price(best) == price(pairs)) {
    pair_up(sum, left, Operator::add, right);
  } else if (price(best) == price(jumps)) {
    add_by_jumps(sum, left, right);
  } else {
    add_by_blocks(sum, left, right);
  }
  return sum;
}

Partial negate(const Partial& operand, Budget& budget) {
  const auto [min, max, stride] = operand.lattice;
  if (min == INT64_MIN) dice::refuse_overflow();
  Partial result = outline({-max, -min, stride}, operand.outcomes, operand.total);
  if (!admit(budget, result, {.bytes = operand.bytes()}, operand.known())) return result;
  result.weights = Weights(operand.size(), operand.width());
  result.values.reserve(operand.size());
  for (std::size_t i = operand.size(); i-- > 0;) {
    std::ranges::copy(operand.weights[i], result.weights[result.size()].begin());
    result.values.push_back(-operand.values[i]);
  }
  return result;
}

Partial compare(const Partial& left, dice::Relation relation, const Partial& right,
                Budget& budget) {
  const auto answer = dice::foregone({left.lattice.min, left.lattice.max}, relation,
                                     {right.lattice.min, right.lattice.max});
  Partial result = outline({answer.value_or(false) ? 1 : 0, answer.value_or(true) ? 1 : 0, 1}, 2,
                           left.total * right.total);
  const double work = contest_work(left, right);
  if (!admit_both(budget, result, {work}, left, right)) return result;
  const auto [less, equal, more] = contest(left, right);
  const auto place = [&](int sign) { return dice::Test{relation, 0}.passes(sign) ? 1 : 0; };
  Weights weights(2, result.width());
  weights.add(place(-1), limbs_of(less));
  weights.add(place(0), limbs_of(equal));
  weights.add(place(1), limbs_of(more));
  fill(result, {0, 1}, std::move(weights));
  return result;
}

Partial clamp(const Partial& operand, std::int64_t least, std::int64_t most, Budget& budget) {
  const auto clamped = [&](std::int64_t value) { return std::clamp(value, least, most); };
  Partial result = outline({clamped(operand.lattice.min), clamped(operand.lattice.max), 1},
                           operand.outcomes, operand.total);
  Cost cost = scattering_cost(result, operand.outcomes, operand.limbs(), 1);
  cost.bytes += operand.bytes();
  if (!admit(budget, result, cost, operand.known())) return result;
  scatter(result, operand.outcomes, [&](auto take) {
    for (std::size_t i = 0; i < operand.size(); ++i) {
      take(clamped(operand.values[i]), operand.weights[i], kOnce);
    }
  });
  return result;
}

Partial mix(std::span<const Case> cases, const Integer& total, Budget& budget) {
  Lattice lattice = cases.front().result.lattice;
  Integer common = 1;
  double products = 0;
  bool known = true;
  for (const auto& [weight, part] : cases) {
    const auto [low, high] = std::minmax(lattice.min, part.lattice.min);
    const std::uint64_t stride = std::gcd(lattice.stride, part.lattice.stride);
    lattice = {low, std::max(lattice.max, part.lattice.max), std::gcd(stride, distance(low, high))};
    const auto limbs = static_cast<double>(limbs_of(common).size());
    budget.spend(100 + 6 * multiplying_work(limbs, part.limbs()));
    if (mpz_divisible_p(common.get_mpz_t(), part.total.get_mpz_t()) == 0) {
      budget.spend(reducing_work(part.limbs()));
      common = lcm(common, part.total);
      check_bits(static_cast<double>(mpz_sizeinbase(common.get_mpz_t(), 2)));
    }
    products += part.outcomes;
    known = known && part.known();
  }

  Partial result = outline(lattice, products, common * total);
  Cost cost;
  for (const auto& [weight, part] : cases) {
    const double scale = result.limbs() - part.limbs() + 1;
    const Cost each = scattering_cost(result, products, part.limbs(), scale);
    cost.work += each.work * part.outcomes / products;
    cost.work += 2 * multiplying_work(scale, static_cast<double>(limbs_of(weight).size()));
    cost.bytes += each.bytes * part.outcomes / products + part.bytes() + 2 * sizeof(Case);
  }
  if (!admit(budget, result, cost, known)) return result;
  scatter(result, products, [&](auto take) {
    Integer scale;
    for (const auto& [weight, part] : cases) {
      mpz_divexact(scale.get_mpz_t(), common.get_mpz_t(), part.total.get_mpz_t());
      scale *= weight;
      for (std::size_t i = 0; i < part.size(); ++i) {
        take(part.values[i], part.weights[i], limbs_of(scale));
      }
    }
  });
  return result;
}

double contest_work(const Partial& left, const Partial& right) {
  const double products = left.outcomes + std::min(left.outcomes, right.outcomes);
  return products * (40 + multiplying_work(left.limbs(), right.limbs()) + 2 * left.limbs()) +
         right.outcomes * (20 + right.limbs());
}

}  // namespace kiai::odds
