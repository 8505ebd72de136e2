#include "games/samurai/resolution.hpp"

#include <algorithm>

#include <gmock/gmock.h>

#include "games/samurai/derived.hpp"
#include "support/made.hpp"

namespace kiai::samurai {
namespace {

using testing::ElementsAre;

const Rules& book() { return test::rules<Rules>("samurai"); }

TEST(Resolution, TheD20) {
  using enum Result;
  const auto results = [](int value, std::vector<int> dice) {
    std::vector<Result> all(dice.size());
    std::ranges::transform(dice, all.begin(), [&](int die) { return Check{value, die}.result(); });
    return all;
  };
  EXPECT_THAT(results(15, {14, 15, 16, 20}), ElementsAre(success, critical, failure, fumble));
  EXPECT_THAT(results(23, {16, 17, 20}), ElementsAre(success, critical, critical));
  EXPECT_THAT(results(0, {1, 20}), ElementsAre(failure, fumble));
  EXPECT_EQ((Check{23, 16}.score()), 19);
}

TEST(Resolution, OpposedRolls) {
  EXPECT_EQ(opposed({10, 10}, {15, 14}), Outcome::win);
  EXPECT_EQ(opposed({15, 14}, {10, 10}), Outcome::partial_success);
  EXPECT_EQ(opposed({10, 10}, {15, 15}), Outcome::tie);
  EXPECT_EQ(opposed({10, 11}, {15, 16}), Outcome::loss);
}

TEST(Resolution, Inspiration) {
  EXPECT_EQ(impassioned(15, Result::success), 25);
  EXPECT_EQ(impassioned(15, Result::critical), 35);
  EXPECT_EQ(impassioned(23, Result::critical), 46);
  EXPECT_EQ(impassioned(15, Result::failure), 10);
}

TEST(Resolution, Wounds) {
  const Target target{.siz = 12, .con = 13, .hit_points = 25, .armor = 10};
  EXPECT_THAT(strike(24, target), testing::FieldsAre(Knockdown::outright, 14, Severity::major));
  EXPECT_THAT(strike(12, target),
              testing::FieldsAre(Knockdown::unless_balanced, 2, Severity::light));
  EXPECT_THAT(strike(9, target), testing::FieldsAre(Knockdown::none, 0, Severity::none));
  EXPECT_EQ(strike(35, target).severity, Severity::mortal);

  const int threshold = unconscious(34, book()).total();
  EXPECT_EQ(threshold, 9);
  EXPECT_TRUE(is_unconscious(34 - 26, threshold));
  EXPECT_FALSE(is_unconscious(9, threshold));
}

}  // namespace
}  // namespace kiai::samurai
