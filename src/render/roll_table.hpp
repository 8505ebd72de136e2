#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/node.hpp"
#include "rules/table.hpp"

namespace kiai::render {

// A table as other programs roll one: a formula, and for each row a closed range and some words.
struct RollTable {
  struct Result {
    std::int64_t low = 0;
    std::int64_t high = 0;
    std::int64_t weight = 1;  // the width of the range, before it was widened for modifiers
    std::string name;
    std::string details;
  };

  // `typed` is `table`, read, and has rows. Each roll gets `modifier`.
  RollTable(const Node& table, const Table<>& typed, int modifier);

  [[nodiscard]] std::string formula() const;

  std::string id;  // "GAME/TABLE"
  std::string name;
  std::vector<std::string> about;  // paragraphs
  Dice dice;
  std::int64_t plus = 0;  // added to the dice
  std::vector<Result> results;
  bool even = true;  // each total of each range is rolled equally often
  std::vector<std::string> losses;
};

}  // namespace kiai::render
