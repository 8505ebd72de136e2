#pragma once

#include "rules/game.hpp"

namespace kiai::eotfm {

Game game();
Embedded embedded();  // made by the build from data/eotfm

// A life path, to be rolled or studied alone.
std::vector<Maker> trial_makers();
const Warfare& warfare();

}  // namespace kiai::eotfm
