#pragma once

#include <string>

#include "games/samurai/character.hpp"

namespace kiai::samurai {

// What matters of a weapon in a fight. Claws and hooves are natural, and are never lost.
BOOST_DEFINE_ENUM_CLASS(Make, sword, spear, other, bow, natural)

// A beast, a horse or anyone else, typed in for a fight.
struct Foe {
  std::string name;
  int hp = 0;
  int armor = 0;
  Make weapon{};
  int skill = 0;
  int damage = 0;  // in d6
  int shield = 0;
  int siz = 0;
  int con = 0;
  int dex = 0;
  int valor = 0;
};
BOOST_DESCRIBE_STRUCT(Foe, (),
                      (name, hp, armor, weapon, skill, damage, shield, siz, con, dex, valor))

// A critical doubles them, and must still be a roll.
constexpr Range kDamageDice{1, dice::kMostTableDice / 2};

Foe create_foe(Play& play, const Rules& rules);
void describe(Sheet& sheet, const Foe& foe, const Rules& rules);
inline void audit(Findings& /*findings*/, const Foe& /*foe*/, const Rules& /*rules*/) {}
void verify(const Foe& foe, const Rules& rules);

}  // namespace kiai::samurai
