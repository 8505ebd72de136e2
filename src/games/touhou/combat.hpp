#pragma once

#include "games/touhou/fight.hpp"

// Ordinary combat, on the ground or in the air: initiative, and each fighter's turn.
namespace kiai::touhou {

void step_combat(Arena& arena, Field field);
std::optional<int> next_in_combat(const Fight& fight);

}  // namespace kiai::touhou
