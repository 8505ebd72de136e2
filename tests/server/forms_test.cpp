// What the page builds its forms from: past questions, options, a table's cells, and plain labels.

#include "api.hpp"
#include "games/games.hpp"

namespace kiai::server {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

std::vector<std::string> column(const Node& node, std::string_view rows, std::string_view key) {
  std::vector<std::string> cells;
  for (const Node& row : list(node, rows)) cells.push_back(row.str(key));
  return cells;
}

class Forms : public Api {
 protected:
  std::string keep(std::string_view game, std::string_view kind, std::string_view pins = "") {
    const std::string body =
        fmt::format("{{'game':'{}','kind':'{}','save':true,'seed':1,'pins':{}}}", game, kind,
                    app::to_json(test::pins(pins)));
    return list(call("make", body), "results").at(0).str("id");
  }
  void act(const std::string& who, std::string_view action, std::string_view pins) {
    const std::string begun = fmt::format("'who':[{}],'action':'{}','seed':1,'pins':{}", who,
                                          action, app::to_json(test::pins(pins)));
    if (call("act", '{' + begun + '}').find("question") != nullptr)
      call("act", '{' + begun + ",'move':'finish'}");
  }
  Node last_chapter(const std::string& id) {
    return list(call("records/" + id + "/story"), "chapters").at(0);
  }
  static std::string answers_of(const std::string& id, const Node& chapter) {
    return fmt::format("records/{}/answers?change={}", id, chapter.str("change"));
  }
};

TEST_F(Forms, EveryAnswerOfAMakingIsRecalledInWords) {
  for (const Game& game : games()) {
    const std::string id = keep(game.id, "character");
    const Node making = last_chapter(id);
    EXPECT_EQ(column(call(answers_of(id, making)), "steps", "key"),
              column(making, "history", "key"))
        << game.id;
  }
}

TEST_F(Forms, APinnedChoiceIsAskedAgainWithItsOptions) {
  const std::string id = keep("oa", "character", "race=human class=wu-jen");
  const std::string answers = answers_of(id, last_chapter(id));
  EXPECT_THAT(column(call(answers), "steps", "outcome"), Contains("Wu jen"));
  EXPECT_THAT(column(*call(answers + "&key=class").find("question"), "entries", "id"),
              IsSupersetOf({"bushi", "samurai", "wu-jen"}));
  EXPECT_EQ(call(answers + "&key=no_such_key").find("question"), nullptr);
  EXPECT_EQ(send("records/" + id + "/answers?change=999").status, 400);
}

TEST_F(Forms, AnActionIsAskedAgainAsThingsWereAndNothingChanges) {
  const std::string jiro = keep("oa", "character", "name=Jiro class=samurai");
  keep("oa", "character", "name=Kiku");
  act(jiro, "give", "to=Kiku money=0 items=katana");
  const std::string answers = answers_of(jiro, last_chapter(jiro));
  keep("oa", "character");
  call("undo", "{}");
  const std::string before = send("export").body;

  // The katana is Kiku's by now.
  const Node asked = call(answers + "&key=items&value=katana");
  EXPECT_THAT(column(*asked.find("question"), "entries", "name"), Contains("Katana"));
  EXPECT_EQ(send("export").body, before);
  EXPECT_EQ(send("redo", "{}").status, 200);
}

TEST_F(Forms, TheRosterLeavesOutWhatCannotFight) {
  keep("oa", "treasure");
  keep("oa", "npc", "name=Goro");
  keep("oa", "year");
  EXPECT_THAT(column(call("roster?can_fight=1"), "entries", "name"), ElementsAre("Goro"));
}

TEST_F(Forms, NumbersComeInOrderAndAFlagIsYesOrNo) {
  const Node choices = call("choices?game=oa&kind=monster");
  const auto options_of = [&](std::string_view key) {
    const auto key_of = [](const Node& field) { return field.str("key"); };
    return column(*std::ranges::find(list(choices, "fields"), key, key_of), "entries", "id");
  };
  const std::vector<std::string> dice = options_of("hit_dice");
  EXPECT_GT(dice.size(), 5);
  EXPECT_TRUE(std::ranges::is_sorted(dice, {}, [](const auto& it) { return std::stoi(it); }));
  EXPECT_THAT(options_of("lair"), ElementsAre("yes", "no"));
}

TEST_F(Forms, ATableComesAsAPackHasIt) {
  EXPECT_THAT(column(call("table/data?id=oa/birth"), "rows", "id"), Contains("outcast"));
  EXPECT_EQ(send("table/data?id=examples/omens.csv").status, 400);
}

TEST_F(Forms, StudiesAndOddsAreInWordsWithoutKeys) {
  const Node study = call("study", "{'game':'oa','count':200,'seed':1}");
  EXPECT_THAT(column(study, "keys", "label"), IsSupersetOf({"Hit points", "Strength: To hit"}));
  EXPECT_THAT(study.str("html"), AllOf(Not(HasSubstr("_")), Not(HasSubstr("oa/"))));
  const Node odds = call("odds", "{'thing':'samurai/opposed','by':'result'}");
  EXPECT_THAT(column(odds, "keys", "label"), IsSupersetOf({"Own roll", "Rival's roll"}));
  EXPECT_THAT(odds.str("html"), AllOf(Not(HasSubstr("(rival")), Not(HasSubstr("samurai/"))));
}

TEST_F(Forms, AnExportFollowsItsReport) {
  const std::string query = "?format=csv&record=" + keep("oa", "character");
  EXPECT_EQ(send("exports/report" + query + "&file=1").body,
            fmt::format("{}\n{}", trim(send("exports/report" + query).body),
                        send("exports/file" + query).body));
}

}  // namespace
}  // namespace kiai::server
