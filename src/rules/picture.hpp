#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// A drawing as plain data, which a game composes and a renderer writes. Y runs down the page.
namespace kiai::picture {

enum class Colour : std::uint32_t {};  // 0xRRGGBB

// A position in Picture::gradients.
enum class GradientId : std::size_t {};
// A position in Picture::symbols.
enum class SymbolId : std::size_t {};

using Paint = std::variant<std::monostate, Colour, GradientId>;

struct Point {
  double x = 0;
  double y = 0;
};

struct Circle {
  Point centre;
  double radius = 0;
};

struct Box {
  Point corner;
  double width = 0;
  double height = 0;
  double rounding = 0;
};

struct Path {
  std::string outline;  // in SVG's notation: "M0 0 L4 3 Z"
};

struct Label {
  enum class Face { plain, bold, italic };

  Point middle;  // of the baseline
  std::string text;
  double size = 12;
  Face face = Face::plain;
  double spacing = 0;  // between letters
};

// A copy of a symbol.
struct Stamp {
  SymbolId symbol{};
  Point at;
  double degrees = 0;  // clockwise
  double scale = 1;
};

struct Mark;

struct Group {
  std::vector<Mark> marks;
  std::optional<Box> clip;
};

struct Mark {
  std::variant<Circle, Box, Path, Label, Stamp, Group> shape;
  Paint fill;
  Paint stroke;
  double stroke_width = 1;
  double opacity = 1;
};

// It spans whatever it fills.
struct Gradient {
  enum class Run { downward, outward };
  struct Stop {
    double at = 0;  // from 0 to 1
    Colour colour{};
    double opacity = 1;
  };

  Run run = Run::downward;
  std::vector<Stop> stops;
};

struct Picture {
  std::string title;  // for those who cannot see it
  double width = 0;
  double height = 0;
  double millimetres = 0;  // its width on paper
  // Differs between pictures that differ, so that they can share a page.
  std::uint64_t fingerprint = 0;
  std::vector<Gradient> gradients;
  std::vector<Group> symbols;  // each drawn around (0, 0)
  std::vector<Mark> marks;     // from back to front

  GradientId add(Gradient gradient) {
    gradients.push_back(std::move(gradient));
    return GradientId{gradients.size() - 1};
  }
  SymbolId add(Group symbol) {
    symbols.push_back(std::move(symbol));
    return SymbolId{symbols.size() - 1};
  }
};

}  // namespace kiai::picture
