#include "games/touhou/condition.hpp"

namespace kiai::touhou {
namespace {

constexpr int kHoursInDay = 24;

// Returns how much of it went.
int reduce(int& total, int by) {
  const int gone = std::min(total, by);
  total -= gone;
  return gone;
}

// A maximum counts only once something is off it, as paper may have left it blank.
State state_of(const Wounds& now, Vitals vitals, const Rules& rules) {
  const int left = vitals.hp - now.damage;
  if (now.damage > 0 && left <= (vitals.construct ? 0 : -rules[Rate::death])) return State::dead;
  if (now.damage > 0 && left < 0) return State::dying;
  if (now.subdual > std::max(left, 0) || (now.ep_spent > 0 && now.ep_spent >= vitals.ep))
    return State::unconscious;
  return now.damage > 0 && left == 0 ? State::disabled : State::well;
}

}  // namespace

const Condition& condition_of(const Character& who) {
  static const Condition well;
  return who.today ? *who.today : well;
}

Condition& condition_to_change(Character& who) {
  if (!who.today) who.today = Condition();
  return *who.today;
}

const Career& career_of(const Character& who) {
  static const Career none;
  return who.career ? *who.career : none;
}

Career& career_to_change(Character& who) {
  if (!who.career) who.career = Career();
  return *who.career;
}

bool has_trait(const Character& who, bool Trait::* flag) {
  const auto flagged = [&](const Trait* trait) {
    return trait->*flag && (!who.kind || !has(who.kind->loses, *trait));
  };
  const std::array<const Heritage*, 3> heritages = {who.race->lineage, who.race, who.kind};
  return std::ranges::any_of(heritages, [&](const Heritage* heritage) {
    return heritage != nullptr && std::ranges::any_of(heritage->traits, flagged);
  });
}

int take_damage(Wounds& now, int amount, Harm harm, Vitals vitals, const Rules& rules) {
  if (harm == Harm::subdual && vitals.construct) return 0;
  int& total = harm == Harm::subdual ? now.subdual : now.damage;
  const int done = std::min(harm == Harm::positive ? 2 * amount : amount, kMostDamage - total);
  total += done;
  if (harm == Harm::positive) now.unhealing += done;
  now.state = state_of(now, vitals, rules);
  return done;
}

int heal(Wounds& now, int amount, bool own_ground, Vitals vitals, const Rules& rules) {
  if (own_ground) reduce(now.unhealing, amount);
  const int healed = reduce(now.damage, std::min(amount, now.damage - now.unhealing));
  reduce(now.subdual, amount);
  now.state = state_of(now, vitals, rules);
  return healed;
}

int lose_energy(Wounds& now, int amount, Vitals vitals, const Rules& rules) {
  const int before = now.ep_spent;
  now.ep_spent = std::clamp(before + amount, 0, std::clamp(vitals.ep, 0, kMostDamage));
  now.state = state_of(now, vitals, rules);
  return now.ep_spent - before;
}

bool tire(Condition& now) {
  const Fatigue before = now.fatigue;
  now.fatigue = before == Fatigue::fresh ? Fatigue::fatigued : Fatigue::exhausted;
  return before == Fatigue::exhausted;
}

int nights_in(int hours, const Rules& rules) {
  const int night = rules[Rate::hours_of_sleep];
  return hours < night ? 0 : 1 + (hours - night) / kHoursInDay;
}

void rest(Condition& now, int hours, Recovery recovery, Vitals vitals, const Rules& rules) {
  const int nights = nights_in(hours, rules);
  const int natural = vitals.construct ? 0 : nights * recovery.level * rules[Rate::healing];
  heal(now, recovery.regenerates ? kMostDamage : natural, recovery.own_ground, vitals, rules);
  reduce(now.subdual, hours * recovery.level);
  const int energy = hours * recovery.energy_rate * rules[Rate::energy_an_hour];
  lose_energy(now, nights > 0 ? -now.ep_spent : -energy, vitals, rules);
  for (const Ability ability : kAbilities) reduce(now.ability_damage[ability], nights);
  now.fatigue = nights > 0 ? Fatigue::fresh : std::min(now.fatigue, Fatigue::fatigued);
  now.surged = now.surged && nights == 0;
  now.effects.clear();
  now.quick.clear();
}

int tricks_used(const Condition& now) {
  int used = 0;
  for (const auto& lot : now.tricks) used += lot.count;
  return used;
}

Sum& add_effects(Sum& sum, const Character& who, Modifier which) {
  if (!who.today) return sum;
  for (const Hazard* effect : who.today->effects) {
    const bool thrives = effect->gives_unholy && has_trait(who, &Trait::unholy);
    sum.add((thrives ? *effect->gives_unholy : effect->gives).*which,
            std::string_view(effect->name), effect->cite());
  }
  return sum;
}

const Hazard* effect_with(const Character& who, bool Hazard::* flag) {
  const std::vector<const Hazard*>& effects = condition_of(who).effects;
  const auto found = std::ranges::find_if(effects, flag);
  return found == effects.end() ? nullptr : *found;
}

Sum impairment(const Character& who, Ability ability, const Rules& rules) {
  const Condition& now = condition_of(who);
  Sum sum;
  sum.add(-now.ability_damage[ability], "damage", {"Touhou d20"});
  if (now.fatigue == Fatigue::fresh || (ability != Ability::str && ability != Ability::dex))
    return sum;
  const Amount& row =
      rules.row(now.fatigue == Fatigue::fatigued ? Rate::fatigued : Rate::exhausted);
  sum.add(-row.value, std::string_view(row.id), row.cite());
  return sum;
}

const std::string& about(const Hazard& hazard, const Rules& rules) {
  const auto scarlet = std::ranges::find(rules.weathers.rows, hazard.id, &Row::id);
  return hazard.about.empty() && scarlet != rules.weathers.end() ? scarlet->about : hazard.about;
}

void verify(const Condition& now) {
  for (const int number : {now.damage, now.subdual, now.ep_spent})
    verify_number("damage or energy spent", number, {0, kMostDamage});
  verify_number("damage that does not heal", now.unhealing, {0, now.damage});
  for (const Ability ability : kAbilities)
    verify_number("damage to an ability", now.ability_damage[ability], {0, kMostDamage});
  verify_counts(now.tricks);
  verify_counts(now.quick);
  for (const auto& lot : now.quick)
    verify_number("rank of " + lot.item->id, lot.count, {1, kMostQuickRanks});
  verify_number("number of effects", static_cast<int>(now.effects.size()), {0, 1'000});
}

void verify(const Career& career) {
  for (const int number : {career.experience, career.experience_spent})
    verify_number("total of experience", number, {-kMostExperience, kMostExperience});
  for (const int number : {career.points, career.race_points, career.skill_points, career.feats})
    verify_number("total of points", number, {-kMostAwarded, kMostAwarded});
  for (const int number :
       {career.levels, career.temporary, career.tries, career.levels_lost.value_or(0)})
    verify_number("count of levels, temporary points or tries", number, {0, kMostAwarded});
}

}  // namespace kiai::touhou
