#pragma once

#include "games/touhou/character.hpp"

// The charges and daily uses of items, and the energy of a broomstick.
namespace kiai::touhou {

struct Reserve {
  int full = 0;  // if none, its uses are not counted
  int left = 0;
  std::string_view unit;  // "charges"
  bool lasts = false;     // it never comes back

  // "4 of 7 charges"
  [[nodiscard]] std::string str() const;
};

Reserve reserve_of(const Item& item);
// Of all the copies that she has of a printed item, or of her broomstick.
Reserve reserve_of(const Offer& thing, const Character& who, const Rules& rules);
// Of one new copy.
int capacity(const Offer& thing, const Rules& rules);

// Daily uses come back overnight, and a broomstick's energy at a point an hour.
void recharge(Character& who, int hours, bool overnight);

}  // namespace kiai::touhou
