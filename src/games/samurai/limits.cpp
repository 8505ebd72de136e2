#include "games/samurai/limits.hpp"

#include <array>

#include "games/samurai/kao.hpp"

namespace kiai::samurai {
namespace {

void check_budget(Review& review, const Rule& rule, Budget budget) {
  review.budgets.push_back(budget);
  if (budget.left() >= 0) return;
  review.findings.add(rule, {"that is {} {}, of {}", budget.spent, budget.name, budget.total});
}

// What holds however a quality is raised.
void check_raise(Findings& findings, const Quality& quality, int age, const Scores& before) {
  const Rules& rules = before.rules();
  if (before.samurai().is_given(quality)) {
    findings.add(kGiven, {"{} was set to {}", quality.name, before[quality]});
  }
  if (&quality == &rules.statistic[Stat::siz] && age > rules[Fig::full_grown]) {
    findings.add(kGrowth, {"{} does not grow after {}", quality.name, rules[Fig::full_grown]});
  }
}

void check_known(Findings& findings, const Rule& rule, const Quality& known, const Scores& before) {
  if (before[known] == 0) findings.add(rule, {"{} is 0, and cannot be raised yet", known.name});
}

}  // namespace

Bar bar_value(const Quality& quality, int value, const Culture& culture, const Rules& rules) {
  const Range limits = limits_of(quality, culture, rules);
  if (limits.contains(value)) return {};
  if (quality.kind == Quality::Kind::statistic) {
    return Finding{&kCulturalLimits, fmt::format("{} {} is from {} to {}, not {}", culture.name,
                                                 quality.name, limits.low, limits.high, value)};
  }
  return Finding{&kStartingLimits,
                 {"{} starts from {} to {}, not {}", quality.name, limits.low, limits.high, value}};
}

const Outfit& outfit_due(const Samurai& samurai) {
  const Outfit* outfit = samurai.father_class->outfit;
  for (const Windfall& windfall : samurai.luck) {
    if (windfall.luck->upgrade && outfit->upgrade) outfit = outfit->upgrade;
  }
  return *outfit;
}

Bar bar_outfit(const Outfit& outfit, const Samurai& samurai) {
  const Outfit& due = outfit_due(samurai);
  if (&outfit == &due) return {};
  return Finding{&kOutfit, {"this father and luck give {}, not {}", due.name, outfit.name}};
}

Range buyable(const Statistic& wanted, const Culture& culture) {
  const int modifier = count_of(culture.modifiers, wanted);
  const Range limits = culture.limits(wanted);
  return {std::max(wanted.bought.low, limits.low - modifier),
          std::min(wanted.bought.high, limits.high - modifier)};
}

Review review_purchase(const Basket<Statistic>& bought, const Samurai& samurai,
                       const Rules& rules) {
  Review review;
  Budget points{"points", 0, rules[Fig::statistic_points]};
  for (const auto& [quality, value] : samurai.given) {
    if (quality->kind != Quality::Kind::statistic) continue;
    points.spent += value - count_of(samurai.culture->modifiers, *quality);
  }
  for (const Statistic& each : rules.statistics) {
    if (samurai.is_given(each)) continue;
    const int count = count_of(bought, each);
    const Range range = buyable(each, *samurai.culture);
    points.spent += count;
    if (range.contains(count)) continue;
    review.findings.add(kStatisticPoints, {"{} takes from {} to {} points, not {}", each.name,
                                           range.low, range.high, count});
  }
  check_budget(review, kStatisticPoints, points);
  return review;
}

Review review_skill_points(const Basket<Quality>& spent, const Scores& before) {
  const Rules& rules = before.rules();
  Review review;
  Budget points{"skill points", 0, before.samurai().father_class->skill_points};
  for (const auto& [quality, count] : spent) {
    points.spent += count;
    check_raise(review.findings, *quality, rules[Fig::first_age], before);
    check_known(review.findings, kSkillPoints, *quality, before);
    if (quality->kind != Quality::Kind::skill) {
      review.findings.add(kSkillPoints, {"{} is not a skill", quality->name});
    } else if (before[*quality] + count > rules[Fig::mastery]) {
      review.findings.add(kSkillPoints, {"{} is {}, and skill points cannot take it past {}",
                                         quality->name, before[*quality], rules[Fig::mastery]});
    }
  }
  check_budget(review, kSkillPoints, points);
  return review;
}

Review review_year(const Basket<Quality>& gains, int practice, int age, const Scores& before) {
  constexpr std::array<std::string_view, 4> kRaised = {"a statistic", "a trait", "a passion",
                                                       "a mastered skill"};
  const Rules& rules = before.rules();
  Review review;
  Budget points{"skill points", 0, practice};
  std::array<int, kRaised.size()> raises{};
  for (const auto& [quality, count] : gains) {
    const int value = before[*quality];
    check_raise(review.findings, *quality, age, before);
    review.findings.add(bar_value(*quality, value + count, *before.samurai().culture, rules));
    // The die takes a skill as far as mastery. Each point beyond is a benefit of its own.
    int practised = 0;
    if (quality->kind == Quality::Kind::skill) {
      check_known(review.findings, kTraining, *quality, before);
      practised = std::clamp(rules[Fig::mastery] - value, 0, count);
    }
    points.spent += practised;
    raises[static_cast<std::size_t>(quality->kind)] += count - practised;
  }
  Budget benefits{"benefits", points.spent > 0 ? 1 : 0, rules[Fig::benefits]};
  for (std::size_t kind = 0; kind < raises.size(); ++kind) {
    benefits.spent += raises[kind];
    if (raises[kind] <= 1 || rules.rulings.repeat_benefits) continue;
    review.findings.add(kTraining, {"a year gives +1 to {} only once", kRaised[kind]});
  }
  check_budget(review, kTraining, points);
  check_budget(review, kTraining, benefits);
  return review;
}

Review review_bonus_points(const Basket<Quality>& spent, int age, const Scores& before) {
  const Rules& rules = before.rules();
  const Samurai& samurai = before.samurai();
  Review review;
  Budget points{"bonus points", 0, bonus_points_earned(0, kao_of(samurai, rules).total(), rules)};
  for (const auto& [quality, count] : spent) {
    points.spent += count;
    check_raise(review.findings, *quality, age, before);
    if (quality->kind != Quality::Kind::statistic) continue;
    review.findings.add(bar_value(*quality, before[*quality] + count, *samurai.culture, rules));
  }
  check_budget(review, kBonusPoints, points);
  return review;
}

}  // namespace kiai::samurai
