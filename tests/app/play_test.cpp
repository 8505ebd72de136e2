// What actions do in any game: goods, parties, the story, amendments, notes and the calendar.

#include <gmock/gmock.h>

#include "app/amend.hpp"
#include "app/editing.hpp"
#include "app/house_rules.hpp"
#include "app/merge.hpp"
#include "app/party.hpp"
#include "app/story.hpp"
#include "app/transfer.hpp"
#include "base/words.hpp"
#include "games/games.hpp"
#include "support/acting.hpp"

namespace kiai::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::SizeIs;

class AtTable : public testing::Test, protected Evening {
 protected:
  AtTable() {
    add(make("oa", "name=Jiro race=human class=bushi fen=1000 con=10 str=12"));
    add(make("oa", "name=Kiku race=human class=monk fen=100", 2));
    add(make("oa", "name=Sora race=human class=monk fen=0", 3));
  }

  std::int64_t value(std::string_view who, std::string_view key) { return (*this)[who][key]; }
  std::string refused(std::string_view who, std::string_view action, std::string_view pin_text) {
    return refusal([&] { act(who, action, pin_text); });
  }
  void found_party() {
    app::set_party(binder, 0, "Iyo band", std::vector{id("Jiro"), id("Kiku"), id("Sora")});
  }
  void patch(std::string_view who, app::Patch changes) {
    changes.revision = binder.stored(id(who)).revision;
    app::patch(binder, id(who), changes);
  }
  std::vector<app::Chapter> story(std::string_view who) {
    return app::story_of((*this)[who].record, &binder);
  }
};

TEST_F(AtTable, APartyGoesOnWithoutItsDead) {
  found_party();
  act("Kiku", "wound", "amount=100");
  EXPECT_THAT(act("Iyo band", "xp", "amount=100"), HasSubstr("Takes no part: Kiku is dead"));
  EXPECT_EQ(value("Kiku", "xp"), 0);
  EXPECT_GT(value("Sora", "xp"), 0);
  EXPECT_THAT(refused("Kiku,Sora", "xp", "amount=100"), testing::StartsWith("Kiku is dead"));
  act("Jiro,Sora", "wound", "amount=100");
  EXPECT_THAT(refused("Iyo band", "xp", "amount=100"), HasSubstr("Jiro is dead"));
}

TEST_F(AtTable, MoneyPassesWholeOrNotAtAll) {
  act("Jiro", "give", "to=Kiku money=300");
  EXPECT_EQ(value("Jiro", "fen"), 700);
  EXPECT_EQ(value("Kiku", "fen"), 400);
  const app::Id last = last_change();
  EXPECT_THAT(refused("Jiro", "give", "to=Kiku money=701"), HasSubstr("Jiro has only"));
  EXPECT_THAT(refused("Jiro", "give", "to=Kiku money=-5"), HasSubstr("less than nothing"));
  EXPECT_THAT(refused("Jiro", "give", "to=Jiro money=5"), HasSubstr("other than Jiro"));
  EXPECT_THAT(refused("Jiro", "give", "to=Kiku money=99999999999999999999"),
              Not(testing::IsEmpty()));
  // Kiku could pay and Sora cannot, so neither does.
  EXPECT_THAT(refused("Kiku,Sora", "give", "to=Jiro money=1"), HasSubstr("Sora has only"));
  EXPECT_EQ(last_change(), last);
  EXPECT_EQ(value("Kiku", "fen"), 400);
}

TEST_F(AtTable, AOneOffItemPassesThroughThePurse) {
  found_party();
  patch("Jiro", {.extras = {{{"Jade frog", 3}}}});
  act("Jiro", "give", "to=Iyo band items=jade frog:2");
  act("Kiku", "take", "from=Iyo band items=jade frog");
  for (const char* who : {"Jiro", "Kiku", "Iyo band"}) {
    EXPECT_THAT((*this)[who].text(), HasSubstr("Jade frog ")) << who;
    EXPECT_THAT((*this)[who].text(), Not(HasSubstr("frog ×"))) << who;
  }
}

TEST_F(AtTable, APurseIsSplitEvenlyAndKeepsWhatIsOver) {
  found_party();
  act("Jiro", "give", "to=Iyo band money=1000");
  act("Iyo band", "split");
  EXPECT_EQ(value("Jiro", "fen"), 333);
  EXPECT_EQ(value("Kiku", "fen"), 433);
  EXPECT_EQ(value("Iyo band", "money"), 1);
  EXPECT_THAT((*this)["Iyo band"].text(),
              testing::AllOf(HasSubstr("Kiku: Human monk 1"), HasSubstr("Sora")));
}

