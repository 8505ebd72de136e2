// Experience, levels and learning in play.

#include <gmock/gmock.h>

#include "support/acting.hpp"
#include "support/forms.hpp"

namespace kiai::oa {
namespace {

using test::act;
using test::Acted;
using test::Made;
using test::refusal;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

Made oa(std::string_view pins) { return test::make("oa", pins); }

std::int64_t earned(std::string_view pins, std::string_view award) {
  const Made before = oa(pins);
  return act(before, "xp", award)["xp"] - before["xp"];
}

int companions(const Made& made, std::string_view name) {
  const auto& all = made.record.own.companions;
  const auto found = std::ranges::find(all, name, &Companion::name);
  return found == all.end() ? 0 : found->count;
}

TEST(Experience, HighScoresAddATenth) {
  EXPECT_EQ(earned("class=bushi str=14", "amount=550"), 605);
  EXPECT_EQ(earned("class=bushi str=13", "amount=550"), 550);
  EXPECT_EQ(earned("class=samurai str=18", "amount=550"), 550);
}

TEST(Experience, EachClassHasItsOwnRules) {
  EXPECT_EQ(earned("class=barbarian", "amount=1000 for=magic-items"), 0);
  EXPECT_EQ(earned("class=barbarian", "amount=1000 for=magic-items destroyed=yes"), 1000);
  EXPECT_EQ(earned("class=barbarian level=6", "amount=1000 sorcerers=yes"), 500);
  EXPECT_EQ(earned("class=barbarian level=8", "amount=1000 sorcerers=yes"), 1000);
  EXPECT_EQ(earned("class=kensai wis=12", "amount=1000 for=foes sidearm=yes"), 500);
  EXPECT_EQ(earned("class=kensai wis=12", "amount=1000 for=foes dueled=yes"), 2000);
  EXPECT_EQ(earned("class=shukenja wis=12", "amount=1000 for=foes"), 500);
  EXPECT_EQ(earned("class=shukenja wis=12", "amount=1000 for=foes spirits=yes"), 1000);
  EXPECT_EQ(earned("class=shukenja wis=12", "amount=1000 for=treasure"), 0);
  EXPECT_EQ(earned("class=shukenja wis=12", "spell_levels=3"), 300);
  EXPECT_EQ(earned("class=sohei wis=10", "amount=1000 for=foes"), 500);
  EXPECT_EQ(earned("class=sohei wis=10", "amount=1000 for=foes monastery=yes"), 1000);
}

TEST(Experience, ANinjaSplitsIt) {
  const Made ninja = oa("class=ninja cover_class=bushi str=14");
  const Acted even = act(ninja, "xp", "amount=4000");
  EXPECT_EQ(even["xp"], 2000 + 2200);
  EXPECT_EQ(even["level"], 1);
  EXPECT_EQ(even["cover_level"], 2);
  const Acted skewed = act(ninja, "xp", "amount=5000 ninja_share=90");
  EXPECT_EQ(skewed["level"], 2);
  EXPECT_EQ(skewed["cover_level"], 1);
}

TEST(Experience, NeverWraps) {
  const Made bushi = oa("class=bushi str=14");
  EXPECT_THAT(refusal(bushi, "xp", "amount=-5"), HasSubstr("from 1 to"));
  EXPECT_THAT(refusal(bushi, "xp", "amount=100000000"), HasSubstr("at most 100,000,000"));
}

TEST(Levels, BringHitPoints) {
  const Made bushi = oa("class=bushi str=10 con=16 level.1.hp=5");
  const Acted third = act(bushi, "xp", "amount=3001 level.2.hp=1 level.3.hp=10");
  EXPECT_EQ(third["level"], 3);
  EXPECT_EQ(third["hp"], 5 + 1 + 10 + 3 * 2);
  EXPECT_EQ(act(oa("class=bushi str=10 con=16 level=9 hp=60"), "xp", "amount=240000")["hp"], 62);
  const Made paper = test::copied("oa", "class=bushi str=10 con=15 hp=8 xp=1500");
  EXPECT_EQ(act(paper, "xp", "amount=1 level.2.hp=4")["hp"], 13);
  const Made unsure = test::copied("oa", "class=bushi str=10 xp=1500");
  EXPECT_TRUE(act(unsure, "xp", "amount=1").sheet.at("hp").blank);
}

TEST(Levels, StopAtTheRacesLimit) {
  const Made samurai = oa("race=korobokuru class=samurai level=6");
  EXPECT_THAT(refusal(samurai, "xp", "amount=40000"), HasSubstr("room for 38,499"));
  EXPECT_EQ(act(samurai, "xp", "amount=40000", 1, "level-limit")["level"], 7);
  EXPECT_EQ(act(act(samurai, "wish", "ability=level"), "xp", "amount=40000")["level"], 7);

  test::Evening evening;
  evening.add(oa("name=Short race=korobokuru class=samurai level=6"));
  evening.add(oa("name=Tall race=human class=samurai level=6"));
  evening.act("Short,Tall", "xp", "amount=40000");
  EXPECT_EQ(evening["Short"]["xp"], 75'000);
  EXPECT_EQ(evening["Tall"]["level"], 7);
}

TEST(Levels, AKensaiMayHaveToDuel) {
  const Made kensai = oa("class=kensai race=human wis=12 level=2 family_honor=10 honor=18");
  EXPECT_EQ(act(kensai, "xp", "amount=3000 level.3.challenge=31")["honor"], 18);
  EXPECT_EQ(act(kensai, "xp", "amount=3000 level.3.challenge=30")["honor"], 19);
  const Acted lost = act(kensai, "xp", "amount=3000 level.3.challenge=30 level.3.duel=lost");
  EXPECT_EQ(lost["level"], 2);
  EXPECT_EQ(lost["xp"], 3001);
  EXPECT_EQ(lost["honor"], 15);
  EXPECT_THAT(act(kensai, "xp", "amount=3000 missed_days=6").story, HasSubstr("6 days of four"));
}

TEST(Levels, AMonkWhoLosesTheTrialGoesBack) {
  const Acted monk = act(oa("class=monk level=7"), "xp", "amount=110000 level.8.duel=lost");
  EXPECT_EQ(monk["xp"], 98'001);
  EXPECT_EQ(monk["level"], 7);
}

TEST(Levels, BringFollowersAndOffices) {
  const Acted sohei =
      act(oa("class=sohei wis=10 level=5"), "xp", "amount=40000 command.count.1=20");
  EXPECT_EQ(sohei["level"], 7);
  EXPECT_EQ(companions(sohei, "Sohei of the command"), 30);

  const Made samurai =
      oa("race=human class=samurai level=6 birth_rank=lower-upper-class "
         "ancestry.1=1 ancestry.2=1");
  const Acted refused = act(samurai, "xp", "amount=40000 steward=no");
  EXPECT_THAT(refused.story, HasSubstr("offers a house"));
  const Acted steward = act(refused, "followers", "steward.taxes=400");
  EXPECT_EQ(companions(steward, "Bushi of the estate"), 10);
  EXPECT_EQ(act(steward, "year")["fen"] - steward["fen"], 100'000);
  EXPECT_THAT(act(steward, "leave-service").text(), Not(HasSubstr("Steward (jito)")));
}

// Calligraphy, painting and poetry are due at level 6, and Table 42 gives 1 for each.
TEST(Levels, ASamuraisRequiredArtsBringHonor) {
  const Made samurai = test::copied(
      "oa", "class=samurai level=5 xp=36500 specialization=katana family_honor=20 honor=32");
  EXPECT_EQ(act(samurai, "xp", "amount=1")["honor"], 35);
}

TEST(Levels, LeaveEveryClassLegal) {
  for (const char* cls : {"barbarian", "bushi", "kensai", "monk", "ninja", "samurai", "shukenja",
                          "sohei", "wu-jen", "yakuza"}) {
    for (int seed = 1; seed <= 3; ++seed) {
      Made made = test::make("oa", fmt::format("race=human class={}", cls), seed);
      for (int amount = 2'000; amount < 3'000'000; amount *= 4) {
        made = test::load(act(made, "xp", fmt::format("amount={}", amount), seed).json());
        ASSERT_THAT(made.record.findings(), IsEmpty()) << cls << ' ' << seed;
      }
      EXPECT_GE(made["level"], 10) << cls;
    }
  }
}

TEST(DualClass, GivesNoHitPointsUntilTheOldLevelIsPassed) {
  const Made bushi =
      oa("race=human class=bushi level=2 str=15 int=17 con=10 hp=12 alignment=neutral");
  const Acted wu_jen = act(bushi, "dual-class", "class=wu-jen");
  EXPECT_EQ(wu_jen.word("class"), "wu-jen");
  EXPECT_EQ(wu_jen["former_level"], 2);
  EXPECT_EQ(wu_jen["xp"], 0);
  EXPECT_EQ(wu_jen["spells_per_day.1"], 1);
  EXPECT_EQ(act(wu_jen, "xp", "amount=2000")["hp"], 12);
  EXPECT_EQ(act(wu_jen, "xp", "amount=2000 old_ways=yes")["xp"], 0);
  EXPECT_EQ(act(wu_jen, "xp", "amount=4000 level.3.hp=4")["hp"], 16);
}

TEST(DualClass, AWuJenCannotCastInTheArmorOfTheOldClass) {
  const Made bushi = oa(
      "race=human class=bushi level=2 str=15 int=17 alignment=neutral fen=100 gear=leather-armor "
      "worn=leather-armor");
  const Acted wu_jen = act(bushi, "dual-class", "class=wu-jen");
  const Acted armored = act(wu_jen, "wear", "worn=leather-armor", 1, /*waived=*/"armor");
  EXPECT_THAT(refusal(armored, "cast"), HasSubstr("in armor"));
}

TEST(DualClass, KeepsTheOldSpellsAndTheBetterTables) {
  const Made wu_jen = oa("race=human class=wu-jen level=3 str=17 int=15 alignment=neutral");
  const Acted bushi = act(wu_jen, "dual-class", "class=bushi");
  EXPECT_EQ(bushi["spells_per_day.1"], 2);
  EXPECT_EQ(bushi["save.spell"], 12);   // the magic-user's
  EXPECT_EQ(bushi["save.breath"], 15);  // likewise, against the fighter's 17
  EXPECT_EQ(act(bushi, "xp", "amount=3000")["thac0"], 18);
}

TEST(DualClass, NeedsAHumanWithHighScores) {
  const auto why = [](std::string_view pins, std::string_view cls) {
    return refusal(oa(fmt::format("class=bushi alignment=neutral {}", pins)), "dual-class", cls);
  };
  EXPECT_THAT(why("race=korobokuru", ""), HasSubstr("Only a human"));
  EXPECT_THAT(why("race=human str=14 int=17", ""), HasSubstr("Strength 15"));
  EXPECT_THAT(why("race=human str=17 int=17 wis=17", "class=sohei"), HasSubstr("lawful"));
  EXPECT_THAT(why("race=human str=17 int=17 dex=16", "class=barbarian"), HasSubstr("Dexterity 17"));
}

TEST(Wishes, RaiseAHighScoreByTenths) {
  const Made made = oa("class=bushi race=human cha=15 com=12");
  Made wished = act(act(made, "wish", "ability=cha"), "wish", "ability=cha");
  EXPECT_EQ(wished["cha"], 16);
  EXPECT_EQ(wished["cha_tenths"], 1);
  for (int more = 0; more < 9; ++more) wished = act(wished, "wish", "ability=cha");
  EXPECT_EQ(wished["cha"], 17);
  EXPECT_FALSE(wished.has("cha_tenths"));
  EXPECT_EQ(wished["com"], 14);
  EXPECT_EQ(wished["honor"], made["honor"]);
}

TEST(Languages, TakeTwentyMonthsLessIntelligence) {
  const Made made = oa("race=human class=bushi int=15");
  const auto story = [&](const char* how) {
    return act(made, "language", fmt::format("language=Oni teaching={}", how)).story;
  };
  EXPECT_THAT(story("daily"), HasSubstr("in 5 months"));
  EXPECT_THAT(story("every-other-day"), HasSubstr("in 10 months"));
  EXPECT_THAT(story("among-natives"), HasSubstr("in 2.5 months"));
  const Acted full = act(made, "language", "language=Oni");
  EXPECT_THAT(full.word("languages"), HasSubstr("Oni"));
  EXPECT_THAT(refusal(full, "language"), HasSubstr("no room"));
}

TEST(Lessons, SpendFreeSlots) {
  const Made bushi = test::copied("oa", "class=bushi level=2 skills=calligraphy,swimming,gaming");
  const Acted better = act(bushi, "learn", "skill=calligraphy");
  EXPECT_EQ(better["proficiency.calligraphy"], 17);
  EXPECT_THAT(refusal(better, "learn"), HasSubstr("No proficiency slot"));
  EXPECT_THAT(refusal(bushi, "learn", "skill=chanting"), HasSubstr("barbarians only"));

  const Made samurai =
      test::copied("oa", "class=samurai level=2 specialization=katana family_honor=20 honor=35");
  EXPECT_EQ(act(samurai, "learn", "skill=etiquette")["honor"], 36);
  EXPECT_EQ(act(samurai, "learn", "weapon=shaken")["honor"], 25);
}

TEST(Lessons, AStyleNeedsAMaster) {
  const Made bushi = test::copied("oa", "class=bushi level=4");
  EXPECT_THAT(refusal(bushi, "learn", "style=karate"), HasSubstr("must first accept"));
  const Acted turned_away = act(bushi, "master", "style=karate roll=11");
  EXPECT_THAT(turned_away.story, HasSubstr("sends the pupil away"));
  const Acted pupil =
      act(act(turned_away, "master", "style=karate roll=20 maneuvers=1"), "learn", "style=karate");
  EXPECT_EQ(pupil.word("style"), "karate");
  EXPECT_THAT(act(pupil, "learn", "maneuver=iron-fist").story, HasSubstr("for 1 slot"));
  EXPECT_THAT(refusal(pupil, "learn", "maneuver=feint"), HasSubstr("does not know"));
  const Acted second =
      act(act(pupil, "master", "style=jujutsu approach=challenge"), "learn", "style=jujutsu");
  EXPECT_THAT(second.text(), HasSubstr("A further style"));
  EXPECT_TRUE(second.has("attack.jujutsu.to_hit"));
}

TEST(Privileges, AHordeGoesByExperience) {
  const Acted leader = act(oa("race=human class=barbarian level=11"), "horde");
  EXPECT_THAT(leader.story, HasSubstr("700 gathers in the homeland in 2 weeks, with 2 aides of "
                                      "level 5 and 4 assistants of level 2"));
  Made held = act(leader, "horde", "fate=appeal roll=100");
  for (int week = 13; week <= 16; ++week) held = act(held, "horde", "fate=appeal roll=100");
  EXPECT_THAT(refusal(held, "horde", "fate=appeal"), HasSubstr("16 weeks"));
  EXPECT_THAT(refusal(act(leader, "horde", "fate=failure"), "horde"), HasSubstr("no other"));
  EXPECT_THAT(refusal(oa("class=barbarian"), "horde"), HasSubstr("level 11"));
}

TEST(Privileges, AYakuzaHasTheGang) {
  const Made yakuza = oa("class=yakuza level=3");
  EXPECT_EQ(act(yakuza, "stipend", "months=2")["fen"] - yakuza["fen"], 12'000);
  const Acted called = act(yakuza, "brethren");
  EXPECT_EQ(companions(called, "Brethren of level 2"), 3);
  EXPECT_THAT(refusal(called, "brethren"), HasSubstr("already"));
}

TEST(Privileges, SpiritFolkAreBoundToAPlace) {
  const Made bamboo = oa("spirit=bamboo class=bushi con=10 hp=9 family_honor=10 honor=30");
  const Acted hurt = act(bamboo, "life-tie", "event=harmed damage=4");
  EXPECT_EQ(hurt["honor"], 25);
  EXPECT_EQ(hurt["hp_left"], 5);
  EXPECT_FALSE(act(hurt, "life-tie").has("hp_left"));
  EXPECT_THAT(refusal(act(bamboo, "life-tie", "event=destroyed"), "xp"), HasSubstr("is dead"));
  const Acted favored = act(oa("spirit=sea"), "sea-favor");
  EXPECT_THAT(refusal(favored, "sea-favor"), HasSubstr("has been granted"));
  EXPECT_EQ(refusal(act(favored, "year"), "sea-favor"), "");
}

}  // namespace
}  // namespace kiai::oa
