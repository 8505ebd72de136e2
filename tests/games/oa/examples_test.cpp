// The book's own examples, and the figures of its tables.

#include <gmock/gmock.h>

#include "games/oa/combat.hpp"
#include "games/oa/levels.hpp"
#include "games/oa/money.hpp"
#include "games/oa/new_style.hpp"
#include "support/made.hpp"

namespace kiai::oa {
namespace {

using test::Made;
using testing::HasSubstr;
using testing::Not;

Made oa(std::string_view pins) { return test::make("oa", pins); }

// The GM gives the gear, so that it does not depend on the purse.
Made equipped(std::string_view pins) {
  app::Order order = test::order("oa", pins);
  order.overrides.waivers = {{"money", "a test"}};
  return test::make(order);
}

const Class& class_named(std::string_view id) {
  return *std::ranges::find(test::rules<Rules>("oa").classes, id, &Class::id);
}

TEST(Abilities, OverheadLift) {
  EXPECT_EQ(oa("str=3")["lift"], 30);
  EXPECT_EQ(oa("str=18 class=wu-jen")["lift"], 180);
  EXPECT_EQ(oa("str=18/00")["lift"], 470);
}

TEST(Abilities, StrengthAddsToDamage) {
  const Made made = equipped("class=barbarian str=17 weapons=hand-axe gear=hand-axe");
  EXPECT_EQ(made["attack.hand-axe.damage"], 1);
  EXPECT_THAT(made.text(), HasSubstr("Hand axe 1 +1 1d6+1"));
  const Made mighty = oa("class=bushi str=18 str_percentile=76");
  EXPECT_EQ(mighty["str_to_hit"], 2);
  EXPECT_EQ(mighty["str_damage"], 4);
  EXPECT_EQ(mighty["weight_allowance"], 1850);
}

TEST(Abilities, ALoadSlowsByQuarters) {
  const auto move = [](int halberds, int daggers) {
    return equipped(
        fmt::format("race=human class=bushi has_family=no str=10 gear=halberd:{},dagger:{}",
                    halberds, daggers))["move"];
  };
  EXPECT_EQ(move(2, 0), 12);  // 350 coins, the allowance
  EXPECT_EQ(move(2, 1), 9);
  EXPECT_EQ(move(4, 0), 9);  // 350 over
  EXPECT_EQ(move(4, 1), 6);
  EXPECT_EQ(move(10, 0), 0);
}

TEST(Abilities, Constitution) {
  EXPECT_THAT(oa("con=12").text(), HasSubstr("at most 12 revivals"));
  EXPECT_EQ(oa("con=13")["system_shock"], 85);
  for (const char* cls : {"wu-jen", "shukenja", "yakuza"}) {
    EXPECT_EQ(oa(fmt::format("class={} con=18", cls))["con_hp"], 2);
  }
  EXPECT_EQ(oa("class=sohei con=18")["con_hp"], 4);
  EXPECT_EQ(oa("class=barbarian con=17 level.1.hp=5")["hp"], 11);
  EXPECT_EQ(oa("class=wu-jen con=3 level.1.hp=2")["hp"], 1);
}

TEST(Abilities, Comeliness) {
  EXPECT_EQ(oa("com=22")["com_reaction"], 44);
  EXPECT_EQ(oa("com=19")["com_reaction"], 28);
  app::Order order = test::order("oa", "cha=16 com_roll=10");
  EXPECT_EQ(test::make(order)["com"], 12);
  order.overrides.adjustments = {{"cha", -1, "a scar"}};
  EXPECT_EQ(test::make(order)["com"], 11);
}

TEST(Abilities, LearningALanguage) {
  const Made made = oa("race=human class=bushi int=15 homeland=wa alignment=lawful-good");
  EXPECT_THAT(made.text(), HasSubstr("5 months to learn one"));
  EXPECT_THAT(made.text(), HasSubstr("Trade, Lawful good (may learn 1 more)"));
}

TEST(Abilities, TheAveragedMethodCountsOnesAsThreesAndSixesAsFours) {
  EXPECT_EQ(
      oa("method=npc-averaged race=human rolls.wis.die.1=1 rolls.wis.die.2=6 rolls.wis.die.3=5")
          ["wis"],
      12);
}

TEST(Abilities, TheSpecialMethodAddsOneToEachDieThatTheClassNeeds) {
  const Made made =
      oa("method=npc-special race=human class=wu-jen rolls.int.die.1=6 rolls.int.die.2=5 "
         "rolls.int.die.3=1 rolls.wis=12");
  EXPECT_EQ(made["int"], 14);
  EXPECT_EQ(made["wis"], 12);
}

TEST(Abilities, TheBestRollGoesWhereTheClassNeedsIt) {
  const Made made =
      oa("race=human class=wu-jen rolls.score.1=9 rolls.score.2=17 rolls.score.3=8 "
         "rolls.score.4=12 rolls.score.5=11 rolls.score.6=10");
  EXPECT_EQ(made["int"], 17);
  EXPECT_EQ(made["str"] + made["dex"] + made["con"] + made["wis"] + made["cha"], 50);
}

TEST(Abilities, ScoresAreRaisedWhenNoRollQualifies) {
  const Made made =
      oa("race=human class=monk rolls.score.1=9 rolls.score.2=9 rolls.score.3=9 "
         "rolls.score.4=9 rolls.score.5=9 rolls.score.6=9");
  EXPECT_THAT((std::array{made["str"], made["dex"], made["con"], made["int"], made["wis"]}),
              testing::ElementsAre(15, 15, 11, 9, 15));
  EXPECT_THAT(made.text(), HasSubstr("raised to the minimums"));
}

TEST(Races, ModifiersAndLimits) {
  const Made small =
      oa("race=korobokuru class=bushi method=npc-ordinary rolls.str=18 rolls.con=18 rolls.int=18");
  EXPECT_THAT((std::array{small["str"], small["con"], small["int"]}),
              testing::ElementsAre(19, 19, 15));
  EXPECT_FALSE(small.has("str_percentile"));
  EXPECT_EQ(small["save.spell"], 17 - 4);
  EXPECT_EQ(small["save.death"], 14);
  EXPECT_EQ(small["save.poison"], 14 - 4);
  // A crab's Charisma is first lowered to 17, and may then fall below the race's minimum.
  EXPECT_EQ(oa("animal=crab method=npc-ordinary rolls.cha=18")["cha"], 15);
  EXPECT_EQ(oa("animal=crab cha=10")["cha"], 10);
}

TEST(Races, Hengeyokai) {
  EXPECT_EQ(oa("race=hengeyokai class=shukenja level=8")["level"], 8);
  EXPECT_THAT(test::refusal("oa", "race=hengeyokai class=shukenja level=9"), HasSubstr("level 8"));
  EXPECT_EQ(oa("race=human class=shukenja level=30")["level"], 30);
  EXPECT_THAT(oa("race=hengeyokai").text(), HasSubstr("Shape change: Once a day"));
  EXPECT_THAT(oa("race=hengeyokai level=3").text(), HasSubstr("Shape change: 3 times a day"));
  EXPECT_EQ(oa("race=hengeyokai class=bushi level=4 hp=23")["animal_hp"], 12);
}

TEST(Armor, Pieces) {
  const auto ac = [](std::string_view gear, int dex) {
    return equipped(fmt::format("class=sohei dex={0} gear={1} worn={1}", dex, gear))["ac"];
  };
  EXPECT_EQ(ac("haramaki-do,sode,kote", 10), 6);
  EXPECT_EQ(ac("haramaki-do,sode,kote", 16), 4);
  EXPECT_EQ(ac("haramaki-do,sode,kote", 5), 8);
  EXPECT_EQ(ac("kote", 10), 9);
  EXPECT_EQ(ac("kote,do-maru,haidate", 10), 6);
  EXPECT_EQ(ac("o-yoroi", 10), 3);
  EXPECT_THAT(test::refusal([&] { ac("do-maru,haramaki-do", 10); }),
              HasSubstr("cannot be worn with"));
  EXPECT_THAT(test::refusal([&] { ac("chain-mail,kote", 10); }), HasSubstr("cannot be worn with"));
  EXPECT_THAT(test::refusal([&] { ac("hara-ate-gawa,sode", 10); }), HasSubstr("must hang from"));
  EXPECT_THAT(test::refusal([&] { ac("buckler", 10); }), HasSubstr("not for a sohei"));
}

TEST(Classes, ExperienceAndItsBonus) {
  EXPECT_EQ(oa("class=bushi str=14")["xp_bonus"], 10);
  EXPECT_FALSE(oa("class=bushi str=13").has("xp_bonus"));
  EXPECT_FALSE(oa("class=shukenja wis=18 con=14").has("xp_bonus"));
  EXPECT_EQ(xp_for(class_named("monk"), 7), 98'001);
  EXPECT_EQ(xp_for(class_named("shukenja"), 14), 1'450'001);
  EXPECT_EQ(level_for(class_named("bushi"), 1'500), 1);
  EXPECT_EQ(level_for(class_named("bushi"), 1'501), 2);
  EXPECT_EQ(level_for(class_named("monk"), 90'000'000), 17);
}

TEST(Classes, Barbarian) {
  const Made made = oa("class=barbarian level=12 race=human");
  EXPECT_THAT(made.text(), HasSubstr("15+1d6 ft forward"));
  EXPECT_EQ(made["skill.climb"], 95);
  EXPECT_EQ(made["skill.detect_magic"], 85);
  EXPECT_EQ(made["save.spell"], 10 - 3);
  EXPECT_EQ(made.word("birth_rank"), "outcast");
}

TEST(Classes, Kensai) {
  const auto kensai = [](int level, int dex) {
    return equipped(
        fmt::format("race=human class=kensai str=12 level={} dex={} weapon=spear style=none "
                    "birth_rank=outcast gear=spear",
                    level, dex));
  };
  EXPECT_EQ(kensai(1, 14)["ac"], 9);
  EXPECT_EQ(kensai(1, 16)["ac"], 7);
  EXPECT_EQ(kensai(1, 18)["ac"], 5);
  EXPECT_EQ(kensai(1, 18)["save.breath"], 16);
  EXPECT_EQ(kensai(5, 16)["initiative"], 2);
  EXPECT_THAT(kensai(5, 16).text(), HasSubstr("5 times a day"));
  EXPECT_EQ(kensai(9, 16)["initiative"], 3);
  EXPECT_EQ(kensai(12, 16)["attack.spear.to_hit"], 5);
  EXPECT_EQ(kensai(12, 16)["attack.spear.damage"], 5);
}

TEST(Classes, Monk) {
  for (const auto& [level, chance] : {std::pair(4, "30%"), {5, "28%"}, {6, "26%"}}) {
    EXPECT_THAT(oa(fmt::format("class=monk level={}", level)).text(),
                HasSubstr(fmt::format("ESP has only a {}", chance)));
  }
  const Made made =
      oa("class=monk str=18 dex=18 con=15 level.1.hp=1 level.1.second_hp=4 style=karate");
  EXPECT_EQ(made["hp"], 7);
  EXPECT_EQ(made["ac"], 10);
  EXPECT_EQ(made["style_ac"], 8);
  EXPECT_EQ(made["attack.karate.to_hit"], 0);
  EXPECT_FALSE(made.has("honor") || made.has("family_honor") || made.has("birth_rank"));
  EXPECT_THAT(made.text(), HasSubstr("Missile deflection"));
}

TEST(Classes, Ninja) {
  const auto hp = [](int own, int other) {
    return oa(fmt::format("class=ninja cover_class=bushi con=12 level.1.hp={} cover_level.1.hp={}",
                          own, other))["hp"];
  };
  EXPECT_EQ(hp(1, 1), 2);
  EXPECT_EQ(hp(2, 10), 7);
  // 30,001 points make a ninja of level 5 and a bushi of level 6.
  const Made made = oa("class=ninja cover_class=bushi level=5 dex=18");
  EXPECT_EQ(made["cover_level"], 6);
  EXPECT_EQ(made["thac0"], 16);
  EXPECT_EQ(made["save.wand"], 12);
  EXPECT_EQ(made["skill.hide"], 31 + 10);
}

TEST(Classes, Samurai) {
  const auto samurai = [](int level) {
    return oa(
        fmt::format("race=human class=samurai str=13 level={} specialization=katana "
                    "birth_rank=lower-upper-class",
                    level));
  };
  EXPECT_THAT(samurai(7).text(), HasSubstr("Kiai: 7 times a day"));
  EXPECT_EQ(samurai(2)["attack.katana.damage"], 2 + 1);
  EXPECT_EQ(samurai(5)["attack.katana.damage"], 2 + 2);
  EXPECT_EQ(samurai(8)["attack.katana.damage"], 2 + 3);
  EXPECT_THAT(samurai(1).text(), HasSubstr("Katana 3/2 +1"));
  EXPECT_THAT(samurai(5).text(), HasSubstr("Katana 2 +1"));
  EXPECT_EQ(samurai(1)["slots"], 5);
  EXPECT_TRUE(samurai(6).has("proficiency.poetry"));
  EXPECT_EQ(oa("race=korobokuru class=samurai").word("birth_rank"), "upper-class");
}

TEST(Classes, Shukenja) {
  EXPECT_EQ(oa("class=shukenja wis=15")["spells_per_day.1"], 1 + 2);
  EXPECT_FALSE(oa("class=shukenja wis=15 level=3").has("spells_per_day.2"));
  EXPECT_EQ(oa("class=shukenja wis=15 level=4")["spells_per_day.2"], 1 + 1);
  EXPECT_FALSE(oa("class=shukenja wis=16 level=14").has("spells_per_day.6"));
  EXPECT_EQ(oa("class=shukenja wis=12")["spell_failure"], 5);
}

TEST(Classes, WuJen) {
  EXPECT_EQ(class_named("wu-jen").hit_die.min(), 2);
  EXPECT_EQ(class_named("wu-jen").hit_die.max(), 5);
  EXPECT_EQ(oa("class=wu-jen int=16")["understand"], 65);
  EXPECT_THAT(oa("class=wu-jen int=16").text(), HasSubstr("knows 7 to 11"));
  EXPECT_THAT(oa("class=wu-jen level=4").text(), HasSubstr("one spell of level 1 or lower"));
  const auto rolling = [](int roll) {
    return oa(fmt::format("class=wu-jen int=16 level=3 understand.1.ice-knife={}", roll));
  };
  EXPECT_THAT(rolling(32).text(), HasSubstr("Ice Knife"));
  EXPECT_THAT(rolling(66).text(), Not(HasSubstr("Ice Knife")));
}

TEST(Combat, RatesAlternateWithTheSmallerFirst) {
  const auto rounds = [](Rate rate) {
    return std::array{rate.in_round(1), rate.in_round(2), rate.in_round(3), rate.in_round(4)};
  };
  EXPECT_THAT(rounds({3, 2}), testing::ElementsAre(1, 2, 1, 2));
  EXPECT_THAT(rounds({5, 2}), testing::ElementsAre(2, 3, 2, 3));
  EXPECT_THAT(rounds({1, 4}), testing::ElementsAre(0, 0, 0, 1));
  EXPECT_THAT(rounds({2, 1}), testing::ElementsAre(2, 2, 2, 2));
}

TEST(Combat, TheMatrixRepeatsItsTwenty) {
  std::vector<int> row;
  for (int ac = 10; ac >= -10; --ac) row.push_back(roll_to_hit(8, ac));
  EXPECT_THAT(row, testing::ElementsAre(8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 20, 20,
                                        20, 20, 20, 21, 22, 23));
}

TEST(Birth, ReactionBases) {
  EXPECT_THAT(oa("birth_rank=lower-upper-class").text(), HasSubstr("reaction base 30%"));
  EXPECT_THAT(oa("birth_rank=7th-rank").text(), HasSubstr("reaction base 55%"));
}

TEST(Birth, AFamilyChart) {
  const Made made =
      oa("class=kensai race=human family.elders.size=5 family.elders.place=3 family.parents.size=1 "
         "family.children.size=2 family.children.place=2");
  const std::string text = made.text();
  int great = 0;
  for (auto at = text.find(" great-"); at != std::string::npos; at = text.find(" great-", at + 1))
    ++great;
  EXPECT_EQ(great, 4);
  EXPECT_THAT(text, HasSubstr("great-uncle, the head"));
  EXPECT_THAT(text, HasSubstr("self, 2nd child"));
  EXPECT_THAT(test::refusal("oa", "class=kensai family.elders.size=5 family.elders.place=6"),
              HasSubstr("not possible"));
}

TEST(Birth, AFirstSonRollsOneFewerBirthright) {
  const std::string pins =
      "race=human class=kensai birth_rank=lower-upper-class family.children.size=1 ancestry.1=1 "
      "ancestry.2=1 ";
  EXPECT_EQ(test::refusal("oa", pins + "birthright.3=1"), "");
  EXPECT_THAT(test::refusal("oa", pins + "birthright.4=1"), HasSubstr("Nothing asks"));
}

TEST(Birth, RollingAgainTakesTheNextDie) {
  const auto dice_of = [](const Made& made, std::string_view key) {
    return std::ranges::find(made.record.history, key, &Answer::key)->dice;
  };
  const std::string kensai = "race=human class=kensai family.children.size=1 ";
  EXPECT_EQ(dice_of(oa(kensai + "birth_rank=lower-class birthright.1=4"), "birthright.1.again.1"),
            "1d6");
  EXPECT_EQ(dice_of(oa(kensai + "birth_rank=outcast ancestry.1=6"), "ancestry.1.again.1"), "1d8");
  EXPECT_THAT(
      test::refusal("oa", kensai + "birth_rank=upper-class ancestry.1=97 ancestry.1.again.1=10"),
      HasSubstr("1d100 +10"));
}

TEST(Honor, AFamilysIsNeverNegativeAndTheLowestScoreIsAdded) {
  const Made made =
      oa("race=human class=kensai birth_rank=outcast ancestry.1=criminal str=12 dex=14 con=7 int=9 "
         "wis=12 cha=9");
  EXPECT_EQ(made["family_honor"], 0);
  EXPECT_EQ(made["honor"], 7);
  EXPECT_EQ(oa("race=human class=shukenja str=9 dex=9 con=9 int=6 wis=12 cha=9")["honor"], 20 + 6);
  EXPECT_EQ(oa("race=hengeyokai class=kensai")["base_honor"], 10);
}

TEST(Money, Denominations) {
  EXPECT_EQ(as_money(5), "1 yuan");
  EXPECT_EQ(as_money(100), "1 tael");
  EXPECT_EQ(as_money(1000), "1 ch'ien");
  EXPECT_EQ(as_money(2317), "2 ch'ien 3 tael 3 yuan 2 fen");
  EXPECT_EQ(oa("race=human class=sohei funds.tael=3 funds.yuan=20 gear=spear")["fen"],
            300 + 100 - 300);
}

TEST(Proficiencies, SlotsAndSteps) {
  EXPECT_EQ(oa("class=samurai level=2 weapons=none specialization=katana skills=calligraphy:2")
                ["proficiency.calligraphy"],
            17);
  EXPECT_EQ(oa("class=wu-jen level=6 weapons=none skills=calligraphy:4")["proficiency.calligraphy"],
            15);
  EXPECT_THAT(test::refusal("oa", "class=wu-jen skills=calligraphy:2"),
              HasSubstr("gained by level"));
  EXPECT_EQ(oa("class=yakuza level=3")["slots"], 3);
  EXPECT_EQ(oa("class=yakuza level=4")["slots"], 4);
  EXPECT_THAT(test::refusal("oa", "class=bushi skills=tracking"), HasSubstr("barbarians only"));
  EXPECT_THAT(test::refusal("oa", "class=sohei weapons=katana"),
              HasSubstr("not a weapon for a sohei"));
  EXPECT_THAT(test::refusal("oa", "class=monk style=karate maneuvers=eagle-claw"),
              HasSubstr("comes after"));
}

TEST(Styles, AreBuiltFromFormAndMethod) {
  EXPECT_EQ(style_damage(3), d(4));
  EXPECT_EQ(style_damage(4), d(4));
  EXPECT_EQ(style_damage(5), d(6));
  EXPECT_EQ(style_damage(6), d(6));
  const Made made = test::make(
      "oa/style",
      "form=hard method=kick maneuvers=circle-kick,flying-kick,all-around-sight,backward-kick");
  EXPECT_EQ(made["ac"], 8);
  EXPECT_EQ(made["attacks"], 2);
  EXPECT_EQ(made.word("damage"), "1d8");
  EXPECT_THAT(test::refusal("oa/style", "method=kick maneuvers=circle-kick,backward-kick"),
              HasSubstr("no rank 2"));
}

}  // namespace
}  // namespace kiai::oa
