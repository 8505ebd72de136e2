#pragma once

#include "games/oa/hands.hpp"

namespace kiai::oa {

// One try by a method, for the scores that the outline leaves open. Any one hand may be kept.
std::vector<Hand> roll_hands(Play& play, const Method& method, const Outline& outline);

}  // namespace kiai::oa
