#pragma once

#include "games/touhou/combatant.hpp"

// The patterns of an attack in a duel.
namespace kiai::touhou {

// What they add to the attack roll.
struct Aim {
  int bonus = 0;
  Dice flower, fast_bullets, spiral;
};
Aim aim_of(const Combatant& by, const Arm& card, const Volley& volley);
// Rolls its dice, and returns all that it adds.
int roll_aim(const Combatant& by, const Aim& aim);

// Works out the patterns that serve each of her cards best against the other duellist.
void plan_volleys(const Combatant& by, const Combatant& who);
Volley choose_volley(const Combatant& by, int card);
// "Flower × 2 and Narrow"
std::string names_of(const Volley& volley, const Rules& rules);

}  // namespace kiai::touhou
