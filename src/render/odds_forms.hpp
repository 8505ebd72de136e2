#pragma once

#include <span>
#include <string>

#include "odds/distribution.hpp"
#include "render/chart.hpp"
#include "render/format.hpp"

// The forms that write_odds chooses among, and what they share.
namespace kiai::render {

void odds_tables(std::string& out, std::span<const odds::Odds> all, const Look& look);
void odds_json(std::string& out, std::span<const odds::Odds> all, bool brief);
void odds_csv(std::string& out, std::span<const odds::Odds> all);
void odds_chart(std::string& out, std::span<const odds::Odds> all, chart::Medium medium);

// "mean 10.5 (21/2), deviation 2.96, median 10, from 3 to 18"
std::string summary_line(const odds::Odds& odds);
// " (21/2)", or nothing if that would be long or a whole number.
std::string in_brackets(const odds::Fraction& number);

}  // namespace kiai::render
