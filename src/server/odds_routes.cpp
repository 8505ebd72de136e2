#include <chrono>

#include "app/odds.hpp"
#include "app/rule_odds.hpp"
#include "app/study.hpp"
#include "base/words.hpp"
#include "games/games.hpp"
#include "render/html.hpp"
#include "render/odds_forms.hpp"
#include "render/odds_sheet.hpp"
#include "server/route.hpp"

namespace kiai::server {
namespace {

// A page asks again as one types, so nothing may take much over a second.
constexpr double kMostWork = 1e9;
constexpr std::int64_t kMostPaths = 100'000;

struct OddsPost {
  std::vector<std::string> expressions;
  int depth = odds::kUsualDepth;
  std::string thing;
  std::vector<Pin> pins;
  std::string by;
};
BOOST_DESCRIBE_STRUCT(OddsPost, (), (expressions, depth, thing, pins, by))

struct OddsView {
  std::string svg, narrow_svg, html;
  std::vector<app::KeyAndLabel> keys;
};
BOOST_DESCRIBE_STRUCT(OddsView, (), (svg, narrow_svg, html, keys))

struct ChancesPost {
  std::vector<std::string> rolls;
};
BOOST_DESCRIBE_STRUCT(ChancesPost, (), (rolls))

struct StudyPost {
  std::string game;
  std::string kind = std::string(Kind::kCharacter);
  std::vector<Pin> pins;
  std::string by, versus, key;
  std::optional<std::int64_t> count, seed;
};
BOOST_DESCRIBE_STRUCT(StudyPost, (), (game, kind, pins, by, versus, key, count, seed))

struct StudyView {
  std::int64_t count = 0;
  std::vector<app::KeyAndLabel> keys;
  std::string html, svg, narrow_svg;
};
BOOST_DESCRIBE_STRUCT(StudyView, (), (count, keys, html, svg, narrow_svg))

// A form sends its empty fields too.
std::vector<Pin> filled(std::vector<Pin> pins) {
  std::erase_if(pins, [](const Pin& pin) { return pin.value.empty(); });
  return pins;
}

app::RuleOdds odds_for(const Call& call, const OddsPost& post) {
  if (post.thing.empty())
    return {app::odds_of_dice({post.expressions, post.depth}, kMostWork), /*comparable=*/true};
  if (call.by_player()) throw campaign::GmOnly("ask for the odds of tables and rules");
  if (!post.expressions.empty()) refuse("Ask for expressions or for a thing, and not for both.");
  return app::odds_of_rules({{.name = post.thing, .in_force = &call.binder, .may_be_file = false},
                             filled(post.pins),
                             post.by,
                             kMostPaths,
                             /*names_keys=*/false});
}

Response work_out(const Call& call) {
  const auto post = call.body<OddsPost>();
  const app::RuleOdds result = odds_for(call, post);
  Sheet page;
  page.title = post.thing.empty() ? "Odds" : "Odds: " + result.subject;
  for (const auto part : result.parts()) render::describe_odds(page, part);
  OddsView view{.keys = result.keys};
  render::odds_chart(view.svg, result.parts().front(), render::chart::Medium::screen);
  render::odds_chart(view.narrow_svg, result.parts().front(), render::chart::Medium::phone);
  render::sheet_html(view.html, page);
  return json(view);
}

Response things(const Call& /*call*/) {
  static const std::vector<app::SmallThing> all = app::small_things(kMostPaths);
  return json("things", all);
}

Response chances(const Call& call) {
  constexpr std::size_t kMostRolls = 500;
  const auto [rolls] = call.body<ChancesPost>();
  if (rolls.size() > kMostRolls) refuse("Ask for at most {} rolls at a time.", kMostRolls);
  return json("chances", app::chances_in_brief(rolls, kMostWork));
}

// On the command line a pack may be a file. Here it never is.
std::string built_in_pack(const Game& game, const std::string& name) {
  if (name.empty()) return name;
  const auto packs = game.data.packs;
  if (packs.empty()) refuse("{} has no built-in pack to compare with.", game.name);
  const auto option = [&](int i) { return Option{packs[i].name}; };
  const Options options{static_cast<int>(packs.size()), option};
  return std::string(packs[options.named(name, "built-in pack")].name);
}

Response sample(const Call& call) {
  using namespace std::chrono_literals;
  using Clock = std::chrono::steady_clock;
  constexpr std::int64_t kMostCount = 1'000'000'000;
  const auto post = call.body<StudyPost>();
  const std::int64_t count = post.count.value_or(kMostCount);
  if (count < 1 || count > kMostCount) refuse("count is from 1 to {}.", with_commas(kMostCount));
  const Game& game = game_named(post.game);

  // The time runs from the first batch, as loading the rules is no part of it.
  std::optional<Clock::time_point> end;
  std::atomic<bool> late = false;
  const auto watch = [&](std::int64_t /*done*/, std::int64_t /*of*/) {
    if (!end) end = Clock::now() + (post.count ? 2000ms : 150ms);
    late = Clock::now() >= *end;
  };
  app::Study result = app::run_study({.order = {.game = post.game,
                                                .kind = post.kind,
                                                .pins = filled(post.pins),
                                                .in_force = call.binder.packs_in_force(game)},
                                      .by = post.by,
                                      .versus = built_in_pack(game, post.versus),
                                      .key = post.key,
                                      .count = count,
                                      .seed = post.seed.value_or(app::fresh_seed()),
                                      .control = {.stop = &late, .progress = watch}});
  result.thing = uncapitalized(maker_named(game, post.kind).summary);
  result.names_keys = false;
  StudyView view{result.count};
  for (const study::Tally* value : result.pooled.in_order()) {
    if (!value->too_varied) view.keys.push_back({value->key, result.caption(*value)});
  }
  render::sheet_html(view.html, app::study_page(result));
  app::study_chart(view.svg, result, render::chart::Medium::screen);
  app::study_chart(view.narrow_svg, result, render::chart::Medium::phone);
  return json(view);
}

constexpr auto kOddsRoutes = std::to_array<Route>({
    {"POST", "odds", work_out, Access::players, Lane::slow},
    {"GET", "odds/things", things, Access::gm, Lane::slow},
    {"POST", "chances", chances, Access::players, Lane::slow},
    {"POST", "study", sample, Access::gm, Lane::slow},
});

}  // namespace

std::span<const Route> odds_routes() { return kOddsRoutes; }

}  // namespace kiai::server
