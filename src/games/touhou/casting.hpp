#pragma once

#include "games/touhou/actions.hpp"
#include "games/touhou/magic.hpp"

// One casting, from the caster's choices to its price.
namespace kiai::touhou {

// All that she can cast. A racial spell is by no attribute.
std::vector<Spellbook::Known> repertoire(const Build& build);
bool is_dynamic(const Spellbook::Known& known);
// Bars a spell of a fixed price that she cannot pay.
Bar bar_energy(const Spellbook::Known& known, const Build& build, int energy_left);

// How a casting turned out.
struct Potency {
  bool works = false;
  int level = 1;
  bool feeble = false;
  bool altered = false;  // by metamagic
};
Potency cast_spell(Scene& scene, Character& who, const Spellbook::Known& known, const Rules& rules);

}  // namespace kiai::touhou
