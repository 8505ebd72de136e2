#include <gmock/gmock.h>

#include "app/tables.hpp"
#include "games/games.hpp"
#include "support/made.hpp"

namespace kiai::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

// The body begins on line 4.
app::Order with_pack(std::string_view body, std::string_view pins = "") {
  app::Order made = order("oa", pins);
  made.packs = {
      scratch_file("mine.toml", "[pack]\nname = \"mine\"\ngame = \"oa\"\n" + std::string(body))};
  return made;
}

std::string printed(const app::TableRequest& request) {
  app::Output out([](std::string_view) {}, [](std::string_view) {});
  app::print_table(request, out);
  return out.buffer();
}

TEST(Packs, ChangeACellAndAreNamedInItsExplanation) {
  const Made made =
      make(with_pack("[dexterity]\nrows = [{ range = 16, defense = -5 }]", "class=wu-jen dex=16"));
  EXPECT_EQ(made["ac"], 5);
  EXPECT_EQ(made.sheet.at("ac").cites().back().pack, "mine");
  EXPECT_EQ(made.sheet.at("ac").cites().front().pack, "");
}

TEST(Packs, MayWriteAWholeNumberWithAPoint) {
  const auto with_defense = [](std::string_view defense) {
    return with_pack(fmt::format("[dexterity]\nrows = [{{ range = 16, defense = {} }}]", defense),
                     "class=wu-jen dex=16");
  };
  EXPECT_EQ(make(with_defense("-5.0"))["ac"], 5);
  EXPECT_THAT(refusal(with_defense("-5.5")), HasSubstr("expected a whole number"));
}

TEST(Packs, TravelInTheCharactersFile) {
  const Made made = make(with_pack(
      "[weapons]\nrows = [{ id = \"oar\", name = \"Oar\", price = 1, damage = \"1d12\" }]",
      "class=bushi str=9 specialization=oar gear=oar"));
  scratch_file("mine.toml", "no longer a pack");
  EXPECT_THAT(load(made.json()).text(), HasSubstr("Oar* 3/2 +1 1d12+2"));
}

TEST(Packs, RemoveRowsAndSwitchRulings) {
  EXPECT_THAT(refusal(with_pack("[styles]\nrows = [{ id = \"karate\", remove = true }]",
                                "class=monk style=karate")),
              HasSubstr("no option \"karate\""));
  const std::string poor =
      "class=samurai race=human birth_rank=lower-upper-class family.children.size=8 "
      "family.children.place=8 ancestry.1=1 ancestry.2=1 funds.chien=2";
  EXPECT_THAT(make("oa", poor).text(), HasSubstr("Lent by the lord"));
  EXPECT_THAT(make(with_pack("[rulings]\nlend_katana = false", poor)).text(),
              HasSubstr("Owns no katana"));
}

TEST(Packs, ReplaceAStandIn) {
  EXPECT_THAT(make("oa", "class=yakuza").text(), HasSubstr("-3†"));
  const char* body =
      "[classes]\nrows = [{ id = \"yakuza\", unskilled = -4, slots_status = \"printed\", status = "
      "\"printed\" }]";
  EXPECT_THAT(make(with_pack(body, "class=yakuza")).text(), HasSubstr("other weapons -4 "));
}

TEST(Packs, AreTheSameHoweverTheyWereSaved) {
  const auto rank = [](std::string_view text) {
    app::Order made = order("oa", "class=kensai race=human");
    made.packs = {scratch_file("saved.toml", text)};
    return make(made).word("birth_rank");
  };
  EXPECT_EQ(rank("\xEF\xBB\xBF[pack]\r\nname = \"x\"\r\ngame = \"OA\"\r\n[Birth]\r\nreplace = "
                 "true\r\nrows = [{ range = \"02–00\", "
                 "id = \"equal\", ancestry_die = 6, birthright_die = 6 }]\r\n"),
            "equal");
}

