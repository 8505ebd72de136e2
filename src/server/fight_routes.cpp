#include <chrono>

#include "app/fight_report.hpp"
#include "app/public_fight.hpp"
#include "games/games.hpp"
#include "server/route.hpp"
#include "server/sharing.hpp"

namespace kiai::server {
namespace {

using app::InterviewView;
using app::Move;

struct EncounterPost {
  std::string game, name;
  std::vector<app::Entrant> entrants;
  std::vector<Pin> options;
  std::optional<std::int64_t> seed;
};
BOOST_DESCRIBE_STRUCT(EncounterPost, (), (game, name, entrants, options, seed))

BOOST_DEFINE_ENUM_CLASS(Until, round, end)

struct StepPost {
  app::Id revision = 0;
  std::optional<std::int64_t> seed;
  Progress progress;
  std::optional<Move> move;
  std::string value;
  std::optional<Until> until;
  std::string key;  // of the question that is answered, at a shared table
};
BOOST_DESCRIBE_STRUCT(StepPost, (), (revision, seed, progress, move, value, until, key))

struct RulingPost : app::Ruling {
  app::Id revision = 0;
};
BOOST_DESCRIBE_STRUCT(RulingPost, (app::Ruling), (revision))

struct BackPost {
  app::Id revision = 0;
  int step = 0;
};
BOOST_DESCRIBE_STRUCT(BackPost, (), (revision, step))

struct FighterView : Profile, Fighter, app::Seat {
  std::vector<std::string> status;
};
BOOST_DESCRIBE_STRUCT(FighterView, (Profile, Fighter, app::Seat), (status))

struct FightView : InterviewView {
  app::Id id = 0, revision = 0;
  std::string game, name;
  int round = 0;
  std::vector<FighterView> fighters;
  std::vector<app::Condition> conditions;
  std::vector<app::FightStep> log;
  std::optional<int> turn, decider;
  std::optional<Spotlight> spotlight;
  std::int64_t seed = 0;
  Progress progress;
  std::vector<std::string> told;
  std::string result;
  std::vector<app::Id> to_settle, loot;
  bool has_loot = false;
  std::string waiting_for;
};
BOOST_DESCRIBE_STRUCT(FightView, (InterviewView),
                      (id, revision, game, name, round, fighters, conditions, log, turn, decider,
                       spotlight, seed, progress, told, result, to_settle, loot, has_loot,
                       waiting_for))

FightView whole_view(const Call& call, const app::Tracker& tracker, const Interview& interview,
                     std::int64_t seed) {
  const app::FightFile& file = tracker.file();
  Battle& battle = *tracker.muster().battle;
  FightView view{app::view_of(interview),
                 tracker.entry().id,
                 tracker.entry().revision,
                 file.game,
                 file.name,
                 std::min(battle.round(), kLastRound),
                 {},
                 file.conditions,
                 file.log};
  for (int at = 0; at < battle.size(); ++at)
    view.fighters.push_back(
        {battle.profile(at), *battle.fighters()[at], file.seats[at], battle.status(at)});
  for (app::FightStep& step : view.log) step.remarks.clear();
  view.spotlight = battle.spotlight();
  view.seed = seed;
  view.progress = interview.progress();
  view.loot = file.loot;
  if (!battle.is_over()) {
    view.turn = battle.whose_turn();
    view.decider = tracker.decider();
    if (view.question) view.told = tracker.told_so_far();
    return view;
  }
  view.result = app::result_of(tracker.muster());
  view.has_loot = file.loot.empty() && !app::loot_of(tracker.muster()).empty();
  for (const app::Seat& seat : file.seats) {
    const app::Id who = seat.record.value_or(0);
    if (call.binder.has(who) && call.binder.stored(who).kind == app::kind::kCharacter &&
        std::ranges::count(file.settled, who) + std::ranges::count(view.to_settle, who) == 0) {
      view.to_settle.push_back(who);
    }
  }
  return view;
}

// After whatever `act` does.
Response shared_view(const Call& call, app::Id id, FunctionRef<void(app::SharedFight&)> act) {
  return call.sharing->open_steps.with([&](app::OpenSteps& open) {
    app::SharedFight fight(call.binder, id, open);
    act(fight);
    if (call.by_player()) return json(app::public_fight(fight));
    FightView view = whole_view(call, fight.tracker(), fight.interview(), fight.seed());
    view.waiting_for = fight.waiting_for();
    return json(view);
  });
}

Response fight_view(const Call& call, app::Id id) {
  if (call.sharing != nullptr) return shared_view(call, id, [](app::SharedFight&) {});
  app::Tracker tracker(call.binder, id);
  const std::int64_t seed = app::fresh_seed();
  return json(whole_view(call, tracker, tracker.interview(seed), seed));
}

app::Muster muster_of(const Call& call, const EncounterPost& post, std::int64_t seed) {
  const Game& game = game_named(post.game);
  app::Muster muster{app::load_ruleset(game, call.binder.packs_in_force(game))};
  muster.enter(post.entrants, call.binder, seed);
  return muster;
}

// As many trials as come at once, and no more however long the fights are.
Response fight_odds(const Call& call) {
  constexpr int kMostTrials = 100'000;
  constexpr std::chrono::milliseconds kPatience(80);
  const auto post = call.body<EncounterPost>();
  const std::int64_t seed = post.seed.value_or(app::fresh_seed());
  const app::Muster muster = muster_of(call, post, seed);
  const std::vector<Prompt> options = muster.set_up(post.options);
  std::atomic<bool> late = false;
  const auto deadline = std::chrono::steady_clock::now() + kPatience;
  const auto watch = [&](std::int64_t, std::int64_t) {
    late = std::chrono::steady_clock::now() > deadline;
  };
  const study::Trials trials =
      study::try_fight(*muster.battle, kMostTrials, seed, {.stop = &late, .progress = watch});
  return {.body = app::json_line([&](Writer& out) {
            out.begin_map();
            app::write_trials(out, muster, trials, seed);
            out.key("options");
            write(out, options);
            out.end_map();
          })};
}

Response begin_fight(const Call& call) {
  const auto post = call.body<EncounterPost>();
  app::Muster muster = muster_of(call, post, post.seed.value_or(app::fresh_seed()));
  muster.set_up(post.options);
  return fight_view(call, app::Tracker::begin(call.binder, std::move(muster), post.name));
}

Response step(const Call& call) {
  auto post = call.body<StepPost>();
  if (call.sharing != nullptr && !post.until) {
    Response response = shared_view(call, call.id, [&](app::SharedFight& fight) {
      if (fight.tracker().entry().revision != post.revision)
        throw campaign::Conflict("The fight has moved on.");
      fight.move(post.key, post.move, post.value);
    });
    // Even half a step may be another's to go on with.
    if (!call.binder.news().changed) call.sharing->events.announce({.changed = true});
    return response;
  }
  app::Tracker tracker(call.binder, call.id);
  campaign::require_revision(tracker.entry(), post.revision);
  const std::int64_t seed = post.seed.value_or(app::fresh_seed());
  if (post.until) {
    tracker.run_on(seed, post.until == Until::end);
    return fight_view(call, call.id);
  }
  Interview interview = tracker.interview(seed, std::move(post.progress));
  if (post.move) make_move(interview, *post.move, post.value);
  if (interview.open() != nullptr) return json(whole_view(call, tracker, interview, seed));
  tracker.step(interview.answers(), seed);
  return fight_view(call, call.id);
}

Response rule(const Call& call) {
  const auto post = call.body<RulingPost>();
  app::Tracker tracker(call.binder, call.id);
  campaign::require_revision(tracker.entry(), post.revision);
  tracker.rule(post, app::fresh_seed());
  return fight_view(call, call.id);
}

Response go_back(const Call& call) {
  const auto [revision, step] = call.body<BackPost>();
  app::Tracker tracker(call.binder, call.id);
  campaign::require_revision(tracker.entry(), revision);
  tracker.go_back(step);
  return fight_view(call, call.id);
}

Response loot(const Call& call) {
  app::Tracker(call.binder, call.id).make_loot(app::fresh_seed());
  return fight_view(call, call.id);
}

constexpr auto kFightRoutes = std::to_array<Route>({
    {"POST", "fights/odds", fight_odds, Access::gm, Lane::slow},
    {"POST", "fights", begin_fight},
    {"GET", "fights/#", [](const Call& call) { return fight_view(call, call.id); },
     Access::players},
    {"POST", "fights/#/step", step, Access::players},
    {"POST", "fights/#/rule", rule},
    {"POST", "fights/#/back", go_back},
    {"POST", "fights/#/loot", loot},
    {"POST", "fights/#/rematch",
     [](const Call& call) {
       return fight_view(call, app::Tracker(call.binder, call.id).rematch());
     }},
});

}  // namespace

std::span<const Route> fight_routes() { return kFightRoutes; }

}  // namespace kiai::server
