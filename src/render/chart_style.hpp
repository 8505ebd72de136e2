#pragma once

#include <array>
#include <cmath>
#include <string>

#include "base/words.hpp"
#include "rules/picture.hpp"

// What all charts share. Each brings its own paper, so that it reads the same on a light page and
// on a dark one.
namespace kiai::render::chart {

using picture::Colour;

constexpr Colour kPaper{0xfbf8f1};
constexpr Colour kInk{0x26221c};
constexpr Colour kFaintInk{0x5f584c};
constexpr Colour kRule{0xddd6c6};
constexpr std::array kSeries = {Colour{0x0b63a5}, Colour{0xb84a00}, Colour{0x00785a},
                                Colour{0x9c3f86}, Colour{0x7d6608}, Colour{0x3a3a3a},
                                Colour{0x5648c2}, Colour{0xb3203c}};

constexpr double kWidth = 760;
constexpr double kLeft = 64;
constexpr double kRight = kWidth - 28;
constexpr double kSmall = 13;  // a size of type
constexpr int kLineLength = 104;

// The least of 1, 2, 5, 10... times a power of ten that is no less than `least`.
inline double round_step(double least) {
  const double unit = std::pow(10, std::floor(std::log10(least)));
  for (const double times : {1, 2, 5}) {
    if (times * unit >= least) return times * unit;
  }
  return 10 * unit;
}

inline std::string shortened(std::string_view text, int columns) {
  const std::string clean = printable(text);
  return width(clean) <= columns ? clean : std::string(clip(clean, columns - 1)) + "…";
}

}  // namespace kiai::render::chart
