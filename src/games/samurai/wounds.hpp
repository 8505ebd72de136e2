#pragma once

#include "games/samurai/life.hpp"

// Wounds and healing.
namespace kiai::samurai {

// Takes a wound that armor has had its share of. Whether it stuns is the caller's to roll.
void suffer(Health& health, Blow blow, int hit_points, int unconscious_below);

// A blow of `damage`, with all the rolls that follow from it.
void take_blow(Life& life, int damage, bool armored, bool mounted);
// One who is at 0 hit points or less when time passes is dead.
void see_midnight(Life& life);

}  // namespace kiai::samurai
