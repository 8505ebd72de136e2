#include "games/oa/fighters.hpp"
#include "games/oa/skirmish.hpp"

// A round's attacks: drawing, closing, and how many there are.
namespace kiai::oa {
namespace {

constexpr int kMostAttacks = 50;

Reason range_bar(const Blow& blow, int feet) {
  if (feet > std::ranges::max(blow.ranges)) return "The foe is out of range";
  // A weapon without a short range cannot hit nearer than half of its medium.
  if (blow.ranges[0] == 0 && 2 * feet < blow.ranges[1]) return "The foe is too near for it";
  return nullptr;
}

Reason disarming_bar(const Blow& blow, const Combatant& foe) {
  const Blow* held = weapon_in_hand(foe);
  if (held == nullptr) return "The foe holds no weapon";
  if (blow.kind == BlowKind::style) return nullptr;
  return blow.kind == BlowKind::weapon && blow.length >= held->length
             ? nullptr
             : "It takes a martial art, or a weapon as large as the foe's";
}

Reason manner_bar(const Skirmish& fray, const Combatant& me, const Blow& blow, Manner manner,
                  const Combatant& foe) {
  if (manner == Manner::entangle) return can_entangle(blow) ? nullptr : "That cannot entangle";
  if (blow.damage.none()) return "That does no damage";
  if (blow.ranged && manner != Manner::behind) return "It cannot be done with a missile";
  if (manner == Manner::disarm) return disarming_bar(blow, foe);
  if (manner == Manner::subdue) {
    if (foe.is.breed == Breed::beast) return "A beast cannot be subdued";
    return foe.now.defiant ? "The foe has been struck in earnest" : nullptr;
  }
  if (manner != Manner::assassinate)
    return manner == Manner::backstab && !me.has(Feat::backstab) ? "Only a ninja can" : nullptr;
  if (!me.has(Feat::assassination)) return "Only a ninja can";
  return me.now.has_struck || !is_off_guard(fray, foe) ? "It must be a first blow, in surprise"
                                                       : nullptr;
}

// Says whether it arrives.
bool close_in(const Skirmish& fray, const Combatant& me, const Combatant& foe) {
  const int feet = me.distance_to(foe);
  int pace = me.speed() * fray.figure(FightFigure::feet_per_inch);
  if (is_running(me, Feat::speed)) pace *= 2;
  if (fray.fight.phase == Phase::surprise) pace /= kSegmentsInRound;
  if (feet <= pace + fray.figure(FightFigure::reach)) {
    me.now.position = foe.now.position;
    fray.tell("{} closes the {} ft to {}.", me.name(), feet, foe.name());
    return crosses_caltrops(fray, me, foe);
  }
  me.now.position += foe.now.position > me.now.position ? pace : -pace;
  fray.tell("{} advances to {} ft from {}.", me.name(), feet - pace, foe.name());
  return false;
}

int attacks_with(const Skirmish& fray, const Combatant& me, const Blow& blow, bool on_the_move) {
  const Fight& fight = fray.fight;
  if (fight.phase == Phase::readied_shots) return 1;
  const int round = fight.phase == Phase::surprise ? fight.segment : fight.round;
  Rate rate = blow.rate;
  if (me.now.bonus.halves != 0 && blow.by_class)
    rate = {2 * rate.attacks / rate.rounds + me.now.bonus.halves, 2};
  if (on_the_move) rate.rounds *= 2;
  int count = rate.rounds == 1 ? rate.attacks : rate.in_round(round);
  if (blow.extra) count += blow.extra->in_round(round);
  if (me.now.running == 0) return count;
  if (!blow.ranged && !blow.follows) count += me.now.bonus.attacks;
  return is_running(me, Feat::speed) ? 2 * count : count;
}

// The attacks of one turn. The first has plain keys, and the others begin with "attack.2".
class Flurry {
 public:
  Flurry(const Skirmish& fray, const Combatant& me, Swing swing)
      : fray_(fray), me_(me), swing_(swing) {}

