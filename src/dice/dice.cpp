#include "dice/dice.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include <fmt/core.h>

namespace kiai::dice {

int Dice::total(std::span<const int> faces) const {
  int sum = std::accumulate(faces.begin(), faces.end(), plus);
  if (drop > 0) {
    std::array<int, kMostTableDice> lowest;
    std::partial_sort_copy(faces.begin(), faces.end(), lowest.begin(), lowest.begin() + drop);
    sum -= std::accumulate(lowest.begin(), lowest.begin() + drop, 0);
  }
  return sum * times;
}

std::string Dice::str() const {
  if (count == 0) return std::to_string(min());
  std::string text = std::to_string(count);
  text += 'd';
  text += std::to_string(sides);
  if (drop > 0) text += fmt::format("kh{}", count - drop);
  if (plus != 0) text += fmt::format("{:+}", plus);
  if (times == 1) return text;
  return plus != 0 ? fmt::format("({})*{}", text, times) : fmt::format("{}*{}", text, times);
}

}  // namespace kiai::dice
