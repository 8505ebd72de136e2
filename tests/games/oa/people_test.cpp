// Names, henchmen, rivals, and the foes who have a class or a style.

#include <gmock/gmock.h>

#include "duel.hpp"
#include "support/acting.hpp"

namespace kiai::oa::duels {
namespace {

using test::make;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Made with_points(std::string_view what, std::string_view pins, std::int64_t seed = 1) {
  app::Order order = test::order(what, pins);
  order.packs = {"ki"};
  return make(order, seed);
}

TEST(Names, OneThatIsSetSettlesTheSex) {
  for (int seed = 1; seed <= 8; ++seed) {
    EXPECT_EQ(make("oa", "name=Kono Jiro", seed).word("sex"), "male");
    EXPECT_EQ(make("oa/npc", "name=Kiku of Iyo", seed).word("sex"), "female");
  }
  EXPECT_EQ(make("oa", "name=Jiro sex=female").word("sex"), "female");
}

TEST(DualClass, IsNotOfferedToANinja) {
  EXPECT_THAT(make("oa", "race=human class=bushi").text(), HasSubstr("Dual class"));
  EXPECT_THAT(make("oa", "class=ninja").text(), Not(HasSubstr("Dual class")));
}

// Table 7 gives Charisma 5 two.
TEST(Henchmen, AreHeldToCharismasLimit) {
  const Made master = test::act(hero("class=bushi cha=5"), "companion", "role=henchman count=2");
  EXPECT_THAT(test::refusal(master, "companion", "role=henchman name=Sora"),
              HasSubstr("limit on henchmen is 2, and this would make 3"));
  EXPECT_EQ(test::refusal(master, "companion", "role=retainer count=9"), "");
  const Made over = test::act(master, "companion", "role=henchman name=Sora", 1, "henchmen");
  EXPECT_EQ(test::refusal(test::load(over.json()), "sleep"), "");
}

// Charisma 12 allows five.
TEST(Henchmen, AMonkHasTwoAtSixthLevelAndOneMoreWithEach) {
  for (const auto& [level, most] : {std::pair(5, 0), {6, 2}, {8, 4}, {10, 5}})
    EXPECT_EQ(hero(fmt::format("class=monk cha=12 level={}", level))["henchmen"], most) << level;
}

// A formal contest before a host of level 3 is worth 300.
TEST(Contest, ARivalCharacterGainsAndLosesToo) {
  test::Evening evening;
  for (const char* name : {"Aki", "Ben"})
    evening.add(hero(fmt::format("name={} class=bushi has_family=no honor=20", name)));
  const std::string contest = "skill=bowyer rival=Ben host=3 formal=yes ";
  evening.act("Aki", "contest", contest + "round.1.roll=3 round.1.rival.1=20");
  EXPECT_EQ(evening["Aki"]["honor"], 19);
  EXPECT_EQ(evening["Aki"]["xp"], 0);
  EXPECT_EQ(evening["Ben"]["honor"], 21);
  EXPECT_EQ(evening["Ben"]["xp"], 300);
  evening.act("Aki", "contest", contest + "round.1.roll=20 round.1.rival.1=3");
  EXPECT_EQ(evening["Aki"]["xp"], 300);
  EXPECT_EQ(evening["Ben"]["honor"], 20);
  EXPECT_EQ(evening["Ben"]["xp"], 300);
}

// Table 2: 2 in 6 at Strength 13, and 5 in 6, or 2 if it is locked, at 18/00.
TEST(Doors, OpenByStrength) {
  const auto tried = [](const Made& who, const std::string& pins) {
    return test::act(who, "check", "skill=open-doors " + pins).story;
  };
  EXPECT_THAT(tried(samurai(1), "roll=2"), HasSubstr("It opens"));
  EXPECT_THAT(tried(samurai(1), "roll=3"), HasSubstr("It holds"));
  EXPECT_THAT(tried(samurai(1), "locked=yes"), HasSubstr("cannot force"));
  const Made shouting = test::act(samurai(1), "ki");
  EXPECT_THAT(tried(shouting, "roll=5"), HasSubstr("It opens"));
  EXPECT_THAT(tried(shouting, "locked=yes roll=2"), HasSubstr("It opens"));
  EXPECT_THAT(tried(shouting, "locked=yes roll=3"), HasSubstr("no second try"));
}

// Battle Strike is +1 damage for each three levels, and a use costs the level.
TEST(Npcs, SpendKiPointsInAFight) {
  const Made veteran = with_points("oa/npc", "role=bushi level=9");
  Duel duel(veteran, foe(), "meditated=no");
  EXPECT_THAT(duel.step("action=meditate meditation.1.power=battle-strike meditation.2.power=none"),
              HasSubstr("meditates for 5 segments"));
  EXPECT_THAT(duel.next_round(), HasSubstr("raises Battle Strike for 14 rounds: +3 damage"));
  EXPECT_THAT(duel.battle().status(0),
              testing::Contains(fmt::format("{} Ki points", veteran["ki_points"] - 9)));
}

TEST(Npcs, ABandsLeadersHaveKiPointsToo) {
  const Made band = with_points("oa/monster", "monster=wako number=1");
  EXPECT_THAT(Duel(band, foe()).opened, HasSubstr("Captain raises"));
}

TEST(Kappa, KeepsItsStrengthInItsStyleUntilItIsSpilled) {
  const Made kappa = monster("kappa style=jujutsu maneuvers=1");
  EXPECT_THAT(kappa.text(), HasSubstr("2 attacks of 1d6+6 at +3 to hit"));
  Duel duel(kappa, foe());
  const char* blow = "action=jujutsu maneuver=none roll=19 damage=2 attack.2.roll=1";
  EXPECT_THAT(duel.step(blow), AllOf(HasSubstr("19 + 3 against"), HasSubstr("takes 8")));
  duel.step("action=spill roll=1");
  duel.next_round();
  EXPECT_THAT(duel.step(blow), AllOf(HasSubstr("19 against"), HasSubstr("takes 2")));
}

}  // namespace
}  // namespace kiai::oa::duels
