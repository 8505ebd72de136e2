#include "base/words.hpp"
#include "games/oa/boosts.hpp"
#include "games/oa/checks.hpp"
#include "games/oa/day_rules.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/sheet.hpp"
#include "games/oa/spells.hpp"

namespace kiai::oa {
namespace {

void learn_spell(Scene& scene, Character& who, const Rules& rules) {
  const Subject subject(who, rules);
  std::vector<const Spell*> unknown = rows_of<Spell>(rules.wu_jen_spells);
  std::erase_if(unknown, [&](const Spell* it) { return count_of(who.magic.known, *it) > 0; });
  const std::vector<const Spell*> reach = spells_within_reach(subject);
  const auto bar = [&](const Spell& it) { return learning_bar(subject, it); };
  const auto weight = [&](const Spell& it) { return has(reach, it) ? it.favour : 0; };
  const Spell& spell = scene.play.choose("spell", unknown, {.bar = bar, .weight = weight});
  const Trial trial =
      try_chance(scene.play, {"roll", {"Understand {}", spell.name}}, scene.number("understand"));
  scene.tell("{}: rolled {} against {}% (Table 32). {}.", spell.name, trial.roll, trial.target,
             trial.passed ? "It is learnt" : "It is not understood");
  if (trial.passed) add_to(who.magic.known, spell);
}

void prepare_spells(Scene& scene, Character& who, const Rules& rules) {
  who.magic.prepared = pick_prepared(scene.play, {who, rules});
  change_today(who).cast.clear();
  scene.tell("Meditates for 6 hours, and prepares {}.",
             who.magic.prepared.empty() ? "nothing" : list_of(names_in(who.magic.prepared)));
}

Bar unready_bar(const Character& who, const Spell& spell) {
  if (count_of(spells_ready(who), spell) > 0) return std::nullopt;
  const bool spent = count_of(who.magic.prepared, spell) > 0;
  return Finding{&kSpells, {"{} {}", spell.name, spent ? "has been cast" : "is not prepared"}};
}

void cast(Scene& scene, Character& who, const Rules& rules) {
  const Subject subject(who, rules);
  std::vector<const Spell*> spells = spells_castable(subject);
  const auto bar = [&](const Spell& it) { return unready_bar(who, it); };
  std::ranges::stable_partition(spells, [&](const Spell* it) { return !bar(*it); });
  const Spell& spell = scene.play.choose("spell", spells, {.bar = bar});
  Today& today = change_today(who);
  if (!bar(spell)) add_to(today.cast, spell);
  today.has_cast = true;
  const int more = count_of(spells_ready(who), spell);
  scene.tell("Casts {}{}.", spell.name, more > 0 ? fmt::format(" ({} more prepared)", more) : "");

  const int failure =
      casts_as_wu_jen(who) ? 0 : rules.priest_wisdom.at(scene.number("wis")).failure;
  if (failure > 0) {
    const Trial fails = try_chance(scene.play, {"roll", "Does the spell fail?"}, failure);
    scene.tell("Rolled {} against a {}% chance of failure (Table 27): it {}.", fails.roll, failure,
               fails.passed ? "fails, and is lost" : "works");
    if (fails.passed) return;
  }
  const std::optional<Held> perfect = feature_for(subject, UsedOn::spell);
  if (perfect && spell.level <= perfect->figure() && offer_ki(scene, who, rules, UsedOn::spell))
    scene.tell("It has its greatest range, duration and effect.");
  for (const Element element : mastered_elements(subject)) {
    if (std::ranges::count(spell.elements, element) == 0) continue;
    scene.tell("Mastery of {} gives it +1 damage, and saves against it -1.", id_of(element));
    break;
  }
  scene.invoke(spell);
}

bool has_spells(const Character& who, const Rules& rules) {
  return !spells_castable({who, rules}).empty();
}

bool studies_spells(const Character& who, const Rules& rules) {
  return casts_as_wu_jen(who) && !spells_per_day({who, rules}).empty();
}

Bar study_bar(const Character& who, const Rules& rules) {
  if (Bar unfit = bar_if_animal(who, rules)) return unfit;
  const Subject subject(who, rules);
  for (const Spell* spell : spells_within_reach(subject)) {
    if (!learning_bar(subject, *spell)) return std::nullopt;
  }
  return Finding{&kSpells, "There is no room for another spell of any level within reach"};
}

Bar preparing_bar(const Character& who, const Rules& rules) {
  if (today_of(who).has_cast && !is_dead(who))
    return Finding{&kSpells, "Spells have been cast today, so sleep must come first"};
  return bar_if_animal(who, rules);
}

constexpr auto kLearnPins =
    std::to_array<PinHelp>({{"spell", "A wu jen's spell"}, {"roll", "The d100 to understand it"}});
constexpr auto kPreparePins =
    std::to_array<PinHelp>({{"prepared", "A list of spells; by default the same again"}});
constexpr auto kCastPins = std::to_array<PinHelp>({
    {"spell", "One that is prepared"},
    {"roll", "The d100 for failure, for a priest of low Wisdom"},
    {"ki", "Yes or no: a wu jen's perfect spell"},
    {"own_dice", "The dice that the group has noted for it"},
});

}  // namespace

Bar casting_bar(const Character& who, const Rules& rules) {
  if (Bar weak = bar_if_weak(who, rules)) return weak;
  if (Bar animal = bar_if_animal(who, rules)) return animal;
  if (casts_as_wu_jen(who) && !who.goods.worn.empty())
    return Finding{&kArmor, "A wu jen cannot cast in armor"};
  if (spells_ready(who).empty()) return Finding{&kSpells, "No prepared spell is left"};
  return std::nullopt;
}

std::vector<Action> spell_actions() {
  constexpr std::string_view kGroup = "Ki and magic";
  return {
      action({"cast", "Cast a spell", kGroup, "Spend a prepared spell", kCastPins}, cast,
             {has_spells, casting_bar}),
      action({"prepare", "Prepare spells", kGroup, "Choose the day's spells", kPreparePins},
             prepare_spells, {has_spells, preparing_bar}),
      action({"learn-spell", "Learn a spell", kGroup, "Study a spell from a teacher or a scroll",
              kLearnPins},
             learn_spell, {studies_spells, study_bar}),
  };
}

}  // namespace kiai::oa
