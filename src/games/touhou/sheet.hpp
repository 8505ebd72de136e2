#pragma once

#include "games/touhou/build.hpp"

// The parts of a character's sheet that have files of their own.
namespace kiai::touhou {

// A bonus that is added to a d20.
inline Display rolled(Show show = Show::cell) { return {show, as_bonus, {}, d20_plus}; }
// Of a number that follows from something which paper may have left blank.
inline Display if_known(bool known, Display display = {}) {
  display.blank = !known;
  return display;
}
std::string ability_check(std::int64_t score);

void describe_today(Sheet& sheet, const Build& build);
void describe_career(Sheet& sheet, const Build& build);
void describe_magic(Sheet& sheet, const Build& build, int fortitude, int will);
void describe_attributes(Sheet& sheet, const Build& build);
void describe_skills(Sheet& sheet, const Build& build);
void describe_feats(Sheet& sheet, const Build& build);
void describe_gear(Sheet& sheet, const Build& build);
void describe_heritage(Sheet& sheet, const Build& build);
void describe_ledger(Sheet& sheet, const Build& build);

}  // namespace kiai::touhou
