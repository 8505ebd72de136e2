#pragma once

#include "games/eotfm/character.hpp"

// The parts of the sheet that only play, or a journey between worlds, fills in.
namespace kiai::eotfm {

void describe_today(Sheet& sheet, const Character& character, int hit_points, const Rules& rules);
void describe_visit(Sheet& sheet, const Visit& visit);

}  // namespace kiai::eotfm
