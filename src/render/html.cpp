#include "render/html.hpp"

#include "base/words.hpp"
#include "formats/json.hpp"
#include "render/family_tree.hpp"
#include "render/layout.hpp"
#include "render/marks.hpp"
#include "render/svg.hpp"
#include "render/xml.hpp"
#include "rules/fields.hpp"

namespace kiai::render {
namespace {

// HTML has no <p/>.
constexpr unsigned kHtml = pugi::format_raw | pugi::format_no_empty_element_tags;

std::string as_json(std::span<const Crowd> people) {
  std::string json;
  formats::JsonLines().append(
      json, [&](Writer& out) { write(out, std::vector(people.begin(), people.end())); });
  return std::string(trim(json));
}

// Beside a column of prose, a browser would break even "4 rounds" in two.
const char* class_of_column(const Grid& grid, std::size_t column) {
  constexpr int kShort = 10;
  const auto all = [&](const auto& holds) {
    return std::ranges::all_of(grid.lines, [&](auto& line) { return holds(line.cells[column]); });
  };
  const auto is_short = [](const std::string& text) { return width(text) <= kShort; };
  if (all(is_figure)) return "figure";
  return all(is_short) && is_short(grid.columns[column]) ? "short" : nullptr;
}

class HtmlSheet {
 public:
  HtmlSheet(pugi::xml_node parent, const Sheet& sheet)
      : sheet_(sheet),
        article_(element(parent, "article",
                         {{"class", sheet.title.empty() ? "sheet unfilled" : "sheet"}})) {}

  void write() {
    const pugi::xml_node header = element(article_, "header");
    if (!sheet_.portrait.empty()) {
      element(header, "img",
              {{"class", "portrait"},
               {"alt", "Portrait of " + sheet_.title},
               {"src", std::string(sheet_.portrait)}});
    }
    add_text(element(header, "h2"), sheet_.title);
    add_text(element(header, "p", {{"class", "subtitle"}}), sheet_.subtitle);
    const bool pictures_first = is_its_picture(sheet_);
    if (pictures_first) write_pictures();
    for (const Section& section : sheet_.sections()) {
      if (!section.blocks.empty()) write(section);
    }
    if (!pictures_first) write_pictures();
    const pugi::xml_node footer = element(article_, "footer");
    for (const std::string& line : {marks_.legend(), sheet_.footer}) {
      if (!line.empty()) add_text(element(footer, "p"), line);
    }
  }

 private:
  void write_pictures() {
    if (sheet_.pictures.empty()) return;
    const pugi::xml_node section = element(article_, "section", {{"class", "pictures"}});
    for (const picture::Picture& picture : sheet_.pictures) {
      std::string markup;
      svg(markup, {&picture, 1});
      element(section, "figure", {{"class", "picture"}})
          .append_buffer(markup.data(), markup.size());
    }
  }

  void write(const Section& section) {
    section_ = element(article_, "section");
    if (!section.title.empty()) add_text(element(section_, "h3"), section.title);
    if (sheet_.kin != nullptr && section.title == kFamilySection &&
        !std::exchange(tree_drawn_, true)) {
      draw_family_tree(element(section_, "figure", {{"class", "picture tree"}}), *sheet_.kin);
    }
    for (const auto& block : section.blocks)
      std::visit([&](const auto& each) { write(each); }, block);
  }

  static void write_live(pugi::xml_node parent, const std::string& text, const Value* value,
                         const std::string& label, std::string roll) {
    const bool blank = value != nullptr && value->blank;
    const pugi::xml_node span = add_text(
        element(parent, "span", {{"class", blank ? "value blank" : "value"}}), blank ? "" : text);
    with(span, {{"data-label", label}});
    if (value != nullptr && !blank) with(span, {{"data-key", value->key}});
    if (roll.empty() && value != nullptr) roll = value->roll();
    if (!roll.empty()) with(span, {{"data-roll", roll}});
  }

  static void write_span(pugi::xml_node parent, const char* kind, const std::string& text,
                         const char* before) {
    if (!text.empty()) add_text(element(add_text(parent, before), "span", {{"class", kind}}), text);
  }

