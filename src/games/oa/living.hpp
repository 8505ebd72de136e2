#pragma once

#include <vector>

#include "games/oa/character.hpp"
#include "rules/action.hpp"

// What the actions of a character's life have in common.
namespace kiai::oa {

std::vector<Action> experience_actions();
std::vector<Action> dual_class_actions();
std::vector<Action> lesson_actions();
std::vector<Action> study_actions();
std::vector<Action> privilege_actions();
std::vector<Action> honor_actions();
std::vector<Action> family_actions();
std::vector<Action> kinship_actions();
std::vector<Action> custom_actions();

// By death or by disgrace.
Bar bar_if_gone(const Character& character, const Rules& rules);
// With the GM's adjustments of the scores.
Subject adjusted(const Scene& scene, const Character& character, const Rules& rules);
void verify_life(const Character& character);

constexpr int kDaysInMonth = 30;

// Suggests the first of an enum's values.
template <class Enum>
Enum choose_usually_first(Play& play, const Ask& ask) {
  return play.choose<Enum>(ask, {.rank = [](Enum each) { return -static_cast<int>(each); }});
}

}  // namespace kiai::oa
