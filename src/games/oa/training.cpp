#include "games/oa/training.hpp"

#include "games/oa/features.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/weapons.hpp"

namespace kiai::oa {
namespace {

constexpr int kStyleSlotsALevel = 2;

// The careers that share one pool of slots: all but a ninja's own.
std::span<const Career> schooling(const Character& who) {
  return std::span(who.careers).subspan(who.is_split() ? 1 : 0);
}

bool any_class(const Character& who, const auto& holds) {
  return std::ranges::any_of(schooling(who), holds,
                             [](const Career& it) -> auto& { return *it.class_; });
}

struct Allowance {
  int first = 0, fighting = 0, later = 0;
};

// A fallen kensai does not begin again as a bushi, and has only the slots of later levels.
Allowance allowance_of(const Character& who, const Career& career) {
  const Class& cls = *career.class_;
  if (!who.so_far().is(Mark::fallen) || &career != &who.outward() || who.careers.size() < 2)
    return {cls.slots, cls.weapon_slots, added_slots(career)};
  const int fell_at = who.careers[who.careers.size() - 2].level;
  return {.later = std::max(added_slots(career) - added_slots({&cls, fell_at}), 0)};
}

int specialty_slots(const Character& who, const Lot<Weapon>& specialty) {
  const Weapon& weapon = *specialty.item;
  const bool cheap =
      weapon.melee || (weapon.missile && weapon.missile->launcher == Launcher::crossbow);
  const bool required =
      any_class(who, [&](const Class& it) { return it.required_specialty == &weapon; });
  return (required ? 1 : cheap ? 2 : 3) + specialty.count - 1;
}

int style_slots(const Subject& subject, const Training& training) {
  if (!training.style) return 0;
  const int maneuvers = static_cast<int>(training.maneuvers.size());
  const int free_maneuvers = maneuvers > 0 ? effect_of(subject, Effect::free_maneuvers).total() : 0;
  return (has_free_style(subject.who, training) ? 0 : 1) +
         static_cast<int>(training.later_styles.size()) + std::max(maneuvers - free_maneuvers, 0);
}

void count_weapons(Slots& slots, const Character& who, const Training& training) {
  for (const Lot<Weapon>& specialty : training.specialties) {
    slots.all.spent += specialty_slots(who, specialty);
    slots.later.spent += specialty.count - 1;
  }
  const auto count = [&](const Weapon& weapon) {
    if (weapon.ninja && slots.ninja.left() > 0) {
      ++slots.ninja.spent;
    } else {
      ++slots.all.spent;
      ++slots.fighting.spent;
    }
  };
  if (training.chosen_weapon && !who.career(Calling::kensai)) count(*training.chosen_weapon);
  for (const auto& [weapon, times] : training.weapons) {
    if (weapon != training.chosen_weapon && count_of(training.specialties, *weapon) == 0)
      count(*weapon);
  }
}

void review_specialties(Findings& findings, const Character& who, const Training& training) {
  const Class& cls = *who.outward().class_;
  for (const auto& [weapon, times] : training.specialties) {
    findings.add(specialty_bar(who, *weapon));
    if (times > (weapon->melee ? 2 : 1)) {
      findings.add(kProficiencies,
                   {"{}: specialization can be doubled once, and only in melee", weapon->name});
    }
  }
  if (who.career(Calling::bushi) && !who.career(Calling::samurai) &&
      training.specialties.size() > 1) {
    findings.add(kProficiencies, "A bushi specializes in one weapon only");
  }
  if (cls.required_specialty && count_of(training.specialties, *cls.required_specialty) == 0) {
    findings.add(kProficiencies,
                 {"A {} must specialize in the {}", cls.id, cls.required_specialty->id});
  }
}

void review_style(Findings& findings, const Subject& subject, const Training& training) {
  const auto known = maneuvers_known(subject.who, training);
  const std::vector<const Style*> styles = styles_known(training);
  for (const Lot<Maneuver>& lot : training.maneuvers) {
    const Maneuver* maneuver = lot.item;
    const auto teaches = [&](const Style* style) { return has(style->maneuvers, *maneuver); };
    const auto leads_to = [&](const Style* style) {
      return teaches(style) && is_ready_for(*maneuver, *style, known);
    };
    if (std::ranges::none_of(styles, teaches) || lot.count > 1) {
      findings.add(kMartialArts,
                   {"{} must belong to a known style, and be taken once", maneuver->name});
    } else if (std::ranges::none_of(styles, leads_to)) {
      findings.add(kMartialArts, {"{} comes after all the style's maneuvers below rank {}",
                                  maneuver->name, maneuver->rank});
    }
  }
  if (style_slots(subject, training) >
      std::ssize(styles) * kStyleSlotsALevel * subject.who.highest_level()) {
    findings.add(kMartialArts,
                 {"A style takes at most {} slots for each level", kStyleSlotsALevel});
  }
}

void review_weapons(Findings& findings, const Character& who, const Training& training,
                    bool finished) {
  const auto known = weapons_known(training);
  for (const Weapon* weapon : known) findings.add(weapon_bar(who, *weapon));
  for (const auto& [weapon, times] : training.weapons) {
    if (times > 1) findings.add(kProficiencies, {"{} can be learnt only once", weapon->name});
  }
  if (!finished) return;
  for (const Weapon* weapon : known) {
    if (weapon->style_only && !training.style) {
      findings.add(kMartialArts, {"{} is used only within a martial style", weapon->name});
    }
  }
  const Career& career = who.outward();
  const int bow_level = career.class_->bow_level;
  if (bow_level > 0 && career.level >= bow_level &&
      std::ranges::none_of(known, [](auto* it) { return is_bow(*it); })) {
    findings.add(kProficiencies,
                 {"A {} must know a bow by level {}", career.class_->id, bow_level});
  }
}

}  // namespace

int added_slots(const Career& career) {
  const int levels = career.class_->levels_per_slot;
  return levels == 1 ? career.level - 1 : career.level / levels;
}

bool has_free_style(const Character& character, const Training& training) {
  return character.career(Calling::monk) || character.career(Calling::shukenja) ||
         (character.career(Calling::kensai) && !training.chosen_weapon);
}

bool may_choose_weapon(const Subject& subject) {
  return subject.who.career(Calling::kensai) ||
         effect_of(subject, Effect::chosen_to_hit).total() != 0 ||
         effect_of(subject, Effect::chosen_damage).total() != 0;
}

Basket<Skill> skills_known(const Character& character, const Training& training) {
  constexpr std::size_t kUsualSkills = 12;
  Basket<Skill> known;
  known.reserve(kUsualSkills);
  known = training.skills;
  const auto know = [&](const Skill& skill) {
    if (count_of(known, skill) == 0) known.push_back({&skill});
  };
  for (const Career& career : schooling(character)) {
    for (const Skill* skill : career.class_->free_skills) know(*skill);
    for (const auto& [skill, level] : career.class_->required_skills) {
      if (career.level >= level) know(*skill);
    }
  }
  return known;
}

std::vector<const Maneuver*> maneuvers_known(const Character& character, const Training& training) {
  std::vector<const Maneuver*> known;
  for (const Lot<Maneuver>& lot : training.maneuvers) known.push_back(lot.item);
  for (const Career& career : schooling(character)) {
    const Maneuver* given = career.class_->free_maneuver;
    if (given != nullptr && !has(known, *given)) known.push_back(given);
  }
  return known;
}

std::vector<const Style*> styles_known(const Training& training) {
  std::vector<const Style*> known = training.later_styles;
  if (training.style) known.insert(known.begin(), training.style);
  return known;
}

std::vector<const Weapon*> weapons_known(const Training& training) {
  std::vector<const Weapon*> known;
  known.reserve(training.specialties.size() + training.weapons.size() + 1);
  const auto know = [&](const Weapon* weapon) {
    if (weapon != nullptr && !has(known, *weapon)) known.push_back(weapon);
  };
  for (const Lot<Weapon>& lot : training.specialties) know(lot.item);
  know(training.chosen_weapon);
  for (const Lot<Weapon>& lot : training.weapons) know(lot.item);
  return known;
}

bool is_ready_for(const Maneuver& maneuver, const Style& style,
                  const std::vector<const Maneuver*>& known) {
  return std::ranges::all_of(style.maneuvers, [&](const Maneuver* other) {
    return other->rank >= maneuver.rank || has(known, *other);
  });
}

Sum slot_terms(const Character& character) {
  constexpr std::string_view kSource = "Oriental Adventures, Table 56";
  Sum sum;
  for (const Career& career : schooling(character)) {
    const Class& cls = *career.class_;
    const Allowance allowance = allowance_of(character, career);
    sum.add(allowance.first, std::string_view(cls.id), cls.cite(kSource));
    sum.add(allowance.later, {"level {}", career.level}, {kSource, cls.slots_status, cls.pack});
  }
  if (!character.is_split()) return sum;
  const Career& ninja = character.careers.front();
  sum.add(ninja.class_->slots + added_slots(ninja), "for ninja weapons",
          ninja.class_->cite(kSource));
  return sum;
}

Slots count_slots(const Subject& subject, const Training& training) {
  const Character& who = subject.who;
  Slots slots;
  for (const Career& career : schooling(who)) {
    const Allowance allowance = allowance_of(who, career);
    slots.later.total += allowance.later;
    slots.all.total += allowance.first + allowance.later;
    slots.fighting.total += allowance.fighting + allowance.later;
  }
  if (who.is_split())
    slots.ninja.total = who.careers.front().class_->slots + added_slots(who.careers.front());

  count_weapons(slots, who, training);
  const int for_style = style_slots(subject, training);
  slots.all.spent += for_style;
  slots.fighting.spent += for_style;
  const bool tribal = who.outward().class_->calling == Calling::barbarian &&
                      who.careers.size() == 1 && who.homeland->wild;
  for (const Lot<Skill>& lot : skills_known(who, training)) {
    const Skill& skill = *lot.item;
    const int times = lot.count;
    const bool free = any_class(who, [&](const Class& it) { return has(it.free_skills, skill); });
    const int to_learn = free ? 0 : skill.slots;
    const bool foreign = tribal && !has(who.homeland->skills, skill);
    slots.all.spent += to_learn + times - 1;
    slots.later.spent += (foreign ? to_learn : 0) + times - 1;
  }
  return slots;
}

bool may_specialize(const Class& cls) {
  return cls.calling == Calling::bushi || cls.required_specialty || !cls.specialties.empty();
}

Bar specialty_bar(const Character& character, const Weapon& weapon) {
  const auto allows = [&](const Class& cls) {
    return cls.calling == Calling::bushi || &weapon == cls.required_specialty ||
           has(cls.specialties, weapon);
  };
  if (any_class(character, allows)) return std::nullopt;
  return Finding{&kProficiencies,
                 {"A {} cannot specialize in the {}", character.outward().class_->id, weapon.id}};
}

Bar skill_bar(const Subject& subject, const Skill& skill) {
  if (skill.table != &subject.rules.barbarian_skills || subject.who.career(Calling::barbarian))
    return std::nullopt;
  return Finding{&kProficiencies, {"{} is for barbarians only", skill.name}};
}

Review review_training(const Subject& subject, const Training& training, bool finished) {
  const Slots slots = count_slots(subject, training);
  Review review{{slots.all}};
  if (slots.ninja.total > 0) review.budgets.push_back(slots.ninja);
  Findings& findings = review.findings;
  review_specialties(findings, subject.who, training);
  review_style(findings, subject, training);
  review_weapons(findings, subject.who, training, finished);
  for (const Lot<Skill>& lot : training.skills) findings.add(skill_bar(subject, *lot.item));
  for (const Budget& budget : {slots.all, slots.fighting}) {
    const int advanced = budget.name == slots.all.name ? subject.who.so_far().slots_advanced : 0;
    if (budget.left() + advanced < 0)
      findings.add(kSlots,
                   {"That takes {} {}, and there are {}", budget.spent, budget.name, budget.total});
  }
  if (slots.later.left() < 0) {
    findings.add(
        kSlots, {"Improving a proficiency, or a barbarian's skill from outside the homeland, takes "
                 "slots gained by level: {} here, and there are {}",
                 slots.later.spent, slots.later.total});
  }
  return review;
}

Sum roll_needed(const Lot<Skill>& skill) {
  constexpr int kBest = 3;
  Sum sum(skill.item->base, "base", skill.item->cite());
  sum.add(1 - skill.count, "further slots", skill.item->cite());
  sum.bring_to(std::max(sum.total(), kBest), "never below 3", skill.item->cite());
  return sum;
}

}  // namespace kiai::oa
