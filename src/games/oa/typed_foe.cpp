#include "games/oa/typed_foe.hpp"

#include "base/words.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/living.hpp"

namespace kiai::oa {
namespace {

Dice ask_damage(Play& play) {
  const std::string typed = play.text({"damage", "Damage, as dice"}, [](Chance&) { return "1d6"; });
  const Dice damage = dice::parse_dice(typed);
  if (damage.max() < 1 || damage.max() > kFoeHitPoints.high)
    refuse("damage: {} must be able to do from 1 to {}.", damage.str(), kFoeHitPoints.high);
  return damage;
}

}  // namespace

TypedFoe create_foe(Play& play, const Rules& rules) {
  constexpr Range kBonuses{-20, 20};
  TypedFoe made{play.text("name", [](Chance&) { return "Foe"; })};
  if (trim(made.name).empty()) refuse("A foe needs a name.");
  Foe& foe = made.numbers;
  foe.level = play.number({"hit_dice", "Hit dice, or 0 for less than one"}, {0, kHighestLevel}, 1);
  foe.hp = play.number({"hp", "Hit points"}, kFoeHitPoints, [&](Chance& chance) {
    return chance.roll(foe.level == 0 ? d(6) : d(foe.level, 8));
  });
  foe.ac = play.number({"ac", "Armor class"}, kBonuses, 7);
  Strike strike{.name = "Attack"};
  strike.rate = {play.number({"attacks", "Attacks a round"}, {1, 20}, 1)};
  strike.to_hit = play.number({"to_hit", "Bonus to hit"}, kBonuses, 0);
  strike.damage = ask_damage(play);
  foe.attacks = {std::move(strike)};
  foe.move = play.number({"move", "Move, in inches"}, {0, 100}, foe.move);
  foe.hits_ac_10 = rules.monster_combat.at(foe.level).hits_ac_10;
  foe.saves = saves_of(rules.fighter_combat.at(foe.level));
  made.size = choose_usually_first<BodySize>(play, "size");
  made.breed = choose_usually_first<Breed>(play, "build");
  return made;
}

void describe(Sheet& sheet, const TypedFoe& foe, const Rules& rules) {
  Foe numbers = foe.numbers;
  sheet.title = foe.name;
  sheet.one_line = true;
  sheet.section("Combat");
  sheet.number("hit_dice", "Hit dice", {numbers.level, "as set", kSetByHand});
  numbers.hp = sheet.number("hp", "Hit points", {numbers.hp, "as set", kSetByHand});
  describe_defenses(sheet, numbers, kSetByHand, rules.monster_combat.cite());
  sheet.text("size", "Size", id_of(foe.size));
  sheet.text("build", "Build", id_of(foe.breed));
  describe_strikes(sheet, numbers);
  describe_foe_saves(sheet, numbers, rules.fighter_combat.cite());
  if (!sheet.full()) return;
  sheet.subtitle =
      fmt::format("{} {}, HD {}", label_of(id_of(foe.size)), id_of(foe.breed), numbers.level);
  sheet.brief = stat_block(numbers);
}

void verify(const TypedFoe& foe, const Rules& /*rules*/) {
  if (foe.name.empty()) refuse("This foe has no name.");
  verify_foe(foe.numbers);
}

}  // namespace kiai::oa
