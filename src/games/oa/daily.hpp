#pragma once

#include <span>

#include "games/oa/character.hpp"
#include "rules/action.hpp"
#include "rules/sheet.hpp"

// What a character does from day to day.
namespace kiai::oa {

std::vector<Action> daily_actions();
std::span<const Rule* const> daily_rules();

void describe_today(Sheet& sheet, const Subject& subject);
void verify_today(const Character& character);

Parcel holdings(const Character& character, const Rules& rules);
bool gain(Character& character, const Ware& ware, const Rules& rules);
void gain_money(Character& character, std::int64_t fen, const Rules& rules);
Currency currency();

}  // namespace kiai::oa
