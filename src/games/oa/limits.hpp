#pragma once

#include <array>

#include "rules/cite.hpp"
#include "rules/finding.hpp"
#include "rules/range.hpp"

// The rules that a character can break, and the parts of the book that no table stands for.
namespace kiai::oa {

inline constexpr Rule kRaceClass{"race-class", "Which races may follow which classes",
                                 "Oriental Adventures, Table 9"};
inline constexpr Rule kCoverClass{"cover-class", "Which classes a ninja may pair with",
                                  "Oriental Adventures, Ninja"};
inline constexpr Rule kAlignment{"alignment", "The alignments of classes and animals",
                                 "Oriental Adventures, Tables 9 and 11"};
inline constexpr Rule kLevelLimit{"level-limit", "The highest level of a race or class",
                                  "Oriental Adventures, Table 9"};
inline constexpr Rule kBirthRank{"birth-rank", "The ranks that a class can be born to",
                                 "Oriental Adventures, Tables 37 and 38"};
inline constexpr Rule kRaceScores{"race-scores", "A race's lowest and highest scores",
                                  "Oriental Adventures, Table 10"};
inline constexpr Rule kClassScores{"class-scores", "The scores that a class needs",
                                   "Oriental Adventures, Table 12"};
inline constexpr Rule kHomeland{"homeland", "A barbarian comes from a wild land",
                                "Oriental Adventures, Barbarian"};
inline constexpr Rule kExperience{"experience", "The experience that each level takes",
                                  "Oriental Adventures, Classes"};
inline constexpr Rule kHitPoints{"hit-points", "The hit points that the dice can give",
                                 "Oriental Adventures, Classes"};
inline constexpr Rule kWeapons{"weapons", "The weapons of a class or race",
                               "Oriental Adventures, Table 13"};
inline constexpr Rule kWeaponSize{"weapon-size", "The weapons that take height or weight",
                                  "Oriental Adventures, Proficiencies"};
inline constexpr Rule kArmor{"armor", "The armor of a class", "Oriental Adventures, Table 13"};
inline constexpr Rule kArmorFit{"armor-fit", "Which pieces can be worn together",
                                "Oriental Adventures, Table 53"};
inline constexpr Rule kSlots{"slots", "How many proficiencies one has",
                             "Oriental Adventures, Table 56"};
inline constexpr Rule kProficiencies{"proficiencies", "Who may or must learn what",
                                     "Oriental Adventures, Proficiencies"};
inline constexpr Rule kMartialArts{"martial-arts", "The order in which a style is learnt",
                                   "Oriental Adventures, Martial Arts"};
inline constexpr Rule kSpells{"spells", "The spells that one can know and prepare",
                              "Oriental Adventures, Tables 27 to 33"};
inline constexpr Rule kTaboos{"taboos", "How many taboos a wu jen has",
                              "Oriental Adventures, Wu Jen"};
inline constexpr Rule kMoney{"money", "One buys only what one can pay for",
                             "Oriental Adventures, Tables 45 and 47"};
inline constexpr Rule kDualClass{"dual-class", "Who may leave one class for another",
                                 "Oriental Adventures, Dual-Class Characters"};
inline constexpr Rule kPrivileges{"privileges", "What a class or race may call on, and how often",
                                  "Oriental Adventures, Classes"};
inline constexpr Rule kLanguages{"languages", "How many languages one can learn",
                                 "Oriental Adventures, Table 5"};
inline constexpr Rule kDeeds{"deeds", "Which deeds count for which class or race",
                             "Oriental Adventures, Table 42"};
inline constexpr Rule kDishonor{"dishonor", "What lost honor forbids",
                                "Oriental Adventures, Effects of Honor"};
inline constexpr Rule kFamily{"family", "Who may marry, and who may be related",
                              "Oriental Adventures, Family Structures"};
inline constexpr Rule kCustoms{"customs", "Who may take a kind of name, or seek vengeance",
                               "Oriental Adventures, Kara-Tur"};

// The action `companion` holds it against the sheet's number of the same name.
inline constexpr Rule kHenchmen{"henchmen", "How many henchmen one can have",
                                "Oriental Adventures, Table 7 and Monk"};

// From the first thing that a character must get past to the last.
inline constexpr std::array kRules = {
    &kRaceClass,   &kCoverClass, &kAlignment,  &kLevelLimit,    &kBirthRank,   &kRaceScores,
    &kClassScores, &kHomeland,   &kExperience, &kHitPoints,     &kWeapons,     &kWeaponSize,
    &kArmor,       &kArmorFit,   &kSlots,      &kProficiencies, &kMartialArts, &kSpells,
    &kTaboos,      &kMoney,      &kDualClass,  &kPrivileges,    &kLanguages,   &kDeeds,
    &kDishonor,    &kFamily,     &kCustoms,    &kHenchmen};

inline constexpr Cite kSetByHand{"Given, not rolled"};
inline constexpr Cite kOwnRule{"kiai's own rule", Status::own};
inline constexpr Cite kHonorRules{"Oriental Adventures, Honor"};
inline constexpr Cite kSpecialization{"Oriental Adventures, Weapon Specialization",
                                      Status::restored};

constexpr int kHighestLevel = 50;
constexpr int kHighestScore = 25;
constexpr int kMostBequeathed = 3;    // of the last character's honor, on one roll
constexpr Range kHeights{12, 120};    // in inches
constexpr Range kWeights{10, 1'000};  // in pounds

}  // namespace kiai::oa
