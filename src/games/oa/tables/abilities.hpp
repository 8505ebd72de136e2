#pragma once

#include <array>
#include <string>
#include <vector>

#include "rules/table.hpp"

namespace kiai::oa {

BOOST_DEFINE_ENUM_CLASS(Ability, str, dex, con, int_, wis, cha)

inline constexpr std::array kAbilities = {Ability::str,  Ability::dex, Ability::con,
                                          Ability::int_, Ability::wis, Ability::cha};

struct Scores {
  int str = 0, dex = 0, con = 0, int_ = 0, wis = 0, cha = 0;

  int& operator[](Ability ability) { return this->*field(ability); }
  int operator[](Ability ability) const { return this->*field(ability); }

 private:
  static int Scores::* field(Ability ability) {
    static constexpr std::array kFields = {&Scores::str,  &Scores::dex, &Scores::con,
                                           &Scores::int_, &Scores::wis, &Scores::cha};
    return kFields[static_cast<std::size_t>(ability)];
  }
};
BOOST_DESCRIBE_STRUCT(Scores, (), (str, dex, con, int_, wis, cha))

BOOST_DEFINE_ENUM_CLASS(Arrangement,
                        free,        // `rolls` for each ability, pooled and placed at will
                        in_order,    // `rolls` for each ability, which keeps one of its own
                        whole_sets,  // `rolls` whole characters, of which one is kept
                        by_gm)       // nothing is rolled

struct Method : Row {
  Arrangement arrangement{};
  Dice dice;
  int rolls = 1;
  std::vector<int> faces;        // what each face of a die counts, if not itself
  std::vector<int> class_faces;  // the same, for the abilities in which the class has a minimum
};
BOOST_DESCRIBE_STRUCT(Method, (Row), (arrangement, dice, rolls, faces, class_faces))

// By score, or by the percentile roll of exceptional Strength.
struct Strength : Row {
  int to_hit = 0;
  int damage = 0;
  int weight_allowance = 0;  // in coins, ten to the pound
  std::string open_doors;    // "2 in 6", "4 in 6 (locked 1 in 6)"
  int bend_bars = 0;
  int lift_per_point = 0;  // pounds for each percentile point in this row
};
BOOST_DESCRIBE_STRUCT(Strength, (Row),
                      (to_hit, damage, weight_allowance, open_doors, bend_bars, lift_per_point))

struct Dexterity : Row {
  int reaction = 0;
  int defense = 0;  // added to armor class
};
BOOST_DESCRIBE_STRUCT(Dexterity, (Row), (reaction, defense))

struct Constitution : Row {
  int hp = 0;
  int warrior_hp = 0;
  int system_shock = 0;
  int resurrection = 0;
};
BOOST_DESCRIBE_STRUCT(Constitution, (Row), (hp, warrior_hp, system_shock, resurrection))

struct Intelligence : Row {
  int languages = 0;
  int top_spell_level = 0;  // for a wu jen
};
BOOST_DESCRIBE_STRUCT(Intelligence, (Row), (languages, top_spell_level))

// Wisdom's saving throws, and Charisma's effect on Comeliness.
struct Modifier : Row {
  int modifier = 0;
};
BOOST_DESCRIBE_STRUCT(Modifier, (Row), (modifier))

struct Charisma : Row {
  int henchmen = 0;
  int loyalty = 0;
  int reaction = 0;
};
BOOST_DESCRIBE_STRUCT(Charisma, (Row), (henchmen, loyalty, reaction))

struct Comeliness : Row {
  int reaction = 0;  // the percentage of the score that is added to a first reaction roll
};
BOOST_DESCRIBE_STRUCT(Comeliness, (Row), (reaction))

}  // namespace kiai::oa
