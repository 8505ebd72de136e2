#pragma once

#include <string>
#include <vector>

#include "games/oa/features.hpp"
#include "games/oa/fight.hpp"
#include "games/oa/foes.hpp"
#include "games/oa/ki.hpp"

// Turning characters, monsters and people into fighters.
namespace kiai::oa {

// A fighter as it is put together.
class Recruit {
 public:
  Recruit(const Rules& in_force, int side) : rules(in_force) { now.side = side; }

  // What the tables say of a weapon. The caller adds the wielder's numbers.
  [[nodiscard]] Blow armed_with(const Weapon& weapon, bool ranged) const;
  // It uses `held`, or nothing that must be drawn, and draws on `stock` of `spent`. Each is a
  // row or a ware, and is only told from others by its address.
  void add_blow(Blow blow, const void* held = nullptr, const void* spent = nullptr, int stock = 0);
  void add_grenade(const Item& item, const SpecialWeapon& special, int count, int to_hit);
  void add_fists(int to_hit, int bonus);
  void add_maneuvers(const std::vector<const Maneuver*>& known);
  // `uses` are those left today. Returns the position of its power, or kNobody.
  int add_feature(const Held& held, int uses, Might might);
  void add_ki_power(const KiPower& power, Might might);
  // Puts the best blow first, names what is not used, and adds the fighter to the fight.
  void enlist(Fight& fight, std::vector<Profile>& profiles) &&;

  const Rules& rules;
  Profile is;
  Fighter now;
  bool better_saves = true;  // if its class's higher levels would better them

 private:
  int place_of(const void* item);
  int add_power(Power power);
  void rank_blows();
  void pair_weapons();
  void choose_favourites();
  void name_unused();

  std::vector<const void*> items_;
};

void enter_character(const Entry& entry, const Character& who, Recruit& recruit);
// False if the facts are of no kind that fights.
bool enter_foes(const Entry& entry, Fight& fight, std::vector<Profile>& profiles);

// "+2, 1d10+1, rate 3/2"
std::string blow_in_brief(const Profile& profile, const Blow& blow);
bool can_entangle(const Blow& blow);
int assassination_chance(const Profile& ninja, const Profile& victim);
// Within what a fight's arithmetic can bear.
int within_reason(std::int64_t number);

}  // namespace kiai::oa
