#include "render/chart.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/words.hpp"
#include "render/layout.hpp"
#include "render/svg.hpp"

namespace kiai::render::chart {
namespace {

using picture::Box;

constexpr Colour kPaper{0xfbf8f1};
constexpr Colour kRule{0xddd6c6};
constexpr double kMargin = 12;
constexpr double kLetter = 0.54;  // the usual width of one, in sizes of its type

// As the web app's style sheets name them.
std::vector<ThemedColour> theme() {
  std::vector<ThemedColour> colours = {
      {kPaper, "paper"}, {kRule, "rule"}, {kInk, "ink"}, {kFaintInk, "faded"}};
  for (std::size_t i = 0; i < kSeries.size(); ++i)
    colours.push_back({kSeries[i], fmt::format("series-{}", i + 1)});
  return colours;
}

int letters_in(double room, double size = kSmall) {
  return static_cast<int>(room / (size * kLetter));
}

// The least of 1, 2, 5, 10... times a power of ten that is no less than `least`.
double round_step(double least) {
  const double unit = std::pow(10, std::floor(std::log10(least)));
  for (const double times : {1, 2, 5}) {
    if (times * unit >= least) return times * unit;
  }
  return 10 * unit;
}

}  // namespace

std::string shortened(std::string_view text, int columns) {
  const std::string clean = printable(text);
  return width(clean) <= columns ? clean : std::string(clip(clean, columns - 1)) + "…";
}

Canvas::Canvas(std::string_view heading, std::string description, Medium medium)
    : medium_(medium),
      picture_{.title = std::move(description),
               .width = medium == Medium::phone ? 330.0 : 760.0,
               .millimetres = 190} {
  picture_.marks.emplace_back();  // for the paper, once its height is known
  words(shortened(heading, 64), kInk, medium == Medium::phone ? 18 : 21, Face::bold);
}

void Canvas::label(Point at, std::string text, Colour colour, double size, Face face) {
  add({picture::Label{at, std::move(text), size, face}, colour});
}

void Canvas::stroke(Point from, Point to, Colour colour, double thickness) {
  const picture::Path path{fmt::format("M{:.1f} {:.1f}L{:.1f} {:.1f}", from.x, from.y, to.x, to.y)};
  add({path, {}, colour, thickness});
}

void Canvas::words(std::string_view text, Colour colour, double size, Face face) {
  for (std::string& line : wrapped(text, letters_in(picture_.width - 2 * kMargin, size))) {
    y_ += size * 1.4;
    label({picture_.width / 2, y_ - size * 0.3}, std::move(line), colour, size, face);
  }
}

void Canvas::legend(std::span<const std::string> series) {
  const std::size_t most_across = medium_ == Medium::phone ? 2 : 4;
  const double room = (picture_.width - 2 * kMargin) / static_cast<double>(most_across);
  const std::size_t across = std::min(series.size(), most_across);
  for (std::size_t i = 0; i < series.size(); ++i) {
    if (i % across == 0) y_ += 20;
    const double place = static_cast<double>(i % across) - static_cast<double>(across - 1) / 2;
    label({picture_.width / 2 + room * place, y_}, shortened("■ " + series[i], letters_in(room)),
          kSeries[i]);
  }
}

Plot Canvas::plot(double tallest, double height, std::span<const std::string> ticks) {
  const double left = medium_ == Medium::phone ? 48 : 64;
  const double right = picture_.width - (medium_ == Medium::phone ? kMargin : 28);
  const double step = round_step(tallest / 5.001);
  const int steps = static_cast<int>(std::ceil(tallest / step - 1e-9));
  y_ += height;
  const Plot plot{left, y_, (right - left) / static_cast<double>(ticks.size()),
                  height / (steps * step)};
  for (int i = 0; i <= steps; ++i) {
    const double y = y_ - i * step * plot.scale;
    stroke({left, y}, {right, y}, i == 0 ? kFaintInk : kRule);
    label({left - 24, y + 4}, fmt::format("{:.3g}%", 100 * i * step));
  }
  draw_ticks(plot, ticks);
  return plot;
}

void Canvas::draw_ticks(const Plot& plot, std::span<const std::string> ticks) {
  const auto room_for = [](const std::string& tick) { return width(tick) * kSmall * 0.6; };
  const double needed =
      (room_for(*std::ranges::max_element(ticks, {}, room_for)) + 10) / plot.pitch;
  const auto every = static_cast<std::size_t>(round_step(std::max(needed, 1.0)));
  // Starts where the labels come out round, if anywhere.
  const auto round =
      std::ranges::find_if(ticks, [](const std::string& tick) { return tick.ends_with('0'); });
  y_ += 18;
  for (std::size_t column = round == ticks.end() ? 0 : (round - ticks.begin()) % every;
       column < ticks.size(); column += every) {
    const double x = plot.at(column, 0).x;
    const bool fits = x + room_for(ticks[column]) / 2 <= picture_.width;
    if (fits && !ticks[column].empty()) label({x, y_}, ticks[column]);
  }
}

void Canvas::upright_bars(const Plot& plot, std::span<const Bars> columns) {
  const double together = std::min(plot.pitch * 0.84, 120.0);
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const std::vector<Bar>& bars = columns[column].each;
    const double each = together / static_cast<double>(bars.size());
    for (std::size_t i = 0; i < bars.size(); ++i) {
      const auto& [value, low, high, text] = bars[i];
      if (value == 0) continue;
      const double left = plot.at(column, 0).x - together / 2 + each * static_cast<double>(i);
      const double height = std::max(value * plot.scale, 1.0);  // what can happen is seen
      add({Box{{left, plot.foot - height}, each, height}, kSeries[i]});
      if (low == high) continue;
      stroke({left + each / 2, plot.at(column, low).y}, {left + each / 2, plot.at(column, high).y},
             kInk, std::min(each / 4, 1.5));
    }
  }
}

