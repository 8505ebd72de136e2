#include "render/sheet_csv.hpp"

#include <algorithm>

#include "base/overloaded.hpp"
#include "base/words.hpp"
#include "formats/csv.hpp"

namespace kiai::render {
namespace {

std::string cell_of(const Value& value) {
  if (value.blank) return {};
  return std::visit(Overloaded{
                        [](const Sum& sum) { return std::to_string(sum.wide_total()); },
                        [](const Word& word) { return printable(word.id); },
                        [](bool flag) { return std::string(flag ? "true" : "false"); },
                    },
                    value.content);
}

}  // namespace

// A new key goes after the one that it followed, which keeps related columns together.
void SheetCsv::learn(const Sheet& sheet) {
  const std::string* previous = &keys_.front();
  for (const Value& value : sheet.values()) {
    if (columns_.emplace(value.key, 0).second) {
      keys_.insert(std::ranges::find(keys_, *previous) + 1, value.key);
    }
    previous = &value.key;
  }
}

void SheetCsv::header(std::string& out, bool other) {
  for (std::size_t i = 0; i < keys_.size(); ++i) columns_[keys_[i]] = i;
  if (other) keys_.emplace_back("other");
  formats::append_csv_row(out, keys_);
}

void SheetCsv::row(std::string& out, const Sheet& sheet) const {
  std::vector<std::string> cells(keys_.size());
  cells.front() = printable(sheet.title);
  for (const Value& value : sheet.values()) {
    if (const auto column = columns_.find(value.key); column != columns_.end()) {
      cells[column->second] = cell_of(value);
    } else {
      cells.back() +=
          fmt::format("{}{}={}", cells.back().empty() ? "" : "; ", value.key, cell_of(value));
    }
  }
  formats::append_csv_row(out, cells);
}

void grid_csv(std::string& out, const Grid& grid) {
  const auto row = [&](std::vector<std::string> cells) {
    std::ranges::transform(cells, cells.begin(), printable);
    formats::append_csv_row(out, cells);
  };
  row(grid.columns);
  for (const Grid::Line& line : grid.lines) row(line.cells);
}

}  // namespace kiai::render
