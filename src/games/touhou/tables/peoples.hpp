#pragma once

#include "games/touhou/tables/catalogue.hpp"

namespace kiai::touhou {

struct Size : Row {
  int modifier = 0;  // to attack and AC
  int hide = 0;
  int grapple = 0;
  int half_paces = 6;  // twice the feet of speed for each point of Dexterity
};
BOOST_DESCRIBE_STRUCT(Size, (Row), (modifier, hide, grapple, half_paces))

struct Trait : Row {
  int points = 0;  // where the source prices it; its race's cost includes them
  bool weak_to_positive = false;
  bool unholy = false;         // as devils, ghosts and the undead are
  bool single_minded = false;  // loses experience for uneven classes
  Nature nature;
};
BOOST_DESCRIBE_STRUCT(Trait, (Row), (points, weak_to_positive, unholy, single_minded, nature))

struct Names : Row {
  std::vector<std::string> given, male, family;  // with no male names, men too have the given ones
};
BOOST_DESCRIBE_STRUCT(Names, (Row), (given, male, family))

// What one is born with: as a youkai or a devil, as a race, and as one kind of that race.
struct Heritage : Row {
  int cost = 0;
  Boons gives;
  Basket<Offer> grants;
  std::vector<Detail> details;  // of those
  Basket<Skill> skill_bonuses;
  std::vector<const Skill*> class_skills;
  std::vector<const Trait*> traits, loses;
  Maybe<Size> size;
  Maybe<Creature> form;
  int favour = 1;
};
BOOST_DESCRIBE_STRUCT(Heritage, (Row),
                      (cost, gives, grants, details, skill_bonuses, class_skills, traits, loses,
                       size, form, favour))

struct Race : Heritage {
  Maybe<Heritage> lineage;
  std::vector<const Heritage*> kinds;
  const Names* names = nullptr;
  Dice age = d(2, 6) + 13;
  std::vector<std::string> marks;  // by which one can tell her race
  Maybe<Class> favored_class;
  std::vector<const Theme*> themes;
  bool construct = false;  // has no Constitution
  bool custom = false;
  bool energy_die = false;  // rolls the next rank's, even with no rank
  int ep_per_level = 1;
  int speed = 0;  // if it does not follow from Dexterity
  std::vector<const Spell*> innate_spells;
  int innate_count = 0;       // how many of them one has
  int levels_per_innate = 1;  // for each caster level
};
BOOST_DESCRIBE_STRUCT(Race, (Heritage),
                      (lineage, kinds, names, age, marks, favored_class, themes, construct, custom,
                       energy_die, ep_per_level, speed, innate_spells, innate_count,
                       levels_per_innate))

struct Alignment : Row {
  bool chaotic = false;
  bool evil = false;
};
BOOST_DESCRIBE_STRUCT(Alignment, (Row), (chaotic, evil))

// Base attack or a save, by class level: `base`, and `twelfths` more for each.
struct Progression : Row {
  int base = 0;
  int twelfths = 0;

  [[nodiscard]] int at(int level) const { return base + twelfths * level / 12; }
};
BOOST_DESCRIBE_STRUCT(Progression, (Row), (base, twelfths))

struct Grant {
  const Offer* item = nullptr;
  std::vector<int> at;  // a rank at each of these class levels
};
BOOST_DESCRIBE_STRUCT(Grant, (), (item, at))

BOOST_DEFINE_ENUM_CLASS(Tier, base, npc, prestige)

// The row's status is that of its level table.
struct Class : Row {
  Tier tier = Tier::base;
  int levels = 20;
  int hit_die = 4;
  int skill_points = 2;
  bool printed_basics = false;  // whether those two are the source's
  const Progression *attack = nullptr, *fortitude = nullptr, *reflex = nullptr, *will = nullptr;
  int points = 0;                 // character points, spread evenly over 20 levels, or
  std::vector<int> level_points;  // those of each level
  std::vector<Grant> grants;
  int slots_per_level = 0;
  bool elemental_mastery = false;
  std::vector<const Skill*> skills;
  std::vector<SkillGroup> skill_groups;
  bool picks_skills = false;  // its list is lost, so the player makes one
  std::optional<Needs> needs;
  // For random characters.
  bool entourage = false;  // an NPC class that followers have
  Maybe<Class> after;      // the usual way into a prestige class
  std::vector<Ability> abilities;
  std::vector<const Offer*> likes;
  std::vector<const Theme*> themes;
  int favour = 0;
};
BOOST_DESCRIBE_STRUCT(Class, (Row),
                      (tier, levels, hit_die, skill_points, printed_basics, attack, fortitude,
                       reflex, will, points, level_points, grants, slots_per_level,
                       elemental_mastery, skills, skill_groups, picks_skills, needs, entourage,
                       after, abilities, likes, themes, favour))

// How much an NPC matters.
struct Standing : Row {
  int points = 0;
  std::vector<int> scores;  // the best first
  int cr = 0;               // added to level
  int race_points = 0;      // the most that a race costs one
  int dear_race_cr = 0;     // added if it is worth more
  int most_bonus_points = 0;
};
BOOST_DESCRIBE_STRUCT(Standing, (Row),
                      (points, scores, cr, race_points, dear_race_cr, most_bonus_points))

}  // namespace kiai::touhou
