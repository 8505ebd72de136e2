#pragma once

#include <vector>

#include "games/touhou/tables/play.hpp"
#include "rules/word_list.hpp"

namespace kiai::touhou {

constexpr int kMostLevel = 20;
constexpr int kMostExperience = 100'000'000;

// Where the source says two things, or a GM may well want another way.
struct Rulings {
  bool round_each_score = false;
  bool roll_points = false;
  bool skill_cap = true;
  bool theme_limits_magic = true;
  bool limit_disabilities = false;
};
BOOST_DESCRIBE_STRUCT(Rulings, (),
                      (round_each_score, roll_points, skill_cap, theme_limits_magic,
                       limit_disabilities))

// The single numbers of the rules, each a row of `figures`, which says what it is.
BOOST_DEFINE_ENUM_CLASS(Figure, card_rank_points, card_basic_points, card_rank_cp, card_range,
                        card_usual_rank, card_compositions, card_disability_points, levels_per_card,
                        temporary_rank_cp, levels_per_feat, levels_per_raise, extra_feat_cp,
                        highest_score, most_defects, most_background, race_baseline, skill_cap,
                        combat_skill_cost, cross_class_cost, first_level_skills,
                        picked_class_skills, picked_combat_skills, mastery_skills, save_dc_base,
                        dc_per_point, caster_levels_per_rank, mastery_bonus, item_rank_points,
                        item_rank_cp, item_purchase_dc, weapon_plus_points, armor_plus_points,
                        tech_rank_points, tech_craft_dc, tech_craft_dc_per_rank, wand_energy_points,
                        most_plus, most_masterwork, broom_slots, broom_ep, dear_dc, wealth_award,
                        specialization_bonus)

// The same for play, each a row of `rates`.
BOOST_DEFINE_ENUM_CLASS(Rate, wide_margin, control_easier, enervation_die, learning_easier,
                        study_again, hours_to_study, hours_to_discover, boost, critical_boost,
                        quick_price, experience_a_point, contest_experience, rounds_of_argument,
                        uneven_class, death, healing, regeneration, hours_of_sleep, energy_an_hour,
                        fatigued, exhausted, emulate_alignment, emulate_attribute, emulate_level,
                        emulate_feat, emulation_wealth, genius_bonus, craft_wealth, blackout,
                        jet_stream_met, jet_stream_found)

// The same for fights, each a row of `measures`.
BOOST_DEFINE_ENUM_CLASS(Measure, card_pool, usual_cards, duel_distance, short_range,
                        further_pattern, flower_dice, hurricane_dc, hurricane, acrobat_flight,
                        acrobat_tumble, bombs, bomb_experience, bomb_dc, bomb_dc_per_rank, dodge,
                        critical, further_attack, further_defense, blind_defense, blind_miss,
                        sickened, stabilize, sneak_die, auto_fire_margin, auto_fire_hits,
                        exorcism_energy, resistance, experience_a_rating, chase_square, medium_load,
                        float_down, fly_spell, fall, spin_die, regain_control, fall_die,
                        feet_a_fall_die, most_fall_dice, crash_dice)

struct Amount : Row {
  int value = 0;
};
BOOST_DESCRIBE_STRUCT(Amount, (Row), (value))

struct Roll : Row {
  Dice roll;
};
BOOST_DESCRIBE_STRUCT(Roll, (Row), (roll))

struct SpellLevel : Row {
  int dc = 0;
  int slots = 0;
};
BOOST_DESCRIBE_STRUCT(SpellLevel, (Row), (dc, slots))

struct CharacterTables {
  Table<Amount> figures, starting_points, flight;
  Table<Size> sizes;
  Table<Trait> traits, vampire_weaknesses;
  Table<Names> names;
  Table<WordList> looks;
  Table<Heritage> lineages, kinds;
  Table<Race> races;
  Table<Alignment> alignments;
  Table<Progression> progressions;
  Table<Class> classes;
  Table<Standing> standings;
  Table<Theme> themes;
  Table<Element> elements;
  Table<SpellLevel> spell_levels;
  Table<Amount> magic_limits;
  Table<Roll> energy_dice, drain, starting_wealth;
  Table<WealthLoss> wealth_losses;
};
BOOST_DESCRIBE_STRUCT(CharacterTables, (),
                      (figures, starting_points, flight, sizes, traits, vampire_weaknesses, names,
                       looks, lineages, kinds, races, alignments, progressions, classes, standings,
                       themes, elements, spell_levels, magic_limits, energy_dice, drain,
                       starting_wealth, wealth_losses))

struct OfferTables {
  Table<Offer> score_changes, race_traits, defects;
  Table<Trick> tricks;
  Table<Attribute> attributes, force_field_options, prestige_features;
  Table<LinkedDefect> linked_defects;
  Table<Skill> skills;
  Table<Feat> feats;
  Table<Spell> spells, converted_spells, powers;
  Table<Domain> domains;
  Table<Gear> weapons, armor, gear;
  Table<BroomModel> broomsticks;
  Table<Accessory> accessories;
  Table<Rune> runes;
  Table<Wondrous> wondrous_items;
};
BOOST_DESCRIBE_STRUCT(OfferTables, (),
                      (score_changes, race_traits, defects, tricks, attributes, force_field_options,
                       prestige_features, linked_defects, skills, feats, spells, converted_spells,
                       powers, domains, weapons, armor, gear, broomsticks, accessories, runes,
                       wondrous_items))

struct CatalogueTables {
  Table<Shape> shapes;
  Table<Composition> compositions;
  Table<BulletSize> bullet_sizes;
  Table<Property> card_extras, card_abilities, card_disabilities;
  Table<Pattern> patterns;
  Table<RuneLevel> rune_levels;
  Table<Use> item_uses;
  Table<ItemType> item_types;
  Table<Creature> monsters, forms;
  Table<> weathers, yukkuri_heads, schools, excluded_spells;
};
BOOST_DESCRIBE_STRUCT(CatalogueTables, (),
                      (shapes, compositions, bullet_sizes, card_extras, card_abilities,
                       card_disabilities, patterns, rune_levels, item_uses, item_types, monsters,
                       forms, weathers, yukkuri_heads, schools, excluded_spells))

struct PlayTables {
  Table<Amount> rates, experience;
  Table<CastingAid> casting_aids;
  Table<Hazard> control_failures, weather_effects;
  Table<Altitude> altitudes;
  Table<Occupation> roles;
  Table<> jet_streams, meetings, quirks, motives;
};
BOOST_DESCRIBE_STRUCT(PlayTables, (),
                      (rates, experience, casting_aids, control_failures, weather_effects,
                       altitudes, roles, jet_streams, meetings, quirks, motives))

struct FightTables {
  Table<Amount> measures, incorporeal;
  Table<Stunt> stunts;
  Table<Airspeed> airspeeds;
  Table<Wind> winds;
};
BOOST_DESCRIBE_STRUCT(FightTables, (), (measures, incorporeal, stunts, airspeeds, winds))

struct Rules : CharacterTables, OfferTables, CatalogueTables, PlayTables, FightTables {
  Rulings rulings;

