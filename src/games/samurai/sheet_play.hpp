#pragma once

#include "games/samurai/character.hpp"

// The parts of the sheet that only play fills in.
namespace kiai::samurai {

// Wounds, passions and experience checks.
void describe_today(Sheet& sheet, const Samurai& samurai, int hit_points, bool bedridden);
void describe_relatives(Sheet& sheet, const Samurai& samurai, const Rules& rules);
// Its heads, and its chronicle.
void describe_house(Sheet& sheet, const Samurai& samurai);

}  // namespace kiai::samurai
