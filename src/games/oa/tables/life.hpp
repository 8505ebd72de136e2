#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/oa/tables/peoples.hpp"
#include "rules/companion.hpp"

// The tables of growing older: levels in play, honor and the family's years.
namespace kiai::oa {

// What experience is given for.
BOOST_DEFINE_ENUM_CLASS(Award, adventure, foes, treasure, magic_items, aid)

// A question on which a class's share of an award hangs. Its id is the question's key.
struct ExperienceRule : Row {
  Calling calling{};
  std::optional<Award> award;  // none: any
  Range levels{1, Range::kOpen};
  int yes = 100, no = 100;  // percentages
  std::string if_yes, if_no;
};
BOOST_DESCRIBE_STRUCT(ExperienceRule, (Row), (calling, award, levels, yes, no, if_yes, if_no))

struct Band {
  std::string name;
  Dice count;
  Companion::Role role = Companion::Role::follower;
  std::string about;
};
BOOST_DESCRIBE_STRUCT(Band, (), (name, count, role, about))

// Those whom a level brings, or an office and its men.
struct Retinue : Row {
  Calling calling{};
  int level = 1;
  std::string condition;  // a question, if they do not come by themselves
  std::string otherwise;  // what happens if the answer is no
  std::vector<Band> bands;
  Dice more;  // who join the first band at `every` further levels
  int every = 1;
  int spy = 0;  // the chance that one is a ninja
  bool office = false;
  int tax_share = 0;  // a percentage
};
BOOST_DESCRIBE_STRUCT(Retinue, (Row),
                      (calling, level, condition, otherwise, bands, more, every, spy, office,
                       tax_share))

// Where another rule awards a deed by itself.
BOOST_DEFINE_ENUM_CLASS(Occasion, none, name_level, duel_won, duel_lost, duel_refused, marriage,
                        vengeance, accusation, court_skill, ninja_weapon, life_tie_harmed,
                        boast_ignored, death, monster_beaten, superior_beaten, inferior_lost_to,
                        commoner_lost_to, prisoners_taken, flight, life_taken, ninja_weapon_used)

struct Deed : Row {
  int honor = 0;
  bool doubled = false;  // for a samurai
  std::optional<Calling> calling;
  std::optional<Nature> nature;
  int per = 0;  // if not 0, the honor is for each so many of `measure`
  std::string measure;
  bool loses_all = false;
  Occasion occasion{};
};
BOOST_DESCRIBE_STRUCT(Deed, (Row),
                      (honor, doubled, calling, nature, per, measure, loses_all, occasion))

// What comes of high honor.
struct Acclaim : Row {
  int honor = 0;
  bool lasting = false;  // while honor stays so high; otherwise it happens once
  bool invitation = false;
  int boasts = 0;  // the chance of one each week
};
BOOST_DESCRIBE_STRUCT(Acclaim, (Row), (honor, lasting, invitation, boasts))

// By the row of the family chart, from the top.
struct Mortality : Row {
  int chance = 0;
};
BOOST_DESCRIBE_STRUCT(Mortality, (Row), (chance))

BOOST_DEFINE_ENUM_CLASS(Bearer, anyone, highborn, barbarian, commoner, clergy, dead)
// The part of one's name that a new name replaces.
BOOST_DEFINE_ENUM_CLASS(NamePart, none, given, family, place)

struct NameKind : Row {
  Bearer bearer{};
  NamePart part{};
  std::vector<std::string> words;  // kiai's own suggestions; if none, the homeland's names
};
BOOST_DESCRIBE_STRUCT(NameKind, (Row), (bearer, part, words))

struct LifeTables {
  Table<ExperienceRule> experience_rules;
  Table<Retinue> retinues;
  Table<Deed> deeds;
  Table<Acclaim> acclaim;
  Table<Mortality> family_deaths;
  Table<NameKind> name_kinds;
  Table<> languages;
};
BOOST_DESCRIBE_STRUCT(LifeTables, (),
                      (experience_rules, retinues, deeds, acclaim, family_deaths, name_kinds,
                       languages))

}  // namespace kiai::oa
