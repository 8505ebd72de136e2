// The command line, through the program itself.

#include <gmock/gmock.h>

#include "base/words.hpp"
#include "formats/json.hpp"
#include "support/made.hpp"
#include "support/program.hpp"

namespace kiai::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::string out(const std::string& line) {
  const Ran run = shell(line);
  EXPECT_EQ(run.status, 0) << line << ": " << run.err;
  return run.out;
}

std::vector<Node> json(const std::string& line) {
  return formats::read_json(out(line + " --format json"), "output");
}

TEST(New, TheSameSeedGivesTheSameBytesAndTheFirstIsTheSameWhateverTheCount) {
  const std::string one = out("kiai new oa --seed 7");
  EXPECT_EQ(out("kiai new oa --seed 7"), one);
  EXPECT_THAT(out("kiai new oa --seed 7 --count 3"), StartsWith(one));
  EXPECT_NE(out("kiai new oa --seed 8"), one);
  EXPECT_THAT(one, Not(HasSubstr("\033")));
}

TEST(New, EachResultRecordsASeedThatMakesItAgain) {
  const Node third = json("kiai new oa --count 3").at(2);
  EXPECT_EQ(json("kiai new oa --seed " + third.str("seed")).at(0).str(), third.str());
}

TEST(New, JsonHasTheValuesOfTheContract) {
  const Node made = json("kiai new oa --set class=samurai --rules ki").at(0);
  EXPECT_EQ(made.str("format"), "1");
  EXPECT_EQ(made.str("game"), "oa");
  const Node& values = *made.find("values");
  for (const auto key :
       split("level xp str dex con int wis cha com hp ac save.death save.petrify save.wand "
             "save.breath save.spell family_honor honor fen ki_points ki_uses",
             " ")) {
    EXPECT_TRUE(values.find(key) && values.find(key)->as<std::int64_t>()) << key;
  }
  for (const auto key : split("name race class alignment birth_rank", " ")) {
    EXPECT_TRUE(values.find(key) && values.find(key)->as<std::string>()) << key;
  }
}

TEST(Show, ReadsWhatNewWroteHoweverItWasSaved) {
  const std::string sheet = out("kiai new oa --seed 3 --count 2");
  EXPECT_EQ(out("kiai new oa --seed 3 --count 2 -o two.json && kiai show two.json"), sheet);
  EXPECT_EQ(out(R"((printf '\xEF\xBB\xBF'; sed 's/,"/,\r\n  "/g' two.json) | kiai show -)"), sheet);
  EXPECT_EQ(out("kiai show two.json --format json"), out("cat two.json"));
}

TEST(Show, ExplainsANumberAsTermsThatAddUp) {
  const Node ac = json(
                      "kiai new oa --set class=samurai --set race=human --seed 1 -o a.json && kiai "
                      "show a.json --explain ac")
                      .at(0);
  std::int64_t total = 0;
  for (const Node& term : *ac.find("terms")->as<Node::List>())
    total += *term.find("amount")->as<std::int64_t>();
  EXPECT_EQ(std::to_string(total), ac.str("value"));
  EXPECT_THAT(out("kiai show a.json --explain birth_rank"),
              AllOf(HasSubstr("Table 38"), HasSubstr("2d10 showed")));
}

TEST(Output, AFileIsLeftAloneWhenTheCommandFails) {
  EXPECT_EQ(shell("echo precious >kept.txt; kiai new oa --set class=nope -o kept.txt").status, 2);
  EXPECT_EQ(out("cat kept.txt*"), "precious\n");
  EXPECT_EQ(shell("kiai new oa >/dev/full").status, 1);
}

TEST(Output, AClosedPipeEndsTheRunQuietly) {
  for (const char* command : {"new oa", "roll 3d6", "table oa/birth --roll"}) {
    const Ran run = shell(fmt::format("kiai {} --count 900000000 | head -c 10", command));
    EXPECT_EQ(run.status, 0);
    EXPECT_EQ(run.err, "");
  }
}

TEST(Output, UsersTextStaysText) {
  const std::string made = R"(kiai new oa --seed 1 --set name=$'=a|<b>*\e[31m' )";
  EXPECT_THAT(out(made), Not(HasSubstr("\033")));
  EXPECT_THAT(out(made + "--format md"), StartsWith(R"(# =a\|\<b\>\*)"));
  EXPECT_THAT(out(made + "--format csv"), HasSubstr("\n'=a|"));
}

