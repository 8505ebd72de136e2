#include "base/words.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/living.hpp"
#include "games/oa/outline.hpp"
#include "games/oa/spells.hpp"
#include "games/oa/training.hpp"

namespace kiai::oa {
namespace {

constexpr int kToLeave = 15;
constexpr int kToEnter = 17;

// A class without prime requisites goes by every ability in which it has a minimum.
std::vector<Ability> key_abilities(const Class& cls) {
  if (!cls.prime.empty()) return cls.prime;
  std::vector<Ability> abilities(kAbilities.begin(), kAbilities.end());
  std::erase_if(abilities, [&](Ability each) { return cls.minimum[each] == 0; });
  return abilities;
}

Bar score_bar(const Character& who, const Class& cls, int needed) {
  for (const Ability ability : key_abilities(cls)) {
    const int score = who.abilities.scores[ability];
    if (score >= needed) continue;
    return Finding{&kDualClass,
                   fmt::format("To {} a {} takes {} {}, and this one has {}",
                               needed == kToLeave ? "stop being" : "become",
                               uncapitalized(cls.name), name_of(ability), needed, score)};
  }
  return std::nullopt;
}

Bar entry_bar(const Character& who, const Rules& rules, const Class& cls) {
  Findings findings;
  check_outline(findings, Outline::of(who, {&cls}), rules);
  if (!findings.empty()) return findings.front();
  if (cls.spells && who.outward().class_->spells)
    return Finding{&kDualClass, "kiai keeps the spells of one class only, and both of these cast"};
  return score_bar(who, cls, kToEnter);
}

std::vector<const Class*> other_classes(const Character& who, const Rules& rules) {
  std::vector<const Class*> classes = rows_of<Class>(rules.classes);
  std::erase_if(classes,
                [&](const Class* it) { return !it->covers.empty() || who.career(it->calling); });
  return classes;
}

bool has_one_class(const Character& who, const Rules& /*rules*/) { return who.careers.size() == 1; }

Bar leaving_bar(const Character& who, const Rules& rules) {
  if (Bar gone = bar_if_gone(who, rules)) return gone;
  if (who.race->nature != Nature::human)
    return Finding{&kDualClass, "Only a human can change class"};
  if (Bar bar = score_bar(who, *who.outward().class_, kToLeave)) return bar;
  const auto is_barred = [&](const Class* cls) { return entry_bar(who, rules, *cls).has_value(); };
  if (!std::ranges::all_of(other_classes(who, rules), is_barred)) return std::nullopt;
  return Finding{&kDualClass,
                 {"No other class is open: it takes {} in its prime requisites, and "
                  "an alignment that suits both",
                  kToEnter}};
}

bool allows(const Class& cls, const Armor& armor) {
  if (armor.area == Area::shield) return cls.shield;
  return has(cls.armor, armor) == (cls.armor_rule == Allows::only);
}

void change_class(Scene& scene, Character& who, const Rules& rules) {
  scene.require_known("alignment");
  const Class& cls =
      scene.play.choose({"class", "The new class"}, other_classes(who, rules),
                        {.bar = [&](const Class& it) { return entry_bar(who, rules, it); }});
  const Career old = who.outward();
  who.careers.push_back({&cls});
  scene.tell(
      "Stops at {} level {}, and begins as a {} of level 1. There are no new hit points "
      "before level {}, and until then using the old class's abilities forfeits an "
      "adventure's experience.",
      uncapitalized(old.class_->name), old.level, uncapitalized(cls.name), old.level + 1);
  if (!std::ranges::all_of(who.goods.worn,
                           [&](const Lot<Armor>& it) { return allows(cls, *it.item); })) {
    who.goods.worn.clear();
    scene.tell("Takes off the armor, which the new class forbids.");
  }
  begin_new_training(scene.play, rules, who);
  gain_magic(scene, who, rules);
}

constexpr auto kDualClassPins = std::to_array<PinHelp>({
    {"class", "The new class"},
    {"weapon", "The chosen weapon of a new kensai (or unarmed), sohei or wu jen"},
    {"style", "The martial style of a class that gives one"},
});

}  // namespace

std::vector<Action> dual_class_actions() {
  return {action({"dual-class", "Change class", "Advancement",
                  "Leave a human's class for good, and begin another at level 1", kDualClassPins},
                 change_class, {has_one_class, leaving_bar})};
}

}  // namespace kiai::oa
