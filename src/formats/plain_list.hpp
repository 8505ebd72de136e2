#pragma once

#include <string_view>
#include <vector>

#include "formats/table_layout.hpp"

namespace kiai::formats {

// The parts of a file in which no ranges were found.
TableLayout plain_list(std::vector<CsvRow> rows, char separator, std::string_view file);

}  // namespace kiai::formats
