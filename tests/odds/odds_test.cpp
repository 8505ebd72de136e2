#include <cmath>
#include <optional>
#include <string>

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "base/words.hpp"
#include "brute_force.hpp"
#include "dice/roller.hpp"
#include "odds/calculation.hpp"
#include "odds/fractions.hpp"

namespace kiai::odds {
namespace {

using testing::HasSubstr;

Odds odds(const std::string& text, int depth = kUsualDepth) {
  return odds_of(dice::parse(text), depth);
}
Chances chances(const std::string& text, int depth = kUsualDepth) {
  return chances_of(odds(text, depth).distribution);
}
Summary summary(const std::string& text) { return summary_of(odds(text).distribution); }

// Only prices the work. Empty if it is accepted.
std::string refusal(const std::string& text, int depth = kUsualDepth) {
  try {
    Budget budget;
    const dice::Expression expression = dice::parse(text);
    const Calculation calculation(expression, depth, budget);
    return "";
  } catch (const InputError& error) {
    return error.what();
  }
}

dice::Expression next_valid(dice::Rng& rng) {
  for (;;) {
    try {
      return dice::parse(random_expression(rng));
    } catch (const InputError&) {
      continue;
    }
  }
}

TEST(Odds, AgreeWithBruteForce) {
  dice::Rng rng(1);
  for (int i = 0; i < 2000; ++i) {
    const dice::Expression expression = next_valid(rng);
    const int depth = static_cast<int>(rng.below(3));
    SCOPED_TRACE(fmt::format("{} to depth {}", expression.str(), depth));
    const Odds found = odds_of(expression, depth);
    const Enumerated expected = brute_force(expression, depth);
    ASSERT_TRUE(chances_of(found.distribution) == expected.chances);
    ASSERT_TRUE((found.cut ? found.cut->remaining : 0) == expected.cut);
  }
}

// By the Dvoretzky-Kiefer-Wolfowitz inequality, a fair roller strays further than kSlack from the
// true at-most curve in fewer than one run of this test in a million.
TEST(Odds, AgreeWithTheRoller) {
  constexpr int kRolls = 10'000;
  constexpr double kSlack = 0.032;
  dice::Rng rng(2);
  for (int i = 0; i < 200; ++i) {
    const dice::Expression expression = next_valid(rng);
    SCOPED_TRACE(expression.str());
    const Odds found = odds_of(expression, 6);
    const Chances expected = chances_of(found.distribution);
    dice::Roller roller(expression);
    std::map<std::int64_t, double> excess;
    for (int roll = 0; roll < kRolls; ++roll) excess[roller.roll(rng)] += 1.0 / kRolls;
    for (const auto& [value, share] : excess) ASSERT_TRUE(found.cut || expected.contains(value));
    for (const auto& [value, chance] : expected) excess[value] -= chance.get_d();
    const double slack = kSlack + (found.cut ? found.cut->remaining.get_d() : 0);
    double gap = 0;
    for (const auto& [value, more] : excess) ASSERT_LT(std::abs(gap += more), slack) << value;
  }
}

TEST(Odds, MatchValuesWorkedByHand) {
  EXPECT_EQ(chances("3d6")[10], Fraction(1, 8));
  EXPECT_EQ(chances("4d6kh3")[18], Fraction(7, 432));  // 1 + 4 * 5 falls of 1,296
  EXPECT_EQ(chances("2d20kh1")[20], Fraction(39, 400));
  EXPECT_EQ(chances("1d20+5 >= 15")[1], Fraction(11, 20));
  EXPECT_EQ(chances("1d6ro1")[1], Fraction(1, 36));
  EXPECT_EQ(chances("4dF")[0], Fraction(19, 81));
  EXPECT_EQ(chances("3d6dh1dl1")[1], Fraction(2, 27));  // two ones or three: 16 falls of 216
  EXPECT_EQ(chances("-1d3/2"), (Chances{{-2, {1, 3}}, {-1, {2, 3}}}));
  EXPECT_EQ(chances("1d2!", 2), (Chances{{1, {1, 2}}, {3, {1, 4}}, {5, {1, 8}}, {6, {1, 8}}}));
  EXPECT_EQ(chances("2d1000000000cs>250000000")[2], Fraction(9, 16));
  EXPECT_EQ(chances("0d1000000000"), (Chances{{0, 1}}));
}

TEST(Odds, HaveTheMeansAndVariancesOfTheFormulas) {
  EXPECT_EQ(summary("3d6").mean, Fraction(21, 2));
  EXPECT_EQ(summary("3d6").median, 10);
  EXPECT_EQ(summary("4d6kh3").mean, Fraction(15869, 1296));
  EXPECT_EQ(summary("1200d6").variance, 3500);                // 35/12 a die
  EXPECT_EQ(summary("(1d200)d6").mean, Fraction(1407, 4));    // 201/2 * 7/2
  EXPECT_EQ(summary("(1d4+300)d6").mean, Fraction(4235, 4));  // 605/2 * 7/2
  EXPECT_EQ(summary("40d6*40d8").mean, 140 * 180);
  EXPECT_EQ(summary("300d6-200d8").variance, 875 + 1050);
  // The highest, middle and lowest dice make up the whole.
  EXPECT_EQ(summary("60d8kh20").mean + summary("60d8dh20dl15").mean + summary("60d8kl15").mean,
            270);
  EXPECT_EQ(summary("8d6!kh3").mean + summary("8d6!dh3").mean, summary("8d6!").mean);
}

// Each side takes a different method, on numbers of many limbs.
TEST(Odds, AreTheSameByEveryMethod) {
  EXPECT_TRUE(chances("200d6") == chances("120d6+79d6+1d6"));
  EXPECT_TRUE(chances("90d6r1") == chances("90d5+90"));
  EXPECT_TRUE(chances("12d100!", 12) == chances("5d100!!+7d100!", 12));
  const auto one_by_one = [](const std::string& die, int count) {
    return chances(join(std::vector(count, die), "+"));
  };
  EXPECT_TRUE(chances("24d6") == one_by_one("1d6", 24));  // nearly fills one limb
  EXPECT_TRUE(chances("12d60!") == one_by_one("1d60!", 12));
  EXPECT_TRUE(chances("9d6!dl0") == chances("9d6!"));
  EXPECT_TRUE(chances("40d10kl15") == chances("165-40d10kh15"));
  EXPECT_TRUE(chances("(1d40)d6") == chances("(1d40)d6dl0"));
  EXPECT_TRUE(chances("80d2kh50") == chances("50+(80d2kh50cs=2)"));
  EXPECT_TRUE(chances("30d6*1000000+30d6") == chances("30d6+1000000*30d6"));
}

TEST(Odds, StateWhatIsCut) {
  const Fraction one_chain(1, power(6, 11));
  const Fraction none(power(power(6, 11) - 1, 10), power(6, 110));
  EXPECT_EQ(odds("1d6!").cut->remaining, one_chain);
  EXPECT_EQ(odds("10d6!").cut->remaining, 1 - none);
  EXPECT_EQ(odds("1d6!!", 0).cut->remaining, Fraction(1, 6));
  EXPECT_FALSE(odds("3d6!o", 0).cut);
  EXPECT_FALSE(odds("3d6!7").cut);
}

TEST(Odds, OfRepeatsAreThoseOfOne) {
  EXPECT_EQ(odds("6x4d6kh3").title, "4d6kh3");
  EXPECT_EQ(chances("6x4d6kh3"), chances("4d6kh3"));
}

TEST(Odds, ReachBothEndsOf64Bits) {
  EXPECT_EQ(chances("1dF*9223372036854775807"),
            (Chances{{-INT64_MAX, {1, 3}}, {0, {1, 3}}, {INT64_MAX, {1, 3}}}));
  EXPECT_EQ(chances("-1d2-(-9223372036854775807-1)"),
            (Chances{{INT64_MAX - 1, {1, 2}}, {INT64_MAX, {1, 2}}}));
  EXPECT_THAT(refusal("1d6!*1000000000000000000"), HasSubstr("64 bits"));
}

TEST(Odds, TakeASumOfThousandsOfTerms) {
  std::string text = "1d2";
  for (int i = 0; i < 4900; ++i) text += "+1";
  EXPECT_EQ(chances(text), (Chances{{4901, {1, 2}}, {4902, {1, 2}}}));
}

TEST(Limits, AreNamedFromBothSides) {
  EXPECT_EQ(refusal("1d1000000"), "");
  EXPECT_THAT(refusal("1d1000001"), HasSubstr("1,000,000 outcomes"));
  EXPECT_EQ(refusal("1d6!", 100), "");
  EXPECT_THAT(refusal("1d6!", 101), HasSubstr("0 to 100"));
  EXPECT_THAT(refusal("1d6!", -1), HasSubstr("0 to 100"));
  EXPECT_EQ(refusal("99999d10kh1"), "");
  EXPECT_THAT(refusal("100001d10kh1"), HasSubstr("100,000 digits"));
  EXPECT_EQ(refusal("1000d6kh500"), "");
  EXPECT_THAT(refusal("1000d100kh500"), HasSubstr("5,000,000,000 steps"));
  EXPECT_EQ(refusal("10000d6"), "");
  EXPECT_THAT(refusal("23000d6"), HasSubstr("800 MB"));
  EXPECT_EQ(refusal("(500d6/500)d6"), "");
  EXPECT_THAT(refusal("(1000d6kh500/500)d6"), HasSubstr("200,000,000 steps"));
}

TEST(Limits, CountTheOutcomesThatAProductReallyHas) {
  // The products are 2^a 3^b with a + b up to 14.
  std::string text = "1d3";
  for (int i = 1; i < 14; ++i) text += "*1d3";
  EXPECT_EQ(chances(text).size(), 15 * 16 / 2);
}

TEST(Fractions, AreInLowestTerms) {
  for (const char* text : {"3d6", "7", "60d6", "4d6!", "3d211", "2d(1d12)", "64d2"}) {
    const Distribution all = odds(text).distribution;
    Fractions fractions(all.total);
    for (std::size_t i = 0; i < all.size(); ++i) {
      ASSERT_EQ(fractions.spell(all.weights[i]),
                fraction(integer_of(all.weights[i]), all.total).get_str());
    }
  }
}

TEST(Distribution, IsMadeFromChances) {
  const Distribution made = distribution_of({{0, {1, 4}}, {1, 0}, {2, {1, 6}}, {5, {7, 12}}});
  EXPECT_EQ(chances_of(made), (Chances{{0, {1, 4}}, {2, {1, 6}}, {5, {7, 12}}}));
}

TEST(Contest, CountsThePairs) {
  const auto [less, equal, more] = contest(odds("1d6").distribution, odds("1d4").distribution);
  EXPECT_EQ(less, 6);
  EXPECT_EQ(equal, 4);
  EXPECT_EQ(more, 14);
}

}  // namespace
}  // namespace kiai::odds
