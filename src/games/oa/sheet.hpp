#pragma once

#include "games/oa/character.hpp"
#include "rules/sheet.hpp"

namespace kiai::oa {

void describe(Sheet& sheet, const Character& character, const Rules& rules);

// Its parts, in the order of the page. Each adds to the stat block too.
void describe_combat(Sheet& sheet, const Subject& subject);
void describe_powers(Sheet& sheet, const Subject& subject);
void describe_training(Sheet& sheet, const Subject& subject);
void describe_magic(Sheet& sheet, const Subject& subject);
void describe_gear(Sheet& sheet, const Subject& subject);
void describe_birth(Sheet& sheet, const Subject& subject);
void describe_reputation(Sheet& sheet, const Subject& subject, int honor, int base);
void describe_life(Sheet& sheet, const Subject& subject);

// "Katana, arrow ×20"
template <class R>
std::vector<std::string> names_in(const Basket<R>& basket) {
  std::vector<std::string> names;
  for (const auto& [item, count] : basket) {
    names.push_back(count == 1 ? item->name : fmt::format("{} ×{}", item->name, count));
  }
  return names;
}

}  // namespace kiai::oa
