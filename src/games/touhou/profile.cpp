#include "base/words.hpp"
#include "games/touhou/actions.hpp"
#include "games/touhou/arms.hpp"
#include "games/touhou/attacks.hpp"
#include "games/touhou/broomstick.hpp"
#include "games/touhou/derived.hpp"
#include "games/touhou/details.hpp"
#include "games/touhou/magic.hpp"

// What a character or an NPC brings to a fight.
namespace kiai::touhou {
namespace {

constexpr int kMostSwings = 4;  // that base attack gives

// Her own, and those of her items.
int all_ranks(const Build& build, Knack knack) {
  int ranks = ranks_of(build, knack);
  for (const Item& item : build.who.items) {
    if (item.type->design == Design::potion) continue;
    for (const auto& [attribute, count] : item.attributes)
      ranks += attribute->knack == knack ? count : 0;
  }
  return std::min(ranks, kMostRanks);
}

// Two copies of a printed item give no more than one.
int from_printed_items(const Build& build, int Wondrous::* which) {
  int total = 0;
  for (const auto& lot : build.held(Aisle::wondrous)) total += as<Wondrous>(*lot.item).*which;
  return std::clamp(total, 0, kMostRanks);
}

std::vector<int> later_attacks(const Build& build, int base_attack) {
  std::vector<int> later(all_ranks(build, Knack::extra_attacks) +
                         from_printed_items(build, &Wondrous::extra_attacks));
  const int step = build.rules[Measure::further_attack];
  for (int swing = 1; swing < kMostSwings && base_attack > swing * step; ++swing)
    later.push_back(-swing * step);
  return later;
}

void add_card(Profile& profile, Arm arm, const Card& card, const std::vector<int>& later,
              std::vector<Arm>& secondaries) {
  int ranks = 0;
  for (const auto& [property, count] : card.properties) ranks += property->secondary ? count : 0;
  if (arm.perks.has(Perk::flurry) || ranks > 0) arm.later = later;
  if (ranks > 0) {
    if (!arm.perks.has(Perk::flurry)) arm.then = static_cast<int>(secondaries.size());
    secondaries.push_back({.name = card.name + ", secondary",
                           .approach = Approach::ranged,
                           .feet = arm.feet,
                           .to_hit = arm.to_hit - attack_modifiers(card).total(),
                           .dice = special_dice(ranks)});
    secondaries.back().perks.add(Perk::piercing);
  }
  add_arm(profile, std::move(arm));
}

Arm weapon_of(const Attack& attack, const Build& build, Profile& profile) {
  const Rules& rules = build.rules;
  Arm arm{.name = std::string(attack.name),
          .approach = attack.skill->feet > 0                             ? Approach::ranged
                      : attack.skill == rules.weapons.rows.front().skill ? Approach::unarmed
                                                                         : Approach::melee,
          .feet = std::max(attack.feet > 0 ? attack.feet : attack.skill->feet, kSquare),
          .dice = attack.dice,
          .muscle_powered = attack.muscle_powered};
  if (attack.dice.count == 0) arm.perks.add(Perk::no_damage);
  if (attack.piercing || arm.approach == Approach::ranged) arm.perks.add(Perk::piercing);
  if (attack.key != kSpecialAttack) {
    if (attack.skill->windborne) arm.perks.add(Perk::windborne);
    return arm;
  }
  const Basket<Property>& properties = build.who.special_attack;
  add_properties(arm, properties, build.boon(&Boons::attack_dice), profile);
  const int feet = range_in_feet({.properties = properties}, rules);
  const int usual = rules[Figure::card_range];
  if (usual > 0) arm.feet = feet < usual ? feet : std::min(feet / usual * arm.feet, kMostDamage);
  return arm;
}

// The attack has the weather's dice in all, and a card needs them by their type.
void add_weather(Arm& arm, const Attack& attack, const Card* card, const Character& who) {
  for (const Hazard* effect : condition_of(who).effects) {
    if (effect->rider) arm.riders.push_back(*effect->rider);
  }
  if (card == nullptr || attack.dice.count == arm.dice.count) return;
  const auto has_dice = [](const Part& part) { return part.dice.count > 0; };
  if (const auto first = std::ranges::find_if(arm.parts, has_dice); first != arm.parts.end())
    first->dice.count += dice_from_weather(*card, who);
  if (attack.dice.count > arm.dice.count + dice_from_weather(*card, who)) {
    for (Part& part : arm.parts) part.dice.count *= 2;
  }
  arm.dice.count = attack.dice.count;
}

void add_arms(Profile& profile, const Build& build, const Sheet& sheet) {
  const std::vector<Card>& cards = build.who.cards;
  const int base_attack = number_on(sheet, "base_attack");
  const std::vector<int> later = later_attacks(build, base_attack);
  std::vector<Arm> secondaries;
  std::size_t at = 0;
  for (const Attack& attack : attacks(build)) {
    const Card* card = at < cards.size() ? &cards[at++] : nullptr;
    if (attack.muscle_powered && !build.knows(Ability::str)) {
      leave_unused(profile, fmt::format("{} (Strength is blank)", attack.name));
      continue;
    }
    Arm arm = card != nullptr ? arm_of(*card, base_attack, profile, build.rules)
                              : weapon_of(attack, build, profile);
    add_weather(arm, attack, card, build.who);
    arm.to_hit = number_on(sheet, attack.key);
    arm.plus = number_on(sheet, attack.key + ".damage");
    if (card != nullptr) {
      add_card(profile, std::move(arm), *card, later, secondaries);
      continue;
    }
    if (attack.key != kSpecialAttack || arm.perks.has(Perk::flurry)) arm.later = later;
    add_arm(profile, std::move(arm));
  }
  for (Arm& arm : profile.arms) {
    if (arm.then) *arm.then += static_cast<int>(profile.arms.size());
  }
  for (Arm& arm : secondaries) add_arm(profile, std::move(arm));
}

void add_guard(Guard& guard, const Build& build, const Sheet& sheet) {
  const auto skill = [&](const char* key) { return number_on(sheet, key, guard.ac) - guard.ac; };
  const auto has = [&](Knack knack) { return all_ranks(build, knack) > 0; };
  guard.unarmed = skill("defense.unarmed");
  guard.melee = skill("defense.melee");
  guard.ranged = skill("defense.ranged");
  guard.tumble = ranks_of(build, Knack::tumble);
  guard.free_defenses += all_ranks(build, Knack::extra_defenses) +
                         from_printed_items(build, &Wondrous::extra_defenses);
  guard.ablative = has(Knack::ablative);
  guard.dodge = has(Knack::dodge);
  guard.evasion = has(Knack::evasion);
  guard.uncanny_dodge = has(Knack::uncanny_dodge);
  if (has(Knack::porous_armor)) guard.porous = std::max(build.boon(&Boons::armor), 0);
  for (const Heritage* heritage : build.heritages()) {
    for (const Trait* trait : heritage->traits) take_nature(guard, trait->nature);
  }
  for (const auto& lot : build.held(Aisle::wondrous)) {
    if (const auto& ward = as<Wondrous>(*lot.item).ward) guard.wards.push_back(*ward);
  }
  if (has_trait(build.who, &Trait::weak_to_positive)) guard.weak.add(Energy::positive);
  if (build.who.race->construct) guard.proof.add(Proof::unliving);
}

// Each rank names an energy.
void add_blocked_energies(Profile& profile, const Build& build) {
  const int ranks = ranks_of(build, Knack::blocks_energy);
  if (ranks == 0) return;
  const Offer& option = *offer_for(Knack::blocks_energy, build.rules);
  const std::string named = detail_of(option, build);
  std::vector<Energy>& blocked = profile.guard.blocked;
  for (const std::string_view word : split(named, ",; ")) {
    for (const Energy energy :
         {Energy::acid, Energy::cold, Energy::electricity, Energy::fire, Energy::sonic}) {
      if (same_word(word, id_of(energy)) && std::ssize(blocked) < ranks) blocked.push_back(energy);
    }
  }
  if (std::ssize(blocked) < ranks)
    leave_unused(profile, option.name + " (a rank that names no energy)");
}

// Her own Flight, unless a broomstick is faster.
void add_wings(Profile& profile, const Build& build, const Sheet& sheet) {
  const int flight = profile.flight;
  const auto check = [&](Knack knack) {
    const Offer* offer = offer_for(knack, build.rules);
    if (offer == nullptr || offer->aisle != Aisle::skill) return build.modifier(Ability::dex);
    return skill_bonus(build, as<Skill>(*offer)).total() + sheet.adjustment("skill." + offer->id);
  };
  const Wings own{.ranks = flight,
                  .top = std::max(number_on(sheet, "fly", 0), 0),
                  .check = check(Knack::flying),
                  .limited = flight > 0 && all_ranks(build, Knack::clumsy_flight) >= flight};
  profile.wings = own;
  const Broomstick broom = broomstick_in(build.possessions());
  if (broom.model == nullptr) return;
  int pilot = check(Knack::pilot);
  for (const auto& [fitting, count] : broom.fittings) {
    if (fitting->aisle != Aisle::accessory) continue;
    pilot += as<Accessory>(*fitting).pilot;
    if (as<Accessory>(*fitting).left_to_gm) leave_unused(profile, fitting->name);
  }
  const BroomModel& model = *broom.model;
  const auto number = [&](int Ride::* which) { return ride_number(broom, which).total(); };
  const auto wings_at = [&](int mph) {
    const int top = feet_a_round(mph);
    return Wings{flight_rank(top, build.rules), top, pilot + number(&Ride::maneuver),
                 number(&Ride::initiative)};
  };
  const int damage = count_of(build.who.broom_damage, model);
  if (feet_a_round(number(&Ride::mph)) <= own.top || damage >= full_hp(broom)) return;
  profile.wings = wings_at(number(&Ride::mph));
  profile.broom = Broom{.hp = full_hp(broom),
                        .armor = number(&Ride::armor),
                        .defense = model.defense,
                        .ceiling = std::max(number(&Ride::ceiling), kSquare),
                        .boost_damage = model.boost_damage,
                        .without = own};
  if (damage > 0) profile.broom->damage = damage;
  if (model.boost_mph <= 0) return;
  profile.broom->boosted = wings_at(number(&Ride::mph) + model.boost_mph);
  leave_unused(profile, "Air boost");
}

// Whether all that it does in a fight is in her numbers or in a rule of the fight.
bool is_counted(const Offer& offer) {
  if (offer.peaceful) return true;
  if (offer.knack) return *offer.knack >= Knack::dodge;
  if (offer.aisle == Aisle::attribute && as<Attribute>(offer).casting) return true;
  if (offer.aisle == Aisle::feat && !as<Feat>(offer).crafts.empty()) return true;
  if (offer.of && (offer.of->attack != 0 || offer.of->damage != 0)) return true;
  if (offer.aisle == Aisle::wondrous) return as<Wondrous>(offer).ward.has_value();
  return offer.gives.has_value();
}

void name_unused(Profile& profile, const Build& build) {
  std::vector<std::string> spells;
  const Spellbook book(build);
  spells.reserve(book.known.size() + build.who.innate_spells.size());
  for (const Spellbook::Known& known : book.known) spells.push_back(known.spell->name);
  for (const auto& lot : build.who.innate_spells) spells.push_back(lot.item->name);
  if (!spells.empty()) leave_unused(profile, fmt::format("Spells ({})", join(spells)));
  for (const Aisle aisle : {Aisle::attribute, Aisle::feat, Aisle::trick, Aisle::defect,
                            Aisle::linked_defect, Aisle::wondrous, Aisle::rune}) {
    for (const auto& lot : build.held(aisle)) {
      if (!is_counted(*lot.item))
        leave_unused(profile, lot.item->name + (lot.item->gives ? " (in part)" : ""));
    }
  }
  const auto is_uncounted = [](const Lot<Attribute>& lot) { return !is_counted(*lot.item); };
  for (const auto& lot : condition_of(build.who).quick) {
    if (is_uncounted(lot)) leave_unused(profile, lot.item->name);
  }
  for (const Item& item : build.who.items) {
    if (item.spell || item.printed || item.type->design == Design::potion || !item.tech.empty() ||
        item.ability_points > 0 || std::ranges::any_of(item.attributes, is_uncounted)) {
      leave_unused(profile, item.name);
    }
  }
  for (const Hazard* effect : condition_of(build.who).effects) {
    if (effect->left_to_gm) leave_unused(profile, effect->name + " (in part)");
  }
  if (career_of(build.who).temporary > 0) leave_unused(profile, "Temporary points");
}

}  // namespace

Profile profile_of(const Character& who, const Sheet& sheet, const Rules& rules) {
  const Condition& today = condition_of(who);
  if (today.state >= State::unconscious) {
    refuse("{} is {}, and cannot fight.", who.name,
           today.state == State::dead && who.race->construct ? "broken" : id_of(today.state));
  }
  Profile profile;
  read_numbers(profile, sheet);
  Build build(who, rules);
  build.heed_blanks([&](std::string_view key) { return sheet.knows(key); });
  build.add_quick_attributes();
  for (const Ability ability : kAbilities) {
    if (profile.scores[ability] > 0)
      build.shift_bought(ability, profile.scores[ability] - build.score(ability));
  }
  profile.summary = sheet.subtitle;
  profile.level = std::max(build.level, 1);
  profile.rating = number_on(sheet, "cr", build.level);
  profile.regeneration =
      std::clamp(number_on(sheet, "regeneration", 0) * rules[Rate::regeneration], 0, kMostDamage);
  profile.exorcism = all_ranks(build, Knack::exorcism);
  profile.flight = std::clamp(number_on(sheet, "flight", 0), 0, kMostRanks);
  profile.unholy = has_trait(who, &Trait::unholy);
  profile.evil = profile.unholy || (build.knows_alignment() && who.alignment->evil);
  profile.sneak_attack = all_ranks(build, Knack::sneak_attack) > 0;
  if (all_ranks(build, Knack::insubstantial) > 0)
    profile.insubstantial = offer_for(Knack::insubstantial, build.rules)->name;
  add_wings(profile, build, sheet);
  profile.faced = who.cards_faced;
  profile.wounds = today;
  if (const int points = career_of(who).temporary; points > 0) profile.temporary = points;
  add_guard(profile.guard, build, sheet);
  add_blocked_energies(profile, build);
  name_unused(profile, build);
  add_arms(profile, build, sheet);
  return profile;
}

}  // namespace kiai::touhou
