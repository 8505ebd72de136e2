#pragma once

#include "rules/game.hpp"

namespace kiai::eotfm {

Game game();
Embedded embedded();  // made by the build from data/eotfm

}  // namespace kiai::eotfm
