#pragma once

#include "games/touhou/build.hpp"

// What a random character takes that costs no character points.
namespace kiai::touhou {

// How much a spell appeals to someone of this theme.
int liking(const Spell& spell, const Theme& theme);

void suggest_spells(Build& build, Chance& chance);
void suggest_gear(Build& build, Chance& chance);

}  // namespace kiai::touhou
