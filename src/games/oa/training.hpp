#pragma once

#include "games/oa/character.hpp"
#include "rules/play.hpp"
#include "rules/sum.hpp"

// Proficiencies, specialization and martial styles, which all draw on the same slots.
namespace kiai::oa {

int added_slots(const Career& career);

struct Slots {
  Budget all{"slots"};
  Budget fighting{"slots for weapons and styles"};
  Budget ninja{"slots for ninja weapons"};
  // A barbarian's skills from outside the homeland, and anyone's +1s, need slots gained by level.
  Budget later{"slots gained by level"};

  [[nodiscard]] bool overspent() const {
    return all.left() < 0 || fighting.left() < 0 || later.left() < 0;
  }
};
// Of all the character's classes.
Sum slot_terms(const Character& character);
Slots count_slots(const Subject& subject, const Training& training);

// `finished` adds what may be missing only while training is still being chosen.
Review review_training(const Subject& subject, const Training& training, bool finished);
bool may_specialize(const Class& cls);
Bar specialty_bar(const Character& character, const Weapon& weapon);
Bar skill_bar(const Subject& subject, const Skill& skill);
bool has_free_style(const Character& character, const Training& training);
bool may_choose_weapon(const Subject& subject);

// With those that the class gives or requires.
Basket<Skill> skills_known(const Character& character, const Training& training);
std::vector<const Maneuver*> maneuvers_known(const Character& character, const Training& training);
std::vector<const Style*> styles_known(const Training& training);
// Specialties and the chosen weapon first.
std::vector<const Weapon*> weapons_known(const Training& training);
bool is_ready_for(const Maneuver& maneuver, const Style& style,
                  const std::vector<const Maneuver*>& known);

Sum roll_needed(const Lot<Skill>& skill);

// `purse` is what there will be to buy weapons with.
void choose_training(Play& play, const Rules& rules, Character& character, std::int64_t purse);
// What a second class gives or requires at once. Its slots are left to be spent later.
void begin_new_training(Play& play, const Rules& rules, Character& character);

}  // namespace kiai::oa
