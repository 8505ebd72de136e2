#pragma once

#include "games/touhou/character.hpp"

namespace kiai {
class Scene;
}

namespace kiai::touhou {

int experience_for(int level, const Rules& rules);
// How many of her levels her experience does not reach.
int levels_beyond_experience(const Character& who, const Rules& rules);
// False if paper did not give it.
bool knows_experience(const Character& who);
// All that she has earned, which her level must match.
Sum experience_earned(const Character& who, const Rules& rules);
// Less what she has spent, which the next level must wait for.
Sum experience(const Character& who, const Rules& rules);
// The percentage that uneven classes cost someone with no favored class.
int experience_penalty(const Character& who, const Rules& rules);

void gain_experience(Scene& scene, Character& who, std::int64_t amount, const Rules& rules);
void award_points(Scene& scene, Character& who, int points);

}  // namespace kiai::touhou
