#pragma once

#include "games/samurai/life.hpp"

// The steps of winter that raise values: 2, 7, 8 and 9.
namespace kiai::samurai {

void roll_experience(Life& life);
void train(Life& life);
void earn_annual_kao(Life& life, const Upkeep& upkeep);
void spend_bonus_points(Life& life);

}  // namespace kiai::samurai
