#pragma once

#include "games/oa/character.hpp"
#include "games/oa/outline.hpp"
#include "rules/sum.hpp"

namespace kiai::oa {

constexpr int kExceptional = 18;  // the Strength at which a warrior rolls a percentile

// Rolls the abilities and, since each depends on the other, settles the outline's race and class.
Abilities roll_abilities(Play& play, const Rules& rules, Outline& outline);

Sum score_terms(const Character& character, Ability ability);
Sum comeliness(const Subject& subject);
// The percentage that it adds to a first reaction roll.
int comeliness_reaction(const Rules& rules, int comeliness);

bool may_have_exceptional_strength(const Class& outward, int strength);
const Strength& strength_row(const Subject& subject);
std::string strength_text(const Subject& subject);  // "18/76"
int overhead_lift(const Subject& subject);          // in pounds

}  // namespace kiai::oa
