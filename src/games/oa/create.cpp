#include "games/oa/create.hpp"

#include "games/oa/abilities.hpp"
#include "games/oa/armor.hpp"
#include "games/oa/birth.hpp"
#include "games/oa/blanks.hpp"
#include "games/oa/daily.hpp"
#include "games/oa/honor.hpp"
#include "games/oa/levels.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/living.hpp"
#include "games/oa/money.hpp"
#include "games/oa/names.hpp"
#include "games/oa/spells.hpp"
#include "games/oa/training.hpp"
#include "games/oa/world_checks.hpp"

namespace kiai::oa {
namespace {

void verify_clan(const Birth& birth) {
  const Clan& clan = *birth.clan;
  if (!birth.rank) refuse("A character with a family needs a birth rank.");
  clan.family.verify();
  clan.family.verify(clan.self);
  for (const Legacy& legacy : clan.legacies) {
    clan.family.verify(legacy.holder.value_or(0));
    verify_number("A holding's income", legacy.income.value_or(0),
                  {-dice::kMostTableTotal, dice::kMostTableTotal});
  }
  for (const Inheritance& each : clan.inheritances) {
    verify_number("A birthright's count", each.count, {0, kMostInLot});
    if (each.holding)
      verify_number("A share's holding", *each.holding,
                    {0, static_cast<int>(clan.legacies.size()) - 1});
  }
}

void check_callings(Findings& findings, const Character& character, const Rules& rules) {
  const auto check = [&](Outline outline) {
    for (const Ability ability : kAbilities) {
      if (!findings.knows(id_of(ability))) outline.scores[ability] = 0;
    }
    if (!findings.knows("alignment")) outline.alignment = nullptr;
    if (!findings.knows("birth_rank")) outline.rank = nullptr;
    check_outline(findings, outline, rules);
  };
  check(Outline::of(character));
  if (character.is_split()) return;
  for (const Career& later : std::span(character.careers).subspan(1))
    check(Outline::of(character, later));
}

void be_born(Play& play, const Rules& rules, Character& character) {
  if (play.is_pinned("gajin") && play.confirm("gajin", 0)) character.birth.gajin = true;
  choose_homeland(play, rules, character);
  const bool has_family = roll_rank(play, rules, character);
  describe_person(play, rules, character, has_family);
  if (has_family) {
    character.birth.clan = roll_family(play, character);
    roll_ancestry(play, rules, *character.birth.rank, *character.birth.clan);
    roll_birthrights(play, rules, character);
  }
  settle_honor(play, character);
}

// Takes the place of someone who is on a chart already.
void step_into_family(Play& play, const Rules& rules, Character& character,
                      const Character& sibling, int place) {
  character.homeland = sibling.homeland;
  if (homeland_bar(character, *character.homeland)) choose_homeland(play, rules, character);
  character.birth.rank = sibling.birth.rank;
  Clan& clan = character.birth.clan.emplace(*sibling.birth.clan);
  clan.self = place;
  clan.inheritances.clear();
  Person& person = clan.family.people[place];
  character.sex = person.sex;
  character.name = person.name = Name::from(
      play.text({"name", "Name (family name first)"}, [&](Chance&) { return person.name.str(); }));
  describe_age_and_looks(play, rules, character);
  roll_birthrights(play, rules, character);
  take_family_honor(character, sibling);
  character.lived().years = clan.years.value_or(0);
}

}  // namespace

Character create(Play& play, const Rules& rules) {
  constexpr Range kPoints{0, 10};
  return create_heir(play, rules, {play.pinned_number("honor_bonus", kPoints).value_or(0)});
}

Character create_heir(Play& play, const Rules& rules, const Heritage& heritage) {
  Character character;
  Outline outline = pinned_outline(play, rules, heritage.sibling);
  outline.bequest = heritage.points;
  character.abilities = roll_abilities(play, rules, outline);
  character.race = outline.race;
  character.animal = outline.animal;
  character.spirit = outline.spirit;
  character.careers = begin_careers(outline);
  character.alignment = &choose_alignment(play, rules, outline);
  roll_hit_points(play, character);
  bequeath_hit_points(play, character, outline.bequest);

  if (heritage.sibling != nullptr) {
    step_into_family(play, rules, character, *heritage.sibling, heritage.place);
  } else {
    be_born(play, rules, character);
  }

  roll_funds(play, rules, character);
  choose_training(play, rules, character, starting_money({character, rules}).wide_total());
  choose_magic(play, rules, character);
  go_shopping(play, rules, character);
  return character;
}

void audit(Findings& findings, const Character& character, const Rules& rules) {
  const Subject subject =
      at_best(character, rules, [&](std::string_view key) { return findings.knows(key); });
  check_callings(findings, character, rules);
  if (findings.knows("homeland")) findings.add(homeland_bar(character, *character.homeland));
  if (findings.knows("hp") && findings.knows("con")) findings.add(hit_points_bar(subject));
  const auto may_be_mighty = [&](const Career& career) {
    return may_have_exceptional_strength(*career.class_, subject.scores.str);
  };
  if (character.abilities.str_percentile && std::ranges::none_of(character.careers, may_be_mighty))
    findings.add(kClassScores, "Only a warrior with Strength 18 has a percentile");
  for (Finding& finding : review_training(subject, character.training, true).findings)
    findings.add(std::move(finding));
  check_magic(findings, subject);
  for (const Lot<Item>& lot : character.goods.gear) {
    // What is learnt or worn is reported there.
    const bool reported = count_of(character.goods.worn, *lot.item) > 0 ||
                          count_of(character.training.weapons, *lot.item) > 0;
    if (!reported) findings.add(purchase_bar(character, *lot.item));
  }
  findings.add(money_bar(subject, character.goods.spent));
  check_outfit(findings, character, character.goods.worn);
  for (const Career& career : character.careers) {
    const bool at_level =
        level_for(*career.class_, career.xp) == std::min(career.level, last_level(*career.class_));
    if (!at_level)
      findings.add(kExperience, {"{} experience points do not make a {} of level {}", career.xp,
                                 career.class_->id, career.level});
  }
}

void verify(const Character& character, const Rules& /*rules*/) {
  if (character.name.given.empty()) refuse("The character has no given name.");
  constexpr Range kCareers{1, kMostCareers};
  const auto count = static_cast<int>(character.careers.size());
  if (!kCareers.contains(count) || (character.is_split() && count != 2))
    refuse("A character has one to three careers, and a ninja two.");
  if ((character.race->nature == Nature::hengeyokai && !character.animal) ||
      (character.race->nature == Nature::spirit_folk && !character.spirit)) {
    refuse("A hengeyokai needs an animal, and spirit folk a kind of spirit.");
  }
  for (const Career& career : character.careers) {
    verify_number("A level", career.level, {1, kHighestLevel});
    verify_number("Experience", career.xp, {0, kMostExperience});
    const bool first = &career == &character.careers.front();
    if (!first && !career.class_->covers.empty()) refuse("A ninja's own career comes first.");
    if (!character.hp_set && career.hit_dice.empty() && (first || character.is_split()))
      refuse("The {}'s hit dice are missing.", career.class_->id);
    for (const int rolled : career.hit_dice) verify_number("A hit die", rolled, {0, 1'000});
  }
  for (const Ability ability : kAbilities) {
    verify_number(name_of(ability), character.abilities.scores[ability], {1, kHighestScore});
  }
  verify_number("Exceptional Strength", character.abilities.str_percentile.value_or(1), {1, 100});
  if (character.height) verify_number("A height", *character.height, kHeights);
  if (character.weight) verify_number("A weight", *character.weight, kWeights);
  if (character.birth.clan) verify_clan(character.birth);
  verify_today(character);
  verify_life(character);
  const Training& training = character.training;
  const auto verify_all = [](const auto&... baskets) { (verify_counts(baskets), ...); };
  verify_all(training.specialties, training.maneuvers, training.weapons, training.skills,
             character.magic.known, character.magic.prepared, character.magic.taboos,
             character.goods.gear, character.goods.worn);
}

}  // namespace kiai::oa
