#include "odds/faces.hpp"

#include <numeric>
#include <utility>

namespace kiai::odds {
namespace {

// The faces at which a stretch starts, and one past the top.
std::vector<std::int64_t> edges_of(const dice::Pool& pool, std::int64_t sides) {
  const std::int64_t lowest = pool.lowest_face();
  const std::int64_t top = pool.top_face(sides);
  std::vector edges{lowest, top + 1};
  const auto set_apart = [&](std::int64_t face) {
    if (face >= lowest && face <= top) edges.insert(edges.end(), {face, face + 1});
  };
  for (const dice::Test& test : pool.reroll.tests) set_apart(test.number);
  if (pool.explosion) set_apart(pool.explodes_on(sides).number);
  if (pool.at_least) set_apart(*pool.at_least);
  if (pool.at_most) set_apart(*pool.at_most);
  if (pool.success) set_apart(pool.success->number);
  std::ranges::sort(edges);
  edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
  return edges;
}

}  // namespace

Faces::Faces(const dice::Pool& pool, std::int64_t sides, Budget& budget)
    : pool_(pool), total_(sides) {
  const auto tests = static_cast<double>(pool.reroll.tests.size());
  budget.spend(500 + tests * (100 + 10 * tests));
  const std::vector<std::int64_t> edges = edges_of(pool, sides);
  stretches_.reserve(edges.size() - 1);
  for (std::size_t i = 1; i < edges.size(); ++i) {
    const std::int64_t first = edges[i - 1];
    stretches_.push_back(
        {first, edges[i] - 1, 1, pool.explosion && pool.explodes_on(sides).passes(first)});
  }
  if (!pool.reroll.tests.empty()) reroll();
}

void Faces::reroll() {
  const auto matches = [&](const Stretch& some) { return pool_.reroll.matches(some.first); };
  if (!pool_.reroll.once) {
    std::erase_if(stretches_, matches);
    total_ = weight(Which::all);
    return;
  }
  Limb matching = 0;
  for (const Stretch& some : stretches_) matching += matches(some) ? some.size() : 0;
  // A face stands as the second throw, or as the first if it does not match.
  const Limb common = std::gcd(matching, total_);
  for (Stretch& some : stretches_) some.each = (matching + (matches(some) ? 0 : total_)) / common;
  total_ *= total_ / common;
}

Limb Faces::weight(Which which) const {
  Limb sum = 0;
  for (const Stretch& some : stretches_) sum += some.is(which) ? some.size() * some.each : 0;
  return sum;
}

Partial Faces::successes(Which which) const {
  Limb passing = 0;
  for (const Stretch& some : stretches_) {
    if (some.is(which) && pool_.success->passes(pool_.clamped(some.first))) {
      passing += some.size() * some.each;
    }
  }
  const Limb failing = weight(which) - passing;
  const Limb common = std::gcd(std::gcd(passing, failing), total_);
  Weights weights(2, 1);
  weights[0][0] = failing / common;
  weights[1][0] = passing / common;
  Partial result = outline({0, 1, 1}, 2, total_ / common);
  fill(result, std::move(weights));
  return result;
}

Partial Faces::die(Which which, Reading reading, Budget& budget) const {
  if (reading == Reading::scored && pool_.success) return successes(which);
  const auto read = [&](std::int64_t face) {
    return reading == Reading::as_thrown ? face : pool_.clamped(face);
  };
  Lattice lattice{INT64_MAX, INT64_MIN, 1};
  std::int64_t outcomes = 0;
  for (const Stretch& some : stretches_) {
    if (!some.is(which)) continue;
    lattice.min = std::min(lattice.min, read(some.first));
    lattice.max = read(some.last);
    outcomes += read(some.last) - read(some.first) + 1;
  }
  Partial result = outline(lattice, static_cast<double>(outcomes), total_);
  if (!admit(budget, result, {}, /*known=*/true)) return result;

  Weights weights(lattice.size(), 1);
  for (const Stretch& some : stretches_) {
    if (!some.is(which)) continue;
    const std::size_t first = lattice.place(read(some.first));
    const std::size_t last = lattice.place(read(some.last));
    const Limb each = first == last ? some.each * some.size() : some.each;
    for (std::size_t place = first; place <= last; ++place) weights[place][0] += each;
  }
  fill(result, std::move(weights));
  return result;
}

}  // namespace kiai::odds
