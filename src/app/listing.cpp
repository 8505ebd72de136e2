#include "app/listing.hpp"

#include "base/words.hpp"
#include "formats/json.hpp"
#include "render/sheet.hpp"
#include "render/sheet_csv.hpp"

namespace kiai::app {

void print_listing(std::string title, Grid grid, render::Look look, Output& out,
                   std::string subtitle) {
  using render::Format;
  require_format(look.format, "A list", {Format::text, Format::json, Format::md, Format::csv});
  if (look.format == Format::csv) return render::grid_csv(out.buffer(), grid);
  if (look.format == Format::json) {
    formats::JsonLines lines;
    for (const Grid::Line& line : grid.lines) {
      lines.append(out.buffer(), [&](Writer& json) {
        json.begin_map();
        for (std::size_t i = 0; i < grid.columns.size(); ++i) {
          json.text_at(fold(grid.columns[i]), line.cells[i]);
        }
        json.end_map();
      });
    }
    return;
  }
  Sheet page;
  page.title = std::move(title);
  page.subtitle = std::move(subtitle);
  page.grid(std::move(grid));
  (look.format == Format::md ? render::sheet_markdown : render::sheet_text)(out.buffer(), page,
                                                                            look);
}

}  // namespace kiai::app
