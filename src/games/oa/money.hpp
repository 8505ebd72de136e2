#pragma once

#include <string>

#include "games/oa/character.hpp"
#include "rules/action.hpp"
#include "rules/sum.hpp"

// Funds, shopping and what a character owns.
namespace kiai::oa {

constexpr std::int64_t kMostCarried = 2'000'000'000;  // fen

std::string as_money(std::int64_t fen);  // "3 ch'ien 4 tael 2 fen"
// Also "2.5 ch'ien", and a plain number of fen.
std::int64_t parse_money(std::string_view typed, const Rules& rules);
std::int64_t ask_money(Play& play, const Ask& ask, const Rules& rules, std::int64_t suggestion);
// The least that covers `price`, out of a purse that is kept in the largest coins.
std::int64_t tender(std::int64_t price, std::int64_t purse);
Bar price_bar(std::int64_t price, std::int64_t purse);
// Each tells of it. Paying takes the money, or the GM's waiver.
void pay(Scene& scene, Character& character, const Rules& rules, std::int64_t price);
void receive(Scene& scene, Character& character, const Rules& rules, std::int64_t fen);

void roll_funds(Play& play, const Rules& rules, Character& character);
// Before anything was bought.
Sum starting_money(const Subject& subject);
Sum money_in_hand(const Subject& subject);
// Of the first gear, or of a purse that has fallen below nothing since.
Bar money_bar(const Subject& subject, std::int64_t spent);

// Bought, inherited and lent, and not parted with.
Basket<Item> possessions(const Character& character);
// The inherited weapons and armor that are still held.
void for_each_heirloom(const Character& character, FunctionRef<void(const Inheritance&)> visit);
// Of the best heirloom of this kind.
int magic_plus(const Character& character, const Weapon& weapon);

// At `percent` of the listed prices, rounded up.
std::int64_t asking_price(const Basket<Item>& basket, int percent = 100);
Basket<Armor> pick_outfit(Play& play, const Subject& subject);
Bar purchase_bar(const Character& character, const Item& item);
void go_shopping(Play& play, const Rules& rules, Character& character);

}  // namespace kiai::oa
