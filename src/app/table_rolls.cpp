#include "app/binder.hpp"
#include "app/found_table.hpp"
#include "app/people.hpp"
#include "app/tables.hpp"
#include "base/words.hpp"
#include "formats/csv.hpp"
#include "formats/json.hpp"
#include "games/games.hpp"
#include "render/layout.hpp"
#include "render/marks.hpp"
#include "render/sheet.hpp"
#include "render/table.hpp"
#include "rules/random_play.hpp"
#include "study/enumeration.hpp"

namespace kiai::app {
namespace {

using render::Format;

struct Result {
  int total = 0;
  std::size_t row = 0;
};

// A list without dice is picked from evenly.
Result roll_once(Play& play, const Ask& ask, const Table<>& table, int modifier) {
  const bool listed = table.dice.none();
  const int total =
      play.roll(ask, listed ? d(static_cast<int>(table.rows.size())) : table.dice) + modifier;
  const Row& row = listed ? table.rows[total - 1] : table.at(total);
  return {total, static_cast<std::size_t>(&row - table.rows.data())};
}

int rolls_called_for(const Table<>& table, const Row& row) {
  return table.dice.none() ? 0 : row.again;
}

int ask_modifier(Play& play, const Table<>& table) {
  constexpr int kLargest = 1'000'000;
  return table.dice.none() ? 0 : play.pinned_number("modifier", {-kLargest, kLargest}).value_or(0);
}

void require_pins_used(const Play& play) {
  if (const Pin* pin = play.unused_pin())
    refuse("A table takes --set roll=N and, if it has dice, modifier=N; not \"{}\".", pin->key);
}

// A roll, and those that it calls for in turn.
std::vector<Result> roll(Play& play, const Table<>& table) {
  const int modifier = ask_modifier(play, table);
  std::vector<int> modifiers = {modifier};
  std::vector<Result> results;
  for (std::size_t i = 0; i < modifiers.size(); ++i) {
    const Ask ask = i == 0 ? Ask("roll") : Ask("again", static_cast<int>(i));
    const Row& row =
        table.rows[results.emplace_back(roll_once(play, ask, table, modifiers[i])).row];
    modifiers.insert(modifiers.end(), rolls_called_for(table, row), modifier + row.again_plus);
  }
  require_pins_used(play);
  return results;
}

class RollPrinter {
 public:
  RollPrinter(const FoundTable& table, std::int64_t seed, render::Look look, Output& out)
      : table_(table), seed_(seed), format_(look.format), out_(out.buffer()) {
    require_format(format_, "A roll", {Format::text, Format::json, Format::md, Format::csv});
    if (format_ == Format::csv) csv({"total", "name", "details"});
  }

  void print(std::span<const Result> results) {
    if (format_ == Format::json) return json(results);
    for (const auto& [total, position] : results) {
      const Row& row = table_.typed.rows[position];
      const std::string details = render::row_details(node_of(position));
      const std::string name = row.name + marks_.of(row.cite());
      const std::string text = details.empty() ? name : fmt::format("{} ({})", name, details);
      if (format_ == Format::csv) {
        csv({std::to_string(total), printable(row.name), printable(details)});
      } else if (format_ == Format::md) {
        out_ += fmt::format("- **{}**: {}\n", total, render::markdown_escaped(text));
      } else {
        render::append_wrapped(out_, fmt::format("{:>4}  ", total), text, 6);
      }
    }
  }

  void finish() {
    if (format_ == Format::json || format_ == Format::csv) return;
    const std::string footer =
        fmt::format("{} · seed {}   {}", table_.typed.name, seed_, marks_.legend());
    if (format_ == Format::md) out_ += '\n';
    render::append_wrapped(out_, "",
                           format_ == Format::md ? render::markdown_escaped(footer) : footer, 0);
  }

 private:
  [[nodiscard]] const Node& node_of(std::size_t row) const {
    return (*table_.node.find("rows")->as<Node::List>())[row];
  }

  void csv(const std::vector<std::string>& cells) { formats::append_csv_row(out_, cells); }

  void json(std::span<const Result> results) {
    const auto fields = [&](Writer& json, const Result& result) {
      json.integer_at("total", result.total);
      json.text_at("name", table_.typed.rows[result.row].name);
      json.key("row");
      node_of(result.row).write(json);
    };
    lines_.append(out_, [&](Writer& json) {
      json.begin_map();
      json.text_at("table", table_.typed.name);
      fields(json, results.front());
      json.key("again");
      json.begin_list();
      for (const Result& result : results.subspan(1)) {
        json.begin_map();
        fields(json, result);
        json.end_map();
      }
      json.end_list();
      json.integer_at("seed", seed_);
      json.end_map();
    });
  }

  const FoundTable& table_;
  std::int64_t seed_;
  Format format_;
  std::string& out_;
  render::Marks marks_;
  formats::JsonLines lines_;
};

void print_people(const TableRequest& request, const FoundTable& table,
                  std::span<const Result> results, std::int64_t seed, Output& out) {
  require_format(request.look.format, "An event with its people",
                 {Format::text, Format::md, Format::json});
  std::vector<Crowd> crowds;
  for (const Result& result : results)
    std::ranges::copy(table.typed.rows[result.row].people, std::back_inserter(crowds));
  if (crowds.empty()) return;
  Order order{.game = request.name.substr(0, request.name.find('/')), .packs = request.packs};
  if (request.in_force != nullptr)
    order.in_force = request.in_force->packs_in_force(game_named(order.game));
  const std::vector<Record> people = make_people(order, crowds, seed);
  const auto records = [&](const auto& take) { std::ignore = std::ranges::all_of(people, take); };
  print(records, {request.look, {}, /*just_made=*/true}, out);
}

}  // namespace

void roll_on_table(const TableRequest& request, const TableRolls& rolls, Output& out) {
  const FoundTable table(request);
  if (!FoundTable::is_rollable(table.node)) {
    refuse("{} is looked up, not rolled. Leave out --roll to print it.", request.name);
  }
  RollPrinter printer(table, rolls.seed, request.look, out);
  for (std::int64_t i = 0; i < rolls.count; ++i) {
    RandomPlay play(nth_seed(rolls.seed, i), {.pins = rolls.pins, .record = false});
    const std::vector<Result> results = roll(play, table.typed);
    printer.print(results);
    if (rolls.people) print_people(request, table, results, nth_seed(rolls.seed, i), out);
    out.pass_on();
  }
  printer.finish();
}

RowsReached roll_through(Play& play, const Table<>& table) {
  const int modifier = ask_modifier(play, table);
  const Row* first = &table.rows[roll_once(play, "roll", table, modifier).row];
  require_pins_used(play);
  const Row* last = first;
  for (int again = 1; rolls_called_for(table, *last) > 0; ++again) {
    const int plus = last->again_plus;
    const auto moves_on = [&] {
      last = &table.rows[roll_once(play, {"again", again}, table, modifier + plus).row];
      return last->again == 0 || last->again_plus != plus;
    };
    if (!play.retry(study::kUntilItHolds, moves_on)) break;
  }
  return {first, last};
}

}  // namespace kiai::app
