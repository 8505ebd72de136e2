#include "base/words.hpp"
#include "games/oa/skirmish.hpp"

// What monsters do besides wounding.
namespace kiai::oa {
namespace {

constexpr int kHelplessConstitution = 2;

bool resists(const Skirmish& fray, const Combatant& me, const Combatant& victim,
             const MonsterSpecial& special, const char* name, int modifier = 0) {
  if (special.save == SavedAgainst::none) return false;
  const Save kind = special.save == SavedAgainst::spell ? Save::spell : Save::death;
  return save(fray, victim, {kind, name, modifier, &me.is}).passed;
}

bool never_sickens(const Combatant& one) {
  return one.has(Feat::disease_proof) || (one.is.immune & bits(Hazard::disease)) != 0;
}

void terrify(const Skirmish& fray, const Combatant& me, const Combatant& foe,
             const MonsterSpecial& fear) {
  if (fears_nothing(foe) || std::exchange(foe.now.steeled, true)) return;
  const auto scope = fray.arena.play.scope("fear");
  if (resists(fray, me, foe, fear, "fear", resists_with(fray, foe))) return;
  const int rounds = fray.roll(me, {"rounds", "Rounds of flight"}, fear.amount);
  afflict(fray, foe, Plight::afraid, rounds);
  if (fray.arena.telling()) fray.tell("{} runs for {}.", foe.name(), counted(rounds, "round"));
}

void infect(const Skirmish& fray, const Combatant& me, const Combatant& foe,
            const MonsterSpecial& cloud) {
  if (never_sickens(foe) || foe.has(Plight::diseased)) return;
  const auto scope = fray.arena.play.scope("disease");
  if (resists(fray, me, foe, cloud, "disease")) return;
  mark(foe.now, Plight::diseased, kForGood);
  foe.now.sick_since = fray.fight.round;
  foe.now.sickness = cloud.amount;
  fray.tell("{} falls sick, and cannot heal until cured.", foe.name());
}

void die_of_draining(const Skirmish& fray, const Combatant& victim) {
  victim.now.health.vitality = Vitality::dead;
  put_out(fray, victim, Standing::dead);
  fray.tell("{} dies of it.", victim.name());
}

void dry_out(const Skirmish& fray, const Combatant& me, const Combatant& foe,
             const MonsterSpecial& touch) {
  const auto scope = fray.arena.play.scope("drain");
  if (resists(fray, me, foe, touch, "the drying touch")) return;
  foe.now.lost_constitution += fray.roll(me, {"roll", "Constitution lost"}, touch.amount);
  const int left = foe.is.constitution - foe.now.lost_constitution;
  fray.tell("{}'s Constitution falls to {}.", foe.name(), left);
  if (left <= 0) return die_of_draining(fray, foe);
  if (left <= kHelplessConstitution) put_out(fray, foe, Standing::down);
}

void latch_on(const Skirmish& fray, const Combatant& me, const Combatant& foe) {
  if (me.has(Plight::spilled) || hold_on(fray, foe) != nullptr) return;
  seize(fray, me, foe, Hold::bitten);
  const MonsterSpecial* disease = me.special(Knack::disease);
  if (disease == nullptr || never_sickens(foe)) return;
  const Trial trial = fray.attempt(me, try_chance, {"disease", "Disease"}, disease->chance);
  fray.tell("The bite {}: {} against {}%.",
            trial.passed ? "brings a disease that saps Strength by the day" : "is clean",
            trial.roll, trial.target);
}

}  // namespace

void spread_auras(const Skirmish& fray, const Combatant& me) {
  const MonsterSpecial* fear = me.special(Knack::fear);
  const MonsterSpecial* cloud = me.special(Knack::disease_cloud);
  for (int at = 0; (fear != nullptr || cloud != nullptr) && at < fray.size(); ++at) {
    const Combatant foe = fray[at];
    if (!me.opposes(foe) || !fray.in_reach(me, foe)) continue;
    const auto scope = fray.about(foe);
    if (fear != nullptr) terrify(fray, me, foe, *fear);
    if (cloud != nullptr) infect(fray, me, foe, *cloud);
  }
}

void work_venom(const Skirmish& fray, const Combatant& me, const Combatant& foe, const Blow& blow) {
  if (const MonsterSpecial* touch = me.special(Knack::drain_constitution))
    dry_out(fray, me, foe, *touch);
  // The bite is the last of its own attacks.
  const bool bite = blow.kind == BlowKind::natural && blow.follower == kNobody;
  if (bite && me.special(Knack::drain_strength) != nullptr) latch_on(fray, me, foe);
}

void rake(const Skirmish& fray, const Combatant& me, const Combatant& foe) {
  const MonsterSpecial* special = me.special(Knack::rake);
  static const Blow claws;
  for (int each = 1; special != nullptr && each <= 2 && foe.is_up(); ++each) {
    const auto scope = fray.arena.play.scope({"rake", each});
    if (swing_at(fray, me, foe, {&claws}, "rake").hit)
      deal(fray, me, foe, {&claws}, {fray.roll(me, {"damage", "Damage"}, special->amount)});
  }
}

void drain_strength(const Skirmish& fray, const Combatant& me, const Combatant& victim) {
  const MonsterSpecial* bite = me.special(Knack::drain_strength);
  if (bite == nullptr || me.has(Plight::spilled)) return release(fray, victim);
  victim.now.lost_strength += fray.roll(me, {"drain", "Strength lost"}, bite->amount);
  const int left = victim.is.strength - victim.now.lost_strength;
  fray.tell("{}'s Strength falls to {}.", victim.name(), left);
  if (left <= 0) die_of_draining(fray, victim);
}

Reason spilling_bar(const Skirmish& fray, const Combatant& me, const Combatant& foe) {
  if (foe.special(Knack::head_bowl) == nullptr || foe.has(Plight::spilled))
    return "The foe has no water to spill";
  return fray.in_reach(me, foe) ? nullptr : "The foe is out of reach";
}

void spill(const Skirmish& fray, const Combatant& me, const Combatant& foe) {
  const Trial trial = fray.attempt(me, try_chance, {"roll", "Bend bars"}, me.is.bend_bars);
  fray.tell("{} tries to tip {} over: {} against {}%, and the water {}.", me.name(), foe.name(),
            trial.roll, trial.target, trial.passed ? "spills" : "stays");
  if (trial.passed) mark(foe.now, Plight::spilled, kForGood);
}

void regenerate(const Skirmish& fray, const Combatant& me) {
  const MonsterSpecial* bowl = me.has(Plight::spilled) ? me.special(Knack::head_bowl) : nullptr;
  if (bowl != nullptr)
    return wound(fray, me, {fray.roll(me, {"dry", "Hit points lost"}, bowl->amount)});
  if (me.now.health.wounds == 0) return;
  const int healed = mend(fray, me, me.is.regeneration);
  fray.tell("{} regenerates {}, and has {} hp.", me.name(), healed, me.now.hp);
}

void sicken(const Skirmish& fray, const Combatant& victim) {
  const int rounds = fray.fight.round - victim.now.sick_since;
  if (rounds == 0 || rounds % kRoundsInTurn != 0) return;
  wound(fray, victim,
        {fray.arena.roll({"sickness", "Damage of the disease"}, victim.now.sickness)});
}

}  // namespace kiai::oa
