#include <algorithm>
#include <limits>
#include <utility>

#include <fmt/core.h>

#include "base/words.hpp"
#include "render/chart.hpp"
#include "render/odds.hpp"
#include "render/odds_bands.hpp"
#include "render/odds_forms.hpp"

namespace kiai::render {
namespace {

using chart::Face;
using chart::kInk;
using chart::kSeries;
using chart::kSmall;
using odds::Odds;

static_assert(kSeries.size() == kMostSideBySide);

std::vector<std::string> short_titles(std::span<const Odds> all) {
  std::vector<std::string> titles;
  titles.reserve(all.size());
  for (const Odds& odds : all) titles.push_back(chart::shortened(odds.title, 60));
  return titles;
}

class OddsChart {
 public:
  OddsChart(std::span<const Odds> all, chart::Medium medium)
      : all_(all),
        bands_(bands_of(all)),
        titles_(short_titles(all)),
        canvas_(list_of(titles_), "The odds of " + list_of(titles_), medium) {}

  void write(std::string& out) && {
    legend();
    if (all_.front().numeric()) {
      panel("Chance", &Band::Cell::chance, bands_.tallest(), 220);
      panel("At least", &Band::Cell::at_least, 1, 140);
      contests();
    } else {
      canvas_.skip(12);
      canvas_.lying_bars(chances());
    }
    remarks();
    std::move(canvas_).write(out);
  }

 private:
  void legend() {
    for (std::size_t i = 0; i < all_.size(); ++i) {
      const std::string summary = all_[i].numeric() ? summary_line(all_[i]) : "";
      if (all_.size() == 1) {
        canvas_.words(capitalized(summary), kInk);
      } else {
        canvas_.words(fmt::format("■ {}{}{}", titles_[i], summary.empty() ? "" : ": ", summary),
                      kSeries[i]);
      }
    }
  }

  [[nodiscard]] std::vector<chart::Bars> chances() const {
    std::vector<chart::Bars> all;
    all.reserve(bands_.rows.size());
    for (const Band& band : bands_.rows) {
      chart::Bars& bars = all.emplace_back(chart::Bars{band.label});
      for (const Band::Cell& cell : band.cells) {
        // A chance too small for a double must not be drawn as none.
        const double least = cell.chance.none() ? 0 : std::numeric_limits<double>::min();
        const double chance = std::max(cell.chance.value(), least);
        bars.each.push_back({chance, chance, chance, cell.chance.percent()});
      }
    }
    return all;
  }

  void panel(const char* heading, Share Band::Cell::* share, double tallest, double height) {
    constexpr std::size_t kMostBars = 90;
    canvas_.skip(14);
    canvas_.words(heading, kInk, kSmall + 1, Face::bold);
    canvas_.skip(8);
    std::vector<std::string> ticks;
    ticks.reserve(bands_.rows.size());
    for (const Band& band : bands_.rows) ticks.push_back(band.tick);
    const chart::Plot plot = canvas_.plot(tallest, height, ticks);
    const bool few = all_.size() == 1 || all_.size() * bands_.rows.size() <= kMostBars;
    if (few && share == &Band::Cell::chance) return canvas_.upright_bars(plot, chances());
    for (std::size_t i = 0; i < all_.size(); ++i) curve(plot, i, share);
  }

  void curve(const chart::Plot& plot, std::size_t series, Share Band::Cell::* share) {
    constexpr double kRoomForDots = 12;
    std::string path;
    for (std::size_t row = 0; row < bands_.rows.size(); ++row) {
      const picture::Point at = plot.at(row, (bands_.rows[row].cells[series].*share).value());
      path += fmt::format("{}{:.1f} {:.1f}", row == 0 ? 'M' : 'L', at.x, at.y);
      if (plot.pitch >= kRoomForDots) canvas_.add({picture::Circle{at, 3}, kSeries[series]});
    }
    canvas_.add({picture::Path{std::move(path)}, {}, kSeries[series], 2});
  }

  void contests() {
    canvas_.skip(10);
    for (std::size_t i = 0; i < all_.size(); ++i) {
      for (std::size_t j = i + 1; j < all_.size(); ++j) {
        const auto [less, equal, more] = contest(all_[i].distribution, all_[j].distribution);
        const odds::Integer total = less + equal + more;
        const bool cut = all_[i].cut || all_[j].cut;
        canvas_.words(
            fmt::format("{} against {}: wins {}, ties {}, loses {}", titles_[i], titles_[j],
                        Share(more, total).percent(cut), Share(equal, total).percent(cut),
                        Share(less, total).percent(cut)),
            kInk);
      }
    }
  }

  void remarks() {
    const auto remark = [&](const std::string& text) {
      canvas_.words(text, chart::kFaintInk, kSmall - 1, Face::italic);
    };
    for (std::size_t i = 0; i < all_.size(); ++i) {
      const std::string whose = all_.size() == 1 ? "" : titles_[i] + ": ";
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
  std::vector<std::string> titles_;
  chart::Canvas canvas_;
};

}  // namespace

void odds_chart(std::string& out, std::span<const Odds> all, chart::Medium medium) {
  OddsChart(all, medium).write(out);
}

}  // namespace kiai::render
