#include "base/words.hpp"
#include "games/touhou/limits.hpp"
#include "games/touhou/magic.hpp"
#include "games/touhou/review.hpp"

namespace kiai::touhou {
namespace {

template <class R>
std::string any_of_these(const std::vector<const R*>& rows) {
  std::vector<std::string> names;
  names.reserve(rows.size());
  for (const R* row : rows) names.push_back(row->name);
  return list_of(names, "or");
}

// Checks some prerequisites against a character as she was with the levels `before`.
class Examiner {
 public:
  Examiner(const Row& wanted, const Needs& needs, const Rule& rule, const Build& build,
           Levels before)
      : wanted_(wanted), needs_(needs), rule_(rule), build_(build), before_(before) {}

  Bar first_unmet() {
    for (const auto& [offer, count] : needs_.ranks) {
      if (offer->most == 1 && offer->aisle != Aisle::skill) {
        if (build_.ranks(*offer) == 0) lacks(offer->name);
      } else {
        at_least(offer->name, count, build_.ranks(*offer));
      }
    }
    const auto is_held = [&](const Offer* offer) { return build_.ranks(*offer) > 0; };
    if (!needs_.any_of.empty() && std::ranges::none_of(needs_.any_of, is_held))
      lacks(any_of_these(needs_.any_of));
    const auto is_taken = [&](const Class* each) {
      return count_of(build_.who.classes, *each) > 0;
    };
    if (!needs_.classes.empty() && std::ranges::none_of(needs_.classes, is_taken)) {
      lacks("a level of " + any_of_these(needs_.classes));
    }
    body_and_mind();
    magic();
    return std::move(bar_);
  }

 private:
  void lacks(std::string_view what) {
    if (!bar_) bar_ = Finding{&rule_, fmt::format("{} needs {}", wanted_.name, what)};
  }

  void at_least(std::string_view what, int least, int has) {
    if (least <= 0 || has >= least || bar_) return;
    bar_ = Finding{&rule_,
                   {"{} needs {} {}, and this character has {}", wanted_.name, what, least, has}};
  }

  void body_and_mind() {
    for (const Ability ability : kAbilities) {
      if (!build_.knows(ability)) continue;
      at_least(name_of(ability), needs_.scores[ability],
               build_.lacks(ability) ? 0 : build_.score(ability));
    }
    at_least("base attack", needs_.base_attack,
             progress(before_, &Class::attack) + build_.boon(&Boons::base_attack));
    at_least("base Will save", needs_.base_will, progress(before_, &Class::will));
    if (needs_.chaotic && build_.knows_alignment() && !build_.who.alignment->chaotic)
      lacks("a chaotic alignment");
    if (needs_.at_most_medium && build_.size().modifier < 0) lacks("Medium size or smaller");
    if (needs_.no_psionics && is_psionic(build_)) lacks("a mind with no psionics");
  }

  void magic() {
    if (needs_.caster_level > 0)
      at_least("caster level", needs_.caster_level, caster_level(build_));
    if (needs_.spells + needs_.divine_spells + needs_.divine_dc == 0) return;
    int spells = 0;
    int divine = 0;
    int hardest = 0;
    for (const auto& lot : build_.held(Aisle::spell)) {
      const Spell& spell = as<Spell>(*lot.item);
      spells += among(spell.lists, SpellList::psionic) ? 0 : 1;
      if (!among(spell.lists, SpellList::divine)) continue;
      ++divine;
      hardest = std::max(hardest, spell.dc);
    }
    at_least("spells numbering", needs_.spells, spells);
    at_least("divine spells numbering", needs_.divine_spells, divine);
    at_least("a divine spell of DC", needs_.divine_dc, hardest);
  }

