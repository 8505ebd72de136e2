#include "rules/pack.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/error.hpp"
#include "base/words.hpp"
#include "rules/question.hpp"
#include "rules/reader.hpp"

namespace kiai {

BOOST_DESCRIBE_STRUCT(Pack::Head, (), (name, game, about))

namespace {

constexpr std::size_t kMostRows = 5'000;

[[noreturn]] void fault(const Node& node, std::string_view key, std::string_view what) {
  refuse("{}: {}: {}", node.place.str(), key, what);
}

// Takes an instruction such as `remove = true` out of a row or table.
bool take_flag(Node& node, std::string_view key) {
  const Node* flag = node.find(key);
  if (flag == nullptr) return false;
  if (!flag->as<bool>()) fault(*flag, key, "expected true or false.");
  const bool value = *flag->as<bool>();
  std::erase_if(*node.as<Node::Map>(), [&](const Node::Field& field) { return field.key == key; });
  return value;
}

Range range_of(const Node& row) {
  const Node* range = row.find("range");
  try {
    return range != nullptr ? Range::parse(range->str()) : Range();
  } catch (const InputError& error) {
    fault(*range, "range", error.what());
  }
}

// Keys within keys are changed one by one, and anything else whole. Says whether anything changed.
bool change(Node& old, const Node& fresh) {
  if (!old.as<Node::Map>() || !fresh.as<Node::Map>()) {
    const bool changed = old.value.index() != fresh.value.index() || old.str() != fresh.str();
    old = fresh;
    return changed;
  }
  bool changed = false;
  for (const auto& [key, node] : *fresh.as<Node::Map>()) {
    Node* cell = old.find(key);
    changed |= cell == nullptr || change(*cell, node);
    if (cell == nullptr) old.set(key, node);
  }
  return changed;
}

// A row is known by its id, or else by its range. Where several share an id, a range tells which.
class RowFinder {
 public:
  explicit RowFinder(Node::List& all) : rows(all) {
    for (const Node& row : rows) note(row);
  }

  // Of a row that is new or changed.
  void note(const Node& row) {
    const std::size_t position = &row - rows.data();
    candidates_[key_of(row.str("id"), {})].insert(position);
    candidates_[key_of("", range_of(row))].insert(position);
  }

  std::vector<Node*> matches(const Node& wanted) {
    const std::string id = wanted.str("id");
    const Range range = range_of(wanted);
    std::vector<Node*> found;
    for (const std::size_t position : candidates_[key_of(id, range)]) {
      Node& row = rows[position];
      if (!row.as<Node::Map>()) continue;
      if (id.empty() ? range_of(row) == range : same_key(row.str("id"), id)) found.push_back(&row);
    }
    if (found.size() > 1 && !range.empty()) {
      std::erase_if(found, [&](const Node* row) { return range_of(*row) != range; });
    }
    return found;
  }

  Node::List& rows;  // a removed one is left empty, so that the others keep their positions

 private:
  static std::string key_of(std::string_view id, Range range) {
    return id.empty() ? range.str() : fold(id);
  }

  std::map<std::string, std::set<std::size_t>> candidates_;
};

class Overlay {
 public:
  explicit Overlay(const Pack& pack) : pack_(pack) {}

  void add_table(Node& data, const std::string& id, Node table) const {
    if (!table.find("name") || !table.find("rows")) {
      std::vector<std::string> ids;
      for (const Node::Field& field : *data.as<Node::Map>()) ids.push_back(field.key);
      fault(table, id,
            fmt::format("unknown table. {} A new table needs a name and rows.", suggest(id, ids)));
    }
    take_flag(table, "replace");
    if (!table.find("source")) table.set("source", {std::string("House rule")});
    sign(table, table);
    std::ranges::stable_sort(rows_of(table, id), {}, low_end);
    data.set(id, std::move(table));
  }

  void change_table(Node& table, const std::string& id, Node changes) const {
    Node::List& rows = rows_of(table, id);
    const bool has_ids = std::ranges::all_of(rows, [](const Node& row) { return row.find("id"); });
    Node::List old_rows;
    if (take_flag(changes, "replace")) old_rows = std::exchange(rows, {});
    if (changes.find("rows")) {
      RowFinder finder(old_rows.empty() ? rows : old_rows);
      for (const Node& row : rows_of(changes, id)) {
        if (old_rows.empty()) {
          change_row(finder, id, row, has_ids);
        } else {
          rows.push_back(replacement(finder, id, row, has_ids));
        }
      }
      std::erase_if(rows, [](const Node& row) { return !row.as<Node::Map>(); });
    }
    std::ranges::stable_sort(rows, {}, low_end);
    std::erase_if(*changes.as<Node::Map>(), [](const auto& field) { return field.key == "rows"; });
    // Other dice change what every row means.
    const bool other_dice = changes.find("dice") && changes.str("dice") != table.str("dice");
    change(table, changes);
    if (other_dice) table.set("pack", {pack_.head.name});
    table.place = changes.place;
  }

