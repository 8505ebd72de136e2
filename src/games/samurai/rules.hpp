#pragma once

#include <string>
#include <vector>

#include "games/samurai/play_tables.hpp"
#include "rules/basket.hpp"
#include "rules/figures.hpp"
#include "rules/word_list.hpp"

// The tables of data/samurai.
namespace kiai::samurai {

// What a rule of play needs a quality for.
BOOST_DEFINE_ENUM_CLASS(Duty, first_aid, medicine, courtesy, loyalty, valor, riding, mounted_combat)

// Anything that a point can be spent on.
struct Quality : Row {
  enum class Kind { statistic, trait, passion, skill };

  int favour = 1;  // how readily a random samurai spends on it
  std::optional<Duty> serves;

  // Set by `prepare`.
  Kind kind{};
  std::size_t slot = 0;  // its place among all qualities
  std::string key;       // for --set and on the sheet: "trait.valorous"
};
BOOST_DESCRIBE_STRUCT(Quality, (Row), (favour, serves))

struct Statistic : Quality {
  Dice dice;
  Range bought;               // before modifiers
  std::vector<Range> limits;  // after them, by culture
};
BOOST_DESCRIBE_STRUCT(Statistic, (Quality), (dice, bought, limits))

// What the two sides of a trait add up to.
constexpr int kPairTotal = 20;

struct Trait : Quality {
  const Trait* opposite = nullptr;
  bool bushido = false;

  [[nodiscard]] bool left_hand() const { return slot < opposite->slot; }
};
BOOST_DESCRIBE_STRUCT(Trait, (Quality), (opposite, bushido))

struct Passion : Quality {
  Dice dice;
};
BOOST_DESCRIBE_STRUCT(Passion, (Quality), (dice))

BOOST_DEFINE_ENUM_CLASS(Use, adventure, combat, weapon)

struct Skill : Quality {
  std::vector<int> start;  // by culture
  Use use{};
};
BOOST_DESCRIBE_STRUCT(Skill, (Quality), (start, use))

struct Culture : Row {
  int column = 1;
  Basket<Quality> modifiers;
  int favour = 1;
  const WordList* regions = nullptr;
  const WordList* families = nullptr;
  const WordList* men = nullptr;
  const WordList* women = nullptr;

