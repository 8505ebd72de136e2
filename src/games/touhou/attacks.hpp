#pragma once

#include "games/touhou/build.hpp"

// Every way that a character can attack.
namespace kiai::touhou {

struct Attack {
  std::string key;
  std::string_view name;
  const Skill* skill = nullptr;
  Sum to_hit;  // besides base attack
  Dice dice;
  Sum damage;  // added to the dice
  Cite cite;
  bool muscle_powered = false;
  bool piercing = false;
  int feet = 0;  // if not its skill's
};

inline constexpr std::string_view kSpecialAttack = "attack.special";  // its key

// Of so many ranks of a Special Attack.
constexpr Dice special_dice(int ranks) { return ranks > 0 ? d(ranks, 8) : Dice(); }

// What the weather that she is under adds to a card.
int dice_from_weather(const Card& card, const Character& who);
// Cards first, and bare hands last.
std::vector<Attack> attacks(const Build& build);

// Each rank of an ability takes one of a Special Attack's dice, and a disability gives them back.
Review review_special_attack(const Basket<Property>& properties, int ranks);
Basket<Property> design_special_attack(Play& play, int ranks, const Rules& rules);
std::vector<const Property*> special_attack_properties(const Rules& rules);

}  // namespace kiai::touhou
