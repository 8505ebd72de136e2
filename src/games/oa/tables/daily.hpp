#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/oa/tables/magic.hpp"
#include "rules/figures.hpp"
#include "rules/table.hpp"

// The tables of a day: trade, wounds, checks and reactions. They name the rows of other tables by
// plain ids, so that a pack may remove those and leave these alone.
namespace kiai::oa {

BOOST_DEFINE_ENUM_CLASS(DayFigure, knocked_out_to, dead_at, last_stand_level, last_stand_bonus,
                        coma_turns, weak_days, healing, barbarian_healing, full_rest_days,
                        sale_percent, quality_roll, quality_price, flaw_margin, foreign_armor,
                        informal_xp, formal_xp, cheating, caught_cheating, below_family,
                        above_family, yakuza_reactions, leaning)

// What a power that is used up is used on, if not by itself.
BOOST_DEFINE_ENUM_CLASS(UsedOn, alone, before_save, after_save, wound, spell, shape)

// What the feature or Ki power of the same id does. One that has a figure gives each of these so
// many times.
struct Boost : Row {
  UsedOn used_on{};
  int rounds = 0;          // for which a feature runs
  bool whole_day = false;  // it needs the class's ki of the day unspent, and spends it
  int levels = 0, hp = 0, ac = 0, to_hit = 0, damage = 0, attacks = 0, initiative = 0, move = 0;
  int saves = 0, magic_saves = 0;
  int warded_saves = 0;  // against the evil, or the good, that it is raised against
  int might = 0;         // the exceptional Strength that it gives
  Dice heals;            // besides its figure
  int chance = 0;        // percent, if it may fail
  bool halves = false;   // the damage of a failed save
};
BOOST_DESCRIBE_STRUCT(Boost, (Row),
                      (used_on, rounds, whole_day, levels, hp, ac, to_hit, damage, attacks,
                       initiative, move, saves, magic_saves, warded_saves, might, heals, chance,
                       halves))

// The columns of the barding table.
BOOST_DEFINE_ENUM_CLASS(SteedSize, light, medium, heavy, elephant)

// The numbers of the livestock of the same id.
struct Steed : Row {
  SteedSize size{};
  int ac = 10;
  int move = 0;
};
BOOST_DESCRIBE_STRUCT(Steed, (Row), (size, ac, move))

// The numbers of the tack of the same id.
struct Barding : Row {
  int steps = 0;
  bool half = false;       // it protects only the front
  std::vector<int> moves;  // for each size of steed; 0 if that cannot wear it
};
BOOST_DESCRIBE_STRUCT(Barding, (Row), (steps, half, moves))

// A coin at the money changer's.
struct ExchangeRate : Row {
  int fen = 0;  // its real value
  bool foreign = false;
  Maybe<ExchangeRate> into;  // a foreign coin; none for fen
  Dice fetches;
  int per = 1;  // for so many
};
BOOST_DESCRIBE_STRUCT(ExchangeRate, (Row), (fen, foreign, into, fetches, per))

// The item of the same id, as money.
struct BarterUnit : Row {
  int fen = 0;
};
BOOST_DESCRIBE_STRUCT(BarterUnit, (Row), (fen))

struct BargainPlace : Row {
  int chance = 0;
};
BOOST_DESCRIBE_STRUCT(BargainPlace, (Row), (chance))

BOOST_DEFINE_ENUM_CLASS(Bearing, plain,
                        halves,  // the chance
                        kin,     // honor counts, against the family's
                        tribe,   // the level adds to Charisma
                        warded)  // a running protection counts

// Something that bears on a roll.
struct Circumstance : Row {
  std::string roll;  // a proficiency, a class skill, "save" or "reaction"
  std::string only;  // for one class or kind of spirit folk
  int honor = 0;     // that it takes
  std::optional<Element> mastered;
  std::string group;  // of which only one applies
  bool repeats = false;
  int modifier = 0;
  std::string value;  // a number of the sheet that it adds
  Bearing bearing{};
};
BOOST_DESCRIBE_STRUCT(Circumstance, (Row),
                      (roll, only, honor, mastered, group, repeats, modifier, value, bearing))

// What armor does to the class skill of the same id.
struct MetalLimit : Row {
  std::vector<std::string> classes;
  std::vector<std::string> but;  // metal armor that does not hinder it
};
BOOST_DESCRIBE_STRUCT(MetalLimit, (Row), (classes, but))

BOOST_DEFINE_ENUM_CLASS(Product, armor, helmet, bow, ammunition, weapon)

// How long a kind of thing takes to make. A row with the id of an item is for that item alone.
struct Handiwork : Row {
  Product makes{};
  std::string skill;
  int days = 0;  // for armor, for each step of armor class
  int quality_days = 0;
  std::string flaw;  // none if a flawed one is useless
};
BOOST_DESCRIBE_STRUCT(Handiwork, (Row), (makes, skill, days, quality_days, flaw))

struct Inquiry : Row {
  Dice days, fen;
  int wrong = 0;  // percent
};
BOOST_DESCRIBE_STRUCT(Inquiry, (Row), (days, fen, wrong))

struct ReactionBand : Row {
  int leans = 0;  // 1 toward, -1 against
};
BOOST_DESCRIBE_STRUCT(ReactionBand, (Row), (leans))

struct DailyTables {
  Table<Figure> day_figures;
  Table<Boost> feature_boosts;
  std::optional<Table<Boost>> ki_boosts;  // the Ki pack supplies it
  Table<Steed> steeds;
  Table<Barding> barding;
  Table<ExchangeRate> exchange;
  Table<BarterUnit> barter;
  Table<BargainPlace> bargains;
  Table<Circumstance> circumstances;
  Table<MetalLimit> metal_limits;
  Table<Handiwork> crafting;
  Table<Inquiry> inquiries;
  Table<ReactionBand> reactions;

  ByEnum<DayFigure, Figure> day;  // gathered by `prepare_daily`
};
BOOST_DESCRIBE_STRUCT(DailyTables, (),
                      (day_figures, feature_boosts, ki_boosts, steeds, barding, exchange, barter,
                       bargains, circumstances, metal_limits, crafting, inquiries, reactions))

// Null if the table has no such row.
template <class R>
const R* row_like(const Table<R>& table, std::string_view id) {
  const auto row = std::ranges::find(table.rows, id, &R::id);
  return row == table.end() ? nullptr : &*row;
}

}  // namespace kiai::oa
