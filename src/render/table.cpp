#include "render/table.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/words.hpp"

namespace kiai::render {
namespace {

// These are shown in other ways: first, last, or as a mark.
bool is_column(std::string_view key) {
  constexpr std::array<std::string_view, 7> kApart = {"range",  "name",   "id",  "about",
                                                      "source", "status", "pack"};
  return std::ranges::find(kApart, key) == kApart.end();
}

// Advice for random characters, and the marks by which code finds a row. What a user wrote has a
// line, and is shown whatever its key.
bool steers_kiai(const Node::Field& field) {
  constexpr std::array<std::string_view, 6> kKeys = {"priority", "likes",  "enough",
                                                     "knack",    "serves", "drawn"};
  return field.node.place.line == 0 &&
         (field.key.starts_with("favour") || std::ranges::count(kKeys, field.key) > 0);
}

std::vector<std::string> keys_in(const Node::List& rows, Columns columns) {
  constexpr std::size_t kMostKeys = 100;
  std::vector<std::string> keys;
  for (const Node& row : rows) {
    for (const Node::Field& field : *row.as<Node::Map>()) {
      if (!is_column(field.key) || (columns == Columns::for_people && steers_kiai(field)) ||
          std::ranges::count(keys, field.key) > 0)
        continue;
      if (keys.size() == kMostKeys)
        refuse("{}: a table is printed with at most {} columns.", row.place.str(), kMostKeys);
      keys.push_back(field.key);
    }
  }
  return keys;
}

// An entry of a list goes by its first field: "siz 1", "polearm 2 (among yari, naginata)".
std::string entry_text(const Node& entry) {
  const auto* fields = entry.as<Node::Map>();
  if (fields == nullptr || fields->empty() || !fields->front().node.as<std::string>()) {
    return entry.str();
  }
  std::string text = fields->front().node.str();
  std::vector<std::string> rest;
  for (const auto& [key, field] : std::span(*fields).subspan(1)) {
    if (key == "count" || key == "by") {
      text += ' ' + field.str();
    } else {
      rest.push_back(fmt::format("{} {}", uncapitalized(label_of(key)), field.str()));
    }
  }
  return rest.empty() ? text : fmt::format("{} ({})", text, join(rest, "; "));
}

std::string field_text(const Node& field) {
  const auto* list = field.as<Node::List>();
  if (list == nullptr) return field.str();
  std::vector<std::string> parts;
  for (const Node& entry : *list) parts.push_back(entry_text(entry));
  const auto has_comma = [](const std::string& it) { return it.find(',') != std::string::npos; };
  return join(parts, std::ranges::any_of(parts, has_comma) ? "; " : ", ");
}

// "{}" in a description stands for a figure that is worked out on a sheet.
std::string cell_text(const Node& row, std::string_view key) {
  const Node* field = row.find(key);
  if (field == nullptr) return {};
  return key == "about" ? fill_in(field->str(), "N") : field_text(*field);
}

}  // namespace

Grid table_grid(const Node& table, const Table<>& typed, Columns columns) {
  const Node::List& rows = *table.find("rows")->as<Node::List>();
  const auto any = [&](const auto& has) { return std::ranges::any_of(typed.rows, has); };
  const bool ranges = any([](const Row& row) { return !row.range.empty(); });
  const bool names = any([](const Row& row) { return !row.name.empty(); });
  // An id that is only the name in other letters says nothing.
  const bool ids = (columns == Columns::all || typed.dice.none()) && any([](const Row& row) {
                     return !row.id.empty() && !same_word(row.id, row.name);
                   });

  std::vector<std::string> keys = keys_in(rows, columns);
  if (ids) keys.insert(keys.begin(), "id");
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
  for (const Node::Field& field : *row.as<Node::Map>()) {
    const auto& [key, cell] = field;
    if (!is_column(key) || steers_kiai(field) || key == "aka" || key.starts_with("again")) continue;
    parts.push_back(fmt::format("{} {}", uncapitalized(label_of(key)), field_text(cell)));
  }
  if (row.find("about")) parts.push_back(cell_text(row, "about"));
  return join(parts, "; ");
}

}  // namespace kiai::render
