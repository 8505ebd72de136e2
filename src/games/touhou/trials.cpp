#include "games/touhou/checks.hpp"
#include "games/touhou/game.hpp"
#include "rules/define_game.hpp"
#include "rules/sheet.hpp"

namespace kiai::touhou {
namespace {

constexpr Range kTrialDcs{0, 200};
constexpr Range kTrialBonuses{-100, 200};

struct LoneCasting {
  int dc = 0;
  int drain_bonus = 0;
  int control_bonus = 0;
  int roll = 0;
  std::optional<int> control;
  int cost = 0;
  bool works = false;
  bool tiring = false;
  Maybe<Hazard> failure;
};
BOOST_DESCRIBE_STRUCT(LoneCasting, (),
                      (dc, drain_bonus, control_bonus, roll, control, cost, works, tiring, failure))

LoneCasting roll_casting(Play& play, const Rules& rules) {
  Attempt attempt{.dc = play.number({"dc", "Casting DC"}, kTrialDcs, 25)};
  attempt.drain_bonus = play.number("drain_bonus", kTrialBonuses, 12);
  attempt.control_bonus = play.number("control_bonus", kTrialBonuses, attempt.drain_bonus);
  attempt.half_drain = play.confirm({"half_drain", "Does a domain halve the drain?"}, 0);
  const Cast result = cast(play, attempt, rules);
  return {.dc = attempt.dc,
          .drain_bonus = attempt.drain_bonus,
          .control_bonus = attempt.control_bonus,
          .roll = result.drain.die,
          .control = result.control ? std::optional(result.control->die) : std::nullopt,
          .cost = result.cost,
          .works = result.works,
          .tiring = result.tiring,
          .failure = result.failure};
}

void describe(Sheet& sheet, const LoneCasting& casting, const Rules& rules) {
  sheet.title = "Dynamic casting";
  sheet.subtitle = fmt::format("Drain check {} {:+} against DC {}", casting.roll,
                               casting.drain_bonus, casting.dc);
  if (casting.control)
    sheet.subtitle += fmt::format(", control {} {:+}", *casting.control, casting.control_bonus);
  sheet.brief = {casting.works ? "it works" : "it fails", fmt::format("drain {}", casting.cost)};
  sheet.flag("works", "Works", casting.works);
  sheet.number("cost", "Drain", {casting.cost, "rolled", rules.drain.at(casting.dc).cite()});
  sheet.flag("tiring", "Tires her", casting.tiring);
  sheet.number("dc", "Casting DC", {casting.dc, "as given"});
  sheet.number("drain_bonus", "Drain bonus", {casting.drain_bonus, "as given"}, {.unit = as_bonus});
  sheet.number("control_bonus", "Control bonus", {casting.control_bonus, "as given"},
               {.unit = as_bonus});
  if (!casting.failure) return;
  const Hazard& failure = *casting.failure.row;
  sheet.word("failure", "Control failure", failure, {Show::hidden});
  if (sheet.full()) sheet.note(failure.name, failure.about, failure.cite());
}

void audit(Findings& /*findings*/, const LoneCasting& /*casting*/, const Rules& /*rules*/) {}

void verify(const LoneCasting& casting, const Rules& /*rules*/) {
  constexpr Range kFaces{1, 20};
  if (!kTrialDcs.contains(casting.dc)) refuse("A casting DC is in {}.", kTrialDcs.str());
  if (!kTrialBonuses.contains(casting.drain_bonus) ||
      !kTrialBonuses.contains(casting.control_bonus))
    refuse("A bonus is in {}.", kTrialBonuses.str());
  if (!kFaces.contains(casting.roll) || !kFaces.contains(casting.control.value_or(1)))
    refuse("A check's roll is in {}.", kFaces.str());
}

constexpr auto kCastingPins = std::to_array<PinHelp>({
    {"dc", "The casting DC, with metamagic and augmentation"},
    {"drain_bonus", "All that is added to the drain check"},
    {"control_bonus", "The same for the control check, if it differs"},
    {"half_drain", "Yes if a domain halves the drain"},
});

}  // namespace

std::vector<Maker> trial_makers() {
  return {make_maker({"casting", "One dynamic casting, with drain and control", kCastingPins},
                     roll_casting)};
}

}  // namespace kiai::touhou
