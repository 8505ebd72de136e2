#pragma once

#include <string>

#include "games/oa/foes.hpp"
#include "rules/form.hpp"

// People by role.
namespace kiai::oa {

struct Npc {
  std::string name;
  const NpcRole* role = nullptr;
  Sex sex{};
  std::string quirk, motive;
  int fen = 0;
  Foe numbers;
};
BOOST_DESCRIBE_STRUCT(Npc, (), (name, role, sex, quirk, motive, fen, numbers))

Npc create_npc(Play& play, const Rules& rules);
void describe(Sheet& sheet, const Npc& npc, const Rules& rules);
inline void audit(Findings& /*findings*/, const Npc& /*npc*/, const Rules& /*rules*/) {}
void verify(const Npc& npc, const Rules& rules);
void revise(Form& form, Npc& npc, const Rules& rules);

}  // namespace kiai::oa