TEST_F(AtTable, CompanionsShowOnTheSheet) {
  act("Jiro", "companion", "role=horse name=Kaze barding=leather");
  act("Jiro", "companion", "role=henchman who=Sora");
  EXPECT_THAT((*this)["Jiro"].text(),
              HasSubstr("Kaze Horse barding: leather Sora Henchman Human monk"));
  act("Jiro", "dismiss", "name=kaze");
  EXPECT_THAT((*this)["Jiro"].text(), Not(HasSubstr("Kaze")));
}

TEST_F(AtTable, AnEarlierGiftIsChangedAndWhatCameAfterStays) {
  act("Jiro", "give", "to=Kiku money=500");
  const app::Id mistake = last_change();
  act("Kiku", "give", "to=Sora money=150");
  patch("Kiku", {.notes = "Owes the innkeeper"});
  act("Jiro", "give", "to=Sora money=1");

  EXPECT_THAT(app::amend(binder, {id("Jiro"), mistake, false, pins("money=50")}), SizeIs(1));
  EXPECT_EQ(value("Jiro", "fen"), 1000 - 50 - 1);
  EXPECT_EQ(value("Kiku", "fen"), 100 + 50 - 150);
  EXPECT_EQ(value("Sora", "fen"), 151);
  EXPECT_EQ((*this)["Kiku"].record.own.notes, "Owes the innkeeper");

  // Without it Kiku never had the 150.
  EXPECT_THAT(app::amend(binder, {id("Jiro"), mistake, true}),
              ElementsAre(testing::_, HasSubstr("Kiku has only")));
  EXPECT_EQ(value("Kiku", "fen"), 100);
  EXPECT_EQ(value("Sora", "fen"), 1);
  EXPECT_THAT((*this)["Kiku"].text(), HasSubstr("No longer fits"));
  EXPECT_TRUE(story("Jiro").at(1).reversed);

  app::amend(binder, {id("Jiro"), mistake, false, pins("money=60")});
  EXPECT_EQ(value("Kiku", "fen"), 10);
  EXPECT_THAT((*this)["Kiku"].text(), Not(HasSubstr("No longer fits")));
  for (int i = 0; i < 3; ++i) binder.as_gm().undo();
  EXPECT_EQ(value("Kiku", "fen"), 450);
}

TEST_F(AtTable, TwoAmendmentsOfDifferentChangesBothHold) {
  act("Jiro", "give", "to=Kiku money=10");
  const app::Id first = last_change();
  act("Jiro", "give", "to=Sora money=20");
  const app::Id second = last_change();
  app::amend(binder, {id("Jiro"), first, false, pins("money=11")});
  act("Sora", "give", "to=Kiku money=5");
  app::amend(binder, {id("Jiro"), second, false, pins("money=22")});
  EXPECT_EQ(value("Jiro", "fen"), 1000 - 11 - 22);
  EXPECT_EQ(value("Kiku", "fen"), 100 + 11 + 5);
  EXPECT_EQ(value("Sora", "fen"), 22 - 5);
}

TEST_F(AtTable, AnAmendmentPassesThroughSomeoneWhoHasSinceBeenDeleted) {
  const app::Id ren = add(make("oa", "name=Ren class=samurai fen=0"));
  act("Jiro", "give", "to=Ren money=10");
  const app::Id gift = last_change();
  act("Ren", "give", "to=Sora money=5");
  app::remove(binder, ren, binder.stored(ren).revision);
  EXPECT_THAT(app::amend(binder, {id("Jiro"), gift, false, pins("money=6")}), SizeIs(1));
  EXPECT_EQ(value("Jiro", "fen"), 994);
  EXPECT_EQ(value("Sora", "fen"), 5);
  EXPECT_FALSE(binder.has(ren));
}

TEST_F(AtTable, AChoiceMadeAtTheStartIsChangedLater) {
  const app::Id made = story("Jiro").front().change;
  const std::int64_t dex = value("Jiro", "dex");
  act("Jiro", "give", "to=Kiku money=10");
  app::amend(binder, {id("Jiro"), made, false, pins("str=13")});
  app::amend(binder, {id("Jiro"), made, false, pins("fen=2000")});
  EXPECT_EQ(value("Jiro", "str"), 13);
  EXPECT_EQ(value("Jiro", "dex"), dex);
  EXPECT_EQ(value("Jiro", "fen"), 1990);
  EXPECT_THAT(refusal([&] { app::amend(binder, {id("Jiro"), made, false, pins("colour=red")}); }),
              HasSubstr("colour"));
}