  // Gathered by `prepare`.
  std::vector<const Amount*> figure_rows, rate_rows;
  std::vector<const Offer*> offers;      // all but what only a custom race can have
  std::vector<const Offer*> favourites;  // those with a favour
  std::size_t offer_count = 0;
  std::vector<const Spell*> all_spells;
  std::vector<const Property*> properties;
  std::vector<int> measure_values;
  int ectoplasm_chance = 0;
  std::vector<const Pattern*> pattern_rows;  // one that a pack removed is blank, and never allowed
  std::vector<const Stunt*> stunt_rows;

  [[nodiscard]] int operator[](Figure figure) const { return row(figure).value; }
  [[nodiscard]] Cite cite(Figure figure) const { return row(figure).cite(); }
  [[nodiscard]] const Amount& row(Figure figure) const {
    return *figure_rows[static_cast<std::size_t>(figure)];
  }
  [[nodiscard]] int operator[](Rate rate) const { return row(rate).value; }
  [[nodiscard]] const Amount& row(Rate rate) const {
    return *rate_rows[static_cast<std::size_t>(rate)];
  }
  [[nodiscard]] int operator[](Measure measure) const {
    return measure_values[static_cast<std::size_t>(measure)];
  }
  [[nodiscard]] const Pattern& operator[](Danmaku kind) const {
    return *pattern_rows[static_cast<std::size_t>(kind)];
  }
  // Null if a pack has removed it.
  [[nodiscard]] const Stunt* stunt(Maneuver maneuver) const {
    return stunt_rows[static_cast<std::size_t>(maneuver)];
  }
};
BOOST_DESCRIBE_STRUCT(Rules,
                      (CharacterTables, OfferTables, CatalogueTables, PlayTables, FightTables),
                      (rulings))

// Finishes freshly read rules, and refuses what a pack may have made unusable.
void prepare(Rules& rules);

// Whether a list of plain values holds one.
template <class T>
bool among(const std::vector<T>& values, const T& value) {
  return std::ranges::find(values, value) != values.end();
}

constexpr int divide_up(int number, int by) { return (number + by - 1) / by; }

// Refuses an absurd number in a damaged file.
void verify_number(std::string_view what, int number, Range range);

}  // namespace kiai::touhou
