#include "app/study.hpp"

#include <cmath>
#include <set>

#include "app/listing.hpp"
#include "base/words.hpp"
#include "rules/random_play.hpp"

namespace kiai::app {
namespace {

using render::Format;
using study::Source;
using study::Tally;

// It makes what `kiai new` makes from the same seed.
Source source_of(const Order& order, const Record& sample) {
  if (order.pins.empty()) {
    return [maker = sample.maker, ruleset = sample.ruleset](std::int64_t seed) {
      RandomPlay play(seed, {.record = false});
      return maker->create(play, ruleset->rules());
    };
  }
  // The sample has shown that the pins are possible, so they are worth more patience.
  return [workshop = Workshop(order)](std::int64_t seed) {
    return workshop.random(seed, /*with_history=*/false, 100 * Workshop::kTries).facts;
  };
}

// As the sheet spells it. A mistake is refused before the long run, and not after it.
std::string key_named(const std::string& typed, std::span<const Source> sources,
                      std::int64_t seed) {
  constexpr int kSheetsToSearch = 1'000;
  if (typed.empty()) return typed;
  std::set<std::string> keys;
  for (int i = 0; i < kSheetsToSearch; ++i) {
    const auto facts = sources[i % sources.size()](nth_seed(seed, i));
    Sheet sheet(Sheet::Detail::values);
    facts->describe(sheet);
    if (const Value* value = sheet.find(typed)) return value->key;
    for (const Value& value : sheet.values()) keys.insert(value.key);
  }
  refuse("None of {} sheets has \"{}\". {}", with_commas(kSheetsToSearch), typed,
         suggest(typed, std::vector(keys.begin(), keys.end())));
}

std::string footer_of(const StudyRequest& request, const Record& sample) {
  std::vector<std::string> parts = {std::string(sample.ruleset->game().name)};
  for (const PackSource& pack : sources_of(*sample.ruleset)) parts.push_back(pack.name);
  for (const Pin& pin : request.order.pins) parts.push_back(pin.key + '=' + pin.value);
  parts.push_back(fmt::format("seed {}", request.seed));
  return join(parts, " · ");
}

std::string name_of(const Study& result, const study::Group& group, bool with_pack) {
  const bool bare_number = to_integer(group.id) || group.id == "true" || group.id == "false";
  std::string name = bare_number ? label_of(result.by) + ' ' + group.name : group.name;
  if (result.versus.empty()) return result.by.empty() ? "All" : name;
  if (result.by.empty()) return with_pack ? "With " + result.versus : "Without";
  return with_pack ? fmt::format("{}, with {}", name, result.versus) : name;
}

// The first number of each row. The rare highest share the last.
std::vector<std::int64_t> row_starts(const Tally& value) {
  constexpr std::int64_t kMostRows = 40;
  const auto numbers = value.rising();
  const std::int64_t low = numbers.front().first;
  std::int64_t high = numbers.back().first;
  std::vector<std::int64_t> starts;
  if (high - low >= kMostRows) {
    if (std::ssize(numbers) <= kMostRows / 2) {
      for (const auto& [number, times] : numbers) starts.push_back(number);
      return starts;
    }
    high = std::min(high, value.percentile(99));
  }
  std::int64_t width = 1;
  for (int step = 0; width * kMostRows <= high - low; ++step)
    width = step % 3 == 1 ? width * 5 / 2 : width * 2;
  for (auto start = low - (low % width + width) % width; start <= high; start += width)
    starts.push_back(start);
  if (starts.back() + width <= numbers.back().first) starts.push_back(starts.back() + width);
  return starts;
}

Spread spread_of_numbers(const Study& result, const Tally& value) {
  const std::vector<std::int64_t> starts = row_starts(value);
  const auto row_of = [&](std::int64_t number) {
    return static_cast<std::size_t>(std::ranges::upper_bound(starts, number) - starts.begin() - 1);
  };
  Spread spread;
  spread.lines.reserve(starts.size() + 1);
  for (const std::int64_t start : starts)
    spread.lines.push_back({with_commas(start), std::vector<std::int64_t>(result.series.size())});
  // Rows are ranges if any but the last holds a number beside its first.
  bool ranges = value.rounded;
  for (const auto& [number, times] : value.numbers)
    ranges = ranges || (number < starts.back() && starts[row_of(number)] != number);
  for (std::size_t row = 0; row + 1 < starts.size() && ranges; ++row)
    spread.lines[row].label += " to " + with_commas(starts[row + 1] - 1);
  if (value.most > starts.back()) spread.lines.back().label += " and up";
  for (std::size_t i = 0; i < result.series.size(); ++i) {
    const Tally* own = result.series[i].tallies.find(value);
    if (own == nullptr) continue;
    for (const auto& [number, times] : own->numbers) spread.lines[row_of(number)].times[i] += times;
  }
  return spread;
}

Spread spread_of_words(const Study& result, const Tally& value, std::size_t most_words) {
  const std::vector<Tally::Outcome> outcomes = value.commonest_first();
  Spread spread;
  for (const Tally::Outcome& outcome : outcomes) {
    if (spread.lines.size() < most_words) {
      spread.lines.push_back({outcome.name, std::vector<std::int64_t>(result.series.size())});
    } else {
      spread.lines.back().label =
          counted(std::ssize(outcomes) + 1 - std::ssize(spread.lines), "other");
    }
    for (std::size_t i = 0; i < result.series.size(); ++i) {
      if (const Tally* own = result.series[i].tallies.find(value))
        spread.lines.back().times[i] += own->times(outcome.id);
    }
  }
  return spread;
}

}  // namespace

study::Estimate Series::share(std::int64_t times) const {
  return study::proportion(times, tallies.count());
}

std::optional<study::Estimate> Series::figure(const Tally& like) const {
  const Tally* own = tallies.find(like);
  if (own == nullptr) return std::nullopt;
  return own->kind == Tally::Kind::flag ? share(static_cast<std::int64_t>(own->sum)) : own->mean();
}

std::vector<const Tally*> Study::values() const {
  std::vector<const Tally*> all = pooled.in_order();
  std::erase_if(all, [&](const Tally* it) { return key.empty() ? it->key == by : it->key != key; });
  return all;
}

Spread spread_of(const Study& result, const Tally& value, std::size_t most_words) {
  Spread spread = value.kind == Tally::Kind::word ? spread_of_words(result, value, most_words)
                                                  : spread_of_numbers(result, value);
  if (value.count == result.pooled.count()) return spread;
  Spread::Line& none = spread.lines.emplace_back(Spread::Line{"None"});
  for (const Series& series : result.series) {
    const Tally* own = series.tallies.find(value);
    none.times.push_back(series.tallies.count() - (own != nullptr ? own->count : 0));
  }
  return spread;
}

std::string caption_of(const Tally& value) {
  const std::string& key = value.key;
  const std::string& label = value.label;
  if (value.label_varies) return label_of(key);
  const std::vector<std::string_view> steps = split(key, ".");
  if (steps.size() == 1)
    return fold(label).starts_with(fold(key)) ? label : fmt::format("{} ({})", label, key);
  // The label of one weapon's damage, or of one level's spells, says what it belongs to.
  const std::string family = fold(split(steps.front(), "_").front());
  const bool says_so = steps.size() > 2 || fold(label).find(family) != std::string::npos;
  return says_so ? label : fmt::format("{}: {}", label_of(steps.front()), label);
}

std::string Study::caption(const Tally& value) const {
  std::string keyed = caption_of(value);
  if (names_keys || keyed != fmt::format("{} ({})", value.label, value.key)) return keyed;
  const std::string_view owner = split(value.key, "_").front();
  bool ambiguous = false;
  for (const Tally* other : pooled.in_order()) {
    if (other->key == value.key) continue;
    if (other->key == owner && value.label.find(other->label) == std::string::npos)
      return fmt::format("{}: {}", other->label, value.label);
    ambiguous = ambiguous || other->label == value.label;
  }
  return ambiguous && owner != value.key ? label_of(value.key) : value.label;
}

std::string figure_text(const Tally& value, double figure) {
  constexpr double kLarge = 1'000;
  if (value.kind != Tally::Kind::number) return study::as_percentage(figure);
  const double size = std::abs(figure);
  if (size >= kLarge) return with_commas(std::llround(figure));
  return size > 0 && size < 0.01 ? fmt::format("{:.1g}", figure) : fmt::format("{:.2f}", figure);
}

Study run_study(const StudyRequest& request) {
  const Record sample = Workshop(request.order).random(request.seed, /*with_history=*/false);
  std::vector<Source> sources = {source_of(request.order, sample)};
  if (!request.versus.empty()) {
    Order order = request.order;
    order.packs.push_back(request.versus);
    const Record other = Workshop(order).random(request.seed, /*with_history=*/false);
    if (other.ruleset->packs().size() == sample.ruleset->packs().size())
      refuse("{} is in force already, so there is nothing to compare.", request.versus);
    sources.push_back(source_of(order, other));
  }
  Study result{.thing = fmt::format("{}/{}", sample.ruleset->game().id, sample.maker->id),
               .by = key_named(request.by, sources, request.seed),
               .versus = request.versus,
               .key = key_named(request.key, sources, request.seed),
               .footer = footer_of(request, sample),
               .seed = request.seed};
  study::Census census =
      study::take_census(sources, result.by, request.count, request.seed, request.control);
  if (census.count == 0) refuse("The study was stopped before anything was made.");
  result.count = census.count;
  for (study::Group& group : census.groups) {
    for (std::size_t i = 0; i < sources.size(); ++i) {
      result.pooled.add(group.by_source[i]);
      result.series.push_back(
          {group.id, name_of(result, group, i > 0), i > 0, std::move(group.by_source[i])});
    }
  }
  if (!result.key.empty() && result.values().empty())
    refuse("None of the {} has {}. Make more.", with_commas(result.count), result.key);
  return result;
}

void print_study(const StudyRequest& request, render::Look look, Output& out) {
  require_format(look.format, "A study",
                 {Format::text, Format::json, Format::md, Format::csv, Format::svg, Format::html,
                  Format::pdf});
  const Study result = run_study(request);
  if (result.count < request.count)
    out.remark(fmt::format("Stopped after {}.", with_commas(result.count)));
  if (look.format == Format::json) return study_json(out.buffer(), result);
  if (look.format == Format::csv) return study_csv(out.buffer(), result);
  if (look.format == Format::svg)
    return study_chart(out.buffer(), result, render::chart::Medium::file);
  print_page(study_page(result), look, out);
}

}  // namespace kiai::app
