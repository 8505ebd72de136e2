#include <algorithm>

#include "base/overloaded.hpp"
#include "base/words.hpp"
#include "render/layout.hpp"
#include "render/marks.hpp"
#include "render/sheet.hpp"

namespace kiai::render {
namespace {

constexpr int kIndent = 2;

class TextSheet {
 public:
  TextSheet(std::string& out, const Sheet& sheet, bool colour)
      : out_(out), sheet_(sheet), colour_(colour) {}

  void write() {
    styled("\033[1m", [&] { append_wrapped(out_, "", sheet_.title, 0); });
    if (!sheet_.subtitle.empty()) append_wrapped(out_, "", sheet_.subtitle, 0);
    for (const Section& section : sheet_.sections()) {
      if (!section.blocks.empty()) write(section);
    }
    const std::string legend = marks_.legend();
    if (legend.empty() && sheet_.footer.empty()) return;
    out_ += '\n';
    styled("\033[2m", [&] {
      if (!legend.empty()) append_wrapped(out_, "", legend, 0);
      if (!sheet_.footer.empty()) append_wrapped(out_, "", sheet_.footer, 0);
    });
  }

 private:
  void styled(std::string_view code, const auto& append) {
    if (colour_) out_ += code;
    append();
    if (colour_) out_ += "\033[0m";
  }

  void write(const Section& section) {
    out_ += '\n';
    if (!section.title.empty()) {
      const std::string title = printable(clip(section.title, kColumns - 4));
      styled("\033[1;31m", [&] { out_ += title; });
      styled("\033[2m", [&] { out_ += ' ' + repeated("─", kColumns - width(title) - 1); });
      out_ += '\n';
    }
    const auto* previous = &section.blocks.front();
    for (const auto& block : section.blocks) {
      const bool more_notes =
          std::holds_alternative<Note>(block) && previous->index() == block.index();
      if (&block != previous && !more_notes) out_ += '\n';
      std::visit([&](const auto& each) { write(each); }, block);
      previous = &block;
    }
  }

  void write(const Grid& grid) { append_grid(out_, marks_.on(grid), kIndent); }

  void write(const Note& note) {
    const std::string mark = marks_.of(note.cite);
    const std::string text = note.name.empty()   ? note.text + mark
                             : note.text.empty() ? note.name + mark
                                                 : note.name + mark + ": " + note.text;
    append_wrapped(out_, "  ", text, note.name.empty() ? kIndent : kIndent * 2);
  }

  void write(const ValueRun& run) {
    std::vector<const Value*> alike;
    const auto flush = [&] {
      if (alike.empty()) return;
      alike.front()->display.show == Show::cell ? write_cells(alike) : write_lines(alike);
      alike.clear();
    };
    for (const Value& value : std::span(sheet_.values()).subspan(run.first, run.count)) {
      if (value.display.show == Show::hidden) continue;
      if (!alike.empty() && alike.front()->display.show != value.display.show) flush();
      alike.push_back(&value);
    }
    flush();
  }

  std::string shown(const Value& value) {
    std::string text = printable(value.str()) + marks_.of(value);
    if (!value.display.aside.empty()) text += ' ' + printable(value.display.aside.str());
    return text;
  }

  // As many to a line as fit, with each column as wide as it needs.
  void write_cells(const std::vector<const Value*>& values) {
    constexpr int kGap = 3;
    std::vector<std::pair<std::string, std::string>> cells;
    cells.reserve(values.size());
    for (const Value* value : values)
      cells.emplace_back(printable(value->label.str()), shown(*value));
    for (std::size_t across = std::min<std::size_t>(cells.size(), 7); across > 1; --across) {
      std::vector<std::pair<int, int>> widths(across);
      for (std::size_t i = 0; i < cells.size(); ++i) {
        auto& [label, text] = widths[i % across];
        label = std::max(label, width(cells[i].first) + 1);
        text = std::max(text, width(cells[i].second) + kGap);
      }
      int total = kIndent - kGap;
      for (const auto& [label, text] : widths) total += label + text;
      if (total > kColumns) continue;
      for (std::size_t i = 0; i < cells.size(); ++i) {
        const bool last = i % across + 1 == across || i + 1 == cells.size();
        if (i % across == 0) out_.append(kIndent, ' ');
        out_ += padded(cells[i].first, widths[i % across].first);
        out_ += last ? cells[i].second + '\n' : padded(cells[i].second, widths[i % across].second);
      }
      return;
    }
    write_lines(values);
  }

  void write_lines(const std::vector<const Value*>& values) {
    constexpr int kWidestLabel = 28;
    int labels = 0;
    for (const Value* value : values) labels = std::max(labels, width(value->label.str()));
    labels = std::min(labels, kWidestLabel) + 2;
    for (const Value* value : values) {
      std::string text = shown(*value);
      const std::string terms = value->display.show == Show::line ? terms_of(*value) : "";
      if (!terms.empty()) text += fmt::format("  ({})", terms);
      const std::string label(clip(value->label.str(), kColumns / 2));
      append_wrapped(out_, "  " + padded(label + ' ', labels), text, kIndent + labels);
    }
  }

  std::string& out_;
  const Sheet& sheet_;
  bool colour_;
  Marks marks_;
};

}  // namespace

void sheet_text(std::string& out, const Sheet& sheet, Look look) {
  if (!look.brief) return TextSheet(out, sheet, look.colour).write();
  append_wrapped(out, "", stat_block(sheet), kIndent);
}

std::string stat_block(const Sheet& sheet) {
  return fmt::format("{}: {}. {}.", sheet.title, sheet.subtitle, join(sheet.brief, "; "));
}

}  // namespace kiai::render
