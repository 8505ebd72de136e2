#include <map>
#include <set>

#include "app/tracker.hpp"
#include "fighters.hpp"
#include "games/touhou/game.hpp"
#include "rules/random_play.hpp"
#include "support/acting.hpp"

namespace kiai::touhou {
namespace {

using Fate = kiai::Standing;
using test::Fray;
using test::Made;
using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

// The first of the two is about to act.
Fray begin(const Made& first, const Made& second, const std::string& options = "mode=ordinary") {
  Fray fray({&first}, {&second}, options);
  fray.step("initiative.1=20 initiative.2=1");
  return fray;
}

TEST(Combat, DefenseFallsWhenFlatFootedOutnumberedOrUsingACard) {
  const Made aya = Sketch{.buys = "ranged-defense:3", .more = "dex=14"}.made();
  const Made archer = foe("approach=ranged attack=0");
  Fray fray({&archer, &archer}, {&aya});
  fray.step("initiative.1=20 initiative.2=19 initiative.3=1");
  const auto shot = [&] { return fray.step("attack=1 defense_roll=10"); };
  EXPECT_THAT(shot(), AllOf(HasSubstr("flat-footed"), HasSubstr("against 10, a miss")));
  shot();
  fray.step("action=other");
  EXPECT_THAT(shot(), HasSubstr("against 10 + 5 = 15"));
  EXPECT_THAT(shot(), HasSubstr("against 10 + 3 = 13"));
  fray.step("action=card-1 attack=1");
  EXPECT_THAT(shot(), HasSubstr("against 10 + 2 = 12"));
}

TEST(Combat, ACardAddsItsSkillAndWoundsInEarnest) {
  Fray fray = begin(Sketch{.buys = "special-ranged-attack:2"}.made(), foe("hp=20"));
  EXPECT_THAT(fray.step("action=card-1 attack=10 defense_roll=11 damage=5"),
              HasSubstr("10 + 2 = 12 against 11 + 1 = 12, a hit"));
  EXPECT_EQ(fray[1].hp, 15);
}

TEST(Combat, ForceFieldAndArmorStopDamage) {
  const auto left = [](const char* properties, const char* options = "mode=ordinary") {
    const Made aya = Sketch{.properties = std::string("extra-die:4") + properties}.made();
    Fray fray = begin(aya, foe("hp=50 force_field=10 armor=4"), options);
    fray.step("action=card-1 attack=19 defense_roll=1 damage=30");
    return fray[1].hp;
  };
  EXPECT_EQ(left(""), 34);
  EXPECT_EQ(left(",penetrating-armor"), 30);
  EXPECT_EQ(left(",penetrating-force-field"), 24);
  EXPECT_EQ(left(",low-penetration"), 48);
  EXPECT_EQ(left("", "no_armor=yes"), 20);

  Fray fray = begin(foe("damage=7"), Sketch{.buys = "force-field,ablative"}.made());
  for (const char* pins : {"attack=19 defense_roll=1", "action=other", "attack=19 defense_roll=1"})
    fray.step(pins);
  EXPECT_EQ(fray[1].hp, 26);
}

TEST(Combat, MonstersFightAsPrinted) {
  const Made post = foe("hp=500");
  EXPECT_THAT(begin(monster("oni"), post).step("attack=1 swing.2.attack=1"),
              AllOf(HasSubstr("Kanabo: 1 + 12"), HasSubstr("Kanabo: 1 + 7")));
  EXPECT_THAT(begin(monster("oni-deva"), post).step("action=Torment: Five Great Offenses attack=2"),
              AllOf(HasSubstr("2 + 11 = 13"), HasSubstr("has 70")));
  Fray hairball = begin(monster("kedama"), post);
  hairball.step("action=slam attack=19 defense_roll=1 effect.1.save=11 effect.1.rounds=2");
  EXPECT_THAT(hairball.step(), HasSubstr("cannot act"));
  EXPECT_THAT(hairball.step(), HasSubstr("no defense"));
  EXPECT_THAT(hairball.battle().profile(0).unused, AllOf(Contains("Engulf"), Contains("Choke")));

  // Cold ignores 4 of a chibi devil's 8 armor, but it resists 10.
  Fray cold = begin(Sketch{.composition = "cold", .properties = "extra-die"}.made(),
                    monster("chibi-devil"));
  cold.step("action=card-1 attack=19 defense_roll=1 damage.1=18 effect.1.save=20");
  EXPECT_EQ(cold[1].hp, 5);
}

TEST(Combat, AYoukaiGetsUpButNotFromPositiveEnergy) {
  const Made youkai = Sketch{.more = "race=human-youkai"}.made();
  const Made post = foe("hp=99");
  const auto after = [&](const Made& attacker, const char* blow) {
    Fray fray({&attacker}, {&youkai, &post});
    fray.step("initiative.1=20 initiative.2=10 initiative.3=1");
    fray.step(std::string("target=2 attack=19 defense_roll=1 ") + blow);
    EXPECT_EQ(fray[1].standing, Fate::down);
    fray.step("action=other");
    return fray[1].standing;
  };
  EXPECT_EQ(after(foe("damage=31"), ""), Fate::fighting);
  EXPECT_EQ(after(Sketch{.composition = "prayer", .properties = "extra-die"}.made(),
                  "action=card-1 damage.1=16"),
            Fate::down);
}

TEST(Combat, NamesWhatItDoesNotUse) {
  const Made aya = Sketch{.properties = "tangle",
                          .buys = "teleport,dodge,famous,power-attack",
                          .more = "str=14 dex=14"}
                       .made();
  EXPECT_THAT(Fray({&aya}, {&aya}).battle().profile(0).unused,
              testing::UnorderedElementsAre("Teleport", "Power Attack", "Tangle"));
}

TEST(Combat, RefusesWhatCannotFight) {
  const Made aya = Sketch().made();
  const Made dead = test::act(aya, "wound", "amount=40");
  const Made card = test::make("touhou/card");
  EXPECT_THAT(test::refusal([&] { Fray({&aya}, {&dead}); }), HasSubstr("Aya is dead"));
  EXPECT_THAT(test::refusal([&] { Fray({&aya}, {&card}); }), HasSubstr("cannot fight"));
  EXPECT_THAT(test::refusal([&] { Fray({&aya}, {&aya}, "mode=air"); }), HasSubstr("Nobody"));
  EXPECT_NE(test::refusal("touhou/foe", "damage=lots"), "");
}

TEST(Combat, IsSettledWithWoundsExperienceAndWealth) {
  test::Evening evening;
  const app::Id id = evening.add(test::act(Sketch().made(), "wound", "amount=4"));
  const Made bandit = foe("level=2 hp=1 damage=7");
  Fray fray({&bandit}, {&bandit});
  fray.muster = {};
  fray.muster.enter(evening.binder.open(id).record, 0, /*typical=*/false);
  fray.muster.enter(bandit.record, 1, /*typical=*/false);
  fray.muster.set_up({});
  for (const char* pins : {"initiative.1=1 initiative.2=20", "attack=19 defense_roll=1",
                           "action=card-1 attack=19 defense_roll=1 damage=6"}) {
    fray.step(pins);
  }
  const app::Id fight = app::Tracker::begin(evening.binder, std::move(fray.muster), "");
  evening.act("Aya", "settle", fmt::format("fight={}", fight));
  EXPECT_EQ(evening["Aya"]["hp_left"], 19);
  EXPECT_EQ(evening["Aya"]["xp"], 600);
  EXPECT_EQ(evening["Aya"]["wealth"], 5 + 2 + 3);
}

TEST(Combat, AnAkaOnisArmorClassAlreadyHasItsUnarmedDefense) {
  for (const auto& [approach, defense] :
       {std::pair{"unarmed", "10 + 6 = 16"}, {"melee", "10 + 4 = 14"}, {"ranged", "10 + 4 = 14"}}) {
    Fray fray = begin(monster("aka-oni"), foe(fmt::format("hp=99 approach={}", approach)));
    fray.step("action=other");
    EXPECT_THAT(fray.step("attack=1 defense_roll=10"), HasSubstr(defense));
  }
}

TEST(Combat, ThePadsOfTheMaidGiveTwoMoreAttacksAndAShortToss) {
  const Made maid = Sketch{.buys = "pads-of-the-maid"}.made();
  Fray fray = begin(maid, foe("hp=99"));
  const std::string told = fray.step("action=attack-2 attack=2 swing.2.attack=3 swing.3.attack=4");
  EXPECT_THAT(told, HasSubstr("with Dagger toss: 4 against"));

  Fray far = begin(maid, foe("hp=99 flight=1"), "mode=air distance=100");
  EXPECT_THAT(far.step("action=attack-2 speed=1 pace=least instead=nothing"),
              HasSubstr("out of range"));
}

TEST(Combat, TemporaryPointsAddTwoEachAndTenBuyACritical) {
  test::Evening evening;
  const app::Id id = evening.add(test::act(Sketch().made(), "award", "kind=temporary amount=24"));
  const Made bandit = foe("hp=14 attack=0");
  Fray fray({&bandit}, {&bandit});
  fray.muster = {};
  fray.muster.enter(evening.binder.open(id).record, 0, /*typical=*/false);
  fray.muster.enter(bandit.record, 1, /*typical=*/false);
  fray.muster.set_up({});
  fray.step("initiative.1=20 initiative.2=1");
  EXPECT_THAT(fray.step("action=card-1 attack.boost=3 attack=5 defense_roll=1 damage=2"),
              HasSubstr("5 + 6 = 11"));
  EXPECT_THAT(fray.step("attack=20 defense_roll.boost=10"), HasSubstr("a miss."));
  fray.step("action=card-1 attack.boost=10 attack=1 damage=6");
  EXPECT_EQ(fray[1].hp, 14 - 2 - 2 * 6);
  EXPECT_EQ(status_of(fray, 0), "1 temporary point");
  fray[1].standing = Fate::beaten;
  const app::Id fight = app::Tracker::begin(evening.binder, std::move(fray.muster), "");
  evening.act("Aya", "settle", fmt::format("fight={}", fight));
  EXPECT_EQ(evening["Aya"]["temporary_points"], 1);
}

TEST(Combat, TemporaryPointsHelpASave) {
  const Made lucky = test::act(Sketch().made(), "award", "kind=temporary amount=2");
  Fray fray = begin(monster("basan"), lucky);
  EXPECT_THAT(fray.step("action=flamethrower reflex.boost=2 reflex=9"),
              HasSubstr("passes a Reflex save: 9 + 4 = 13 against DC 13"));
}

struct Brawler {
  int attack, sides, ac, armor;
};

std::map<int, double> losses(const Brawler& by, const Brawler& who) {
  std::map<int, double> chances;
  for (int defense = 1; defense <= 20; ++defense) {
    const double hit = std::clamp(21 - (defense + who.ac - by.attack), 1, 19) / 20.0;
    chances[0] += (1 - hit) / 20;
    for (int face = 1; face <= by.sides; ++face) {
      chances[std::max(face - who.armor, 0)] += (hit - hit / 20) / 20 / by.sides;
      chances[std::max(2 * face - who.armor, 0)] += hit / 20 / 20 / by.sides;
    }
  }
  return chances;
}

// Follows the chance of every pair of hit points. One who strikes at 0 then falls.
double first_wins(const std::array<Brawler, 2>& two, std::array<int, 2> hp, int by) {
  double wins = 0;
  std::map<std::array<int, 2>, double> states = {{hp, 1}};
  for (int turn = 0; turn < 200; ++turn, by = 1 - by) {
    const std::map<int, double> dealt = losses(two[by], two[1 - by]);
    for (const auto& [before, weight] : std::exchange(states, {})) {
      for (const auto& [loss, chance] : dealt) {
        std::array<int, 2> after = before;
        after[1 - by] -= loss;
        after[by] -= after[by] == 0 ? 1 : 0;
        if (after[0] >= 0) (after[1] < 0 ? wins : states[after]) += weight * chance;
      }
    }
  }
  return wins;
}

TEST(Combat, AgreesWithItsExactSolution) {
  const Made first = foe("hp=7 attack=3 damage=1d6 ac=1 armor=1");
  const Made second = foe("hp=9 attack=0 damage=1d8 ac=2 armor=0");
  const std::array<Brawler, 2> two = {{{3, 6, 1, 1}, {0, 8, 2, 0}}};
  const study::Trials trials = Fray({&first}, {&second}).trials(20'000);
  expect_share(trials.wins[0], trials.count,
               (first_wins(two, {7, 9}, 0) + first_wins(two, {7, 9}, 1)) / 2);
}

TEST(Fights, MirrorMatchesAreEven) {
  const Made her = test::make("touhou", "level=4 race=tengu", 3);
  for (const char* mode : {"mode=duel", "mode=duel exhibition=yes", "mode=ordinary", "mode=air"}) {
    SCOPED_TRACE(mode);
    const study::Trials trials =
        Fray({&her}, {&her}, std::string("no_armor=yes ") + mode).trials(2'000);
    EXPECT_LT(trials.draws, 200);
    expect_share(trials.wins[0], trials.count - trials.draws, 0.5);
  }
  const Made bandit = test::make("touhou/npc", "role=bandit");
  const study::Trials brawl =
      Fray({&bandit, &bandit, &bandit}, {&bandit, &bandit, &bandit}).trials(2'000);
  expect_share(brawl.wins[0], brawl.count - brawl.draws, 0.5);
}

// Answers as any person might, sensibly or not.
class Whim final : public Play {
 public:
  explicit Whim(int seed) : Play({}), chance_(seed) {}

 private:
  std::optional<By> answer(const Key& key, Question& question) override {
    key.str() == "action" ? question.suggest(chance_) : question.guess(chance_);
    return std::nullopt;
  }
  Chance& chance() override { return chance_; }

  SeededChance chance_;
};

std::string stored(const Battle& battle, Node& node) {
  NodeWriter out;
  battle.write(out);
  node = out.take();
  return app::json_line([&](Writer& json) { node.write(json); });
}

TEST(Fights, OfAnyoneEndAndSurviveBeingStored) {
  const std::array kinds = {"touhou", "touhou/monster", "touhou/npc", "touhou/encounter"};
  for (int seed = 0; seed < 36; ++seed) {
    SCOPED_TRACE(seed);
    const Made her = test::make("touhou", fmt::format("race=tengu level={}", 1 + seed % 20), seed);
    const Made other = test::make(kinds[seed % 4], "", seed + 100);
    Fray fray({&her}, {&other},
              std::array{"exhibition=yes", "mode=ordinary", "mode=air"}[seed % 3]);
    const Ruleset& ruleset = *fray.muster.ruleset;
    for (int steps = 0; steps < 25 && !fray.battle().is_over(); ++steps) {
      Whim play(100 * seed + steps);
      std::vector<std::string> lines;
      Arena arena(play, lines, /*asks=*/true);
      fray.battle().step(arena);
      std::set<std::string> keys;
      for (const Answer& answer : play.history())
        EXPECT_TRUE(keys.insert(answer.key).second) << answer.key;
      if (steps % 5 != 2) continue;
      Node node;
      const std::string before = stored(fray.battle(), node);
      Reader reader(ruleset.index());
      fray.muster.battle = warfare().load(reader, node, ruleset.rules());
      ASSERT_EQ(stored(fray.battle(), node), before);
    }
    EXPECT_EQ(fray.trials(3).count, 3);
  }
}

// A flier with a ranged attack, and with no bonus to fly.
Fray aloft(const std::string& options = "", const char* other = "flight=1") {
  return begin(foe("name=Aya flight=4 approach=ranged hp=200"), foe(std::string("hp=99 ") + other),
               "mode=air distance=5000 " + options);
}

std::string turn(Fray& fray, const std::string& pins) {
  std::string told = fray.step(pins);
  if (fray[0].fights()) fray.step("action=other");
  return told;
}

TEST(AirCombat, SpeedChangesByOneRankWithinItsBand) {
  Fray fray = aloft();
  EXPECT_THAT(test::refusal([] { aloft().step("speed=3"); }), HasSubstr("by one rank"));
  EXPECT_THAT(turn(fray, "speed=2 stunt=none pace=most"), HasSubstr("flies 90 ft"));
  EXPECT_THAT(turn(fray, "speed=3 stunt=none pace=least"), HasSubstr("flies 95 ft"));
  EXPECT_THAT(turn(fray, "speed=4 stunt=none pace=least"), HasSubstr("flies 185 ft"));
  EXPECT_THAT(turn(fray, "speed=4 stunt=none pace=most"),
              HasSubstr("flies 900 ft at Flight 4, and is 75 chase squares from Foe"));
  EXPECT_THAT(turn(fray, "stunt=airbrake stunt_roll=19 speed=3 brake=2"),
              AllOf(HasSubstr("19 - 4 = 15"), HasSubstr("at Flight 1")));
}

TEST(AirCombat, LoadAndFlyingSpellsChangeSpeed) {
  EXPECT_THAT(aloft("load.1=medium").step("speed=2 stunt=dash stunt_roll=19 pace=most"),
              AllOf(HasSubstr("19 - 4 = 15"), HasSubstr("flies 90 ft at Flight 3")));
  EXPECT_THAT(aloft().step("action=load load=heavy"), HasSubstr("floats down to 440 ft"));
  EXPECT_THAT(aloft().step("action=fly-spell speed=1 pace=most"), HasSubstr("flies 80 ft"));
  EXPECT_THAT(aloft().step("speed=2 stunt=dash stunt_roll=14"), HasSubstr("at Flight 1"));
}

TEST(AirCombat, StuntsTurnHerAbout) {
  const auto after = [](const std::string& stunt) {
    Fray fray = aloft("scale=character");
    fray.step("speed=2 pace=least " + stunt);
    return status_of(fray, 0);
  };
  const auto stunt = [&](const std::string& pins) {
    return after("course=straight stunt=" + pins);
  };
  EXPECT_THAT(stunt("none"), HasSubstr("Square 5, 0, 500 ft up, heading east"));
  // A square east, a square northeast, and three north.
  EXPECT_THAT(after("stunt=none course=left"), HasSubstr("Square 1, 3, 500 ft up, heading north "));
  EXPECT_THAT(stunt("banked-turn hand=left stunt_roll=10"),
              HasSubstr("Square 1, 4, 500 ft up, heading north "));
  EXPECT_THAT(stunt("banked-turn hand=right stunt_roll=9"), HasSubstr("heading southeast"));
  EXPECT_THAT(stunt("immelmann-turn stunt_roll=20"),
              HasSubstr("Square -5, 0, 510 ft up, heading west"));
  EXPECT_THAT(stunt("split-s stunt_roll=20"), HasSubstr("Square -5, 0, 490 ft up, heading west"));
  EXPECT_THAT(stunt("wingover stunt_roll=20 hand=left"),
              HasSubstr("Square -4, 1, 500 ft up, heading west"));
  EXPECT_THAT(stunt("wingover stunt_roll=19 control=20"), HasSubstr("500 ft up, heading east"));
}

TEST(AirCombat, OutOfControlSheFallsUntilACheckOrTheGround) {
  const std::string spin = "speed=2 stunt=split-s stunt_roll=2 control=2 spin=1";
  Fray saved = aloft();
  turn(saved, spin);
  EXPECT_THAT(status_of(saved, 0), AllOf(HasSubstr("300 ft up"), HasSubstr("Out of control")));
  turn(saved, "regain=10");
  EXPECT_THAT(status_of(saved, 0), Not(HasSubstr("Out of control")));
  Fray lost = aloft();
  for (const std::string& pins : {spin, std::string("regain=9"), std::string("regain=9 crash=120")})
    turn(lost, pins);
  EXPECT_EQ(lost[0].hp, 80);
}

TEST(AirCombat, AStrafeShootsAllOnItsLineAndProvokesThem) {
  const Made flier = foe("name=Aya flight=2 approach=ranged hp=200");
  const Made walker = foe("hp=99");
  const auto strafe = [&](const char* roll) {
    Fray fray({&flier}, {&walker, &walker}, "mode=air distance=50");
    fray.step("initiative.1=20 initiative.2=2 initiative.3=1");
    return fray.step(std::string("speed=2 stunt=strafe pace=most ") + roll);
  };
  EXPECT_THAT(strafe("stunt_roll=20 opportunity.2.attack=1 strafe.2.attack=1 "
                     "opportunity.3.attack=1 strafe.3.attack=1"),
              AllOf(HasSubstr("Foe 1 attacks Aya"), HasSubstr("flat-footed Foe 2")));
  EXPECT_THAT(strafe("stunt_roll=19 crash=24"), HasSubstr("hits the ground, for 24"));
  EXPECT_THAT(test::refusal([] { aloft().step("stunt=strafe"); }), HasSubstr("No foe stands"));
}

TEST(AirCombat, ClumsyFliersComeToBlows) {
  const Made basan = monster("basan");
  EXPECT_LT(Fray({&basan}, {&basan}, "mode=air no_armor=yes").trials(100).draws, 20);
}

TEST(AirCombat, SpeedHelpsDefenseAndHeightKeepsOffBlades) {
  Fray fray = begin(foe("name=Aya flight=3 ac=0"), foe("approach=ranged"),
                    "mode=air scale=character distance=180");
  fray.step("speed=2 stunt=dash stunt_roll=20 pace=most course=straight");
  EXPECT_THAT(fray.step("attack=1 defense_roll=10"), HasSubstr("against 10 + 1 = 11"));
  const Made bird = foe("flight=2 approach=ranged");
  const Made swordsman = foe("attack=20 damage=50");
  EXPECT_EQ(Fray({&bird}, {&swordsman}, "mode=air").trials(50).wins[0], 50);
}

}  // namespace
}  // namespace kiai::touhou
