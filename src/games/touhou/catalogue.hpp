#pragma once

#include "games/touhou/character.hpp"

// Monsters and spells as they are printed, and encounters.
namespace kiai::touhou {

struct Monster {
  const Creature* creature = nullptr;
  std::string head;  // the id of a Yukkuri's
};
BOOST_DESCRIBE_STRUCT(Monster, (), (creature, head))

struct SpellEntry {
  const Spell* spell = nullptr;
};
BOOST_DESCRIBE_STRUCT(SpellEntry, (), (spell))

// Some monsters, or a leader with followers who are all alike.
struct Encounter {
  Maybe<Creature> monster;
  std::optional<Character> leader, follower;
  int number = 1;  // of monsters or followers
};
BOOST_DESCRIBE_STRUCT(Encounter, (), (monster, leader, follower, number))

// "Tiny animal; hp 2, AC 4, ..."
std::string stat_line(const Creature& creature);

Monster create_monster(Play& play, const Rules& rules);
void describe(Sheet& sheet, const Monster& monster, const Rules& rules);
void verify(const Monster& monster, const Rules& rules);

SpellEntry create_spell(Play& play, const Rules& rules);
void describe(Sheet& sheet, const SpellEntry& entry, const Rules& rules);

// What is printed is exempt from the rules for building.
inline void audit(Findings& /*findings*/, const Monster& /*monster*/, const Rules& /*rules*/) {}
inline void audit(Findings& /*findings*/, const SpellEntry& /*entry*/, const Rules& /*rules*/) {}
inline void verify(const SpellEntry& /*entry*/, const Rules& /*rules*/) {}

Encounter create_encounter(Play& play, const Rules& rules);
void describe(Sheet& sheet, const Encounter& encounter, const Rules& rules);
void audit(Findings& findings, const Encounter& encounter, const Rules& rules);
void verify(const Encounter& encounter, const Rules& rules);

}  // namespace kiai::touhou
