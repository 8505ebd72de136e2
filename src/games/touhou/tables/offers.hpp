#pragma once

#include <array>
#include <optional>

#include "rules/basket.hpp"
#include "rules/table.hpp"

// Everything that a character can buy.
namespace kiai::touhou {

struct Race;
struct Class;
struct Offer;
struct Skill;

BOOST_DEFINE_ENUM_CLASS(Ability, str, dex, con, int_, wis, cha)
inline constexpr std::array kAbilities = {Ability::str,  Ability::dex, Ability::con,
                                          Ability::int_, Ability::wis, Ability::cha};

constexpr std::string_view name_of(Ability ability) {
  constexpr std::array<std::string_view, 6> kNames = {"Strength",     "Dexterity", "Constitution",
                                                      "Intelligence", "Wisdom",    "Charisma"};
  return kNames[static_cast<std::size_t>(ability)];
}

struct Scores {
  int str = 0, dex = 0, con = 0, int_ = 0, wis = 0, cha = 0;

  static constexpr int Scores::* field(Ability ability) {
    constexpr std::array kFields = {&Scores::str,  &Scores::dex, &Scores::con,
                                    &Scores::int_, &Scores::wis, &Scores::cha};
    return kFields[static_cast<std::size_t>(ability)];
  }
  int& operator[](Ability ability) { return this->*field(ability); }
  int operator[](Ability ability) const { return this->*field(ability); }
};
BOOST_DESCRIBE_STRUCT(Scores, (), (str, dex, con, int_, wis, cha))

// What a race, or one rank of something, adds to the sheet.
struct Boons : Scores {
  int base_attack = 0, ac = 0, armor = 0, force_field = 0, initiative = 0;
  int fortitude = 0, reflex = 0, will = 0;
  int hp = 0, hit_dice = 0, ep = 0, regeneration = 0;
  int flight = 0;       // ranks
  int attack_dice = 0;  // of a Special Attack
  int damage = 0, unarmed_damage = 0;
  int wealth = 0;
  // Room for other things.
  int skill_points = 0, skill_points_per_level = 0, feats = 0, tricks = 0;
  int slots = 0, domains = 0, mastered_spells = 0;
  int gear = 0;  // in minor items
  int card_ranks = 0, item_ranks = 0, potions = 0;
  int no_cards = 0;
};
BOOST_DESCRIBE_STRUCT(Boons, (Scores),
                      (base_attack, ac, armor, force_field, initiative, fortitude, reflex, will, hp,
                       hit_dice, ep, regeneration, flight, attack_dice, damage, unarmed_damage,
                       wealth, skill_points, skill_points_per_level, feats, tricks, slots, domains,
                       mastered_spells, gear, card_ranks, item_ranks, potions, no_cards))
using Boon = int Boons::*;

// Prerequisites.
struct Needs {
  Basket<Offer> ranks;
  std::vector<const Offer*> any_of;
  std::vector<const Race*> races;
  std::vector<const Class*> classes;
  Scores scores;
  int base_attack = 0;
  int base_will = 0;
  int caster_level = 0;
  int spells = 0;
  int divine_spells = 0;
  int divine_dc = 0;  // of the hardest of them
  bool chaotic = false;
  bool at_most_medium = false;
  bool no_psionics = false;
  std::string story;  // for the GM to judge
};
BOOST_DESCRIBE_STRUCT(Needs, (),
                      (ranks, any_of, races, classes, scores, base_attack, base_will, caster_level,
                       spells, divine_spells, divine_dc, chaotic, at_most_medium, no_psionics,
                       story))

// Which table an offer is from, and so which struct it is and what pays for it.
enum class Aisle {
  score,
  attribute,
  defect,
  linked_defect,
  race_trait,
  skill,
  feat,
  trick,
  spell,
  domain,
  wondrous,
  // From here on, Gear.
  gear,
  broomstick,
  accessory,
  rune,
};

// What something is of, which its owner names: a phobia's object, a skill's specialization.
struct Topic {
  std::vector<std::string> examples;
  bool each_rank = false;  // names one more
  // What each rank adds, if it is of a skill or of an attack.
  int skill = 0, attack = 0, damage = 0;
};
BOOST_DESCRIBE_STRUCT(Topic, (), (examples, each_rank, skill, attack, damage))

struct Detail {
  const Offer* of = nullptr;
  std::string text;
};
BOOST_DESCRIBE_STRUCT(Detail, (), (of, text))

// What a rule of play looks for among attributes, feats and skills. A fight has the whole rule of
// each from `dodge` on.
BOOST_DEFINE_ENUM_CLASS(Knack, mechanical_genius, wild_surge, stamina, special_defense, craft,
                        psicraft, spellcraft, arcane_lore, divine_lore, breathing, repair, exorcism,
                        insubstantial, dodge, evasion, uncanny_dodge, sneak_attack, extra_attacks,
                        extra_defenses, ablative, blocks_energy, porous_armor, clumsy_flight,
                        flying, pilot, tumble)

struct Offer : Row {
  int cost = 0;  // character points a rank; what a defect returns is negative
  int most = 1;  // ranks
  std::optional<Boons> gives;
  Basket<Skill> skill_bonuses;
  std::optional<Needs> needs;
  std::optional<Topic> of;
  std::optional<Knack> knack;
  bool peaceful = false;  // it has no bearing on a fight
  // For random characters.
  int favour = 0;  // how readily any of them takes it
  int enough = 0;  // if set, the ranks at which she looks for something else

