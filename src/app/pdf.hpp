#pragma once

#include <string>
#include <string_view>

namespace kiai::app {

// Prints an HTML file through the Chromium on PATH, and says so if there is none.
std::string to_pdf(std::string_view html);

}  // namespace kiai::app
