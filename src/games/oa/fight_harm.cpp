#include "base/words.hpp"
#include "games/oa/skirmish.hpp"
#include "games/oa/wounds.hpp"

namespace kiai::oa {
namespace {

constexpr std::array<const char*, kSaveKinds> kSavedAgainst = {
    "paralyzation or death", "petrification", "a rod or wand", "breath", "a spell", "poison"};

Endurance body_of(const Skirmish& fray, const Combatant& one) {
  return endurance(fray.rules, one.now.full_hp + one.now.bonus.hp, one.is.fragile);
}

bool acts_at_this_moment(const Skirmish& fray, const Fighter& fighter) {
  return fighter.due && fighter.fights() && fighter.count == fray.fight.count;
}

bool stands_alone(const Skirmish& fray, const Combatant& me) {
  for (int at = 0; at < fray.size(); ++at) {
    if (at != me.at && fray[at].now.side == me.now.side && fray[at].is_up()) return false;
  }
  return true;
}

// It is certain death, so it is usual only where little is lost by it.
bool makes_last_stand(const Skirmish& fray, const Combatant& me, int damage) {
  const Health& health = me.now.health;
  const Endurance body = body_of(fray, me);
  const int left = body.hp - health.wounds + health.cushion - damage;
  if (left > 0 || left <= body.dead_at || health.vitality != Vitality::standing || !me.is_up())
    return false;
  return fray.arena.decide(me.at, "fight_on", "Fight on, to the death?",
                           left < body.knocked_out_to || stands_alone(fray, me));
}

void suffer(const Skirmish& fray, const Combatant& victim, int damage) {
  Fighter& now = victim.now;
  const bool fights_on = victim.has(Feat::last_stand) && makes_last_stand(fray, victim, damage);
  const Endurance body = body_of(fray, victim);
  take_wound(now.health, body, damage, fights_on);
  now.hp = body.hp - now.health.wounds;
  if (now.health.vitality >= Vitality::dying && now.hp <= 0)
    put_out(fray, victim, now.health.vitality >= Vitality::dead ? Standing::dead : Standing::down);
}

std::string outcome(const Fighter& now) {
  if (now.hp > 0) {
    if (now.health.cushion == 0) return fmt::format("has {} hp left", now.hp);
    return fmt::format("has {} hp left, and {} of the kiai's", now.hp, now.health.cushion);
  }
  if (now.health.vitality == Vitality::last_stand)
    return fmt::format("fights on at {} hp, to die when the fight ends", now.hp);
  return fmt::format("{}{}",
                     now.health.vitality >= Vitality::dead
                         ? std::string("dies")
                         : fmt::format("falls senseless at {} hp", now.hp),
                     now.fate != Standing::fighting ? ", but acts at the same moment" : "");
}

std::string working(Damage damage) {
  std::string text = std::to_string(damage.rolled);
  if (damage.bonus != 0)
    text += fmt::format(" {} {}", damage.bonus > 0 ? '+' : '-', std::abs(damage.bonus));
  if (damage.times != 1) text += fmt::format(", ×{}", damage.times);
  return damage.bonus == 0 && damage.times == 1 ? "" : " (" + text + ')';
}

int save_bonus(const Skirmish& fray, const Combatant& victim, const Threat& threat) {
  const Bonus& boost = victim.now.bonus;
  int bonus = threat.modifier + boost.saves;
  for (Mask left = victim.now.running; left != 0;) {
    const std::vector<int>& better = victim.is.powers[take_first(left)].saves;
    if (!better.empty()) bonus += better[static_cast<std::size_t>(threat.kind)];
  }
  if (threat.kind == Save::spell || threat.kind == Save::wand) bonus += boost.magic_saves;
  if (victim.has(Plight::shaken)) bonus += fray.figure(FightFigure::shaken);
  if (threat.from == nullptr) return bonus;
  if (threat.from->morals == victim.is.warded) bonus += boost.warded_saves;
  if (victim.has(Plight::warded) && threat.from->spirit && threat.from->morals == Morals::evil)
    bonus += fray.figure(FightFigure::warding);
  return bonus;
}

}  // namespace

int Damage::total() const {
  return static_cast<int>(
      std::clamp<std::int64_t>((std::int64_t{rolled} + bonus) * times, 1, kMostWounds));
}

void wound(const Skirmish& fray, const Combatant& victim, Damage damage) {
  suffer(fray, victim, damage.total());
  if (fray.arena.telling()) {
    fray.tell("{} takes {}{} and {}.", victim.name(), damage.total(), working(damage),
              outcome(victim.now));
  }
  if (std::exchange(victim.now.meditating, 0) != 0) fray.tell("That breaks the meditation.");
}

int mend(const Skirmish& fray, const Combatant& patient, int amount) {
  Fighter& now = patient.now;
  if (now.health.vitality >= Vitality::dead) return 0;
  const Endurance body = body_of(fray, patient);
  const int healed = heal_wounds(now.health, body, amount);
  now.hp = body.hp - now.health.wounds;
  return healed;
}

void take_stock(const Skirmish& fray, const Combatant& one) {
  const int before = one.now.hp;
  suffer(fray, one, 0);
  if (one.now.hp != before && fray.arena.telling())
    fray.tell("{} {}.", one.name(), outcome(one.now));
}

void bleed_on(const Skirmish& fray, const Combatant& one) {
  constexpr int kRoundsToSpare = 2;
  const Endurance body = body_of(fray, one);
  bleed(one.now.health, body, 1);
  one.now.hp = body.hp - one.now.health.wounds;
  if (one.now.health.vitality >= Vitality::dead) {
    one.now.standing = Standing::dead;
    return fray.tell("{} dies untended.", one.name());
  }
  if (one.now.hp - kRoundsToSpare <= body.dead_at) fray.fight.someone_fading = true;
  fray.tell("{} sinks to {} hp.", one.name(), one.now.hp);
}

void tend(const Skirmish& fray, const Combatant& patient) {
  stop_bleeding(patient.now.health, body_of(fray, patient));
}

void put_out(const Skirmish& fray, const Combatant& victim, Standing standing) {
  Fighter& now = victim.now;
  now.fate = std::max(now.fate, standing);
  if (!acts_at_this_moment(fray, now)) meet_fate(now);
}

void meet_fate(Fighter& fighter) {
  fighter.standing = std::max(fighter.standing, std::exchange(fighter.fate, Standing::fighting));
}

void reprieve(const Skirmish& fray, const Combatant& victim) {
  const bool free = !victim.is_disabled() && !victim.is_floored() && !victim.now.hold;
  if (free && acts_at_this_moment(fray, victim.now)) victim.now.reprieve = true;
}

void afflict(const Skirmish& fray, const Combatant& victim, Plight plight, int rounds) {
  Fighter& now = victim.now;
  reprieve(fray, victim);
  const bool spoils_this_round = fray.fight.round == 0 || (now.due && !now.reprieve);
  mark(now, plight, spoils_this_round ? rounds : rounds + 1);
  if (victim.is_disabled()) now.meditating = 0;
}

void mark(Fighter& fighter, Plight plight, int rounds) {
  fighter.plights |= bits(plight);
  fighter.plight_rounds.set(plight, std::max(fighter.plight_rounds[plight], rounds));
}

void lift(Fighter& fighter, Plight plight) {
  fighter.plights &= ~bits(plight);
  fighter.plight_rounds.set(plight, 0);
}

void knock_down(const Skirmish& fray, const Combatant& victim) {
  if (victim.knows(Move::immovability) &&
      save(fray, victim, {Save::death, "being felled"}, "immovability").passed) {
    return;
  }
  victim.now.mounted = false;
  afflict(fray, victim, Plight::prone, kForGood);
  fray.tell("{} is on the ground.", victim.name());
}

Trial save(const Skirmish& fray, const Combatant& victim, Threat threat, const char* key) {
  int bonus = save_bonus(fray, victim, threat);
  if (victim.has(Feat::inner_calm)) {
    const auto scope = fray.arena.play.scope(key);
    if (const Power* calm = offer_power(fray, victim, Feat::inner_calm, "ki", true))
      bonus += calm->bonus.saves;
  }
  // By its kind, as the threat's own name may be the foe's secret.
  const auto kind = static_cast<std::size_t>(threat.kind);
  const Trial trial = fray.attempt(
      victim, try_save, {key, {"{} saves against {}", victim.name(), kSavedAgainst[kind]}},
      victim.is.saves[kind] - bonus);
  fray.tell("{} {} against {}: {}, needing {}.", victim.name(),
            trial.passed ? "saves" : "fails to save", threat.name, trial.roll, trial.target);
  return trial;
}

void hurt(Arena& arena, Field field, int fighter, int amount) {
  const Skirmish fray{field, arena};
  const Combatant one = fray[fighter];
  if (amount > 0) {
    const bool due = std::exchange(one.now.due, false);  // the GM's entry waits for no tie
    wound(fray, one, {amount});
    one.now.due = due;
    return;
  }
  if (one.now.standing == Standing::dead) return fray.tell("{} is past healing.", one.name());
  // The GM may have brought back one whom the rules had killed.
  one.now.health.vitality = std::min(one.now.health.vitality, Vitality::helpless);
  const bool senseless = one.now.standing == Standing::down && one.now.hp <= 0;
  mend(fray, one, -amount);
  fray.tell("{} has {} hp{}.", one.name(), one.now.hp,
            senseless ? ", and is out of danger but not yet awake" : "");
}

}  // namespace kiai::oa
