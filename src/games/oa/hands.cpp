#include "games/oa/hands.hpp"

#include <tuple>

#include "games/oa/limits.hpp"

namespace kiai::oa {

int final_score(const Outline& outline, Ability ability, int roll) {
  const int cap = ability == Ability::str ? class_limits(outline, ability).most : kHighestScore;
  return std::max(
      std::min({roll + outline.modifier(ability), race_limits(outline, ability).most, cap}), 1);
}

Needs::Needs(const Outline& outline, const Play& play) {
  const bool by_race = outline.race != nullptr && play.blocks({&kRaceScores});
  // Until the body is settled, a modifier may yet make up for a low roll.
  const bool by_class = outline.has_body() && play.blocks({&kClassScores});
  for (const Ability ability : kAbilities) {
    Need& need = needs_[static_cast<std::size_t>(ability)];
    need = {.ability = ability, .open = outline.scores[ability] == 0};
    if (outline.race == nullptr) continue;
    need.modifier = outline.modifier(ability);
    const Limits race = race_limits(outline, ability);
    if (by_race) {
      need.least = race.least - need.modifier;
      need.least_by = race.least_by;
      need.least_rule = &kRaceScores;
    }
    if (!by_class) continue;
    const Limits cls = class_limits(outline, ability);
    if (cls.least_by != nullptr && cls.least - need.modifier > need.least) {
      // No roll helps where the race cannot reach what the class needs.
      need.least = cls.least - need.modifier;
      need.least_by = cls.least_by;
      need.least_rule = &kClassScores;
      if (cls.least > race.most) need.most = 0;
    }
    if (ability != Ability::str && cls.most_by != nullptr && cls.most < race.most) {
      need.most = cls.most - need.modifier;
      need.most_by = cls.most_by;
    }
  }
  // In this order, giving each the lowest roll that will do never spoils a possible placing.
  std::ranges::sort(needs_, {}, [](const Need& need) {
    return std::tuple(need.most, -need.least, need.ability);
  });
}

const Needs::Need& Needs::need(Ability ability) const {
  return *std::ranges::find(needs_, ability, &Need::ability);
}

void Needs::settle(Ability ability) {
  std::ranges::find(needs_, ability, &Need::ability)->open = false;
}

Finding Needs::unmet(const Need& need, int roll) {
  const std::string_view ability = name_of(need.ability);
  if (roll > need.most && need.most_by != nullptr) {
    return {&kClassScores,
            {"{} has at most {} {}; you have {}", need.most_by->name, ability,
             need.most + need.modifier, roll + need.modifier}};
  }
  if (roll >= need.least) {
    return {&kRaceScores,
            {"{} needs {} {}, which this race cannot have", need.least_by->name, ability,
             need.least + need.modifier}};
  }
  return {need.least_rule,
          {"{} needs {} {}; you have {} for it", need.least_by->name, ability,
           need.least + need.modifier, roll + need.modifier}};
}

Bar Needs::bar(Ability ability, int roll) const {
  const Need& wanted = need(ability);
  if (roll >= wanted.least && roll <= wanted.most) return std::nullopt;
  return unmet(wanted, roll);
}

Bar Needs::unreachable() const {
  for (const Need& need : needs_) {
    if (need.open && need.least > need.most) return unmet(need, need.least);
  }
  return std::nullopt;
}

int Needs::nearest(Ability ability, int roll) const {
  return std::max(std::min(roll, need(ability).most), need(ability).least);
}

Bar Needs::bar(const Hand& hand) const {
  std::uint64_t taken = 0;  // a bit for each roll
  for (const Need& need : needs_) {
    if (!need.open) continue;
    std::uint64_t lowest_that_fits = 0;
    int to_beat = need.most + 1;
    int highest = 0;
    std::uint64_t bit = 1;
    for (const auto& [value, only] : hand) {
      if ((taken & bit) == 0 && (!only || *only == need.ability)) {
        highest = std::max(highest, value);
        if (value >= need.least && value < to_beat) {
          to_beat = value;
          lowest_that_fits = bit;
        }
      }
      bit <<= 1;
    }
    if (lowest_that_fits == 0) return unmet(need, highest);
    taken |= lowest_that_fits;
  }
  return std::nullopt;
}

Bar Needs::bar(const std::vector<Hand>& hands) const {
  Bar last;
  for (const Hand& hand : hands) {
    last = bar(hand);
    if (!last) break;
  }
  return last;
}

}  // namespace kiai::oa
