#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/oa/tables/classes.hpp"

// The tables of the world: treasure, monsters, people and events. They name weapons and armor by
// id and classes by calling, not by reference, so that a pack may still remove those.
namespace kiai::oa {

// Treasure.

BOOST_DEFINE_ENUM_CLASS(ItemSort, potion, scroll, ring, rod, miscellaneous, armor, weapon)

// One cell of the treasure table.
struct TreasureCell {
  Dice amount;
  int chance = 100;
};
BOOST_DESCRIBE_STRUCT(TreasureCell, (), (amount, chance))

struct MagicCell {
  Dice count{.plus = 1};
  std::vector<ItemSort> among;  // none: any
};
BOOST_DESCRIBE_STRUCT(MagicCell, (), (count, among))

struct TreasureType : Row {
  TreasureCell fen, yuan, tael, chien, gems, art, maps;
  int magic_chance = 0;
  std::vector<MagicCell> magic;
  bool each = false;      // it is rolled for each creature
  bool monetary = false;  // it is a roll on the table of monetary treasure
  bool all = false;       // on that table: one of each plain row
};
BOOST_DESCRIBE_STRUCT(TreasureType, (Row),
                      (fen, yuan, tael, chien, gems, art, maps, magic_chance, magic, each, monetary,
                       all))

// A gem or an art object.
struct Valuable : Row {
  Dice worth;  // in fen
};
BOOST_DESCRIBE_STRUCT(Valuable, (Row), (worth))

struct TreasureRate : Row {
  int fen = 1;  // for one point of experience
};
BOOST_DESCRIBE_STRUCT(TreasureRate, (Row), (fen))

// A magic item, or a whole table of them in the Dungeon Masters Guide.
struct MagicItem : Row {
  ItemSort sort = ItemSort::miscellaneous;
  bool oriental = false;       // it is a roll on the book's own table of items
  std::string listed_in;       // if another book describes it
  std::vector<Calling> users;  // none: all
  int barbarian = 0;           // the level from which one may use it; 0 if never
  bool monks = false;          // they may use it, though it is an Oriental item
  Dice charges;
  int chance = 100;  // that it has those charges, or `also`
  std::string also;
  Dice worth;  // in fen
  Maybe<Table<>> roll_on;
};
BOOST_DESCRIBE_STRUCT(MagicItem, (Row),
                      (sort, oriental, listed_in, users, barbarian, monks, charges, chance, also,
                       worth, roll_on))

// The weapon or armor that an item is. Its id is the ordinary item's.
struct ArmsType : Row {
  Dice count{.plus = 1};
  std::string listed_in;  // if another book's table takes over
};
BOOST_DESCRIBE_STRUCT(ArmsType, (Row), (count, listed_in))

// What a further roll for a special armor's plus means.
BOOST_DEFINE_ENUM_CLASS(RolledPlus, none, bonus, penalty)

struct ArmsProperty : Row {
  std::string title;        // follows the item's name: "of speed"
  std::optional<int> plus;  // to hit and damage alike, or to armor; none if it is not magical
  RolledPlus rolled_plus{};
  bool special = false;  // it is a roll on the table of special armor
  Dice price_times;      // of an item of quality
  Dice charges;
  Dice figure;  // stands for "{}" in `about`
  Maybe<Table<>> roll_on;

