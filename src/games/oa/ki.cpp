#include "games/oa/ki.hpp"

#include "games/oa/abilities.hpp"
#include "games/oa/outline.hpp"

namespace kiai::oa {

Sum ki_points(int level, const Modifier& modifier, Text reason) {
  Sum sum(level * (level + 1) / 2, level == 1 ? Text("level 1") : Text("levels 1 to {}", level),
          modifier.table->cite());
  sum.add(std::int64_t{modifier.modifier} * level, std::move(reason), modifier.cite());
  return sum;
}

Sum ki_points(const Subject& subject) {
  const Table<KiAbility>& keys = *subject.rules.ki_abilities;
  const auto row = std::ranges::find(keys, subject.who.outward().class_, &KiAbility::class_);
  const bool listed = row != keys.end() && !row->abilities.empty();
  const Ability key =
      listed ? std::ranges::min(row->abilities, {}, [&](Ability it) { return subject.scores[it]; })
             : Ability::wis;
  const int score = subject.scores[key];
  return ki_points(subject.who.highest_level(), subject.rules.ki_modifiers->at(score),
                   {"{} {} at each level", name_of(key), score});
}

int ki_uses(int points, int level) { return std::max(points, 0) / level; }

int meditation_segments(int powers) { return 5 * powers; }

std::vector<const KiPower*> ki_powers(const Subject& subject) {
  std::vector<const KiPower*> powers;
  for (const KiPower& power : *subject.rules.ki_powers) {
    const auto has_it = [&](const Career& career) { return has(power.classes, *career.class_); };
    if (power.classes.empty() || std::ranges::any_of(subject.who.careers, has_it))
      powers.push_back(&power);
  }
  return powers;
}

std::string Might::str() const {
  return percentile > 0 ? fmt::format("{}/{:02}", score, percentile % 100) : std::to_string(score);
}

Might with_strength_power(Might might, int roll) {
  if (might.score > kExceptional) return might;
  const int past = std::max(might.score + roll - kExceptional, 0);
  return {might.score + roll - past, std::min(might.percentile + 10 * past, 100)};
}

}  // namespace kiai::oa
