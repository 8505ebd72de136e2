#pragma once

#include <span>
#include <string>

#include "odds/distribution.hpp"
#include "render/format.hpp"

namespace kiai::render {

constexpr std::size_t kMostSideBySide = 8;

// Refuses a format that odds have no form in.
void require_odds_format(Format format);
// Whether the format spells out the fraction of every outcome, however long.
constexpr bool lists_fractions(Format format) {
  return format == Format::json || format == Format::csv;
}

// One to kMostSideBySide odds, all of numbers or all of words. Those of numbers also get their
// summaries, and the chance that each beats each other.
void write_odds(std::string& out, std::span<const odds::Odds> all, const Look& look);

// In a sentence or two, for odds with a cut.
std::string describe_cut(const odds::Odds& odds);

}  // namespace kiai::render
