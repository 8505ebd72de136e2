#pragma once

#include "games/touhou/character.hpp"

// Wounds, energy and their recovery, as plain functions that a fight can call.
namespace kiai::touhou {

constexpr int kMostDamage = 1'000'000;

// What wounds and drain are measured against.
struct Vitals {
  int hp = 0;
  int ep = 0;
  bool construct = false;
};

BOOST_DEFINE_ENUM_CLASS(Harm, normal, subdual, positive)

// As she is, which is well unless something has happened.
const Condition& condition_of(const Character& who);
Condition& condition_to_change(Character& who);
const Career& career_of(const Character& who);
Career& career_to_change(Character& who);
// Whether one of her racial traits has a flag.
bool has_trait(const Character& who, bool Trait::* flag);

// `positive` is only for someone who is weak to it, and is doubled. Returns the damage done.
int take_damage(Wounds& now, int amount, Harm harm, Vitals vitals, const Rules& rules);
// Returns the hit points regained. Only on `own_ground` does positive energy's damage heal.
int heal(Wounds& now, int amount, bool own_ground, Vitals vitals, const Rules& rules);
// A negative amount is regained. Returns the points that she really lost.
int lose_energy(Wounds& now, int amount, Vitals vitals, const Rules& rules);
// Returns whether she was exhausted already, and so faints.
bool tire(Condition& now);

struct Recovery {
  int level = 1;
  int energy_rate = 1;  // times the usual
  bool regenerates = false;
  bool own_ground = false;
};
int nights_in(int hours, const Rules& rules);
void rest(Condition& now, int hours, Recovery recovery, Vitals vitals, const Rules& rules);

int tricks_used(const Condition& now);

// Adds a term for each running effect that changes such rolls.
Sum& add_effects(Sum& sum, const Character& who, Modifier which);
// The running effect that has a flag, or null.
const Hazard* effect_with(const Character& who, bool Hazard::* flag);
// Ability damage and fatigue.
Sum impairment(const Character& who, Ability ability, const Rules& rules);

// The words for an effect. A scarlet weather's are in the spell's own table.
const std::string& about(const Hazard& hazard, const Rules& rules);

void verify(const Condition& now);
void verify(const Career& career);

}  // namespace kiai::touhou
