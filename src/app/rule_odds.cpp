#include "app/rule_odds.hpp"

#include <map>

#include "app/binder.hpp"
#include "app/create.hpp"
#include "app/found_table.hpp"
#include "base/words.hpp"
#include "games/games.hpp"
#include "render/odds.hpp"
#include "render/share.hpp"

namespace kiai::app {
namespace {

using odds::Fraction;
using odds::Odds;
using render::Format;

// The chances of one result's numbers, or of its words in the order in which they turn up.
class Chances {
 public:
  void add(std::int64_t number, const Fraction& chance) { chances_[number] += chance; }
  void add(const std::string& word, const Fraction& chance) {
    const auto [place, fresh] = places_.try_emplace(word, words_.size());
    if (fresh) words_.push_back(word);
    add(place->second, chance);
  }

  [[nodiscard]] bool numeric() const { return words_.empty(); }
  [[nodiscard]] Fraction total() const {
    Fraction sum;
    for (const auto& [value, chance] : chances_) sum += chance;
    return sum;
  }

  // Given that there is a result.
  [[nodiscard]] Odds odds(std::string title) const {
    const Fraction whole = total();
    std::map<std::int64_t, Fraction> shares = chances_;
    for (auto& [value, share] : shares) share /= whole;
    return {std::move(title), odds::distribution_of(shares), words_};
  }

 private:
  std::map<std::int64_t, Fraction> chances_;
  std::map<std::string, std::int64_t> places_;
  std::vector<std::string> words_;
};

[[noreturn]] void refuse_too_large(const RuleOddsRequest& request, bool can_study) {
  const std::string& name = request.thing.name;
  const bool lowered = request.most_paths < study::kMostPaths;
  refuse("{} can go more than {} ways, which is the limit {}.{} {}", name,
         with_commas(request.most_paths), lowered ? "here" : "for exact odds",
         lowered ? fmt::format(" On the command line, kiai odds {} follows more.", name) : "",
         can_study ? fmt::format("Set more of it, or sample it with kiai study {}.", name)
                   : fmt::format("Sample it with kiai table {} --roll --count 10000.", name));
}

RuleOdds odds_of_table(const RuleOddsRequest& request) {
  const FoundTable found(request.thing);
  const Table<>& table = found.typed;
  if (!FoundTable::is_rollable(found.node))
    refuse("{} is looked up, not rolled, so it has no odds.", request.thing.name);
  if (!request.by.empty()) refuse("A table has only its rows. Leave out --by.");
  Chances first;
  Chances last;
  Fraction rerolled;
  RowsReached rows;
  const auto count = [&](const Fraction& chance) {
    first.add(rows.first->name, chance);
    last.add(rows.last->name, chance);
    if (rows.first != rows.last) rerolled += chance;
  };
  if (!study::enumerate([&](Play& play) { rows = roll_through(play, table); }, count, request.pins,
                        request.most_paths))
    refuse_too_large(request, /*can_study=*/false);
  if (last.total() != 1) refuse("With what is set, the rerolls of {} cannot end.", table.name);
  if (rerolled == 0) return {.all = {first.odds(table.name)}, .subject = table.name};
  RuleOdds both{
      {first.odds("First roll"), last.odds("In the end")}, /*comparable=*/true, table.name};
  both.all.back().notes.push_back(fmt::format(
      "{} is rolled again {} of the time. Where a row calls for several rolls, these are the odds "
      "of each.",
      table.name, render::Share(rerolled).percent()));
  return both;
}

// The values of a sheet, over all the ways in which it can come about.
class SheetChances {
 public:
  SheetChances(bool by_id, bool names_keys) : by_id_(by_id), names_keys_(names_keys) {}

  void add(const Sheet& sheet, const Fraction& chance) {
    total_ += chance;
    for (const Value& value : sheet.values()) {
      const auto* sum = std::get_if<Sum>(&value.content);
      const auto* word = std::get_if<Word>(&value.content);
      const auto [place, fresh] = places_.try_emplace({value.key, sum != nullptr}, all_.size());
      if (fresh) all_.push_back({value.key, value.label.str()});
      Chances& chances = all_[place->second].chances;
      if (fresh && std::holds_alternative<bool>(value.content))
        chances.add(std::string("yes"), 0);  // so that it comes first
      sum != nullptr ? chances.add(sum->wide_total(), chance)
                     : chances.add(word != nullptr && by_id_ ? word->id : value.str(), chance);
    }
  }

  [[nodiscard]] RuleOdds odds(const std::string& by) const {
    RuleOdds result;
    std::vector<Odds>& varied = result.all;
    std::vector<Odds> fixed;
    std::vector<std::string> keys;
    std::vector<std::string> always;
    keys.reserve(all_.size());
    for (const Entry& entry : all_) {
      keys.push_back(entry.key);
      Odds one = odds_of(entry);
      const bool is_fixed = one.distribution.size() == 1 && one.notes.empty();
      if (is_fixed) always.push_back(fmt::format("{} is {}", one.title, only_outcome(one)));
      if (!is_fixed) result.keys.push_back({entry.key, entry.label});
      if (by.empty() || same_key(by, entry.key))
        (is_fixed ? fixed : varied).push_back(std::move(one));
    }
    if (varied.empty()) varied = std::move(fixed);
    if (varied.empty()) refuse("It has no value \"{}\". {}", by, suggest(by, keys));
    std::vector<std::string>& notes = varied.front().notes;
    if (!always.empty()) notes.push_back(fmt::format("In every case: {}.", list_of(always)));
    if (total_ != 1) {
      notes.push_back(fmt::format("Only the {} of cases that allow what is set are counted.",
                                  render::Share(total_).percent()));
    }
    return result;
  }

