#include <gmock/gmock.h>

#include "rules/family.hpp"
#include "support/acting.hpp"
#include "support/forms.hpp"

namespace kiai::samurai {
namespace {

using test::act;
using test::Made;
using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;

// On paper, so that every value is known and he has no relatives.
Made veteran(const std::string& more) {
  return test::copied(
      "samurai",
      "name=Kōno Jirō sex=male culture=genji religion=shinto father_class=samurai "
      "characteristic=poetry siz=12 dex=10 str=12 con=13 app=9 kao=1800 "
      "armor_worn=daimyo-armor skill.kenjutsu=15 skill.reishiki=10 skill.hunting=9 " +
          more);
}

const std::string kQuiet = "marriage=none event=none training=none ";

Made married() {
  return act(veteran("age=30"), "marry", "spouse.name=Miura Kiku estates=1 dowry=4");
}

const Family& family_of(const Made& made) { return made.record.kin()->family; }

TEST(Winter, ExperienceNeedsARollAboveTheValue) {
  const auto checked =
      act(act(veteran("age=30"), "experience", "skill=kenjutsu"), "experience", "skill=hunting");
  const auto after = act(checked, "winter", kQuiet + "experience.kenjutsu=16 experience.hunting=9");
  EXPECT_EQ(after["skill.kenjutsu"], 16);
  EXPECT_EQ(after["skill.hunting"], 9);
  EXPECT_EQ(after["age"], 31);
  EXPECT_FALSE(after.has("checks"));
}

TEST(Winter, AgingBeginsAt35) {
  const std::string dice = kQuiet + "aging=10 loss.1=siz loss.2=con";
  EXPECT_EQ(act(veteran("age=33"), "winter", dice)["hp"], 25);
  EXPECT_EQ(act(veteran("age=34"), "winter", dice)["hp"], 23);
  const Made frail = test::revised(veteran("age=60"), "app=1");
  EXPECT_EQ(act(frail, "winter", "aging=9 loss.1=app")["dead"], 1);
}

TEST(Winter, ADevoutShintoShiftsOneRoll) {
  const Made devout = veteran(
      "age=40 trait.chaste=16 trait.generous=16 trait.sincere=16 trait.temperate=16 "
      "trait.worldly=16");
  EXPECT_THAT(act(devout, "winter", kQuiet + "aging=11 aging.shift=down").story,
              AllOf(HasSubstr("11 into 8"), HasSubstr("0 rolls")));
}

TEST(Winter, AnnualKaoAndItsBonusPoint) {
  const Made proud = veteran(
      "age=30 trait.valorous=17 trait.proud=16 passion.meiyo=16 trait.energetic=12 "
      "trait.fatalistic=12 trait.just=12 trait.sincere=11");
  const auto first = act(proud, "winter", kQuiet);
  EXPECT_EQ(first["kao"], 1800 + 149);
  EXPECT_EQ(act(first, "winter", kQuiet + "bonus_points=str")["str"], 13);
}

TEST(Winter, TrainingIsSkillPointsOrOnePoint) {
  const auto train = [](const std::string& pins) {
    return test::refusal(veteran("age=30"), "winter", "marriage=none practice=4 " + pins);
  };
  EXPECT_EQ(train("training=hunting:3,reishiki"), "");
  EXPECT_EQ(train("training=kenjutsu"), "");
  EXPECT_THAT(train("training=hunting:5"), HasSubstr("4 skill points"));
  EXPECT_THAT(train("training=str,dex"), HasSubstr("one point"));
  EXPECT_THAT(train("training=siz"), HasSubstr("does not grow"));
}

TEST(Winter, UpkeepTellsOnHorsesAndArmor) {
  const auto poor = act(veteran("age=30 goods=horse:2"), "winter",
                        kQuiet + "upkeep=impoverished hunger=14 horse.1=17 horse.2=18");
  EXPECT_EQ(poor["armor"], 13);
  EXPECT_EQ(poor["con"], 12);
  EXPECT_THAT(poor.text(), HasSubstr("Daimyo armor, horse."));
  EXPECT_THAT(test::refusal(veteran("age=30"), "winter", "upkeep=rich"), HasSubstr("costs 9"));
}

TEST(Winter, AMatchBringsEstatesAndKao) {
  const auto wed = act(veteran("age=30"), "winter",
                       "event=none marriage=within suit=5 match=18 dowry=8 childbirth=1");
  EXPECT_EQ(wed["estates"], 2);
  EXPECT_EQ(wed["money"], 8);
  EXPECT_EQ(wed["kao"], 1800 + 100 + 12);
  EXPECT_THAT(test::refusal(wed, "marry"), HasSubstr("is married"));
}

TEST(Winter, ChildrenAreBornAndAWidowerRemarries) {
  const auto father = act(married(), "winter",
                          kQuiet + "childbirth=12 child.1.sex=2 child.1.name=Tarō survival.2=11");
  const auto again = act(act(father, "marry", "spouse.name=Doi Hana"), "winter",
                         kQuiet + "childbirth=14 child.1.sex=1 survival.2=3 survival.4=2");
  const Family& family = family_of(again);
  EXPECT_EQ(family.relation(0, 1), "1st wife");
  EXPECT_EQ(family.relation(2, 1), "mother");
  EXPECT_EQ(family.relation(2, 3), "stepmother");
  EXPECT_EQ(family.relation(2, 4), "half sister");
  EXPECT_THAT(family.people[1].dead, testing::Optional(true));
  EXPECT_THAT(family.people[4].died, testing::Optional(1182));
  EXPECT_THAT(again.text(), HasSubstr("1181: Tarō, son of Jirō, was born."));
}

TEST(Winter, GoesOnWithRelativesWhoWereEnteredBefore) {
  Made made = test::make("samurai", "name=Kōno Jirō sex=male");
  Kin kin = made.record.family_of_one();
  kin.add({Name::from("Miura Kiku"), Sex::female}, Tie::spouse);
  kin.add({Name::from("Kōno Tarō"), Sex::male}, Tie::child);
  made.record.own.relatives = kin;
  const auto after =
      act(made, "winter", kQuiet + "solo=none kin.2.age=3 childbirth=1 survival.2=20");
  ASSERT_EQ(family_of(after).people.size(), 3);
  EXPECT_THAT(after.text(), AllOf(HasSubstr("Miura Kiku wife"), HasSubstr("Tarō son born 1177")));
}

TEST(Heirs, InheritATenthOfTheKaoAndTheEstate) {
  const auto father = act(married(), "adopt", "name=Hana sex=female age=17");
  const auto old = act(act(father, "die"), "heir", "heir=daughter luck.1=5");
  const Made& heir = old.others.at(0);
  EXPECT_EQ(heir.sheet.title, "Kōno Hana");
  EXPECT_EQ(heir["age"], 17);
  EXPECT_EQ(heir["kao"], 180 + 1000);
  EXPECT_EQ(heir["estates"], 1);
  EXPECT_EQ(heir["armor"], 14);
  EXPECT_FALSE(old.has("estates"));
  EXPECT_THAT(heir.text(), HasSubstr("adoptive father"));
  EXPECT_THAT(heir.record.findings(), IsEmpty());
}

TEST(Heirs, AreAwaitedUntilOfAge) {
  const auto father = act(married(), "adopt", "name=Tarō sex=male age=13");
  const auto old = act(act(father, "die"), "heir", "winter.1180.vacant.survival.2=20");
  EXPECT_EQ(old.others.at(0)["age"], 15);
  EXPECT_EQ(old.others.at(0)["year"], 1182);
}

TEST(Heirs, MayBeABrotherOrAdoptedAtNeed) {
  const Made younger = test::make("samurai", "sex=male son_number=2 characteristic=poetry");
  EXPECT_EQ(act(younger, "heir", "heir=brother").others.at(0).word("characteristic"), "poetry");
  EXPECT_EQ(act(veteran("age=50"), "heir", "heir.name=Gorō").others.at(0).sheet.title, "Kōno Gorō");
}

// Of those born at least 15 years before the end, the share who lived so long.
double share_grown(const app::Order& order) {
  const app::Workshop workshop(order);
  double born = 0;
  double grown = 0;
  for (int seed = 0; seed < 30; ++seed) {
    const Made made(workshop.random(seed));
    EXPECT_EQ(made["year"], 1280);
    EXPECT_FALSE(made.has("dead"));
    EXPECT_THAT(made.record.findings(), IsEmpty());
    EXPECT_EQ(test::load(made.json()).json(), made.json());
    for (const Person& person : family_of(made).people) {
      if (person.parents.size() < 2 || *person.born <= 1180 || *person.born > 1265) continue;
      ++born;
      grown += person.died.value_or(1280) - *person.born >= 15 ? 1 : 0;
    }
  }
  return grown / born;
}

TEST(Dynasties, LastACenturyAndRaiseAFifthOfTheirChildren) {
  app::Order order = test::order("samurai/dynasty", "years=100");
  EXPECT_NEAR(share_grown(order), 0.206, 0.07);  // 0.9 to the 15th
  order.packs = {test::scratch_file(
      "gentle.toml",
      "[pack]\nname = \"Gentle\"\ngame = \"samurai\"\n[rulings]\ngentle_childhood = true\n")};
  EXPECT_NEAR(share_grown(order), 0.59, 0.08);  // 0.9 to the 5th
}

TEST(Dynasties, NameRelationsOverFiveGenerations) {
  Family family;
  for (int person = 0; person < 5; ++person) {
    family.people.emplace_back();
    if (person > 0) family.people.back().parents = {{person - 1}};
  }
  family.people.push_back({.sex = Sex::female, .parents = {{1}}});
  family.people.push_back({.parents = {{5}}});
  EXPECT_EQ(family.relation(0, 2), "grandson");
  EXPECT_EQ(family.relation(0, 3), "great-grandson");
  EXPECT_EQ(family.relation(4, 0), "ancestor");
  EXPECT_EQ(family.relation(4, 5), "great-aunt");
  EXPECT_EQ(family.relation(5, 3), "nephew");
  EXPECT_EQ(family.relation(3, 6), "cousin");
}

}  // namespace
}  // namespace kiai::samurai
