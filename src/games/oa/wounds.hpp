#pragma once

#include "games/oa/character.hpp"
#include "rules/action.hpp"
#include "rules/sum.hpp"

// Wounds, dying and healing.
namespace kiai::oa {

constexpr int kMostWounds = 100'000;

// What a body can bear just now.
struct Endurance {
  int hp = 0;
  int knocked_out_to = 0;  // a blow that leaves less kills
  int dead_at = 0;
  int weak_days = 0;
  bool fragile = false;  // dies at 0
};

// A damage of 0 only takes stock, after hit points were taken away.
void take_wound(Health& health, const Endurance& endurance, int damage, bool fights_on = false);
void bleed(Health& health, const Endurance& endurance, int rounds);
void stop_bleeding(Health& health, const Endurance& endurance);
// Returns how many hit points came back.
int heal_wounds(Health& health, const Endurance& endurance, int amount);

struct Recovery {
  int per_day = 1;
  int constitution = 0;  // its adjustment of a hit die
  int full_days = 0;
};
int rest_wounds(Health& health, const Endurance& endurance, const Recovery& recovery, int days);

bool is_animal(const Character& character);
bool may_fight_on(const Subject& subject);
// Of one whose sheet has `hp`: the same in this form and with what is running.
Sum hit_points_now(const Subject& subject, int hp);
Endurance endurance(const Rules& rules, int hp, bool fragile);
Endurance endurance(const Subject& subject, int hp);
Endurance endurance(Scene& scene, const Subject& subject);
// "unconscious and dying"; empty for one who stands.
std::string_view state_of(Vitality vitality);

}  // namespace kiai::oa
