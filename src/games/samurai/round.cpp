#include "games/samurai/fight.hpp"

// The order of a round: declarations, exchanges of blows, and then what they have done.
namespace kiai::samurai {
namespace {

bool closes_with(const Warrior& fighter, int foe) {
  return fighter.stance.tactic >= Tactic::attack && fighter.target == foe && !fighter.held;
}

// Two who attack each other have one exchange, which falls to the earlier.
bool opens_exchange(const Fight& fight, int who) {
  const Warrior& fighter = fight.fighters[who];
  if (!fighter.target || fighter.held) return false;
  const Warrior& foe = fight.fighters[*fighter.target];
  if (!foe.fights() || foe.stance.tactic == Tactic::yield) return false;
  if (fighter.stance.tactic == Tactic::shoot) return true;
  return closes_with(fighter, *fighter.target) && (*fighter.target > who || !closes_with(foe, who));
}

std::optional<int> next_to_act(const Fight& fight, Phase phase, int from) {
  for (int at = from; at < std::ssize(fight.fighters); ++at) {
    if (fight.fighters[at].fights() && (phase == Phase::declaring || opens_exchange(fight, at)))
      return at;
  }
  return std::nullopt;
}

// Otherwise a fighter keeps to the one in hand.
bool rethinks_weapon(const Warrior& fighter) {
  const Stance& last = fighter.stance;
  return last.tactic == Tactic::charge || last.tactic == Tactic::pick_up ||
         (last.posture == Posture::mounted && fighter.posture != Posture::mounted);
}

// Those who keep to their foe have the first claim to the room around it.
void begin_round(Field field) {
  Fight& fight = field.fight;
  ++fight.round;
  fight.phase = Phase::declaring;
  fight.next = 0;
  for (Warrior& fighter : fight.fighters) {
    const bool was_close = fighter.stance.room > 0;
    if (rethinks_weapon(fighter)) fighter.weapon.reset();
    fighter.stance = {.posture = fighter.posture};
    if (was_close && fighter.fights()) fighter.stance.room = room_for(fighter, field.rules);
    if (fighter.posture == Posture::fallen) fighter.posture = Posture::afoot;
  }
  for (Warrior& fighter : fight.fighters) {
    Warrior* foe = fighter.target ? &fight.fighters[*fighter.target] : nullptr;
    if (foe != nullptr && foe->fights() && has_room(*foe, fighter.stance.room, field.rules)) {
      foe->stance.crowd += fighter.stance.room;
    } else {
      fighter.target.reset();
      fighter.stance.room = 0;
    }
  }
}

// Counts each fighter's foes, among whom the skill is split.
void join_battle(Field field) {
  Fight& fight = field.fight;
  fight.phase = Phase::striking;
  fight.next = 0;
  for (int at = 0; at < std::ssize(fight.fighters); ++at) {
    Warrior& fighter = fight.fighters[at];
    if (!fighter.fights() || fighter.stance.tactic == Tactic::shoot || !opens_exchange(fight, at))
      continue;
    Warrior& foe = fight.fighters[*fighter.target];
    ++fighter.stance.foes;
    ++foe.stance.foes;
    if (!closes_with(foe, at)) foe.pressed_by = at;
  }
  for (int at = 0; Warrior & fighter : fight.fighters) {
    Stance& stance = fighter.stance;
    const Prowess& profile = field.profiles[at++];
    fighter.engaged = stance.foes > 0;
    if (stance.tactic < Tactic::shoot) continue;
    const int skill = skill_for(profile, *fighter.weapon, stance.posture);
    stance.skill = stance.share = std::max(value_of(profile, fighter, skill), 0);
    if (stance.foes > 1) stance.share /= stance.foes;
  }
}

void end_round(Arena& arena, Field field) {
  field.fight.phase = Phase::between_rounds;
  for (int at = 0; at < std::ssize(field.fight.fighters); ++at) {
    if (field.fight.fighters[at].stance.fate != Standing::fighting) meet_fate(arena, field, at);
  }
}

}  // namespace

int room_for(const Warrior& attacker, const Rules& rules) {
  const bool rides = attacker.stance.posture == Posture::mounted;
  return rules[rides ? FightFig::foes_on_foot : FightFig::foes_mounted];
}

bool has_room(const Warrior& target, int room, const Rules& rules) {
  return target.stance.crowd + room <=
         rules[FightFig::foes_on_foot] * rules[FightFig::foes_mounted];
}

std::optional<int> whose_turn(const Fight& fight) {
  if (fight.phase == Phase::between_rounds) return next_to_act(fight, Phase::declaring, 0);
  return next_to_act(fight, fight.phase, fight.next);
}

void step(Arena& arena, Field field) {
  Fight& fight = field.fight;
  if (fight.phase == Phase::between_rounds) begin_round(field);
  if (fight.round > kLastRound) return;
  if (const std::optional<int> who = whose_turn(fight)) {
    if (fight.phase == Phase::striking) {
      exchange_blows(arena, field, *who);
    } else if (!declare(arena, field, *who)) {
      return;
    }
    fight.next = *who + 1;
  }
  if (fight.phase == Phase::declaring && !whose_turn(fight)) join_battle(field);
  if (fight.phase == Phase::striking && !whose_turn(fight)) end_round(arena, field);
}

// The GM may have ended it in the middle of a round.
void conclude(Arena& arena, Field field) {
  if (field.fight.phase != Phase::between_rounds) end_round(arena, field);
}

}  // namespace kiai::samurai