TEST(Output, CsvHasARowForEachAndEveryKeyAsAColumn) {
  const std::string csv = out("kiai new oa --seed 1 --count 40 --format csv");
  EXPECT_EQ(std::ranges::count(csv, '\n'), 41);
  EXPECT_THAT(csv.substr(0, csv.find('\n')),
              AllOf(StartsWith("name,race,"), HasSubstr(",animal,"), HasSubstr(",honor,")));
}

TEST(Output, LargeJsonLinesFollowEachOther) {
  EXPECT_EQ(json("kiai roll 5000d6 --count 40").size(), 40);
}

TEST(Ask, TakesAnswersGoesBackAndSaves) {
  const Ran run =
      shell(R"(printf '%s\n' 2 '' '6 6 6 1' back '6 6 5 1' skip human kensi wu-jen finish |
                           kiai new oa --ask --seed 1 --format json)");
  EXPECT_THAT(run.err, AllOf(HasSubstr("Did you mean \"kensai\"?"), HasSubstr("Saved as number")));
  const Node made = formats::read_json(run.out, "output").at(0);
  EXPECT_EQ(made.find("values")->str("level"), "2");
  EXPECT_EQ(made.find("values")->str("class"), "wu-jen");
}

TEST(Ask, KeepsEachAnswerAndCanBeResumed) {
  const std::string in = " --campaign asked.kiai";
  EXPECT_THAT(shell("printf '7\\nquit\\n' | kiai new oa --ask" + in).err,
              HasSubstr("kiai resume 1"));
  EXPECT_EQ(json("kiai list" + in).at(0).str("kind"), "draft");
  EXPECT_EQ(json("echo finish | kiai resume 1" + in).at(0).find("values")->str("level"), "7");
}

TEST(Campaign, IsMadeByTheFirstSaveAndUndoesAWholeChange) {
  const std::string in = " --campaign table.kiai";
  EXPECT_EQ(out("kiai list --format json" + in + "; ls | grep -c table.kiai || true"), "0\n");
  const std::string sheet = out("kiai new oa --set 'name=Ōtomo Kiku' --save" + in);
  out("kiai new samurai --count 3 --save" + in);
  EXPECT_EQ(out("kiai show otomo" + in), sheet);
  EXPECT_THAT(out("kiai undo" + in), HasSubstr("Make 3 characters"));
  out("kiai delete kiku" + in);
  EXPECT_EQ(json("kiai list" + in).size(), 0);
  out("kiai undo" + in);
  EXPECT_EQ(json("kiai list" + in).at(0).str("name"), "Ōtomo Kiku");
  EXPECT_THAT(shell("kiai show Kikku" + in).err, HasSubstr("Did you mean \"Kiku\"?"));
  EXPECT_THAT(shell("kiai export -o table.kiai" + in).err, HasSubstr("will not overwrite"));
}

TEST(Campaign, TakesManyWritersAtOnce) {
  out("for i in $(seq 12); do kiai new eotfm --save --campaign busy.kiai & done; wait");
  EXPECT_EQ(json("kiai list --campaign busy.kiai").size(), 12);
}

TEST(Campaign, IsUntouchedWhenTheDiskIsFull) {
  out("kiai new oa --save --campaign full.kiai; cp full.kiai before");
  const Ran run = shell("ulimit -f 100; kiai new oa --count 50 --save --campaign full.kiai");
  EXPECT_EQ(run.status, 1);
  EXPECT_EQ(run.out, "");
  EXPECT_THAT(run.err, HasSubstr("full.kiai"));
  out("kiai list --campaign full.kiai; cmp full.kiai before");
}

