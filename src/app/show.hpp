#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "app/printer.hpp"

namespace kiai::app {

struct ShowRequest {
  std::string who;  // files or GAME/NAME, joined by commas; "3xWHO" repeats one
  std::vector<std::string> packs;
  Overrides overrides;
  std::int64_t seed = 0;
  View view;
};

void show(const ShowRequest& request, Output& out);

}  // namespace kiai::app
