#include <gmock/gmock.h>

#include "support/program.hpp"

namespace kiai::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(Odds, TakesEachWordAsAnExpression) {
  const Ran run = shell("kiai odds '1d20 + 5' -1d2 '1d2!' --depth 1 --format json");
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(run.out, AllOf(HasSubstr(R"("min":6,"max":25,"mean":"31/2")"),
                             HasSubstr(R"("min":-2,"max":-1)"), HasSubstr(R"("remaining":"1/4")")));
}

TEST(Odds, RefusesPastALimitAndPrintsNothing) {
  for (const char* line : {"kiai odds 3d6 1d1000001", "kiai odds '1d6!' --depth 101"}) {
    const Ran run = shell(line);
    EXPECT_EQ(run.status, 2) << line;
    EXPECT_EQ(run.out, "");
  }
}

}  // namespace
}  // namespace kiai::test
