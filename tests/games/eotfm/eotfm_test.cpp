#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include "games/eotfm/character.hpp"
#include "games/eotfm/resolution.hpp"
#include "support/forms.hpp"
#include "support/made.hpp"

namespace kiai::eotfm {
namespace {

using test::Made;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const Rules& book() { return test::rules<Rules>("eotfm"); }

Made make(const std::string& pins, std::int64_t seed = 1) {
  return test::make("eotfm", pins, seed);
}
std::string refusal(const std::string& pins) { return test::refusal("eotfm", pins); }

app::Order with_pack(const std::string& pins, std::string_view toml) {
  app::Order order = test::order("eotfm", pins);
  const std::string head = "[pack]\nname = \"House\"\ngame = \"eotfm\"\n";
  order.packs = {test::scratch_file("house.toml", head + std::string(toml))};
  return order;
}

std::vector<std::int64_t> numbers(const Made& made, std::initializer_list<std::string_view> keys) {
  std::vector<std::int64_t> found;
  for (const std::string_view key : keys) found.push_back(made[key]);
  return found;
}

// A life that changes no number.
const std::string kQuietLife = " social_class=peasant childhood=3 adolescence=5 ";
const std::string kRolls =
    "roll.str=9 roll.dex=12 roll.con=14 roll.int=15 roll.wis=8 roll.cha=11 roll.money=10 "
    "gear=none ";

// Abilities.

TEST(Abilities, GivePowCashAndSlots) {
  const Made made = make(kRolls + "switch=none" + kQuietLife);
  EXPECT_THAT(numbers(made, {"pow", "money", "slots"}), ElementsAre(1, 100, 14));
  EXPECT_FALSE(made.word("magic").empty());
}

TEST(Abilities, BackgroundsComeBeforeMagic) {
  const Made made = make(kRolls + "switch=none social_class=peasant childhood=1 adolescence=5");
  EXPECT_THAT(numbers(made, {"con", "pow", "slots"}), ElementsAre(13, 0, 13));
  EXPECT_FALSE(made.has("magic"));
}

TEST(Abilities, MoneyMayBeSwitched) {
  const std::string pins = kRolls + "switch=str switch_with=money" + kQuietLife;
  EXPECT_THAT(numbers(make(pins), {"str", "money"}), ElementsAre(10, 90));
  EXPECT_THAT(test::refusal(with_pack(pins, "[rulings]\nswitch_money = false")),
              HasSubstr("cannot be switched"));
}

TEST(Abilities, StayWithinTheirRange) {
  EXPECT_EQ(make("roll.con=3 switch=none social_class=peasant childhood=1")["con"], 3);
  EXPECT_EQ(make("roll.cha=18 switch=none social_class=below childhood=5")["cha"], 18);
}

TEST(Abilities, HitPointsAreAtLeastOne) {
  EXPECT_EQ(make("con=4 hit_die=1" + kQuietLife)["hp"], 1);
  EXPECT_EQ(make("con=16 hit_die=4 social_class=1 childhood=6 childhood.either=hp")["hp"], 7);
}

TEST(Abilities, MagicNeedsPow) {
  EXPECT_THAT(make("magic=Sleep").text(), HasSubstr("Sleep: The GM judges"));
  EXPECT_THAT(refusal("con=9 cha=9 int=9 wis=9 magic=Sleep"), HasSubstr("POW of 1 or more"));
}

// The life path.

TEST(LifePath, CashIsRoundedOnce) {
  const std::string poor = "roll.money=11 switch=none gear=none social_class=10 ";
  EXPECT_EQ(make(poor + "childhood=1 adolescence=1")["money"], 6);
  EXPECT_EQ(make(poor + "childhood=2 adolescence=4")["money"], 55);
  EXPECT_EQ(make(poor + "childhood=6 adolescence=3")["money"], 55);
  EXPECT_EQ(test::make(with_pack(poor + "childhood=2 adolescence=2",
                                 "[rulings]\nhalve_twice = false"))["money"],
            55);
}

TEST(LifePath, ARoninsChildIsNoRonin) {
  const Made made = make("social_class=1 childhood=1 adolescence=1");
  EXPECT_EQ(made.word("social_class"), "samurai");
  EXPECT_EQ(made.word("standing"), "artisan");
  EXPECT_THAT(numbers(made, {"genin", "ronin"}), ElementsAre(1, 0));
}

TEST(LifePath, APeasantMayEndARonin) {
  EXPECT_THAT(numbers(make("social_class=2 childhood=6 adolescence=1"), {"ronin", "honor"}),
              ElementsAre(1, 0));
}

TEST(LifePath, ATraderRollsOnFourCrafts) {
  const std::string trader = kRolls + "switch=none social_class=9 childhood=7 adolescence=3 ";
  const Made made = make(trader + "childhood.2=4");
  EXPECT_EQ(made.word("standing"), "merchant");
  EXPECT_EQ(made["pow"], 2);
  EXPECT_THAT(made.text(), HasSubstr("Potter"));
  EXPECT_THAT(refusal(trader + "childhood.2=5"), HasSubstr("1d4"));
}

TEST(LifePath, WildFortuneStartsAfresh) {
  const Made made =
      make(kRolls +
           "switch=none social_class=9 childhood=8 childhood.class=below childhood.2=9 "
           "childhood.3=4 adolescence=6");
  EXPECT_THAT(numbers(made, {"money", "attack_forms", "honor", "home_honor"}),
              ElementsAre(25, 1, 0, 1));
  EXPECT_THAT(made.text(), HasSubstr("Hunted by a ninja clan"));
}

TEST(LifePath, ARepeatMayBeRerolled) {
  const std::string twice = "social_class=peasant childhood=2 adolescence=7 adolescence.reroll=";
  EXPECT_EQ(make(twice + "no")["honor"], 1);
  EXPECT_THAT(numbers(make(twice + "yes adolescence.2=3"), {"honor", "infamy"}), ElementsAre(0, 1));
  EXPECT_EQ(make(twice + "yes adolescence.2=8")["honor"], 1);
  EXPECT_NE(refusal("social_class=peasant childhood=3 adolescence=7 adolescence.reroll=yes"), "");
}

TEST(LifePath, ARevoltTakesTheVillage) {
  const std::string villager = "social_class=peasant childhood=7 adolescence=";
  EXPECT_THAT(make(villager + "5").text(), HasSubstr("Community: "));
  EXPECT_THAT(make(villager + "1").text(), Not(HasSubstr("Community: ")));
}

TEST(LifePath, TheFavoredChooseAndPayNothing) {
  const Made made = make(
      "social_class=samurai childhood=3 adolescence=favored-youth roll.money=3 switch=none "
      "dex=13 gear=heavy-armor,katana");
  EXPECT_THAT(numbers(made, {"money", "ac", "honor"}), ElementsAre(30, 17, 1));
}

TEST(LifePath, IsToldAsAStory) {
  EXPECT_THAT(
      make("name=Ume {he} of Seki sex=female social_class=2 childhood=6 adolescence=1").text(),
      AllOf(HasSubstr("Ume {he} was born to peasants"), HasSubstr("as she came of age her")));
  for (const Boon& boon : book().boons) EXPECT_TRUE(boon.stat || !boon.about.empty()) << boon.id;
}

TEST(LifePath, RedirectLoopsAreRefused) {
  EXPECT_THAT(test::refusal(with_pack("",
                                      "[artisan_childhood]\nrows = [{ id = \"potter\", roll_on = "
                                      "\"merchant_childhood\" }]")),
              AllOf(HasSubstr("house.toml"), HasSubstr("potter"), HasSubstr("cannot end")));
}

TEST(LifePath, AnEditedPathIsAFinding) {
  std::string json = make(kQuietLife).json();
  const std::string_view fate = R"("fate":"herbal-training")";
  json.replace(json.find(fate), fate.size(), R"("fate":"armorer")");
  EXPECT_THAT(test::load(json).text(), HasSubstr("Armorer does not follow"));
}

// Gear.

TEST(Gear, FillsSlotsInThirds) {
  const std::string weak = "str=3 con=3 roll.money=18 switch=none" + kQuietLife + "gear=";
  EXPECT_THAT(make(weak + "caltrops").text(), HasSubstr("Slots 3 (1 used)"));
  EXPECT_THAT(make(weak + "caltrops").text(), HasSubstr("5' well, or 15' loosely"));
  EXPECT_EQ(refusal(weak + "caltrops:2,tanto:3"), "");
  EXPECT_THAT(refusal(weak + "caltrops:2,tanto:4"), HasSubstr("needs 4 slots"));
  EXPECT_THAT(refusal(weak + "katana:3,heavy-armor"), HasSubstr("costs 270"));
  EXPECT_THAT(refusal(weak + "shuriken"), HasSubstr("Only a genin"));
}

TEST(Gear, AnythingCanBeTypedIn) {
  const std::string weak = "str=3 con=3" + kQuietLife + "gear=";
  EXPECT_THAT(make(weak + "Tame cricket:2,jade comb (small):3").text(),
              AllOf(HasSubstr("Tame cricket ×2"), HasSubstr("(3 used)")));
  EXPECT_THAT(refusal(weak + "Tame cricket:4"), HasSubstr("needs 4 slots"));
}

// Pins.

TEST(Pins, AreFinalValues) {
  for (int seed = 0; seed < 100; ++seed) {
    const Made made = make("str=18 con=3 int=12 wis=12 cha=7 money=77 hp=5 honor=3 infamy=0", seed);
    EXPECT_THAT(
        numbers(made, {"str", "con", "int", "wis", "cha", "money", "hp", "honor", "infamy"}),
        ElementsAre(18, 3, 12, 12, 7, 77, 5, 3, 0));
  }
  EXPECT_THAT(refusal("str=19"), AllOf(HasSubstr("3 to 18"), HasSubstr("step 1")));
}

TEST(Pins, SteerTheLifePath) {
  for (int seed = 0; seed < 30; ++seed) {
    EXPECT_THAT(make("ronin=true social_class=merchant", seed).text(), HasSubstr("was dissolved"));
    EXPECT_THAT(make("genin=true", seed).text(), HasSubstr("Genin ("));
    EXPECT_THAT(make("genin=false ronin=no", seed).text(), Not(HasSubstr("Genin (")));
  }
  EXPECT_EQ(make("ronin=true social_class=2 childhood=6 adolescence=1").word("childhood"),
            "uplifted-farm");
  EXPECT_THAT(refusal("social_class=artisan ronin=true"), HasSubstr("cannot make a ronin"));
  EXPECT_THAT(refusal("genin=true ronin=true"), HasSubstr("life path"));
}

TEST(Pins, MoneyIsWhatIsLeftAfterShopping) {
  const Made made = make("money=5 roll.money=3 switch=none gear=heavy-armor,katan");
  EXPECT_EQ(made["money"], 5);
  EXPECT_THAT(made.text(), HasSubstr("Not on the price list: katan."));
}

TEST(Pins, PowIsRefusedWithItsFormula) {
  EXPECT_THAT(refusal("pow=3"), AllOf(HasSubstr("higher of CON and CHA"), HasSubstr("--adjust")));
}

TEST(Packs, CanAddAFateAndAnItem) {
  const Made made =
      test::make(with_pack("social_class=peasant childhood=8 adolescence=5 str=13 gear=oar", R"(
      [peasant_childhood]
      rows = [
        { id = "village-child", range = 7 },
        { id = "waif", name = "Waif", range = 8, gains = ["infamy"], about = "The sea gave {him}." },
      ]
      [items]
      rows = [{ id = "oar", name = "Oar", kind = "melee", price = 2, damage = "1d8" }])"));
  EXPECT_EQ(made["infamy"], 1);
  EXPECT_THAT(made.text(), AllOf(HasSubstr("The sea gave h"), HasSubstr("Oar* melee +1 1d8+1")));
}

// Forms.

Made copied(std::string_view values) { return test::copied("eotfm", values); }

TEST(Paper, TakesAVeteransFinalValues) {
  const Made made = copied(
      "str=16 dex=13 con=9 int=10 wis=12 cha=14 pow_bonus=1 hp=31 honor=7 infamy=0 money=2 "
      "genin=yes clan=Crow magic=Sleep features=executioner training=Climbing:2 "
      "advancements=melee-accuracy:3,ranged-savagery attack_forms=Falling leaf "
      "gear=heavy-armor,katana,shuriken");
  EXPECT_THAT(numbers(made, {"pow", "hp", "ac", "melee", "ranged", "critical", "money", "honor"}),
              ElementsAre(-1, 31, 17, 5, 1, 19, 2, 7));
  EXPECT_THAT(made.record.findings(), IsEmpty());
  EXPECT_THAT(made.text(), AllOf(HasSubstr("melee +5 1d6+2"), HasSubstr("ranged +1 1d6+1"),
                                 HasSubstr("Genin (Crow)"), HasSubstr("(Falling leaf)"),
                                 HasSubstr("Climbing +2"), Not(HasSubstr("Life path"))));
}

TEST(Paper, LeavesUnknownWhatFollowsFromABlank) {
  const Made made = copied("dex=16 gear=katana:30");
  EXPECT_THAT(made.text(), AllOf(HasSubstr("STR ? ? DEX 16 +2"), HasSubstr("POW ?"),
                                 HasSubstr("melee ? ?"), HasSubstr("Money ?")));
  EXPECT_THAT(made.sheet.brief, testing::IsSupersetOf({"AC 12", "hp ?", "katana ? (?)"}));
  EXPECT_THAT(made.record.findings(), IsEmpty());
}

TEST(Paper, LeavesChoicesUnknown) {
  const Made made = copied("dex=16");
  EXPECT_EQ(made.sheet.subtitle, "Class unknown");
  for (const char* key : {"sex", "social_class", "standing", "genin", "ronin"}) {
    EXPECT_TRUE(made.sheet.at(key).blank) << key;
  }
  EXPECT_THAT(made.text(), Not(HasSubstr("openly")));
  EXPECT_EQ(copied("standing=samurai sex=female").sheet.subtitle, "Samurai, female");
}

TEST(Paper, WarnsOfWhatNoVeteranCanBe) {
  EXPECT_THAT(copied("str=19 con=9 gear=katana:20").text(),
              AllOf(HasSubstr("Warnings"), HasSubstr("not 19"), HasSubstr("needs 20 slots")));
}

TEST(Forms, GearGainedInPlayCostsNothing) {
  const Made made =
      revised(make(kRolls + "switch=none" + kQuietLife), "age=19 gear=heavy-armor,shuriken");
  EXPECT_THAT(numbers(made, {"money", "ac", "age"}), ElementsAre(100, 16, 19));
  EXPECT_THAT(made.record.findings(), IsEmpty());
}

TEST(Sheets, SayWhatToRollAndKeepAGeninsSecret) {
  const Made made = make("genin=true str=16 looks=Forgettable");
  EXPECT_EQ(made.sheet.at("str").roll(), "1d20 <= 16");
  EXPECT_EQ(made.sheet.at("melee").roll(), "1d20+2");
  EXPECT_THAT(
      made.sheet.seen_by(Audience::everyone).values(),
      ElementsAre(testing::Field(&Value::key, "standing"), testing::Field(&Value::key, "looks")));
}

// Random characters, against formulas that are typed here from the post.

void expect_legal(const Made& made) {
  const auto bonus = [](std::int64_t score) {
    constexpr std::string_view kFromThree = "0112223333444556";
    return kFromThree.at(score - 3) - '3';
  };
  EXPECT_THAT(numbers(made, {"str", "dex", "con", "int", "wis", "cha"}),
              testing::Each(AllOf(testing::Ge(3), testing::Le(18))));
  const auto pow = std::max(made["con"], made["cha"]) + std::max(made["int"], made["wis"]) - 28;
  EXPECT_THAT(made["pow"] - pow, AllOf(testing::Ge(0), testing::Le(2)));
  EXPECT_EQ(made.has("magic"), made["pow"] > 0);
  EXPECT_EQ(made["slots"], std::max(made["str"], made["con"]));
  EXPECT_THAT(made["hp"], AllOf(testing::Ge(std::max(1, 1 + bonus(made["con"]))),
                                testing::Le(7 + bonus(made["con"]))));
  EXPECT_EQ(made["melee_damage"], bonus(made["str"]));
  EXPECT_THAT(made["money"], AllOf(testing::Ge(0), testing::Le(360)));
  EXPECT_LE(made["honor"] + made["infamy"], 2);
  EXPECT_LE(made["genin"] + made["ronin"], 1);
}

TEST(RandomCharacters, AreLegalAndArmed) {
  const app::Workshop workshop(test::order("eotfm"));
  std::set<std::string> fates;
  int genin = 0;
  constexpr int kMany = 2'000;
  for (int seed = 0; seed < kMany; ++seed) {
    SCOPED_TRACE(seed);
    const Made made(workshop.random(seed));
    expect_legal(made);
    EXPECT_THAT(made.text(), AllOf(HasSubstr("Weapon Use"), Not(HasSubstr("{"))));
    fates.insert({made.word("childhood"), made.word("adolescence")});
    genin += static_cast<int>(made["genin"]);
  }
  EXPECT_EQ(fates.size(), 42 + 28);
  // By hand, 11.6%: an eighth of peasants, artisans and merchants, and a sixth of outcasts.
  EXPECT_NEAR(genin, kMany * 0.116, 45);
}

// Rules of play.

TEST(Resolution, Hengeyokai) {
  const std::string cha = "cha=12 wis=3" + kQuietLife;
  EXPECT_THAT(numbers(make(cha + "con=18 int=13"), {"pow", "hengeyokai_chance"}),
              ElementsAre(3, 36));
  EXPECT_EQ(hengeyokai_chance(12, -4, 1), 12);
  EXPECT_EQ(make(cha + "con=9 int=13")["hengeyokai_chance"], 12);
  EXPECT_EQ(make(cha + "con=9 int=10")["hengeyokai_chance"], 0);
  EXPECT_EQ(hengeyokai_chance(18, 8, 3), 100);
}

TEST(Resolution, Contests) {
  EXPECT_EQ(contest({14, 9}, {10, 10}), Winner::second);
  EXPECT_EQ(contest({14, 9}, {10, 11}), Winner::first);
  EXPECT_EQ(contest({14, 9}, {10, 9}), Winner::neither);
  EXPECT_EQ(contest({22, 20}, {10, 11}), Winner::neither);
}

TEST(Resolution, TrainingTwiceDoublesOnlyTheBonus) {
  const std::vector<std::string> picks = {"Climbing", "climbing"};
  EXPECT_THAT(training(picks, "climbing"), testing::FieldsAre(2, 1));
  EXPECT_THAT(training(picks, "swimming"), testing::FieldsAre(0, 0));
}

}  // namespace
}  // namespace kiai::eotfm
