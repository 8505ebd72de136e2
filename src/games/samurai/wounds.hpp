#pragma once

#include "games/samurai/life.hpp"

// Wounds and healing.
namespace kiai::samurai {

constexpr std::string_view kOfWounds = "of wounds";

// Takes a wound that armor has had its share of. Whether it stuns is the caller's to roll.
void suffer(Health& health, Blow blow, int hit_points, int unconscious_below);

// The same, told as "`what` is a light wound".
void take_wound(Life& life, Blow blow, std::string_view what);
// A major wound's roll on Statistics Lost.
void pay_for(Life& life, Blow blow);
// Hit points that are no wound, and so get no first aid.
void lose(Life& life, int points, std::string_view why);
void heal(Life& life, int points, std::string_view why);
void tell_danger(Life& life);
// What first aid that succeeded heals of a wound.
int roll_first_aid(Play& play, Result result, int wound, const Rules& rules);

// A blow of `damage`, with all the rolls that follow from it.
void take_blow(Life& life, int damage, bool armored, bool mounted);
// One who is at 0 hit points or less when time passes is dead.
void see_midnight(Life& life);

}  // namespace kiai::samurai
