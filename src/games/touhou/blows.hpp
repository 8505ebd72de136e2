#pragma once

#include "games/touhou/combatant.hpp"

// Attack against defense, and damage against force field and armor, in any kind of fight.
namespace kiai::touhou {

// A card's name is in quotes.
std::string called(const Arm& arm);
// "+5 (2d6+1)"
std::string numbers_of(const Arm& arm, int to_hit);

// Why she cannot use it now, or null.
const char* hindrance(const Combatant& who, int arm);
// Whether paying for it would knock her out.
bool exhausts(const Combatant& who, int arm);
Bar bar_arm(const Combatant& who, int arm);
// Takes its shot and its energy.
void fire(const Combatant& who, int arm);

// How a defender meets one attack.
struct Stance {
  int skill = 0;
  int nimble = 0;  // from feats that rest on her Dexterity
  int other = 0;
  bool flat_footed = false;
  bool blind = false;
  bool fascinated = false;
  bool twice = false;  // and keeps the worse roll
};
int skill_against(const Guard& guard, Approach approach);

struct Exchange {
  int die = 0, bonus = 0;
  std::optional<int> defense;  // the total, if she could make the roll
  bool hits = false;
  bool bought = false;  // as a critical success, with temporary points
};
// Both rolls.
Exchange trade(const Combatant& by, int arm, int bonus, const Combatant& who, const Stance& stance);
// How many times a hit's damage counts: more, if it is a confirmed critical.
int multiplier(const Combatant& by, int arm, const Combatant& who, const Exchange& exchange);

// The percent chance that an attack that strikes has any effect, which is less than 100 only if one
// of the two is incorporeal.
int chance_to_affect(const Combatant& by, const Arm& arm, const Combatant& who);
bool affects(const Combatant& by, int arm, const Combatant& who);

struct Force {
  int times = 1;
  bool halved = false;
  int extra = 0;
};
void deal_damage(const Combatant& by, int arm, const Combatant& who, Force force = {});
// With a Reflex save for half, or with Evasion for none. Returns whether it struck.
bool deal_half_on_save(const Combatant& by, int arm, const Combatant& who, int dc, int more = 0);

// An attack on the broomstick that she rides. Returns the damage that gets through its armor.
int strike_broom(const Combatant& by, int arm, int bonus, const Combatant& rider, int airspeed);

enum class Luck { worst, usual, best };
// What a plain hit would take off her.
int foresee(const Arm& arm, const Combatant& who, Luck luck);
// The worth of one attack, in hundredths of a hit point, for comparing arms.
int promise(const Arm& arm, int bonus, const Combatant& who);

}  // namespace kiai::touhou