  void write(const ValueRun& run) {
    pugi::xml_node list;
    Show show = Show::hidden;
    for (const Value& value : std::span(sheet_.values()).subspan(run.first, run.count)) {
      if (value.display.show == Show::hidden) continue;
      if (std::exchange(show, value.display.show) != value.display.show) {
        list = element(section_, "dl", {{"class", show == Show::cell ? "cells" : "lines"}});
      }
      const pugi::xml_node entry = element(list, "div");
      add_text(element(entry, "dt"), value.label.str());
      const pugi::xml_node content = element(entry, "dd");
      // Plain words have nothing to explain.
      const auto* word = std::get_if<Word>(&value.content);
      if (word != nullptr && word->cite.source.empty() && !value.blank) {
        add_text(content, value.str());
      } else {
        write_live(content, value.str(), &value, value.label.str(), {});
      }
      if (value.blank) continue;
      write_span(content, "mark", marks_.of(value), "");
      write_span(content, "aside", value.display.aside.str(), " ");
      if (show == Show::line) write_span(content, "terms", terms_of(value), " ");
    }
  }

  void write(const Grid& unmarked) {
    const Grid grid = marks_.on(unmarked);
    std::vector<const char*> classes(grid.columns.size());
    for (std::size_t i = 1; i < classes.size(); ++i) classes[i] = class_of_column(grid, i);
    const auto cell = [&](pugi::xml_node row, const char* tag, std::size_t column) {
      return classes[column] != nullptr ? element(row, tag, {{"class", classes[column]}})
                                        : element(row, tag);
    };
    const pugi::xml_node table = element(element(section_, "div", {{"class", "grid"}}), "table");
    const pugi::xml_node head = element(element(table, "thead"), "tr");
    for (std::size_t i = 0; i < grid.columns.size(); ++i) {
      add_text(cell(head, grid.columns[i].empty() ? "td" : "th", i), grid.columns[i]);
    }
    const pugi::xml_node body = element(table, "tbody");
    for (const Grid::Line& line : grid.lines) {
      const pugi::xml_node row = element(body, "tr");
      if (!line.people.empty()) with(row, {{"data-people", as_json(line.people)}});
      for (std::size_t i = 0; i < grid.columns.size(); ++i) {
        const auto link = std::ranges::find(line.links, i, &Grid::Link::column);
        const Value* value = link == line.links.end() ? nullptr : sheet_.find(link->key);
        if (value == nullptr && (link == line.links.end() || link->roll.empty())) {
          add_text(cell(row, "td", i), line.cells[i]);
        } else {
          const std::string label =
              value != nullptr ? value->label.str()
                               : line.cells.front() + ", " + uncapitalized(grid.columns[i]);
          write_live(cell(row, "td", i), line.cells[i], value, label, link->roll);
        }
      }
    }
  }

  void write(const Note& note) {
    const bool blank = note.name.empty() && note.text.empty();
    const pugi::xml_node paragraph =
        element(section_, "p", {{"class", blank ? "note blank" : "note"}});
    const std::string mark = marks_.of(note.cite);
    if (!note.name.empty()) add_text(element(paragraph, "b"), note.name + mark);
    add_text(paragraph, note.name.empty() ? note.text + mark : ' ' + note.text);
  }

  const Sheet& sheet_;
  pugi::xml_node article_;
  pugi::xml_node section_;
  bool tree_drawn_ = false;
  Marks marks_;
};

}  // namespace

bool is_its_picture(const Sheet& sheet) {
  return sheet.pictures.size() == 1 && sheet.pictures.front().title.starts_with(sheet.title);
}

void sheet_html(std::string& out, const Sheet& sheet) {
  pugi::xml_document document;
  HtmlSheet(document, sheet).write();
  append_markup(out, document, kHtml);
}

void block_html(std::string& out, const Sheet& sheet) {
  pugi::xml_document document;
  const pugi::xml_node block = element(document, "p", {{"class", "block"}});
  add_text(element(block, "b"), sheet.title);
  add_text(block, fmt::format(" {}. {}.", sheet.subtitle, join(sheet.brief, "; ")));
  append_markup(out, document, kHtml);
}

void begin_html(std::string& out, std::string_view title) {
  out += R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
)";
  pugi::xml_document document;
  add_text(element(document, "title"), title);
  append_markup(out, document, kHtml);
  out += fmt::format("\n<style>{}</style></head>\n<body class=\"paper\"><main>\n",
                     *web_file("sheet.css"));
}

void end_html(std::string& out) { out += "</main></body></html>\n"; }

}  // namespace kiai::render