TEST(Paper, HtmlIsOneFileWithoutScriptsAndPdfNeedsChromium) {
  const std::string html =
      out("kiai new oa --set class=kensai --set race=human --set 'name=<b>x</b>' --format html");
  EXPECT_THAT(html, AllOf(HasSubstr("&lt;b&gt;x&lt;/b&gt;"), HasSubstr("Family tree"),
                          Not(HasSubstr("<script")), Not(HasSubstr("<link"))));
  EXPECT_THAT(out("kiai new samurai --blank --format html"),
              AllOf(HasSubstr("Kenjutsu"), HasSubstr("value blank")));
  EXPECT_THAT(out("kiai new oa -o a.pdf; head -c 5 a.pdf"), StartsWith("%PDF-"));
  EXPECT_THAT(shell("PATH=$(dirname $(which kiai)) kiai new oa -o b.pdf").err,
              HasSubstr("needs Chromium"));
}

TEST(Table, RollsOnABuiltInTableOrAUsersFile) {
  EXPECT_THAT(out("kiai table oa/birth --roll --set roll=12 --set modifier=10"),
              HasSubstr("22  7th rank"));
  scratch_file(
      "omens.csv",
      "\xEF\xBB\xBFMy omens;;\r\n\r\nd100;Omen;Status\r\n01–70;Crow;asleep\r\n71-00;Fox;awake\r\n");
  EXPECT_THAT(out("kiai table omens.csv --roll --set roll=100"), HasSubstr("Fox (status awake)"));
  scratch_file("gap.csv", "d6,Omen\n1-2,Crow\n4-6,Fox\n");
  EXPECT_THAT(shell("kiai table gap.csv").err,
              AllOf(HasSubstr("gap.csv, line 3"), HasSubstr("gap")));
}

TEST(Table, PrintsEveryTableInEightyColumns) {
  const std::string all =
      out("kiai table --format csv | tail -n +2 | cut -d, -f1 | xargs -n 1 kiai table");
  for (const auto line : split(all, "\n")) ASSERT_LE(width(line), 80) << line;
}

TEST(BadInput, ExitsWithTwoAndNamesTheCause) {
  scratch_file("cut.json", make("oa").json().substr(0, 900));
  scratch_file("later.json", R"({"format": 2, "game": "oa", "facts": {}})");
  scratch_file("other.json", "[1, 2]");
  scratch_file("wide.json", std::string("\xFF\xFE{\0", 4));
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"nwe oa", "no command \"nwe\""},
      {"new ao", "no game \"ao\""},
      {"show touhou/zzz", "no npc, monster, item, broomstick or spell \"zzz\""},
      {"show touhou/kedamo", "Did you mean \"kedama\"?"},
      {"show touhou/shillelagh", "leaves out"},
      {"new oa --colour", "no option \"--colour\""},
      {"new oa --set clas=monk", "Did you mean \"class\"?"},
      {"new oa --set class=samuri", "Did you mean \"samurai\"?"},
      {"new oa --set class", "KEY=VALUE"},
      {"new oa --set level=1 --set level=2", "set twice"},
      {"new oa --set class=monk --set honor=5", "does not apply"},
      {"new oa --seed 1 --seed 2", "--seed"},
      {"new oa --count -1", "--count"},
      {"new oa --waive money", "RULE=REASON"},
      {"new oa --adjust hp=1", "KEY=N:REASON"},
      {"new oa --brief --format json", "stat block"},
      {"new oa --rules kii", "Did you mean \"ki\"?"},
      {"new oa --explain hpp", "Did you mean \"hp\"?"},
      {"make oa/stile", "Did you mean \"style\"?"},
      {"table oa/strength --roll", "looked up"},
      {"table oa/birth --seed 1", "need --roll"},
      {"roll 1d1!", "olumn"},
      {"show cut.json", "cut.json, line 1"},
      {"show later.json", "format is 2"},
      {"show other.json", "not a kiai character"},
      {"show wide.json", "not UTF-8"},
  };
  for (const auto& [arguments, cause] : cases) {
    const Ran run = shell("kiai " + arguments);
    EXPECT_EQ(run.status, 2) << arguments;
    EXPECT_EQ(run.out, "") << arguments;
    EXPECT_THAT(run.err, HasSubstr(cause)) << arguments;
  }
}

TEST(Help, ListsWhatSetAccepts) {
  EXPECT_THAT(out("kiai --help"), HasSubstr("Examples"));
  EXPECT_THAT(out("kiai new oa --help"), AllOf(HasSubstr("birth_rank"), HasSubstr("class-scores")));
}

}  // namespace
}  // namespace kiai::test
