#include "app/create.hpp"
#include "app/found_table.hpp"
#include "app/house_rules.hpp"
#include "app/tray.hpp"
#include "games/games.hpp"
#include "server/route.hpp"

namespace kiai::server {
namespace {

struct TablePost {
  std::string id;
  int modifier = 0;
  bool secret = false;
};
BOOST_DESCRIBE_STRUCT(TablePost, (), (id, modifier, secret))

struct RulesPost {
  std::string game;
  app::Id revision = 0;
  std::vector<app::PackView> packs;
  std::vector<Pin> rulings;
  bool save = false;
};
BOOST_DESCRIBE_STRUCT(RulesPost, (), (game, revision, packs, rulings, save))

// On the command line a table may be a file. Here it never is.
app::TableRequest table_named(const Call& call, const std::string& id) {
  return {.name = id, .in_force = &call.binder, .may_be_file = false};
}

Response table_data(const Call& call) {
  const app::TableRequest request = table_named(call, call.query("id"));
  const app::FoundTable found(request);
  return {.body = app::json_line([&](Writer& out) { found.node.write(out); })};
}

Response roll_table(const Call& call) {
  const auto [id, modifier, secret] = call.body<TablePost>();
  return json(app::roll_table_in_tray(call.binder, table_named(call, id), modifier, secret,
                                      app::fresh_seed()));
}

Response roll_dice(const Call& call) {
  return json(app::roll_in_tray(call.binder, call.body<app::TrayRoll>(), app::fresh_seed()));
}

Response change_rules(const Call& call) {
  const auto post = call.body<RulesPost>();
  app::HouseRules wanted{{post.packs.begin(), post.packs.end()}, post.rulings};
  // A form sends every ruling. One that it left alone must not stop a new pack from switching it.
  for (const app::RulingView& now : app::view_rules(call.binder, game_named(post.game)).rulings) {
    std::erase_if(wanted.rulings,
                  [&](const Pin& it) { return it.key == now.key && it.value == now.value; });
  }
  return json(
      app::change_rules(call.binder, game_named(post.game), wanted, post.revision, post.save));
}

constexpr int kRollsShown = 100;

constexpr auto kScreenRoutes = std::to_array<Route>({
    {"GET", "tables",
     [](const Call& call) { return json("tables", app::all_tables(table_named(call, ""))); }},
    {"GET", "table",
     [](const Call& call) {
       return json("html", app::table_html(table_named(call, call.query("id"))));
     }},
    {"GET", "table/data", table_data},
    {"POST", "table/roll", roll_table},
    {"POST", "roll", roll_dice, Access::players},
    {"GET", "rolls",
     [](const Call& call) { return json("rolls", app::rolls_for(call.binder, kRollsShown)); },
     Access::players},
    {"GET", "rules",
     [](const Call& call) {
       return json(app::view_rules(call.binder, game_named(call.query("game"))));
     }},
    {"POST", "rules", change_rules},
});

}  // namespace

std::span<const Route> screen_routes() { return kScreenRoutes; }

}  // namespace kiai::server
