#include <algorithm>
#include <map>
#include <set>

#include <gmock/gmock.h>

#include "games/samurai/derived.hpp"
#include "games/samurai/kao.hpp"
#include "support/forms.hpp"
#include "support/made.hpp"

namespace kiai::samurai {
namespace {

using test::Made;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const Rules& book() { return test::rules<Rules>("samurai"); }

Made make(const std::string& pins, std::int64_t seed = 1) {
  return test::make("samurai", pins, seed);
}
// Fifteen years old, with no point spent.
Made untrained(const std::string& pins) {
  return make(pins + " age=15 skill_points=none bonus_points=none");
}
std::string refusal(const std::string& pins) { return test::refusal("samurai", pins); }

app::Order with_pack(const std::string& pins, std::string_view toml) {
  app::Order order = test::order("samurai", pins);
  const std::string head = "[pack]\nname = \"House\"\ngame = \"samurai\"\n";
  order.packs = {test::scratch_file("house.toml", head + std::string(toml))};
  return order;
}

std::vector<std::int64_t> numbers(const Made& made, std::initializer_list<std::string_view> keys) {
  std::vector<std::int64_t> found;
  for (const std::string_view key : keys) found.push_back(made[key]);
  return found;
}

// Statistics.

TEST(Statistics, RollsTakeTheCulturesModifiers) {
  const Made made = untrained(
      "culture=genji statistic_roll.siz=13 statistic_roll.dex=10 statistic_roll.str=12 "
      "statistic_roll.con=11 statistic_roll.app=9");
  EXPECT_THAT(numbers(made, {"siz", "dex", "str", "con", "app"}), ElementsAre(13, 10, 13, 13, 9));
  EXPECT_THAT(numbers(made, {"hp", "unconscious", "move", "damage_dice", "healing"}),
              ElementsAre(26, 7, 2, 4, 3));
}

TEST(Statistics, HalvesRoundUp) {
  EXPECT_THAT(numbers(make("siz=13 dex=11 str=14 con=11"),
                      {"hp", "unconscious", "move", "damage_dice", "healing"}),
              ElementsAre(24, 6, 3, 5, 3));
}

TEST(Statistics, ARollIsHeldToTheCulturesLimits) {
  EXPECT_EQ(untrained("culture=emishi statistic_roll.app=5")["app"], 5);
}

TEST(Statistics, SixtyPointsBuyThem) {
  EXPECT_THAT(numbers(untrained("culture=emishi statistics=siz:14,dex:10,str:13,con:14,app:9"),
                      {"siz", "dex", "str", "con", "app"}),
              ElementsAre(15, 9, 13, 16, 7));
  EXPECT_THAT(refusal("statistics=siz:15,dex:10,str:13,con:14,app:9"), HasSubstr("61 points"));
  EXPECT_THAT(refusal("culture=emishi statistics=siz:14,dex:10,str:13,con:14,app:6"),
              HasSubstr("APP takes from 7"));
  EXPECT_THAT(refusal("method=bought siz=18 dex=17 str=18 con=18"), HasSubstr("74 points, of 60"));
}

// Traits and passions.

TEST(Traits, ABonusToTheOtherSideSubtracts) {
  const Made made = untrained(
      "culture=heike father_class=daimyo father.proud=2 trait_roll.right_hand=humble "
      "trait_roll.humble=12");
  EXPECT_THAT(numbers(made, {"trait.humble", "trait.proud"}), ElementsAre(8, 12));
}

TEST(Traits, StopAtNineteen) {
  const Made made = untrained("culture=genji father_class=hatamoto trait_roll.valorous=17");
  EXPECT_THAT(numbers(made, {"trait.valorous", "trait.cowardly"}), ElementsAre(19, 1));
}

TEST(Traits, ABonusPointPassesTheLimit) {
  const Made made = make(
      "culture=genji father_class=hatamoto trait_roll.valorous=17 age=15 kao=2000 "
      "bonus_points=valorous:2");
  EXPECT_THAT(numbers(made, {"trait.valorous", "trait.cowardly"}), ElementsAre(21, 0));
}

TEST(Passions, StopAtTwenty) {
  EXPECT_EQ(untrained("father_class=daimyo passion_roll.giri-lord=17")["passion.giri-lord"], 20);
}

TEST(Ideals, BushidoNeedsEighty) {
  const std::string five =
      "trait.energetic=13 trait.fatalistic=13 trait.just=13 trait.proud=13 trait.sincere=13 ";
  EXPECT_FALSE(make(five + "trait.valorous=14")["bushido_bonus"]);
  const Made made = make(five + "trait.valorous=15 siz=12 str=12 skill.kenjutsu=15 outfit=2");
  EXPECT_TRUE(made["bushido_bonus"]);
  EXPECT_THAT(made.text(), HasSubstr("Katana Kenjutsu 15 4d6+3"));
  EXPECT_THAT(made.text(), HasSubstr("3d6+3"));
}

TEST(Ideals, DevotionNeedsEveryVirtue) {
  const std::string four =
      "religion=shinto trait.chaste=16 trait.generous=16 trait.sincere=16 trait.temperate=19 ";
  EXPECT_TRUE(make(four + "trait.worldly=16")["religious_bonus"]);
  EXPECT_FALSE(make(four + "trait.worldly=15")["religious_bonus"]);
  // Three points short, a random samurai trains for it.
  EXPECT_TRUE(make(four + "culture=genji trait_roll.pious=7")["religious_bonus"]);
}

// Family.

TEST(Family, SkillsStartFromTheCultureAndTheFather) {
  EXPECT_THAT(numbers(untrained("culture=emishi father_class=daimyo characteristic=singing"),
                      {"skill.heraldry", "skill.intrigue", "skill.reishiki", "skill.senjojutsu",
                       "skill.kenjutsu", "skill.sojutsu", "skill.singing"}),
              ElementsAre(2, 2, 2, 5, 7, 9, 12));
  EXPECT_EQ(untrained("culture=heian-kyo characteristic=poetry")["skill.poetry"], 19);
  EXPECT_THAT(numbers(untrained("culture=genji characteristic=swimming father_class=ronin "
                                "father.weapon=kyujutsu"),
                      {"skill.swimming", "skill.suiei", "skill.kenjutsu", "skill.kyujutsu"}),
              ElementsAre(12, 5, 10, 10));
}

TEST(Family, SkillColumnsHaveThePagesTotals) {
  std::vector<int> totals;
  for (const Culture& culture : book().cultures) {
    totals.push_back(0);
    for (const Skill& skill : book().skills) totals.back() += culture.start(skill);
  }
  EXPECT_THAT(totals, ElementsAre(88, 85, 87, 97));
  EXPECT_EQ(book().skills.rows.size(), 34);
}

TEST(Family, LuckIsRolledAgain) {
  const Made twice =
      make("father_class=samurai father.kao=260 luck.1=20 luck.2=16 luck.3=13 luck.4=14");
  EXPECT_EQ(twice["kao"], 260 + 100 + 150 + 1000);
  const Made capped = make("father_class=gokenin luck.1=20 luck.2=18 luck.3=19 luck.4=17");
  EXPECT_EQ(capped.word("outfit"), "outfit-4");
  EXPECT_EQ(capped["armor"], 14);
  EXPECT_THAT(capped.text(), HasSubstr("Magnificent horse"));
}

// Training.

TEST(Training, SkillPointsHaveLimits) {
  const std::string who = "culture=genji father_class=samurai characteristic=singing age=15 kao=0 ";
  EXPECT_EQ(make(who + "skill_points=kenjutsu:8")["skill.kenjutsu"], 15);
  EXPECT_THAT(refusal(who + "skill_points=kenjutsu:9"), HasSubstr("past 15"));
  EXPECT_THAT(refusal(who + "skill_points=astronomy"), HasSubstr("Astronomy is 0"));
  EXPECT_THAT(refusal(who + "skill_points=boat:13,read:14"), HasSubstr("27 skill points, of 26"));
}

TEST(Training, AYearGivesThreeDifferentBenefits) {
  const std::string year =
      "culture=genji father_class=samurai characteristic=singing statistic_roll.str=10 "
      "statistic_roll.dex=10 trait_roll.just=10 passion_roll.meiyo=10 skill_points=kenjutsu:7 "
      "kao=0 age=16 year.16.practice=4 year.16.gains=";
  EXPECT_THAT(
      numbers(make(year + "str,kenjutsu:2,boat:3"), {"str", "skill.kenjutsu", "skill.boat"}),
      ElementsAre(12, 16, 5));
  EXPECT_THAT(refusal(year + "str,dex"), HasSubstr("only once"));
  EXPECT_THAT(refusal(year + "boat:5"), HasSubstr("5 skill points, of 4"));
  EXPECT_THAT(refusal(year + "str,just,meiyo,boat"), HasSubstr("4 benefits, of 3"));
  EXPECT_EQ(test::make(with_pack(year + "str:3", "[rulings]\nrepeat_benefits = true"))["str"], 14);
}

TEST(Training, SizeStopsGrowing) {
  EXPECT_EQ(refusal("statistic_roll.siz=8 year.21.gains=siz"), "");
  EXPECT_THAT(refusal("age=22 year.22.gains=siz"), HasSubstr("does not grow after 21"));
}

// Kao.

TEST(Kao, BecomingASamuraiEarnsABonusPoint) {
  const std::string pins = "father_class=samurai father.kao=271 luck.1=13";
  EXPECT_EQ(make(pins)["kao"], 1371);
  EXPECT_EQ(refusal(pins + " bonus_points=meiyo"), "");
  EXPECT_THAT(refusal(pins + " bonus_points=meiyo:2"), HasSubstr("2 bonus points, of 1"));
  EXPECT_EQ(test::make(with_pack(pins, "[rulings]\nfirst_kao = false"))["kao"], 371);
}

TEST(Kao, EachThousandGivesAPoint) { EXPECT_EQ(bonus_points_earned(1800, 3010, book()), 2); }

TEST(Kao, NotableValuesAndIdealsEarnItYearly) {
  std::string pins =
      "trait.valorous=17 trait.proud=16 passion.meiyo=16 trait.energetic=12 trait.fatalistic=12 "
      "trait.just=12 trait.sincere=12";
  for (const char* key : {"trait.chaste", "trait.cautious", "trait.generous", "trait.merciful",
                          "trait.pious", "trait.temperate", "trait.trusting", "passion.giri-lord",
                          "passion.giri-family", "passion.giri-self"}) {
    pins += fmt::format(" {}=10", key);
  }
  EXPECT_EQ(make(pins)["annual_kao"], 149);
}

// Pins.

TEST(Pins, AreFinalValues) {
  for (int seed = 0; seed < 40; ++seed) {
    const Made made = make(
        "siz=15 trait.valorous=17 trait.cowardly=3 trait.lazy=12 passion.giri-lord=9 age=30 "
        "skill.kenjutsu=15 skill.act=0 kao=3200 sex=female name=Kiso Tomoe",
        seed);
    EXPECT_THAT(numbers(made, {"siz", "trait.valorous", "trait.cowardly", "trait.energetic",
                               "passion.giri-lord", "age", "skill.kenjutsu", "skill.act", "kao"}),
                ElementsAre(15, 17, 3, 8, 9, 30, 15, 0, 3200));
    EXPECT_EQ(made.sheet.title, "Kiso Tomoe");
    EXPECT_EQ(made.word("sex"), "female");
  }
}

TEST(Pins, NameTheRuleThatBarsThem) {
  EXPECT_EQ(make("siz=19").word("culture"), "emishi");
  EXPECT_THAT(refusal("culture=genji siz=19"),
              AllOf(HasSubstr("Genji SIZ is from 8 to 18"), HasSubstr("step 2a")));
  EXPECT_THAT(refusal("trait.just=20"), HasSubstr("from 1 to 19"));
  EXPECT_THAT(refusal("trait.just=12 trait.arbitrary=12"), HasSubstr("add up to 20"));
  EXPECT_THAT(refusal("trait.valorus=3"), HasSubstr("Did you mean \"trait.valorous\""));
  EXPECT_THAT(refusal("age=35"), HasSubstr("15 to 34"));
  EXPECT_THAT(refusal("skill.boat=3 skill_points=boat"), HasSubstr("was set to 3"));
  EXPECT_THAT(refusal("father_class=daimyo outfit=1"), HasSubstr("give Outfit 4"));

  app::Order giant = test::order("samurai", "culture=genji siz=22");
  giant.overrides.waivers = {{"cultural-limits", "a giant"}};
  EXPECT_EQ(test::make(giant)["siz"], 22);
}

TEST(BadInput, FaultyPacksAreRefused) {
  const auto fault = [](std::string_view toml) { return test::refusal(with_pack("", toml)); };
  EXPECT_THAT(fault("[figures]\nrows = [{ id = \"move-divisor\", value = 0 }]"),
              HasSubstr("value must be from 1"));
  EXPECT_THAT(fault("[skills]\nrows = [{ id = \"sumo\", name = \"Sumo\", start = [1, 2] }]"),
              HasSubstr("reads column 3"));
  EXPECT_THAT(fault("[traits]\nrows = [{ id = \"just\", opposite = \"lazy\" }]"),
              HasSubstr("name each other"));
}

TEST(BadInput, AnEditedFileIsAuditedOrRefused) {
  const auto edited = [](std::string_view from, std::string_view to) {
    std::string json = make(
                           "age=16 year.16.practice=3 year.16.gains=awareness:3 "
                           "skill_points=none characteristic=singing")
                           .json();
    return json.replace(json.find(from), from.size(), to);
  };
  EXPECT_THAT(test::load(edited(R"("practice":3)", R"("practice":2)")).text(),
              HasSubstr("3 skill points, of 2"));
  EXPECT_THAT(test::refusal([&] { test::load(edited(R"("practice":3)", R"("practice":-3)")); }),
              HasSubstr("cannot be -3"));
}

// The GM's word, and packs.

TEST(Adjustments, MoveBothSidesOfATrait) {
  const auto adjusted = [](const char* key, int amount) {
    app::Order order = test::order("samurai", "trait.valorous=17");
    order.overrides.adjustments = {{key, amount, "a vow"}};
    return numbers(test::make(order), {"trait.valorous", "trait.cowardly"});
  };
  EXPECT_THAT(adjusted("trait.valorous", 2), ElementsAre(19, 1));
  EXPECT_THAT(adjusted("trait.valorous", 5), ElementsAre(22, 0));
  EXPECT_THAT(adjusted("trait.cowardly", 4), ElementsAre(13, 7));
}

TEST(Adjustments, AreMarkedAmongTheTraits) {
  app::Order order = test::order("samurai", "trait.just=10");
  order.overrides.adjustments = {{"trait.arbitrary", 2, "a grudge"}};
  EXPECT_THAT(test::make(order).text(), HasSubstr("Just* 8 Arbitrary 12"));
}

TEST(Packs, CanAddACulture) {
  const Made made = test::make(
      with_pack("culture=ryukyu statistic_roll.dex=10 age=15 skill_points=none bonus_points=none",
                R"([[cultures.rows]]
         id = "ryukyu"
         name = "Ryukyu"
         column = 3
         modifiers = [{ item = "dex", count = 2 }]
         regions = "heike-regions"
         families = "heike-families"
         men = "men"
         women = "women")"));
  EXPECT_THAT(numbers(made, {"dex", "skill.boat"}), ElementsAre(12, 2));
}

TEST(Packs, MyOwnBookReplacesStandIns) {
  app::Order order =
      test::order("samurai",
                  "father_class=samurai father.kao=271 luck.1=13 statistic_roll.str=9 "
                  "statistic_roll.dex=9 age=16 year.16.gains=str,dex");
  order.packs = {"examples/my-own-book.toml"};
  const Made made = test::make(order);
  EXPECT_EQ(made["kao"], 271 + 100 + 500);
  EXPECT_THAT(made.text(), testing::ContainsRegex(R"(Yumi\* Kyujutsu [0-9]+ 4d6)"));
  EXPECT_THAT(made.sheet.at("kao").cites().back().str(), HasSubstr("My own book"));
}

// Forms.

Made copied(std::string_view values) { return test::copied("samurai", values); }

TEST(Paper, TakesAVeteransFinalValues) {
  const Made made = copied(
      "culture=genji father_class=daimyo characteristic=poetry age=58 siz=13 dex=4 str=14 con=11 "
      "trait.cruel=22 trait.valorous=18 passion.meiyo=24 skill.kenjutsu=27 skill.poetry=3 kao=9400 "
      "armor_worn=daimyo-armor weapons=no-dachi other_passions=Hate (Taira):17");
  EXPECT_THAT(numbers(made, {"age", "str", "hp", "damage_dice", "armor", "kao", "skill.poetry"}),
              ElementsAre(58, 14, 24, 5, 14, 9400, 3));
  EXPECT_THAT(numbers(made, {"trait.merciful", "trait.cowardly"}), ElementsAre(0, 2));
  EXPECT_THAT(made.record.findings(), IsEmpty());
  EXPECT_THAT(made.text(), AllOf(HasSubstr("No-dachi Kenjutsu 27 6d6"), HasSubstr("(Taira) 17"),
                                 Not(HasSubstr("Bonus points"))));
}

TEST(Paper, LeavesUnknownWhatFollowsFromABlank) {
  const Made made = copied("con=12 weapons=katana,yumi");
  EXPECT_EQ(made.sheet.at("major_wound").str(), "12");
  EXPECT_THAT(made.text(), AllOf(HasSubstr("age ?"), HasSubstr("Hit points ?"),
                                 HasSubstr("Just ? Arbitrary ?"), HasSubstr("Kenjutsu ? ?"),
                                 HasSubstr("Kyujutsu ? 3d6"), Not(HasSubstr("Father"))));
  EXPECT_THAT(made.sheet.brief, testing::Contains("SIZ ?, DEX ?, STR ?, CON 12, APP ?"));
  EXPECT_EQ(revised(copied("con=12"), "siz=14")["hp"], 26);
}

TEST(Paper, LeavesChoicesUnknown) {
  const Made made = copied("siz=19 son_number=2");
  EXPECT_EQ(made.sheet.subtitle, "Samurai, age ?");
  for (const char* key : {"sex", "culture", "religion", "religious_bonus", "armor"}) {
    EXPECT_TRUE(made.sheet.at(key).blank) << key;
  }
  EXPECT_THAT(made.text(), AllOf(Not(HasSubstr("virtues")), Not(HasSubstr("Son"))));
  Findings findings;
  findings.blanks = made.record.own.blanks;
  made.record.facts->audit(findings);
  EXPECT_THAT(findings, IsEmpty());
}

TEST(Paper, WarnsOfWhatNoVeteranCanBe) {
  EXPECT_THAT(copied("culture=genji siz=19 trait.just=12 trait.arbitrary=12").text(),
              AllOf(HasSubstr("Warnings"), HasSubstr("not 19"), HasSubstr("add up to 24")));
}

TEST(Forms, ChangePossessionsAndLooks) {
  const Made made = revised(make(""), "age=40 looks=Grey armor_worn=none goods=horse:3,a hawk");
  EXPECT_THAT(numbers(made, {"age", "armor"}), ElementsAre(40, 0));
  EXPECT_THAT(made.text(), HasSubstr("Horse ×3, a hawk."));
  EXPECT_THAT(made.record.findings(), IsEmpty());
  EXPECT_THAT(
      made.sheet.seen_by(Audience::everyone).values(),
      ElementsAre(testing::Field(&Value::key, "culture"), testing::Field(&Value::key, "looks")));
}

TEST(Sheets, SayWhatToRoll) {
  const Made made = make("siz=12 str=12 trait.lazy=12 skill.kenjutsu=15");
  EXPECT_EQ(made.sheet.at("trait.energetic").roll(), "1d20 <= 8");
  EXPECT_EQ(made.sheet.at("skill.kenjutsu").roll(), "1d20 <= 15");
  EXPECT_EQ(made.sheet.at("damage_dice").roll(), "4d6");
}

// Random samurai, against limits that are typed here from the page.

// The points that training and bonus points added, by kind of quality.
std::map<Quality::Kind, int> trained_points(const Made& made) {
  std::map<Quality::Kind, int> points;
  for (const Quality* quality : book().qualities) {
    for (const Term& term : std::get<Sum>(made.sheet.at(quality->key).content).terms()) {
      if (term.reason.str() == "years of training" && term.amount > 0) {
        points[quality->kind] += static_cast<int>(term.amount);
      }
    }
  }
  return points;
}

void expect_within_limits(const Made& made) {
  const std::map<std::string, std::vector<int>> highest = {{"emishi", {19, 17, 18, 20, 17}},
                                                           {"genji", {18, 18, 19, 20, 18}},
                                                           {"heike", {18, 19, 18, 19, 19}},
                                                           {"heian-kyo", {18, 19, 18, 18, 20}}};
  const auto statistics = numbers(made, {"siz", "dex", "str", "con", "app"});
  EXPECT_THAT(statistics, testing::Pointwise(testing::Le(), highest.at(made.word("culture"))));
  EXPECT_THAT(statistics, testing::Each(testing::Ge(5)));
  EXPECT_GE(made["siz"], made.word("culture") == "emishi" ? 9 : 8);
  const auto bonus_points = made["kao"] / 1000;
  for (const Trait& trait : book().traits) {
    EXPECT_EQ(made[trait.key] + made[trait.opposite->key], 20);
  }
  for (const Quality* quality : book().qualities) EXPECT_LE(made[quality->key], 20 + bonus_points);
}

TEST(RandomSamurai, AreLegalAtEveryAge) {
  for (int seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    const int years = seed % 20;
    const Made made =
        make(fmt::format("age={} method={}", 15 + years, seed % 3 ? "rolled" : "bought"), seed);
    expect_within_limits(made);
    auto points = trained_points(made);
    const int skill_points = std::exchange(points[Quality::Kind::skill], 0);
    int raises = 0;
    for (const auto& [kind, count] : points) {
      EXPECT_LE(count, years);
      raises += count;
    }
    EXPECT_LE(raises + (skill_points + 5) / 6, 3 * years);
    EXPECT_GE(raises + skill_points, 2 * years);
  }
}

TEST(RandomSamurai, AreGoodAtAFewThings) {
  const app::Workshop workshop(test::order("samurai"));
  std::set<std::string> names;
  int swordsmen = 0;
  int bushido = 0;
  for (int seed = 0; seed < 200; ++seed) {
    const Made made(workshop.random(seed));
    const auto good = std::ranges::count_if(
        book().skills, [&](const Skill& skill) { return made[skill.key] >= 13; });
    EXPECT_EQ(made["age"], 21);
    EXPECT_THAT(good, AllOf(testing::Ge(2), testing::Le(9))) << seed;
    swordsmen += made["skill.kenjutsu"] >= 15 ? 1 : 0;
    bushido += static_cast<int>(made["bushido_bonus"]);
    names.insert(made.sheet.title);
  }
  EXPECT_GT(swordsmen, 150);
  EXPECT_THAT(bushido, AllOf(testing::Gt(10), testing::Lt(100)));
  EXPECT_GT(names.size(), 195);
}

}  // namespace
}  // namespace kiai::samurai
