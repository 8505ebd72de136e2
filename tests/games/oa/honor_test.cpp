// Honor and the family in play.

#include <gmock/gmock.h>

#include "support/acting.hpp"
#include "support/forms.hpp"

namespace kiai::oa {
namespace {

using test::act;
using test::Acted;
using test::Made;
using test::refusal;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

Made oa(std::string_view pins) { return test::make("oa", pins); }

Made of_family(std::string_view cls, int family, int own, std::string_view more = "") {
  return oa(fmt::format("race=human class={} family_honor={} honor={} {}", cls, family, own, more));
}

TEST(Honor, ASamuraiFeelsSomeDeedsDoubly) {
  const Acted samurai = act(of_family("samurai", 20, 40), "honor", "deed=breaking-an-oath");
  EXPECT_EQ(samurai["honor"], 32);
  EXPECT_EQ(samurai["family_honor"], 19);
  const Acted kensai = act(of_family("kensai", 20, 40), "honor", "deed=breaking-an-oath");
  EXPECT_EQ(kensai["honor"], 36);
  EXPECT_EQ(kensai["family_honor"], 20);
  EXPECT_EQ(act(of_family("samurai", 20, 60), "honor", "deed=treason")["honor"], 30);
}

TEST(Honor, SomeDeedsAreMeasuredOrReserved) {
  const Made kensai = of_family("kensai", 20, 21);
  EXPECT_EQ(act(kensai, "honor", "deed=defeating-a-monster worth=5999")["honor"], 23);
  EXPECT_THAT(refusal(kensai, "honor", "deed=taking-a-bribe"), HasSubstr("only for a samurai"));
  EXPECT_THAT(refusal(oa("class=monk"), "honor"), HasSubstr("does not apply"));
}

TEST(Honor, EachTenAboveTheFamilyPaysOnce) {
  const Acted ten = act(of_family("kensai", 20, 29), "honor", "amount=1");
  EXPECT_EQ(ten["family_honor"], 21);
  EXPECT_EQ(ten["honor"], 30);
  EXPECT_EQ(act(ten, "honor", "amount=10")["family_honor"], 21);
  const Acted twenty = act(ten, "honor", "amount=11");
  EXPECT_EQ(twenty["family_honor"], 22);
  EXPECT_EQ(act(twenty, "honor", "amount=11")["family_honor"], 23);
  const Acted topmost = act(of_family("kensai", 25, 100), "honor", "amount=5");
  EXPECT_EQ(topmost["honor"], 100);
  EXPECT_EQ(topmost["family_honor"], 26);
}

TEST(Honor, BringsAcclaim) {
  const Acted known = act(of_family("kensai", 20, 74), "honor", "amount=1");
  EXPECT_THAT(known.story, HasSubstr("sends a gift"));
  EXPECT_THAT(act(act(known, "honor", "amount=-1"), "honor", "amount=1").story,
              Not(HasSubstr("gift")));
  const Acted hero = act(known, "honor", "amount=20 serve_lord=no");
  EXPECT_THAT(hero.text(), HasSubstr("A great hero"));
  EXPECT_THAT(hero.text(), HasSubstr("Refused a great lord"));
  EXPECT_EQ(act(hero, "boast", "roll=10 answer=no")["honor"], 85);
  EXPECT_EQ(act(hero, "boast", "roll=11")["honor"], 95);
  EXPECT_THAT(act(oa("spirit=sea class=bushi honor=84"), "honor", "amount=1").story,
              HasSubstr("the spirit lord sends"));
}

TEST(Honor, ASamuraiFallsAndReturns) {
  const Acted ronin = act(of_family("samurai", 20, 40), "honor", "deed=treason");
  EXPECT_EQ(ronin["ronin"], 1);
  EXPECT_EQ(act(ronin, "xp", "amount=1000")["xp"], 500);
  EXPECT_THAT(refusal(ronin, "return"), HasSubstr("needs honor 19"));
  EXPECT_FALSE(act(act(ronin, "honor", "amount=9"), "return").has("ronin"));
}

TEST(Honor, AKensaiBecomesABushi) {
  const Made kensai = of_family("kensai", 20, 21, "level=3");
  const Acted bushi = act(kensai, "honor", "amount=-2");
  EXPECT_EQ(bushi.word("class"), "bushi");
  EXPECT_EQ(bushi["level"], 3);
  EXPECT_EQ(bushi["xp"], 3001);
  EXPECT_EQ(bushi["hp"], kensai["hp"]);
  EXPECT_EQ(bushi["ac"], kensai["ac"]);
  const Acted later = act(bushi, "xp", "amount=3000");
  EXPECT_EQ(later["level"], 4);
  EXPECT_EQ(later["former_level"], 3);
  EXPECT_THAT(refusal(later, "return"), HasSubstr("stays one"));
  const Acted pardoned = act(later, "return", "", 1, "dishonor");
  EXPECT_EQ(pardoned.word("class"), "kensai");
  EXPECT_EQ(pardoned["hp"], later["hp"]);
}

TEST(Honor, TheUnderworldHasItsOwnPenalties) {
  const Acted yakuza = act(of_family("yakuza", 30, 31), "honor", "amount=-2");
  EXPECT_THAT(refusal(yakuza, "stipend"), HasSubstr("cast out"));
  const Acted nukenin =
      act(oa("class=ninja cover_class=wu-jen int=15"), "honor", "deed=refusing-a-mission");
  EXPECT_EQ(nukenin["honor"], 0);
  EXPECT_EQ(act(nukenin, "xp", "amount=2000")["xp"], 500 + 1100);
}

TEST(Honor, BelowNothingEndsTheCharacter) {
  EXPECT_FALSE(act(of_family("kensai", 0, 30), "honor", "deed=treason").has("disgraced"));
  const Acted gone = act(of_family("kensai", 0, 29), "honor", "deed=treason");
  EXPECT_THAT(refusal(gone, "xp"), HasSubstr("out of the game"));
  EXPECT_EQ(act(gone, "successor").others.size(), 1);
}

// The head is the grandfather, and has a brother; the father has a brother; the character is the
// elder of two. So the chart's numbers are 1 and 2, 3 and 4, 5 and 6.
constexpr std::string_view kSmallFamily =
    "birth_rank=lower-upper-class ancestry.1=small-town ancestry.2=1 "
    "family.elders.size=2 family.elders.place=1 family.elders.person.2.sex=1 "
    "family.parents.size=2 family.parents.place=1 family.parents.person.2.sex=1 "
    "family.children.size=2 family.children.place=1 family.children.person.2.name=Jiro "
    "birthright.1=1 birthright.2=1 birthright.3=1";

// Pins for a year in which only `dying` die, each on the highest roll that kills.
std::string year_with(std::initializer_list<int> dying) {
  std::string pins;
  for (const auto& [person, chance] : {std::pair(1, 10), {2, 10}, {3, 7}, {4, 7}, {6, 5}}) {
    const bool dies = std::ranges::count(dying, person) > 0;
    pins += fmt::format("year.1.fate.{}={} ", person, dies ? chance : chance + 1);
  }
  return pins;
}

TEST(Family, ABrotherSucceedsAndASonInherits) {
  const Made made = of_family("kensai", 20, 30, kSmallFamily);
  const Acted quiet = act(made, "year", year_with({}));
  EXPECT_EQ(quiet["age"], made["age"] + 1);
  EXPECT_THAT(quiet.story, HasSubstr("Nobody in the family dies"));

  const Acted later = act(made, "year", year_with({1}) + "year.1.fate.1.will=75");
  EXPECT_EQ(later.record.kin()->family.head, 1);
  EXPECT_THAT(later.story, HasSubstr("(father) inherits the small town"));
  EXPECT_EQ(later["fen"], made["fen"]);
  const Acted contested = act(
      made, "year",
      year_with({1}) + "year.1.fate.1.will=76 year.1.fate.1.claim.2=40 year.1.fate.1.claim.4=41");
  EXPECT_THAT(contested.story, HasSubstr("(uncle) inherits"));
  const Acted heir =
      act(made, "year", year_with({1, 3}) + "year.1.fate.1.will=1 year.1.fate.3.will=1");
  EXPECT_EQ(heir["fen"] - made["fen"], 500'000);
}

TEST(Family, OutlastsACentury) {
  for (int seed = 1; seed <= 10; ++seed) {
    const Acted old = act(test::make("oa", "class=samurai", seed), "year", "years=100", seed);
    const Family& family = old.record.kin()->family;
    EXPECT_FALSE(family.people[family.head].dead.has_value());
    EXPECT_EQ(test::load(old.json()).json(), old.json());
  }
}

TEST(Family, YearsLeaveBlanksAlone) {
  const Acted later = act(test::copied("oa", "class=kensai"), "year");
  EXPECT_TRUE(later.sheet.at("age").blank);
}

TEST(Family, MarriesAndAdopts) {
  const Made made = of_family("kensai", 20, 25, kSmallFamily);
  const Acted wed = act(made, "marry", "spouse=Ito Hana rank=upper-class");
  EXPECT_EQ(wed["honor"], 26);
  EXPECT_EQ(act(made, "marry")["honor"], 25);
  EXPECT_THAT(refusal(wed, "marry", "person=5"), HasSubstr("married already"));
  const Acted parent = act(wed, "adopt", "name=Kiku sex=female orphan=2");
  EXPECT_THAT(parent.text(), HasSubstr("Kiku adopted daughter"));
  EXPECT_THAT(parent.text(), HasSubstr("Adopted as an orphan"));
  const Acted tied = act(made, "family-ties", "person.6.adopted=1 person.6.orphan=3");
  EXPECT_THAT(tied.story, HasSubstr("Adopted from another clan"));
  EXPECT_THAT(refusal(tied, "family-ties"), HasSubstr("does not apply"));
}

TEST(Family, RelatedCharactersShareHonorAndYears) {
  test::Evening evening;
  evening.add(of_family("kensai", 20, 45, fmt::format("name=Ito Taro {}", kSmallFamily)));
  evening.add(of_family("bushi", 5, 33, "name=Abe Ren has_family=yes"));
  evening.add(oa("name=Oda Gen race=human class=samurai"));
  EXPECT_THAT(refusal([&] { evening.act("Ito Taro", "relate", "relative=Oda Gen"); }),
              HasSubstr("only with another samurai"));
  evening.act("Ito Taro", "relate", "relative=Abe Ren");
  EXPECT_EQ(evening["Ito Ren"].word("birth_rank"), "lower-upper-class");
  evening.act("Ito Taro", "honor", "deed=banished");
  EXPECT_EQ(evening["Ito Ren"]["family_honor"], 19);
  EXPECT_EQ(evening["Ito Ren"]["honor"], 32);
  EXPECT_EQ(evening["Ito Taro"]["honor"], 40);

  evening.act("Ito Taro", "year", year_with({6}));
  EXPECT_THAT(evening["Ito Ren"].text(), HasSubstr("dead"));
  EXPECT_THAT(evening.act("Ito Ren", "year"), Not(HasSubstr("dies")));
}

TEST(Family, ASiblingTakesOverWithTheBonusOfHonor) {
  const Made made = oa(
      fmt::format("spirit=bamboo class=kensai level=4 family_honor=20 honor=52 {}", kSmallFamily));
  const Acted dead = act(act(made, "life-tie", "event=destroyed"), "honor", "deed=heroic-death");
  const Acted done =
      act(dead, "successor", "class=bushi method=npc-important assign.str=10 assign.con=10");
  EXPECT_THAT(done.story, HasSubstr("Honor 62 against a base of 21 leaves 4 points"));
  ASSERT_EQ(done.others.size(), 1);
  const Made& next = done.others.front();
  EXPECT_THAT(next.sheet.title, HasSubstr("Jiro"));
  EXPECT_EQ(next.word("spirit"), "bamboo");
  EXPECT_EQ(next["level"], 1);
  EXPECT_EQ(next["family_honor"], 21);
  EXPECT_EQ(next["str"], 13);
  EXPECT_EQ(next["con"], 11);
  EXPECT_THAT(next.record.findings(), IsEmpty());
  EXPECT_THAT(refusal(done, "successor"), HasSubstr("does not apply"));
}

TEST(Family, TheBonusStopsAtAMaximum) {
  const Made made =
      oa("race=human class=bushi honor_bonus=3 method=npc-important assign.str=17 "
         "dex=10 con=10 int=10 wis=10 cha=10 level.1.hp=9");
  EXPECT_EQ(made["str"], 18);
  EXPECT_EQ(made["hp"], 10);
}

TEST(Customs, NamesGoByStation) {
  const Made samurai = oa("name=Ito Taro class=samurai");
  EXPECT_EQ(act(samurai, "new-name", "kind=adult name=Masa").sheet.title, "Ito Masa");
  const Acted known = act(samurai, "new-name", "kind=nickname name=Magpie");
  EXPECT_EQ(known.word("name.nickname"), "Magpie");
  EXPECT_FALSE(act(known, "new-name", "kind=nickname name=").has("name.nickname"));
  EXPECT_THAT(refusal(samurai, "new-name", "kind=religious"), HasSubstr("the clergy"));
  EXPECT_THAT(refusal(samurai, "new-name", "kind=posthumous"), HasSubstr("the dead"));
}

TEST(Customs, AVendettaHasItsLaws) {
  const Made samurai = of_family("samurai", 20, 22, "birth_rank=9th-rank");
  EXPECT_THAT(refusal(samurai, "vendetta", "rank=10th-rank"), HasSubstr("must not outrank"));
  EXPECT_THAT(refusal(samurai, "vendetta", "released=no"), HasSubstr("released by the lord"));
  const Acted sworn = act(samurai, "vendetta", "slain=Jiro foe=Goro");
  EXPECT_THAT(sworn.text(), HasSubstr("Against Goro, for the death of Jiro"));
  EXPECT_EQ(act(sworn, "vendetta")["honor"], 27);
  EXPECT_EQ(act(sworn, "vendetta", "consent=no")["honor"], 23);
}

TEST(Customs, AGajinHasNeitherFamilyNorHonor) {
  for (int seed = 1; seed <= 30; ++seed) {
    const Made gajin = test::make("oa", "race=human gajin=yes", seed);
    EXPECT_FALSE(gajin.has("honor") || gajin.has("birth_rank"));
    EXPECT_EQ(gajin.record.kin(), nullptr);
    EXPECT_THAT(gajin.word("languages"), Not(HasSubstr("Trade")));
  }
}

}  // namespace
}  // namespace kiai::oa
