#include "render/odds.hpp"

#include <fmt/core.h>

#include "render/odds_forms.hpp"
#include "render/share.hpp"

namespace kiai::render {

void require_odds_format(Format format) {
  require_format(format, "Odds",
                 {Format::text, Format::json, Format::md, Format::csv, Format::svg});
}

void write_odds(std::string& out, std::span<const odds::Odds> all, const Look& look) {
  require_odds_format(look.format);
  if (look.format == Format::json) return odds_json(out, all, look.brief);
  if (look.format == Format::csv) return odds_csv(out, all);
  if (look.format == Format::svg) return odds_chart(out, all, chart::Medium::file);
  odds_tables(out, all, look);
}

std::string describe_cut(const odds::Odds& odds) {
  return fmt::format(
      "Not exact: explosions are cut at depth {}, where the last roll counts as it fell. The "
      "chance that some die would have gone on is {}{}, and no chance shown is off by more.",
      odds.cut->depth, Share(odds.cut->remaining).percent(), in_brackets(odds.cut->remaining));
}

std::string summary_line(const odds::Odds& odds) {
  const odds::Summary summary = summary_of(odds.distribution);
  const std::vector<std::int64_t>& values = odds.distribution.values;
  // A variance too small for a double must not read as none.
  const bool vanishes = summary.deviation == 0 && values.size() > 1;
  return fmt::format("mean {}{}, deviation {}, median {}, from {} to {}{}", rounded(summary.mean),
                     odds.cut ? " (cut)" : in_brackets(summary.mean),
                     vanishes ? "under 1e-150" : rounded(summary.deviation), summary.median,
                     values.front(), values.back(), odds.cut ? " (cut)" : "");
}

std::string in_brackets(const odds::Fraction& number) {
  constexpr unsigned long kLongestDenominator = 9'999'999'999;
  if (number.get_den() == 1 || number.get_den() > kLongestDenominator) return "";
  return fmt::format(" ({})", number.get_str());
}

}  // namespace kiai::render
