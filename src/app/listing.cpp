#include "app/listing.hpp"

#include "app/pdf.hpp"
#include "base/words.hpp"
#include "formats/json.hpp"
#include "render/html.hpp"
#include "render/sheet.hpp"
#include "render/sheet_csv.hpp"

namespace kiai::app {

void print_listing(std::string title, Grid grid, render::Look look, Output& out,
                   std::string subtitle) {
  using render::Format;
  require_format(look.format, "A list",
                 {Format::text, Format::json, Format::md, Format::csv, Format::html, Format::pdf});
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
  print_page(page, look, out);
}

void print_page(const Sheet& page, render::Look look, Output& out) {
  using render::Format;
  if (look.format == Format::text) return render::sheet_text(out.buffer(), page, look);
  if (look.format == Format::md) return render::sheet_markdown(out.buffer(), page, look);
  std::string html;
  render::begin_html(html, page.title.empty() ? page.footer : page.title);
  render::sheet_html(html, page);
  render::end_html(html);
  out.buffer() += look.format == Format::pdf ? to_pdf(html) : html;
}

}  // namespace kiai::app
