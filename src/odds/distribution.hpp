#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "odds/weights.hpp"

namespace kiai::odds {

// The chance of values[i] is weights[i] / total. The values rise, and no weight is 0.
struct Distribution {
  std::vector<std::int64_t> values;
  Weights weights;
  Integer total;

  [[nodiscard]] std::size_t size() const { return values.size(); }
};

// The chances must add up to 1. A value with no chance is left out.
Distribution distribution_of(const std::map<std::int64_t, Fraction>& chances);

// Says that chains of explosions were followed only so far.
struct Cut {
  int depth = 0;
  Fraction remaining;  // the chance that some chain would have gone on
};

// What a renderer shows.
struct Odds {
  std::string title;
  Distribution distribution;
  std::vector<std::string> words;  // if the outcomes are words, each value is a place in here
  std::optional<Cut> cut;
  std::vector<std::string> notes;

  [[nodiscard]] bool numeric() const { return words.empty(); }
};

struct Summary {
  Fraction mean;
  Fraction variance;
  double deviation = 0;
  std::int64_t median = 0;  // the least value that half of the results do not exceed
};

Summary summary_of(const Distribution& distribution);

// How one result stands to another, independent one, as weights out of the product of the totals.
struct Contest {
  Integer less;
  Integer equal;
  Integer more;
};

Contest contest(const Distribution& left, const Distribution& right);

Fraction fraction(const Integer& part, const Integer& whole);  // in lowest terms

}  // namespace kiai::odds
