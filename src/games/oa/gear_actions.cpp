#include "base/words.hpp"
#include "games/oa/daily.hpp"
#include "games/oa/day_rules.hpp"
#include "games/oa/goods.hpp"
#include "games/oa/money.hpp"
#include "games/oa/sheet.hpp"
#include "games/oa/stock.hpp"
#include "games/oa/world.hpp"

namespace kiai::oa {
namespace {

void wear(Scene& scene, Character& who, const Rules& rules) {
  const auto ac = [&] { return scene.knows("dex") ? std::to_string(scene.number("ac")) : "?"; };
  const std::string before = ac();
  who.goods.worn = pick_outfit(scene.play, {who, rules});
  std::vector<std::string> names = names_in(who.goods.worn);
  std::ranges::transform(names, names.begin(), uncapitalized);
  scene.tell("Wears {}. Armor class {} → {}.", names.empty() ? "no armor" : list_of(names), before,
             ac());
}

void bard(Scene& scene, Character& who, const Rules& rules) {
  std::vector<Mounts> all = stable({who, rules});
  std::vector<const Item*> kinds;
  for (const Mounts& each : all) {
    if (!has(kinds, *each.item)) kinds.push_back(each.item);
  }
  const Item& kind = scene.play.choose("horse", kinds);
  const Steed& steed = *row_like(rules.steeds, kind.id);

  std::vector<const Item*> tack = {nullptr};
  for (const auto& [item, count] : possessions(who)) {
    if (row_like(rules.barding, item->id) != nullptr) tack.push_back(item);
  }
  const auto bar = [&](const Item* const& it) -> Bar {
    if (it == nullptr || barded_move(steed, *row_like(rules.barding, it->id)) > 0)
      return std::nullopt;
    return Finding{&kBarding, {"A {} cannot bear {}", kind.id, it->id}};
  };
  const auto steps = [&](const Item* const& it) {
    return it == nullptr ? 0 : row_like(rules.barding, it->id)->steps;
  };
  const Item* chosen =
      scene.play.choose("barding", tack, Option{"none"}, {.bar = bar, .rank = steps});

  std::vector<Barded> barded;
  for (const Mounts& each : all) {
    if (each.tack != nullptr) barded.push_back({each.item, each.tack});
  }
  // If no steed or no barding of these kinds is free, the last to have been fitted gives way.
  const auto free_one = [&](const Item* Barded::* part, const Item& item, bool anyway) {
    const auto in_use = std::ranges::count(barded, &item, part);
    if (in_use == 0 || (!anyway && in_use < count_of(possessions(who), item))) return;
    barded.erase(std::prev(std::ranges::find(barded.rbegin(), barded.rend(), &item, part).base()));
  };
  free_one(&Barded::steed, kind, chosen == nullptr);
  if (chosen == nullptr) {
    scene.tell("The {} goes without barding, at AC {}.", uncapitalized(kind.name), steed.ac);
  } else {
    free_one(&Barded::barding, *chosen, false);
    barded.push_back({&kind, chosen});
    const Barding& row = *row_like(rules.barding, chosen->id);
    scene.tell("The {} wears {}: AC {}{}, move {}\" (Table 55).", uncapitalized(kind.name),
               uncapitalized(chosen->name), steed.ac - row.steps, row.half ? " in front" : "",
               barded_move(steed, row));
  }
  change_today(who).barded = std::move(barded);
}

// Not coins, nor arms that simply are what they are.
bool is_usable_kind(const Ware& ware, const Rules& rules) {
  return row_like(rules.exchange, ware.id) == nullptr && (ware.base.empty() || ware.plus);
}

std::vector<Ware> usable_items(const Character& who, const Rules& rules) {
  std::vector<Ware> wares = who.goods.treasures;
  std::erase_if(wares, [&](const Ware& it) { return !is_usable_kind(it, rules); });
  return wares;
}

Bar use_bar(const Ware& ware, const Character& who, const Rules& rules) {
  if (ware.charges == 0) return Finding{&kItemUse, {"{} has no charges left", ware.name}};
  std::string why = why_unusable(ware, who, rules);
  if (why.empty()) return std::nullopt;
  if (why.ends_with('.')) why.pop_back();
  return Finding{&kItemUse, std::move(why)};
}

void use(Scene& scene, Character& who, const Rules& rules) {
  Play& play = scene.play;
  const Stock stock(usable_items(who, rules), rules);
  const auto bar = [&](const Row& row) { return use_bar(stock[row], who, rules); };
  const Row& row = play.choose("item", stock.offers(), {.bar = bar});
  Ware one = stock[row];
  one.count = 1;
  scene.tell("Uses {}.{}{}", uncapitalized(one.name), one.about.empty() ? "" : " ", one.about);
  scene.invoke(row);
  if (one.charges) {
    const int before = *one.charges;
    const int spent = play.number({"charges", "Charges spent"}, {0, before}, std::min(before, 1));
    give_up(who, {one}, rules);
    one.charges = before - spent;
    gain(who, one, rules);
    return scene.tell("Charges {} → {}.", before, *one.charges);
  }
  const bool single_use = one.name.starts_with("Potion") || one.name.starts_with("Scroll");
  if (!play.confirm({"used_up", "Is it used up?"}, single_use ? 100 : 0)) return;
  give_up(who, {one}, rules);
  scene.tell("It is used up.");
}

void find_gear(Scene& scene, Character& who, const Rules& rules) {
  std::vector<Ware> wares;
  for (const Item* item : all_items(rules)) {
    if (item->table != &rules.services) wares.push_back(plain_ware(*item, kMostInLot));
  }
  for (const ExchangeRate& coin : rules.exchange) {
    if (coin.foreign) wares.push_back(foreign_coins(coin, kMostInLot));
  }
  const Stock stock(std::move(wares), rules);
  const auto review = [&](const Basket<Row>& basket) {
    Review result;
    for (const Lot<Row>& lot : basket) {
      if (const Item* item = plain_item(stock[*lot.item], rules))
        result.findings.add(purchase_bar(who, *item));
    }
    return result;
  };
  const auto suggest = [&](Basket<Row>& basket, Chance& chance) {
    const std::string& id = chance.one_of(rules.provisions.rows).id;
    add_to(basket, **std::ranges::find(stock.offers(), id, &Row::id));
  };
  const std::vector<Ware> found = stock.wares_in(
      scene.play.pick({"items", "What is found"}, Shop<Row>{stock.offers(), review, suggest}));
  for (const Ware& ware : found) gain(who, ware, rules);
  scene.tell("Gains {}.", wares_text(found));
}

void drop(Scene& scene, Character& who, const Rules& rules) {
  const Stock stock(holdings(who, rules).wares, rules);
  const auto review = [&](const Basket<Row>& basket) {
    Review result;
    for (const Lot<Row>& lot : basket) result.findings.add(stock.shortage(lot));
    return result;
  };
  const auto suggest = [&](Basket<Row>& basket, Chance& chance) {
    const Row* eaten = chance.favoured(stock.offers(), [&](const Row& row) {
      return row_like(rules.provisions, row.id) != nullptr ? 1 : 0;
    });
    if (basket.empty() && eaten != nullptr) add_to(basket, *eaten);
  };
  const std::vector<Ware> lost = stock.wares_in(
      scene.play.pick({"items", "What is gone"}, Shop<Row>{stock.offers(), review, suggest}));
  give_up(who, lost, rules);
  scene.tell("Parts with {}.", wares_text(lost));
}

bool has_armor(const Character& who, const Rules& rules) {
  return !armor_owned(Subject(who, rules)).empty();
}
bool has_barding(const Character& who, const Rules& rules) {
  const auto is_barding = [&](const Lot<Item>& lot) {
    return row_like(rules.barding, lot.item->id) != nullptr;
  };
  return std::ranges::any_of(who.goods.gear, is_barding) && !stable({who, rules}).empty();
}
bool has_items(const Character& who, const Rules& rules) {
  return !usable_items(who, rules).empty();
}

Bar items_bar(const Character& who, const Rules& rules) {
  if (Bar unfit = bar_if_animal(who, rules)) return unfit;
  Bar last;
  for (const Ware& ware : who.goods.treasures) {
    if (!is_usable_kind(ware, rules)) continue;
    last = use_bar(ware, who, rules);
    if (!last) break;
  }
  return last;
}

constexpr auto kWearPins = std::to_array<PinHelp>({{"worn", "A list of armor, or none"}});
constexpr auto kBardPins = std::to_array<PinHelp>(
    {{"horse", "A steed that is owned"}, {"barding", "Barding that is owned, or none"}});
constexpr auto kUsePins = std::to_array<PinHelp>({{"item", "A treasure"},
                                                  {"charges", "How many are spent"},
                                                  {"used_up", "Yes or no, if it has no charges"},
                                                  {"own_dice", "The group's dice for it"}});
constexpr auto kItemPins = std::to_array<PinHelp>({{"items", "A list, such as katana,arrow:20"}});

}  // namespace

std::vector<Action> gear_actions() {
  constexpr std::string_view kGroup = "Money and gear";
  return {
      action({"wear", "Change armor", kGroup, "Choose the armor to wear", kWearPins}, wear,
             {has_armor, bar_if_animal}),
      action({"bard", "Fit barding", kGroup, "Put barding on a steed, or take it off", kBardPins},
             bard, {has_barding, bar_if_animal}),
      action({"use", "Use an item", kGroup, "Use a magic item, and spend its charges", kUsePins},
             use, {has_items, items_bar}),
      action({"find", "Gain gear", kGroup, "Add gear or foreign coins at no cost", kItemPins},
             find_gear),
      action({"drop", "Lose gear", kGroup, "Strike off what is spent or lost", kItemPins}, drop),
  };
}

}  // namespace kiai::oa
