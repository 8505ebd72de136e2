#pragma once

#include "rules/game.hpp"

namespace kiai::touhou {

Game game();
Embedded embedded();  // made by the build from data/touhou

// A dynamic casting, to be rolled or studied alone.
std::vector<Maker> trial_makers();
const Warfare& warfare();

}  // namespace kiai::touhou
