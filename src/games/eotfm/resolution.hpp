#pragma once

#include <span>
#include <string>
#include <string_view>

#include "rules/play.hpp"

// The rules of play, as functions of the dice.
namespace kiai::eotfm {

// A d20 rolled against a score. Bonuses raise the score, as a lower die would lose contests.
struct Check {
  int score = 0;
  int die = 0;

  [[nodiscard]] bool passes() const;
};

Check roll_check(Play& play, const Ask& ask, int score);

enum class Winner { neither, first, second };

Winner contest(Check first, Check second);

// The percent chance to return from death as a hengeyokai.
int hengeyokai_chance(int cha, int pow, int int_bonus);

struct Training {
  int bonus = 0;
  int extra_effects = 0;  // how many times they apply
};

// What one advancement in Training, with these picks, does for `skill`.
Training training(std::span<const std::string> picks, std::string_view skill);

}  // namespace kiai::eotfm
