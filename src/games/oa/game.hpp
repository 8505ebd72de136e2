#pragma once

#include "rules/game.hpp"

namespace kiai::oa {

Game game();
Embedded embedded();  // made by the build from data/oa

// An attack, a save, and what a set of ability rolls qualifies for, to be rolled or studied alone.
std::vector<Maker> trial_makers();
const Warfare& warfare();

}  // namespace kiai::oa
