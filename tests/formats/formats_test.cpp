#include <array>
#include <functional>
#include <random>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "base/words.hpp"
#include "formats/csv.hpp"
#include "formats/csv_table.hpp"
#include "formats/flat.hpp"
#include "formats/json_list.hpp"
#include "formats/toml.hpp"
#include "support/refusal.hpp"

namespace kiai::formats {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

using Cells = std::vector<std::string>;
using Pairs = std::vector<std::pair<std::string, std::string>>;

using test::refusal;

std::string csv(const Cells& cells) {
  std::string out;
  append_csv_row(out, cells);
  return out;
}

// "1d6: 1-5 Fox; 6 Hare"
std::string table(std::string_view text) {
  const Node node = read_csv_table(text, "my/road.csv");
  Cells rows;
  for (const Node& row : *node.find("rows")->as<Node::List>()) {
    rows.push_back(row.str("range") + " " + row.str("name"));
  }
  return node.str("dice") + ": " + join(rows, "; ");
}

TEST(Csv, QuotesOnlyWhereNeeded) {
  EXPECT_EQ(csv({"a b", "c,d", "say \"hi\"", "x\ny", ""}),
            "a b,\"c,d\",\"say \"\"hi\"\"\",\"x\ny\",\r\n");
  EXPECT_EQ(csv({""}), "\"\"\r\n");
}

TEST(Csv, KeepsFormulasAsTextAndNumbersAsNumbers) {
  EXPECT_EQ(csv({"=1+1", "@a", "-1d4", "+1+1", "\t=a"}), "'=1+1,'@a,'-1d4,'+1+1,'\t=a\r\n");
  EXPECT_EQ(csv({"-2", "+1", "-0.5", "-"}), "-2,+1,-0.5,-\r\n");
}

TEST(Csv, ForASpreadsheetKeepsWhatWouldBecomeADateOrAnotherNumber) {
  const Cells misread = {"18/76", "3/2", "+1",   "007",   "1e5",      "12:30",
                         "May 5", "(5)", "＝A1", "1,000", "-9 to -1", "9007199254740991"};
  for (const std::string& cell : misread) {
    const std::string guarded = read_csv(for_spreadsheet(csv({cell})), ',', "f").at(0).cells.at(0);
    EXPECT_EQ(guarded, "'" + cell);
    EXPECT_EQ(unguarded(guarded), cell);
  }
  const std::string safe =
      csv({"3d6", "-2", "0.25", "1.5e-07", "85%", "17+", "-", "", "Jirō, 2nd", "'tis", "'=a"});
  EXPECT_EQ(for_spreadsheet(safe), safe);
  EXPECT_EQ(for_spreadsheet("1-5,96-00\r\n"), "1–5,96–00\r\n");
  EXPECT_EQ(unguarded("'tis"), "'tis");
}

TEST(CsvTable, ReadsOpenAndNegativeRanges) {
  EXPECT_EQ(table("d6,Name\n'-3 to 0,Owl\n1–5,'=Fox\n6+,Hare"),
            "1d6: -3 to 0 Owl; 1-5 =Fox; 6+ Hare");
  EXPECT_EQ(table("(1d4+2)*10,Name\n30-49,a\n50+,b"), "(1d4+2)*10: 30-49 a; 50+ b");
  EXPECT_THAT(refusal([] { table("1-2,a\n3,b\n4+,c"); }), HasSubstr("1 and up"));
}

TEST(Csv, ReadsWhatItWrites) {
  const Cells cells = {"", "a,b", "\"", "x\n\ny", "é"};
  const auto rows = read_csv(csv(cells) + "\r\n" + csv(cells), ',', "f");
  ASSERT_EQ(rows.size(), 2);
  EXPECT_EQ(rows[1].cells, cells);
  EXPECT_EQ(rows[1].place.line, 5);
}

TEST(CsvTable, ReadsOneTableHoweverItIsSaved) {
  for (const char* text : {
           "d6,Result\n1-5,Fox\n6,Hare\n",
           "1-5,Fox\n6,Hare",
           "Roll;Result\r\n01-05;Fox\r\n06;Hare\r\n",
           "1d6\tResult\r1–5\tFox\r6\tHare\r",
           "sep=;\nRoll (d6);Result\n1 - 5;Fox\n6;Hare\n",
           "On the road,,\nby Aki,,\n,,\nD6,Beast,\n1 to 5,Fox,\n,,\n\n6,Hare,\n",
           "\"d6\" , \"Result\"\n 1-5 ,  Fox\u00A0\n\"6\",\" Hare \"\n",
           "Beast,Roll\nFox,1-5\nHare,6\n",
           "Fox,1-5\nHare,6\n",
           "#,Roll,Beast\n1,1-5,Fox\n2,6,Hare\n",
           "From,To,Beast\n1,5,Fox\n6,,Hare\n",
           "W6,Tier\n'1-5,Fox\n６,Hare\n",
           "d6,Result\n1-5,Fox\nd6,Result\n6,Hare\n",
           "| d6 | Result |\n|---|---|\n| 1-5 | Fox |\n| 6 | Hare |\n",
           "1-5 Fox\n6. Hare\n",
           "1-5 - Fox\n6 – Hare\n",
           "1-5:Fox\n6.Hare\n",
           "1-5\u00A0Fox\n６　Hare\n",
           "1-5，Fox\n6、Hare\n",
       }) {
    EXPECT_EQ(table(text), "1d6: 1-5 Fox; 6 Hare") << text;
  }
}

TEST(CsvTable, FindsTheDice) {
  for (const auto& [text, expected] : Pairs{
           {"d%,x\n01-95,a\n96-00,b", "1d100: 1-95 a; 96-100 b"},
           {"1-99,a\n00,b", "1d100: 1-99 a; 100 b"},
           {"1-99,a\n0,b", "1d100: 1-99 a; 100 b"},
           {"1-8,a\n9-0,b", "1d10: 1-8 a; 9-10 b"},
           {"2-7,a\n8-12,b", "2d6: 2-7 a; 8-12 b"},
           {"11-18,b\n3-10,a", "3d6: 11-18 b; 3-10 a"},
           {"Roll (1d4 + 1),x\n2-3,a\n4-5,b", "1d4+1: 2-3 a; 4-5 b"},
           {"1d10+2 Beast\n3-7 a\n8-12 b", "1d10+2: 3-7 a; 8-12 b"},
           {"## Beasts (1d10+2)\nRoll,x\n3-7,a\n8-12,b", "1d10+2: 3-7 a; 8-12 b"},
           {"Touhou d20 beasts\n1-3 a\n4-6 b", "1d6: 1-3 a; 4-6 b"},
           {"d6,x\n1-5,a\n6 or more,b", "1d6: 1-5 a; 6+ b"},
           {"Wurf,Name\n3,b\n2,a\n4,c\n5,c\n6,c\n7,c\n8,c",
            "2d4: 3 b; 2 a; 4 c; 5 c; 6 c; 7 c; 8 c"},
       }) {
    EXPECT_EQ(table(text), expected);
  }
}

TEST(CsvTable, NumbersAPlainList) {
  for (const auto& [text, expected] : Pairs{
           {"Fox\nHare\n", "1d2: 1 Fox; 2 Hare"},
           {"Name\nFox\nHare\n", "1d2: 1 Fox; 2 Hare"},
           {"d2\nFox\nHare\n", "1d2: 1 Fox; 2 Hare"},
           {"Beasts:\nFox\nHare\n", "1d2: 1 Fox; 2 Hare"},
           {"Beasts\n\nFox\nHare\n", "1d2: 1 Fox; 2 Hare"},
           {"# Beasts\n# by Aki\nFox\nHare\n", "1d2: 1 Fox; 2 Hare"},
           {"Name,Cost\nFox,20\nHare,30\n", "1d2: 1 Fox; 2 Hare"},
           {"a fox, asleep\n1,000 coins\na hare\n",
            "1d3: 1 a fox, asleep; 2 1,000 coins; 3 a hare"},
           {"1d4 foxes\n2d6 hares\n", "1d2: 1 1d4 foxes; 2 2d6 hares"},
       }) {
    EXPECT_EQ(table(text), expected);
  }
}

TEST(CsvTable, TellsAListsTitleAndBulletsFromItsEntries) {
  for (const char* text : {
           "## Beasts\nFox\nHare\n",
           "**Beasts**\nFox\nHare\n",
           "Beasts\n======\nFox\nHare\n",
           "Beasts (d2)\nFox\nHare\n",
           "d2 Beasts\nFox\nHare\n",
           "Road\nFox\nHare\n",
           "Beasts\n- Fox\n- Hare\n",
           "• Fox\n• Hare\n",
           "1. Fox\n1. Hare\n",
           "Beasts:\nEncounter\nFox\nHare\n",
           "Price,Name\n5,Fox\n1200,Hare\n",
       }) {
    EXPECT_EQ(table(text), "1d2: 1 Fox; 2 Hare") << text;
  }
  EXPECT_EQ(read_csv_table("## **Beasts**\nFox\n", "f").str("name"), "Beasts");
  EXPECT_EQ(table("1d2 foxes\nHare\nOwl"), "1d3: 1 1d2 foxes; 2 Hare; 3 Owl");
  EXPECT_EQ(table("1,000 fen\n2,000 fen"), "1d2: 1 1,000 fen; 2 2,000 fen");
  EXPECT_EQ(table("Name\n1 fox\n3 hares"), "1d2: 1 1 fox; 2 3 hares");
  EXPECT_EQ(table("1.5 tael\n2.5 tael"), "1d2: 1 1.5 tael; 2 2.5 tael");
  EXPECT_EQ(table("Name\nMonster\nItem\nTrap"), "1d3: 1 Monster; 2 Item; 3 Trap");
  EXPECT_EQ(table("10,000 coins\n20,000 coins\nRice"),
            "1d3: 1 10,000 coins; 2 20,000 coins; 3 Rice");
}

TEST(CsvTable, KeepsSpeechThatOpensACell) {
  EXPECT_EQ(table("\"Run,\" he says\nA 6\" nail\n\"Hide\" or \"fight\"\n\"Rain, and wind\""),
            "1d4: 1 \"Run,\" he says; 2 A 6\" nail; 3 \"Hide\" or \"fight\"; 4 Rain, and wind");
  EXPECT_EQ(table("d2,Name,By\n1,\"Run,\" he says,Aki\n2,\"\"\"Hide\"\"\",Jun"),
            "1d2: 1 \"Run,\" he says; 2 \"Hide\"");
}

TEST(CsvTable, LeavesCommasInTheOneText) {
  EXPECT_EQ(table("d2,Result\n1,a fox, asleep\n2,1,000 coins\n"),
            "1d2: 1 a fox, asleep; 2 1,000 coins");
}

TEST(CsvTable, KeepsTitlesColumnsAndPlaces) {
  const Node node = read_csv_table(
      "On the road\nd2,No. Appearing,Beast,Range\n1,3,\"Fox\r\ncub\",near\n2,4,Hare,\n", "a/b.csv");
  EXPECT_EQ(node.str("name"), "On the road");
  EXPECT_EQ(node.str("source"), "b.csv");
  const auto& rows = *node.find("rows")->as<Node::List>();
  EXPECT_EQ(rows[0].str(), "range 1, name Fox\ncub, no_appearing 3, range_2 near");
  EXPECT_EQ(rows[1].find("name")->place.str(), "a/b.csv, line 5");
  EXPECT_EQ(read_csv_table("Fox\n", "a/b.csv").str("name"), "b");
}

TEST(CsvTable, RefusesWhatIsAmbiguous) {
  struct Case {
    const char* text;
    int line;
    const char* remedy;
  };
  for (const Case& one : std::vector<Case>{
           {"d6,x\n5-Jan,a\n6,b", 2, "Format the column as text"},
           {"1/5/2027,a\n6,b", 1, "Format the column as text"},
           {"d6,x\n1,a\n2027-02-06,b", 3, "Format the column as text"},
           {"d6,x\n46392,a\n6,b", 2, "Format the column as text"},
           {"1-x,a\n5,b\n6,c", 1, "both ends"},
           {"d6,x\n1-5,a\n,b", 3, "both ends"},
           {"d6,x\n5-1,a\n6,b", 2, "lower number first"},
           {"d6,x\n1-5,a\n6,", 3, "Write one beside it"},
           {"3-5,a\n6-7,b", 1, "Head the column"},
           {"d6,x\n1-5,\"a\n6,b", 2, "double each quote"},
           {"d6,x,y\n1-5,a,b,c\n6,b,c", 2, "Add a heading"},
           {"d4,x,d4,x\n1,a,3,c\n2,b,4,d", 1, "one table in a file"},
           {"Weight,Name\n3,a\n1,b", 1, "Add a column headed Roll"},
           {"Beast,Home\nFox,Den\nHare,Field", 1, "Head one column Name"},
           {"Beast,Roll\nFox,1\nHare,2\nTotal,3", 4, "Remove the line"},
           {"Name,Price\nFox,5\nHare,7\nTotal,12", 4, "Remove the line"},
           {"Monster\nItem\nTrap\nNothing", 2, "a line that says Name"},
           {"d6,x\n1 or less,a\n2-5,b\n6 or more,c", 2, "both ends"},
       }) {
    EXPECT_THAT(
        refusal([&] { table(one.text); }),
        AllOf(StartsWith(fmt::format("my/road.csv, line {}:", one.line)), HasSubstr(one.remedy)))
        << one.text;
  }
  EXPECT_THAT(refusal([] { table(""); }), HasSubstr("has no rows"));
  EXPECT_THAT(refusal([] { table("d6,Result\n"); }), HasSubstr("has no rows"));
  EXPECT_THAT(refusal([] { table("d8,Omen,Meaning\n"); }), HasSubstr("has no rows"));
}

TEST(CsvTable, AnyTextIsRefusedOrHasNamedRows) {
  constexpr auto kPieces = std::to_array<std::string_view>(
      {"\n", "\n", "\r", ",",  ",",    ";",    "\t",      "\"",  " ",    "1",
       "2",  "00", "-",  "d6", "Name", "Roll", "From,To", "Fox", "sep=", "é"});
  std::minstd_rand random(1);
  for (int i = 0; i < 5000; ++i) {
    std::string text;
    for (auto size = random() % 16; size > 0; --size) text += kPieces[random() % kPieces.size()];
    Node node;
    if (!refusal([&] { node = read_csv_table(text, "f"); }).empty()) continue;
    for (const Node& row : *node.find("rows")->as<Node::List>()) {
      EXPECT_NE(row.str("name"), "") << text;
    }
  }
}

TEST(Json, ReadsAndWritesLines) {
  const std::string text = "{\"b\":[1,true,null],\"a\":\"é\\n\\\"\"}\n";
  JsonLines lines;
  std::string out;
  const Node node = read_json(text, "f").at(0);
  for (int i = 0; i < 2; ++i) lines.append(out, [&](Writer& writer) { node.write(writer); });
  EXPECT_EQ(out, text + text);
}

TEST(Json, EscapesOnlyWhatItMust) {
  const std::string text = R"(["","plain é/","\"","\\","\t","\u001f",-9223372036854775808])"
                           "\n";
  std::string out;
  JsonLines().append(out, [&](Writer& writer) { read_json(text, "f").at(0).write(writer); });
  EXPECT_EQ(out, text);
}

