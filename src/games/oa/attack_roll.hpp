#pragma once

#include "games/oa/combat.hpp"

namespace kiai::oa {

// A d20 against the attack matrix.
struct AttackRoll {
  int hits_ac_10 = 0;
  int ac = 0;
  int bonus = 0;
  int roll = 0;

  [[nodiscard]] int needed() const { return roll_to_hit(hits_ac_10, ac); }
  [[nodiscard]] bool hits() const { return roll + bonus >= needed(); }
};
BOOST_DESCRIBE_STRUCT(AttackRoll, (), (hits_ac_10, ac, bonus, roll))

}  // namespace kiai::oa
