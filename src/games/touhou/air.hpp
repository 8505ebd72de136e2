#pragma once

#include "games/touhou/combatant.hpp"

// Air combat: where everyone is, how fast they go, and how they turn.
namespace kiai::touhou {

constexpr int kHeadings = 8;

void ask_about_the_air(Play& play, Field field);
void take_place(const Combatant& who);

// A diagonal counts double.
int feet_between(const Spot& from, const Spot& to);
// The eighths of a turn to the left, from -3 to 4, that would bring a spot dead ahead.
int turn_toward(const Track& track, const Spot& goal);
void advance(Track& track, int feet);
void turn(Track& track, int eighths);

// The feet that she must and may fly at a rank.
Range span_of(const Combatant& who, int rank);
// What her present speed does.
const Airspeed& airspeed(const Combatant& who);
const Wind& wind_of(const Combatant& who);
// Why an attack cannot reach her, or null.
const char* out_of_reach(const Combatant& by, const Arm& arm, const Combatant& who);
// Whether she stands on the ground along a straight run.
bool lies_under(const Spot& from, const Spot& to, const Combatant& who);

// What a turn's move leaves her free to do.
struct Pass {
  bool steady = false;  // enough for a full attack
  bool lost = false;    // she crashed, or lost control
  std::optional<Spot> strafes_from;
};
// Her move, with an eye to reaching `foe` from `feet` away.
Pass fly(const Combatant& who, const Combatant& foe, const Arm* arm);
// The turn of one who is out of control. Returns false if she is not, or regains it.
bool spins(const Combatant& who);
void change_load(const Combatant& who);
// Why she cannot use her broomstick's air boost, or null.
const char* against_boost(const Combatant& who);
void use_boost(const Combatant& who);
// Without hit points it is wrecked, and she falls unless she can fly herself.
void damage_broom(const Combatant& rider, int amount);
std::string whereabouts(const Fight& fight, const Track& track);

// A move while it is being made.
struct Flight {
  int rank = 1;
  int feet = 0;
  int gap = 0;  // that she wants to close
  std::optional<Maneuver> stunt;
};
// The lowest rank at which she can cover so many feet.
int rank_for(const Combatant& who, int feet);
std::optional<Maneuver> choose_stunt(const Combatant& who, const Combatant& foe, const Arm* arm,
                                     const Flight& flight);
// Dash and Airbrake, which come before she settles how far to fly.
void change_speed(const Combatant& who, Flight& flight);
// The other five. Takes the feet that it uses off `flight`.
Pass perform(const Combatant& who, const Combatant& foe, Flight& flight, int turning);
void hit_the_ground(const Combatant& who, int severity);
void fall_to_earth(const Combatant& who, int feet);

}  // namespace kiai::touhou
