#pragma once

#include <cstdint>

#include "odds/partial.hpp"

namespace kiai::odds {

// The sum of so many like dice.
Partial sum_of(std::int64_t count, const Partial& die, Budget& budget);
// The same for a random count, which must be known.
Partial sum_of(const Partial& count, const Partial& die, Budget& budget);

// The sum of the highest `kept` of them, from 1 to all.
Partial sum_of_highest(std::int64_t kept, std::int64_t count, const Partial& die, Budget& budget);

}  // namespace kiai::odds
