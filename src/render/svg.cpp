#include "render/svg.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/overloaded.hpp"
#include "render/xml.hpp"

namespace kiai::render {
namespace {

using namespace picture;

constexpr double kPageWidth = 195;  // the millimetres that both A4 and Letter can print
constexpr double kGutter = 1;
constexpr const char* kTypefaces = "'Palatino Linotype', Palatino, Georgia, 'Noto Serif', serif";

// Rounded, so that the last bits of a sine do not show.
std::string figure(double value, double steps = 10) {
  return fmt::format("{}", static_cast<double>(std::llround(value * steps)) / steps);
}
std::string fraction(double value) { return figure(value, 100); }

std::string hex(Colour colour) {
  return fmt::format("#{:06x}", static_cast<std::uint32_t>(colour));
}

class Painter {
 public:
  Painter(pugi::xml_node canvas, const Picture& picture, std::size_t position,
          std::span<const ThemedColour> theme)
      : theme_(theme),
        prefix_(fmt::format("k{:x}-{}", picture.fingerprint & 0xffffffff, position)) {
    element(canvas, "title").text() = printable(picture.title).c_str();
    definitions_ = element(canvas, "defs");
    for (std::size_t i = 0; i < picture.gradients.size(); ++i) define(picture.gradients[i], i);
    for (std::size_t i = 0; i < picture.symbols.size(); ++i) {
      with(draw(definitions_, picture.symbols[i]), {{"id", id('s', i)}});
    }
    for (const Mark& mark : picture.marks) paint(canvas, mark);
  }

 private:
  [[nodiscard]] std::string id(char kind, auto position) const {
    return fmt::format("{}{}{}", prefix_, kind, static_cast<std::size_t>(position));
  }

  [[nodiscard]] std::string name_of(const Paint& paint) const {
    return std::visit(
        Overloaded{
            [](std::monostate) { return std::string("none"); },
            [&](Colour colour) {
              const auto themed = std::ranges::find(theme_, colour, &ThemedColour::colour);
              return themed == theme_.end() ? hex(colour) : fmt::format("var(--{})", themed->name);
            },
            [&](GradientId each) { return fmt::format("url(#{})", id('g', each)); },
        },
        paint);
  }

  void define(const Gradient& gradient, std::size_t position) {
    const pugi::xml_node node =
        gradient.run == Gradient::Run::outward
            ? element(definitions_, "radialGradient")
            : element(definitions_, "linearGradient", {{"x2", "0"}, {"y2", "1"}});
    with(node, {{"id", id('g', position)}});
    for (const auto& [at, colour, opacity] : gradient.stops) {
      element(node, "stop",
              {{"offset", fraction(at)},
               {"stop-color", hex(colour)},
               {"stop-opacity", fraction(opacity)}});
    }
  }

  void paint(pugi::xml_node parent, const Mark& mark) {
    const auto node = std::visit([&](const auto& each) { return draw(parent, each); }, mark.shape);
    if (mark.fill.index() != 0) with(node, {{"fill", name_of(mark.fill)}});
    if (mark.stroke.index() != 0) {
      with(node, {{"stroke", name_of(mark.stroke)}, {"stroke-width", figure(mark.stroke_width)}});
    }
    if (mark.opacity < 1) with(node, {{"opacity", fraction(mark.opacity)}});
  }

  static pugi::xml_node draw(pugi::xml_node parent, const Circle& circle) {
    return element(parent, "circle",
                   {{"cx", figure(circle.centre.x)},
                    {"cy", figure(circle.centre.y)},
                    {"r", figure(circle.radius)}});
  }

  static pugi::xml_node draw(pugi::xml_node parent, const Box& box) {
    return element(parent, "rect",
                   {{"x", figure(box.corner.x)},
                    {"y", figure(box.corner.y)},
                    {"width", figure(box.width)},
                    {"height", figure(box.height)},
                    {"rx", figure(box.rounding)}});
  }

  static pugi::xml_node draw(pugi::xml_node parent, const Path& path) {
    return element(parent, "path", {{"d", path.outline}});
  }

  static pugi::xml_node draw(pugi::xml_node parent, const Label& label) {
    const pugi::xml_node node = element(parent, "text",
                                        {{"x", figure(label.middle.x)},
                                         {"y", figure(label.middle.y)},
                                         {"font-size", figure(label.size)}});
    if (label.face == Label::Face::bold) with(node, {{"font-weight", "bold"}});
    if (label.face == Label::Face::italic) with(node, {{"font-style", "italic"}});
    if (label.spacing > 0) with(node, {{"letter-spacing", figure(label.spacing)}});
    node.text() = printable(label.text).c_str();
    return node;
  }

  [[nodiscard]] pugi::xml_node draw(pugi::xml_node parent, const Stamp& stamp) const {
    std::string moves = fmt::format("translate({} {})", figure(stamp.at.x), figure(stamp.at.y));
    if (stamp.degrees != 0) moves += fmt::format("rotate({})", figure(stamp.degrees));
    if (stamp.scale != 1) moves += fmt::format("scale({})", fraction(stamp.scale));
    return element(parent, "use", {{"href", '#' + id('s', stamp.symbol)}, {"transform", moves}});
  }

  pugi::xml_node draw(pugi::xml_node parent, const Group& group) {
    const pugi::xml_node node = element(parent, "g");
    if (group.clip) {
      const std::string clip = id('c', clips_++);
      draw(element(definitions_, "clipPath", {{"id", clip}}), *group.clip);
      with(node, {{"clip-path", fmt::format("url(#{})", clip)}});
    }
    for (const Mark& mark : group.marks) paint(node, mark);
    return node;
  }

  std::span<const ThemedColour> theme_;
  std::string prefix_;
  pugi::xml_node definitions_;
  std::size_t clips_ = 0;
};

}  // namespace

void svg(std::string& out, std::span<const Picture> pictures, std::span<const ThemedColour> theme) {
  pugi::xml_document document;
  const pugi::xml_node page = element(document, "svg",
                                      {{"xmlns", "http://www.w3.org/2000/svg"},
                                       {"fill", "none"},
                                       {"font-family", kTypefaces},
                                       {"text-anchor", "middle"},
                                       {"stroke-linecap", "round"},
                                       {"stroke-linejoin", "round"}});
  Point next;
  Point extent;
  for (std::size_t i = 0; i < pictures.size(); ++i) {
    const Picture& picture = pictures[i];
    const double height = picture.millimetres * picture.height / picture.width;
    if (next.x > 0 && next.x + picture.millimetres > kPageWidth) next = {0, extent.y + kGutter};
    const pugi::xml_node canvas = element(
        page, "svg",
        {{"role", "img"},
         {"x", figure(next.x)},
         {"y", figure(next.y)},
         {"width", figure(picture.millimetres)},
         {"height", figure(height)},
         {"viewBox", fmt::format("0 0 {} {}", figure(picture.width), figure(picture.height))}});
    const Painter painter(canvas, picture, i, theme);
    extent = {std::max(extent.x, next.x + picture.millimetres),
              std::max(extent.y, next.y + height)};
    next.x += picture.millimetres + kGutter;
  }
  with(page, {{"width", figure(extent.x) + "mm"},
              {"height", figure(extent.y) + "mm"},
              {"viewBox", fmt::format("0 0 {} {}", figure(extent.x), figure(extent.y))}});
  append_markup(out, document, pugi::format_indent);
}

}  // namespace kiai::render
