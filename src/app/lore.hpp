#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rules/game.hpp"
#include "rules/sheet.hpp"

// The group's own notes and dice for spells and items of which kiai has only the name.
namespace kiai::app {

class Binder;

struct Lore {
  std::string name;
  std::string source;  // the book and table that list it
  std::string note;
  std::optional<Dice> dice;
};
BOOST_DESCRIBE_STRUCT(Lore, (), (name, source, note, dice))

std::vector<Lore> all_lore(Binder& binder, const Game& game);
// What the group has on a name from the game's tables, or else an entry with only its source.
Lore lore_of(Binder& binder, const Game& game, std::string_view name);
// Each part that is given replaces the old. An entry left with neither is removed.
Lore write_lore(Binder& binder, const Game& game, std::string_view name,
                const std::optional<std::string>& note, const std::optional<std::string>& dice);

// Adds the entries that the sheet names.
void describe_lore(Sheet& sheet, std::span<const Lore> lore);

}  // namespace kiai::app
