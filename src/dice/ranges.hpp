#pragma once

#include <optional>

#include "dice/expression.hpp"

namespace kiai::dice {

// The values that `term` can take, given its operands in `expression`. Refuses a term that could
// fail or never end, with a reason that the parser puts after a column.
Range range_of(const Term& term, const Expression& expression);

// The values of one of the pool's dice, after rerolls, explosions and clamps.
Range die_range(const Pool& pool, const Expression& expression);

// Whether a value in `left` stands so to one in `right`, if the answer is the same for all.
std::optional<bool> foregone(const Range& left, Relation relation, const Range& right);

// Refuses a count or sides past the limits. Exploding dice can hide these until they are rolled.
void check_size(std::int64_t count, std::int64_t sides);
[[noreturn]] void refuse_overflow();
[[noreturn]] void refuse_too_many_dice();

}  // namespace kiai::dice
