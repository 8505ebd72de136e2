#include "app/pack_clues.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "formats/flat.hpp"
#include "formats/toml.hpp"
#include "games/games.hpp"

namespace kiai::app {
namespace {

const Node* find_section(const Node& data, std::string_view key) {
  const Node::Map& sections = *data.as<Node::Map>();
  const auto found =
      std::ranges::find_if(sections, [&](const Node::Field& it) { return same_word(it.key, key); });
  return found == sections.end() ? nullptr : &found->node;
}

const Node* row_called(const Node* table, std::string_view id) {
  const Node* rows = table != nullptr ? table->find("rows") : nullptr;
  const auto* list = rows != nullptr ? rows->as<Node::List>() : nullptr;
  if (list == nullptr) return nullptr;
  const auto found =
      std::ranges::find_if(*list, [&](const Node& row) { return same_word(row.str("id"), id); });
  return found == list->end() ? nullptr : &*found;
}

// Its `remove = true` or `replace = true`.
const Node* removal_in(const Node::Field& section, std::string_view id, const Node& data) {
  const auto flag = [](const Node& node, std::string_view key) {
    return node.str(key) == "yes" ? node.find(key) : nullptr;
  };
  if (const Node* row = row_called(&section.node, id)) return flag(*row, "remove");
  return row_called(find_section(data, section.key), id) ? flag(section.node, "replace") : nullptr;
}

}  // namespace

std::string game_of_packs(std::span<const std::string> names) {
  const auto is_named = [&](const BuiltInPack& pack) { return pack.name == names.front(); };
  for (const Game& game : games()) {
    if (std::ranges::any_of(game.data.packs, is_named)) return std::string(game.id);
  }
  const Game& any = games().front();
  return read_pack(any, find_packs(any, names.first(1)).front()).head.game;
}

std::optional<std::string> removal_behind(std::string_view fault, const Game& game,
                                          std::span<const PackSource> packs) {
  constexpr std::string_view kLack = "there is no \"";
  const std::size_t at = fault.find(kLack);
  if (at == std::string_view::npos) return std::nullopt;
  fault.remove_prefix(at + kLack.size());
  const std::string_view id = fault.substr(0, fault.find('"'));
  const Node data = formats::unflatten(game.data.tables, game.id);
  for (const PackSource& source : packs) {
    const Node pack = formats::read_toml(source.text, source.name);
    for (const Node::Field& section : *pack.as<Node::Map>()) {
      if (const Node* removal = removal_in(section, id, data)) return removal->place.str();
    }
  }
  return std::nullopt;
}

}  // namespace kiai::app
