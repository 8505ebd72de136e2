#include "games/eotfm/game.hpp"
#include "games/eotfm/life_path.hpp"
#include "games/eotfm/scores.hpp"
#include "rules/define_game.hpp"
#include "rules/play.hpp"
#include "rules/sheet.hpp"

namespace kiai::eotfm {
namespace {

struct LonePath {
  const SocialClass* parents = nullptr;
  std::vector<Step> path;

  [[nodiscard]] Character lived() const { return {.parents = parents, .path = path}; }
};
BOOST_DESCRIBE_STRUCT(LonePath, (), (parents, path))

LonePath roll_path(Play& play, const Rules& rules) {
  Character character;
  live_youth(play, character, rules);
  return {character.parents, std::move(character.path)};
}

bool ends_a_stage(const Step& step) { return !step.fate->roll_on && step.fate->born_again.empty(); }

void describe(Sheet& sheet, const LonePath& life, const Rules& /*rules*/) {
  const Character character = life.lived();
  const Fate& childhood = *std::ranges::find_if(life.path, ends_a_stage)->fate;
  const Fate& adolescence = *life.path.back().fate;
  sheet.title = "Life path";
  sheet.subtitle = "Parents' class: " + life.parents->name;
  sheet.brief = {childhood.name, adolescence.name};
  sheet.word("social_class", "Parents' class", *life.parents, {Show::hidden});
  sheet.word("childhood", "Childhood", childhood, {Show::hidden});
  sheet.word("adolescence", "Adolescence", adolescence, {Show::hidden});
  sheet.word("standing", "Class in the end", character.standing());
  sheet.flag("genin", "Genin", is(character, Stat::genin));
  sheet.flag("ronin", "Ronin", is(character, Stat::ronin));
  if (!sheet.full()) return;
  for (const Step& step : life.path)
    sheet.note(step.fate->name, step.fate->about, step.fate->cite());
}

void audit(Findings& findings, const LonePath& life, const Rules& /*rules*/) {
  audit_path(findings, life.lived());
}

void verify(const LonePath& life, const Rules& /*rules*/) {
  if (std::ranges::none_of(life.path, ends_a_stage)) refuse("The life path has no childhood.");
}

constexpr auto kPathPins = std::to_array<PinHelp>({
    {"social_class", "The parents' class: samurai, peasant, artisan, merchant or below"},
    {"childhood,adolescence", "A fate, by name or by roll"},
});

}  // namespace

std::vector<Maker> trial_makers() {
  return {make_maker({"life-path", "The parents' class and both fates", kPathPins}, roll_path)};
}

}  // namespace kiai::eotfm
