#pragma once

#include "games/samurai/scores.hpp"

// What a new samurai may not be or do. Each function serves both the questions and the audit.
namespace kiai::samurai {

inline constexpr Rule kCulturalLimits{
    "cultural-limits", "Each statistic lies within its culture's limits.", "GENPEI, step 2a"};
inline constexpr Rule kStatisticPoints{"statistic-points",
                                       "Bought statistics keep to their points and their range.",
                                       "King Arthur Pendragon, statistics"};
inline constexpr Rule kStartingLimits{"starting-limits",
                                      "No trait, passion or skill starts past its limit.",
                                      "GENPEI, step 4, and King Arthur Pendragon"};
inline constexpr Rule kTraitPairs{"trait-pairs", "A trait and its opposite add up to 20.",
                                  "GENPEI, step 4"};
inline constexpr Rule kOutfit{"outfit", "The outfit follows from the father's class and luck.",
                              "GENPEI, step 3b"};
inline constexpr Rule kSkillPoints{
    "skill-points", "Skill points raise only skills above 0, and none past 15.", "GENPEI, step 8c"};
inline constexpr Rule kTraining{"training", "Each year past 15 gives three benefits.",
                                "GENPEI, step 8d"};
inline constexpr Rule kGrowth{"growth", "SIZ does not grow after 21.",
                              "King Arthur Pendragon, training"};
inline constexpr Rule kBonusPoints{"bonus-points", "Each 1,000 Kao gives one bonus point.",
                                   "King Arthur Pendragon, Glory"};
inline constexpr Rule kGiven{"set-value", "A value that was set is not raised before play.",
                             "kiai's own rule"};

Bar bar_value(const Quality& quality, int value, const Culture& culture, const Rules& rules);

// The father's outfit, with the upgrades of luck.
const Outfit& outfit_due(const Samurai& samurai);
Bar bar_outfit(const Outfit& outfit, const Samurai& samurai);

// What may be bought of a statistic, so that it ends within the culture's limits.
Range buyable(const Statistic& wanted, const Culture& culture);
Review review_purchase(const Basket<Statistic>& bought, const Samurai& samurai, const Rules& rules);

// The first budget of each of these is its points; a year's second is its benefits.
Review review_skill_points(const Basket<Quality>& spent, const Scores& before);
Review review_year(const Basket<Quality>& gains, int practice, int age, const Scores& before);
Review review_bonus_points(const Basket<Quality>& spent, int age, const Scores& before);

}  // namespace kiai::samurai
