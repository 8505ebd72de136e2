#include "games/oa/armor.hpp"
#include "games/oa/attack_roll.hpp"
#include "games/oa/fighters.hpp"
#include "games/oa/skirmish.hpp"
#include "games/oa/wounds.hpp"

// One attack: its roll, its damage and what it brings about.
namespace kiai::oa {
namespace {

constexpr int kFlawShowsOn = 5;
constexpr int kLightestArmor = 9;  // that a whip hurts through
constexpr int kMostNeedles = 20;

bool is_from_behind(const Swing& swing) {
  return swing.manner == Manner::behind || swing.manner == Manner::backstab;
}

struct Shot {
  int to_hit = 0;
  int damage = 0;
  bool point_blank = false;
};

Shot shot_at(const Skirmish& fray, const Blow& blow, int feet) {
  constexpr int kNearestPointBlank = 5;
  const int band = feet <= blow.ranges[0] ? 0 : feet <= blow.ranges[1] ? 1 : 2;
  const int counts_as = blow.fine ? band - 1 : band;
  Shot shot;
  if (counts_as > 0)
    shot.to_hit = fray.figure(counts_as == 1 ? FightFigure::medium_range : FightFigure::long_range);
  if (!blow.specialist) return shot;
  const bool crossbow = blow.specialist == Launcher::crossbow;
  const int near =
      fray.figure(crossbow ? FightFigure::crossbow_point_blank : FightFigure::bow_point_blank);
  if (feet >= kNearestPointBlank && feet <= near) {
    const int bonus = fray.figure(FightFigure::point_blank);
    return {bonus, bonus, true};
  }
  if (band <= (crossbow ? 1 : 0)) ++shot.to_hit;
  if (band == 0 && crossbow) ++shot.damage;
  return shot;
}

int last_stand_bonus(const Skirmish& fray, const Combatant& me) {
  return me.now.health.vitality == Vitality::last_stand
             ? fray.rules.day[DayFigure::last_stand_bonus].value
             : 0;
}

int by_plights(const Skirmish& fray, const Combatant& me, const Combatant& foe) {
  int modifier = 0;
  const auto add = [&](bool applies, FightFigure figure) {
    if (applies) modifier += fray.figure(figure);
  };
  add(foe.has(Plight::stunned) || foe.has(Plight::helpless) || foe.is_floored(),
      FightFigure::prone);
  add(foe.has(Plight::pained), FightFigure::pain);
  add(foe.has(Plight::exposed), FightFigure::rear);
  add(foe.has(Plight::hanging) && me.now.mounted, FightFigure::hanging);
  add(me.has(Plight::shaken), FightFigure::shaken);
  add(me.has(Plight::maimed), FightFigure::maimed);
  add(me.has(Plight::warded) && foe.is.spirit && foe.is.morals == Morals::evil,
      FightFigure::warding);
  if (me.has(Plight::pained)) modifier -= fray.figure(FightFigure::pain);
  if (!me.has(Plight::blind)) return modifier;
  return modifier + (me.knows(Move::blind_fighting) ? fray.rules.move[Move::blind_fighting].value
                                                    : fray.figure(FightFigure::unseen));
}

int by_holds(const Skirmish& fray, const Combatant& me, const Combatant& foe) {
  int modifier = 0;
  if (const HoldRule* hold = hold_on(fray, foe); hold != nullptr && foe.now.held_by == me.at)
    modifier += hold->bonus;
  if (const HoldRule* hold = hold_on(fray, me))
    modifier += hold->penalty - (me.now.held_by == foe.at ? hold->guard : 0);
  return modifier;
}

int by_size(const Combatant& foe, const Blow& blow) {
  if (foe.is.large) return blow.against_large.value_or(0);
  return foe.is.small.value_or(false) ? blow.against_small.value_or(0) : 0;
}

int by_foe(const Skirmish& fray, const Combatant& me, const Combatant& foe, const Blow& blow) {
  int modifier = by_size(foe, blow);
  if (me.is.breed == Breed::giant && foe.has(Feat::small_target))
    modifier += fray.figure(FightFigure::small_target);
  if (foe.is.breed == Breed::goblin && me.has(Feat::goblin_foe))
    modifier += fray.figure(FightFigure::goblin_foe);
  if (foe.now.bonus.warded_saves != 0 && me.is.morals == foe.is.warded)
    modifier += fray.figure(FightFigure::protection);
  if (fray.fight.armor_types && foe.is.armor_type && !blow.against.empty())
    modifier += blow.against[*foe.is.armor_type];
  return modifier;
}

int to_hit(const Skirmish& fray, const Combatant& me, const Combatant& foe, const Swing& swing) {
  const Blow& blow = *swing.blow;
  Fighter& now = me.now;
  int modifier = swing.modifier + now.attack_bonus + now.bonus.to_hit +
                 std::exchange(now.next_attack, 0) + last_stand_bonus(fray, me) +
                 by_foe(fray, me, foe, blow);
  if (!me.has(Plight::spilled)) modifier += blow.to_hit;
  if (blow.by_strength) modifier += now.bonus.might_to_hit;
  if (blow.ranged) modifier += shot_at(fray, blow, me.distance_to(foe)).to_hit;
  if (is_from_behind(swing)) modifier += fray.figure(FightFigure::rear);
  if ((now.plights | foe.now.plights) != 0) modifier += by_plights(fray, me, foe);
  if (now.hold || foe.now.hold) modifier += by_holds(fray, me, foe);
  return modifier;
}

int armor_class_against(const Combatant& foe, const Swing& swing) {
  const Fighter& now = foe.now;
  const bool flat =
      foe.has(Plight::stunned) || foe.has(Plight::helpless) || now.hold == Hold::collared;
  int ac = is_from_behind(swing) ? foe.is.rear_ac : flat ? foe.is.flat_ac : foe.is.ac - now.guard;
  if (swing.blow->trick == Trick::dazes || swing.blow->trick == Trick::blinds)
    ac += kUnarmored - foe.is.armor_type.value_or(std::min(ac, kUnarmored));
  if (swing.blow->ranged) ac -= foe.is.missile_guard.value_or(0);
  return ac - now.bonus.ac - now.defence_bonus + (foe.has(Plight::charging) ? 1 : 0);
}

bool is_doubled(const Combatant& me, const Combatant& foe, const Swing& swing) {
  const Doubles doubles = swing.blow->doubles;
  if (doubles == Doubles::never || !swing.first) return false;
  if (doubles == Doubles::from_the_saddle) return me.now.mounted && me.has(Plight::charging);
  return foe.has(Plight::charging) && foe.now.target == me.at && !me.has(Plight::charging) &&
         (doubles == Doubles::any_charger || foe.is.large);
}

void assassinate(const Skirmish& fray, const Combatant& me, const Combatant& foe,
                 const Swing& swing) {
  const Trial trial =
      fray.attempt(me, try_chance, {"roll", "Assassination"}, assassination_chance(me.is, foe.is));
  fray.tell("{} tries to assassinate {}: {} against {}%, and {}.", me.name(), foe.name(),
            trial.roll, trial.target, trial.passed ? "the victim dies" : "only wounds");
  me.now.has_struck = true;
  if (!trial.passed) return deal(fray, me, foe, swing, roll_damage(fray, me, foe, swing));
  foe.now.health.vitality = Vitality::dead;
  me.now.has_killed = true;
  put_out(fray, foe, Standing::dead);
}

bool guards_back(const Skirmish& fray, const Combatant& me, const Combatant& foe) {
  if (foe.is.back_protection <= 0 || foe.is_disabled()) return false;
  const Trial trial =
      fray.attempt(foe, try_chance, {"back", "Back protection"}, foe.is.back_protection);
  fray.tell("{} {} the attack from behind: {} against {}%.", foe.name(),
            trial.passed ? "senses" : "does not sense", trial.roll, trial.target);
  if (trial.passed && fray.in_reach(me, foe)) foe.now.riposte = me.at;
  return trial.passed;
}

bool dodges(const Skirmish& fray, const Combatant& foe, const Swing& swing) {
  if (foe.is_disabled() || is_from_behind(swing) || is_off_guard(fray, foe)) return false;
  if (foe.knows(Move::missile_deflection))
    return save(fray, foe, {Save::death, "the missile"}, "dodge").passed;
  return is_running(foe, Feat::frenzy) &&
         save(fray, foe, {Save::breath, "the missile"}, "dodge").passed;
}

// Returns how many go at once.
int spend_missile(const Skirmish& fray, const Combatant& me, const Blow& blow) {
  if (blow.pool == kNobody) return 1;
  const int left = std::min(blow.stock - me.now.spent[blow.pool], kMostNeedles);
  const bool burst = blow.trick == Trick::burst && left > 1 &&
                     fray.arena.decide(me.at, "burst", "All in one burst?", true);
  me.now.spent.add(blow.pool, burst ? left : 1);
  if (blow.magazine > 0) ++me.now.unloaded;
  if (me.now.in_hand == blow.pool && blow_bar(me, blow) != nullptr) me.now.in_hand = kEmptyHanded;
  return burst ? left : 1;
}

void demand_oath(const Skirmish& fray, const Combatant& me, const Combatant& foe) {
  if (!fray.arena.decide(me.at, "oath", "Demand an oath?", false)) return;
  const bool binds =
      foe.is.honor
          ? fray.attempt(foe, try_chance, {"oath_roll", "Does the oath bind?"}, *foe.is.honor)
                .passed
          : !save(fray, foe, {Save::death, "the oath"}, "oath_roll").passed;
  fray.tell("{} swears, and {}.", foe.name(), binds ? "means it" : "lies");
}

void subdue(const Skirmish& fray, const Combatant& me, const Combatant& foe, int damage) {
  const int real = damage * fray.figure(FightFigure::real_share) / 100;
  foe.now.subdual = std::min(foe.now.subdual + damage - real, kMostWounds);
  fray.tell("Of {} damage {} is real. {} has taken {} to subdue, against {} hit points.", damage,
            real, foe.name(), foe.now.subdual, foe.now.full_hp);
  if (real > 0) wound(fray, foe, {real});
  if (!foe.is_up() || foe.now.subdual <= foe.now.full_hp) return;
  if (foe.is.willful && !fray.arena.decide(foe.at, "yield", "Yield?", true)) return;
  put_out(fray, foe, Standing::beaten);
  fray.tell("{} yields.", foe.name());
  demand_oath(fray, me, foe);
}

Damage soften(const Skirmish& fray, const Combatant& foe, Damage damage) {
  const int total = damage.total();
  const bool worth_it = total > 1 && (total >= foe.now.hp || 4 * total >= foe.now.full_hp);
  if (foe.has(Plight::rolling) || foe.is_disabled() ||
      offer_power(fray, foe, Feat::roll_with_blow, "roll_with_blow", worth_it) == nullptr) {
    return damage;
  }
  mark(foe.now, Plight::rolling, 1);
  fray.tell("That halves a blow of {}.", total);
  return {(total + 1) / 2};
}

void land(const Skirmish& fray, const Combatant& me, const Combatant& foe, const Swing& swing,
          int die) {
  const Blow& blow = *swing.blow;
  if (swing.manner == Manner::disarm) return disarm(fray, foe, blow);
  if (swing.manner != Manner::entangle && !blow.damage.none()) {
    if (!bites(fray, foe, blow)) return;
    deal(fray, me, foe, swing, roll_damage(fray, me, foe, swing));
  }
  if (!foe.is_up()) return;
  if (blow.trick != Trick::none) work_trick(fray, me, foe, swing);
  if (!me.is.specials.empty()) work_venom(fray, me, foe, blow);
  if (die == kNatural && blow.kind == BlowKind::style) stagger(fray, me, foe);
  if (foe.now.mounted && may_unhorse(blow, me.now.mounted, die)) keep_seat_or_fall(fray, foe);
}

}  // namespace

Swung swing_at(const Skirmish& fray, const Combatant& me, const Combatant& foe, const Swing& swing,
               std::string_view what) {
  const int modifier = to_hit(fray, me, foe, swing);
  const AttackRoll made{me.is.hits_ac_10 - me.now.bonus.matrix, armor_class_against(foe, swing),
                        modifier, fray.roll(me, {"roll", "Attack roll"}, d(20))};
  const bool hit = made.hits();
  if (fray.arena.telling()) {
    fray.tell(
        "{} {} {} ({}): {}{} against {}, a {}.", me.name(),
        swing.manner == Manner::backstab ? "backstabs"
        : me.has(Plight::charging)       ? "charges"
                                         : "attacks",
        foe.name(), what, made.roll,
        modifier == 0 ? "" : fmt::format(" {} {}", modifier > 0 ? '+' : '-', std::abs(modifier)),
        made.needed(), hit ? "hit" : "miss");
  }
  me.now.has_struck = true;
  me.now.shamed = me.now.shamed || swing.blow->shameful;
  if (me.now.running != 0) run_powers_down(fray, me, 1, /*strikes=*/true);
  return {made.roll, hit};
}

Damage roll_damage(const Skirmish& fray, const Combatant& me, const Combatant& foe,
                   const Swing& swing) {
  const Blow& blow = *swing.blow;
  Dice dice = foe.is.large ? blow.large_damage : blow.damage;
  if (blow.first_damage && swing.first) dice = *blow.first_damage;
  Damage damage{swing.perfect ? dice.max() : fray.roll(me, {"damage", "Damage"}, dice),
                me.now.bonus.damage + last_stand_bonus(fray, me) + by_size(foe, blow)};
  if (!me.has(Plight::spilled)) damage.bonus += blow.bonus;
  if (blow.by_strength) damage.bonus += me.now.bonus.might_damage;
  if (blow.specialist) {
    const Shot shot = shot_at(fray, blow, me.distance_to(foe));
    damage.bonus += shot.damage + (shot.point_blank ? damage.rolled : 0);
  }
  if (swing.manner == Manner::backstab) damage.times = me.is.backstab;
  if (is_doubled(me, foe, swing)) damage.times *= 2;
  return damage;
}

bool bites(const Skirmish& fray, const Combatant& foe, const Blow& blow) {
  if (foe.is.weapon_needed > 0 && blow.plus < foe.is.weapon_needed) {
    fray.tell("{} is harmed only by a weapon of {:+} or better.", foe.name(), foe.is.weapon_needed);
    return false;
  }
  if (blow.trick != Trick::whip || foe.is.armor_type.value_or(foe.is.flat_ac) >= kLightestArmor)
    return true;
  fray.tell("{} is too well covered for a whip.", foe.name());
  return false;
}

void deal(const Skirmish& fray, const Combatant& me, const Combatant& foe, const Swing& swing,
          Damage damage) {
  if (foe.has(Feat::roll_with_blow)) damage = soften(fray, foe, damage);
  if (swing.manner == Manner::subdue) {
    subdue(fray, me, foe, damage.total());
  } else {
    foe.now.defiant = true;
    foe.now.subdual = 0;
    wound(fray, foe, damage);
  }
  if (foe.now.health.vitality >= Vitality::dead) me.now.has_killed = true;
  if (me.now.hold == Hold::choked && me.now.held_by == foe.at) release(fray, me);
}

bool strike(const Skirmish& fray, const Combatant& me, const Combatant& foe, const Swing& swing) {
  Swing made = swing;
  const Blow& blow = *swing.blow;
  if (made.manner != Manner::plain && thwarts(foe, me, blow, made.manner)) {
    fray.tell("{} cannot be taken so, and it comes to a plain attack.", foe.name());
    made.manner = Manner::plain;
  }
  if (made.manner == Manner::assassinate) {
    assassinate(fray, me, foe, made);
    return true;
  }
  if (is_from_behind(made) && guards_back(fray, me, foe)) made.manner = Manner::plain;
  const int missiles = blow.ranged ? spend_missile(fray, me, blow) : 1;
  made.perfect = blow.chosen && perfects(fray, me, foe, made);
  const auto [die, hit] = swing_at(fray, me, foe, made, blow.name);
  if (hit && (!blow.ranged || !dodges(fray, foe, made))) {
    if (missiles == 1) {
      land(fray, me, foe, made, die);
    } else if (bites(fray, foe, blow)) {
      deal(fray, me, foe, made, {fray.roll(me, {"damage", "Damage"}, d(missiles))});
    }
  }
  if (blow.flawed && die <= kFlawShowsOn && blow.pool != kNobody) {
    me.now.spent.set(blow.pool, blow.stock);
    me.now.in_hand = kEmptyHanded;
    fray.tell("The flawed {} breaks.", blow.name);
  }
  return hit;
}

}  // namespace kiai::oa
