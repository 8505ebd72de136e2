#pragma once

#include <span>
#include <string_view>

#include "rules/game.hpp"

namespace kiai {

std::span<const Game> games();

// By id or name. Refuses the unknown, suggesting the nearest.
const Game& game_named(std::string_view name);
const Maker& maker_named(const Game& game, std::string_view name);

// Refuses a game that has no rules for fights.
const Warfare& warfare_of(const Game& game);

}  // namespace kiai
