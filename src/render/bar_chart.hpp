#pragma once

#include <string>
#include <vector>

namespace kiai::render {

// Figures from a sample, each a bar with a whisker for its confidence interval.
struct BarChart {
  struct Bar {
    double value = 0;
    double low = 0;
    double high = 0;
    std::string text;  // empty if there is no figure
  };
  struct Row {
    std::string label;
    std::vector<Bar> bars;  // one for each series
  };

  std::string title;
  std::string subtitle;
  std::vector<std::string> series;  // at most kMostSideBySide
  std::vector<Row> rows;
  bool histogram = false;  // the rows are rising numbers, and the figures are shares
};

void write_bar_chart(std::string& out, const BarChart& bars);

}  // namespace kiai::render
