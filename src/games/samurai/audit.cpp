#include "games/samurai/actions.hpp"
#include "games/samurai/kao.hpp"
#include "games/samurai/limits.hpp"

namespace kiai::samurai {
namespace {

void verify_number(std::string_view what, int number, Range allowed) {
  if (!allowed.contains(number)) refuse("A samurai's {} cannot be {}.", what, number);
}

// Each statistic, pair of traits and passion has one starting value, however it came.
void verify_starts(const Samurai& samurai, const Rules& rules) {
  if (!samurai.father_class || !samurai.characteristic || !samurai.outfit) {
    refuse("A samurai needs a father_class, a characteristic and an outfit.");
  }
  for (const Quality* quality : rules.qualities) {
    if (quality->kind == Quality::Kind::skill) continue;
    int starts = samurai.is_given(*quality) ? 1 : 0;
    starts += count_of(samurai.rolls, *quality) > 0 ? 1 : 0;
    if (const Trait* other = opposite_of(*quality)) {
      starts += count_of(samurai.rolls, *other) > 0 ? 1 : 0;
    }
    const bool bought =
        quality->kind == Quality::Kind::statistic && samurai.method == Method::bought;
    if (starts > 1 || (starts == 0 && !bought)) {
      refuse("A samurai has one starting value for {}, not {}.", quality->name, starts);
    }
  }
  if (samurai.method == Method::rolled && !samurai.bought.empty()) {
    refuse("A samurai's statistics cannot be both rolled and bought.");
  }
}

// Play lifts the limits of creation, and age and wounds take statistics below their minimums.
void audit_veteran(Findings& findings, const Samurai& samurai, const Rules& rules) {
  for (const Statistic& statistic : rules.statistics) {
    const int value = samurai.given_value(statistic).value_or(0);
    if (!findings.knows("culture") || value <= samurai.culture->limits(statistic).high) continue;
    findings.add(bar_value(statistic, value, *samurai.culture, rules));
  }
  for (const Trait& trait : rules.traits) {
    const auto left = samurai.given_value(trait);
    const auto right = samurai.given_value(*trait.opposite);
    if (!trait.left_hand() || !left || !right) continue;
    if (*right == other_side(*left) || *left == other_side(*right)) continue;
    findings.add(kTraitPairs, {"{} and {} add up to {}, not {}", trait.name, trait.opposite->name,
                               *left + *right, kPairTotal});
  }
}

void audit_career(Findings& findings, const Samurai& samurai, const Rules& rules) {
  const Scores scores = Scores::of(samurai, rules);
  for (const auto& [quality, by] : samurai.career->changes) {
    if (by <= 0 || quality->kind != Quality::Kind::statistic || !findings.knows("culture") ||
        !samurai.is_known(*quality) ||
        scores[*quality] <= limits_of(*quality, *samurai.culture, rules).high) {
      continue;
    }
    findings.add(bar_value(*quality, scores[*quality], *samurai.culture, rules));
  }
  const int unspent = unspent_points(samurai, rules);
  if (unspent < 0 && samurai.career->points_spent > 0) {
    findings.add(kBonusPoints, {"the bonus points spent are {} more than Kao gives", -unspent});
  }
}

void verify_career(const Career& career) {
  constexpr Range kYears{0, kLastYear};
  for (const int year : {career.since, career.year}) verify_number("year", year, kYears);
  for (const Annal& annal : career.chronicle) verify_number("year", annal.year, kYears);
  for (const Change& each : career.changes) {
    verify_number("change to " + each.quality->name, each.by, {-kMostValue, kMostValue});
  }
  for (const int kao : {career.kao, career.kao_adjustment, career.points_spent}) {
    verify_number("Kao or bonus points", kao, {0, kMostKao});
  }
  verify_number("lost hit points", career.health.lost, {0, kMostLost});
  for (const int wound : career.health.untreated) verify_number("wound", wound, {1, kMostLost});
  for (const int years :
       {career.lean_years, career.armor_decay, career.clothing_winters, career.years_waited}) {
    verify_number("count of winters", years, {0, kMostValue});
  }
  for (const int age : career.horse_ages) verify_number("horse's age", age, {0, kMostValue});
  for (const Forebear& each : career.forebears)
    verify_number("forebear", each.person, {0, kMostValue});
}

void verify_kin(const Kin& kin) {
  kin.family.verify();
  kin.family.verify(kin.self);
}

}  // namespace

void audit(Findings& findings, const Samurai& samurai, const Rules& rules) {
  if (samurai.money.value_or(0) < 0) {
    findings.add(kMeans, {"the purse is {} short", -*samurai.money});
  }
  if (samurai.career) audit_career(findings, samurai, rules);
  if (samurai.from_paper) return audit_veteran(findings, samurai, rules);
  const auto take = [&](Review review) {
    for (Finding& finding : review.findings) findings.push_back(std::move(finding));
  };
  for (const auto& [quality, value] : samurai.given) {
    findings.add(bar_value(*quality, value, *samurai.culture, rules));
  }
  if (samurai.method == Method::bought) take(review_purchase(samurai.bought, samurai, rules));
  findings.add(bar_outfit(*samurai.outfit, samurai));

  Scores scores = Scores::at_birth(samurai, rules);
  take(review_skill_points(samurai.skill_points, scores));
  scores.add(samurai.skill_points, Scores::Origin::points);
  int age = rules[Fig::first_age];
  for (const Year& year : samurai.years) {
    take(review_year(year.gains, year.practice, ++age, scores));
    scores.add(year.gains, Scores::Origin::training);
  }
  if (age > samurai.age) {
    findings.add(kTraining, {"a samurai of {} cannot have trained until {}", samurai.age, age});
  }
  take(review_bonus_points(samurai.bonus_points, age, scores));
}

void verify(const Samurai& samurai, const Rules& rules) {
  verify_number("age", samurai.age, kValues);
  verify_number("son number", samurai.son_number.value_or(0), kValues);
  verify_number("inherited Kao", samurai.inherited_kao, {0, kMostKao});
  verify_number("Kao", samurai.given_kao.value_or(0), {0, kMostKao});
  verify_number("years of training", static_cast<int>(samurai.years.size()), kValues);
  verify_number("rolls of luck", static_cast<int>(samurai.luck.size()), kValues);
  for (const Windfall& each : samurai.luck) verify_number("luck", each.count.value_or(0), kValues);
  for (const Given& each : samurai.given) verify_number(each.quality->name, each.value, kValues);
  for (const Year& year : samurai.years) {
    verify_number("skill points", year.practice, kValues);
    verify_counts(year.gains);
  }
  verify_counts(samurai.bought);
  verify_counts(samurai.rolls);
  verify_counts(samurai.inherited);
  verify_counts(samurai.skill_points);
  verify_counts(samurai.bonus_points);
  verify_counts(samurai.weapons);
  verify_counts(samurai.goods);
  for (const Unlisted& each : samurai.other_passions) {
    verify_number("passion", each.count, {1, kMostInLot});
  }
  for (const Unlisted& each : samurai.other_goods) {
    verify_number("count of goods", each.count, {1, kMostInLot});
  }
  verify_number("money", samurai.money.value_or(0), {-kMostMoney, kMostMoney});
  verify_number("estates", samurai.estates.value_or(0), kValues);
  if (samurai.career) verify_career(*samurai.career);
  if (samurai.has_kin()) verify_kin(*samurai.kin);
  if (!samurai.from_paper) verify_starts(samurai, rules);
}

}  // namespace kiai::samurai
