#pragma once

#include <string_view>

#include "base/node.hpp"

namespace kiai::formats {

// A user's random table, as a spreadsheet or a person saves it, in the shape of a built-in one:
// `name` (its title), `source`, `dice` and `rows`. Each row has a `range` and a `name`, and its
// other filled cells under their headings in snake case, or as `column_3` if they have none.
// Gaps and overlaps are left for the caller to find. `file` must outlive the nodes.
Node read_csv_table(std::string_view text, std::string_view file);

}  // namespace kiai::formats