  [[nodiscard]] Range limits(const Statistic& of) const { return of.limits[column - 1]; }
  [[nodiscard]] int start(const Skill& of) const { return of.start[column - 1]; }
};
BOOST_DESCRIBE_STRUCT(Culture, (Row), (column, modifiers, favour, regions, families, men, women))

// Which rolls a religious bonus can shift: those of traits and passions, or one of a winter's.
BOOST_DEFINE_ENUM_CLASS(Blessing, rolls, winter)

struct Religion : Row {
  std::vector<const Trait*> virtues;
  std::optional<Blessing> blessing;
};
BOOST_DESCRIBE_STRUCT(Religion, (Row), (virtues, blessing))

struct Armor : Row {
  int points = 0;
};
BOOST_DESCRIBE_STRUCT(Armor, (Row), (points))

struct Weapon : Row {
  const Skill* skill = nullptr;
  bool sword = false;
  int extra_dice = 0;
  int fixed_dice = 0;  // a weapon that has any is a missile
  bool lance = false;  // serves in a charge, and against one
};
BOOST_DESCRIBE_STRUCT(Weapon, (Row), (skill, sword, extra_dice, fixed_dice, lance))

struct Good : Row {
  bool mount = false;
  bool fades = false;   // its worth halves each winter
  bool fights = false;  // is someone who could join a fight
};
BOOST_DESCRIBE_STRUCT(Good, (Row), (mount, fades, fights))

struct WeaponChoice {
  std::string id;
  int count = 1;
  std::vector<const Weapon*> among;  // if empty, any
};
BOOST_DESCRIBE_STRUCT(WeaponChoice, (), (id, count, among))

struct Outfit : Row {
  const Armor* armor = nullptr;
  Basket<Weapon> weapons;
  std::vector<WeaponChoice> choices;
  Basket<Good> goods;
  Maybe<Outfit> upgrade;
};
BOOST_DESCRIBE_STRUCT(Outfit, (Row), (armor, weapons, choices, goods, upgrade))

struct Bonus {
  const Quality* to = nullptr;
  Dice by;
};
BOOST_DESCRIBE_STRUCT(Bonus, (), (to, by))

struct FatherClass : Row {
  int skill_points = 0;
  std::vector<Bonus> bonuses;
  std::vector<const Skill*> other_weapons;  // one of which has the next bonus
  int other_weapon_bonus = 0;
  int luck_rolls = 0;
  Dice kao;
  const Outfit* outfit = nullptr;
};
BOOST_DESCRIBE_STRUCT(FatherClass, (Row),
                      (skill_points, bonuses, other_weapons, other_weapon_bonus, luck_rolls, kao,
                       outfit))

struct Luck : Row {
  int kao = 0;
  Dice count;
  std::string unit;       // what is counted
  Maybe<WordList> ideas;  // if the player names it
  bool upgrade = false;   // of the outfit
  bool heirloom = false;
  bool orphans = false;  // the father is dead
  Dice heals;
};
BOOST_DESCRIBE_STRUCT(Luck, (Row), (kao, count, unit, ideas, upgrade, heirloom, orphans, heals))

struct Characteristic : Row {
  Basket<Skill> bonuses;
};
BOOST_DESCRIBE_STRUCT(Characteristic, (Row), (bonuses))

BOOST_DEFINE_ENUM_CLASS(Fig, statistic_points, unconscious_divisor, move_divisor, damage_divisor,
                        healing_divisor, virtue, religious_kao, son_number, trait_roll,
                        highest_trait, notable, bushido_total, bushido_damage, bushido_kao,
                        highest_passion, mastery, highest_skill, first_age, usual_age, full_grown,
                        last_age, benefits, practice, first_kao, kao_per_point)

struct Rulings {
  bool first_kao = true;
  bool repeat_benefits = false;
  bool gentle_childhood = false;
};
BOOST_DESCRIBE_STRUCT(Rulings, (), (first_kao, repeat_benefits, gentle_childhood))

struct Rules {
  Rulings rulings;
  Table<Figure> figures;
  Table<Statistic> statistics;
  Table<Trait> traits;
  Table<Passion> passions;
  Table<Skill> skills;
  Table<Culture> cultures;
  Table<Religion> religions;
  Table<FatherClass> father_classes;
  Table<Luck> luck;
  Table<Characteristic> characteristics;
  Table<Armor> armor;
  Table<Weapon> weapons;
  Table<Good> goods;
  Table<Outfit> outfits;
  Table<WordList> names;

  Table<Figure> play_figures;
  Table<Figure> fight_figures;
  Table<Figure> deeds;
  Table<> ranks;
  Table<Solo> solos;
  Table<Aging> aging;
  Table<Loss> statistics_lost;
  Table<Upkeep> upkeep;
  Table<Match> matches;
  Table<Birth> childbirth;
  Table<Survival> child_survival;
  Table<FamilyEvent> family_events;
  Table<FamilyMember> family_members;
  Table<> scandals;
  Table<Role> roles;
  Table<WordList> sketches;

  // Set by `prepare`.
  ByEnum<Fig, Figure> figure;
  ByEnum<PlayFig, Figure> play_figure;
  ByEnum<FightFig, Figure> fight_figure;
  ByEnum<Stat, Statistic> statistic;
  ByEnum<Sketch, WordList> sketch;
  std::vector<const Quality*> qualities;  // by slot

  int operator[](Fig key) const { return figure[key].value; }
  int operator[](PlayFig key) const { return play_figure[key].value; }
  int operator[](FightFig key) const { return fight_figure[key].value; }
  [[nodiscard]] Dice dice(PlayFig key) const { return play_figure[key].dice; }
  // Refuses if a pack has left none.
  [[nodiscard]] const Quality& serving(Duty duty) const;
};
BOOST_DESCRIBE_STRUCT(Rules, (),
                      (rulings, figures, statistics, traits, passions, skills, cultures, religions,
                       father_classes, luck, characteristics, armor, weapons, goods, outfits, names,
                       play_figures, fight_figures, deeds, ranks, solos, aging, statistics_lost,
                       upkeep, matches, childbirth, child_survival, family_events, family_members,
                       scandals, roles, sketches))

// No value, roll or count in the tables or in a saved samurai is larger, Kao aside.
constexpr int kMostValue = 1'000;
constexpr int kMostKao = 1'000'000;
constexpr Range kValues{0, kMostValue};
constexpr Range kPositive{1, kMostValue};

void prepare(Rules& rules);

}  // namespace kiai::samurai
