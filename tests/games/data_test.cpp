// Every table of every game, checked from the plain data and not by the loader's own code.

#include <set>

#include <gmock/gmock.h>

#include "app/rulebooks.hpp"
#include "games/games.hpp"
#include "rules/reader.hpp"
#include "support/made.hpp"

namespace kiai {
namespace {

// With each built-in pack laid over its game, too.
void for_each_table(
    FunctionRef<void(const Game&, const Node& table, const Node::List& rows)> take) {
  int tables = 0;
  for (const Game& game : games()) {
    std::vector<app::PackSource> packs;
    for (const BuiltInPack& pack : game.data.packs) packs.push_back({std::string(pack.name)});
    const auto ruleset = app::load_ruleset(game, packs);
    for (const auto& [id, table] : *ruleset->data().as<Node::Map>()) {
      if (table.find("rows") == nullptr) continue;
      SCOPED_TRACE(fmt::format("{}/{}", game.id, id));
      take(game, table, *table.find("rows")->as<Node::List>());
      ++tables;
    }
  }
  EXPECT_GT(tables, 200);
}

TEST(EveryTable, CoversItsDiceExactlyOnce) {
  for_each_table([](const Game&, const Node& table, const Node::List& rows) {
    if (table.find("dice") == nullptr) return;
    const Dice dice = dice::parse_dice(table.str("dice"));
    for (int total = dice.min(); total <= dice.max(); total += dice.times) {
      const auto holds = [&](const Node& row) {
        return Range::parse(row.str("range")).contains(total);
      };
      EXPECT_EQ(std::ranges::count_if(rows, holds), 1) << total;
    }
  });
}

TEST(EveryTable, GivesEachRowASourceAndAStatus) {
  for_each_table([](const Game&, const Node& table, const Node::List& rows) {
    for (const Node& row : rows) {
      EXPECT_NE(row.str("source") + table.str("source"), "") << row.str("id");
      EXPECT_NE(row.str("status") + table.str("status"), "") << row.str("id");
    }
  });
}

// A reference to a row is a pointer, which the reader must resolve. These alone are kept as words.
TEST(EveryTable, BringsOnlyPeopleWhoCanBeMade) {
  std::set<std::pair<std::string, std::string>> orders;
  for_each_table([&](const Game& game, const Node&, const Node::List& rows) {
    for (const Node& row : rows) {
      std::vector<Crowd> people;
      if (const Node* listed = row.find("people")) Reader().read_all(*listed, people);
      for (const Crowd& crowd : people)
        orders.emplace(fmt::format("{}/{}", game.id, crowd.kind), crowd.key + '=' + crowd.value);
    }
  });
  EXPECT_GT(orders.size(), 10);
  for (const auto& [what, pin] : orders) {
    SCOPED_TRACE(fmt::format("{} {}", what, pin));
    EXPECT_NE(app::Workshop(test::order(what, pin)).random(1).sheet().title, "");
  }
}

}  // namespace
}  // namespace kiai
