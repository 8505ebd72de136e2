#include "games/oa/goods.hpp"

#include "base/words.hpp"
#include "games/oa/daily.hpp"
#include "games/oa/magic_items.hpp"
#include "games/oa/money.hpp"
#include "games/oa/world.hpp"

namespace kiai::oa {
namespace {

Ware heirloom_ware(const Inheritance& heirloom) {
  const Item& item = *heirloom.item;
  Ware ware = ware_of_quality(item, std::string(heirloom.birthright->cite().source));
  if (heirloom.birthright->gift == Gift::magic_weapon) {
    ware.name = fmt::format("{} {:+}", item.name, heirloom.count);
    ware.plus = heirloom.count;
  }
  ware.id = "heirloom-" + item.id;
  ware.about = "A family's heirloom.";
  return ware;
}

// The facts say how many heirlooms of an item are gone, from the first. So any before this one
// become treasures.
bool part_with_heirloom(Character& who, Ware ware) {
  ware.count = 1;
  std::vector<const Inheritance*> kept;
  for_each_heirloom(who, [&](const Inheritance& each) {
    if (each.item->id == ware.base) kept.push_back(&each);
  });
  const auto is_it = [&](const Inheritance* each) { return heirloom_ware(*each) == ware; };
  if (std::ranges::none_of(kept, is_it)) return false;
  for (const Inheritance* each : kept) {
    add_to(who.goods.parted_with, *each->item);
    if (is_it(each)) break;
    add_to(who.goods.treasures, heirloom_ware(*each));
  }
  return true;
}

// Possessions without the heirlooms.
Basket<Item> plain_possessions(const Character& who) {
  Basket<Item> plain = possessions(who);
  for_each_heirloom(who, [&](const Inheritance& each) { add_to(plain, *each.item, -1); });
  return plain;
}

// What was bought goes first, then what was lent, then inherited horses.
bool part_with_item(Character& who, const Item& item, int count) {
  if (count > count_of(plain_possessions(who), item)) return false;
  Goods& goods = who.goods;
  const int bought = std::min(count, count_of(goods.gear, item));
  add_to(goods.gear, item, -bought);
  count -= bought;
  if (count > 0 && goods.lent.row == &item) {
    goods.lent = {};
    --count;
  }
  add_to(goods.parted_with, item, count);
  return true;
}

bool part_with(Character& who, Ware ware, int count, const Rules& rules) {
  if (const Item* item = plain_item(ware, rules)) return part_with_item(who, *item, count);
  while (count > 0 && part_with_heirloom(who, ware)) --count;
  const auto holds_enough = [&](const Ware& held) {
    ware.count = held.count;
    return held == ware && held.count >= count;
  };
  if (count > 0 && std::ranges::none_of(who.goods.treasures, holds_enough)) return false;
  ware.count = -count;
  add_to(who.goods.treasures, ware);
  return true;
}

const Item* arm_of(const Ware& ware, const Rules& rules) {
  if (ware.base.empty()) return nullptr;
  if (const Weapon* weapon = row_like(rules.weapons, ware.base)) return weapon;
  return row_like(rules.armor, ware.base);
}

// Below 0 for one that is worse than an ordinary example.
int rank_of(const Edge& edge) {
  const int rank =
      2 * (edge.to_hit() + edge.damage() + (edge.of_quality ? 1 : 0) - (edge.flawed ? 1 : 0));
  if (edge.property == nullptr) return rank;
  return edge.property->clings ? Range::kOpen : rank + 1 + edge.property->against_missiles;
}

}  // namespace

std::vector<const Item*> all_items(const Rules& rules) {
  return rows_of<Item>(rules.weapons, rules.ammunition, rules.armor, rules.clothing, rules.goods,
                       rules.provisions, rules.religious_items, rules.livestock, rules.tack,
                       rules.transport, rules.services);
}

Ware plain_ware(const Item& item, int count) {
  Ware ware{.id = item.id, .name = item.name, .count = count};
  if (item.price > 0) ware.worth = item.price;
  return ware;
}

Ware ware_of_quality(const Item& item, std::string source) {
  return {.id = item.id + "-of-quality",
          .name = item.name + " of quality",
          .source = std::move(source),
          .base = item.id};
}

Ware foreign_coins(const ExchangeRate& coin, int count) {
  return {.id = coin.id,
          .name = coin.name,
          .count = count,
          .about = "Foreign money, which must be exchanged.",
          .source = std::string(coin.cite().source),
          .worth = coin.fen};
}

const Item* plain_item(const Ware& ware, const Rules& rules) {
  if (!ware.base.empty() || !ware.about.empty() || ware.plus || ware.charges) return nullptr;
  const std::vector<const Item*> items = all_items(rules);
  const auto item = std::ranges::find(items, ware.id, &Item::id);
  return item == items.end() ? nullptr : *item;
}

std::vector<Ware> heirloom_wares(const Character& character) {
  std::vector<Ware> wares;
  for_each_heirloom(character, [&](const Inheritance& it) { add_to(wares, heirloom_ware(it)); });
  return wares;
}

Parcel holdings(const Character& character, const Rules& rules) {
  Parcel parcel{money_in_hand({character, rules}).wide_total()};
  for (const auto& [item, count] : plain_possessions(character))
    parcel.wares.push_back(plain_ware(*item, count));
  for (const Ware& ware : heirloom_wares(character)) parcel.wares.push_back(ware);
  for (const Ware& ware : character.goods.treasures) add_to(parcel.wares, ware);
  return parcel;
}

bool gain(Character& character, const Ware& ware, const Rules& rules) {
  Goods& goods = character.goods;
  if (ware.count < 0) {
    if (!part_with(character, ware, -ware.count, rules)) return false;
    const std::vector<const Armor*> owned = armor_owned(Subject(character, rules));
    std::erase_if(goods.worn, [&](const Lot<Armor>& lot) { return !has(owned, *lot.item); });
  } else if (const Item* item = plain_item(ware, rules)) {
    if (count_of(possessions(character), *item) + ware.count > kMostInLot)
      refuse("Nobody can hold more than {} of {}.", with_commas(kMostInLot), item->id);
    add_to(goods.gear, *item, ware.count);
  } else {
    add_to(goods.treasures, ware);
  }
  return true;
}

Basket<Item> equipment(const Subject& subject) {
  Basket<Item> all = possessions(subject.who);
  for (const Ware& ware : subject.who.goods.treasures) {
    if (const Item* item = arm_of(ware, subject.rules)) add_to(all, *item, ware.count);
  }
  return all;
}

std::vector<const Armor*> armor_owned(const Subject& subject) {
  std::vector<const Armor*> owned;
  for (const Lot<Item>& lot : equipment(subject)) {
    if (const Armor* armor = as_armor(*lot.item)) owned.push_back(armor);
  }
  return owned;
}

Edge edge_of(const Ware& ware, const Rules& rules) {
  const bool flawed = ware.id.starts_with(kFlawed);
  return {ware.plus.value_or(0), !ware.plus && !flawed, flawed, ware.source,
          property_of(ware, rules)};
}

Edge best_edge(const Subject& subject, const Item& item, bool scorns_magic) {
  const Character& who = subject.who;
  std::optional<Edge> best;
  const auto consider = [&](const Edge& edge) {
    if (!best || rank_of(edge) > rank_of(*best)) best = edge;
  };
  for_each_heirloom(who, [&](const Inheritance& each) {
    if (each.item.row != &item) return;
    const bool magical = each.birthright->gift == Gift::magic_weapon;
    consider({magical && !scorns_magic ? each.count : 0, !magical, false,
              "Oriental Adventures, Table 40"});
  });
  for (const Ware& ware : who.goods.treasures) {
    if (ware.base != item.id || (ware.plus && scorns_magic)) continue;
    if (ware.plus && !why_unusable(ware, who, subject.rules).empty()) continue;
    consider(edge_of(ware, subject.rules));
  }
  if (best && rank_of(*best) < 0 && count_of(possessions(who), item) > 0) return {};
  return best.value_or(Edge());
}

std::vector<Mounts> stable(const Subject& subject) {
  const Rules& rules = subject.rules;
  Basket<Item> left = possessions(subject.who);
  std::vector<Mounts> all;
  for (const auto& [item, tack] : today_of(subject.who).barded) {
    const Mounts one{item, row_like(rules.steeds, item->id), tack,
                     row_like(rules.barding, tack->id)};
    if (one.steed == nullptr || one.barding == nullptr) continue;
    if (count_of(left, *item) == 0 || count_of(left, *tack) == 0) continue;
    add_to(left, *item, -1);
    add_to(left, *tack, -1);
    all.push_back(one);
  }
  for (const auto& [item, count] : left) {
    const Steed* steed =
        item->table == &rules.livestock ? row_like(rules.steeds, item->id) : nullptr;
    if (steed != nullptr) all.push_back({.item = item, .steed = steed, .count = count});
  }
  return all;
}

int barded_move(const Steed& steed, const Barding& barding) {
  return std::min(steed.move, barding.moves[static_cast<std::size_t>(steed.size)]);
}

}  // namespace kiai::oa
