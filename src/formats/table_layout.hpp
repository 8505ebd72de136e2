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
  std::size_t range_column = 0;
  bool has_ranges = true;  // if not, it is a plain list, and has been numbered
  char separator = ',';
};

TableLayout find_layout(std::string_view text, std::string_view file);

// The rows from `first` are the table's. Those above are titles and, if `headed`, its header.
TableLayout cut_rows(std::vector<CsvRow> rows, std::size_t first, bool headed, std::size_t column,
                     char separator);

// How many of its cells hold something.
std::ptrdiff_t filled(const CsvRow& row);

// Empty past the end of the row.
std::string_view cell_at(const CsvRow& row, std::size_t column);

}  // namespace kiai::formats
