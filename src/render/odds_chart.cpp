#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "base/words.hpp"
#include "render/chart_style.hpp"
#include "render/layout.hpp"
#include "render/odds.hpp"
#include "render/odds_bands.hpp"
#include "render/odds_forms.hpp"
#include "render/svg.hpp"

namespace kiai::render {
namespace {

using namespace picture;
using namespace chart;
using odds::Odds;

static_assert(kSeries.size() == kMostSideBySide);

// Draws from the top down.
class Chart {
 public:
  explicit Chart(std::span<const Odds> all) : all_(all), bands_(bands_of(all)) {}

  Picture draw() && {
    std::vector<std::string> titles;
    titles.reserve(all_.size());
    for (const Odds& odds : all_) titles.push_back(shortened(odds.title, 60));
    picture_.title = "The odds of " + list_of(titles);
    picture_.marks.emplace_back();  // for the paper, once its height is known
    y_ = 18;
    line(shortened(list_of(titles), 64), 21, kInk, Label::Face::bold);
    legend(titles);
    if (all_.front().numeric()) {
      panel("Chance", &Band::Cell::chance, bands_.tallest(), 220);
      panel("At least", &Band::Cell::at_least, 1, 140);
      contests(titles);
    } else {
      words();
    }
    remarks(titles);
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

  void line(std::string_view text, double size, Colour colour,
            Label::Face face = Label::Face::plain) {
    for (std::string& part : wrapped(text, kLineLength)) {
      y_ += size * 1.4;
      label({kWidth / 2, y_ - size * 0.3}, std::move(part), colour, size, face);
    }
  }

  void legend(std::span<const std::string> titles) {
    for (std::size_t i = 0; i < all_.size(); ++i) {
      const std::string summary = all_[i].numeric() ? summary_line(all_[i]) : "";
      if (all_.size() == 1) {
        line(capitalized(summary), kSmall, kInk);
      } else {
        line(fmt::format("■ {}{}{}", titles[i], summary.empty() ? "" : ": ", summary), kSmall,
             kSeries[i]);
      }
    }
  }

  [[nodiscard]] double pitch() const {
    return (kRight - kLeft) / static_cast<double>(bands_.rows.size());
  }
  [[nodiscard]] double middle_of(std::size_t row) const {
    return kLeft + (static_cast<double>(row) + 0.5) * pitch();
  }

  void panel(const char* heading, Share Band::Cell::* share, double tallest, double height) {
    y_ += 14;
    line(heading, kSmall + 1, kInk, Label::Face::bold);
    y_ += height + 8;
    const double step = round_step(tallest / 5.001);
    const int steps = static_cast<int>(std::ceil(tallest / step - 1e-9));
    const double scale = height / (steps * step);
    for (int i = 0; i <= steps; ++i) {
      const double y = y_ - i * step * scale;
      picture_.marks.push_back(
          {Path{fmt::format("M{} {:.1f}H{}", kLeft, y, kRight)}, {}, i == 0 ? kFaintInk : kRule});
      label({kLeft - 24, y + 4}, fmt::format("{:.3g}%", 100 * i * step));
    }
    constexpr std::size_t kMostBars = 90;
    const bool few = all_.size() == 1 || all_.size() * bands_.rows.size() <= kMostBars;
    for (std::size_t i = 0; i < all_.size(); ++i) {
      few&& share == &Band::Cell::chance ? bars(i, scale) : curve(i, share, scale);
    }
    ticks();
  }

  void bars(std::size_t series, double scale) {
    const double together = std::min(pitch() * 0.84, 120.0);
    const double each = together / static_cast<double>(all_.size());
    for (std::size_t row = 0; row < bands_.rows.size(); ++row) {
      const Share& chance = bands_.rows[row].cells[series].chance;
      if (chance.none()) continue;
      const double height = std::max(chance.value() * scale, 1.0);  // what can happen is seen
      const double left = middle_of(row) - together / 2 + each * static_cast<double>(series);
      picture_.marks.push_back({Box{{left, y_ - height}, each, height}, kSeries[series]});
    }
  }

  void curve(std::size_t series, Share Band::Cell::* share, double scale) {
    constexpr double kRoomForDots = 12;
    std::string path;
    for (std::size_t row = 0; row < bands_.rows.size(); ++row) {
      const Point at{middle_of(row), y_ - (bands_.rows[row].cells[series].*share).value() * scale};
      path += fmt::format("{}{:.1f} {:.1f}", row == 0 ? 'M' : 'L', at.x, at.y);
      if (pitch() >= kRoomForDots) picture_.marks.push_back({Circle{at, 3}, kSeries[series]});
    }
    picture_.marks.push_back({Path{std::move(path)}, {}, kSeries[series], 2});
  }

  void ticks() {
    int longest = 1;
    for (const Band& band : bands_.rows) longest = std::max(longest, width(band.tick));
    const double needed = (longest * kSmall * 0.6 + 10) / pitch();
    const auto every = static_cast<std::size_t>(round_step(std::max(needed, 1.0)));
    // Starts where the labels come out round, if anywhere.
    const auto first = bands_.rows.begin();
    const auto round = std::ranges::find_if(
        bands_.rows, [](const Band& band) { return band.tick.ends_with('0'); });
    y_ += 18;
    for (std::size_t row = round == bands_.rows.end() ? 0 : (round - first) % every;
         row < bands_.rows.size(); row += every) {
      if (!bands_.rows[row].tick.empty()) label({middle_of(row), y_}, bands_.rows[row].tick);
    }
  }

  // Bars that lie down, to leave the words room.
  void words() {
    constexpr double kStart = 250;
    constexpr double kThickness = 16;
    const double scale = (kRight - kStart - 60) / bands_.tallest();
    y_ += 12;
    for (const Band& band : bands_.rows) {
      const double all = kThickness * static_cast<double>(all_.size());
      label({kStart / 2, y_ + all / 2 + 4}, shortened(band.label, 34), kInk);
      for (std::size_t i = 0; i < all_.size(); ++i, y_ += kThickness) {
        const Share& chance = band.cells[i].chance;
        const double length = chance.none() ? 0 : std::max(chance.value() * scale, 1.0);
        picture_.marks.push_back({Box{{kStart, y_ + 1}, length, kThickness - 2}, kSeries[i]});
        label({kStart + length + 32, y_ + 12}, chance.percent());
      }
      y_ += 6;
    }
  }

  void contests(std::span<const std::string> titles) {
    y_ += 10;
    for (std::size_t i = 0; i < all_.size(); ++i) {
      for (std::size_t j = i + 1; j < all_.size(); ++j) {
        const auto [less, equal, more] = contest(all_[i].distribution, all_[j].distribution);
        const odds::Integer total = less + equal + more;
        const bool cut = all_[i].cut || all_[j].cut;
        line(fmt::format("{} against {}: wins {}, ties {}, loses {}", titles[i], titles[j],
                         Share(more, total).percent(cut), Share(equal, total).percent(cut),
                         Share(less, total).percent(cut)),
             kSmall, kInk);
      }
    }
  }

  void remarks(std::span<const std::string> titles) {
    const auto remark = [&](const std::string& text) {
      line(text, kSmall - 1, kFaintInk, Label::Face::italic);
    };
    for (std::size_t i = 0; i < all_.size(); ++i) {
      const std::string whose = all_.size() == 1 ? "" : titles[i] + ": ";
      if (all_[i].cut) remark(whose + describe_cut(all_[i]));
      for (const std::string& note : all_[i].notes) remark(whose + note);
    }
    if (!bands_.grouped) return;
    const Band& middle = bands_.rows[bands_.rows.size() / 2];
    if (middle.label != middle.tick) {
      remark(fmt::format("Values are taken in ranges, such as {}, each marked with its first.",
                         middle.label));
    }
    if (bands_.rows.front().tick.empty() || bands_.rows.back().tick.empty()) {
      remark("The rarest values are gathered at the ends.");
    }
  }

  std::span<const Odds> all_;
  Bands bands_;
  Picture picture_;
  double y_ = 0;  // the foot of what is drawn so far
};

}  // namespace

void odds_chart(std::string& out, std::span<const Odds> all) {
  const Picture picture = Chart(all).draw();
  svg(out, std::span(&picture, 1));
}

}  // namespace kiai::render
