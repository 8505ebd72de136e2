#pragma once

#include <span>

#include "app/stage.hpp"

// What anyone can do, in any game.
namespace kiai::app {

struct CommonAction : ActionHead {
  void (*run)(Stage&);
  bool (*concerns)(const Record&);
  bool whole_cast = false;  // it runs once, and not once for each
};

std::span<const CommonAction> common_actions();

// Their parts that move goods.
void give(Stage& stage);
void take(Stage& stage);
void split_hoard(Stage& stage);
// All that a record could hand over, with its one-off possessions.
Parcel holdings_of(const Record& record);

}  // namespace kiai::app
