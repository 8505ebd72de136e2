#include "base/words.hpp"
#include "games/touhou/actions.hpp"
#include "games/touhou/derived.hpp"
#include "games/touhou/limits.hpp"
#include "games/touhou/reserves.hpp"

namespace kiai::touhou {
namespace {

constexpr Range kAmounts{1, 10'000};

BOOST_DEFINE_ENUM_CLASS(Cure, magic, repair, regeneration)

bool on_own_ground(Play& play, const Character& who) {
  return (condition_of(who).unhealing > 0 || play.is_pinned("own_ground")) &&
         play.confirm({"own_ground", "In her Place of Power, or on desecrated ground?"}, 0);
}

void tell_unhealing(Scene& scene, const Character& who) {
  if (const int left = condition_of(who).unhealing; left > 0)
    scene.tell("{} damage from positive energy heals only on her own or desecrated ground.", left);
}

void wound(Scene& scene, Character& who, const Rules& rules) {
  const int amount = scene.play.number({"amount", "Damage, after force field and armor"}, kAmounts,
                                       [](Chance& chance) { return chance.between(1, 4); });
  if (scene.play.is_pinned("ability"))
    return damage_ability(scene, who, scene.play.choose<Ability>("ability"), amount, rules);
  const Harm harm = scene.for_all([&] {
    return scene.play.choose<Harm>("kind",
                                   {.rank = [](Harm it) { return it == Harm::normal ? 1 : 0; }});
  });
  hurt(scene, who, amount, harm, rules);
}

void receive_healing(Scene& scene, Character& who, const Rules& rules) {
  Play& play = scene.play;
  const int regeneration = as_she_stands(scene, who, rules).boon(&Boons::regeneration);
  const auto bar = [&](Cure cure) -> Bar {
    if (cure == Cure::regeneration) {
      if (regeneration > 0) return std::nullopt;
      return Finding{&law::kHealing, {"{} has no Regeneration", who.name}};
    }
    if ((cure == Cure::repair) == who.race->construct) return std::nullopt;
    return Finding{&law::kHealing, "A construct is repaired, and anyone else is healed"};
  };
  const Cure cure = play.choose<Cure>("by", {.bar = bar});
  const int amount = cure == Cure::regeneration
                         ? play.number("rounds", {1, 600}, 10) * std::max(regeneration, 1) *
                               rules[Rate::regeneration]
                         : play.number({"amount", "Hit points healed"}, kAmounts,
                                       [](Chance& chance) { return chance.between(2, 9); });
  const bool own_ground = on_own_ground(play, who);
  const Condition before = condition_of(who);
  const Vitals vitals = vitals_of(scene, who);
  const int healed = heal(condition_to_change(who), amount, own_ground, vitals, rules);
  scene.tell("{} regains {} by {}.", who.name, counted(healed, "hit point"), id_of(cure));
  tell_changes(scene, who, before, vitals);
  tell_unhealing(scene, who);
}

void take_rest(Scene& scene, Character& who, const Rules& rules) {
  const int hours = scene.for_all([&] {
    return scene.play.number({"hours", "Hours of rest"}, {1, 10'000}, rules[Rate::hours_of_sleep]);
  });
  const Build build(who, rules);
  const Recovery recovery{build.level, ranks_of(build, Knack::stamina) > 0 ? 2 : 1,
                          build.boon(&Boons::regeneration) > 0, on_own_ground(scene.play, who)};
  const Condition before = condition_of(who);
  Condition& now = condition_to_change(who);
  rest(now, hours, recovery, vitals_of(scene, who), rules);
  recharge(who, hours, nights_in(hours, rules) > 0);
  // Her maxima move with the scores that have just come back.
  const Vitals vitals = vitals_of(scene, who);
  heal(now, 0, /*own_ground=*/false, vitals, rules);
  scene.tell("{} rests for {}.", who.name, counted(hours, "hour"));
  tell_changes(scene, who, before, vitals);
  if (now.fatigue != before.fatigue) scene.tell("She is now {}.", id_of(now.fatigue));
  for (const Ability ability : kAbilities) {
    if (const int back = before.ability_damage[ability] - now.ability_damage[ability])
      scene.tell("{} recovers by {}.", name_of(ability), back);
  }
  for (const Hazard* effect : before.effects) scene.tell("{} ends.", effect->name);
  for (const auto& lot : before.quick) scene.tell("{} ends.", lot.item->name);
  tell_unhealing(scene, who);
  scene.take_days(nights_in(hours, rules));
}

void change_energy(Scene& scene, Character& who, const Rules& rules) {
  const int amount = scene.play.number({"amount", "Energy regained, or if negative lost"},
                                       {-kAmounts.high, kAmounts.high},
                                       std::clamp(condition_of(who).ep_spent, 0, kAmounts.high));
  spend_energy(scene, who, -amount, rules);
}

void end_effect(Scene& scene, Character& who, const Rules& rules) {
  Condition& now = condition_to_change(who);
  std::vector<const Row*> running(now.effects.begin(), now.effects.end());
  for (const auto& lot : now.quick) running.push_back(lot.item);
  const Row& ended = scene.play.choose("effect", running);
  std::erase_if(now.effects, [&](const Hazard* it) { return it == &ended; });
  std::erase_if(now.quick, [&](auto& lot) { return lot.item == &ended; });
  scene.tell("{} ends.", ended.name);
  const Condition before = now;
  const Vitals vitals = vitals_of(scene, who);
  heal(now, 0, /*own_ground=*/false, vitals, rules);
  tell_changes(scene, who, before, vitals);
}

bool is_wounded(const Character& who, const Rules& /*rules*/) {
  return condition_of(who).damage + condition_of(who).subdual > 0;
}

bool has_effects(const Character& who, const Rules& /*rules*/) {
  return !condition_of(who).effects.empty() || !condition_of(who).quick.empty();
}

constexpr PinHelp kOwnGround{"own_ground",
                             "Yes where a youkai's damage from positive energy heals"};
constexpr auto kWoundPins = std::to_array<PinHelp>({
    {"amount", "The damage, after force field and armor"},
    {"kind", "normal, subdual, or positive for positive energy"},
    {"ability", "The ability that takes the damage instead"},
});
constexpr auto kHealPins = std::to_array<PinHelp>({
    {"by", "magic, repair or regeneration"},
    {"amount", "The hit points healed or repaired"},
    {"rounds", "The rounds of regeneration"},
    kOwnGround,
});
constexpr auto kRestPins =
    std::to_array<PinHelp>({{"hours", "How long; 8 is a night"}, kOwnGround});
constexpr auto kEnergyPins =
    std::to_array<PinHelp>({{"amount", "The energy regained, or if negative lost"}});
constexpr auto kEndPins = std::to_array<PinHelp>({{"effect", "The effect or quick attribute"}});

}  // namespace

void tell_changes(Scene& scene, const Character& who, const Condition& before, Vitals vitals) {
  const Condition& now = condition_of(who);
  const auto tell = [&](const char* what, int from, int to) {
    if (from != to) scene.tell("{} {} → {}.", what, from, to);
  };
  tell("Hit points", vitals.hp - before.damage, vitals.hp - now.damage);
  tell("Subdual damage", before.subdual, now.subdual);
  tell("Energy", vitals.ep - before.ep_spent, vitals.ep - now.ep_spent);
  if (now.state == before.state) return;
  if (now.state == State::well) return scene.tell("{} can act freely again.", who.name);
  scene.tell("{} is {}.", who.name,
             now.state == State::dead && vitals.construct ? "broken" : id_of(now.state));
}

void hurt(Scene& scene, Character& who, int amount, Harm harm, const Rules& rules) {
  scene.require_known("hp");
  if (harm == Harm::positive && !has_trait(who, &Trait::weak_to_positive)) harm = Harm::normal;
  const Condition before = condition_of(who);
  const Vitals vitals = vitals_of(scene, who);
  const int done = take_damage(condition_to_change(who), amount, harm, vitals, rules);
  if (harm == Harm::subdual && vitals.construct)
    return scene.tell("A construct takes no subdual damage.");
  scene.tell("{} takes {} {}damage{}.", who.name, done, harm == Harm::subdual ? "subdual " : "",
             harm == Harm::positive ? ", doubled for positive energy" : "");
  tell_changes(scene, who, before, vitals);
}

void spend_energy(Scene& scene, Character& who, int amount, const Rules& rules) {
  scene.require_known("ep");
  const Condition before = condition_of(who);
  const Vitals vitals = vitals_of(scene, who);
  if (lose_energy(condition_to_change(who), amount, vitals, rules) == 0)
    scene.tell("Energy stays at {}.", vitals.ep - before.ep_spent);
  tell_changes(scene, who, before, vitals);
}

void damage_ability(Scene& scene, Character& who, Ability ability, int amount, const Rules& rules) {
  if (who.race->construct) return scene.tell("A construct takes no ability damage.");
  scene.require_known(id_of(ability));
  const int score = as_she_stands(scene, who, rules).score(ability);
  const int lost = std::clamp(score - 1, 0, amount);
  Condition& now = condition_to_change(who);
  now.ability_damage[ability] += lost;
  scene.tell("{} {} → {}.{}", name_of(ability), score, score - lost,
             lost < amount ? " It would fall to 0: the GM decides what that does." : "");
  const Condition before = now;
  const Vitals vitals = vitals_of(scene, who);
  heal(now, 0, /*own_ground=*/false, vitals, rules);
  tell_changes(scene, who, before, vitals);
}

void linger(Scene& scene, Character& who, const Hazard& hazard) {
  if (!hazard.lingers || has(condition_of(who).effects, hazard)) return;
  condition_to_change(who).effects.push_back(&hazard);
  scene.tell("{} is on the sheet until it is ended or she rests.", hazard.name);
}

void suffer(Scene& scene, Character& who, const Hazard& hazard, const Rules& rules, int times) {
  const bool thrives = hazard.gives_unholy && has_trait(who, &Trait::unholy);
  if (hazard.save && !thrives &&
      make_save(scene, as_she_stands(scene, who, rules), "save", *hazard.save,
                hazard.dc + times * hazard.rises)) {
    return;
  }
  if (!hazard.damage.none()) {
    hurt(scene, who, std::max(scene.play.roll("damage", hazard.damage), 0),
         hazard.subdual ? Harm::subdual : Harm::normal, rules);
  }
  if (!hazard.rounds.none())
    scene.tell("It lasts {}.", counted(scene.play.roll("rounds", hazard.rounds), "round"));
  linger(scene, who, hazard);
}

std::vector<Action> health_actions() {
  return {
      action({"wound", "Take damage", "Health", "Lose hit points, or points of an ability",
              kWoundPins},
             wound, {.bar = bar_dead}),
      action({"heal", "Be healed", "Health", "Regain hit points by magic, repair or Regeneration",
              kHealPins},
             receive_healing, {is_wounded, bar_dead}),
      action({"rest", "Rest", "Health", "Recover energy, hit points and strength", kRestPins},
             take_rest, {.bar = bar_dead}),
      action({"energy", "Change energy", "Health", "Lose or regain energy points", kEnergyPins},
             change_energy, {.bar = bar_dead}),
      action({"end", "End an effect", "Health", "End a mishap, a weather or a quick attribute",
              kEndPins},
             end_effect, {has_effects}),
  };
}

}  // namespace kiai::touhou
