#pragma once

#include "games/touhou/tables/offers.hpp"

// What the rows of other tables say about fighting, and the tables of air combat.
namespace kiai::touhou {

BOOST_DEFINE_ENUM_CLASS(Save, fortitude, reflex, will)
BOOST_DEFINE_ENUM_CLASS(Energy, none, acid, cold, electricity, fire, sonic, positive, negative)
// Which skill defends against an attack.
BOOST_DEFINE_ENUM_CLASS(Approach, unarmed, melee, ranged)

BOOST_DEFINE_ENUM_CLASS(Affliction, burning, paralyzed, incapacitated, blinded, sickened, chilled,
                        weakened, drained, exorcised)

// What a hit does besides damage.
struct Rider {
  Affliction does{};
  Dice amount;  // rounds, or points
  std::optional<Save> save;
  int dc = 0;
  int dc_per_rank = 0;  // of the attack
  Ability ability{};    // that is weakened
};
BOOST_DESCRIBE_STRUCT(Rider, (), (does, amount, save, dc, dc_per_rank, ability))

// The abilities and disabilities of an attack that have a rule of their own. `piercing` stands for
// ballistic and untyped damage too.
BOOST_DEFINE_ENUM_CLASS(Perk, area, auto_fire, flurry, drop_shields, low_penetration, no_damage,
                        static_, toxic, unreliable, affects_incorporeal, ectoplasmic, windborne,
                        piercing)

// The patterns of a duel, by their ids.
BOOST_DEFINE_ENUM_CLASS(Danmaku, flower, fast_bullets, spiral, banishing, blinding, burst,
                        counterspiral, laser, narrow, flaming_swarm, funnel_cloud, hypnotizing,
                        ice_9, lightning_sprite, grid, mystic_resonance, seeking, vortex)

// The unliving pass Fortitude saves, cannot be drained or subdued, and are destroyed at 0 hp.
BOOST_DEFINE_ENUM_CLASS(Proof, criticals, paralysis, mind, unliving)

// What a body stands up to, and what it does not.
struct Nature {
  std::vector<Energy> immune, resists, weak;
  std::vector<Proof> proof;
};
BOOST_DESCRIBE_STRUCT(Nature, (), (immune, resists, weak, proof))

// Resistance of its own strength.
struct Ward {
  Energy energy{};
  int points = 0;
};
BOOST_DESCRIBE_STRUCT(Ward, (), (energy, points))

// What the prose of a stat block comes to in a fight.
struct Prowess : Nature {
  Dice hit_dice;
  bool evil = false;    // by alignment
  bool unholy = false;  // undead, or of the evil subtype
  bool clumsy = false;  // in flight
  bool dodge = false, sneak_attack = false;
  int regeneration = 0;
  int porous = 0;  // the armor points that energy ignores
  int melee_defense = 0, unarmed_defense = 0;
  int skill_in_ac = 0;  // what its printed AC includes of those
  int airy = 0;         // the percent chance that a piercing attack passes through
  std::vector<std::string> unused;
};
BOOST_DESCRIBE_STRUCT(Prowess, (Nature),
                      (hit_dice, evil, unholy, clumsy, dodge, sneak_attack, regeneration, porous,
                       melee_defense, unarmed_defense, skill_in_ac, airy, unused))

// The stunts, by their ids.
BOOST_DEFINE_ENUM_CLASS(Maneuver, airbrake, banked_turn, dash, immelmann_turn, split_s, strafe,
                        wingover)

struct Stunt : Row {
  int dc = 0;
};
BOOST_DESCRIBE_STRUCT(Stunt, (Row), (dc))

// What flying so many feet a turn does.
struct Airspeed : Row {
  int ac = 0;
  int checks = 0;
  int turning = 5;  // feet before each turn of 45 degrees
};
BOOST_DESCRIBE_STRUCT(Airspeed, (Row), (ac, checks, turning))

// What a flier meets at a speed.
struct Wind : Row {
  int attack = 0;  // with an arrow, or a thing that is thrown
  bool stops_missiles = false;
  bool quenches = false;
};
BOOST_DESCRIBE_STRUCT(Wind, (Row), (attack, stops_missiles, quenches))

}  // namespace kiai::touhou
