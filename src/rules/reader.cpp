#include "rules/reader.hpp"

#include <algorithm>
#include <cmath>

#include "base/words.hpp"
#include "rules/text.hpp"

namespace kiai {
namespace {

// Small enough that the sums and products of the rules cannot overflow.
constexpr std::int64_t kMostInt = 100'000'000;
constexpr std::int64_t kMostInt64 = (std::int64_t{1} << 53) - 1;  // exact in any reader of JSON

std::string shown(const Node& node) {
  if (const auto* text = node.as<std::string>()) return fmt::format("\"{}\"", clip(*text, 40));
  const bool scalar = !node.as<Node::List>() && !node.as<Node::Map>() && !node.as<std::monostate>();
  return scalar ? node.str() : std::string(node.kind());
}

}  // namespace

void restore(Node& root, std::span<const Stray> strays) {
  for (const auto& [path, stray] : strays) {
    Node* node = &root;
    for (auto step = path.begin(); node != nullptr && step + 1 != path.end(); ++step) {
      auto* list = node->as<Node::List>();
      const auto position = list != nullptr ? std::stoul(*step) : 0;
      node = list != nullptr && position < list->size() ? &(*list)[position] : node->find(*step);
    }
    // What writes the map knows no stray's key, so there is no need to search for it.
    if (auto* map = node != nullptr ? node->as<Node::Map>() : nullptr)
      map->push_back({path.back(), stray});
  }
}

template <class T>
const T& Reader::expect(const Node& node, std::string_view kind) {
  const T* value = node.as<T>();
  if (value == nullptr) fail(node, fmt::format("expected {}, found {}.", kind, shown(node)));
  return *value;
}

void Reader::fail(const Node& node, std::string_view fault) const {
  std::string path;
  Place place = node.place;
  for (const Step& step : path_) {
    if (node.place.line == 0 && step.node->place.line > 0) place = step.node->place;
    if (!step.key.empty()) {
      path += fmt::format("{}{}", path.empty() ? "" : ".", step.key);
    } else {
      const std::string id = step.node->str("id");
      path += fmt::format("[{}]", id.empty() ? std::to_string(step.position + 1) : id);
    }
  }
  refuse("{}: {}{}{}", place.str(), path, path.empty() ? "" : ": ", fault);
}

void Reader::read(const Node& node, bool& out) { out = expect<bool>(node, "true or false"); }

void Reader::read(const Node& node, std::string& out) {
  out = expect<std::string>(node, "text in quotes");
}

void Reader::read(const Node& node, std::int64_t& out) {
  // Many programs write 3 as 3.0.
  const double* real = node.as<double>();
  const bool whole = real != nullptr && std::abs(*real) <= static_cast<double>(kMostInt64) &&
                     std::trunc(*real) == *real;
  out = whole ? static_cast<std::int64_t>(*real) : expect<std::int64_t>(node, "a whole number");
  if (out < -kMostInt64 || out > kMostInt64) fail(node, "the number is too large.");
}

void Reader::read(const Node& node, int& out) {
  std::int64_t number = 0;
  read(node, number);
  if (number < -kMostInt || number > kMostInt) {
    fail(node, fmt::format("{} is past the limit of {}.", number, with_commas(kMostInt)));
  }
  out = static_cast<int>(number);
}

std::size_t Reader::read_choice(const Node& node, std::span<const std::string> ids) {
  const auto& word = expect<std::string>(node, "a word in quotes");
  auto found = std::ranges::find(ids, word);
  if (found == ids.end()) found = std::ranges::find(ids, fold(word), fold);
  if (found == ids.end())
    fail(node, fmt::format("unknown {}. {}", shown(node), suggest(word, ids)));
  return found - ids.begin();
}

void Reader::read_notation(const Node& node, void* slot, void (*parse)(void*, std::string_view)) {
  const auto* number = node.as<std::int64_t>();
  const std::string text = number ? std::to_string(*number) : expect<std::string>(node, "text");
  try {
    parse(slot, text);
  } catch (const InputError& error) {
    fail(node, error.what());
  }
}

const Node::List& Reader::read_list(const Node& node) {
  return expect<Node::List>(node, "a list in [brackets]");
}

void Reader::read_fields(const Node& node, void* object, std::span<const Field> fields) {
  for (const Node::Field& given : expect<Node::Map>(node, "keys and values")) {
    const auto field = std::ranges::find(fields, given.key, &Field::key);
    path_.push_back({given.key, 0, &given.node});
    if (field == fields.end()) {
      read_unknown(given, fields);
    } else {
      field->read(*this, given.node, object);
    }
    path_.pop_back();
  }
  for (const Field& field : fields) {
    const bool needed = field.need == Need::always || (field.need == Need::when_saved && rules_);
    if (needed && !node.find(field.key)) fail(node, fmt::format("\"{}\" is missing.", field.key));
  }
}

void Reader::read_unknown(const Node::Field& field, std::span<const Field> fields) {
  if (rules_ != nullptr) {
    Stray& stray = strays_.emplace_back(Stray{{}, field.node});
    for (const Step& step : path_) {
      stray.path.push_back(step.key.empty() ? std::to_string(step.position)
                                            : std::string(step.key));
    }
    return;
  }
  // A pack may add a table of its own, and its rows may have any columns.
  if (!loose_ && path_.size() == 1 && field.node.find("rows")) {
    Table<> table;
    return Reader().read_loose(field.key, field.node, table);
  }
  if (loose_ && path_.size() > 2) return;
  std::vector<std::string> keys;
  for (const Field& known : fields) keys.emplace_back(known.key);
  fail(field.node, "unknown key. " + suggest(field.key, keys));
}

void Reader::read_loose(std::string_view id, const Node& node, Table<>& out) {
  loose_ = true;
  path_ = {{id, 0, &node}};
  read(node, out);
}

void Reader::finish_row(Row& row, const Node& node) {
  row.place = node.place;
  if (row.name.empty()) row.name = label_of(row.id);
}

void Reader::enter(std::type_index type, const TableHead& table,
                   const std::vector<const Row*>& rows) {
  auto& known = index_[type];
  if (known.empty()) known.reserve(rows.size());
  for (const Row* row : rows) {
    if (row->id.empty()) continue;
    const auto [entry, fresh] = known.emplace(row->id, row);
    // One result may stand at several places of a rolled table.
    if (fresh || (entry->second->table == &table && !table.dice.none())) continue;
    const bool ours = !row->pack.empty() || entry->second->pack.empty();
    refuse_row(ours ? *row : *entry->second, fmt::format("{} already has a row with this id",
                                                         (ours ? entry->second : row)->table->id));
  }
}

void Reader::refer(const Node& node, std::type_index type, void* slot,
                   void (*assign)(void*, const Row*)) {
  expect<std::string>(node, "an id in quotes");
  links_.push_back({type, &node, path_, slot, assign});
}

void Reader::link() {
  static const Index::mapped_type kNone;
  const Index& index = rules_ != nullptr ? *rules_ : index_;
  for (const Link& link : links_) {
    const auto entry = index.find(link.type);
    const auto& rows = entry == index.end() ? kNone : entry->second;
    const std::string& id = *link.id->as<std::string>();
    if (const auto exact = rows.find(id); exact != rows.end()) {
      link.assign(link.slot, exact->second);
      continue;
    }
    std::vector<std::string> ids;
    ids.reserve(rows.size());
    for (const auto& [known, row] : rows) ids.emplace_back(known);
    std::ranges::sort(ids);
    const auto near = std::ranges::find(ids, fold(id), fold);
    if (near == ids.end()) {
      path_ = link.path;
      fail(*link.id, fmt::format("there is no {}. {}", shown(*link.id), suggest(id, ids)));
    }
    link.assign(link.slot, rows.at(*near));
  }
  links_.clear();
}

}  // namespace kiai
