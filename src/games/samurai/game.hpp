#pragma once

#include "rules/game.hpp"

namespace kiai::samurai {

Game game();
Embedded embedded();  // made by the build from data/samurai

}  // namespace kiai::samurai
