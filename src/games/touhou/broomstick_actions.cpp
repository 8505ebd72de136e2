#include "games/touhou/actions.hpp"
#include "games/touhou/broomstick.hpp"
#include "games/touhou/limits.hpp"

// The wear of a broomstick between fights, and its repair.
namespace kiai::touhou {
namespace {

Broomstick broomstick_of(const Character& who, const Rules& rules) {
  return broomstick_in(Build(who, rules).possessions());
}

int hp_left(const Broomstick& broom, const Character& who) {
  return std::max(full_hp(broom) - count_of(who.broom_damage, *broom.model), 0);
}

void boost_broomstick(Scene& scene, Character& who, const Rules& rules) {
  const Broomstick broom = broomstick_of(who, rules);
  scene.tell("{} flies at {} mph for up to an hour.", who.name,
             ride_number(broom, &Ride::mph).total() + broom.model->boost_mph);
  wear_broomstick(scene, who, broom.model->boost_damage, rules);
}

void crash_broomstick(Scene& scene, Character& who, const Rules& rules) {
  const int amount = scene.play.number({"amount", "Damage, after its armor"}, {1, 10'000},
                                       [](Chance& chance) { return chance.between(1, 4); });
  wear_broomstick(scene, who, amount, rules);
}

void repair_broomstick(Scene& scene, Character& who, const Rules& rules) {
  Play& play = scene.play;
  const BroomModel& model = *broomstick_of(who, rules).model;
  const Skill& skill = skill_for(Knack::repair, rules);
  const int usual = std::clamp(model.repair_dc.value_or(kUsualDc), kDcs.low, kDcs.high);
  const int dc = play.number({"dc", "The DC"}, kDcs, usual);
  int bonus = bonus_in(scene, as_she_stands(scene, who, rules), skill);
  bonus += play.pinned_number("modifier", {-100, 100}).value_or(0);
  bonus += ask_boost(scene, who, rules, /*long_term=*/true).bonus;
  scene.tell("{} spends an hour or more on the {}.", who.name, model.name);
  const Check check = roll_check(play, "roll", bonus, dc);
  tell_check(scene, skill.name, check);
  if (check.passed) wear_broomstick(scene, who, -kMostInLot, rules);
}

bool has_broomstick(const Character& who, const Rules& rules) {
  return broomstick_of(who, rules).model != nullptr;
}

bool has_air_boost(const Character& who, const Rules& rules) {
  const BroomModel* model = broomstick_of(who, rules).model;
  return model != nullptr && model->boost_mph > 0;
}

bool has_worn_broomstick(const Character& who, const Rules& rules) {
  if (who.broom_damage.empty()) return false;
  const BroomModel* model = broomstick_of(who, rules).model;
  return model != nullptr && count_of(who.broom_damage, *model) > 0;
}

Bar bar_air_boost(const Character& who, const Rules& rules) {
  if (Bar bar = bar_helpless(who, rules)) return bar;
  const Broomstick broom = broomstick_of(who, rules);
  if (broom.model == nullptr || broom.model->boost_damage < hp_left(broom, who))
    return std::nullopt;
  return Finding{&law::kAir,
                 {"The boost deals {} damage, and the {} has {} hp left", broom.model->boost_damage,
                  broom.model->name, hp_left(broom, who)}};
}

constexpr std::array kCrashPins = {PinHelp{"amount", "The damage, after its armor"}};
constexpr auto kRepairPins = std::to_array<PinHelp>({
    {"dc", "The DC, if not the model's"},
    {"modifier", "A bonus or penalty for circumstances, or for someone else's help"},
    {"boost", "Temporary points to spend on it"},
    {"roll", "The d20"},
});

}  // namespace

void wear_broomstick(Scene& scene, Character& who, int amount, const Rules& rules) {
  const Broomstick broom = broomstick_of(who, rules);
  if (broom.model == nullptr) return;
  const int before = hp_left(broom, who);
  const int after = std::clamp(before - amount, 0, full_hp(broom));
  add_to(who.broom_damage, *broom.model, -kMostInLot);
  add_to(who.broom_damage, *broom.model, full_hp(broom) - after);
  scene.tell("{}: hit points {} → {}.{}", broom.model->name, before, after,
             after == 0 ? " It cannot fly until it is repaired." : "");
}

std::vector<Action> broomstick_actions() {
  return {
      action({"air-boost", "Use the air boost", "Broomstick",
              "Fly faster for an hour, and crack the handle"},
             boost_broomstick, {has_air_boost, bar_air_boost}),
      action({"crash", "Damage the broomstick", "Broomstick", "Take hit points off the broomstick",
              kCrashPins},
             crash_broomstick, {has_broomstick}),
      action({"repair", "Repair the broomstick", "Broomstick", "Mend it with a Repair check",
              kRepairPins},
             repair_broomstick, {has_worn_broomstick, bar_helpless}),
  };
}

}  // namespace kiai::touhou
