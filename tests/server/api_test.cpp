#include "api.hpp"

#include <fstream>
#include <set>

#include "app/editing.hpp"
#include "games/games.hpp"

namespace kiai::server {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST_F(Api, TheWizardShowsTheRolledRowAndKeepsLaterAnswers) {
  Node draft = call(
      "drafts",
      "{'game':'oa','pins':[{'key':'class','value':'kensai'},{'key':'race','value':'human'}]}");
  EXPECT_THAT(draft.str("html"), Not(HasSubstr("Hit points")));
  while (draft.find("question")->str("key") != "birth_rank") draft = move(draft, "suggest");
  EXPECT_THAT(draft.str("html"), HasSubstr("Hit points"));
  EXPECT_EQ(draft.find("question")->find("suggestion"), nullptr);
  draft = move(draft, "answer", "6 7");
  const auto& rows = list(*draft.find("rolled"), "entries");
  EXPECT_EQ(
      std::ranges::find(rows, "yes", [](const Node& row) { return row.str("lit"); })->str("id"),
      "upper-class");

  draft = move(move(move(draft, "finish"), "reopen", "sex"), "answer", "female");
  EXPECT_EQ(draft.find("question"), nullptr);
  EXPECT_EQ(move(draft, "keep").str("kept"), "yes");
  EXPECT_EQ(number("records/" + draft.str("id"), "birth_rank"), "Upper class");
  call("undo", "{}");
  EXPECT_EQ(call("drafts/" + draft.str("id")).str("revision"), draft.str("revision"));
}

TEST_F(Api, ADraftShowsNoScoreBeforeItIsPlaced) {
  Node draft =
      call("drafts",
           "{'game':'oa','pins':[{'key':'class','value':'bushi'},{'key':'race','value':'human'}]}");
  while (draft.find("question")->str("kind") != "roll") draft = move(draft, "suggest");
  for (const char* faces : {"6 6 6 1", "6 6 5 1", "6 5 5 1", "5 5 5 1", "5 5 4 1", "5 4 4 1"})
    draft = move(draft, "answer", faces);
  ASSERT_EQ(draft.find("question")->str("key"), "assign.str");
  EXPECT_THAT(draft.str("html"), Not(HasSubstr("Strength")));
  draft = move(draft, "answer", "13");
  EXPECT_THAT(draft.str("html"), HasSubstr("Strength"));
}

TEST_F(Api, TheWizardSuggestsAnotherNameEachTime) {
  const Node draft = move(move(call("drafts", "{'game':'oa'}"), "finish"), "reopen", "name");
  std::set<std::string> names;
  for (int time = 0; time < 8; ++time)
    names.insert(call("drafts/" + draft.str("id")).find("question")->str("suggestion"));
  EXPECT_GT(names.size(), 1);
}

TEST_F(Api, AnUnknownScoreBreaksNoRule) {
  const std::string samurai = "{'game':'oa','values':[{'key':'class','value':'samurai'}";
  EXPECT_THAT(call("paper", samurai + "]}").str("findings"), Not(HasSubstr("Constitution")));
  EXPECT_THAT(call("paper", samurai + ",{'key':'con','value':'9'}]}").str("findings"),
              HasSubstr("Constitution 13"));
}

TEST_F(Api, AWeakBlowStillDoesOnePoint) {
  // Strength 5 takes 1 from damage in the one game, and 2 in the other.
  const auto sheet = [&](const char* game, const char* pins) {
    return call("make",
                fmt::format("{{'game':'{}','seed':1,'pins':[{{'key':'str','value':'5'}},{}]}}",
                            game, pins))
        .str("results");
  };
  EXPECT_THAT(sheet("oa",
                    "{'key':'class','value':'wu-jen'},{'key':'weapon','value':'dagger'},{'key':'"
                    "gear','value':'dagger'}"),
              HasSubstr("1d4min2-1"));
  EXPECT_THAT(sheet("eotfm", "{'key':'gear','value':'tanto'}"), HasSubstr("1d6min3-2"));
}

TEST_F(Api, EveryKindHasChoicesAWizardAndABlankSheet) {
  for (const Game& game : games()) {
    EXPECT_THAT(send(fmt::format("print?blank={}", game.id)).body, HasSubstr("value blank"));
    EXPECT_FALSE(list(call("paper", fmt::format("{{'game':'{}'}}", game.id)), "fields").empty());
    for (const Maker& maker : game.makers) {
      call(fmt::format("choices?game={}&kind={}", game.id, maker.id));
      const Node draft = move(
          call("drafts", fmt::format("{{'game':'{}','kind':'{}'}}", game.id, maker.id)), "finish");
      EXPECT_THAT(call("records/" + move(draft, "keep").str("id")).str("html"), HasSubstr("<h2>"));
    }
  }
}

TEST_F(Api, TwoTabsNeverOverwriteEachOther) {
  const std::string record = make("");
  const std::string revision = call(record).str("revision");
  patch(record, "'notes':'first'");
  EXPECT_EQ(send(record, "{'notes':'second','revision':" + revision + "}").status, 409);
  EXPECT_EQ(send(record + "/form", "{'save':true,'revision':" + revision + "}").status, 409);
  EXPECT_EQ(send(record + "/delete", "{'revision':" + revision + "}").status, 409);
  EXPECT_EQ(call(record).str("notes"), "first");
}

TEST_F(Api, ASheetIsEditedAdjustedAndGivenRelatives) {
  const std::string record = make("class=wu-jen race=human dex=10");
  patch(record,
        "'save':true,'values':[{'key':'name','value':'<b>x</b>'},{'key':'gear','value':'katana'}]",
        "/form");
  patch(record,
        "'adjustments':[{'key':'ac','amount':-2,'reason':'a charm'}],'extras':[{'name':'Jade "
        "frog','count':2}]");
  const Node view = patch(record,
                          "'relatives':[{'name':'Ume','sex':'female','relation':'parent'},{'name':'"
                          "Gorō','relation':'sibling'}]");
  EXPECT_THAT(view.str("html"), AllOf(HasSubstr("&lt;b&gt;x"), HasSubstr("Jade frog ×2"),
                                      HasSubstr("mother"), HasSubstr("younger brother")));
  EXPECT_EQ(number(record, "ac"), "8");
  EXPECT_EQ(list(view, "findings").at(0).str("rule"), "weapons");
  EXPECT_EQ(list(patch(record, "'waivers':[{'rule':'weapons','reason':'an heirloom'}]"), "findings")
                .at(0)
                .str("waived"),
            "yes");
  EXPECT_EQ(
      list(patch(record, "'relatives':[{'position':1,'name':'Ume','sex':'female'}]"), "relatives")
          .size(),
      1);
  const std::string revision = call(record).str("revision");
  for (const char* bad :
       {"'portrait':'http://example.invalid/a.png'",
        "'adjustments':[{'key':'ac','amount':1,'reason':''}]", "'relatives':[{'position':9}]"}) {
    EXPECT_EQ(send(record, fmt::format("{{'revision':{},{}}}", revision, bad)).status, 400) << bad;
  }
}

TEST_F(Api, ACopyFromPaperRollsNothingAndOnlyWarns) {
  const Node form = call(
      "paper",
      "{'game':'oa','save':true,'values':" +
          app::to_json(test::pins("class=samurai level=6 xp=40,000 int=9 hp=41 honor=55")) + "}");
  EXPECT_THAT(form.str("findings"), HasSubstr("Samurai needs Intelligence 14"));
  const std::string record = "records/" + form.str("id");
  EXPECT_THAT((std::array{number(record, "hp"), number(record, "honor"), number(record, "xp"),
                          number(record, "wis")}),
              testing::ElementsAre("41", "55", "40,000", "?"));
  patch(record, "'save':true,'values':[{'key':'wis','value':'15'}]", "/form");
  EXPECT_THAT((std::array{number(record, "wis"), number(record, "cha"), number(record, "hp")}),
              testing::ElementsAre("15", "?", "41"));
}

TEST_F(Api, AChangeOfRulesIsShownFirstAndStrandsNobody) {
  const std::string sohei = make("class=sohei level=9 str=16 wis=16");
  const std::string ki =
      "{'game':'oa','revision':0,'packs':[{'name':'ki'}],'rulings':[{'key':'ki_points','value':'"
      "false'}]";
  EXPECT_THAT(call("rules", ki + "}").str("changes"),
              AllOf(HasSubstr("Ki points: none → 45"), HasSubstr("Loses: ")));
  EXPECT_EQ(send(sohei + "/explain?key=ki_points").status, 400);
  call("rules", ki + ",'save':true}");
  EXPECT_EQ(number(sohei, "ki_points"), "45");
  EXPECT_THAT(send(sohei + "/file").body, HasSubstr(R"("packs":[{"name":"ki"}])"));

  const auto set_packs = [&](std::string_view packs) {
    return call("rules", fmt::format("{{'game':'oa','save':true,'revision':{},'packs':[{}]}}",
                                     call("rules?game=oa").str("revision"), packs));
  };
  set_packs(
      R"({'name':'oar.toml','text':'[pack]\nname=\'oar\'\ngame=\'oa\'\n[goods]\nrows=[{id=\'oar\',name=\'Oar\',price=1}]'})");
  EXPECT_EQ(send(sohei + "/explain?key=ki_points").status, 400);
  const std::string rower = make("gear=oar");
  EXPECT_THAT(set_packs("").str("changes"), HasSubstr("Keeps the old packs"));
  EXPECT_EQ(number(rower, "gear"), "oar");
}

TEST_F(Api, AnExportIntoAnEmptyCampaignLosesNothing) {
  const std::string record = make("class=kensai race=human");
  patch(record, "'notes':'河野\\n⑨','retired':true");
  call("notes", "{'name':'Plot','text':'The abbot did it'}");
  call("roll", "{'expression':'3d6'}");
  move(call("drafts", "{'game':'samurai'}"), "suggest");
  call("rules",
       "{'game':'oa','revision':0,'save':true,'rulings':[{'key':'lend_katana','value':'false'}]}");
  make("");
  call("undo", "{}");
  std::string exported = send("export").body;
  // As a later version might have written it.
  exported.replace(exported.find(R"("careers":[{)"), 12, R"("careers":[{"medal":1,)");

  std::ofstream(folder.path() / "second.kiai").flush();
  EXPECT_EQ(import_into("second.kiai", exported.substr(0, exported.rfind("{\"roll\""))).status,
            400);
  EXPECT_EQ(import_into("second.kiai", exported).status, 200);
  EXPECT_EQ(send("export?campaign=second.kiai").body, exported);
  EXPECT_THAT(call("redo?campaign=second.kiai", "{}").str("message"), HasSubstr("Make"));
  EXPECT_THAT(import_into("first.kiai", exported).body, HasSubstr("Imported 3 records."));
}

TEST_F(Api, CampaignsAreNamedAndNeverAPathOutsideTheFolder) {
  make("");
  const Node other = call("campaigns", "{'name':'../Winter War'}");
  EXPECT_EQ(other.str("id"), "winter-war.kiai");
  EXPECT_EQ(call("roster?campaign=winter-war.kiai").str("total"), "0");
  EXPECT_EQ(list(call("state"), "campaigns").size(), 2);
  EXPECT_EQ(send("roster?campaign=../first.kiai").status, 404);
  EXPECT_EQ(send("table?id=examples/omens.csv").status, 400);
  const std::string copy = test::scratch_file("copy.kiai", send("campaign/file").body);
  EXPECT_EQ(app::Binder(copy, app::Viewer::gm()).roster({.kinds = {"character"}}).total, 1);
}

TEST_F(Api, BadRequestsNameTheCause) {
  EXPECT_THAT(send("make", "{'gaem':'oa'}").body, HasSubstr("Did you mean \\\"game\\\"?"));
  EXPECT_THAT(send("make", std::string(1000, '[')).body, HasSubstr("too deep"));
  EXPECT_EQ(send("make", "{'game':'oa','count':101}").status, 400);
  EXPECT_EQ(send("roll", "{'expression':'1d1!'}").status, 400);
  EXPECT_EQ(send("records/99").status, 404);
  EXPECT_EQ(send("nothing").status, 404);
  EXPECT_FALSE(std::filesystem::exists(path));
}

}  // namespace
}  // namespace kiai::server
