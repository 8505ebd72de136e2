#pragma once

#include <vector>

#include <fmt/core.h>

#include "rules/enums.hpp"
#include "rules/table.hpp"

namespace kiai {

// The rows that code cannot do without, each found by the enumerator that has its id.
template <class Enum, class R>
class ByEnum {
 public:
  ByEnum() = default;
  // Refuses a table that lacks one.
  explicit ByEnum(const Table<R>& table) {
    for (const std::string& id : ids_of<Enum>()) {
      const auto row = std::ranges::find(table.rows, id, &R::id);
      if (row == table.end()) refuse_row(table, fmt::format("the rules need the row \"{}\"", id));
      rows_.push_back(&*row);
    }
  }

  const R& operator[](Enum key) const { return *rows_[static_cast<std::size_t>(key)]; }

 private:
  std::vector<const R*> rows_;
};

// A number or a roll from a book's prose. As a row it has a source, and a pack can change it.
struct Figure : Row {
  int value = 0;
  Dice dice;
};
BOOST_DESCRIBE_STRUCT(Figure, (Row), (value, dice))

// Refuses a cell that the rules' arithmetic could not bear.
inline void check_cell(const Row& row, std::string_view column, int value, Range allowed) {
  if (allowed.contains(value)) return;
  refuse_row(row, fmt::format("{} must be from {} to {}, not {}", column, allowed.low, allowed.high,
                              value));
}
inline void check_cell(const Row& row, std::string_view column, Dice dice, Range allowed) {
  check_cell(row, column, dice.min(), allowed);
  check_cell(row, column, dice.max(), allowed);
}

}  // namespace kiai
