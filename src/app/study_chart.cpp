#include "app/study.hpp"
#include "base/words.hpp"
#include "render/bar_chart.hpp"
#include "render/odds.hpp"

namespace kiai::app {
namespace {

using render::BarChart;
using study::Tally;

render::chart::Bar bar_of(const Tally& value, const std::optional<study::Estimate>& figure) {
  if (!figure) return {};
  return {figure->value, figure->low, figure->high, figure_text(value, figure->value)};
}

std::span<const Series> those_that_fit(BarChart& chart, const Study& result) {
  const auto shown =
      std::span(result.series).first(std::min(result.series.size(), render::kMostSideBySide));
  for (const Series& series : shown) chart.series.push_back(series.name);
  if (shown.size() < result.series.size())
    chart.subtitle += fmt::format(" Only the first {} groups are drawn.", shown.size());
  return shown;
}

void draw_groups(BarChart& chart, const Study& result, const Tally& value) {
  chart.title = result.caption(value) + (value.kind == Tally::Kind::number ? ", on average" : "");
  chart.series = {value.label};
  for (const Series& series : result.series)
    chart.rows.push_back({series.name, {bar_of(value, series.figure(value))}});
}

void draw_spread(BarChart& chart, const Study& result, const Tally& value) {
  constexpr std::size_t kMostWords = 24;
  chart.title = result.caption(value);
  chart.histogram = value.kind == Tally::Kind::number;
  const std::span<const Series> shown = those_that_fit(chart, result);
  for (const auto& [label, times] : spread_of(result, value, kMostWords).lines) {
    render::chart::Bars& row = chart.rows.emplace_back(render::chart::Bars{label});
    for (std::size_t i = 0; i < shown.size(); ++i) {
      const auto [share, low, high] = shown[i].share(times[i]);
      row.each.push_back(shown[i].tallies.count() == 0
                             ? render::chart::Bar()
                             : render::chart::Bar{share, low, high, study::as_percentage(share)});
    }
  }
}

void draw_flags(BarChart& chart, const Study& result) {
  const std::span<const Series> shown = those_that_fit(chart, result);
  for (const Tally* value : result.values()) {
    if (value->kind != Tally::Kind::flag) continue;
    render::chart::Bars& row = chart.rows.emplace_back(render::chart::Bars{result.caption(*value)});
    for (const Series& series : shown) row.each.push_back(bar_of(*value, series.figure(*value)));
  }
}

// The one that was asked for. Else all the flags if they are most of it, or the first that varies.
const Tally* value_to_draw(const Study& result) {
  std::vector<const Tally*> values = result.values();
  std::erase_if(values, [](const Tally* it) { return it->too_varied; });
  if (values.empty()) return nullptr;
  if (!result.key.empty()) return values.front();
  if (2 * std::ranges::count(values, Tally::Kind::flag, &Tally::kind) > std::ssize(values))
    return nullptr;
  const auto varied = std::ranges::find_if(values, &Tally::varies);
  return varied != values.end() ? *varied : values.front();
}

}  // namespace

void study_chart(std::string& out, const Study& result, render::chart::Medium medium) {
  BarChart chart{result.names_keys ? result.thing : "A study",
                 fmt::format("From {} made at random. Whiskers hold with 95% confidence.",
                             with_commas(result.count))};
  const Tally* value = value_to_draw(result);
  constexpr std::size_t kMostOnAPhone = 2;
  const bool crowded =
      result.series.size() >
      (medium == render::chart::Medium::phone ? kMostOnAPhone : render::kMostSideBySide);
  if (value == nullptr) {
    draw_flags(chart, result);
    if (chart.rows.empty()) chart.subtitle = "There are too many different values to count.";
  } else if (value->kind == Tally::Kind::flag || (value->kind == Tally::Kind::number && crowded)) {
    draw_groups(chart, result, *value);
  } else {
    draw_spread(chart, result, *value);
  }
  render::write_bar_chart(out, chart, medium);
}

}  // namespace kiai::app
