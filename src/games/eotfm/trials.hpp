#pragma once

#include <vector>

#include "rules/game.hpp"

namespace kiai::eotfm {

// A life path, to be rolled or studied alone.
std::vector<Maker> trial_makers();

}  // namespace kiai::eotfm
