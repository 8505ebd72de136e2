#include "rules/table.hpp"

#include <numeric>

#include "base/error.hpp"
#include "base/words.hpp"

namespace kiai {
namespace {

// The place that a pack's author should look at: of two rows, the one that a pack touched.
const Row& to_blame(const Row& first, const Row& second) {
  return second.pack.empty() && !first.pack.empty() ? first : second;
}

void check_ranges(const TableHead& table, const std::vector<const Row*>& rows) {
  const Row* previous = nullptr;
  for (const Row* row : rows) {
    if (row->range.empty()) refuse_row(*row, R"(each row needs a range, such as range = "1-5")");
    if (previous != nullptr && row->range.low - 1 != previous->range.high) {
      const bool overlap = row->range.low <= previous->range.high;
      const Row& blamed = to_blame(*previous, *row);
      refuse_row(blamed.place.line > 0 ? blamed : table,
                 fmt::format("the ranges {} and {} {}", previous->range.str(), row->range.str(),
                             overlap ? "overlap" : "leave a gap"));
    }
    previous = row;
  }
  if (table.dice.none()) return;
  const bool short_below = rows.front()->range.low > table.dice.min();
  if (short_below || rows.back()->range.high < table.dice.max()) {
    const Row& end = short_below ? *rows.front() : *rows.back();
    refuse_row(end.place.line > 0 ? end : table,
               fmt::format("no row has {}, which {} can roll",
                           short_below ? table.dice.min() : table.dice.max(), table.dice.str()));
  }
}

// Rerolls end if a roll calls for less than one more on average. Taking every total as equally
// likely is exact for one die, and near enough to catch a loop for several.
void check_rerolls(const TableHead& table, const std::vector<const Row*>& rows) {
  const Range rolled{table.dice.min(), table.dice.max()};
  std::int64_t more = 0;
  const Row* last = nullptr;
  for (const Row* row : rows) {
    if (row->again < 0) refuse_row(*row, "again cannot be negative");
    const int size =
        std::min(row->range.high, rolled.high) - std::max(row->range.low, rolled.low) + 1;
    if (row->again == 0 || size <= 0) continue;
    more += std::int64_t{size} * row->again;
    last = last != nullptr ? &to_blame(*last, *row) : row;
  }
  if (last != nullptr && more > rolled.high - rolled.low) {
    refuse_row(*last,
               "its rerolls cannot end: on average each roll calls for one more, or several");
  }
}

}  // namespace

Cite Row::cite() const {
  const Row& head = table != nullptr ? *table : *this;
  return {source.empty() ? head.source : source,
          status.value_or(head.status.value_or(Status::printed)), pack.empty() ? head.pack : pack};
}

Cite Row::cite(std::string_view other_source) const {
  Cite other = cite();
  other.source = other_source;
  return other;
}

bool Row::answers_to(std::string_view folded_word) const {
  const auto matches = [&](const std::string& word) { return fold(word) == folded_word; };
  return !folded_word.empty() &&
         (matches(id) || matches(name) || std::ranges::any_of(aka, matches));
}

void refuse_row(const Row& row, std::string_view fault) {
  if (row.table == nullptr) refuse("{}: {}: {}.", row.place.str(), row.id, fault);
  const Place& place = row.place.line > 0 ? row.place : row.table->place;
  refuse("{}: {}, row {}: {}.", place.str(), row.table->id,
         row.id.empty() ? row.range.str() : row.id, fault);
}

void check_table(const TableHead& table, const std::vector<const Row*>& rows) {
  if (rows.empty()) refuse_row(table, "a table needs at least one row");
  if (table.dice.none() && table.by.empty()) return;
  check_ranges(table, rows);
  if (!table.dice.none()) check_rerolls(table, rows);
}

}  // namespace kiai
