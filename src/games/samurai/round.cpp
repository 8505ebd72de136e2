#include "games/samurai/fight.hpp"

// The order of a round: declarations, exchanges of blows, and then what they have done.
namespace kiai::samurai {
namespace {

bool closes_with(const Fighter& fighter, int foe) {
  return fighter.stance.tactic >= Tactic::attack && fighter.target == foe && !fighter.held;
}

// Two who attack each other have one exchange, which falls to the earlier.
bool opens_exchange(const Fight& fight, int who) {
  const Fighter& fighter = fight.fighters[who];
  if (!fighter.target || fighter.held) return false;
  const Fighter& foe = fight.fighters[*fighter.target];
  if (!foe.fights() || foe.stance.tactic == Tactic::yield) return false;
  if (fighter.stance.tactic == Tactic::shoot) return true;
  return closes_with(fighter, *fighter.target) && (*fighter.target > who || !closes_with(foe, who));
}

// The number of fighters, if nobody is left.
int next_to_act(const Fight& fight, Phase phase, int from) {
  const int size = static_cast<int>(fight.fighters.size());
  for (int at = from; at < size; ++at) {
    if (fight.fighters[at].fights() && (phase == Phase::declaring || opens_exchange(fight, at)))
      return at;
  }
  return size;
}

// Otherwise a fighter keeps to the one in hand.
bool rethinks_weapon(const Fighter& fighter) {
  const Stance& last = fighter.stance;
  return last.tactic == Tactic::charge || last.tactic == Tactic::pick_up ||
         (last.posture == Posture::mounted && fighter.posture != Posture::mounted);
}

// Those who keep to their foe have the first claim to the room around it.
void begin_round(const Field& field) {
  Fight& fight = field.fight;
  ++fight.round;
  fight.phase = Phase::declaring;
  fight.next = 0;
  for (Fighter& fighter : fight.fighters) {
    const bool was_close = fighter.stance.room > 0;
    if (rethinks_weapon(fighter)) fighter.weapon.reset();
    fighter.stance = {.posture = fighter.posture};
    if (was_close && fighter.fights()) fighter.stance.room = room_for(fighter, field.rules);
    if (fighter.posture == Posture::fallen) fighter.posture = Posture::afoot;
  }
  for (Fighter& fighter : fight.fighters) {
    Fighter* foe = fighter.target ? &fight.fighters[*fighter.target] : nullptr;
    if (foe != nullptr && foe->fights() && has_room(*foe, fighter.stance.room, field.rules)) {
      foe->stance.crowd += fighter.stance.room;
    } else {
      fighter.target.reset();
      fighter.stance.room = 0;
    }
  }
}

// Counts each fighter's foes, among whom the skill is split.
void join_battle(const Field& field) {
  Fight& fight = field.fight;
  fight.phase = Phase::striking;
  fight.next = 0;
  for (int at = 0; at < std::ssize(fight.fighters); ++at) {
    Fighter& fighter = fight.fighters[at];
    if (!fighter.fights() || fighter.stance.tactic == Tactic::shoot || !opens_exchange(fight, at))
      continue;
    Fighter& foe = fight.fighters[*fighter.target];
    ++fighter.stance.foes;
    ++foe.stance.foes;
    if (!closes_with(foe, at)) foe.pressed_by = at;
  }
  for (int at = 0; Fighter & fighter : fight.fighters) {
    Stance& stance = fighter.stance;
    const Profile& profile = field.profiles[at++];
    fighter.engaged = stance.foes > 0;
    if (stance.tactic < Tactic::shoot) continue;
    const int skill = skill_for(profile, *fighter.weapon, stance.posture);
    stance.skill = stance.share = std::max(value_of(profile, fighter, skill), 0);
    if (stance.foes > 1) stance.share /= stance.foes;
  }
}

void end_round(Arena& arena, const Field& field) {
  field.fight.phase = Phase::between_rounds;
  for (int at = 0; at < std::ssize(field.fight.fighters); ++at) {
    if (field.fight.fighters[at].stance.fate != Standing::fighting) meet_fate(arena, field, at);
  }
}

}  // namespace

std::optional<int> whose_turn(const Fight& fight) {
  const int who = fight.phase == Phase::between_rounds
                      ? next_to_act(fight, Phase::declaring, 0)
                      : next_to_act(fight, fight.phase, fight.next);
  return who < std::ssize(fight.fighters) ? std::optional(who) : std::nullopt;
}

// One turn. Nobody leaves the fight within a round, so where nobody listens it is all of them.
void step(Arena& arena, Field field) {
  Fight& fight = field.fight;
  if (fight.phase == Phase::between_rounds) begin_round(field);
  if (fight.round > kLastRound) return;
  const int size = static_cast<int>(fight.fighters.size());
  bool pauses = false;
  if (fight.phase == Phase::declaring) {
    for (int who = next_to_act(fight, Phase::declaring, fight.next); who < size;
         who = next_to_act(fight, Phase::declaring, fight.next)) {
      if (std::exchange(pauses, arena.telling())) return;
      if (declare(arena, field, who)) fight.next = who + 1;
    }
    join_battle(field);
  }
  for (int who = next_to_act(fight, Phase::striking, fight.next); who < size;
       who = next_to_act(fight, Phase::striking, fight.next)) {
    if (std::exchange(pauses, arena.telling())) return;
    exchange_blows(arena, field, who);
    fight.next = who + 1;
  }
  end_round(arena, field);
}

void conclude(Arena& arena, Field field) {
  // The GM may have ended it in the middle of a round.
  if (field.fight.phase != Phase::between_rounds) end_round(arena, field);
  if (!arena.telling()) tend_the_dying(arena, field);
}

}  // namespace kiai::samurai
