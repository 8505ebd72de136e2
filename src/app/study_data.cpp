#include "app/study.hpp"
#include "base/words.hpp"
#include "formats/csv.hpp"
#include "formats/json.hpp"

namespace kiai::app {
namespace {

using study::Estimate;
using study::Tally;

// Numbers rising, words by how common they are, and for a flag "false" and "true".
std::vector<Tally::Outcome> outcomes_of(const Tally& value) {
  if (value.kind == Tally::Kind::word) return value.commonest_first();
  std::vector<Tally::Outcome> all;
  all.reserve(value.numbers.size());
  for (const auto& [number, times] : value.rising()) {
    const bool flag = value.kind == Tally::Kind::flag;
    all.push_back(
        {.id = flag ? fmt::format("{}", number != 0) : std::to_string(number), .times = times});
  }
  return all;
}

void real_at(Writer& json, std::string_view key, double figure) {
  json.key(key);
  json.real(figure);
}

void estimate_at(Writer& json, std::string_view key, const Estimate& estimate) {
  json.key(key);
  json.begin_map();
  real_at(json, "value", estimate.value);
  real_at(json, "low", estimate.low);
  real_at(json, "high", estimate.high);
  json.end_map();
}

void flag_at(Writer& json, std::string_view key, bool flag) {
  json.key(key);
  json.flag(flag);
}

void write_outcomes(Writer& json, const Series& series, const Tally& value) {
  json.key("outcomes");
  json.begin_list();
  for (const Tally::Outcome& outcome : outcomes_of(value)) {
    json.begin_map();
    if (value.kind == Tally::Kind::number) json.integer_at("value", *to_integer(outcome.id));
    if (value.kind == Tally::Kind::flag) flag_at(json, "value", outcome.id == "true");
    if (value.kind == Tally::Kind::word) json.text_at("value", outcome.id);
    json.integer_at("times", outcome.times);
    estimate_at(json, "share", series.share(outcome.times));
    json.end_map();
  }
  json.end_list();
}

void write_value(Writer& json, const Series& series, const Tally& value) {
  json.text_at("key", value.key);
  json.text_at("label", value.label);
  json.integer_at("count", value.count);
  if (value.kind == Tally::Kind::number) {
    estimate_at(json, "mean", value.mean());
    real_at(json, "deviation", value.deviation());
    json.integer_at("min", value.least);
    json.integer_at("median", value.percentile(50));
    json.integer_at("max", value.most);
    flag_at(json, "rounded", value.rounded);
  }
  if (value.kind == Tally::Kind::flag) estimate_at(json, "share", *series.figure(value));
  if (!value.too_varied) write_outcomes(json, series, value);
}

}  // namespace

void study_json(std::string& out, const Study& result) {
  formats::JsonLines lines;
  const std::vector<const Tally*> values = result.values();
  for (const Series& series : result.series) {
    lines.append(out, [&](Writer& json) {
      json.begin_map();
      json.text_at("thing", result.thing);
      if (!result.by.empty()) json.text_at("by", result.by);
      if (!series.group.empty()) json.text_at("group", series.group);
      if (series.with_pack) json.text_at("versus", result.versus);
      json.integer_at("count", series.tallies.count());
      json.integer_at("seed", result.seed);
      json.key("values");
      json.begin_list();
      for (const Tally* value : values) {
        const Tally* own = series.tallies.find(*value);
        if (own == nullptr) continue;
        json.begin_map();
        write_value(json, series, *own);
        json.end_map();
      }
      json.end_list();
      json.end_map();
    });
  }
}

void study_csv(std::string& out, const Study& result) {
  using Cells = std::vector<std::string>;
  formats::append_csv_row(out, Cells{"group", "versus", "key", "figure", "outcome", "times", "of",
                                     "estimate", "low", "high"});
  const auto decimal = [](double figure) { return fmt::format("{:.8g}", figure); };
  const std::vector<const Tally*> values = result.values();
  for (const Series& series : result.series) {
    const auto add = [&](const Tally& value, const char* figure, std::string_view outcome,
                         std::int64_t times, const Estimate& estimate) {
      formats::append_csv_row(
          out, Cells{printable(series.group), series.with_pack ? printable(result.versus) : "",
                     printable(value.key), figure, printable(outcome), std::to_string(times),
                     std::to_string(series.tallies.count()), decimal(estimate.value),
                     decimal(estimate.low), decimal(estimate.high)});
    };
    for (const Tally* value : values) {
      const Tally* own = series.tallies.find(*value);
      if (own == nullptr) continue;
      if (own->kind == Tally::Kind::number) add(*own, "mean", "", own->count, own->mean());
      for (const Tally::Outcome& outcome : outcomes_of(*own))
        add(*own, "share", outcome.id, outcome.times, series.share(outcome.times));
    }
  }
}

}  // namespace kiai::app
