#pragma once

#include <string>

#include "games/samurai/character.hpp"

namespace kiai::samurai {

// Someone met along the way, with only the numbers that a fight or a roll needs.
struct Npc {
  const Role* role = nullptr;
  Name name;
  Sex sex{};
  std::string quirk;
  std::string motive;
  Basket<Statistic> statistics;
  Maybe<Weapon> weapon;
  int skill = 0;
  int armor = 0;
  int valor = 0;
  Basket<Skill> talents;
  std::optional<bool> particular;  // the name was set, so a fight keeps it
};
BOOST_DESCRIBE_STRUCT(Npc, (),
                      (role, name, sex, quirk, motive, statistics, weapon, skill, armor, valor,
                       talents, particular))

Npc create_npc(Play& play, const Rules& rules);
void describe(Sheet& sheet, const Npc& npc, const Rules& rules);
inline void audit(Findings& /*findings*/, const Npc& /*npc*/, const Rules& /*rules*/) {}
void verify(const Npc& npc, const Rules& rules);

}  // namespace kiai::samurai
