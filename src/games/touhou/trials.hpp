#pragma once

#include <vector>

#include "rules/game.hpp"

namespace kiai::touhou {

// A dynamic casting, to be rolled or studied alone.
std::vector<Maker> trial_makers();

}  // namespace kiai::touhou
