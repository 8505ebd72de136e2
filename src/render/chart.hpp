#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "rules/picture.hpp"

// What all charts share: their paper, words, scales and bars.
namespace kiai::render::chart {

using picture::Colour;
using picture::Point;
using Face = picture::Label::Face;

enum class Medium {
  file,    // on its own paper, so that it reads the same on a light page and on a dark one
  screen,  // in the colours of the web app's theme
  phone,   // the same, narrow enough that its words keep their size
};

constexpr Colour kInk{0x26221c};
constexpr Colour kFaintInk{0x5f584c};
inline constexpr std::array kSeries = {Colour{0x0b63a5}, Colour{0xb84a00}, Colour{0x00785a},
                                       Colour{0x9c3f86}, Colour{0x7d6608}, Colour{0x3a3a3a},
                                       Colour{0x5648c2}, Colour{0xb3203c}};

constexpr double kSmall = 13;  // a size of type

struct Bar {
  double value = 0;
  double low = 0;  // the ends of its whisker, if they differ
  double high = 0;
  std::string text;  // empty if there is no figure
};

struct Bars {
  std::string label;
  std::vector<Bar> each;  // series
};

// Where shares are drawn upright, in a column for each value.
struct Plot {
  double left = 0;
  double foot = 0;
  double pitch = 0;  // from one column to the next
  double scale = 0;  // the height of a share of 1

  [[nodiscard]] Point at(std::size_t column, double share) const {
    return {left + (static_cast<double>(column) + 0.5) * pitch, foot - share * scale};
  }
};

std::string shortened(std::string_view text, int columns);

// Draws from the top down.
class Canvas {
 public:
  // `description` is for those who cannot see it.
  Canvas(std::string_view heading, std::string description, Medium medium);

  void skip(double height) { y_ += height; }
  void add(picture::Mark mark) { picture_.marks.push_back(std::move(mark)); }
  // Centred, on as many lines as it takes.
  void words(std::string_view text, Colour colour = kFaintInk, double size = kSmall,
             Face face = Face::plain);
  void legend(std::span<const std::string> series);

  // Rules a scale that reaches `tallest`, and puts as many of `ticks` as fit under their columns.
  Plot plot(double tallest, double height, std::span<const std::string> ticks);
  void upright_bars(const Plot& plot, std::span<const Bars> columns);
  // To leave the words room.
  void lying_bars(std::span<const Bars> rows);

  void write(std::string& out) &&;

 private:
  void label(Point at, std::string text, Colour colour = kFaintInk, double size = kSmall,
             Face face = Face::plain);
  void stroke(Point from, Point to, Colour colour, double thickness = 1);
  void draw_ticks(const Plot& plot, std::span<const std::string> ticks);

  Medium medium_;
  picture::Picture picture_;
  double y_ = 18;  // the foot of what is drawn so far
};

}  // namespace kiai::render::chart
