#include "base/words.hpp"
#include "games/oa/skirmish.hpp"

// Holds, disarming, and weapons that do more than wound.
namespace kiai::oa {
namespace {

void tell_plight(const Skirmish& fray, const Combatant& victim, Plight plight, int rounds) {
  if (fray.arena.telling())
    fray.tell("{} is {} for {}.", victim.name(), id_of(plight), counted(rounds, "round"));
}

void dazzle(const Skirmish& fray, const Combatant& me, const Combatant& victim, Threat threat,
            Plight plight, Dice lasts) {
  if (save(fray, victim, threat).passed) return;
  const int rounds = fray.roll(me, {"rounds", "For how many rounds"}, lasts);
  afflict(fray, victim, plight, rounds);
  tell_plight(fray, victim, plight, rounds);
}

bool shrugs_off_poison(const Combatant& one) {
  return one.has(Feat::poison_proof) || (one.is.immune & bits(Hazard::poison)) != 0;
}

void drag_down(const Skirmish& fray, const Combatant& me, const Combatant& foe) {
  if (foe.now.mounted) return keep_seat_or_fall(fray, foe);
  const Trial trial = fray.attempt(me, try_chance, {"felled", "Is the foe pulled down?"},
                                   fray.figure(FightFigure::felled));
  fray.tell("To pull {} down: {} against {}%.", foe.name(), trial.roll, trial.target);
  if (trial.passed) knock_down(fray, foe);
}

// A grenade that is thrown on a fire touches all the foes who stand by its target.
void burst_on(const Skirmish& fray, const Combatant& me, const Combatant& foe, const Blow& blow) {
  fray.tell("{} throws the {} on a fire by {}.", me.name(), blow.name, foe.name());
  for (int at = 0; at < fray.size(); ++at) {
    const Combatant each = fray[at];
    if (!me.opposes(each) || !fray.in_reach(foe, each)) continue;
    const auto scope = fray.about(each);
    if (blow.trick == Trick::flash) {
      dazzle(fray, me, each, {Save::petrify, "the flash"}, Plight::blind, blow.rounds);
    } else if (!shrugs_off_poison(each)) {
      afflict(fray, each, Plight::smoked, blow.rounds.max());
    }
  }
}

}  // namespace

const HoldRule* hold_on(const Skirmish& fray, const Combatant& victim) {
  Fighter& now = victim.now;
  if (!now.hold) return nullptr;
  const Combatant holder = fray[now.held_by];
  const bool kept = holder.is_up() && victim.now.fights() && !holder.is_disabled() &&
                    holder.now.holding == victim.at &&
                    (now.hold == Hold::entangled || fray.in_reach(holder, victim));
  if (kept) return &fray.rules.hold[*now.hold];
  if (holder.now.holding == victim.at) holder.now.holding = kNobody;
  now.hold.reset();
  return nullptr;
}

void seize(const Skirmish& fray, const Combatant& me, const Combatant& foe, Hold hold) {
  if (hold_on(fray, foe) != nullptr) return;
  reprieve(fray, foe);
  foe.now.hold = hold;
  foe.now.held_by = me.at;
  foe.now.held_since = fray.fight.round;
  me.now.holding = foe.at;
  if (fray.arena.telling())
    fray.tell("{} is {}.", foe.name(), uncapitalized(fray.rules.hold[hold].name));
}

void release(const Skirmish& fray, const Combatant& victim) {
  Fighter& holder = fray[victim.now.held_by].now;
  if (holder.holding == victim.at) holder.holding = kNobody;
  victim.now.hold.reset();
  fray.tell("{} is free.", victim.name());
}

void struggle(const Skirmish& fray, const Combatant& me) {
  const HoldRule& hold = fray.rules.hold[*me.now.hold];
  const Combatant holder = fray[me.now.held_by];
  bool free = false;
  if (hold.escape == Escape::poison) {
    free = save(fray, me, {Save::death, "the tangle"}).passed;
  } else {
    const Trial trial = fray.attempt(me, try_chance, {"roll", "Bend bars"}, me.is.bend_bars);
    fray.tell("{} strains at the hold: {} against {}%.", me.name(), trial.roll, trial.target);
    free = trial.passed;
  }
  if (free) release(fray, me);
  if (!hold.each_try.none())
    wound(fray, me, {fray.roll(holder, {"damage", "Damage"}, hold.each_try)});
}

void tighten_hold(const Skirmish& fray, const Combatant& victim) {
  const HoldRule* hold = hold_on(fray, victim);
  if (hold == nullptr) return;
  const Fighter& now = victim.now;
  if (now.hold == Hold::bitten) return drain_strength(fray, fray[now.held_by], victim);
  if (hold->each_round.none() || fray.fight.round <= now.held_since) return;
  const int rolled =
      fray.roll(fray[now.held_by], {"hold", std::string_view(hold->name)}, hold->each_round);
  if (now.hold != Hold::choked) return wound(fray, victim, {rolled});
  victim.now.hold.reset();
  mark(victim.now, Plight::helpless, rolled);
  tell_plight(fray, victim, Plight::helpless, rolled);
}

void disarm(const Skirmish& fray, const Combatant& foe, const Blow& with) {
  const int modifier = with.kind == BlowKind::style ? fray.figure(FightFigure::bare_disarm) : 0;
  if (save(fray, foe, {Save::petrify, "being disarmed", modifier}).passed) return;
  if (!weapon_in_hand(foe)->two_handed || foe.has(Plight::loosened)) return lose_weapon(fray, foe);
  mark(foe.now, Plight::loosened, 1);
  fray.tell("{} keeps one hand on it.", foe.name());
}

void work_trick(const Skirmish& fray, const Combatant& me, const Combatant& foe,
                const Swing& swing) {
  const Blow& blow = *swing.blow;
  if (blow.trick == Trick::dazes || blow.trick == Trick::blinds) {
    if (shrugs_off_poison(foe)) return fray.tell("{} is proof against it.", foe.name());
    dazzle(fray, me, foe, {Save::poison, "poison"},
           blow.trick == Trick::dazes ? Plight::helpless : Plight::blind, blow.rounds);
  } else if (blow.trick == Trick::lasso || blow.trick == Trick::catcher) {
    if (hold_on(fray, foe) != nullptr) return;
    seize(fray, me, foe, blow.trick == Trick::lasso ? Hold::entangled : Hold::collared);
    drag_down(fray, me, foe);
  } else if (swing.manner == Manner::entangle &&
             !save(fray, foe, {Save::death, "being entangled"}).passed) {
    seize(fray, me, foe, Hold::entangled);
  }
}

bool scatter(const Skirmish& fray, const Combatant& me, const Combatant& foe, const Blow& blow) {
  if (blow.trick == Trick::caltrops) {
    me.now.spent.set(blow.pool, blow.stock);
    mark(me.now, Plight::behind_caltrops, kForGood);
    fray.tell("{} scatters the {}.", me.name(), blow.name);
    return true;
  }
  if (blow.trick != Trick::flash && blow.trick != Trick::smoke) return false;
  me.now.spent.add(blow.pool, 1);
  burst_on(fray, me, foe, blow);
  return true;
}

bool crosses_caltrops(const Skirmish& fray, const Combatant& me, const Combatant& foe) {
  lift(me.now, Plight::behind_caltrops);
  if (!foe.has(Plight::behind_caltrops) || me.is.weapon_needed > 0) return true;
  const auto scope = fray.arena.play.scope("caltrops");
  if (save(fray, me, {Save::death, "the tetsu-bishi"}).passed) return true;
  wound(fray, me, {fray.roll(foe, {"damage", "Damage"}, FightFigure::caltrops)});
  return false;
}

void breathe_smoke(const Skirmish& fray, const Combatant& victim) {
  const auto scope = fray.arena.play.scope("smoke");
  const Dice dice = fray.rules.fight[FightFigure::smoke].dice;
  wound(fray, victim, {fray.arena.roll({"damage", "Damage of the smoke"}, dice)});
  if (!victim.is_up()) return;
  if (save(fray, victim, {Save::poison, "the smoke"}).passed)
    return lift(victim.now, Plight::smoked);
  mark(victim.now, Plight::helpless, 1);
}

}  // namespace kiai::oa
