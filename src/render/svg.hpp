#pragma once

#include <span>
#include <string>

#include "rules/picture.hpp"

namespace kiai::render {

// A colour that is left to the page around the picture, as the CSS variable `--name`.
struct ThemedColour {
  picture::Colour colour{};
  std::string name;
};

// One SVG document with the pictures in rows, at their size on paper. It has no script and no
// style, so a page with a strict content security policy can hold it.
void svg(std::string& out, std::span<const picture::Picture> pictures,
         std::span<const ThemedColour> theme = {});

}  // namespace kiai::render
