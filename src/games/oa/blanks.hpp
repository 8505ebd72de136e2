#pragma once

#include <string_view>

#include "games/oa/character.hpp"
#include "rules/sheet.hpp"

// What a copy from paper leaves unknown.
namespace kiai::oa {

// With each unknown score at its highest, so that no limit is blamed on a stand-in.
Subject at_best(const Character& character, const Rules& rules,
                FunctionRef<bool(std::string_view key)> knows);

// Blanks whatever on a finished sheet follows from an unknown, which is whatever changes when the
// unknown does. `describe` is what filled the sheet.
void blank_what_follows(Sheet& sheet, const Character& character, const Rules& rules,
                        void (*describe)(Sheet&, const Character&, const Rules&));

}  // namespace kiai::oa