  // What it does to the numbers of whoever owns an item whose name ends with its title.
  std::optional<int> to_hit, damage;         // in place of the plus
  int against_small = 0, against_large = 0;  // further, to hit and damage
  int against_missiles = 0;                  // steps of armor class
  std::optional<int> range_times, rate_times;
  bool always_short = false;
  bool clings = false;  // it is used in place of any better one
};
BOOST_DESCRIBE_STRUCT(ArmsProperty, (Row),
                      (title, plus, rolled_plus, special, price_times, charges, figure, roll_on,
                       to_hit, damage, against_small, against_large, against_missiles, range_times,
                       rate_times, always_short, clings))

struct WeaponFamily : Row {
  const Table<ArmsProperty>* properties = nullptr;
  const Table<ArmsType>* types = nullptr;
};
BOOST_DESCRIBE_STRUCT(WeaponFamily, (Row), (properties, types))

// Monsters and people.

// One way in which a creature attacks, with every bonus counted in.
struct Strike {
  std::string name;
  Rate rate{1};
  int to_hit = 0;
  Dice damage;
  std::optional<Dice> large_damage;  // if it differs
  bool ranged = false;
  bool instead = false;  // it is used in place of those before it, and not beside them
};
BOOST_DESCRIBE_STRUCT(Strike, (), (name, rate, to_hit, damage, large_damage, ranged, instead))

// What goes with one number of hit dice.
struct MonsterGrade {
  int hit_dice = 1;
  std::string level;  // "III"
  int xp = 0;
  int per_hp = 0;
  int weapon_needed = 0;  // the least plus that hits it
  Dice damage;            // of an attack that names none
};
BOOST_DESCRIBE_STRUCT(MonsterGrade, (), (hit_dice, level, xp, per_hp, weapon_needed, damage))

BOOST_DEFINE_ENUM_CLASS(Hazard, air, charm, cold, disease, enchantment, esp, fear, fire, illusion,
                        lightning, normal_cold, normal_fire, poison, psionics, water_spells)
BOOST_DEFINE_ENUM_CLASS(Knack, other, head_bowl, drain_strength, drain_constitution, disease,
                        disease_cloud, fear, possess, rake, summon, sees_invisible)
BOOST_DEFINE_ENUM_CLASS(SavedAgainst, none, death, spell)

struct MonsterSpecial {
  std::string name;
  Knack effect{};
  Dice amount;
  int chance = 100;
  SavedAgainst save{};
  std::string about;
};
BOOST_DESCRIBE_STRUCT(MonsterSpecial, (), (name, effect, amount, chance, save, about))

BOOST_DEFINE_ENUM_CLASS(HowOften, at_will, always, round, turn, day, week)

// Powers that work as the spells of those names.
struct MonsterPowers {
  HowOften per{};
  int uses = 1;
  std::vector<std::string> spells;
};
BOOST_DESCRIBE_STRUCT(MonsterPowers, (), (per, uses, spells))

struct MonsterLeader {
  std::string name;
  Calling calling{};
  Dice level{.plus = 1};
  Dice count{.plus = 1};
  int for_each = 0;    // if not 0, one for each so many in the band
  int chance_for = 0;  // if not 0, `chance` counts once for each so many
  int chance = 100;
  std::vector<std::string> armor;
};
BOOST_DESCRIBE_STRUCT(MonsterLeader, (),
                      (name, calling, level, count, for_each, chance_for, chance, armor))

// Creatures that come with it, and that kiai only counts.
struct MonsterEscort {
  std::string name;
  Dice count;
  int chance = 100;
  bool in_lair = false;  // only there, or only away from it
};
BOOST_DESCRIBE_STRUCT(MonsterEscort, (), (name, count, chance, in_lair))

// How a share of a band is armed.
struct MonsterArms {
  std::string name;
  int share = 100;
  int ac = 10;
  std::vector<std::string> weapons;
};
BOOST_DESCRIBE_STRUCT(MonsterArms, (), (name, share, ac, weapons))

BOOST_DEFINE_ENUM_CLASS(Frequency, common, uncommon, rare, very_rare)
BOOST_DEFINE_ENUM_CLASS(BodySize, medium, small, large)
BOOST_DEFINE_ENUM_CLASS(SpiritRank, none, unranked, lesser, greater)

struct Monster : Row {
  Frequency frequency{};
  BodySize size{};
  SpiritRank spirit{};
  std::string intelligence, alignment, speaks;
  std::vector<std::string> places;  // where a day's event may bring it

  Dice number{.plus = 1};
  int lair = 0;        // the chance to meet it there
  int lair_times = 1;  // how many times as many live there
  int lair_folk = 0;   // a further percentage there, of one hit die
  Maybe<TreasureType> treasure;
  std::vector<MonsterLeader> leaders;
  std::vector<MonsterEscort> escorts;

