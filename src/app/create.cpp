#include "app/create.hpp"

#include <algorithm>
#include <map>
#include <random>

#include "app/binder.hpp"
#include "app/listing.hpp"
#include "app/sheet_edits.hpp"
#include "base/words.hpp"
#include "games/games.hpp"

namespace kiai::app {
namespace {

// Weaker than any other reason: another try may well reach the question.
class UnusedPin : public InputError {
  using InputError::InputError;
};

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

void require_each_once(std::span<const Pin> pins) {
  for (auto pin = pins.begin(); pin != pins.end(); ++pin) {
    if (std::any_of(pins.begin(), pin, [&](const Pin& it) { return same_key(it.key, pin->key); }))
      refuse("\"{}\" is set twice.", pin->key);
  }
}

Workshop::Workshop(const Order& order) : pins_(order.pins) {
  const Game& game = game_named(order.game);
  maker_ = &maker_named(game, order.kind);
  overrides_.add(order.overrides, game);
  require_each_once(pins_);
  ruleset_ = load_ruleset(game, find_packs(game, order.packs, order.in_force));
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
      "Nothing asks for \"{}\". --adjust changes a derived number, and --help lists the keys. {}",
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
  struct Reason {
    std::pair<bool, int> weight;  // is it no unused pin, and how often was it given
    std::exception_ptr error;
  };
  std::map<std::string, Reason> reasons;
  for (int attempt = 0; attempt < tries; ++attempt) {
    RandomPlay play(seed, {pins_, overrides_.waivers, with_history}, attempt);
    try {
      Record record = run(play, seed);
      record.history = std::move(play.history());
      return record;
    } catch (const InputError& error) {
      if (!constrained || !play.took_a_chance()) throw;
      Reason& reason = reasons[error.what()];
      reason = {{dynamic_cast<const UnusedPin*>(&error) == nullptr, reason.weight.second + 1},
                std::current_exception()};
    }
  }
  const auto weight = [](const auto& it) { return it.second.weight; };
  std::rethrow_exception(std::ranges::max_element(reasons, {}, weight)->second.error);
}

Interview Workshop::interview(std::int64_t seed, Progress progress) const {
  return {[this, seed](Play& play) { run(play, seed); }, static_cast<std::uint64_t>(seed),
          Setup{pins_, overrides_.waivers}, std::move(progress)};
}

Record Workshop::guess(const History& answers, std::int64_t seed, int number, bool lenient) const {
  const std::vector<Waiver> waivers = lenient ? every_waiver(ruleset_->game()) : overrides_.waivers;
  Replay play(answers, nth_seed(seed, number), {pins_, waivers, /*record=*/false},
              {.leave = "", .guess = number > 0});
  return {.ruleset = ruleset_,
          .maker = maker_,
          .facts = maker_->create(play, ruleset_->rules()),
          .seed = seed,
          .overrides = overrides_};
}

Record Workshop::replay(const History& history, std::int64_t seed) const {
  const std::vector<Pin> pins = pins_of(history);
  Replay play(history, seed, {pins, overrides_.waivers});
  Record record = run(play, seed);
  record.history = std::move(play.history());
  return record;
}

Record Workshop::complete(const History& history, std::int64_t seed) const {
  Replay play(history, seed, {pins_, overrides_.waivers}, {.leave = ""});
  Record record = run(play, seed);
  record.history = std::move(play.history());
  return record;
}

std::int64_t fresh_seed() { return std::random_device()(); }

Records make_records(const Workshop& workshop, const Batch& batch, bool with_history) {
  const auto nth = [&workshop, batch](std::int64_t i, bool history) {
    // Once one has been made the pins are known to be possible, and are worth more patience.
    return workshop.random(nth_seed(batch.seed, i), history, Workshop::kTries * (i == 0 ? 1 : 100));
  };
  // They are made again to be shown, so that memory does not grow with their number.
  std::vector<Id> ids;
  if (Binder* binder = batch.save_in) {
    std::ignore = nth(0, false);  // before a campaign is made for what cannot be
    binder->change({}, [&](campaign::Edit& edit) {
      for (std::int64_t i = 0; i < batch.count; ++i) {
        const campaign::Listed added = binder->add(edit, nth(i, true));
        ids.push_back(added.id);
        edit.what = "Make " + (batch.count == 1 ? added.name : counted(batch.count, added.kind));
      }
    });
  }
  return [=](const auto& take) {
    for (std::int64_t i = 0; i < batch.count; ++i) {
      Record record = nth(i, with_history);
      if (!ids.empty()) record.id = ids[i];
      if (!take(record)) return;
    }
  };
}

void create(const Order& order, const Batch& batch, const View& view, Output& out) {
  check_view(view);
  const Workshop workshop(order);
  const bool with_history = view.look.format == render::Format::json || !view.explain.empty();
  const Records records = make_records(workshop, batch, with_history);
  if (batch.save_in != nullptr) {
    // A hoard or a year has no name to go by.
    records([&](const Record& first) {
      const std::string path = batch.save_in->as_gm().path().string();
      out.remark(batch.count == 1
                     ? fmt::format("Saved as number {} in {}.", *first.id, path)
                     : fmt::format("Saved in {}, from number {} on.", path, *first.id));
      return false;
    });
  }
  if (batch.count == 1 && !order.overrides.waivers.empty())
    remark_idle_waivers(workshop.random(batch.seed), out);
  print(records, {view.look, view.explain, /*just_made=*/true}, out);
}

void print_blank(const Order& order, render::Look look, Output& out) {
  using render::Format;
  constexpr int kSamples = 200;
  require_format(look.format, "A blank sheet", {Format::html, Format::pdf});
  const Workshop workshop(order);
  std::vector<Record> samples;
  std::vector<Sheet> sheets;
  samples.reserve(kSamples);
  sheets.reserve(kSamples);
  for (int seed = 0; seed < kSamples; ++seed)
    sheets.push_back(samples.emplace_back(workshop.random(seed, false)).sheet());
  Sheet blank = blank_form(sheets);
  blank.footer = game_named(order.game).name;
  print_page(blank, look, out);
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
