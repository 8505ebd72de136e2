#include "base/words.hpp"
#include "games/oa/armor.hpp"
#include "games/oa/boosts.hpp"
#include "games/oa/combat.hpp"
#include "games/oa/fighters.hpp"
#include "games/oa/monsters.hpp"
#include "games/oa/npc.hpp"
#include "games/oa/typed_foe.hpp"

// Monsters, people and typed foes as fighters.
namespace kiai::oa {
namespace {

constexpr int kOrdinary = 10;

std::string id_from(std::string_view name) {
  std::vector<std::string> words;
  for (const std::string_view word : split(name, " -")) words.push_back(fold(word));
  return words.empty() ? "attack" : join(words, "-");
}

template <class R>
const R* row_named(const Table<R>& table, std::string_view name) {
  const auto row = std::ranges::find(table.rows, name, &R::name);
  return row == table.end() ? nullptr : &*row;
}

Mask mask_of(const std::vector<Hazard>& hazards) {
  Mask mask = 0;
  for (const Hazard hazard : hazards) mask |= bits(hazard);
  return mask;
}

void adjust(Foe& foe, const Sheet& sheet) {
  foe.hp = std::max(within_reason(std::int64_t{foe.hp} + sheet.adjustment("hp")), 1);
  foe.ac += sheet.adjustment("ac");
  foe.move += sheet.adjustment("move");
  foe.hits_ac_10 += sheet.adjustment("thac0");
  for (std::size_t i = 0; i < kSaves.size(); ++i) foe.saves[i] += sheet.adjustment(kSaves[i].key);
}

Might foe_might(const Foe& foe) {
  return {foe.str.value_or(kOrdinary), foe.str_percentile.value_or(0)};
}

// A strike has only a name, by which its weapon or style is found.
void add_strike(Recruit& recruit, const Foe& foe, const Strike& strike, bool follows) {
  const Weapon* weapon = row_named(recruit.rules.weapons, strike.name);
  if (weapon != nullptr && (strike.ranged ? !weapon->missile : !weapon->melee)) weapon = nullptr;
  Blow blow = weapon != nullptr ? recruit.armed_with(*weapon, strike.ranged)
                                : Blow{id_from(strike.name), uncapitalized(strike.name)};
  if (row_named(recruit.rules.styles, strike.name) != nullptr) blow.kind = BlowKind::style;
  blow.rate = strike.rate;
  blow.to_hit = strike.to_hit;
  blow.follows = follows;
  blow.guard = 0;
  blow.by_strength = !strike.ranged && recruit.is.calling != Calling::monk;
  blow.by_class = weapon != nullptr && !strike.ranged;
  const bool specialist = weapon != nullptr && std::ranges::count(foe.specialties, weapon->id) > 0;
  blow.quick = blow.by_class && (specialist || recruit.is.calling == Calling::samurai);
  if (blow.trick != Trick::caltrops) {
    blow.bonus = strike.damage.count > 0 && strike.damage.times == 1 ? strike.damage.plus : 0;
    blow.damage = strike.damage - blow.bonus;
    blow.large_damage = strike.large_damage.value_or(strike.damage) - blow.bonus;
  }
  if (weapon == nullptr) return recruit.add_blow(std::move(blow));
  const Ammunition* ammunition = strike.ranged ? weapon->ammunition() : nullptr;
  if (ammunition != nullptr) {
    const Launcher launcher = weapon->missile->launcher;
    if (specialist && launcher != Launcher::other) blow.specialist = launcher;
    return recruit.add_blow(std::move(blow), weapon, ammunition,
                            weapon->stock * ammunition->bundle);
  }
  recruit.add_blow(std::move(blow), strike.ranged ? nullptr : weapon, weapon, weapon->stock);
}

void add_class(Recruit& recruit, Calling calling, int level, Might might) {
  const Rules& rules = recruit.rules;
  Profile& is = recruit.is;
  for (const Feature& feature : rules.class_features) {
    if (!feature.class_ || feature.class_->calling != calling || feature.race ||
        !has_at(rules, feature, level)) {
      continue;
    }
    recruit.add_feature({&feature, level}, feature.uses ? feature.uses->at(level) : 0, might);
    if (!feature.class_->more_attacks.empty()) is.sweep = level;
  }
  if (calling == Calling::sohei && level >= rules.day[DayFigure::last_stand_level].value)
    is.feats |= bits(Feat::last_stand);
  if (calling == Calling::monk) is.surprised = rules.monk_talents.at(level).surprised;

  if (calling == Calling::ninja) is.unused.emplace_back("The powers of the other class");
  if (calling != Calling::kensai) return;
  const KensaiBonus& row = rules.kensai_bonuses.at(level);
  is.initiative = row.initiative;
  if (is.blows.empty()) return;
  Blow& chosen = is.calling ? is.blows.front() : is.blows.back();
  chosen.chosen = true;
  chosen.plus = row.to_hit;
  if (is.calling) return;
  // A monster's own numbers do not count its training in.
  chosen.to_hit += row.to_hit;
  chosen.bonus += row.damage;
}

// The Ki variant, for one who has a class. A monster has no scores to give it a pool.
void add_ki_pool(Recruit& recruit, const Foe& foe, const std::optional<KiPool>& pool) {
  if (!recruit.rules.rulings.ki_points) return;
  if (!pool) {
    recruit.is.unused.emplace_back("Ki powers");
    return;
  }
  recruit.is.level = pool->cost;  // the higher of a ninja's two
  recruit.is.ki_points = std::max(within_reason(pool->points), 0);
  const auto is_own = [&](const Class* cls) {
    return cls->calling == foe.calling || cls->calling == foe.cover;
  };
  for (const KiPower& power : *recruit.rules.ki_powers) {
    if (power.classes.empty() || std::ranges::any_of(power.classes, is_own))
      recruit.add_ki_power(power, foe_might(foe));
  }
}

// "Bless ×2"
Charm prepared(const std::string& listed) {
  constexpr std::string_view kTimes = " ×";
  const auto times = listed.find(kTimes);
  const std::string name = listed.substr(0, times);
  const std::int64_t count =
      times == listed.npos ? 1 : to_integer(listed.substr(times + kTimes.size())).value_or(1);
  return {id_from(name), name, 0, within_reason(count)};
}

Recruit recruit_of(const Entry& entry, const Rules& rules, const Foe& foe, std::string name) {
  Recruit recruit(rules, entry.side);
  Profile& is = recruit.is;
  is.name = std::move(name);
  is.calling = foe.calling;
  is.level = foe.level;
  is.fragile = !foe.calling;
  is.most_hp = recruit.now.hp = recruit.now.full_hp = foe.hp;
  is.ac = is.flat_ac = is.rear_ac = within_reason(foe.ac);
  is.move = within_reason(foe.move);
  is.hits_ac_10 = within_reason(foe.hits_ac_10);
  is.saves = foe.saves;
  is.saves.push_back(foe.saves.front());
  const Might might = foe_might(foe);
  is.strength = within_reason(might.score);
  is.bend_bars = strength_row(rules, might).bend_bars;
  const FoeExperience& worth = rules.foe_experience.at(foe.level);
  is.xp = worth.xp;
  is.xp_per_hp = worth.per_hp;
  for (const Strike& strike : foe.attacks)
    add_strike(recruit, foe, strike, !strike.instead && !is.blows.empty());
  is.spells.reserve(foe.spells.size());
  for (const std::string& listed : foe.spells) is.spells.push_back(prepared(listed));
  std::vector<const Maneuver*> known;
  for (const std::string& id : foe.maneuvers) {
    if (const Maneuver* maneuver = row_with_id(rules.maneuvers, id)) known.push_back(maneuver);
  }
  recruit.add_maneuvers(known);
  if (foe.calling) add_class(recruit, *foe.calling, foe.level, might);
  return recruit;
}

void make_human(Recruit& recruit, const Foe& foe) {
  const Rules& rules = recruit.rules;
  int steps = 0;
  for (const std::string& name : foe.armor) {
    if (const Armor* armor = row_named(rules.armor, name)) steps += armor->steps;
  }
  recruit.is.armor_type =
      std::clamp(foe.armor.empty() && !foe.calling ? foe.ac : kUnarmored - steps, 0, kUnarmored);
  recruit.is.horse_move = rules.fight[FightFigure::horse_move].value;
  recruit.is.horsemanship = foe.horsemanship;
  recruit.add_fists(0, 0);
}

Recruit person(const Entry& entry, const Rules& rules, const Foe& foe, std::string name,
               const std::optional<KiPool>& ki) {
  Recruit recruit = recruit_of(entry, rules, foe, std::move(name));
  if (foe.calling) add_ki_pool(recruit, foe, ki);
  recruit.is.summary = foe.calling
                           ? fmt::format("{} {}", capitalized(name_of(*foe.calling)), foe.level)
                           : fmt::format("Level {}", foe.level);
  make_human(recruit, foe);
  return recruit;
}

void add_style(Recruit& recruit, const MonsterBand& band) {
  const Style& style = *band.style;
  const Strike strike = style_strike(band, recruit.rules);
  Blow blow{style.id, uncapitalized(style.name), BlowKind::style, strike.rate};
  blow.to_hit = strike.to_hit;
  blow.damage = style.damage;
  blow.bonus = strike.damage.plus - style.damage.plus;
  for (const Maneuver* maneuver : band.maneuvers) {
    if (maneuver->fist.none()) continue;
    (style.body_part == "hand" ? blow.damage : blow.first_damage.emplace()) = maneuver->fist;
  }
  blow.large_damage = blow.damage;
  recruit.add_blow(std::move(blow));
  recruit.add_maneuvers(band.maneuvers);
}

void add_magic(Profile& is, const MonsterBand& band, const MonsterGroup& group) {
  const Monster& monster = *band.monster;
  for (const MonsterPowers& powers : monster.powers) {
    if (powers.per == HowOften::always) continue;
    const auto uses = powers.per >= HowOften::turn ? std::optional(powers.uses) : std::nullopt;
    for (const std::string& name : powers.spells)
      is.spells.push_back({id_from(name), name, 0, uses});
  }
  if (group.casters) {
    is.spells.push_back({"class-spell", fmt::format("the spells of a {} of level {}",
                                                    name_of(*monster.casts_as), band.hit_dice)});
  }
  for (const MonsterSpecial& special : monster.specials) {
    if (special.effect == Knack::possess || special.effect == Knack::summon) {
      is.unused.push_back(special.name);
    } else if (special.effect != Knack::other && special.effect != Knack::sees_invisible) {
      is.specials.push_back(special);
    }
  }
  if (monster.fly > 0) is.unused.emplace_back("Flight");
}

Recruit creature(const Entry& entry, const Rules& rules, const MonsterBand& band,
                 const MonsterGroup& group, int hp) {
  const Monster& monster = *band.monster;
  Foe foe = foe_of(band, group, rules);
  foe.hp = hp;
  adjust(foe, entry.sheet);
  Recruit recruit = recruit_of(entry, rules, foe, monster.name);
  Profile& is = recruit.is;
  const int plus = group.lair_folk ? 0 : monster.hp_plus;
  is.summary = fmt::format("HD {}{}", foe.level, plus != 0 ? fmt::format("{:+}", plus) : "");
  is.level += plus >= kPlusPerDie ? 1 : 0;
  const MonsterBreed* breed = row_like(rules.monster_breeds, monster.id);
  is.breed = breed != nullptr ? breed->breed : Breed::monster;
  is.large = monster.size == BodySize::large;
  if (monster.size == BodySize::small) is.small = true;
  is.spirit = monster.spirit != SpiritRank::none;
  is.willful = monster.intelligence.ends_with("genius");
  for (const Morals morals : {Morals::good, Morals::evil}) {
    if (monster.alignment.ends_with(id_of(morals))) is.morals = morals;
  }
  if (!group.lair_folk) {
    is.xp = band.grade().xp;
    is.xp_per_hp = band.grade().per_hp;
  }
  is.rear_ac = monster.back_ac.value_or(is.ac);
  is.weapon_needed = band.grade().weapon_needed + entry.sheet.adjustment("weapon_needed");
  is.regeneration = within_reason(monster.regeneration + entry.sheet.adjustment("regeneration"));
  is.magic_resistance = monster.magic_resistance + entry.sheet.adjustment("magic_resistance");
  is.immune = mask_of(monster.immune);
  is.halved = mask_of(monster.halved);
  is.halved_or_none = mask_of(monster.halved_or_none);
  if (is.weapon_needed > 0) is.summary += fmt::format(", hit only by {:+}", is.weapon_needed);
  if (monster.fights_as) {
    add_class(recruit, *monster.fights_as, foe.level, {kOrdinary});
    add_ki_pool(recruit, foe, std::nullopt);
  }
  if (band.style) add_style(recruit, band);
  if (group.arms) make_human(recruit, foe);
  add_magic(is, band, group);
  return recruit;
}

void enter_band(const Entry& entry, const MonsterBand& band, const Rules& rules, Fight& fight,
                std::vector<Profile>& profiles) {
  const Monster& monster = *band.monster;
  if (entry.typical) {
    const MonsterGroup& group = band.groups.front();
    Recruit recruit = creature(entry, rules, band, group, group.hp.front());
    recruit.is.most_hp = 0;
    recruit.is.hit_dice = hit_dice_of(band) + within_reason(entry.sheet.adjustment("hp"));
    if (monster.treasure) recruit.is.loot = {{"treasure", "type", monster.treasure->id}};
    return std::move(recruit).enlist(fight, profiles);
  }
  const std::size_t first = profiles.size();
  for (const MonsterGroup& group : band.groups) {
    for (const int hp : group.hp) creature(entry, rules, band, group, hp).enlist(fight, profiles);
  }
  for (const BandEscort& escort : band.escorts)
    profiles.back().unused.push_back(fmt::format("{} ×{}", escort.name, escort.count));
  for (const BandLeader& leader : band.leaders)
    person(entry, rules, leader, leader.name, leader.ki).enlist(fight, profiles);
  for (Profile& member : std::span(profiles).subspan(first)) member.band = entry.sheet.title;
}

void enter_npc(const Entry& entry, const Npc& npc, const Rules& rules, Fight& fight,
               std::vector<Profile>& profiles) {
  Foe foe = npc.numbers;
  adjust(foe, entry.sheet);
  std::optional<KiPool> ki = npc.ki;
  if (ki)
    ki->points = within_reason(std::int64_t{ki->points} + entry.sheet.adjustment("ki_points"));
  Recruit recruit = person(entry, rules, foe, entry.typical ? npc.role->name : npc.name, ki);
  if (entry.typical && !foe.calling) {
    recruit.is.most_hp = 0;
    recruit.is.hit_dice = npc.role->hp + within_reason(entry.sheet.adjustment("hp"));
  }
  std::move(recruit).enlist(fight, profiles);
}

void enter_typed(const Entry& entry, const TypedFoe& typed, const Rules& rules, Fight& fight,
                 std::vector<Profile>& profiles) {
  Foe foe = typed.numbers;
  adjust(foe, entry.sheet);
  Recruit recruit = recruit_of(entry, rules, foe, typed.name);
  Profile& is = recruit.is;
  is.summary = entry.sheet.subtitle;
  is.breed = typed.breed;
  is.large = typed.size == BodySize::large;
  if (typed.size == BodySize::small) is.small = true;
  if (typed.breed == Breed::humanoid) make_human(recruit, foe);
  std::move(recruit).enlist(fight, profiles);
}

}  // namespace

bool enter_foes(const Entry& entry, Fight& fight, std::vector<Profile>& profiles) {
  if (const auto* band = as_facts_of<MonsterBand, Rules>(entry.facts)) {
    enter_band(entry, band->facts, band->rules, fight, profiles);
  } else if (const auto* npc = as_facts_of<Npc, Rules>(entry.facts)) {
    enter_npc(entry, npc->facts, npc->rules, fight, profiles);
  } else if (const auto* typed = as_facts_of<TypedFoe, Rules>(entry.facts)) {
    enter_typed(entry, typed->facts, typed->rules, fight, profiles);
  } else {
    return false;
  }
  return true;
}

}  // namespace kiai::oa