 private:
  static int low_end(const Node& row) { return range_of(row).low; }

  static Node::List& rows_of(Node& table, std::string_view id) {
    Node& rows = *table.find("rows");
    auto* list = rows.as<Node::List>();
    const auto is_row = [](const Node& row) { return row.as<Node::Map>() != nullptr; };
    if (list == nullptr || !std::ranges::all_of(*list, is_row)) {
      fault(rows, id, "rows should be a list such as [ { id = \"katana\", price = 5000 } ].");
    }
    if (list->size() > kMostRows) fault(rows, id, "a table has at most 5,000 rows.");
    return *list;
  }

  // What a pack changes is no longer the book's, or a stand-in, unless the pack says so.
  void sign(Node& node, const Node& changes) const {
    node.set("pack", {pack_.head.name});
    if (!changes.find("status")) node.set("status", {std::string("house")});
    node.place = changes.place;
  }

  static void require_identity(const Node& row, std::string_view table, bool needs_id) {
    if (row.find("id") || (!needs_id && row.find("range"))) return;
    fault(row, table, needs_id ? "a new row needs an id." : "a row needs an id or a range.");
  }

  [[nodiscard]] Node replacement(RowFinder& old_rows, std::string_view table, Node row,
                                 bool has_ids) const {
    require_identity(row, table, has_ids);
    const auto is_same = [&](const Node* old) { return old->str() == row.str(); };
    if (std::ranges::none_of(old_rows.matches(row), is_same)) sign(row, row);
    return row;
  }

  void change_row(RowFinder& finder, std::string_view table, Node changes, bool has_ids) const {
    require_identity(changes, table, false);
    const bool removes = take_flag(changes, "remove");
    const std::vector<Node*> found = finder.matches(changes);
    if (found.empty()) {
      if (removes || (changes.find("id") && !changes.find("name")))
        refuse_unknown(finder.rows, table, changes);
      require_identity(changes, table, has_ids);
      sign(changes, changes);
      finder.note(finder.rows.emplace_back(std::move(changes)));
    } else if (removes) {
      for (Node* row : found) row->value = {};
    } else {
      if (changes.find("id")) changes.set("id", *found.front()->find("id"));
      for (Node* row : found) {
        if (change(*row, changes)) sign(*row, changes);
        finder.note(*row);
      }
    }
  }

  [[noreturn]] static void refuse_unknown(const Node::List& rows, std::string_view table,
                                          const Node& wanted) {
    const char* key = wanted.find("id") ? "id" : "range";
    std::vector<std::string> known;
    for (const Node& row : rows) {
      if (row.find(key)) known.push_back(row.str(key));
    }
    fault(wanted, table,
          fmt::format("there is no row \"{}\". {} A new row needs a name.", wanted.str(key),
                      suggest(wanted.str(key), known)));
  }

  const Pack& pack_;
};

}  // namespace

Pack::Pack(std::shared_ptr<const std::string> origin, std::string source, Node body, bool built_in)
    : text(std::move(source)),
      is_built_in(built_in),
      origin_(std::move(origin)),
      body_(std::move(body)) {
  if (const Node* section = body_.find("pack")) Reader().read_all(*section, head);
  if (head.name.empty() || head.game.empty()) {
    refuse("{}: a pack begins with [pack], and under it name = \"...\" and game = \"...\".",
           *origin_);
  }
}

void Pack::lay_over(Node& data) const {
  const Overlay overlay(*this);
  for (const auto& [key, section] : *body_.as<Node::Map>()) {
    if (key == "pack") continue;
    if (!section.as<Node::Map>()) fault(section, key, "expected a [section] of this name.");
    auto& sections = *data.as<Node::Map>();
    const auto old = std::ranges::find_if(
        sections, [&, &id = key](const Node::Field& field) { return same_key(field.key, id); });
    if (old == sections.end()) {
      overlay.add_table(data, key, section);
    } else if (old->node.find("rows")) {
      overlay.change_table(old->node, old->key, section);
    } else {
      change(old->node, section);
    }
  }
}

}  // namespace kiai
