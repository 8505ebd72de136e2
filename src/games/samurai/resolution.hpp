#pragma once

#include <optional>
#include <string_view>

#include "games/samurai/career.hpp"
#include "rules/play.hpp"

// Pendragon's rules of play, as functions of the dice.
namespace kiai::samurai {

enum class Result { fumble, failure, success, critical };

constexpr bool succeeded(Result result) { return result >= Result::success; }
std::string_view name_of(Result result);

// A d20 rolled against a skill, trait, passion or statistic. Modifiers go on the value.
struct Check {
  int value = 0;
  int die = 0;

  [[nodiscard]] Result result() const;
  // What it counts for against another: 20 for a critical, 0 for a failure.
  [[nodiscard]] int score() const;
};

Check roll_check(Play& play, const Ask& ask, int value);

// Which way a religious bonus moves a roll.
BOOST_DEFINE_ENUM_CLASS(Shift, none, up, down)
constexpr int sign_of(Shift shift) {
  return shift == Shift::none ? 0 : shift == Shift::up ? 1 : -1;
}

enum class Outcome { loss, partial_success, tie, win };

// How an opposed roll ends for `own`. Both may lose.
Outcome opposed(Check own, Check other);

// A skill's value after a roll on a passion. One who fumbles is maddened, and rolls nothing.
int impassioned(int skill, Result passion);
Mood mood_after(Result passion, const Skill& skill);
// The value of `quality`, which may be null, for one in that mood.
int in_mood(int value, const Quality* quality, const std::optional<Mood>& mood);

enum class Knockdown { none, unless_balanced, outright };
enum class Severity { none, light, major, mortal };

struct Target {
  int siz = 0;
  int con = 0;
  int hit_points = 0;  // when unhurt
  int armor = 0;
};

struct Blow {
  Knockdown knockdown{};
  int wound = 0;
  Severity severity{};
};

Blow strike(int damage, const Target& target);

constexpr bool is_unconscious(int hit_points_left, int threshold) {
  return hit_points_left < threshold;
}

}  // namespace kiai::samurai
