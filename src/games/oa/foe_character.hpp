#pragma once

#include "games/oa/character.hpp"
#include "games/oa/foes.hpp"

// A foe who has a class: a human, made as a character is.
namespace kiai::oa {

// One seed stands for the hundred questions of a character, which nobody wants to answer for a
// pirate's mate.
Character made_from_seed(Play& play, const Rules& rules, Calling calling, int level);
// None without the Ki variant.
std::optional<KiPool> ki_pool(const Subject& subject);
// `armor`, if any, is worn in place of what was bought.
Foe foe_from(Play& play, const Rules& rules, Character character,
             const std::vector<std::string>& armor);

}  // namespace kiai::oa
