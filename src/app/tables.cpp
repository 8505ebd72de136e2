#include "app/tables.hpp"

#include "app/found_table.hpp"
#include "app/listing.hpp"
#include "app/rulebooks.hpp"
#include "base/words.hpp"
#include "formats/json.hpp"
#include "formats/toml.hpp"
#include "games/games.hpp"
#include "render/table.hpp"

namespace kiai::app {
namespace {

using render::Format;

std::string kebab(std::string key) {
  std::ranges::replace(key, '_', '-');
  return key;
}

void list_tables(const TableRequest& request, Output& out) {
  if (request.name.empty() && !request.packs.empty()) refuse("With --rules, name the game too.");
  Grid grid{{"Id", "Name", "Dice"}};
  for (const Game& game : games()) {
    if (!request.name.empty() && &game != &game_named(request.name)) continue;
    const auto ruleset = load_ruleset(game, find_packs(game, request.packs));
    for (const auto& [id, table] : *ruleset->data().as<Node::Map>()) {
      grid.add({fmt::format("{}/{}", game.id, kebab(id)),
                table.find("name") ? table.str("name") : label_of(id), table.str("dice")});
    }
  }
  print_listing("Tables", std::move(grid), request.look, out);
}

// The table as a pack that changes nothing until it is edited.
std::string as_pack(const FoundTable& table) {
  Node head{Node::Map()};
  head.set("name", {"my-" + kebab(table.id)});
  head.set("game", {std::string(table.ruleset ? table.ruleset->game().id : games().front().id)});
  Node pack{Node::Map()};
  pack.set("pack", std::move(head));
  Node& section = pack.set(table.id, {Node::Map()});
  for (const auto& [key, field] : *table.node.as<Node::Map>()) {
    if (key == "rows" && table.ruleset) section.set("replace", {true});
    section.set(key, field);
  }
  return formats::write_toml(pack);
}

}  // namespace

void print_table(const TableRequest& request, Output& out) {
  if (!FoundTable::is_file(request.name) && request.name.find('/') == std::string::npos) {
    return list_tables(request, out);
  }
  const FoundTable table(request.name, request.packs);
  if (request.look.format == Format::toml) {
    out.buffer() += as_pack(table);
  } else if (request.look.format == Format::json) {
    formats::JsonLines().append(out.buffer(), [&](Writer& json) { table.node.write(json); });
  } else if (table.typed.rows.empty()) {
    Grid grid{{"Ruling", "Value"}};
    for (const auto& [key, value] : *table.node.as<Node::Map>()) grid.add({key, value.str()});
    print_listing(label_of(table.id), std::move(grid), request.look, out);
  } else {
    const Table<>& typed = table.typed;
    print_listing(typed.name, render::table_grid(table.node, typed), request.look, out,
                  std::string(trim(fmt::format("{}. {}", typed.cite().str(), typed.about))));
  }
}

}  // namespace kiai::app
