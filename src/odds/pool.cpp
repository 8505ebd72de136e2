#include "odds/pool.hpp"

#include <array>
#include <optional>
#include <utility>

#include "odds/arithmetic.hpp"
#include "odds/faces.hpp"
#include "odds/sums.hpp"
#include "odds/sweep.hpp"

namespace kiai::odds {
namespace {

using Which = Faces::Which;
using Reading = Faces::Reading;
using Kind = dice::Explosion::Kind;

// A pool whose sides are settled.
class PoolOdds {
 public:
  PoolOdds(const dice::Pool& pool, std::int64_t sides, Chains chains, Budget& budget)
      : pool_(pool),
        faces_(pool, sides, budget),
        chains_(is_endless(pool) ? chains : Chains{.depth = 1}),
        budget_(budget) {}

  Partial value(const Partial& count) {
    const bool selects = !pool_.selections.empty();
    if (selects && explodes() && pool_.explosion->kind != Kind::compounds) {
      return select_among_added(count);
    }
    const Partial die = budget_.insisting(
        [&] { return original_die(selects ? Reading::clamped : Reading::scored); });
    if (!selects) return sum_of(count, die, budget_);
    return for_each_value(count, budget_, [&](std::int64_t dice) { return select(dice, die); });
  }

 private:
  [[nodiscard]] bool explodes() const { return faces_.weight(Which::exploding) > 0; }
  [[nodiscard]] bool rests() const { return faces_.weight(Which::resting) > 0; }

  // One die, with all that its explosions add.
  Partial original_die(Reading reading) {
    if (!explodes()) return faces_.die(Which::all, reading, budget_);
    if (pool_.explosion->kind != Kind::compounds) return chain(reading);
    Partial die = chain(Reading::as_thrown);
    if (pool_.at_least || pool_.at_most) {
      die = clamp(die, pool_.at_least.value_or(INT64_MIN), pool_.at_most.value_or(INT64_MAX),
                  budget_);
    }
    if (reading == Reading::scored && pool_.success) return scored(die);
    return die;
  }

  // Built from the last roll back to the first.
  Partial chain(Reading reading) {
    Partial sum = faces_.die(chains_.with_cut ? Which::all : Which::resting, reading, budget_);
    const Partial exploding = faces_.die(Which::exploding, reading, budget_);
    if (!rests()) return add(exploding, sum, budget_);  // only a die that explodes once
    std::array cases{Case{1}, Case{1, faces_.die(Which::resting, reading, budget_)}};
    for (int i = 0; i < chains_.depth; ++i) {
      cases[0].result = add(exploding, sum, budget_);
      sum = mix(cases, 1, budget_);
    }
    return sum;
  }

  Partial scored(const Partial& die) {
    return compare(die, pool_.success->relation, certain(pool_.success->number), budget_);
  }

  Partial select(std::int64_t count, const Partial& die) {
    const dice::Ranks kept = pool_.kept(count);
    if (kept.size() == 0) return sum_of(count, clamp(die, 0, 0, budget_), budget_);
    if (kept.size() == count) {
      return pool_.success ? sum_of(count, scored(die), budget_) : sum_of(count, die, budget_);
    }
    if (!pool_.success && kept.last == count)
      return sum_of_highest(kept.size(), count, die, budget_);
    if (!pool_.success && kept.first == 0) {
      return negate(sum_of_highest(kept.size(), count, negate(die, budget_), budget_), budget_);
    }
    require_known(die);
    return sweep(pool_, {count, &die}, budget_);
  }

  Partial select_among_added(const Partial& count) {
    const auto known = [&](Which which) {
      Partial die = budget_.insisting([&] { return faces_.die(which, Reading::clamped, budget_); });
      require_known(die);
      return die;
    };
    const Partial exploding = known(Which::exploding);
    const Partial resting = rests() ? known(Which::resting) : Partial();
    return for_each_value(count, budget_, [&](std::int64_t dice) {
      return sweep(
          pool_, {dice, rests() ? &resting : nullptr, &exploding, chains_.depth, chains_.with_cut},
          budget_);
    });
  }

  const dice::Pool& pool_;
  Faces faces_;
  Chains chains_;
  Budget& budget_;
};

// The one value 0, with the weight of one chain's ending within `depth`.
Partial ending_die(const dice::Pool& pool, std::int64_t sides, int depth, Budget& budget) {
  const Faces faces(pool, sides, budget);
  if (!is_endless(pool) || faces.weight(Which::exploding) == 0) return certain(0);
  Partial die = outline({}, 1, power(faces.total(), depth + 1));
  Weights weights(1, die.width());
  weights.add(0, limbs_of(die.total - power(faces.weight(Which::exploding), depth + 1)));
  fill(die, std::move(weights));
  return die;
}

}  // namespace

bool is_endless(const dice::Pool& pool) {
  return pool.explosion && pool.explosion->kind != Kind::adds_once;
}

Partial value_of(const dice::Pool& pool, const Partial& count, const Partial& sides, Chains chains,
                 Budget& budget) {
  return for_each_value(sides, budget, [&](std::int64_t each) {
    return count.lattice.max == 0 ? count : PoolOdds(pool, each, chains, budget).value(count);
  });
}

Partial chance_of_ending(const dice::Pool& pool, const Partial& count, const Partial& sides,
                         int depth, Budget& budget) {
  return for_each_value(sides, budget, [&](std::int64_t each) {
    return sum_of(count, ending_die(pool, each, depth, budget), budget);
  });
}

}  // namespace kiai::odds
