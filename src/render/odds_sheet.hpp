#pragma once

#include <span>

#include "odds/distribution.hpp"
#include "rules/sheet.hpp"

namespace kiai::render {

// Adds a section with the tables of some odds, which are as for write_odds.
void describe_odds(Sheet& page, std::span<const odds::Odds> all);

}  // namespace kiai::render
