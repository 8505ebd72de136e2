#pragma once

#include <string_view>
#include <vector>

#include "games/oa/character.hpp"

// Possessions as wares, treasures as arms and armor, and the stable.
namespace kiai::oa {

// Begins the id of a ware that was badly made.
constexpr std::string_view kFlawed = "flawed-";

// With those that have no price.
std::vector<const Item*> all_items(const Rules& rules);
Ware plain_ware(const Item& item, int count);
Ware ware_of_quality(const Item& item, std::string source);
Ware foreign_coins(const ExchangeRate& coin, int count);
// The item that a ware is, if it is no more than that.
const Item* plain_item(const Ware& ware, const Rules& rules);
std::vector<Ware> heirloom_wares(const Character& character);

// Possessions, and the weapons and armor that treasures are examples of.
Basket<Item> equipment(const Subject& subject);
std::vector<const Armor*> armor_owned(const Subject& subject);

// What the best example that is owned of an item has over an ordinary one.
struct Edge {
  int plus = 0;
  bool of_quality = false;
  bool flawed = false;
  std::string_view source;
  const ArmsProperty* property = nullptr;  // of a magic item that has more than a plus

  [[nodiscard]] int to_hit() const { return property ? property->to_hit.value_or(plus) : plus; }
  [[nodiscard]] int damage() const { return property ? property->damage.value_or(plus) : plus; }
};
Edge edge_of(const Ware& ware, const Rules& rules);
// A treasure that the character cannot use gives nothing.
Edge best_edge(const Subject& subject, const Item& item, bool scorns_magic = false);

struct Mounts {
  const Item* item = nullptr;
  const Steed* steed = nullptr;
  const Item* tack = nullptr;  // null without barding, as is:
  const Barding* barding = nullptr;
  int count = 1;
};
// Each barded steed, and then the others by kind.
std::vector<Mounts> stable(const Subject& subject);
// 0 if it cannot bear the barding.
int barded_move(const Steed& steed, const Barding& barding);

}  // namespace kiai::oa
