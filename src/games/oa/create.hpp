#pragma once

#include "games/oa/character.hpp"
#include "rules/play.hpp"

namespace kiai::oa {

Character create_character(Play& play, const Rules& rules);
void audit(Findings& findings, const Character& character, const Rules& rules);
void verify(const Character& character, const Rules& rules);

}  // namespace kiai::oa
