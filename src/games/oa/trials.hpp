#pragma once

#include <vector>

#include "rules/game.hpp"

namespace kiai::oa {

// An attack, a save, and what a set of ability rolls qualifies for, to be rolled or studied alone.
std::vector<Maker> trial_makers();

}  // namespace kiai::oa
