#include "formats/csv.hpp"

#include <algorithm>
#include <memory>
#include <new>
#include <utility>

#include <csv.h>

#include "base/error.hpp"
#include "base/words.hpp"
#include "formats/table_cells.hpp"

namespace kiai::formats {
namespace {

bool is_formula(std::string_view cell) {
  const std::string_view text = trim(cell);
  if (cell.starts_with('\t') || cell.starts_with('\r')) return true;
  if (text.starts_with('=') || text.starts_with('@')) return true;
  if (!text.starts_with('+') && !text.starts_with('-')) return false;
  return text.find_first_not_of("0123456789.,%", 1) != std::string_view::npos;
}

bool is_all_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

// "-2", "0.25", "1.5e-07" or "85%", which keep their value as numbers.
bool is_plain_number(std::string_view text) {
  constexpr std::size_t kExactDigits = 15;
  if (text.starts_with('-')) text.remove_prefix(1);
  if (text.ends_with('%')) text.remove_suffix(1);
  const std::size_t power = std::min(text.find("e-"), text.find("e+"));
  if (power != std::string_view::npos && is_all_digits(text.substr(power + 2)))
    text = text.substr(0, power);
  const std::string_view whole = text.substr(0, text.find('.'));
  return is_all_digits(whole) && whole.size() <= kExactDigits &&
         (whole.size() == 1 || whole.front() != '0') &&
         (whole.size() == text.size() || is_all_digits(text.substr(whole.size() + 1)));
}

// Whether a spreadsheet would make a formula, a date, a time or another number of it.
bool is_misread(std::string_view cell) {
  const std::string_view text = trim(cell);
  if (text.empty() || text == "-" || is_plain_number(text)) return false;
  for (const std::string_view sign : {"=", "+", "-", "@", "＝", "＋", "－", "＠"}) {
    if (text.starts_with(sign)) return true;
  }
  if (text.find_first_of("0123456789") == std::string_view::npos) return false;
  if (text.ends_with('+')) return false;
  if (text.find_first_not_of("0123456789 +-/.,:()$%eE") == std::string_view::npos) return true;
  constexpr std::size_t kLongestDate = 24;
  return text.size() <= kLongestDate && looks_like_date(text);
}

void guard(std::string& cell) {
  const std::string_view text = cell;
  const std::size_t dash = text.find('-');
  if (dash != std::string_view::npos && is_all_digits(text.substr(0, dash)) &&
      is_all_digits(text.substr(dash + 1))) {
    cell.replace(dash, 1, "–");
  } else if (is_misread(cell)) {
    cell.insert(0, 1, '\'');
  }
}

void append_cell(std::string& out, std::string_view cell) {
  if (cell.find_first_of(",\"\r\n") == std::string_view::npos) {
    out += cell;
    return;
  }
  const std::size_t start = out.size();
  out.resize(start + csv_write(nullptr, 0, cell.data(), cell.size()));
  csv_write(&out[start], out.size() - start, cell.data(), cell.size());
}

// Gathers what libcsv finds.
struct Gatherer {
  std::vector<CsvRow> rows;
  CsvRow row;

  static void cell(void* bytes, std::size_t size, void* self) {
    auto& cells = static_cast<Gatherer*>(self)->row.cells;
    cells.emplace_back(std::string_view(static_cast<const char*>(bytes), size));
  }
  static void end_row(int /*terminator*/, void* self) {
    auto& [rows, row] = *static_cast<Gatherer*>(self);
    CsvRow ended = std::exchange(row, {.place = {row.place.file}});
    if (!ended.cells.empty()) rows.push_back(std::move(ended));
  }
};

// The next line, with LF for whichever end it had.
std::string take_line(std::string_view& text) {
  const std::size_t size = std::min(text.find_first_of("\r\n"), text.size());
  std::string line(text.substr(0, size));
  text.remove_prefix(size);
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  return line += '\n';
}

// Where the quote that opens `text` closes, if on this line.
std::size_t closing_quote(std::string_view text) {
  std::size_t at = text.find('"', 1);
  while (at != text.npos && text.substr(at).starts_with("\"\"")) at = text.find('"', at + 2);
  return at;
}

// People type cells such as `"Run," he says`, which CSV would read on to some later quote.
std::string with_speech_quoted(std::string_view line, char separator) {
  const std::string ends{separator, '\n'};
  std::string mended;
  while (!line.empty()) {
    const bool opens = trim(line.substr(0, line.find_first_of(ends))).starts_with('"');
    const std::size_t open = opens ? line.find('"') : 0;
    const std::size_t close = opens ? closing_quote(line.substr(open)) : 0;
    if (close == line.npos) break;
    const std::size_t end = line.find_first_of(ends, open + close);
    const std::string_view cell = trim(line.substr(0, end));
    if (opens && cell.size() > close + 1 && std::ranges::count(cell, '"') % 2 == 0) {
      append_cell(mended, cell);
      mended += line[end];
    } else {
      mended += line.substr(0, end + 1);
    }
    line.remove_prefix(end + 1);
  }
  return mended += line;
}

}  // namespace

void append_csv_row(std::string& out, std::span<const std::string> cells) {
  for (const std::string& cell : cells) {
    if (&cell != cells.data()) out += ',';
    if (is_formula(cell)) {
      append_cell(out, "'" + cell);
    } else {
      append_cell(out, cell);
    }
  }
  if (cells.size() == 1 && cells[0].empty()) out += "\"\"";  // or it would be no row at all
  out += "\r\n";
}

std::string for_spreadsheet(std::string_view rows) {
  std::string out;
  for (CsvRow& row : read_csv(rows, ',', "The output")) {
    std::ranges::for_each(row.cells, guard);
    append_csv_row(out, row.cells);
  }
  return out;
}

std::string_view unguarded(std::string_view cell) {
  return cell.starts_with('\'') && is_misread(cell.substr(1)) ? cell.substr(1) : cell;
}

std::vector<CsvRow> read_csv(std::string_view text, char separator, std::string_view file) {
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
  csv_set_delim(&parser, separator);

  // libcsv counts no lines, so it gets one at a time.
  Gatherer found{.row = {.place = {file}}};
  for (int number = 1; !text.empty(); ++number) {
    std::string line = take_line(text);
    if (found.row.place.line == 0) {
      found.row.place.line = number;
      if (line.find('"') != line.npos) line = with_speech_quoted(line, separator);
    }
    if (csv_parse(&parser, line.data(), line.size(), Gatherer::cell, Gatherer::end_row, &found) !=
        line.size()) {
      throw std::bad_alloc();
    }
  }
  if (found.row.place.line != 0) {
    refuse(
        "{}: a quote opens a cell and none closes it. Put the whole cell in quotes, and double "
        "each quote within it.",
        found.row.place.str());
  }
  return std::move(found.rows);
}

}  // namespace kiai::formats
