#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dice/expression.hpp"
#include "dice/scanner.hpp"

namespace kiai::dice {

// What reading a pool's modifiers found, besides the modifiers. The parser judges it.
struct ModifierFindings {
  std::optional<std::size_t> misplaced;   // the position of the first one that is out of order
  std::optional<std::size_t> bare_count;  // that of a count without "cs"
  std::vector<std::string> notes;
};

// Reads all that touches the sides into `pool`.
ModifierFindings read_modifiers(Scanner& in, Pool& pool, const Range& sides);

// Whether a lower-case word is the name of a modifier.
bool is_modifier(std::string_view word);

}  // namespace kiai::dice
