#include <array>
#include <cmath>

#include <gmock/gmock.h>

#include "app/tracker.hpp"
#include "base/words.hpp"
#include "support/acting.hpp"
#include "support/fighting.hpp"

namespace kiai::samurai {
namespace {

using test::act;
using test::Fray;
using test::Made;
using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

// 25 hit points, unconscious below 6, 4d6 of damage, 10 points of armor, and horses.
Made jiro(const std::string& more = "trait.just=1 trait.sincere=1") {
  return test::make("samurai",
                    "name=Jiro culture=genji father_class=samurai luck.1=1 siz=12 dex=10 str=12 "
                    "con=13 skill.kenjutsu=15 skill.sojutsu=8 skill.kyujutsu=9 skill.tantojutsu=4 "
                    "skill.jobajutsu=11 skill.bajutsu=12 trait.valorous=14 passion.meiyo=12 "
                    "kao=500 outfit.polearm=yari " +
                        more);
}

Made oni(const std::string& numbers = "hp=40 siz=30 con=30") {
  return test::make("samurai/foe", "name=Oni " + numbers);
}

// A round of a duel: each declaration, and then the exchange.
std::string round(Fray& fray, std::string_view first, std::string_view second,
                  std::string_view dice) {
  fray.step(first);
  fray.step(second);
  return fray.step(dice);
}

TEST(Fights, ACriticalBeatsAHigherDieAndDoublesTheDice) {
  const Made hero = jiro(), foe = oni();
  Fray fray({&foe}, {&hero});
  EXPECT_THAT(round(fray, "", "", "attacker.roll=10 defender.roll=14 attacker.damage=11"),
              HasSubstr("Oni hits, against a partial success: 8d6"));
  EXPECT_EQ(fray[1].hp, 24);
}

TEST(Fights, TwentyFourFellsOutrightAndWoundsGravely) {
  const Made hero = jiro(), foe = oni();
  const std::string blow = "attacker.roll=9 defender.roll=16 attacker.damage=24 ";
  Fray brave({&foe}, {&hero});
  EXPECT_THAT(round(brave, "", "", blow + "defender.awake=11 defender.valor=3"),
              AllOf(HasSubstr("a major wound"), HasSubstr("knocked down")));
  EXPECT_EQ(brave[1].hp, 11);
  EXPECT_THAT(round(brave, "", "action=attack", "attacker.roll=16 defender.roll=16"),
              AllOf(HasSubstr("15 (10 +5)"), HasSubstr("10 (15 -5)")));
  Fray faint({&foe}, {&hero});
  round(faint, "", "", blow + "defender.awake=12");
  EXPECT_EQ(faint[1].standing, Standing::down);
  Fray cowed({&foe}, {&hero});
  round(cowed, "", "", blow + "defender.awake=1 defender.valor=15");
  EXPECT_EQ(cowed[1].standing, Standing::beaten);
}

TEST(Fights, EightLeftOfThirtyFourIsUnconsciousAndNoneIsDying) {
  const Made foe = oni("hp=34 siz=50 con=30 damage=6");
  for (const auto& [damage, standing] :
       {std::pair(25, Standing::fighting), {26, Standing::down}, {34, Standing::down}}) {
    Fray fray({&foe}, {&foe});
    round(fray, "", "", fmt::format("attacker.roll=5 defender.roll=4 attacker.damage={}", damage));
    EXPECT_EQ(fray[1].standing, standing);
    EXPECT_EQ(join(fray.battle().status(1)).starts_with("Dying"), damage == 34);
  }
}

TEST(Fights, AShieldNeedsAPartialSuccessAndBushidoAddsThree) {
  const Made hero =
      jiro("trait.just=16 trait.sincere=16 trait.proud=16 trait.energetic=16 trait.fatalistic=16");
  const Made foe = oni("hp=40 siz=30 armor=2 shield=6");
  Fray fray({&hero}, {&foe});
  round(fray, "", "", "attacker.roll=9 defender.roll=8 attacker.damage=10");
  EXPECT_EQ(fray[1].hp, 35);
  round(fray, "", "", "attacker.roll=9 defender.roll=18 attacker.damage=10");
  EXPECT_EQ(fray[1].hp, 24);
}

TEST(Fights, TiesAndFumblesCostWeapons) {
  const Made hero = jiro(), foe = oni();
  Fray fray({&hero}, {&foe});
  EXPECT_THAT(round(fray, "weapon=yari", "", "attacker.roll=5 defender.roll=5"),
              HasSubstr("yari breaks on the sword"));
  EXPECT_THAT(round(fray, "", "", "attacker.roll=20 defender.roll=19"),
              HasSubstr("katana is dropped"));
  EXPECT_THAT(round(fray, "", "", "attacker.roll=19 defender.roll=20"), HasSubstr("wakizashi 15"));
  fray.step("action=wait");
  EXPECT_THAT(fray.step(), HasSubstr("stoops for the sword"));
}

TEST(Fights, APassionLiftsFifteenToTwentyFiveOrThirtyFive) {
  const Made hero = jiro(), foe = oni();
  for (const auto& [die, value] : {std::pair(11, 25), {12, 35}, {13, 10}}) {
    Fray fray({&hero}, {&foe});
    fray.step(fmt::format("action=passion passion=meiyo roll={}", die));
    EXPECT_THAT(round(fray, "", "", ""), HasSubstr(fmt::format("katana {},", value)));
  }
  const Made inspired = act(hero, "passion", "passion=meiyo skill=kenjutsu roll=2");
  Fray fray({&inspired}, {&foe});
  EXPECT_THAT(round(fray, "", "", ""), HasSubstr("katana 25,"));
}

TEST(Fights, TacticsTradeSkillForRisk) {
  const Made hero = jiro(), foe = oni();
  Fray fray({&hero}, {&foe});
  EXPECT_THAT(round(fray, "action=defend", "", "attacker.roll=3 defender.roll=3"),
              AllOf(HasSubstr("25 (15 +10)"), HasSubstr("turns the blow")));
  round(fray, "action=all-out", "",
        "defender.roll=2 defender.damage=11 attacker.roll=1 attacker.damage=9");
  EXPECT_EQ(fray[0].hp, 24);
  EXPECT_EQ(fray[1].hp, 31);
  EXPECT_THAT(
      round(fray, "action=all-out", "", "defender.roll=2 defender.damage=12 attacker.balance=11"),
      Not(HasSubstr("katana")));
}

TEST(Fights, ARiderShootsChargesAndFalls) {
  const Made hero = jiro(), foe = oni();
  Fray fray({&hero}, {&foe}, "mounted=side-1 apart=1 cover=second");
  EXPECT_THAT(round(fray, "", "", "attacker.roll=5 attacker.damage=4"),
              AllOf(HasSubstr("yumi 6 (11 -5)"), HasSubstr("3d6")));
  EXPECT_THAT(round(fray, "", "", "attacker.roll=9 defender.roll=9 attacker.damage=6"),
              AllOf(HasSubstr("yari 21 (11 +10)"), HasSubstr("5 (10 -5)"), HasSubstr("6d6")));
  EXPECT_THAT(test::refusal([&] { fray.step("action=charge"); }), HasSubstr("no room to charge"));
  round(fray, "", "",
        "attacker.roll=19 defender.roll=1 defender.damage=12 attacker.balance=13 attacker.fall=3");
  EXPECT_EQ(fray[0].hp, 20);
  EXPECT_THAT(fray.battle().status(0), Contains("Knocked down"));
}

TEST(Fights, ThreeCanAttackOneWhoSplitsHisSkill) {
  const Made hero = jiro(), foe = oni();
  Fray fray({&hero}, {&foe, &foe, &foe, &foe});
  for (int i = 0; i < 4; ++i) fray.step();
  EXPECT_THAT(fray.step(), HasSubstr("waits for an opening"));
  EXPECT_THAT(fray.step("attacker.share=11 attacker.roll=19 defender.roll=19"),
              HasSubstr("katana 11,"));
  EXPECT_THAT(fray.step("defender.share=0 attacker.roll=19"), Not(HasSubstr("katana")));
  EXPECT_THAT(fray.step("attacker.roll=19 defender.roll=19"), HasSubstr("katana 4,"));
}

TEST(Fights, SurpriseDarknessAndTheGmsConditionsCount) {
  const Made hero = jiro(), foe = oni();
  Fray fray({&hero}, {&foe}, "surprised=second darkness=yes");
  EXPECT_THAT(round(fray, "", "", "attacker.roll=19"), HasSubstr("10 (15 -5)"));
  fray[0].attack_bonus = 3;
  fray[1].defence_bonus = 1;
  fray[1].held = true;
  EXPECT_THAT(round(fray, "", "", "attacker.roll=19 defender.roll=19"),
              AllOf(HasSubstr("17 (15 +2)"), HasSubstr("-10 (10 -20)")));
  const Made dead = act(hero, "die");
  EXPECT_THAT(test::refusal([&] { Fray({&dead}, {&foe}); }), HasSubstr("is dead"));
}

// Two of 8 hit points, out below 2, with 1d6, SIZ 4 and DEX 10. The first has skill 12, and the
// second skill 9 and a point of armor. Whoever is knocked down fights defensively.
class SmallDuel {
 public:
  double solve() {
    for (int sweep = 0; sweep < 120; ++sweep) {
      for (int first = 2; first <= 8; ++first) {
        for (int second = 2; second <= 8; ++second) {
          for (const int down : {kNobody, 0, 1})
            wins_[first][second][down] = after_round({first, second}, down);
        }
      }
    }
    return wins_[8][8][kNobody];
  }

