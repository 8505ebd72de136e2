#pragma once

#include "games/touhou/character.hpp"

namespace kiai::touhou {

// The steps of creation that come before any point is spent on abilities: level, race, classes,
// alignment and thematic power, with the choices that they bring.
Character choose_origin(Play& play, const Rules& rules, const Role& role);
// The class skills and Elemental Mastery that a class leaves to the player.
void take_up_class(Play& play, Character& who, const Class& of, const Rules& rules);
void choose_innate_spells(Play& play, Character& who);

}  // namespace kiai::touhou
