#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <boost/describe/class.hpp>

#include "base/node.hpp"
#include "dice/dice.hpp"
#include "rules/cite.hpp"
#include "rules/range.hpp"

namespace kiai {

using dice::d;
using dice::Dice;

// Some of those whom an event brings: `kiai make GAME/KIND --set KEY=VALUE --count COUNT`.
struct Crowd {
  std::string kind = "npc";
  std::string key = "role";
  std::string value;
  Dice count{.plus = 1};
};
BOOST_DESCRIBE_STRUCT(Crowd, (), (kind, key, value, count))

// What every row of every table may have. A game's rows add their columns to it, and a field of
// type `const SomeRow*` is written in data as that row's id.
struct Row {
  std::string id;
  std::string name;
  std::vector<std::string> aka;  // other names that input accepts
  std::string about;
  Range range;         // the rolls, scores or levels that select it
  int again = 0;       // how many more rolls on the same table it calls for
  int again_plus = 0;  // added to each of them
  std::vector<Crowd> people;
  // These three default to the table's.
  std::string source;
  std::optional<Status> status;
  std::string pack;

  // Set by the reader.
  const Row* table = nullptr;
  Place place;

  [[nodiscard]] Cite cite() const;
  // For a row that gathers columns from several of the book's tables.
  [[nodiscard]] Cite cite(std::string_view other_source) const;
  [[nodiscard]] bool answers_to(std::string_view folded_word) const;
};
BOOST_DESCRIBE_STRUCT(Row, (),
                      (id, name, aka, about, range, again, again_plus, people, source, status,
                       pack))

// A reference to a row that may be absent. A plain pointer may not.
template <class R>
struct Maybe {
  const R* row = nullptr;

  Maybe() = default;
  Maybe(const R* some) : row(some) {}
  operator const R*() const { return row; }
  const R* operator->() const { return row; }
};

// A table is a row too, so that it has a name and a source, and other rows can refer to it.
struct TableHead : Row {
  Dice dice;       // what is rolled on it, or
  std::string by;  // what its ranges measure: "Strength", "Level"
};
BOOST_DESCRIBE_STRUCT(TableHead, (Row), (dice, by))

template <class R = Row>
struct Table : TableHead {
  std::vector<R> rows;

  [[nodiscard]] auto begin() const { return rows.begin(); }
  [[nodiscard]] auto end() const { return rows.end(); }

  // The row whose range holds `number`; past either end, the nearest row.
  [[nodiscard]] const R& at(int number) const {
    return *std::partition_point(rows.begin(), rows.end() - 1,
                                 [&](const R& row) { return row.range.high < number; });
  }

  BOOST_DESCRIBE_CLASS(Table, (TableHead), (rows), (), ())
};

// Whether a list of references holds `row`.
template <class R>
bool has(const std::vector<const R*>& rows, const Row& row) {
  return std::ranges::any_of(rows, [&](const R* each) { return each == &row; });
}

// References to the rows of some tables.
template <class R, class... Tables>
std::vector<const R*> rows_of(const Tables&... tables) {
  std::vector<const R*> rows;
  rows.reserve((tables.rows.size() + ...));
  const auto add = [&](const auto& table) {
    for (const R& row : table) rows.push_back(&row);
  };
  (add(tables), ...);
  return rows;
}

// Refuses a faulty row of a pack, naming its file and line.
[[noreturn]] void refuse_row(const Row& row, std::string_view fault);

// Refuses a table whose ranges leave a gap, overlap or miss its dice, or whose rerolls cannot end.
void check_table(const TableHead& table, const std::vector<const Row*>& rows);

}  // namespace kiai