  // Past `own`, they are only for foes of less than a hit die. Returns how many hit.
  int make(const Blow& blow, int own, int most) {
    swing_.blow = &blow;
    int hits = 0;
    for (int made = 0; made < most && goes_on_ && number_ < kMostAttacks; ++made) {
      if (++number_ == 1) {
        hits += attempt(fray_[me_.now.target]) ? 1 : 0;
        continue;
      }
      if (blow_bar(me_, blow) != nullptr || !me_.now.fights()) break;
      const auto scope = fray_.arena.play.scope({"attack", number_});
      const int target = choose_foe(fray_, me_, [&](const Combatant& foe) -> Reason {
        if (made >= own && foe.is.level > 0) return "No attack is left for this foe";
        if (!blow.ranged && !fray_.in_reach(me_, foe)) return "The foe is out of reach";
        return aim_bar(fray_, me_, blow, swing_.manner, foe);
      });
      if (target == kNobody) break;
      hits += attempt(fray_[target]) ? 1 : 0;
    }
    return hits;
  }

 private:
  bool attempt(const Combatant& foe) {
    const bool hit = attack_once(foe);
    swing_.first = false;
    if (swing_.manner == Manner::backstab) swing_.manner = Manner::behind;
    if (swing_.manner == Manner::assassinate) swing_.manner = Manner::plain;
    return hit;
  }

  bool attack_once(const Combatant& foe) {
    if (std::exchange(me_.now.skips_attack, false)) {
      fray_.tell("{} loses an attack.", me_.name());
      return false;
    }
    if (me_.is_floored() && me_.knows(Move::instant_stand) && !me_.now.reprieve) {
      lift(me_.now, Plight::prone);
      fray_.tell("{} springs up.", me_.name());
      return false;
    }
    if (me_.now.hold && !me_.now.reprieve && wrestles(foe)) return false;
    if (me_.is.moves != 0) {
      if (const std::optional<Move> move = choose_maneuver(fray_, me_, foe, swing_)) {
        goes_on_ = perform(fray_, me_, foe, swing_, *move);
        return false;
      }
    }
    return strike(fray_, me_, foe, swing_);
  }

  // One who is bound spends the attack on getting free.
  bool wrestles(const Combatant& foe) {
    const HoldRule* hold = hold_on(fray_, me_);
    if (hold == nullptr || !hold->binds) return false;
    if (swing_at(fray_, me_, foe, swing_, "to break free").hit) release(fray_, me_);
    return true;
  }

