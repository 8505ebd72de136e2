#pragma once

#include "games/samurai/life.hpp"

// The course of a passion.
namespace kiai::samurai {

// What a roll on it does: the mood, the passion's own change and its check.
void feel(Life& life, const Measure& passion, const Skill& skill, Result result);
// For one who is in a mood. To have failed while inspired is a shock.
void end_mood(Life& life, bool seems_failed);

}  // namespace kiai::samurai
