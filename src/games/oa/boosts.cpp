#include "games/oa/boosts.hpp"

#include "games/oa/abilities.hpp"
#include "games/oa/day_rules.hpp"

namespace kiai::oa {
namespace {

bool takes_whole_day(const Rules& rules, const Feature& feature) {
  const Boost* boost = boost_of(rules, feature);
  return boost != nullptr && boost->whole_day;
}

// Another ki power of the class that was used today, where one of the two takes the whole day's.
const Feature* rival_use(const Subject& subject, const Feature& feature) {
  for (const auto& [other, times] : today_of(subject.who).used) {
    const bool same_ki =
        other != &feature && other->ki && feature.ki && other->class_.row == feature.class_.row;
    if (same_ki &&
        (takes_whole_day(subject.rules, feature) || takes_whole_day(subject.rules, *other)))
      return other;
  }
  return nullptr;
}

}  // namespace

const Boost* boost_of(const Rules& rules, const Feature& feature) {
  return row_like(rules.feature_boosts, feature.id);
}

const Boost* boost_of(const Rules& rules, const KiPower& power) {
  return rules.ki_boosts ? row_like(*rules.ki_boosts, power.id) : nullptr;
}

const Boost* boost_of(const Rules& rules, const Running& running) {
  return running.feature ? boost_of(rules, *running.feature) : boost_of(rules, *running.power);
}

const Row& row_of(const Running& running) {
  if (running.feature) return *running.feature;
  return *running.power;
}

bool counts_strikes(const Running& running) {
  return running.power && running.power->unit == "strike";
}

Sum boosted(const Subject& subject, int Boost::* column, int sign) {
  Sum sum;
  for (const Running& each : today_of(subject.who).running) {
    const Boost* boost = boost_of(subject.rules, each);
    if (boost == nullptr) continue;
    sum.add(std::int64_t{sign} * each.figure * (boost->*column),
            std::string_view(row_of(each).name), row_of(each).cite());
  }
  return sum;
}

int level_now(const Subject& subject, const Career& career) {
  int level = career.level;
  for (const Running& each : today_of(subject.who).running) {
    const Boost* boost = boost_of(subject.rules, each);
    if (boost != nullptr && each.feature && each.feature->class_ == career.class_)
      level += boost->levels;
  }
  return level;
}

Dice borrowed_hit_dice(const Held& held, int levels) {
  const Class& cls = *held.feature->class_;
  const int dice = std::clamp(cls.last_hit_die - held.level, 0, levels);
  Dice all = cls.hit_die;
  all.count *= dice;
  all.plus = all.plus * dice + (levels - dice) * std::clamp(cls.later_hp, 0, kMostFigure);
  return all;
}

Might might_of(const Subject& subject) {
  const int score = subject.scores.str;
  return {score, score == kExceptional ? subject.who.abilities.str_percentile.value_or(0) : 0};
}

Might at_least(Might might, int percentile) {
  if (might.score > kExceptional) return might;
  return {kExceptional, std::max(might.percentile, percentile)};
}

const Strength& strength_row(const Rules& rules, Might might) {
  return might.percentile > 0 ? rules.exceptional_strength.at(might.percentile)
                              : rules.strength.at(might.score);
}

std::optional<Might> boosted_might(const Subject& subject) {
  const Might own = might_of(subject);
  Might now = own;
  for (const Running& each : today_of(subject.who).running) {
    if (each.power && !each.power->strength.none()) now = with_strength_power(now, each.figure);
    const Boost* boost = boost_of(subject.rules, each);
    if (boost != nullptr && boost->might > 0) now = at_least(now, boost->might);
  }
  if (now.score == own.score && now.percentile == own.percentile) return std::nullopt;
  return now;
}

const Strength& strength_now(const Subject& subject) {
  const std::optional<Might> might = boosted_might(subject);
  return might ? strength_row(subject.rules, *might) : strength_row(subject);
}

int uses_left(const Subject& subject, const Held& held) {
  const Feature& feature = *held.feature;
  if (!feature.uses || rival_use(subject, feature) != nullptr) return 0;
  return std::max(feature.uses->at(held.level) - count_of(today_of(subject.who).used, feature), 0);
}

Bar uses_bar(const Subject& subject, const Held& held) {
  if (uses_left(subject, held) > 0) return std::nullopt;
  const std::string& name = held.feature->name;
  if (const Feature* other = rival_use(subject, *held.feature))
    return Finding{&kUses, {"{} and {} cannot be used on the same day", name, other->name}};
  return Finding{&kUses, {"{} has no uses left today", name}};
}

void spend_use(Today& today, const Feature& feature) {
  if (count_of(today.used, feature) < kMostInLot) add_to(today.used, feature);
}

std::optional<Held> feature_for(const Subject& subject, UsedOn moment) {
  for (const Held& held : features(subject)) {
    const Boost* boost = held.feature->uses ? boost_of(subject.rules, *held.feature) : nullptr;
    if (boost != nullptr && boost->used_on == moment) return held;
  }
  return std::nullopt;
}

bool start(Today& today, const Running& running) {
  for (Running& old : today.running) {
    if (&row_of(old) != &row_of(running)) continue;
    old.left = running.left;
    old.against = running.against;
    return false;
  }
  today.running.push_back(running);
  return true;
}

std::vector<Running> run_down(Today& today, const Rules& rules, int rounds, int strikes) {
  std::vector<Running> ended;
  for (Running& each : today.running) {
    each.left -= std::min(counts_strikes(each) ? strikes : rounds, each.left);
    if (each.left > 0) continue;
    const Boost* boost = boost_of(rules, each);
    if (boost != nullptr && boost->levels > 0) today.health.cushion = 0;
    ended.push_back(each);
  }
  std::erase_if(today.running, [](const Running& each) { return each.left == 0; });
  return ended;
}

}  // namespace kiai::oa
