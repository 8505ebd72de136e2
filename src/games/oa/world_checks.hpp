#pragma once

#include <cstdint>
#include <string_view>

#include "base/error.hpp"
#include "rules/range.hpp"

namespace kiai::oa {

constexpr Range kPercent{0, 100};

// Refuses a number of a damaged file.
inline void verify_number(std::string_view what, std::int64_t number, Range range) {
  if (number < range.low || number > range.high)
    refuse("{} cannot be {}: it is {}.", what, number, range.str());
}

}  // namespace kiai::oa
