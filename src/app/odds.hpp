#pragma once

#include <string>
#include <vector>

#include "app/output.hpp"
#include "odds/budget.hpp"
#include "render/format.hpp"

namespace kiai::app {

struct OddsRequest {
  std::vector<std::string> expressions;
  int depth = odds::kUsualDepth;  // of explosions
  render::Look look;
};

// Prices the whole request, with its printing, before it works out any of it.
void print_odds(const OddsRequest& request, Output& output);

}  // namespace kiai::app
