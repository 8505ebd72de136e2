#include "app/sheet_edits.hpp"

#include <unordered_map>
#include <utility>

#include "base/words.hpp"
#include "render/html.hpp"
#include "render/layout.hpp"

namespace kiai::app {
namespace {

std::string print_of(const Value& value) { return fmt::format("{}={}", value.key, value.str()); }
std::string field_of(const Value& value) { return value.key + ' ' + value.label.str(); }
std::string print_of(const Note& note) { return note.name + ':' + note.text; }
std::string print_of(const Grid& grid, const Grid::Line& line) {
  return grid.columns.front() + ':' + join(line.cells);
}

std::string print_of(const Grid::Line& line, std::size_t column) {
  return fmt::format("cell {} of {}:{}", column, line.cells.front(), line.cells[column]);
}

bool is_in_heading(const Value& value) {
  return value.display.show == Show::hidden && (std::holds_alternative<Word>(value.content) ||
                                                value.key == "level" || value.key == "age");
}

// On how many sheets each part appears.
class PartCounts {
 public:
  explicit PartCounts(std::span<const Sheet> sheets) {
    for (const Sheet& sheet : sheets) {
      sheet_ = &sheet;
      count("title " + sheet.title);
      count("subtitle " + sheet.subtitle);
      for (const Value& value : sheet.values()) {
        count(print_of(value));
        count(field_of(value));
        count("key " + value.key);
      }
      for (const Section& section : sheet.sections()) {
        count("section " + section.title);
        for (const auto& block : section.blocks)
          std::visit([&](const auto& each) { add(each); }, block);
      }
    }
  }

  [[nodiscard]] std::size_t operator[](const std::string& part) const {
    const auto found = seen_.find(part);
    return found == seen_.end() ? 0 : found->second.sheets;
  }

 private:
  struct Seen {
    std::size_t sheets = 0;
    const Sheet* last = nullptr;
  };

  void count(std::string part) {
    Seen& seen = seen_[std::move(part)];
    if (std::exchange(seen.last, sheet_) != sheet_) ++seen.sheets;
  }
  static void add(const ValueRun& /*run*/) {}
  void add(const Note& note) { count(print_of(note)); }
  void add(const Grid& grid) {
    count("grid " + grid.columns.front());
    for (const Grid::Line& line : grid.lines) {
      count(print_of(grid, line));
      count("line " + line.cells.front());
      for (std::size_t at = 0; at < line.cells.size(); ++at) count(print_of(line, at));
    }
  }

  std::unordered_map<std::string, Seen> seen_;
  const Sheet* sheet_ = nullptr;  // that is being counted
};

}  // namespace

Sheet common_part(std::span<const Sheet> sheets) {
  const PartCounts tally(sheets);
  const auto is_settled = [&](const std::string& part) { return tally[part] == sheets.size(); };
  const auto grid = [&](const Section&, Grid& each) {
    std::erase_if(each.lines,
                  [&](const Grid::Line& line) { return !is_settled(print_of(each, line)); });
    return true;
  };
  const Sheet& first = sheets.front();
  Sheet sheet =
      first.edited({[&](Value& value) { return is_settled(print_of(value)); }, grid,
                    [&](const Section&, Note& note) { return is_settled(print_of(note)); }});
  if (!is_settled("title " + sheet.title)) sheet.title = "Not named yet";
  if (render::is_its_picture(first)) {
    sheet.pictures.front().title = sheet.title;
  } else {
    sheet.pictures.clear();
  }
  if (!is_settled("subtitle " + sheet.subtitle)) sheet.subtitle.clear();
  sheet.footer.clear();
  sheet.kin = nullptr;
  return sheet;
}

Sheet blank_form(std::span<const Sheet> sheets) {
  constexpr std::size_t kFewestSpare = 4;
  constexpr std::size_t kMostSpare = 6;
  constexpr int kMostNotes = 3;
  const PartCounts tally(sheets);
  const auto is_usual = [&](const std::string& part) { return 3 * tally[part] >= sheets.size(); };
  // A label that often varies would tell of the sample.
  const auto has_field = [&](const Value& each) {
    return is_usual(field_of(each)) && 3 * tally[field_of(each)] >= 2 * tally["key " + each.key];
  };
  const auto value = [&](Value& each) {
    each.blank = true;
    each.display.aside = {};
    return has_field(each);
  };
  const auto grid = [&](const Section&, Grid& each) {
    const auto gone = std::erase_if(each.lines, [&](const Grid::Line& line) {
      return tally["line " + line.cells.front()] < sheets.size();
    });
    for (Grid::Line& line : each.lines) {
      line = {line.cells};
      for (std::size_t at = 1; at < line.cells.size(); ++at) {
        std::string& cell = line.cells[at];
        if (render::is_figure(cell) || tally[print_of(line, at)] < sheets.size()) cell.clear();
      }
    }
    each.lines.resize(each.lines.size() +
                      (gone > 0 ? std::clamp(2 * gone, kFewestSpare, kMostSpare) : 0));
    for (Grid::Line& line : each.lines) line.cells.resize(each.columns.size());
    return is_usual("grid " + each.columns.front());
  };
  // The sample with the most of the usual sections, and then values, loses the fewest.
  const Sheet& fullest = *std::ranges::max_element(sheets, {}, [&](const Sheet& sheet) {
    const auto counts = [&](const Section& section) {
      return is_usual("section " + section.title);
    };
    return std::pair(std::ranges::count_if(sheet.sections(), counts),
                     std::ranges::count_if(sheet.values(), has_field));
  });
  std::unordered_map<const Section*, int> notes;
  const auto note = [&](const Section& section, Note& each) {
    const auto is_title = [&](const Value& it) { return it.str() == section.title; };
    each = {};
    return is_usual("section " + section.title) && !section.title.empty() &&
           std::ranges::none_of(fullest.values(), is_title) && ++notes[&section] <= kMostNotes;
  };

  Sheet sheet;
  for (const Value& each : fullest.values()) {
    if (is_in_heading(each) && has_field(each))
      sheet.text(each.key, each.label, "", {.blank = true});
  }
  sheet.append(fullest, {value, grid, note});
  sheet.section("Notes");
  for (std::size_t line = 0; line < kFewestSpare; ++line) sheet.note("", "");
  return sheet;
}

}  // namespace kiai::app
