#include "games/oa/combat.hpp"

#include <numeric>

#include "games/oa/boosts.hpp"
#include "games/oa/features.hpp"
#include "games/oa/goods.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/training.hpp"
#include "games/oa/wounds.hpp"

namespace kiai::oa {
namespace {

void add_abilities(Attack& attack, const Subject& subject) {
  const Character& who = subject.who;
  if (attack.ranged && !who.career(Calling::kensai)) {
    const Dexterity& row = subject.rules.dexterity.at(subject.scores.dex);
    attack.to_hit.add(row.reaction, {"Dexterity {}", subject.scores.dex}, row.cite());
  }
  if (!attack.ranged && !who.career(Calling::monk)) {
    const Strength& row = strength_now(subject);
    attack.to_hit.add(row.to_hit, "Strength", row.cite());
    attack.damage_bonus.add(row.damage, "Strength", row.cite());
  }
}

void add_mastery(Attack& attack, const Subject& subject) {
  if (attack.weapon != subject.who.training.chosen_weapon) return;
  if (const Career* kensai = subject.who.career(Calling::kensai)) {
    const KensaiBonus& row = subject.rules.kensai_bonuses.at(kensai->level);
    attack.to_hit.add(row.to_hit, {"kensai level {}", kensai->level}, row.cite());
    attack.damage_bonus.add(row.damage, {"kensai level {}", kensai->level}, row.cite());
  }
  if (attack.weapon == nullptr) return;
  attack.to_hit.add(effect_of(subject, Effect::chosen_to_hit));
  attack.damage_bonus.add(effect_of(subject, Effect::chosen_damage));
}

// A bow's and a crossbow's bonuses depend on the range, and so are not among these.
void add_specialty(Attack& attack, const Character& who, int times) {
  if (times == 0) return;
  if (attack.ranged) {
    const Missile& missile = *attack.weapon->missile;
    const int level = who.outward().level;
    const Rate rate = missile.specialist->rates[level >= 13 ? 2 : level >= 7 ? 1 : 0];
    if (rate.attacks * attack.rate.rounds > attack.rate.attacks * rate.rounds) attack.rate = rate;
    if (missile.launcher == Launcher::bow || missile.launcher == Launcher::crossbow) return;
  }
  const bool doubled = times > 1 && !attack.ranged;
  const char* reason = doubled ? "double specialization" : "specialization";
  attack.to_hit.add(doubled ? 3 : 1, reason, kSpecialization);
  attack.damage_bonus.add(doubled ? 3 : 2, reason, kSpecialization);
}

void add_property(Attack& attack, const ArmsProperty& property) {
  constexpr std::int64_t kFarthest = 100'000;
  if (!attack.large_damage.none()) attack.large_damage.plus += property.against_large;
  if (!attack.ranged) return;
  const int attacks = attack.rate.attacks * property.rate_times.value_or(1);
  const int common = std::gcd(attacks, attack.rate.rounds);
  attack.rate = {attacks / common, attack.rate.rounds / common};
  for (int& feet : attack.ranges)
    feet = static_cast<int>(
        std::min(std::int64_t{feet} * property.range_times.value_or(1), kFarthest));
  if (property.always_short) attack.ranges = {std::ranges::max(attack.ranges), 0, 0};
}

void add_edge(Attack& attack, const Subject& subject) {
  const Character& who = subject.who;
  const Weapon& weapon = *attack.weapon;
  const bool scorned = who.career(Calling::kensai) && &weapon == who.training.chosen_weapon;
  const Edge edge = best_edge(subject, weapon, scorned);
  attack.to_hit.add(edge.to_hit(), "magic", {edge.source});
  attack.damage_bonus.add(edge.damage(), "magic", {edge.source});
  if (edge.property != nullptr) add_property(attack, *edge.property);
  if (!edge.of_quality || weapon.ammunition()) return;
  (weapon.ninja ? attack.damage_bonus : attack.to_hit)
      .add(1, "quality", {"Oriental Adventures, Table 79"});
}

void add_boosts(Attack& attack, const Subject& subject) {
  attack.to_hit.add(boosted(subject, &Boost::to_hit));
  attack.damage_bonus.add(boosted(subject, &Boost::damage));
  if (!attack.ranged)
    attack.rate.attacks += attack.rate.rounds * boosted(subject, &Boost::attacks).total();
  if (today_of(subject.who).health.vitality != Vitality::last_stand) return;
  const Figure& bonus = subject.rules.day[DayFigure::last_stand_bonus];
  attack.to_hit.add(bonus.value, "last stand", bonus.cite());
  attack.damage_bonus.add(bonus.value, "last stand", bonus.cite());
}

Rate rate_of(const Class& cls, int level, bool specialist) {
  constexpr int kMostHalves = 5;
  const auto steps = std::ranges::count_if(cls.more_attacks, [&](int at) { return level >= at; });
  const int halves = std::min(2 + static_cast<int>(steps) + (specialist ? 1 : 0), kMostHalves);
  return halves % 2 == 0 ? Rate{halves / 2} : Rate{halves, 2};
}

// One who has changed class keeps the best of the rates.
Rate best_rate(const Subject& subject, const Career& own, bool specialist) {
  Rate best = rate_of(*own.class_, level_now(subject, own), specialist);
  for (const Career& career : subject.who.careers) {
    if (!subject.who.has_left(career)) continue;
    const Rate rate = rate_of(*career.class_, level_now(subject, career), specialist);
    if (rate.attacks * best.rounds > best.attacks * rate.rounds) best = rate;
  }
  return best;
}

Attack natural_attack(const Subject& subject, const Animal& animal) {
  Attack attack{
      .with = &animal, .rate = {1}, .damage = animal.damage, .large_damage = animal.damage};
  add_boosts(attack, subject);
  return attack;
}

Attack weapon_attack(const Subject& subject, const Weapon& weapon, bool ranged, bool proficient) {
  const Character& who = subject.who;
  // A ninja fights as one only with ninja weapons.
  const Career& career = weapon.ninja && who.is_split() ? who.careers.front() : who.outward();
  const int specialty = count_of(who.training.specialties, weapon);
  Attack attack{.with = &weapon,
                .weapon = &weapon,
                .ranged = ranged,
                .rate = ranged ? weapon.missile->rate : best_rate(subject, career, specialty > 0),
                .damage = weapon.damage,
                .large_damage = weapon.large_damage};
  if (ranged) std::ranges::copy(weapon.missile->ranges, attack.ranges.begin());
  if (!proficient) {
    const Class& cls = *career.class_;
    attack.to_hit.add(cls.unskilled, "not proficient",
                      {"Oriental Adventures, Table 56", cls.slots_status, cls.pack});
  }
  add_abilities(attack, subject);
  add_specialty(attack, who, specialty);
  add_mastery(attack, subject);
  attack.damage_bonus.add(effect_of(subject, Effect::weapon_damage));
  add_edge(attack, subject);
  add_boosts(attack, subject);
  return attack;
}

Attack style_attack(const Subject& subject, const Style& style) {
  Attack attack{.with = &style, .rate = {style.attacks}, .damage = style.damage};
  for (const Lot<Maneuver>& lot : subject.who.training.maneuvers) {
    if (!lot.item->fist.none() && style.body_part == "hand") attack.damage = lot.item->fist;
  }
  if (const Career* monk = subject.who.career(Calling::monk)) {
    const MonkTalents& row = subject.rules.monk_talents.at(monk->level);
    attack.extra = row.extra_attacks;
    attack.damage.count += row.extra_dice;
    attack.damage_bonus.add(row.extra_damage, {"monk level {}", monk->level}, row.cite());
  }
  attack.large_damage = attack.damage;
  add_abilities(attack, subject);
  add_mastery(attack, subject);
  add_boosts(attack, subject);
  return attack;
}

}  // namespace

const Combat& attack_row(const Character& character) {
  const Career& career = character.career_for(&Combat::hits_ac_10);
  return career.class_->combat->at(career.level);
}

Sum table_roll(const Subject& subject, int Combat::* column, int (*read)(int)) {
  const Career& career = subject.who.career_for(column);
  const int level = level_now(subject, career);
  const Combat& row = career.class_->combat->at(level);
  return {read != nullptr ? read(row.*column) : row.*column,
          level == career.level ? Text("{} level {}", career.class_->id, level)
                                : Text("{} as of level {}", career.class_->id, level),
          row.cite()};
}

int roll_to_hit(int hits_ac_10, int armor_class) {
  constexpr int kRepeats = 5;
  const int straight = hits_ac_10 + 10 - armor_class;
  return straight < 20 ? straight : std::max(straight - kRepeats, 20);
}

Rate melee_rate(const Career& career, bool specialist) {
  return rate_of(*career.class_, career.level, specialist);
}

std::vector<Attack> attacks(const Subject& subject) {
  const Character& who = subject.who;
  if (is_animal(who)) {
    if (who.animal->damage.none()) return {};
    return {natural_attack(subject, *who.animal)};
  }
  const Basket<Item> owned = equipment(subject);
  const std::vector<const Weapon*> known = weapons_known(who.training);
  std::vector<Attack> all;
  all.reserve(2 * known.size() + 1);
  const auto add = [&](const Weapon& weapon, bool proficient) {
    if (weapon.melee) all.push_back(weapon_attack(subject, weapon, false, proficient));
    if (weapon.missile) all.push_back(weapon_attack(subject, weapon, true, proficient));
  };
  const bool style_first = who.training.style && has_free_style(who, who.training);
  if (style_first) all.push_back(style_attack(subject, *who.training.style));
  for (const Weapon* weapon : known) {
    if (count_of(owned, *weapon) > 0) add(*weapon, true);
  }
  for (const Lot<Item>& lot : owned) {
    const Weapon* weapon = as_weapon(*lot.item);
    if (weapon != nullptr && !has(known, *weapon)) add(*weapon, false);
  }
  if (who.training.style && !style_first) all.push_back(style_attack(subject, *who.training.style));
  for (const Style* style : who.training.later_styles) all.push_back(style_attack(subject, *style));
  return all;
}

int hardiness(const Subject& subject) {
  return subject.who.race->nature == Nature::korobokuru ? 2 * subject.scores.con / 9 : 0;
}

Sum saving_throw(const Subject& subject, const SaveKind& kind) {
  Sum sum = table_roll(subject, kind.number);
  sum.add(boosted(subject, &Boost::saves, -1));
  sum.add(effect_of(subject, Effect::all_saves, -1));
  if (kind.number == &Combat::spell) sum.add(effect_of(subject, Effect::spell_saves, -1));
  if (kind.number == &Combat::spell || kind.number == &Combat::wand) {
    sum.add(boosted(subject, &Boost::magic_saves, -1));
    sum.add(-hardiness(subject), {"korobokuru with Constitution {}", subject.scores.con},
            subject.who.race->cite());
  }
  return sum;
}

}  // namespace kiai::oa
