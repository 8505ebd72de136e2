#pragma once

#include "games/oa/character.hpp"
#include "games/oa/foes.hpp"

// The two steps of `classed_foe`, for those who want more of the character than its numbers.
namespace kiai::oa {

// One seed stands for the hundred questions of a character, which nobody wants to answer for a
// pirate's mate.
Character made_from_seed(Play& play, const Rules& rules, Calling calling, int level);
Foe foe_from(Play& play, const Rules& rules, Character character,
             const std::vector<std::string>& armor);

}  // namespace kiai::oa
