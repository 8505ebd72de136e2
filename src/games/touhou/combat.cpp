#include "games/touhou/combat.hpp"

#include "games/touhou/air.hpp"
#include "games/touhou/blows.hpp"
#include "games/touhou/limits.hpp"

namespace kiai::touhou {
namespace {

// Beside the arms, which count from 0.
enum Deed { kWait = -1, kFlee = -2, kYield = -3, kLoad = -4, kFlySpell = -5, kAirBoost = -6 };

bool in_the_air(const Combatant& who) { return who.fight.mode == Mode::air; }

// The higher bonus goes first in a tie, and then a die gives her a place among her equals.
void roll_initiative(const Combatant& who) {
  Fight& fight = who.fight;
  roll_hit_points(who);
  if (in_the_air(who)) take_place(who);
  const int bonus = who.is.initiative + (in_the_air(who) ? who.wings().initiative : 0);
  Ask first("initiative");
  first.number = who.at + 1;
  if (who.arena.telling()) first.label = {"{}'s initiative", who.is.name};
  const int die = who.roll(first, d(20));
  who.now.initiative = die + bonus;
  if (who.arena.telling()) who.arena.tell("{}'s initiative: {}.", who.is.name, sum_of(die, bonus));
  const auto speed = [&](int at) {
    return std::pair(fight.fighters[at].initiative, who.profiles[at].initiative);
  };
  const auto equals = std::ranges::equal_range(fight.order, speed(who.at), std::greater(), speed);
  auto place = equals.begin();
  if (!equals.empty()) {
    const Ask ask("tie", who.at + 1, {"{}'s place in the tie", who.is.name});
    place += who.roll(ask, d(static_cast<int>(equals.size()) + 1)) - 1;
  }
  if (place - fight.order.begin() < fight.next) ++fight.next;
  fight.order.insert(place, who.at);
}

// She keeps her foe until that one is out. The sides pair off, so that none is left unopposed.
int usual_target(const Combatant& who) {
  const std::vector<Fighter>& all = who.fight.fighters;
  if (who.now.target && all[*who.now.target].fights()) return *who.now.target;
  int allies_before = 0;
  int foes = 0;
  for (int at = 0; at < std::ssize(all); ++at) {
    if (!all[at].fights()) continue;
    foes += all[at].side != who.now.side ? 1 : 0;
    allies_before += all[at].side == who.now.side && at < who.at ? 1 : 0;
  }
  int skip = allies_before % foes;
  for (int at = 0;; ++at) {
    if (all[at].fights() && all[at].side != who.now.side && skip-- == 0) return at;
  }
}

// She sizes a foe up once, on turning to her, if she has arms to choose among.
void turn_to(const Combatant& who, int target) {
  if (std::exchange(who.now.target, target) == target || who.arms() < 2) return;
  const Combatant foe = who.other(target);
  for (int at = 0; at < who.arms(); ++at) {
    const Arm& arm = who.is.arms[at];
    const Arm& next = who.is.arms[arm.then.value_or(at)];
    int worth = promise(arm, arm.to_hit, foe);
    for (const int later : arm.later)
      worth = std::min(worth + promise(next, next.to_hit + later, foe), kMostInAFight);
    who.stock(at).promise = worth * chance_to_affect(who, arm, foe) / 100;
  }
}

int usual_arm(const Combatant& who, const Combatant* within_reach_of = nullptr) {
  int best = kWait;
  for (int at = 0; at < who.arms(); ++at) {
    if (best != kWait && who.stock(at).promise <= who.stock(best).promise) continue;
    if (hindrance(who, at) != nullptr || exhausts(who, at)) continue;
    if (within_reach_of == nullptr ||
        out_of_reach(who, who.is.arms[at], *within_reach_of) == nullptr)
      best = at;
  }
  return best;
}

void list_arms(Menu& menu, const Combatant& who, const Combatant* within_reach_of) {
  for (int at = 0; at < who.arms(); ++at) {
    const Arm& arm = who.is.arms[at];
    Bar bar = bar_arm(who, at);
    if (const char* reason = within_reach_of ? out_of_reach(who, arm, *within_reach_of) : nullptr)
      bar = Finding{&law::kAir, reason};
    std::string about = numbers_of(arm, arm.to_hit);
    if (!arm.later.empty()) about += fmt::format(", {} attacks", arm.later.size() + 1);
    if (in_the_air(who)) about += fmt::format(", to {} ft", arm.feet);
    menu.add(at, fmt::format("{}-{}", arm.is_card() ? "card" : "attack", at + 1), arm.name,
             std::move(about), std::move(bar));
  }
}

void list_deeds(Menu& menu, const Combatant& who) {
  list_arms(menu, who, nullptr);
  menu.add(kWait, "other", "Something else", "A spell, an item or nothing: the GM enters it");
  if (in_the_air(who) && who.wings().ranks > 0) {
    menu.add(kLoad, "load", "Take up or drop a load");
    menu.add(kFlySpell, "fly-spell", "Come under a flying spell", "It adds to each top speed",
             who.now.track.fly_spell ? Finding{&law::kAir, "One is in effect"} : Bar());
  }
  if (in_the_air(who) && who.rides() && who.is.broom->boosted) {
    const char* reason = against_boost(who);
    menu.add(kAirBoost, "boost", "Use the air boost",
             fmt::format("Up to {} ft a turn, for {} damage to the broomstick",
                         who.is.broom->boosted->top, who.is.broom->boost_damage),
             reason != nullptr ? Finding{&law::kAir, reason} : Bar());
  }
  menu.add(kFlee, "flee", "Flee");
  menu.add(kYield, "yield", "Yield");
}

Stance stance_against(const Combatant& by, const Arm& arm, const Combatant& who) {
  const Guard& guard = who.is.guard;
  const int further = std::max(++who.now.defenses - guard.free_defenses, 0);
  return {.skill = who.now.exposed ? 0 : skill_against(guard, arm.approach),
          .nimble = guard.dodge && who.now.target == by.at ? who.rules[Measure::dodge] : 0,
          .other = (in_the_air(who) ? airspeed(who).ac : 0) -
                   further * who.rules[Measure::further_defense],
          .flat_footed = !who.now.has_acted};
}

void spray(const Combatant& by, int arm, const Combatant& who, const Exchange& exchange) {
  const int margin = exchange.die + exchange.bonus - exchange.defense.value_or(0);
  const int hits =
      std::min(1 + margin / by.rules[Measure::auto_fire_margin], by.rules[Measure::auto_fire_hits]);
  for (int hit = 2; hit <= hits && who.now.fights(); ++hit) {
    const auto scope = by.play.scope({"hit", hit});
    by.arena.tell("Auto-Fire hits again.");
    deal_damage(by, arm, who);
  }
}

bool aims_at_broom(const Combatant& by, const Combatant& who) {
  if (!who.rides() || who.now.track.height == 0) return false;
  return by.arena.decide(by.at, "aim", "At the rider, or her broomstick?", 0, [](Menu& menu) {
    menu.add(0, "rider", "The rider");
    menu.add(1, "broomstick", "The broomstick");
  }) == 1;
}

void strike(const Combatant& by, int arm, const Combatant& who, int more) {
  const Arm& it = by.is.arms[arm];
  by.now.exposed = by.now.exposed || it.is_card();
  if (it.dc > 0) {
    by.arena.tell("{} turns {} on {}.", by.is.name, it.name, who.is.name);
    if (!saves(who, {"reflex", {"{}'s save", who.is.name}}, Save::reflex, it.dc) &&
        affects(by, arm, who))
      deal_damage(by, arm, who);
    return fire(by, arm);
  }
  if (in_the_air(by)) {
    if (it.perks.has(Perk::windborne)) more += wind_of(by).attack;
    if (aims_at_broom(by, who)) {
      damage_broom(who, strike_broom(by, arm, it.to_hit + more, who, airspeed(who).ac));
      return fire(by, arm);
    }
  }
  const Stance stance = stance_against(by, it, who);
  const Exchange exchange = trade(by, arm, it.to_hit + more, who, stance);
  if (exchange.hits && affects(by, arm, who)) {
    Force force{multiplier(by, arm, who, exchange)};
    const bool unready = (stance.flat_footed && !who.is.guard.uncanny_dodge) || !exchange.defense;
    if (by.is.sneak_attack && unready && !who.is.guard.proof.has(Proof::criticals)) {
      force.extra = by.roll("sneak_attack", d(by.rules[Measure::sneak_die]));
      by.arena.tell("Sneak Attack adds {}.", force.extra);
    }
    deal_damage(by, arm, who, force);
    if (it.perks.has(Perk::auto_fire)) spray(by, arm, who, exchange);
    afflict(by, arm, who, std::nullopt);
  }
  fire(by, arm);
}

bool can_strike(const Combatant& by, int arm) {
  return by.now.fights() && hindrance(by, arm) == nullptr;
}

bool has_foes(const Combatant& who) {
  return std::ranges::any_of(who.fight.fighters, [&](const Fighter& it) {
    return it.fights() && it.side != who.now.side;
  });
}

// The later attacks of a full attack go to another foe when the first is out.
void attack(const Combatant& by, int arm, const Combatant& who, bool full) {
  strike(by, arm, who, 0);
  const Arm& first = by.is.arms[arm];
  if (!full || by.now.wounds.state == State::disabled) return;
  const int next = first.then.value_or(arm);
  for (int swing = 0; swing < std::ssize(first.later); ++swing) {
    if (!can_strike(by, next) || exhausts(by, next) || !has_foes(by)) return;
    const Combatant foe = by.other(who.now.fights() ? who.at : usual_target(by));
    if (foe.at != who.at && out_of_reach(by, by.is.arms[next], foe) != nullptr) return;
    const auto scope = by.play.scope({"swing", swing + 2});
    strike(by, next, foe, first.later[swing]);
  }
}

// Each foe on the ground along her run strikes at her as she comes, and is shot at.
void strafe(const Combatant& by, int arm, const Spot& from) {
  for (int at = 0; at < std::ssize(by.profiles) && can_strike(by, arm); ++at) {
    const Combatant foe = by.other(at);
    if (foe.now.side == by.now.side || !lies_under(from, by.now.track, foe)) continue;
    turn_to(foe, by.at);
    const int riposte = foe.helpless() || foe.now.held ? kWait : usual_arm(foe);
    if (riposte >= 0) {
      const auto scope = by.play.scope({"opportunity", at + 1});
      strike(foe, riposte, by, 0);
    }
    if (!can_strike(by, arm) || by.helpless() || !foe.now.fights()) continue;
    const auto scope = by.play.scope({"strafe", at + 1});
    attack(by, arm, foe, /*full=*/by.now.target == at);
  }
}

// Returns whether she attacked.
bool dogfight(const Combatant& by, int arm, const Combatant& who) {
  const Pass pass = fly(by, who, arm >= 0 ? &by.is.arms[arm] : nullptr);
  if (pass.lost || arm < 0) return false;
  if (pass.strafes_from) {
    strafe(by, arm, *pass.strafes_from);
    return true;
  }
  if (const char* reason = out_of_reach(by, by.is.arms[arm], who)) {
    arm = by.arena.decide(by.at, "instead", "That cannot reach. What instead?", usual_arm(by, &who),
                          [&](Menu& menu) {
                            list_arms(menu, by, &who);
                            menu.add(kWait, "nothing", "Nothing");
                          });
    if (arm < 0) {
      by.arena.tell("{}.", reason);
      return false;
    }
  }
  attack(by, arm, who, pass.steady);
  return true;
}

void act(const Combatant& who) {
  const int mark = usual_target(who);
  turn_to(who, mark);
  const int deed = who.arena.decide(who.at, "action", "What now?", usual_arm(who),
                                    [&](Menu& menu) { list_deeds(menu, who); });
  if (deed == kFlee || deed == kYield) {
    who.now.standing = deed == kFlee ? Fate::fled : Fate::beaten;
    return who.arena.tell("{} {}.", who.is.name, deed == kFlee ? "flees" : "yields");
  }
  if (deed == kWait) who.arena.tell("{} does not attack.", who.is.name);
  if (deed == kLoad) change_load(who);
  if (deed == kAirBoost) use_boost(who);
  if (deed == kFlySpell) {
    who.now.track.fly_spell = true;
    who.arena.tell("A flying spell speeds {} up.", who.is.name);
  }
  if (deed < 0 && !in_the_air(who)) return;
  const int target = who.arena.decide(who.at, "target", "Against whom?", mark, [&](Menu& menu) {
    list_foes(menu, who.fight.fighters, who.profiles, who.at);
  });
  turn_to(who, target);
  const Combatant foe = who.other(target);
  if (!in_the_air(who)) {
    attack(who, deed, foe, /*full=*/true);
  } else if (!dogfight(who, deed, foe)) {
    return;
  }
  if (who.now.wounds.state != State::disabled) return;
  who.arena.tell("The effort is too much for {}.", who.is.name);
  wound(who, {1});
}

void take_turn(const Combatant& who) {
  who.now.has_acted = true;
  who.now.exposed = false;
  who.now.defenses = 0;
  begin_turn(who);
  if (!who.now.fights()) return;
  if (who.now.held || who.helpless()) {
    who.arena.tell("{} cannot act.", who.is.name);
    who.now.track.feet = 0;
  } else if (!spins(who)) {
    act(who);
  }
  recover(who);
}

}  // namespace

std::optional<int> next_in_combat(const Fight& fight) {
  const int size = static_cast<int>(fight.order.size());
  if (size < std::ssize(fight.fighters)) return std::nullopt;
  for (int ahead = 0; ahead < size; ++ahead) {
    const int at = fight.order[(fight.next + ahead) % size];
    if (fight.fighters[at].fights()) return at;
  }
  return std::nullopt;
}

void step_combat(Arena& arena, Field field) {
  Fight& fight = field.fight;
  const int size = static_cast<int>(fight.fighters.size());
  if (std::ssize(fight.order) < size) {
    for (int at = static_cast<int>(fight.order.size()); at < size; ++at)
      roll_initiative({arena, field, at});
    return;
  }
  for (int passed = 0; passed < size; ++passed) {
    if (fight.next == size) fight.next = 0;
    if (fight.next == 0 && ++fight.round > kLastRound) return;
    const Combatant who(arena, field, fight.order[fight.next++]);
    if (who.now.fights()) {
      if (has_foes(who)) take_turn(who);
      return;
    }
    if (who.now.standing == Fate::down) lie(who);
  }
}

}  // namespace kiai::touhou