TEST(Json, HandsOverOneValueAtATime) {
  Cells seen;
  const auto see = [&](const Node& node) { seen.push_back(node.place.str() + ": " + node.str()); };
  for_each_json("\n{\"a\":1}\n\n{\"a\":2}\n", "f", see);
  for_each_json("[{\"a\":3},\n{\"a\":4}]", "f", see);
  for_each_json(R"({"long":[5,6],"a":7})", "f", {"long", see}, see);
  EXPECT_EQ(seen, (Cells{"f, line 2: a 1", "f, line 4: a 2", "f: a 3", "f: a 4", "f: 5", "f: 6",
                         "f: long , a 7"}));
}

TEST(Flat, ReadsWhatItWrites) {
  EXPECT_EQ(flatten(read_json(R"({"a": [7, "to"]})", "f").at(0)), "m1:1:al2:i7:t2:to");
  const std::string text = R"({"":[null,true,false,-12,2.5E-1,"","3:é\n",[],{}],"z":{"m1:":0}})"
                           "\n";
  const Node node = unflatten(flatten(read_json(text, "f").at(0)), "g");
  std::string out;
  JsonLines().append(out, [&](Writer& writer) { node.write(writer); });
  EXPECT_EQ(out, text);
  EXPECT_EQ(node.find("z")->place.str(), "g");
}

