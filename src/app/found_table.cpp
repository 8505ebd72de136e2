#include "app/found_table.hpp"

#include <filesystem>

#include "app/binder.hpp"
#include "app/files.hpp"
#include "base/words.hpp"
#include "formats/csv_table.hpp"
#include "games/games.hpp"
#include "rules/choice_question.hpp"
#include "rules/reader.hpp"

namespace kiai::app {
namespace {

const Node::Field& section_named(const Ruleset& ruleset, std::string_view name) {
  const Node::Map& sections = *ruleset.data().as<Node::Map>();
  const auto option = [&](int i) {
    const Node* title = sections[i].node.find("name");
    return Option{sections[i].key, title ? *title->as<std::string>() : std::string_view()};
  };
  return sections[Options{static_cast<int>(sections.size()), option}.named(name, "table")];
}

}  // namespace

bool FoundTable::is_file(const std::string& name) {
  std::error_code ignored;
  return name == "-" || name.find('.') != std::string::npos ||
         std::filesystem::is_regular_file(name, ignored);
}

bool FoundTable::is_list(const TableRequest& request) {
  const bool file = request.may_be_file && is_file(request.name);
  return !file && request.name.find('/') == std::string::npos;
}

std::shared_ptr<const Ruleset> FoundTable::ruleset_for(const Game& game,
                                                       const TableRequest& request) {
  auto in_force = request.in_force != nullptr ? request.in_force->packs_in_force(game)
                                              : std::vector<PackSource>();
  return load_ruleset(game, find_packs(game, request.packs, std::move(in_force)));
}

FoundTable::FoundTable(const TableRequest& request) {
  const std::string& name = request.name;
  if (request.may_be_file && is_file(name)) {
    if (!request.packs.empty()) refuse("--rules applies to a game's tables, not to a file.");
    const std::filesystem::path path(name);
    if (same_word(path.extension().string(), "toml"))
      refuse("{0} is a pack. kiai table --rules {0} lists its tables with the game's.", name);
    if (same_word(path.extension().string(), "json"))
      refuse("{} is JSON, and kiai reads a table from CSV or a plain list.", name);
    id = fold(path.stem().string());
    node = formats::read_csv_table(read_text_file(name, 4 * kMegabyte), name);
  } else {
    const auto slash = name.find('/');
    if (slash == std::string::npos) refuse("Name a table, as GAME/TABLE or a CSV file.");
    const Game& game = game_named(name.substr(0, slash));
    ruleset = ruleset_for(game, request);
    const Node::Field& section = section_named(*ruleset, name.substr(slash + 1));
    id = section.key;
    node = section.node;
  }
  if (node.find("rows")) Reader().read_loose(id, node, typed);
}

Grid FoundTable::grid(render::Columns columns) const {
  if (!typed.rows.empty()) return render::table_grid(node, typed, columns);
  Grid settings{{"Ruling", "Value"}};
  for (const auto& [key, value] : *node.as<Node::Map>()) settings.add({key, value.str()});
  return settings;
}

Sheet FoundTable::page() const {
  Sheet page;
  page.title = typed.rows.empty() ? label_of(id) : typed.name;
  page.subtitle = typed.cite().str();
  if (!typed.about.empty()) page.subtitle += ". " + typed.about;
  page.grid(grid(render::Columns::for_people));
  return page;
}

}  // namespace kiai::app
