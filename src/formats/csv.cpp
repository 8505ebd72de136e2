#include "formats/csv.hpp"

#include <algorithm>
#include <memory>
#include <new>
#include <utility>

#include <csv.h>

#include "base/error.hpp"
#include "base/words.hpp"

namespace kiai::formats {
namespace {

bool is_formula(std::string_view cell) {
  const std::string_view text = trim(cell);
  if (text.starts_with('=') || text.starts_with('@')) return true;
  if (!text.starts_with('+') && !text.starts_with('-')) return false;
  return text.find_first_not_of("0123456789.,%", 1) != std::string_view::npos;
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
    if (!row.cells.empty()) rows.push_back(row);
    row = {.place = {row.place.file}};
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

std::vector<CsvRow> read_csv(std::string_view text, char separator, std::string_view file) {
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
  csv_set_delim(&parser, separator);

  // libcsv counts no lines, so it gets one at a time.
  Gatherer found{.row = {.place = {file}}};
  for (int number = 1; !text.empty(); ++number) {
    if (found.row.place.line == 0) found.row.place.line = number;
    const std::string line = take_line(text);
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