 private:
  static constexpr int kNobody = 2;
  using Pair = std::array<int, 2>;

  static int score(int skill, int die) { return die == skill ? 20 : die < skill ? die : 0; }

  [[nodiscard]] double after_blow(Pair hp, int victim, int damage) const {
    hp[victim] -= damage - victim;
    if (hp[victim] < 2) return victim;
    const double falls = damage >= 8 ? 1 : damage >= 4 ? 0.5 : 0;
    return falls * wins_[hp[0]][hp[1]][victim] + (1 - falls) * wins_[hp[0]][hp[1]][kNobody];
  }

  [[nodiscard]] double after_round(Pair hp, int down) const {
    std::array<std::array<double, 2>, 2> hits{};  // by victim, plain and critical
    for (const int victim : {0, 1}) {
      for (int die = 1; die <= 6; ++die) {
        hits[victim][0] += after_blow(hp, victim, die) / 6;
        for (int again = 1; again <= 6; ++again)
          hits[victim][1] += after_blow(hp, victim, die + again) / 36;
      }
    }
    const int bonus = down == kNobody ? 0 : 5;
    double sum = 0;
    for (int dice = 0; dice < 400; ++dice) {
      const Pair scores = {score(12 + bonus, dice / 20 + 1), score(9 + bonus, dice % 20 + 1)};
      const int winner = scores[0] > scores[1] ? 0 : 1;
      const bool harmless = scores[0] == scores[1] || winner == down;
      sum += harmless ? wins_[hp[0]][hp[1]][kNobody] : hits[1 - winner][scores[winner] / 20];
    }
    return sum / 400;
  }

