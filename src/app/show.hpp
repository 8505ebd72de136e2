#pragma once

#include <string>

#include "app/printer.hpp"
#include "app/who.hpp"

namespace kiai::app {

struct ShowRequest {
  std::string who;
  Opening opening;
  View view;
  bool save = false;  // the packs and overrides, or what is not in the campaign yet
};

void show(const ShowRequest& request, LazyBinder binder, Output& out);

}  // namespace kiai::app
