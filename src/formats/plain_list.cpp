#include "formats/plain_list.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "base/error.hpp"
#include "base/words.hpp"
#include "formats/table_cells.hpp"

namespace kiai::formats {
namespace {

using Lines = std::span<const CsvRow>;

constexpr std::size_t kHeaderWithin = 5;  // rows of the top

bool is_only_dice(std::string_view cell) {
  return dice_named(cell) && cell.find(' ') == std::string_view::npos;
}

bool heads_list(const CsvRow& row) {
  return std::ranges::any_of(row.cells, heads_names) ||
         (is_only_dice(row.cells[0]) && row.cells.size() == 1);
}

// "Item" and "Event" are as likely to be rolled as to head a list.
bool could_be_entry(const CsvRow& row) {
  return filled(row) == 1 &&
         is_one_of(join(row.cells), {"item", "items", "encounter", "event", "text"});
}

bool follows_gap(Lines rows, std::size_t i) {
  const auto lines = 1 + std::ranges::count(join(rows[i - 1].cells), '\n');
  return rows[i].place.line > rows[i - 1].place.line + lines;
}

std::optional<std::size_t> find_header(Lines rows) {
  const Lines top = rows.first(std::min(rows.size(), kHeaderWithin));
  const auto is_sure = [](const CsvRow& row) { return heads_list(row) && !could_be_entry(row); };
  if (std::ranges::count_if(top, is_sure) == 1)
    return std::ranges::find_if(top, is_sure) - top.begin();
  if (!top.empty() && filled(top[0]) > 1 && is_only_dice(top[0].cells[0])) return 0;
  if (std::ranges::count_if(top, heads_list) != 1) return std::nullopt;
  const std::size_t at = std::ranges::find_if(top, heads_list) - top.begin();
  if (at == 0 || follows_gap(rows, at) || marked_title(rows[at - 1].cells[0])) return at;
  refuse(
      "{}: \"{}\" could be an entry, or a heading below a title. Put a line that says Name above "
      "the first entry.",
      rows[at].place.str(), printable(join(rows[at].cells, "")));
}

// Takes off the bullets if every line from the first to have one does, and says which that is.
// Markdown lets each item of a numbered list be "1.".
std::optional<std::size_t> take_bullets(std::span<CsvRow> rows) {
  for (const std::string_view bullet : {"- ", "* ", "• ", "– ", "・", "1. "}) {
    const auto has_it = [&](const CsvRow& row) { return row.cells[0].starts_with(bullet); };
    const std::span entries(std::ranges::find_if(rows, has_it), rows.end());
    const std::size_t first = rows.size() - entries.size();
    if (entries.size() < 2 || first >= kHeaderWithin || !std::ranges::all_of(entries, has_it))
      continue;
    for (CsvRow& row : entries)
      row.cells[0] = std::string(trim(row.cells[0].substr(bullet.size())));
    return first;
  }
  return std::nullopt;
}

// "Weather" in weather.txt, or "Weather (d3)" above three entries.
bool names_the_list(Lines rows, std::string_view file) {
  const std::string& line = rows[0].cells[0];
  const std::string_view name = file.substr(file.rfind('/') + 1);
  if (!fold(line).empty() && same_word(line, name.substr(0, name.rfind('.')))) return true;
  if (dice_named(line) != fmt::format("1d{}", rows.size() - 1)) return false;
  // Entries have dice too, as "1d4 foxes" does.
  return line.starts_with('d') || line.starts_with('D') || line.ends_with(')');
}

std::size_t count_titles(Lines rows, std::string_view file) {
  const auto is_heading = [](const CsvRow& row) {
    return row.cells[0].starts_with('#') && marked_title(row.cells[0]);
  };
  const auto entry = std::ranges::find_if_not(rows, is_heading);
  if (entry != rows.begin() || rows.size() < 2) return entry - rows.begin();
  const auto is_marked = [](const CsvRow& row) { return marked_title(row.cells[0]).has_value(); };
  const bool alone_marked = is_marked(rows[0]) && std::ranges::count_if(rows, is_marked) == 1;
  if (filled(rows[0]) == 1 && (alone_marked || names_the_list(rows, file))) return 1;

  std::vector<std::size_t> after_gaps;
  for (std::size_t i = 1; i < rows.size(); ++i) {
    if (follows_gap(rows, i)) after_gaps.push_back(i);
  }
  if (after_gaps.size() != 1 || rows.size() < 3) return 0;
  if (after_gaps[0] == 1) return filled(rows[0]) == 1 ? 1 : 0;
  if (after_gaps[0] < kHeaderWithin && rows[1].cells[0].find(':') != std::string::npos) {
    refuse(
        "{}: the lines above could be a title or entries. Put a line that says Name above the "
        "first entry.",
        rows[after_gaps[0]].place.str());
  }
  return 0;
}

void refuse_what_is_no_list(const TableLayout& layout) {
  const bool headed = !layout.header.cells.empty();
  const CsvRow& opening = headed || layout.rows.empty() ? layout.header : layout.rows[0];
  if (std::ranges::any_of(opening.cells, heads_weights)) {
    refuse("{}: kiai reads ranges, not weights. Add a column headed Roll, with ranges such as 1-5.",
           opening.place.str());
  }
  if (!headed && filled(opening) > 1) {
    refuse(
        "{}: this could be a header or the first entry. Head one column Name, or add a column "
        "of ranges such as 1-5.",
        opening.place.str());
  }
  if (layout.rows.empty()) return;
  const CsvRow& last = layout.rows.back();
  const auto is_figure = [](std::string_view cell) {
    return cell.find_first_not_of("0123456789., ") == std::string_view::npos;
  };
  if (filled(last) > 1 && same_word(last.cells[0], "total") &&
      std::ranges::all_of(std::span(last.cells).subspan(1), is_figure)) {
    refuse("{}: this looks like a sum and not a result. Remove the line.", last.place.str());
  }
}

}  // namespace

TableLayout plain_list(std::vector<CsvRow> rows, char separator, std::string_view file) {
  const std::optional<std::size_t> first_bullet = take_bullets(rows);
  const auto header = first_bullet ? std::nullopt : find_header(rows);
  const std::size_t first = first_bullet ? *first_bullet
                            : header     ? *header + 1
                                         : count_titles(rows, file);
  TableLayout layout = cut_rows(std::move(rows), first, header.has_value(), 0, separator);
  refuse_what_is_no_list(layout);

  // A column headed Roll holds the ranges, however few of them can be read.
  std::vector<std::string>& headings = layout.header.cells;
  const auto rolls = std::ranges::find_if(
      headings, [](const std::string& it) { return dice_named(it) || same_word(it, "roll"); });
  if (rolls != headings.end() && filled(layout.header) > 1) {
    layout.range_column = rolls - headings.begin();
    return layout;
  }
  if (header) {
    const bool dice = headings.size() == 1 && rolls != headings.end();
    headings.insert(dice ? headings.end() : headings.begin(), "");
  }
  for (int number = 0; CsvRow & row : layout.rows)
    row.cells.insert(row.cells.begin(), std::to_string(++number));
  layout.has_ranges = false;
  return layout;
}

}  // namespace kiai::formats
