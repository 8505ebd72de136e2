#pragma once

#include <string>
#include <vector>

#include "games/oa/tables/abilities.hpp"
#include "games/oa/tables/equipment.hpp"
#include "games/oa/tables/magic.hpp"
#include "games/oa/tables/training.hpp"

namespace kiai::oa {

BOOST_DEFINE_ENUM_CLASS(Order, lawful, neutral, chaotic)
BOOST_DEFINE_ENUM_CLASS(Morals, good, neutral, evil)
BOOST_DEFINE_ENUM_CLASS(AlignmentLimit, any, lawful, non_lawful, chaotic, good, non_good, evil)

struct Alignment : Row {
  Order order{};
  Morals morals{};
  int favour = 1;  // how often a random character has it
};
BOOST_DESCRIBE_STRUCT(Alignment, (Row), (order, morals, favour))

// By level.
struct Level : Row {
  int xp = 0;  // at which it begins
  std::string title;
};
BOOST_DESCRIBE_STRUCT(Level, (Row), (xp, title))

// By level: the attack matrix and the saving throws.
struct Combat : Row {
  int hits_ac_10 = 0;
  int death = 0, petrify = 0, wand = 0, breath = 0, spell = 0;
};
BOOST_DESCRIBE_STRUCT(Combat, (Row), (hits_ac_10, death, petrify, wand, breath, spell))

struct Funds {
  Dice chien, tael, yuan, fen;
};
BOOST_DESCRIBE_STRUCT(Funds, (), (chien, tael, yuan, fen))

struct RequiredSkill {
  const Skill* skill = nullptr;
  int level = 1;  // by which it must be known
};
BOOST_DESCRIBE_STRUCT(RequiredSkill, (), (skill, level))

// Which of the book's classes a row plays as.
BOOST_DEFINE_ENUM_CLASS(Calling, barbarian, bushi, kensai, monk, ninja, samurai, shukenja, sohei,
                        wu_jen, yakuza)
// What a class's list of weapons or armor means.
BOOST_DEFINE_ENUM_CLASS(Allows, all_but, only)
BOOST_DEFINE_ENUM_CLASS(BirthRoll, none, optional, required, lowest)
BOOST_DEFINE_ENUM_CLASS(Kinship, none, optional, required, gang)

struct Class : Row {
  Calling calling{};
  AlignmentLimit alignment{};
  Scores minimum;
  Scores maximum;                    // 0 where there is none
  Scores xp_bonus;                   // the scores that earn 10% more experience; all 0 if none do
  std::vector<Ability> prime;        // its prime requisites, if it has any
  std::vector<const Class*> covers;  // a ninja's other classes
  std::vector<std::string> languages;

  const Table<Level>* levels = nullptr;
  int xp_step = 0;        // for each level past the table; 0 if the table's last is the last
  int xp_past_table = 0;  // at which the first level past the table begins
  Dice hit_die;
  int last_hit_die = 0;  // the last level that rolls one
  int later_hp = 0;
  bool warrior = false;  // has exceptional Strength and the higher Constitution bonus
  const Table<Combat>* combat = nullptr;
  std::vector<int> more_attacks;  // the levels at which the rate becomes 3/2, 2/1 and 5/2
  Maybe<Table<SpellsPerDay>> spells;

  Allows armor_rule{};
  std::vector<const Armor*> armor;
  bool shield = false;
  Allows weapon_rule{};
  std::vector<const Weapon*> weapons;

  int slots = 0;
  int levels_per_slot = 1;
  int weapon_slots = 0;  // the most of the first slots that may buy weapons and styles
  int unskilled = 0;     // to hit without the proficiency
  Status slots_status = Status::restored;  // of `levels_per_slot` and `unskilled`
  std::vector<const Skill*> free_skills;
  std::vector<RequiredSkill> required_skills;
  Maybe<Maneuver> free_maneuver;
  Maybe<Weapon> required_specialty;        // which costs one slot
  std::vector<const Weapon*> specialties;  // that it may add
  int bow_level = 0;                       // by which it must know a bow

  BirthRoll birth{};
  int birth_modifier = 0;
  Kinship family{};
  Dice base_honor;  // without a family; none for a class that has no honor
  Funds funds;

  // kiai's own advice for random characters.
  int favour = 1;
  int means = 100;                // the percentage of a level's means that the class keeps
  std::vector<Ability> priority;  // all six, best score first
  std::vector<const Weapon*> favourite_weapons;
  std::vector<const Skill*> favourite_skills;
};
BOOST_DESCRIBE_STRUCT(Class, (Row),
                      (calling, alignment, minimum, maximum, xp_bonus, prime, covers, languages,
                       levels, xp_step, xp_past_table, hit_die, last_hit_die, later_hp, warrior,
                       combat, more_attacks, spells, armor_rule, armor, shield, weapon_rule,
                       weapons, slots, levels_per_slot, weapon_slots, unskilled, slots_status,
                       free_skills, required_skills, free_maneuver, required_specialty, specialties,
                       bow_level, birth, birth_modifier, family, base_honor, funds, favour, means,
                       priority, favourite_weapons, favourite_skills))

// Percentages by level, or their adjustments by Dexterity. 0 where the table has no such column.
struct Talents : Row {
  int pick_pockets = 0, open_locks = 0, traps = 0, move_silently = 0, hide = 0, hear_noise = 0;
  int climb = 0, disguise = 0, tightrope = 0, escape = 0, investigate = 0;
};
BOOST_DESCRIBE_STRUCT(Talents, (Row),
                      (pick_pockets, open_locks, traps, move_silently, hide, hear_noise, climb,
                       disguise, tightrope, escape, investigate))

struct MonkTalents : Talents {
  int ac = 10;
  int move = 0;
  Rate extra_attacks;
  int extra_dice = 0;
  int extra_damage = 0;
  int surprised = 0;  // percent; 0 for the usual 2 in 6
};
BOOST_DESCRIBE_STRUCT(MonkTalents, (Talents),
                      (ac, move, extra_attacks, extra_dice, extra_damage, surprised))

struct NinjaTalents : Talents {
  int vault = 0;  // in inches
  int fall = 0;   // in feet
  int backstab = 2;
};
BOOST_DESCRIBE_STRUCT(NinjaTalents, (Talents), (vault, fall, backstab))

struct YakuzaTalents : Talents {
  std::string area;
};
BOOST_DESCRIBE_STRUCT(YakuzaTalents, (Talents), (area))

struct KensaiBonus : Row {
  int initiative = 0, ac = 0, damage = 0, to_hit = 0;  // all as improvements
};
BOOST_DESCRIBE_STRUCT(KensaiBonus, (Row), (initiative, ac, damage, to_hit))

// By the ninja's level.
struct Assassination : Row {
  std::vector<int> chances;  // against levels 0-1, 2-3 and so on to 18 and up
};
BOOST_DESCRIBE_STRUCT(Assassination, (Row), (chances))

// Something that a random character buys, in the table's order, while the money lasts.
struct KitItem : Row {
  const Item* item = nullptr;
  int count = 1;
  std::vector<const Class*> classes;  // none: all
  bool first = false;                 // bought before weapons and armor
  int purse = 0;                      // bought only by someone with this many fen left
  std::vector<const Item*> unless;    // not bought beside any of these
  std::vector<const Item*> with;      // bought only beside one of these
  Maybe<Skill> skill;                 // bought only by someone who has it
};
BOOST_DESCRIBE_STRUCT(KitItem, (Row), (item, count, classes, first, purse, unless, with, skill))

}  // namespace kiai::oa
