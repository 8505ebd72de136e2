#include "games/touhou/reserves.hpp"

#include "games/touhou/build.hpp"

namespace kiai::touhou {
namespace {

constexpr int kMostInReserve = kMostInLot / (2 * kMostRanks);

std::string_view unit_of(const Use& use) { return use.consumable ? "charges" : "uses today"; }

}  // namespace

std::string Reserve::str() const { return fmt::format("{} of {} {}", left, full, unit); }

Reserve reserve_of(const Item& item) {
  if (!item.use) return {};
  const int full = std::clamp(item.use->times, 0, kMostInReserve);
  return {full, std::max(full - item.used.value_or(0), 0), unit_of(*item.use),
          item.use->consumable};
}

int capacity(const Offer& thing, const Rules& rules) {
  if (thing.aisle == Aisle::broomstick)
    return std::clamp(rules[Figure::broom_ep], 0, kMostInReserve);
  if (thing.aisle != Aisle::wondrous) return 0;
  const auto& item = as<Wondrous>(thing);
  return std::clamp(item.charges > 0 ? item.charges : item.use->times, 0, kMostInReserve);
}

Reserve reserve_of(const Offer& thing, const Character& who, const Rules& rules) {
  const int each = capacity(thing, rules);
  if (each == 0) return {};
  const bool printed = thing.aisle == Aisle::wondrous;
  const int copies = printed ? count_of(who.purchases, thing) + count_of(who.gained, thing) : 1;
  const int full = each * std::max(copies, 1);
  Reserve reserve{full, std::max(full - count_of(who.used, thing), 0), "energy"};
  if (!printed) return reserve;
  const auto& item = as<Wondrous>(thing);
  if (item.casting_dc == 0) reserve.unit = unit_of(*item.use);
  reserve.lasts = item.use->consumable;
  return reserve;
}

void recharge(Character& who, int hours, bool overnight) {
  for (const auto& [thing, count] : Basket<Offer>(who.used)) {
    if (thing->aisle != Aisle::wondrous) {
      add_to(who.used, *thing, -hours);
    } else if (overnight && !as<Wondrous>(*thing).use->consumable) {
      add_to(who.used, *thing, -count);
    }
  }
  for (Item& item : who.items) {
    if (overnight && !reserve_of(item).lasts) item.used.reset();
  }
}

}  // namespace kiai::touhou
