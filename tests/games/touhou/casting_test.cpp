#include <gmock/gmock.h>

#include "games/touhou/checks.hpp"
#include "plain.hpp"
#include "support/acting.hpp"

namespace kiai::touhou {
namespace {

using test::act;
using test::Acted;
using test::Made;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// Drain and control +4, 44 energy or so, and 24 slots.
Made sorceress(const std::string& more = "", const std::string& pins = "") {
  return make("level=10 purchases=dynamic-sorcery:2,energy-bonus:2,fireball,ice-storm,light" +
              more + " " + pins);
}
std::int64_t energy_lost(const Made& made) { return made["ep"] - made["ep_left"]; }

// At level 10 her Fortitude is +3, so she drains at +7 and controls at +4.
TEST(Drain, FollowsTheMarginOfTheCheck) {
  const Made her = sorceress();
  ASSERT_EQ(her["casting.dynamic-sorcery.drain"], 7);
  EXPECT_EQ(energy_lost(act(her, "cast", "spell=light roll=18 drain=3")), 2);
  EXPECT_EQ(energy_lost(act(her, "cast", "spell=light roll=17 drain=3")), 3);
  EXPECT_EQ(energy_lost(act(her, "cast", "spell=light roll=8 drain=3")), 3);
  EXPECT_EQ(energy_lost(act(her, "cast", "spell=light roll=7 drain=3 control=1")), 6);
}

TEST(Drain, AFailedCheckDoublesItAndCallsForControl) {
  const Acted kept = act(sorceress(), "cast", "spell=fireball roll=17 drain=6 control=17");
  EXPECT_EQ(energy_lost(kept), 12);
  EXPECT_FALSE(kept.has("fatigue"));
  EXPECT_THAT(kept.story,
              AllOf(HasSubstr("= 21 against DC 21, a success"), Not(HasSubstr("fails"))));
  EXPECT_THAT(act(sorceress(), "cast", "spell=fireball roll=17 drain=6 control=16").story,
              HasSubstr("Fireball fails"));
}

TEST(Drain, TiresAndThenComesOffHitPoints) {
  constexpr auto kBad = "spell=fireball roll=14 drain=1 control=20";
  const Acted fatigued = act(sorceress(), "cast", kBad);
  EXPECT_EQ(fatigued["str"], 8);
  const Acted exhausted = act(fatigued, "cast", kBad);
  EXPECT_EQ(exhausted["dex"], 4);
  const Acted fainted = act(exhausted, "cast", kBad);
  EXPECT_EQ(energy_lost(fainted), 4);
  EXPECT_EQ(fainted["hp"] - fainted["hp_left"], 2);
  EXPECT_THAT(fainted.story, HasSubstr("faints for 2 rounds"));
}

TEST(Control, LostByTenRollsOnTheFailureTable) {
  const std::string lost = "spell=fireball roll=17 drain=1 control=7 failure=";
  EXPECT_EQ(act(sorceress(), "cast", lost + "2 damage=6")["subdual"], 6);
  EXPECT_EQ(act(sorceress(), "cast", lost + "4 ability_damage=3")["int"], 7);
  const Acted tumbled = act(sorceress(), "cast", lost + "85");
  EXPECT_EQ(tumbled["save.will"], 3 - 2);
  EXPECT_THAT(tumbled.story, Not(HasSubstr("Fireball fails")));
  EXPECT_EQ(act(tumbled, "end")["save.will"], 3);
}

TEST(Casting, TakesMetamagicAidsMasteryAndDomains) {
  const Made her =
      sorceress(",widen-spell,arcane-mastery,bonus-domain,fire-domain", "mastered=fireball");
  const Acted cast = act(her, "cast",
                         "spell=fireball metamagic=widen-spell aids=incantation,focus,body roll=20 "
                         "drain=5 control=20");
  // 7, and 5 + 2 + 5 for the aids, and 5 for mastery. The save DC is 6 + 6 + 2 slots + 2.
  EXPECT_THAT(cast.story, AllOf(HasSubstr("20 + 24 = 44 against DC 43"), HasSubstr("save DC 16")));
  EXPECT_EQ(cast["hp"] - cast["hp_left"], 3);
  EXPECT_THAT(test::refusal(her, "cast", "spell=light metamagic=extend-spell"),
              HasSubstr("does not have"));
}

TEST(Casting, ATalismanAddsItsBonusAndOneEffectAtNoHigherDc) {
  const Acted owner =
      act(sorceress(",embarrass,gravity-well"), "find",
          "type=talisman bonus=8 school=enchantment metamagic=extend-spell,fork-spell");
  EXPECT_THAT(act(owner, "cast", "spell=embarrass talisman_effect=fork-spell roll=1").story,
              AllOf(HasSubstr("1 + 15 = 16 against DC 15"), HasSubstr("Fork Spell at no higher DC"),
                    Not(HasSubstr("Extend Spell"))));
  EXPECT_THAT(test::refusal(owner, "cast", "spell=gravity-well talisman=1"),
              HasSubstr("is for Enchantment"));
}

TEST(Magic, HasteCostsThreeEnergyAndNoCheck) {
  const Acted cast = act(make("level=5 purchases=magic:4,haste"), "cast");
  EXPECT_EQ(cast["ep_left"], 2);
  EXPECT_THAT(cast.story, AllOf(HasSubstr("d20 SRD"), Not(HasSubstr("Drain"))));
  EXPECT_THAT(test::refusal(cast, "cast"), HasSubstr("costs 3 energy, and she has 2"));
}

TEST(Psionics, HammerTakesTwoAugmentationsAtLevelFour) {
  const Made her = make("level=8 purchases=psionics:2,hammer");
  EXPECT_EQ(energy_lost(act(her, "cast", "augments=2")), 4);
  EXPECT_THAT(test::refusal(her, "cast", "augments=3"), HasSubstr("2 times, not 3"));
}

TEST(Psionics, DynamicAugmentationRaisesTheDcAndCanOverreach) {
  const Made her = make("level=5 purchases=dynamic-psionics,energy-bonus,hammer");
  EXPECT_THAT(act(her, "cast", "augments=2 roll=10 control=20").story,
              AllOf(HasSubstr("against DC 22"), HasSubstr("Control check")));
  EXPECT_THAT(act(her, "cast", "augments=3 roll=15 failure=40").story,
              AllOf(HasSubstr("lost at once"), HasSubstr("Doves")));
}

TEST(WildSurge, IsFreeOnceADayAndEnervatesOnAFailedCheck) {
  const Made her = make("level=5 purchases=dynamic-psionics,energy-bonus,wild-surge:2,hammer");
  const Acted surged = act(her, "cast", "surge=yes roll=10 drain=1 control=20 dazed=3");
  EXPECT_THAT(surged.story, AllOf(HasSubstr("at level 4"), HasSubstr("2 augmentations"),
                                  HasSubstr("against DC 20"), HasSubstr("3 rounds")));
  EXPECT_EQ(energy_lost(surged), 2 + 2);
  EXPECT_THAT(test::refusal(surged, "cast", "surge=yes"), HasSubstr("spent"));
  EXPECT_EQ(test::refusal(act(surged, "rest"), "cast", "surge=yes"), "");
}

TEST(Countering, FollowsTheCycleOfElements) {
  const auto element = [](const char* id) {
    return &*std::ranges::find(rules().elements.rows, id, &Row::id);
  };
  constexpr std::array kCycle = {"earth", "water", "fire", "metal", "wood"};
  for (std::size_t i = 0; i < kCycle.size(); ++i) {
    for (std::size_t j = 0; j < kCycle.size(); ++j)
      EXPECT_EQ(counters(element(kCycle[i]), element(kCycle[j])), j == (i + 1) % 5) << i << j;
    EXPECT_TRUE(counters(element("air"), element(kCycle[i])) &&
                counters(element(kCycle[i]), element("air")));
  }
  EXPECT_TRUE(counters(element("sun"), element("moon")) &&
              counters(element("moon"), element("sun")));
}

TEST(Countering, NeedsADynamicSpellThatIsAsHard) {
  const Made her = sorceress(",ray-of-frost");
  EXPECT_THAT(act(her, "counter", "against=fireball spell=ice-storm roll=20 control=20").story,
              AllOf(HasSubstr("Water counters Fire"), HasSubstr("Fireball is countered")));
  EXPECT_THAT(test::refusal(her, "counter", "against=fireball spell=ray-of-frost"),
              HasSubstr("needs 31"));
  EXPECT_THAT(test::refusal(her, "counter", "against=ice-storm spell=fireball"),
              HasSubstr("does not counter"));
  EXPECT_THAT(test::refusal(her, "counter", "against=haste spell=fireball"),
              HasSubstr("no element"));
  EXPECT_THAT(test::refusal(make("level=5 purchases=magic:4,haste"), "counter"),
              HasSubstr("does not apply"));
}

TEST(Learning, GetsEasierWithEachTry) {
  const Acted failed = act(sorceress(), "learn", "spell=haste roll=20");
  EXPECT_FALSE(failed.has("spell.haste.dc"));
  EXPECT_THAT(failed.story, HasSubstr("Knowledge: Arcane: 20 + 0 = 20 against DC 21"));
  EXPECT_EQ(act(failed, "learn", "spell=haste roll=19")["spell.haste.dc"], 31);
  EXPECT_THAT(act(sorceress(), "learn", "spell=guidance").story, HasSubstr("Knowledge: Religion"));
  EXPECT_THAT(test::refusal(sorceress(), "spend", "purchases=haste"), HasSubstr("must be learned"));
}

TEST(Learning, APowerGetsNoEasier) {
  const Made her = make("purchases=dynamic-psionics");
  EXPECT_THAT(act(act(her, "learn", "spell=hammer roll=9"), "learn", "spell=hammer roll=9").story,
              HasSubstr("Psicraft: 9 + 0 = 9 against DC 10, a failure"));
}

// Rank 2 is caster level 4.
TEST(Yields, FollowTheCasterLevel) {
  const auto told = [](const std::string& spell, const std::string& pins) {
    return act(sorceress(',' + spell), "cast", fmt::format("spell={} modifier=50 {}", spell, pins));
  };
  EXPECT_THAT(told("sakura-storm", "yield.1=24 yield.2=3").story,
              AllOf(HasSubstr("Slashing damage: 24 on 4d6"), HasSubstr("fascination: 3 on 1d4")));
  EXPECT_THAT(told("fire-breath", "yield.1=2").story, HasSubstr("2 on 2d8"));
  EXPECT_EQ(told("phoenix-wings", "yield.1=3")["con"], 7);
}

TEST(Yields, StopAtTheirMostAndAreLeastWhenFeeble) {
  const Made her = make("level=20 purchases=dynamic-sorcery:6,energy-bonus:2,winter-spout");
  EXPECT_THAT(act(her, "cast", "modifier=50 yield.2=72").story, HasSubstr("72 on 9d8"));
  EXPECT_THAT(act(her, "cast", "roll=1 drain=2 control=1 failure=65").story,
              HasSubstr("Cold damage: 1 on 1d8"));
}

}  // namespace
}  // namespace kiai::touhou
