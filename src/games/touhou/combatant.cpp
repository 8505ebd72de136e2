#include "games/touhou/combatant.hpp"

#include "base/words.hpp"
#include "games/touhou/condition.hpp"
#include "games/touhou/derived.hpp"

namespace kiai::touhou {
namespace {

constexpr std::array<std::string_view, 3> kSaves = {"Fortitude", "Reflex", "Will"};

Vitals vitals(const Combatant& who) { return {who.now.most_hp, who.is.ep, !who.lives()}; }

// After a change to her wounds. A duellist stays on her feet until the duel is decided.
void take_stock(const Combatant& who, State before) {
  Fighter& now = who.now;
  now.hp = now.most_hp - now.wounds.damage;
  const State state = now.wounds.state;
  if (state == before) return;
  if (state >= State::disabled && who.arena.telling()) {
    who.arena.tell("{} is {}.", who.is.name,
                   state == State::dead && !who.lives() ? "destroyed" : id_of(state));
  }
  if (who.duels()) return;
  if (state >= State::unconscious) {
    now.standing = state == State::dead ? Fate::dead : Fate::down;
  } else if (before >= State::unconscious && now.standing >= Fate::down && !who.crippled()) {
    now.standing = Fate::fighting;
    who.arena.tell("{} gets up again.", who.is.name);
  }
}

// The best that she has, and on top of that a force field that blocks the energy.
int resistance(const Combatant& who, Energy type) {
  const Guard& guard = who.is.guard;
  int points = guard.resists.has(type) ? who.rules[Measure::resistance] : 0;
  for (const Ward& ward : guard.wards) {
    if (ward.energy == type) points = std::max(points, ward.points);
  }
  const bool blocks = among(guard.blocked, type) && !who.now.field_down && !who.fight.no_armor;
  return points + (blocks ? guard.force_field - who.now.field_worn : 0);
}

void lower_pool(const Combatant& who, int amount) {
  who.now.pool = std::max(who.now.pool - amount, -kMostDamage);
  who.arena.tell("{}'s pool is at {}.", who.is.name, who.now.pool);
}

}  // namespace

bool Combatant::crippled() const {
  return std::ranges::any_of(kAbilities, [&](Ability it) {
    return now.ailments.weakened[it] > 0 && now.ailments.weakened[it] >= is.scores[it];
  });
}

void Harms::add(int amount, Energy type, const Combatant& to) {
  const Guard& guard = to.is.guard;
  if (guard.immune.has(type)) return;
  if (type != Energy::none) {
    if (const int stopped = resistance(to, type); stopped > 0)
      amount = std::max(amount - stopped, 0);
  }
  if (guard.weak.has(type)) {
    (type == Energy::positive ? positive : weak) += amount;
  } else {
    (type == Energy::none ? plain : energy) += amount;
  }
}

std::string sum_of(int die, int bonus) {
  if (bonus == 0) return std::to_string(die);
  return fmt::format("{} {} {} = {}", die, bonus < 0 ? '-' : '+', std::abs(bonus), die + bonus);
}

Boost ask_boost(const Combatant& who, std::string_view key) {
  const int left = temporary_left(who.is, who.now);
  if (left == 0) return {};
  const int each = who.rules[Rate::boost];
  const int critical = who.rules[Rate::critical_boost];
  const auto scope = who.play.scope(key);
  const int points = who.arena.decide(
      who.at, "boost", "Temporary points to spend on the roll", 0, [&](Menu& menu) {
        for (int some = 0; some <= std::min(left, critical); ++some) {
          menu.add(some, std::to_string(some), some == 0 ? "None" : counted(some, "point"),
                   some == 0          ? ""
                   : some == critical ? "A critical success"
                                      : as_bonus(std::int64_t{some} * each));
        }
      });
  if (points == 0) return {};
  who.now.temporary_spent = who.now.temporary_spent.value_or(0) + points;
  who.arena.tell("{} spends {}{}.", who.is.name, counted(points, "temporary point"),
                 points == critical ? " on a critical success" : "");
  return {points * each, points == critical};
}

int save_bonus(const Combatant& who, Save save) {
  const Guard& guard = who.is.guard;
  const std::array bonuses = {guard.fortitude, guard.reflex, guard.will};
  return bonuses[static_cast<std::size_t>(save)] - who.slip(ability_for(save)) - who.malaise();
}

bool saves(const Combatant& who, const Ask& ask, Save save, int dc, int more) {
  if (save == Save::fortitude && !who.lives()) {
    who.arena.tell("{} passes every Fortitude save.", who.is.name);
    return true;
  }
  const Boost boost = ask_boost(who, ask.name);
  if (boost.critical) return true;
  const int bonus = save_bonus(who, save) + more + boost.bonus;
  const Check check = who.arena.put_to(who.at, [&] { return roll_save(who.play, ask, bonus, dc); });
  if (who.arena.telling()) {
    who.arena.tell("{} {} a {} save: {} against DC {}.", who.is.name,
                   check.passed ? "passes" : "fails", kSaves[static_cast<std::size_t>(save)],
                   sum_of(check.die, check.bonus), dc);
  }
  return check.passed;
}

void roll_hit_points(const Combatant& who) {
  if (who.now.most_hp > 0) return;
  const Ask ask("hp", who.at + 1, {"{}'s hit points", who.is.name});
  who.now.hp = who.now.most_hp = std::clamp(who.roll(ask, who.is.hit_dice), 1, kMostDamage);
  if (!who.duels()) who.arena.tell("{} has {} hp.", who.is.name, who.now.hp);
}

void wound(const Combatant& who, const Harms& harms) {
  const int total = harms.total();
  if (total <= 0) return;
  if (who.duels()) return lower_pool(who, total);
  Wounds& wounds = who.now.wounds;
  const State before = wounds.state;
  take_damage(wounds, total - 2 * harms.positive, Harm::normal, vitals(who), who.rules);
  if (harms.positive > 0) {
    const int room = (kMostDamage - wounds.damage) / 2;
    take_damage(wounds, std::min(harms.positive, room), Harm::positive, vitals(who), who.rules);
  }
  who.now.stable = false;
  who.arena.tell("{} has {} hp left.", who.is.name, who.now.most_hp - wounds.damage);
  take_stock(who, before);
}

void subdue(const Combatant& who, int amount) {
  who.arena.tell("{} takes {} subdual damage.", who.is.name, amount);
  if (who.duels()) return lower_pool(who, amount);
  const State before = who.now.wounds.state;
  take_damage(who.now.wounds, amount, Harm::subdual, vitals(who), who.rules);
  take_stock(who, before);
}

void mend(const Combatant& who, int amount, bool own_ground) {
  const State before = who.now.wounds.state;
  const int healed = heal(who.now.wounds, amount, own_ground, vitals(who), who.rules);
  if (healed > 0) {
    who.now.stable = true;
    who.arena.tell("{} regains {} hp, and has {}.", who.is.name, healed, who.now.hp + healed);
  }
  take_stock(who, before);
}

void drain(const Combatant& who, int energy) {
  const State before = who.now.wounds.state;
  if (const int lost = lose_energy(who.now.wounds, energy, vitals(who), who.rules); lost > 0)
    who.arena.tell("{} is {} EP poorer, and has {}.", who.is.name, lost, who.energy());
  take_stock(who, before);
}

void weaken(const Combatant& who, Ability ability, int amount) {
  const int score = who.is.scores[ability];
  if (score == 0) return;
  const int slip = who.slip(ability);
  int& lost = who.now.ailments.weakened[ability];
  lost = std::min(lost + amount, score);
  who.arena.tell("{}'s {} falls to {}.", who.is.name, name_of(ability), score - lost);
  if (who.duels()) return;
  if (ability == Ability::con) {
    const int hp = (who.slip(ability) - slip) * who.is.level;
    who.now.most_hp = std::max(who.now.most_hp - hp, 1);
    mend(who, 0, /*own_ground=*/false);
  }
  if (lost == score && who.now.fights()) {
    who.now.standing = Fate::down;
    who.arena.tell("{} collapses.", who.is.name);
  }
}

}  // namespace kiai::touhou
