// Actions and fights, as the page drives them.

#include "api.hpp"
#include "games/games.hpp"

namespace kiai::server {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Table : public Api {
 protected:
  std::string add(std::string_view game, std::string_view pins, int seed = 1) {
    const std::string body = fmt::format("{{'game':'{}','save':true,'seed':{},'pins':{}}}", game,
                                         seed, app::to_json(test::pins(pins)));
    return list(call("make", body), "results").at(0).str("id");
  }

  static std::string next_move(const std::string& begun, const Node& reply, std::string_view move,
                               std::string_view value = "") {
    return fmt::format("{{{},'seed':{},'revision':{},'progress':{},'move':'{}','value':'{}'}}",
                       begun, reply.str("seed"), reply.str("revision"),
                       app::to_json(*reply.find("progress")), move, value);
  }

  Node begin_fight(std::string_view game, const std::string& a, const std::string& b) {
    return call(
        "fights",
        fmt::format("{{'game':'{}','entrants':[{{'side':0,'id':{}}},{{'side':1,'id':{}}}]}}", game,
                    a, b));
  }
  Node in_fight(const Node& fight, std::string_view route, std::string_view fields) {
    return call(fmt::format("fights/{}/{}", fight.str("id"), route),
                fmt::format("{{'revision':{},{}}}", fight.str("revision"), fields));
  }
  static std::string of(const Node& fight, int fighter, std::string_view key) {
    return list(fight, "fighters").at(fighter).str(key);
  }
};

TEST_F(Table, AnActionIsTakenByItsLastAnswerAndOnlyOnce) {
  const std::string jiro = add("oa", "name=Jiro fen=50");
  const std::string kiku = add("oa", "name=Kiku fen=0", 2);
  const std::string begun = fmt::format("'who':[{}],'action':'give'", jiro);
  Node act = call("act", '{' + begun + '}');
  EXPECT_EQ(list(*act.find("question"), "entries").at(0).str("name"), "Kiku");
  act = call("act", next_move(begun, act, "answer", kiku));
  EXPECT_EQ(send("act", next_move(begun, act, "answer", "51")).status, 400);
  act = call("act", next_move(begun, act, "answer", "2"));
  EXPECT_EQ(number("records/" + kiku, "fen"), "0 fen");

  const std::string last = next_move(begun, act, "finish");
  EXPECT_THAT(call("act", last).str("told"), HasSubstr("Receives 2 fen from Jiro"));
  EXPECT_EQ(send("act", last).status, 409);
  EXPECT_EQ(number("records/" + kiku, "fen"), "2 fen");
  EXPECT_EQ(list(call("records/" + kiku + "/story"), "chapters").at(0).str("name"), "Give");
}

TEST_F(Table, ARefusalNamesTheRuleToWaive) {
  const std::string jiro = add("oa", "class=bushi fen=1");
  const Response refused = send("act", fmt::format("{{'who':[{}],'action':'buy','move':'finish','"
                                                   "pins':[{{'key':'items','value':'katana'}}]}}",
                                                   jiro));
  EXPECT_EQ(refused.status, 400);
  EXPECT_THAT(refused.body,
              testing::AllOf(HasSubstr(R"("rule":"money")"), Not(HasSubstr("--waive"))));
}

TEST_F(Table, ACopyFromPaperTakesItsRelativesInEachGame) {
  for (const Game& game : games()) {
    const Node form = call(
        "paper", fmt::format("{{'game':'{}','save':true,'values':[{{'key':'name','value':'Jiro'}}],"
                             "'relatives':[{{'name':'Hana','sex':'female','relation':'parent'}}]}}",
                             game.id));
    const Node record = call("records/" + form.str("id"));
    EXPECT_EQ(list(record, "relatives").at(0).str("relation"), "mother") << game.id;
    EXPECT_THAT(list(record, "findings"), IsEmpty()) << game.id;
  }
}

TEST_F(Table, AFightRunsToItsEndInEachGameAndChangesNobodyUntilItIsSettled) {
  for (const Game& each : games()) {
    const std::string game(each.id);
    const std::string a = add(game, "name=Akira", 3);
    const std::string b = add(game, "name=Botan", 4);
    const std::string before = call("records/" + a).str("revision");
    Node fight = begin_fight(game, a, b);
    for (int turn = 0; turn < 4 && fight.str("result").empty(); ++turn)
      fight = in_fight(fight, "step", "'move':'finish'");
    if (fight.str("result").empty()) fight = in_fight(fight, "step", "'until':'end'");
    ASSERT_THAT(fight.str("result"), Not(IsEmpty())) << game;
    EXPECT_EQ(call("records/" + a).str("revision"), before);

    const std::string settle = fmt::format(
        "{{'who':[{},{}],'action':'settle','move':'finish','pins':[{{'key':'fight','value':'{}'}}]}"
        "}",
        a, b, fight.str("id"));
    EXPECT_EQ(call("act", settle).str("done"), "yes") << game;
    EXPECT_THAT(send("act", settle).body, HasSubstr("already")) << game;
    call("undo", "{}");
    EXPECT_THAT(list(call("fights/" + fight.str("id")), "to_settle"), testing::SizeIs(2));
    EXPECT_EQ(call("fights/" + fight.str("id") + "/rematch", "{}").str("round"), "0");
  }
}

TEST_F(Table, ACampaignOfVersionOneGoesOnFromTheMiddleOfItsFights) {
  std::filesystem::copy_file("tests/fixtures/version-1-in-play.kiai", path);
  const Node fights = call("roster?kind=fight");
  ASSERT_EQ(list(fights, "entries").size(), games().size());
  for (const Node& entry : list(fights, "entries")) {
    const std::string fight = "fights/" + entry.str("id");
    const Node before = call(fight);
    EXPECT_EQ(before.str("result"), "");
    const Node after = patch(fight, "'until':'end'", "/step");
    EXPECT_NE(after.str("result"), "");
    EXPECT_EQ(list(after, "log").at(0).str("lines"), list(before, "log").at(0).str("lines"));
    const std::string record = "records/" + list(after, "fighters").at(0).str("record");
    EXPECT_THAT(send(record + "/story").body, HasSubstr("Sets out."));
  }
  EXPECT_THAT(send("roster?kind=party").body, HasSubstr("Band"));
  EXPECT_THAT(send("lore?game=oa").body, HasSubstr("+1 to hit"));
  EXPECT_THAT(send("rolls").body, HasSubstr("Ambush"));
  EXPECT_EQ(call("calendar").find("today")->str("month"), "2");
}

TEST_F(Table, TheGmEntersDamageConditionsAndNewcomersAndTakesThemBack) {
  const std::string jiro = add("eotfm", "name=Jiro hp=500");
  Node fight = begin_fight("eotfm", jiro, jiro);
  EXPECT_EQ(of(fight, 1, "name"), "Jiro 2");
  fight = in_fight(fight, "rule", "'fighter':1,'damage':7");
  EXPECT_EQ(of(fight, 1, "hp"), "493");
  const Node stale = fight;

  fight =
      in_fight(fight, "rule", "'fighter':0,'condition':{'name':'Asleep','rounds':2,'held':true}");
  fight = in_fight(fight, "step", "'until':'round'");
  EXPECT_EQ(list(fight, "conditions").at(0).str("rounds"), "1");
  fight = in_fight(fight, "step", "'until':'round'");
  EXPECT_THAT(list(fight, "conditions"), IsEmpty());
  EXPECT_EQ(of(fight, 1, "hp"), "493");

  fight = in_fight(fight, "rule", "'entrants':[{'side':1,'kind':'foe','count':2}]");
  EXPECT_THAT(list(fight, "fighters"), testing::SizeIs(4));
  fight = in_fight(fight, "rule", "'rout':1");
  EXPECT_THAT(fight.str("result"), HasSubstr("Side 1 wins"));

  EXPECT_EQ(send("fights/" + fight.str("id") + "/rule",
                 fmt::format("{{'revision':{},'note':'x'}}", stale.str("revision")))
                .status,
            409);
  fight = in_fight(fight, "back", "'step':0");
  EXPECT_EQ(of(fight, 1, "hp"), "500");
  EXPECT_THAT(list(fight, "fighters"), testing::SizeIs(2));
}

}  // namespace
}  // namespace kiai::server
