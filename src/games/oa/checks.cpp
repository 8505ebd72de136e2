#include "games/oa/checks.hpp"

#include <bitset>

#include "games/oa/boosts.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/training.hpp"

namespace kiai::oa {
namespace {

Trial try_d20(Play& play, const Ask& ask, int needed) {
  const int roll = play.roll(ask, d(20));
  return {roll, needed, roll >= needed};
}

}  // namespace

Trial try_chance(Play& play, const Ask& ask, int chance) {
  const int roll = play.roll(ask, d(100));
  return {roll, chance, roll <= chance};
}

Trial try_proficiency(Play& play, const Ask& ask, int needed) {
  return try_d20(play, ask, std::max(needed, 3));
}

Trial try_save(Play& play, const Ask& ask, int needed) {
  return try_d20(play, ask, std::max(needed, 2));
}

ContestResult hold_contest(Play& play, std::span<const int> needed,
                           FunctionRef<void(int, int, const Trial&)> seen) {
  std::bitset<kMostContestants> still_in;
  still_in.set();
  for (int round = 1;; ++round) {
    const auto scope = play.scope({"round", round});
    std::bitset<kMostContestants> passed;
    int last = -1;
    for (int i = 0; i < std::ssize(needed); ++i) {
      if (!still_in[i]) continue;
      const Trial trial = try_proficiency(play, i == 0 ? Ask("roll") : Ask("rival", i), needed[i]);
      if (seen) seen(round, i, trial);
      passed[i] = trial.passed;
      if (trial.passed) last = i;
    }
    if (passed.count() == 1 || (passed.none() && round == 1)) return {last, round};
    if (passed.any()) still_in = passed;
  }
}

Workmanship workmanship(const Trial& trial, int total, const Rules& rules) {
  if (trial.passed) {
    return total >= rules.day[DayFigure::quality_roll].value ? Workmanship::of_quality
                                                             : Workmanship::sound;
  }
  return trial.target - trial.roll <= rules.day[DayFigure::flaw_margin].value
             ? Workmanship::flawed
             : Workmanship::useless;
}

int tracking_speed(int needed) {
  const int chance = 21 - needed;
  return chance >= 14 ? 3 : chance >= 7 ? 2 : 1;
}

int ask_modifier(Play& play) { return play.number("modifier", {-100, 100}, 0); }

int proficiency_needs(Scene& scene, const Character& who, const Skill& skill) {
  return proficiency_bar(who, skill) ? skill.base : scene.number("proficiency." + skill.id);
}

Bar proficiency_bar(const Character& who, const Skill& skill) {
  if (count_of(skills_known(who, who.training), skill) > 0) return std::nullopt;
  return Finding{&kProficiencies, fmt::format("{} has not learnt {}", who.name.str(), skill.id)};
}

std::optional<Held> offer_ki(Scene& scene, Character& who, const Rules& rules, UsedOn moment) {
  const Subject subject(who, rules);
  const std::optional<Held> held = feature_for(subject, moment);
  if (!held) return std::nullopt;
  const Bar spent = uses_bar(subject, *held);
  if (spent && scene.play.blocks(*spent) && !scene.play.is_pinned("ki")) return std::nullopt;
  if (!scene.play.confirm({"ki", {"Use ki: {}?", held->feature->name}}, 0)) return std::nullopt;
  scene.play.require(spent);
  spend_use(change_today(who), *held->feature);
  scene.tell("Uses ki: {} ({} left today).", held->feature->name, uses_left(subject, *held));
  return held;
}

}  // namespace kiai::oa
