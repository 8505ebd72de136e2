#pragma once

#include <limits>
#include <string>
#include <string_view>

namespace kiai {

// Whole numbers from `low` to `high`, both included. Empty by default.
struct Range {
  static constexpr int kOpen = std::numeric_limits<int>::max();

  int low = 1;
  int high = 0;

  // "7", "01-05", "1–5", "96-00" (to 100), "17+", "-15 to -9"
  static Range parse(std::string_view text);
  [[nodiscard]] std::string str() const;

  [[nodiscard]] constexpr bool empty() const { return low > high; }
  [[nodiscard]] constexpr bool contains(int number) const {
    return low <= number && number <= high;
  }
  friend constexpr bool operator==(Range, Range) = default;
};

}  // namespace kiai
