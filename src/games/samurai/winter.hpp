#pragma once

#include "games/samurai/life.hpp"

// The Winter Phase.
namespace kiai::samurai {

// What holds for the rolls of one winter.
struct Season {
  int childbirth = 0;
  int survival = 0;
  bool barren = false;
  bool may_shift = false;  // a devout Shinto's one change of a roll is still unused
};

// Asks whether to move a total that has been seen. The suggestion is the least `harm`.
int shifted(Life& life, Season& season, const Ask& ask, int total, FunctionRef<int(int)> harm);

// A roll for aging or for the family, which the religious bonus can shift.
template <class R>
const R& roll_fate(Life& life, Season& season, const Ask& ask, const Table<R>& table, int modifier,
                   const auto& harm) {
  if (!season.may_shift) return life.play.roll_on(ask, table, modifier);
  const int total = life.play.roll(ask, table.dice + modifier);
  return table.at(shifted(life, season, ask, total, [&](int it) { return harm(table.at(it)); }));
}

// All nine steps, or as many as the samurai lives to see.
void pass_winter(Life& life);
// Step 6.
void winter_family(Life& life, Season& season);
// The part of it that goes on when the house has no head.
void age_relatives(Life& life, Season& season);

// Runs `years`, and leaves of their story only what the chronicle keeps.
void in_brief(Life& life, FunctionRef<void()> years);

}  // namespace kiai::samurai
