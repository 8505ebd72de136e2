#include "app/almanac.hpp"
#include "app/amend.hpp"
#include "app/party.hpp"
#include "app/recall.hpp"
#include "app/story.hpp"
#include "app/views.hpp"
#include "games/games.hpp"
#include "server/route.hpp"

namespace kiai::server {
namespace {

struct StoryView {
  std::int64_t total = 0;
  std::vector<app::Chapter> chapters;
};
BOOST_DESCRIBE_STRUCT(StoryView, (), (total, chapters))

struct PartyPost {
  app::Id id = 0, revision = 0;
  std::string name;
  std::vector<app::Id> members;
};
BOOST_DESCRIBE_STRUCT(PartyPost, (), (id, revision, name, members))

struct CalendarPost {
  std::string game;
  std::vector<Pin> pins;
};
BOOST_DESCRIBE_STRUCT(CalendarPost, (), (game, pins))

struct LorePost {
  std::string game, name;
  std::optional<std::string> note, dice;
};
BOOST_DESCRIBE_STRUCT(LorePost, (), (game, name, note, dice))

Response story(const Call& call) {
  std::vector<app::Chapter> all = app::story_of(call.binder.open(call.id).record, &call.binder);
  StoryView view{std::ssize(all)};
  const int offset = call.query("offset", {0, 100'000'000}, 0);
  const int limit = call.query("limit", {0, 500}, 50);
  for (auto at = std::ssize(all) - 1 - offset; at >= 0 && std::ssize(view.chapters) < limit; --at)
    view.chapters.push_back(std::move(all[at]));
  return json(view);
}

Response recall_answers(const Call& call) {
  const app::Id change = call.query("change", {1, Range::kOpen}, 0);
  const Pin held{call.query("key"), call.query("value")};
  return json(held.key.empty() ? app::recall_steps(call.binder, call.id, change)
                               : app::recall_question(call.binder, call.id, change, held));
}

Response set_party(const Call& call) {
  const auto [id, revision, name, members] = call.body<PartyPost>();
  if (id != 0) campaign::require_revision(call.binder.stored(id), revision);
  return json(app::view_record(call.binder, app::set_party(call.binder, id, name, members)));
}

Response set_calendar(const Call& call) {
  const auto [game, pins] = call.body<CalendarPost>();
  app::set_calendar(call.binder, game, pins);
  return json(app::view_almanac(call.binder));
}

Response lore(const Call& call) {
  const Game& game = game_named(call.query("game"));
  const std::string name = call.query("name");
  return json("lore", name.empty() ? app::all_lore(call.binder, game)
                                   : std::vector{app::lore_of(call.binder, game, name)});
}

Response write_lore(const Call& call) {
  const auto [game, name, note, dice] = call.body<LorePost>();
  return json(app::write_lore(call.binder, game_named(game), name, note, dice));
}

constexpr auto kPlayRoutes = std::to_array<Route>({
    {"GET", "records/#/story", story, Access::players},
    {"GET", "records/#/answers", recall_answers},
    {"POST", "records/#/undo",
     [](const Call& call) {
       return json("message", "Undone: " + call.binder.undo_for(call.id).what);
     },
     Access::players},
    {"POST", "amend",
     [](const Call& call) {
       return json("messages", app::amend(call.binder, call.body<app::Amendment>()));
     }},
    {"POST", "parties", set_party},
    {"GET", "calendar", [](const Call& call) { return json(app::view_almanac(call.binder)); },
     Access::players},
    {"POST", "calendar", set_calendar},
    {"GET", "lore", lore},
    {"POST", "lore", write_lore},
});

}  // namespace

std::span<const Route> play_routes() { return kPlayRoutes; }

}  // namespace kiai::server
