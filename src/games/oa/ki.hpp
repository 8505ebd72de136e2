#pragma once

#include <vector>

#include "games/oa/character.hpp"
#include "rules/sum.hpp"

// The Ki points variant. Its pack sets the switch and supplies the tables.
namespace kiai::oa {

// Each level gives its own number and the modifier. The total may be negative.
Sum ki_points(int level, const Modifier& modifier, Text reason);
Sum ki_points(const Subject& subject);
int ki_uses(int points, int level);
int meditation_segments(int powers);

// A ninja has those of both classes.
std::vector<const KiPower*> ki_powers(const Subject& subject);

// What the Strength power's d8 makes of a score: each point past 18 is a tenth of the percentile.
struct Might {
  int score = 0;
  int percentile = 0;

  [[nodiscard]] std::string str() const;  // "18/30"
};
Might with_strength_power(Might might, int roll);

}  // namespace kiai::oa
