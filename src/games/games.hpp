#pragma once

#include <span>
#include <string_view>

#include "rules/game.hpp"

namespace kiai {

std::span<const Game> games();

// By id or name. Refuses the unknown, suggesting the nearest.
const Game& game_named(std::string_view name);
const Maker& maker_named(const Game& game, std::string_view name);

}  // namespace kiai
