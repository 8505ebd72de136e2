#pragma once

#include "rules/game.hpp"

namespace kiai::touhou {

Game game();
Embedded embedded();  // made by the build from data/touhou

}  // namespace kiai::touhou
