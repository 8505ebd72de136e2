#include "games/oa/daily.hpp"

#include "games/oa/boosts.hpp"
#include "games/oa/day_rules.hpp"
#include "games/oa/world_checks.hpp"
#include "games/oa/wounds.hpp"

namespace kiai::oa {
namespace {

constexpr Range kSmall{-100, 100};
constexpr Range kCount{0, 10'000};

void check_boosts(const Table<Boost>& boosts) {
  for (const Boost& row : boosts) {
    for (const int bonus : {row.hp, row.ac, row.to_hit, row.damage, row.initiative, row.move,
                            row.saves, row.magic_saves, row.warded_saves})
      check_cell(row, "a bonus", bonus, kSmall);
    check_cell(row, "levels", row.levels, {0, 10});
    check_cell(row, "attacks", row.attacks, {0, 10});
    check_cell(row, "rounds", row.rounds, kCount);
    check_cell(row, "might", row.might, kPercent);
    check_cell(row, "heals", row.heals, kCount);
  }
}

void check_trade(const Rules& rules) {
  constexpr Range kPrice{0, 1'000'000};
  for (const Barding& row : rules.barding) {
    if (row.moves.size() != ids_of<SteedSize>().size()) refuse_row(row, "moves needs four entries");
    check_cell(row, "steps", row.steps, kSmall);
  }
  for (const ExchangeRate& row : rules.exchange) {
    check_cell(row, "per", row.per, {1, 1'000});
    check_cell(row, "fen", row.fen, {1, kPrice.high});
    check_cell(row, "fetches", row.fetches, kPrice);
  }
  for (const BarterUnit& row : rules.barter) check_cell(row, "fen", row.fen, kPrice);
  for (const Inquiry& row : rules.inquiries) {
    check_cell(row, "days", row.days, kCount);
    check_cell(row, "fen", row.fen, kPrice);
  }
  for (const Handiwork& row : rules.crafting) {
    check_cell(row, "days", row.days, {0, 365});
    check_cell(row, "quality_days", row.quality_days, {0, 365});
  }
}

void verify_between(std::string_view what, std::int64_t number, std::int64_t low,
                    std::int64_t high) {
  if (number < low || number > high) refuse("{} cannot be {}.", what, number);
}

}  // namespace

void prepare_daily(Rules& rules) {
  rules.day = ByEnum<DayFigure, Figure>(rules.day_figures);
  for (const Figure& row : rules.day_figures) {
    check_cell(row, "value", row.value, {-1'000, 1'000});
    check_cell(row, "dice", row.dice, kCount);
  }
  for (const DayFigure figure :
       {DayFigure::weak_days, DayFigure::healing, DayFigure::barbarian_healing,
        DayFigure::full_rest_days, DayFigure::sale_percent, DayFigure::quality_price,
        DayFigure::informal_xp, DayFigure::formal_xp})
    check_cell(rules.day[figure], "value", rules.day[figure].value, {0, 1'000});
  check_boosts(rules.feature_boosts);
  if (rules.ki_boosts) check_boosts(*rules.ki_boosts);
  for (const Circumstance& row : rules.circumstances)
    check_cell(row, "modifier", row.modifier, kSmall);
  check_trade(rules);
}

std::vector<Action> daily_actions() {
  return all_of({check_actions(), contest_actions(), wound_actions(), power_actions(),
                 spell_actions(), trade_actions(), gear_actions()});
}

std::span<const Rule* const> daily_rules() {
  static constexpr std::array kAll = {&kDeath,     &kWounds,  &kUses,    &kAnimalForm,
                                      &kHeirlooms, &kItemUse, &kBarding, &kCircumstances};
  return kAll;
}

Bar bar_if_down(const Character& character, const Rules& rules) {
  const Vitality vitality = today_of(character).health.vitality;
  if (vitality == Vitality::dying || vitality == Vitality::helpless)
    return Finding{&kWounds, character.name.str() + " is unconscious"};
  return bar_if_dead(character, rules);
}

Bar bar_if_animal(const Character& character, const Rules& rules) {
  if (Bar down = bar_if_down(character, rules)) return down;
  if (!is_animal(character)) return std::nullopt;
  return Finding{&kAnimalForm, {"A {} has no gear, spells or human speech", character.animal->id}};
}

Bar bar_if_weak(const Character& character, const Rules& rules) {
  if (Bar down = bar_if_down(character, rules)) return down;
  const int days = today_of(character).health.weak_days;
  if (days == 0) return std::nullopt;
  return Finding{&kWounds, {"Too weak for that; days of rest still needed: {}", days}};
}

void verify_today(const Character& character) {
  constexpr int kMost = 100'000'000;
  const Goods& goods = character.goods;
  verify_between("The money gained in play", goods.since.value_or(0), -kMostInPurse, kMostInPurse);
  verify_counts(goods.parted_with);
  verify_wares(goods.treasures);
  for (const Ware& ware : goods.treasures)
    verify_between("An item's charges", ware.charges.value_or(0), 0, kMost);
  if (!character.today) return;

  const Today& today = *character.today;
  const Health& health = today.health;
  for (const int number : {health.wounds, health.cushion, health.weak_days, health.days_rested,
                           today.revivals, today.ki_spent})
    verify_between("A number of today's", number, 0, kMost);
  verify_counts(today.used);
  verify_counts(today.cast);
  for (const Running& each : today.running) {
    if (!each.feature == !each.power) refuse("What is running is a feature or a Ki power.");
    verify_between("The time that a power has left", each.left, 1, kMost);
    verify_between("A running power's figure", each.figure, 0, kMostFigure);
  }
}

}  // namespace kiai::oa
