#include <gmock/gmock.h>

#include "rules/interview.hpp"
#include "support/made.hpp"

namespace kiai::test {
namespace {

using testing::HasSubstr;

constexpr Rule kSize{"size", "", "A book"};

// A small game: a creature, its size by a die that depends on it, and food within a budget.
struct Zoo {
  Zoo() {
    for (const char* id : {"mouse", "wu-jen", "whale"}) creatures.rows.push_back({.id = id});
    for (const char* id : {"rice", "tea"}) food.rows.push_back({.id = id});
  }

  void run(Play& play) {
    const auto bar = [](const Row& row) {
      return row.id == "whale" ? Finding{&kSize, "too big"} : Bar();
    };
    creature = play.choose("creature", creatures, {.bar = bar}).id;
    {
      const auto scope = play.scope({"body", 1});
      size = play.roll("size", creature == "mouse" ? d(4) : d(2, 6));
      age = play.roll("age", d(100));
    }
    const auto offers = rows_of<Row>(food);
    const auto review = [](const Basket<Row>& basket) {
      Review result{{{"coins", 0, 3}}};
      for (const Lot<Row>& lot : basket) result.budgets[0].spent += lot.count;
      if (result.budgets[0].left() < 0) result.findings.add(kSize, "too dear");
      return result;
    };
    const auto suggest = [&](Basket<Row>& basket, Chance&) {
      add_to(basket, food.rows[0], static_cast<int>(review(basket).budgets[0].left()));
    };
    bought = play.pick("food", Shop<Row>{offers, review, suggest});
  }

  Interview interview() {
    return {[this](Play& play) { run(play); }, 1, {}};
  }
  void run_pinned(std::string_view text, std::vector<Waiver> waivers = {}) {
    const std::vector<Pin> given = pins(text);
    RandomPlay play(1, {given, waivers});
    run(play);
  }

