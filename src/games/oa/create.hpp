#pragma once

#include "games/oa/character.hpp"
#include "rules/form.hpp"

namespace kiai::oa {

Character create(Play& play, const Rules& rules);

// What a player's next character has from the last.
struct Heritage {
  int points = 0;  // for honor, to add to rolls
  const Character* sibling = nullptr;
  int place = 0;  // on the sibling's chart
};
Character create_heir(Play& play, const Rules& rules, const Heritage& heritage);

void audit(Findings& findings, const Character& character, const Rules& rules);
void verify(const Character& character, const Rules& rules);

void make_blank(Character& character, const Rules& rules);
void revise(Form& form, Character& character, const Rules& rules);
// The form's fields for rank, family and honor.
void copy_birth(Form& form, Character& who, const Rules& rules);
inline Kin* kin_of(Character& character) {
  return character.birth.clan ? &*character.birth.clan : nullptr;
}

}  // namespace kiai::oa
