#include "games/eotfm/equipment.hpp"
#include "games/eotfm/life_path.hpp"
#include "games/eotfm/limits.hpp"

namespace kiai::eotfm {
namespace {

void verify_number(std::string_view what, std::int64_t number, Range allowed) {
  if (number >= allowed.low && number <= allowed.high) return;
  refuse("A character's {} cannot be {}.", what, number);
}

void verify_rolls(const Character& character, const Rules& rules) {
  verify_counts(character.rolls);
  for (const Roll& roll : rules.rolls) {
    const bool given = is_ability(roll.stat) && character.given_value(roll.stat);
    verify_number("roll for " + roll.name, count_of(character.rolls, roll),
                  given ? Range{0, 0} : Range{1, kMostValue});
  }
  if (!character.switched) return;
  for (const Roll* roll : {character.switched->first, character.switched->second}) {
    if (count_of(character.rolls, *roll) == 0)
      refuse("There is no roll of {} to switch.", roll->name);
  }
}

void verify_unlisted(const std::vector<Unlisted>& list) {
  for (const Unlisted& each : list)
    verify_number("count of " + each.name, each.count, {1, kMostInLot});
}

void verify_paper(const Paper& paper) {
  verify_number("bonus to POW", paper.pow_bonus.value_or(0), {0, kMostValue});
  verify_counts(paper.features);
  verify_counts(paper.advancements);
  verify_unlisted(paper.training);
  verify_unlisted(paper.attack_forms);
  verify_unlisted(paper.defense_forms);
}

}  // namespace

Bar bar_given(const Given& given, const Rules& rules) {
  const Range scores{rules[Fig::lowest_score], rules[Fig::highest_score]};
  if (!is_ability(given.stat) || scores.contains(given.value)) return {};
  return Finding{&kScores,
                 {"{} is from {} to {}, not {}", rules.roll_for(given.stat).name, scores.low,
                  scores.high, given.value}};
}

Bar bar_switch(const Roll& roll, const Rules& rules) {
  if (is_ability(roll.stat) || rules.rulings.switch_money) return {};
  return Finding{&kSwitch, "the roll for money cannot be switched"};
}

Bar bar_magic(const Character& character, const Rules& rules) {
  if (pow_of(character, Abilities(character, rules), rules).total() > 0) return {};
  return Finding{&kMagic, "magic needs a POW of 1 or more"};
}

void audit(Findings& findings, const Character& character, const Rules& rules) {
  for (const Given& given : character.given) findings.add(bar_given(given, rules));
  if (character.switched) {
    findings.add(bar_switch(*character.switched->first, rules));
    findings.add(bar_switch(*character.switched->second, rules));
  }
  if (!character.paper) {
    audit_path(findings, character);
    if (character.magic) findings.add(bar_magic(character, rules));
  }
  for (Finding& finding : Shopper(character, rules).review(character.gear).findings) {
    findings.push_back(std::move(finding));
  }
}

void verify(const Character& character, const Rules& rules) {
  constexpr Range kValues{0, kMostValue};
  if (character.paper) verify_paper(*character.paper);
  if (!character.paper) verify_rolls(character, rules);
  verify_number("age", character.age.value_or(0), kValues);
  for (const auto& [stat, value] : character.given) {
    verify_number(id_of(stat), value, {0, stat == Stat::money ? kMostMoney : kMostValue});
  }
  verify_number("hit die", character.hit_die, kValues);
  verify_number("number of fates", std::ssize(character.path), kValues);
  for (const Step& step : character.path) {
    verify_number("number of boons", std::ssize(step.gains), kValues);
  }
  verify_counts(character.gear);
  verify_unlisted(character.other_gear);
}

}  // namespace kiai::eotfm
