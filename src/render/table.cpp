#include "render/table.hpp"

#include <algorithm>
#include <array>

#include "base/words.hpp"

namespace kiai::render {
namespace {

// These are shown in other ways: first, last, or as a mark.
bool is_column(std::string_view key) {
  constexpr std::array<std::string_view, 7> kApart = {"range",  "name",   "id",  "about",
                                                      "source", "status", "pack"};
  return std::ranges::find(kApart, key) == kApart.end();
}

// "{}" in a description stands for a figure that is worked out on a sheet.
std::string cell_text(const Node& row, std::string_view key) {
  return key == "about" ? fill_in(row.str(key), "N") : row.str(key);
}

}  // namespace

Grid table_grid(const Node& table, const Table<>& typed) {
  const Node::List& rows = *table.find("rows")->as<Node::List>();
  const auto any = [&](const auto& has) { return std::ranges::any_of(typed.rows, has); };
  const bool ranges = any([](const Row& row) { return !row.range.empty(); });
  const bool names = any([](const Row& row) { return !row.name.empty(); });
  // An id that is only the name in other letters says nothing.
  const bool ids =
      any([](const Row& row) { return !row.id.empty() && !same_word(row.id, row.name); });

  std::vector<std::string> keys;
  if (ids) keys.emplace_back("id");
  for (const Node& row : rows) {
    for (const auto& [key, cell] : *row.as<Node::Map>()) {
      if (is_column(key) && std::ranges::find(keys, key) == keys.end()) keys.push_back(key);
    }
  }
  if (any([](const Row& row) { return !row.about.empty(); })) keys.emplace_back("about");

  Grid grid;
  if (ranges) grid.columns.push_back(typed.dice.none() ? typed.by : typed.dice.str());
  if (names) grid.columns.emplace_back("Name");
  for (const std::string& key : keys) grid.columns.push_back(label_of(key));
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Row& row = typed.rows[i];
    std::vector<std::string> cells;
    if (ranges) cells.push_back(row.range.empty() ? "" : row.range.str());
    if (names) cells.push_back(row.name);
    for (const std::string& key : keys) cells.push_back(cell_text(rows[i], key));
    // The heading gives the table's own status.
    grid.add(std::move(cells), row.status ? row.cite() : Cite());
  }
  return grid;
}

std::string row_details(const Node& row) {
  std::vector<std::string> parts;
  for (const auto& [key, cell] : *row.as<Node::Map>()) {
    if (!is_column(key) || key == "aka" || key.starts_with("again")) continue;
    parts.push_back(fmt::format("{} {}", uncapitalized(label_of(key)), cell.str()));
  }
  if (row.find("about")) parts.push_back(cell_text(row, "about"));
  return join(parts, "; ");
}

}  // namespace kiai::render
