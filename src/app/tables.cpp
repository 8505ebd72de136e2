#include "app/tables.hpp"

#include "app/found_table.hpp"
#include "app/listing.hpp"
#include "app/rulebooks.hpp"
#include "base/words.hpp"
#include "formats/json.hpp"
#include "formats/toml.hpp"
#include "games/games.hpp"
#include "render/html.hpp"
#include "render/sheet_csv.hpp"

namespace kiai::app {
namespace {

using render::Format;

std::string kebab(std::string key) {
  std::ranges::replace(key, '_', '-');
  return key;
}

void print_table_csv(const FoundTable& table, Output& out) {
  Grid grid = table.grid(render::Columns::all);
  const bool rollable = FoundTable::is_rollable(table.node);
  // With ranges of its own, no other column of a list can be taken for them when it is read back.
  if (rollable && table.typed.dice.none()) {
    grid.columns.push_back(d(static_cast<int>(grid.lines.size())).str());
    for (int number = 0; Grid::Line & line : grid.lines)
      line.cells.push_back(std::to_string(++number));
  }
  render::grid_csv(out.buffer(), grid);
  out.remark(fmt::format(
      "CSV carries no title, source or mark of a stand-in. {}",
      rollable ? "Read back by kiai, its rows call for no more rolls and bring no people."
               : "kiai reads back only a table that is rolled, which this is not."));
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
  std::string html;
  render::sheet_html(html, table.page());
  return html;
}

void print_table(const TableRequest& request, Output& out) {
  if (FoundTable::is_list(request)) {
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
  } else if (request.look.format == Format::csv) {
    print_table_csv(table, out);
  } else {
    require_format(request.look.format, "A table",
                   {Format::text, Format::json, Format::md, Format::csv, Format::html, Format::pdf,
                    Format::toml, Format::foundry, Format::obsidian});
    print_page(table.page(), request.look, out);
  }
}

}  // namespace kiai::app
