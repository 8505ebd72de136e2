#pragma once

#include "rules/game.hpp"

namespace kiai::oa {

Game game();
Embedded embedded();  // made by the build from data/oa

}  // namespace kiai::oa
