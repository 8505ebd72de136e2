#pragma once

#include <string>

#include "games/eotfm/character.hpp"

namespace kiai::eotfm {

// A monster, a mount or anyone else, typed in for a fight.
struct Foe {
  std::string name;
  int hp = 0;
  int ac = 0;
  int attack = 0;
  Dice damage;
  int attacks = 0;  // in a round
  bool ranged = false;
};
BOOST_DESCRIBE_STRUCT(Foe, (), (name, hp, ac, attack, damage, attacks, ranged))

constexpr Range kAttacksInARound{1, 10};

Foe create_foe(Play& play, const Rules& rules);
void describe(Sheet& sheet, const Foe& foe, const Rules& rules);
inline void audit(Findings& /*findings*/, const Foe& /*foe*/, const Rules& /*rules*/) {}
void verify(const Foe& foe, const Rules& rules);

}  // namespace kiai::eotfm
