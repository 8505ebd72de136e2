#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/output.hpp"
#include "odds/budget.hpp"
#include "odds/distribution.hpp"
#include "render/format.hpp"

namespace kiai::app {

struct OddsRequest {
  std::vector<std::string> expressions;
  int depth = odds::kUsualDepth;  // of explosions
  render::Look look;
};

// Prices the whole request, with its printing, before it works out any of it.
std::vector<odds::Odds> odds_of_dice(const OddsRequest& request,
                                     double most_work = odds::kMostWork);
void print_odds(const OddsRequest& request, Output& output);

// For each roll of a sheet, a test's chance or any other's mean and range. Empty for one that is no
// roll, or that would take the work past `most_work`.
std::vector<std::string> chances_in_brief(std::span<const std::string> rolls, double most_work);

}  // namespace kiai::app
