#include "games/eotfm/equipment.hpp"

namespace kiai::eotfm {
namespace {

int bulk(bool small, const Rules& rules) { return small ? 1 : rules[Fig::small_items]; }

bool holds(const Basket<Item>& gear, ItemKind kind) {
  return std::ranges::any_of(gear, [&](const Lot<Item>& lot) { return lot.item->kind == kind; });
}

Sum money_at_first(const Character& character, int starting, const Rules& rules) {
  if (character.paper) return starting_money(character, rules);
  if (const auto value = character.given_value(Stat::money)) {
    return {*value, character.career ? "in hand" : "set", {"Set in advance"}};
  }
  Sum sum(starting, "starting money", rules.figure[Fig::money_times].cite());
  if (!is(character, Stat::free_gear)) {
    Cite cite = rules.items.cite();
    for (const Lot<Item>& lot : character.gear) {
      if (!lot.item->pack.empty()) cite.pack = lot.item->pack;
    }
    sum.add(-price_of(character.gear), "spent on gear", cite);
  }
  return sum;
}

}  // namespace

bool is_small(const Unlisted& item) { return item.name.ends_with("(small)"); }

std::int64_t load_of(const Basket<Item>& gear, std::span<const Unlisted> other,
                     const Rules& rules) {
  std::int64_t load = 0;
  for (const auto& [item, count] : gear) load += std::int64_t{count} * bulk(item->small, rules);
  for (const Unlisted& item : other) load += std::int64_t{item.count} * bulk(is_small(item), rules);
  return load;
}

std::int64_t price_of(const Basket<Item>& gear) {
  std::int64_t price = 0;
  for (const auto& [item, count] : gear) price += std::int64_t{count} * item->price;
  return price;
}

Sum money_in_hand(const Character& character, int starting, const Rules& rules) {
  Sum sum = money_at_first(character, starting, rules);
  if (character.career) sum.add(gained_in_play(character, Stat::money));
  return sum;
}

int money_of(const Character& character, const Rules& rules) {
  return money_in_hand(character, starting_money(character, rules).total(), rules).total();
}

Sum armor_class(const Character& character, const Sum& dex_bonus, const Rules& rules) {
  Sum sum(rules[Fig::unarmored], "unarmored", rules.figure[Fig::unarmored].cite());
  for (const ItemKind kind : {ItemKind::armor, ItemKind::shield}) {
    const Item* best = nullptr;
    for (const auto& [item, count] : character.gear) {
      if (item->kind == kind && (best == nullptr || item->armor > best->armor)) best = item;
    }
    if (best != nullptr && !character.is_animal())
      sum.add(best->armor, std::string_view(best->name), best->cite());
  }
  sum.add(dex_bonus);
  return sum;
}

Shopper::Shopper(const Character& character, const Rules& rules)
    : character_(character),
      rules_(rules),
      abilities_(character, rules),
      cash_(starting_money(character, rules).total()),
      slots_(slots(abilities_, rules).total()),
      free_(is(character, Stat::free_gear)),
      genin_(is(character, Stat::genin)) {}

std::int64_t Shopper::cost(const Basket<Item>& gear) const { return free_ ? 0 : price_of(gear); }

std::int64_t Shopper::room_left(const Basket<Item>& gear) const {
  return std::int64_t{slots_} * rules_[Fig::small_items] -
         load_of(gear, character_.other_gear, rules_);
}

Review Shopper::review(const Basket<Item>& gear) const {
  const int per_slot = rules_[Fig::small_items];
  const Budget money{"money", cost(gear), cash_};
  const Budget used{
      "slots", (load_of(gear, character_.other_gear, rules_) + per_slot - 1) / per_slot, slots_};
  const bool starting = !character_.paper && !character_.regeared;
  Review review;
  // Money that was set is what is left after shopping.
  if (starting && !character_.given_value(Stat::money)) {
    review.budgets.push_back(money);
    if (money.left() < 0) {
      review.findings.add(kMoney,
                          {"the gear costs {}, and there is {} to spend", money.spent, cash_});
    }
  }
  review.budgets.push_back(used);
  if (used.left() < 0 && character_.is_known(Stat::str) && character_.is_known(Stat::con)) {
    review.findings.add(kLoad, {"the gear needs {} slots, and there are {}", used.spent, slots_});
  }
  for (const auto& [item, count] : gear) {
    if (!starting || !item->ninja || genin_) continue;
    review.findings.add(kNinjaWeapons, {"only a genin starts with this: {}", item->name});
  }
  return review;
}

bool Shopper::buy(Basket<Item>& gear, Chance& chance, ItemKind kind, int percent) const {
  const std::int64_t budget = (cash_ - cost(gear)) * percent / 100;
  const std::int64_t room = room_left(gear);
  const bool armed = character_.standing().armed;
  const auto weight = [&](int i) {
    const Item& item = rules_.items.rows[i];
    if (item.kind != kind || (item.ninja && !genin_) || (item.martial && !armed)) return 0;
    const Item* more = item.ammunition;
    const int price = item.price + (more != nullptr ? more->price : 0);
    const int size = bulk(item.small, rules_) + (more != nullptr ? bulk(more->small, rules_) : 0);
    const bool fits = (free_ || price <= budget) && size <= room && count_of(gear, item) == 0;
    // Those who may bear arms seldom make do with a staff.
    constexpr int kPride = 5;
    return fits ? item.favour * (item.martial ? kPride : 1) : 0;
  };
  const int at = chance.weighted(static_cast<int>(rules_.items.rows.size()), weight);
  if (at < 0) return false;
  const Item& item = rules_.items.rows[at];
  add_to(gear, item);
  if (item.ammunition) add_to(gear, *item.ammunition);
  return true;
}

void Shopper::suggest(Basket<Item>& gear, Chance& chance) const {
  const bool fighter = character_.standing().armed || genin_;
  const bool marksman = abilities_[Stat::dex] > abilities_[Stat::str];
  const auto equip = [&](ItemKind kind, int likelihood, int percent) {
    if (!holds(gear, kind) && chance.percent(likelihood)) buy(gear, chance, kind, percent);
  };
  equip(ItemKind::melee, 100, 100);
  equip(ItemKind::armor, fighter ? 90 : 20, fighter ? 90 : 50);
  equip(ItemKind::ranged, fighter || marksman ? 60 : 15, 70);
  // A slot and some cash are kept for whatever turns up.
  for (int left = chance.between(4, 7); left > 0; --left) {
    if (room_left(gear) <= rules_[Fig::small_items] || !buy(gear, chance, ItemKind::gear, 50))
      return;
  }
}

}  // namespace kiai::eotfm
