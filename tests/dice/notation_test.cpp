#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "dice/dice.hpp"
#include "dice/expression.hpp"
#include "dice/roller.hpp"
#include "support/refusal.hpp"

namespace kiai::dice {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

using Pairs = std::vector<std::pair<std::string, std::string>>;

std::string times(int count, std::string_view text) {
  std::string result;
  for (int i = 0; i < count; ++i) result += text;
  return result;
}

using test::refusal;

std::string refusal(std::string_view text) {
  return refusal([text] { parse(text); });
}

void expect_spellings(const Pairs& cases) {
  for (const auto& [typed, canonical] : cases) EXPECT_EQ(parse(typed).str(), canonical) << typed;
}

TEST(Notation, ReadsEveryFormAndAlias) {
  expect_spellings({
      {"3d6", "3d6"},
      {"d20", "1d20"},
      {"3D6", "3d6"},
      {"3 d 6", "3d6"},
      {"d%", "1d100"},
      {"d00", "1d100"},
      {"4df", "4dF"},
      {"(1d6)d6", "(1d6)d6"},
      {"2d(2d4)", "2d(2d4)"},
      {"1d6−1–1", "1d6-1-1"},
      {"1d6×2÷3//4", "1d6*2/3/4"},
      {"1d20+-5", "1d20+-5"},
      {"4d6r1", "4d6r1"},
      {"4d6r<=2", "4d6r<=2"},
      {"4d6r", "4d6r1"},
      {"4d6rr1", "4d6r1"},
      {"4d6r=1r2", "4d6r1r2"},
      {"4dFr", "4dFr=-1"},
      {"4d6ro1", "4d6ro1"},
      {"1d10!", "1d10!"},
      {"1d10!>=9", "1d10!>=9"},
      {"1d10x", "1d10!"},
      {"1d10x>=9", "1d10!>=9"},
      {"1d6e6", "1d6!"},
      {"1d8e6", "1d8!6"},
      {"1d6!o", "1d6!o"},
      {"1d6xo", "1d6!o"},
      {"1d6!!", "1d6!!"},
      {"4d6min2", "4d6min2"},
      {"4d6ma5mi2", "4d6min2max5"},
      {"4d6kh3", "4d6kh3"},
      {"4d6kl3", "4d6kl3"},
      {"4d6k3", "4d6kh3"},
      {"2d20kh", "2d20kh1"},
      {"4d6dh", "4d6dh1"},
      {"4d6ph1", "4d6dh1"},
      {"4d6pl1", "4d6dl1"},
      {"4d6d1", "4d6dl1"},
      {"30d10>=7", "30d10cs>=7"},
      {"30d10cs>=7", "30d10cs>=7"},
      {"3d6cs6", "3d6cs=6"},
      {"10d6!cs>=5", "10d6!cs>=5"},
      {"1d20+5==15", "1d20+5 = 15"},
      {"6x4d6kh3", "6x4d6kh3"},
      {"6x 4d6kh3", "6x4d6kh3"},
      {"2d6 [Fire]+1[火]", "2d6[Fire]+1[火]"},
  });
}

TEST(Notation, ReadsWhatPeopleType) {
  expect_spellings({
      {"/r 1d20 + 5", "1d20+5"},
      {"/ROLL 1d20", "1d20"},
      {"２ｄ６＋１", "2d6+1"},
      {"1d6*1,000", "1d6*1000"},
      {"1d6 x 10", "1d6*10"},
      {"3d6x10", "3d6*10"},
      {"1d10x 10", "1d10*10"},
      {"6 x 1d6", "6*1d6"},
      {"d%<=00", "1d100cs<=100"},
      {"d% = 00", "1d100 = 100"},
  });
}

TEST(Notation, TellsCountsFromTotals) {
  expect_spellings({
      {"5d6>=4", "5d6cs>=4"},
      {"3d6 <= 12", "3d6 <= 12"},
      {"(3d6)<=12", "(3d6) <= 12"},
      {"1d20+5>=15", "1d20+5 >= 15"},
      {"(5d10>=7)+2", "(5d10cs>=7)+2"},
      {"1d20>=25", "1d20cs>=25"},
  });
  EXPECT_FALSE(parse("10d6!>=5").terms.back().as<Pool>()->success);
}

TEST(Notation, KeepsComments) {
  for (const auto& [typed, comment] : Pairs{{"1d20 to hit", "to hit"},
                                            {"1d6 # 2nd Try", "2nd Try"},
                                            {"1d8 radiant", "radiant"},
                                            {"5 damage", "damage"},
                                            {"1d6 xp", "xp"},
                                            {"1d6 攻撃", "攻撃"}}) {
    EXPECT_EQ(parse(typed).comment, comment);
  }
}

TEST(Notation, NotesWhatOthersReadDifferently) {
  for (const auto& [typed, note] : Pairs{{"4d6r1+4d6r2", "ro rerolls once"},
                                         {"5d10>7", ">=7 includes it"},
                                         {"1d6ro<3", "<=3 includes it"},
                                         {"2-12", "roll 2d6"},
                                         {"1-100", "roll 1d100"},
                                         {"2-7", "roll 1d6+1"},
                                         {"30d10 >= 7", "always true"},
                                         {"1d6 = 7", "never true"}}) {
    EXPECT_THAT(parse(typed).notes, ElementsAre(HasSubstr(note))) << typed;
  }
  for (const char* typed : {"4d6kh3", "4d6rr1", "12-2", "3d6 = 10", "1d20 > 10", "1d6! > 20"}) {
    EXPECT_THAT(parse(typed).notes, IsEmpty()) << typed;
  }
}

TEST(Notation, RefusesWithColumnReasonAndRemedy) {
  struct Case {
    const char* typed;
    int column;
    const char* reason;
    const char* remedy;
  };
  for (const auto& [typed, column, reason, remedy] : std::vector<Case>{
           {"", 1, "a number or dice", "1d20+5"},
           {"1d6+", 5, "a number or dice", "1d20+5"},
           {"3d", 3, "needs its sides", "3d6"},
           {"4d6kh3r1+2", 7, "the order", "4d6r1kh3+2"},
           {"4d6kh3!", 7, "the order", "4d6!kh3"},
           {"4d6r1ro2", 6, "do not mix", "4d6r1r2"},
           {"5d6kh3kl1", 7, "kept once", "5d6kh3dh1"},
           {"4d6min5max2", 8, "above max", "min2max5"},
           {"1d20+1d4>=15", 9, "count dice or compare", "1d20+1d4 >=15"},
           {"5d10>=7+2", 5, "count dice or compare", "5d10cs>=7+2"},
           {"3d6>=10", 4, "no die could pass", "3d6 >=10"},
           {"3d6<=12", 4, "every die would pass", "3d6 <=12"},
           {"1d20>=1d6", 5, "plain number", "1d20 >= 1d6"},
           {"2d6[a]>=7", 7, "after a label", "2d6[a] >=7"},
           {"1 < 2 < 3", 7, "one comparison", "(1d6 >= 3)"},
           {"4d6 kh3", 5, "must touch", "4d6kh3"},
           {"4d6 drop lowest", 5, "must touch", "4d6kh3"},
           {"1d6 2", 5, "sign is missing", "1d6 +2"},
           {"1d20 vs AC 5", 6, "not notation", "1d20 # vs AC 5"},
           {"1d20 adv", 6, "advantage", "2d20kh1"},
           {"1d20 disadvantage", 6, "advantage", "2d20kl1"},
           {"1d6*1.5", 6, "whole", "1d6*3/2"},
           {"floor(1d6/2)", 1, "functions", "1d6/2"},
           {"１ｄ６²", 4, "not notation", "# ²"},
           {"1d20 ≥ 5", 6, "not notation", "1d20 >= 5"},
           {"1d10x10", 5, "multiply or explode", "1d10*10"},
           {"(1d6+1", 1, "never closed", "(1d6+1)"},
           {"1d6)", 4, "closes nothing", "Write 1d6."},
           {"1d6[fire", 4, "never closed", "1d6[fire]"},
           {"d0", 1, "fewer than 1 side", "1d6"},
           {"1d(1d4-1)", 1, "fewer than 1 side", "1d6"},
           {"(-3)d6", 1, "negative", "-3d6"},
           {"(1d4-2)d6", 1, "negative", "-3d6"},
           {"6/(1d4-1)", 2, "could be 0", "1d20/1d4"},
           {"d1!", 1, "without end", "!o"},
           {"d2r1!!", 1, "without end", "!o"},
           {"1d(1d4)!", 1, "without end", "!o"},
           {"d6r<=6", 1, "without end", "ro"},
           {"d2r1r2", 1, "without end", "ro"},
       }) {
    EXPECT_THAT(refusal(typed), AllOf(StartsWith(fmt::format("Column {} of", column)),
                                      HasSubstr(reason), HasSubstr(remedy)));
  }
}

TEST(Limits, AdmitTheLimitAndNameItOnePast) {
  struct Case {
    std::string at, past, name;
  };
  for (const auto& [at, past, name] : std::vector<Case>{
           {times(4999, "1+") + "10", times(5000, "1+") + "1", "10,000 characters"},
           {times(100, "(") + "1" + times(100, ")"), times(101, "(") + "1" + times(101, ")"),
            "100 levels"},
           {"10000x1d6", "10001x1d6", "10,000"},
           {"1x1d6", "0x1d6", "1 to 10,000"},
           {"1000000d6", "1000001d6", "1,000,000 dice"},
           {"10x1000000d6", "10x1000000d6+1d6", "10,000,000 dice"},
           {"d1000000000", "d1000000001", "1,000,000,000 sides"},
           {"d6" + times(100, "r1"), "d6" + times(101, "r1"), "100 rerolls"},
           {"9223372036854775807", "9223372036854775808", "64 bits"},
           {"9223372036854775801+d6", "9223372036854775802+d6", "64 bits"},
           {"(-9223372036854775807-1)/1", "(-9223372036854775807-1)/-1", "64 bits"},
       }) {
    EXPECT_EQ(refusal(at), "");
    EXPECT_THAT(refusal(past), HasSubstr(name));
  }
}

TEST(Limits, CatchWhatOnlyTheRollCanShow) {
  for (const auto& [typed, name] : Pairs{{"1d1000000000r>1", "10,000,000 dice"},
                                         {"(1000000d2!)d6", "1,000,000 dice"},
                                         {"d(1000000*1000d2!)", "1,000,000,000 sides"},
                                         {"100d2!*92233720368547758", "64 bits"}}) {
    const Expression expression = parse(typed);
    Rng rng(1);
    EXPECT_THAT(refusal([&] { Roller(expression).roll(rng); }), HasSubstr(name));
  }
}

TEST(Limits, AllowanceIsForOneExpressionWithItsRepeats) {
  const Expression expression = parse("2x1000000d1");
  Roller roller(expression);
  Rng rng(1);
  for (int i = 0; i < 12; ++i) EXPECT_EQ(roller.roll(rng), 1'000'000);
}

TEST(Ranges, FollowFromTheOperands) {
  struct Case {
    const char* typed;
    std::int64_t min, max;
  };
  for (const auto& [typed, min, max] : std::vector<Case>{{"4d6kh3", 3, 18},
                                                         {"4dF", -4, 4},
                                                         {"2d6r1r6", 4, 10},
                                                         {"2d6ro1", 2, 12},
                                                         {"2d6!o", 2, 24},
                                                         {"3d6min2max5", 6, 15},
                                                         {"(1d6)d6", 1, 36},
                                                         {"5d10>=7", 0, 5},
                                                         {"1d6-1d4", -3, 5},
                                                         {"-1d7/2", -4, -1},
                                                         {"1d20 >= 5", 0, 1}}) {
    const Range range = parse(typed).range();
    EXPECT_EQ(std::tuple(range.min, range.max, range.open), std::tuple(min, max, false)) << typed;
  }
  EXPECT_TRUE(parse("1d6!+1").range().open);
}

TEST(TableDice, ReadsTheShapesOfRules) {
  for (const auto& [typed, dice] :
       std::vector<std::pair<const char*, Dice>>{{"3", {.plus = 3}},
                                                 {"-2", {.plus = -2}},
                                                 {"d6", d(6)},
                                                 {"d%", d(100)},
                                                 {"2d4+1", d(2, 4) + 1},
                                                 {"1+2d4", d(2, 4) + 1},
                                                 {"1d8-2", d(8) - 2},
                                                 {"4d6kh3", {4, 6, 0, 1}},
                                                 {"4d6dl1", {4, 6, 0, 1}},
                                                 {"1d10x100", {1, 10, 0, 0, 100}},
                                                 {"1d10*100", {1, 10, 0, 0, 100}},
                                                 {"(1d4+2)*10", {1, 4, 2, 0, 10}},
                                                 {"1d4*10+20", {1, 4, 2, 0, 10}}}) {
    EXPECT_EQ(parse_dice(typed), dice) << typed;
    EXPECT_EQ(parse_dice(dice.str()), dice) << typed;
  }
}

TEST(TableDice, RefusesOtherShapes) {
  for (const char* typed : {"1d6+1d4", "1d6!", "4d6kl3", "1d6/2", "-1d6", "1d6*10+1", "4dF",
                            "101d6", "2x1d6", "1d6 goblins", "1d1000*1000000", "5-1d4"}) {
    EXPECT_THAT(refusal([&] { parse_dice(typed); }), HasSubstr("as in 2d4+1")) << typed;
  }
}

TEST(TableDice, TotalsItsFaces) {
  EXPECT_EQ(parse_dice("(4d6kh3+1)*10").total(std::array{3, 1, 6, 4}), 140);
}

}  // namespace
}  // namespace kiai::dice
