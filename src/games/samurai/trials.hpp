#pragma once

#include <vector>

#include "rules/game.hpp"

namespace kiai::samurai {

// An opposed roll, to be rolled or studied alone.
std::vector<Maker> trial_makers();

}  // namespace kiai::samurai
