#pragma once

#include "games/touhou/rules.hpp"
#include "rules/sheet.hpp"

namespace kiai {
class Play;
}

// Someone typed in from a few numbers, for a fight: a foe, a mount or a follower.
namespace kiai::touhou {

struct Foe {
  std::string name;
  int level = 1;
  int hp = 1;
  int ac = 0, armor = 0, force_field = 0;
  int attack = 0;
  Dice damage;
  int card_rank = 0;  // if any, the attack is a spell card
  Approach approach{};
  int saves = 0;
  int initiative = 0;
  int flight = 0;
};
BOOST_DESCRIBE_STRUCT(Foe, (),
                      (name, level, hp, ac, armor, force_field, attack, damage, card_rank, approach,
                       saves, initiative, flight))

Foe create_foe(Play& play, const Rules& rules);
void describe(Sheet& sheet, const Foe& foe, const Rules& rules);
inline void audit(Findings& /*findings*/, const Foe& /*foe*/, const Rules& /*rules*/) {}
void verify(const Foe& foe, const Rules& rules);

}  // namespace kiai::touhou
