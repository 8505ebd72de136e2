#pragma once

#include <span>
#include <string>

#include "games/oa/rules.hpp"
#include "rules/parcel.hpp"
#include "rules/play.hpp"

// Magic items. A weapon or armor has the ordinary item's id as its `base`, and a `plus` unless it
// is only of quality. Any other item has the id of its row.
namespace kiai::oa {

// Of any sort if `among` is empty.
Ware roll_magic_item(Play& play, const Rules& rules, std::span<const ItemSort> among = {});
// The same, where a pin may name the item, the weapon or the armor outright.
Ware choose_magic_item(Play& play, const Rules& rules);

// Null if the ware is not magical.
const MagicItem* magic_row_of(const Ware& ware, const Rules& rules);
// What a magic weapon or armor has besides its plus; null if it has nothing.
const ArmsProperty* property_of(const Ware& ware, const Rules& rules);

}  // namespace kiai::oa
