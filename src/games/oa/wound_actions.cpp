#include "base/words.hpp"
#include "games/oa/boosts.hpp"
#include "games/oa/checks.hpp"
#include "games/oa/day_rules.hpp"
#include "games/oa/levels.hpp"
#include "games/oa/wounds.hpp"

namespace kiai::oa {
namespace {

constexpr Range kAmounts{1, 10'000};
constexpr int kForever = Range::kOpen;

// Time passes even for a copy from paper whose hit points are not known.
int hp_of(Scene& scene, const Subject& subject) {
  return scene.knows("hp") ? scene.number("hp") : hit_points(subject).total();
}

// Tells how hit points and state have changed since it was made.
class Watch {
 public:
  Watch(Scene& scene, Character& who, const Rules& rules)
      : scene_(scene),
        who_(who),
        rules_(rules),
        hp_(hp_of(scene, {who, rules})),
        before_(health()) {
    left_ = body().hp - before_.wounds;
  }

  [[nodiscard]] Health& health() const { return change_today(who_).health; }
  [[nodiscard]] Endurance body() const { return endurance({who_, rules_}, hp_); }

  void tell() const {
    const Health& now = health();
    if (const int left = body().hp - now.wounds; left != left_)
      scene_.tell("Hit points {} → {} of {}.", left_, left, body().hp);
    if (now.vitality == before_.vitality) return;
    const bool up = now.vitality == Vitality::standing;
    scene_.tell("{} is {}.", who_.name.str(), up ? "conscious" : state_of(now.vitality));
    if (before_.vitality != Vitality::dying || is_dead(who_) || now.weak_days == 0) return;
    const int turns =
        scene_.play.roll({"coma", "Turns of coma"}, rules_.day[DayFigure::coma_turns].dice);
    scene_.tell("A coma of {} comes first, then {} of rest without fighting or casting.",
                counted(turns, "turn"), counted(now.weak_days, "day"));
  }

 private:
  Scene& scene_;
  Character& who_;
  const Rules& rules_;
  int hp_;
  Health before_;
  int left_ = 0;
};

void suffer(Scene& scene, const Subject& subject, const Watch& watch, int damage) {
  Health trial = watch.health();
  take_wound(trial, watch.body(), damage, /*fights_on=*/true);
  const bool could = trial.vitality == Vitality::last_stand &&
                     watch.health().vitality == Vitality::standing && may_fight_on(subject);
  const bool fights_on = could && scene.play.confirm({"fight_on", "Fight on, to the death?"}, 50);
  take_wound(watch.health(), watch.body(), damage, fights_on);
}

// Ending a power may take hit points away, and so drop its user.
void end_powers(Scene& scene, Character& who, const Rules& rules, const Watch& watch, int rounds,
                int strikes) {
  for (const Running& ended : run_down(change_today(who), rules, rounds, strikes))
    scene.tell("{} ends.", row_of(ended).name);
  suffer(scene, {who, rules}, watch, 0);
}

void end_last_stand(Health& health) {
  if (health.vitality == Vitality::last_stand) health.vitality = Vitality::dead;
}

void wound(Scene& scene, Character& who, const Rules& rules) {
  scene.require_known("hp");
  const Subject subject(who, rules);
  const Watch watch(scene, who, rules);
  int damage = scene.for_all([&] {
    return scene.play.number({"amount", "Damage"}, kAmounts,
                             [](Chance& chance) { return chance.between(1, 4); });
  });
  scene.tell("Takes {} damage.", damage);
  if (!bar_if_down(who, rules) && offer_ki(scene, who, rules, UsedOn::wound)) {
    damage = (damage + 1) / 2;
    scene.tell("That halves it to {}.", damage);
  }
  if (const int cushioned = std::min(damage, watch.health().cushion); cushioned > 0)
    scene.tell("The kiai's hit points take {} of it.", cushioned);
  suffer(scene, subject, watch, damage);
  watch.tell();
}

void heal(Scene& scene, Character& who, const Rules& rules) {
  const Watch watch(scene, who, rules);
  const int amount = scene.for_all([&] {
    return scene.play.number({"amount", "Hit points healed"}, kAmounts,
                             [](Chance& chance) { return chance.between(1, 8); });
  });
  scene.tell("Regains {}.",
             counted(heal_wounds(watch.health(), watch.body(), amount), "hit point"));
  if (watch.health().weak_days > 0 && scene.play.confirm({"heal_spell", "By a heal spell?"}, 0)) {
    watch.health().weak_days = 0;
    scene.tell("The spell lifts the need for rest.");
  }
  watch.tell();
}

void tend(Scene& scene, Character& who, const Rules& rules) {
  const Watch watch(scene, who, rules);
  stop_bleeding(watch.health(), watch.body());
  watch.tell();
}

void pass_rounds(Scene& scene, Character& who, const Rules& rules) {
  const Watch watch(scene, who, rules);
  const int rounds =
      scene.for_all([&] { return scene.play.number("rounds", {0, kAmounts.high}, 1); });
  const int strikes = std::ranges::any_of(today_of(who).running, counts_strikes)
                          ? scene.play.number({"strikes", "Attack rolls made"}, {0, 1'000}, 1)
                          : 0;
  scene.tell("{} {}.", counted(rounds, "round"), rounds == 1 ? "passes" : "pass");
  bleed(watch.health(), watch.body(), rounds);
  end_powers(scene, who, rules, watch, rounds, strikes);
  watch.tell();
}

void end_fight(Scene& scene, Character& who, const Rules& rules) {
  const Watch watch(scene, who, rules);
  scene.tell("The fight is over.");
  end_powers(scene, who, rules, watch, kForever, 0);
  end_last_stand(watch.health());
  watch.tell();
}

// Whoever is still dying when a night passes has been tended, or the GM would have said so.
void new_day(Scene& scene, Character& who, const Rules& rules, const Watch& watch) {
  end_powers(scene, who, rules, watch, kForever, kForever);
  end_last_stand(watch.health());
  stop_bleeding(watch.health(), watch.body());
  Today& today = change_today(who);
  if (!today.used.empty() || today.ki_spent > 0) scene.tell("The day's powers are back.");
  if (!today.cast.empty()) scene.tell("Spells that were cast can be prepared again.");
  today.used.clear();
  today.ki_spent = 0;
  today.has_cast = false;
}

void pass_night(Scene& scene, Character& who, const Rules& rules) {
  const Watch watch(scene, who, rules);
  scene.tell("A new day begins.");
  new_day(scene, who, rules, watch);
  watch.health().days_rested = 0;
  watch.tell();
  scene.take_days(1);
}

void rest(Scene& scene, Character& who, const Rules& rules) {
  const Watch watch(scene, who, rules);
  const int days = scene.for_all([&] { return scene.play.number("days", {1, 3'650}, 1); });
  scene.tell("Rests for {}.", counted(days, "day"));
  new_day(scene, who, rules, watch);
  const Health& health = watch.health();
  if (!is_dead(who) && (health.wounds > 0 || health.weak_days > 0)) {
    const Constitution& row = rules.constitution.at(scene.number("con"));
    const DayFigure rate =
        who.career(Calling::barbarian) ? DayFigure::barbarian_healing : DayFigure::healing;
    rest_wounds(watch.health(), watch.body(),
                {rules.day[rate].value, who.outward().class_->warrior ? row.warrior_hp : row.hp,
                 rules.day[DayFigure::full_rest_days].value},
                days);
  }
  watch.tell();
  scene.take_days(days);
}

void shock(Scene& scene, Character& who, const Rules& /*rules*/) {
  const Trial trial =
      try_chance(scene.play, {"roll", "System shock"}, scene.number("system_shock"));
  scene.tell("System shock: {} against {}% (Table 4). {} {}.", trial.roll, trial.target,
             who.name.str(), trial.passed ? "survives" : "dies");
  if (!trial.passed) change_today(who).health.vitality = Vitality::dead;
}

void be_raised(Scene& scene, Character& who, const Rules& rules) {
  const Trial trial =
      try_chance(scene.play, {"roll", "Resurrection"}, scene.number("resurrection"));
  scene.tell("Resurrection: {} against {}% (Table 4).", trial.roll, trial.target);
  Today& today = change_today(who);
  if (!trial.passed) {
    today.health.vitality = Vitality::gone;
    return scene.tell("{} is {}.", who.name.str(), state_of(Vitality::gone));
  }
  const int con = who.abilities.scores.con;
  if (con > 1) who.abilities.change(Ability::con, -1);
  ++today.revivals;
  today.running.clear();
  const bool whole = scene.play.confirm({"whole", "With all hit points, as by resurrection?"}, 0);
  const int hp = endurance(scene, {who, rules}).hp;
  today.health = {.wounds = whole ? 0 : std::clamp(hp - 1, 0, kMostWounds)};
  scene.tell("{} lives again, with {}. Constitution {} → {}.", who.name.str(),
             counted(hp - today.health.wounds, "hit point"), con, who.abilities.scores.con);
}

Bar raising_bar(const Character& who, const Rules& /*rules*/) {
  const Today& today = today_of(who);
  if (today.health.vitality == Vitality::gone)
    return Finding{&kDeath, "A resurrection has failed, and that is final"};
  if (today.revivals < who.abilities.at_first().con) return std::nullopt;
  return Finding{&kDeath,
                 {"{} revivals are all that the first Constitution allows", today.revivals}};
}

bool is_hurt(const Character& who, const Rules& /*rules*/) {
  const Health& health = today_of(who).health;
  return health.wounds > 0 || health.weak_days > 0;
}
bool is_dying(const Character& who, const Rules& /*rules*/) {
  return today_of(who).health.vitality == Vitality::dying;
}
bool is_in_a_fight(const Character& who, const Rules& /*rules*/) {
  const Today& today = today_of(who);
  return !today.running.empty() || today.health.vitality == Vitality::last_stand;
}
bool counts_rounds(const Character& who, const Rules& rules) {
  return is_in_a_fight(who, rules) || is_dying(who, rules);
}
bool has_died(const Character& who, const Rules& /*rules*/) { return is_dead(who); }

constexpr PinHelp kFightOn{"fight_on", "Yes or no, for a sohei who falls to 0 hit points"};
constexpr PinHelp kComa{"coma", "The roll for turns of coma"};
constexpr PinHelp kRoll{"roll", "The d100"};
constexpr auto kWoundPins = std::to_array<PinHelp>(
    {{"amount", "The damage"}, {"ki", "Yes or no: whether a yakuza halves it"}, kFightOn});
constexpr auto kHealPins = std::to_array<PinHelp>(
    {{"amount", "The hit points"}, {"heal_spell", "Yes or no: it lifts the week of rest"}, kComa});
constexpr auto kWaitPins = std::to_array<PinHelp>(
    {{"rounds", "How many pass"}, {"strikes", "Attack rolls made under Weapon Spirit"}, kFightOn});
constexpr auto kRestPins = std::to_array<PinHelp>({{"days", "From 1 to 3,650"}, kFightOn, kComa});
constexpr auto kRaisePins =
    std::to_array<PinHelp>({kRoll, {"whole", "Yes for all hit points, no for 1"}});
constexpr std::array kTendPins = {kComa};
constexpr std::array kEndPins = {kFightOn};
constexpr std::array kSleepPins = {kFightOn, kComa};
constexpr std::array kShockPins = {kRoll};

}  // namespace

Bar resting_bar(const Character& who, const Rules& rules) {
  if (today_of(who).health.vitality == Vitality::dying)
    return Finding{&kWounds, who.name.str() + " is dying, and must be tended first"};
  return bar_if_dead(who, rules);
}

void recover_fully(Scene& scene, Character& who, const Rules& rules) {
  if (!who.today) return;
  const Watch watch(scene, who, rules);
  new_day(scene, who, rules, watch);
  if (!is_dead(who)) watch.health() = {};
  watch.tell();
}

std::vector<Action> wound_actions() {
  constexpr std::string_view kGroup = "Wounds and rest";
  return {
      action({"wound", "Take damage", kGroup, "Lose hit points, and perhaps fall", kWoundPins},
             wound, {.bar = bar_if_dead}),
      action({"heal", "Be healed", kGroup, "Regain hit points by magic or medicine", kHealPins},
             heal, {is_hurt, bar_if_dead}),
      action({"tend", "Be tended", kGroup, "Stop losing a hit point a round", kTendPins}, tend,
             {is_dying}),
      action({"wait", "Let rounds pass", kGroup, "Let powers run down, and the dying weaken",
              kWaitPins},
             pass_rounds, {counts_rounds}),
      action(
          {"end-fight", "End the fight", kGroup, "End running powers and a last stand", kEndPins},
          end_fight, {is_in_a_fight}),
      action({"sleep", "Sleep", kGroup, "Begin a new day, with ki and powers restored", kSleepPins},
             pass_night, {.bar = resting_bar}),
      action({"rest", "Rest", kGroup, "Spend whole days healing", kRestPins}, rest,
             {.bar = resting_bar}),
      action({"shock", "System shock", kGroup, "Survive petrification, polymorph or magical aging",
              kShockPins},
             shock, {.bar = bar_if_dead}),
      action({"raise", "Be raised", kGroup, "Return from death, at a point of Constitution",
              kRaisePins},
             be_raised, {has_died, raising_bar}),
  };
}

}  // namespace kiai::oa
