#pragma once

#include <string>

#include "games/eotfm/character.hpp"

namespace kiai::eotfm {

// Someone met along the way, with only the numbers that a fight or a contest needs.
struct Npc {
  const Role* role = nullptr;
  Name name;
  Sex sex{};
  std::string quirk;
  std::string motive;
  int hp = 0;
  int ac = 0;
  int attack = 0;
  Maybe<Item> weapon;
  Dice damage;
  int score = 0;                   // of any ability
  std::optional<bool> particular;  // the name or the hit points were set, so a fight keeps them
};
BOOST_DESCRIBE_STRUCT(Npc, (),
                      (role, name, sex, quirk, motive, hp, ac, attack, weapon, damage, score,
                       particular))

Npc create_npc(Play& play, const Rules& rules);
void describe(Sheet& sheet, const Npc& npc, const Rules& rules);
inline void audit(Findings& /*findings*/, const Npc& /*npc*/, const Rules& /*rules*/) {}
void verify(const Npc& npc, const Rules& rules);

}  // namespace kiai::eotfm
