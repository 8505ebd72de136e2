#pragma once

#include <string>

#include "app/output.hpp"
#include "render/format.hpp"
#include "rules/sheet.hpp"

namespace kiai::app {

// A grid under a title, in any format. As JSON each line is an object, keyed by the columns.
void print_listing(std::string title, Grid grid, render::Look look, Output& out,
                   std::string subtitle = {});

// A sheet that is no record's, as text, md, html or pdf.
void print_page(const Sheet& page, render::Look look, Output& out);

}  // namespace kiai::app
