#pragma once

#include "games/touhou/build.hpp"

namespace kiai::touhou {

// Completes a character's purchases around her classes and her theme. It leaves alone the scores
// that are not 0 in `fixed`.
void go_shopping(Build& build, const Scores& fixed, Chance& chance);

// The same for one who is already in play: it adds no defects, and no trinkets.
void go_shopping_again(Build& build, Chance& chance);

// The character points that the attributes required by her classes will take.
int required_points(const Build& build);

// Skills for a list of `count`, those that `of` and her theme call for first.
void suggest_skills(Basket<Skill>& skills, int count, int most_combat, const Class& of,
                    const Character& who, Chance& chance, const Rules& rules);

}  // namespace kiai::touhou
