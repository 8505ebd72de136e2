#pragma once

#include "rules/game.hpp"

namespace kiai::samurai {

Game game();
Embedded embedded();  // made by the build from data/samurai

// An opposed roll, to be rolled or studied alone.
std::vector<Maker> trial_makers();
const Warfare& warfare();

}  // namespace kiai::samurai