  // Set by `prepare`.
  Aisle aisle{};
  std::size_t position = 0;  // among all offers

  [[nodiscard]] int boon(Boon which) const { return gives ? (*gives).*which : 0; }
};
BOOST_DESCRIBE_STRUCT(Offer, (Row),
                      (cost, most, gives, skill_bonuses, needs, of, knack, peaceful, favour,
                       enough))

BOOST_DEFINE_ENUM_CLASS(SpellList, arcane, divine, psionic)

// What a spell is about, which ties it to thematic powers and domains. `any` suits them all.
BOOST_DEFINE_ENUM_CLASS(Motif, any, beast, body, doll, earth, fate, fire, force, healing, ice,
                        illusion, light, lore, metal, mind, plant, poison, shadow, sound, space,
                        spirit, storm, time, ward, water, wind)

// How an attribute lets its owner cast. With no magic points it is dynamic, and uses slots.
struct Casting {
  std::vector<SpellList> lists;
  std::optional<Ability> ability;  // if none, the best mental one
  int slots = 0;
  int magic_points = 0;
  bool second_theme = false;

  [[nodiscard]] bool dynamic() const { return magic_points == 0; }
};
BOOST_DESCRIBE_STRUCT(Casting, (), (lists, ability, slots, magic_points, second_theme))

struct Attribute : Offer {
  std::optional<Casting> casting;
};
BOOST_DESCRIBE_STRUCT(Attribute, (Offer), (casting))

struct LinkedDefect : Offer {
  bool by_rank = false;  // an attribute takes one for each of its ranks, and not `most`
};
BOOST_DESCRIBE_STRUCT(LinkedDefect, (Offer), (by_rank))

BOOST_DEFINE_ENUM_CLASS(SkillGroup, general, knowledge, power_usage, attack, defense)

struct Skill : Offer {
  SkillGroup group = SkillGroup::general;
  std::optional<Ability> ability;
  int hides = 0;  // how many times size counts
  bool trained_only = false;
  int feet = 0;  // the range of its attacks, unless they are hand to hand

  [[nodiscard]] bool combat() const { return group >= SkillGroup::attack; }
  bool windborne = false;  // its weapons feel a flier's wind
};
BOOST_DESCRIBE_STRUCT(Skill, (Offer), (group, ability, hides, trained_only, feet, windborne))

struct Feat : Offer {
  bool ancestral = false;
  int metamagic = 0;                // added to the casting DC
  std::vector<std::string> crafts;  // the ids of types of item
  int effort = 0;                   // for a full round spent on a skill of Strength
};
BOOST_DESCRIBE_STRUCT(Feat, (Offer), (ancestral, metamagic, crafts, effort))

struct Trick : Offer {
  int uses = 2;  // in one game
  Maybe<Skill> check;
  int dc = 0;  // if none, the GM's or an opposing roll
  int modifier = 0;
  bool lends_ranks = false;  // of that skill, to a check of an untrained one
};
BOOST_DESCRIBE_STRUCT(Trick, (Offer), (uses, check, dc, modifier, lends_ranks))

// Dice that a spell rolls once it works.
struct Yield {
  std::string of;  // "fire damage"
  Dice dice;
  int levels = 0;                // if set, the dice count once for each so many caster levels,
  int most = 1;                  // up to so many times
  std::optional<Ability> harms;  // the caster's own
};
BOOST_DESCRIBE_STRUCT(Yield, (), (of, dice, levels, most, harms))

// Where a spell gives no DC or slots of its own, `prepare` takes those of its level.
struct Spell : Offer {
  std::vector<SpellList> lists;
  Motif motif = Motif::any;
  std::optional<int> level;
  int dc = 0;
  int slots = 0;
  int augment = 0;  // energy points for each augmentation
  std::string school, reach, duration, save;
  bool resisted = false;  // by spell resistance
  Maybe<Table<Row>> choices;
  std::vector<Yield> yields;
};
BOOST_DESCRIBE_STRUCT(Spell, (Offer),
                      (lists, motif, level, dc, slots, augment, school, reach, duration, save,
                       resisted, choices, yields))

struct Domain : Offer {
  Motif motif = Motif::any;
};
BOOST_DESCRIBE_STRUCT(Domain, (Offer), (motif))

struct Gear : Offer {
  int minor_items = 0;  // its price in Personal Gear; a mundane thing has none
  int wealth_dc = 0;
  // Of a weapon.
  Dice damage;
  Maybe<Skill> skill;
  int attack = 0;
  bool muscle_powered = false;
  bool piercing = false;  // as every missile is taken to be
  // Of armor.
  int armor = 0;
};
BOOST_DESCRIBE_STRUCT(Gear, (Offer),
                      (minor_items, wealth_dc, damage, skill, attack, muscle_powered, piercing,
                       armor))

template <class To>
const To& as(const Offer& offer) {
  return static_cast<const To&>(offer);
}

}  // namespace kiai::touhou
