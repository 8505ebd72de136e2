#pragma once

#include <array>

#include "rules/cite.hpp"
#include "rules/finding.hpp"

// The rules that can be broken, and so waived.
namespace kiai::touhou::law {

inline constexpr std::string_view kBase = "Anime d20 SRD";
inline constexpr std::string_view kCards = "Touhou d20, Spell Card";
inline constexpr std::string_view kDuels = "Touhou d20, Spell Card Combat";
inline constexpr std::string_view kBrooms = "Touhou d20, Broomsticks";
inline constexpr std::string_view kItems = "Touhou d20, Items of Power";

inline constexpr Rule kPoints{"points", "Character points cannot be overspent", kBase};
inline constexpr Rule kScores{"scores", "A bought ability score has limits", kBase};
inline constexpr Rule kLevels{"levels", "Class levels add up to the character's", kBase};
inline constexpr Rule kRequirements{"requirements", "A prestige or racial class has requirements",
                                    "Touhou d20, Classes"};
inline constexpr Rule kRanks{"ranks", "Everything has a highest rank", kBase};
inline constexpr Rule kPrerequisite{"prerequisite", "Feats, tricks and options have prerequisites",
                                    "Touhou d20, Feats and Skill Tricks"};
inline constexpr Rule kAncestral{"ancestral", "Ancestral feats follow one line",
                                 "Touhou d20, Ancestral feats"};
inline constexpr Rule kDefects{"defects", "A character has only so many defects", kBase};
inline constexpr Rule kLinks{"links", "An attribute with linked defects still costs a point",
                             kBase};
inline constexpr Rule kSkills{"skills", "Skill points and skill ranks have limits", kBase};
inline constexpr Rule kChoices{"choices", "A race, class or attribute grants only so many choices",
                               "Touhou d20"};
inline constexpr Rule kSpells{"spells", "A spell needs a way to cast it, and slots or magic points",
                              "Touhou d20, Dynamic Sorcery and Magic"};
inline constexpr Rule kTheme{"theme", "Magic and Psionics keep to the thematic power",
                             "Touhou d20, Magic/Psionics"};
inline constexpr Rule kGear{"gear", "Gear is paid for with Personal Gear or Wealth", kBase};
inline constexpr Rule kCardBudget{"card-budget", "A card's build points cannot be overspent",
                                  kCards};
inline constexpr Rule kCardParts{"card-parts", "A card's parts must go together", kCards};
inline constexpr Rule kAccessories{"accessories", "Some accessories exclude each other", kBrooms};
inline constexpr Rule kRunes{"runes", "A broomstick holds only so much magic", kBrooms};
inline constexpr Rule kItem{"item", "An item holds only so much", kItems};
inline constexpr Rule kExperience{"experience", "A level needs its experience", kBase};
inline constexpr Rule kAble{"able", "The dead and the unconscious cannot act", kBase};
inline constexpr Rule kEnergy{"energy", "A spell needs energy, and augmentation a manifester level",
                              "Touhou d20, Magic/Psionics"};
inline constexpr Rule kUses{"uses", "Skill tricks, Wild Surge and items have only so many uses",
                            "Touhou d20, Skill Tricks, Wild Surge and items"};
inline constexpr Rule kTemporary{"temporary", "Temporary points cannot be overspent",
                                 "Touhou d20, Temporary Character Points"};
inline constexpr Rule kLearning{"learning", "A dynamic spell is learned by study",
                                "Touhou d20, Dynamic Sorcery"};
inline constexpr Rule kCountering{
    "countering", "A counterspell is the same spell, or as hard and of the opposite element",
    "Touhou d20, Elemental countering"};
inline constexpr Rule kHealing{"healing", "Constructs are repaired, and others healed",
                               "Touhou d20, Races"};
inline constexpr Rule kCrafting{"crafting", "An item's maker has or emulates all that it calls for",
                                "Touhou d20, Mechanical Genius"};
inline constexpr Rule kAttack{"attack", "An attack needs its shots and its energy", kCards};
inline constexpr Rule kDuel{"duel", "A duel, its defenses and its bombs have prerequisites",
                            kDuels};
inline constexpr Rule kPatterns{"patterns", "A pattern needs a card that can make it", kDuels};
inline constexpr Rule kAir{"air", "Flight limits speed, stunts and reach",
                           "Touhou d20, Air combat"};

inline constexpr std::array kAll = {
    &kPoints,    &kScores,     &kLevels,     &kRequirements, &kRanks,       &kPrerequisite,
    &kAncestral, &kDefects,    &kLinks,      &kSkills,       &kChoices,     &kSpells,
    &kTheme,     &kGear,       &kCardBudget, &kCardParts,    &kAccessories, &kRunes,
    &kItem,      &kExperience, &kAble,       &kEnergy,       &kUses,        &kTemporary,
    &kLearning,  &kCountering, &kHealing,    &kCrafting,     &kAttack,      &kDuel,
    &kPatterns,  &kAir};

}  // namespace kiai::touhou::law

namespace kiai::touhou {

constexpr Cite kBaseRules{law::kBase, Status::base};

}  // namespace kiai::touhou
