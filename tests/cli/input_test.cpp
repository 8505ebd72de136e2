// Files and values as people save and type them, through the program itself.

#include <gmock/gmock.h>

#include "support/program.hpp"

namespace kiai::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

// Each line has a campaign of its own, and `pack` writes h.toml, whose fourth line is its argument.
Ran afresh(const std::string& line) {
  return shell(R"(rm -f mine.kiai; export KIAI_CAMPAIGN=mine.kiai
pack() { printf '[pack]\nname = "h"\ngame = "oa"\n%b\n' "$1" >h.toml; }
jiro() { kiai new oa --seed 7 --set class=bushi --set name="Mori Jiro" --save >/dev/null; }
)" + line);
}

std::string printed(const std::string& line) {
  const Ran run = afresh(line);
  EXPECT_EQ(run.status, 0) << line << ": " << run.err;
  return run.out;
}

std::string refused(const std::string& line) {
  const Ran run = afresh(line);
  EXPECT_EQ(run.status, 2) << line;
  return run.err;
}

TEST(Typed, ADashTakesOutAsAMinusDoes) {
  const std::string make = "kiai new oa --seed 1 --set class=bushi --set gear=spear,dagger,";
  EXPECT_EQ(printed(make + "–spear"), printed(make + "-spear"));
}

TEST(Typed, ANumberThatCouldBeReadTwoWaysIsRefused) {
  EXPECT_THAT(refused("kiai new oa --set gear=arrow:1,000"), HasSubstr("without commas"));
  EXPECT_THAT(refused("jiro; kiai do Jiro earn --set amount=1.000"), HasSubstr("or thousands"));
  EXPECT_THAT(refused("jiro; kiai do Jiro earn --set amount='0,500 tael'"), HasSubstr("not a sum"));
  EXPECT_THAT(printed("jiro; kiai do Jiro earn --set amount='0.500 tael'"), HasSubstr("Receives"));
}

TEST(Typed, ANameMayHaveANoBreakSpace) {
  EXPECT_THAT(printed("jiro; kiai show 'Mori\u00A0Jiro' --brief"), HasSubstr("Mori Jiro"));
}

TEST(Typed, AnswersMayComeFromAWindowsFile) {
  const Ran run = afresh(R"(printf '\xEF\xBB\xBF3\t4\t5\t6\r\nquit\r\n' |
      kiai new oa --ask --set level=1 --set method=method-1)");
  EXPECT_THAT(run.err, HasSubstr("3 4 5 6 = 15"));
}

TEST(Files, CharactersMayBeInOneList) {
  const std::string two = "kiai new eotfm --seed 1 --count 2 --format json | ";
  EXPECT_EQ(printed(two + "sed '1s/^/[/; 1s/$/,/; 2s/$/]/' | kiai show -"),
            printed(two + "kiai show -"));
  EXPECT_THAT(refused(two + R"(sed '2s/"seed":/"seed":"x","was":/' | kiai import -)"),
              HasSubstr("-, line 2: seed"));
}

TEST(Files, OneOfTheWrongKindIsCalledWhatItIs) {
  EXPECT_THAT(refused("jiro; kiai import mine.kiai"), HasSubstr("is a campaign"));
  EXPECT_THAT(refused("jiro; kiai export | kiai show -"), HasSubstr("kiai import reads it"));
  EXPECT_THAT(refused("pack; kiai table h.toml"), HasSubstr("is a pack"));
  EXPECT_THAT(refused(R"(printf 'PK\0' >t.xlsx; kiai table t.xlsx)"), HasSubstr("is a workbook"));
}

TEST(Files, OneThatIsTooLargeIsRefusedFromAPipeToo) {
  EXPECT_THAT(refused("truncate -s 1025M big; kiai import big"), HasSubstr("1,024 MB"));
  EXPECT_THAT(refused("kiai table - < <(head -c 4194305 /dev/zero)"), HasSubstr("4 MB"));
}

TEST(Files, ARefusedImportLeavesNoCampaign) {
  EXPECT_EQ(printed("jiro; kiai export | sed 1q >cut.json; ! kiai import cut.json --campaign "
                    "new.kiai && find . -name 'new.kiai*'"),
            "");
}

TEST(Packs, NameTheirGame) {
  EXPECT_THAT(printed("pack; kiai rules --rules h.toml --save && kiai rules oa --format csv"),
              HasSubstr("pack,h,"));
  EXPECT_THAT(printed("kiai table --rules ki"), AllOf(HasSubstr("oa/"), Not(HasSubstr("eotfm/"))));
}

TEST(Packs, AreRefusedAtTheLineThatTakesAwayWhatOthersName) {
  const std::string use = "'; kiai new oa --rules h.toml";
  EXPECT_THAT(refused(R"(pack '[weapons]\nrows = [\n{ id = "Katana", remove = true }])" + use),
              AllOf(HasSubstr("h.toml, line 6 takes away"), HasSubstr("classes.rows[")));
  EXPECT_THAT(refused(R"(pack '[armor]\nreplace = true\nrows = [{ id = "a", name = "A" }])" + use),
              HasSubstr("h.toml, line 5 takes away"));
}

TEST(Packs, FindARowAsEarlierLinesLeftIt) {
  EXPECT_THAT(printed(R"(pack '[quirks]\ndice = "1d41"\nrows = [{ range = 1, remove = true },
      { range = 41, id = "x", name = "Old" }, { id = "X", range = 1 }, { range = 1, name = "New" },
      { range = 41, name = "Last" }]'; kiai table oa/quirks --rules h.toml --format csv)"),
              AllOf(HasSubstr("\n1,New"), HasSubstr("\n41,Last"), Not(HasSubstr("Old"))));
}

TEST(Tables, ShowPeopleNoColumnThatOnlySteersKiai) {
  EXPECT_THAT(printed("kiai table oa/alignments; kiai table oa/alignments --roll"),
              Not(HasSubstr("avour")));
  EXPECT_THAT(printed("kiai table oa/yearly-events"), Not(HasSubstr("death-of-a-lord")));
  EXPECT_THAT(printed("kiai table oa/alignments --format csv"), HasSubstr("Favour"));
  EXPECT_THAT(printed(R"(printf 'Name,Favour\nFox,A ride' | kiai table -)"), HasSubstr("A ride"));
}

TEST(Words, TimesAreWrittenForPeople) {
  const auto readable = ContainsRegex("[0-9] [A-Z][a-z]{2} [0-9]{4}, [0-9]{2}:[0-9]{2} UTC");
  EXPECT_THAT(printed("jiro; kiai story Jiro"), readable);
  EXPECT_THAT(printed("jiro; kiai log"), readable);
  EXPECT_THAT(printed("jiro; kiai log --format csv"), ContainsRegex("T[0-9:]{8}Z"));
}

TEST(Words, AnItemIsNotReceivedFromItself) {
  EXPECT_THAT(printed("jiro; kiai make oa/magic-item --seed 3 --save >/dev/null\n"
                      "kiai do Jiro take --set from=3"),
              AllOf(HasSubstr("Goes to Mori Jiro."), Not(HasSubstr(" from "))));
}

TEST(Words, AnActionThatDoesNotApplyNamesThoseThatDo) {
  EXPECT_THAT(refused("jiro; kiai do Jiro cast"),
              AllOf(HasSubstr("spell"), HasSubstr("What does apply")));
}

}  // namespace
}  // namespace kiai::test
