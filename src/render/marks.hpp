#pragma once

#include <array>
#include <string>
#include <vector>

#include "rules/sheet.hpp"

namespace kiai::render {

// Marks whatever is not the book's, and remembers which marks need explaining.
class Marks {
 public:
  std::string of(const Cite& cite);
  std::string of(const Value& value);
  // With each line's mark on its first cell.
  Grid on(Grid grid);

  [[nodiscard]] std::string legend() const;

 private:
  std::array<bool, 3> used_{};
};

// "base: 10; Haramaki-do: -2"; empty for a number with one term, and for a word.
std::string terms_of(const Value& value);

}  // namespace kiai::render
