// Magic weapons and armor in their owner's numbers, and who may use what.

#include <gmock/gmock.h>

#include "duel.hpp"
#include "support/acting.hpp"
#include "support/forms.hpp"

namespace kiai::oa::duels {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// With the magic item that these pins make.
Made armed(const Made& who, std::string_view item) {
  app::Record record = who.record.copy();
  record.facts->gain(test::make("oa/magic-item", item).record.facts->holdings()->wares.front());
  return Made(std::move(record));
}

// Proficient with each, and a specialist in none of them.
Made soldier(std::string_view more = "") {
  return hero(
      fmt::format("class=bushi has_family=no specialization=club weapons=daikyu,spear "
                  "gear=daikyu,arrow:20,spear {}",
                  more));
}

TEST(MagicArms, AreNamedAsTheOrdinaryItem) {
  for (const auto& [weapon, name] : {std::pair("dagger", "Dagger +1"),
                                     {"dart", "Dart +1"},
                                     {"heavy-crossbow", "Heavy crossbow +1"}}) {
    const Made item = test::make("oa/magic-item", fmt::format("weapon={} property=plus-1", weapon));
    EXPECT_EQ(item.record.facts->holdings()->wares.front().name, name);
  }
}

TEST(MagicArms, ABonusMayBeToHitOrToDamageAlone) {
  const Made aimed = armed(soldier(), "weapon=daikyu property=plus-2-to-hit");
  EXPECT_EQ(aimed["attack.daikyu.to_hit"], 2);
  EXPECT_EQ(aimed["attack.daikyu.damage"], 0);
  const Made keen = armed(soldier(), "weapon=javelin property=plus-3-damage");
  EXPECT_EQ(keen["attack.javelin.to_hit"], -2);  // not proficient
  EXPECT_EQ(keen["attack.javelin.damage"], 3);
}

TEST(MagicArms, ACursedBladeIsUsedThoughThereIsABetterOne) {
  const Made cursed =
      armed(armed(soldier(), "weapon=spear property=plus-2"), "weapon=spear property=cursed");
  EXPECT_EQ(cursed["attack.spear.to_hit"], -1);
  EXPECT_EQ(cursed["attack.spear.damage"], 0);
  EXPECT_EQ(armed(soldier(), "weapon=daikyu property=cursed")["attack.daikyu.to_hit"], 0);
}

// A daikyu shoots twice a round, to 210, 420 and 630 ft.
TEST(MagicArms, ABowHasItsDistanceAccuracyOrSpeed) {
  const auto bow = [](const char* property) {
    return armed(soldier(), fmt::format("weapon=daikyu property={}", property));
  };
  EXPECT_THAT(bow("distance").text(), HasSubstr("Daikyu 2 +1 1d6+1 1d6+1 420/840/1260 ft"));
  EXPECT_THAT(bow("speed").text(), HasSubstr("Daikyu 4 +1"));
  const auto shot = [](const Made& who) {
    return Duel(who, foe(), "distance=600").step("action=daikyu ki=none roll=10");
  };
  EXPECT_THAT(shot(soldier()), HasSubstr("10 - 5 against"));
  EXPECT_THAT(shot(bow("distance")), HasSubstr("10 - 1 against"));
  EXPECT_THAT(shot(bow("accuracy")), HasSubstr("10 + 3 against"));
  EXPECT_EQ(times_in(shot(bow("speed")), "Hero attacks"), 4);
}

TEST(MagicArms, ABonusGoesByTheFoesSize) {
  const auto thrust = [](const char* property, const char* size) {
    return Duel(armed(soldier(), fmt::format("weapon=spear property={}", property)),
                foe(fmt::format("hp=100 size={}", size)))
        .step("action=spear ki=none roll=18 damage=3");
  };
  const auto plus_two = AllOf(HasSubstr("18 + 2 against"), HasSubstr("takes 5"));
  const auto plus_one = AllOf(HasSubstr("18 + 1 against"), HasSubstr("takes 4"));
  EXPECT_THAT(thrust("against-small", "small"), plus_two);
  EXPECT_THAT(thrust("against-small", "large"), plus_one);
  EXPECT_THAT(thrust("against-large", "large"), plus_two);
  EXPECT_THAT(thrust("against-large", "medium"), plus_one);
}

TEST(MagicArms, ArrowsHarmWhatNeedsMagicUntilTheyRunOut) {
  const Made who = armed(soldier(), "weapon=arrow property=plus-2 count=3");
  const Made kuei = monster("kuei hit_dice=4 creature.1.hp=32");
  Duel duel(who, kuei);
  EXPECT_THAT(duel.step("ki=none roll=20 damage=3 attack.2.roll=1"),
              AllOf(HasSubstr("(daikyu with arrow +2): 20 + 2"), HasSubstr("takes 5")));
  duel.next_round();
  EXPECT_EQ(times_in(duel.step("ki=none roll=1"), "Hero attacks"), 1);
}

TEST(MagicArms, ArmorMayGuardAgainstMissilesAlone) {
  const Made owner =
      armed(soldier(), "armor=leather-armor property=special special=plus-4-against-missiles");
  EXPECT_FALSE(owner.has("missile_ac"));
  const Made worn = test::act(owner, "wear", "worn=leather-armor");
  EXPECT_EQ(worn["ac"], 8);
  EXPECT_EQ(worn["missile_ac"], 4);
  EXPECT_THAT(Duel(soldier(), worn).step("action=daikyu ki=none roll=1"), HasSubstr("against 16"));
  EXPECT_THAT(Duel(soldier(), worn).step("action=spear ki=none roll=1"), HasSubstr("against 12"));
}

TEST(Monks, UseFewMagicItemsAndKeepFewer) {
  const Made brother = monk("karate", "iron-fist");
  EXPECT_THAT(test::refusal(armed(brother, "item=diamond-mace"), "use"),
              HasSubstr("A monk may not"));
  EXPECT_EQ(test::refusal(armed(brother, "item=scroll-of-protection-from-spirits"), "use"), "");
  EXPECT_EQ(test::refusal(armed(soldier(), "item=diamond-mace"), "use"), "");

  const Made two =
      armed(armed(brother, "weapon=sai property=plus-1"), "weapon=spear property=plus-1");
  EXPECT_THAT(two.text(), Not(HasSubstr("charity")));
  EXPECT_THAT(armed(two, "weapon=dagger property=plus-1").text(),
              HasSubstr("Owns 3 magic weapons, and must give all but 2"));
}

TEST(Size, BarsTheLargestWeapons) {
  const auto with = [](const char* pins) {
    return test::refusal("oa", fmt::format("race=human class=bushi level=5 {}", pins));
  };
  EXPECT_THAT(with("height=47 weapons=daikyu"), HasSubstr("a height of 48 inches"));
  EXPECT_EQ(with("height=48 weapons=daikyu"), "");
  EXPECT_THAT(with("weight=99 weapons=two-handed-sword"), HasSubstr("a weight of 100 lb"));
  EXPECT_THAT(with("weight=99 gear=heavy-crossbow"), HasSubstr("a weight of 100 lb"));
  EXPECT_EQ(with("weight=100 weapons=two-handed-sword"), "");
}

TEST(Size, IsShownAndCanBeChanged) {
  EXPECT_FALSE(soldier().has("height"));
  EXPECT_THAT(soldier("height=62 weight=95").text(), HasSubstr("5 ft 2 in, 95 lb"));
  const Made shrunk = test::revised(soldier(), "height=40");
  EXPECT_EQ(shrunk["height"], 40);
  EXPECT_FALSE(shrunk.record.findings().empty());
  EXPECT_EQ(test::refusal(shrunk, "sleep"), "");
}

}  // namespace
}  // namespace kiai::oa::duels
