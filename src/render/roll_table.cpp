#include "render/roll_table.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/words.hpp"
#include "render/marks.hpp"
#include "render/table.hpp"

namespace kiai::render {
namespace {

// How far an end row is stretched to catch modified rolls.
constexpr int kRoomForModifiers = 100;

std::string further_rolls(const Row& row) {
  return fmt::format("Roll {}{}.",
                     row.again == 1 ? "again" : fmt::format("{} more times", row.again),
                     row.again_plus == 0 ? "" : fmt::format(" at {:+}", row.again_plus));
}

RollTable::Result worded_result(const Node& node, const Row& row, bool rolled, Marks& marks) {
  RollTable::Result result{.name = row.name, .details = capitalized(row_details(node))};
  if (result.name.empty()) result.name = std::exchange(result.details, {});
  if (result.name.empty()) result.name = row.id.empty() ? "Nothing" : label_of(row.id);
  if (row.status) result.name += marks.of(row.cite());
  if (!rolled || row.again == 0) return result;
  if (!result.details.empty()) result.details += result.details.ends_with('.') ? " " : ". ";
  result.details += further_rolls(row);
  return result;
}

// In kiai a total past either end counts as the nearest row, and elsewhere as nothing. A table
// shows that it expects modifiers by rows that its dice cannot reach, or by a reroll with one.
void widen_ends(RollTable& table, const Table<>& typed) {
  const auto [least, most] = std::ranges::minmax(typed.rows, {}, &Row::again_plus);
  RollTable::Result& first = table.results.front();
  RollTable::Result& last = table.results.back();
  if (first.low < typed.dice.min() || least.again_plus < 0)
    first.low -= kRoomForModifiers - std::int64_t{std::min(least.again_plus, 0)};
  if (typed.rows.back().range.high > typed.dice.max() || most.again_plus > 0)
    last.high += kRoomForModifiers + std::int64_t{std::max(most.again_plus, 0)};
  first.low = std::min(first.low, typed.dice.min() + table.plus);
  last.high = std::max(last.high, typed.dice.max() + table.plus);
}

}  // namespace

RollTable::RollTable(const Node& table, const Table<>& typed, int modifier)
    : name(typed.name), dice(typed.dice), plus(modifier) {
  const bool rolled = !typed.dice.none();
  const bool listed = !rolled && typed.by.empty();
  if (!rolled && modifier != 0) refuse("{} has no dice, so it takes no modifier.", name);

  Marks marks;
  const Node::List& nodes = *table.find("rows")->as<Node::List>();
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const Range range = typed.rows[i].range;
    Result& result = results.emplace_back(worded_result(nodes[i], typed.rows[i], rolled, marks));
    result.low = listed ? std::ssize(results) : range.low;
    result.high = listed                       ? result.low
                  : range.high == Range::kOpen ? std::max(range.low, typed.dice.max())
                                               : range.high;
    result.weight = result.high - result.low + 1;
  }
  about = {typed.cite().str(), typed.about, marks.legend()};
  std::erase(about, "");

  if (rolled) {
    even = dice.count == 1 && dice.times == 1 && plus == 0 && results.front().low == dice.min() &&
           results.back().high == dice.max();
    widen_ends(*this, typed);
  } else {
    dice = d(static_cast<int>(results.back().high - results.front().low + 1));
    plus = results.front().low - 1;
  }

  const auto any_row = [&](const auto& has) { return std::ranges::any_of(typed.rows, has); };
  if (!rolled && !listed) {
    about.push_back(fmt::format("Look it up by {}. The formula only spans the ranges.", typed.by));
    losses.emplace_back(
        "A table that is looked up has no dice of its own, so its formula only spans its ranges.");
  }
  if (rolled && any_row([](const Row& row) { return row.again > 0; }))
    losses.emplace_back(
        "A row that calls for more rolls says so in words, and does not make them.");
  if (any_row([](const Row& row) { return !row.people.empty(); }))
    losses.emplace_back("The people whom a row brings are named, and not made.");
  if (std::ranges::any_of(nodes, [](const Node& row) { return !row_details(row).empty(); }))
    losses.emplace_back("A row's other columns, and any table that it leads to, are only text.");
}

std::string RollTable::formula() const {
  return plus == 0 ? dice.str() : fmt::format("{}{:+}", dice.str(), plus);
}

}  // namespace kiai::render
