#pragma once

#include "games/oa/character.hpp"

// Who may use a weapon, and who would want to.
namespace kiai::oa {

Bar weapon_bar(const Character& character, const Weapon& weapon);

bool is_bow(const Weapon& weapon);
// How much a random character of the class likes it; 0 if it is none of the favourites.
int liking(const Class& cls, const Weapon& weapon);
// Of as many as a fighter carries, with ammunition.
std::int64_t outfitted_price(const Weapon& weapon);

}  // namespace kiai::oa
