#pragma once

#include "games/touhou/broomstick.hpp"
#include "games/touhou/character.hpp"
#include "rules/parcel.hpp"

// Gear, items and broomsticks on their way from one owner to another.
namespace kiai::touhou {

// Each gives her something that costs her no points. Refuses more than a character can hold.
void receive(Character& who, const Offer& thing, int count = 1);
void receive(Character& who, Item item);

Parcel holdings(const Character& who, const Rules& rules);
bool gain(Character& who, const Ware& ware, const Rules& rules);

// A made item or broomstick holds itself, until it is handed over.
Parcel holdings(const Item& item, const Rules& rules);
bool gain(Item& item, const Ware& ware, const Rules& rules);
Parcel holdings(const Broomstick& broom, const Rules& rules);
bool gain(Broomstick& broom, const Ware& ware, const Rules& rules);

}  // namespace kiai::touhou
