#pragma once

#include <optional>
#include <string_view>

#include "games/samurai/career.hpp"
#include "rules/play.hpp"

// Pendragon's rules of play, as functions of the dice.
namespace kiai::samurai {

constexpr int kFaces = 20;  // of the one die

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
constexpr Feeling feeling_after(Result passion) {
  if (succeeded(passion)) return passion == Result::critical ? Feeling::exalted : Feeling::inspired;
  return passion == Result::fumble ? Feeling::maddened : Feeling::disheartened;
}
Mood mood_after(Result passion, const Skill& skill);
// A value of one who feels so. Inspiration lifts only the skill that was `chosen`.
int in_mood(int value, Feeling feeling, bool chosen);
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
std::string_view name_of(Severity severity);  // "a major wound"

// The rolls that a blow may call for: on DEX, riding, DEX, the hit points left and valor.
enum class Ordeal { balance, riding, saddle, awake, valor };
Ask ask_for(Ordeal ordeal);

// What follows once the wound is taken. `victim` rolls with `passes(Ordeal)`, knows if it
// `is_out()`, and may have to `fall()`, `faint()` or `give_up()`.
void bear(Blow blow, bool mounted, auto& victim) {
  const bool unbalanced = blow.knockdown == Knockdown::outright ||
                          (blow.knockdown == Knockdown::unless_balanced &&
                           !victim.passes(mounted ? Ordeal::riding : Ordeal::balance));
  if (unbalanced || (mounted && victim.is_out() && !victim.passes(Ordeal::saddle))) victim.fall();
  if (blow.severity != Severity::major || victim.is_out()) return;
  if (!victim.passes(Ordeal::awake)) return victim.faint();
  if (!victim.passes(Ordeal::valor)) victim.give_up();
}

constexpr bool is_unconscious(int hit_points_left, int threshold) {
  return hit_points_left < threshold;
}

}  // namespace kiai::samurai
