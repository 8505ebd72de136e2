#pragma once

#include <array>
#include <vector>

#include "games/oa/character.hpp"
#include "rules/sum.hpp"

// Attacks and saving throws.
namespace kiai::oa {

const Combat& attack_row(const Character& character);
// A column of the combat table, at the level that the character fights at just now. `read` turns
// the cell into another number.
Sum table_roll(const Subject& subject, int Combat::* column, int (*read)(int) = nullptr);
// Before modifiers. The matrix repeats its 20 six times, so this is no plain subtraction.
int roll_to_hit(int hits_ac_10, int armor_class);

// One way to attack: a weapon in the hand, a weapon thrown or shot, or a martial style.
struct Attack {
  const Row* with = nullptr;
  const Weapon* weapon = nullptr;  // null for a style, or teeth and claws
  bool ranged = false;
  Rate rate;
  Rate extra;  // a monk's further attacks
  Dice damage, large_damage;
  Sum to_hit, damage_bonus;
  std::array<int, 3> ranges{};  // in feet, as `Missile` has them
};
std::vector<Attack> attacks(const Subject& subject);
Rate melee_rate(const Career& career, bool specialist);

struct SaveKind {
  int Combat::* number;
  const char* key;
  const char* name;
};
inline constexpr std::array<SaveKind, 5> kSaves = {{
    {&Combat::death, "save.death", "Death, poison"},
    {&Combat::petrify, "save.petrify", "Petrification"},
    {&Combat::wand, "save.wand", "Rod, wand"},
    {&Combat::breath, "save.breath", "Breath"},
    {&Combat::spell, "save.spell", "Spell"},
}};
// The number needed, with what always applies to it.
Sum saving_throw(const Subject& subject, const SaveKind& kind);
// A korobokuru's, against magic and poison.
int hardiness(const Subject& subject);

}  // namespace kiai::oa
