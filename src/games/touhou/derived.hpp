#pragma once

#include "games/touhou/build.hpp"

// The calculated values, each with its terms.
namespace kiai::touhou {

Sum ability_score(const Build& build, Ability ability);
Sum hit_points(const Build& build);
Dice energy_die(const Build& build, int level);
Sum energy_points(const Build& build);
Sum base_attack(const Build& build);
Sum armor_class(const Build& build);
Sum armor_points(const Build& build);
Ability ability_for(Save save);
Sum saving_throw(const Build& build, Save save);
Sum initiative(const Build& build);
Sum land_speed(const Build& build);
Sum wealth(const Build& build);
// A construct concentrates with Wisdom. A combat skill has no ability.
std::optional<Ability> ability_for(const Build& build, const Skill& skill);
// What adds to a skill besides its ranks and its ability.
Sum skill_aids(const Build& build, const Skill& skill);
Sum skill_bonus(const Build& build, const Skill& skill);
// Of an NPC. 0 stands for a half, -1 for a third.
Sum challenge_rating(const Build& build);
std::string as_rating(std::int64_t rating);

// Nothing but the terms of a boon.
Sum boon_total(const Build& build, Boon boon);

}  // namespace kiai::touhou
