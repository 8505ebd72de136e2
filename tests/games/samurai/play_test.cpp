#include <gmock/gmock.h>

#include "support/acting.hpp"
#include "support/forms.hpp"

namespace kiai::samurai {
namespace {

using test::act;
using test::Made;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// 25 hit points, unconscious below 6, healing 3, and 10 points of armor.
Made jiro(const std::string& more = "") {
  return test::make("samurai",
                    "name=Kōno Jirō sex=male culture=genji religion=buddhist father_class=samurai "
                    "luck.1=15 luck.1.count=2 siz=12 dex=10 str=12 con=13 skill.kenjutsu=15 "
                    "trait.valorous=14 passion.meiyo=12 kao=1800 " +
                        more);
}

TEST(Rolls, ACriticalEarnsACheckAndASuccessOnlyIfItMatters) {
  EXPECT_EQ(act(jiro(), "check", "skill=kenjutsu roll=15").word("checks"), "Kenjutsu");
  EXPECT_FALSE(act(jiro(), "check", "skill=kenjutsu roll=14").has("checks"));
  EXPECT_TRUE(act(jiro(), "check", "skill=kenjutsu roll=14 matters=yes").has("checks"));
  EXPECT_FALSE(act(jiro(), "check", "skill=dex roll=10").has("checks"));
  EXPECT_THAT(act(jiro(), "check", "skill=kenjutsu modifier=8 roll=17").story,
              HasSubstr("critical"));
}

TEST(Rewards, BringMoneyEstatesAndGoods) {
  const auto rich = act(jiro(), "reward", "money=12 estates=1 items=daimyo-armor,a white hawk");
  EXPECT_EQ(rich["money"], 12);
  EXPECT_EQ(rich["estates"], 1);
  EXPECT_EQ(rich["armor"], 14);
  EXPECT_THAT(rich.text(), HasSubstr("a white hawk"));
  EXPECT_EQ(act(rich, "reward", "money=-5")["money"], 7);
  EXPECT_THAT(test::refusal(rich, "reward", "money=-13"), HasSubstr("1 short"));
  EXPECT_THAT(test::refusal(rich, "reward", "estates=-2"), HasSubstr("holds 1 estate"));
}

TEST(Rolls, AFailedTraitTurnsToItsOpposite) {
  const auto story = [](const char* dice) {
    return act(jiro(), "trait", std::string("trait=valorous ") + dice).story;
  };
  EXPECT_THAT(story("roll=3"), HasSubstr("who is valorous"));
  EXPECT_THAT(story("roll=15 opposite_roll=5"), HasSubstr("who is cowardly"));
  EXPECT_THAT(story("roll=15 opposite_roll=7"), HasSubstr("free to choose"));
  EXPECT_EQ(act(jiro(), "trait", "trait=valorous roll=20").word("checks"), "Cowardly");
}

TEST(Rolls, PassionInspiresOrDisheartens) {
  const auto after = [](int die) {
    return act(jiro(), "passion", fmt::format("passion=meiyo skill=kenjutsu roll={}", die));
  };
  const auto sword = [](const Made& who) { return act(who, "check", "skill=kenjutsu").story; };
  EXPECT_THAT(sword(after(5)), HasSubstr("Kenjutsu 25"));
  EXPECT_THAT(sword(after(12)), HasSubstr("Kenjutsu 35"));
  EXPECT_THAT(sword(after(13)), HasSubstr("Kenjutsu 10"));
  EXPECT_EQ(after(12)["passion.meiyo"], 13);
  EXPECT_EQ(after(13)["passion.meiyo"], 11);
  EXPECT_THAT(test::refusal(after(20), "check"), HasSubstr("maddened"));
  EXPECT_THAT(test::refusal(after(5), "passion"), HasSubstr("still inspired"));
  EXPECT_EQ(act(after(5), "calm", "failed=yes aging=9 loss.1=dex")["dex"], 9);
}

TEST(Rolls, ADevoutBuddhistShiftsTheValue) {
  const Made monk =
      jiro("trait.chaste=16 trait.merciful=16 trait.humble=16 trait.pious=16 trait.temperate=16");
  EXPECT_THAT(act(monk, "trait", "trait=valorous shift=up roll=17").story, HasSubstr("critical"));
}

TEST(Rolls, AreOpposedByANumberOrASamurai) {
  EXPECT_THAT(act(jiro(), "opposed", "skill=dex against=15 roll=10 their_roll=14").story,
              HasSubstr("Jirō wins; the loser has a partial success"));
  test::Evening evening;
  evening.add(jiro());
  evening.add(test::make("samurai", "name=Miura Kiku skill.kenjutsu=9"));
  EXPECT_THAT(evening.act("Jirō", "opposed", "skill=kenjutsu opponent=Kiku roll=14 their_roll=9"),
              HasSubstr("Kiku wins"));
  EXPECT_EQ(evening["Kiku"].word("checks"), "Kenjutsu");
}

TEST(Wounds, AMajorOneKnocksDownAndCostsAStatistic) {
  const auto hurt = act(jiro(), "wound", "damage=24 awake=3 valor=3 loss.1=str");
  EXPECT_THAT(hurt.story, AllOf(HasSubstr("major wound"), HasSubstr("knocked down")));
  EXPECT_EQ(hurt["hp"], 25);
  EXPECT_EQ(hurt["hp_left"], 11);
  EXPECT_EQ(hurt["str"], 11);
  EXPECT_EQ(hurt.word("condition"), "needs Igaku");
  EXPECT_FALSE(act(jiro(), "wound", "damage=10").has("hp_left"));
}

TEST(Wounds, HealByFirstAidPotionsAndRest) {
  const auto hurt = act(jiro(), "wound", "damage=2 armor=no");
  EXPECT_FALSE(act(hurt, "first-aid", "skill=10 roll=10 healed=3").has("hp_left"));
  const auto cut = act(hurt, "wound", "damage=9 armor=no");
  const auto treated =
      act(act(cut, "first-aid", "roll=4 healed=2"), "first-aid", "roll=10 healed=1");
  EXPECT_EQ(treated["hp_left"], 14 + 2 + 2);
  EXPECT_THAT(test::refusal(treated, "first-aid"), HasSubstr("no fresh wound"));
  EXPECT_EQ(act(cut, "rest", "weeks=2")["hp_left"], 14 + 6);
  EXPECT_EQ(act(cut, "potion", "healed=5")["hp_left"], 19);
}

TEST(Wounds, IgakuDoublesHealingOrFails) {
  const auto hurt = act(jiro(), "wound", "damage=24 awake=3 valor=3 loss.1=none");
  EXPECT_EQ(act(hurt, "rest", "skill=10 week.1.roll=10")["hp_left"], 11 + 6);
  EXPECT_EQ(act(hurt, "rest", "skill=10 week.1.roll=11 week.1.deterioration=5")["hp_left"],
            11 - 5 + 3);
}

TEST(Wounds, AMortalOneKillsUnlessHealedAtOnce) {
  const auto dying = act(jiro(), "wound", "damage=36");
  EXPECT_EQ(dying["hp_left"], -1);
  EXPECT_EQ(act(dying, "rest")["dead"], 1);
  const auto saved = act(dying, "potion", "healed=2 loss.1=dex loss.2=dex loss.3=none");
  EXPECT_EQ(saved["hp_left"], 1);
  EXPECT_EQ(saved["dex"], 8);
}

TEST(Kao, EachThousandGivesAPoint) {
  const auto famed = act(jiro(), "kao", "amount=1210");
  EXPECT_EQ(famed["kao"], 3010);
  EXPECT_THAT(famed.story, HasSubstr("2 bonus points"));
  EXPECT_EQ(act(famed, "bonus", "bonus_points=kenjutsu:2")["skill.kenjutsu"], 17);
  EXPECT_THAT(test::refusal(famed, "bonus", "bonus_points=dex:3"), HasSubstr("of 2"));
  EXPECT_EQ(act(jiro(), "kao", "deed=heroic")["kao"], 1900);
}

TEST(Paper, RollsOnlyWhatIsKnown) {
  const Made veteran = test::copied("samurai", "skill.kenjutsu=27");
  EXPECT_THAT(act(veteran, "check", "skill=kenjutsu roll=13").story, HasSubstr("critical"));
  EXPECT_THAT(test::refusal(veteran, "check", "skill=poetry"), HasSubstr("left blank"));
  EXPECT_THAT(test::refusal(veteran, "winter"), HasSubstr("left blank"));
}

TEST(Goods, PassBetweenSamurai) {
  test::Evening evening;
  evening.add(test::revised(jiro(), "money=5"));
  evening.add(test::make("samurai", "name=Miura Kiku father_class=ashigaru luck.1=5"));
  evening.act("Jirō", "give", "to=Kiku money=3 librae items=horse:2,standard-samurai-armor");
  EXPECT_EQ(evening["Jirō"]["money"], 2);
  EXPECT_EQ(evening["Jirō"]["armor"], 0);
  EXPECT_EQ(evening["Kiku"]["armor"], 10);
  EXPECT_THAT(evening["Kiku"].text(), AllOf(HasSubstr("horse ×2"), HasSubstr("3 librae")));
  EXPECT_THAT(evening["Jirō"].text(), Not(HasSubstr("horse ×")));
}

TEST(People, HaveAStatBlockForEachRole) {
  for (const char* role : {"bandit", "guard", "peasant", "merchant", "magistrate", "ronin"}) {
    const Made npc = test::make("samurai/npc", std::string("siz=13 con=11 str=14 role=") + role);
    EXPECT_EQ(npc["hp"], 24);
    EXPECT_EQ(npc["damage_dice"], 5);
    EXPECT_TRUE(npc.sheet.one_line);
  }
}

}  // namespace
}  // namespace kiai::samurai
