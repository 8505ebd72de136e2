#pragma once

#include <string>
#include <vector>

#include "render/chart.hpp"

namespace kiai::render {

// Figures from a sample, each a bar with a whisker for its confidence interval.
struct BarChart {
  std::string title;
  std::string subtitle;
  std::vector<std::string> series;  // at most kMostSideBySide
  std::vector<chart::Bars> rows;
  bool histogram = false;  // the rows are rising numbers, and the figures are shares
};

void write_bar_chart(std::string& out, const BarChart& bars, chart::Medium medium);

}  // namespace kiai::render
