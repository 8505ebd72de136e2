#include "app/roll.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "base/words.hpp"
#include "formats/json.hpp"

namespace kiai::app {
namespace {

using render::Format;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

struct Shown {
  std::string results;
  std::vector<std::string> remarks;
  std::size_t largest_piece = 0;
};

Shown shown(const std::string& expression, render::Look look = {}, std::int64_t count = 1) {
  Shown all;
  Output output(
      [&](std::string_view piece) {
        all.results += piece;
        all.largest_piece = std::max(all.largest_piece, piece.size());
      },
      [&](std::string_view line) { all.remarks.emplace_back(line); });
  roll({expression, /*seed=*/7, count, look}, output);
  return all;
}

TEST(Roll, ShowsEachDieAndOnlyTheMarksUsed) {
  EXPECT_EQ(shown("2D1 [fire] + 3 to hit").results,
            "# to hit\n2d1[fire]+3: [1, 1] fire + 3 = 5\nSeed 7\n");
  EXPECT_EQ(shown("3d1k2").results, "3d1kh2: [(1), 1, 1] = 2\nMarks: ( ) dropped\nSeed 7\n");
  EXPECT_EQ(shown("d1ro1!omin2>=2").results,
            "1d1ro1!omin2cs>=2: [1r1!->2*, 1r1->2*] = 2 successes\n"
            "Marks: r rerolled to, ! exploded, -> set by min or max, * success\nSeed 7\n");
}

TEST(Roll, ShowsRoundingAndComparison) {
  EXPECT_THAT(shown("7/2+4/2 >= 5").results,
              HasSubstr("= 1\n  7/2 rounds down to 3; 5 >= 5 is true\n"));
}

TEST(Roll, WrapsAtEightyColumns) {
  const std::string text = shown("200d1[" + std::string(100, 'x') + "]").results;
  for (const std::string_view line : split(text, "\n")) EXPECT_LE(width(line), 80);
  EXPECT_EQ(std::ranges::count(text, ','), 199);
}

TEST(Roll, GivesTheSameTotalsInEveryFormAndCount) {
  const std::string expression = "6x4d6!kh3*20-300";
  std::string totals;
  const std::string json = shown(expression, {Format::json}, 200).results;
  for (const std::string_view line : split(json, "\n")) {
    totals += formats::read_json(line, "").at(0).str("total") + "\n";
  }
  EXPECT_EQ(std::ranges::count(totals, '\n'), 1200);
  EXPECT_EQ(shown(expression, {.brief = true}, 200).results, totals);
  EXPECT_THAT(totals, StartsWith(shown(expression, {.brief = true}).results));
}

TEST(Roll, WritesJson) {
  EXPECT_EQ(shown("2d1k[a] # b", {Format::json}).results,
            R"({"total":1,"expression":"2d1kh1[a]","comment":"b","seed":7,"dice":[)"
            R"({"term":"2d1kh1","label":"a","sides":1,"value":1,"faces":[1,1],"values":[1,1],)"
            R"("dropped":[0]}],"notes":[]})"
            "\n");
  EXPECT_EQ(shown("3", {Format::json, /*brief=*/true}).results, "{\"total\":3}\n");
}

TEST(Roll, GivesEachNoteOnce) {
  EXPECT_THAT(shown("2-12", {.brief = true}, 3).remarks, ElementsAre(HasSubstr("2d6")));
  EXPECT_THAT(shown("2-12", {Format::csv}, 3).remarks, ElementsAre(HasSubstr("2d6")));
  EXPECT_THAT(shown("2-12").results, HasSubstr("\nNote: 2-12 is a subtraction"));
  EXPECT_THAT(shown("2-12").remarks, ElementsAre());
}

TEST(Roll, KeepsUsersTextAsText) {
  EXPECT_THAT(shown("1[\x1B(0] # \x1B[2J").results, Not(HasSubstr("\x1B")));
  EXPECT_THAT(shown("1[<b>|*]", {Format::md}).results, HasSubstr(R"(| 1 \<b\>\|\* | 1 |)"));
  EXPECT_EQ(shown("-d1 # =A1", {Format::csv}).results,
            "total,expression,dice,comment,seed\r\n-1,'-1d1,'-[1],'=A1,7\r\n");
}

TEST(Roll, StreamsAnyCount) {
  const Shown all = shown("101d1", {.brief = true}, 100'000);
  EXPECT_EQ(all.results.size(), 400'000);
  EXPECT_LT(all.largest_piece, 100'000);
}

TEST(Roll, RefusesOtherFormatsAndNoResults) {
  EXPECT_THROW(shown("d6", {Format::svg}), InputError);
  EXPECT_THROW(shown("d6", {Format::toml, /*brief=*/true}), InputError);
  EXPECT_THROW(shown("d6", {}, 0), InputError);
}

}  // namespace
}  // namespace kiai::app
