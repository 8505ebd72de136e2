#include "formats/table_layout.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "base/error.hpp"
#include "base/words.hpp"
#include "formats/plain_list.hpp"
#include "formats/table_cells.hpp"

namespace kiai::formats {
namespace {

using Rows = std::vector<CsvRow>;

constexpr std::string_view kSeparators = "\t;,|";  // the likelier to be part of a text, the later
constexpr char kNoSeparator = '\x1F';
constexpr std::size_t kMostTitles = 20;
constexpr std::size_t kMostColumns = 100;
constexpr std::size_t kMostFileRows = 500'000;

// A date counts, so that it is refused as a date in its column and not taken for text.
bool is_range(std::string_view cell) { return read_span(cell) || looks_like_date(cell); }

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
  if (rows.size() > kMostFileRows)
    refuse("{}: the limit is {} rows. Remove some.", file, with_commas(kMostFileRows));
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
  if (separator == ',' && cells[1].starts_with("000")) return 0;  // 1,000 coins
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
  const bool thousands = separator == ',' && at > 0 && to_integer(line.substr(at - 1, 1)) &&
                         to_integer(fmt::format("1{}", line.substr(at, 4)));
  return after.starts_with(' ') || thousands ? -1 : 1;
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

// Whether the column holds single numbers that skip or repeat, as prices beside a list's names do.
bool holds_figures(std::span<const CsvRow> rows, std::size_t column) {
  std::vector<std::int64_t> numbers;
  for (const CsvRow& row : rows) {
    const auto span = read_span(cell_at(row, column));
    if (span ? span->low != span->high : is_range(cell_at(row, column))) return false;
    if (span) numbers.push_back(span->low);
  }
  std::ranges::sort(numbers);
  const auto skips = [](std::int64_t a, std::int64_t b) { return b - 1 != a; };
  return std::ranges::adjacent_find(numbers, skips) != numbers.end();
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
  const bool is_a_word =
      !fold(heading).empty() && heading.find_first_of("0123456789") == heading.npos;
  if (is_a_word && std::ranges::any_of(first[-1].cells, heads_names) && holds_figures(body, column))
    return std::nullopt;
  const auto start = read_span(cell_at(*first, column));
  if (column > 0 && (!runs_on(body, column) || (start && start->low > 3))) return std::nullopt;
  const bool headed = above > 0 && (filled(first[-1]) > 1 || heading.empty());
  // A first row whose range is mistyped is still a row.
  if (headed && heading.find_first_of("0123456789") == 0 && !dice_named(heading)) {
    return cut_rows(rows, above - 1, /*headed=*/false, column, separator);
  }
  return cut_rows(rows, above, headed, column, separator);
}

std::optional<TableLayout> ranged_table(Rows rows, char separator) {
  std::size_t columns = 0;
  for (std::size_t i = 0; i < std::min(rows.size(), kMostTitles); ++i) {
    merge_ends(rows, i);
    if (const auto column = column_headed(rows[i], std::span(rows).subspan(i + 1))) {
      return cut_rows(std::move(rows), i + 1, /*headed=*/true, *column, separator);
    }
    columns = std::max(columns, rows[i].cells.size());
  }
  for (std::size_t column = 0; column < columns; ++column) {
    if (auto layout = unnamed_ranges(rows, column, separator)) return layout;
  }
  return std::nullopt;
}

// What follows the range at the start of a line, if that ends at `at` and is set apart.
std::optional<std::string_view> text_after(std::string_view line, std::size_t at) {
  std::string_view text = line.substr(at);
  for (bool more = true; more;) {
    const std::size_t size = text.size();
    for (const std::string_view sign :
         {" ", "\u00A0", "\u3000", ":", ")", "，", "、", "：", "- ", "– ", "— "}) {
      if (text.starts_with(sign)) text.remove_prefix(sign.size());
    }
    more = text.size() < size;
  }
  const std::string_view gap = line.substr(at, line.size() - at - text.size());
  if (text.empty() || (gap.empty() && line[at - 1] != '.')) return std::nullopt;
  const bool one_number = (gap.empty() || gap == ":") && to_integer(text.substr(0, 1));  // 1.5
  return one_number ? std::nullopt : std::optional(text);
}

// Lines such as "1-5 Goblins" or "6. An ogre", with no separator between the columns.
std::optional<TableLayout> spaced_table(Rows rows) {
  for (CsvRow& row : rows) {
    const std::string line = row.cells[0];
    constexpr std::size_t kLongestRange = 16;
    for (std::size_t at = std::min(line.size(), kLongestRange); row.cells.size() == 1 && at > 0;
         --at) {
      const auto text = text_after(line, at);
      if (text && read_span(line.substr(0, at)))
        row.cells = {line.substr(0, at), std::string(*text)};
    }
  }
  auto layout = unnamed_ranges(rows, 0, kNoSeparator);
  if (!layout || layout->rows.size() < 2 || !runs_on(layout->rows, 0)) return std::nullopt;
  // "10 tael" and "20 tael" are amounts. From 1, a number that is skipped may be a lost row.
  const auto start = read_span(layout->rows[0].cells[0]);
  const bool named = !layout->titles.empty() && heads_names(layout->titles.back().cells[0]);
  if (holds_figures(layout->rows, 0) && (named || (start && start->low > 3))) return std::nullopt;
  return layout;
}

}  // namespace

std::ptrdiff_t filled(const CsvRow& row) {
  return std::ssize(row.cells) - std::ranges::count(row.cells, "");
}

TableLayout cut_rows(Rows rows, std::size_t first, bool headed, std::size_t column,
                     char separator) {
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
  return plain_list(std::move(rows), separator, file);
}

}  // namespace kiai::formats
