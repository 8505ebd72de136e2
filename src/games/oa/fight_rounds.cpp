#include "games/oa/skirmish.hpp"

// The order of play.
namespace kiai::oa {
namespace {

// So late that nobody else shares the count.
constexpr int kLateness = 1'000;

void strike_back(const Skirmish& fray, const Combatant& me) {
  const Combatant foe = fray[std::exchange(me.now.riposte, kNobody)];
  const Blow* blow = melee_blow(me);
  if (blow == nullptr || me.is_disabled() || !foe.is_up()) return;
  const auto scope = fray.arena.play.scope("riposte");
  fray.tell("{} strikes back.", me.name());
  strike(fray, me, foe, {blow});
}

void run_plights_down(const Skirmish& fray, const Combatant& me) {
  constexpr Mask kWorthTelling = kDisabling | bits(Plight::pained, Plight::blind);
  for (Mask left = me.now.plights; left != 0;) {
    const auto plight = static_cast<Plight>(take_first(left));
    if (me.now.plight_rounds[plight] > 1) {
      me.now.plight_rounds.add(plight, -1);
      continue;
    }
    lift(me.now, plight);
    if ((kWorthTelling & bits(plight)) != 0 && fray.arena.telling())
      fray.tell("{} is no longer {}.", me.name(), id_of(plight));
  }
}

void end_round_for(const Skirmish& fray, const Combatant& me) {
  const auto scope = fray.about(me);
  Fighter& now = me.now;
  if (now.riposte != kNobody) strike_back(fray, me);
  if (now.plights != 0) run_plights_down(fray, me);
  if (now.hold) tighten_hold(fray, me);
  if (me.has(Plight::smoked) && me.is_up()) breathe_smoke(fray, me);
  if (me.has(Plight::diseased) && me.is_up()) sicken(fray, me);
  if (me.is.regeneration > 0 && me.is_up()) regenerate(fray, me);
  if (now.running != 0) run_powers_down(fray, me, 1, /*strikes=*/false);
  if (now.meditating == 0) return;
  now.segments_to_go -= kSegmentsInRound;
  if (now.segments_to_go <= 0) finish_meditation(fray, me);
}

// Says whether both sides still fight.
bool end_round(const Skirmish& fray) {
  fray.fight.someone_fading = false;
  bool eventful = false;
  for (int at = 0; at < fray.size(); ++at) {
    const Combatant me = fray[at];
    const Fighter& now = me.now;
    if (now.standing == Standing::down && now.health.vitality == Vitality::dying) {
      bleed_on(fray, me);
    } else if (now.fights() && ((now.plights | now.running | now.meditating) != 0 || now.hold ||
                                now.riposte != kNobody || me.is.regeneration > 0)) {
      end_round_for(fray, me);
      eventful = true;
    }
  }
  const auto fights_for = [&](int side) {
    return std::ranges::any_of(fray.fight.fighters,
                               [&](const Fighter& it) { return it.side == side && it.fights(); });
  };
  return !eventful || (fights_for(0) && fights_for(1));
}

int own_initiative(const Skirmish& fray, const Combatant& me) {
  int modifier = me.is.initiative + me.now.bonus.initiative;
  if (me.now.plights == 0) return modifier;
  if (me.has(Plight::shaken)) modifier += fray.figure(FightFigure::shaken);
  return me.has(Plight::late) ? modifier - kLateness : modifier;
}

void offer_sudden_action(const Skirmish& fray, const Combatant& me) {
  const auto scope = fray.about(me);
  if (!me.is_disabled())
    offer_power(fray, me, Feat::sudden_action, "ki", foes_in_reach(fray, me) > 0);
}

void roll_initiative(const Skirmish& fray) {
  for (int at = 0; at < fray.size(); ++at) {
    if (fray[at].has(Feat::sudden_action) && fray[at].is_up()) offer_sudden_action(fray, fray[at]);
  }
  const int first = fray.arena.roll({"initiative", 1, "Initiative for side 1"}, d(6));
  const int second = fray.arena.roll({"initiative", 2, "Initiative for side 2"}, d(6));
  fray.tell("Initiative: {} for side 1 and {} for side 2{}.", first, second,
            first == second ? ", who act at the same moment" : "");
  // The die's parity settles who is told first, so that it favors neither side.
  fray.fight.leader = first == second ? 1 - first % 2 : first > second ? 0 : 1;
  for (int at = 0; at < fray.size(); ++at) {
    const Combatant me = fray[at];
    me.now.due = me.now.fights();
    if (!me.now.due) continue;
    const int modifier = own_initiative(fray, me);
    me.now.count = (me.now.side == 0 ? first : second) + modifier;
    if (modifier == 0) continue;
    me.has(Plight::late) ? fray.tell("{} acts last.", me.name())
                         : fray.tell("{} acts on {} ({:+}).", me.name(), me.now.count, modifier);
  }
}

int next_to_act(const Fight& fight) {
  int next = kNobody;
  int best = 0;
  int at = 0;
  for (const Fighter& fighter : fight.fighters) {
    if (fighter.due && fighter.fights()) {
      const int rank = 2 * fighter.count + (fighter.side == fight.leader ? 1 : 0);
      if (next == kNobody || rank > best) {
        next = at;
        best = rank;
      }
    }
    ++at;
  }
  return next;
}

}  // namespace

std::optional<int> whose_turn(const Fight& fight) {
  const int next = next_to_act(fight);
  return next == kNobody ? std::nullopt : std::optional(next);
}

void step(Arena& arena, Field field) {
  const Skirmish fray{field, arena};
  Fight& fight = field.fight;
  if (const int who = next_to_act(fight); who != kNobody) {
    const Combatant me = fray[who];
    fight.count = me.now.count;
    me.now.due = false;
    take_turn(fray, me);
    me.now.reprieve = false;
    return meet_fate(me.now);
  }
  const bool goes_on = fight.phase == Phase::rounds ? end_round(fray) : open_fight(fray);
  if (goes_on && ++fight.round <= kLastRound) roll_initiative(fray);
}

void conclude(Arena& arena, Field field) {
  const Skirmish fray{field, arena};
  for (int at = 0; at < fray.size(); ++at) {
    const Combatant me = fray[at];
    Fighter& now = me.now;
    meet_fate(now);
    now.due = false;
    if (now.bonus.hp != 0 && now.standing != Standing::dead) {
      const auto scope = arena.play.scope({"afterwards", at + 1});
      run_powers_down(fray, me, kForGood, /*strikes=*/false);
    }
    if (now.health.vitality != Vitality::last_stand) continue;
    now.health.vitality = Vitality::dead;
    now.standing = Standing::dead;
    fray.tell("{}'s last stand is over, and ends in death.", me.name());
  }
}

}  // namespace kiai::oa
