#include "games/touhou/attacks.hpp"

#include "games/touhou/condition.hpp"
#include "games/touhou/derived.hpp"
#include "games/touhou/limits.hpp"
#include "games/touhou/review.hpp"
#include "rules/play.hpp"

namespace kiai::touhou {
namespace {

int ranks_taken(const Basket<Property>& properties) {
  int ranks = 0;
  for (const auto& [property, count] : properties)
    ranks += property->ranks * (property->cost < 0 ? -count : count);
  return ranks;
}

Attack with_weapon(std::string key, std::string_view name, const Gear& weapon, int enhancement,
                   const Build& build) {
  Attack attack{std::move(key), name, weapon.skill, {}, weapon.damage, {}, weapon.cite()};
  attack.muscle_powered = weapon.muscle_powered;
  attack.piercing = weapon.piercing;
  attack.to_hit.add(weapon.attack, "the weapon", weapon.cite())
      .add(enhancement, "enhancement", {law::kItems});
  attack.damage
      .add(weapon.muscle_powered ? build.modifier(Ability::str) : 0, "Strength", kBaseRules)
      .add(enhancement, "enhancement", {law::kItems});
  if (&weapon == &build.rules.weapons.rows.front())
    build.add_boons(attack.damage, &Boons::unarmed_damage);
  return attack;
}

// What she brings to any attack, and to this one by name.
void add_her_own(Attack& attack, const Build& build) {
  const Skill& skill = *attack.skill;
  attack.to_hit.add(build.ranks(skill), std::string_view(skill.name), skill.cite())
      .add(skill_aids(build, skill))
      .add(build.size().modifier, "size", build.size().cite());
  attack.damage.add(std::exchange(attack.dice.plus, 0), attack.name, attack.cite);
  build.add_boons(attack.damage, &Boons::damage);
  add_effects(attack.to_hit, build.who, &Modifiers::attack);
  add_effects(attack.damage, build.who, &Modifiers::damage);
  for (const auto& [offer, text] : build.who.details) {
    if (!offer->of || text != attack.name) continue;
    const std::int64_t ranks = build.ranks(*offer);
    attack.to_hit.add(ranks * offer->of->attack, std::string_view(offer->name), offer->cite());
    attack.damage.add(ranks * offer->of->damage, std::string_view(offer->name), offer->cite());
  }
}

void add_hail(Attack& attack, const Character& who) {
  const Hazard* hail = effect_with(who, &Hazard::doubles_ranged);
  if (hail == nullptr || attack.skill->feet == 0) return;
  attack.dice.count *= 2;
  attack.damage.add(attack.damage.wide_total(), std::string_view(hail->name), hail->cite());
}

}  // namespace

int dice_from_weather(const Card& card, const Character& who) {
  if (!who.today || damage(card).count == 0) return 0;
  Sum more;
  return std::clamp(add_effects(more, who, &Modifiers::card_dice).total(), 0, kMostRanks) *
         card.size->die.count;
}

std::vector<Attack> attacks(const Build& build) {
  const Character& who = build.who;
  constexpr std::size_t kUsualWeapons = 4;
  std::vector<Attack> all;
  all.reserve(who.cards.size() + kUsualWeapons);
  int number = 0;
  for (const Card& card : who.cards) {
    all.push_back({fmt::format("card.{}.attack", ++number), card.name, card.shape->skill,
                   attack_modifiers(card), damage(card)});
    all.back().dice.count += dice_from_weather(card, who);
  }
  // A Special Attack is aimed like a plain spell card.
  const Skill* aim = build.rules.shapes.rows.front().skill;
  if (const int ranks = build.boon(&Boons::attack_dice); ranks > 0) {
    const int dice = std::clamp(ranks - ranks_taken(who.special_attack), 0, kMostRanks);
    all.push_back({std::string(kSpecialAttack), "Special Attack", aim,
                   attack_modifiers({.properties = who.special_attack}), special_dice(dice)});
  }
  for (const auto& lot : build.possessions()) {
    const Offer& thing = *lot.item;
    if (thing.aisle == Aisle::gear && as<Gear>(thing).skill)
      all.push_back(with_weapon("attack." + thing.id, thing.name, as<Gear>(thing), 0, build));
    if (thing.aisle == Aisle::wondrous && !as<Wondrous>(thing).attack.empty()) {
      const auto& item = as<Wondrous>(thing);
      all.push_back({.key = "attack." + item.id,
                     .name = item.attack,
                     .skill = aim,
                     .dice = item.damage,
                     .cite = item.cite(),
                     .feet = item.feet});
    }
  }
  number = 0;
  for (const Item& item : who.items) {
    ++number;
    if (!item.base || !item.base->skill) continue;
    all.push_back(with_weapon(fmt::format("item.{}.attack", number), item.name, *item.base,
                              item.bonus, build));
  }
  const Gear& fist = build.rules.weapons.rows.front();
  if (build.ranks(fist) == 0)
    all.push_back(with_weapon("attack." + fist.id, fist.name, fist, 0, build));
  for (Attack& attack : all) {
    add_her_own(attack, build);
    add_hail(attack, who);
  }
  return all;
}

std::vector<const Property*> special_attack_properties(const Rules& rules) {
  return rows_of<Property>(rules.card_abilities, rules.card_disabilities);
}

Review review_special_attack(const Basket<Property>& properties, int ranks) {
  Review result{{{"ranks of Special Attack", ranks_taken(properties), ranks}}};
  overspent(result.findings, law::kChoices, result.budgets.front());
  for (const auto& [property, count] : properties) {
    if (count <= property->most) continue;
    result.findings.add(law::kRanks, {"{} stops at rank {}: {} too many", property->name,
                                      property->most, count - property->most});
  }
  return result;
}

Basket<Property> design_special_attack(Play& play, int ranks, const Rules& rules) {
  const std::vector<const Property*> offers = special_attack_properties(rules);
  const auto review = [&](const Basket<Property>& basket) {
    return review_special_attack(basket, ranks);
  };
  // Up to half its dice go to one ability.
  const auto suggest = [&](Basket<Property>& basket, Chance& chance) {
    const auto weight = [&](const Property& it) {
      return it.cost > 0 && it.ranks <= ranks / 2 ? it.favour : 0;
    };
    if (!basket.empty()) return;
    if (const Property* ability = chance.favoured(offers, weight)) add_to(basket, *ability);
  };
  return play.pick<Property>({"special_attack", "Abilities and disabilities of the Special Attack"},
                             {offers, review, suggest});
}

}  // namespace kiai::touhou
