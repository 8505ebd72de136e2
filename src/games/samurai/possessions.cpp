#include "base/words.hpp"
#include "games/samurai/life.hpp"

namespace kiai::samurai {
namespace {

template <class R>
const R* row_for(const Ware& ware, const Table<R>& table) {
  const auto found = std::ranges::find_if(table, [&](const R& row) {
    return ware.id.empty() ? same_word(row.name, ware.name) : row.id == ware.id;
  });
  return found != table.end() ? &*found : nullptr;
}

Ware ware_of(const Row& row, int count) {
  return {.id = row.id, .name = row.name, .count = count, .source = std::string(row.cite().source)};
}

template <class R>
void stack(Basket<R>& basket, const R& row, int count) {
  if (count > kMostInLot - count_of(basket, row)) {
    refuse("Nobody can hold more than {} of {}.", with_commas(kMostInLot), row.name);
  }
  add_to(basket, row, count);
}

void change_armor(Samurai& samurai, const Armor* armor) {
  samurai.armor = armor;
  if (samurai.career) samurai.career->armor_decay = 0;
}

// The better suit is worn, and any other is kept among the goods.
void gain_armor(Samurai& samurai, const Armor& armor, int count, const Rules& rules) {
  if (count < 0 && samurai.armor == &armor) {
    change_armor(samurai, nullptr);
    ++count;
  } else if (count > 0 && armor.points > armor_of(samurai, rules).total()) {
    if (samurai.armor) add_unlisted(samurai.other_goods, samurai.armor->name, 1);
    change_armor(samurai, &armor);
    --count;
  }
  add_unlisted(samurai.other_goods, armor.name, count);
}

}  // namespace

Sum armor_of(const Samurai& samurai, const Rules& rules) {
  const Armor* armor = samurai.armor;
  if (armor == nullptr) return {0, "none worn", rules.armor.cite()};
  Sum sum(armor->points, std::string_view(armor->name), armor->cite());
  const int decay = samurai.career ? samurai.career->armor_decay : 0;
  sum.add(-std::min(decay, std::max(armor->points, 0)), "neglect", rules.upkeep.cite());
  return sum;
}

std::string as_librae(std::int64_t amount) {
  return with_commas(amount) + (amount == 1 ? " libra" : " librae");
}

std::int64_t parse_librae(std::string_view typed, const void* /*rules*/) {
  const std::vector<std::string_view> words = split(typed, " ");
  const bool is_sum =
      words.size() == 1 || (words.size() == 2 && fold(words[1]).starts_with("libra"));
  const auto amount = is_sum ? to_integer(words[0]) : std::nullopt;
  if (!amount || *amount < 0 || *amount > kMostMoney) {
    refuse("\"{}\" should be a sum of up to {}.", clip(typed, 30), as_librae(kMostMoney));
  }
  return *amount;
}

void add_unlisted(std::vector<Unlisted>& list, std::string_view name, int count) {
  auto lot =
      std::ranges::find_if(list, [&](const Unlisted& it) { return same_word(it.name, name); });
  if (lot == list.end()) lot = list.insert(lot, {std::string(name), 0});
  if (count > kMostInLot - lot->count) {
    refuse("Nobody can hold more than {} of {}.", with_commas(kMostInLot), name);
  }
  lot->count += count;
  if (lot->count <= 0) list.erase(lot);
}

Parcel holdings(const Samurai& samurai, const Rules& /*rules*/) {
  Parcel parcel{.money = std::max(samurai.money.value_or(0), 0)};
  for (const auto& [weapon, count] : samurai.weapons) add_to(parcel.wares, ware_of(*weapon, count));
  if (samurai.armor) add_to(parcel.wares, ware_of(*samurai.armor, 1));
  for (const auto& [good, count] : samurai.goods) add_to(parcel.wares, ware_of(*good, count));
  for (const auto& [name, count] : samurai.other_goods) {
    add_to(parcel.wares, {.name = name, .count = count});
  }
  return parcel;
}

bool gain(Samurai& samurai, const Ware& ware, const Rules& rules) {
  if (ware.plus || ware.charges) return false;
  const auto is_it = [&](const Unlisted& each) { return each.name == ware.name; };
  const bool leaves_unlisted =
      ware.count < 0 && ware.id.empty() && std::ranges::any_of(samurai.other_goods, is_it);
  if (!leaves_unlisted) {
    if (const Weapon* weapon = row_for(ware, rules.weapons)) {
      stack(samurai.weapons, *weapon, ware.count);
      return true;
    }
    if (const Armor* armor = row_for(ware, rules.armor)) {
      gain_armor(samurai, *armor, ware.count, rules);
      return true;
    }
    if (const Good* good = row_for(ware, rules.goods)) {
      stack(samurai.goods, *good, ware.count);
      if (good->fades && ware.count > 0 && samurai.career) samurai.career->clothing_winters = 0;
      return true;
    }
    // A name and a count would lose the rest of what is known of it.
    if (ware.count < 0 || ware.worth || !ware.about.empty()) return false;
  }
  add_unlisted(samurai.other_goods, ware.name, ware.count);
  return true;
}

void gain_money(Samurai& samurai, std::int64_t amount, const Rules& /*rules*/) {
  add_money(samurai, amount);
}

}  // namespace kiai::samurai
