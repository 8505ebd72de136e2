#include "games/oa/abilities.hpp"

#include "games/oa/limits.hpp"

namespace kiai::oa {
namespace {

constexpr Cite kAbilityRules{"Oriental Adventures, Abilities"};

std::optional<int> percentile(const Subject& subject) {
  return subject.scores.str == kExceptional ? subject.who.abilities.str_percentile : std::nullopt;
}

Sum starting_terms(const Character& character, Ability ability, int score) {
  const Abilities& abilities = character.abilities;
  const int bequeathed = abilities.bequeathed.value_or(Scores())[ability];
  const int rolled = abilities.rolled[ability];
  Sum sum = rolled == 0 ? Sum(score - bequeathed, "as set", kSetByHand)
                        : Sum(rolled, "rolled", kAbilityRules);
  sum.add(bequeathed, "the last character's honor", kHonorRules);
  if (rolled == 0) return sum;
  sum.add(character.race->modifiers[ability], std::string_view(character.race->name),
          character.race->cite());
  if (const Animal* animal = character.animal) {
    sum.add(animal->modifiers[ability], std::string_view(animal->name), animal->cite());
  }
  if (score > sum.total()) sum.bring_to(score, "raised to the minimum", kOwnRule);
  sum.bring_to(score, "lowered to the maximum", {"Oriental Adventures, Tables 10 and 12"});
  return sum;
}

}  // namespace

Sum score_terms(const Character& character, Ability ability) {
  const int first = character.abilities.at_first()[ability];
  Sum sum = starting_terms(character, ability, first);
  sum.add(character.abilities.scores[ability] - first, "changed in play", kAbilityRules);
  return sum;
}

Sum comeliness(const Subject& subject) {
  const Abilities& abilities = subject.who.abilities;
  const int charisma = abilities.at_first().cha;
  const Modifier& row = subject.rules.comeliness_by_charisma.at(charisma);
  Sum sum = abilities.com_set ? Sum(*abilities.com_set, "as set", kSetByHand)
                              : Sum(abilities.com_roll, "rolled", row.cite());
  if (!abilities.com_set) sum.add(row.modifier, {"Charisma {}", charisma}, row.cite());
  sum.add(subject.scores.cha - charisma, "later change of Charisma", row.cite());
  return sum;
}

int comeliness_reaction(const Rules& rules, int comeliness) {
  return static_cast<int>(std::int64_t{comeliness} * rules.comeliness.at(comeliness).reaction /
                          100);
}

bool may_have_exceptional_strength(const Class& outward, int strength) {
  return outward.warrior && strength == kExceptional;
}

const Strength& strength_row(const Subject& subject) {
  if (const auto roll = percentile(subject)) return subject.rules.exceptional_strength.at(*roll);
  return subject.rules.strength.at(subject.scores.str);
}

std::string strength_text(const Subject& subject) {
  if (const auto roll = percentile(subject))
    return fmt::format("{}/{:02}", kExceptional, *roll % 100);
  return std::to_string(subject.scores.str);
}

int overhead_lift(const Subject& subject) {
  constexpr int kPoundsAPoint = 10;
  const int points = subject.scores.str > kExceptional ? 100 : percentile(subject).value_or(0);
  int pounds = kPoundsAPoint * std::min(subject.scores.str, kExceptional);
  for (const Strength& row : subject.rules.exceptional_strength) {
    pounds +=
        row.lift_per_point * std::max(std::min(points, row.range.high) - row.range.low + 1, 0);
  }
  return pounds;
}

}  // namespace kiai::oa
