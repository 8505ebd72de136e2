#include "games/samurai/game.hpp"
#include "games/samurai/resolution.hpp"
#include "rules/define_game.hpp"
#include "rules/sheet.hpp"

namespace kiai::samurai {
namespace {

constexpr Range kOpposedValues{0, 100};

struct OpposedRoll {
  int skill = 0;
  int roll = 0;
  int rival = 0;
  int rival_roll = 0;
};
BOOST_DESCRIBE_STRUCT(OpposedRoll, (), (skill, roll, rival, rival_roll))

OpposedRoll roll_opposed(Play& play, const Rules& /*rules*/) {
  const int skill = play.number("skill", kOpposedValues, 15);
  const int rival = play.number({"rival", "The rival's skill"}, kOpposedValues, 10);
  const Check own = roll_check(play, "roll", skill);
  const Check other = roll_check(play, {"rival_roll", "The rival's roll"}, rival);
  return {skill, own.die, rival, other.die};
}

const char* verdict(Check own, Check other) {
  const Outcome outcome = opposed(own, other);
  if (outcome == Outcome::win) return "win";
  if (outcome == Outcome::tie) return "tie";
  if (outcome == Outcome::partial_success) return "partial success";
  return opposed(other, own) == Outcome::loss ? "both fail" : "loss";
}

void describe(Sheet& sheet, const OpposedRoll& rolled, const Rules& /*rules*/) {
  const Check own{rolled.skill, rolled.roll};
  const Check other{rolled.rival, rolled.rival_roll};
  sheet.title = "Opposed roll";
  sheet.subtitle =
      fmt::format("{} on {}, against {} on {}", own.die, own.value, other.die, other.value);
  sheet.brief = {verdict(own, other)};
  sheet.text("outcome", "Outcome", verdict(own, other));
  sheet.text("result", "Own roll", std::string(name_of(own.result())));
  sheet.text("rival_result", "Rival's roll", std::string(name_of(other.result())));
  sheet.number("skill", "Skill", {own.value, "as given"});
  sheet.number("rival", "Rival's skill", {other.value, "as given"});
}

void audit(Findings& /*findings*/, const OpposedRoll& /*rolled*/, const Rules& /*rules*/) {}

void verify(const OpposedRoll& rolled, const Rules& /*rules*/) {
  constexpr Range kRolls{1, kFaces};
  if (!kOpposedValues.contains(rolled.skill) || !kOpposedValues.contains(rolled.rival))
    refuse("A skill is in {}.", kOpposedValues.str());
  if (!kRolls.contains(rolled.roll) || !kRolls.contains(rolled.rival_roll))
    refuse("A roll is in {}.", kRolls.str());
}

constexpr auto kLoneOpposedPins = std::to_array<PinHelp>({
    {"skill", "The skill, trait or statistic, with its modifiers"},
    {"rival", "The same for the other side"},
});

}  // namespace

std::vector<Maker> trial_makers() {
  return {
      make_maker({"opposed", "One skill rolled against another", kLoneOpposedPins}, roll_opposed)};
}

}  // namespace kiai::samurai
