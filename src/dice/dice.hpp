#pragma once

#include <span>
#include <string>
#include <string_view>

namespace kiai::dice {

// The dice that a rule or a table names: (count d sides, less the lowest `drop`, + plus) x times.
// With no dice it is the number `plus`.
struct Dice {
  int count = 0;
  int sides = 0;
  int plus = 0;
  int drop = 0;
  int times = 1;

  [[nodiscard]] constexpr int min() const { return (count - drop + plus) * times; }
  [[nodiscard]] constexpr int max() const { return ((count - drop) * sides + plus) * times; }
  [[nodiscard]] constexpr bool none() const { return count == 0 && plus == 0; }
  // The result when the dice show `faces`.
  [[nodiscard]] int total(std::span<const int> faces) const;
  // In the notation of `kiai roll`: "4d6kh3", "(1d4+2)*10".
  [[nodiscard]] std::string str() const;

  friend constexpr bool operator==(const Dice&, const Dice&) = default;
  friend constexpr Dice operator+(Dice dice, int bonus) {
    dice.plus += bonus;
    return dice;
  }
  friend constexpr Dice operator-(Dice dice, int penalty) { return dice + -penalty; }
};

constexpr Dice d(int sides) { return {.count = 1, .sides = sides}; }
constexpr Dice d(int count, int sides) { return {.count = count, .sides = sides}; }

constexpr int kMostTableDice = 100;
constexpr int kMostTableTotal = 100'000'000;

// Reads any notation that has the shape of `Dice` within the two limits above, and refuses the
// rest.
Dice parse_dice(std::string_view text);

}  // namespace kiai::dice
