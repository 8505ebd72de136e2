#pragma once

#include <string>

#include <fmt/core.h>

#include "dice/dice.hpp"

namespace kiai {

// What to roll, in the notation of `kiai roll`, where a hit does at least 1 point. The notation
// limits each die and not a sum, so several dice are left as they are.
inline std::string hit_roll(const dice::Dice& damage) {
  if (damage.min() >= 1 || damage.count > 1) return damage.str();
  if (damage.max() <= 1) return "1";
  return fmt::format("1d{}min{}{:+}", damage.sides, 1 - damage.plus, damage.plus);
}

}  // namespace kiai
