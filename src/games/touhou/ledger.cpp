#include "games/touhou/ledger.hpp"

#include "games/touhou/condition.hpp"
#include "games/touhou/limits.hpp"

namespace kiai::touhou {
namespace {

void add_points(Sum& sum, int points, Text reason, Cite cite) {
  sum.add(2 * std::int64_t{points}, std::move(reason), cite);
}

int ability_halves(const Build& build) {
  int halves = -free_raises(build.level, build.rules);
  int odd = 0;
  for (const Ability ability : kAbilities) {
    if (build.lacks(ability)) continue;
    halves += build.bought_score(ability);
    odd += build.bought_score(ability) & 1;
  }
  // A raise may have made a score odd, and is free.
  if (build.rules.rulings.round_each_score) {
    halves += std::max(odd - free_raises(build.level, build.rules), 0);
    halves += halves & 1;
  }
  return halves;
}

// One line for a whole aisle, which is a stand-in if any price in it is.
void add_aisle(Sum& sum, const Build& build, Aisle aisle, int sign, const char* reason) {
  int points = 0;
  Cite cite{"Touhou d20"};
  for (const auto& [offer, count] : build.bought()) {
    if (offer->aisle != aisle) continue;
    points += offer->cost * count;
    if (cite.status == Status::printed) cite = offer->cite();
  }
  add_points(sum, sign * points, reason, cite);
}

}  // namespace

std::string as_halves(std::int64_t halves) {
  if (halves % 2 == 0) return std::to_string(halves / 2);
  const std::int64_t whole = std::abs(halves) / 2;
  return fmt::format("{}{}½", halves < 0 ? "-" : "", whole == 0 ? "" : std::to_string(whole));
}

int race_cost(const Character& who, const Rules& rules) {
  int cost = who.race->cost + (who.kind ? who.kind->cost : 0);
  for (const auto& [trait, count] : who.race_traits)
    cost += trait->cost * std::min(count, kMostRanks);
  return who.race->custom ? cost - rules[Figure::race_baseline] : cost;
}

int free_raises(int level, const Rules& rules) { return level / rules[Figure::levels_per_raise]; }

int count_bought(const Build& build, Aisle aisle) {
  int total = 0;
  for (const auto& [offer, count] : build.bought()) total += offer->aisle == aisle ? count : 0;
  return total;
}

int free_feats(const Build& build) {
  return 1 + build.level / build.rules[Figure::levels_per_feat] + build.boon(&Boons::feats) +
         career_of(build.who).feats;
}

Ledger ledger(const Build& build) {
  const Character& who = build.who;
  const Rules& rules = build.rules;
  Ledger result{Sum(2 * std::int64_t{who.points}, "Starting points",
                    who.standing ? who.standing->cite() : rules.starting_points.cite()),
                Sum(ability_halves(build), "Abilities", kBaseRules)};
  for (const auto& [each, levels] : who.classes) {
    add_points(result.earned, class_points(*each, levels), {"{} {}", each->name, levels},
               each->cite());
  }
  add_points(result.earned, who.background, "Background", rules.cite(Figure::most_background));
  if (who.career) {
    add_points(result.earned, who.career->points, "Awarded in play", kBaseRules);
    add_points(result.earned, who.career->race_points, "Reincarnation",
               {"Touhou d20, Reincarnation"});
  }
  add_aisle(result.earned, build, Aisle::defect, -1, "Defects");
  add_aisle(result.earned, build, Aisle::linked_defect, -1, "Linked defects");

  const int race = race_cost(who, rules);
  if (who.standing && race > who.standing->race_points) {
    add_points(result.earned, race - who.standing->race_points, "Allowance for race",
               who.standing->cite());
  }
  add_points(result.spent, race, "Race", who.race->cite());
  add_aisle(result.spent, build, Aisle::attribute, 1, "Attributes");
  add_aisle(result.spent, build, Aisle::wondrous, 1, "Wondrous items");
  const int extra = std::max(count_bought(build, Aisle::feat) - free_feats(build), 0);
  add_points(result.spent, extra * rules[Figure::extra_feat_cp], "Extra feats",
             rules.cite(Figure::extra_feat_cp));
  return result;
}

Sum skill_points(const Build& build) {
  Sum sum;
  int bonus_levels = build.rules[Figure::first_level_skills] - 1;
  build.add_boons(sum, &Boons::skill_points_per_level, build.level + bonus_levels);
  for (const auto& [each, levels] : build.who.classes) {
    const int points = std::max(each->skill_points + build.modifier(Ability::int_), 1) *
                       (levels + std::exchange(bonus_levels, 0));
    sum.add(points, std::string_view(each->name),
            each->printed_basics ? Cite{"Touhou d20"} : each->cite());
  }
  if (build.who.career)
    sum.add(build.who.career->skill_points, "a former life", {"Touhou d20, Reincarnation"});
  return std::move(build.add_boons(sum, &Boons::skill_points));
}

int rank_price(const Build& build, const Skill& skill) {
  return (skill.combat() ? build.rules[Figure::combat_skill_cost] : 1) *
         (build.is_class_skill(skill) ? 1 : build.rules[Figure::cross_class_cost]);
}

int skill_points_spent(const Build& build) {
  int points = 0;
  for (const auto& [offer, count] : build.bought()) {
    if (offer->aisle == Aisle::skill) points += count * rank_price(build, as<Skill>(*offer));
  }
  return points;
}

int skill_cap(int level, bool class_skill, const Rules& rules) {
  return (level + rules[Figure::skill_cap]) / (class_skill ? 1 : 2);
}

Outfit outfit(const Build& build) {
  Outfit result{{"minor items of gear", 0, build.boon(&Boons::gear)}};
  const int wealth = build.who.wealth_roll + build.boon(&Boons::wealth);
  for (const auto& [offer, count] : build.bought()) {
    if (offer->aisle < Aisle::gear) continue;
    const Gear& gear = as<Gear>(*offer);
    for (int i = 0; i < count && gear.minor_items > 0; ++i) {
      const Purchase terms = purchase(wealth - result.wealth_lost, gear.wealth_dc, build.rules);
      if (gear.minor_items > result.minor_items.left() && terms.needs == 0) {
        result.wealth_lost += terms.loss.max();
      } else {
        result.minor_items.spent += gear.minor_items;
      }
    }
  }
  return result;
}

int card_ranks(const Build& build) {
  const int free = build.boon(&Boons::no_cards) > 0 ? 0 : free_card_ranks(build.level, build.rules);
  return free + build.boon(&Boons::card_ranks);
}

}  // namespace kiai::touhou
