#pragma once

#include "games/touhou/fight.hpp"

// Turns cards, weapons and stat blocks into a fighter's profile.
namespace kiai::touhou {

// Each of these also names in `unused` what kiai has no rule for.
void add_properties(Arm& arm, const Basket<Property>& properties, int rank, Profile& owner);
// With the card's own modifiers, and nothing else but base attack.
Arm arm_of(const Card& card, int base_attack, Profile& owner, const Rules& rules);
void add_arm(Profile& owner, Arm arm);
void leave_unused(Profile& owner, std::string ability);
void take_nature(Guard& guard, const Nature& nature);
// The rank of Flight that so many feet a turn come to.
int flight_rank(int feet, const Rules& rules);

Profile profile_of(const Character& who, const Sheet& sheet, const Rules& rules);

// Refuses one that a copy from paper left blank, or that is absurd.
int number_on(const Sheet& sheet, std::string_view key);
int number_on(const Sheet& sheet, std::string_view key, int otherwise);
// Those that characters, monsters and foes all have.
void read_numbers(Profile& profile, const Sheet& sheet);

}  // namespace kiai::touhou
