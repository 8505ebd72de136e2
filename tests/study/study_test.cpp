#include "app/study.hpp"

#include <cmath>
#include <map>

#include <gmock/gmock.h>

#include "app/document.hpp"
#include "app/odds.hpp"
#include "app/rule_odds.hpp"
#include "base/words.hpp"
#include "rules/random_play.hpp"
#include "server/server.hpp"
#include "support/made.hpp"

namespace kiai::test {
namespace {

using odds::Fraction;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;
using Chances = std::map<std::string, std::string>;

Chances chances_of(FunctionRef<int(Play&)> procedure) {
  std::map<int, Fraction> sums;
  int result = 0;
  EXPECT_TRUE(study::enumerate([&](Play& play) { result = procedure(play); },
                               [&](const Fraction& chance) { sums[result] += chance; }));
  Chances chances;
  for (const auto& [value, sum] : sums) chances[std::to_string(value)] = sum.get_str();
  return chances;
}

Chances chances_of(const odds::Odds& one) {
  const auto& [values, weights, total] = one.distribution;
  Chances chances;
  for (std::size_t i = 0; i < values.size(); ++i) {
    chances[one.numeric() ? std::to_string(values[i]) : one.words[values[i]]] =
        odds::fraction(odds::integer_of(weights[i]), total).get_str();
  }
  return chances;
}

app::RuleOdds odds_of(const std::string& thing, std::string_view set, const std::string& by = "") {
  return app::odds_of_rules({{.name = thing, .look = {render::Format::json}}, pins(set), by});
}

Chances exactly(const std::string& thing, std::string_view set, const std::string& by) {
  return chances_of(odds_of(thing, set, by).all.front());
}

TEST(Enumeration, BranchesOnTotalsAndOnRows) {
  Table<> table;
  table.dice = d(10, 6);
  table.rows = {{.range = {10, 10}}, {.range = {11, 60}}};
  int paths = 0;
  const auto count = [&](const Fraction&) { ++paths; };
  ASSERT_TRUE(study::enumerate([&](Play& play) { play.roll("a", table.dice); }, count));
  EXPECT_EQ(std::exchange(paths, 0), 51);
  ASSERT_TRUE(study::enumerate([&](Play& play) { play.roll_on("a", table); }, count));
  EXPECT_EQ(paths, 2);
  // With -1, ten ones and the ten ways to 11 select the first row: 11 in 6^10.
  EXPECT_EQ(chances_of([&](Play& play) { return play.roll_on("a", table, -1).range.low; })["10"],
            "11/60466176");
}

TEST(Enumeration, FollowsASuggestionsDrawsAndRedrawsABarredOption) {
  static constexpr Rule kRule{"rule"};
  const auto choice = [](Play& play) {
    const auto option = [](int) { return Option{"x"}; };
    const auto bar = [](int i) { return i == 1 ? Bar(Finding{&kRule}) : Bar(); };
    const auto weight = [](int i) { return i + 1; };
    return play.choose("a", Options{3, option}, {.bar = bar, .weight = weight});
  };
  EXPECT_THAT(chances_of(choice), ElementsAre(Pair("0", "1/4"), Pair("2", "3/4")));
  const auto number = [](Play& play) {
    return play.number("a", {0, 9}, [](Chance& it) { return it.percent(30) ? it.below(2) : 5; });
  };
  EXPECT_THAT(chances_of(number),
              ElementsAre(Pair("0", "3/20"), Pair("1", "3/20"), Pair("5", "7/10")));
}

TEST(Enumeration, RenormalisesAReroll) {
  const auto rerolling_ones = [](int tries) {
    return chances_of([&](Play& play) {
      int face = 0;
      play.retry(tries, [&] { return (face = play.roll("a", d(3))) > 1; });
      return face;
    });
  };
  EXPECT_THAT(rerolling_ones(study::kUntilItHolds),
              ElementsAre(Pair("2", "1/2"), Pair("3", "1/2")));
  EXPECT_THAT(rerolling_ones(3),
              ElementsAre(Pair("1", "1/27"), Pair("2", "13/27"), Pair("3", "13/27")));
}

TEST(Enumeration, GivesUpOnWhatIsTooLargeOrEndless) {
  int runs = 0;
  const auto large = [&](Play& play) {
    ++runs;
    for (int i = 0; i < 5; ++i) play.roll({"a", i}, d(100));
  };
  const auto endless = [](Play& play) {
    while (play.roll("a", d(2)) == 2) {
    }
  };
  const auto ignore = [](const Fraction&) {};
  EXPECT_FALSE(study::enumerate(large, ignore));
  EXPECT_EQ(runs, 1);
  EXPECT_FALSE(study::enumerate(endless, ignore));
  EXPECT_THAT(refusal([] { odds_of("oa", ""); }),
              AllOf(HasSubstr("1,000,000"), HasSubstr("kiai study oa")));
}

TEST(RuleOdds, OfAnAttackAndASave) {
  // 10 hits AC 10, so 16 hits AC 4, and with +2 a 14 does.
  EXPECT_EQ(exactly("oa/attack", "hits_ac_10=10 ac=4 bonus=2", "hit")["yes"], "7/20");
  // The matrix repeats its 20.
  EXPECT_EQ(exactly("oa/attack", "hits_ac_10=10 ac=-5", "hit")["yes"], "1/20");
  // A 1 always fails.
  EXPECT_EQ(exactly("oa/save", "needed=3 bonus=9", "saved")["yes"], "19/20");
}

TEST(RuleOdds, OfAnOpposedRoll) {
  // 19 scores 1 to 18, or 20; 15 scores 1 to 14, or 20, and fails on five faces. Of 400 pairs the
  // first wins 19 * 5 against a failure, and 0 + 1 + ... + 13 + 5 * 14 against a success.
  EXPECT_THAT(
      exactly("samurai/opposed", "skill=19 rival=15", "outcome"),
      ElementsAre(Pair("both fail", "1/80"), Pair("loss", "3/80"),
                  Pair("partial success", "109/400"), Pair("tie", "3/80"), Pair("win", "16/25")));
}

TEST(RuleOdds, OfACasting) {
  // +10 against DC 15 fails on 1 to 4, doubling a d4, and passes by 10 on 15 to 20, halving it.
  const Chances cost = exactly("touhou/casting", "dc=15 drain_bonus=10", "cost");
  EXPECT_EQ(cost.at("8"), "1/20");   // 4/20 * 1/4
  EXPECT_EQ(cost.at("1"), "11/40");  // 10/20 * 1/4 + 6/20 * 2/4
}

TEST(RuleOdds, OfATableWithItsModifierAndRerolls) {
  // Of the d20, four faces give an heirloom, and 16 and 20 call for more rolls.
  const auto luck = [](std::string_view set) { return odds_of("samurai/luck", set).all; };
  EXPECT_EQ(chances_of(luck("").front())["Heirloom"], "1/5");
  EXPECT_EQ(chances_of(luck("").back())["Heirloom"], "2/9");
  // With +1, so does a total of 21.
  EXPECT_EQ(chances_of(luck("modifier=1").back())["Heirloom"], "4/17");
  EXPECT_THAT(refusal([&] { luck("modifier=19"); }), HasSubstr("cannot end"));
  EXPECT_THAT(refusal([&] { luck("omen=1"); }), HasSubstr("modifier=N"));
}

app::Study study_of(std::string_view what, std::string_view set, app::StudyRequest request) {
  request.order = order(what, set);
  return app::run_study(request);
}

const study::Tally& value_of(const study::Tallies& tallies, std::string_view key) {
  const auto all = tallies.in_order();
  return *all.at(std::ranges::find(all, key, &study::Tally::key) - all.begin());
}

// The sample is of whole characters, and the odds are of the life path alone.
TEST(RuleOdds, AgreeWithSampling) {
  const auto agree = [](const char* thing, const char* sampled, const char* key,
                        const char* set = "") {
    const app::Study sample = study_of(sampled, set, {.count = 4000, .seed = 1});
    const study::Tally& seen = value_of(sample.pooled, key);
    for (const auto& [outcome, exact] : exactly(thing, set, key)) {
      if (outcome == "none" || outcome == "no") continue;
      const auto times = outcome == "yes" ? seen.numbers.at(1) : seen.times(outcome);
      const study::Estimate share = study::proportion(times, sample.count);
      EXPECT_NEAR(share.value, Fraction(exact).get_d(), 2 * share.margin()) << outcome;
    }
  };
  agree("eotfm/life-path", "eotfm", "social_class");
  agree("eotfm/life-path", "eotfm", "ronin");
  agree("eotfm/life-path", "eotfm/life-path", "adolescence");
  agree("touhou/casting", "touhou/casting", "failure", "dc=40");
}

TEST(Study, CountsWhatNewMakesFromTheSameSeed) {
  for (const char* set : {"", "class=kensai"}) {
    std::map<std::int64_t, std::int64_t> hp;
    for (int i = 0; i < 50; ++i) ++hp[make("oa", set, nth_seed(7, i))["hp"]];
    const app::Study result = study_of("oa", set, {.count = 50, .seed = 7});
    EXPECT_THAT(value_of(result.pooled, "hp").numbers, testing::UnorderedElementsAreArray(hp));
  }
}

TEST(Study, IsTheSameOnAnyNumberOfThreads) {
  for (const auto format : {render::Format::json, render::Format::text, render::Format::svg}) {
    const auto on = [&](int threads) {
      const app::StudyRequest request{order("oa"), "race", "ki", "", 300, 5, {.threads = threads}};
      return app::captured([&](app::Output& out) { app::print_study(request, {format}, out); });
    };
    EXPECT_EQ(on(1), on(3));
  }
}

TEST(Study, FindsHowOftenAMethodQualifies) {
  // A human samurai needs Strength, Constitution and Wisdom 13 and Intelligence 14. Of the 216
  // ways of 3d6, 56 reach 13 and 35 reach 14.
  const double exact = std::pow(56 / 216.0, 3) * 35 / 216;
  const app::Study result =
      study_of("oa/qualify", "method=npc-ordinary race=human", {.count = 8000, .seed = 1});
  const auto share = *result.series.front().figure(value_of(result.pooled, "class.samurai"));
  EXPECT_NEAR(share.value, exact, 1.5 * share.margin());
  EXPECT_GT(share.value, 0);
}

TEST(Study, KeepsOnlySoMuchOfLargeNumbersAndOfWords) {
  study::Tallies tallies;
  for (int i = 0; i < 5000; ++i) {
    Sheet sheet(Sheet::Detail::values);
    sheet.number("fen", "Fen", {10'000 + i, "rolled"});
    sheet.text("looks", "Looks", std::to_string(i));
    tallies.add(sheet, i);
  }
  const study::Tally& fen = value_of(tallies, "fen");
  EXPECT_EQ(fen.numbers.size(), 50);
  EXPECT_EQ(fen.most, 14'999);
  EXPECT_DOUBLE_EQ(fen.mean().value, 12'499.5);
  EXPECT_EQ(fen.percentile(50), 12'400);
  EXPECT_TRUE(value_of(tallies, "looks").too_varied);
  EXPECT_THAT(value_of(tallies, "looks").words, testing::IsEmpty());
}

TEST(Study, NamesEachValueAsAPersonWould) {
  study::Tallies early;
  study::Tallies late;
  for (int i = 0; i < 2; ++i) {
    Sheet sheet(Sheet::Detail::values);
    sheet.flag("str", "Strength", true);
    sheet.flag("hp", "Hit points", true);
    sheet.flag("save.breath", "Breath", true);
    sheet.flag("spells_per_day.1", "Level 1 spells a day", true);
    sheet.flag("attack.bo.damage", "Bo, damage", true);
    sheet.flag("family_honor", i == 0 ? "Gang's honor" : "Family honor", true);
    (i == 0 ? early : late).add(sheet, i);
  }
  early.add(late);
  std::vector<std::string> captions;
  for (const study::Tally* value : early.in_order()) captions.push_back(app::caption_of(*value));
  EXPECT_THAT(captions, testing::ElementsAre("Strength", "Hit points (hp)", "Save: Breath",
                                             "Level 1 spells a day", "Bo, damage", "Family honor"));
}

TEST(Study, RefusesAnUnknownKeyAndAPackInForce) {
  EXPECT_THAT(refusal([] { study_of("oa/save", "", {.by = "savd"}); }), HasSubstr("saved"));
  app::StudyRequest twice{.order = order("oa"), .versus = "ki"};
  twice.order.packs = {"ki"};
  EXPECT_THAT(refusal([&] { app::run_study(twice); }), HasSubstr("in force already"));
}

// In a body, single quotes stand for double ones.
server::Response send(std::string_view route, std::string body = "") {
  static const std::string campaign = scratch_file("here", "") + ".kiai";
  std::ranges::replace(body, '\'', '"');
  server::Request request{body.empty() ? "GET" : "POST", {"api"}, {}, body};
  for (const auto step : split(route, "/")) request.path.emplace_back(step);
  return server::Site(campaign).answer(request);
}

TEST(OddsRoutes, GiveChartsAndTables) {
  const auto drawn = AllOf(HasSubstr("<svg"), HasSubstr("var(--ink)"), HasSubstr("<table"));
  EXPECT_THAT(send("odds", "{'expressions':['2d4','1d8']}").body,
              AllOf(drawn, HasSubstr("18.75%")));
  EXPECT_THAT(send("odds", "{'thing':'oa/birth'}").body, drawn);
  EXPECT_THAT(send("odds", "{'thing':'oa/save','pins':[{'key':'needed','value':'15'}]}").body,
              AllOf(drawn, HasSubstr("30.00%")));
  EXPECT_THAT(refusal([] { app::odds_of_dice({{"1000d6kh500"}}, /*most_work=*/1e6); }),
              HasSubstr("command line"));
  EXPECT_THAT(send("study", "{'game':'oa','versus':'ki','key':'hp','count':40}").body,
              AllOf(drawn, HasSubstr(R"("count":40)"), HasSubstr(R"("key":"ki_points")")));
  const std::string file = scratch_file("mine.toml", "[rulings]\n");
  EXPECT_THAT(send("study", "{'game':'oa','versus':'" + file + "'}").body,
              HasSubstr("no built-in pack"));
}

TEST(OddsRoutes, ListOnlyThingsThatTheyCanWorkOut) {
  const std::string body = send("odds/things").body;
  EXPECT_THAT(body, AllOf(HasSubstr("samurai/opposed"), HasSubstr("eotfm/life-path")));
  EXPECT_THAT(body, testing::Not(HasSubstr("/foe")));
  const Node reply = app::one_json(body, "reply");
  for (const Node& thing : *reply.find("things")->as<Node::List>())
    EXPECT_EQ(send("odds", "{'thing':'" + thing.str("id") + "'}").status, 200) << thing.str("id");
}

TEST(OddsRoutes, GiveEachRollOfASheetItsChance) {
  EXPECT_THAT(send("chances", "{'rolls':['1d20 >= 15','1d10+2','1d8 > 7','what','1d6!']}").body,
              HasSubstr(R"(["30%","average 7.5, 3 to 12","12.50%","","average about 4.20"])"));
}

}  // namespace
}  // namespace kiai::test
