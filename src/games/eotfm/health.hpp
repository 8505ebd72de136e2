#pragma once

#include "games/eotfm/actions.hpp"

// Wounds, death, and the life that may follow. Each change tells itself.
namespace kiai::eotfm {

// True if none are left.
bool lose_hit_points(Scene& scene, Character& character, int damage);
void heal(Scene& scene, Character& character, int points, std::string_view why);
// Dies, or if `spared` is knocked out.
void fall(Scene& scene, Character& character, bool spared);

inline bool may_return(const Character& character) {
  return !character.visit && character.beast() == nullptr;
}
void try_to_return(Scene& scene, Character& character, const Rules& rules);
// Of a hengeyokai.
void change_form(Scene& scene, Character& character, const Rules& rules);

}  // namespace kiai::eotfm