  Table<> creatures, food;
  std::string creature;
  int size = 0, age = 0;
  Basket<Row> bought;
};

TEST(RandomPlay, NeverSuggestsWhatIsBarredAndRecordsEachAnswer) {
  Zoo zoo;
  for (int seed = 0; seed < 100; ++seed) {
    RandomPlay play(seed);
    zoo.run(play);
    ASSERT_NE(zoo.creature, "whale");
    ASSERT_EQ(play.history().size(), 4);
    EXPECT_EQ(play.history()[2].key, "body.1.age");
    EXPECT_EQ(play.history()[2].answer, std::to_string(zoo.age));
  }
}

TEST(Pins, IgnoreCaseAndAccentsAndObeyBars) {
  Zoo zoo;
  zoo.run_pinned("Creature=Wū Jen body.1.size=12 food=tea,...");
  EXPECT_EQ(zoo.creature, "wu-jen");
  EXPECT_EQ(zoo.size, 12);
  EXPECT_EQ(count_of(zoo.bought, zoo.food.rows[0]), 2);
  EXPECT_THAT(refusal([&] { zoo.run_pinned("creature=whale"); }), HasSubstr("Too big (A book)"));
  EXPECT_THAT(refusal([&] { zoo.run_pinned("creature=mouse body.1.size=5"); }), HasSubstr("1-4"));
  EXPECT_THAT(refusal([&] { zoo.run_pinned("food=tea:x"); }), HasSubstr("a name and a count"));
  zoo.run_pinned("creature=whale food=tea:9", {{"size", "a big zoo"}});
  EXPECT_EQ(zoo.creature, "whale");
}

TEST(Interview, TakesRealDiceAndRefusesWhatTheyCannotShow) {
  Zoo zoo;
  Interview interview = zoo.interview();
  EXPECT_EQ(interview.open()->entries[2].bar, "Too big");
  interview.answer("wu jen");
  EXPECT_THAT(refusal([&] { interview.answer("3 7"); }), HasSubstr("A d6 has no 7"));
  EXPECT_THAT(refusal([&] { interview.answer("1 2 3"); }), HasSubstr("2 faces"));
  interview.answer("3, 4");
  EXPECT_EQ(interview.news()[0].outcome, "3 4 = 7");
  interview.answer("00");
  interview.finish();
  EXPECT_EQ(interview.open(), nullptr);
  EXPECT_EQ(std::pair(zoo.size, zoo.age), std::pair(7, 100));
  EXPECT_EQ(interview.answers()[1].by, By::player);
}

TEST(Interview, GoesBackAndLeavesPartsToChance) {
  Zoo zoo;
  Interview interview = zoo.interview();
  EXPECT_FALSE(interview.back());
  interview.answer("mouse");
  interview.finish_part();
  EXPECT_EQ(interview.open()->key, "food");
  EXPECT_TRUE(interview.back());
  EXPECT_EQ(interview.open()->key, "body.1.age");
}

TEST(Interview, KeepsLaterAnswersThatStillFit) {
  Zoo zoo;
  Interview interview = zoo.interview();
  for (const char* answer : {"mouse", "3", "42", "tea"}) interview.answer(answer);
  interview.reopen("creature");
  interview.answer("wu-jen");
  EXPECT_EQ(interview.open()->dice, "2d6");
  interview.answer("6 6");
  EXPECT_EQ(interview.open(), nullptr);
  EXPECT_EQ(zoo.age, 42);
  interview.reopen("food");
  EXPECT_EQ(interview.open()->value, "tea");
}

TEST(Interview, KeepsABasketOpenWhileItIsIllegal) {
  Zoo zoo;
  Interview interview = zoo.interview();
  interview.take_suggestion();
  interview.finish_part();
  interview.edit("tea:4");
  EXPECT_EQ(interview.open()->budgets.at(0).text, "Coins: 4 of 3 spent, 1 too much");
  EXPECT_THAT(refusal([&] { interview.answer(interview.open()->value); }), HasSubstr("Too dear"));
  interview.edit("-tea:1");
  EXPECT_EQ(interview.open()->entries[0].bar, "Too dear");
  interview.answer(interview.open()->value);
  EXPECT_EQ(count_of(zoo.bought, zoo.food.rows[1]), 3);
}

TEST(Replay, KeepsARollOnlyIfItsDiceAreTheSame) {
  Zoo zoo;
  History history = {
      {"creature", "", "mouse"}, {"body.1.size", "2d6", "5 6"}, {"body.1.age", "1d100", "42"}};
  try {
    Replay play(history, 1);
    zoo.run(play);
    FAIL() << "it did not stop";
  } catch (const OpenQuestion& open) {
    EXPECT_EQ(open.prompt.key, "body.1.size");
  }
  Replay play(history, 1, {}, {.leave = ""});
  zoo.run(play);
  EXPECT_LE(zoo.size, 4);
  EXPECT_EQ(zoo.age, 42);
}

TEST(Ranges, AreReadAsPeopleWriteThem) {
  EXPECT_EQ(Range::parse("01-05"), (Range{1, 5}));
  EXPECT_EQ(Range::parse("1 – 5"), (Range{1, 5}));
  EXPECT_EQ(Range::parse("96-00"), (Range{96, 100}));
  EXPECT_EQ(Range::parse("-15 to -9"), (Range{-15, -9}));
  EXPECT_EQ(Range::parse("17+").str(), "17+");
  for (const char* bad : {"", "5-1", "1-", "one", "1-2-3"})
    EXPECT_NE(refusal([&] { Range::parse(bad); }), "");
}

TEST(Sheets, AdjustmentsAreTermsAndFlowOn) {
  app::Order made = order("oa", "class=wu-jen dex=14");
  made.overrides.adjustments = {{"dex", 2, "a blessing"}};
  const Made blessed = make(made);
  EXPECT_EQ(blessed["dex"], 16);
  EXPECT_EQ(blessed["ac"], 8);
  EXPECT_THAT(load(blessed.json()).text(), HasSubstr("Adjusted: Dexterity +2. Reason: a blessing"));
  made.overrides.adjustments = {{"race", 1, "no"}};
  EXPECT_THAT(refusal(made), HasSubstr("not a number"));
}

TEST(Files, KeepFieldsThatThisVersionDoesNotKnow) {
  std::string json = make("oa").json();
  json.replace(json.find("\"careers\":[{"), 12, R"("careers":[{"medals":[1,{"a":null}],)");
  json.replace(0, 1, R"({"horoscope":"x",)");
  EXPECT_THAT(load(json).json(), testing::AllOf(HasSubstr(R"("medals":[1,{"a":null}])"),
                                                HasSubstr(R"("horoscope":"x")")));
}

}  // namespace
}  // namespace kiai::test
