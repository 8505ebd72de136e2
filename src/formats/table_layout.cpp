#include "formats/table_layout.hpp"

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <span>
#include <utility>

#include "base/error.hpp"
#include "base/words.hpp"
#include "formats/table_cells.hpp"

namespace kiai::formats {
namespace {

using Rows = std::vector<CsvRow>;

constexpr std::string_view kSeparators = "\t;,|";  // the likelier to be part of a text, the later
constexpr char kNoSeparator = '\x1F';
constexpr std::size_t kMostTitles = 20;
constexpr std::size_t kHeaderWithin = 5;  // rows of the top of a plain list
constexpr std::size_t kMostColumns = 100;

bool is_one_of(std::string_view cell, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, fold(cell)) > 0;
}

bool heads_rolls(std::string_view cell) {
  return dice_named(cell) || is_one_of(cell, {"roll", "rolls", "range", "die", "dice", "dieroll",
                                              "diceroll", "rollrange", "dicescore"});
}

bool heads_names(std::string_view cell) {
  return is_one_of(cell, {"name", "names", "result", "results", "entry", "entries", "item", "items",
                          "encounter", "event", "outcome", "text", "description"});
}

bool heads_weights(std::string_view cell) {
  return is_one_of(cell, {"weight", "chance", "odds", "probability", "frequency"});
}

// A date counts, so that it is refused as a date in its column and not taken for text.
bool is_range(std::string_view cell) { return read_span(cell) || looks_like_date(cell); }

std::ptrdiff_t filled(const CsvRow& row) {
  return std::ssize(row.cells) - std::ranges::count(row.cells, "");
}

std::size_t count_ranges(std::span<const CsvRow> rows, std::size_t column) {
  return std::ranges::count_if(rows,
                               [&](const CsvRow& row) { return is_range(cell_at(row, column)); });
}

// Spreadsheets pad with the no-break space too.
std::string_view unpadded(std::string_view cell) {
  for (std::size_t size = 0; size != cell.size();) {
    size = cell.size();
    cell = trim(cell);
    for (const std::string_view space : {"\u00A0", "\u3000"}) {
      if (cell.starts_with(space)) cell.remove_prefix(space.size());
      if (cell.ends_with(space)) cell.remove_suffix(space.size());
    }
  }
  return cell;
}

Rows read_rows(std::string_view text, char separator, std::string_view file) {
  Rows rows = read_csv(text, separator, file);
  for (CsvRow& row : rows) {
    for (std::string& cell : row.cells) cell = std::string(unguarded(unpadded(cell)));
    if (row.cells.size() > kMostColumns && filled(row) > 0) {
      const auto beyond = std::span(row.cells).subspan(kMostColumns);
      if (std::ranges::count(beyond, "") < std::ssize(beyond)) {
        refuse("{}: the limit is {} columns. Remove some.", row.place.str(), kMostColumns);
      }
      row.cells.resize(kMostColumns);
    }
  }
  // A line of dashes under the header is as good as empty, and so is the fence of a pasted block.
  std::erase_if(rows, [](const CsvRow& row) {
    const std::string all = join(row.cells, "");
    return all.empty() || all.starts_with("```") ||
           (all.size() > 2 && all.find_first_not_of("-=: ") == std::string::npos);
  });
  return rows;
}

// Takes a first line such as "sep=;" out of the text, all but its line end.
std::optional<char> take_declared_separator(std::string_view& text) {
  std::string line(text.substr(0, text.find_first_of("\r\n")));
  const std::size_t size = line.size();
  std::erase(line, '"');
  if (line.size() < 5 || !(line.starts_with("sep=") || line.starts_with("SEP=")))
    return std::nullopt;
  text.remove_prefix(size);
  return line[4];
}

// The separator whose scores for the lines add up to most, if that is above 0.
template <class Score>
char best_separator(std::string_view text, Score score) {
  const auto lines = split(text, "\r\n");
  std::pair<std::int64_t, char> best{0, kNoSeparator};
  for (const char separator : kSeparators) {
    std::int64_t total = 0;
    for (const std::string_view line : lines) total += score(line, separator);
    if (total > best.first) best = {total, separator};
  }
  return best.second;
}

// The right separator is the one that sets ranges apart, above all at the start of a line.
int ranges_set_apart(std::string_view line, char separator) {
  const auto cells = split(line, {&separator, 1});
  if (cells.size() < 2) return 0;
  if (is_range(cells[0])) return 2;
  return std::ranges::any_of(cells, is_range) ? 1 : 0;
}

// In a plain list a comma may be only a comma, as in "a fox, asleep" or "1,000 coins". It takes a
// header, or most of the lines, to show otherwise.
int columns_set_apart(std::string_view line, char separator) {
  constexpr int kDecisive = 1'000'000;
  const std::size_t at = line.find(separator);
  const bool quoted = line.starts_with('"') && line.find('"', 1) == line.size() - 1;
  if (at == std::string_view::npos || quoted) return -1;
  const std::string_view after = line.substr(at + 1);
  const auto cells = split(line, {&separator, 1});
  if (std::ranges::any_of(cells, heads_names)) return kDecisive;
  const bool thousands = at > 0 && to_integer(line.substr(at - 1, 5)).has_value();
  return after.starts_with(' ') || thousands ? -1 : 1;
}

TableLayout cut(Rows rows, std::size_t first, bool headed, std::size_t column, char separator) {
  TableLayout layout{.range_column = column, .separator = separator};
  const auto body = rows.begin() + static_cast<std::ptrdiff_t>(first);
  layout.titles.assign(rows.begin(), headed ? body - 1 : body);
  if (headed) layout.header = body[-1];
  rows.erase(rows.begin(), body);
  layout.rows = std::move(rows);
  // A long table may repeat its header on each page.
  std::erase_if(layout.rows, [&](const CsvRow& row) { return row.cells == layout.header.cells; });
  return layout;
}

// "From" and "To" become one column of ranges.
void merge_ends(Rows& rows, std::size_t header) {
  std::vector<std::string>& headings = rows[header].cells;
  const auto low = std::ranges::adjacent_find(headings, [](const auto& a, const auto& b) {
    return is_one_of(a, {"from", "min", "low"}) && is_one_of(b, {"to", "max", "high"});
  });
  if (low == headings.end() || std::ranges::any_of(headings, heads_rolls)) return;
  const auto column = static_cast<std::size_t>(low - headings.begin());
  for (CsvRow& row : std::span(rows).subspan(header)) {
    if (cell_at(row, column + 1).empty()) continue;
    row.cells[column].append(1, '-').append(std::exchange(row.cells[column + 1], {}));
  }
  *low = "roll";
}

// The column of ranges that this row heads, if it is a header that names one.
std::optional<std::size_t> column_headed(const CsvRow& row, std::span<const CsvRow> below) {
  std::optional<std::size_t> found;
  for (std::size_t column = 0; column < row.cells.size() && filled(row) > 1; ++column) {
    if (is_range(row.cells[column])) break;
    if (!heads_rolls(row.cells[column]) || below.empty() ||
        2 * count_ranges(below, column) < below.size())
      continue;
    // A heading that gives the dice says more than one such as "Roll".
    const bool has_dice = dice_named(row.cells[column]).has_value();
    if (found && has_dice != dice_named(row.cells[*found]).has_value()) {
      if (!has_dice) continue;
    } else if (found) {
      refuse(
          "{}: both \"{}\" and \"{}\" head a column of rolls. Keep one table in a file, in one "
          "run of rows, or rename the other column.",
          row.place.str(), printable(row.cells[*found]), printable(row.cells[column]));
    }
    found = column;
  }
  return found;
}

// Whether the column's ranges follow one another, as those of costs or hit points would not.
bool runs_on(std::span<const CsvRow> rows, std::size_t column) {
  std::optional<RollSpan> last;
  for (const CsvRow& row : rows) {
    const auto span = read_span(cell_at(row, column));
    if (span && last && span->low <= last->high) return false;
    last = span;
  }
  return true;
}

std::optional<TableLayout> unnamed_ranges(const Rows& rows, std::size_t column, char separator) {
  const auto first = std::ranges::find_if(
      rows, [&](const CsvRow& row) { return filled(row) > 1 && is_range(cell_at(row, column)); });
  const std::span body(first, rows.end());
  const std::size_t above = rows.size() - body.size();
  if (body.empty() || above > kMostTitles || above > 3 * (body.size() - 1) ||
      2 * count_ranges(body, column) <= body.size()) {
    return std::nullopt;
  }
  const std::string_view heading = above > 0 ? cell_at(first[-1], column) : "";
  if (heads_weights(heading)) return std::nullopt;
  const auto start = read_span(cell_at(*first, column));
  if (column > 0 && (!runs_on(body, column) || (start && start->low > 3))) return std::nullopt;
  const bool headed = above > 0 && (filled(first[-1]) > 1 || heading.empty());
  // A first row whose range is mistyped is still a row.
  if (headed && heading.find_first_of("0123456789") == 0 && !dice_named(heading)) {
    return cut(rows, above - 1, /*headed=*/false, column, separator);
  }
  return cut(rows, above, headed, column, separator);
}

std::optional<TableLayout> ranged_table(Rows rows, char separator) {
  std::size_t columns = 0;
  for (std::size_t i = 0; i < std::min(rows.size(), kMostTitles); ++i) {
    merge_ends(rows, i);
    if (const auto column = column_headed(rows[i], std::span(rows).subspan(i + 1))) {
      return cut(std::move(rows), i + 1, /*headed=*/true, *column, separator);
    }
    columns = std::max(columns, rows[i].cells.size());
  }
  for (std::size_t column = 0; column < columns; ++column) {
    if (auto layout = unnamed_ranges(rows, column, separator)) return layout;
  }
  return std::nullopt;
}

// Lines such as "1-5 Goblins" or "6. An ogre", with nothing but a space between the columns.
std::optional<TableLayout> spaced_table(Rows rows) {
  for (CsvRow& row : rows) {
    const std::string line = row.cells[0];
    constexpr std::size_t kLongestRange = 16;
    for (std::size_t at = std::min(line.size(), kLongestRange); row.cells.size() == 1 && at > 0;
         --at) {
      const std::string head =
          line.substr(0, at - (line[at - 1] == ':' || line[at - 1] == ')' ? 1 : 0));
      if (line[at] == ' ' && read_span(head))
        row.cells = {head, std::string(trim(line.substr(at)))};
    }
  }
  auto layout = unnamed_ranges(rows, 0, kNoSeparator);
  if (!layout || layout->rows.size() < 2 || !runs_on(layout->rows, 0)) return std::nullopt;
  return layout;
}

bool heads_list(const CsvRow& row) {
  const std::string& first = row.cells[0];
  const bool only_dice = dice_named(first) && first.find(' ') == std::string::npos;
  return std::ranges::any_of(row.cells, heads_names) || (only_dice && row.cells.size() == 1);
}

// The titles of a plain list begin with "# ", or are a first line that alone ends in a colon, or
// alone is set apart from the rest by an empty one.
std::size_t count_titles(const Rows& rows) {
  const auto entry = std::ranges::find_if_not(
      rows, [](const CsvRow& row) { return row.cells[0].starts_with("# "); });
  if (entry != rows.begin()) return entry - rows.begin();
  const auto announces = [](const CsvRow& row) {
    return filled(row) == 1 && row.cells[0].ends_with(':');
  };
  if (rows.size() > 1 && announces(rows[0]) && std::ranges::count_if(rows, announces) == 1)
    return 1;
  std::vector<std::size_t> after_gaps;
  for (std::size_t i = 1; i < rows.size(); ++i) {
    const auto lines = 1 + std::ranges::count(join(rows[i - 1].cells), '\n');
    if (rows[i].place.line > rows[i - 1].place.line + lines) after_gaps.push_back(i);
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

TableLayout plain_list(Rows rows, char separator) {
  const auto top = std::span(rows).first(std::min(rows.size(), kHeaderWithin));
  const auto header = std::ranges::find_if(top, heads_list);
  const bool headed = std::ranges::count_if(top, heads_list) == 1;
  const std::size_t first = headed ? header - top.begin() + 1 : count_titles(rows);
  TableLayout layout = cut(std::move(rows), first, headed, 0, separator);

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
  // A column headed Roll holds the ranges, however few of them can be read.
  for (const std::string& heading : layout.header.cells) {
    if (filled(layout.header) == 1 || !(dice_named(heading) || same_word(heading, "roll")))
      continue;
    layout.range_column = &heading - layout.header.cells.data();
    return layout;
  }
  if (headed) {
    const bool dice = dice_named(layout.header.cells[0]) && layout.header.cells.size() == 1;
    layout.header.cells.insert(dice ? layout.header.cells.end() : layout.header.cells.begin(), "");
  }
  for (int number = 0; CsvRow & row : layout.rows) {
    row.cells.insert(row.cells.begin(), std::to_string(++number));
  }
  return layout;
}

}  // namespace

std::string_view cell_at(const CsvRow& row, std::size_t column) {
  return column < row.cells.size() ? std::string_view(row.cells[column]) : std::string_view();
}

TableLayout find_layout(std::string_view text, std::string_view file) {
  const auto declared = take_declared_separator(text);
  char separator = declared ? *declared : best_separator(text, ranges_set_apart);
  if (separator != kNoSeparator) {
    if (auto layout = ranged_table(read_rows(text, separator, file), separator)) return *layout;
  }
  separator = declared ? *declared : best_separator(text, columns_set_apart);
  Rows rows = read_rows(text, separator, file);
  if (auto layout = spaced_table(rows)) return *layout;
  return plain_list(std::move(rows), separator);
}

}  // namespace kiai::formats
