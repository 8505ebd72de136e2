#include "games/samurai/kao.hpp"

#include "games/samurai/scores.hpp"

namespace kiai::samurai {

Sum bushido_total(ValueOf value, const Rules& rules) {
  Sum sum;
  for (const Trait& trait : rules.traits) {
    if (!trait.bushido) continue;
    sum.add(value(trait), std::string_view(trait.name), trait.cite("GENPEI, step 4b"));
  }
  return sum;
}

int short_of_bushido(ValueOf value, const Rules& rules) {
  int lacking = rules[Fig::bushido_total];
  for (const Trait& trait : rules.traits) lacking -= trait.bushido ? value(trait) : 0;
  return std::max(lacking, 0);
}

int short_of_devotion(ValueOf value, const Religion& religion, const Rules& rules) {
  int lacking = 0;
  for (const Trait* virtue : religion.virtues) {
    lacking += std::max(rules[Fig::virtue] - value(*virtue), 0);
  }
  return lacking;
}

Sum kao_of(const Samurai& samurai, const Rules& rules) {
  if (samurai.from_paper) {
    return as_written(samurai.given_kao.value_or(0), samurai.given_kao.has_value());
  }
  if (samurai.given_kao) return {*samurai.given_kao, "set", {"Set in advance"}};
  const FatherClass& father = *samurai.father_class;
  Sum sum(samurai.inherited_kao, "inherited", father.cite());
  for (const Windfall& windfall : samurai.luck) {
    sum.add(windfall.luck->kao, std::string_view(windfall.luck->name), windfall.luck->cite());
  }
  if (rules.rulings.first_kao) {
    sum.add(rules[Fig::first_kao], "becoming a samurai", rules.figure[Fig::first_kao].cite());
  }
  return sum;
}

Sum kao_now(const Samurai& samurai, const Rules& rules) {
  Sum sum = kao_of(samurai, rules);
  if (samurai.career) sum.add(samurai.career->kao, "gained in play", rules.deeds.cite());
  return sum;
}

Sum estate_kao(const Samurai& samurai, const Rules& rules) {
  const Figure& income = rules.play_figure[PlayFig::estate_income];
  Sum sum;
  sum.add(std::int64_t{samurai.estates.value_or(0)} * income.value, "estates", income.cite());
  return sum;
}

Sum annual_kao(ValueOf value, const Sum& other_passions, bool bushido, bool devout,
               const Rules& rules) {
  const Figure& notable = rules.figure[Fig::notable];
  Sum sum;
  const auto add_notable = [&](const Quality& quality) {
    if (value(quality) < notable.value) return;
    sum.add(value(quality), std::string_view(quality.name), notable.cite());
  };
  std::ranges::for_each(rules.traits, add_notable);
  std::ranges::for_each(rules.passions, add_notable);
  for (const Term& passion : other_passions.terms()) {
    if (passion.amount >= notable.value) sum.add(passion.amount, passion.reason, notable.cite());
  }
  if (bushido) sum.add(rules[Fig::bushido_kao], "Bushido", rules.figure[Fig::bushido_kao].cite());
  if (devout) {
    sum.add(rules[Fig::religious_kao], "devotion", rules.figure[Fig::religious_kao].cite());
  }
  return sum.terms().empty() ? Sum(0, "nothing notable", notable.cite()) : std::move(sum);
}

int bonus_points_earned(int kao_before, int kao_after, const Rules& rules) {
  const int step = rules[Fig::kao_per_point];
  return std::max(kao_after / step - kao_before / step, 0);
}

int unspent_points(const Samurai& samurai, const Rules& rules) {
  const int adjustment = samurai.career ? samurai.career->kao_adjustment : 0;
  return unspent_points(samurai, kao_now(samurai, rules).total() + adjustment, rules);
}

int unspent_points(const Samurai& samurai, int kao, const Rules& rules) {
  if (!samurai.knows_kao()) return 0;
  int points = bonus_points_earned(samurai.from_paper ? *samurai.given_kao : 0, kao, rules);
  for (const Lot<Quality>& lot : samurai.bonus_points) points -= lot.count;
  return points - (samurai.career ? samurai.career->points_spent : 0);
}

}  // namespace kiai::samurai
