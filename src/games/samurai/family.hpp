#pragma once

#include "games/samurai/character.hpp"

namespace kiai::samurai {

// Step 3: the father's class, luck, the outfit and the order of birth. What an heir already has is
// not rolled.
void roll_family(Play& play, Samurai& samurai, const Rules& rules);

}  // namespace kiai::samurai
