#include "games/touhou/derived.hpp"

#include <ranges>

#include "games/touhou/condition.hpp"
#include "games/touhou/ledger.hpp"
#include "games/touhou/limits.hpp"
#include "games/touhou/magic.hpp"

namespace kiai::touhou {
namespace {

constexpr Cite kSource{"Touhou d20"};
constexpr Cite kLevelLoss{"d20 SRD 3.5, Reincarnate", Status::recalled};

Sum modifier_of(const Build& build, Ability ability) {
  return {build.modifier(ability), name_of(ability), kBaseRules};
}

Sum with_boons(Sum sum, const Build& build, Boon boon) {
  build.add_boons(sum, boon);
  return sum;
}

Sum by_class(const Build& build, const Progression* Class::* which) {
  Sum sum;
  for (const auto& [each, levels] : build.classes()) {
    const int bonus = (each->*which)->at(levels);
    const Text reason("{} {}", each->name, levels);
    if (sum.terms().empty()) {
      sum = Sum(bonus, reason, each->cite());
    } else {
      sum.add(bonus, reason, each->cite());
    }
  }
  return sum;
}

// The dice of single levels are not kept, so a lost level takes the mean of its own.
int hit_points_lost(const Build& build) {
  int lost = 0;
  int later = build.levels_lost();
  for (const auto& [each, levels] : std::views::reverse(build.who.classes)) {
    const int gone = std::min(levels, later);
    lost += gone * std::max((each->hit_die + 1) / 2 + build.modifier(Ability::con), 1);
    later -= gone;
  }
  return lost;
}

// Suits of armor do not add up: she wears the one that stops most.
struct Worn {
  int points = 0;
  int enhancement = 0;
  std::string_view name;
  Cite cite;
};

Worn worn_armor(const Build& build) {
  Worn best;
  for (const auto& lot : build.possessions()) {
    if (lot.item->aisle != Aisle::gear || as<Gear>(*lot.item).armor <= best.points) continue;
    best = {as<Gear>(*lot.item).armor, 0, lot.item->name, lot.item->cite()};
  }
  for (const Item& item : build.who.items) {
    if (item.type->design != Design::armor || item.base->armor + item.masterwork < best.points)
      continue;
    best = {item.base->armor + item.masterwork, item.bonus, item.name, item.base->cite()};
  }
  return best;
}

}  // namespace

Sum boon_total(const Build& build, Boon boon) { return with_boons({}, build, boon); }

Sum ability_score(const Build& build, Ability ability) {
  Sum sum = with_boons({build.bought_score(ability), "bought", kBaseRules}, build,
                       Scores::field(ability));
  if (!build.who.today || !build.knows(ability)) return sum;
  const int least = std::min(sum.total(), 1);
  sum.add(impairment(build.who, ability, build.rules));
  if (sum.total() < least) sum.bring_to(least, "at least 1", kBaseRules);
  return sum;
}

Sum hit_points(const Build& build) {
  const Class& main = *build.who.class_;
  const int dice = std::max(build.level + build.boon(&Boons::hit_dice), 1);
  Sum sum = build.who.hp_set
                ? Sum(build.who.hp_roll, "set", kBaseRules)
                : Sum(build.who.hp_roll, "hit dice", main.printed_basics ? kSource : main.cite());
  sum.add(std::int64_t{dice} * build.modifier(Ability::con), "Constitution", kBaseRules);
  build.add_boons(sum, &Boons::hit_dice, main.hit_die / 2 + 1);
  build.add_boons(sum, &Boons::hp);
  if (!build.who.hp_set && sum.total() < dice) sum.bring_to(dice, "at least 1 a die", kBaseRules);
  if (build.levels_lost() > 0)
    sum.add(-std::min(hit_points_lost(build), std::max(sum.total() - 1, 0)), "lost levels",
            kLevelLoss);
  return sum;
}

Dice energy_die(const Build& build, int level) {
  const int rank = dynamic_rank_at(build, level);
  const Race& race = *build.who.race;
  if (race.energy_die) return build.rules.energy_dice.at(std::max(rank + 1, 2)).roll;
  const Dice flat{.plus = race.ep_per_level};
  if (rank == 0) return flat;
  // A die that could do no better than her nature is not rolled.
  const Dice die = build.rules.energy_dice.at(rank).roll;
  return die.max() <= flat.plus ? flat : die;
}

Sum energy_points(const Build& build) {
  Sum sum(build.who.ep_roll, "levels", build.rules.energy_dice.cite());
  int lost = 0;
  for (int gone = 0; gone < build.levels_lost(); ++gone) {
    const Dice die = energy_die(build, build.level - gone);
    lost += (die.min() + die.max()) / 2;
  }
  sum.add(-std::min(lost, std::max(build.who.ep_roll - 1, 0)), "lost levels", kLevelLoss);
  return with_boons(std::move(sum), build, &Boons::ep);
}

Sum base_attack(const Build& build) {
  return with_boons(by_class(build, &Class::attack), build, &Boons::base_attack);
}

Sum armor_class(const Build& build) {
  Sum sum = modifier_of(build, Ability::dex);
  const Worn worn = worn_armor(build);
  sum.add(build.size().modifier, "size", build.size().cite())
      .add(worn.enhancement, worn.name, kSource);
  return with_boons(std::move(sum), build, &Boons::ac);
}

Sum armor_points(const Build& build) {
  const Worn worn = worn_armor(build);
  Sum sum = with_boons(Sum().add(worn.points, worn.name, worn.cite), build, &Boons::armor);
  add_effects(sum, build.who, &Modifiers::armor);
  return sum;
}

Ability ability_for(Save save) {
  constexpr std::array kBySave = {Ability::con, Ability::dex, Ability::wis};
  return kBySave[static_cast<std::size_t>(save)];
}

Sum saving_throw(const Build& build, Save save) {
  struct Parts {
    const Progression* Class::* progression;
    Boon boon;
  };
  constexpr std::array<Parts, 3> kParts = {{{&Class::fortitude, &Boons::fortitude},
                                            {&Class::reflex, &Boons::reflex},
                                            {&Class::will, &Boons::will}}};
  const auto& [progression, boon] = kParts[static_cast<std::size_t>(save)];
  const Ability ability = ability_for(save);
  Sum sum = by_class(build, progression);
  sum.add(build.modifier(ability), name_of(ability), kBaseRules);
  add_effects(sum, build.who, &Modifiers::saves);
  return with_boons(std::move(sum), build, boon);
}

Sum initiative(const Build& build) {
  return with_boons(modifier_of(build, Ability::dex), build, &Boons::initiative);
}

Sum land_speed(const Build& build) {
  const Race& race = *build.who.race;
  if (race.speed > 0) return {race.speed, std::string_view(race.name), race.cite()};
  const Size& size = build.size();
  const int half_feet = size.half_paces * (build.score(Ability::dex) + size.modifier);
  return {std::max((half_feet + 5) / 10 * 5, 5),
          {"{} with Dexterity {}", size.name, build.score(Ability::dex)},
          size.cite()};
}

Sum wealth(const Build& build) {
  const Cite cite = build.rules.starting_wealth.cite();
  Sum sum = with_boons({build.who.wealth_roll, "rolled", cite}, build, &Boons::wealth);
  sum.add(-outfit(build).wealth_lost, "purchases", cite);
  if (sum.total() < 0) sum.bring_to(0, "never below 0", cite);
  sum.add(build.who.wealth_gained.value_or(0), "gained or spent since", cite);
  return sum;
}

std::optional<Ability> ability_for(const Build& build, const Skill& skill) {
  return skill.ability && build.lacks(*skill.ability) ? Ability::wis : skill.ability;
}

Sum skill_aids(const Build& build, const Skill& skill) {
  Sum sum;
  for (const Heritage* heritage : build.heritages()) {
    if (const int bonus = count_of(heritage->skill_bonuses, skill)) {
      sum.add(bonus, std::string_view(heritage->name), heritage->cite());
    }
  }
  if (skill.hides != 0)
    sum.add(std::int64_t{skill.hides} * build.size().hide, "size", build.size().cite());
  for (const Item& item : build.who.items) {
    if (item.skill == &skill && item.use && !item.use->consumable)
      sum.add(item.bonus, std::string_view(item.name), kSource);
  }
  for (const Offer* aid : build.aids()) {
    sum.add(std::int64_t{count_of(aid->skill_bonuses, skill)} * build.ranks(*aid),
            std::string_view(aid->name), aid->cite());
  }
  for (const auto& [offer, text] : build.who.details) {
    if (!offer->of || offer->of->skill == 0 || text != skill.name) continue;
    sum.add(std::int64_t{offer->of->skill} * build.ranks(*offer), std::string_view(offer->name),
            offer->cite());
  }
  return sum;
}

Sum skill_bonus(const Build& build, const Skill& skill) {
  Sum sum(build.ranks(skill), "ranks", skill.cite());
  if (const auto ability = ability_for(build, skill))
    sum.add(build.modifier(*ability), name_of(*ability), skill.cite());
  sum.add(skill_aids(build, skill));
  if (skill.group != SkillGroup::attack)
    add_effects(sum, build.who, skill.combat() ? &Modifiers::defense : &Modifiers::skills);
  if (skill.group != SkillGroup::defense) return sum;
  if (const Hazard* storm = effect_with(build.who, &Hazard::stops_defense_skills))
    sum.add(-build.ranks(skill), std::string_view(storm->name), storm->cite());
  return sum;
}

Sum challenge_rating(const Build& build) {
  const Standing& standing = *build.who.standing;
  const bool dear = race_cost(build.who, build.rules) > standing.race_points;
  Sum sum(build.level, "level", standing.cite());
  sum.add(standing.cr, std::string_view(standing.name), standing.cite())
      .add(dear ? standing.dear_race_cr : 0, "a costly race", standing.cite());
  return sum;
}

std::string as_rating(std::int64_t rating) {
  return rating >= 1 ? std::to_string(rating) : fmt::format("1/{}", 2 - rating);
}

}  // namespace kiai::touhou
