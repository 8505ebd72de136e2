#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/node.hpp"

namespace kiai::formats {

// Appends one row of RFC 4180, with quotes only where they are needed. A cell that a spreadsheet
// would run as a formula gets a leading apostrophe; a plain number such as -2 stays as it is.
void append_csv_row(std::string& out, std::span<const std::string> cells);

// Without it, Excel does not take a file for UTF-8.
inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

// The same whole rows, with each cell kept from what a spreadsheet would make of it: 1-5 gets an en
// dash, and 18/76, +1 or 007 a leading apostrophe.
std::string for_spreadsheet(std::string_view rows);
// Without such an apostrophe.
std::string_view unguarded(std::string_view cell);

struct CsvRow {
  std::vector<std::string> cells;
  Place place;  // where the row begins
};

// Every row of `text` that is more than a line end. Lines may end in LF, CRLF or CR, and a line
// break within a cell comes back as LF. `file` must outlive the rows.
std::vector<CsvRow> read_csv(std::string_view text, char separator, std::string_view file);

}  // namespace kiai::formats
