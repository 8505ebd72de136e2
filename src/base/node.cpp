#include "base/node.hpp"

#include <array>
#include <utility>

#include <fmt/core.h>

#include "base/overloaded.hpp"
#include "base/words.hpp"

namespace kiai {

std::string Place::str() const {
  return line > 0 ? fmt::format("{}, line {}", file, line) : std::string(file);
}

const Node* Node::find(std::string_view key) const {
  if (const auto* map = as<Map>()) {
    for (const Field& field : *map) {
      if (field.key == key) return &field.node;
    }
  }
  return nullptr;
}

Node* Node::find(std::string_view key) { return const_cast<Node*>(std::as_const(*this).find(key)); }

Node& Node::set(std::string_view key, Node node) {
  if (Node* old = find(key)) return *old = std::move(node);
  Map& map = std::get<Map>(value);
  map.push_back({std::string(key), std::move(node)});
  return map.back().node;
}

std::string Node::str() const {
  std::vector<std::string> parts;
  return std::visit(Overloaded{
                        [](std::monostate) { return std::string(); },
                        [](bool flag) { return std::string(flag ? "yes" : "no"); },
                        [](const std::string& text) { return text; },
                        [&](const List& list) {
                          for (const Node& item : list) parts.push_back(item.str());
                          return join(parts, !list.empty() && list[0].as<Map>() ? "; " : ", ");
                        },
                        [&](const Map& map) {
                          for (const auto& [key, node] : map) {
                            parts.push_back(fmt::format("{} {}", key, node.str()));
                          }
                          return join(parts);
                        },
                        [](auto number) { return fmt::format("{}", number); },
                    },
                    value);
}

std::string Node::str(std::string_view key) const {
  const Node* field = find(key);
  return field != nullptr ? field->str() : std::string();
}

std::string_view Node::kind() const {
  constexpr std::array<std::string_view, std::variant_size_v<decltype(value)>> kKinds = {
      "nothing", "true or false", "a whole number", "a fraction",
      "text",    "a list",        "a set of keys"};
  return kKinds[value.index()];
}

void Node::write(Writer& out) const {
  std::visit(Overloaded{
                 [&](std::monostate) { out.null(); },
                 [&](bool flag) { out.flag(flag); },
                 [&](std::int64_t number) { out.integer(number); },
                 [&](double number) { out.real(number); },
                 [&](const std::string& text) { out.text(text); },
                 [&](const List& list) {
                   out.begin_list();
                   for (const Node& item : list) item.write(out);
                   out.end_list();
                 },
                 [&](const Map& map) {
                   out.begin_map();
                   for (const auto& [key, node] : map) {
                     out.key(key);
                     node.write(out);
                   }
                   out.end_map();
                 },
             },
             value);
}

Node& NodeWriter::add(Node node) {
  if (open_.empty()) return root_ = std::move(node);
  if (auto* list = open_.back()->as<Node::List>()) return list->emplace_back(std::move(node));
  return open_.back()->set(key_, std::move(node));
}

}  // namespace kiai
