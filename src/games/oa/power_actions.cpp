#include "base/words.hpp"
#include "games/oa/boosts.hpp"
#include "games/oa/checks.hpp"
#include "games/oa/day_rules.hpp"
#include "games/oa/wounds.hpp"

namespace kiai::oa {
namespace {

// The ki powers, or the other features that have uses a day. Changing form has its own action.
std::vector<Held> usable(const Subject& subject, bool ki) {
  std::vector<Held> all = features(subject);
  std::erase_if(all, [&](const Held& held) {
    if (!held.feature->uses || held.feature->ki != ki) return true;
    const Boost* boost = boost_of(subject.rules, *held.feature);
    return boost != nullptr && boost->used_on == UsedOn::shape;
  });
  return all;
}

void tell_might(Scene& scene, const Subject& subject) {
  if (const auto might = boosted_might(subject)) scene.tell("Strength is {}.", might->str());
}

void take_effect(Scene& scene, Character& who, const Rules& rules, const Held& held,
                 const Boost& boost) {
  Today& today = change_today(who);
  const Subject subject(who, rules);
  if (boost.rounds > 0) {
    const bool fresh = start(today, {.feature = held.feature, .left = boost.rounds});
    if (fresh && boost.levels > 0 && held.feature->class_) {
      today.health.cushion = scene.play.roll({"roll", "Hit points for the kiai"},
                                             borrowed_hit_dice(held, boost.levels));
      scene.tell("It gives {}.", counted(today.health.cushion, "hit point"));
    }
    if (boost.might > 0) tell_might(scene, subject);
  }
  if (!boost.heals.none()) {
    const int amount = scene.play.roll({"roll", "Healing"}, boost.heals) + held.figure();
    scene.tell("Regains {}.",
               counted(heal_wounds(today.health, endurance(scene, subject), amount), "hit point"));
  }
  if (boost.chance > 0) {
    const Trial trial = try_chance(scene.play, "roll", boost.chance);
    scene.tell("Rolled {} against {}%: it {}.", trial.roll, trial.target,
               trial.passed ? "works" : "goes wrong");
  }
}

template <bool Ki>
void use_feature(Scene& scene, Character& who, const Rules& rules) {
  const Subject subject(who, rules);
  const std::vector<Held> all = usable(subject, Ki);
  const auto option = [&](int i) { return Option{all[i].feature->id, all[i].feature->name}; };
  const auto bar = [&](int i) { return uses_bar(subject, all[i]); };
  const Held& held =
      all[scene.play.choose("power", Options{static_cast<int>(all.size()), option}, {.bar = bar})];
  spend_use(change_today(who), *held.feature);
  scene.tell("{} ({} left today). {}", held.feature->name, uses_left(subject, held),
             fill_in(held.feature->about, held.figure()));
  if (const Boost* boost = boost_of(rules, *held.feature))
    take_effect(scene, who, rules, held, *boost);
}

template <bool Ki>
bool has_features(const Character& who, const Rules& rules) {
  return !usable({who, rules}, Ki).empty();
}

template <bool Ki>
Bar features_bar(const Character& who, const Rules& rules) {
  if (Bar unfit = Ki ? bar_if_weak(who, rules) : bar_if_down(who, rules)) return unfit;
  const Subject subject(who, rules);
  Bar first;
  for (const Held& held : usable(subject, Ki)) {
    Bar spent = uses_bar(subject, held);
    if (!spent) return std::nullopt;
    if (!first) first = std::move(spent);
  }
  return first;
}

// The rule of uses, which in the variant has another source.
constexpr Rule kUsesOfPoints{kUses.id, "How many powers a day's Ki points pay for",
                             "Hee-yo!: Shouts and other uses of Ki"};

Bar points_bar(int left, std::int64_t cost) {
  if (cost <= left) return std::nullopt;
  return Finding{&kUsesOfPoints,
                 fmt::format("That takes {}, and {} {} left", counted(cost, "Ki point"),
                             std::max(left, 0), left == 1 ? "is" : "are")};
}

BOOST_DEFINE_ENUM_CLASS(Warded, evil, good)

void raise_power(Scene& scene, Character& who, const Rules& rules, const KiPower& power) {
  const int level = who.highest_level();
  Today& today = change_today(who);
  Running running{.power = &power, .left = std::max(power.duration.at(level), 1)};
  if (power.figure) running.figure = std::clamp(power.figure->at(level), 0, kMostFigure);
  const std::string lasts = counted(running.left, power.unit);
  const auto scope = scene.play.scope(power.id);
  if (const Boost* boost = boost_of(rules, power); boost != nullptr && boost->warded_saves != 0) {
    const bool wicked = who.alignment->morals == Morals::evil;
    const auto foes = [&](const Warded& it) { return (it == Warded::good) == wicked ? 1 : 0; };
    running.against = id_of(scene.play.choose<Warded>({"against", "Against"}, {.rank = foes}));
  }
  if (!start(today, running)) return scene.tell("{} starts its {} again.", power.name, lasts);
  if (!power.strength.none()) {
    today.running.back().figure =
        std::clamp(scene.play.roll({"roll", "Strength gained"}, power.strength), 0, kMostFigure);
    scene.tell("{} runs for {}.", power.name, lasts);
    return tell_might(scene, {who, rules});
  }
  scene.tell("{}, for {}: {}{}", power.name, lasts, fill_in(power.about, running.figure),
             running.figure == 0 ? " It does nothing at this level." : "");
}

void meditate(Scene& scene, Character& who, const Rules& rules) {
  const int cost = who.highest_level();
  const int left = std::max(scene.number("ki_points") - today_of(who).ki_spent, 0);
  const std::vector<const KiPower*> offers = ki_powers({who, rules});
  const auto review = [&](const Basket<KiPower>& chosen) {
    Review result{{{"Ki points", cost * std::ssize(chosen), left}}};
    result.findings.add(points_bar(left, cost * std::ssize(chosen)));
    for (const auto& [power, count] : chosen) {
      if (count > 1) result.findings.add(kUses, {"{} adds nothing a second time", power->name});
    }
    return result;
  };
  const auto suggest = [&](Basket<KiPower>& chosen, Chance& chance) {
    if (chosen.empty()) add_to(chosen, *chance.one_of(offers));
  };
  const Basket<KiPower> chosen = scene.play.pick("powers", Shop<KiPower>{offers, review, suggest});
  const int count = static_cast<int>(chosen.size());
  if (count == 0) return scene.tell("Meditates, and raises no power.");
  Today& today = change_today(who);
  today.ki_spent = std::min(today.ki_spent + cost * count, kMostInLot);
  scene.tell("Meditates for {} segments. Ki points {} → {}.", meditation_segments(count), left,
             std::max(left - cost * count, 0));
  for (const Lot<KiPower>& lot : chosen) raise_power(scene, who, rules, *lot.item);
}

bool has_ki_points(const Character& who, const Rules& rules) {
  return rules.rulings.ki_points && !ki_powers({who, rules}).empty();
}

Bar meditation_bar(const Character& who, const Rules& rules) {
  if (Bar down = bar_if_down(who, rules)) return down;
  if (!rules.rulings.ki_points) return std::nullopt;
  return points_bar(ki_points({who, rules}).total() - today_of(who).ki_spent, who.highest_level());
}

void change_shape(Scene& scene, Character& who, const Rules& rules) {
  const Subject subject(who, rules);
  const int hp = scene.number("hp");
  Today& today = change_today(who);
  const auto bar = [&](const Guise& guise) -> Bar {
    if (guise == today.guise) return Finding{&kAnimalForm, "That is the present form"};
    const int as_animal = (hp + 1) / 2 + boosted(subject, &Boost::hp).total();
    if (guise != Guise::animal || today.health.wounds < as_animal) return std::nullopt;
    return Finding{
        &kAnimalForm,
        {"An animal of {} hit points cannot bear wounds of {}", as_animal, today.health.wounds}};
  };
  const auto another = [&](const Guise& guise) { return guise == today.guise ? 0 : 1; };
  today.guise = scene.play.choose<Guise>("form", {.bar = bar, .weight = another});
  const Held held = *feature_for(subject, UsedOn::shape);
  spend_use(today, *held.feature);
  const int now = hit_points_now(subject, hp).total();
  scene.tell("Takes {} form in one round, with {} of {} hit points ({} left today).",
             is_animal(who) ? uncapitalized(who.animal->name) : id_of(today.guise),
             now - today.health.wounds, now, counted(uses_left(subject, held), "change"));
  if (is_animal(who)) scene.tell("Armor and gear do not change, and are left behind.");
}

bool has_shapes(const Character& who, const Rules& rules) {
  return who.animal && feature_for({who, rules}, UsedOn::shape);
}

Bar shape_bar(const Character& who, const Rules& rules) {
  if (Bar down = bar_if_down(who, rules)) return down;
  const std::optional<Held> held = feature_for({who, rules}, UsedOn::shape);
  return held ? uses_bar({who, rules}, *held) : Bar();
}

constexpr auto kPowerPins = std::to_array<PinHelp>(
    {{"power", "Its name, as on the sheet"}, {"roll", "Its dice, if it has any"}});
constexpr auto kMeditatePins = std::to_array<PinHelp>({
    {"powers", "A list of Ki powers"},
    {"strength.roll", "The Strength power's die"},
    {"protection-from-evil-good.against", "evil or good"},
});
constexpr auto kShapePins = std::to_array<PinHelp>({{"form", "One of human, bipedal and animal"}});

}  // namespace

std::vector<Action> power_actions() {
  constexpr std::string_view kGroup = "Ki and magic";
  return {
      action({"ki", "Use ki", kGroup, "Spend a use of the class's ki power", kPowerPins},
             &use_feature<true>, {has_features<true>, features_bar<true>}),
      action({"meditate", "Meditate", kGroup, "Spend Ki points to raise powers", kMeditatePins},
             meditate, {has_ki_points, meditation_bar}),
      action({"power", "Use a power", kGroup, "Spend a daily use of another gift", kPowerPins},
             &use_feature<false>, {has_features<false>, features_bar<false>}),
      action({"shape", "Change form", kGroup, "Take human, bipedal or animal form", kShapePins},
             change_shape, {has_shapes, shape_bar}),
  };
}

}  // namespace kiai::oa
