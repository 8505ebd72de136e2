#include "games/oa/wounds.hpp"

#include "games/oa/boosts.hpp"

namespace kiai::oa {
namespace {

// Over so many days without a break. A poor Constitution delays the start, and a good one adds to
// each week from the second.
int healed_by(const Recovery& recovery, int days) {
  constexpr int kWeek = 7;
  const int delay = std::max(-recovery.constitution, 0);
  const int weekly = std::max(recovery.constitution, 0);
  return recovery.per_day * (std::max(days - delay, 0) + weekly * std::max(days / kWeek - 1, 0));
}

}  // namespace

void take_wound(Health& health, const Endurance& endurance, int damage, bool fights_on) {
  const int cushioned = std::min(damage, health.cushion);
  health.cushion -= cushioned;
  health.wounds = std::min(health.wounds + damage - cushioned, kMostWounds);
  if (damage > 0) health.days_rested = 0;
  const int left = endurance.hp - health.wounds;
  Vitality& vitality = health.vitality;
  if (left > 0 || vitality >= Vitality::dead) return;
  if (endurance.fragile || left <= endurance.dead_at) {
    vitality = Vitality::dead;
  } else if (vitality == Vitality::standing && fights_on) {
    vitality = Vitality::last_stand;
  } else if (vitality == Vitality::standing) {
    vitality = left < endurance.knocked_out_to ? Vitality::dead : Vitality::dying;
  } else if (vitality == Vitality::helpless && damage > 0) {
    vitality = Vitality::dying;
  }
}

void bleed(Health& health, const Endurance& endurance, int rounds) {
  if (health.vitality != Vitality::dying) return;
  const int to_death = std::max(endurance.hp - health.wounds - endurance.dead_at, 0);
  take_wound(health, endurance, std::min(rounds, to_death));
}

void stop_bleeding(Health& health, const Endurance& endurance) {
  if (health.vitality != Vitality::dying) return;
  health.vitality = Vitality::helpless;
  health.weak_days = endurance.weak_days;
}

int heal_wounds(Health& health, const Endurance& endurance, int amount) {
  stop_bleeding(health, endurance);
  const int healed = std::min(amount, health.wounds);
  health.wounds -= healed;
  if (health.vitality == Vitality::helpless && health.wounds < endurance.hp)
    health.vitality = Vitality::standing;
  return healed;
}

int rest_wounds(Health& health, const Endurance& endurance, const Recovery& recovery, int days) {
  const int before = std::min(health.days_rested, recovery.full_days);
  health.days_rested = std::min(before + days, recovery.full_days);
  const int amount = health.days_rested == recovery.full_days
                         ? health.wounds
                         : healed_by(recovery, health.days_rested) - healed_by(recovery, before);
  const int healed = heal_wounds(health, endurance, amount);
  health.weak_days = std::max(health.weak_days - days, 0);
  if (health.wounds == 0) health.days_rested = 0;
  return healed;
}

bool is_animal(const Character& character) {
  return character.animal && today_of(character).guise == Guise::animal;
}

bool may_fight_on(const Subject& subject) {
  const Career* sohei = subject.who.career(Calling::sohei);
  return sohei != nullptr && sohei->level >= subject.rules.day[DayFigure::last_stand_level].value;
}

Sum hit_points_now(const Subject& subject, int hp) {
  Sum sum(hp, "at most", {"Oriental Adventures, Classes"});
  if (is_animal(subject.who)) sum.bring_to((hp + 1) / 2, "animal form", subject.who.animal->cite());
  sum.add(boosted(subject, &Boost::hp));
  return sum;
}

Endurance endurance(const Rules& rules, int hp, bool fragile) {
  return {.hp = hp,
          .knocked_out_to = rules.day[DayFigure::knocked_out_to].value,
          .dead_at = rules.day[DayFigure::dead_at].value,
          .weak_days = rules.day[DayFigure::weak_days].value,
          .fragile = fragile};
}

Endurance endurance(const Subject& subject, int hp) {
  return endurance(subject.rules, hit_points_now(subject, hp).total(),
                   subject.who.race->nature == Nature::hengeyokai);
}

Endurance endurance(Scene& scene, const Subject& subject) {
  return endurance(subject, scene.number("hp"));
}

std::string_view state_of(Vitality vitality) {
  constexpr std::array<std::string_view, 6> kStates = {
      "",
      "fighting on, to die when the fight ends",
      "unconscious, and losing a hit point a round until tended",
      "unconscious, but tended",
      "dead",
      "dead, and past raising by anything but a wish"};
  return kStates[static_cast<std::size_t>(vitality)];
}

}  // namespace kiai::oa
