#pragma once

#include <string>

#include "games/oa/character.hpp"
#include "rules/play.hpp"
#include "rules/sum.hpp"

// Funds, shopping and what a character owns.
namespace kiai::oa {

std::string as_money(std::int64_t fen);  // "3 ch'ien, 4 tael, 2 fen"

void roll_funds(Play& play, const Rules& rules, Character& character);
// Before anything was bought.
Sum starting_money(const Subject& subject);
Sum money_in_hand(const Subject& subject);
Bar money_bar(const Subject& subject, std::int64_t spent);

// Bought, inherited and lent.
Basket<Item> possessions(const Character& character);
std::vector<const Armor*> armor_owned(const Character& character);
// Of the best heirloom of this kind.
int magic_plus(const Character& character, const Weapon& weapon);
const Birthright* heirloom_of_quality(const Character& character, const Item& item);

Bar purchase_bar(const Character& character, const Item& item);
void go_shopping(Play& play, const Rules& rules, Character& character);

}  // namespace kiai::oa
