#include "base/words.hpp"
#include "games/oa/fighters.hpp"
#include "games/oa/skirmish.hpp"

// A fighter's turn: what it may do, and doing it.
namespace kiai::oa {
namespace {

// In the menu of actions, blows come first, by their positions.
constexpr int kFirstManner = 1'000;
constexpr int kFirstAct = 2'000;
constexpr int kFirstPower = 3'000;

struct Choice {
  const char* id;
  const char* name;
  const char* about;
};
// From Manner::subdue.
constexpr auto kManners = std::to_array<Choice>({
    {"subdue", "Strike to subdue", "A quarter of the damage is real; the rest makes it yield"},
    {"behind", "Attack from behind", "Where the GM says that the foe's back is turned"},
    {"backstab", "Backstab", "Where the GM says that the ninja is unnoticed"},
    {"assassinate", "Assassinate", "A planned attack on a surprised victim"},
    {"disarm", "Disarm", "A hit does no damage, and the foe saves or loses the weapon"},
    {"entangle", "Entangle", "A hit does no damage, and the foe saves or is held"},
});
// From Act::dive.
constexpr auto kActs = std::to_array<Choice>({
    {"dive", "Dive from the saddle", "To take a rider to the ground"},
    {"pull-down", "Pull a rider down", "Easier for each who has hold in this round"},
    {"spill", "Spill its bowl", "A bend bars roll"},
    {"escape", "Break free", ""},
    {"let-go", "Let go", "Of a foe who is held, or of a weapon that is caught"},
    {"rise", "Stand up", ""},
    {"reload", "Reload", ""},
    {"tend", "Tend the dying", "It stops the loss of hit points"},
    {"cast", "Cast a spell", "It spends the spell, and the GM enters the result"},
    {"meditate", "Meditate", "Raises Ki powers, two to a round; a wound breaks it"},
    {"flee", "Flee", ""},
    {"yield", "Yield", ""},
    {"wait", "Wait, or do something else", ""},
});

int code_of(Plan plan) {
  if (plan.act == Act::power) return kFirstPower + plan.with;
  if (plan.act != Act::attack) return kFirstAct + static_cast<int>(plan.act);
  return plan.manner == Manner::plain ? plan.with : kFirstManner + static_cast<int>(plan.manner);
}

// Null if `why_not` has nothing against some foe; or else what it has against the first.
Reason against_all(const Skirmish& fray, const Combatant& me,
                   FunctionRef<Reason(const Combatant&)> why_not) {
  Reason first = nullptr;
  for (int at = 0; at < fray.size(); ++at) {
    if (!me.opposes(fray[at])) continue;
    const Reason reason = why_not(fray[at]);
    if (reason == nullptr) return nullptr;
    if (first == nullptr) first = reason;
  }
  return first != nullptr ? first : "No foe is left";
}

// What keeps it from anything that needs its feet and hands.
Reason hindrance(const Skirmish& fray, const Combatant& me, bool attacks) {
  if (me.now.reprieve) return nullptr;
  const HoldRule* hold = hold_on(fray, me);
  if (hold != nullptr && hold->binds)
    return attacks && hold->escape == Escape::attack ? nullptr : "One must break free first";
  return me.is_floored() && !me.knows(Move::instant_stand) ? "One must stand up first" : nullptr;
}

Reason attack_bar(const Skirmish& fray, const Combatant& me, const Blow& blow, Manner manner) {
  if (const Reason hindered = hindrance(fray, me, !blow.ranged)) return hindered;
  if (const Reason unfit = blow_bar(me, blow)) return unfit;
  return against_all(fray, me,
                     [&](const Combatant& foe) { return aim_bar(fray, me, blow, manner, foe); });
}

Reason manner_bar(const Skirmish& fray, const Combatant& me, Manner manner) {
  for (const Blow& blow : me.is.blows) {
    if (!blow.follows && attack_bar(fray, me, blow, manner) == nullptr) return nullptr;
  }
  const Blow* best = melee_blow(me);
  return best != nullptr ? attack_bar(fray, me, *best, manner) : "There is nothing to do it with";
}

Reason foe_bar(const Skirmish& fray, const Combatant& me, Act act, const Combatant& foe) {
  return act == Act::spill ? spilling_bar(fray, me, foe) : riding_bar(fray, me, act, foe);
}

bool needs_tending(const Fighter& fighter) {
  return fighter.standing == Standing::down && fighter.health.vitality == Vitality::dying;
}

bool holds_someone(const Skirmish& fray, const Combatant& me) {
  return me.now.holding != kNobody && hold_on(fray, fray[me.now.holding]) != nullptr &&
         fray[me.now.holding].now.held_by == me.at;
}

// Whether it is worth a line of the menu.
bool concerns(const Skirmish& fray, const Combatant& me, Act act) {
  const auto any_foe = [&](const auto& is_so) {
    return against_all(fray, me, [&](const Combatant& foe) -> Reason {
             return is_so(foe) ? nullptr : "";
           }) == nullptr;
  };
  switch (act) {
    case Act::dive:
    case Act::pull_down:
      return any_foe([](const Combatant& foe) { return foe.now.mounted; });
    case Act::spill:
      return any_foe([](const Combatant& foe) { return foe.special(Knack::head_bowl) != nullptr; });
    case Act::escape:
      return hold_on(fray, me) != nullptr && hold_on(fray, me)->escape > Escape::attack;
    case Act::let_go:
      return holds_someone(fray, me) || (hold_on(fray, me) && me.now.hold == Hold::caught);
    case Act::rise:
      return me.has(Plight::prone);
    case Act::reload:
      return me.now.unloaded > 0;
    case Act::tend:
      return std::ranges::any_of(fray.fight.fighters, needs_tending);
    case Act::cast:
      return !me.is.spells.empty();
    case Act::meditate:
      return me.has(Feat::meditated);
    default:
      return true;
  }
}

Reason act_bar(const Skirmish& fray, const Combatant& me, Act act) {
  if (act == Act::escape || act == Act::let_go || act == Act::rise || act >= Act::yield)
    return nullptr;
  if (const Reason hindered = hindrance(fray, me, /*attacks=*/false)) return hindered;
  if (act <= Act::spill)
    return against_all(fray, me, [&](const Combatant& foe) { return foe_bar(fray, me, act, foe); });
  if (act == Act::cast) return casting_bar(fray, me);
  if (act != Act::meditate) return nullptr;
  return fray.fight.phase == Phase::rounds ? meditation_bar(me) : "There is no time for it";
}

void list_blows(Menu& menu, const Skirmish& fray, const Combatant& me, Manner manner) {
  for (int at = 0; at < std::ssize(me.is.blows); ++at) {
    const Blow& blow = me.is.blows[at];
    if (blow.follows) continue;
    std::string about = blow_in_brief(me.is, blow);
    if (blow.ranged && blow.pool != kNobody)
      about += fmt::format("; {} left", std::max(blow.stock - me.now.spent[blow.pool], 0));
    menu.add(at, blow.id, capitalized(blow.name), std::move(about),
             barred(attack_bar(fray, me, blow, manner)));
  }
}

void list_actions(Menu& menu, const Skirmish& fray, const Combatant& me) {
  list_blows(menu, fray, me, Manner::plain);
  for (int at = 0; at < std::ssize(me.is.powers); ++at) {
    const Power& power = me.is.powers[at];
    if (power.feat < Feat::whirlwind || power.feat > Feat::counted) continue;
    const Reason hindered = hindrance(fray, me, /*attacks=*/false);
    menu.add(kFirstPower + at, power.id, power.name, power.about,
             barred(hindered != nullptr ? hindered : power_bar(me, at)));
  }
  Manner manner = Manner::plain;
  for (const auto& [id, name, about] : kManners) {
    manner = static_cast<Manner>(static_cast<int>(manner) + 1);
    if ((manner == Manner::backstab && !me.has(Feat::backstab)) ||
        (manner == Manner::assassinate && !me.has(Feat::assassination)) ||
        (manner == Manner::entangle && std::ranges::none_of(me.is.blows, can_entangle))) {
      continue;
    }
    menu.add(code_of({Act::attack, 0, manner}), id, name, about,
             barred(manner_bar(fray, me, manner)));
  }
  Act act = Act::power;
  for (const auto& [id, name, about] : kActs) {
    act = static_cast<Act>(static_cast<int>(act) + 1);
    if (concerns(fray, me, act))
      menu.add(code_of({act}), id, name, about, barred(act_bar(fray, me, act)));
  }
}

Plan choose_plan(const Skirmish& fray, const Combatant& me) {
  const Plan usual = usual_plan(fray, me);
  const int code = fray.arena.decide(me.at, "action", "Action", code_of(usual),
                                     [&](Menu& menu) { list_actions(menu, fray, me); });
  if (code < kFirstManner) return {Act::attack, code};
  if (code >= kFirstPower) return {Act::power, code - kFirstPower};
  if (code >= kFirstAct) return {static_cast<Act>(code - kFirstAct)};
  const auto manner = static_cast<Manner>(code - kFirstManner);
  const int blow = fray.arena.decide(me.at, "with", "With what", usual.with,
                                     [&](Menu& menu) { list_blows(menu, fray, me, manner); });
  return {Act::attack, blow, manner};
}

void tend_someone(const Skirmish& fray, const Combatant& me) {
  const int chosen =
      fray.arena.decide(me.at, "target", "Whom", most_in_need(fray, me), [&](Menu& menu) {
        for (int at = 0; at < fray.size(); ++at) {
          if (needs_tending(fray[at].now))
            menu.add(at, std::to_string(at + 1), fray[at].name(),
                     fmt::format("{} hp", fray[at].now.hp));
        }
      });
  tend(fray, fray[chosen]);
  fray.tell("{} tends {}, who is out of danger.", me.name(), fray[chosen].name());
}

void let_go(const Skirmish& fray, const Combatant& me) {
  if (holds_someone(fray, me)) return release(fray, fray[me.now.holding]);
  lose_weapon(fray, me);
  release(fray, me);
}

void reload(const Skirmish& fray, const Combatant& me) {
  const int loads = std::ranges::max(me.is.blows, {}, &Blow::loads).loads;
  me.now.unloaded = std::max(me.now.unloaded - loads, 0);
  fray.tell("{} reloads, and has room for {} more.", me.name(), me.now.unloaded);
}

void act_on_foe(const Skirmish& fray, const Combatant& me, Act act) {
  const int target =
      choose_foe(fray, me, [&](const Combatant& foe) { return foe_bar(fray, me, act, foe); });
  if (act == Act::spill) return spill(fray, me, fray[target]);
  act == Act::dive ? dive(fray, me, fray[target]) : pull_down(fray, me, fray[target]);
}

void carry_out(const Skirmish& fray, const Combatant& me, Plan plan) {
  switch (plan.act) {
    case Act::attack:
      return attack(fray, me, me.is.blows[plan.with], plan.manner);
    case Act::power:
      return use_power(fray, me, plan.with);
    case Act::dive:
    case Act::pull_down:
    case Act::spill:
      return act_on_foe(fray, me, plan.act);
    case Act::escape:
      return struggle(fray, me);
    case Act::let_go:
      return let_go(fray, me);
    case Act::rise:
      lift(me.now, Plight::prone);
      return fray.tell("{} stands up.", me.name());
    case Act::reload:
      return reload(fray, me);
    case Act::tend:
      return tend_someone(fray, me);
    case Act::cast:
      return cast(fray, me);
    case Act::meditate:
      return meditate(fray, me, 2);
    case Act::flee:
    case Act::yield:
      put_out(fray, me, plan.act == Act::flee ? Standing::fled : Standing::beaten);
      return fray.tell("{} {}.", me.name(), plan.act == Act::flee ? "flees" : "yields");
    case Act::wait:
      return fray.tell("{} makes no attack.", me.name());
  }
}

}  // namespace

Bar barred(Reason reason) { return reason != nullptr ? Bar(Finding{&kCombat, reason}) : Bar(); }

void take_turn(const Skirmish& fray, const Combatant& me) {
  if (me.now.held) return fray.tell("{} loses the turn.", me.name());
  if (me.is_disabled() && !me.now.reprieve) {
    Mask disabling = me.now.plights & kDisabling;
    return fray.tell("{} is {}.", me.name(), id_of(static_cast<Plight>(take_first(disabling))));
  }
  if (!me.is.specials.empty()) spread_auras(fray, me);
  if (me.now.meditating != 0) {
    if (fray.arena.decide(me.at, "meditate", "Go on meditating?", true))
      return fray.tell("{} goes on meditating.", me.name());
    me.now.meditating = 0;
  }
  if (holds_someone(fray, me) && fray[me.now.holding].now.hold == Hold::choked) {
    if (fray.arena.decide(me.at, "hold", "Keep the choke hold?", true))
      return fray.tell("{} keeps the choke hold.", me.name());
    release(fray, fray[me.now.holding]);
  }
  carry_out(fray, me, choose_plan(fray, me));
}

}  // namespace kiai::oa
