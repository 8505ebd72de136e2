#include <cmath>

#include "app/study.hpp"
#include "base/words.hpp"
#include "render/layout.hpp"

namespace kiai::app {
namespace {

using study::as_percentage;
using study::Estimate;
using study::Tally;
using Cells = std::vector<std::string>;

constexpr std::size_t kWordsInBrief = 12;
constexpr int kLabelColumns = 30;

std::string cut(std::string_view label) {
  return width(label) <= kLabelColumns ? std::string(label)
                                       : std::string(clip(label, kLabelColumns - 1)) + "…";
}

// One line of a comparison: a mean or a share, in each series that has one.
struct Statistic {
  std::string label;
  const Tally* mean_of = nullptr;  // null for a share
  std::vector<std::optional<Estimate>> each;

  [[nodiscard]] std::string text(double figure) const {
    return mean_of != nullptr ? figure_text(*mean_of, figure) : as_percentage(figure);
  }
  [[nodiscard]] std::string with_margin(const std::optional<Estimate>& estimate) const {
    if (!estimate) return "";
    std::string margin = text(estimate->margin());
    if (margin.ends_with('%')) margin.pop_back();
    return fmt::format("{} ±{}", text(estimate->value), margin);
  }
};

class StudyPage {
 public:
  explicit StudyPage(const Study& result) : study_(result) {}

  Sheet write() && {
    page_.title = "A study of " + study_.thing;
    if (!study_.by.empty()) page_.title += ", by " + uncapitalized(label_of(study_.by));
    page_.subtitle =
        fmt::format("{} made at random{}. Each range and ± holds with 95% confidence.",
                    with_commas(study_.count),
                    study_.versus.empty() ? "" : ", and as many with " + study_.versus);
    page_.footer = study_.footer;
    sort_values();
    if (!study_.key.empty()) {
      for (const Tally* value : varied_) in_full(*value);
    } else if (!study_.versus.empty()) {
      changes();
    } else if (!study_.by.empty()) {
      groups();
    } else {
      overview();
    }
    page_.section("Not in the tables");
    if (!always_.empty()) page_.note("Always the same", join(always_, "; ") + '.');
    if (!too_varied_.empty()) page_.note("Too varied to count", join(too_varied_, "; ") + '.');
    return std::move(page_);
  }

 private:
  // The key gives way if there is no room for it.
  [[nodiscard]] std::string short_caption(const Tally& value) const {
    std::string caption = study_.caption(value);
    return width(caption) > kLabelColumns && caption.starts_with(value.label) ? value.label
                                                                              : caption;
  }

  // Before one of a word's outcomes, which needs the room.
  [[nodiscard]] std::string prefix_of(const Tally& value) const {
    const bool by_key = study_.names_keys && value.key.find('.') == std::string::npos;
    return (by_key ? label_of(value.key) : study_.caption(value)) + ": ";
  }

  void sort_values() {
    for (const Tally* value : study_.values()) {
      const bool fixed = !value->varies() && value->count == study_.pooled.count();
      if (value->too_varied) {
        too_varied_.push_back(study_.caption(*value));
      } else if (!fixed || value->kind == Tally::Kind::flag || !study_.key.empty()) {
        varied_.push_back(value);
      } else if (value->kind == Tally::Kind::word) {
        always_.push_back(study_.caption(*value) + " is " + value->words.begin()->second.name);
      } else {
        always_.push_back(study_.caption(*value) + " is " + with_commas(value->least));
      }
    }
  }

  [[nodiscard]] Statistic figure_of(const Tally& value) const {
    Statistic figure{short_caption(value), value.kind == Tally::Kind::number ? &value : nullptr};
    figure.each.reserve(study_.series.size());
    for (const Series& series : study_.series) figure.each.push_back(series.figure(value));
    return figure;
  }

  [[nodiscard]] Statistic figure_of(std::string label, std::span<const std::int64_t> times) const {
    Statistic figure{std::move(label)};
    figure.each.resize(times.size());
    for (std::size_t i = 0; i < times.size(); ++i) {
      if (study_.series[i].tallies.count() > 0) figure.each[i] = study_.series[i].share(times[i]);
    }
    return figure;
  }

  [[nodiscard]] std::vector<std::int64_t> holders(const Tally& value) const {
    std::vector<std::int64_t> counts;
    counts.reserve(study_.series.size());
    for (const Series& series : study_.series) {
      const Tally* own = series.tallies.find(value);
      counts.push_back(own != nullptr ? own->count : 0);
    }
    return counts;
  }

  // Means, how often each flag is set, and the shares of words.
  [[nodiscard]] std::vector<Statistic> all_figures(std::size_t most_words) const {
    std::vector<Statistic> figures;
    for (const Tally* value : varied_) {
      if (value->kind == Tally::Kind::word) {
        for (const Spread::Line& line : spread_of(study_, *value, most_words).lines)
          figures.push_back(figure_of(prefix_of(*value) + line.label, line.times));
        continue;
      }
      figures.push_back(figure_of(*value));
      if (study_.versus.empty() || value->count == study_.pooled.count()) continue;
      figures.push_back(figure_of("Has " + short_caption(*value), holders(*value)));
    }
    return figures;
  }

  // A column for each series, in as many grids as it takes to fit a terminal.
  void across(const std::string& heading, std::span<const Statistic> figures, bool with_counts) {
    constexpr std::size_t kMostAcross = 3;
    for (std::size_t first = 0; first < study_.series.size(); first += kMostAcross) {
      const std::size_t end = std::min(first + kMostAcross, study_.series.size());
      Grid grid{{heading}};
      Cells counts = {"How many"};
      for (std::size_t i = first; i < end; ++i) {
        grid.columns.push_back(study_.series[i].name);
        counts.push_back(with_commas(study_.series[i].tallies.count()));
      }
      if (with_counts) grid.add(std::move(counts));
      for (const Statistic& figure : figures) {
        Cells cells = {cut(figure.label)};
        bool any = false;
        for (std::size_t i = first; i < end; ++i) {
          cells.push_back(figure.with_margin(figure.each[i]));
          any = any || figure.each[i];
        }
        if (any) grid.add(std::move(cells));
      }
      page_.grid(std::move(grid));
    }
  }

