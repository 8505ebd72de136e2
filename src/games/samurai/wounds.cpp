#include "games/samurai/wounds.hpp"

#include <array>

#include "base/words.hpp"
#include "games/samurai/actions.hpp"

namespace kiai::samurai {
namespace {

constexpr std::size_t kMostUntreated = 50;

int full_hp(const Life& life) {
  life.require(life.rules.statistic[Stat::con]);
  life.require(life.rules.statistic[Stat::siz]);
  return hit_points(life.body()).total() + life.scene.adjustment("hp");
}

int hp_left(const Life& life) { return full_hp(life) - life.career.health.lost; }

int threshold(const Life& life) {
  return unconscious(full_hp(life), life.rules).total() + life.scene.adjustment("unconscious");
}

void drain(Health& health, int points, int hit_points, int unconscious_below) {
  health.lost = std::min(health.lost + points, kMostLost);
  if (!is_unconscious(hit_points - health.lost, unconscious_below)) return;
  health.unconscious = health.needs_igaku = true;
}

// A samurai as `bear` needs one.
struct Victim {
  [[nodiscard]] bool is_out() const { return life.career.health.unconscious; }
  void faint() const { life.career.health.unconscious = true; }
  void give_up() const { life.scene.tell("{} cannot fight on.", life.name()); }

  void fall() const {
    life.scene.tell("{} is knocked down.", life.name());
    if (mounted) lose(life, life.play.roll("fall", life.rules.dice(PlayFig::fall)), "the fall");
  }

  // A roll that a copy from paper has no value for is left to the table.
  [[nodiscard]] bool passes(Ordeal ordeal) const {
    if (ordeal == Ordeal::awake) {
      const Check awake = roll_check(life.play, ask_for(ordeal), hp_left(life));
      life.scene.tell("Stay conscious: hit points {}, roll {}: {}.", awake.value, awake.die,
                      name_of(awake.result()));
      return succeeded(awake.result());
    }
    const Quality& quality = ordeal == Ordeal::riding  ? life.rules.serving(Duty::riding)
                             : ordeal == Ordeal::valor ? life.rules.serving(Duty::valor)
                                                       : life.rules.statistic[Stat::dex];
    if (!life.knows(quality)) {
      life.scene.tell("{} is not known, so its roll is taken as passed.", quality.name);
      return true;
    }
    const Ask ask = ask_for(ordeal);
    const Check check = life.roll(ask, quality);
    life.scene.told.back().insert(0, ask.label.str() + ": ");
    return succeeded(check.result());
  }

