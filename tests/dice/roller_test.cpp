#include "dice/roller.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <limits>
#include <map>
#include <numeric>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "dice/dice.hpp"
#include "dice/expression.hpp"
#include "support/refusal.hpp"

namespace kiai::dice {
namespace {

std::int64_t total(std::string_view text) {
  const Expression expression = parse(text);
  Rng rng(1);
  return Roller(expression).roll(rng);
}

using test::refusal;

std::string refusal(std::string_view text) {
  return refusal([text] { parse(text); });
}

TEST(Roller, FollowsPrecedenceAndRulings) {
  for (const auto& [typed, value] : std::vector<std::pair<const char*, int>>{{"2+3*4", 14},
                                                                             {"(2+3)*4", 20},
                                                                             {"10-3-2", 5},
                                                                             {"12/2*3", 18},
                                                                             {"-3/2", -2},
                                                                             {"7/2+7/2", 6},
                                                                             {"7/-2", -4},
                                                                             {"-2d1", -2},
                                                                             {"2-12", -10},
                                                                             {"1+2 = 3", 1},
                                                                             {"3 > 3", 0},
                                                                             {"3d1kh5", 3},
                                                                             {"3d6dl3", 0},
                                                                             {"0d6", 0},
                                                                             {"d1!o", 2},
                                                                             {"d1ro1", 1},
                                                                             {"9d2r1", 18},
                                                                             {"3d6min6", 18},
                                                                             {"6d1dl1kh4dh1", 3}}) {
    EXPECT_EQ(total(typed), value) << typed;
  }
}

// Pearson's statistic, which for up to 20 kinds passes 55 by chance less than once in 10,000.
double chi_square(std::string_view text, const std::map<std::int64_t, double>& weights) {
  constexpr int kRolls = 40'000;
  const Expression expression = parse(text);
  Roller roller(expression);
  Rng rng(5);
  std::map<std::int64_t, int> seen;
  for (int i = 0; i < kRolls; ++i) ++seen[roller.roll(rng)];
  double whole = 0;
  for (const auto& [value, weight] : weights) whole += weight;
  double statistic = 0;
  for (const auto& [value, weight] : weights) {
    const double expected = kRolls * weight / whole;
    statistic += (seen[value] - expected) * (seen[value] - expected) / expected;
  }
  return seen.size() == weights.size() ? statistic : std::numeric_limits<double>::infinity();
}

TEST(Roller, MatchesOddsWorkedByHand) {
  const auto from = [](std::int64_t lowest, const std::vector<double>& weights) {
    std::map<std::int64_t, double> result;
    for (const double weight : weights) result[lowest++] = weight;
    return result;
  };
  for (const auto& [typed, weights] :
       std::vector<std::pair<const char*, std::map<std::int64_t, double>>>{
           {"d20", from(1, std::vector(20, 1.0))},
           {"dF", from(-1, {1, 1, 1})},
           // Taking 32 bits modulo these sides would make the lowest quarter a sixth too likely.
           {"(d1000000000-1)/250000000", from(0, {1, 1, 1, 1})},
           {"4d6kh3",
            from(3, {1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21})},
           {"2d4kl1", from(1, {7, 5, 3, 1})},
           {"d6r1", from(2, {1, 1, 1, 1, 1})},
           {"d4ro1", from(1, {1, 5, 5, 5})},
           {"d2!o", {{1, 2}, {3, 1}, {4, 1}}},
           {"d2!!max6", {{1, 4}, {3, 2}, {5, 1}, {6, 1}}},
           {"d3r1!!max6", {{2, 2}, {5, 1}, {6, 1}}},
           {"d2!kh1", from(1, {1, 1})},
           {"3d6>=5", from(0, {8, 12, 6, 1})},
           {"(1d2)d2", from(1, {2, 3, 2, 1})},
       }) {
    EXPECT_LT(chi_square(typed, weights), 55) << typed;
  }
}

// 2^32 is 4.29 times these sides, so without a second draw some faces would have five ways to come
// up and the others four.
TEST(Rng, FavoursNoFaceOfAHugeDie) {
  constexpr std::uint64_t kSides = 1'000'000'000;
  constexpr int kRolls = 100'000;
  const auto first_draw = [](std::uint64_t face) { return ((face << 32) + kSides - 1) / kSides; };
  Rng rng(3);
  int five_ways = 0;
  for (int i = 0; i < kRolls; ++i) {
    const std::uint64_t face = rng.below(kSides);
    five_ways += first_draw(face + 1) - first_draw(face) == 5 ? 1 : 0;
  }
  EXPECT_NEAR(five_ways, kRolls * 0.294967, 600);  // 34,339 if they were favoured
}

TEST(Roller, KeepsWhatSortingWouldKeep) {
  Rng rng(2);
  Record record;
  for (int dice = 1; dice <= 30; ++dice) {
    const int low = static_cast<int>(rng.below(dice));
    const int high = static_cast<int>(rng.below(dice - low));
    const Expression expression = parse(fmt::format("{}d20dl{}dh{}", dice, low, high));
    const std::int64_t sum = Roller(expression).roll(rng, record);
    std::vector<int> faces;
    for (const Face& face : record.back().faces) faces.push_back(face.number);
    std::ranges::sort(faces);
    EXPECT_EQ(sum, std::accumulate(faces.begin() + low, faces.end() - high, 0)) << expression.str();
  }
}

void expect_marks_explain_values(const Expression& expression, const Record& record) {
  for (TermId id = 0; id < record.size(); ++id) {
    const Term& term = expression.terms[id];
    EXPECT_GE(record[id].value, term.range.min);
    EXPECT_LE(record[id].value, term.range.max);
    const auto* pool = term.as<Pool>();
    if (pool == nullptr) continue;
    std::int64_t value = 0;
    for (const Die& die : record[id].dice) {
      std::int64_t shown = 0;
      for (const Face& face : record[id].faces_of(die)) shown += face.rerolled ? 0 : face.number;
      EXPECT_EQ(die.value != shown, die.clamped);
      if (!die.dropped) value += pool->success ? static_cast<int>(die.counted) : die.value;
    }
    EXPECT_EQ(record[id].value, value);
  }
}

void expect_sound(const Expression& expression, std::uint64_t seed) {
  EXPECT_EQ(parse(expression.str()).str(), expression.str());
  const Expression respelled = parse(expression.str());
  Rng plain(seed);
  Rng recorded(seed);
  Record record;
  EXPECT_EQ(Roller(respelled).roll(plain), Roller(expression).roll(recorded, record));
  expect_marks_explain_values(expression, record);
}

TEST(Properties, AnyTextIsRefusedOrSound) {
  constexpr auto kPieces = std::to_array<std::string_view>(
      {"d6",  "3d4",  "4dF",  "+2d3", "*d4", "(d4)d6", "(",  ")",    "+",   "-", "/",  "*",
       " ",   "1",    "2",    "0",    "d",   "%",      "r",  "r1",   "ro",  "!", "!!", "!o",
       "x",   "min2", "max3", "kh2",  "kl",  "dl",     "dh", "cs",   ">=3", "<", "=",  "=-1",
       "[a]", "]",    "#",    ",",    ".",   "−",      "²",  "\xFF", "\x1B"});
  Rng rng(4);
  int accepted = 0;
  for (int i = 0; i < 40'000; ++i) {
    std::string text(kPieces[rng.below(i % 4 == 0 ? kPieces.size() : 6)]);
    for (auto more = rng.below(6); more > 0; --more) text += kPieces[rng.below(kPieces.size())];
    if (!refusal(text).empty()) continue;
    SCOPED_TRACE(text);
    const Expression expression = parse(text);
    if (expression.range().max > 1000 && !expression.range().open) continue;
    expect_sound(expression, i);
    ++accepted;
  }
  EXPECT_GT(accepted, 5000);
}

}  // namespace
}  // namespace kiai::dice
