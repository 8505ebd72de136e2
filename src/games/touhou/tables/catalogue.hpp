#pragma once

#include "games/touhou/tables/cards.hpp"

namespace kiai::touhou {

// A broomstick's numbers, or what an accessory adds to them.
struct Ride {
  int mph = 0, ceiling = 0, cargo = 0, hp = 0, armor = 0;
  int initiative = 0, maneuver = 0;  // the two halves of Handling
};
BOOST_DESCRIBE_STRUCT(Ride, (), (mph, ceiling, cargo, hp, armor, initiative, maneuver))

struct BroomModel : Gear {
  Ride ride;
  std::string size;
  int defense = 0;
  int boost_mph = 0;
  int boost_damage = 0;  // to itself, each time
  std::optional<int> repair_dc;
  int caster_level = 0;
};
BOOST_DESCRIBE_STRUCT(BroomModel, (Gear),
                      (ride, size, defense, boost_mph, boost_damage, repair_dc, caster_level))

struct Accessory : Gear {
  Ride adds;
  int pilot = 0;  // to every check
  int pounds = 0;
  bool doubles_cargo = false;
  int most_hp = 0;  // if any, the broomstick's cannot pass this
  std::vector<const Accessory*> excludes;
  bool left_to_gm = false;  // what it does in a fight
};
BOOST_DESCRIBE_STRUCT(Accessory, (Gear),
                      (adds, pilot, pounds, doubles_cargo, most_hp, excludes, left_to_gm))

struct RuneLevel : Row {
  int slots = 0, ep = 0, minor_items = 0, cp = 0, wealth_dc = 0, caster_level = 0;
};
BOOST_DESCRIBE_STRUCT(RuneLevel, (Row), (slots, ep, minor_items, cp, wealth_dc, caster_level))

// A broomstick's spell-like ability. `prepare` gives it the prices of its level.
struct Rune : Gear {
  const RuneLevel* level = nullptr;
};
BOOST_DESCRIBE_STRUCT(Rune, (Gear), (level))

// How often an item works.
struct Use : Row {
  int quarters = 4;  // of a spell's build points
  int purchase_dc = 0;
  bool consumable = false;
  bool once = false;
  int times = 0;  // its charges, or its uses in a day; if none, they are not counted
};
BOOST_DESCRIBE_STRUCT(Use, (Row), (quarters, purchase_dc, consumable, once, times))

struct Wondrous : Offer {
  int rank = 1;
  int caster_level = 0;
  const Use* use = nullptr;
  int craft_dc = 0;
  int wealth_dc = 0;
  std::string weight;
  std::string made_with;
  std::string attack;  // the name of a ranged attack that it gives, and
  Dice damage;
  int feet = 0;  // if it has less range than a Special Attack
  int extra_attacks = 0, extra_defenses = 0;
  std::optional<Ward> ward;
  int charges = 0;  // if its use does not say
  // Of one whose charges are energy, for the drain of its spell.
  int casting_dc = 0, casting_bonus = 0;
};
BOOST_DESCRIBE_STRUCT(Wondrous, (Offer),
                      (rank, caster_level, use, craft_dc, wealth_dc, weight, made_with, attack,
                       damage, feet, extra_attacks, extra_defenses, ward, charges, casting_dc,
                       casting_bonus))

BOOST_DEFINE_ENUM_CLASS(Design, printed, wondrous, attributes, weapon, armor, potion, wand,
                        talisman)

struct ItemType : Row {
  Design design = Design::printed;
  int most_dc = 0;  // of its spell, if there is a limit
  std::string made_with;
  int favour = 0;
};
BOOST_DESCRIBE_STRUCT(ItemType, (Row), (design, most_dc, made_with, favour))

struct WealthLoss : Row {
  Dice loss;
};
BOOST_DESCRIBE_STRUCT(WealthLoss, (Row), (loss))

struct Strike {
  std::string name;
  std::optional<int> bonus;
  std::string damage;  // dice notation
  std::string about;
  Approach approach = Approach::unarmed;
  int feet = 0;
  std::vector<int> full;  // the later bonuses of a full attack
  Energy energy = Energy::none;
  std::optional<Rider> rider;
  int dc = 0;  // of a Reflex save that avoids it, in place of an attack roll
  Dice recharge;
};
BOOST_DESCRIBE_STRUCT(Strike, (),
                      (name, bonus, damage, about, approach, feet, full, energy, rider, dc,
                       recharge))

struct Quality {
  std::string name;
  std::string about;
};
BOOST_DESCRIBE_STRUCT(Quality, (), (name, about))

// A stat block, as printed. A score of 0 is one that the creature lacks.
struct Creature : Row {
  std::string type;
  std::string hit_dice;
  int hp = 0, initiative = 0, speed = 0, fly = 0, ac = 0, armor = 0, base_attack = 0;
  int fortitude = 0, reflex = 0, will = 0;
  std::optional<int> grapple, ep;
  std::optional<int> cr;  // 0 is a half
  Scores scores;
  std::vector<Strike> attacks;
  std::vector<Card> cards;
  std::vector<Quality> qualities;
  std::string skills, feats, alignment, habitat, organization, advancement, points;
  Dice appearing;
  std::vector<const Creature*> forms;
  Maybe<Table<Row>> heads;
  std::optional<Prowess> prowess;
};
BOOST_DESCRIBE_STRUCT(Creature, (Row),
                      (type, hit_dice, hp, initiative, speed, fly, ac, armor, base_attack,
                       fortitude, reflex, will, grapple, ep, cr, scores, attacks, cards, qualities,
                       skills, feats, alignment, habitat, organization, advancement, points,
                       appearing, forms, heads, prowess))

}  // namespace kiai::touhou
