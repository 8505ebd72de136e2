#pragma once

#include <string>
#include <vector>

#include "games/eotfm/scores.hpp"
#include "rules/action.hpp"

// What a character can do, chapter by chapter, and the rules that forbid it.
namespace kiai::eotfm {

inline constexpr Rule kPoints{"points",
                              "Only points of Honor or Infamy that are held can be spent.",
                              "Empire of the Flaming Moon, step 7"};
inline constexpr Rule kAwake{"awake", "One who is knocked out does nothing.", "kiai's own rule"};
inline constexpr Rule kAdvancement{"advancement", "Each advancement has its conditions.",
                                   "Empire of the Flaming Moon, step 8"};
inline constexpr Rule kReturn{"return", "A native human may try once to return from death.",
                              "Empire of the Flaming Moon"};
inline constexpr Rule kChanges{"changes", "A hengeyokai changes form once a day.",
                               "Empire of the Flaming Moon, Hengeyokai"};
inline constexpr Rule kFunds{"funds", "Nobody spends money that is not there.", "kiai's own rule"};
inline constexpr Rule kWeapons{
    "weapons", "A blade needs a foe within reach, a bow needs arrows, and both need hands.",
    "kiai's own rule"};

bool is_alive(const Character& character, const Rules& rules);
Bar bar_awake(const Character& character, const Rules& rules);

// "Honor at home", "STR"
std::string name_of(Stat stat, const Rules& rules);
// Adds to a number of the sheet, and tells of it.
void add_and_tell(Scene& scene, Character& character, const Rules& rules, Stat stat, int by,
                  std::string_view why);
// Of Honor, Infamy or Honor at home. None if the paper left it blank.
int points_in(const Scene& scene, const Character& character, Stat pool);
const Roll& choose_ability(Play& play, const Ask& ask, const Rules& rules,
                           Advice<Roll> advice = {});

std::vector<Action> check_actions();
std::vector<Action> health_actions();
std::vector<Action> advancement_actions();
std::vector<Action> trade_actions();

}  // namespace kiai::eotfm
