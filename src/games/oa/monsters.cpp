#include "games/oa/monsters.hpp"

#include "base/words.hpp"
#include "games/oa/abilities.hpp"
#include "games/oa/foe_character.hpp"
#include "games/oa/world_checks.hpp"

namespace kiai::oa {
namespace {

constexpr Cite kMoraleRule{"Dungeon Masters Guide, p. 67", Status::recalled};

bool comes_true(Play& play, const Ask& ask, int chance) {
  return chance >= 100 || (chance > 0 && play.roll(ask, d(100)) <= chance);
}

int choose_hit_dice(Play& play, const Monster& monster) {
  std::vector<std::string> ids;
  ids.reserve(monster.grades.size());
  for (const MonsterGrade& grade : monster.grades) ids.push_back(std::to_string(grade.hit_dice));
  const auto option = [&](int i) { return Option{ids[i]}; };
  return monster.grades[play.choose("hit_dice", Options{static_cast<int>(ids.size()), option})]
      .hit_dice;
}

// The book gives each kind of arms a share of the band, so they are dealt out and not rolled.
std::optional<int> arms_of(const Monster& monster, int position, int number) {
  int all = 0;
  for (const MonsterArms& arms : monster.arms) all += arms.share;
  int shares = 0;
  for (int i = 0; i < std::ssize(monster.arms); ++i) {
    shares += monster.arms[i].share;
    if ((2 * position + 1) * all <= 2 * shares * number) return i;
  }
  return std::nullopt;
}

void roll_creatures(Play& play, MonsterBand& band, int number) {
  const Monster& monster = *band.monster;
  const int folk = band.in_lair ? number * monster.lair_folk / 100 : 0;
  for (int i = 0; i < number + folk; ++i) {
    const auto scope = play.scope({"creature", i + 1});
    MonsterGroup kind{.lair_folk = i >= number};
    const Dice dice = kind.lair_folk ? monster.hit_die : hit_dice_of(band);
    if (!kind.lair_folk) {
      kind.arms = arms_of(monster, i, number);
      kind.casters = monster.casts_as && comes_true(play, "casts", monster.cast_chance);
    }
    auto group = std::ranges::find_if(band.groups, [&](const MonsterGroup& it) {
      return it.arms == kind.arms && it.casters == kind.casters && it.lair_folk == kind.lair_folk;
    });
    if (group == band.groups.end()) group = band.groups.insert(group, kind);
    const int hp = play.roll({"hp", {"Hit points of number {}", i + 1}}, dice);
    group->hp.push_back(std::clamp(hp, kFoeHitPoints.low, kFoeHitPoints.high));
  }
  // The ordinary ones come first, as the sheet shows the first group's numbers.
  std::ranges::stable_sort(
      band.groups, {}, [](const MonsterGroup& it) { return std::pair(it.lair_folk, it.casters); });
}

void roll_leaders(Play& play, const Rules& rules, MonsterBand& band, int number) {
  int position = 0;
  for (const MonsterLeader& leader : band.monster->leaders) {
    const auto scope = play.scope({"leaders", ++position});
    const int chance = leader.chance * (leader.chance_for > 0 ? number / leader.chance_for : 1);
    if (!comes_true(play, {"chance", {"{}? ({}%)", leader.name, chance}}, chance)) continue;
    const int count = leader.for_each > 0
                          ? number / leader.for_each
                          : play.roll({"count", {"{}: how many", leader.name}}, leader.count);
    for (int i = 1; i <= count; ++i) {
      const auto one = play.scope({"leader", i});
      const int level = play.roll({"level", {"{}: level", leader.name}}, leader.level);
      Character character = made_from_seed(play, rules, leader.calling, level);
      const std::optional<KiPool> ki = ki_pool({character, rules});
      band.leaders.push_back(
          {foe_from(play, rules, std::move(character), leader.armor), leader.name, ki});
    }
  }
}

void roll_escorts(Play& play, MonsterBand& band) {
  int position = 0;
  for (const MonsterEscort& escort : band.monster->escorts) {
    const auto scope = play.scope({"escort", ++position});
    if (escort.in_lair == band.in_lair &&
        comes_true(play, {"chance", {"{}? ({}%)", escort.name, escort.chance}}, escort.chance)) {
      band.escorts.push_back({escort.name, play.roll({"count", escort.name}, escort.count)});
    }
  }
}

// A style's easiest maneuvers are learnt first.
void roll_style(Play& play, const Rules& rules, MonsterBand& band) {
  if (band.monster->maneuvers.none()) return;
  band.style = &play.choose("style", rules.styles);
  band.maneuvers = band.style->maneuvers;
  std::ranges::stable_sort(band.maneuvers, {}, &Maneuver::rank);
  const int known = play.roll({"maneuvers", "How many maneuvers"}, band.monster->maneuvers);
  band.maneuvers.resize(std::min<std::size_t>(known, band.maneuvers.size()));
}

bool is_in_lair(Play& play, const Monster& monster) {
  if (play.is_pinned("lair")) return play.confirm("lair", monster.lair);
  return comes_true(play, {"lair_roll", {"In its lair? ({}%)", monster.lair}}, monster.lair);
}

const Table<Combat>* matrix_of(const Rules& rules, std::optional<Calling> calling) {
  const auto cls = std::ranges::find(rules.classes, calling, &Class::calling);
  return cls == rules.classes.end() ? nullptr : cls->combat;
}

std::vector<Strike> strikes_of(const MonsterBand& band, const MonsterGroup& group,
                               const Rules& rules) {
  const Monster& monster = *band.monster;
  std::vector<Strike> strikes = monster.attacks;
  for (Strike& strike : strikes) {
    if (strike.damage.none()) strike.damage = band.grade().damage;
  }
  if (!group.arms) return strikes;
  for (const std::string& id : monster.arms[*group.arms].weapons) {
    const Weapon* weapon = row_with_id(rules.weapons, id);
    if (weapon == nullptr) continue;
    Strike strike = strike_with(*weapon);
    strike.to_hit = monster.to_hit;
    strike.damage.plus += monster.damage_bonus;
    if (strike.large_damage) strike.large_damage->plus += monster.damage_bonus;
    strike.instead = !strikes.empty();
    strikes.push_back(std::move(strike));
  }
  return strikes;
}

}  // namespace

MonsterBand create_monster(Play& play, const Rules& rules) {
  const Monster& monster = play.choose("monster", rules.monsters);
  MonsterBand band{.monster = &monster};
  band.hit_dice = choose_hit_dice(play, monster);
  band.in_lair = is_in_lair(play, monster);
  const auto set = play.pinned_number("number", {1, kMostMonsters});
  const int number = set ? *set
                         : play.roll({"number", "Number appearing"}, monster.number) *
                               (band.in_lair ? monster.lair_times : 1);
  roll_creatures(play, band, number);
  roll_style(play, rules, band);
  roll_leaders(play, rules, band, number);
  roll_escorts(play, band);
  // One that has no lair carries what it owns.
  if (monster.treasure && (band.in_lair || monster.lair == 0 || monster.treasure->each)) {
    const auto scope = play.scope("treasure");
    band.hoard = roll_treasure(play, rules, *monster.treasure, number);
  }
  band.hoard.left.experience =
      std::min(band.hoard.left.experience + experience_of(band, rules).wide_total(), kMostInPurse);
  return band;
}

Dice hit_dice_of(const MonsterBand& band) {
  Dice dice = band.monster->hit_die;
  dice.count *= band.hit_dice;
  dice.plus = dice.plus * band.hit_dice + band.monster->hp_plus;
  return dice;
}

Foe foe_of(const MonsterBand& band, const MonsterGroup& group, const Rules& rules) {
  const Monster& monster = *band.monster;
  const int dice = group.lair_folk ? 1 : band.hit_dice;
  const int plus = group.lair_folk ? 0 : monster.hp_plus;
  const bool one_more = plus >= kPlusPerDie;
  const MonsterAttack& row = rules.monster_combat.at(dice + (one_more ? 1 : 0));
  const int saves_as = dice + (plus + kPlusPerDie - 1) / kPlusPerDie;
  Foe foe{
      .level = dice,
      .hp = group.hp.front(),
      .ac = group.arms ? monster.arms[*group.arms].ac : monster.ac,
      .move = monster.move,
      .hits_ac_10 = plus > 0 && !one_more ? row.with_plus.value_or(row.hits_ac_10) : row.hits_ac_10,
      .saves = saves_of(rules.fighter_combat.at(saves_as)),
      .attacks = strikes_of(band, group, rules)};
  if (monster.might > 0) {
    foe.str = kExceptional;
    foe.str_percentile = monster.might;
  }
  // A caster has the better of each save.
  if (const auto* matrix = group.casters ? matrix_of(rules, monster.casts_as) : nullptr) {
    std::ranges::transform(foe.saves, saves_of(matrix->at(saves_as)), foe.saves.begin(),
                           [](int one, int other) { return std::min(one, other); });
  }
  return foe;
}

Strike style_strike(const MonsterBand& band, const Rules& rules) {
  const Style& style = *band.style;
  Strike strike{.name = style.name, .rate = {style.attacks}, .damage = style.damage};
  if (band.monster->might <= 0) return strike;
  const Strength& strength = rules.exceptional_strength.at(band.monster->might);
  strike.to_hit = strength.to_hit;
  strike.damage.plus += strength.damage;
  return strike;
}

Sum morale_of(const MonsterBand& band) {
  constexpr int kBase = 50;
  constexpr int kPerDie = 5;
  const Monster& monster = *band.monster;
  if (monster.morale) return {*monster.morale, std::string_view(monster.name), monster.cite()};
  Sum sum(kBase, "base", kMoraleRule);
  sum.add(std::int64_t{kPerDie} * (band.hit_dice - 1), "hit dice past the first", kMoraleRule);
  sum.add(monster.hp_plus, "the plus to them", kMoraleRule);
  return sum.bring_to(std::min(sum.total(), 100), "at most 100%", kMoraleRule);
}

Sum experience_of(const MonsterBand& band, const Rules& rules) {
  const MonsterGrade& grade = band.grade();
  std::int64_t count = 0;
  std::int64_t hit_points = 0;
  std::int64_t folk = 0;
  for (const MonsterGroup& group : band.groups) {
    for (const int hp : group.hp) {
      if (group.lair_folk) {
        folk += experience_for(1, hp, rules);
      } else {
        ++count;
        hit_points += hp;
      }
    }
  }
  std::int64_t leaders = 0;
  for (const BandLeader& leader : band.leaders)
    leaders += experience_for(leader.level, leader.hp, rules);
  Sum sum(count * grade.xp, {"{} at {} each", count, grade.xp}, band.monster->cite());
  sum.add(hit_points * grade.per_hp, {"{} hit points at {} each", hit_points, grade.per_hp},
          band.monster->cite());
  sum.add(folk, "the others of the lair", rules.foe_experience.cite());
  return sum.add(leaders, "leaders", rules.foe_experience.cite());
}

void verify(const MonsterBand& band, const Rules& rules) {
  const Monster& monster = *band.monster;
  if (std::ranges::count(monster.grades, band.hit_dice, &MonsterGrade::hit_dice) == 0)
    refuse("No {} has {} hit dice.", monster.id, band.hit_dice);
  if (band.groups.empty()) refuse("A band needs at least one creature.");
  for (const MonsterGroup& group : band.groups) {
    if (group.hp.empty()) refuse("A group of creatures needs their hit points.");
    if (group.casters && !monster.casts_as) refuse("No {} casts spells.", monster.id);
    for (const int hp : group.hp) verify_number("Hit points", hp, kFoeHitPoints);
    if (group.arms)
      verify_number("A group's arms", *group.arms, {0, static_cast<int>(monster.arms.size()) - 1});
  }
  for (const BandLeader& leader : band.leaders) {
    verify_foe(leader);
    verify_ki(leader.ki);
  }
  verify(band.hoard, rules);
}

}  // namespace kiai::oa
