#include "games/touhou/air.hpp"

// A broomstick in air combat.
namespace kiai::touhou {
namespace {

Wear& wear_of(const Combatant& rider) {
  if (!rider.now.broom) rider.now.broom = Wear();
  return *rider.now.broom;
}

}  // namespace

const char* against_boost(const Combatant& who) {
  const Wear wear = who.now.broom.value_or(Wear());
  if (wear.boosted) return "It is in use, and lasts an hour";
  return wear.damage + who.is.broom->boost_damage >= who.is.broom->hp
             ? "It would wreck the broomstick"
             : nullptr;
}

void use_boost(const Combatant& who) {
  wear_of(who).boosted = true;
  who.arena.tell("{} uses the air boost.", who.is.name);
  damage_broom(who, who.is.broom->boost_damage);
}

void damage_broom(const Combatant& rider, int amount) {
  if (amount <= 0) return;
  const int hp = rider.is.broom->hp;
  int& damage = wear_of(rider).damage;
  damage = std::min(damage + amount, hp);
  if (damage < hp)
    return rider.arena.tell("{}'s broomstick has {} hp left.", rider.is.name, hp - damage);
  rider.arena.tell("{}'s broomstick is wrecked.", rider.is.name);
  Track& track = rider.now.track;
  track.rank = 1;
  if (rider.wings().ranks == 0) fall_to_earth(rider, track.height + track.fallen);
}

}  // namespace kiai::touhou
