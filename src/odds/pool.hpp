#pragma once

#include "dice/expression.hpp"
#include "odds/partial.hpp"

namespace kiai::odds {

// How far explosions are followed.
struct Chains {
  int depth = kUsualDepth;  // extra rolls for each original die
  bool with_cut = true;     // if not, a result in which some chain would go on has no weight
};

// Whether the pool's explosions could go on for ever.
bool is_endless(const dice::Pool& pool);

// The value of a pool, given its count and sides, which must be known.
Partial value_of(const dice::Pool& pool, const Partial& count, const Partial& sides, Chains chains,
                 Budget& budget);

// The one value 0, with the weight of all of the pool's chains ending within `depth`.
Partial chance_of_ending(const dice::Pool& pool, const Partial& count, const Partial& sides,
                         int depth, Budget& budget);

}  // namespace kiai::odds