TEST(Packs, ThatAreFaultyAreRefusedWithFileLineAndKey) {
  const std::vector<std::pair<std::string, std::string>> faults = {
      {"[weapons]\nrows = [{ id = \"katana\", prize = 1 }]",
       "line 5: weapons.rows[katana].prize: unknown key. Did you mean \"price\"?"},
      {"[weapons]\nrows = [{ id = \"katana\", price = \"low\" }]",
       "line 5: weapons.rows[katana].price: expected a whole number"},
      {"[weapons]\nrows = [{ id = \"katanna\", price = 1 }]",
       "line 5: weapons: there is no row \"katanna\". Did you mean \"katana\"?"},
      {"[weapons]\nrows = [{ id = \"katana\", damage = \"1d\" }]",
       "line 5: weapons.rows[katana].damage"},
      {"[weapon]\nrows = []", "line 4: weapon: unknown table. Did you mean \"weapons\"?"},
      {"[rulings]\nlend_katanas = true", "line 5: rulings.lend_katanas: unknown key"},
      {"[birth]\nrows = [{ id = \"middle-class\", range = \"6-7\" }]",
       "line 5: birth, row middle-class: the ranges 6-7 and 9-10 leave a gap"},
      {"[birth]\nrows = [{ id = \"middle-class\", range = \"6-9\" }]", "overlap"},
      {"[birth]\ndice = \"1d40\"", "line 4: birth: no row has 1"},
      {"[styles]\nrows = [{ id = \"karate\", maneuvers = [\"iron-first\"] }]",
       "line 5: styles.rows[karate].maneuvers[1]: there is no \"iron-first\". Did you mean "
       "\"iron-fist\"?"},
      {"[loop]\nname = \"Loop\"\ndice = \"1d2\"\nrows = [{ range = 1 }, { range = 2, again = 2 }]",
       "line 7: loop, row 2: its rerolls cannot end"},
      {"[goods]\nrows = [{ id = \"katana\", name = \"Toy\" }]",
       "line 5: goods, row katana: weapons already has a row with this id"},
      {"[weapons\n", "line 4: this is not TOML"},
  };
  for (const auto& [body, message] : faults) {
    EXPECT_THAT(refusal(with_pack(body)), AllOf(HasSubstr("mine.toml"), HasSubstr(message)));
  }
  EXPECT_THAT(refusal(with_pack("[weapons]\nrows = [{ id = \"katana\", remove = true }]")),
              AllOf(HasSubstr("\"mine\""), HasSubstr("there is no \"katana\"")));
}

TEST(Packs, PrintedFromAnyTableChangeNothing) {
  for (const Game& game : games()) {
    const std::string before = make(game.id).text();
    const auto ruleset = app::load_ruleset(game);
    std::string whole;
    for (const Node::Field& table : *ruleset->data().as<Node::Map>()) {
      const std::string toml =
          printed({fmt::format("{}/{}", game.id, table.key), {}, {render::Format::toml}});
      whole += whole.empty() ? toml : toml.substr(toml.find("\n\n"));
    }
    app::Order made = order(game.id);
    made.packs = {scratch_file("whole.toml", whole)};
    const std::string after = make(made).text();
    EXPECT_EQ(after.substr(0, after.find(" · pack")), before.substr(0, before.find(" · seed")));
  }
}

TEST(Packs, MayLeaveOutTheChanceOfEctoplasm) {
  app::Order made = order("touhou");
  made.packs = {scratch_file("measures.toml",
                             "[pack]\nname = \"mine\"\ngame = \"touhou\"\n[measures]\n"
                             "rows = [{ id = \"ectoplasm\", remove = true }]\n")};
  EXPECT_EQ(make(made)["hp"], make("touhou")["hp"]);
}

TEST(Packs, TheExamplesWork) {
  const std::vector<std::string> province = {"examples/home-province.toml"};
  EXPECT_THAT(printed({"oa/omens", province}), HasSubstr("A white fox"));
  app::Order made = order("oa", "class=monk style=heron");
  made.packs = province;
  EXPECT_EQ(make(made)["style_ac"], 6);
}

}  // namespace
}  // namespace kiai::test
