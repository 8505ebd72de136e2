#include "app/files.hpp"
#include "app/public_fight.hpp"
#include "app/transfer.hpp"
#include "base/words.hpp"
#include "games/games.hpp"
#include "server/route.hpp"
#include "server/sharing.hpp"
#include "server/shelf.hpp"

namespace kiai::server {
namespace {

struct Summary {
  std::string id, summary;
};
BOOST_DESCRIBE_STRUCT(Summary, (), (id, summary))

struct GameView {
  std::string id, name;
  std::vector<Summary> kinds, rules;
};
BOOST_DESCRIBE_STRUCT(GameView, (), (id, name, kinds, rules))

struct State {
  CampaignName campaign;
  std::vector<CampaignName> campaigns;
  std::vector<GameView> games;
  std::string undo, redo;
  bool shared = false;
  std::string player;
  std::vector<app::Id> asked;  // the fights that wait for the player
};
BOOST_DESCRIBE_STRUCT(State, (), (campaign, campaigns, games, undo, redo, shared, player, asked))

struct LogLine {
  app::Id id = 0;
  std::string at, what;
  bool undone = false;
  std::string by;
};
BOOST_DESCRIBE_STRUCT(LogLine, (), (id, at, what, undone, by))

struct Naming {
  std::string name;
};
BOOST_DESCRIBE_STRUCT(Naming, (), (name))

struct Upload {
  std::string text;
};
BOOST_DESCRIBE_STRUCT(Upload, (), (text))

GameView view_game(const Game& game, bool for_player) {
  GameView view{std::string(game.id), std::string(game.name)};
  for (const Maker& maker : game.makers) {
    if (!for_player || maker.is_character())
      view.kinds.push_back({std::string(maker.id), std::string(maker.summary)});
  }
  if (for_player) return view;
  for (const Rule* rule : game.rules)
    view.rules.push_back({std::string(rule->id), std::string(rule->summary)});
  return view;
}

Response state(const Call& call) {
  State state{.shared = call.sharing != nullptr};
  for (const Game& game : games()) state.games.push_back(view_game(game, call.by_player()));
  if (call.by_player()) {
    state.campaign = {"table", call.binder.name()};
    state.player = *call.binder.viewer().player;
    state.asked = call.sharing->open_steps.with(
        [&](app::OpenSteps& open) { return app::fights_asking(call.binder, open); });
    return json(state);
  }
  state.campaign = Shelf::name_of(call.binder);
  state.campaigns = call.shelf.list();
  state.undo = call.binder.as_gm().next_undo().value_or(campaign::Change()).what;
  state.redo = call.binder.as_gm().next_redo().value_or(campaign::Change()).what;
  return json(state);
}

Response rename(const Call& call) {
  call.binder.rename(call.body<Naming>().name);
  return json(Shelf::name_of(call.binder));
}

Response download(const Call& call) {
  const app::ScratchFolder folder;
  call.binder.as_gm().copy_to(folder.path() / "copy");
  return {.type = "application/vnd.sqlite3",
          .body = app::read_file(folder.path() / "copy", 4096 * app::kMegabyte),
          .download = app::file_stem(call.binder.name()) + ".kiai"};
}

Response export_all(const Call& call) {
  return {.type = "application/jsonl",
          .body = app::captured([&](app::Output& out) { app::export_campaign(call.binder, out); }),
          .download = app::file_stem(call.binder.name()) + ".jsonl"};
}

Response import_upload(const Call& call) {
  const Upload upload = call.body<Upload>();
  return json("message",
              app::import_text(call.binder, as_utf8(upload.text, "The file"), "The file"));
}

Response log(const Call& call) {
  constexpr int kShown = 200;
  std::vector<LogLine> lines;
  for (const campaign::Change& change : call.binder.as_gm().log(kShown)) {
    lines.push_back(
        {change.id, change.at, change.what, change.state != campaign::State::done, change.by});
  }
  return json("changes", lines);
}

constexpr auto kCampaignRoutes = std::to_array<Route>({
    {"GET", "state", state, Access::players},
    {"POST", "campaigns",
     [](const Call& call) { return json(call.shelf.create(call.body<Naming>().name)); }},
    {"POST", "campaign/name", rename},
    {"GET", "campaign/file", download, Access::gm, Lane::slow},
    {"GET", "export", export_all, Access::gm, Lane::slow},
    {"POST", "import", import_upload, Access::gm, Lane::slow},
    {"GET", "log", log},
    {"POST", "undo",
     [](const Call& call) {
       return json("message", "Undone: " + call.binder.as_gm().undo().what);
     }},
    {"POST", "redo",
     [](const Call& call) {
       return json("message", "Redone: " + call.binder.as_gm().redo().what);
     }},
});

}  // namespace

std::span<const Route> campaign_routes() { return kCampaignRoutes; }

}  // namespace kiai::server
