#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "app/binder.hpp"
#include "app/printer.hpp"

namespace kiai::app {

struct ShowRequest {
  std::string who;  // names, numbers, files or GAME/NAME, joined by commas; "3xWHO" repeats one
  std::vector<std::string> packs;
  Overrides overrides;
  std::int64_t seed = 0;
  View view;
  bool save = false;  // the packs and overrides, or what is not in the campaign yet
};

// The campaign is opened only if it is needed.
void show(const ShowRequest& request, FunctionRef<Binder&()> binder, Output& out);

}  // namespace kiai::app