TEST_F(AtTable, UndoCanBeLimitedToOneCharacter) {
  act("Jiro", "companion", "name=Goro");
  act("Kiku", "give", "to=Sora money=7");
  binder.as_gm().undo_for(id("Jiro"));
  EXPECT_THAT((*this)["Jiro"].text(), Not(HasSubstr("Goro")));
  EXPECT_EQ(value("Sora", "fen"), 7);
  binder.as_gm().redo();
  EXPECT_THAT((*this)["Jiro"].text(), HasSubstr("Goro"));

  act("Sora", "give", "to=Jiro money=7");
  EXPECT_THAT(refusal([&] { binder.as_gm().undo_for(id("Kiku")); }),
              HasSubstr("has been changed since"));
}

TEST_F(AtTable, StoriesAndPartiesSurviveExportIntoAnyCampaign) {
  found_party();
  act("Iyo band", "note", "text=They cross the pass");
  const std::string text =
      app::captured([&](app::Output& out) { app::export_campaign(binder, out); });
  for (const bool empty : {true, false}) {
    Evening other;
    if (!empty) other.add(make("eotfm", "name=Stranger"));
    app::import_text(other.binder, text, "export");
    const auto told = app::story_of(other["Kiku"].record, &other.binder);
    EXPECT_EQ(std::ranges::count(told, std::vector<std::string>{"They cross the pass"},
                                 &app::Chapter::lines),
              1);
    EXPECT_THAT(app::party_of(other["Iyo band"].record)->members,
                ElementsAre(other.id("Jiro"), other.id("Kiku"), other.id("Sora")));
  }
}

TEST_F(AtTable, TheGroupsNoteShowsOnEachSheetThatNamesIt) {
  add(make("oa", "name=Ren class=shukenja wis=12 prepared=bless"));
  const app::Lore lore =
      app::write_lore(binder, game_named("oa"), "BLESS", "Allies hit more often", "2d4+1");
  EXPECT_THAT(lore.source, HasSubstr("Table 62"));
  EXPECT_THAT((*this)["Ren"].text(), HasSubstr("Bless 2d4+1 Allies hit more often"));
  EXPECT_THAT((*this)["Jiro"].text(), Not(HasSubstr("Allies")));
  EXPECT_THAT(refusal([&] { app::lore_of(binder, game_named("oa"), "Blass"); }),
              HasSubstr("Bless"));
}

TEST_F(AtTable, DeedsAreDatedByTheCalendar) {
  // The book's year has 356 days, and its first month 30.
  app::set_calendar(binder, "oa", pins("year=3 days=386"));
  act("Jiro", "note", "text=Snow");
  EXPECT_EQ(story("Jiro").back().date, "Ju, day 1, year 4");
  EXPECT_THAT(refusal([&] { app::set_calendar(binder, "", pins("month=tu day=30")); }),
              HasSubstr("1 to 29"));
  EXPECT_THAT(refusal([&] { app::set_calendar(binder, "", pins("days=-9999")); }),
              HasSubstr("year 1"));
}

TEST(Merge, MakesAnEditAgainOnSomethingThatHasChanged) {
  const auto merged = [](std::string now, std::string before, std::string after) {
    const auto node = [](std::string& text) {
      std::ranges::replace(text, '\'', '"');
      return app::one_json(text, "test");
    };
    std::string text(trim(app::to_json(app::with_edit(node(now), node(before), node(after)))));
    std::ranges::replace(text, '"', '\'');
    return text;
  };
  EXPECT_EQ(merged("{'a':5,'b':1}", "{'a':1,'b':1}", "{'a':1,'b':2}"), "{'a':5,'b':2}");
  EXPECT_EQ(merged("{'l':[1,2,9]}", "{'l':[1,2]}", "{'l':[2,3,4]}"), "{'l':[2,9,3,4]}");
  EXPECT_EQ(merged("{'l':[1,9]}", "{'l':[1]}", "{}"), "{'l':[9]}");
  EXPECT_EQ(merged("{'l':[9]}", "{}", "{'l':[1]}"), "{'l':[9,1]}");
}

TEST(HouseRules, ShowAWeaponsNewDice) {
  Evening evening;
  evening.add(make("oa", "name=Jiro race=human class=wu-jen str=10 weapon=dagger gear=dagger"));
  const std::string pack =
      "[pack]\nname = \"w\"\ngame = \"oa\"\n[weapons]\nrows = [{ id = \"dagger\", damage = \"1d6\" "
      "}]";
  const auto result =
      app::change_rules(evening.binder, game_named("oa"), {{{"w", pack}}}, 0, /*save=*/false);
  ASSERT_THAT(result.changes, SizeIs(1));
  EXPECT_THAT(result.changes[0].differences, testing::Contains("Dagger, damage: 1d4 → 1d6"));
}

}  // namespace
}  // namespace kiai::test
