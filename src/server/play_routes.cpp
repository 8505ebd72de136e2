#include "app/acting.hpp"
#include "app/amend.hpp"
#include "app/create.hpp"
#include "app/party.hpp"
#include "app/story.hpp"
#include "app/views.hpp"
#include "base/words.hpp"
#include "games/games.hpp"
#include "server/interview.hpp"
#include "server/route.hpp"

namespace kiai::server {
namespace {

// The page holds an action's answers until the last, so one that is given up leaves nothing behind.
struct ActPost {
  std::vector<app::Id> who;
  std::string action;
  std::vector<Pin> pins;
  std::vector<Waiver> waivers;
  std::optional<std::int64_t> seed;
  std::optional<app::Id> revision;
  Progress progress;
  std::optional<Move> move;
  std::string value;
};
BOOST_DESCRIBE_STRUCT(ActPost, (),
                      (who, action, pins, waivers, seed, revision, progress, move, value))

struct ActView : InterviewView {
  std::string name;
  std::int64_t seed = 0;
  app::Id revision = 0;
  Progress progress;
  std::vector<app::Told> told;
  bool done = false;
  std::vector<app::Id> brought;
};
BOOST_DESCRIBE_STRUCT(ActView, (InterviewView),
                      (name, seed, revision, progress, told, done, brought))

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

Response offers(const Call& call) {
  const std::string list = call.query("ids");
  std::vector<app::Id> ids;
  for (const std::string_view id : split(list, ",")) ids.push_back(to_integer(id).value_or(0));
  if (ids.empty() || ids.size() > app::kLargestCast) refuse("Give 1 to {} ids.", app::kLargestCast);
  return json("actions", app::offers_in(call.binder, ids));
}

Response act(const Call& call) {
  auto post = call.body<ActPost>();
  if (post.who.size() > app::kLargestCast) refuse("At most {} act at once.", app::kLargestCast);
  const app::Attempt attempt{post.action, post.pins, post.waivers,
                             post.seed.value_or(app::fresh_seed())};
  app::Cast cast = app::Cast::of(call.binder, post.who, post.action);
  // A change to any of them gives it the newest revision.
  app::Id revision = 0;
  for (const app::Part& part : cast.parts) revision = std::max(revision, part.entry->revision);
  if (post.revision.value_or(revision) != revision)
    throw campaign::Conflict(
        "Someone in this has been changed since it began, so nothing more was done.");
  const app::Performance performance(app::Company::of(call.binder), std::move(cast), attempt);
  Interview interview = performance.interview(std::move(post.progress));
  if (post.move) make_move(interview, *post.move, post.value);
  ActView view{view_of(interview),   std::string(performance.name()), attempt.seed, revision,
               interview.progress(), performance.told_so_far()};
  if (interview.open() != nullptr) return json(view);
  const app::Outcome outcome = app::act_in(
      call.binder, post.who, attempt,
      [&](const app::Performance& afresh) { return afresh.replay(interview.answers()); });
  view.told = outcome.deed.told;
  view.brought = outcome.deed.brought;
  view.done = true;
  return json(view);
}

Response story(const Call& call) {
  std::vector<app::Chapter> all = app::story_of(call.binder.open(call.id).record, &call.binder);
  StoryView view{std::ssize(all)};
  const int offset = call.query("offset", {0, 100'000'000}, 0);
  const int limit = call.query("limit", {0, 500}, 50);
  for (auto at = std::ssize(all) - 1 - offset; at >= 0 && std::ssize(view.chapters) < limit; --at)
    view.chapters.push_back(std::move(all[at]));
  return json(view);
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

constexpr auto kRoutes = std::to_array<Route>({
    {"GET", "actions", offers},
    {"POST", "act", act},
    {"GET", "records/#/story", story},
    {"POST", "records/#/undo",
     [](const Call& call) {
       return json("message", "Undone: " + call.binder.as_gm().undo_for(call.id).what);
     }},
    {"POST", "amend",
     [](const Call& call) {
       return json("messages", app::amend(call.binder, call.body<app::Amendment>()));
     }},
    {"POST", "parties", set_party},
    {"GET", "calendar", [](const Call& call) { return json(app::view_almanac(call.binder)); }},
    {"POST", "calendar", set_calendar},
    {"GET", "lore", lore},
    {"POST", "lore", write_lore},
});

}  // namespace

std::span<const Route> play_routes() { return kRoutes; }

}  // namespace kiai::server