  const Row& wanted_;
  const Needs& needs_;
  const Rule& rule_;
  const Build& build_;
  Levels before_;
  Bar bar_;
};

// The skills that a prestige class needs cannot come before the level that allows their ranks.
int level_for_skills(const Needs& needs, const Rules& rules) {
  int level = 1;
  for (const auto& [offer, count] : needs.ranks) {
    if (offer->aisle == Aisle::skill && rules.rulings.skill_cap) {
      level = std::max(level, count - rules[Figure::skill_cap]);
    }
  }
  return level;
}

void review_entry(Findings& findings, const Class& prestige, Levels before, const Rules& rules) {
  const Needs needs = prestige.needs.value_or(Needs());
  const int will = progress(before, &Class::will);
  if (const int least = level_for_skills(needs, rules); total_level(before) < least) {
    findings.add(law::kRequirements,
                 {"{} needs {} earlier level{} in another class, not {}", prestige.name, least,
                  least == 1 ? "" : "s", total_level(before)});
  } else if (will < needs.base_will) {
    findings.add(law::kRequirements, {"{} needs a base Will save of {} from earlier levels, not {}",
                                      prestige.name, needs.base_will, will});
  }
}

// Each ancestral feat but the first needs the one before it, so two cannot have the same parent.
Bar bar_ancestral(const Feat& feat, const Build& build) {
  const auto parent = [&](const Offer& child) -> const Offer* {
    if (!child.needs) return nullptr;
    if (!child.needs->ranks.empty()) return child.needs->ranks.front().item;
    const auto held =
        std::ranges::find_if(child.needs->any_of, [&](auto* it) { return build.ranks(*it) > 0; });
    return held == child.needs->any_of.end() ? &child : *held;
  };
  for (const auto& lot : build.bought()) {
    const Offer& other = *lot.item;
    if (&other == &feat) break;
    if (other.aisle == Aisle::feat && as<Feat>(other).ancestral && parent(other) == parent(feat)) {
      return Finding{&law::kAncestral, {"{} does not follow from {}", feat.name, other.name}};
    }
  }
  return std::nullopt;
}

}  // namespace

Bar unmet(const Offer& offer, const Build& build) {
  if (offer.needs) {
    Examiner examiner(offer, *offer.needs, law::kPrerequisite, build, build.who.classes);
    if (Bar bar = examiner.first_unmet()) return bar;
  }
  const bool ancestral = offer.aisle == Aisle::feat && as<Feat>(offer).ancestral;
  return ancestral ? bar_ancestral(as<Feat>(offer), build) : std::nullopt;
}

Bar bar_race(const Class& wanted, const Race& race) {
  if (!wanted.needs || wanted.needs->races.empty() || has(wanted.needs->races, race))
    return std::nullopt;
  return Finding{&law::kRequirements,
                 fmt::format("The {} class needs the race {}, not {}", wanted.name,
                             any_of_these(wanted.needs->races), race.name)};
}

int entry_level(const Class& prestige, const Rules& rules) {
  const Needs none;
  const Needs& needs = prestige.needs ? *prestige.needs : none;
  int level = std::min(level_for_skills(needs, rules), kMostLevel - 1);
  while (level < kMostLevel - 1 && (prestige.after->attack->at(level) < needs.base_attack ||
                                    prestige.after->will->at(level) < needs.base_will)) {
    ++level;
  }
  return level;
}

Review review_classes(const Basket<Class>& classes, std::optional<int> level, const Race& race,
                      const Rules& rules) {
  const Budget levels{"levels", total_level(classes), level.value_or(kMostLevel)};
  Review result{{levels}};
  if (level ? levels.left() != 0 : levels.left() < 0 || classes.empty()) {
    result.findings.add(law::kLevels, {"The class levels add up to {}, and should to {}{}",
                                       levels.spent, level ? "" : "between 1 and ", levels.total});
  }
  for (std::size_t i = 0; i < classes.size(); ++i) {
    const auto& [each, count] = classes[i];
    if (count > each->levels) {
      result.findings.add(law::kLevels,
                          {"{} has {} levels, not {}", each->name, each->levels, count});
    }
    result.findings.add(bar_race(*each, race));
    if (each->tier == Tier::prestige)
      review_entry(result.findings, *each, Levels(classes).first(i), rules);
  }
  return result;
}

void review_requirements(Findings& findings, const Build& build) {
  const Levels classes = build.who.classes;
  for (std::size_t i = 0; i < classes.size(); ++i) {
    const Class& each = *classes[i].item;
    if (each.needs)
      findings.add(
          Examiner(each, *each.needs, law::kRequirements, build, classes.first(i)).first_unmet());
  }
}

}  // namespace kiai::touhou
