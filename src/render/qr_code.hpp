#pragma once

#include <string>

namespace kiai::render {

// As SVG, black on white whatever the page's colours, as cameras want it.
std::string qr_code(const std::string& text);

}  // namespace kiai::render
