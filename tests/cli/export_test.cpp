#include <gmock/gmock.h>

#include "support/program.hpp"

namespace kiai::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

// Each test has a folder of its own, with a campaign of two namesakes in a party.
class Export : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_EQ(shell("mkdir " + folder()).status, 0);
    out(R"(kiai new oa --seed 1 --set class=samurai --set 'name=Kōno Jirō' --save &&
           kiai new oa --seed 2 --set class=samurai --set 'name=KONO/JIRO' --save &&
           kiai party Band --add 2,4)");
  }

  static std::string folder() {
    return testing::UnitTest::GetInstance()->current_test_info()->name();
  }
  static Ran run(const std::string& line) {
    return shell("cd " + folder() + " && export KIAI_CAMPAIGN=wa.kiai LC_ALL=C && " + line);
  }
  static std::string out(const std::string& line) {
    const Ran ran = run(line);
    EXPECT_EQ(ran.status, 0) << line << ": " << ran.err;
    return ran.out;
  }
};

TEST_F(Export, AVaultHasANoteForEveryLink) {
  out("kiai do 2 companion --set role=henchman --set who=4");
  out("kiai export --format obsidian -o vault");
  EXPECT_EQ(out("cd vault && ls Index.md Characters/* Parties/*"),
            "Characters/KONO JIRO (4).md\nCharacters/Kōno Jirō.md\nIndex.md\nParties/Band.md\n");
  EXPECT_THAT(out("cat vault/Parties/Band.md"), HasSubstr("- [[KONO JIRO (4)]]: member\n"));
  EXPECT_THAT(out("cat vault/Characters/Kō*"),
              AllOf(HasSubstr("- [[Family of "), HasSubstr("- [[KONO JIRO (4)]]: henchman\n"),
                    HasSubstr("statblock: inline\n")));
  EXPECT_EQ(out(R"(grep -rhoP '\[\[\K[^]]+' vault | sort -u)"),
            out("find vault/*/ -type f -printf '%f\\n' | sed 's/.md$//' | sort"));
}

TEST_F(Export, ReplacesOnlyTheNotesThatNobodyHasTouched) {
  out("kiai export Band --format obsidian -o notes && cd notes && echo Mine >>Band.md && "
      "rm KONO* && ln -s ../elsewhere 'KONO JIRO (4).md'");
  out("kiai show 2 --adjust ac=-1:charm --save");
  const Ran again = run("kiai export Band --format obsidian -o notes");
  EXPECT_THAT(again.err, AllOf(HasSubstr("Band.md has your own writing"),
                               HasSubstr("not a plain file"), HasSubstr("Wrote 1 file")));
  EXPECT_EQ(out("tail -1 notes/Band.md; test ! -e elsewhere"), "Mine\n");
  EXPECT_THAT(out("cat notes/Kō*"), HasSubstr("charm"));
  EXPECT_EQ(run("kiai export 2 --format obsidian -o notes/Band.md").status, 2);
  EXPECT_THAT(run("kiai export Band --format obsidian -o band.md").err, HasSubstr("3 files"));
}

TEST_F(Export, FollowsNoLinkOutOfTheFolder) {
  EXPECT_EQ(run("mkdir vault outside && ln -s ../outside vault/Characters && "
                "kiai export --format obsidian -o vault")
                .status,
            2);
  EXPECT_EQ(out("find outside vault -type f"), "");
}

TEST_F(Export, NeverOverwritesACampaign) {
  out("cp wa.kiai other && cp wa.kiai before && ln -s other soft.zip && ln other hard.md && "
      "mkdir vault && ln other vault/Index.md && touch empty.kiai");
  for (const char* command :
       {"export -o wa.kiai", "export -o wa.kiai-journal", "export -o other-journal",
        "export 2 --format gedcom -o ./vault/../other", "export --format obsidian -o soft.zip",
        "export 2 --format obsidian -o hard.md", "export --format obsidian -o vault",
        "table oa/birth --format foundry -o other", "list --format csv -o empty.kiai",
        "new oa --save --campaign new.kiai -o vault/../new.kiai",
        "new oa --save --campaign new.md --format obsidian -o new.md"}) {
    const Ran ran = run(std::string("kiai ") + command);
    EXPECT_EQ(ran.status, 2) << command;
    EXPECT_THAT(ran.err, HasSubstr("is a campaign")) << command;
  }
  out("cmp before wa.kiai && cmp before other && test -L soft.zip");
}

TEST_F(Export, WritesEachFamilyOnceAndNamesWhoHasNone) {
  EXPECT_EQ(out("kiai export Band -o band.ged && grep -c '^2 TYPE Honor' band.ged"), "2\n");
  EXPECT_EQ(out("kiai export 2 -o jiro.json && kiai show 2xjiro.json --format gedcom"),
            out("kiai export 2 --format gedcom"));
  const Ran mixed = run("kiai new touhou --set name=Flurry --save && kiai export -o all.ged");
  EXPECT_THAT(mixed.err, HasSubstr("Left out: Flurry has no family."));
  EXPECT_EQ(run("kiai export Flurry --format gedcom").status, 2);
}

TEST_F(Export, CsvIsForAProgramInAPipeAndForASpreadsheetInAFile) {
  EXPECT_THAT(out("kiai odds 1d6 --format csv"),
              AllOf(StartsWith("value,"), HasSubstr("\n1,1/6,")));
  EXPECT_THAT(out("kiai odds 1d6 -o odds.csv && echo && cat odds.csv"),
              AllOf(StartsWith("\n\xEF\xBB\xBFvalue,"), HasSubstr("\n1,'1/6,")));
  EXPECT_EQ(out("kiai export Band --format csv | cut -d, -f1"),
            "name\nBand\nKōno Jirō\nKONO/JIRO\n");
  // It is written in several chunks.
  EXPECT_EQ(
      out("kiai roll 3d6 --seed 1 --count 9000 -o many.csv && tail -c +4 many.csv | cut -d, -f1,2"),
      out("kiai roll 3d6 --seed 1 --count 9000 --format csv | cut -d, -f1,2"));
}

TEST(Help, ListsOnlyTheFormatsThatACommandTakes) {
  EXPECT_THAT(shell("kiai roll --help").out, HasSubstr(" text, json, md or csv\n"));
  EXPECT_THAT(shell("kiai table --help").out, AllOf(HasSubstr("toml"), Not(HasSubstr("gedcom"))));
  EXPECT_THAT(shell("kiai roll 1d6 --format foundry").err, HasSubstr("Use text, json, md or csv."));
}

}  // namespace
}  // namespace kiai::test
