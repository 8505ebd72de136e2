#pragma once

#include "games/samurai/rules.hpp"
#include "rules/sum.hpp"

// Step 2b: what follows from the statistics.
namespace kiai::samurai {

struct Body {
  int siz = 0;
  int dex = 0;
  int str = 0;
  int con = 0;
};

Sum hit_points(const Body& body);
// A samurai with fewer hit points left than this is out of the fight.
Sum unconscious(int hit_points, const Rules& rules);
Sum movement(const Body& body, const Rules& rules);
Sum damage_dice(const Body& body, const Rules& rules);
Sum healing(const Body& body, const Rules& rules);

// How many d6 it does in the hands of one who has `own_dice`.
int damage_dice(const Weapon& weapon, int own_dice);

}  // namespace kiai::samurai
