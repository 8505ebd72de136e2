#include "app/create.hpp"

#include <algorithm>
#include <map>

#include "app/files.hpp"
#include "app/listing.hpp"
#include "app/record_file.hpp"
#include "base/words.hpp"
#include "games/games.hpp"

namespace kiai::app {
namespace {

// Weaker than any other reason: another try may well reach the question.
class UnusedPin : public InputError {
  using InputError::InputError;
};

std::string file_stem(std::string_view title) {
  constexpr int kLongest = 60;
  std::vector<std::string> words;
  for (const std::string_view word : split(clip(title, kLongest), " ")) {
    if (std::string folded = fold(word); !folded.empty()) words.push_back(std::move(folded));
  }
  return words.empty() ? "character" : join(words, "-");
}

void remark_idle_waivers(const Record& record, Output& out) {
  const Findings findings = record.findings();
  for (const Waiver& waiver : record.overrides.waivers) {
    const auto is_waived = [&](const Finding& finding) { return finding.rule->id == waiver.rule; };
    if (std::ranges::none_of(findings, is_waived)) {
      out.remark(fmt::format("The waiver of {} is recorded, but nothing needs it.", waiver.rule));
    }
  }
}

}  // namespace

Workshop::Workshop(const Order& order) : pins_(order.pins) {
  const Game& game = game_named(order.game);
  maker_ = &maker_named(game, order.kind);
  overrides_.add(order.overrides, game);
  for (auto pin = pins_.begin(); pin != pins_.end(); ++pin) {
    if (std::any_of(pins_.begin(), pin,
                    [&](const Pin& it) { return same_key(it.key, pin->key); })) {
      refuse("\"{}\" is set twice.", pin->key);
    }
  }
  ruleset_ = load_ruleset(game, find_packs(game, order.packs));
}

void Workshop::refuse_unused(const Pin& pin, std::span<const std::string> asked) const {
  std::vector<std::string> keys;
  for (const PinHelp& help : maker_->pins) {
    for (const std::string_view key : split(help.key, ",")) {
      if (same_key(key, pin.key)) {
        throw UnusedPin(fmt::format("{} does not apply to this {}. It is {}.", pin.key, maker_->id,
                                    uncapitalized(help.about)));
      }
      keys.emplace_back(key);
    }
  }
  keys.insert(keys.end(), asked.begin(), asked.end());
  throw UnusedPin(fmt::format(
      "Nothing asks for \"{}\". {} --help lists the keys, and --adjust changes a derived number.",
      pin.key, suggest(pin.key, keys)));
}

Record Workshop::run(Play& play, std::int64_t seed) const {
  Record record{.ruleset = ruleset_,
                .maker = maker_,
                .facts = maker_->create(play, ruleset_->rules()),
                .seed = seed,
                .overrides = overrides_};
  if (const Pin* pin = play.unused_pin()) refuse_unused(*pin, play.keys_sought());
  for (const Finding& finding : record.findings()) play.require(finding);
  // A number to adjust, like a pin, may exist only for some.
  record.require_numbers(overrides_.adjustments);
  return record;
}

Record Workshop::random(std::int64_t seed, bool with_history, int tries) const {
  const bool constrained = !pins_.empty() || !overrides_.adjustments.empty();
  std::map<std::string, std::pair<bool, int>> reasons;  // each: is it no unused pin, and how often
  for (int attempt = 0; attempt < tries; ++attempt) {
    RandomPlay play(seed, {pins_, overrides_.waivers, with_history}, attempt);
    try {
      Record record = run(play, seed);
      record.history = std::move(play.history());
      return record;
    } catch (const InputError& error) {
      if (!constrained || !play.took_a_chance()) throw;
      auto& [strong, times] = reasons[error.what()];
      strong = dynamic_cast<const UnusedPin*>(&error) == nullptr;
      ++times;
    }
  }
  throw InputError(
      std::ranges::max_element(reasons, {}, [](auto& it) { return it.second; })->first);
}

Interview Workshop::interview(std::int64_t seed) const {
  // Pins that can never hold are refused before the first question.
  std::ignore = random(seed);
  return {[this, seed](Play& play) { run(play, seed); }, static_cast<std::uint64_t>(seed),
          Setup{pins_, overrides_.waivers}};
}

Record Workshop::replay(const History& history, std::int64_t seed) const {
  const std::vector<Pin> pins = pins_of(history);
  Replay play(history, seed, {pins, overrides_.waivers});
  Record record = run(play, seed);
  record.history = std::move(play.history());
  return record;
}

void create(const Order& order, std::int64_t seed, std::int64_t count, const View& view,
            Output& out) {
  check_view(view);
  const Workshop workshop(order);
  const bool with_history = view.look.format == render::Format::json || !view.explain.empty();
  bool remarked = count > 1;
  const auto records = [&](const auto& take) {
    for (std::int64_t i = 0; i < count; ++i) {
      // Once one has been made the pins are known to be possible, and are worth more patience.
      const int tries = Workshop::kTries * (i == 0 ? 1 : 100);
      const Record record = workshop.random(nth_seed(seed, i), with_history, tries);
      if (!std::exchange(remarked, true)) remark_idle_waivers(record, out);
      if (!take(record)) return;
    }
  };
  print(records, view, out);
}

void create_by_asking(const Order& order, std::int64_t seed, const View& view, Output& out,
                      const std::function<void(Interview&)>& converse) {
  check_view(view);
  const Workshop workshop(order);
  Interview interview = workshop.interview(seed);
  converse(interview);
  const Record record = workshop.replay(interview.answers(), seed);
  const Sheet sheet = record.sheet();
  std::string json;
  formats::JsonLines().append(json, [&](Writer& writer) { write_record(writer, record, sheet); });
  std::string path;
  try {
    path = write_new_file(file_stem(sheet.title), "json", json);
  } catch (const std::system_error&) {
    // An evening's answers must not go with a full disk.
    out.buffer() += json;
    out.flush();
    throw;
  }
  out.remark("Saved as " + path);
  print([&](const auto& take) { take(record); }, view, out);
}

void list_kinds(render::Look look, Output& out) {
  Grid grid{{"Id", "Summary"}};
  for (const Game& game : games()) {
    for (const Maker& maker : game.makers) {
      grid.add({fmt::format("{}/{}", game.id, maker.id), std::string(maker.summary)});
    }
  }
  print_listing("What kiai can make", std::move(grid), look, out);
}

}  // namespace kiai::app
