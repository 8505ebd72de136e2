#pragma once

#include <string>
#include <string_view>

#include "cli/arguments.hpp"

namespace kiai::cli {

// What follows the list of options.
std::string general_help();
// With the keys and rules of the game that `subject` names, or of all games.
std::string help_for(Command command, std::string_view subject);

}  // namespace kiai::cli
