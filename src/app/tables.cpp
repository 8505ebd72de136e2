#include "app/tables.hpp"

#include "app/found_table.hpp"
#include "app/listing.hpp"
#include "app/rulebooks.hpp"
#include "base/words.hpp"
#include "formats/json.hpp"
#include "formats/toml.hpp"
#include "games/games.hpp"
#include "render/html.hpp"
#include "render/table.hpp"

namespace kiai::app {
namespace {

using render::Format;

std::string kebab(std::string key) {
  std::ranges::replace(key, '_', '-');
  return key;
}

Sheet table_page(const FoundTable& table, Grid& grid) {
  const Table<>& typed = table.typed;
  Sheet page;
  if (typed.rows.empty()) {
    grid = {{"Ruling", "Value"}};
    for (const auto& [key, value] : *table.node.as<Node::Map>()) grid.add({key, value.str()});
    page.title = label_of(table.id);
  } else {
    grid = render::table_grid(table.node, typed);
    page.title = typed.name;
    page.subtitle = typed.cite().str();
    if (!typed.about.empty()) page.subtitle += ". " + typed.about;
  }
  return page;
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

std::vector<TableEntry> all_tables(const TableRequest& request) {
  if (request.name.empty() && !request.packs.empty()) refuse("With --rules, name the game too.");
  std::vector<TableEntry> entries;
  for (const Game& game : games()) {
    if (!request.name.empty() && &game != &game_named(request.name)) continue;
    const auto ruleset = FoundTable::ruleset_for(game, request);
    for (const auto& [id, table] : *ruleset->data().as<Node::Map>()) {
      entries.push_back({fmt::format("{}/{}", game.id, kebab(id)),
                         table.find("name") ? table.str("name") : label_of(id),
                         std::string(game.id), table.str("dice"), FoundTable::is_rollable(table)});
    }
  }
  return entries;
}

std::string table_html(const TableRequest& request) {
  const FoundTable table(request);
  Grid grid;
  Sheet page = table_page(table, grid);
  page.grid(std::move(grid));
  std::string html;
  render::sheet_html(html, page);
  return html;
}

void print_table(const TableRequest& request, Output& out) {
  if (!FoundTable::is_file(request.name) && request.name.find('/') == std::string::npos) {
    Grid grid{{"Id", "Name", "Dice"}};
    for (const TableEntry& entry : all_tables(request))
      grid.add({entry.id, entry.name, entry.dice});
    return print_listing("Tables", std::move(grid), request.look, out);
  }
  const FoundTable table(request);
  if (request.look.format == Format::toml) {
    out.buffer() += as_pack(table);
  } else if (request.look.format == Format::json) {
    formats::JsonLines().append(out.buffer(), [&](Writer& json) { table.node.write(json); });
  } else {
    Grid grid;
    const Sheet page = table_page(table, grid);
    print_listing(page.title, std::move(grid), request.look, out, page.subtitle);
  }
}

}  // namespace kiai::app
