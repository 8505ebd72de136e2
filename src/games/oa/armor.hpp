#pragma once

#include <optional>

#include "games/oa/character.hpp"
#include "rules/sum.hpp"

// Armor, armor class, load and movement.
namespace kiai::oa {

constexpr int kUnarmored = 10;

Bar armor_bar(const Character& character, const Armor& armor);
// Why `armor` cannot be worn with the others.
Bar fit_bar(const Basket<Armor>& worn, const Armor& armor);
void check_outfit(Findings& findings, const Character& character, const Basket<Armor>& worn);

// The best that `at_most` fen buy, as a sensible player would judge it. `cost` is none for what
// cannot be had.
Basket<Armor> best_outfit(const Subject& subject,
                          FunctionRef<std::optional<std::int64_t>(const Armor&)> cost,
                          std::int64_t at_most);

Sum armor_class(const Subject& subject);
// What magic armor adds to that against missiles alone.
Sum missile_guard(const Subject& subject);
// Of those that are known; null if there is none.
const Style* safest_style(const Training& training);
// While fighting in that style, if it is better.
std::optional<Sum> armor_class_in_style(const Subject& subject);

int move_in(const Basket<Armor>& worn);
Sum load(const Subject& subject);  // in coins
// `move` with a quarter lost for each 350 coins, or part, by which the load is `over` the
// allowance.
int slowed(int move, std::int64_t over);
Sum movement(const Subject& subject, int load, int allowance);

}  // namespace kiai::oa