  Life& life;
  bool mounted;
};

void be_struck(Scene& scene, Samurai& samurai, const Rules& rules) {
  Life life(scene, samurai, rules);
  Play& play = scene.play;
  const int damage = play.number({"damage", "Damage, before armor"}, {1, kMostValue},
                                 [](Chance& chance) { return chance.roll(d(4, 6)); });
  const bool armored = play.confirm({"armor", "Does armor count?"}, 100);
  const bool mounted = play.confirm({"mounted", "In the saddle?"}, 0);
  if (armored) scene.require_known("armor_worn");
  take_blow(life, damage, armored, mounted);
  tell_danger(life);
}

// Nobody treats his own wounds, so the skill is always another's.
int ask_healer(Life& life, Duty duty) {
  const Quality& skill = life.rules.serving(duty);
  if (life.play.is_pinned("healer")) {
    const auto other = life.scene.other<Samurai, Rules>("healer");
    if (&other.who == &life.who) refuse("Nobody can treat their own wounds.");
    return life.scene.number(other.facts, skill.key);
  }
  return life.play.number({"skill", {"The healer's {}", skill.name}}, {0, kHighestGiven},
                          std::min(life.rules[PlayFig::healer], kHighestGiven));
}

Result treat(Life& life, Duty duty, int skill) {
  const Check check = roll_check(life.play, {"roll", "The healer's roll"}, skill);
  life.scene.tell("{} {}, roll {}: {}.", life.rules.serving(duty).name, skill, check.die,
                  name_of(check.result()));
  return check.result();
}

void suffer_mishap(Life& life) {
  lose(life, life.play.roll("mishap", life.rules.dice(PlayFig::mishap)), "the healer's fumble");
  life.career.health.needs_igaku = true;
}

// The worst wound is seen to first.
void give_first_aid(Scene& scene, Samurai& samurai, const Rules& rules) {
  Life life(scene, samurai, rules);
  std::vector<int>& untreated = life.career.health.untreated;
  int wound = life.career.health.lost;
  if (const auto worst = std::ranges::max_element(untreated); worst != untreated.end()) {
    wound = *worst;
    untreated.erase(worst);
  }
  const Result result = treat(life, Duty::first_aid, ask_healer(life, Duty::first_aid));
  if (succeeded(result)) {
    heal(life, roll_first_aid(scene.play, result, wound, rules),
         fmt::format("first aid on a wound of {}", wound));
  } else if (result == Result::fumble) {
    suffer_mishap(life);
  } else {
    scene.tell("The wound of {} is no better.", wound);
  }
  tell_danger(life);
}

void rest_a_week(Life& life, int physician) {
  Health& health = life.career.health;
  int rate = healing(life.body(), life.rules).total() + life.scene.adjustment("healing");
  const Result care = health.needs_igaku ? treat(life, Duty::medicine, physician) : Result::success;
  if (care == Result::critical) rate *= 2;
  if (!succeeded(care)) {
    lose(life, life.play.roll("deterioration", life.rules.dice(PlayFig::deterioration)),
         "deterioration");
  }
  if (care == Result::fumble) suffer_mishap(life);
  heal(life, rate, "a week's rest");
  if (health.needs_igaku && succeeded(care) && 2 * health.lost <= full_hp(life)) {
    health.needs_igaku = false;
    life.scene.tell("{} is out of danger.", life.name());
  }
  see_midnight(life);
}

void rest(Scene& scene, Samurai& samurai, const Rules& rules) {
  constexpr int kWeek = 7;
  constexpr Range kWeeks{1, 52};
  Life life(scene, samurai, rules);
  Health& health = life.career.health;
  const int weeks = scene.for_all([&] { return scene.play.number("weeks", kWeeks, 1); });
  scene.take_days(kWeek * weeks);
  life.career.mood.reset();
  if (health.lost == 0) return scene.tell("{} rests for {}.", life.name(), counted(weeks, "week"));
  see_midnight(life);
  life.require(rules.statistic[Stat::str]);
  const bool tended =
      health.needs_igaku || scene.play.is_pinned("skill") || scene.play.is_pinned("healer");
  const int physician = tended ? ask_healer(life, Duty::medicine) : 0;
  health.untreated.clear();
  for (int week = 1; week <= weeks && health.lost > 0 && life.is_alive(); ++week) {
    const auto scope = scene.play.scope({"week", week});
    rest_a_week(life, physician);
  }
  tell_danger(life);
}

bool is_potion(const Windfall& each) { return !each.luck->heals.none() && each.count > 0; }

void drink_potion(Scene& scene, Samurai& samurai, const Rules& rules) {
  Life life(scene, samurai, rules);
  const auto potion = std::ranges::find_if(samurai.luck, is_potion);
  if (potion == samurai.luck.end()) refuse("{} has no healing potion.", life.name());
  --*potion->count;
  heal(life, scene.play.roll("healed", potion->luck->heals),
       fmt::format("a potion, with {} left", *potion->count));
  tell_danger(life);
}

void be_healed(Scene& scene, Samurai& samurai, const Rules& rules) {
  Life life(scene, samurai, rules);
  heal(life, scene.play.number({"amount", "Hit points regained"}, {1, kMostLost}, 1), "healed");
  tell_danger(life);
}

void meet_death(Scene& scene, Samurai& samurai, const Rules& rules) {
  const std::string cause = scene.play.text({"cause", "How, as \"at Ichi-no-Tani\""},
                                            [](Chance&) { return std::string("in battle"); });
  if (cause.empty()) refuse("Say how, as cause=\"in battle\".");
  Life(scene, samurai, rules).die(cause);
}

bool is_wounded(const Samurai& samurai, const Rules& rules) {
  return is_in_play(samurai, rules) && samurai.career && samurai.career->health.lost > 0;
}

bool can_drink(const Samurai& samurai, const Rules& rules) {
  return is_wounded(samurai, rules) && std::ranges::any_of(samurai.luck, is_potion);
}

Bar bar_first_aid(const Samurai& samurai, const Rules& /*rules*/) {
  if (samurai.career && !samurai.career->health.untreated.empty()) return {};
  return Finding{&kFirstAid, "there is no fresh wound that has not had first aid"};
}

constexpr auto kWoundPins = std::to_array<PinHelp>({
    {"damage", "The blow, before armor"},
    {"armor,mounted", "Whether armor counts, and whether the samurai is riding"},
    {"balance,saddle,fall", "The rolls against a knockdown, and a rider's fall"},
    {"awake,valor,loss.1", "The rolls after a major wound"},
});
constexpr PinHelp kHealer{"skill,healer", "The healer's skill, or the samurai who heals"};
constexpr auto kFirstAidPins = std::to_array<PinHelp>(
    {kHealer,
     {"roll,healed,mishap,loss.1,loss.2,loss.3", "The healer's d20, and what follows from it"}});
constexpr auto kRestPins = std::to_array<PinHelp>(
    {{"weeks", "How long, up to 52"},
     kHealer,
     {"week.1.roll,week.1.deterioration,week.1.mishap", "Each week's Igaku, and what follows"}});
constexpr auto kPotionPins =
    std::to_array<PinHelp>({{"healed,loss.1,loss.2,loss.3", "The potion's roll"}});
constexpr auto kHealPins = std::to_array<PinHelp>({{"amount", "Hit points regained"}});
constexpr auto kDeathPins = std::to_array<PinHelp>({{"cause", "How: \"at Ichi-no-Tani\""}});

}  // namespace

void suffer(Health& health, Blow blow, int hit_points, int unconscious_below) {
  if (blow.wound == 0) return;
  drain(health, blow.wound, hit_points, unconscious_below);
  if (health.untreated.size() < kMostUntreated) health.untreated.push_back(blow.wound);
  if (blow.severity >= Severity::major) health.needs_igaku = true;
  if (blow.severity == Severity::mortal) health.mortal = true;
}

void lose(Life& life, int points, std::string_view why) {
  const int before = hp_left(life);
  drain(life.career.health, points, full_hp(life), threshold(life));
  life.scene.tell("Hit points {} → {} ({}).", before, hp_left(life), why);
}

void heal(Life& life, int points, std::string_view why) {
  Health& health = life.career.health;
  const int before = hp_left(life);
  health.lost -= std::clamp(points, 0, health.lost);
  life.scene.tell("Hit points {} → {} ({}).", before, hp_left(life), why);
  if (health.unconscious && !is_unconscious(hp_left(life), threshold(life))) {
    health.unconscious = false;
    life.scene.tell("{} comes round.", life.name());
  }
  if (hp_left(life) > 0 && std::exchange(health.mortal, false)) {
    life.scene.tell("{} outlives a mortal wound, at a price.", life.name());
    life.lose_statistics(life.rules[PlayFig::mortal_losses], kOfWounds);
  }
  if (health.lost == 0) health = {};
}

int roll_first_aid(Play& play, Result result, int wound, const Rules& rules) {
  const int rolled = play.roll("healed", rules.dice(PlayFig::first_aid));
  return std::min(rolled + (result == Result::critical ? rules[PlayFig::first_aid] : 0), wound);
}

void tell_danger(Life& life) {
  const Health& health = life.career.health;
  if (!life.is_alive()) return;
  if (hp_left(life) <= 0) {
    life.scene.tell("{} dies {} unless brought back to 1 hit point.", life.name(),
                    health.mortal ? "within the hour" : "at midnight");
  } else if (health.unconscious) {
    life.scene.tell("{} is unconscious{}.", life.name(),
                    health.needs_igaku ? ", and needs Igaku" : "");
  } else if (health.needs_igaku) {
    life.scene.tell("{} needs Igaku.", life.name());
  }
}

void take_wound(Life& life, Blow blow, std::string_view what) {
  const int before = hp_left(life);
  suffer(life.career.health, blow, full_hp(life), threshold(life));
  life.scene.tell("{} is {}: hit points {} → {}.", what, name_of(blow.severity), before,
                  hp_left(life));
}

void pay_for(Life& life, Blow blow) {
  if (blow.severity == Severity::major) life.lose_statistics(1, kOfWounds);
}

void take_blow(Life& life, int damage, bool armored, bool mounted) {
  const auto adjusted = [&](int value, std::string_view key) {
    return value + life.scene.adjustment(key);
  };
  const Target target{
      .siz = adjusted(life[Stat::siz], "knockdown"),
      .con = adjusted(life[Stat::con], "major_wound"),
      .hit_points = full_hp(life),
      .armor =
          armored ? std::max(adjusted(armor_of(life.who, life.rules).total(), "armor"), 0) : 0};
  const Blow blow = strike(damage, target);
  take_wound(life, blow, fmt::format("{} damage against {} armor", damage, target.armor));
  const Victim victim{life, mounted};
  bear(blow, mounted, victim);
  pay_for(life, blow);
}

void see_midnight(Life& life) {
  if (life.is_alive() && life.career.health.lost > 0 && hp_left(life) <= 0) life.die(kOfWounds);
}

std::vector<Action> health_actions() {
  return {
      action(
          {"wound", "Take a blow", "Health", "Take damage, with armor and knockdown", kWoundPins},
          be_struck, {is_in_play}),
      action({"first-aid", "Get first aid", "Health", "Have the worst fresh wound treated",
              kFirstAidPins},
             give_first_aid, {is_wounded, bar_first_aid}),
      action({"potion", "Drink a potion", "Health", "Use a healing potion", kPotionPins},
             drink_potion, {can_drink}),
      action({"heal", "Be healed", "Health", "Regain hit points by the GM's word", kHealPins},
             be_healed, {is_wounded}),
      action({"rest", "Rest", "Health", "Heal by the week, with Igaku if needed", kRestPins}, rest,
             {is_in_play}),
      action({"die", "Die", "Health", "Record a death that the story brings", kDeathPins},
             meet_death, {is_in_play}),
  };
}

}  // namespace kiai::samurai
