#include <gmock/gmock.h>

#include "app/bundle.hpp"
#include "app/document.hpp"
#include "app/exports.hpp"
#include "app/found_table.hpp"
#include "base/words.hpp"
#include "formats/csv.hpp"
#include "render/gedcom.hpp"
#include "render/obsidian.hpp"
#include "support/made.hpp"

namespace kiai::app {
namespace {

using render::Format;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string exported(const std::string& table, Format format, const TableExport& options = {}) {
  return captured([&](Output& out) { export_tables({table, {}, {format}}, options, out); });
}

const Node::List& list_at(const Node& node, std::string_view key) {
  return *node.find(key)->as<Node::List>();
}

std::int64_t end_of(const Node& result, int which) {
  return *list_at(result, "range").at(which).as<std::int64_t>();
}

void expect_sound_roll_table(const Node& table, const Table<>& source) {
  const Dice dice = dice::parse_dice(table.str("formula"));
  const Node::List& results = list_at(table, "results");
  ASSERT_EQ(results.size(), source.rows.size());
  EXPECT_TRUE(source.dice.none() || source.dice == dice);
  EXPECT_LE(end_of(results.front(), 0), dice.min());
  EXPECT_GE(end_of(results.back(), 1), dice.max());
  std::set<std::string> ids;
  std::int64_t next = end_of(results.front(), 0);
  for (const Node& result : results) {
    EXPECT_EQ(end_of(result, 0), next);
    EXPECT_GE(end_of(result, 1), next);
    next = end_of(result, 1) + 1;
    EXPECT_GT(*result.find("weight")->as<std::int64_t>(), 0);
    EXPECT_THAT(result.str("_id"), testing::MatchesRegex("[A-Za-z0-9]{16}"));
    EXPECT_TRUE(ids.insert(result.str("_id")).second);
    EXPECT_NE(result.str("name"), "");
  }
}

TEST(Foundry, EveryTableCoversItsDiceOrSaysWhyItCannotGo) {
  for (const TableEntry& entry : all_tables({})) {
    SCOPED_TRACE(entry.id);
    const TableRequest request{entry.id};
    const FoundTable source(request);
    EXPECT_TRUE(render::is_untouched_note(exported(entry.id, Format::obsidian)));
    if (source.typed.rows.empty()) {
      EXPECT_THAT(test::refusal([&] { exported(entry.id, Format::foundry); }),
                  HasSubstr("no rows"));
    } else {
      expect_sound_roll_table(one_json(exported(entry.id, Format::foundry), "it"), source.typed);
    }
  }
}

TEST(Foundry, HasEachVersionsFieldsAndKeepsTextAsText) {
  const std::string file =
      test::scratch_file("omens.csv", "d6,Omen,Sign\n1-4,<Crow> & co,[[/r 1]]\n5-6,Fox,\n");
  EXPECT_THAT(
      exported(file, Format::foundry),
      AllOf(HasSubstr(R"("name":"<Crow> & co","description":"Sign [<wbr/>[/r 1]]",)"
                      R"("range":[1,4],"weight":4,"drawn":false})"),
            HasSubstr(R"("_stats":{"coreVersion":"13.345"})"), Not(HasSubstr("Normalize"))));
  EXPECT_THAT(exported(file, Format::foundry, {"12", {{"modifier", "3"}}}),
              AllOf(HasSubstr(R"("text":"&lt;Crow&gt; &amp; co: Sign)"), HasSubstr("12.331"),
                    HasSubstr(R"("formula":"1d6+3")"), HasSubstr(R"("range":[5,9],"weight":2)"),
                    HasSubstr("Normalize")));
  EXPECT_THAT(exported("oa/ancestry", Format::foundry),
              AllOf(HasSubstr("Roll again at +10."), HasSubstr(R"("range":[100,210],"weight":1)")));
}

TEST(Obsidian, ATableHasNoRangeBelowZero) {
  const std::string file = test::scratch_file("luck.csv", "1d6-3,Name\n-2 to 0,a|b\n1,c\n2-3,d\n");
  EXPECT_THAT(exported(file, Format::obsidian),
              HasSubstr("| dice: 1d6-3+2 | Result |\n| --- | --- |\n| 0-2 | a\\|b |\n| 3 | c |\n"
                        "| 4-5 | d |\n\n^table\n"));
}

TEST(Obsidian, UsersTextStaysText) {
  const std::string note = render::text_note({"a", "[[a]]: \"b\"", {"note"}},
                                             "---\n  1. %%x%% ==y== ^z\n- [[Link]] #tag <b>");
  EXPECT_THAT(note, AllOf(HasSubstr(R"(aliases: ["[ [a]]: \"b\""])"), HasSubstr("\n\\---\n"),
                          HasSubstr(R"(1\. %\%x%\% =\=y=\= \^z)"),
                          HasSubstr(R"(\- \[\[Link\]\] \#tag \<b\>)")));
  EXPECT_TRUE(render::is_untouched_note(note));
  EXPECT_FALSE(render::is_untouched_note(note + "Mine.\n"));
  EXPECT_FALSE(render::is_untouched_note(' ' + note));
}

TEST(FileNames, AreSafeAndDistinct) {
  FileNames names;
  for (const auto& [title, name] : std::vector<std::pair<std::string, std::string>>{
           {"Jirō", "Jirō"},
           {"JIRO", "JIRO (2)"},
           {"Jiro 3", "Jiro 3"},
           {"jiro", "jiro (4)"},
           {"../../etc/passwd", "etc passwd"},
           {"C:\\a|b#c^[[d]].", "C a b c d"},
           {"..", "Untitled"},
           {"nul.txt", "_nul.txt"},
           {std::string(119, 'a') + "河野", std::string(119, 'a')}}) {
    EXPECT_EQ(names.claim(title), name);
  }
}

TEST(TableCsv, EveryTableThatIsRolledIsReadBackInEitherForm) {
  for (const TableEntry& entry : all_tables({})) {
    if (!entry.rollable) continue;
    SCOPED_TRACE(entry.id);
    const TableRequest request{entry.id, {}, {Format::csv}};
    const FoundTable source(request);
    const std::string piped = captured([&](Output& out) { print_table(request, out); });
    const std::string saved =
        std::string(formats::kByteOrderMark) + formats::for_spreadsheet(piped);
    for (const std::string& text : {piped, saved}) {
      const TableRequest again{test::scratch_file("again.csv", text)};
      const FoundTable copy(again);
      const bool listed = source.typed.dice.none();
      ASSERT_EQ(copy.typed.rows.size(), source.typed.rows.size());
      EXPECT_EQ(copy.typed.dice, listed ? d(std::ssize(source.typed.rows)) : source.typed.dice);
      for (int number = 0; const Row& row : source.typed.rows) {
        const Row& read = copy.typed.rows[number++];
        EXPECT_EQ(read.range, (listed ? Range{number, number} : row.range));
        EXPECT_TRUE(row.name.empty() || to_plain(read.name) == to_plain(row.name)) << read.name;
      }
    }
  }
}

// Jirō is born to Michiari and the concubine Ume, and adopted by the principal wife Kiku.
Family kono() {
  return {.people = {{{"Kōno", "Michiari", "", "河野通有"}},
                     {{"Ōtomo", "Kiku"}, Sex::female},
                     {{"", "Ume"}, Sex::female},
                     {{"Kōno", "Jirō"}, Sex::male, {{0}, {2}, {1, Parentage::adopted}}}},
          .unions = {{{0, 1}}, {{0, 2}, false}}};
}

std::string gedcom(const std::vector<render::Lineage>& lineages) {
  return render::gedcom_of(lineages).text;
}

TEST(Gedcom, HasAFamilyForEachCoupleAndLinksBothWays) {
  EXPECT_THAT(gedcom({{kono()}}), testing::EndsWith(R"(0 @I1@ INDI
1 NAME /Kōno/ Michiari
2 SURN Kōno
2 GIVN Michiari
1 NAME 河野通有
2 TYPE aka
1 SEX M
1 FAMS @F1@
1 FAMS @F2@
0 @I2@ INDI
1 NAME /Ōtomo/ Kiku
2 SURN Ōtomo
2 GIVN Kiku
1 SEX F
1 FAMS @F1@
0 @I3@ INDI
1 NAME Ume
2 GIVN Ume
1 SEX F
1 FAMS @F2@
0 @I4@ INDI
1 NAME /Kōno/ Jirō
2 SURN Kōno
2 GIVN Jirō
1 SEX M
1 ADOP
2 FAMC @F1@
3 ADOP WIFE
1 FAMC @F1@
2 PEDI adopted
1 FAMC @F2@
2 PEDI birth
0 @F1@ FAM
1 HUSB @I1@
1 WIFE @I2@
1 MARR Y
1 CHIL @I4@
0 @F2@ FAM
1 HUSB @I1@
1 WIFE @I3@
1 EVEN
2 TYPE Concubinage
1 CHIL @I4@
0 TRLR
)"));
  EXPECT_THAT(gedcom({{kono()}, {kono()}}), HasSubstr("0 @F4@ FAM\n1 HUSB @I5@\n1 WIFE @I7@\n"));
}

TEST(Gedcom, LeavesOutWhoeverIsStruckOut) {
  Family family = kono();
  family.people[2].struck_out = true;
  EXPECT_THAT(gedcom({{family}}),
              AllOf(Not(HasSubstr("@I3@")), HasSubstr("0 @F2@ FAM\n1 HUSB @I1@\n1 CHIL @I4@\n")));
}

TEST(Gedcom, OddTextStaysWithinItsLines) {
  std::string tale;
  for (int i = 0; i < 100; ++i) tale += i % 7 == 0 ? "a @ " : "河野";
  tale += "\n\n0 TRLR\n" + std::string(300, '@');
  const std::string text = gedcom({{{.people = {{.name = {"A/B", "@C@"}, .about = tale}}}}});
  EXPECT_THAT(text, HasSubstr("1 NAME /A∕B/ @@C@@\n"));

  std::string note;
  for (const std::string_view line : split(text, "\n")) {
    EXPECT_LE(as_utf8(line, "A line").size(), 255);
    if (line.starts_with("1 NOTE")) note.clear();
    if (line.starts_with("2 CONT")) note += '\n';
    if (!line.starts_with("1 NOTE") && !line.starts_with("2 CON")) continue;
    for (std::size_t at = 7; at < line.size(); at += line[at] == '@' ? 2 : 1) note += line[at];
  }
  EXPECT_EQ(note, tale);
}

}  // namespace
}  // namespace kiai::app
