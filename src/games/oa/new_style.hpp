#pragma once

#include <string>

#include "games/oa/rules.hpp"
#include "rules/play.hpp"
#include "rules/sheet.hpp"

// Building a martial style of one's own.
namespace kiai::oa {

struct NewStyle {
  std::string name;
  const StyleForm* form = nullptr;
  const StyleMethod* method = nullptr;
  Basket<Weapon> weapons;
  Basket<Maneuver> maneuvers;
};
BOOST_DESCRIBE_STRUCT(NewStyle, (), (name, form, method, weapons, maneuvers))

NewStyle create_style(Play& play, const Rules& rules);
void describe(Sheet& sheet, const NewStyle& style, const Rules& rules);
void audit(Findings& findings, const NewStyle& style, const Rules& rules);
void verify(const NewStyle& style, const Rules& rules);

// The smallest real die that covers the sum of the damage modifiers.
Dice style_damage(int modifiers);
void describe_maneuver(Sheet& sheet, const Maneuver& maneuver);

}  // namespace kiai::oa
