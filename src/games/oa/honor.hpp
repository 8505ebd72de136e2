#pragma once

#include <string_view>

#include "games/oa/character.hpp"
#include "rules/action.hpp"

// Honor in play.
namespace kiai::oa {

struct Honor {
  int own = 0;
  int base = 0;  // the family's, the gang's or the class's

  [[nodiscard]] int tens_above() const { return std::max(own - base, 0) / 10; }
};

bool has_honor(const Character& character, const Rules& rules);
// Of one who has honor.
Honor honor_by_the_facts(const Character& character, int base_adjustment = 0);
// The same, with the GM's adjustments.
Honor honor_now(const Scene& scene, const Character& character);
// The percentage added to reactions within the family.
int family_reaction(Honor honor, const Rules& rules);

Bar deed_bar(const Character& character, const Deed& deed);
// With a samurai's doubling.
int worth_of(const Deed& deed, const Character& character);

// The deed of that occasion that counts for the character; null if there is none.
const Deed* deed_for(const Character& character, const Rules& rules, Occasion occasion);

// Changes honor, with all that follows for the character and the family. A kensai may come out of
// it with one more career.
void award_honor(Scene& scene, Character& character, const Rules& rules, int amount,
                 std::string_view why);
// The same for a deed that another rule brings about. Nothing, for one whom it does not concern.
void award_for(Scene& scene, Character& character, const Rules& rules, Occasion occasion);

void become_ronin(Scene& scene, Character& character);
// Gives one who enters a family the honor that it has come to.
void take_family_honor(Character& newcomer, const Character& member);

}  // namespace kiai::oa
