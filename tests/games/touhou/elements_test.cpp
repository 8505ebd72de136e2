// The incorporeal, resistances, the wind of flight, and broomsticks.

#include "app/tracker.hpp"
#include "fighters.hpp"
#include "support/acting.hpp"

namespace kiai::touhou {
namespace {

using test::act;
using test::Fray;
using test::Made;
using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

Fray facing(const Made& first, const Made& second, const std::string& options) {
  Fray fray({&first}, {&second}, options);
  fray.step("initiative.1=20 initiative.2=1");
  return fray;
}

// Whether a card's hit takes hit points.
bool harms(const Sketch& attacker, const std::string& who, const std::string& pins = "") {
  Fray fray = facing(attacker.made(), foe("hp=99"), "mode=ordinary incorporeal=" + who);
  fray.step("action=card-1 attack=19 defense_roll=1 " + pins);
  return fray[1].hp < 99;
}

TEST(Incorporeal, EctoplasmCrossesOverHalfOfTheTime) {
  const Sketch pale{.composition = "ectoplasm"};
  for (const char* side : {"side-1", "side-2"}) {
    EXPECT_TRUE(harms(pale, side, "ectoplasm=50"));
    EXPECT_FALSE(harms(pale, side, "ectoplasm=51"));
    EXPECT_FALSE(harms({}, side));
  }
  for (const char* side : {"none", "both"})
    EXPECT_THAT(test::refusal([&] { harms(pale, side, "ectoplasm=51"); }),
                HasSubstr("Nothing asked"));
  EXPECT_TRUE(harms(pale, "both"));
  EXPECT_TRUE(harms({.properties = "affects-incorporeal"}, "side-2"));
  EXPECT_FALSE(harms({.properties = "affects-incorporeal"}, "side-1"));
}

TEST(Incorporeal, APackSetsTheChanceOfEctoplasmInEitherTable) {
  const auto chance = [](const std::string& pack) {
    const Made made = make("", pack);
    return dynamic_cast<const FactsOf<Character, Rules>&>(*made.record.facts)
        .rules.ectoplasm_chance;
  };
  EXPECT_EQ(chance("[incorporeal]\nrows = [{ id = 'ectoplasm-chance', value = 30 }]"), 30);
  EXPECT_EQ(chance("[measures]\nrows = [{ id = 'ectoplasm', value = 0 }]"), 0);
  EXPECT_EQ(chance("[measures]\nrows = [{ id = 'ectoplasm', remove = true }]"), 50);
}

TEST(Incorporeal, InADuelNeitherCardNorBombTouchesOneWhoIsInsubstantial) {
  const Made aya = Sketch().made(), ghost = Sketch{.name = "Rin", .buys = "insubstantial"}.made();
  EXPECT_THAT(Fray({&aya}, {&ghost}).battle().profile(1).unused, Contains("Insubstantial"));
  Fray fray({&aya}, {&ghost}, "challenger=side-2 exhibition=yes insubstantial.2=yes");
  EXPECT_THAT(fray.battle().profile(1).unused, Not(Contains("Insubstantial")));
  fray.step("first=attack");
  fray.step("patterns=none");
  EXPECT_THAT(fray.step("attack=20 bomb=no"), HasSubstr("passes through Rin"));
  fray.step("patterns=none");
  EXPECT_THAT(fray.step("attack=1 bomb=card-1"), HasSubstr("passes through Rin"));
  EXPECT_EQ(status_of(fray, 1), "Pool 20 of 30; 2 bombs; Incorporeal");
}

// She is at Flight 4, flying straight at a foe, who is within a bow's range after `feet` more.
std::string shot_at_speed(const std::string& action, const std::string& pace, int feet) {
  const Made aya = Sketch{.buys = "flight:4,daikyu"}.made();
  Fray fray = facing(aya, foe("hp=99 flight=1"),
                     fmt::format("mode=air distance={}", 90 + 180 + feet + 100));
  for (const char* speed : {"speed=2", "speed=3"}) {
    fray.step(fmt::format("action=other {} stunt=none pace=most course=straight", speed));
    fray.step("action=other");
  }
  return fray.step(fmt::format("speed=4 stunt=none course=straight action={} {}", action, pace));
}

TEST(Wind, SpoilsAnArrowAndNoCard) {
  // 185 ft a turn is 21 mph, a strong wind, and 900 ft is a hurricane.
  EXPECT_THAT(shot_at_speed("daikyu", "pace=least attack=9", 185), HasSubstr("9 - 2 = 7"));
  EXPECT_THAT(shot_at_speed("daikyu", "pace=most instead=nothing", 900), HasSubstr("The wind"));
  EXPECT_THAT(shot_at_speed("card-1", "pace=most attack=9", 900), HasSubstr(": 9 against"));
}

Made witch(const std::string& more = "") { return Sketch{.buys = "izumo-mk-ii" + more}.made(); }

TEST(Broomsticks, AreWreckedAtTenHitPointsThroughFiveOfArmor) {
  const Made archer = foe("approach=ranged attack=0 damage=2d6 flight=1");
  for (const bool flies : {false, true}) {
    const Made rider = witch(flies ? ",flight" : "");
    Fray fray({&archer}, {&rider}, "mode=air distance=50 altitude=40");
    fray.step("initiative.1=20 initiative.2=1");
    EXPECT_THAT(fray.step("aim=broomstick attack=10 defense_roll=9 damage=12"),
                AllOf(HasSubstr("10 against 9 + 1 = 10, a hit"), HasSubstr("has 3 hp left")));
    fray.step("action=other");
    const std::string told =
        fray.step(std::string("aim=broomstick attack=19 defense_roll=1 damage=8") +
                  (flies ? "" : " crash=24"));
    EXPECT_THAT(told, HasSubstr("is wrecked"));
    EXPECT_EQ(fray[1].hp, flies ? 30 : 6);
  }
}

TEST(Broomsticks, DoubleTheirSpeedForSixHitPointsAndKeepUnderTheirCeiling) {
  Fray fray = facing(witch(), foe("hp=99 flight=1"), "mode=air distance=9000 altitude=2000");
  EXPECT_THAT(fray.step("action=boost speed=2 stunt=none course=climb"),
              HasSubstr("has 4 hp left"));
  EXPECT_THAT(status_of(fray, 0), AllOf(HasSubstr("500 ft up"), HasSubstr("4 hp, boosted")));
  fray.step("action=other");
  fray.step("action=other speed=3 stunt=none");
  fray.step("action=other");
  EXPECT_THAT(fray.step("action=other speed=4 stunt=none pace=most"), HasSubstr("flies 880 ft"));
  fray.step("action=other");
  EXPECT_THAT(test::refusal([&] { fray.step("action=boost"); }), HasSubstr("in use"));
}

TEST(Broomsticks, KeepTheCracksOfABoostUntilTheyAreRepaired) {
  const Made cracked = act(witch(), "air-boost");
  EXPECT_EQ(cracked["broomstick_hp"], 4);
  EXPECT_THAT(test::refusal(cracked, "air-boost"), HasSubstr("has 4 hp left"));
  EXPECT_EQ(act(cracked, "repair", "roll=14")["broomstick_hp"], 4);
  EXPECT_FALSE(act(cracked, "repair", "roll=15").has("broomstick_hp"));

  const Made longer = act(Sketch{.buys = "izumo-mk-iii"}.made(), "air-boost");
  EXPECT_EQ(act(longer, "repair", "roll=19")["broomstick_hp"], 2);
  EXPECT_FALSE(act(longer, "repair", "roll=20").has("broomstick_hp"));
}

TEST(Broomsticks, TakeTheirDamageIntoAFightAndOutOfIt) {
  test::Evening evening;
  const app::Id id = evening.add(act(witch(), "crash", "amount=3"));
  const Made post = foe("hp=99 flight=1");
  Fray fray({&post}, {&post});
  fray.muster = {};
  fray.muster.enter(evening.binder.open(id).record, 0, /*typical=*/false);
  fray.muster.enter(post.record, 1, /*typical=*/false);
  fray.muster.set_up(test::pins("mode=air"));
  fray.step("initiative.1=20 initiative.2=1");
  EXPECT_THAT(fray.step("action=boost"), HasSubstr("has 1 hp left"));
  fray.step("action=yield");
  const app::Id fight = app::Tracker::begin(evening.binder, std::move(fray.muster), "");
  evening.act("Aya", "settle", fmt::format("fight={}", fight));
  EXPECT_EQ(evening["Aya"]["broomstick_hp"], 1);

  const Made wrecked = act(witch(), "crash", "amount=99");
  const Made walker = foe("flight=0");
  EXPECT_THAT(test::refusal([&] { Fray({&wrecked}, {&walker}, "mode=air"); }),
              HasSubstr("Nobody here has Flight"));
}

TEST(Broomsticks, AreGivenAwayWithTheirDamage) {
  test::Evening evening;
  evening.add(act(witch(), "crash", "amount=3"));
  evening.add(make("name=Rin"));
  evening.act("Aya", "give", "to=Rin items=izumo-mk-ii");
  EXPECT_EQ(evening["Rin"]["broomstick_hp"], 7);
  evening.act("Aya", "find", "goods=izumo-mk-ii");
  EXPECT_FALSE(evening["Aya"].has("broomstick_hp"));
  evening.act("Aya", "crash", "amount=1");
  EXPECT_THAT(test::refusal([&] { evening.act("Aya", "give", "to=Rin items=izumo-mk-ii"); }),
              HasSubstr("only one damaged"));
}

TEST(Broomsticks, AreHarderToPilotUnderRocketEngines) {
  const auto dash = [](const char* more) {
    Fray fray = facing(witch(more), foe("hp=99 flight=1"), "mode=air distance=9000");
    return fray.step("action=other speed=1 stunt=dash stunt_roll=10");
  };
  EXPECT_THAT(dash(""), HasSubstr("10 + 5 = 15"));
  EXPECT_THAT(dash(",rocket-engines"), HasSubstr("10 + 3 = 13"));
}

// What is lost to 40 points of fire, on a sphere whose dice are all of it.
int burnt(const Sketch& victim, const std::string& options = "") {
  const Sketch burner{.name = "Mokou", .composition = "fire", .properties = "extra-die:6"};
  Fray fray = facing(burner.made(), victim.made(), "mode=ordinary " + options);
  fray.step("action=card-1 attack=19 defense_roll=1 damage.1=40");
  return 30 - fray[1].hp;
}

TEST(Resistance, APearlStopsFifteenOrThirtyAndTwoDoNotAddUp) {
  const std::string minor = "pearl-of-protection-from-fire-minor";
  const std::string major = "pearl-of-protection-from-fire-major";
  EXPECT_EQ(burnt({.buys = minor}), 25);
  EXPECT_EQ(burnt({.buys = major}), 10);
  EXPECT_EQ(burnt({.buys = minor + ',' + major}), 10);
}

TEST(Resistance, AForceFieldStopsTwiceAsMuchOfTheEnergyThatItBlocks) {
  const auto field = [](const std::string& energy) {
    return Sketch{.buys = "force-field,blocks-energy", .more = "of.blocks-energy=" + energy};
  };
  EXPECT_EQ(burnt(field("fire")), 20);
  EXPECT_EQ(burnt(field("cold")), 30);
  EXPECT_EQ(burnt(field("fire"), "no_armor=yes"), 40);
  const Made vague = field("tea").made();
  EXPECT_THAT(Fray({&vague}, {&vague}).battle().profile(0).unused,
              Contains(HasSubstr("names no energy")));
}

TEST(Airy, OneUntypedHitInFivePassesThroughAKedama) {
  const auto is_hurt = [](const Sketch& attacker, const std::string& pins) {
    Fray fray = facing(attacker.made(), monster("kedama"), "mode=ordinary");
    fray.step("attack=19 defense_roll=1 " + pins);
    return fray[1].hp < 13;
  };
  EXPECT_FALSE(is_hurt({}, "action=card-1 airy=20"));
  EXPECT_TRUE(is_hurt({}, "action=card-1 airy=21"));
  EXPECT_FALSE(is_hurt({.buys = "yari"}, "action=yari airy=1"));
  EXPECT_THAT(test::refusal([&] { is_hurt({.buys = "katana"}, "action=katana airy=1"); }),
              HasSubstr("Nothing asked"));
  EXPECT_THAT(test::refusal([&] { is_hurt({.composition = "fire"}, "action=card-1 airy=1"); }),
              HasSubstr("Nothing asked"));
}

TEST(Wind, PutsOutAFire) {
  const Made burner = Sketch{.composition = "fire"}.made();
  const Made flier = foe("hp=200 flight=4");
  Fray fray({&burner}, {&flier}, "mode=air distance=20 altitude=0");
  fray.step("initiative.1=20 initiative.2=1");
  fray.step("action=card-1 attack=19 defense_roll=1 effect.1.save=1");
  for (const int speed : {2, 3, 4}) {
    fray.step(fmt::format("put_out=1 action=other speed={} stunt=none", speed));
    EXPECT_EQ(status_of(fray, 1).ends_with("Burning"), speed < 4);
    fray.step("action=other");
  }
}

}  // namespace
}  // namespace kiai::touhou
