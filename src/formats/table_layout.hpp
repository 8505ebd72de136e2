#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "formats/csv.hpp"

namespace kiai::formats {

// The parts of a file that holds a random table. Cells are trimmed, and no row is empty.
struct TableLayout {
  std::vector<CsvRow> titles;
  CsvRow header;  // without cells if there is none
  std::vector<CsvRow> rows;
  std::size_t range_column = 0;  // a plain list has been given one
  char separator = ',';
};

TableLayout find_layout(std::string_view text, std::string_view file);

// Empty past the end of the row.
std::string_view cell_at(const CsvRow& row, std::size_t column);

}  // namespace kiai::formats
