#pragma once

#include <optional>
#include <string>
#include <vector>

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
  std::optional<KiPool> ki;
  std::vector<std::string> powers;  // of ki, in words
};
BOOST_DESCRIBE_STRUCT(Npc, (), (name, role, sex, quirk, motive, fen, numbers, ki, powers))

Npc create_npc(Play& play, const Rules& rules);
void describe(Sheet& sheet, const Npc& npc, const Rules& rules);
inline void audit(Findings& /*findings*/, const Npc& /*npc*/, const Rules& /*rules*/) {}
void verify(const Npc& npc, const Rules& rules);
void revise(Form& form, Npc& npc, const Rules& rules);

}  // namespace kiai::oa
