#include "games/touhou/blows.hpp"

#include "games/touhou/condition.hpp"
#include "games/touhou/limits.hpp"

namespace kiai::touhou {
namespace {

int defense_bonus(const Combatant& who, const Stance& stance) {
  const Guard& guard = who.is.guard;
  const bool blind = stance.blind || who.now.ailments.blinded > 0;
  int bonus = guard.ac - who.slip(Ability::dex) + who.now.defence_bonus + stance.other;
  if (!stance.flat_footed) bonus += stance.skill;
  if (blind) bonus -= who.rules[Measure::blind_defense];
  if (blind || (stance.flat_footed && !guard.uncanny_dodge))
    return bonus - std::max(who.modifier(Ability::dex), 0);
  return bonus + stance.nimble;
}

bool beats(int die, int bonus, std::optional<int> defense) {
  return die == 20 || (die != 1 && (!defense || die + bonus >= *defense));
}

bool goes_astray(const Combatant& by) {
  if (by.now.ailments.blinded == 0) return false;
  const int chance = by.rules[Measure::blind_miss];
  const int roll = by.roll({"blind", "The miss chance of a blind attacker"}, d(100));
  by.arena.tell("{} is blind: {} against {}%, and it {}.", by.is.name, roll, chance,
                roll <= chance ? "goes astray" : "finds its mark");
  return roll <= chance;
}

bool slips_through(const Combatant& by, const Arm& arm, const Combatant& who) {
  const std::optional<int>& chance = who.is.guard.airy;
  if (!chance || !arm.perks.has(Perk::piercing)) return false;
  const int roll = by.roll({"airy", "The miss chance"}, d(100));
  by.arena.tell("{} is mostly air: {} against {}%, and it {}.", who.is.name, roll, *chance,
                roll <= *chance ? "passes through" : "finds its mark");
  return roll <= *chance;
}

Exchange roll_attack(const Combatant& by, int bonus) {
  const Boost boost = by.is.temporary ? ask_boost(by, "attack") : Boost();
  return {.die = by.roll("attack", "{}'s attack roll", d(20)),
          .bonus = bonus + boost.bonus + by.now.attack_bonus - by.malaise(),
          .bought = boost.critical};
}

std::string_view remark_on(const Exchange& exchange) {
  if (exchange.die == 1 && !exchange.hits) return " on a natural 1";
  return exchange.die == 20 && exchange.hits ? " on a natural 20" : "";
}

// Whether it hits, after what can go wrong on the attacker's side.
bool is_true(const Combatant& by, int arm, const Exchange& exchange) {
  if (exchange.die == 1 && !exchange.bought && by.is.arms[arm].perks.has(Perk::unreliable)) {
    by.stock(arm).jammed = true;
    by.arena.tell("It jams.");
  }
  return exchange.hits && !goes_astray(by);
}

bool can_harm(const Arm& arm, const Combatant& who) {
  return !arm.perks.has(Perk::no_damage) && (who.lives() || !arm.perks.has(Perk::toxic));
}

int damage_bonus(const Combatant& by, const Arm& arm) {
  return arm.plus - by.malaise() - (arm.muscle_powered ? by.slip(Ability::str) : 0);
}

// If not, all its dice can be rolled together.
bool minds_the_types(const Arm& arm, const Guard& guard) {
  return arm.energies.bits != 0 &&
         (guard.porous > 0 || !guard.wards.empty() || !guard.blocked.empty() ||
          arm.energies.meets({guard.immune.bits | guard.resists.bits | guard.weak.bits}));
}

// `roll(part, dice)` gives what the dice show. Part 0 is all of them.
Harms harms_of(const Arm& arm, int plus, const Combatant& who, Force force, const auto& roll) {
  Harms harms;
  const auto add = [&](int amount, Energy energy) {
    const std::int64_t scaled = std::int64_t{std::max(amount, 1)} * force.times;
    const int capped = static_cast<int>(std::min<std::int64_t>(scaled, kMostDamage));
    harms.add((capped + std::exchange(force.extra, 0)) / (force.halved ? 2 : 1), energy, who);
  };
  if (!minds_the_types(arm, who.is.guard)) {
    add(roll(0, arm.dice) + plus, Energy::none);
    return harms;
  }
  int number = 0;
  for (const Part& part : arm.parts)
    add(roll(++number, part.dice) + std::exchange(plus, 0), part.energy);
  return harms;
}

Ask ask_for_damage(const Arm& arm, int part) {
  if (part == 0) return "damage";
  const Energy energy = arm.parts[part - 1].energy;
  return {"damage", part,
          energy == Energy::none ? Text("Plain damage") : Text("Damage, {}", id_of(energy))};
}

// Returns how much it stopped. What she would take twice is stopped last.
int absorb(Harms& harms, int points) {
  int left = points;
  for (int* amount : {&harms.plain, &harms.energy, &harms.weak, &harms.positive}) {
    const int stopped = std::min(*amount, left);
    *amount -= stopped;
    left -= stopped;
  }
  return points - left;
}

struct Stopped {
  int by_field = 0, by_armor = 0;
};

int soaks_times(const Arm& arm) { return arm.perks.has(Perk::low_penetration) ? 2 : 1; }

int armor_against(const Arm& arm, int armor) {
  return std::max(armor - arm.pierces_armor, 0) * soaks_times(arm);
}

Stopped soak(Harms& harms, const Arm& arm, const Combatant& who) {
  if (who.fight.no_armor) return {};
  const Guard& guard = who.is.guard;
  const int times = soaks_times(arm);
  const int field = who.now.field_down ? 0 : guard.force_field - who.now.field_worn;
  const int armor = armor_against(arm, guard.armor);
  const int porous = std::min(guard.porous * times, armor);
  Stopped stopped;
  if (field > 0) stopped.by_field = absorb(harms, std::max(field - arm.pierces_field, 0) * times);
  if (porous > 0) stopped.by_armor = absorb(harms, std::min(porous, harms.plain));
  if (armor > 0) stopped.by_armor += absorb(harms, armor - porous);
  return stopped;
}

void tell_damage(const Combatant& who, int rolled, const Harms& sent, Stopped stopped,
                 const Harms& taken) {
  const int arrived = sent.plain + sent.energy + sent.weak + sent.positive;
  std::string text = fmt::format("Damage {}", rolled);
  if (arrived != rolled) text += fmt::format(", of which {} counts", arrived);
  if (stopped.by_field > 0) text += fmt::format(", less {} for the force field", stopped.by_field);
  if (stopped.by_armor > 0) text += fmt::format(", less {} for armor", stopped.by_armor);
  if (const int twice = taken.weak + taken.positive; twice > 0)
    text += fmt::format(", and {} more for a weakness", twice);
  if (taken.total() != rolled) text += fmt::format(": {} in all", taken.total());
  who.arena.tell("{}.", text);
}

}  // namespace

std::string called(const Arm& arm) { return arm.is_card() ? "“" + arm.name + "”" : arm.name; }

std::string numbers_of(const Arm& arm, int to_hit) {
  return fmt::format("{} ({})", arm.dc > 0 ? fmt::format("Reflex {}", arm.dc) : as_bonus(to_hit),
                     arm.perks.has(Perk::no_damage) ? "no damage" : (arm.dice + arm.plus).str());
}

const char* hindrance(const Combatant& who, int arm) {
  const Arm& it = who.is.arms[arm];
  const Stock& stock = who.stock(arm);
  if (stock.bombed) return "It was spent as a bomb";
  if (stock.jammed) return "It is jammed";
  if (it.shots > 0 && stock.used >= it.shots) return "It has no shots left";
  if (it.ep > 0 && it.ep > who.energy()) return "It takes more energy than is left";
  return stock.ready > who.fight.round ? "It is recharging" : nullptr;
}

bool exhausts(const Combatant& who, int arm) {
  return who.is.arms[arm].ep > 0 && who.is.arms[arm].ep >= who.energy();
}

Bar bar_arm(const Combatant& who, int arm) {
  const char* reason = hindrance(who, arm);
  return reason == nullptr ? Bar() : Finding{&law::kAttack, reason};
}

void fire(const Combatant& who, int arm) {
  const Arm& it = who.is.arms[arm];
  Stock& stock = who.stock(arm);
  ++stock.used;
  if (it.perks.has(Perk::drop_shields)) who.now.field_down = true;
  if (it.ep > 0) drain(who, it.ep);
  if (it.recharge.none()) return;
  const int rounds =
      std::clamp(who.roll({"recharge", "Rounds to recharge"}, it.recharge), 0, kLastRound);
  stock.ready = who.fight.round + rounds;
  who.arena.tell("{} will be ready again in round {}.", it.name, stock.ready);
}

int skill_against(const Guard& guard, Approach approach) {
  if (approach == Approach::ranged) return guard.ranged;
  return approach == Approach::melee ? guard.melee : guard.unarmed;
}

Exchange trade(const Combatant& by, int arm, int bonus, const Combatant& who,
               const Stance& stance) {
  const Arm& it = by.is.arms[arm];
  Exchange exchange = roll_attack(by, bonus);
  int die = 0;
  Boost boost;
  if (!stance.fascinated && !who.helpless()) {
    if (who.is.temporary) boost = ask_boost(who, "defense_roll");
    die = who.roll("defense_roll", "{}'s defense roll", d(20));
    if (stance.twice) {
      const int second = who.roll("second_defense", "{}'s second roll", d(20));
      who.arena.tell("{} rolls {} and {}, and keeps the worse.", who.is.name, die, second);
      die = std::min(die, second);
    }
    exchange.defense = die + defense_bonus(who, stance) + boost.bonus;
  }
  exchange.hits =
      exchange.bought || (!boost.critical && beats(exchange.die, exchange.bonus, exchange.defense));
  if (by.arena.telling()) {
    by.arena.tell("{} attacks {}{} with {}: {} against {}, a {}{}.", by.is.name,
                  stance.flat_footed ? "the flat-footed " : "", who.is.name, called(it),
                  sum_of(exchange.die, exchange.bonus),
                  exchange.defense ? sum_of(die, *exchange.defense - die) : "no defense",
                  exchange.hits ? "hit" : "miss", remark_on(exchange));
  }
  exchange.hits = is_true(by, arm, exchange) && !slips_through(by, it, who);
  return exchange;
}

int multiplier(const Combatant& by, int arm, const Combatant& who, const Exchange& exchange) {
  if (who.is.guard.proof.has(Proof::criticals)) return 1;
  if (exchange.bought) return by.rules[Measure::critical];
  if (exchange.die < by.is.arms[arm].threat) return 1;
  const int die = by.roll("confirm", "{}'s roll for a critical", d(20));
  const bool critical = beats(die, exchange.bonus, exchange.defense);
  if (by.arena.telling()) {
    by.arena.tell("It threatens: {}, {} critical.", sum_of(die, exchange.bonus),
                  critical ? "a" : "no");
  }
  return critical ? by.rules[Measure::critical] : 1;
}

int chance_to_affect(const Combatant& by, const Arm& arm, const Combatant& who) {
  if (by.is_incorporeal() == who.is_incorporeal()) return 100;
  if (who.is_incorporeal() && arm.perks.has(Perk::affects_incorporeal)) return 100;
  return arm.perks.has(Perk::ectoplasmic) ? by.rules.ectoplasm_chance : 0;
}

bool affects(const Combatant& by, int arm, const Combatant& who) {
  const int chance = chance_to_affect(by, by.is.arms[arm], who);
  if (chance == 100) return true;
  if (chance <= 0) {
    by.arena.tell("It passes through {}.", who.is.name);
    return false;
  }
  const int roll = by.roll({"ectoplasm", "Whether the ectoplasm takes hold"}, d(100));
  by.arena.tell("Ectoplasm: {} against {}%, and it {} {}.", roll, chance,
                roll <= chance ? "takes hold of" : "passes through", who.is.name);
  return roll <= chance;
}

void deal_damage(const Combatant& by, int arm, const Combatant& who, Force force) {
  const Arm& it = by.is.arms[arm];
  if (!can_harm(it, who)) return by.arena.tell("It does {} no damage.", who.is.name);
  const int plus = damage_bonus(by, it);
  int shown = 0;
  const Harms sent = harms_of(it, plus, who, force, [&](int part, Dice dice) {
    const int roll = by.roll(ask_for_damage(it, part), dice);
    shown += roll;
    return roll;
  });
  Harms taken = sent;
  const Stopped stopped = soak(taken, it, who);
  if (who.is.guard.ablative) {
    who.now.field_worn = std::min(who.now.field_worn + stopped.by_field, who.is.guard.force_field);
  }
  if (by.arena.telling()) {
    const int whole = std::clamp(shown + plus, 1, kMostDamage) * force.times + force.extra;
    tell_damage(who, force.halved ? whole / 2 : whole, sent, stopped, taken);
  }
  wound(who, taken);
}

bool deal_half_on_save(const Combatant& by, int arm, const Combatant& who, int dc, int more) {
  if (!affects(by, arm, who)) return false;
  const bool halved =
      saves(who, {"reflex", {"{}'s save for half damage", who.is.name}}, Save::reflex, dc, more);
  if (halved && who.is.guard.evasion) {
    who.arena.tell("With Evasion, {} escapes it all.", who.is.name);
    return false;
  }
  deal_damage(by, arm, who, {.halved = halved});
  return true;
}

// A thing suffers no critical, and none of a hit's other effects.
int strike_broom(const Combatant& by, int arm, int bonus, const Combatant& rider, int airspeed) {
  const Arm& it = by.is.arms[arm];
  const Broom& broom = *rider.is.broom;
  Exchange exchange = roll_attack(by, bonus);
  const int die = rider.roll("defense_roll", "{}'s defense roll for the broomstick", d(20));
  exchange.hits =
      exchange.bought || beats(exchange.die, exchange.bonus, die + broom.defense + airspeed);
  by.arena.tell("{} attacks {}'s broomstick with {}: {} against {}, a {}.", by.is.name,
                rider.is.name, called(it), sum_of(exchange.die, exchange.bonus),
                sum_of(die, broom.defense + airspeed), exchange.hits ? "hit" : "miss");
  const bool harmless = it.perks.has(Perk::no_damage) || it.perks.has(Perk::toxic);
  if (!is_true(by, arm, exchange) || harmless || !affects(by, arm, rider)) return 0;
  const int rolled = std::max(by.roll("damage", it.dice) + damage_bonus(by, it), 1);
  const int stopped = by.fight.no_armor ? 0 : std::min(armor_against(it, broom.armor), rolled);
  by.arena.tell("Damage {}, less {} for its armor.", rolled, stopped);
  return rolled - stopped;
}

int foresee(const Arm& arm, const Combatant& who, Luck luck) {
  if (!can_harm(arm, who)) return 0;
  Harms harms = harms_of(arm, arm.plus, who, {}, [&](int /*part*/, Dice dice) {
    if (luck == Luck::usual) return (dice.min() + dice.max() + 1) / 2;
    return luck == Luck::worst ? dice.min() : dice.max();
  });
  soak(harms, arm, who);
  return harms.total();
}

int promise(const Arm& arm, int bonus, const Combatant& who) {
  constexpr int kEven = 52;  // percent, as a tie hits
  constexpr int kRider = 2;  // hit points
  const int defense = who.is.guard.ac + skill_against(who.is.guard, arm.approach);
  const int lead = arm.dc > 0 ? arm.dc - 11 - who.is.guard.reflex : bonus - defense;
  const int chance = std::clamp(kEven + 5 * lead, 5, 95);
  const int usual = foresee(arm, who, Luck::usual) + kRider * static_cast<int>(arm.riders.size());
  // Against thick armor only the best rolls tell.
  if (usual == 0) return chance * std::min(foresee(arm, who, Luck::best), 9) / 10;
  return chance * std::min(usual, 10'000);
}

}  // namespace kiai::touhou
