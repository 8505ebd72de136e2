#pragma once

#include "games/oa/character.hpp"
#include "games/oa/outline.hpp"
#include "rules/sum.hpp"

// Rank, family and honor.
namespace kiai::oa {

// Of an outline that has a race, a class and a rank.
Bar rank_bar(const Outline& outline, const Rules& rules);

// Rolls the rank, and says whether there will be a family.
bool roll_rank(Play& play, const Rules& rules, Character& character);

// The chart of three generations round a character who has a name.
Clan roll_family(Play& play, const Character& character);
void roll_ancestry(Play& play, const Rules& rules, const BirthRank& rank, Clan& clan);
void roll_birthrights(Play& play, const Rules& rules, Character& character);
int birth_order(const Clan& clan);

void settle_honor(Play& play, Character& character);
bool belongs_to_gang(const Character& character);
// The family's, the gang's or the class's, against which one's own is measured. None for a monk.
std::optional<Sum> base_honor(const Character& character);
Sum personal_honor(const Character& character, int base);

}  // namespace kiai::oa
