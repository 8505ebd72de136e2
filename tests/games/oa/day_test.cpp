// Wounds, powers and spells from day to day.

#include <gmock/gmock.h>

#include "games/oa/wounds.hpp"
#include "support/acting.hpp"

namespace kiai::oa {
namespace {

using test::act;
using test::Acted;
using test::Made;
using test::refusal;
using testing::HasSubstr;

Made oa(std::string_view pins) { return test::make("oa", pins); }

Made with_ki(std::string_view pins) {
  app::Order order = test::order("oa", pins);
  order.packs = {"ki"};
  return test::make(order);
}

Made bushi() { return oa("race=human class=bushi con=10 hp=8"); }

TEST(Wounds, ShowOnlyWhileTheyLast) {
  EXPECT_FALSE(bushi().has("hp_left"));
  const Acted hurt = act(bushi(), "wound", "amount=3");
  EXPECT_EQ(hurt["hp"], 8);
  EXPECT_EQ(hurt["hp_left"], 5);
  EXPECT_THAT(hurt.story, HasSubstr("8 → 5"));
  EXPECT_EQ(test::load(hurt.json())["hp_left"], 5);
  EXPECT_FALSE(act(hurt, "heal", "amount=100").has("hp_left"));
  EXPECT_THAT(refusal(hurt, "wound", "amount=-1"), HasSubstr("amount"));
}

TEST(Wounds, ABlowToBelowMinusThreeKills) {
  EXPECT_EQ(act(bushi(), "wound", "amount=8").word("state"), "dying");
  EXPECT_EQ(act(bushi(), "wound", "amount=11").word("state"), "dying");
  const Acted dead = act(bushi(), "wound", "amount=12");
  EXPECT_EQ(dead.word("state"), "dead");
  EXPECT_THAT(refusal(dead, "buy"), HasSubstr("is dead"));
}

TEST(Wounds, TheDyingLoseAPointARoundUntilTended) {
  const Acted down = act(bushi(), "wound", "amount=8");
  EXPECT_EQ(act(down, "wait", "rounds=9")["hp_left"], -9);
  EXPECT_EQ(act(down, "wait", "rounds=10").word("state"), "dead");
  EXPECT_THAT(refusal(down, "rest"), HasSubstr("tended"));
  const Acted cured = act(act(down, "tend"), "heal", "amount=8");
  EXPECT_FALSE(cured.has("state"));
  EXPECT_THAT(refusal(cured, "ki"), HasSubstr("rest"));
  EXPECT_EQ(refusal(act(cured, "rest", "days=7"), "ki"), "");
}

TEST(Wounds, ASoheiFightsOnAndThenDies) {
  const Made sohei = oa("class=sohei level=5 con=10 hp=20 weapon=naginata");
  const Acted last = act(sohei, "wound", "amount=27 fight_on=yes");
  EXPECT_EQ(last["attack.naginata.to_hit"], sohei["attack.naginata.to_hit"] + 2);
  EXPECT_EQ(last["attack.naginata.damage"], sohei["attack.naginata.damage"] + 2);
  EXPECT_EQ(act(last, "wound", "amount=2").word("state"), "last-stand");
  EXPECT_EQ(act(last, "wound", "amount=3").word("state"), "dead");
  EXPECT_EQ(act(last, "end-fight").word("state"), "dead");
  EXPECT_EQ(act(oa("class=sohei level=4 con=10 hp=20"), "wound", "amount=27").word("state"),
            "dead");
}

int healed(Recovery recovery, std::initializer_list<int> rests) {
  Health health{.wounds = 90};
  for (const int days : rests) rest_wounds(health, {.hp = 100}, recovery, days);
  return 90 - health.wounds;
}

TEST(Rest, FollowsConstitution) {
  EXPECT_EQ(healed({1, 0, 28}, {5}), 5);
  EXPECT_EQ(healed({2, 0, 28}, {5}), 10);
  EXPECT_EQ(healed({1, -2, 28}, {5}), 3);
  EXPECT_EQ(healed({1, 2, 28}, {13}), 13);
  EXPECT_EQ(healed({1, 2, 28}, {21}), 25);
  EXPECT_EQ(healed({1, 0, 28}, {28}), 90);
}

TEST(Rest, IsTheSameInOneSpellOrTwo) {
  for (int con = -2; con <= 4; ++con) {
    for (int first = 1; first < 30; ++first) {
      for (int second = 1; second < 30; ++second)
        ASSERT_EQ(healed({1, con, 28}, {first, second}), healed({1, con, 28}, {first + second}));
    }
  }
}

TEST(Rest, AYearHealsAllButNotTheUntended) {
  const Acted later = act(act(act(bushi(), "wound", "amount=7"), "ki"), "year");
  EXPECT_FALSE(later.has("hp_left"));
  EXPECT_FALSE(later.has("uses_left.bushi-kiai"));
  EXPECT_THAT(refusal(act(bushi(), "wound", "amount=8"), "year"), HasSubstr("tended"));
}

TEST(Checks, BendingBarsGoesByTheStrengthOfTheMoment) {
  const Made samurai = oa("race=human class=samurai str=16");
  EXPECT_THAT(act(samurai, "check", "skill=bend-bars roll=10").story, HasSubstr("10%. Success"));
  EXPECT_THAT(act(act(samurai, "ki"), "check", "skill=bend-bars roll=41").story,
              HasSubstr("40%. Failure"));
}

TEST(Ki, TheVariantsRefusalCitesTheVariant) {
  EXPECT_THAT(refusal(with_ki("race=human class=samurai wis=13"), "meditate"),
              HasSubstr("1 Ki point, and 0 are left (Hee-yo!"));
}

TEST(Shock, TheBooksExample) {
  EXPECT_FALSE(act(oa("con=13"), "shock", "roll=85").has("state"));
  EXPECT_EQ(act(oa("con=13"), "shock", "roll=86").word("state"), "dead");
}

TEST(Resurrection, IsLimitedByTheFirstConstitution) {
  Made who = oa("race=human class=bushi con=12");
  for (int life = 0; life < 12; ++life)
    who = act(act(who, "wound", "amount=100"), "raise", "roll=1");
  EXPECT_EQ(who["revivals"], 12);
  EXPECT_EQ(who["con"], 1);
  EXPECT_THAT(refusal(act(who, "wound", "amount=100"), "raise"), HasSubstr("12 revivals"));
}

TEST(Resurrection, AFailureIsFinal) {
  const Acted dead = act(bushi(), "wound", "amount=100");
  EXPECT_EQ(act(dead, "raise", "roll=75")["hp_left"], 1);
  EXPECT_THAT(refusal(act(dead, "raise", "roll=76"), "raise"), HasSubstr("final"));
}

TEST(Hengeyokai, TheBooksExample) {
  const Made dog = oa("race=hengeyokai animal=dog class=bushi level=3 con=13 hp=23");
  const Acted animal = act(dog, "shape", "form=animal");
  EXPECT_EQ(animal["hp_left"], 12);
  EXPECT_EQ(animal["ac"], 9);
  EXPECT_TRUE(animal.has("attack.dog.damage"));
  const Acted hurt = act(animal, "wound", "amount=8");
  EXPECT_EQ(hurt["hp_left"], 4);
  EXPECT_EQ(act(hurt, "wound", "amount=4").word("state"), "dead");
  const Acted human = act(hurt, "shape", "form=human");
  EXPECT_EQ(human["hp_left"], 15);
  EXPECT_THAT(refusal(act(human, "wound", "amount=4"), "shape", "form=animal"),
              HasSubstr("cannot bear"));
  const Acted third = act(human, "shape", "form=bipedal");
  EXPECT_THAT(refusal(third, "shape"), HasSubstr("no uses left"));
  EXPECT_EQ(refusal(act(third, "sleep"), "shape"), "");
}

TEST(ClassKi, ABushisKiaiIsTwoLevels) {
  const Made six = oa("race=human class=bushi level=6 con=10 hp=30");
  const Acted shouting = act(six, "ki", "roll=11");
  EXPECT_EQ(shouting["thac0"], 14);
  EXPECT_EQ(shouting["save.death"], 10);
  EXPECT_EQ(shouting["ac"], six["ac"]);
  const Acted hurt = act(shouting, "wound", "amount=7");
  EXPECT_EQ(hurt["kiai_hp"], 4);
  EXPECT_FALSE(hurt.has("hp_left"));
  EXPECT_EQ(act(hurt, "wait", "rounds=9")["thac0"], 14);
  const Acted after = act(hurt, "wait", "rounds=10");
  EXPECT_EQ(after["thac0"], 16);
  EXPECT_FALSE(after.has("kiai_hp"));
  EXPECT_THAT(refusal(after, "ki"), HasSubstr("no uses left"));
  EXPECT_EQ(act(after, "ki", "", 1, "uses")["thac0"], 14);
}

TEST(ClassKi, ASamuraiHasOneKindOfKiaiADay) {
  const Made samurai = oa("race=human class=samurai level=9 str=13");
  const Acted shouting = act(samurai, "ki", "power=kiai");
  EXPECT_EQ(shouting["attack.katana.damage"], samurai["attack.katana.damage"] + 6);
  EXPECT_EQ(shouting["uses_left.samurai-kiai"], 8);
  EXPECT_THAT(refusal(shouting, "ki", "power=great-kiai"), HasSubstr("same day"));
  EXPECT_THAT(refusal(act(samurai, "ki", "power=great-kiai"), "ki"), HasSubstr("same day"));
}

TEST(ClassKi, FrenzyAndTheOthers) {
  const Made sohei = oa("class=sohei level=3");
  const Acted wild = act(sohei, "ki");
  EXPECT_EQ(wild["ac"], sohei["ac"] - 1);
  EXPECT_EQ(wild["move"], sohei["move"] + 3);
  EXPECT_EQ(wild["save.breath"], 15);
  EXPECT_EQ(act(oa("class=wu-jen"), "ki")["initiative"], 3);
  EXPECT_EQ(act(oa("class=yakuza con=10 hp=6"), "wound", "amount=5 ki=yes")["hp_left"], 3);
  EXPECT_THAT(act(oa("class=shukenja"), "save", "against=spell ki=yes roll=12").story,
              HasSubstr("needing 12 (+3 ki). Success"));
  EXPECT_THAT(act(oa("class=monk level=9"), "save", "against=spell roll=2 ki=yes").story,
              HasSubstr("half damage"));
  const Acted hurt = act(oa("class=monk level=8"), "wound", "amount=7");
  EXPECT_EQ(act(hurt, "power", "roll=3")["hp_left"], hurt["hp_left"] + 5);
}

TEST(KiPoints, PowersChangeTheSheetUntilTheyEnd) {
  const Made sohei = with_ki("class=sohei level=9 str=16 wis=16 con=10 hp=40 weapon=naginata");
  const Acted calm = act(sohei, "meditate", "powers=spirit-armor,wind-foot,weapon-spirit");
  EXPECT_THAT(calm.story, HasSubstr("15 segments"));
  EXPECT_EQ(calm["ki_left"], 18);
  EXPECT_EQ(calm["ac"], sohei["ac"] - 2);
  EXPECT_EQ(calm["move"], sohei["move"] + 5);
  EXPECT_EQ(calm["attack.naginata.to_hit"], sohei["attack.naginata.to_hit"] + 2);
  const Acted later = act(calm, "wait", "rounds=14 strikes=8");
  EXPECT_EQ(later["ac"], sohei["ac"]);
  EXPECT_EQ(later["running.wind-foot"], 22);
  EXPECT_EQ(later["running.weapon-spirit"], 1);
  EXPECT_THAT(refusal(later, "meditate", "powers=battle-cure,battle-strike,spell-protection"),
              HasSubstr("27 Ki points, and 18 are left"));
  const Acted morning = act(later, "sleep");
  EXPECT_FALSE(morning.has("ki_left"));
  EXPECT_FALSE(morning.has("running.weapon-spirit"));
}

TEST(KiPoints, BattleCureIsTakenBack) {
  const Made sohei = with_ki("class=sohei level=9 str=16 wis=16 con=10 hp=40");
  const Acted cured =
      act(act(sohei, "meditate", "powers=battle-cure"), "meditate", "powers=battle-cure");
  EXPECT_EQ(cured["hp_left"], 49);
  const Acted after = act(act(cured, "wound", "amount=42"), "wait", "rounds=14 fight_on=no");
  EXPECT_EQ(after["hp_left"], -2);
  EXPECT_EQ(after.word("state"), "dying");
}

TEST(KiPoints, StrengthGoesOnIntoThePercentile) {
  const Made who = with_ki("race=human class=bushi level=5 str=16");
  const Acted strong = act(who, "meditate", "powers=strength strength.roll=5");
  EXPECT_EQ(strong.word("str_now"), "18/30");
  EXPECT_EQ(strong["ki_points"], who["ki_points"]);
  EXPECT_THAT(refusal(with_ki("race=human class=samurai wis=13"), "meditate"),
              HasSubstr("0 are left"));
}

TEST(Spells, AreSpentUntilPreparedAgain) {
  const Made priest = oa("race=human class=shukenja wis=12 prepared=bless");
  EXPECT_THAT(act(priest, "cast", "roll=5").story, HasSubstr("fails"));
  const Acted spent = act(priest, "cast", "spell=bless roll=6");
  EXPECT_THAT(spent.story, HasSubstr("Table 62"));
  EXPECT_THAT(refusal(spent, "cast"), HasSubstr("No prepared spell"));
  EXPECT_THAT(refusal(spent, "prepare"), HasSubstr("sleep"));
  const Acted morning = act(spent, "sleep");
  EXPECT_THAT(refusal(morning, "prepare", "prepared=bless,calm"), HasSubstr("only 1"));
  EXPECT_EQ(refusal(act(morning, "prepare", "prepared=calm"), "cast", "spell=calm"), "");
}

TEST(Spells, AWuJenRollsToUnderstand) {
  const Made who = oa("race=human class=wu-jen int=16 spells=shield,melt");
  const Acted failed = act(who, "learn-spell", "spell=swim roll=66");
  EXPECT_NE(refusal(failed, "prepare", "prepared=swim"), "");
  const Acted learnt = act(who, "learn-spell", "spell=swim roll=32");
  EXPECT_EQ(refusal(learnt, "prepare", "prepared=swim"), "");
  EXPECT_THAT(refusal(who, "learn-spell", "spell=knock"), HasSubstr("out of reach"));
}

}  // namespace
}  // namespace kiai::oa
