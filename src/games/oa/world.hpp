#pragma once

#include "games/oa/character.hpp"
#include "rules/game.hpp"

// What the game master rolls: treasure, monsters, people and years.
namespace kiai::oa {

std::vector<Maker> world_makers();
std::vector<Month> months(const void* rules);

// Why a character cannot use a magic item; empty if nothing forbids it.
std::string why_unusable(const Ware& ware, const Character& character, const Rules& rules);

}  // namespace kiai::oa
