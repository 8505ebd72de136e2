#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/oa/tables/equipment.hpp"
#include "rules/figures.hpp"

// The tables of a fight. They name features, weapons and monsters by plain ids, so that a pack may
// remove those and leave these alone.
namespace kiai::oa {

BOOST_DEFINE_ENUM_CLASS(FightFigure, surprised_on, iaijutsu, rear, prone, unseen, medium_range,
                        long_range, point_blank, bow_point_blank, crossbow_point_blank, reach,
                        feet_per_inch, charge, fists, pain, maimed, shaken, protection, warding,
                        duelist, small_target, goblin_foe, real_share, bare_disarm, walking_shot,
                        trotting_shot, galloping_shot, horse_move, unhorsed, fall, hanging, felled,
                        stunning_blow, smoke, caltrops)

// What a feature does in a fight.
BOOST_DEFINE_ENUM_CLASS(Feat,
                        // Always there.
                        stealthy, alert, back_protection, fearless, duelist, two_weapons,
                        small_target, goblin_foe, last_stand, backstab, assassination,
                        disease_proof, poison_proof,
                        // Raised before attacking.
                        kiai, frenzy, great_kiai, speed,
                        // Used on one roll or wound.
                        sudden_action, perfect_strike, inner_calm, evade_magic, roll_with_blow,
                        perfect_spell,
                        // In place of attacking. The GM judges what comes of `counted`.
                        whirlwind, cause_fear, warding, self_healing, counted,
                        meditated,  // a power of the Ki variant
                        left_out)

// Its id is a feature's.
struct FightFeature : Row {
  Feat feat{};
};
BOOST_DESCRIBE_STRUCT(FightFeature, (Row), (feat))

// What lies on a fighter for some rounds. The first four take the turn away.
BOOST_DEFINE_ENUM_CLASS(Plight, stunned, helpless, afraid, resting, prone, pained, blind, smoked,
                        maimed, diseased, spilled, shaken, exposed, charging, late, hanging,
                        grabbed, loosened, rolling, warded, behind_caltrops, paralyzed)

BOOST_DEFINE_ENUM_CLASS(Hold, choked, locked, immobilized, caught, touched, entangled, collared,
                        bitten)
BOOST_DEFINE_ENUM_CLASS(Escape, none, attack, poison, bend_bars)

struct HoldRule : Row {
  Escape escape{};
  bool binds = false;  // the victim can do nothing but try to escape
  int penalty = 0;     // to the victim's attacks
  int bonus = 0;       // to the holder's
  int guard = 0;       // by how much the holder's armor class is better
  Dice each_round;     // damage, or for a choke the rounds of blackout
  Dice each_try;       // damage for trying to escape
};
BOOST_DESCRIBE_STRUCT(HoldRule, (Row), (escape, binds, penalty, bonus, guard, each_round, each_try))

BOOST_DEFINE_ENUM_CLASS(Move, circle_kick, flying_kick, backward_kick, choke_hold, locking_block,
                        incapacitator, immobilizing, feint, prone_fighting, immovability,
                        missile_deflection, leap, speed, slow_resistance, concentrated_push,
                        sticking_touch, one_finger, iron_fist, crushing_blow, eagle_claw, fall,
                        instant_stand, hurl, great_throw, pain_touch, stunning_touch,
                        paralyzing_touch, distance_death, weapon_catch, weapon_breaker, steel_cloth,
                        meditation, all_around_sight, mental_resistance, blind_fighting, ironskin,
                        levitation)
// What a maneuver takes the place of.
BOOST_DEFINE_ENUM_CLASS(Takes, nothing, attack, round)
// What missing with it costs.
BOOST_DEFINE_ENUM_CLASS(Mishap, none, next_attack, falls, cut, off_balance, exposed, rest_of_round,
                        thrown, disarmed)
BOOST_DEFINE_ENUM_CLASS(Opening, nothing, run, humanoid, weapon, armed_foe)

// Its id is a maneuver's.
struct ManeuverRule : Row {
  Takes takes{};
  Opening needs{};
  int times = 0;  // the blow's damage
  Dice damage;    // in place of that
  bool save = false;
  std::optional<Hold> hold;
  std::optional<Plight> inflicts;
  Dice rounds;  // none: for the rest of the fight
  Mishap miss{};
  int value = 0;   // as its `about` says
  int favour = 0;  // an automatic fighter uses the highest that applies, and never 0
};
BOOST_DESCRIBE_STRUCT(ManeuverRule, (Row),
                      (takes, needs, times, damage, save, hold, inflicts, rounds, miss, value,
                       favour))

BOOST_DEFINE_ENUM_CLASS(Trick, none, entangles, lasso, catcher, dazes, blinds, flash, smoke,
                        caltrops, burst, whip)
// Against whom a weapon does double damage.
BOOST_DEFINE_ENUM_CLASS(Doubles, never, large_charger, any_charger, from_the_saddle)

// Its id is that of a weapon, a grenade, a kind of ammunition or a piece of armor.
struct SpecialWeapon : Row {
  Trick trick{};
  Doubles doubles{};
  Dice rounds;       // for which it dazes or blinds
  int shield = 0;    // steps of armor class
  int magazine = 0;  // shots between loadings
  int loads = 0;     // in a round
  // Of a grenade.
  Rate rate{1};
  std::vector<int> ranges;
  std::string instead_of;   // of ammunition: the usual kind
  bool front_only = false;  // of armor
};
BOOST_DESCRIBE_STRUCT(SpecialWeapon, (Row),
                      (trick, doubles, rounds, shield, magazine, loads, rate, ranges, instead_of,
                       front_only))

BOOST_DEFINE_ENUM_CLASS(Breed, humanoid, giant, goblin, monster, beast)

// Its id is a monster's.
struct MonsterBreed : Row {
  Breed breed{};
};
BOOST_DESCRIBE_STRUCT(MonsterBreed, (Row), (breed))

struct FightTables {
  Table<Figure> fight_figures;
  Table<FightFeature> fight_features;
  Table<HoldRule> holds;
  Table<ManeuverRule> maneuver_rules;
  Table<SpecialWeapon> special_weapons;
  Table<MonsterBreed> monster_breeds;

  // Gathered by `prepare_fights`.
  ByEnum<FightFigure, Figure> fight;
  ByEnum<Hold, HoldRule> hold;
  ByEnum<Move, ManeuverRule> move;
};
BOOST_DESCRIBE_STRUCT(FightTables, (),
                      (fight_figures, fight_features, holds, maneuver_rules, special_weapons,
                       monster_breeds))

}  // namespace kiai::oa
