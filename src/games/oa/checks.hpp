#pragma once

#include <optional>
#include <span>

#include "games/oa/features.hpp"
#include "rules/action.hpp"

// The rolls by which things are tried.
namespace kiai::oa {

struct Trial {
  int roll = 0;
  int target = 0;
  bool passed = false;
};

// A d100, at or under the chance.
Trial try_chance(Play& play, const Ask& ask, int chance);
// A d20, at or over a number that is never below 3.
Trial try_proficiency(Play& play, const Ask& ask, int needed);
// A d20, at or over the number. A 1 always fails.
Trial try_save(Play& play, const Ask& ask, int needed);

constexpr int kMostContestants = 21;
struct ContestResult {
  int winner = -1;  // a position, or -1 if all failed at once
  int rounds = 0;
};
// All roll, and those who fail drop out, until one is left. `seen` is told of each roll.
ContestResult hold_contest(Play& play, std::span<const int> needed,
                           FunctionRef<void(int round, int who, const Trial&)> seen = {});

enum class Workmanship { useless, flawed, sound, of_quality };
// `total` is the roll with every bonus.
Workmanship workmanship(const Trial& trial, int total, const Rules& rules);

// In quarters of the normal rate.
int tracking_speed(int needed);

// What the actions share.

constexpr PinHelp kModifierPin{"modifier", "A bonus or penalty of the GM's"};
int ask_modifier(Play& play);
// The number on the sheet, or the base number of one who lacks the proficiency.
int proficiency_needs(Scene& scene, const Character& who, const Skill& skill);
Bar proficiency_bar(const Character& who, const Skill& skill);
// Asks whether to spend a use of the character's feature for this moment, if there is one left.
std::optional<Held> offer_ki(Scene& scene, Character& who, const Rules& rules, UsedOn moment);

}  // namespace kiai::oa
