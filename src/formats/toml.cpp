#include "formats/toml.hpp"

#include <algorithm>
#include <sstream>

#include <toml++/toml.h>

#include "base/error.hpp"
#include "base/overloaded.hpp"
#include "base/words.hpp"

namespace kiai::formats {
namespace {

constexpr int kDeepest = 32;
constexpr std::size_t kMostKeys = 5'000;  // as a node searches them one by one

// toml++ walks dotted keys by recursion with no limit of its own.
void refuse_deep_keys(std::string_view text, std::string_view file) {
  constexpr int kMostDots = 1000;
  for (const std::string_view line : split(text, "\n")) {
    if (std::ranges::count(line, '.') > kMostDots) {
      refuse("{}: a line has more than {} dots, the limit. Split it.", file,
             with_commas(kMostDots));
    }
  }
}

Node to_node(const toml::node& node, std::string_view file, int depth) {
  const Place place{file, static_cast<int>(node.source().begin.line)};
  if (depth > kDeepest) refuse("{}: nested deeper than {}, the limit.", place.str(), kDeepest);
  if (const auto* flag = node.as_boolean()) return {flag->get(), place};
  if (const auto* number = node.as_integer()) return {number->get(), place};
  if (const auto* number = node.as_floating_point()) return {number->get(), place};
  if (const auto* text = node.as_string()) return {text->get(), place};
  if (const auto* array = node.as_array()) {
    Node::List list;
    for (const toml::node& item : *array) list.push_back(to_node(item, file, depth + 1));
    return {std::move(list), place};
  }
  const auto* table = node.as_table();
  if (table == nullptr) refuse("{}: kiai reads no dates. Put it in quotes.", place.str());
  if (table->size() > kMostKeys) {
    refuse("{}: the limit is {} sections in a file, and as many keys in a section or a row.",
           place.str(), with_commas(kMostKeys));
  }

  std::vector<const toml::key*> keys;
  for (const auto& [key, value] : *table) keys.push_back(&key);
  std::ranges::sort(keys, [](auto* a, auto* b) { return a->source().begin < b->source().begin; });
  Node::Map map;
  for (const toml::key* key : keys) {
    map.push_back({std::string(key->str()), to_node(*table->get(*key), file, depth + 1)});
  }
  return {std::move(map), place};
}

template <class T>
std::string scalar(const T& value) {
  std::ostringstream out;
  out << toml::toml_formatter(toml::value<T>(value), toml::format_flags::allow_unicode_strings);
  return std::move(out).str();
}

std::string key_of(const std::string& key) {
  const auto bare = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '-'; };
  return !key.empty() && std::ranges::all_of(key, bare) ? key : scalar(key);
}

std::string inline_value(const Node& node) {
  std::vector<std::string> parts;
  return std::visit(Overloaded{
                        [](std::monostate) { return scalar(std::string()); },
                        [&](const Node::List& list) {
                          for (const Node& item : list) parts.push_back(inline_value(item));
                          return fmt::format("[{}]", join(parts));
                        },
                        [&](const Node::Map& map) {
                          for (const auto& [key, item] : map) {
                            parts.push_back(key_of(key) + " = " + inline_value(item));
                          }
                          return fmt::format("{{ {} }}", join(parts));
                        },
                        [](const auto& value) { return scalar(value); },
                    },
                    node.value);
}

}  // namespace

Node read_toml(std::string_view text, std::string_view file) {
  refuse_deep_keys(text, file);
  try {
    return to_node(toml::parse(text), file, 0);
  } catch (const toml::parse_error& error) {
    refuse(
        "{}, line {}: this is not TOML. {}. Text, dice and ranges go in straight quotes, a number "
        "has no commas, and a {{ row }} stays on one line.",
        file, error.source().begin.line, error.description());
  }
}

std::string write_toml(const Node& sections) {
  std::string out;
  for (const auto& [name, section] : std::get<Node::Map>(sections.value)) {
    out += fmt::format("{}[{}]\n", out.empty() ? "" : "\n", key_of(name));
    for (const auto& [key, node] : std::get<Node::Map>(section.value)) {
      const auto* rows = node.as<Node::List>();
      if (rows == nullptr || rows->empty() || !rows->front().as<Node::Map>()) {
        out += fmt::format("{} = {}\n", key_of(key), inline_value(node));
        continue;
      }
      out += fmt::format("{} = [\n", key_of(key));
      for (const Node& row : *rows) out += fmt::format("  {},\n", inline_value(row));
      out += "]\n";
    }
  }
  return out;
}

}  // namespace kiai::formats
