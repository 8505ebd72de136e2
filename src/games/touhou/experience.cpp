#include "games/touhou/experience.hpp"

#include "base/words.hpp"
#include "games/touhou/actions.hpp"

namespace kiai::touhou {

int experience_for(int level, const Rules& rules) { return rules.experience.at(level).value; }

bool knows_experience(const Character& who) { return !who.from_paper || who.experience; }

Sum experience_earned(const Character& who, const Rules& rules) {
  const Career& career = career_of(who);
  const Cite cite = rules.experience.cite();
  const int level = total_level(who.classes) - career.levels;
  Sum sum = who.experience ? Sum(*who.experience, "from paper", cite)
                           : Sum(experience_for(level, rules), {"level {}", level}, cite);
  sum.add(career.experience, "gained in play", {"Touhou d20"});
  return sum;
}

Sum experience(const Character& who, const Rules& rules) {
  Sum sum = experience_earned(who, rules);
  sum.add(-career_of(who).experience_spent, "spent", {"Touhou d20"});
  return sum;
}

int levels_beyond_experience(const Character& who, const Rules& rules) {
  const int held = experience(who, rules).total();
  const int taken = total_level(who.classes);
  int level = taken;
  while (level > 1 && experience_for(level, rules) > held) --level;
  return taken - level;
}

int experience_penalty(const Character& who, const Rules& rules) {
  if (!has_trait(who, &Trait::single_minded)) return 0;
  const auto counted_levels = [](const Lot<Class>& lot) {
    return lot.item->tier == Tier::prestige ? 0 : lot.count;
  };
  const int highest = counted_levels(std::ranges::max(who.classes, {}, counted_levels));
  const auto uneven = std::ranges::count_if(who.classes, [&](const Lot<Class>& lot) {
    return Range{1, highest - 2}.contains(counted_levels(lot));
  });
  return std::min(static_cast<int>(uneven) * rules[Rate::uneven_class], 100);
}

void gain_experience(Scene& scene, Character& who, std::int64_t amount, const Rules& rules) {
  if (const int penalty = experience_penalty(who, rules); penalty > 0 && amount > 0) {
    amount -= std::min<std::int64_t>(amount, kMostExperience) * penalty / 100;
    scene.tell("Uneven classes cost a {} {}% of it.", uncapitalized(who.race->name), penalty);
  }
  const int before = experience(who, rules).total();
  add_within(career_to_change(who).experience, amount, {-kMostExperience, kMostExperience},
             "Experience");
  if (!knows_experience(who))
    return scene.tell("{} gains {} experience, on a total that paper left blank.", who.name,
                      with_commas(amount));
  const int after = experience(who, rules).total();
  scene.tell("Experience {} → {}.", with_commas(before), with_commas(after));
  if (const int lost = levels_beyond_experience(who, rules); lost < levels_lost(who)) {
    who.career->levels_lost = lost > 0 ? std::optional(lost) : std::nullopt;
    scene.tell("She is back at level {}.", total_level(who.classes) - lost);
  }
  const int next = total_level(who.classes) + 1;
  if (next <= kMostLevel && after >= experience_for(next, rules))
    scene.tell("That is enough to take level {}.", next);
}

void award_points(Scene& scene, Character& who, int points) {
  int& awarded = career_to_change(who).points;
  add_within(awarded, points, {-kMostAwarded, kMostAwarded}, "Awarded points");
  scene.tell("Awarded character points {} → {}.", awarded - points, awarded);
}

}  // namespace kiai::touhou
