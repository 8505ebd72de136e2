#include "base/words.hpp"
#include "games/touhou/actions.hpp"
#include "games/touhou/details.hpp"

// Altitude, jet streams and weather.
namespace kiai::touhou {
namespace {

constexpr int kRoundsInMinute = 10;
// No DC that rises can be met for longer.
constexpr int kMostRolls = 100;

// Each rank of Special Defense names a hazard, unless one hazard has them all.
int altitude_defense(const Build& build) {
  const Offer* defense = offer_for(Knack::special_defense, build.rules);
  if (defense == nullptr) return 0;
  const auto detail = std::ranges::find(build.who.details, defense, &Detail::of);
  if (detail == build.who.details.end()) return 0;
  const std::vector<std::string_view> hazards = split(detail->text, ",;");
  const auto named =
      std::ranges::count_if(hazards, [](std::string_view it) { return same_word(it, "altitude"); });
  const int ranks = count_of(build.bought(), *defense) + count_of(build.who.race_traits, *defense);
  return named > 0 && named == std::ssize(hazards) ? ranks
                                                   : std::min(static_cast<int>(named), ranks);
}

// Calls `face(ask, dc)` each time that it comes round, until that returns false.
void undergo(const Ordeal& ordeal, const char* key, int minutes, const auto& face) {
  const int times = std::min(minutes * kRoundsInMinute / ordeal.interval(), kMostRolls);
  for (int time = 0; time < times; ++time) {
    if (!face(Ask(key, time + 1), ordeal.dc + time * ordeal.rises)) return;
  }
}

void face_fatigue(Scene& scene, Character& who, const Ordeal& ordeal, int minutes,
                  const Rules& rules) {
  if (condition_of(who).fatigue != Fatigue::fresh) return scene.tell("She is tired already.");
  const Build build = as_she_stands(scene, who, rules);
  undergo(ordeal, "fatigue", minutes, [&](const Ask& ask, int dc) {
    if (make_save(scene, build, ask, Save::fortitude, dc)) return true;
    tire(condition_to_change(who));
    scene.tell("The thin air leaves her fatigued.");
    return false;
  });
}

void face_sickness(Scene& scene, Character& who, const Ordeal& ordeal, int minutes,
                   const Rules& rules) {
  undergo(ordeal, "sickness", minutes, [&](const Ask& ask, int dc) {
    const Build build = as_she_stands(scene, who, rules);
    if (make_save(scene, build, ask, Save::fortitude, dc)) return true;
    scene.tell("Altitude sickness damages every ability.");
    for (const Ability ability : kAbilities) damage_ability(scene, who, ability, 1, rules);
    return !bar_helpless(who, rules) &&
           std::ranges::all_of(kAbilities, [&](Ability it) { return build.score(it) > 1; });
  });
}

void face_hypoxia(Scene& scene, const Build& build, const Ordeal& ordeal, int minutes) {
  const Skill& skill = skill_for(Knack::breathing, build.rules);
  const int bonus = bonus_in(scene, build, skill);
  undergo(ordeal, "breath", minutes, [&](const Ask& ask, int dc) {
    const Check check = roll_check(scene.play, ask, bonus, dc);
    tell_check(scene, skill.name, check);
    if (check.passed) return true;
    scene.tell("Hypoxia leaves her {} until she has air again.",
               check.margin() <= -build.rules[Rate::blackout] ? "unconscious" : "stunned");
    return false;
  });
}

bool meets_jet_stream(Scene& scene, const Ask& ask, int chance, const Rules& rules) {
  const int roll = scene.for_all([&] { return scene.play.roll(ask, d(100)); });
  scene.tell("Jet stream: {} against {}%, {}.", roll, chance, roll <= chance ? "met" : "none");
  if (roll > chance) return false;
  const Row& wind = *scene.for_all([&] { return &scene.play.roll_on("wind", rules.jet_streams); });
  scene.tell("{}: {}", wind.name, wind.about);
  return true;
}

int usual_minutes(const Altitude& band) {
  const std::optional<Ordeal>& first = band.hypoxia ? band.hypoxia : band.fatigue;
  return first ? std::max(first->interval() / kRoundsInMinute, 1) : 60;
}

void climb(Scene& scene, Character& who, const Rules& rules) {
  Play& play = scene.play;
  const int feet = scene.for_all([&] {
    return play.number({"feet", "The altitude in feet"}, {0, 1'000'000},
                       [](Chance& chance) { return 5'000 * chance.between(1, 11); });
  });
  const Altitude& band = rules.altitudes.at(feet);
  const int minutes = scene.for_all([&] {
    return play.number({"minutes", "Minutes spent there"}, {1, 14'400},
                       std::min(usual_minutes(band), 14'400));
  });
  scene.tell("{} spends {} at {} ft. {}", who.name, counted(minutes, "minute"), with_commas(feet),
             band.about);
  if (band.jet_streams) meets_jet_stream(scene, "jet_stream", rules[Rate::jet_stream_met], rules);
  if (who.race->construct) return scene.tell("A construct needs no air.");
  const int defense = altitude_defense(Build(who, rules));
  if (band.fatigue &&
      (!band.acclimates || !play.confirm({"acclimated", "Has she spent a day this high?"}, 0)))
    face_fatigue(scene, who, *band.fatigue, minutes, rules);
  if (band.sickness && defense < 1) face_sickness(scene, who, *band.sickness, minutes, rules);
  if (band.hypoxia && defense < 2)
    face_hypoxia(scene, as_she_stands(scene, who, rules), *band.hypoxia, minutes);
  if ((band.sickness && defense >= 1) || (band.hypoxia && defense >= 2))
    scene.tell("Her Special Defense keeps off the worst of it.");
}

void seek_jet_stream(Scene& scene, Character& /*who*/, const Rules& rules) {
  const int hours =
      scene.for_all([&] { return scene.play.number({"hours", "Hours of searching"}, {1, 24}, 2); });
  for (int hour = 1; hour <= hours; ++hour) {
    if (meets_jet_stream(scene, {"hour", hour},
                         rules[hour == 1 ? Rate::jet_stream_met : Rate::jet_stream_found], rules))
      return scene.tell("It is found in the {} hour.", ordinal(hour));
  }
}

void face_weather(Scene& scene, Character& who, const Rules& rules) {
  const Hazard& weather =
      *scene.for_all([&] { return &scene.play.choose("weather", rules.weather_effects); });
  const int exposures = weather.damage.none() ? 1 : scene.for_all([&] {
    return scene.play.number({"exposures", "Hours of sun, or rounds of petals"}, {1, kMostRolls},
                             1);
  });
  enter_weather(scene, who, weather, rules, exposures);
}

constexpr PinHelp kWind{"wind", "The die for a jet stream's strength"};
constexpr auto kAltitudePins = std::to_array<PinHelp>({
    {"feet, minutes", "How high, and for how long"},
    {"acclimated", "Yes if she has spent a day this high"},
    {"jet_stream", "The d100 for meeting one"},
    kWind,
    {"fatigue.1, sickness.1, breath.1", "The d20 of each save or check"},
});
constexpr std::array kJetPins = {PinHelp{"hours", "How long she searches"},
                                 PinHelp{"hour.1", "The d100 of each hour"}, kWind};
constexpr auto kWeatherPins = std::to_array<PinHelp>({
    {"weather", "A scarlet weather, cherry-blossoms or clear"},
    {"exposures", "The hours of scorching sun, or rounds of petals"},
    {"exposure.1.save, exposure.1.damage", "The dice of each"},
});

}  // namespace

void enter_weather(Scene& scene, Character& who, const Hazard& weather, const Rules& rules,
                   int exposures) {
  std::erase_if(condition_to_change(who).effects,
                [&](const Hazard* it) { return it->table == weather.table; });
  scene.tell("{}: {}", weather.name, about(weather, rules));
  for (int time = 0; time < exposures && !bar_dead(who, rules); ++time) {
    const auto scope = scene.play.scope({"exposure", time + 1});
    suffer(scene, who, weather, rules, time);
  }
  // A save against its damage does not make the weather go away.
  if (!weather.damage.none()) linger(scene, who, weather);
}

std::vector<Action> sky_actions() {
  return {
      action({"altitude", "Go high", "The sky", "Face thin air, altitude sickness and jet streams",
              kAltitudePins},
             climb, {.bar = bar_helpless}),
      action({"jet-stream", "Seek a jet stream", "The sky", "Search the edge of the stratosphere",
              kJetPins},
             seek_jet_stream, {.bar = bar_helpless}),
      action({"weather", "Face magical weather", "The sky",
              "Come under a scarlet weather, or the rain of petals", kWeatherPins},
             face_weather, {.bar = bar_dead}),
  };
}

}  // namespace kiai::touhou
