#pragma once

#include <vector>

#include "games/oa/tables/birth.hpp"
#include "games/oa/tables/daily.hpp"
#include "games/oa/tables/fights.hpp"
#include "games/oa/tables/life.hpp"
#include "games/oa/tables/peoples.hpp"
#include "games/oa/tables/world.hpp"

namespace kiai::oa {

// Where the book says two things, or a GM may well want another way.
struct Rulings {
  bool lend_katana = true;       // a samurai too poor for one has his lord's
  bool barbarian_birth = false;  // a barbarian rolls for his standing in the clan
  int fen_per_cash_string = 500;
  bool ki_points = false;  // the Ki variant's points and powers
  bool class_ki = true;    // the classes' own ki powers
};
BOOST_DESCRIBE_STRUCT(Rulings, (),
                      (lend_katana, barbarian_birth, fen_per_cash_string, ki_points, class_ki))

// One of the Ki variant's powers.
struct KiPower : Row {
  std::vector<const Class*> classes;  // none: all
  Scale duration;
  std::string unit = "round";
  std::optional<Scale> figure;  // stands for "{}" in `about`
  Dice strength;                // that it adds
};
BOOST_DESCRIBE_STRUCT(KiPower, (Row), (classes, duration, unit, figure, strength))

// Which scores set a class's Ki points. The lowest of them counts.
struct KiAbility : Row {
  const Class* class_ = nullptr;
  std::vector<Ability> abilities;
};
BOOST_DESCRIBE_STRUCT(KiAbility, (Row), (class_, abilities))

struct AbilityTables {
  Table<Method> methods;
  Table<Strength> strength, exceptional_strength;
  Table<Dexterity> dexterity;
  Table<Constitution> constitution;
  Table<Intelligence> intelligence;
  Table<Modifier> wisdom, comeliness_by_charisma;
  Table<Charisma> charisma;
  Table<Comeliness> comeliness;
};
BOOST_DESCRIBE_STRUCT(AbilityTables, (),
                      (methods, strength, exceptional_strength, dexterity, constitution,
                       intelligence, wisdom, comeliness_by_charisma, charisma, comeliness))

struct PeopleTables {
  Table<Race> races;
  Table<Animal> animals;
  Table<Spirit> spirits;
  Table<Homeland> homelands;
  Table<Alignment> alignments;
  Table<Names> names;
  Table<Looks> looks;
  Table<BirthRank> birth;
  Table<Ancestry> ancestry;
  Table<Birthright> birthrights;
};
BOOST_DESCRIBE_STRUCT(PeopleTables, (),
                      (races, animals, spirits, homelands, alignments, names, looks, birth,
                       ancestry, birthrights))

struct ClassTables {
  Table<Class> classes;
  Table<Feature> race_features, class_features;
  Table<Level> barbarian_levels, bushi_levels, kensai_levels, monk_levels, ninja_levels,
      samurai_levels, shukenja_levels, sohei_levels, wu_jen_levels, yakuza_levels;
  Table<Combat> fighter_combat, cleric_combat, magic_user_combat, thief_combat;
  Table<Talents> barbarian_talents, pick_pockets, talents_by_dexterity;
  Table<MonkTalents> monk_talents;
  Table<NinjaTalents> ninja_talents;
  Table<YakuzaTalents> yakuza_talents;
  Table<KensaiBonus> kensai_bonuses;
  Table<Assassination> assassination;
};
BOOST_DESCRIBE_STRUCT(ClassTables, (),
                      (classes, race_features, class_features, barbarian_levels, bushi_levels,
                       kensai_levels, monk_levels, ninja_levels, samurai_levels, shukenja_levels,
                       sohei_levels, wu_jen_levels, yakuza_levels, fighter_combat, cleric_combat,
                       magic_user_combat, thief_combat, barbarian_talents, pick_pockets,
                       talents_by_dexterity, monk_talents, ninja_talents, yakuza_talents,
                       kensai_bonuses, assassination))

struct EquipmentTables {
  Table<Coin> currency;
  Table<Means> means;
  Table<Weapon> weapons;
  Table<Ammunition> ammunition;
  Table<SpecialistRate> missile_specialists;
  Table<Armor> armor;
  Table<Item> clothing, livestock, goods, provisions, religious_items, services, tack, transport;
  Table<KitItem> kit;
};
BOOST_DESCRIBE_STRUCT(EquipmentTables, (),
                      (currency, means, weapons, ammunition, missile_specialists, armor, clothing,
                       livestock, goods, provisions, religious_items, services, tack, transport,
                       kit))

struct TrainingTables {
  Table<Skill> artisan_skills, barbarian_skills, common_skills, court_skills;
  Table<Style> styles;
  Table<StyleForm> style_forms;
  Table<StyleMethod> style_methods;
  Table<Maneuver> maneuvers;
  Table<StyleWords> style_words;
};
BOOST_DESCRIBE_STRUCT(TrainingTables, (),
                      (artisan_skills, barbarian_skills, common_skills, court_skills, styles,
                       style_forms, style_methods, maneuvers, style_words))

struct MagicTables {
  Table<Spell> shukenja_spells, wu_jen_spells;
  Table<SpellsPerDay> shukenja_spells_per_day, sohei_spells_per_day, wu_jen_spells_per_day;
  Table<PriestWisdom> priest_wisdom;
  Table<WuJenIntelligence> wu_jen_intelligence;
  Table<Taboo> taboos;
  // The Ki pack supplies these.
  std::optional<Table<Modifier>> ki_modifiers;
  std::optional<Table<KiAbility>> ki_abilities;
  std::optional<Table<KiPower>> ki_powers;
};
BOOST_DESCRIBE_STRUCT(MagicTables, (),
                      (shukenja_spells, wu_jen_spells, shukenja_spells_per_day,
                       sohei_spells_per_day, wu_jen_spells_per_day, priest_wisdom,
                       wu_jen_intelligence, taboos, ki_modifiers, ki_abilities, ki_powers))

struct Rules : AbilityTables,
               PeopleTables,
               ClassTables,
               EquipmentTables,
               TrainingTables,
               MagicTables,
               LifeTables,
               DailyTables,
               WorldTables,
               FightTables {
  Rulings rulings;

  // Gathered by `prepare`.
  std::vector<const Item*> price_list;
  std::vector<const Skill*> skills;
  std::vector<const Feature*> features_with_effects;
};
BOOST_DESCRIBE_STRUCT(Rules,
                      (AbilityTables, PeopleTables, ClassTables, EquipmentTables, TrainingTables,
                       MagicTables, LifeTables, DailyTables, WorldTables, FightTables),
                      (rulings))

// Finishes freshly read rules, and refuses what a pack may have made unusable.
void prepare(Rules& rules);
void prepare_daily(Rules& rules);
void prepare_world(Rules& rules);
void prepare_fights(Rules& rules);

}  // namespace kiai::oa
