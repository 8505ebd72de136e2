#pragma once

#include <string>
#include <vector>

#include "games/samurai/derived.hpp"
#include "games/samurai/resolution.hpp"
#include "games/samurai/scores.hpp"
#include "rules/action.hpp"

namespace kiai::samurai {

// Anything that a d20 is rolled against: a quality, or a passion that no table lists.
struct Measure {
  Measure(const Quality& listed) : quality(&listed), name(listed.name) {}
  Measure(const Unlisted& passion, std::size_t position) : name(passion.name), other(position) {}

  [[nodiscard]] Quality::Kind kind() const {
    return quality != nullptr ? quality->kind : Quality::Kind::passion;
  }

  const Quality* quality = nullptr;
  std::string_view name;
  std::size_t other = 0;  // its place among the other passions
};

Career& career_of(Samurai& samurai, const Rules& rules);
// Neither dead nor succeeded.
bool is_in_play(const Samurai& samurai, const Rules& rules);
// False if there already is one, or if it is a statistic.
bool give_check(Career& career, const Measure& measure);
// Refuses a purse past its limit.
void add_money(Samurai& samurai, std::int64_t amount);

// A samurai in a scene: the values as they stand, with the GM's adjustments, and the changes that
// every chapter makes. Each change tells itself.
class Life {
 public:
  Life(Scene& in, Samurai& samurai, const Rules& in_force);

  int operator[](const Measure& measure) const;
  int operator[](Stat stat) const { return (*this)[rules.statistic[stat]]; }
  [[nodiscard]] const Scores& scores() const { return scores_; }
  [[nodiscard]] bool knows(const Measure& measure) const;
  // Refuses what a copy from paper left blank.
  void require(const Measure& measure) const;

  [[nodiscard]] Body body() const;
  [[nodiscard]] int kao() const;
  [[nodiscard]] bool has_bushido() const;
  [[nodiscard]] bool is_devout() const;
  [[nodiscard]] bool is_blessed(Blessing with) const;
  [[nodiscard]] bool is_bedridden() const;
  [[nodiscard]] bool is_alive() const { return career.death.empty(); }
  [[nodiscard]] const std::string& name() const { return who.name.given; }

  [[nodiscard]] std::vector<Measure> measures(std::initializer_list<Quality::Kind> kinds) const;
  // One of those kinds. A high value is the likelier suggestion.
  Measure choose(const Ask& ask, std::initializer_list<Quality::Kind> kinds);
  // Rolls in the samurai's present mood, and tells the result.
  Check roll(const Ask& ask, const Measure& measure, int modifier = 0);

  void change(const Measure& measure, int by, std::string_view why);
  void earn_check(const Measure& measure);
  void gain_kao(int amount, std::string_view why);
  // Rolls on Statistics Lost. One that reaches 0 is death, of `cause`.
  void lose_statistics(int rolls, std::string_view cause);
  void die(std::string_view cause);
  // Tells it, and writes it in the chronicle.
  void record(std::string sentence);

  Scene& scene;
  Play& play;
  Samurai& who;
  const Rules& rules;
  Career& career;

 private:
  Scores scores_;
};

}  // namespace kiai::samurai
