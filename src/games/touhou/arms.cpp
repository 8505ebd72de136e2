#include "games/touhou/arms.hpp"

#include "base/words.hpp"
#include "games/touhou/build.hpp"
#include "games/touhou/card.hpp"
#include "games/touhou/condition.hpp"

namespace kiai::touhou {
namespace {

constexpr int kMostBonus = 10'000;

bool has_a_rule(const Property& it) {
  return it.dice != 0 || it.damage != 0 || it.attack != 0 || it.range_percent != 100 ||
         it.secondary || it.perk || it.rider || !it.shots.empty() || it.ep != 0 ||
         it.pierces_armor != 0 || it.pierces_field != 0;
}

void add_rider(Arm& arm, Rider rider, int rank, int times) {
  rider.dc += std::exchange(rider.dc_per_rank, 0) * rank;
  rider.amount.count = std::min(rider.amount.count * times, dice::kMostTableDice);
  arm.riders.push_back(rider);
}

void limit_shots(Arm& arm, int shots) {
  arm.shots = std::max(arm.shots > 0 ? std::min(arm.shots, shots) : shots, 1);
}

}  // namespace

void leave_unused(Profile& owner, std::string ability) {
  if (!among(owner.unused, ability)) owner.unused.push_back(std::move(ability));
}

void add_properties(Arm& arm, const Basket<Property>& properties, int rank, Profile& owner) {
  for (const auto& [property, count] : properties) {
    if (!has_a_rule(*property)) leave_unused(owner, property->name);
    if (property->perk) arm.perks.add(*property->perk);
    if (property->perk == Perk::area) {
      arm.area += count;
      leave_unused(owner, property->name + " (on a second target)");
    }
    if (property->rider) add_rider(arm, *property->rider, rank, count);
    if (const std::vector<int>& shots = property->shots; !shots.empty())
      limit_shots(arm, shots[std::min<std::size_t>(count, shots.size()) - 1]);
    arm.ep += property->ep * count;
    arm.pierces_armor += property->pierces_armor * count;
    arm.pierces_field += property->pierces_field * count;
  }
}

Arm arm_of(const Card& card, int base_attack, Profile& owner, const Rules& rules) {
  Arm arm{.name = card.name,
          .approach = Approach::ranged,
          .feet = range_in_feet(card, rules),
          .to_hit = base_attack + attack_modifiers(card).total(),
          .threat = threat(card),
          .dice = damage(card),
          .rank = card.rank,
          .picture = picture_title(card),
          .single_use = card.single_use};
  arm.plus = std::exchange(arm.dice.plus, 0);
  arm.duel_bonus = arm.to_hit;
  arm.short_range = arm.feet < rules[Figure::card_range];
  arm.design = fmt::format("Rank {}; {}; {}; {}", card.rank, bullets_of(card), damage_by_type(card),
                           properties_of(card));
  for (const auto& [composition, dice] : damage_parts(card)) {
    const Energy energy = composition != nullptr ? composition->energy : Energy::none;
    arm.parts.push_back({dice, energy});
    if (energy != Energy::none) arm.energies.add(energy);
  }
  if (card.shape->piercing || (card.shape->damage_type.empty() && arm.energies.bits == 0))
    arm.perks.add(Perk::piercing);
  for (const auto& lot : card.compositions) {
    if (lot.item->rider) add_rider(arm, *lot.item->rider, card.rank, 1);
    if (lot.item->perk) arm.perks.add(*lot.item->perk);
  }
  add_properties(arm, card.properties, card.rank, owner);
  if (card.single_use) limit_shots(arm, 1);
  for (const Pattern* pattern : patterns_of(card, rules)) {
    if (pattern->kind) {
      arm.patterns.add(*pattern->kind);
    } else {
      leave_unused(owner, pattern->name);
    }
  }
  return arm;
}

void add_arm(Profile& owner, Arm arm) {
  if (arm.dice.count > dice::kMostTableDice) {
    refuse("{}'s {} has {} dice, and a fight rolls at most {} at once.", owner.name, arm.name,
           arm.dice.count, dice::kMostTableDice);
  }
  owner.arms.push_back(std::move(arm));
}

void take_nature(Guard& guard, const Nature& nature) {
  guard.immune.add(nature.immune);
  guard.resists.add(nature.resists);
  guard.weak.add(nature.weak);
  guard.proof.add(nature.proof);
}

int flight_rank(int feet, const Rules& rules) {
  if (feet <= 0) return 0;
  const int highest = std::clamp(rules.flight.rows.back().range.low, 1, kMostRanks);
  int rank = 1;
  while (rank < highest && rules.flight.at(rank).value < feet) ++rank;
  return rank;
}

int number_on(const Sheet& sheet, std::string_view key) {
  const Value& value = sheet.at(key);
  if (value.blank || value.display.blank) {
    refuse("{} cannot fight while the sheet has no number for {}. Fill in what paper left blank.",
           sheet.title, value.label.str());
  }
  const std::int64_t number = std::get<Sum>(value.content).wide_total();
  const int most = key == "hp" || key == "ep" ? kMostDamage : kMostBonus;
  if (std::abs(number) > most) {
    refuse("{} cannot fight with {} at {}: the most is {}.", sheet.title, value.label.str(),
           with_commas(number), with_commas(most));
  }
  return static_cast<int>(number);
}

int number_on(const Sheet& sheet, std::string_view key, int otherwise) {
  const Value* value = sheet.find(key);
  const bool known = value != nullptr && !value->blank && !value->display.blank;
  return known ? number_on(sheet, key) : otherwise;
}

void read_numbers(Profile& profile, const Sheet& sheet) {
  profile.name = sheet.title;
  profile.most_hp = std::max(number_on(sheet, "hp"), 1);
  profile.ep = std::max(number_on(sheet, "ep", 0), 0);
  profile.initiative = number_on(sheet, "initiative");
  profile.speed = std::max(number_on(sheet, "speed", 0), 0);
  for (const Ability ability : kAbilities)
    profile.scores[ability] = std::max(number_on(sheet, id_of(ability), 0), 0);
  Guard& guard = profile.guard;
  guard.ac = number_on(sheet, "ac");
  guard.armor = std::max(number_on(sheet, "armor"), 0);
  guard.force_field = std::max(number_on(sheet, "force_field", 0), 0);
  guard.fortitude = number_on(sheet, "save.fortitude");
  guard.reflex = number_on(sheet, "save.reflex");
  guard.will = number_on(sheet, "save.will");
}

}  // namespace kiai::touhou
