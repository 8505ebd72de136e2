#include "games/samurai/scores.hpp"

namespace kiai::samurai {

Range limits_of(const Quality& quality, const Culture& culture, const Rules& rules) {
  switch (quality.kind) {
    case Quality::Kind::statistic:
      return culture.limits(static_cast<const Statistic&>(quality));
    case Quality::Kind::trait:
      return {kPairTotal - rules[Fig::highest_trait], rules[Fig::highest_trait]};
    case Quality::Kind::passion:
      return {0, rules[Fig::highest_passion]};
    case Quality::Kind::skill:
      break;
  }
  return {0, rules[Fig::highest_skill]};
}

Scores Scores::at_birth(const Samurai& samurai, const Rules& rules) {
  const Culture& culture = *samurai.culture;
  Scores scores(samurai, rules);
  for (const auto& [quality, roll] : samurai.rolls) {
    scores.add(*quality, roll, Origin::base);
    if (const Trait* other = opposite_of(*quality)) {
      scores.add_to_one_side(*other, kPairTotal, Origin::base);
    }
  }
  for (const Skill& each : rules.skills) scores.add(each, culture.start(each), Origin::base);
  scores.add(samurai.bought, Origin::base);
  scores.add(culture.modifiers, Origin::culture);
  scores.add(samurai.inherited, Origin::father);
  scores.add(samurai.characteristic->bonuses, Origin::family);

  const auto lacking = [&](const Quality& quality, int value) {
    return value - scores.tallies_[quality.slot].total;
  };
  for (const auto& [quality, value] : samurai.given) {
    scores.add_to_one_side(*quality, lacking(*quality, value), Origin::given);
    if (const Trait* other = opposite_of(*quality)) {
      scores.add_to_one_side(*other, lacking(*other, kPairTotal - value), Origin::given);
    }
  }
  // Only what the dice gave is held to its limits: the rest is checked when it is chosen.
  for (const auto& [quality, roll] : samurai.rolls) {
    const Range limits = limits_of(*quality, culture, rules);
    const int held = std::clamp(scores[*quality], limits.low, limits.high);
    scores.add(*quality, lacking(*quality, held), Origin::limit);
  }
  return scores;
}

Scores Scores::on_paper(const Samurai& samurai, const Rules& rules) {
  constexpr int kAverage = 10;
  const auto value = [&](const Quality& quality) {
    if (const auto given = samurai.given_value(quality)) return *given;
    if (const Trait* other = opposite_of(quality)) {
      return other_side(samurai.given_value(*other).value_or(kAverage));
    }
    return quality.kind == Quality::Kind::skill
               ? samurai.culture->start(static_cast<const Skill&>(quality))
               : kAverage;
  };
  Scores scores(samurai, rules);
  for (const Quality* each : rules.qualities) {
    scores.add_to_one_side(*each, value(*each), Origin::base);
  }
  return scores;
}

Scores Scores::of(const Samurai& samurai, const Rules& rules) {
  Scores scores = samurai.from_paper ? on_paper(samurai, rules) : at_birth(samurai, rules);
  scores.add(samurai.skill_points, Origin::points);
  for (const Year& year : samurai.years) scores.add(year.gains, Origin::training);
  scores.add(samurai.bonus_points, Origin::bonus);
  if (!samurai.career) return scores;
  for (const auto& [quality, by] : samurai.career->changes) scores.add(*quality, by, Origin::play);
  return scores;
}

void Scores::add(const Quality& quality, int amount, Origin origin) {
  add_to_one_side(quality, amount, origin);
  if (const Trait* other = opposite_of(quality)) add_to_one_side(*other, -amount, origin);
}

void Scores::add_to_one_side(const Quality& quality, int amount, Origin origin) {
  Tally& tally = tallies_[quality.slot];
  tally.total += amount;
  tally.parts[static_cast<std::size_t>(origin)] += amount;
}

Term Scores::base_term(const Quality& quality, int amount) const {
  if (samurai_.from_paper) return as_written(amount, samurai_.is_known(quality)).terms().front();
  if (quality.kind == Quality::Kind::skill)
    return {amount, {"{} start", samurai_.culture->name}, quality.cite()};
  if (const Trait* other = opposite_of(quality); other && count_of(samurai_.rolls, *other) > 0) {
    return {amount, {"{} less the roll for {}", kPairTotal, other->name}, quality.cite()};
  }
  const bool bought = quality.kind == Quality::Kind::statistic && samurai_.method == Method::bought;
  return {amount, bought ? "bought" : "rolled", quality.cite()};
}

Term Scores::term(const Quality& quality, Origin origin) const {
  const int amount = tallies_[quality.slot].parts[static_cast<std::size_t>(origin)];
  switch (origin) {
    case Origin::given:
      return {amount, "set, net of modifiers", {"Set in advance"}};
    case Origin::base:
      return base_term(quality, amount);
    case Origin::culture:
      return {amount, std::string_view(samurai_.culture->name), samurai_.culture->cite()};
    case Origin::father:
      return {amount, {"{} father", samurai_.father_class->name}, samurai_.father_class->cite()};
    case Origin::family:
      return {amount, "family characteristic", samurai_.characteristic->cite()};
    case Origin::limit:
      return {amount, "held to its limit",
              quality.kind == Quality::Kind::statistic ? quality.cite("GENPEI, step 2a")
              : quality.kind == Quality::Kind::trait   ? rules_.figure[Fig::highest_trait].cite()
                                                     : rules_.figure[Fig::highest_passion].cite()};
    case Origin::points:
      return {amount, "skill points", samurai_.father_class->cite("GENPEI, step 8c")};
    case Origin::training:
      return {amount, "years of training", rules_.figure[Fig::benefits].cite()};
    case Origin::play:
      return {amount, amount > 0 ? "gained in play" : "lost in play", rules_.play_figures.cite()};
    case Origin::bonus:
      break;
  }
  return {amount, "bonus points", rules_.figure[Fig::kao_per_point].cite()};
}

Sum Scores::sum(const Quality& quality) const {
  const Tally& tally = tallies_[quality.slot];
  Sum sum;
  const auto append = [&](Term next) {
    if (sum.terms().empty()) {
      sum = Sum(next.amount, std::move(next.reason), next.cite);
    } else {
      sum.add(next.amount, std::move(next.reason), next.cite);
    }
  };
  for (std::size_t i = 0; i < tally.parts.size(); ++i) {
    if (tally.parts[i] != 0) append(term(quality, static_cast<Origin>(i)));
  }
  if (sum.terms().empty()) append(base_term(quality, 0));
  if (tally.total < 0) sum.bring_to(0, "never below 0", quality.cite());
  return sum;
}

}  // namespace kiai::samurai
