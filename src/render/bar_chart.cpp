#include "render/bar_chart.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "render/chart_style.hpp"
#include "render/layout.hpp"
#include "render/svg.hpp"

namespace kiai::render {
namespace {

using namespace picture;
using namespace chart;

// Draws from the top down.
class Drawing {
 public:
  explicit Drawing(const BarChart& bars) : bars_(bars) {
    for (const BarChart::Row& row : bars.rows) {
      for (const BarChart::Bar& bar : row.bars) {
        low_ = std::min(low_, bar.low);
        high_ = std::max(high_, bar.high);
      }
    }
  }

  Picture draw() && {
    picture_.title = bars_.title;
    picture_.marks.emplace_back();  // for the paper, once its height is known
    y_ += 24;
    label({kWidth / 2, y_}, shortened(bars_.title, 64), kInk, 21, Label::Face::bold);
    for (std::string& line : wrapped(bars_.subtitle, kLineLength))
      label({kWidth / 2, y_ += 20}, std::move(line));
    legend();
    bars_.histogram ? upright() : lying();
    picture_.width = kWidth;
    picture_.height = y_ + 18;
    picture_.millimetres = 190;
    picture_.marks.front() = {Box{{0.5, 0.5}, kWidth - 1, picture_.height - 1, 10}, kPaper, kRule};
    return std::move(picture_);
  }

 private:
  void label(Point at, std::string text, Colour colour = kFaintInk, double size = kSmall,
             Label::Face face = Label::Face::plain) {
    picture_.marks.push_back({Label{at, std::move(text), size, face}, colour});
  }

  void stroke(Point from, Point to, Colour colour, double thickness = 1) {
    const Path path{fmt::format("M{:.1f} {:.1f}L{:.1f} {:.1f}", from.x, from.y, to.x, to.y)};
    picture_.marks.push_back({path, {}, colour, thickness});
  }

  void legend() {
    const std::size_t count = bars_.series.size();
    const std::size_t across = std::min<std::size_t>(count, 4);
    for (std::size_t i = 0; count > 1 && i < count; ++i) {
      if (i % across == 0) y_ += 20;
      const double place = static_cast<double>(i % across) - static_cast<double>(across - 1) / 2;
      label({kWidth / 2 + 180 * place, y_}, "■ " + shortened(bars_.series[i], 24), kSeries[i]);
    }
  }

  void upright() {
    constexpr double kHeight = 260;
    y_ += kHeight + 20;
    const double step = round_step(high_ / 5.001);
    const int steps = static_cast<int>(std::ceil(high_ / step - 1e-9));
    const double scale = kHeight / (steps * step);
    for (int i = 0; i <= steps; ++i) {
      const double y = y_ - i * step * scale;
      stroke({kLeft, y}, {kRight, y}, i == 0 ? kFaintInk : kRule);
      label({kLeft - 24, y + 4}, fmt::format("{:.3g}%", 100 * i * step));
    }
    const double pitch = (kRight - kLeft) / static_cast<double>(bars_.rows.size());
    const double together = std::min(pitch * 0.84, 120.0);
    const double each = together / static_cast<double>(bars_.series.size());
    int longest = 1;
    for (const BarChart::Row& row : bars_.rows) longest = std::max(longest, width(row.label));
    const auto every = static_cast<std::size_t>((longest * kSmall * 0.6 + 10) / pitch) + 1;
    for (std::size_t row = 0; row < bars_.rows.size(); ++row) {
      const double middle = kLeft + (static_cast<double>(row) + 0.5) * pitch;
      if (row % every == 0) label({middle, y_ + 18}, bars_.rows[row].label);
      for (std::size_t i = 0; i < bars_.series.size(); ++i) {
        const BarChart::Bar& bar = bars_.rows[row].bars[i];
        if (bar.value == 0) continue;
        const double left = middle - together / 2 + each * static_cast<double>(i);
        const double height = std::max(bar.value * scale, 1.0);  // what happened is seen
        picture_.marks.push_back({Box{{left, y_ - height}, each, height}, kSeries[i]});
        stroke({left + each / 2, y_ - bar.low * scale}, {left + each / 2, y_ - bar.high * scale},
               kInk, std::min(each / 4, 1.5));
      }
    }
    y_ += 18;
  }

  // To leave the words room.
  void lying() {
    constexpr double kStart = 250;
    constexpr double kThickness = 16;
    const double scale = (kRight - kStart - 70) / (high_ - low_);
    const auto x = [&](double figure) { return kStart + (figure - low_) * scale; };
    y_ += 16;
    for (const BarChart::Row& row : bars_.rows) {
      const double all = kThickness * static_cast<double>(row.bars.size());
      label({kStart / 2, y_ + all / 2 + 4}, shortened(row.label, 34), kInk);
      for (std::size_t i = 0; i < row.bars.size(); ++i, y_ += kThickness) {
        const BarChart::Bar& bar = row.bars[i];
        if (bar.text.empty()) continue;
        const Point corner{x(std::min(bar.value, 0.0)), y_ + 1};
        picture_.marks.push_back(
            {Box{corner, std::abs(bar.value) * scale, kThickness - 2}, kSeries[i]});
        stroke({x(bar.low), y_ + kThickness / 2}, {x(bar.high), y_ + kThickness / 2}, kInk, 1.5);
        label({x(std::max(bar.high, 0.0)) + 36, y_ + 12}, bar.text);
      }
      y_ += 6;
    }
  }

  const BarChart& bars_;
  Picture picture_;
  double low_ = 0;
  double high_ = 1e-9;
  double y_ = 18;  // the foot of what is drawn so far
};

}  // namespace

void write_bar_chart(std::string& out, const BarChart& bars) {
  const Picture picture = Drawing(bars).draw();
  svg(out, std::span(&picture, 1));
}

}  // namespace kiai::render
