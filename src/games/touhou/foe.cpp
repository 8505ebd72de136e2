#include "games/touhou/foe.hpp"

#include "games/touhou/card.hpp"
#include "games/touhou/sheet.hpp"
#include "rules/play.hpp"

namespace kiai::touhou {
namespace {

constexpr Range kLevels{1, 100};
constexpr Range kHitPoints{1, 100'000};
constexpr Range kPoints{0, 1'000};
constexpr Range kBonuses{-100, 100};
constexpr Range kCardRanks{0, kMostCardRank};
constexpr Range kFlightRanks{0, 6};
constexpr Range kDamage{-100, 10'000};
constexpr int kSpeed = 30;

void verify_damage(Dice damage) {
  if (!kDamage.contains(damage.min()) || !kDamage.contains(damage.max()))
    refuse("A foe's damage is from {} to {}, and {} is not.", kDamage.low, kDamage.high,
           damage.str());
}

}  // namespace

Foe create_foe(Play& play, const Rules& /*rules*/) {
  Foe foe;
  foe.name = play.text("name", [](Chance& /*chance*/) { return std::string("Foe"); });
  foe.level = play.number({"level", "Level or hit dice"}, kLevels, 1);
  foe.hp = play.number({"hp", "Hit points"}, kHitPoints, 1 + 5 * foe.level);
  foe.ac = play.number({"ac", "AC, added to the defense roll"}, kBonuses, 1 + foe.level / 2);
  foe.armor = play.number({"armor", "Armor points"}, kPoints, 0);
  foe.force_field = play.number({"force_field", "Force field points"}, kPoints, 0);
  foe.attack = play.number({"attack", "Attack bonus"}, kBonuses, foe.level);
  foe.damage = dice::parse_dice(play.text({"damage", "Damage dice"}, [&](Chance& /*chance*/) {
    return d(1 + foe.level / 4, 6).str();
  }));
  verify_damage(foe.damage);
  foe.card_rank = play.number({"card_rank", "Its rank as a spell card, or 0"}, kCardRanks, 0);
  const auto rank = [](Approach it) { return it == Approach::melee ? 1 : 0; };
  foe.approach = foe.card_rank > 0
                     ? Approach::ranged
                     : play.choose<Approach>({"approach", "The kind of attack"}, {.rank = rank});
  foe.saves = play.number({"saves", "Bonus to saves"}, kBonuses, foe.level / 2);
  foe.initiative = play.number({"initiative", "Initiative bonus"}, kBonuses, 0);
  foe.flight = play.number({"flight", "Ranks of Flight"}, kFlightRanks, 0);
  return foe;
}

void describe(Sheet& sheet, const Foe& foe, const Rules& rules) {
  const auto given = [&](const char* key, const char* label, int number, Display display = {}) {
    return sheet.number(key, label, Sum(number, "as given"), std::move(display));
  };
  sheet.title = foe.name;
  sheet.section("Combat");
  const int level = given("level", "Level", foe.level);
  const int hp = given("hp", "Hit points", foe.hp);
  const int ac = given("ac", "AC", foe.ac);
  const int armor = given("armor", "Armor", foe.armor);
  given("force_field", "Force field", foe.force_field);
  given("save.fortitude", "Fortitude", foe.saves, rolled());
  given("save.reflex", "Reflex", foe.saves, rolled());
  given("save.will", "Will", foe.saves, rolled());
  given("initiative", "Initiative", foe.initiative, rolled());
  const int attack = given("attack", "Attack", foe.attack, rolled());
  sheet.text("damage", "Damage", foe.damage.str());
  sheet.text("approach", "Kind", id_of(foe.approach));
  given("card_rank", "Card rank", foe.card_rank);
  sheet.number("speed", "Speed", Sum(kSpeed, "usual"), {.aside = "ft"});
  if (const int rank = given("flight", "Flight rank", foe.flight); rank > 0) {
    const Amount& row = rules.flight.at(rank);
    sheet.number("fly", "Fly", Sum(row.value, {"Flight {}", rank}, row.cite()), {.aside = "ft"});
  }
  if (!sheet.full()) return;
  sheet.subtitle = fmt::format("A foe of level {}", level);
  sheet.brief = {fmt::format("hp {}, AC {}, armor {}", hp, ac, armor),
                 fmt::format("attack {:+} ({})", attack, foe.damage.str())};
}

void verify(const Foe& foe, const Rules& /*rules*/) {
  verify_number("level", foe.level, kLevels);
  verify_number("number of hit points", foe.hp, kHitPoints);
  for (const int points : {foe.armor, foe.force_field}) verify_number("armor", points, kPoints);
  for (const int bonus : {foe.ac, foe.attack, foe.saves, foe.initiative})
    verify_number("bonus", bonus, kBonuses);
  verify_number("rank of a card", foe.card_rank, kCardRanks);
  verify_number("rank of Flight", foe.flight, kFlightRanks);
  verify_damage(foe.damage);
}

}  // namespace kiai::touhou
