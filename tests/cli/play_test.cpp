// Actions and fights, through the program itself.

#include <gmock/gmock.h>

#include "formats/json.hpp"
#include "support/program.hpp"

namespace kiai::test {
namespace {

using testing::HasSubstr;

Node object(const std::string& line) {
  const Ran run = shell(line + " --format json");
  EXPECT_EQ(run.status, 0) << line << ": " << run.err;
  return formats::read_json(run.out, "output").at(0);
}

void expect_refusal(const std::string& line, const char* cause) {
  const Ran run = shell(line);
  EXPECT_EQ(run.status, 2) << line;
  EXPECT_THAT(run.err, HasSubstr(cause)) << line;
}

TEST(Do, PrintsAFilesCharacterChangedAndLeavesTheFileAlone) {
  // A bushi of Strength 13 has no bonus, and needs 1,501 for level 2.
  shell(
      "kiai new oa --set class=bushi --set race=human --set str=13 -o b.json; cp b.json was.json");
  const Node after = object("kiai do b.json xp --set amount=1501");
  EXPECT_EQ(after.find("values")->str("xp"), "1501");
  EXPECT_EQ(after.find("values")->str("level"), "2");
  EXPECT_THAT(after.str("story"), HasSubstr("xp"));
  EXPECT_EQ(shell("cmp b.json was.json").status, 0);
  expect_refusal("kiai do b.json xp --set amount=99999999999999999999", "whole number");
  expect_refusal("kiai do b.json xp --set amonut=5", "amount");
  expect_refusal("kiai do b.json honour", "honor");
  expect_refusal("kiai do b.json buy --set items=war-junk", "--waive money=REASON");
}

TEST(Do, SavesACampaignsCharacterAndTakesRealDice) {
  const std::string in = "export KIAI_CAMPAIGN=do.kiai; ";
  shell(in + "kiai new eotfm --set name=Jiro --set str=12 --seed 1 --save");
  EXPECT_THAT(
      shell(in + "echo 17 | kiai do Jiro check --set ability=str --set modifier=0 --ask").out,
      HasSubstr("17"));
  EXPECT_THAT(shell(in + "kiai story Jiro").out, HasSubstr("17"));
}

TEST(Fight, GivesTheSameOddsForASeedWhateverTheThreads) {
  for (const std::string game : {"oa", "samurai", "eotfm", "touhou"}) {
    shell("kiai new " + game + " --seed 5 --count 2 -o pair.json");
    const std::string fight = "kiai fight pair.json pair.json --trials 3000 --seed 9 --threads ";
    const Node odds = object(fight + "1");
    EXPECT_EQ(object(fight + "3").str(), odds.str()) << game;
    const auto& wins = *odds.find("wins")->as<Node::List>();
    EXPECT_EQ(*wins[0].as<std::int64_t>() + *wins[1].as<std::int64_t>() +
                  *odds.find("draws")->as<std::int64_t>(),
              3000);
  }
}

TEST(Saving, GivesTheNumberToGoBy) {
  EXPECT_THAT(shell("kiai make oa/treasure --save --campaign hoard.kiai").err,
              HasSubstr("Saved as number 1 in hoard.kiai"));
}

TEST(Import, LeavesNoNewCampaignIfRefused) {
  expect_refusal("echo '{}' >odd.json; kiai import odd.json --campaign never.kiai", "not a kiai");
  EXPECT_NE(shell("ls never.kiai").status, 0);
}

TEST(Fight, RefusesWhatCannotFight) {
  shell("kiai new oa -o oa.json; kiai new eotfm -o moon.json; kiai do moon.json die -o dead.json");
  expect_refusal("kiai fight oa.json moon.json", "one game");
  expect_refusal("kiai fight oa.json", "side is empty");
  expect_refusal("kiai fight oa.json ,", "side is empty");
  expect_refusal("kiai fight moon.json dead.json", "dead");
  expect_refusal("kiai fight moon.json 300xmoon.json", "at most 200");
  expect_refusal("kiai fight moon.json moon.json --trials 0", "--trials");
  expect_refusal("kiai fight moon.json moon.json --set colour=red", "colour");
}

}  // namespace
}  // namespace kiai::test
