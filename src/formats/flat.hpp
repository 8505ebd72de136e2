#pragma once

#include <string>
#include <string_view>

#include "base/node.hpp"

// The form in which a game's data is compiled in. Each part begins with its kind and its size, so
// it is read in one pass with nothing to search for: {"a": [7, "to"]} is `m1:1:al2:i7:t2:to`.
namespace kiai::formats {

std::string flatten(const Node& node);

// Only for what `flatten` wrote. `file` must outlive the nodes.
Node unflatten(std::string_view flat, std::string_view file);

}  // namespace kiai::formats
