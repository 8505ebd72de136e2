#pragma once

#include "games/eotfm/character.hpp"

// What a new character may not be. Each function serves both the questions and the audit.
namespace kiai::eotfm {

inline constexpr Rule kScores{"ability-range", "An ability is from 3 to 18.",
                              "Empire of the Flaming Moon, step 1"};
inline constexpr Rule kSwitch{"switch", "Two of the rolls may change places.",
                              "Empire of the Flaming Moon, step 1"};
inline constexpr Rule kMagic{"magic", "Only a character with positive POW starts with magic.",
                             "Empire of the Flaming Moon, step 3"};

Bar bar_given(const Given& given, const Rules& rules);
Bar bar_switch(const Roll& roll, const Rules& rules);
Bar bar_magic(const Character& character, const Rules& rules);

}  // namespace kiai::eotfm
