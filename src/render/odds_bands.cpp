#include "render/odds_bands.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include <fmt/core.h>

#include "odds/partial.hpp"

namespace kiai::render {
namespace {

using odds::Integer;
using odds::Lattice;
using odds::Odds;

constexpr std::size_t kMostSingles = 120;
constexpr int kMostRanges = 50;
constexpr int kRarity = 10'000;  // an end that is rarer than one in this many shares a row

struct Span {
  std::int64_t first = 0;
  std::int64_t last = 0;
};

Lattice lattice_of(std::span<const Odds> all) {
  const std::int64_t origin = all.front().distribution.values.front();
  Lattice lattice{origin, origin, 0};
  for (const Odds& each : all) {
    for (const std::int64_t value : each.distribution.values) {
      lattice.min = std::min(lattice.min, value);
      lattice.max = std::max(lattice.max, value);
      if (lattice.stride == 1) continue;
      const auto [low, high] = std::minmax(origin, value);
      lattice.stride = std::gcd(lattice.stride, odds::distance(low, high));
    }
  }
  return lattice;
}

// All but the rare ends.
Lattice core_of(std::span<const Odds> all, std::uint64_t stride) {
  Lattice core{INT64_MAX, INT64_MIN, stride};
  for (const Odds& each : all) {
    const auto& [values, weights, total] = each.distribution;
    const Integer rare = total / kRarity;
    std::size_t low = 0;
    std::size_t high = values.size() - 1;
    for (Integer sum = odds::integer_of(weights[low]); sum <= rare;) odds::add(sum, weights[++low]);
    for (Integer sum = odds::integer_of(weights[high]); sum <= rare;)
      odds::add(sum, weights[--high]);
    core.min = std::min(core.min, values[low]);
    core.max = std::max(core.max, values[high]);
  }
  return core;
}

// A span for each value within `part`, or none if there are too many.
std::vector<Span> singles(std::span<const Odds> all, const Lattice& part) {
  std::set<std::int64_t> values;
  if (part.places() <= kMostSingles) {
    for (std::size_t place = 0; place < part.size(); ++place) values.insert(part.value(place));
  }
  for (const Odds& each : all) {
    for (const std::int64_t value : each.distribution.values) {
      if (value >= part.min && value <= part.max) values.insert(value);
      if (values.size() > kMostSingles) return {};
    }
  }
  std::vector<Span> spans;
  spans.reserve(values.size());
  for (const std::int64_t value : values) spans.push_back({value, value});
  return spans;
}

// Of a round width, each ending on a multiple of it: 1 to 20, 21 to 40.
std::vector<Span> ranges(const Lattice& core, const Lattice& whole) {
  __int128 places = 1;
  for (int step = 0; places * kMostRanges < core.place(core.max); ++step) {
    places = step % 3 == 1 ? places * 5 / 2 : places * 2;
  }
  const __int128 width = places * core.stride;
  const __int128 before = __int128{core.min} - 1;
  std::vector<Span> spans;
  for (__int128 end = before - (before % width + width) % width; end < core.max; end += width) {
    spans.push_back({static_cast<std::int64_t>(std::max<__int128>(end + 1, whole.min)),
                     static_cast<std::int64_t>(std::min<__int128>(end + width, whole.max))});
  }
  return spans;
}

Band::Cell cell_of(const Integer& below, const Integer& weight, const Integer& total) {
  return {weight, {weight, total}, {total - below, total}, {below + weight, total}};
}

Bands number_bands(std::span<const Odds> all) {
  const Lattice whole = lattice_of(all);
  std::vector<Span> spans = singles(all, whole);
  Bands bands{.grouped = spans.empty()};
  if (bands.grouped) {
    const Lattice core = core_of(all, whole.stride);
    spans = singles(all, core);
    if (spans.empty()) spans = ranges(core, whole);
  }
  const auto add = [&](std::string label, std::string tick) {
    bands.rows.push_back({std::move(label), std::move(tick)});
  };
  const Span shown{spans.front().first, spans.back().last};
  if (shown.first > whole.min) add(fmt::format("under {}", shown.first), "");
  for (const auto& [first, last] : spans) {
    const std::string start = std::to_string(first);
    add(first == last ? start : fmt::format("{} to {}", first, last), start);
  }
  if (shown.last < whole.max) add(fmt::format("over {}", shown.last), "");
  if (shown.first > whole.min) spans.insert(spans.begin(), {whole.min, shown.first - 1});
  if (shown.last < whole.max) spans.push_back({shown.last + 1, whole.max});

  for (const Odds& each : all) {
    const auto& [values, weights, total] = each.distribution;
    Integer below;
    std::size_t next = 0;
    for (std::size_t row = 0; row < spans.size(); ++row) {
      Integer weight;
      for (; next < values.size() && values[next] <= spans[row].last; ++next) {
        odds::add(weight, weights[next]);
      }
      bands.rows[row].cells.push_back(cell_of(below, weight, total));
      below += weight;
    }
  }
  return bands;
}

// A row for each word, in the order in which they first appear.
Bands word_bands(std::span<const Odds> all) {
  Bands bands;
  std::map<std::string_view, std::vector<Integer>> weights;
  for (std::size_t column = 0; column < all.size(); ++column) {
    const odds::Distribution& distribution = all[column].distribution;
    for (std::size_t i = 0; i < distribution.size(); ++i) {
      const std::string& word = all[column].words[distribution.values[i]];
      const auto [row, fresh] = weights.try_emplace(word, all.size());
      if (fresh) bands.rows.push_back({word, word});
      odds::add(row->second[column], distribution.weights[i]);
    }
  }
  for (std::size_t column = 0; column < all.size(); ++column) {
    Integer below;
    for (Band& band : bands.rows) {
      const Integer& weight = weights[band.label][column];
      band.cells.push_back(cell_of(below, weight, all[column].distribution.total));
      below += weight;
    }
  }
  return bands;
}

}  // namespace

bool Band::empty() const {
  return std::ranges::all_of(cells, [](const Cell& cell) { return cell.chance.none(); });
}

double Bands::tallest() const {
  double most = 0;
  for (const Band& band : rows) {
    for (const Band::Cell& cell : band.cells) most = std::max(most, cell.chance.value());
  }
  return most;
}

Bands bands_of(std::span<const Odds> all) {
  return all.front().numeric() ? number_bands(all) : word_bands(all);
}

}  // namespace kiai::render
