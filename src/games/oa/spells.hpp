#pragma once

#include <vector>

#include "games/oa/character.hpp"
#include "rules/action.hpp"
#include "rules/sum.hpp"

// Spells known, spells per day, and a wu jen's taboos.
namespace kiai::oa {

// The latest class with spells; null if there is none.
const Career* caster(const Character& character);
bool casts_as_wu_jen(const Character& character);
// For spell levels 1 and up, as far as the character can cast.
std::vector<Sum> spells_per_day(const Subject& subject);
// Those of the class's list that a priest can cast, or a wu jen could learn.
std::vector<const Spell*> spells_within_reach(const Subject& subject);
// Those that can be prepared.
std::vector<const Spell*> spells_castable(const Subject& subject);
// Prepared, and not cast since.
Basket<Spell> spells_ready(const Character& character);
std::vector<Element> mastered_elements(const Subject& subject);
Bar learning_bar(const Subject& subject, const Spell& spell);
Basket<Spell> pick_prepared(Play& play, const Subject& subject);

void choose_magic(Play& play, const Rules& rules, Character& character);
// After a level is gained: rolls for the spells of a new spell level, and adds the taboos that are
// due.
void gain_magic(Scene& scene, Character& character, const Rules& rules);
void check_magic(Findings& findings, const Subject& subject);

}  // namespace kiai::oa
