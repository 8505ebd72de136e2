#pragma once

#include "rules/table.hpp"

namespace kiai::oa {

struct BirthRank : Row {
  int reaction = 0;
  int ancestry_die = 0, ancestry_rolls = 0;
  int birthright_die = 0, birthright_rolls = 0;
  int honor = 0;
  bool highborn = false;            // has a hereditary family name
  bool korobokuru_samurai = false;  // the rank that he has without a roll
};
BOOST_DESCRIBE_STRUCT(BirthRank, (Row),
                      (reaction, ancestry_die, ancestry_rolls, birthright_die, birthright_rolls,
                       honor, highborn, korobokuru_samurai))

// A row of the ancestry or birthright table that gives nothing has no id.
struct Ancestry : Row {
  int honor = 0;
  bool holding = false;
  Dice income;          // ch'ien a year; kiai's own figure
  Dice count;           // stands for "{}" in `about`
  int birthrights = 0;  // extra rolls
};
BOOST_DESCRIBE_STRUCT(Ancestry, (Row), (honor, holding, income, count, birthrights))

BOOST_DEFINE_ENUM_CLASS(Gift, nothing, share, horses, cash, armor, weapon, magic_weapon)

struct Birthright : Row {
  int honor = 0;
  Gift gift{};
  Dice count;  // horses, strings of cash, tenths of the income, or the weapon's plus
};
BOOST_DESCRIBE_STRUCT(Birthright, (Row), (honor, gift, count))

}  // namespace kiai::oa
