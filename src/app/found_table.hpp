#pragma once

#include <memory>
#include <span>
#include <string>

#include "rules/ruleset.hpp"

namespace kiai::app {

// The table that GAME/TABLE or the path of a CSV file names, both untyped and read.
struct FoundTable {
  // `name` must outlive it.
  FoundTable(const std::string& name, std::span<const std::string> packs);
  FoundTable(const FoundTable&) = delete;

  static bool is_file(const std::string& name);

  std::shared_ptr<const Ruleset> ruleset;  // none for a file
  std::string id;
  Node node;
  Table<> typed;  // without rows for a game's rulings
};

}  // namespace kiai::app
