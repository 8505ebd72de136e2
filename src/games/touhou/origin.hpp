#pragma once

#include "games/touhou/character.hpp"

namespace kiai::touhou {

// The steps of creation that come before any point is spent on abilities: level, race, classes,
// alignment and thematic power, with the choices that they bring.
Character choose_origin(Play& play, const Rules& rules, const Role& role);

}  // namespace kiai::touhou
