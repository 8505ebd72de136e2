#pragma once

#include <cstdint>
#include <span>

#include "base/function_ref.hpp"
#include "odds/weights.hpp"
#include "rules/play.hpp"

// The driver that answers with every outcome in turn, and knows the exact chance of each.
namespace kiai::study {

constexpr std::int64_t kMostPaths = 1'000'000;
// As the `tries` of Play::retry: a reroll without end, which is renormalised.
constexpr int kUntilItHolds = Range::kOpen;

using Procedure = FunctionRef<void(Play&)>;

// Runs the procedure along each of its paths, and then calls `count` with that path's chance. A
// path that refuses a pin is left out, so the chances may add up to less than 1. False, and as a
// rule at once, if there are more paths than `most`.
[[nodiscard]] bool enumerate(Procedure run, FunctionRef<void(const odds::Fraction&)> count,
                             std::span<const Pin> pins = {}, std::int64_t most = kMostPaths);

}  // namespace kiai::study
