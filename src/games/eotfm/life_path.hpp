#pragma once

#include "games/eotfm/character.hpp"

// Step 6: backgrounds.
namespace kiai::eotfm {

inline constexpr Rule kLifePath{"life-path",
                                "Each fate follows from the last, and only fate makes a genin or "
                                "a ronin.",
                                "Empire of the Flaming Moon, step 6"};

void live_youth(Play& play, Character& character, const Rules& rules);
void audit_path(Findings& findings, const Character& character);

// What has been gained and not lost again, without repeats.
std::vector<const Gain*> held_gains(const Character& character);

// The life path, told in a few sentences.
std::string story_of(const Character& character, const Rules& rules);

}  // namespace kiai::eotfm
