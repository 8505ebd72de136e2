#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/oa/tables/classes.hpp"
#include "rules/family.hpp"
#include "rules/scale.hpp"

namespace kiai::oa {

// The names of one people.
struct Names : Row {
  std::vector<std::string> male, female;
  std::vector<std::string> families;   // of the upper classes, or clans
  std::vector<std::string> places;     // which commoners use instead; none if all use `families`
  std::vector<std::string> religious;  // taken by clergy, of either sex; none if they keep theirs
  bool gajin = false;                  // the names of foreigners
};
BOOST_DESCRIBE_STRUCT(Names, (Row), (male, female, families, places, religious, gajin))

struct Homeland : Row {
  std::string language;
  const Names* names = nullptr;
  int favour = 1;
  // A wild land is the home of barbarians, who start with these.
  bool wild = false;
  std::vector<const Weapon*> weapons;
  std::vector<const Skill*> skills;
};
BOOST_DESCRIBE_STRUCT(Homeland, (Row), (language, names, favour, wild, weapons, skills))

struct OpenClass {
  const Class* class_ = nullptr;
  int limit = 0;  // the highest level; 0 if there is none
};
BOOST_DESCRIBE_STRUCT(OpenClass, (), (class_, limit))

// Which of the book's races a row plays as.
BOOST_DEFINE_ENUM_CLASS(Nature, human, korobokuru, hengeyokai, spirit_folk)

struct Race : Row {
  Nature nature{};
  std::vector<OpenClass> classes;
  Scores modifiers, minimum, maximum;
  int comeliness = 0;  // in the eyes of other races
  int move = 12;
  std::vector<std::string> languages;
  std::vector<const Weapon*> barred_weapons;
  int base_honor = 0;  // for a race that has no families

  // kiai's own, for random characters.
  int favour = 1;
  Dice age;  // at first level
  int years_per_level = 1;
  Maybe<Names> names;  // if not the homeland's
};
BOOST_DESCRIBE_STRUCT(Race, (Row),
                      (nature, classes, modifiers, minimum, maximum, comeliness, move, languages,
                       barred_weapons, base_honor, favour, age, years_per_level, names))

// A hengeyokai's other shape.
struct Animal : Row {
  AlignmentLimit alignment{};
  Dice damage;
  int ac = 10, move = 0, fly = 0, swim = 0;
  Scores modifiers;
  std::vector<std::string> telltales;  // what gives the human form away: "a fox's amber eyes"
};
BOOST_DESCRIBE_STRUCT(Animal, (Row), (alignment, damage, ac, move, fly, swim, modifiers, telltales))

// A kind of spirit folk.
struct Spirit : Row {
  std::vector<std::string> languages;
  std::vector<std::string> later_languages;  // one more at each level after the first
  std::vector<std::string> telltales;
  std::string life_tie;       // what its life is bound to, if anything: "grove"
  bool yearly_favor = false;  // from its lord
  int gift_honor = 0;         // at which its lord sends a gift; 0 if none does
};
BOOST_DESCRIBE_STRUCT(Spirit, (Row),
                      (languages, later_languages, telltales, life_tie, yearly_favor, gift_honor))

// Where a feature's figure counts, besides its text.
BOOST_DEFINE_ENUM_CLASS(Effect, none,
                        talent,                        // a percentage chance among the class skills
                        armor_class,                   // betters it
                        weapon_damage,                 // with any weapon
                        chosen_to_hit, chosen_damage,  // with the chosen weapon
                        all_saves, spell_saves,        // bonuses
                        taboos,                        // how many
                        free_maneuvers,                // how many
                        henchmen, magic_weapons, magic_items)  // how many a monk may have

// Something that a class, a race or a kind of spirit folk has from some level on. With two of
// them it takes both.
struct Feature : Row {
  Maybe<Class> class_;
  Maybe<Race> race;
  Maybe<Spirit> spirit;
  int level = 1;
  int until = 0;           // the last level at which it applies; 0 if it stays
  bool one_class = false;  // it is only for one who has no other
  bool ki = false;
  std::optional<Scale> uses;    // a day
  std::optional<Scale> figure;  // stands for each "{}" in `about`
  Effect effect{};
};
BOOST_DESCRIBE_STRUCT(Feature, (Row),
                      (class_, race, spirit, level, until, one_class, ki, uses, figure, effect))

BOOST_DEFINE_ENUM_CLASS(LookPart, build, face, mark, manner)

// Phrases for a line of looks: "<build>, with <face> and <mark>; <manner>."
struct Looks : Row {
  LookPart part{};
  std::vector<const Race*> races;  // none: all
  std::optional<Sex> sex;
  std::vector<std::string> phrases;
};
BOOST_DESCRIBE_STRUCT(Looks, (Row), (part, races, sex, phrases))

}  // namespace kiai::oa
