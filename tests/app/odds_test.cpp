#include "app/odds.hpp"

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "base/words.hpp"
#include "render/odds.hpp"
#include "render/share.hpp"

namespace kiai::app {
namespace {

using render::Format;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::string shown(std::vector<std::string> expressions, render::Look look = {}, int depth = 10) {
  try {
    return captured([&](Output& out) { print_odds({std::move(expressions), depth, look}, out); });
  } catch (const InputError& error) {
    return std::string("Refused: ") + error.what();
  }
}

TEST(OddsText, HasFractionsBothCurvesAndBars) {
  EXPECT_EQ(shown({"2d2"}),
            "2d2\n"
            "Mean 3, deviation 0.71, median 3, from 2 to 4\n"
            "\n"
            "Value  Fraction  Chance  At least  At most\n"
            "    2       1/4  25.00%      100%   25.00%  ██████████████████\n"
            "    3       1/2  50.00%    75.00%   75.00%  ████████████████████████████████████\n"
            "    4       1/4  25.00%    25.00%     100%  ██████████████████\n");
}

TEST(OddsText, FitsEightyColumns) {
  const std::vector<std::vector<std::string>> requests = {
      {"1000d6"},
      {"10d6!"},
      {"15d6"},
      {"1d1000*9000000000000000"},
      {"1d1000*1000000"},
      {"1dF*9223372036854775807"},
      {"30d6", "10d20", "4d6r1kh3[strength]+90", "1d200", "3d6!", "1", "20d10", "50dF+100"}};
  for (const auto& request : requests) {
    const std::string text = shown(request);
    EXPECT_THAT(text, Not(StartsWith("Refused")));
    for (const std::string_view line : split(text, "\n")) EXPECT_LE(width(line), 80) << line;
  }
}

TEST(OddsText, GathersManyOutcomesIntoRanges) {
  EXPECT_THAT(shown({"1d1000"}),
              AllOf(HasSubstr(" 1 to 20      1/50   2.00%      100%    2.00%"),
                    HasSubstr("981 to 1000      1/50   2.00%     2.00%     100%"),
                    HasSubstr("Some rows are ranges")));
}

TEST(OddsText, SaysWhichBeatsWhich) {
  // Of 24 pairs, the d6 is higher in 14 and equal in 4.
  EXPECT_THAT(shown({"1d6", "1d4"}), HasSubstr("1d6  1d4      58.33%  16.67%  25.00%\n"));
  EXPECT_THAT(shown({"1d6", "1d4"}, {Format::json}),
              HasSubstr(R"("title":"1d4","wins":"7/12","ties":"1/6","loses":"1/4")"));
}

TEST(OddsJson, KeepsTheContract) {
  EXPECT_THAT(shown({"3d6"}, {Format::json}),
              AllOf(HasSubstr(R"("min":3,"max":18,"mean":"21/2","variance":"35/4")"),
                    HasSubstr(R"("exact":true)"),
                    HasSubstr(R"("outcomes":[{"value":3,"p":"1/216"},{"value":4,"p":"1/72"},)")));
}

TEST(OddsCsv, HasARowForEachOutcome) {
  EXPECT_EQ(shown({"1d2-2"}, {Format::csv}),
            "value,p,chance,at_least,at_most,remaining,title\r\n"
            "-1,1/2,0.5,1,0.5,0,1d2-2\r\n"
            "0,1/2,0.5,0.5,1,0,1d2-2\r\n");
}

TEST(OddsForms, AllStateACut) {
  for (const Format format : {Format::text, Format::md, Format::svg}) {
    EXPECT_THAT(shown({"1d6!"}, {format}, 1), AllOf(HasSubstr("Not exact"), HasSubstr("(1/36)")));
  }
  EXPECT_THAT(shown({"1d6!"}, {.brief = true}, 1), HasSubstr("to 12 (cut)"));
  EXPECT_THAT(shown({"1d6!"}, {Format::json}, 1),
              HasSubstr(R"("exact":false,"depth":1,"remaining":"1/36")"));
  EXPECT_THAT(shown({"1d6!"}, {Format::csv}, 1), HasSubstr(",0.02777777778,1d6!"));
}

TEST(OddsForms, KeepALabelAsText) {
  EXPECT_THAT(shown({"1d4[<b>|]"}, {Format::svg}),
              AllOf(HasSubstr("&lt;b&gt;"), Not(HasSubstr("<b>"))));
  EXPECT_THAT(shown({"1d4[<b>|]", "1d6"}, {Format::md}), HasSubstr(R"(| 1d4\[\<b\>\|\] |)"));
}

TEST(OddsForms, ShowWordsWithoutASummary) {
  const std::vector<odds::Odds> all{
      {"Weather", odds::distribution_of({{0, {3, 4}}, {1, {1, 4}}}), {"Fair", "Storm"}}};
  const auto written = [&](Format format) {
    std::string out;
    render::write_odds(out, all, {format});
    return out;
  };
  EXPECT_THAT(written(Format::text),
              StartsWith("Weather\n\nOutcome  Fraction  Chance\nFair          3/4  75.00%  █"));
  EXPECT_THAT(written(Format::json),
              AllOf(HasSubstr(R"({"value":"Storm","p":"1/4"})"), Not(HasSubstr("mean"))));
  EXPECT_THAT(written(Format::csv), HasSubstr("Storm,1/4,0.25,,,0,Weather"));
  EXPECT_THAT(written(Format::svg), AllOf(HasSubstr(">Storm<"), HasSubstr(">25.00%<")));
}

TEST(Share, IsNeverRoundedToNothingOrToCertainty) {
  const odds::Integer vast = odds::power(10, 400);
  EXPECT_EQ(render::Share(3, vast).percent(), "3.0e-398%");
  EXPECT_EQ(render::Share(3, vast).decimal(), "3.000000e-400");
  EXPECT_EQ(render::Share(vast - 1, vast).percent(), ">99.99%");
  EXPECT_EQ(render::Share(vast - 1, vast).decimal(), "0.9999999999");
  EXPECT_EQ(render::Share(1, 46656).percent(), "0.0021%");
  EXPECT_EQ(render::Share(0, vast).percent(), "0%");
  EXPECT_EQ(render::Share(vast, vast).percent(), "100%");
}

TEST(Share, AMeanIsNotRoundedOntoABound) {
  EXPECT_THAT(shown({"20d6 > 20"}), HasSubstr("Mean just under 1,"));
  EXPECT_THAT(shown({"5d10 = 5"}), HasSubstr("Mean 1e-05 (1/100000),"));
}

TEST(OddsRequest, IsRefusedWithTheCause) {
  EXPECT_THAT(shown({}), HasSubstr("Name some dice"));
  EXPECT_THAT(shown({"3d6", "+", "2"}), HasSubstr("quotes"));
  EXPECT_THAT(shown(std::vector<std::string>(9, "1d6")), HasSubstr("8 expressions"));
  EXPECT_THAT(shown({"3d6"}, {Format::pdf}), HasSubstr("Use text, json, md, csv or svg"));
  EXPECT_THAT(shown({"10000d6"}, {Format::json}), HasSubstr("Writing out every fraction"));
  // Each would pass alone.
  EXPECT_THAT(shown(std::vector<std::string>(8, "1000d6kh800")), HasSubstr("steps"));
}

}  // namespace
}  // namespace kiai::app
