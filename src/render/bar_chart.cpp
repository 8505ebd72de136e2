#include "render/bar_chart.hpp"

#include <algorithm>

namespace kiai::render {

void write_bar_chart(std::string& out, const BarChart& bars, chart::Medium medium) {
  constexpr double kHeight = 260;
  chart::Canvas canvas(bars.title, bars.title, medium);
  canvas.words(bars.subtitle);
  if (bars.series.size() > 1) canvas.legend(bars.series);
  canvas.skip(18);
  if (bars.histogram) {
    std::vector<std::string> ticks;
    ticks.reserve(bars.rows.size());
    double tallest = 0;
    for (const chart::Bars& row : bars.rows) {
      ticks.push_back(row.label);
      for (const chart::Bar& bar : row.each) tallest = std::max(tallest, bar.high);
    }
    canvas.upright_bars(canvas.plot(tallest, kHeight, ticks), bars.rows);
  } else {
    canvas.lying_bars(bars.rows);
  }
  std::move(canvas).write(out);
}

}  // namespace kiai::render