 private:
  struct Entry {
    std::string key;
    std::string label;
    Chances chances;
  };

  static std::string only_outcome(const Odds& one) {
    const std::int64_t value = one.distribution.values.front();
    return one.numeric() ? std::to_string(value) : one.words[value];
  }

  [[nodiscard]] Odds odds_of(Entry entry) const {
    const Fraction lacking = total_ - entry.chances.total();
    if (lacking > 0 && !entry.chances.numeric()) entry.chances.add("none", lacking);
    if (names_keys_ && !same_word(entry.label, entry.key))
      entry.label += fmt::format(" ({})", entry.key);
    Odds one = entry.chances.odds(by_id_ ? entry.key : entry.label);
    if (lacking > 0 && entry.chances.numeric()) {
      one.notes.push_back(fmt::format("These are the odds in the {} of cases that have it.",
                                      render::Share(Fraction(1 - lacking / total_)).percent()));
    }
    return one;
  }

  bool by_id_;  // for other programs
  bool names_keys_;
  Fraction total_;
  std::vector<Entry> all_;
  std::map<std::pair<std::string, bool>, std::size_t> places_;  // by key, and if it is a number
};

RuleOdds odds_of_maker(const RuleOddsRequest& request, const Game& game, const Maker& maker) {
  Order order{std::string(game.id), std::string(maker.id), request.thing.packs, request.pins};
  if (request.thing.in_force != nullptr)
    order.in_force = request.thing.in_force->packs_in_force(game);
  // Making one refuses bad pins as `make` does.
  const Record sample = Workshop(order).random(0, /*with_history=*/false);
  std::unique_ptr<Facts> facts;
  const auto run = [&](Play& play) {
    facts = maker.create(play, sample.ruleset->rules());
    if (const Pin* pin = play.unused_pin()) refuse("Nothing asks for \"{}\".", pin->key);
    Findings findings;
    facts->audit(findings);
    for (const Finding& finding : findings) play.require(finding);
  };
  SheetChances chances(render::lists_fractions(request.thing.look.format), request.names_keys);
  const auto count = [&](const Fraction& chance) {
    Sheet sheet(Sheet::Detail::values);
    facts->describe(sheet);
    chances.add(sheet, chance);
  };
  if (!study::enumerate(run, count, request.pins, request.most_paths))
    refuse_too_large(request, /*can_study=*/true);
  RuleOdds result = chances.odds(request.by);
  result.subject = maker.summary;
  return result;
}

}  // namespace

std::vector<std::span<const Odds>> RuleOdds::parts() const {
  if (comparable) return {std::span<const Odds>(all)};
  std::vector<std::span<const Odds>> each;
  each.reserve(all.size());
  for (const Odds& one : all) each.emplace_back(&one, 1);
  return each;
}

bool names_rules(std::string_view word) {
  const auto is_named = [&](const Game& game) {
    return same_word(game.id, word.substr(0, word.find('/')));
  };
  return word.ends_with(".csv") || std::ranges::any_of(games(), is_named);
}

RuleOdds odds_of_rules(const RuleOddsRequest& request) {
  const std::string& name = request.thing.name;
  require_each_once(request.pins);
  if (request.thing.may_be_file && FoundTable::is_file(name)) return odds_of_table(request);
  const auto slash = name.find('/');
  const Game& game = game_named(name.substr(0, slash));
  const std::string kind(slash == std::string::npos ? Kind::kCharacter : name.substr(slash + 1));
  for (const Maker& maker : game.makers) {
    if (same_word(maker.id, kind)) return odds_of_maker(request, game, maker);
  }
  return odds_of_table(request);
}

void print_rule_odds(const RuleOddsRequest& request, Output& out) {
  const render::Look& look = request.thing.look;
  render::require_odds_format(look.format);
  if (look.brief) refuse("--brief is for dice. Here --by KEY picks one value.");
  const RuleOdds result = odds_of_rules(request);
  if (look.format == Format::csv) {
    render::write_odds(out.buffer(), result.all, look);
    for (const Odds& one : result.all) {
      for (const std::string& note : one.notes) out.remark("Note: " + note);
    }
    return;
  }
  const auto parts = result.parts();
  if (look.format == Format::svg) return render::write_odds(out.buffer(), parts.front(), look);
  for (const std::span<const Odds> part : parts) {
    if (look.format != Format::json && part.data() != result.all.data()) out.buffer() += '\n';
    render::write_odds(out.buffer(), part, look);
  }
}

std::vector<SmallThing> small_things(std::int64_t most_paths) {
  constexpr std::string_view kTypedIn = "foe";  // its numbers are given, and not rolled
  std::vector<SmallThing> things;
  for (const Game& game : games()) {
    const auto ruleset = load_ruleset(game);
    for (const Maker& maker : game.makers) {
      if (maker.id == kTypedIn) continue;
      const auto run = [&](Play& play) { maker.create(play, ruleset->rules()); };
      if (study::enumerate(run, [](const Fraction&) {}, {}, most_paths))
        things.push_back({fmt::format("{}/{}", game.id, maker.id), std::string(maker.summary)});
    }
  }
  return things;
}

}  // namespace kiai::app
