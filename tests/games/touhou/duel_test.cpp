#include <map>

#include "app/tracker.hpp"
#include "fighters.hpp"
#include "support/acting.hpp"

namespace kiai::touhou {
namespace {

using Fate = kiai::Standing;
using test::Fray;
using test::Made;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// The first of the two is about to declare.
Fray begin(const Made& attacker, const Made& defender, const std::string& options = "") {
  Fray fray({&attacker}, {&defender}, "challenger=side-2 " + options);
  fray.step("first=attack");
  return fray;
}

std::string weaving(std::string_view patterns) {
  std::string pins = "patterns=choose";
  int number = 0;
  for (const std::string_view id : split(patterns, ","))
    pins += fmt::format(" pattern.{}.kind={}", ++number, id);
  return pins;
}

// What is told of one attack with these patterns, where both d20s show 10.
std::string round_of(const Sketch& attacker, std::string_view patterns,
                     const std::string& pins = "", Sketch defender = {},
                     const std::string& options = "") {
  defender.name = "Rin";
  Fray fray = begin(attacker.made(), defender.made(), options);
  fray.step(weaving(patterns));
  return fray.step("attack=10 defense_roll=10 " + pins);
}

std::string miss(Fray& fray, const std::string& patterns = "patterns=none") {
  fray.step(patterns);
  return fray.step("attack=1");
}

TEST(Duel, IsTheDefaultOnlyBetweenTwoWhoHaveCards) {
  const Made aya = Sketch().made();
  const Made beetle = monster("giant-firefly");
  EXPECT_EQ(status_of(Fray({&aya}, {&aya}, "cards=5"), 0), "Pool 50 of 50; 2 bombs");
  EXPECT_EQ(status_of(Fray({&aya}, {&beetle}), 0), "");
  EXPECT_THAT(test::refusal([&] { Fray({&aya}, {&beetle}, "mode=duel"); }),
              HasSubstr("Giant Firefly has no spell card"));
  EXPECT_THAT(test::refusal([&] { Fray({&aya}, {&aya, &aya}, "mode=duel"); }),
              HasSubstr("one against one"));
  EXPECT_NE(test::refusal([&] { Fray({&aya}, {&aya}, "cards=0"); }), "");
}

TEST(Duel, WithNoDamageTheFirstAttackerLosesInRoundFive) {
  const Made aya = Sketch().made();
  Fray fray = begin(aya, Sketch{"Rin"}.made(), "wager=a pot of tea");
  std::string told;
  while (!fray.battle().is_over()) told = miss(fray);
  EXPECT_EQ(fray.battle().round(), 5);
  EXPECT_EQ(fray[0].standing, Fate::beaten);
  EXPECT_EQ(fray[0].hp, 30);
  EXPECT_THAT(status_of(fray, 1), HasSubstr("Pool 10 of 30"));
  EXPECT_THAT(told, HasSubstr("Rin wins the wager: a pot of tea."));
}

TEST(Duel, AFinalAttackCanStillWin) {
  Fray fray = begin(Sketch{.properties = "extra-die"}.made(), Sketch().made(), "cards=1");
  EXPECT_THAT(fray.step("patterns=none"), HasSubstr("final attack"));
  fray.step("attack=10 defense_roll=10 damage=10");
  EXPECT_EQ(fray.battle().winner(), 0);
}

TEST(Duel, ShowsTheDeclaredCardWhileTheDefenderDecides) {
  const Made aya = Sketch().made();
  Fray fray = begin(aya, aya);
  fray.step();
  EXPECT_EQ(fray.battle().whose_turn(), 1);
  Sheet sheet(Sheet::Detail::illustrated);
  aya.record.facts->describe(sheet);
  EXPECT_EQ(fray.battle().spotlight()->fighter, 0);
  EXPECT_EQ(fray.battle().spotlight()->picture, sheet.pictures.at(0).title);
}

TEST(Patterns, AddWhatTheSourceSays) {
  // Twice taken, Laser is +10 with Accurate.
  EXPECT_THAT(round_of({.rank = 2, .properties = "accurate"}, "laser,laser"),
              HasSubstr("10 + 10 = 20 against"));
  // Base attack 1, 2d6 for level 2, and 7 more.
  EXPECT_THAT(round_of({.rank = 3, .more = "level=2"}, "flower,flower,narrow", "flower=12"),
              AllOf(HasSubstr("12 on 2d6"), HasSubstr("10 + 20 = 30")));
  // Four patterns 3, Spiral 16, Counterspiral 8, Narrow 2, Grid 4.
  EXPECT_THAT(round_of({.rank = 4}, "spiral,counterspiral,narrow,grid", "spiral=16"),
              HasSubstr("10 + 33 = 43"));
  // Two patterns 1, Flower 2 + 1, and Spiral only 1d8.
  EXPECT_THAT(round_of({.rank = 2}, "flower,spiral", "spiral=8"),
              AllOf(HasSubstr("on 1d8"), HasSubstr("10 + 12 = 22")));
  // Three patterns 2, Fast Bullets 7 + 2, Burst 3, Hypnotizing 6.
  EXPECT_THAT(round_of({.rank = 3, .properties = "long-range,area-effect:3", .more = "dex=14"},
                       "fast-bullets,burst,hypnotizing", "fast_bullets=7 hypnotizing=16"),
              HasSubstr("10 + 20 = 30"));
  // Two patterns 1, Fast Bullets 2, Flaming Swarm 5.
  EXPECT_THAT(round_of({.rank = 3, .composition = "fire", .properties = "long-range"},
                       "fast-bullets,flaming-swarm", "fast_bullets=2"),
              HasSubstr("10 + 8 = 18"));
  EXPECT_THAT(round_of({.rank = 2, .properties = "short-range"}, "narrow", "", {}, "distance=55"),
              HasSubstr("10 - 3 = 7"));
}

TEST(Patterns, HamperTheDefender) {
  const Sketch nimble{.buys = "dodge,ranged-defense:3", .more = "dex=14 alignment=neutral-evil"};
  const auto against = [&](const Sketch& attacker, const char* patterns, const std::string& pins,
                           const std::string& options = "") {
    return round_of(attacker, patterns, "defense=plain " + pins, nimble, options);
  };
  EXPECT_THAT(against({}, "done", ""), HasSubstr("against 10 + 6 = 16"));
  EXPECT_THAT(against({.rank = 2, .composition = "prayer"}, "banishing", ""),
              HasSubstr("against 10 + 4 = 14"));
  EXPECT_THAT(against({.rank = 2, .composition = "shadow"}, "blinding", "blinding=13"),
              HasSubstr("against 10 + 1 = 11"));
  EXPECT_THAT(against({.rank = 3}, "spiral,counterspiral,narrow", "counterspiral=11"),
              HasSubstr("against 10, a hit"));
  EXPECT_THAT(against({.rank = 4}, "spiral,counterspiral,vortex", "counterspiral=12"),
              HasSubstr("against 10 + 5 = 15"));
  const Sketch loud{.rank = 3, .composition = "sound"};
  EXPECT_THAT(against(loud, "funnel-cloud", "funnel_cloud=19", "distance=25"),
              HasSubstr("against 10 + 2 = 12"));
  EXPECT_THAT(against(loud, "funnel-cloud", ""), HasSubstr("against 10 + 6 = 16"));
  EXPECT_THAT(
      against({.rank = 4, .composition = "ectoplasm"}, "mystic-resonance", "second_defense=3"),
      HasSubstr("against 3 + 6 = 9"));
}

TEST(Patterns, HypnotizingLeavesNoDefenseAndNoBomb) {
  Fray fray = begin(Sketch{.rank = 3, .properties = "area-effect"}.made(), Sketch().made(),
                    "exhibition=yes");
  fray.step(weaving("burst,hypnotizing"));
  const auto kept = fray.battle().clone();
  EXPECT_THAT(test::refusal([&] { fray.step("early_bomb=no hypnotizing=15 bomb=card-1"); }),
              HasSubstr("Nothing asked for bomb"));
  fray.battle().reset_to(*kept);
  EXPECT_THAT(fray.step("early_bomb=no hypnotizing=15 attack=2"), HasSubstr("no defense, a hit"));
}

TEST(Patterns, IceAndLightningFollowTheHitOrMiss) {
  EXPECT_THAT(round_of({.rank = 3, .composition = "cold"}, "ice-9", "damage=2 effect.1.points=4"),
              AllOf(Not(HasSubstr("save")), HasSubstr("pool is at 24")));
  EXPECT_THAT(round_of({.rank = 3, .composition = "lightning"}, "lightning-sprite",
                       "lightning_sprite=50 reflex=16 damage=9 effect.1.save=12",
                       {.buys = "ranged-defense"}),
              AllOf(HasSubstr("a miss"), HasSubstr("pool is at 26")));
}

TEST(Patterns, SeekingDoublesToEightAndResets) {
  const Made aya = Sketch{.rank = 4, .properties = "homing"}.made();
  Fray fray = begin(aya, aya, "cards=9");
  for (const int bonus : {1, 2, 4, 8, 8, 0, 1}) {
    EXPECT_THAT(miss(fray, weaving(bonus > 0 ? "seeking" : "done")),
                HasSubstr(fmt::format(": 1 + {} = ", 4 + bonus)));
    miss(fray);
  }
}

TEST(Patterns, KeepToTheirPrerequisites) {
  const auto refusal = [](const Sketch& who, const char* patterns) {
    return test::refusal([&] { round_of(who, patterns); });
  };
  EXPECT_THAT(refusal({}, "narrow"), HasSubstr("rank 2"));
  EXPECT_THAT(refusal({.rank = 2}, "counterspiral"), HasSubstr("Spiral"));
  EXPECT_THAT(refusal({.rank = 2}, "laser"), HasSubstr("Accurate"));
  EXPECT_THAT(refusal({.rank = 2}, "spiral,spiral"), HasSubstr("as many"));
  EXPECT_THAT(refusal({.rank = 3, .properties = "accurate"}, "laser,laser,laser"),
              HasSubstr("as many"));
}

TEST(Patterns, AreChosenWell) {
  // Spiral's 9 and Counterspiral's 8 beat any other pair.
  const Made aya = Sketch{.rank = 2}.made();
  EXPECT_THAT(begin(aya, aya).step(), HasSubstr("with Spiral and Counterspiral,"));
}

TEST(Defenses, CombineAndMeetTheirCounters) {
  const Sketch ace{.buys = "dodge,flight:4,tumble:10,ranged-defense:2", .more = "dex=14 int=22"};
  const auto rematch = [&](const Sketch& attacker, const char* patterns) {
    const Made first = attacker.made();
    const Made second = ace.made();
    Fray fray({&first}, {&second}, "rematch=yes challenger=side-1");
    fray.step("first=attack");
    fray.step(weaving(patterns));
    return fray.step("attack=10 defense_roll=10");
  };
  // Dexterity twice, Dodge, Tumble 10 and Intelligence 6.
  EXPECT_THAT(rematch({.rank = 2}, "narrow"), HasSubstr("10 + 4 = 14 against 10 + 21 = 31"));
  EXPECT_THAT(rematch({.rank = 3, .composition = "fire", .properties = "long-range"},
                      "fast-bullets,flaming-swarm"),
              HasSubstr("against 10 + 15 = 25"));
  for (const std::string defense : {"acrobatic", "focused", "memorization"})
    EXPECT_THAT(test::refusal([&] { round_of({}, "done", "defense=" + defense); }),
                HasSubstr("It takes"));
}

TEST(Bombs, DecideTheSourcesOwnExample) {
  const Made aya = Sketch().made();
  const Made rin = foe("name=Rin level=2 card_rank=1 damage=15d3");
  Fray lost = begin(aya, rin);
  lost.step();
  EXPECT_THAT(lost.step("attack=19 defense_roll=2 bomb=card-1 reflex=11 damage=30"),
              AllOf(HasSubstr("for 200 XP"), HasSubstr("DC 12"), HasSubstr("pool is at -10")));
  EXPECT_EQ(lost.battle().winner(), 1);
  EXPECT_THAT(status_of(lost, 1), HasSubstr("Pool 30 of 30; 1 bomb"));

  Fray saved = begin(aya, rin);
  saved.step();
  EXPECT_THAT(saved.step("bomb=card-1 reflex=12 damage=30"), HasSubstr("pool is at 5"));
  EXPECT_THAT(saved.step(), HasSubstr("Rin has no card to draw, and loses"));
  EXPECT_EQ(saved.battle().round(), 2);
}

TEST(Bombs, TakeExperienceButInAnExhibition) {
  EXPECT_THAT(test::refusal([] { round_of({}, "spiral", "bomb=card-1"); }),
              HasSubstr("costs 200 XP, and Rin has 0"));
  EXPECT_THAT(round_of({}, "spiral", "bomb=card-1", {}, "exhibition=yes"),
              HasSubstr("Rin bombs out with “Comet”, and"));
}

TEST(Compositions, HaveTheirEffects) {
  const auto hit = [](const char* composition, const std::string& pins, const Sketch& who = {}) {
    return round_of({.composition = composition}, "done", pins, who);
  };
  EXPECT_THAT(hit("acid", "effect.1.save=12"), HasSubstr("Constitution falls to 9"));
  EXPECT_THAT(hit("shadow", "effect.1.save=11 effect.1.rounds=2"), HasSubstr("blinded for 2"));
  EXPECT_THAT(hit("sound", "effect.1.save=11 effect.1.rounds=1"), HasSubstr("sickened for 1"));
  EXPECT_THAT(hit("prayer", "damage.1=5", {.more = "race=human-youkai"}),
              HasSubstr("pool is at 20"));
  EXPECT_THAT(hit("prayer", "effect.1.check=11", {.more = "race=vampire"}), HasSubstr("EP poorer"));
  EXPECT_THAT(hit("fire", "damage.1=12", {.more = "race=vampire"}),
              AllOf(HasSubstr("0 in all"), Not(HasSubstr("save"))));

  Fray fray = begin(Sketch{.composition = "metal"}.made(), Sketch().made());
  fray.step("patterns=none");
  EXPECT_THAT(fray.step("attack=19 defense_roll=5 confirm=5 damage=6"), HasSubstr("pool is at 18"));
}

TEST(Compositions, BurnUntilASaveAndThenNeverAgain) {
  Fray fray = begin(Sketch{.composition = "fire"}.made(), Sketch().made(), "cards=9");
  const auto hit = [&](const std::string& pins) {
    fray.step("patterns=none");
    return fray.step("attack=10 defense_roll=1 damage=2 " + pins);
  };
  EXPECT_THAT(hit("effect.1.save=14"), HasSubstr("catches fire"));
  EXPECT_THAT(fray.step("flames=6 put_out=15"),
              AllOf(HasSubstr("at 82"), HasSubstr("fire is out")));
  fray.step("attack=1");
  EXPECT_THAT(hit("effect.1.save=15"), HasSubstr("passes"));
  miss(fray);
  EXPECT_THAT(hit(""), AllOf(Not(HasSubstr("save")), Not(HasSubstr("catches"))));
}

TEST(Duel, CanBeLostInEveryWay) {
  const auto after = [](const Sketch& attacker, const std::string& hit, const std::string& draw,
                        const Sketch& defender = {}) {
    Fray fray = begin(attacker.made(), defender.made());
    fray.step("patterns=none");
    fray.step("attack=10 defense_roll=1 " + hit);
    return fray.step(draw);
  };
  EXPECT_THAT(after({}, "", "action=decline"), HasSubstr("draws no card, and loses"));
  EXPECT_THAT(after({}, "", "action=surrender"), HasSubstr("surrenders, and loses"));
  EXPECT_THAT(after({.composition = "lightning"}, "effect.1.save=2 effect.1.rounds=1", ""),
              HasSubstr("is paralyzed, and loses"));
  EXPECT_THAT(after({.properties = "drain-energy"}, "", ""), HasSubstr("knocked out, and loses"));
  EXPECT_THAT(after({.properties = "drain-mind"}, "effect.1.points=4", "", {.more = "int=4"}),
              HasSubstr("score at 0, and loses"));
  const Sketch stunner{.properties = "incapacitating"};
  EXPECT_THAT(after(stunner, "effect.1.save=2", "break_free=10"), HasSubstr("still incapacitated"));
  EXPECT_THAT(after(stunner, "effect.1.save=2", "break_free=11"), HasSubstr("declares"));
  EXPECT_THAT(after({}, "", "", {.properties = "uses-energy"}), HasSubstr("no card to draw"));

  Fray fray = begin(Sketch{.properties = "limited-shots:3"}.made(), Sketch().made());
  miss(fray);
  miss(fray);
  EXPECT_THAT(fray.step(), HasSubstr("no card to draw"));
}

TEST(Duel, ArmorCountsUnlessItIsSwitchedOff) {
  const Sketch hard{.buys = "armor"};
  EXPECT_THAT(round_of({}, "done", "damage=6", hard), HasSubstr("pool is at 28"));
  EXPECT_THAT(round_of({}, "done", "damage=6", hard, "no_armor=yes"), HasSubstr("pool is at 24"));
}

TEST(Duel, TheLoserOfARematchChoosesAndRemembers) {
  const Made aya = Sketch().made();
  const Made rin = Sketch{.name = "Rin", .more = "int=16"}.made();
  Fray first = begin(aya, rin);
  miss(first);
  first.step("action=surrender");
  Fray again({&aya}, {&rin}, "challenger=side-1");
  again.battle().remember(first.battle());
  EXPECT_THAT(again.step("first=defend"), HasSubstr("Rin challenges Aya to a rematch"));
  again.step();
  EXPECT_THAT(again.step("defense_roll=10"), HasSubstr("against 10 + 3 = 13"));
}

TEST(Duel, IsSettledOnTheStoredCharacter) {
  test::Evening evening;
  const Made aya = Sketch().made();
  const app::Id id = evening.add(Sketch{.name = "Rin", .more = "level=2 int=16"}.made());
  app::Muster muster;
  muster.enter(aya.record, 0, /*typical=*/false);
  muster.enter(evening.binder.open(id).record, 1, /*typical=*/false);
  Fray fray({&aya}, {&aya});
  fray.muster = std::move(muster);
  fray.muster.set_up(test::pins("challenger=side-2 cards=1"));
  for (const char* pins : {"first=attack", "", "bomb=card-1"}) fray.step(pins);
  const app::Id fight = app::Tracker::begin(evening.binder, std::move(fray.muster), "");
  EXPECT_THAT(evening.act("Rin", "settle", fmt::format("fight={}", fight)),
              HasSubstr("wins the wager"));
  const Made rin = evening["Rin"];
  EXPECT_EQ(rin["xp"], 1'000 - 200 + 300);
  EXPECT_FALSE(rin.has("hp_left"));

  Fray later = begin(aya, test::load(rin.json()));
  later.step();
  EXPECT_THAT(later.step("bomb=no"), HasSubstr("Rin uses Memorization"));
  Fray other = begin(Sketch{.composition = "metal"}.made(), rin);
  other.step();
  EXPECT_THAT(other.step("bomb=no"), Not(HasSubstr("Memorization")));
}

TEST(Duel, ANewcomerTurnsItIntoOrdinaryCombat) {
  const Made aya = Sketch().made();
  Fray fray = begin(aya, aya);
  fray.step();
  fray.muster.enter(aya.record, 1, /*typical=*/false);
  EXPECT_THAT(fray.step(), HasSubstr("initiative"));
  EXPECT_EQ(fray.trials(20).count, 20);
}

// The chance of each amount that an attack with Spiral takes off a pool.
std::map<int, double> losses(int attack, int sides, int ac, int armor) {
  double hit = 0;
  double critical = 0;
  for (int spiral = 0; spiral < 64; ++spiral) {
    for (int defense = 1; defense <= 20; ++defense) {
      const int bonus = attack + 2 + spiral / 8 + spiral % 8;
      const double one = std::clamp(21 - (defense + ac - bonus), 1, 19) / 20.0;
      hit += one / (64 * 20);
      critical += one / 20 / (64 * 20);
    }
  }
  std::map<int, double> chances = {{0, 1 - hit}};
  for (int face = 1; face <= sides; ++face) {
    chances[std::max(face - armor, 0)] += (hit - critical) / sides;
    chances[std::max(2 * face - armor, 0)] += critical / sides;
  }
  return chances;
}

double attacker_wins(int own, int other, const std::map<int, double>& dealt,
                     const std::map<int, double>& taken) {
  double wins = 0;
  for (const auto& [loss, chance] : dealt) {
    if (loss >= other) {
      wins += chance;
    } else if (own > 10) {
      wins += chance * (1 - attacker_wins(other - loss, own - 10, taken, dealt));
    }
  }
  return wins;
}

TEST(Duel, AgreesWithItsExactSolution) {
  const Made first = foe("card_rank=1 attack=3 damage=1d12 ac=14 armor=2");
  const Made second = foe("card_rank=1 attack=0 damage=1d8 ac=8 armor=1");
  const study::Trials trials = begin(first, second).trials(20'000);
  expect_share(trials.wins[0], trials.count,
               attacker_wins(30, 30, losses(3, 12, 8, 1), losses(0, 8, 14, 2)));
  EXPECT_EQ(trials.draws, 0);
}

}  // namespace
}  // namespace kiai::touhou
