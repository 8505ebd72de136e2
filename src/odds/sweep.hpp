#pragma once

#include <cstdint>

#include "dice/expression.hpp"
#include "odds/partial.hpp"

namespace kiai::odds {

// The dice of a pool that keeps or drops some. Both kinds of face are known, and have one total.
struct Handful {
  std::int64_t count = 0;              // before any explode
  const Partial* resting = nullptr;    // none if every face explodes
  const Partial* exploding = nullptr;  // none if no face adds a die
  int depth = 0;
  bool with_cut_chains = true;  // whether the last die of a chain may show an exploding face
};

// The value of any such pool, however many dice its explosions add and whichever ranks it keeps. It
// goes through the faces in order, deciding how many dice show each.
Partial sweep(const dice::Pool& pool, const Handful& dice, Budget& budget);

}  // namespace kiai::odds
