#pragma once

#include <vector>

#include "rules/action.hpp"

// What a samurai can do, chapter by chapter, and the rules that forbid it.
namespace kiai::samurai {

inline constexpr Rule kAble{"able", "One who is unconscious or maddened makes no rolls.",
                            "King Arthur Pendragon, wounds and passions"};
inline constexpr Rule kOnePassion{"one-passion",
                                  "A passion runs its course before another is roused.",
                                  "King Arthur Pendragon, passions"};
inline constexpr Rule kFirstAid{"first-aid", "Each fresh wound can have first aid once.",
                                "King Arthur Pendragon, healing"};
inline constexpr Rule kWinterTraining{
    "winter-training", "A winter gives skill points up to 15, or one point within its limit.",
    "King Arthur Pendragon, Winter Phase"};
inline constexpr Rule kMeans{"means", "Nobody spends money that is not there.",
                             "King Arthur Pendragon, Winter Phase"};
inline constexpr Rule kMarriage{"marriage", "A samurai marries as an adult, and one at a time.",
                                "kiai's own rule"};
inline constexpr Rule kTactics{"tactics", "Each way of fighting has its conditions.",
                               "King Arthur Pendragon, combat"};

std::vector<Action> check_actions();
std::vector<Action> health_actions();
std::vector<Action> kao_actions();
std::vector<Action> winter_actions();
std::vector<Action> household_actions();
std::vector<Action> heir_actions();

}  // namespace kiai::samurai
