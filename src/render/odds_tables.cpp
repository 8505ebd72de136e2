#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "base/words.hpp"
#include "render/layout.hpp"
#include "render/odds.hpp"
#include "render/odds_bands.hpp"
#include "render/odds_forms.hpp"
#include "render/sheet.hpp"

namespace kiai::render {
namespace {

using odds::Odds;

constexpr int kColumnGap = 2;

struct Column {
  std::string heading;
  std::vector<std::string> cells;
  bool left = false;
  std::vector<double> bars;  // in place of cells, each from 0 to 1

  [[nodiscard]] int breadth() const {
    int most = width(heading);
    for (const std::string& cell : cells) most = std::max(most, width(cell));
    return most;
  }
};

using Layout = std::vector<Column>;

std::string bar(double length) {
  constexpr std::array kEighths = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  const auto eighths = static_cast<int>(std::lround(length * 8));
  return repeated("█", eighths / 8) + kEighths[eighths % 8];
}

// The bars share whatever room the figures leave.
void draw_bars(Layout& table) {
  constexpr int kLongest = 40;
  int room = kColumns + kColumnGap;
  int charts = 0;
  for (const Column& column : table) {
    room -= column.breadth() + kColumnGap;
    charts += column.bars.empty() ? 0 : 1;
  }
  for (Column& column : table) {
    for (const double share : column.bars) {
      column.cells.push_back(bar(share * std::clamp(room / charts, 1, kLongest)));
    }
  }
}

// Writes paragraphs and tables as plain text or as Markdown.
class Page {
 public:
  Page(std::string& out, const Look& look)
      : out_(out), start_(out.size()), markdown_(look.format == Format::md), colour_(look.colour) {}

  void heading(std::string_view text) {
    part();
    if (markdown_) {
      out_ += fmt::format("## {}\n", markdown_escaped(text));
      return;
    }
    for (const std::string& line : wrapped(text, kColumns)) {
      out_ += colour_ ? fmt::format("\x1B[1m{}\x1B[0m\n", line) : line + '\n';
    }
  }

  void line(std::string_view text) {
    if (markdown_) {
      out_ += fmt::format("{}{}\n", out_.ends_with("\n\n") || out_.size() == start_ ? "" : "\n",
                          markdown_escaped(text));
    } else {
      append_wrapped(out_, "", text, 2);
    }
  }

  void table(Layout table) {
    part();
    draw_bars(table);
    std::vector<int> breadths;
    breadths.reserve(table.size());
    for (const Column& column : table) breadths.push_back(column.breadth());
    row(table, breadths, [](const Column& column) { return column.heading; });
    if (markdown_) {
      for (const Column& column : table) out_ += column.left ? "|---" : "|--:";
      out_ += "|\n";
    }
    for (std::size_t i = 0; i < table.front().cells.size(); ++i) {
      row(table, breadths, [i](const Column& column) { return column.cells[i]; });
    }
  }

  void part() {
    if (out_.size() > start_) out_ += '\n';
  }

 private:
  void row(const Layout& table, std::span<const int> breadths, auto text_of) {
    for (std::size_t i = 0; i < table.size(); ++i) {
      const std::string text = text_of(table[i]);
      if (markdown_) {
        out_ += fmt::format("| {} ", markdown_escaped(text));
        continue;
      }
      const int before = table[i].left ? 0 : breadths[i] - width(text);
      out_.append(before, ' ') += padded(text, breadths[i] - before + kColumnGap);
    }
    if (!markdown_) out_.erase(out_.find_last_not_of(' ') + 1);
    out_ += markdown_ ? "|\n" : "\n";
  }

  std::string& out_;
  std::size_t start_;
  bool markdown_;
  bool colour_;
};

class Report {
 public:
  Report(std::string& out, std::span<const Odds> all, const Look& look)
      : page_(out, look), all_(all), brief_(look.brief) {
    constexpr int kLongestName = 14;
    lettered_ = all.size() > 1 && std::ranges::any_of(all, [](const Odds& odds) {
                  return width(printable(odds.title)) > kLongestName;
                });
    if (!brief_) bands_ = bands_of(all);
    std::erase_if(bands_.rows, [](const Band& band) { return band.empty(); });
  }

  void write() {
    summaries();
    if (all_.size() > 1 && numeric()) contests();
    if (!brief_) all_.size() == 1 ? alone() : side_by_side();
    remarks();
  }

 private:
  [[nodiscard]] bool numeric() const { return all_.front().numeric(); }
  [[nodiscard]] std::string name(std::size_t i) const {
    return lettered_ ? std::string(1, static_cast<char>('A' + i)) : printable(all_[i].title);
  }

  void summaries() {
    if (all_.size() == 1) {
      page_.heading(all_[0].title);
      if (numeric()) page_.line(capitalized(summary_line(all_[0])));
      return;
    }
    for (std::size_t i = 0; i < all_.size(); ++i) {
      const std::string title = lettered_ ? name(i) + " is " + all_[i].title : name(i);
      page_.line(numeric() ? title + ": " + summary_line(all_[i]) : title);
    }
  }

