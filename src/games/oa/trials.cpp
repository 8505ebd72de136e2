#include "base/words.hpp"
#include "games/oa/ability_rolls.hpp"
#include "games/oa/attack_roll.hpp"
#include "games/oa/checks.hpp"
#include "games/oa/game.hpp"
#include "games/oa/world_checks.hpp"
#include "rules/define_game.hpp"
#include "rules/sheet.hpp"

namespace kiai::oa {
namespace {

constexpr Range kNumbers{-50, 50};
constexpr Range kD20{1, 20};

Sum given(int number) { return {number, "as given"}; }

struct LoneAttack : AttackRoll {};
BOOST_DESCRIBE_STRUCT(LoneAttack, (AttackRoll), ())

LoneAttack roll_attack(Play& play, const Rules& /*rules*/) {
  return {{play.number({"hits_ac_10", "The roll that hits AC 10"}, kNumbers, 10),
           play.number({"ac", "The target's armor class"}, kNumbers, 6),
           play.number("bonus", kNumbers, 0), play.roll({"roll", "Attack roll"}, d(20))}};
}

void describe(Sheet& sheet, const LoneAttack& attack, const Rules& /*rules*/) {
  const bool hit = attack.hits();
  sheet.title = "Attack";
  sheet.subtitle = fmt::format("{} {:+} against {}", attack.roll, attack.bonus, attack.needed());
  sheet.brief = {hit ? "a hit" : "a miss"};
  sheet.flag("hit", "Hits", hit);
  sheet.number("hits_ac_10", "Roll that hits AC 10", given(attack.hits_ac_10));
  sheet.number("ac", "Target's AC", given(attack.ac));
  sheet.number("bonus", "Bonus", given(attack.bonus), {.unit = as_bonus});
}

void audit(Findings& /*findings*/, const LoneAttack& /*attack*/, const Rules& /*rules*/) {}

void verify(const LoneAttack& attack, const Rules& /*rules*/) {
  for (const int number : {attack.hits_ac_10, attack.ac, attack.bonus})
    verify_number("A number of the attack", number, kNumbers);
  verify_number("The roll", attack.roll, kD20);
}

struct LoneSave {
  int needed = 0;
  int bonus = 0;
  int roll = 0;
  bool saved = false;
};
BOOST_DESCRIBE_STRUCT(LoneSave, (), (needed, bonus, roll, saved))

LoneSave roll_save(Play& play, const Rules& /*rules*/) {
  const int needed = play.number({"needed", "The number needed"}, kNumbers, 14);
  const int bonus = play.number("bonus", kNumbers, 0);
  const Trial trial = try_save(play, {"roll", "Saving throw"}, needed - bonus);
  return {needed, bonus, trial.roll, trial.passed};
}

void describe(Sheet& sheet, const LoneSave& save, const Rules& /*rules*/) {
  sheet.title = "Saving throw";
  sheet.subtitle = fmt::format("{} {:+} against {}", save.roll, save.bonus, save.needed);
  sheet.brief = {save.saved ? "saved" : "failed"};
  sheet.flag("saved", "Saves", save.saved);
  sheet.number("needed", "Number needed", given(save.needed));
  sheet.number("bonus", "Bonus", given(save.bonus), {.unit = as_bonus});
}

void audit(Findings& /*findings*/, const LoneSave& /*save*/, const Rules& /*rules*/) {}

void verify(const LoneSave& save, const Rules& /*rules*/) {
  for (const int number : {save.needed, save.bonus})
    verify_number("A number of the save", number, kNumbers);
  verify_number("The roll", save.roll, kD20);
}

// What one try by a method could become, with its rolls placed as well as the method allows.
struct Qualification {
  const Method* method = nullptr;
  Maybe<Race> race;  // if the classes are for this race alone
  std::vector<const Race*> races;
  std::vector<const Class*> classes;
};
BOOST_DESCRIBE_STRUCT(Qualification, (), (method, race, races, classes))

Qualification qualify(Play& play, const Rules& rules) {
  std::vector<const Method*> methods = rows_of<Method>(rules.methods);
  // The others begin by choosing a class.
  std::erase_if(methods, [](const Method* it) {
    return it->arrangement == Arrangement::by_gm || !it->class_faces.empty();
  });
  Qualification result{&play.choose({"method", "How to roll abilities"}, methods)};
  if (play.is_pinned("race")) result.race = &play.choose("race", rules.races);
  const std::vector<Hand> hands = roll_hands(play, *result.method, {});
  const auto suffice = [&](const Outline& each) { return Needs(each, play).bar(hands); };
  const Prospects prospects(play, rules, suffice);
  for (const Race& race : rules.races) {
    if (!prospects.obstacle({.race = &race, .level = 1})) result.races.push_back(&race);
  }
  for (const Class& cls : rules.classes) {
    if (!prospects.obstacle({.race = result.race, .class_ = &cls, .level = 1}))
      result.classes.push_back(&cls);
  }
  return result;
}

void describe(Sheet& sheet, const Qualification& result, const Rules& rules) {
  sheet.title = "What the rolls allow";
  sheet.subtitle = "One try by " + result.method->name;
  sheet.brief = {fmt::format("{} of {} races", result.races.size(), rules.races.rows.size()),
                 fmt::format("{} of {} classes", result.classes.size(), rules.classes.rows.size())};
  sheet.word("method", "Method", *result.method, {Show::hidden});
  if (result.race) sheet.word("race", "Classes for", *result.race.row);
  sheet.section("Races");
  for (const Race& race : rules.races)
    sheet.flag("race." + race.id, std::string_view(race.name), has(result.races, race));
  sheet.section("Classes");
  for (const Class& cls : rules.classes)
    sheet.flag("class." + cls.id, std::string_view(cls.name), has(result.classes, cls));
}

void audit(Findings& /*findings*/, const Qualification& /*result*/, const Rules& /*rules*/) {}

void verify(const Qualification& result, const Rules& /*rules*/) {
  if (result.races.empty() && !result.classes.empty())
    refuse("Rolls that allow a class allow some race too.");
}

constexpr auto kAttackPins = std::to_array<PinHelp>({
    {"hits_ac_10", "The roll with which the attacker hits AC 10: as a rule, THAC0 less 10"},
    {"ac", "The target's armor class"},
    {"bonus", "What is added to the roll"},
});
constexpr auto kLoneSavePins = std::to_array<PinHelp>({
    {"needed", "The number needed, from the sheet"},
    {"bonus", "What is added to the roll"},
});
constexpr auto kQualifyPins = std::to_array<PinHelp>({
    {"method", "How abilities are rolled; by default, each method as often"},
    {"race", "Count a class only if this race could take it"},
});

}  // namespace

std::vector<Maker> trial_makers() {
  return {
      make_maker({"attack", "One attack roll against an armor class", kAttackPins}, roll_attack),
      make_maker({"save", "One saving throw", kLoneSavePins}, roll_save),
      make_maker(
          {"qualify", "The races and classes that one try at abilities allows", kQualifyPins},
          qualify)};
}

}  // namespace kiai::oa
