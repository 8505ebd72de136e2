#pragma once

#include <string>

#include "app/acting.hpp"
#include "app/printer.hpp"
#include "app/who.hpp"

// `kiai do`.
namespace kiai::app {

struct PerformRequest {
  std::string who;
  Attempt attempt;  // with no action, the actions are listed
  std::vector<std::string> packs;
  View view;
  // If set, has a person answer. False if they gave up.
  FunctionRef<bool(Interview&)> converse;
};

// A campaign's characters are changed. Any others are printed, and their files left alone.
void perform(const PerformRequest& request, LazyBinder binder, Output& out);

}  // namespace kiai::app