  std::array<std::array<std::array<double, 3>, 9>, 9> wins_{};
};

TEST(Fights, TheSimulatorAgreesWithAMarkovChain) {
  const std::string body = "hp=8 siz=4 con=20 damage=1 weapon=natural ";
  const Made first = oni(body + "skill=12"), second = oni(body + "skill=9 armor=1");
  EXPECT_NEAR(Fray({&first}, {&second}).trials(60'000).wins[0] / 6e4, SmallDuel().solve(), 0.008);
}

// First aid at 10 succeeds half of the time, and any success lifts 0 hit points to 1 or more.
TEST(Fights, InTheOddsTheDyingAreSavedOnlyByAFriendsFirstAid) {
  const Made foe = oni("hp=10 siz=50 con=30");
  for (const bool has_friend : {true, false}) {
    Fray fray({&foe, &foe}, {&foe});
    RandomPlay play(1);
    Arena arena(play);
    fray.battle().hurt(arena, 0, 10);
    fray[has_friend ? 2 : 1].standing = Standing::down;
    const auto [dead, down] = fray.trials(4'000).fates[0];
    EXPECT_NEAR(dead, has_friend ? 2'000 : 4'000, has_friend ? 130 : 0);
    EXPECT_EQ(dead + down, 4'000);
  }
}

TEST(Fights, WhatAnOptionBringsInIsNotNamedAsUnused) {
  const auto unused = [](const Made& hero, std::string_view options) {
    return join(Fray({&hero}, {&hero}, options).battle().profile(0).unused);
  };
  const Made hero = jiro("passion.giri-lord=16");
  EXPECT_THAT(unused(hero, "mounted=second"), AllOf(HasSubstr("Passions"), HasSubstr("Horse")));
  EXPECT_THAT(unused(hero, "mounted=first passions=yes"),
              AllOf(Not(HasSubstr("Passions")), Not(HasSubstr("Horse"))));
}

TEST(Fights, MirrorMatchesAreEven) {
  const Made hero = jiro(), foe = oni("weapon=spear");
  for (const Fray& fray : {Fray({&hero}, {&hero}, "mounted=both passions=yes"),
                           Fray({&hero, &foe, &foe}, {&hero, &foe, &foe}, "apart=1")}) {
    const study::Trials trials = fray.trials(20'000);
    EXPECT_NEAR(trials.wins[0], trials.wins[1], 4 * std::sqrt(20'000));
  }
}

// The options of a decision that can be taken, by id.
std::vector<std::string> open_options(const Prompt& prompt) {
  std::vector<std::string> ids;
  for (const auto& entry : prompt.entries) {
    if (entry.bar.empty()) ids.push_back(entry.id);
  }
  return ids;
}

TEST(Fights, RandomOnesEndThoughStoredBetweenStepsAndCanBeSettled) {
  for (int seed = 0; seed < 12; ++seed) {
    test::Evening evening;
    Made hero = test::make("samurai", "name=Jiro", seed);
    hero.record.id = evening.add(hero);
    const Made rival = test::make("samurai", "", seed + 50),
               npc = test::make("samurai/npc", "", seed);
    Fray fray({&hero, &npc}, {&rival, &npc, &npc},
              seed % 2 == 0 ? "mounted=both apart=1" : "passions=yes");
    const app::Id id = app::Tracker::begin(evening.binder, std::move(fray.muster), "");
    SeededChance chance(seed);
    for (int steps = 0;; ++steps) {
      ASSERT_LT(steps, 1'200);
      app::Tracker tracker(evening.binder, id);
      if (tracker.muster().battle->is_over()) break;
      Interview interview = tracker.interview(seed * 10'000 + steps);
      if (interview.open() != nullptr && interview.open()->key == "action" && chance.percent(20))
        interview.answer(std::string(chance.one_of(open_options(*interview.open()))));
      interview.finish();
      tracker.step(interview.answers(), seed * 10'000 + steps);
    }
    EXPECT_THAT(evening.act("Jiro", "settle", fmt::format("fight={} kao=7", id)), HasSubstr("Kao"));
  }
}

TEST(Fights, SettlingBringsWoundsChecksAndKao) {
  test::Evening evening;
  Made hero = jiro();
  hero.record.id = evening.add(hero);
  const Made foe = oni();
  Fray fray({&hero}, {&foe});
  fray.step("action=passion passion=meiyo roll=12");
  round(fray, "weapon=yari", "",
        "attacker.roll=20 defender.roll=1 defender.damage=23 attacker.balance=1 attacker.awake=1 "
        "attacker.valor=14");
  round(fray, "", "", "attacker.roll=9 defender.roll=1 attacker.damage=45");
  const app::Id id = app::Tracker::begin(evening.binder, std::move(fray.muster), "");
  evening.act("Jiro", "settle", fmt::format("fight={} wound.1.loss.1=2", id));
  const Made after = evening["Jiro"];
  EXPECT_EQ(after["hp_left"], 12);
  EXPECT_EQ(after["dex"], 9);
  EXPECT_EQ(after["passion.meiyo"], 13);
  EXPECT_EQ(after["kao"], 510);
  EXPECT_EQ(after.word("untreated"), "13");
  EXPECT_EQ(after.word("checks"), "Meiyo, Valorous, Kenjutsu");
  EXPECT_THAT(after.text(), Not(HasSubstr("Yari")));
}

}  // namespace
}  // namespace kiai::samurai
