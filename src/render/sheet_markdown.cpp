#include <utility>

#include "base/words.hpp"
#include "render/marks.hpp"
#include "render/sheet.hpp"

namespace kiai::render {
namespace {

class MarkdownSheet {
 public:
  MarkdownSheet(std::string& out, const Sheet& sheet) : out_(out), sheet_(sheet) {}

  void write() {
    out_ += fmt::format("# {}\n", markdown_escaped(sheet_.title));
    paragraph(sheet_.subtitle);
    for (const Section& section : sheet_.sections()) {
      if (section.blocks.empty()) continue;
      if (!section.title.empty()) out_ += fmt::format("\n## {}\n", markdown_escaped(section.title));
      in_list_ = false;
      for (const auto& block : section.blocks) {
        std::visit([&](const auto& each) { write(each); }, block);
      }
    }
    paragraph(marks_.legend());
    paragraph(sheet_.footer);
  }

 private:
  void paragraph(std::string_view text) {
    if (!text.empty()) out_ += fmt::format("\n{}\n", markdown_line(text));
    in_list_ = false;
  }

  void item(std::string_view name, std::string_view text) {
    if (!std::exchange(in_list_, true)) out_ += '\n';
    out_ += fmt::format("- **{}**{}{}\n", markdown_escaped(name), text.empty() ? "" : ": ",
                        markdown_escaped(text));
  }

  void write(const ValueRun& run) {
    for (const Value& value : std::span(sheet_.values()).subspan(run.first, run.count)) {
      if (value.display.show == Show::hidden) continue;
      std::string text = value.str() + marks_.of(value);
      if (!value.display.aside.empty()) text += ' ' + value.display.aside.str();
      const std::string terms = value.display.show == Show::line ? terms_of(value) : "";
      item(value.label.str(), terms.empty() ? text : fmt::format("{} ({})", text, terms));
    }
  }

  void write(const Note& note) {
    if (note.name.empty()) return paragraph(note.text + marks_.of(note.cite));
    item(note.name + marks_.of(note.cite), note.text);
  }

  void write(const Grid& grid) {
    const auto row = [&](const std::vector<std::string>& cells) {
      for (const std::string& cell : cells) out_ += fmt::format("| {} ", markdown_escaped(cell));
      out_ += "|\n";
    };
    out_ += '\n';
    row(grid.columns);
    row(std::vector<std::string>(grid.columns.size(), "---"));
    for (const Grid::Line& line : marks_.on(grid).lines) row(line.cells);
    in_list_ = false;
  }

  std::string& out_;
  const Sheet& sheet_;
  Marks marks_;
  bool in_list_ = false;
};

}  // namespace

std::string markdown_escaped(std::string_view text) {
  constexpr std::string_view kMarkup = "\\`*_[]<>|#&~$^";
  std::string escaped;
  for (const char letter : printable(text)) {
    // Obsidian hides %%this%% and highlights ==this==.
    const bool doubled = (letter == '%' || letter == '=') && escaped.ends_with(letter);
    if (doubled || kMarkup.find(letter) != std::string_view::npos) escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

std::string markdown_line(std::string_view text) {
  std::string line(trim(markdown_escaped(text)));
  const std::size_t sign = line.find_first_not_of("0123456789");
  const std::string_view openers = sign == 0 ? "-+=:" : ".)";
  if (sign != std::string::npos && openers.find(line[sign]) != std::string_view::npos)
    line.insert(sign, 1, '\\');
  return line;
}

void sheet_markdown(std::string& out, const Sheet& sheet, Look look) {
  if (!look.brief) return MarkdownSheet(out, sheet).write();
  out += fmt::format("**{}**: {}. {}.\n", markdown_escaped(sheet.title),
                     markdown_escaped(sheet.subtitle), markdown_escaped(join(sheet.brief, "; ")));
}

}  // namespace kiai::render