  std::vector<MonsterGrade> grades;
  Dice hit_die = d(8);
  int hp_plus = 0;
  int ac = 10;
  std::optional<int> back_ac;
  int move = 12, fly = 0, swim = 0;
  std::vector<Strike> attacks;
  std::vector<MonsterArms> arms;
  int to_hit = 0, damage_bonus = 0;  // with those arms
  Dice maneuvers;                    // of a martial style, if it has one
  int might = 0;  // its exceptional Strength, which its own attacks count in already
  std::optional<Calling> fights_as, casts_as;
  int cast_chance = 100;
  std::optional<int> morale;  // if not by its hit dice; 100 never breaks
  int magic_resistance = 0;
  int regeneration = 0;  // each round
  std::vector<Hazard> immune;
  std::vector<Hazard> halved;
  std::vector<Hazard> halved_or_none;  // none on a save
  std::vector<MonsterSpecial> specials;
  std::vector<MonsterPowers> powers;
};
BOOST_DESCRIBE_STRUCT(Monster, (Row),
                      (frequency, size, spirit, intelligence, alignment, speaks, places, number,
                       lair, lair_times, lair_folk, treasure, leaders, escorts, grades, hit_die,
                       hp_plus, ac, back_ac, move, fly, swim, attacks, arms, to_hit, damage_bonus,
                       maneuvers, might, fights_as, casts_as, cast_chance, morale, magic_resistance,
                       regeneration, immune, halved, halved_or_none, specials, powers))

// By hit dice.
struct MonsterAttack : Row {
  int hits_ac_10 = 0;
  std::optional<int> with_plus;  // if a plus to the dice changes it
};
BOOST_DESCRIBE_STRUCT(MonsterAttack, (Row), (hits_ac_10, with_plus))

// By hit dice or level, for a foe whom the book gives no value.
struct FoeExperience : Row {
  int xp = 0;
  int per_hp = 0;
};
BOOST_DESCRIBE_STRUCT(FoeExperience, (Row), (xp, per_hp))

struct NpcRole : Row {
  std::optional<Calling> calling;  // none for level 0 folk
  Dice level{.plus = 1};
  Dice hp = d(6);                    // at level 0
  std::vector<std::string> weapons;  // at level 0, one of these
  std::vector<std::string> armor;
  int morale = 50;
  Dice purse;  // in fen
  bool highborn = false;
  bool clergy = false;
};
BOOST_DESCRIBE_STRUCT(NpcRole, (Row),
                      (calling, level, hp, weapons, armor, morale, purse, highborn, clergy))

// Lands and events.

struct Land : Row {
  bool dry = false;
  bool landlocked = false;
};
BOOST_DESCRIBE_STRUCT(Land, (Row), (dry, landlocked))

struct CalendarMonth : Row {
  int days = 30;
};
BOOST_DESCRIBE_STRUCT(CalendarMonth, (Row), (days))

// Where the party spends its days.
struct Whereabouts : Row {
  const Table<>* events = nullptr;
  int rolls = 1;  // each day
};
BOOST_DESCRIBE_STRUCT(Whereabouts, (Row), (events, rolls))

// The columns of the monthly table. Each outranks those before it.
BOOST_DEFINE_ENUM_CLASS(Times, other, disaster, violence)

// A row of one of the small tables that settle an event.
struct EventOutcome : Row {
  int chance = 0;  // of `also`
  std::string also;
};
BOOST_DESCRIBE_STRUCT(EventOutcome, (Row), (chance, also))

// One thing that the dice settle about an event.
struct EventDetail {
  std::string text;  // "{}" stands for the dice
  Dice dice;
  int chance = 100;
  std::string otherwise;
  bool follows = false;  // it is rolled only if the last detail that does not follow came true
  Maybe<Table<EventOutcome>> roll_on;
  std::string brings;           // the id of a yearly event, which begins in the same month
  std::optional<Times> column;  // that the event now calls for
};
BOOST_DESCRIBE_STRUCT(EventDetail, (),
                      (text, dice, chance, otherwise, follows, roll_on, brings, column))

// What is rolled for the event of the same id, whichever table brought it.
struct EventEffect : Row {
  Times column{};
  Dice months;
  bool needs_rain = false;
  bool needs_coast = false;
  bool monster = false;  // one that suits the place
  std::vector<EventDetail> details;
};
BOOST_DESCRIBE_STRUCT(EventEffect, (Row),
                      (column, months, needs_rain, needs_coast, monster, details))

struct TreasureTables {
  Table<TreasureType> treasure_types, monetary_treasure;
  Table<Valuable> gems, art_objects;
  Table<TreasureRate> treasure_experience;
  Table<MagicItem> magic_items, oriental_items, changed_items;
  Table<> item_users, dragon_control, human_control, everfull_purse, weapon_detection,
      slaying_targets;
  Table<WeaponFamily> magic_weapons;
  Table<ArmsType> magic_armor, magic_swords, magic_bows, magic_melee_weapons, magic_missiles,
      magic_martial_weapons, magic_ninja_weapons;
  Table<ArmsProperty> armor_properties, special_armor, bow_properties, missile_properties,
      melee_properties, martial_properties, ninja_properties, rare_properties;
};
BOOST_DESCRIBE_STRUCT(TreasureTables, (),
                      (treasure_types, monetary_treasure, gems, art_objects, treasure_experience,
                       magic_items, oriental_items, changed_items, item_users, dragon_control,
                       human_control, everfull_purse, weapon_detection, slaying_targets,
                       magic_weapons, magic_armor, magic_swords, magic_bows, magic_melee_weapons,
                       magic_missiles, magic_martial_weapons, magic_ninja_weapons, armor_properties,
                       special_armor, bow_properties, missile_properties, melee_properties,
                       martial_properties, ninja_properties, rare_properties))

struct FoeTables {
  Table<Monster> monsters;
  Table<MonsterAttack> monster_combat;
  Table<FoeExperience> foe_experience;
  Table<NpcRole> npc_roles;
  Table<> quirks, motives;
};
BOOST_DESCRIBE_STRUCT(FoeTables, (),
                      (monsters, monster_combat, foe_experience, npc_roles, quirks, motives))

struct EventTables {
  Table<Land> lands;
  Table<CalendarMonth> calendar;
  Table<Whereabouts> places;
  Table<> yearly_events, monthly_violence, monthly_disaster, monthly_other, daily_court, daily_city,
      daily_rural, daily_wilderness, daily_ocean;
  Table<EventEffect> event_effects;
  Table<EventOutcome> ruins, ships, strangers, maidens;
};
BOOST_DESCRIBE_STRUCT(EventTables, (),
                      (lands, calendar, places, yearly_events, monthly_violence, monthly_disaster,
                       monthly_other, daily_court, daily_city, daily_rural, daily_wilderness,
                       daily_ocean, event_effects, ruins, ships, strangers, maidens))

struct WorldTables : TreasureTables, FoeTables, EventTables {};
BOOST_DESCRIBE_STRUCT(WorldTables, (TreasureTables, FoeTables, EventTables), ())

}  // namespace kiai::oa
