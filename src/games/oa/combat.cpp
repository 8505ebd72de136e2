#include "games/oa/combat.hpp"

#include "games/oa/abilities.hpp"
#include "games/oa/book.hpp"
#include "games/oa/features.hpp"
#include "games/oa/money.hpp"
#include "games/oa/training.hpp"

namespace kiai::oa {
namespace {

void add_abilities(Attack& attack, const Subject& subject) {
  const Character& who = subject.who;
  if (attack.ranged && !who.career(Calling::kensai)) {
    const Dexterity& row = subject.rules.dexterity.at(subject.scores.dex);
    attack.to_hit.add(row.reaction, {"Dexterity {}", subject.scores.dex}, row.cite());
  }
  if (!attack.ranged && !who.career(Calling::monk)) {
    const Strength& row = strength_row(subject);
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

void add_heirloom(Attack& attack, const Character& who) {
  const Weapon& weapon = *attack.weapon;
  const bool scorned = who.career(Calling::kensai) && &weapon == who.training.chosen_weapon;
  const int plus = scorned ? 0 : magic_plus(who, weapon);
  attack.to_hit.add(plus, "magic", {"Oriental Adventures, Table 40"});
  attack.damage_bonus.add(plus, "magic", {"Oriental Adventures, Table 40"});
  if (plus > 0 || weapon.ammunition() || heirloom_of_quality(who, weapon) == nullptr) return;
  (weapon.ninja ? attack.damage_bonus : attack.to_hit)
      .add(1, "quality", {"Oriental Adventures, Table 79"});
}

Attack weapon_attack(const Subject& subject, const Weapon& weapon, bool ranged, bool proficient) {
  const Character& who = subject.who;
  // A ninja fights as one only with ninja weapons.
  const Career& career = weapon.ninja ? who.careers.front() : who.outward();
  const int specialty = count_of(who.training.specialties, weapon);
  Attack attack{.with = &weapon,
                .weapon = &weapon,
                .ranged = ranged,
                .rate = ranged ? weapon.missile->rate : melee_rate(career, specialty > 0),
                .damage = weapon.damage,
                .large_damage = weapon.large_damage};
  if (!proficient) {
    const Class& cls = *career.class_;
    attack.to_hit.add(cls.unskilled, "not proficient",
                      {"Oriental Adventures, Table 56", cls.slots_status, cls.pack});
  }
  add_abilities(attack, subject);
  add_specialty(attack, who, specialty);
  add_mastery(attack, subject);
  attack.damage_bonus.add(effect_of(subject, Effect::weapon_damage));
  add_heirloom(attack, who);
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
  return attack;
}

}  // namespace

const Combat& attack_row(const Character& character) {
  return character.outward().class_->combat->at(character.outward().level);
}

int roll_to_hit(int hits_ac_10, int armor_class) {
  constexpr int kRepeats = 5;
  const int straight = hits_ac_10 + 10 - armor_class;
  return straight < 20 ? straight : std::max(straight - kRepeats, 20);
}

Rate melee_rate(const Career& career, bool specialist) {
  constexpr int kMostHalves = 5;
  const auto steps = std::ranges::count_if(career.class_->more_attacks,
                                           [&](int level) { return career.level >= level; });
  const int halves = std::min(2 + static_cast<int>(steps) + (specialist ? 1 : 0), kMostHalves);
  return halves % 2 == 0 ? Rate{halves / 2} : Rate{halves, 2};
}

std::vector<Attack> attacks(const Subject& subject) {
  const Character& who = subject.who;
  const Basket<Item> owned = possessions(who);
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
  return all;
}

int hardiness(const Subject& subject) {
  return subject.who.race->nature == Nature::korobokuru ? 2 * subject.scores.con / 9 : 0;
}

Sum saving_throw(const Subject& subject, const SaveKind& kind) {
  const Career& career = subject.who.careers.front();
  const Combat& row = career.class_->combat->at(career.level);
  Sum sum(row.*kind.number, {"{} level {}", career.class_->id, career.level}, row.cite());
  sum.add(effect_of(subject, Effect::all_saves, -1));
  if (kind.number == &Combat::spell) sum.add(effect_of(subject, Effect::spell_saves, -1));
  if (kind.number == &Combat::spell || kind.number == &Combat::wand) {
    sum.add(-hardiness(subject), {"korobokuru with Constitution {}", subject.scores.con},
            subject.who.race->cite());
  }
  return sum;
}

}  // namespace kiai::oa
