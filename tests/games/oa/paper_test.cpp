// Copying a character from paper.

#include <gmock/gmock.h>

#include "support/forms.hpp"

namespace kiai::oa {
namespace {

using test::Made;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

Made copied(std::string_view values) { return test::copied("oa", values); }

TEST(Paper, ShowsNoStandInAsKnown) {
  const Made made = copied("name=Jiro class=bushi level=3 gear=spear weapons=spear");
  for (const char* key : {"sex", "age", "homeland", "alignment", "birth_rank", "honor", "hp", "xp",
                          "ac", "lift", "system_shock", "henchmen", "attack.spear.to_hit"}) {
    EXPECT_TRUE(made.sheet.at(key).blank) << key;
  }
  EXPECT_EQ(made.sheet.subtitle, "Human bushi 3");
  EXPECT_THAT(made.text(), Not(HasSubstr("Kozakura")));
  EXPECT_THAT(made.text(), Not(HasSubstr("Lawful")));
  EXPECT_THAT(made.sheet.brief, testing::Contains("AC ?"));
  EXPECT_FALSE(made.sheet.at("save.death").blank);
  EXPECT_EQ(made["thac0"], 18);
}

TEST(Paper, DerivesWhatItCan) {
  const Made made = copied("class=bushi dex=16 sex=female homeland=wa");
  EXPECT_FALSE(made.sheet.at("ac").blank);
  EXPECT_EQ(made["ac"], 8);
  EXPECT_THAT(made.text(), HasSubstr("Female, from Wa."));
}

TEST(Paper, FindsNoFaultWithABlank) {
  for (const char* values : {"class=barbarian", "class=monk level=9", "class=ninja", "class=kensai",
                             "race=hengeyokai animal=fox class=bushi", "class=bushi hp=14",
                             "class=samurai specialization=katana"}) {
    EXPECT_THAT(copied(values).record.findings(), IsEmpty()) << values;
  }
  EXPECT_THAT(copied("class=barbarian alignment=lawful-good").text(), HasSubstr("non-lawful"));
  EXPECT_THAT(copied("class=bushi con=10 hp=14").text(), HasSubstr("1 to 10 hit points"));
}

TEST(Paper, TakesAFamily) {
  const Made made = copied(
      "name=Ito Jiro class=kensai birth_rank=upper-class family_honor=20 honor=33 "
      "ancestry=small-farm,great-hero ancestry.1.income=50 "
      "birthrights=property-share,magical-weapon birthright.1.count=2 "
      "birthright.1.holding=small-farm birthright.2.count=1 birthright.2.item=spear");
  EXPECT_THAT(made.record.history, IsEmpty());
  ASSERT_NE(made.record.kin(), nullptr);
  EXPECT_EQ(made.record.kin()->family.people.size(), 1);
  EXPECT_EQ(made["honor"], 33);
  EXPECT_THAT(made.text(), HasSubstr("supports ? people"));
  EXPECT_THAT(made.text(), HasSubstr("20% of the income of the small farm, or 10 ch'ien a year"));
  EXPECT_THAT(made.text(), HasSubstr("Spear +1"));

  const Made later = test::revised(test::load(made.json()), "ancestry=great-hero");
  EXPECT_THAT(later.text(), Not(HasSubstr("small farm")));
  EXPECT_THAT(later.text(), HasSubstr("Spear +1"));
}

TEST(Paper, TakesAGajinOrAFormerClass) {
  EXPECT_FALSE(copied("gajin=yes").has("honor"));
  const Made dual = copied("class=sohei level=2 former_class=bushi former_level=5");
  EXPECT_EQ(dual.word("class"), "sohei");
  EXPECT_EQ(dual["former_level"], 5);
}

}  // namespace
}  // namespace kiai::oa
