#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "app/rulebooks.hpp"

// What packs say of themselves, without being laid over a game.
namespace kiai::app {

// The game that the first of these is for. Each is a file or a built-in pack, as --rules names it.
std::string game_of_packs(std::span<const std::string> names);

// The file and line that took away the row whose id `fault` quotes, if one of these did.
std::optional<std::string> removal_behind(std::string_view fault, const Game& game,
                                          std::span<const PackSource> packs);

}  // namespace kiai::app
