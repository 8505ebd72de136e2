#pragma once

#include <string>

#include "app/output.hpp"
#include "formats/json.hpp"
#include "render/format.hpp"
#include "rules/fields.hpp"
#include "rules/sheet.hpp"

namespace kiai::app {

// A grid under a title, in any format. As JSON each line is an object, keyed by the columns.
void print_listing(std::string title, Grid grid, render::Look look, Output& out,
                   std::string subtitle = {});

// As JSON a list keeps its types, which a grid would lose.
template <class T>
bool print_as_json(const std::vector<T>& items, render::Look look, Output& out) {
  if (look.format != render::Format::json) return false;
  formats::JsonLines lines;
  for (const T& item : items) lines.append(out.buffer(), [&](Writer& json) { write(json, item); });
  return true;
}

// A sheet that is no record's, as text, md, html or pdf.
void print_page(const Sheet& page, render::Look look, Output& out);

}  // namespace kiai::app
