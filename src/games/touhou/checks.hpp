#pragma once

#include "games/touhou/rules.hpp"
#include "rules/play.hpp"

// Checks, saves, contests and castings, in plain numbers.
namespace kiai::touhou {

struct Check {
  int die = 0;
  int bonus = 0;
  int dc = 0;
  bool passed = false;

  [[nodiscard]] int total() const { return die + bonus; }
  [[nodiscard]] int margin() const { return total() - dc; }
};

// Temporary points spent on the next roll.
struct Boost {
  int bonus = 0;
  bool critical = false;
};

Check roll_check(Play& play, const Ask& ask, int bonus, int dc);
// A natural 20 passes, and a natural 1 fails.
Check roll_save(Play& play, const Ask& ask, int bonus, int dc);

// One side of a skill contest, by what decides it in turn.
struct Entry {
  int total = 0;
  int ranks = 0;
  int score = 0;
  int charisma = 0;  // her modifier
};
struct Verdict {
  enum class Ground { roll, ranks, score, argument };

  int lead = 0;  // of the first side; 0 if the judges have gone home
  Ground by = Ground::roll;
};
Verdict judge(Play& play, const Entry& first, const Entry& second, const Rules& rules);

// A dynamic casting.
struct Attempt {
  int dc = 0;  // with metamagic and augmentation
  int drain_bonus = 0;
  int control_bonus = 0;
  bool half_drain = false;   // by a domain
  bool overreached = false;  // augmented more times than her manifester level
};
struct Cast {
  Check drain;
  int rolled = 0;  // the base drain
  int cost = 0;
  bool tiring = false;
  std::optional<Check> control;  // none if it was not needed, or lost without a roll
  const Hazard* failure = nullptr;
  bool works = true;
};
Cast cast(Play& play, const Attempt& attempt, const Rules& rules);

// Null if it is of no element.
const Element* element_of(const Spell& spell, const Rules& rules);
bool counters(const Element* ours, const Element* theirs);

}  // namespace kiai::touhou
