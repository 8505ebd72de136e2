#include <map>

#include <gmock/gmock.h>

#include "games/touhou/ledger.hpp"
#include "games/touhou/magic.hpp"
#include "plain.hpp"
#include "rules/random_play.hpp"

namespace kiai::touhou {
namespace {

using test::Made;
using testing::AllOf;
using testing::IsEmpty;

TEST(RandomCharacters, CanUseWhatTheyCarry) {
  const app::Workshop workshop(test::order("touhou", "class=samurai race=human level=5"));
  for (int seed = 0; seed < 100; ++seed) {
    const Made made(workshop.random(seed));
    EXPECT_TRUE(made.has("attack.katana") && made.has("skill.melee-attack")) << seed;
    for (const Card& card : facts(made.record).cards) {
      const std::string& skill = card.shape->skill->id;
      EXPECT_TRUE(skill == "special-ranged-attack" || made.has("skill." + skill)) << seed;
    }
  }
}

TEST(RandomCharacters, AimMassiveDamageAtTheirClassWeapon) {
  const Made made = make(
      "class=gun-bunny purchases=personal-gear,pistol,massive-damage card.1.shape=bullet "
      "card.1.size=small card.1.composition=power");
  EXPECT_EQ(made["attack.pistol.damage"], 2);
}

TEST(Npcs, HaveChallengeRatings) {
  const Made average =
      test::make("touhou/npc", "standing=average race=human class=warrior level=3 purchases=none");
  EXPECT_EQ(average["cr"], 1);
  EXPECT_EQ(average["cp_spent"], 30);
  const Made important = test::make(
      "touhou/npc", "standing=important race=human class=warrior level=1 purchases=none");
  EXPECT_EQ(important["cr"], 0);
  EXPECT_EQ(important["cp_total"] - important["cp_spent"], 4);
  EXPECT_EQ(test::make("touhou/npc", "standing=important race=fox level=3")["cr"], 3);
}

// From the facts alone, in halves.
int points_left(const Character& who) {
  int level = 0;
  int points = who.points + who.background - who.race->cost - (who.kind ? who.kind->cost : 0);
  for (const auto& [each, levels] : who.classes) {
    level += levels;
    points += each->points * levels / 20;
  }
  int feats = -(1 + level / 3 + who.race->gives.feats);
  for (const auto& [trait, count] : who.race_traits) {
    points -= trait->cost * count;
    feats -= trait->id == "racial-feat" ? count : 0;
  }
  int scores = who.scores.str + who.scores.dex + who.scores.con + who.scores.int_ + who.scores.wis +
               who.scores.cha - level / 4;
  for (const auto& [offer, count] : who.purchases) {
    points -= offer->cost * count;
    feats += offer->table->id == "feats" ? count : 0;
    scores += offer->id.starts_with("more-") ? count : 0;
  }
  return 2 * (points + (who.race->custom ? 6 : 0) - 2 * std::max(feats, 0)) - scores;
}

void expect_sound(const app::Record& record) {
  const Character& who = facts(record);
  const Sheet sheet = record.sheet(Sheet::Detail::values);
  const auto value = [&](const char* key) { return std::get<Sum>(sheet.at(key).content).total(); };
  EXPECT_THAT(record.findings(), IsEmpty());
  EXPECT_EQ(value("cp_total") - value("cp_spent"), points_left(who) / 2);
  EXPECT_THAT(points_left(who), AllOf(testing::Ge(0), testing::Le(4)));
  EXPECT_GE(value("card_ranks"), 1 + value("level") / 4);
  const Build build(who, rules());
  EXPECT_EQ(build.castings().empty(), value("spells_known") == 0);
  for (const Card& card : who.cards) {
    for (const auto& lot : card.compositions) EXPECT_TRUE(has(who.theme->compositions, *lot.item));
  }
  EXPECT_TRUE(among(who.race->names->given, who.name.substr(0, who.name.find(' '))));
}

TEST(RandomCharacters, OfEveryRaceClassAndLevelAreLegalAndSpendTheirPoints) {
  const std::map<std::string, int> first_level = {{"hakugyokoru-elite", 6}, {"miracle-worker", 7},
                                                  {"puppet-master", 7},     {"spirit-hunter", 6},
                                                  {"super-shooter", 6},     {"vermin-soul", 6}};
  const auto ruleset = test::make("touhou").record.ruleset;
  const Maker& maker = ruleset->game().makers.front();
  int seed = 0;
  for (const Race& race : rules().races) {
    for (const Class& each : rules().classes) {
      if (each.needs && !each.needs->races.empty() && !has(each.needs->races, race)) continue;
      for (int level = first_level.contains(each.id) ? first_level.at(each.id) : 1; level <= 20;
           ++level) {
        const std::string text = fmt::format("race={} class={} level={}", race.id, each.id, level);
        SCOPED_TRACE(fmt::format("{} seed {}", text, ++seed));
        const std::vector<Pin> pins = test::pins(text);
        RandomPlay play(seed, {.pins = pins, .record = false});
        expect_sound({.ruleset = ruleset, .maker = &maker, .facts = maker.create(play, &rules())});
        if (HasFailure()) return;
      }
    }
  }
}

TEST(RandomCharacters, WithOnlyALevelAreSoundToo) {
  for (int level = 1; level <= 20 && !HasFailure(); ++level) {
    const app::Workshop workshop(test::order("touhou", fmt::format("level={}", level)));
    for (int seed = 0; seed < 150; ++seed)
      expect_sound(workshop.random(seed, /*with_history=*/false, /*tries=*/1));
  }
}

}  // namespace
}  // namespace kiai::touhou
