#include <gmock/gmock.h>

#include "support/acting.hpp"
#include "support/forms.hpp"

namespace kiai::eotfm {
namespace {

using test::act;
using test::Made;
using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// POW 3, and so a chance of 36% to return.
Made kiku() {
  return test::copied("eotfm",
                      "name=Asano Kiku str=14 dex=10 con=18 int=13 wis=8 cha=12 hp=7 honor=3 "
                      "infamy=1 money=20 social_class=peasant gear=light-armor,staff");
}

TEST(Checks, PointsAreSpentAfterTheDie) {
  EXPECT_THAT(act(kiku(), "check", "ability=str roll=14").story, HasSubstr("It passes"));
  EXPECT_THAT(act(kiku(), "check", "ability=str modifier=-2 roll=13").story, HasSubstr("It fails"));
  const auto saved = act(kiku(), "check", "ability=str roll=16 spend=2");
  EXPECT_THAT(saved.story, HasSubstr("It passes"));
  EXPECT_EQ(saved["honor"], 1);
  EXPECT_THAT(act(kiku(), "check", "ability=cha roll=20 spend=1 pool=infamy").story,
              AllOf(HasSubstr("Infamy 1 → 0"), HasSubstr("It passes")));
  EXPECT_THAT(test::refusal(kiku(), "check", "ability=str roll=19 spend=5"), HasSubstr("has 3"));
}

TEST(Rewards, CostNothingButMustBeCarried) {
  const auto paid = act(kiku(), "reward", "money=30 items=heavy-armor");
  EXPECT_EQ(paid["money"], 50);
  EXPECT_EQ(paid["ac"], 16);
  EXPECT_EQ(act(paid, "reward", "money=-50")["money"], 0);
  EXPECT_THAT(test::refusal(paid, "reward", "money=-51"), HasSubstr("there is 50"));
  const Made rolled = test::make("eotfm", "str=10 con=10 gear=none");
  EXPECT_EQ(act(rolled, "reward", "items=rope:10")["money"], rolled["money"]);
  EXPECT_THAT(test::refusal(rolled, "reward", "items=rope:11"), HasSubstr("slots"));
}

TEST(Checks, TheHigherPassingDieWinsAContest) {
  const std::string dice = "ability=str against=10 roll=9 their_roll=10";
  EXPECT_THAT(act(kiku(), "contest", dice).story, HasSubstr("The opponent wins"));
  EXPECT_THAT(act(kiku(), "contest", dice + " hinder=1").story, HasSubstr("Kiku wins"));
  test::Evening evening;
  evening.add(kiku());
  evening.add(test::make("eotfm", "name=Doi Gon str=10"));
  EXPECT_THAT(evening.act("Kiku", "contest", "ability=str opponent=Gon roll=9 their_roll=10"),
              HasSubstr("Gon wins"));
  EXPECT_EQ(evening["Gon"].word("rolled"), "STR");
}

TEST(Checks, APointDecidesAReaction) {
  EXPECT_THAT(act(test::make("eotfm", "cha=16"), "reaction", "roll=10").story,
              HasSubstr("friendly"));
  const auto charmed = act(kiku(), "reaction", "roll=2 decide=friendly");
  EXPECT_THAT(charmed.story, AllOf(HasSubstr("attacks"), HasSubstr("is: friendly")));
  EXPECT_EQ(charmed["honor"], 2);
}

TEST(Honor, IsAwardedAndSpent) {
  EXPECT_EQ(act(kiku(), "infamy", "amount=4")["infamy"], 5);
  EXPECT_EQ(act(kiku(), "spend", "on=enemy points=3")["honor"], 0);
  EXPECT_THAT(test::refusal(kiku(), "honor", "amount=-4"), HasSubstr("but 3"));
}

TEST(Wounds, HealByTheDay) {
  const auto hurt = act(kiku(), "wound", "damage=5");
  EXPECT_EQ(hurt["hp_left"], 2);
  EXPECT_EQ(act(hurt, "rest", "days=2 day.1=1 day.2=3")["hp_left"], 6);
  EXPECT_EQ(act(hurt, "wound", "damage=2")["dead"], 1);
  const auto out = act(hurt, "wound", "damage=9 knockout=yes");
  EXPECT_THAT(test::refusal(out, "check"), HasSubstr("knocked out"));
  EXPECT_EQ(act(out, "rest", "day.1=2")["hp_left"], 2);
}

TEST(Advancement, RaisesOnlyAnAbilityThatWasRolled) {
  const auto played = act(act(kiku(), "check", "ability=dex"), "check", "ability=con");
  const auto refused = [&](const char* ability) {
    return test::refusal(played, "end-game", std::string("advancement=ability ability=") + ability);
  };
  EXPECT_THAT(refused("str"), HasSubstr("not rolled"));
  EXPECT_THAT(refused("con"), HasSubstr("cannot pass 18"));
  const auto advanced = act(played, "end-game", "advancement=ability");
  EXPECT_EQ(advanced["dex"], 11);
  EXPECT_FALSE(advanced.has("rolled"));
}

TEST(Advancement, OffersEachOfThePostsChoices) {
  const auto after = [](const std::string& pins) {
    return act(kiku(), "end-game", "advancement=" + pins);
  };
  EXPECT_EQ(after("hit-points roll=4")["hp"], 11);
  EXPECT_EQ(after("melee-accuracy")["melee"], 2);
  EXPECT_EQ(after("ranged-savagery")["ranged_damage"], 1);
  EXPECT_EQ(after("master-of-secrets")["pow"], 4);
  EXPECT_EQ(after("defense-form form=Reed")["defense_forms"], 1);
  EXPECT_THAT(act(after("training skill.1=Climbing skill.2=climbing"), "check",
                  "ability=dex skill=climbing roll=12")
                  .story,
              HasSubstr("It passes"));
  EXPECT_THAT(test::refusal(kiku(), "end-game", "advancement=executioner"),
              HasSubstr("for samurai"));
  EXPECT_EQ(act(test::revised(kiku(), "standing=samurai"), "end-game",
                "advancement=executioner")["critical"],
            19);
  EXPECT_FALSE(act(kiku(), "end-game", "minutes=149").has("games"));
  EXPECT_FALSE(act(act(kiku(), "die"), "end-game").has("games"));
}

TEST(Hengeyokai, ReturnOnceAndChangeOnceADay) {
  const auto dead = act(kiku(), "die");
  EXPECT_THAT(dead.story, HasSubstr("with a chance of 36%"));
  EXPECT_THAT(act(test::make("eotfm", "con=9 cha=9 int=9 wis=9"), "die").story,
              HasSubstr("has no chance to return"));
  const auto failed = act(dead, "return", "roll=37");
  EXPECT_EQ(failed["dead"], 1);
  EXPECT_THAT(test::refusal(failed, "return"), Not(IsEmpty()));

  const auto fox = act(dead, "return", "animal=fox roll=36 hit_die=2 dex=16 con=9");
  EXPECT_EQ(fox["hp"], 2 + 3);
  EXPECT_EQ(fox.word("form"), "fox");
  EXPECT_EQ(fox["ac"], 12);
  const auto woman = act(fox, "form");
  EXPECT_EQ(woman["ac"], 14);
  EXPECT_THAT(test::refusal(woman, "form"), HasSubstr("until sunrise"));
  EXPECT_EQ(act(act(woman, "sunrise"), "form").word("form"), "fox");
}

TEST(Trade, KeepsToMoneyAndSlots) {
  EXPECT_EQ(act(kiku(), "buy", "items=rope,rations:2")["money"], 11);
  EXPECT_EQ(act(kiku(), "buy", "items=jade comb price=15")["money"], 5);
  EXPECT_EQ(act(kiku(), "sell", "items=light-armor")["money"], 32);
  EXPECT_THAT(test::refusal(kiku(), "buy", "items=katana"), HasSubstr("costs 40"));
  EXPECT_THAT(test::refusal(kiku(), "buy", "items=staff:17"), HasSubstr("19 slots"));
}

TEST(Trade, AGiftCostsNeitherSideMoney) {
  const Made gon = test::make("eotfm", "name=Doi Gon gear=staff");
  test::Evening evening;
  evening.add(kiku());
  evening.add(gon);
  evening.act("Kiku", "give", "to=Gon money=5 items=light-armor");
  EXPECT_EQ(evening["Gon"]["money"], gon["money"] + 5);
  EXPECT_EQ(evening["Gon"]["ac"], gon["ac"] + 2);
  EXPECT_EQ(evening["Kiku"]["money"], 15);
}

TEST(Visitors, KeepTheirNumbersAndLoseTheirMagicItems) {
  const Made visitor = test::make(
      "eotfm/visitor",
      "from.game=samurai from.name=Kōno Jirō from.str=19 from.app=7 from.hp=26 from.siz=14 "
      "race=Elf appear_human=yes magic_items=Flame sword magic_items_are=mundane");
  EXPECT_EQ(visitor["str"], 19);
  EXPECT_EQ(visitor["cha"], 7);
  EXPECT_EQ(visitor["hp"], 26);
  EXPECT_FALSE(visitor.has("social_class"));
  EXPECT_THAT(visitor.record.findings(), IsEmpty());
  EXPECT_THAT(visitor.text(),
              AllOf(HasSubstr("mundane Flame sword"), HasSubstr("no racial abilities")));
  EXPECT_THAT(test::refusal(act(visitor, "die"), "return"), Not(IsEmpty()));
}

TEST(People, HaveAStatBlockForEachRole) {
  for (const char* role : {"bandit", "guard", "peasant", "merchant", "magistrate", "ronin"}) {
    const Made npc = test::make("eotfm/npc", std::string("hp=4 role=") + role);
    EXPECT_THAT(npc.sheet.brief, testing::Contains("hp 4"));
    EXPECT_TRUE(npc.sheet.one_line);
  }
}

}  // namespace
}  // namespace kiai::eotfm
