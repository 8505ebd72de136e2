#pragma once

#include <string>
#include <vector>

#include "app/binder.hpp"
#include "rules/play.hpp"

// Putting right an earlier action, or a choice made at the start, without losing what came after.
//
// Those whom it touched are put back as they were, and each later change of theirs is made again in
// order: an action with its own answers and dice, an edit as it was. All that is one more change,
// so it can be undone.
namespace kiai::app {

struct Amendment {
  Id record = 0;
  Id change = 0;  // from the record's story
  bool reverse = false;
  std::vector<Pin> pins;  // the answers that it should have had
  std::vector<Waiver> waivers;
};
BOOST_DESCRIBE_STRUCT(Amendment, (), (record, change, reverse, pins, waivers))

// Says what it did, and then what no longer fits.
std::vector<std::string> amend(Binder& binder, const Amendment& amendment);

}  // namespace kiai::app
