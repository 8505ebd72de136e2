#pragma once

#include <array>

#include "games/eotfm/character.hpp"
#include "rules/sum.hpp"

// A character's numbers, from the rolls and the life path.
namespace kiai::eotfm {

// The six scores as they stand, with or without the GM's adjustments.
class Abilities {
 public:
  Abilities() = default;
  Abilities(const Character& character, const Rules& rules);

  int& operator[](Stat ability) { return scores_[static_cast<std::size_t>(ability)]; }
  int operator[](Stat ability) const { return scores_[static_cast<std::size_t>(ability)]; }
  [[nodiscard]] Stat higher(Stat a, Stat b) const { return (*this)[b] > (*this)[a] ? b : a; }

 private:
  std::array<int, static_cast<std::size_t>(Stat::cha) + 1> scores_{};
};

Sum as_written(int value);  // on paper

// What the life path adds to `stat`, a term for each fate; on paper, what the boons add.
Sum gained(const Character& character, Stat stat);
Sum gained_in_play(const Character& character, Stat stat);
// Both of those.
Sum gained_ever(const Character& character, Stat stat);
// Honor, Infamy and whatever else starts from nothing.
Sum tally(const Character& character, Stat stat);
inline bool is(const Character& character, Stat mark) { return tally(character, mark).total() > 0; }

Sum ability(const Character& character, Stat stat, const Rules& rules);
Sum bonus(const Abilities& abilities, Stat stat, const Rules& rules);
Sum pow_of(const Character& character, const Abilities& abilities, const Rules& rules);
Sum hit_points(const Character& character, const Sum& con_bonus, const Rules& rules);
Sum slots(const Abilities& abilities, const Rules& rules);
Sum starting_money(const Character& character, const Rules& rules);

}  // namespace kiai::eotfm
