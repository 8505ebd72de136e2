#pragma once

#include <memory>
#include <span>
#include <string>

#include "app/tables.hpp"
#include "render/table.hpp"
#include "rules/ruleset.hpp"
#include "rules/sheet.hpp"

namespace kiai::app {

// The table that GAME/TABLE or the path of a CSV file names, both untyped and read.
struct FoundTable {
  // `request` must outlive it.
  explicit FoundTable(const TableRequest& request);
  FoundTable(const FoundTable&) = delete;

  static bool is_file(const std::string& name);
  // Whether it names a game, or nothing, and so many tables.
  static bool is_list(const TableRequest& request);
  // A list without dice is picked from evenly, but a table by score or level is only looked up.
  static bool is_rollable(const Node& table) {
    return table.find("rows") && (table.find("dice") || !table.find("by"));
  }
  static std::shared_ptr<const Ruleset> ruleset_for(const Game& game, const TableRequest& request);

  [[nodiscard]] Grid grid(render::Columns columns) const;
  // The grid under its heading. Both borrow from this.
  [[nodiscard]] Sheet page() const;

  std::shared_ptr<const Ruleset> ruleset;  // none for a file
  std::string id;
  Node node;
  Table<> typed;  // without rows for a game's rulings
};

}  // namespace kiai::app
