#pragma once

#include <string>
#include <vector>

#include "games/oa/tables/equipment.hpp"

namespace kiai::oa {

// A peaceful proficiency.
struct Skill : Row {
  int slots = 1;
  int base = 0;  // the d20 roll needed; 0 if it is never rolled
  bool always_rolled = false;
};
BOOST_DESCRIBE_STRUCT(Skill, (Row), (slots, base, always_rolled))

// A form (hard, soft) or a method (kick, lock) from which a martial style is built.
struct StylePart : Row {
  int ac = 0;
  int attacks = 0;
  int damage = 0;
};
BOOST_DESCRIBE_STRUCT(StylePart, (Row), (ac, attacks, damage))

struct StyleForm : StylePart {
  bool hard = false;
  bool soft = false;
};
BOOST_DESCRIBE_STRUCT(StyleForm, (StylePart), (hard, soft))

struct StyleMethod : StylePart {
  std::string body_part;
  bool armed = false;  // its damage is the weapon's
};
BOOST_DESCRIBE_STRUCT(StyleMethod, (StylePart), (body_part, armed))

struct Maneuver : Row {
  Maybe<StyleMethod> method;  // none for mental and physical training
  int rank = 1;
  const StyleForm* form = nullptr;
  std::string cost;      // "one attack", "the whole round", "always on"
  std::string miss;      // what a miss costs
  int unarmored_ac = 0;  // by how much it betters armor class
  Dice fist;             // replaces the damage of a style that strikes with the hand
};
BOOST_DESCRIBE_STRUCT(Maneuver, (Row), (method, rank, form, cost, miss, unarmored_ac, fist))

struct Style : Row {
  int attacks = 1;
  Dice damage;
  int ac = 10;
  std::string body_part;
  std::vector<const Maneuver*> maneuvers;
  std::vector<const Weapon*> weapons;
};
BOOST_DESCRIBE_STRUCT(Style, (Row), (attacks, damage, ac, body_part, maneuvers, weapons))

// Words for naming a new style. Each row gives one word of the name.
struct StyleWords : Row {
  std::vector<std::string> words;
};
BOOST_DESCRIBE_STRUCT(StyleWords, (Row), (words))

}  // namespace kiai::oa
