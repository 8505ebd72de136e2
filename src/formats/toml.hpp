#pragma once

#include <string>
#include <string_view>

#include "base/node.hpp"

namespace kiai::formats {

// Keys keep the order in which they were written. `file` must outlive the nodes.
Node read_toml(std::string_view text, std::string_view file);

// Writes a map of maps as one [section] each, with a line for each row of a list.
std::string write_toml(const Node& sections);

}  // namespace kiai::formats
