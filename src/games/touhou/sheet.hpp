#pragma once

#include "games/touhou/build.hpp"

// The parts of a character's sheet that have files of their own.
namespace kiai::touhou {

void describe_magic(Sheet& sheet, const Build& build, int fortitude, int will);
void describe_attributes(Sheet& sheet, const Build& build);
void describe_skills(Sheet& sheet, const Build& build);
void describe_feats(Sheet& sheet, const Build& build);
void describe_gear(Sheet& sheet, const Build& build);
void describe_heritage(Sheet& sheet, const Build& build);
void describe_ledger(Sheet& sheet, const Build& build);

}  // namespace kiai::touhou
