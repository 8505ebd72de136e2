#pragma once

#include <optional>

#include "games/oa/features.hpp"
#include "games/oa/ki.hpp"

// Powers that are used up, and what they do while they run.
namespace kiai::oa {

constexpr int kMostFigure = 1'000;

// Null for one that changes no number.
const Boost* boost_of(const Rules& rules, const Feature& feature);
const Boost* boost_of(const Rules& rules, const KiPower& power);
const Boost* boost_of(const Rules& rules, const Running& running);
const Row& row_of(const Running& running);
// As Weapon Spirit does.
bool counts_strikes(const Running& running);

// A term for each running power that has this column, times `sign`.
Sum boosted(const Subject& subject, int Boost::* column, int sign = 1);
// At which the career fights and saves.
int level_now(const Subject& subject, const Career& career);
// What the next `levels` of the feature's class would give, without Constitution.
Dice borrowed_hit_dice(const Held& held, int levels);
Might might_of(const Subject& subject);
// Raised to exceptional Strength, unless it is greater.
Might at_least(Might might, int percentile);
const Strength& strength_row(const Rules& rules, Might might);
// None unless a running power changes it.
std::optional<Might> boosted_might(const Subject& subject);
const Strength& strength_now(const Subject& subject);

int uses_left(const Subject& subject, const Held& held);
Bar uses_bar(const Subject& subject, const Held& held);
void spend_use(Today& today, const Feature& feature);
// The character's feature for such a moment, whether or not it has uses left.
std::optional<Held> feature_for(const Subject& subject, UsedOn moment);

// One that is running already starts its time again, and adds nothing. False if so.
bool start(Today& today, const Running& running);
// Returns what ended.
std::vector<Running> run_down(Today& today, const Rules& rules, int rounds, int strikes);

}  // namespace kiai::oa
