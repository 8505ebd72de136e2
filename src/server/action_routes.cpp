#include "app/acting.hpp"
#include "app/create.hpp"
#include "app/public.hpp"
#include "app/tray.hpp"
#include "base/words.hpp"
#include "server/route.hpp"
#include "server/sharing.hpp"

namespace kiai::server {
namespace {

using app::InterviewView;
using app::Move;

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

Response offers(const Call& call) {
  const std::string list = call.query("ids");
  std::vector<app::Id> ids;
  for (const std::string_view id : split(list, ",")) ids.push_back(to_integer(id).value_or(0));
  if (ids.empty() || ids.size() > app::kLargestCast) refuse("Give 1 to {} ids.", app::kLargestCast);
  std::vector<app::Offer> all = app::offers_in(call.binder, ids);
  // They are the same for every class, and a player is asked what there is to ask.
  if (call.by_player()) std::ranges::for_each(all, [](app::Offer& it) { it.keys.clear(); });
  return json("actions", all);
}

// In whose name the rolls of an action go into the log. None if they stay behind the screen.
std::optional<campaign::Card> roller_of(const Call& call, const app::Cast& cast) {
  const auto is_the_gms = [](const app::Part& it) { return it.entry->owner.empty(); };
  if (call.sharing == nullptr || cast.parts.empty() || std::ranges::any_of(cast.parts, is_the_gms))
    return std::nullopt;
  campaign::Card roller = *cast.parts.front().entry;
  if (cast.parts.size() > 1) roller.name += " and others";
  return roller;
}

ActView act_on(const Call& call, const ActPost& post) {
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
  const std::optional<campaign::Card> roller = roller_of(call, cast);
  const app::Performance performance(app::Company::of(call.binder), std::move(cast), attempt);
  Interview interview = performance.interview(post.progress);
  if (post.move) make_move(interview, *post.move, post.value);
  if (call.by_player()) app::pass_the_gms_questions(interview);
  ActView view{app::interview_for(call.binder.viewer(), interview),
               std::string(performance.name()),
               attempt.seed,
               revision,
               interview.progress(),
               performance.told_so_far()};
  if (interview.open() == nullptr) {
    const app::Outcome outcome = app::act_in(
        call.binder, post.who, attempt,
        [&](const app::Performance& afresh) { return afresh.replay(interview.answers()); });
    view.told = outcome.deed.told;
    view.brought = outcome.deed.brought;
    view.done = true;
  }
  if (roller) {
    app::log_new_rolls(call.binder, *roller, view.name, post.progress.answers, interview,
                       [](const std::string&) { return true; });
  }
  return view;
}

// With the seed and the answers that the server holds, whatever was sent.
ActView act_as_player(const Call& call, ActPost post) {
  const std::string& player = *call.binder.viewer().player;
  OpenAction open{post.who, post.action, app::fresh_seed()};
  if (post.revision) {
    open = call.sharing->open_actions.with([&](auto& all) { return all[player]; });
    if (open.who != post.who || open.action != post.action)
      throw campaign::Conflict("Another action has been begun since, so nothing more was done.");
  }
  post.seed = open.seed;
  post.progress = open.progress;
  ActView view = act_on(call, post);
  open.progress = std::exchange(view.progress, {});
  call.sharing->open_actions.with(
      [&](auto& all) { all[player] = view.done ? OpenAction() : open; });
  view.seed = 0;
  view.told = app::told_for(call.binder, view.told);
  return view;
}

Response act(const Call& call) {
  const auto post = call.body<ActPost>();
  return json(call.by_player() ? act_as_player(call, post) : act_on(call, post));
}

constexpr auto kActionRoutes = std::to_array<Route>({
    {"GET", "actions", offers, Access::players},
    {"POST", "act", act, Access::players},
});

}  // namespace

std::span<const Route> action_routes() { return kActionRoutes; }

}  // namespace kiai::server
