#pragma once

#include "games/touhou/character.hpp"

// NPCs by what they do.
namespace kiai::touhou {

// What a role names, less whatever a pack has removed.
std::vector<const Offer*> offers_called(const std::vector<std::string>& ids, const Rules& rules);

// Gives her the role's gear, a quirk and a motive.
void fill_role(Play& play, Character& who, const Rules& rules);
// Turns her sheet's stat block into one line.
void describe_role(Sheet& sheet, const Character& who);

}  // namespace kiai::touhou