TEST(Json, RefusesBrokenText) {
  EXPECT_THAT(refusal([] { read_json("{\n\"a\":}", "f"); }), StartsWith("f, line 2:"));
  EXPECT_THAT(refusal([] { read_json("{\"a\":1", "f"); }), HasSubstr("not whole JSON"));
  EXPECT_THAT(refusal([] { read_json(std::string(9999, '['), "f"); }), HasSubstr("too deep"));
  EXPECT_EQ(refusal([] { read_json("\n\n// mine\n{}", "f"); }),
            "f, line 3: this is not whole JSON (syntax error at \"// mine\").");
}

TEST(Toml, KeepsOrderAndLines) {
  const Node node = read_toml("z = 1\na = 'x'\n[t]\nlist = [1.5, true]\n", "f");
  EXPECT_EQ(node.str(), "z 1, a x, t list 1.5, yes");
  EXPECT_EQ(node.find("t")->find("list")->place.str(), "f, line 4");
}

TEST(Toml, WritesWhatItReads) {
  const std::string text = "[t]\n\"a b\" = \"é\\\"\"\nrows = [\n  { n = 1, on = true },\n]\n";
  EXPECT_EQ(write_toml(read_toml(text, "f")), text);
}

TEST(Toml, RefusesBrokenText) {
  EXPECT_THAT(refusal([] { read_toml("a = 1\nb = \n", "f"); }), StartsWith("f, line 2:"));
  EXPECT_THAT(refusal([] { read_toml("a = 2027-01-05", "f"); }), HasSubstr("in quotes"));
  const std::string deep = "a = " + std::string(40, '[') + std::string(40, ']');
  EXPECT_THAT(refusal([&] { read_toml(deep, "f"); }), HasSubstr("the limit"));
  std::string keys;
  for (int i = 0; i < 5'000; ++i) keys += fmt::format("k{} = 1\n", i);
  EXPECT_EQ(refusal([&] { read_toml(keys, "f"); }), "");
  EXPECT_THAT(refusal([&] { read_toml(keys + "more = 1", "f"); }), HasSubstr("5,000"));
}

}  // namespace
}  // namespace kiai::formats