  static Grid summaries(std::string heading) {
    return {{std::move(heading), "Have it", "Mean", "Least", "Median", "Most"}};
  }

  static void summarize(Grid& grid, std::string_view name, const Series& series,
                        const Tally& like) {
    const Tally* own = series.tallies.find(like);
    if (own == nullptr) return;
    const bool all = own->count == series.tallies.count();
    grid.add({cut(name), all ? "all" : as_percentage(series.share(own->count).value),
              Statistic{.mean_of = own}.with_margin(own->mean()), with_commas(own->least),
              with_commas(own->percentile(50)), with_commas(own->most)});
  }

  // Of the only series.
  void shares(const Tally& value, std::size_t most_words) {
    constexpr double kLongestBar = 14;
    const Spread spread = spread_of(study_, value, most_words);
    std::int64_t most = 1;
    for (const Spread::Line& line : spread.lines) most = std::max(most, line.times.front());
    Grid grid{{cut(short_caption(value)), "Share", "Range", ""}};
    for (const auto& [label, times] : spread.lines) {
      const Estimate share = study_.series.front().share(times.front());
      const double length = kLongestBar * static_cast<double>(times[0]) / static_cast<double>(most);
      grid.add({cut(label), as_percentage(share.value), range_of(share),
                render::repeated("█", static_cast<int>(std::lround(length)))});
    }
    page_.grid(std::move(grid));
  }

  void overview() {
    const Series& all = study_.series.front();
    Grid numbers = summaries("Value");
    Grid flags{{"Value", "Yes", "Range"}};
    for (const Tally* value : varied_) {
      if (value->kind == Tally::Kind::number)
        summarize(numbers, short_caption(*value), all, *value);
      if (value->kind == Tally::Kind::flag) {
        const Estimate share = *all.figure(*value);
        flags.add({cut(short_caption(*value)), as_percentage(share.value), range_of(share)});
      }
    }
    page_.section("Numbers");
    page_.grid(std::move(numbers));
    page_.section("Yes or no");
    page_.grid(std::move(flags));
    page_.section("Words");
    for (const Tally* value : varied_) {
      if (value->kind == Tally::Kind::word) shares(*value, kWordsInBrief);
    }
  }

  void groups() {
    page_.section("Means and shares");
    across("Value", all_figures(kWordsInBrief), /*with_counts=*/true);
  }

  // Among hundreds of figures some pass their margins by chance, so a change must pass twice that.
  void changes() {
    const std::vector<Statistic> figures = all_figures(Tally::kMostWords);
    for (std::size_t i = 0; i < study_.series.size(); i += 2) {
      page_.section(study_.by.empty() ? "What changes" : study_.series[i].name);
      Grid grid{{"Value", "Without", "With", "Change"}};
      for (const Statistic& figure : figures) {
        const auto& before = figure.each[i];
        const auto& after = figure.each[i + 1];
        if (before && after) {
          const Estimate change = study::difference(*before, *after);
          if (std::abs(change.value) <= 2 * change.margin()) continue;
          grid.add({cut(figure.label), figure.text(before->value), figure.text(after->value),
                    (change.value > 0 ? "+" : "") + figure.with_margin(change)});
        } else if (figure.mean_of != nullptr && is_one_sided(*figure.mean_of, i)) {
          grid.add({cut(figure.label), figure.with_margin(before), figure.with_margin(after),
                    after ? "new" : "gone"});
        }
      }
      if (grid.lines.empty()) page_.note("", "Nothing changes by more than chance would explain.");
      page_.grid(std::move(grid));
    }
  }

  // Whether one of two series has it too often for the other's lack of it to be chance.
  [[nodiscard]] bool is_one_sided(const Tally& value, std::size_t first) const {
    constexpr int kOften = 20;
    const auto has_it = [&](const Series& series) {
      const Tally* own = series.tallies.find(value);
      return own != nullptr && own->count >= kOften;
    };
    return has_it(study_.series[first]) || has_it(study_.series[first + 1]);
  }

  void in_full(const Tally& value) {
    page_.section(study_.caption(value));
    if (value.kind == Tally::Kind::flag) {
      const std::vector<Statistic> figures = {figure_of(value)};
      return across("Yes", figures, /*with_counts=*/true);
    }
    if (value.kind == Tally::Kind::number) {
      Grid grid = summaries("Of");
      for (const Series& series : study_.series) summarize(grid, series.name, series, value);
      page_.grid(std::move(grid));
      if (value.rounded) page_.note("", "Medians and rows go by a number's first three figures.");
    }
    if (study_.series.size() == 1) return shares(value, Tally::kMostWords);
    const Spread spread = spread_of(study_, value, Tally::kMostWords);
    std::vector<Statistic> figures;
    figures.reserve(spread.lines.size());
    for (const auto& [label, times] : spread.lines) figures.push_back(figure_of(label, times));
    across(cut(short_caption(value)), figures, /*with_counts=*/false);
  }

  const Study& study_;
  Sheet page_;
  std::vector<const Tally*> varied_;
  std::vector<std::string> always_;
  std::vector<std::string> too_varied_;
};

}  // namespace

Sheet study_page(const Study& result) { return StudyPage(result).write(); }

}  // namespace kiai::app
