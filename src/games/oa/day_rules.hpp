#pragma once

#include <vector>

#include "games/oa/character.hpp"
#include "rules/action.hpp"

// What the chapters of a day share.
namespace kiai::oa {

inline constexpr Rule kWounds{"wounds", "What the badly hurt cannot do",
                              "Dungeon Masters Guide, Zero Hit Points"};
inline constexpr Rule kUses{"uses", "How often a power can be used in a day",
                            "Oriental Adventures, Classes"};
inline constexpr Rule kAnimalForm{"animal-form", "What a hengeyokai cannot do as an animal",
                                  "Oriental Adventures, Hengeyokai"};
inline constexpr Rule kHeirlooms{"heirlooms", "What is inherited or lent is not sold",
                                 "Oriental Adventures, Table 40"};
inline constexpr Rule kItemUse{"item-use", "Who may use a magic item, and how often",
                               "Oriental Adventures, Treasure"};
inline constexpr Rule kBarding{"barding", "Which steeds can bear which barding",
                               "Oriental Adventures, Table 55"};
inline constexpr Rule kCircumstances{"circumstances", "Which circumstances can hold together",
                                     "Oriental Adventures, Proficiencies"};

// Each includes those before it.
Bar bar_if_down(const Character& character, const Rules& rules);  // dead or senseless
Bar bar_if_animal(const Character& character,
                  const Rules& rules);  // and so without hands or speech
// In the week of rest after lying at death's door.
Bar bar_if_weak(const Character& character, const Rules& rules);
Bar casting_bar(const Character& who, const Rules& rules);
Bar resting_bar(const Character& who, const Rules& rules);

// What months do: all wounds heal, and the day's powers are back.
void recover_fully(Scene& scene, Character& who, const Rules& rules);

std::vector<Action> wound_actions();
std::vector<Action> power_actions();
std::vector<Action> spell_actions();
std::vector<Action> check_actions();
std::vector<Action> contest_actions();
std::vector<Action> trade_actions();
std::vector<Action> gear_actions();

}  // namespace kiai::oa