void Canvas::lying_bars(std::span<const Bars> rows) {
  constexpr double kThickness = 16;
  constexpr double kForFigure = 68;
  double least = 0;
  double most = 1e-9;
  for (const Bars& row : rows) {
    for (const Bar& bar : row.each) {
      least = std::min(least, bar.low);
      most = std::max(most, bar.high);
    }
  }
  const double start = picture_.width / 3;
  const double scale = (picture_.width - start - kForFigure) / (most - least);
  const auto x = [&](double figure) { return start + (figure - least) * scale; };
  for (const auto& [name, bars] : rows) {
    std::vector<std::string> lines = wrapped(shortened(name, 33), letters_in(start - kMargin));
    const auto height_of = [](const auto& all) {
      return kThickness * static_cast<double>(all.size());
    };
    const double height = std::max(height_of(lines), height_of(bars));
    double y = y_ + (height - height_of(lines)) / 2 - 4;
    for (std::string& line : lines) label({start / 2, y += kThickness}, std::move(line), kInk);
    y = y_ + (height - height_of(bars)) / 2;
    for (std::size_t i = 0; i < bars.size(); ++i, y += kThickness) {
      const auto& [value, low, high, text] = bars[i];
      if (text.empty()) continue;
      const double length = value == 0 ? 0 : std::max(std::abs(value) * scale, 1.0);
      add({Box{{x(std::min(value, 0.0)), y + 1}, length, kThickness - 2}, kSeries[i]});
      if (low < high)
        stroke({x(low), y + kThickness / 2}, {x(high), y + kThickness / 2}, kInk, 1.5);
      label({x(std::max(high, 0.0)) + kForFigure / 2, y + 12}, text);
    }
    y_ += height + 6;
  }
}

void Canvas::write(std::string& out) && {
  picture_.height = y_ + 18;
  picture_.marks.front() = {Box{{0.5, 0.5}, picture_.width - 1, picture_.height - 1, 10}, kPaper,
                            kRule};
  svg(out, std::span(&picture_, 1),
      medium_ == Medium::file ? std::vector<ThemedColour>() : theme());
}

}  // namespace kiai::render::chart
