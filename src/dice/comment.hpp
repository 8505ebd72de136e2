#pragma once

#include <string>

#include "dice/scanner.hpp"

namespace kiai::dice {

// Reads whatever follows a whole expression, and refuses it if it may have been meant as notation.
std::string read_comment(Scanner& in);

// Refuses the character at hand, where the notation has no use for it.
[[noreturn]] void refuse_stray(const Scanner& in);

}  // namespace kiai::dice
