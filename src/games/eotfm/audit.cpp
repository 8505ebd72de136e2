#include "games/eotfm/actions.hpp"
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

void verify_career(const Career& career, const Rules& rules) {
  verify_number("number of games", career.games, {0, kMostInLot});
  verify_number("wounds", career.wounds, {0, 10 * kMostMoney});
  for (const auto& [stat, value] : career.gains) {
    const int most = stat == Stat::money ? kMostMoney : kMostValue;
    verify_number("gain in " + id_of(stat), value, {-most, most});
  }
  verify_unlisted(career.training);
  verify_unlisted(career.attack_forms);
  verify_unlisted(career.defense_forms);
  if (!career.beast) return;
  const Beast& beast = *career.beast;
  verify_number("hit points", beast.hp, {1, kMostValue});
  verify_number("changes of form", beast.changes, {0, kMostValue});
  for (const Roll& roll : rules.rolls) {
    if (!is_ability(roll.stat)) continue;
    const auto score = std::ranges::find(beast.scores, roll.stat, &Given::stat);
    verify_number(roll.name, score != beast.scores.end() ? score->value : -1, {0, kMostValue});
  }
}

void audit_career(Findings& findings, const Character& character, const Rules& rules) {
  for (const auto& [stat, by] : character.career->gains) {
    if (stat != Stat::home_honor && !character.is_known(stat)) continue;
    if (is_ability(stat)) {
      const int score = ability(character, stat, rules).total();
      if (score > rules[Fig::highest_score]) findings.add(bar_given({stat, score}, rules));
    } else if (by < 0 && stat == Stat::money && money_of(character, rules) < 0) {
      findings.add(kFunds, "more money is spent than there was");
    } else if (by < 0 && stat != Stat::money && tally(character, stat).total() < 0) {
      findings.add(kPoints, fmt::format("more {} is spent than there was", name_of(stat, rules)));
    }
  }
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
  // A visitor keeps the scores of another game.
  for (const Given& given : character.given) {
    if (!character.visit) findings.add(bar_given(given, rules));
  }
  if (character.career) audit_career(findings, character, rules);
  if (character.switched) {
    findings.add(bar_switch(*character.switched->first, rules));
    findings.add(bar_switch(*character.switched->second, rules));
  }
  if (!character.paper) {
    audit_path(findings, character);
    if (character.magic && character.beast() == nullptr) findings.add(bar_magic(character, rules));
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
  if (character.career) verify_career(*character.career, rules);
  if (!character.visit) return;
  verify_number("attack bonus", character.visit->attack, {-kMostValue, kMostValue});
  verify_unlisted(character.visit->stored);
}

}  // namespace kiai::eotfm
