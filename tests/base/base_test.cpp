#include <limits>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "base/node.hpp"
#include "base/words.hpp"

namespace kiai {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

using Names = std::vector<std::string>;

TEST(Words, FoldAlikeHoweverTheyAreTyped) {
  EXPECT_EQ(fold("Wu Jen"), "wujen");
  EXPECT_TRUE(same_word("Rōnin’s", "ＲＯＮＩＮ's"));
  EXPECT_FALSE(same_word("侍", "忍"));
}

TEST(Words, SuggestTheNearestNameOrListThem) {
  const Names names = {"samurai", "shukenja", "wu-jen"};
  EXPECT_EQ(suggest("samuria", names), "Did you mean \"samurai\"?");
  EXPECT_EQ(suggest("shuk", names), "Did you mean \"shukenja\"?");
  EXPECT_EQ(suggest("paladin", names), "Use samurai, shukenja or wu-jen.");
  EXPECT_EQ(suggest("paladin", Names(20, "x")), "Use x.");
  Names many(20);
  for (std::size_t i = 0; i < many.size(); ++i) many[i] = std::to_string(i);
  EXPECT_THAT(suggest("paladin", many), HasSubstr("one of 6 others"));
}

TEST(Words, ReadWholeNumbers) {
  EXPECT_EQ(to_integer(" +12 "), 12);
  EXPECT_EQ(to_integer("−１２"), -12);
  EXPECT_EQ(to_integer("1,234,567"), 1'234'567);
  EXPECT_EQ(to_integer("-10,000"), -10'000);
  for (const char* text : {"0,500", "1234,567", "1,200000", "1,,000", ",500", "-,500"})
    EXPECT_EQ(to_integer(text), std::nullopt) << text;
  for (const char* text : {"", "1.5", "1,23", ",123", "+-1", "1 2", "9223372036854775808"}) {
    EXPECT_EQ(to_integer(text), std::nullopt) << text;
  }
}

TEST(Words, AcceptOnlyUtf8) {
  EXPECT_EQ(as_utf8("\xEF\xBB\xBFé", "f"), "é");
  EXPECT_THAT([] { as_utf8("a\n\xE9", "f"); }, ThrowsMessage<InputError>(HasSubstr("line 2")));
}

TEST(Words, FitATerminal) {
  EXPECT_EQ(printable("a\x1B[2J\n侍\xFF"), "a [2J 侍 ");
  EXPECT_EQ(width("侍e\u0301"), 3);
  EXPECT_EQ(clip("a侍b", 2), "a");
  EXPECT_EQ(clip("a侍b", 4), "a侍b");
}

TEST(Words, SplitAndJoin) {
  EXPECT_THAT(split(" a, b;;c ", ",;"), ElementsAre("a", "b", "c"));
  EXPECT_EQ(list_of(Names{"a"}), "a");
  EXPECT_EQ(list_of(Names{"a", "b", "c"}), "a, b and c");
  EXPECT_EQ(capitalized("wu jen"), "Wu jen");
  EXPECT_EQ(uncapitalized("Wu Jen"), "wu Jen");
}

TEST(Words, SpellNumbers) {
  EXPECT_EQ(with_commas(-123), "-123");
  EXPECT_EQ(with_commas(std::numeric_limits<std::int64_t>::min()), "-9,223,372,036,854,775,808");
  EXPECT_THAT((Names{ordinal(1), ordinal(12), ordinal(23), ordinal(111)}),
              ElementsAre("1st", "12th", "23rd", "111th"));
  EXPECT_EQ(counted(1, "round"), "1 round");
  EXPECT_EQ(counted(1200, "round"), "1,200 rounds");
}

TEST(Node, SetsFieldsInOrder) {
  Node node{Node::Map()};
  node.set("b", {std::int64_t{1}});
  node.set("a", {true});
  node.set("b", {std::string("two")});
  EXPECT_EQ(node.str(), "b two, a yes");
  EXPECT_EQ(node.find("a")->kind(), "true or false");
  EXPECT_EQ(node.find("c"), nullptr);
  EXPECT_EQ(node.find("a")->find("a"), nullptr);
}

TEST(Node, IsCopiedThroughAWriter) {
  Node node{Node::Map()};
  node.set("list", {Node::List{{1.5}, {Node::List{{std::int64_t{2}}}}, {false}}});
  node.set("last", {std::string("x")});
  NodeWriter copy;
  node.write(copy);
  EXPECT_EQ(copy.take().str(), "list 1.5, 2, no, last x");
}

TEST(Place, NamesTheLineIfKnown) {
  EXPECT_EQ((Place{"f", 3}.str()), "f, line 3");
  EXPECT_EQ(Place{"f"}.str(), "f");
}

}  // namespace
}  // namespace kiai
