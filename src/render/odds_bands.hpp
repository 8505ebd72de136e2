#pragma once

#include <span>
#include <string>
#include <vector>

#include "odds/distribution.hpp"
#include "render/share.hpp"

namespace kiai::render {

// One row of a table, or one bar of a chart: an outcome, or a range of them.
struct Band {
  struct Cell {
    odds::Integer weight;
    Share chance;
    Share at_least;  // its first value
    Share at_most;   // its last
  };

  std::string label;
  std::string tick;         // shorter, for an axis
  std::vector<Cell> cells;  // one for each of the odds

  [[nodiscard]] bool empty() const;
};

struct Bands {
  std::vector<Band> rows;  // a gap between evenly spaced values is an empty row
  bool grouped = false;    // whether some row has several outcomes

  [[nodiscard]] double tallest() const;
};

// Few enough rows to read, which cover every outcome. The odds are all numbers or all words.
Bands bands_of(std::span<const odds::Odds> all);

}  // namespace kiai::render
