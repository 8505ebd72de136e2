#pragma once

#include "base/node.hpp"
#include "rules/sheet.hpp"

namespace kiai::render {

// People are spared the columns that only steer kiai, and the ids of a table that they roll on.
enum class Columns { all, for_people };

// Any table, with a column for each key that its rows have. `typed` is the same table, read.
Grid table_grid(const Node& table, const Table<>& typed, Columns columns);

// A row's cells besides its range and name, in a few words: "honor 3; Supports 4d4 people."
std::string row_details(const Node& row);

}  // namespace kiai::render
