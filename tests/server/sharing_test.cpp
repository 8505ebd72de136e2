// What players can do at a shared table.

#include <set>

#include "server/table.hpp"

namespace kiai::server {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST_F(SharedTable, ALinkSetsTheCookieAndANewOneEndsIt) {
  const Response joined = site.answer({"GET", {"join", ana}});
  EXPECT_EQ(std::tie(joined.status, joined.location, joined.token), std::tuple(303, "/", ana));
  EXPECT_EQ(as(ana).call("state").str("player"), "Ana");
  const auto phone = listen(ana);
  EXPECT_THAT(as(gm).send("players").body, HasSubstr(R"("Ana","invited":true,"online":true)"));

  const std::string again = invite("ANA");
  EXPECT_TRUE(phone->closed);
  EXPECT_EQ(as(ana).send("state").status, 401);
  EXPECT_EQ(as(again).call("state").str("player"), "Ana");
  for (const char* name : {"", "  ", "gm", "a name that is a good deal longer than forty letters"})
    EXPECT_EQ(as(gm).send("players", fmt::format("{{'name':'{}'}}", name)).status, 400);
}

TEST_F(SharedTable, APlayersLinkOutlastsTheServerButNotItsRevocation) {
  as(gm).keep("oa", "");
  call("players/revoke", "{'name':'Ben'}");
  call("undo", "{}");
  Site next_week(path, /*shared=*/true);
  const auto status = [&](const std::string& whose) {
    return next_week.answer(as(whose).request_for("state")).status;
  };
  EXPECT_EQ(std::tuple(status(ana), status(ben), status(gm)), std::tuple(200, 401, 401));
  EXPECT_THAT(app::read_file(path, app::kMegabyte), Not(HasSubstr(ana)));
}

TEST_F(SharedTable, APlayerIsKeptToTheSharedCampaign) {
  const std::string other = as(gm).call("campaigns", "{'name':'Other'}").str("id");
  call("make?campaign=" + other, "{'game':'oa','save':true}");
  EXPECT_EQ(send("players?campaign=" + other, "{'name':'Ana'}").status, 400);
  EXPECT_THAT(as(ana).send("state?campaign=" + other).body, Not(HasSubstr("Other")));
  EXPECT_EQ(send("roster?campaign=nowhere").status, 200);
}

TEST_F(SharedTable, APlayerMakesACharacterStepByStepAndOwnsIt) {
  const Node begun = as(ana).call("drafts", "{'game':'samurai'}");
  EXPECT_EQ(as(ben).send("drafts/" + begun.str("id")).status, 404);
  const std::string record = "records/" + as(ana).move(move(begun, "finish"), "keep").str("id");
  EXPECT_EQ(call(record).str("owner"), "Ana");
  EXPECT_EQ(as(gm).patch(record, "'owner':'ben'").str("owner"), "Ben");
  EXPECT_EQ(as(ana).send(record).status, 404);
  EXPECT_EQ(as(ben).patch(record, "'notes':'Mine now'").str("owner"), "Ben");
}

TEST_F(SharedTable, AnAmendmentLeavesACharacterWithItsPresentOwner) {
  const std::string id = as(ana).keep("oa", "class=bushi");
  const std::string record = "records/" + id;
  act(id, "earn", "amount=5");
  const std::string change = list(call(record + "/story"), "chapters").at(0).str("change");
  as(gm).patch(record, "'owner':'Ben'");
  call("amend", fmt::format("{{'record':{},'change':{},'reverse':true}}", id, change));
  EXPECT_EQ(call(record).str("owner"), "Ben");
}

TEST_F(SharedTable, OnlyTheGmWaivesAdjustsDeletesAndUndoesOthers) {
  const std::string id = as(ana).keep("oa", "class=bushi");
  const std::string record = "records/" + id;
  const std::string revision = "{'revision':" + call(record).str("revision");
  for (const char* field : {",'adjustments':[{'key':'hp','amount':9,'reason':'x'}]}",
                            ",'waivers':[]}", ",'retired':true}", ",'owner':'Ben'}"})
    EXPECT_EQ(send(record, revision + field).status, 403) << field;
  EXPECT_EQ(send(record + "/delete", revision + '}').status, 403);
  EXPECT_EQ(
      send("act", "{'who':[" + id + "],'action':'buy','waivers':[{'rule':'money','reason':'x'}]}")
          .status,
      403);

  const std::string before = number(record, "xp");
  EXPECT_EQ(act(id, "xp", "amount=100").status, 200);
  call(record + "/undo", "{}");
  EXPECT_EQ(number(record, "xp"), before);
  EXPECT_EQ(as(gm).act(id, "wound", "amount=1").status, 200);
  EXPECT_EQ(as(ana).send(record + "/undo", "{}").status, 403);
}

TEST_F(SharedTable, APlayerCannotChooseTheDice) {
  const std::string id = as(ana).keep("oa", "class=bushi");
  const std::string ask = "{'who':[" + id + "],'action':'shock','seed':7,";
  const Node forged =
      call("act", ask + "'progress':{'answers':[{'key':'roll','dice':'1d100','answer':'1'}]}}");
  EXPECT_EQ(forged.find("question")->str("key"), "roll");
  EXPECT_EQ(forged.str("seed"), "0");
  std::set<std::string> results;
  for (int i = 0; i < 6; ++i) {
    call("act", ask + "'move':'suggest'}");
    call("records/" + id + "/undo", "{}");
    results.insert(list(as(ben).call("rolls"), "rolls").at(0).str("result"));
    as(ana);
  }
  EXPECT_GT(results.size(), 1);
  EXPECT_EQ(list(as(ben).call("rolls"), "rolls").size(), 6) << "each try stays in the log";

  as(ana).act(id, "shock", "roll=1");
  EXPECT_EQ(list(as(ben).call("rolls"), "rolls").at(0).str("real"), "yes");
}

TEST_F(SharedTable, ARollReachesEveryoneAsEachMaySeeIt) {
  const std::string id = as(ana).keep("oa", "name=Jiro");
  const auto gms = listen(gm);
  const auto bens = listen(ben);
  const Node roll = as(ana).call("roll", "{'expression':'4d6kh3+2','faces':'6, 1 5 3'}");
  EXPECT_EQ(std::tuple(roll.str("result"), roll.str("real"), roll.str("by")),
            std::tuple("16", "yes", "Ana"));
  EXPECT_THAT(bens->heard, HasSubstr(R"("label":"4d6kh3+2","result":"16")"));

  call("roll", "{'expression':'1d100 <= 15','label':'Hide','faces':'00','record':" + id + "}");
  EXPECT_THAT(bens->heard,
              HasSubstr(R"("label":"Jiro","result":"Failure","text":"The dice: 100")"));
  EXPECT_THAT(gms->heard, HasSubstr(R"("label":"Hide")"));

  const std::string so_far = bens->heard;
  as(gm).call("roll", "{'expression':'1d20','secret':true}");
  call("table/roll", "{'id':'oa/birth','secret':true}");
  EXPECT_EQ(bens->heard, so_far);
  EXPECT_EQ(list(call("rolls"), "rolls").size(), 4);
  EXPECT_EQ(list(as(ben).call("rolls"), "rolls").size(), 2);
}

TEST_F(SharedTable, RealDiceMustFit) {
  const auto refusal = [&](std::string_view faces) {
    return send("roll", fmt::format("{{'expression':'2d6!','faces':'{}'}}", faces)).body;
  };
  EXPECT_THAT(refusal("7 1"), HasSubstr("A d6 has no 7"));
  EXPECT_THAT(refusal("6 1"), HasSubstr("needs more faces"));
  EXPECT_THAT(refusal("5 1 2"), HasSubstr("takes 2 faces"));
  EXPECT_THAT(refusal("six"), HasSubstr("not a number"));
  EXPECT_THAT(refusal("6 2 1"), HasSubstr(R"("result":"9")"));
}

TEST_F(SharedTable, APlayerGivesToAnotherButDoesNotTake) {
  const std::string jiro = as(ana).keep("oa", "class=bushi name=Jiro");
  const std::string kiku = as(ben).keep("oa", "class=samurai name=Kiku");
  const auto fen = [&] {
    return app::one_json(as(gm).send("records/" + kiku + "/file").body, "file")
        .find("values")
        ->str("fen");
  };
  const auto before = *to_integer(fen());
  EXPECT_THAT(as(ana).act(jiro, "give", "to=kiku money=3 items=none").body,
              testing::AllOf(HasSubstr("Hands"), Not(HasSubstr("Receives"))));
  EXPECT_EQ(to_integer(fen()), before + 3);
  EXPECT_THAT(as(ben).send("records/" + kiku + "/story").body, HasSubstr("from Jiro"));
  EXPECT_EQ(call("records/" + kiku).str("owner"), "Ben");
  EXPECT_THAT(as(ana).act(jiro, "take", "money=1 from=" + kiku).body, HasSubstr("no such number"));
}

TEST_F(SharedTable, TheGmsOwnRollInAnActionIsNotThePlayers) {
  const std::string id = as(ana).keep("oa", "class=samurai level=8");
  EXPECT_EQ(act(id, "xp", "amount=300000 retainers.spy=99").status, 403);
  const std::string reply = act(id, "xp", "amount=300000").body;
  ASSERT_THAT(as(gm).send("records/" + id + "/story").body, HasSubstr(".spy"));
  EXPECT_THAT(reply + as(ana).send("records/" + id + "/story").body + send("rolls").body,
              testing::AllOf(Not(HasSubstr(".spy")), Not(HasSubstr("among them"))));
}

TEST_F(SharedTable, EachAnswersForTheirOwnInAFightOfAnyGame) {
  for (const char* game : {"oa", "samurai", "eotfm", "touhou"}) {
    SCOPED_TRACE(game);
    const std::string first = as(ana).keep(game, "name=Jiro");
    const std::string fight = begin_fight(game, {first}, as(ben).keep(game, "name=Kiku"));
    std::set<std::string> asked;
    for (int i = 0; i < 3'000 && as(gm).call(fight).str("result").empty(); ++i) {
      const std::string whose = asked_in(fight);
      const std::string& other = whose == ana ? ben : ana;
      if (asked.insert(whose).second) {
        EXPECT_EQ(as(other).call(fight).find("question"), nullptr);
        EXPECT_EQ(list(call("state"), "asked").size(), 0);
        EXPECT_EQ(step(fight, "finish").status, 409);
        EXPECT_EQ(list(as(whose).call("state"), "asked").size(), whose == gm ? 0 : 1);
      }
      ASSERT_EQ(as(whose).step(fight, "finish").status, 200);
    }
    const Node end = as(ana).call(fight);
    EXPECT_NE(end.str("result"), "");
    EXPECT_TRUE(asked.contains(ana) || asked.contains(ben));
    EXPECT_NE(list(end, "fighters").at(0).find("hp"), nullptr);
    EXPECT_EQ(list(end, "fighters").at(1).find("hp"), nullptr);
  }
}

TEST_F(SharedTable, ATouhouDefenderIsAskedForDefencesAndAfterBothRollsForTheBomb) {
  const std::string first = as(ana).keep("touhou", "name=Aya level=3");
  const std::string fight =
      begin_fight("touhou", {first}, as(ben).keep("touhou", "name=Bo level=3"));
  std::string attacker;
  std::vector<std::string> asked;
  for (int i = 0; i < 80 && (asked.empty() || asked.back() != "defender: bomb"); ++i) {
    const std::string whose = asked_in(fight);
    const Node now = as(whose).call(fight);
    const std::string key = now.find("question") ? now.find("question")->str("key") : "";
    if (key == "action") attacker = whose;
    // She has a choice of defences at the latest when she has seen the card before.
    if (key == "defense" ||
        (!asked.empty() && (key == "attack" || key == "defense_roll" || key == "bomb")))
      asked.push_back((whose == attacker ? "attacker: " : "defender: ") + key);
    // Until then each attack misses, and then there is a hit to bomb out of.
    const std::string face = key == "attack" && !asked.empty() ? "19" : "1";
    const Response reply = key == "attack" || key == "defense_roll" ? step(fight, "answer", face)
                                                                    : step(fight, "suggest");
    ASSERT_EQ(reply.status, 200) << reply.body;
  }
  EXPECT_THAT(asked, testing::ElementsAre("defender: defense", "attacker: attack",
                                          "defender: defense_roll", "defender: bomb"));
  EXPECT_THAT(as(attacker == ana ? ben : ana).send(fight).body,
              testing::AllOf(HasSubstr("calls “"), Not(HasSubstr(". Rank "))));
}

}  // namespace
}  // namespace kiai::server
