#include "formats/csv_table.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "base/error.hpp"
#include "base/words.hpp"
#include "formats/table_cells.hpp"
#include "formats/table_layout.hpp"

namespace kiai::formats {
namespace {

std::string shown(std::string_view cell) {
  constexpr int kLongestQuote = 40;
  return fmt::format("\"{}\"", clip(printable(cell), kLongestQuote));
}

// Spreadsheets count days from 1900, and show a date so once its format is cleared.
bool is_day_number(const RollSpan& span, std::int64_t previous) {
  constexpr std::int64_t kYear2000 = 36'526;
  constexpr std::int64_t kYear2100 = 73'051;
  return span.low == span.high && span.low >= kYear2000 && span.low < kYear2100 &&
         span.low - 1 != previous;
}

RollSpan range_of(const CsvRow& row, std::size_t column, std::int64_t previous) {
  const std::string_view cell = cell_at(row, column);
  const auto inner = read_span(cell);
  const auto span = inner ? inner : read_outer_span(cell);
  if (span ? is_day_number(*span, previous) : looks_like_date(cell)) {
    refuse(
        "{}: {} is a date, which a spreadsheet has made of a range. Format the column as text "
        "and type the range again, or write it as 1 to 5.",
        row.place.str(), shown(cell));
  }
  if (!span) {
    refuse("{}: {}. Write one number or both ends, as in 7 or 1-5, or remove the line.",
           row.place.str(),
           cell.empty() ? "the range is missing" : shown(cell) + " is not a range");
  }
  if (span->low > span->high) {
    refuse("{}: {} runs backwards{}. Put the lower number first, as in 1-5 or 96-00.",
           row.place.str(), shown(cell), span->low == 100 ? ", since 00 is 100" : "");
  }
  // A spreadsheet saves a last 00 as 0.
  const bool wraps = inner && span->high == 0 && (previous == 9 || previous == 99);
  return wraps ? RollSpan{previous + 1, previous + 1} : *span;
}

// Mends rows such as `1-5,a fox, asleep`, where the extra cells can only be more of the one text.
void join_loose_text(TableLayout& table) {
  const auto size = [](const CsvRow& row) { return row.cells.size(); };
  const bool headed = !table.header.cells.empty();
  const std::size_t columns = size(headed ? table.header : std::ranges::min(table.rows, {}, size));
  for (CsvRow& row : table.rows) {
    while (size(row) > columns && row.cells.back().empty()) row.cells.pop_back();
    if (size(row) <= columns) continue;
    if (columns == 2 && table.range_column == 0 && table.separator != '\t') {
      std::string text = row.cells[1];
      for (const std::string& more : std::span(row.cells).subspan(2)) {
        const bool thousands = !text.empty() && to_integer(text.substr(text.size() - 1)) &&
                               more.size() >= 3 && to_integer(more.substr(0, 3));
        text += fmt::format("{}{}{}", table.separator, thousands ? "" : " ", more);
      }
      row.cells = {row.cells[0], text};
    } else if (headed) {
      refuse(
          "{}: this row has more cells than the header. Add a heading, or put quotes round a "
          "text that holds the separator.",
          row.place.str());
    }
  }
}

struct Column {
  std::size_t index;
  std::string key;
};

// All but the ranges and the empty ones, with `name` first.
std::vector<Column> columns_of(const TableLayout& table) {
  std::size_t count = 0;
  for (const CsvRow& row : table.rows) count = std::max(count, row.cells.size());
  const auto any_cell = [&](std::size_t index, auto test) {
    return std::ranges::any_of(table.rows, [&](const CsvRow& row) {
      return !cell_at(row, index).empty() && test(cell_at(row, index));
    });
  };
  std::vector<Column> columns;
  for (std::size_t index = 0; index < count; ++index) {
    if (index != table.range_column && any_cell(index, [](auto) { return true; })) {
      columns.push_back({index});
    }
  }
  auto text = std::ranges::find_if(columns, [&](const Column& column) {
    return same_word(cell_at(table.header, column.index), "name");
  });
  if (text == columns.end()) {
    text = std::ranges::find_if(columns, [&](const Column& column) {
      return any_cell(column.index, [](auto cell) { return !read_span(cell); });
    });
  }
  if (text != columns.end()) std::rotate(columns.begin(), text, text + 1);

  for (Column& column : columns) {
    std::string base = snake_case(cell_at(table.header, column.index));
    if (base.empty()) base = fmt::format("column_{}", column.index + 1);
    if (&column == columns.data()) base = "name";
    // These keys mean something to kiai, and a user's "Status" column does not mean that.
    for (const char* taken :
         {"id", "aka", "again", "again_plus", "people", "source", "status", "pack"}) {
      if (base == taken) base += '_';
    }
    std::string key = base;
    for (int n = 2; key == "range" || std::ranges::count(columns, key, &Column::key) > 0; ++n) {
      key = fmt::format("{}_{}", base, n);
    }
    column.key = key;
  }
  return columns;
}

Node row_node(const CsvRow& row, const RollSpan& range, std::span<const Column> columns) {
  if (columns.empty() || cell_at(row, columns[0].index).empty()) {
    refuse("{}: {} has no result. Write one beside it, such as Nothing.", row.place.str(),
           range.str());
  }
  if (same_word(row.cells[0], "total")) {
    refuse("{}: this looks like a sum and not a result. Remove the line.", row.place.str());
  }
  Node node{Node::Map(), row.place};
  node.set("range", {range.str(), row.place});
  for (const auto& [index, key] : columns) {
    const std::string_view cell = cell_at(row, index);
    if (!cell.empty()) node.set(key, {std::string(cell), row.place});
  }
  return node;
}

Node title_of(const TableLayout& table, std::string_view name, std::string_view file) {
  if (table.titles.empty()) return {std::string(name.substr(0, name.rfind('.'))), {file, 1}};
  std::vector<std::string> cells = table.titles[0].cells;
  std::erase(cells, "");
  std::string title = join(cells);
  return {std::string(marked_title(title).value_or(title)), table.titles[0].place};
}

// "d20 Omens", "Omens (2d6)" or "Roll 1d10+2", and not "Touhou d20 omens".
std::optional<std::string> dice_in_title(const CsvRow& row) {
  const std::string line = join(row.cells, " ");
  const std::string_view title = marked_title(line).value_or(line);
  const std::vector<std::string_view> words = split(title, " ");
  if (words.empty()) return std::nullopt;
  if (dice_named(words[0]) || same_word(words[0], "roll")) return dice_named(title);
  return dice_named(title.substr(std::min(title.find('('), title.size())));
}

Node dice_of(const TableLayout& table, const RollSpan& totals) {
  if (auto dice = dice_named(cell_at(table.header, table.range_column))) {
    return {std::move(*dice), table.header.place};
  }
  if (table.has_ranges && !table.titles.empty()) {
    if (auto dice = dice_in_title(table.titles.back()))
      return {std::move(*dice), table.titles.back().place};
  }
  const Place place = table.rows[0].place;
  if (auto dice = dice_spanning(totals)) return {std::move(*dice), place};
  refuse("{}: no usual dice give {} {}. Head the column of ranges with the dice, as in 1d8+2.",
         place.str(), totals.low,
         totals.high == RollSpan::kOpen ? "and up" : fmt::format("to {}", totals.high));
}

}  // namespace

Node read_csv_table(std::string_view text, std::string_view file) {
  TableLayout table = find_layout(text, file);
  if (table.rows.empty()) {
    refuse("{} has no rows. Write one to a line, as in: 1-5,Bandits", file);
  }
  join_loose_text(table);
  const std::vector<Column> columns = columns_of(table);

  Node::List rows;
  RollSpan range;
  RollSpan totals;
  for (const CsvRow& row : table.rows) {
    range = range_of(row, table.range_column, range.high);
    if (rows.empty()) totals = range;
    totals = {std::min(totals.low, range.low), std::max(totals.high, range.high)};
    rows.push_back(row_node(row, range, columns));
  }

  const std::string_view name = file.substr(file.rfind('/') + 1);
  Node node{Node::Map(), {file, 1}};
  node.set("name", title_of(table, name, file));
  node.set("source", {std::string(name), node.place});
  node.set("dice", dice_of(table, totals));
  node.set("rows", {std::move(rows), table.rows[0].place});
  return node;
}

}  // namespace kiai::formats