  void contests() {
    Layout table{{.left = true}, {"Against", {}, true}, {"Wins"}, {"Ties"}, {"Loses"}};
    for (std::size_t i = 0; i < all_.size(); ++i) {
      for (std::size_t j = i + 1; j < all_.size(); ++j) {
        const auto [less, equal, more] = contest(all_[i].distribution, all_[j].distribution);
        const odds::Integer total = less + equal + more;
        const bool cut = all_[i].cut || all_[j].cut;
        const std::array cells{name(i), name(j), Share(more, total).percent(cut),
                               Share(equal, total).percent(cut), Share(less, total).percent(cut)};
        for (std::size_t k = 0; k < cells.size(); ++k) table[k].cells.push_back(cells[k]);
      }
    }
    page_.table(std::move(table));
  }

  void alone() {
    Layout table{labels()};
    if (Column exact = fractions(table.front().breadth()); !exact.cells.empty())
      table.push_back(std::move(exact));
    table.push_back(percents("Chance", 0, &Band::Cell::chance));
    if (numeric()) {
      table.push_back(percents("At least", 0, &Band::Cell::at_least));
      table.push_back(percents("At most", 0, &Band::Cell::at_most));
    }
    table.push_back(bars(0));
    page_.table(std::move(table));
  }

  void side_by_side() {
    constexpr std::size_t kMostAcross = 3;
    const auto tables = [&](const char* heading, Share Band::Cell::* share, bool with_bars) {
      for (std::size_t first = 0; first < all_.size(); first += kMostAcross) {
        Layout table{labels(heading)};
        for (std::size_t i = first; i < std::min(first + kMostAcross, all_.size()); ++i) {
          table.push_back(percents(name(i), i, share));
          if (with_bars) table.push_back(bars(i));
        }
        page_.table(std::move(table));
      }
    };
    tables("Chance of", &Band::Cell::chance, /*with_bars=*/true);
    if (!numeric()) return;
    tables("At least", &Band::Cell::at_least, /*with_bars=*/false);
    tables("At most", &Band::Cell::at_most, /*with_bars=*/false);
  }

  void remarks() {
    std::vector<std::string> lines;
    for (std::size_t i = 0; i < all_.size(); ++i) {
      const std::string whose = all_.size() == 1 ? "" : name(i) + ": ";
      if (all_[i].cut) lines.push_back(whose + describe_cut(all_[i]));
      for (const std::string& note : all_[i].notes)
        lines.push_back(fmt::format("Note: {}{}", whose, note));
    }
    if (bands_.grouped)
      lines.emplace_back("Some rows are ranges. CSV and JSON list every outcome.");
    if (!lines.empty()) page_.part();
    for (const std::string& line : lines) page_.line(line);
  }

  [[nodiscard]] Column labels(const char* heading = nullptr) const {
    constexpr int kLongestLabel = 44;
    Column column{heading != nullptr ? heading : numeric() ? "Value" : "Outcome", {}, !numeric()};
    column.cells.reserve(bands_.rows.size());
    for (const Band& band : bands_.rows) {
      column.cells.emplace_back(clip(printable(band.label), kLongestLabel));
    }
    return column;
  }

  [[nodiscard]] Column percents(std::string heading, std::size_t i,
                                Share Band::Cell::* part) const {
    Column column{std::move(heading)};
    column.cells.reserve(bands_.rows.size());
    for (const Band& band : bands_.rows) {
      const Share& share = band.cells[i].*part;
      column.cells.push_back(share.none() ? "" : share.percent(all_[i].cut.has_value()));
    }
    return column;
  }

  [[nodiscard]] Column bars(std::size_t i) const {
    Column column{.left = true};
    column.bars.reserve(bands_.rows.size());
    const double tallest = bands_.tallest();
    for (const Band& band : bands_.rows)
      column.bars.push_back(band.cells[i].chance.value() / tallest);
    return column;
  }

  // Without cells if any would be too long to fit beside the labels and the other figures.
  [[nodiscard]] Column fractions(int labels) const {
    const int longest = std::min(23, kColumns - 42 - labels);
    Column column{"Fraction"};
    for (const Band& band : bands_.rows) {
      std::string text = odds::fraction(band.cells[0].weight, all_[0].distribution.total).get_str();
      if (std::ssize(text) > longest) return {};
      column.cells.push_back(std::move(text));
    }
    return column;
  }

  Page page_;
  std::span<const Odds> all_;
  bool brief_;
  bool lettered_ = false;
  Bands bands_;
};

}  // namespace

void odds_tables(std::string& out, std::span<const Odds> all, const Look& look) {
  Report(out, all, look).write();
}

}  // namespace kiai::render
