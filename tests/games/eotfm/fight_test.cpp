#include <array>
#include <cmath>

#include <gmock/gmock.h>

#include "app/tracker.hpp"
#include "support/acting.hpp"
#include "support/fighting.hpp"
#include "support/forms.hpp"

namespace kiai::eotfm {
namespace {

using test::act;
using test::Fray;
using test::Made;
using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;

// STR +1, DEX +2, and so AC 14 in light armor. POW 3, and a chance of 36% to return.
Made kiku(const std::string& more = "honor=0 infamy=0") {
  return test::copied("eotfm",
                      "name=Kiku str=14 dex=16 con=18 int=13 wis=8 cha=12 hp=7 money=20 "
                      "social_class=peasant gear=light-armor,staff,sling,yumi " +
                          more);
}

Made oni(const std::string& numbers = "hp=20 ac=15 attack=2") {
  return test::make("eotfm/foe", "name=Oni " + numbers);
}

constexpr auto kFirst = "initiative.1=6 initiative.2=1";
constexpr auto kSecond = "initiative.1=1 initiative.2=6";

TEST(Fights, AccuracyAndSavageryCountForTheirOwnKind) {
  const Made hero = kiku("advancements=melee-accuracy:2,ranged-savagery"), foe = oni();
  Fray fray({&hero}, {&foe});
  const auto turn = [&](std::string_view pins) {
    while (fray.battle().whose_turn()) fray.step("action=wait");
    fray.step(kFirst);
    return fray.step(pins);
  };
  EXPECT_THAT(turn("action=staff roll=11"), HasSubstr("11 + 3 against AC 15, a miss"));
  turn("action=staff roll=12 damage=4");
  EXPECT_EQ(fray[1].hp, 15);
  EXPECT_THAT(turn("action=sling roll=13 damage=2"), HasSubstr("13 + 2 against AC 15, a hit"));
  EXPECT_EQ(fray[1].hp, 12);
  turn("action=unarmed roll=12 damage=2");
  EXPECT_EQ(fray[1].hp, 9);
  EXPECT_THAT(test::refusal([&] { turn("action=yumi"); }), HasSubstr("needs arrows"));
}

TEST(Fights, AnExecutionerCritsOnNineteen) {
  const Made foe = oni("hp=20 ac=40"), plain = kiku(), skilled = kiku("features=executioner");
  Fray first({&plain}, {&foe});
  first.step(kFirst);
  EXPECT_THAT(first.step("action=staff roll=19"), HasSubstr("a miss"));
  Fray second({&skilled}, {&foe});
  second.step(kFirst);
  second.step("action=staff roll=19 damage=3 critical=5");
  EXPECT_EQ(second[1].hp, 11);
}

TEST(Fights, ATieLetsBothKill) {
  const Made foe = oni("hp=1");
  Fray fray({&foe}, {&foe});
  fray.step("initiative.1=3 initiative.2=3");
  fray.step("roll=15");
  EXPECT_FALSE(fray.battle().is_over());
  fray.step("roll=15");
  EXPECT_EQ(fray[0].standing, Standing::dead);
  EXPECT_EQ(fray[1].standing, Standing::dead);
}

TEST(Fights, PointsChangeEitherSidesRolls) {
  const Made hero = kiku("honor=4 infamy=4"), foe = oni("hp=5 ac=15 attack=2 damage=2d6");
  Fray fray({&hero}, {&foe});
  fray.step(kSecond);
  EXPECT_THAT(fray.step("roll=13 hinder=yes"), HasSubstr("spends 2 points"));
  fray.step("action=wait");
  fray.step(kSecond);
  fray.step("roll=13 hinder=no damage=8 hinder_damage=yes");
  EXPECT_EQ(fray[0].hp, 1);
  fray.step("action=staff roll=12 spend=yes damage=2 spend_damage=yes");
  EXPECT_EQ(fray[1].standing, Standing::dead);
  EXPECT_THAT(fray.battle().status(0), testing::IsEmpty());

  Fray masked({&hero}, {&foe}, "faces=no");
  EXPECT_THAT(masked.step("initiative.1=2 initiative.2=3 seize.1=yes"), HasSubstr("Side 1 goes"));
  masked.step("action=wait");
  EXPECT_THAT(masked.step("roll=12 damage=7"), AllOf(HasSubstr("Kiku dies"), HasSubstr("36%")));
}

TEST(Fights, AHengeyokaiHasNoArmsAsAnAnimal) {
  const Made fox = act(act(kiku(), "die"), "return", "roll=1 animal=fox str=14 con=14 dex=10");
  const Made foe = oni();
  Fray fray({&fox}, {&foe});
  fray.step(kSecond);
  EXPECT_THAT(fray.step("roll=1"), HasSubstr("AC 10"));
  EXPECT_THAT(fray.step(), HasSubstr("takes human form"));
  fray.step(kSecond);
  EXPECT_THAT(fray.step("roll=1"), HasSubstr("AC 12"));
  EXPECT_THAT(test::refusal([&] { fray.step("action=form"); }), HasSubstr("sunrise"));
}

TEST(Fights, TheGmsEntriesCountAndWhatIsUnusedIsNamed) {
  const Made hero = kiku("attack_forms=Crane magic=Foxfire"), foe = oni();
  Fray fray({&hero}, {&foe}, "apart=1");
  EXPECT_THAT(fray.battle().profile(0).unused,
              AllOf(Contains("Attack form (Crane)"), Contains("Magic (Foxfire)")));
  fray[0].attack_bonus = 3;
  fray[1].defence_bonus = 1;
  fray[1].held = true;
  fray.step(kFirst);
  EXPECT_THAT(fray.step("roll=10"), HasSubstr("(sling): 10 + 5 against AC 16"));
  EXPECT_THAT(fray.step(), HasSubstr("loses the turn"));
  const Made dead = act(hero, "die");
  EXPECT_THAT(test::refusal([&] { Fray({&dead}, {&foe}); }), HasSubstr("is dead"));
}

using Damage = std::array<double, 9>;

Damage damage(int plain_hits, int sides) {
  Damage odds{(19.0 - plain_hits) / 20};
  for (int die = 1; die <= sides; ++die) {
    odds[die] += plain_hits / 20.0 / sides;
    for (int again = 1; again <= sides; ++again) odds[die + again] += 1 / 20.0 / sides / sides;
  }
  return odds;
}

// Hits on 11 to 19 for a d4, and on 20 for two, against hits on 9 to 19 for a d2, and on 20 for
// two.
TEST(Fights, TheSimulatorAgreesWithAMarkovChain) {
  const Damage dealt = damage(9, 4), taken = damage(11, 2);
  std::array<std::array<double, 7>, 5> wins{};
  for (int own = 1; own <= 4; ++own) {
    for (int other = 1; other <= 6; ++other) {
      double sum = 0;
      for (int out = 0; out < 9; ++out) {
        for (int in = out == 0 ? 1 : 0; in < 9; ++in) {
          const double killing = in < own ? 1 : 15 / 36.0;
          const double lasting =
              wins[std::max(own - in, 0)][std::max(other - out, 0)];  // 0 for the fallen
          sum += dealt[out] * taken[in] * (out >= other ? killing : lasting);
        }
      }
      wins[own][other] = sum / (1 - dealt[0] * taken[0]);
    }
  }
  const Made first = oni("hp=4 ac=10 attack=1 damage=1d4");
  const Made second = oni("hp=6 ac=12 attack=1 damage=1d2");
  EXPECT_NEAR(Fray({&first}, {&second}).trials(100'000).wins[0] / 1e5, wins[4][6], 0.006);
}

TEST(Fights, MirrorMatchesAreEven) {
  const Made hero = kiku("honor=3"), foe = oni("hp=6 attacks=2");
  for (const Fray& fray :
       {Fray({&hero}, {&hero}), Fray({&hero, &foe, &foe}, {&hero, &foe, &foe})}) {
    const study::Trials trials = fray.trials(40'000);
    EXPECT_NEAR(trials.wins[0], trials.wins[1], 4 * std::sqrt(40'000));
  }
}

TEST(Fights, RandomOnesEndThoughStoredBetweenSteps) {
  for (int seed = 0; seed < 20; ++seed) {
    test::Evening evening;
    const Made first = test::make("eotfm", "", seed), npc = test::make("eotfm/npc", "", seed);
    const Made second = test::make("eotfm/visitor", "", seed), foe = oni("");
    Fray fray({&first, &npc}, {&second, &foe}, "apart=1");
    const app::Id id = app::Tracker::begin(evening.binder, std::move(fray.muster), "");
    for (int steps = 0;; ++steps) {
      ASSERT_LT(steps, 600);
      app::Tracker tracker(evening.binder, id);
      if (tracker.muster().battle->is_over()) break;
      Interview interview = tracker.interview(seed * 1000 + steps);
      interview.finish();
      tracker.step(interview.answers(), seed * 1000 + steps);
    }
  }
}

TEST(Fights, DeathIsSettledWithTheReturn) {
  test::Evening evening;
  Made hero = kiku("honor=1 infamy=1");
  hero.record.id = evening.add(hero);
  const Made foe = oni("hp=5 attack=2 damage=2d6");
  Fray fray({&hero}, {&foe});
  fray.step(kSecond);
  fray.step("roll=12 hinder=yes");
  fray.step("action=wait");
  fray.step(kSecond);
  fray.step("roll=19 damage=12");
  const app::Id id = app::Tracker::begin(evening.binder, std::move(fray.muster), "");
  EXPECT_THAT(evening.act("Kiku", "settle", fmt::format("fight={} roll=36 animal=crane", id)),
              AllOf(HasSubstr("Infamy 1 → 0"), HasSubstr("Kiku dies"), HasSubstr("crane form")));
  EXPECT_EQ(evening["Kiku"]["honor"], 1);
}

}  // namespace
}  // namespace kiai::eotfm
