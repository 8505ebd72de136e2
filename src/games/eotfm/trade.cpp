#include <array>

#include "base/words.hpp"
#include "games/eotfm/actions.hpp"
#include "games/eotfm/equipment.hpp"

// Goods and money that change hands in play.
namespace kiai::eotfm {
namespace {

// From here on, what the gear cost no longer follows from what is carried.
void close_accounts(Character& character, const Rules& rules) {
  if (character.paper) return;
  character.regeared = true;
  if (character.given_value(Stat::money)) return;
  const int left = money_of(character, rules) - gained_in_play(character, Stat::money).total();
  character.given.push_back({Stat::money, std::clamp(left, 0, kMostMoney)});
}

void add_gear(Character& character, const Item& item, int count, const Rules& rules) {
  if (count > kMostInLot - count_of(character.gear, item)) {
    refuse("Nobody can hold more than {} of {}.", with_commas(kMostInLot), item.name);
  }
  close_accounts(character, rules);
  add_to(character.gear, item, count);
}

// Adds the goods, or with a `sign` of -1 takes them away, and settles the price.
void exchange(Scene& scene, Character& character, const Rules& rules, const Basket<Item>& items,
              const std::vector<Unlisted>& unlisted, std::int64_t listed_price, int sign) {
  if (items.empty() && unlisted.empty()) return scene.tell("Nothing changes hands.");
  if (!character.is_known(Stat::money)) refuse("The paper left the money blank. Fill it in first.");
  if (listed_price > kMostMoney) refuse("No deal is for more than {}.", with_commas(kMostMoney));
  int price = static_cast<int>(listed_price);
  if (!unlisted.empty() || scene.play.is_pinned("price")) {
    price =
        scene.play.number({"price", "The whole price, as the GM sets it"}, {0, kMostMoney}, price);
  }
  const int money = scene.number("money");
  if (sign > 0 && price > money) {
    scene.play.require(Finding{&kFunds, {"that costs {}, and there is {}", price, money}});
  }
  std::vector<std::string> names;
  for (const auto& [item, count] : items) {
    add_gear(character, *item, sign * count, rules);
    names.push_back(Ware{.name = uncapitalized(item->name), .count = count}.str());
  }
  for (const auto& [name, count] : unlisted) {
    add_unlisted(character.other_gear, name, sign * count);
    names.push_back(Ware{.name = name, .count = count}.str());
  }
  scene.tell("{} {} {}.", character.name.given, sign > 0 ? "buys" : "sells", list_of(names));
  if (price == 0) return scene.tell("No price is set, so no money changes hands.");
  add_and_tell(scene, character, rules, Stat::money, -sign * price,
               sign > 0 ? "spent" : "from the sale");
}

void buy(Scene& scene, Character& character, const Rules& rules) {
  const int money = scene.number("money");
  const int per_slot = rules[Fig::small_items];
  const int room = slots(Abilities(character, rules), rules).total();
  const bool counted = character.is_known(Stat::str) && character.is_known(Stat::con);
  const bool haggled = scene.play.is_pinned("price");
  const std::int64_t carried = load_of(character.gear, character.other_gear, rules);
  std::vector<Unlisted> unlisted;
  const auto review = [&](const Basket<Item>& items) {
    const Budget cost{"money", price_of(items), money};
    const Budget used{"slots",
                      (carried + load_of(items, unlisted, rules) + per_slot - 1) / per_slot, room};
    Review found{{cost, used}};
    if (items.empty() && unlisted.empty()) return found;
    if (cost.left() < 0 && !haggled) {
      found.findings.add(kFunds, {"that costs {}, and there is {}", cost.spent, money});
    }
    if (used.left() < 0 && counted) {
      found.findings.add(kLoad, {"the gear needs {} slots, and there are {}", used.spent, room});
    }
    return found;
  };
  const auto offers = rows_of<Item>(rules.items);
  const auto suggest = [&](Basket<Item>& items, Chance& chance) {
    const auto weight = [&](const Item& item) {
      Basket<Item> more = items;
      add_to(more, item);
      const bool wanted = item.kind == ItemKind::gear && count_of(character.gear, item) == 0;
      return wanted && review(more).findings.empty() ? item.favour : 0;
    };
    if (const Item* item = chance.favoured(offers, weight)) add_to(items, *item);
  };
  const Basket<Item> items = scene.play.pick<Item>(
      {"items", "To buy: the prices are stand-ins, and anything else can be typed in"},
      {offers, review, suggest, &unlisted});
  exchange(scene, character, rules, items, unlisted, price_of(items), 1);
}

void sell(Scene& scene, Character& character, const Rules& rules) {
  std::vector<const Item*> offers;
  offers.reserve(character.gear.size());
  for (const Lot<Item>& lot : character.gear) offers.push_back(lot.item);
  const auto fetches = [&](std::int64_t price) { return price * rules[PlayFig::resale] / 100; };
  const auto review = [&](const Basket<Item>& items) {
    Review found;
    for (const auto& [item, count] : items) {
      const int held = count_of(character.gear, *item);
      if (count > held)
        found.findings.add(kFunds, {"that is {} of {}, of {} carried", count, item->name, held});
    }
    return found;
  };
  const auto suggest = [&](Basket<Item>& items, Chance& chance) {
    if (items.empty() && !offers.empty()) add_to(items, *chance.one_of(offers));
  };
  const auto figure = [&](const Item& item, int /*count*/) {
    return with_commas(fetches(item.price));
  };
  std::vector<Unlisted> unlisted;
  const Basket<Item> items =
      scene.play.pick<Item>({"items", "To sell"}, {offers, review, suggest, &unlisted, figure});
  for (const Unlisted& sold : unlisted) {
    const auto covers = [&](const Unlisted& it) {
      return same_word(it.name, sold.name) && it.count >= sold.count;
    };
    if (std::ranges::any_of(character.other_gear, covers)) continue;
    scene.play.require(Finding{
        &kFunds, {"{} does not carry {} of {}", character.name.given, sold.count, sold.name}});
  }
  exchange(scene, character, rules, items, unlisted, fetches(price_of(items)), -1);
}

void take_reward(Scene& scene, Character& character, const Rules& rules) {
  const int money = scene.for_all([&] {
    return scene.play.number({"money", "Money for each, or if negative a loss"},
                             {-kMostMoney, kMostMoney}, 0);
  });
  const auto offers = rows_of<Item>(rules.items);
  std::vector<Unlisted> unlisted;
  const Basket<Item> items = scene.play.pick<Item>({"items", "Gear: anything else can be typed in"},
                                                   {.offers = offers, .unlisted = &unlisted});
  std::vector<std::string> names;
  for (const auto& [item, count] : items) {
    add_gear(character, *item, count, rules);
    names.push_back(Ware{.name = uncapitalized(item->name), .count = count}.str());
  }
  for (const auto& [name, count] : unlisted) {
    add_unlisted(character.other_gear, name, count);
    names.push_back(Ware{.name = name, .count = count}.str());
  }
  if (!names.empty()) scene.tell("{} receives {}.", character.name.given, list_of(names));
  if (money == 0) {
    if (names.empty()) scene.tell("Nothing is gained.");
    return;
  }
  const int held = scene.number("money");
  if (-money > held)
    scene.play.require(Finding{&kFunds, {"that takes {}, and there is {}", -money, held}});
  gain_money(character, money, rules);
  scene.tell("Money {} → {}.", with_commas(held), with_commas(held + money));
}

bool has_gear(const Character& character, const Rules& rules) {
  return is_alive(character, rules) && (!character.gear.empty() || !character.other_gear.empty());
}

constexpr auto kTradePins =
    std::to_array<PinHelp>({{"items", "As rope,rations:2, and anything unlisted"},
                            {"price", "The whole price, if it is not the list's"}});
constexpr auto kRewardPins =
    std::to_array<PinHelp>({{"money", "The sum for each; a negative one is a loss"},
                            {"items", "As katana,rations:2, and anything unlisted"}});

}  // namespace

Parcel holdings(const Character& character, const Rules& rules) {
  Parcel parcel{.money = std::max(money_of(character, rules), 0)};
  for (const auto& [item, count] : character.gear) {
    parcel.wares.push_back(
        {.id = item->id, .name = item->name, .count = count, .worth = item->price});
  }
  for (const auto& [name, count] : character.other_gear) {
    parcel.wares.push_back({.name = name, .count = count});
  }
  return parcel;
}

bool gain(Character& character, const Ware& ware, const Rules& rules) {
  if (ware.plus || ware.charges) return false;
  const auto item = std::ranges::find(rules.items.rows, ware.id, &Item::id);
  if (!ware.id.empty() && item != rules.items.end()) {
    add_gear(character, *item, ware.count, rules);
    return true;
  }
  // A name and a count would lose the rest of what is known of it.
  if (ware.worth || !ware.about.empty()) return false;
  add_unlisted(character.other_gear, ware.name, ware.count);
  return true;
}

void gain_money(Character& character, std::int64_t amount, const Rules& rules) {
  if (amount == 0) return;
  if (!character.is_known(Stat::money)) {
    refuse("The paper left {}'s money blank. Fill it in first.", character.name.given);
  }
  if (amount > kMostMoney - money_of(character, rules)) {
    refuse("Nobody holds more than {}.", with_commas(kMostMoney));
  }
  character.in_play().gain(Stat::money, amount);
}

std::vector<Action> trade_actions() {
  return {
      action({"buy", "Buy", "Gear", "Buy gear, within money and slots", kTradePins}, buy,
             {is_alive, bar_awake}),
      action({"sell", "Sell", "Gear", "Sell gear, for half its price", kTradePins}, sell,
             {has_gear, bar_awake}),
      action({"reward", "Gain money or gear", "Gear", "Award pay, loot or a gift", kRewardPins},
             take_reward, {is_alive}),
  };
}

}  // namespace kiai::eotfm