  const Skirmish& fray_;
  const Combatant& me_;
  Swing swing_;
  int number_ = 0;
  bool goes_on_ = true;
};

}  // namespace

Reason blow_bar(const Combatant& me, const Blow& blow) {
  if (blow.pool != kNobody && me.now.spent[blow.pool] >= blow.stock) return "There is none left";
  return blow.magazine > 0 && me.now.unloaded >= blow.magazine ? "It is empty" : nullptr;
}

Reason aim_bar(const Skirmish& fray, const Combatant& me, const Blow& blow, Manner manner,
               const Combatant& foe) {
  if (fray.fight.phase == Phase::surprise && !is_off_guard(fray, foe))
    return "The foe is not surprised";
  if (fray.fight.phase == Phase::readied_shots && !blow.specialist)
    return "Only a readied shot comes before initiative";
  if (const HoldRule* hold = me.now.hold ? hold_on(fray, me) : nullptr) {
    if (hold->binds && !me.now.reprieve && foe.at != me.now.held_by)
      return "One must break free first";
  }
  if (blow.trick == Trick::caltrops) return nullptr;
  if (const Reason far = blow.ranged ? range_bar(blow, me.distance_to(foe)) : nullptr) return far;
  if ((blow.trick == Trick::lasso || blow.trick == Trick::catcher) && foe.is.large)
    return "The foe is too large for it";
  return manner == Manner::plain ? nullptr : manner_bar(fray, me, blow, manner, foe);
}

bool thwarts(const Combatant& foe, const Combatant& me, const Blow& blow, Manner manner) {
  if (manner == Manner::assassinate)
    return assassination_chance(me.is, foe.is) <= 0 || blow.plus < foe.is.weapon_needed;
  return (manner == Manner::behind || manner == Manner::backstab) &&
         foe.knows(Move::all_around_sight);
}

const Blow* melee_blow(const Combatant& one) {
  for (const Blow& blow : one.is.blows) {
    if (!blow.ranged && !blow.follows && !blow.damage.none() && blow_bar(one, blow) == nullptr)
      return &blow;
  }
  return nullptr;
}

const Blow* weapon_in_hand(const Combatant& one) {
  const int item = one.now.in_hand;
  if (item == kEmptyHanded) return nullptr;
  if (item == kAnyWeapon) {
    const Blow* best = melee_blow(one);
    return best != nullptr && best->item != kNobody ? best : nullptr;
  }
  const auto blow = std::ranges::find(one.is.blows, item, &Blow::item);
  return blow == one.is.blows.end() ? nullptr : &*blow;
}

void lose_weapon(const Skirmish& fray, const Combatant& one) {
  const Blow* held = weapon_in_hand(one);
  if (held == nullptr) return;
  one.now.dropped = held->item;
  one.now.in_hand = kEmptyHanded;
  one.now.guard = 0;
  fray.tell("{} loses the {}, and needs a round to pick it up.", one.name(), held->name);
}

bool take_in_hand(const Skirmish& fray, const Combatant& me, const Blow& blow) {
  Fighter& now = me.now;
  now.guard = blow.guard;
  if (blow.item == kNobody || blow.item == now.in_hand) return true;
  const bool fallen = now.dropped == blow.item;
  if (fallen) now.dropped = kNobody;
  if (std::exchange(now.in_hand, blow.item) == kAnyWeapon) return true;
  const bool at_once = blow.quick && !fallen;
  fray.tell("{} {} the {}{}.", me.name(), fallen ? "picks up" : "draws", blow.name,
            at_once ? " in one motion" : "");
  return at_once;
}

void attack(const Skirmish& fray, const Combatant& me, const Blow& blow, Manner manner) {
  const int target = choose_foe(
      fray, me, [&](const Combatant& foe) { return aim_bar(fray, me, blow, manner, foe); });
  if (target == kNobody) return;
  const Combatant foe = fray[target];
  if (blow.trick != Trick::none && scatter(fray, me, foe, blow)) return;
  const bool ready = take_in_hand(fray, me, blow);
  const bool charges = !blow.ranged && !fray.in_reach(me, foe);
  if ((charges && !close_in(fray, me, foe)) || !ready) return;
  if (!me.is.powers.empty()) raise_ki(fray, me, blow);

  Swing swing{&blow, manner};
  if (charges) {
    mark(me.now, Plight::charging, 1);
    swing.modifier = fray.figure(FightFigure::charge);
    Flurry(fray, me, swing).make(blow, 1, 1);
    return;
  }
  const std::optional<Ride> ride =
      blow.ranged && me.now.mounted ? choose_pace(fray, me) : std::nullopt;
  if (ride) swing.modifier = ride->to_hit;
  const int own = attacks_with(fray, me, blow, ride.has_value());
  if (own == 0) fray.tell("{} makes the {} ready.", me.name(), blow.name);
  const bool sweeps = foe.is.level == 0 && blow.kind == BlowKind::weapon && !blow.ranged;
  Flurry flurry(fray, me, swing);
  const int hits = flurry.make(blow, own, sweeps ? std::max(own, me.is.sweep) : own);
  if (hits >= 2 && !me.is.specials.empty() && me.now.target == target) rake(fray, me, foe);
  for (int at = blow.follower; at != kNobody; at = me.is.blows[at].follower) {
    const int count = attacks_with(fray, me, me.is.blows[at], /*on_the_move=*/false);
    flurry.make(me.is.blows[at], count, count);
  }
  if (ride) me.now.position += ride->feet;
}

}  // namespace kiai::oa
