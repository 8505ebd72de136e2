#include "games/oa/daily.hpp"

#include "base/words.hpp"
#include "games/oa/money.hpp"

namespace kiai::oa {

void prepare_daily(Rules& rules) { rules.day = ByEnum<DayFigure, Figure>(rules.day_figures); }
std::vector<Action> daily_actions() { return {}; }
std::span<const Rule* const> daily_rules() {
  static constexpr std::array kAll = {&kDeath};
  return kAll;
}

void describe_today(Sheet& /*sheet*/, const Subject& /*subject*/) {}
void verify_today(const Character& /*character*/) {}

Parcel holdings(const Character& character, const Rules& rules) {
  return {money_in_hand({character, rules}).wide_total(), character.goods.treasures};
}

bool gain(Character& character, const Ware& ware, const Rules& /*rules*/) {
  add_to(character.goods.treasures, ware);
  return true;
}

void gain_money(Character& character, std::int64_t fen, const Rules& /*rules*/) {
  character.goods.since = character.goods.since.value_or(0) + fen;
}

Currency currency() {
  return {as_money,
          [](std::string_view typed, const void*) { return to_integer(typed).value_or(0); }};
}

}  // namespace kiai::oa
