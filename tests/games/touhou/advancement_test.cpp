#include <gmock/gmock.h>

#include "games/touhou/roles.hpp"
#include "plain.hpp"
#include "support/acting.hpp"
#include "support/forms.hpp"

namespace kiai::touhou {
namespace {

using test::act;
using test::Acted;
using test::Made;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Experience, OpensTheNextLevel) {
  const Made her = make("level=3 hp=10");
  EXPECT_EQ(her["xp"], 3'000);
  EXPECT_THAT(test::refusal(act(her, "xp", "amount=2999"), "level"), HasSubstr("needs 6,000"));
  const Acted fourth = act(act(her, "xp", "amount=3000"), "level", "hp_roll=3");
  EXPECT_EQ(fourth["level"], 4);
  EXPECT_EQ(fourth["xp"], 6'000);
  EXPECT_EQ(fourth["hp"], 13);
  EXPECT_EQ(fourth["ep"], 4);
  EXPECT_EQ(fourth["cp_total"], 40 + 4 * 5);
  EXPECT_THAT(test::refusal(fourth, "xp", "amount=-1"), HasSubstr("has earned 5,999"));
}

TEST(Experience, IsLessForADollWithUnevenClasses) {
  EXPECT_EQ(act(make("race=doll-youkai classes=adventurer:3,ninja:1"), "xp", "amount=1000")["xp"],
            6'800);
  EXPECT_EQ(act(make("race=doll-youkai classes=adventurer:2,ninja:1"), "xp", "amount=1000")["xp"],
            4'000);
}

TEST(Experience, StaysBlankIfPaperLeftItSo) {
  const Acted unknown = act(test::copied("touhou", "classes=ninja:2"), "xp", "amount=5000");
  EXPECT_TRUE(unknown.sheet.at("xp").blank);
  EXPECT_THAT(test::refusal(unknown, "level"), HasSubstr("blank"));
  EXPECT_EQ(act(test::copied("touhou", "classes=ninja:2 xp=1500"), "xp", "amount=5")["xp"], 1'505);
}

TEST(Levels, CanBeInANewClassButNotOneWhoseRequirementsAreUnmet) {
  const Acted ready = act(make(""), "xp", "amount=1000");
  const Acted miko = act(ready, "level", "class=miko");
  EXPECT_EQ(miko.word("classes"), "adventurer:1,miko:1");
  EXPECT_EQ(miko["attribute.divine-casting"], 1);
  EXPECT_THAT(test::refusal(ready, "level", "class=spirit-hunter"),
              HasSubstr("Spirit Hunter needs"));
}

TEST(Spending, TakesAwardedPointsAndNoMore) {
  const Acted rich = act(make(""), "award", "kind=character amount=1");
  const Acted spent = act(rich, "spend", "purchases=flight:4,spot:4,run");
  EXPECT_EQ(spent["cp_spent"], 46);
  EXPECT_EQ(spent["skill.spot"], 4);
  EXPECT_THAT(test::refusal(spent, "spend", "purchases=jumping"), HasSubstr("1 too many"));
}

TEST(Cards, GrowAndLoseThePriceOfWhatIsReplaced) {
  const Made her =
      make("card.1.shape=blade card.1.size=medium card.1.composition=power card.1.properties=none");
  EXPECT_THAT(test::refusal(her, "card"), HasSubstr("Every rank is on a card"));
  const Acted ready = act(her, "spend", "purchases=spell-card");
  const Acted grown = act(ready, "card", "card=1 shape=sphere composition=cold properties=none");
  EXPECT_THAT(grown.text(), HasSubstr("rank 2, 6 of 6 build points"));
  EXPECT_EQ(facts(act(ready, "card", "card=new").record).cards.size(), 2U);
}

TEST(TemporaryPoints, AddTwoEachAndTenBuyACriticalButNotForCraft) {
  const Acted her = act(make(""), "award", "kind=temporary amount=12");
  const Acted boosted = act(her, "check", "skill=craft dc=30 roll=10 boost=10");
  EXPECT_THAT(boosted.story, HasSubstr("10 + 20 = 30 against DC 30, a success"));
  EXPECT_EQ(boosted["temporary_points"], 2);
  EXPECT_THAT(act(her, "save", "save=will dc=99 boost=10").story, HasSubstr("critical success"));
  EXPECT_THAT(test::refusal(boosted, "check", "boost=3"), HasSubstr("takes 3 temporary points"));
}

TEST(TemporaryPoints, BuyQuickAttributesCardsAndItems) {
  const Acted her = act(make(""), "award", "kind=temporary amount=10");
  const Acted armored = act(her, "temporary", "attribute=armor");
  EXPECT_EQ(armored["armor"], 4);
  EXPECT_EQ(armored["temporary_points"], 10 - 2 * 4);
  EXPECT_EQ(act(armored, "end")["armor"], 0);
  const Acted carded = act(her, "temporary", "on=card rank=2");
  EXPECT_EQ(carded["temporary_points"], 10 - 2 * 3);
  EXPECT_EQ(act(carded, "use")["card_ranks"], 1);
  const Acted equipped = act(her, "temporary", "on=item attributes=armor,jumping");
  EXPECT_EQ(equipped["temporary_points"], 10 - 3);
  EXPECT_EQ(equipped["cp_spent"], 30);
}

TEST(Reincarnation, PaysAHundredExperienceAPoint) {
  const Made her =
      act(make("race=human-youkai purchases=spot:4,iron-will,run"), "xp", "amount=500");
  EXPECT_THAT(test::refusal(her, "reincarnate"), HasSubstr("Only the dead"));
  const Acted dead = act(her, "wound", "amount=99");
  const Acted bird = act(dead, "reincarnate", "race=bird-youkai");
  EXPECT_EQ(bird["xp"], 400);
  EXPECT_EQ(bird["cp_total"] - bird["cp_spent"], her["cp_total"] - her["cp_spent"]);
  EXPECT_EQ(bird["skill_points"], her["skill_points"]);
  EXPECT_FALSE(bird.has("state"));
  EXPECT_EQ(act(dead, "reincarnate", "race=human")["xp"], 900);
}

TEST(Reincarnation, CostsTwoLevelsOrOneOrNone) {
  const auto dead = [](const char* who) { return act(make(who), "wound", "amount=99"); };
  const Acted human = dead("class=samurai level=3 con=12 hp=30");
  // Halfway from 1,000 to 3,000, less 1,000 for the imp's 10 points, is still level 2.
  EXPECT_EQ(act(human, "reincarnate", "race=imp")["level"], 2);
  const Acted ghost = act(human, "reincarnate", "race=poltergeist");
  EXPECT_EQ(ghost["xp"], 2'000 - 1'300);
  EXPECT_EQ(ghost["level"], 1);
  EXPECT_EQ(act(dead("race=imp level=3"), "reincarnate", "race=human")["level"], 3);
  EXPECT_EQ(act(human, "reincarnate", "race=human lose_level=no")["level"], 3);
}

TEST(Reincarnation, TakesALevelsNumbersUntilItIsEarnedAgain) {
  const Made her = make("class=samurai level=4 con=12 hp=30 purchases=run,iron-will");
  const Acted back = act(act(her, "wound", "amount=99"), "reincarnate", "race=human");
  EXPECT_EQ(back["xp"], 4'500);
  EXPECT_EQ(back.word("classes"), "samurai:3");
  EXPECT_EQ(back["base_attack"], 3);
  EXPECT_EQ(back["save.fortitude"], 2 + 3 / 2 + 1);
  EXPECT_EQ(back["hp"], 30 - 5 - 1);
  EXPECT_EQ(back["ep"], 3);
  EXPECT_THAT(back.record.findings(), IsEmpty());
  EXPECT_THAT(test::refusal(back, "level"), HasSubstr("Level 4 needs 6,000"));
  EXPECT_EQ(act(back, "xp", "amount=1499")["level"], 3);
  const Acted whole = act(back, "xp", "amount=1500");
  for (const char* key : {"level", "base_attack", "save.fortitude", "hp", "ep", "cp_total"})
    EXPECT_EQ(whole[key], her[key]) << key;
}

TEST(Defects, ArePaidOffWithWhatTheyReturned) {
  const Made afraid = make("purchases=phobia:2");
  const Acted braver = act(afraid, "pay-off", "defect=phobia ranks=2");
  EXPECT_EQ(braver["cp_total"], afraid["cp_total"] - 2);
  EXPECT_FALSE(braver.has("defect.phobia"));
  EXPECT_THAT(test::refusal(make("purchases=phobia,flight:4"), "pay-off"), HasSubstr("too few"));
  const Made vampire = make("race=vampire kind=traditional");
  EXPECT_EQ(act(vampire, "pay-off")["cp_spent"], vampire["cp_spent"] + 3);
}

TEST(Careers, StayLegalAndSpendTheirPoints) {
  for (int seed = 1; seed <= 8; ++seed) {
    std::optional<Made> her = act(test::make("touhou", "", seed), "xp", "amount=45000");
    for (int level = 2; level <= 10; ++level) {
      her.emplace(act(act(*her, "level", "", seed + level), "spend", "", seed + level));
      while (test::refusal(*her, "card").empty()) her.emplace(act(*her, "card"));
      ASSERT_THAT(her->record.findings(), IsEmpty()) << seed;
    }
    EXPECT_EQ((*her)["level"], 10);
    EXPECT_LE((*her)["cp_total"] - (*her)["cp_spent"], 3) << seed;
    EXPECT_GE((*her)["card_ranks"], 3) << seed;
  }
}

TEST(Roles, MakeLegalPeopleWithAQuirkAndAMotive) {
  for (const Occupation& role : rules().roles) {
    const app::Workshop workshop(test::order("touhou/npc", "role=" + role.id));
    for (int seed = 0; seed < 15; ++seed) {
      const Made made(workshop.random(seed));
      EXPECT_TRUE(made.sheet.one_line);
      EXPECT_EQ(made.word("class"), role.class_);
      EXPECT_TRUE(among(role.races, made.word("race")));
      EXPECT_TRUE(role.alignments.empty() || among(role.alignments, made.word("alignment")));
      EXPECT_FALSE(made.word("quirk").empty() || made.word("motive").empty());
      EXPECT_THAT(made.record.findings(), IsEmpty()) << role.id;
    }
    for (const auto* ids : {&role.likes, &role.starts_with, &role.carries})
      EXPECT_EQ(offers_called(*ids, rules()).size(), ids->size()) << role.id;
  }
  EXPECT_FALSE(test::make("touhou/npc").has("quirk"));
}

TEST(Counterpsionics, AreCancelledByLaterPsionicsAndFreeNoFeat) {
  const Made her = make("purchases=scatterbrained");
  const test::Acted bought = test::act(her, "spend", "purchases=psionics");
  const test::Acted trained =
      test::act(test::act(her, "xp", "amount=1000"), "level", "class=dynamic-psion");
  for (const test::Acted* after : {&bought, &trained}) {
    EXPECT_THAT(after->story, HasSubstr("Her psionics cancel Scatterbrained"));
    EXPECT_THAT(after->text(), testing::Not(HasSubstr("Scatterbrained")));
    EXPECT_EQ((*after)["feats"], her["feats"] - 1);
    EXPECT_THAT(after->record.findings(), testing::IsEmpty());
  }
  EXPECT_THAT(test::refusal(bought, "spend", "purchases=scatterbrained"), HasSubstr("no psionics"));
}

}  // namespace
}  // namespace kiai::touhou
