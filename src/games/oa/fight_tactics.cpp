#include "games/oa/skirmish.hpp"

// How an automatic fighter chooses.
namespace kiai::oa {
namespace {

constexpr int kFoesForWhirlwind = 4;
constexpr int kFoesForFear = 3;

bool may_be_attacked(const Skirmish& fray, const Combatant& me, const Combatant& foe) {
  return me.opposes(foe) && (fray.fight.phase != Phase::surprise || is_off_guard(fray, foe));
}

bool can_harm(const Combatant& me, const Combatant& foe) {
  return foe.is.weapon_needed <= 0 || std::ranges::any_of(me.is.blows, [&](const Blow& it) {
           return it.plus >= foe.is.weapon_needed;
         });
}

bool is_too_far_to_charge(const Skirmish& fray, const Combatant& one, const Combatant& other) {
  return one.distance_to(other) >
         one.speed() * fray.figure(FightFigure::feet_per_inch) + fray.figure(FightFigure::reach);
}

// In melee a missile is only better than fists. Beyond a charge any missile is better than walking,
// unless it is the weapon that will be needed there.
int usual_blow(const Skirmish& fray, const Combatant& me, const Combatant& foe) {
  const bool close = fray.in_reach(me, foe);
  int melee = kNobody;
  int missile = kNobody;
  for (int at = 0; at < std::ssize(me.is.blows); ++at) {
    const Blow& blow = me.is.blows[at];
    int& best = blow.ranged ? missile : melee;
    if (best != kNobody || blow.follows || blow.damage.none() || blow_bar(me, blow) != nullptr ||
        (blow.plus < foe.is.weapon_needed && can_harm(me, foe))) {
      continue;
    }
    if (aim_bar(fray, me, blow, Manner::plain, foe) != nullptr) continue;
    if (close && !blow.ranged && blow.kind != BlowKind::fists) return at;
    best = at;
  }
  if (melee == kNobody || missile == kNobody) return std::max(melee, missile);
  const Blow& thrown = me.is.blows[missile];
  if (thrown.pool == me.is.blows[melee].pool && thrown.stock - me.now.spent[thrown.pool] <= 1)
    return melee;
  return missile < melee || is_too_far_to_charge(fray, me, foe) ? missile : melee;
}

Manner usual_manner(const Skirmish& fray, const Combatant& me, const Blow& blow,
                    const Combatant& foe) {
  const auto allowed = [&](Manner manner) {
    return aim_bar(fray, me, blow, manner, foe) == nullptr && !thwarts(foe, me, blow, manner);
  };
  if (includes(fray.fight.subduing, me.now.side) && allowed(Manner::subdue)) return Manner::subdue;
  if (fray.fight.phase != Phase::surprise || me.now.has_struck) return Manner::plain;
  const bool planned = fray.fight.surprise >= Surprise::side_1;
  if (planned && allowed(Manner::assassinate)) return Manner::assassinate;
  return allowed(Manner::backstab) ? Manner::backstab : Manner::plain;
}

// kNobody if it is better to attack.
int usual_power(const Skirmish& fray, const Combatant& me) {
  if (const int fear = power_for(me, Feat::cause_fear); fear != kNobody) {
    int timid = 0;
    for (int at = 0; at < fray.size(); ++at)
      timid += me.opposes(fray[at]) && can_be_frightened(fray[at]) ? 1 : 0;
    if (timid >= kFoesForFear) return fear;
  }
  const int whirlwind = power_for(me, Feat::whirlwind);
  return whirlwind != kNobody && foes_in_reach(fray, me) >= kFoesForWhirlwind ? whirlwind : kNobody;
}

// What is more pressing than an attack.
std::optional<Plan> urgent_plan(const Skirmish& fray, const Combatant& me) {
  if (me.now.reprieve) return std::nullopt;
  if (const HoldRule* hold = me.now.hold ? hold_on(fray, me) : nullptr) {
    if (hold->binds && hold->escape != Escape::attack) return Plan{Act::escape};
    if (hold->binds) return std::nullopt;
  }
  if (me.is_floored() && !me.knows(Move::instant_stand)) return Plan{Act::rise};
  if (fray.fight.someone_fading && most_in_need(fray, me) != kNobody) return Plan{Act::tend};
  if ((me.is.feats & bits(Feat::cause_fear, Feat::whirlwind)) == 0) return std::nullopt;
  const int power = usual_power(fray, me);
  return power != kNobody ? std::optional(Plan{Act::power, power}) : std::nullopt;
}

}  // namespace

bool is_off_guard(const Skirmish& fray, const Combatant& foe) {
  return fray.fight.phase == Phase::surprise && foe.now.segments_lost >= fray.fight.segment;
}

// It stays on a foe in reach. A new one is the nearest that it can harm, and of those the one whom
// the fewest have singled out.
int usual_target(const Skirmish& fray, const Combatant& me) {
  Fighter& now = me.now;
  if (now.hold && hold_on(fray, me) != nullptr) return now.held_by;
  if (now.target != kNobody) {
    const Combatant old = fray[now.target];
    if (may_be_attacked(fray, me, old) && fray.in_reach(me, old)) return now.target;
    --old.now.beset;
  }
  now.target = kNobody;
  std::tuple<bool, int, int> best;
  for (int at = 0; at < fray.size(); ++at) {
    const Combatant foe = fray[at];
    if (!may_be_attacked(fray, me, foe)) continue;
    const int feet = fray.in_reach(me, foe) ? 0 : me.distance_to(foe);
    const std::tuple rank(!can_harm(me, foe), feet, foe.now.beset);
    if (now.target != kNobody && rank >= best) continue;
    now.target = at;
    best = rank;
  }
  if (now.target != kNobody) ++fray[now.target].now.beset;
  return now.target;
}

// A friend who would not last until the next round but one.
int most_in_need(const Skirmish& fray, const Combatant& me) {
  const int critical = fray.rules.day[DayFigure::dead_at].value + 2;
  if (me.is.breed == Breed::beast || me.now.health.vitality == Vitality::last_stand) return kNobody;
  for (int at = 0; at < fray.size(); ++at) {
    const Fighter& each = fray[at].now;
    if (each.side == me.now.side && each.standing == Standing::down &&
        each.health.vitality == Vitality::dying && each.hp <= critical) {
      return at;
    }
  }
  return kNobody;
}

Plan usual_plan(const Skirmish& fray, const Combatant& me) {
  if (const std::optional<Plan> urgent = urgent_plan(fray, me)) return *urgent;
  const int target = usual_target(fray, me);
  if (target == kNobody) return {Act::wait};
  const Combatant foe = fray[target];
  if (me.is.ki_points > 0 && fray.fight.phase == Phase::rounds &&
      is_too_far_to_charge(fray, foe, me) && usual_meditation(fray, me) != kNobody) {
    return {Act::meditate};
  }
  const int blow = usual_blow(fray, me, foe);
  if (blow == kNobody) return {me.now.unloaded > 0 ? Act::reload : Act::wait};
  return {Act::attack, blow, usual_manner(fray, me, me.is.blows[blow], foe)};
}

int choose_foe(const Skirmish& fray, const Combatant& me,
               FunctionRef<Reason(const Combatant&)> why_not) {
  const auto is_open = [&](int at) { return me.opposes(fray[at]) && why_not(fray[at]) == nullptr; };
  int usual = usual_target(fray, me);
  if (usual == kNobody || !is_open(usual)) {
    usual = 0;
    while (usual < fray.size() && !is_open(usual)) ++usual;
    if (usual == fray.size()) return kNobody;
  }
  const int chosen = fray.arena.decide(me.at, "target", "Target", usual, [&](Menu& menu) {
    for (int at = 0; at < fray.size(); ++at) {
      const Combatant foe = fray[at];
      if (!me.opposes(foe)) continue;
      const std::string far =
          fray.in_reach(me, foe) ? "" : fmt::format(", {} ft away", me.distance_to(foe));
      menu.add(at, std::to_string(at + 1), foe.name(), fmt::format("{} hp{}", foe.now.hp, far),
               barred(why_not(foe)));
    }
  });
  if (chosen != me.now.target) {
    if (me.now.target != kNobody) --fray[me.now.target].now.beset;
    ++fray[chosen].now.beset;
    me.now.target = chosen;
  }
  return chosen;
}

}  // namespace kiai::oa
