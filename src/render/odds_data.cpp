#include <array>

#include "base/words.hpp"
#include "formats/csv.hpp"
#include "formats/json.hpp"
#include "odds/fractions.hpp"
#include "render/odds_forms.hpp"
#include "render/share.hpp"

namespace kiai::render {
namespace {

using odds::Odds;

void write_summary(Writer& json, const odds::Distribution& distribution) {
  const odds::Summary summary = summary_of(distribution);
  json.integer_at("min", distribution.values.front());
  json.integer_at("max", distribution.values.back());
  json.text_at("mean", summary.mean.get_str());
  json.text_at("variance", summary.variance.get_str());
  json.key("deviation");
  json.real(summary.deviation);
  json.integer_at("median", summary.median);
}

void write_cut(Writer& json, const std::optional<odds::Cut>& cut) {
  json.key("exact");
  json.flag(!cut);
  if (!cut) return;
  json.integer_at("depth", cut->depth);
  json.text_at("remaining", cut->remaining.get_str());
}

void write_contests(Writer& json, const Odds& one, std::span<const Odds> all) {
  json.key("against");
  json.begin_list();
  for (const Odds& other : all) {
    if (&other == &one) continue;
    const auto [less, equal, more] = contest(one.distribution, other.distribution);
    const odds::Integer total = less + equal + more;
    json.begin_map();
    json.text_at("title", other.title);
    json.text_at("wins", odds::fraction(more, total).get_str());
    json.text_at("ties", odds::fraction(equal, total).get_str());
    json.text_at("loses", odds::fraction(less, total).get_str());
    json.key("exact");
    json.flag(!one.cut && !other.cut);
    json.end_map();
  }
  json.end_list();
}

void write_outcomes(Writer& json, const Odds& one) {
  const auto& [values, weights, total] = one.distribution;
  odds::Fractions fractions(total);
  json.key("outcomes");
  json.begin_list();
  for (std::size_t i = 0; i < values.size(); ++i) {
    json.begin_map();
    if (one.numeric()) {
      json.integer_at("value", values[i]);
    } else {
      json.text_at("value", one.words[values[i]]);
    }
    json.text_at("p", fractions.spell(weights[i]));
    json.end_map();
  }
  json.end_list();
}

}  // namespace

void odds_json(std::string& out, std::span<const Odds> all, bool brief) {
  formats::JsonLines lines;
  for (const Odds& one : all) {
    lines.append(out, [&](Writer& json) {
      json.begin_map();
      json.text_at("title", one.title);
      if (one.numeric()) write_summary(json, one.distribution);
      write_cut(json, one.cut);
      if (one.numeric() && all.size() > 1) write_contests(json, one, all);
      json.key("notes");
      json.begin_list();
      for (const std::string& note : one.notes) json.text(note);
      json.end_list();
      if (!brief) write_outcomes(json, one);
      json.end_map();
    });
  }
}

void odds_csv(std::string& out, std::span<const Odds> all) {
  std::array<std::string, 7> row{"value",   "p",         "chance", "at_least",
                                 "at_most", "remaining", "title"};
  formats::append_csv_row(out, row);
  auto& [value, p, chance, at_least, at_most, remaining, title] = row;
  for (const Odds& one : all) {
    const auto& [values, weights, total] = one.distribution;
    odds::Fractions fractions(total);
    odds::Integer weight, so_far, rest = total;
    title = printable(one.title);
    remaining = one.cut ? Share(one.cut->remaining).decimal() : "0";
    for (std::size_t i = 0; i < values.size(); ++i) {
      mpz_set(weight.get_mpz_t(), odds::Borrowed(weights[i]));
      so_far += weight;
      value = one.numeric() ? std::to_string(values[i]) : printable(one.words[values[i]]);
      p = fractions.spell(weights[i]);
      chance = Share(weight, total).decimal();
      at_least = one.numeric() ? Share(rest, total).decimal() : "";
      at_most = one.numeric() ? Share(so_far, total).decimal() : "";
      formats::append_csv_row(out, row);
      rest -= weight;
    }
  }
}

}  // namespace kiai::render
