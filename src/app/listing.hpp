#pragma once

#include <string>

#include "app/output.hpp"
#include "render/format.hpp"
#include "rules/sheet.hpp"

namespace kiai::app {

// A grid under a title, in any format. As JSON each line is an object, keyed by the columns.
void print_listing(std::string title, Grid grid, render::Look look, Output& out,
                   std::string subtitle = {});

}  // namespace kiai::app
