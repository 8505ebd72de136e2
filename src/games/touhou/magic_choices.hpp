#pragma once

#include "games/touhou/build.hpp"

// What a caster decides besides her purchases.
namespace kiai::touhou {

void choose_second_theme(Play& play, Character& who, const Rules& rules);
// Pinned spells with permanent metamagic come before the purchases, which must leave room for them.
void learn_pinned_versions(Play& play, Character& who, const Rules& rules);
// More are offered while she has a metamagic feat, and magic points left for a spell.
void learn_more_versions(Play& play, Character& who, const Rules& rules);
void choose_mastered(Play& play, Character& who, const Build& build);

}  // namespace kiai::touhou
