#include "app/printer.hpp"

#include "app/exports.hpp"
#include "app/pdf.hpp"
#include "app/record_file.hpp"
#include "base/error.hpp"
#include "base/words.hpp"
#include "render/explanation.hpp"
#include "render/html.hpp"
#include "render/sheet.hpp"
#include "render/svg.hpp"

namespace kiai::app {
namespace {

using render::Format;

void print_json(const Records& records, const View& view, Output& out) {
  formats::JsonLines lines;
  records([&](const Record& record) {
    const Sheet sheet = record.sheet(Sheet::Detail::values);
    lines.append(out.buffer(), [&](Writer& json) {
      if (view.explain.empty()) return write_record(json, record, sheet);
      render::write_explanation(json, sheet.at(view.explain));
    });
    out.pass_on();
    return true;
  });
}

void print_svg(const Records& records, Output& out) {
  constexpr std::size_t kMostPictures = 54;  // they are one document, held whole
  std::vector<picture::Picture> pictures;
  std::string title;
  records([&](const Record& record) {
    Sheet sheet = record.sheet(Sheet::Detail::illustrated);
    title = sheet.title;
    std::ranges::move(sheet.pictures, std::back_inserter(pictures));
    if (pictures.size() > kMostPictures) {
      refuse("One svg holds at most {} pictures. Ask for fewer at a time.", kMostPictures);
    }
    return true;
  });
  if (pictures.empty())
    refuse("{} has no picture to write as svg. Use html or pdf for its sheet.", title);
  render::svg(out.buffer(), pictures);
}

void print_html(const Records& records, const View& view, Output& out) {
  bool begun = false;
  records([&](const Record& record) {
    const Sheet sheet =
        record.sheet(view.look.brief ? Sheet::Detail::full : Sheet::Detail::illustrated);
    if (!std::exchange(begun, true)) render::begin_html(out.buffer(), sheet.title);
    const bool block = view.look.brief || (sheet.one_line && view.just_made);
    (block ? render::block_html : render::sheet_html)(out.buffer(), sheet);
    out.buffer() += '\n';
    out.pass_on();
    return true;
  });
  render::end_html(out.buffer());
}

void print_pages(const Records& records, const View& view, Output& out) {
  std::int64_t number = 0;
  records([&](const Record& record) {
    const Sheet sheet = record.sheet();
    const bool one_line = sheet.one_line && view.just_made && view.explain.empty();
    if (++number > 1 && !one_line) out.buffer() += '\n';
    if (one_line) {
      const std::string line = printable(render::stat_block(sheet));
      out.buffer() +=
          fmt::format("{}. {}\n", number,
                      view.look.format == Format::md ? render::markdown_escaped(line) : line);
    } else if (!view.explain.empty()) {
      render::explanation(out.buffer(), sheet, sheet.at(view.explain), record.history, view.look);
    } else if (view.look.format == Format::md) {
      render::sheet_markdown(out.buffer(), sheet, view.look);
    } else {
      render::sheet_text(out.buffer(), sheet, view.look);
    }
    out.pass_on();
    return true;
  });
}

}  // namespace

void check_view(const View& view) {
  const Format format = view.look.format;
  if (view.look.brief && !view.explain.empty()) refuse("Use --brief or --explain, not both.");
  if (view.look.brief)
    require_format(format, "A stat block", {Format::text, Format::md, Format::html, Format::pdf});
  if (!view.explain.empty())
    require_format(format, "An explanation", {Format::text, Format::json, Format::md, Format::csv});
  require_format(format, "A sheet",
                 {Format::text, Format::json, Format::md, Format::csv, Format::svg, Format::html,
                  Format::pdf, Format::obsidian, Format::gedcom});
}

void print(const Records& records, const View& view, Output& out) {
  check_view(view);
  if (view.look.format == Format::html) return print_html(records, view, out);
  if (view.look.format == Format::pdf) {
    out.buffer() += to_pdf(captured([&](Output& html) { print_html(records, view, html); }));
    return;
  }
  if (view.look.format == Format::json) return print_json(records, view, out);
  if (view.look.format == Format::svg) return print_svg(records, out);
  if (view.look.format == Format::obsidian) return export_notes(records, view.campaign, out);
  if (view.look.format == Format::gedcom) return export_families(records, view.campaign, out);
  if (view.look.format == Format::csv && view.explain.empty())
    return export_values(records, view.campaign, out);
  print_pages(records, view, out);
}

}  // namespace kiai::app
