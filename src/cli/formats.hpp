#pragma once

#include <vector>

#include "cli/arguments.hpp"
#include "render/format.hpp"

namespace kiai::cli {

// The formats that a command writes, its default first.
std::vector<render::Format> formats_of(Command command);

}  // namespace kiai::cli
