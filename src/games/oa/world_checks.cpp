#include "games/oa/world_checks.hpp"

#include "games/oa/limits.hpp"
#include "games/oa/monsters.hpp"
#include "games/oa/year.hpp"

// Refuses what a pack may have made unusable among the world's tables.
namespace kiai::oa {
namespace {

bool within(Dice dice, Range range) {
  return range.contains(dice.min()) && range.contains(dice.max());
}

template <class R>
void require_rows(const Table<R>& table, std::string_view what, const auto& holds) {
  for (const R& row : table) {
    if (!holds(row)) refuse_row(row, what);
  }
}

void require_dice(const TableHead* table) {
  if (table != nullptr && table->dice.none()) refuse_row(*table, "it is rolled on, so needs dice");
}

template <class R>
void require_ids(const Table<R>& table) {
  require_rows(table, "a row needs an id", [](const R& row) { return !row.id.empty(); });
}

// A table that is rerolled until it gives a certain kind of row must be able to.
template <class R>
void require_rollable(const Table<R>& table, std::string_view what, const auto& wanted) {
  require_dice(&table);
  const bool found = std::ranges::any_of(table, [&](const R& row) {
    return wanted(row) && row.range.high >= table.dice.min() && row.range.low <= table.dice.max();
  });
  if (!found) refuse_row(table, what);
}

void check_treasure(const Rules& rules) {
  const auto is_listed = [&](ItemSort sort) {
    return std::ranges::count(rules.magic_items, sort, &MagicItem::sort) > 0;
  };
  for (const auto* table : {&rules.treasure_types, &rules.monetary_treasure}) {
    require_rows(*table, "amounts cannot be negative, nor gems, art or maps above 10,000",
                 [](const TreasureType& it) {
                   constexpr Range kWares{0, 10'000};
                   return std::min({it.fen.amount.min(), it.yuan.amount.min(), it.tael.amount.min(),
                                    it.chien.amount.min()}) >= 0 &&
                          within(it.gems.amount, kWares) && within(it.art.amount, kWares) &&
                          within(it.maps.amount, kWares);
                 });
    require_rows(*table, "magic is 0 to 100 items, of sorts that magic_items has",
                 [&](const TreasureType& it) {
                   return std::ranges::all_of(it.magic, [&](const MagicCell& cell) {
                     return within(cell.count, {0, 100}) &&
                            std::ranges::all_of(cell.among, is_listed);
                   });
                 });
  }
  require_ids(rules.treasure_types);
  for (const auto* table : {&rules.gems, &rules.art_objects}) {
    require_dice(table);
    require_rows(*table, "worth is 1 or more",
                 [](const Valuable& it) { return it.worth.min() >= 1; });
  }
  require_rollable(rules.monetary_treasure, "it needs a row that is no reroll",
                   [](const TreasureType& it) { return it.again == 0 && !it.all; });
  require_rows(rules.treasure_experience, "fen is 1 or more",
               [](const TreasureRate& it) { return it.fen >= 1; });
}

void check_properties(const Table<ArmsProperty>& table) {
  require_rows(table, "a plus is -100 to 100, and no dice may give less than 0",
               [](const ArmsProperty& it) {
                 require_dice(it.roll_on);
                 return Range{-100, 100}.contains(it.plus.value_or(0)) &&
                        it.price_times.min() >= 0 && it.charges.min() >= 0;
               });
  for (const ArmsProperty& row : table) {
    for (const int bonus : {row.to_hit.value_or(0), row.damage.value_or(0), row.against_small,
                            row.against_large, row.against_missiles})
      check_cell(row, "a bonus", bonus, {-100, 100});
    check_cell(row, "range_times", row.range_times.value_or(1), {1, 10});
    check_cell(row, "rate_times", row.rate_times.value_or(1), {1, 10});
  }
}

void check_arms(const Table<ArmsType>& types, const Table<ArmsProperty>& properties) {
  require_dice(&types);
  require_ids(types);
  require_rows(types, "count is 1 to 1,000",
               [](const ArmsType& it) { return within(it.count, {1, 1'000}); });
  check_properties(properties);
  require_rollable(properties, "it needs a row with a plus",
                   [](const ArmsProperty& it) { return it.plus && it.again == 0; });
}

void check_magic(const Rules& rules) {
  for (const auto* table : {&rules.magic_items, &rules.oriental_items, &rules.changed_items}) {
    require_ids(*table);
    require_rows(*table, "charges and worth cannot be negative", [](const MagicItem& it) {
      require_dice(it.roll_on);
      return it.charges.min() >= 0 && it.worth.min() >= 0;
    });
  }
  require_dice(&rules.magic_items);
  require_dice(&rules.oriental_items);
  require_dice(&rules.magic_weapons);
  require_dice(&rules.special_armor);
  check_properties(rules.special_armor);
  check_properties(rules.rare_properties);
  check_arms(rules.magic_armor, rules.armor_properties);
  for (const WeaponFamily& family : rules.magic_weapons)
    check_arms(*family.types, *family.properties);
}

void check_monsters(const Rules& rules) {
  require_ids(rules.monsters);
  require_rows(rules.monsters, "it needs grades of 1 to 100 dice, and an hp_plus of 0 to 1,000",
               [](const Monster& it) {
                 const auto fits = [&](const MonsterGrade& grade) {
                   return Range{1, 100}.contains(grade.hit_dice) && grade.xp >= 0 &&
                          grade.per_hp >= 0 && grade.hit_dice * it.hit_die.count <= 100;
                 };
                 return !it.grades.empty() && within(it.hit_die, {1, 100}) &&
                        Range{0, 1'000}.contains(it.hp_plus) &&
                        std::ranges::all_of(it.grades, fits);
               });
  require_rows(rules.monsters, "its number, times lair_times, is 1 to 500", [](const Monster& it) {
    return it.lair_times >= 1 && within(it.number, {1, kMostMonsters / it.lair_times});
  });
  require_rows(rules.monsters, "lair, lair_folk and maneuvers are 0 to 100, and a share 1 to 100",
               [](const Monster& it) {
                 return kPercent.contains(it.lair) && kPercent.contains(it.lair_folk) &&
                        within(it.maneuvers, kPercent) &&
                        std::ranges::all_of(it.arms, [](const MonsterArms& arms) {
                          return Range{1, 100}.contains(arms.share);
                        });
               });
  require_rows(rules.monsters, "a leader's level is 1 to 50, and its count and chance 0 to 100",
               [](const Monster& it) {
                 return std::ranges::all_of(it.leaders, [](const MonsterLeader& leader) {
                   return within(leader.level, {1, kHighestLevel}) &&
                          within(leader.count, kPercent) && kPercent.contains(leader.chance);
                 });
               });
  require_rows(rules.foe_experience, "experience cannot be negative",
               [](const FoeExperience& it) { return it.xp >= 0 && it.per_hp >= 0; });
  require_ids(rules.npc_roles);
  require_rows(rules.npc_roles, "a level is 1 to 50, hp 1 to 10,000, and a purse 0 or more",
               [](const NpcRole& it) {
                 return within(it.level, {1, kHighestLevel}) && within(it.hp, kFoeHitPoints) &&
                        it.purse.min() >= 0;
               });
  for (const auto* table : {&rules.quirks, &rules.motives})
    require_rows(*table, "a row needs a name", [](const Row& it) { return !it.name.empty(); });
}

void check_events(const Rules& rules) {
  require_ids(rules.lands);
  require_rows(rules.calendar, "a month has 1 to 100 days",
               [](const CalendarMonth& it) { return Range{1, 100}.contains(it.days); });
  require_rows(rules.places, "rolls is 1 to 10", [](const Whereabouts& it) {
    require_dice(it.events);
    return Range{1, 10}.contains(it.rolls);
  });
  for (const auto* table : {&rules.yearly_events, &rules.monthly_violence, &rules.monthly_disaster,
                            &rules.monthly_other}) {
    require_dice(table);
  }
  require_rows(rules.event_effects, "months is 1 to 1,200", [](const EventEffect& it) {
    for (const EventDetail& detail : it.details) require_dice(detail.roll_on);
    return it.months.none() || within(it.months, {1, kLongestEvent});
  });
}

}  // namespace

void prepare_world(Rules& rules) {
  check_treasure(rules);
  check_magic(rules);
  check_monsters(rules);
  check_events(rules);
}

}  // namespace kiai::oa
