#include "games/oa/outline.hpp"

#include "base/words.hpp"
#include "games/oa/birth.hpp"
#include "games/oa/levels.hpp"
#include "games/oa/limits.hpp"

namespace kiai::oa {
namespace {

constexpr int kHumanBest = 18;

bool allows(AlignmentLimit limit, const Alignment& alignment) {
  switch (limit) {
    case AlignmentLimit::any:
      return true;
    case AlignmentLimit::lawful:
      return alignment.order == Order::lawful;
    case AlignmentLimit::non_lawful:
      return alignment.order != Order::lawful;
    case AlignmentLimit::chaotic:
      return alignment.order == Order::chaotic;
    case AlignmentLimit::good:
      return alignment.morals == Morals::good;
    case AlignmentLimit::non_good:
      return alignment.morals != Morals::good;
    case AlignmentLimit::evil:
      return alignment.morals == Morals::evil;
  }
  return false;
}

void check_alignment(Findings& findings, const Outline& outline, const auto* who) {
  if (who == nullptr || outline.alignment == nullptr || allows(who->alignment, *outline.alignment))
    return;
  findings.add(kAlignment, {"{}: the alignment must be {}, which {} is not", who->name,
                            id_of(who->alignment), outline.alignment->id});
}

// Before there is an alignment, two limits may already leave none.
void check_agreement(Findings& findings, const Class* cls, const Animal* animal,
                     const Rules& rules) {
  if (cls == nullptr || animal == nullptr) return;
  const auto suits = [&](const Alignment& it) {
    return allows(cls->alignment, it) && allows(animal->alignment, it);
  };
  if (std::ranges::any_of(rules.alignments, suits)) return;
  findings.add(kAlignment, {"A {} must be {}, and a {} must be {}", cls->id, id_of(cls->alignment),
                            animal->id, id_of(animal->alignment)});
}

void check_kind(Findings& findings, const Outline& outline) {
  const Race& race = *outline.race;
  if (outline.animal != nullptr && race.nature != Nature::hengeyokai) {
    findings.add(kRaceClass, {"{}: only a hengeyokai has an animal", race.name});
  }
  if (outline.spirit != nullptr && race.nature != Nature::spirit_folk) {
    findings.add(kRaceClass, {"{}: only spirit folk have a kind of spirit", race.name});
  }
}

void check_class(Findings& findings, const Outline& outline, const Class& cls, int level) {
  if (level > last_level(cls)) {
    findings.add(kLevelLimit, {"{}: the class ends at level {}", cls.name, last_level(cls)});
  }
  if (outline.race == nullptr) return;
  const auto open = std::ranges::find(outline.race->classes, &cls, &OpenClass::class_);
  if (open == outline.race->classes.end()) {
    findings.add(kRaceClass, {"{} is not open to the {} race", cls.name, outline.race->id});
  } else if (open->limit > 0 && level > open->limit + outline.past_limit &&
             level <= last_level(cls)) {
    findings.add(kLevelLimit,
                 {"{}: the {} race stops at level {}", cls.name, outline.race->id, open->limit});
  }
}

void check_score(Findings& findings, const Rule& rule, const Limits& limits, Ability ability,
                 int score) {
  if (score < limits.least) {
    findings.add(rule, {"{} needs {} {}, and this one has {}", limits.least_by->name,
                        name_of(ability), limits.least, score});
  } else if (score > limits.most) {
    findings.add(rule, {"{} has at most {} {}, and this one has {}", limits.most_by->name,
                        name_of(ability), limits.most, score});
  }
}

// How far a character got before this rule stopped it.
auto progress(const Finding& finding) { return std::ranges::find(kRules, finding.rule); }

}  // namespace

std::string_view name_of(Ability ability) {
  constexpr std::array<std::string_view, 6> kNames = {"Strength",     "Dexterity", "Constitution",
                                                      "Intelligence", "Wisdom",    "Charisma"};
  return kNames[static_cast<std::size_t>(ability)];
}

Outline Outline::of(const Character& character) {
  const bool split = character.is_split();
  return {.race = character.race,
          .animal = character.animal,
          .spirit = character.spirit,
          .class_ = character.careers.front().class_,
          .cover = split ? character.outward().class_ : nullptr,
          .alignment = character.alignment,
          .rank = character.birth.gajin ? nullptr : character.birth.rank.row,
          .scores = character.abilities.at_first(),
          .level = character.careers.front().level,
          .cover_level = split ? character.outward().level : 0,
          .past_limit = character.so_far().is(Mark::wished_level) ? 1 : 0};
}

Outline Outline::of(const Character& character, const Career& later) {
  return {.race = character.race,
          .class_ = later.class_,
          .alignment = character.alignment,
          .level = later.level,
          .past_limit = of(character).past_limit};
}

bool Outline::has_body() const {
  return race != nullptr && (race->nature != Nature::hengeyokai || animal != nullptr);
}

int Outline::modifier(Ability ability) const {
  return race->modifiers[ability] + (animal != nullptr ? animal->modifiers[ability] : 0);
}

// A hengeyokai meets the limits first, and the animal may then take a score below them.
Limits race_limits(const Outline& outline, Ability ability) {
  const int shift = outline.animal != nullptr ? outline.animal->modifiers[ability] : 0;
  return {outline.race->minimum[ability] + shift,
          outline.race->maximum[ability] + std::min(shift, 0), outline.race, outline.race};
}

Limits class_limits(const Outline& outline, Ability ability) {
  Limits limits{.most = kHighestScore};
  for (const Class* cls : {outline.class_, outline.cover}) {
    if (cls == nullptr) continue;
    if (cls->minimum[ability] > limits.least) {
      limits.least = cls->minimum[ability];
      limits.least_by = cls;
    }
    const bool capped = ability == Ability::str && !cls->warrior && cls->covers.empty();
    const int most = capped ? kHumanBest : cls->maximum[ability];
    if (most > 0 && most < limits.most) {
      limits.most = most;
      limits.most_by = cls;
    }
  }
  return limits;
}

void check_outline(Findings& findings, const Outline& outline, const Rules& rules) {
  if (outline.race != nullptr) check_kind(findings, outline);
  if (outline.class_ != nullptr) {
    const Experience experience = experience_of(outline);
    check_class(findings, outline, *outline.class_, experience.level);
    if (outline.cover != nullptr)
      check_class(findings, outline, *outline.cover, experience.cover_level);
    if (outline.cover != nullptr && !has(outline.class_->covers, *outline.cover)) {
      findings.add(kCoverClass,
                   {"{} cannot be paired with {}", outline.class_->name, outline.cover->id});
    }
  }
  if (outline.alignment == nullptr)
    check_agreement(findings, outline.class_, outline.animal, rules);
  check_alignment(findings, outline, outline.class_);
  check_alignment(findings, outline, outline.cover);
  check_alignment(findings, outline, outline.animal);
  if (outline.rank != nullptr && outline.race != nullptr && outline.class_ != nullptr &&
      outline.outward() != nullptr) {
    findings.add(rank_bar(outline, rules));
  }
  for (const Ability ability : kAbilities) {
    const int score = outline.scores[ability];
    if (score == 0) continue;
    if (outline.race != nullptr) {
      Limits limits = race_limits(outline, ability);
      if (!outline.has_body()) limits.least = 1;  // an animal may yet lower it
      check_score(findings, kRaceScores, limits, ability, score);
    }
    check_score(findings, kClassScores, class_limits(outline, ability), ability, score);
  }
}

template <class R, class Rows>
Bar Prospects::obstacle(Outline outline, const R* Outline::* field, const Rows& rows) const {
  Bar furthest;
  for (const auto& row : rows) {
    if constexpr (std::is_pointer_v<std::remove_cvref_t<decltype(row)>>) {
      outline.*field = row;
    } else {
      outline.*field = &row;
    }
    Bar bar = obstacle(outline);
    if (!bar) return std::nullopt;
    if (!furthest || progress(*bar) > progress(*furthest)) furthest = std::move(bar);
  }
  return furthest;
}

Bar Prospects::obstacle(const Outline& outline) const {
  Findings findings;
  check_outline(findings, outline, rules_);
  for (Finding& finding : findings) {
    if (play_.blocks(finding)) return std::move(finding);
  }
  if (Bar bar = also_ ? also_(outline) : Bar()) return bar;
  if (outline.race == nullptr) return obstacle(outline, &Outline::race, rules_.races);
  if (outline.class_ == nullptr) return obstacle(outline, &Outline::class_, rules_.classes);
  if (outline.outward() == nullptr)
    return obstacle(outline, &Outline::cover, outline.class_->covers);
  if (!outline.has_body()) return obstacle(outline, &Outline::animal, rules_.animals);
  if (outline.alignment == nullptr)
    return obstacle(outline, &Outline::alignment, rules_.alignments);
  return std::nullopt;
}

}  // namespace kiai::oa
