#pragma once

#include "games/samurai/character.hpp"
#include "rules/sum.hpp"

// Kao, and the two ideals that earn it.
namespace kiai::samurai {

// A quality's present value, with or without the GM's adjustments.
using ValueOf = FunctionRef<int(const Quality&)>;

Sum bushido_total(ValueOf value, const Rules& rules);
// How many more points of traits each bonus needs; 0 once it is earned.
int short_of_bushido(ValueOf value, const Rules& rules);
int short_of_devotion(ValueOf value, const Religion& religion, const Rules& rules);

// When play begins, and as it stands.
Sum kao_of(const Samurai& samurai, const Rules& rules);
Sum kao_now(const Samurai& samurai, const Rules& rules);
// Each year's.
Sum estate_kao(const Samurai& samurai, const Rules& rules);
// `other_passions` has a term for each that is not in the tables.
Sum annual_kao(ValueOf value, const Sum& other_passions, bool bushido, bool devout,
               const Rules& rules);
int bonus_points_earned(int kao_before, int kao_after, const Rules& rules);
// Below 0 if too many were spent. On paper, those of the written Kao are already in the values.
int unspent_points(const Samurai& samurai, const Rules& rules);
int unspent_points(const Samurai& samurai, int kao, const Rules& rules);

}  // namespace kiai::samurai
