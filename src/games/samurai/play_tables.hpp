#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/figures.hpp"

// The tables of data/samurai/winter.toml, fights.toml and people.toml.
namespace kiai::samurai {

BOOST_DEFINE_ENUM_CLASS(Stat, siz, dex, str, con, app)

BOOST_DEFINE_ENUM_CLASS(PlayFig, first_year, shift, healer, first_aid, deterioration, mishap, fall,
                        mortal_losses, solo_kao, solo_critical, aging_age, bedridden, stipend,
                        estate_income, horse_age, horse_prime, horse_lost, humble_match,
                        marriage_kao, marriage_age, last_birth, frail_years, old_age, younger_kin,
                        training, heir_divisor)

BOOST_DEFINE_ENUM_CLASS(FightFig, height, immobilized, surprise, darkness, cover, defensive,
                        all_out, charge, horse_dice, foes_on_foot, foes_mounted, rouse)

struct Solo : Row {
  std::vector<std::string> tests;
  Dice danger;
};
BOOST_DESCRIBE_STRUCT(Solo, (Row), (tests, danger))

struct Aging : Row {
  int losses = 0;
};
BOOST_DESCRIBE_STRUCT(Aging, (Row), (losses))

struct Loss : Row {
  std::optional<Stat> stat;
};
BOOST_DESCRIBE_STRUCT(Loss, (Row), (stat))

struct Upkeep : Row {
  int cost = 0;
  int kao = 0;
  // Added to those rolls.
  int horse = 0;
  int childbirth = 0;
  int survival = 0;
  bool accumulates = false;  // `horse` and `survival`, over years in a row
  bool barren = false;
  bool ruinous = false;  // to armor and CON
};
BOOST_DESCRIBE_STRUCT(Upkeep, (Row),
                      (cost, kao, horse, childbirth, survival, accumulates, barren, ruinous))

struct Match : Row {
  int estates = 0;
  Dice money;
  int kao = 0;
};
BOOST_DESCRIBE_STRUCT(Match, (Row), (estates, money, kao))

struct Birth : Row {
  int children = 0;
  bool mother_dies = false;
};
BOOST_DESCRIBE_STRUCT(Birth, (Row), (children, mother_dies))

struct Survival : Row {
  bool dies = false;
};
BOOST_DESCRIBE_STRUCT(Survival, (Row), (dies))

BOOST_DEFINE_ENUM_CLASS(Happening, none, death, marriage, birth, missing, scandal)

struct FamilyEvent : Row {
  Happening what{};
};
BOOST_DESCRIBE_STRUCT(FamilyEvent, (Row), (what))

// Its id is the last word of the relation: "brother".
struct FamilyMember : Row {
  int until = 0;
};
BOOST_DESCRIBE_STRUCT(FamilyMember, (Row), (until))

struct Role : Row {
  Dice build = d(3, 6);
  Dice skill = d(2, 6);
  Dice valor = d(3, 6);
  Dice knack = d(6) + 9;
  int armor = 0;
  std::vector<std::string> weapons;
  std::vector<std::string> talents;
  bool noble = false;  // has a family name
};
BOOST_DESCRIBE_STRUCT(Role, (Row), (build, skill, valor, knack, armor, weapons, talents, noble))

BOOST_DEFINE_ENUM_CLASS(Sketch, quirks, motives)

}  // namespace kiai::samurai
