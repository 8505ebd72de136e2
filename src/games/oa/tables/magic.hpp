#pragma once

#include <vector>

#include "rules/table.hpp"

namespace kiai::oa {

BOOST_DEFINE_ENUM_CLASS(Element, earth, water, fire, wind, wood)

struct Spell : Row {
  int level = 1;
  bool reversible = false;
  bool sohei = false;
  std::vector<Element> elements;
  int favour = 1;  // how readily a random caster takes it
};
BOOST_DESCRIBE_STRUCT(Spell, (Row), (level, reversible, sohei, elements, favour))

// By character level.
struct SpellsPerDay : Row {
  std::vector<int> spells;  // of each spell level
};
BOOST_DESCRIBE_STRUCT(SpellsPerDay, (Row), (spells))

struct PriestWisdom : Row {
  int failure = 0;
  std::vector<int> bonus_spells;
  int top_spell_level = 0;
};
BOOST_DESCRIBE_STRUCT(PriestWisdom, (Row), (failure, bonus_spells, top_spell_level))

struct WuJenIntelligence : Row {
  int understand = 0;
  int fewest = 0;  // spells of each level
  int most = 0;    // 0: all of them
};
BOOST_DESCRIBE_STRUCT(WuJenIntelligence, (Row), (understand, fewest, most))

struct Taboo : Row {};
BOOST_DESCRIBE_STRUCT(Taboo, (Row), ())

}  // namespace kiai::oa
