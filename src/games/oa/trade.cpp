#include "base/words.hpp"
#include "games/oa/checks.hpp"
#include "games/oa/daily.hpp"
#include "games/oa/day_rules.hpp"
#include "games/oa/goods.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/money.hpp"
#include "games/oa/stock.hpp"

namespace kiai::oa {
namespace {

std::int64_t purse_of(Scene& scene, const Character& who, const Rules& rules) {
  scene.require_known("fen");
  return std::max<std::int64_t>(money_in_hand({who, rules}).wide_total(), 0);
}

bool is_small_need(const Item& item, const Rules& rules) {
  return item.table == &rules.provisions || item.table == &rules.goods ||
         item.table == &rules.clothing;
}

// Fills a basket from the price list, at `percent` of its prices.
Basket<Item> pick_purchases(Play& play, const Subject& subject, std::int64_t means, int percent) {
  const Rules& rules = subject.rules;
  const auto review = [&](const Basket<Item>& basket) {
    const std::int64_t price = asking_price(basket, percent);
    Review result{{{"money", price, means, as_money}}};
    for (const Lot<Item>& lot : basket) result.findings.add(purchase_bar(subject.who, *lot.item));
    result.findings.add(price_bar(price, means));
    return result;
  };
  const auto suggest = [&](Basket<Item>& basket, Chance& chance) {
    const std::int64_t left = means - asking_price(basket, percent);
    const Item* item = chance.favoured(rules.price_list, [&](const Item& it) {
      return is_small_need(it, rules) && asking_price({{&it}}, percent) <= left ? 1 : 0;
    });
    if (item != nullptr) add_to(basket, *item);
  };
  return play.pick({"items", "What to get"}, Shop<Item>{rules.price_list, review, suggest});
}

// Services are paid for, and not kept.
std::string take_home(Character& who, const Rules& rules, const Basket<Item>& basket) {
  std::vector<Ware> wares;
  wares.reserve(basket.size());
  for (const auto& [item, count] : basket) {
    wares.push_back(plain_ware(*item, count));
    if (item->table != &rules.services) gain(who, wares.back(), rules);
  }
  return wares_text(wares);
}

void buy(Scene& scene, Character& who, const Rules& rules) {
  const int percent = scene.play.pinned_number("percent", {0, 10'000}).value_or(100);
  const Basket<Item> basket =
      pick_purchases(scene.play, {who, rules}, purse_of(scene, who, rules), percent);
  scene.tell("Buys {}.", take_home(who, rules, basket));
  if (!basket.empty()) pay(scene, who, rules, asking_price(basket, percent));
}

// Units of barter and treasures fetch their whole worth, and used gear a part of its price.
std::int64_t resale_value(const Ware& ware, int count, const Rules& rules) {
  const bool gear = plain_item(ware, rules) != nullptr;
  if (const BarterUnit* unit = gear ? row_like(rules.barter, ware.id) : nullptr)
    return std::int64_t{unit->fen} * count;
  const std::int64_t worth = std::min(ware.worth.value_or(0) * count, kMostInPurse);
  return gear ? worth * rules.day[DayFigure::sale_percent].value / 100 : worth;
}

Bar sale_bar(const Character& who, const Rules& rules, const Ware& ware, int count) {
  const auto is_it = [&](const Ware& heirloom) { return heirloom.id == ware.id; };
  if (std::ranges::any_of(heirloom_wares(who), is_it))
    return Finding{&kHeirlooms, {"{} is an heirloom, and is never sold", ware.name}};
  const Weapon* lent = who.goods.lent;
  if (lent != nullptr && lent->id == ware.id && count > count_of(who.goods.gear, *lent))
    return Finding{&kHeirlooms, {"{} is only lent", ware.name}};
  if (row_like(rules.exchange, ware.id) != nullptr)
    return Finding{&kMoney, {"{} must go to a money changer", ware.name}};
  return std::nullopt;
}

struct Sale {
  std::vector<Ware> wares;
  std::int64_t value = 0;
};

Sale pick_sale(Play& play, const Ask& ask, const Character& who, const Rules& rules) {
  const Stock stock(holdings(who, rules).wares, rules);
  const auto review = [&](const Basket<Row>& basket) {
    Review result;
    for (const Lot<Row>& lot : basket) {
      result.findings.add(stock.shortage(lot));
      result.findings.add(sale_bar(who, rules, stock[*lot.item], lot.count));
    }
    return result;
  };
  const auto suggest = [&](Basket<Row>& basket, Chance& chance) {
    const Row* spare = chance.favoured(stock.offers(), [&](const Row& row) {
      const Item* item = plain_item(stock[row], rules);
      return item != nullptr && is_small_need(*item, rules) ? 1 : 0;
    });
    if (basket.empty() && spare != nullptr) add_to(basket, *spare);
  };
  const auto figure = [&](const Row& row, int /*count*/) {
    return as_money(resale_value(stock[row], 1, rules));
  };
  Sale sale{stock.wares_in(play.pick(
      ask, Shop<Row>{
               .offers = stock.offers(), .review = review, .suggest = suggest, .figure = figure}))};
  for (const Ware& ware : sale.wares)
    sale.value = std::min(sale.value + resale_value(ware, ware.count, rules), kMostInPurse);
  return sale;
}

void sell(Scene& scene, Character& who, const Rules& rules) {
  const Sale sale = pick_sale(scene.play, {"items", "What to sell"}, who, rules);
  scene.tell("Sells {}.", wares_text(sale.wares));
  if (sale.wares.empty()) return;
  give_up(who, sale.wares, rules);
  receive(scene, who, rules, ask_money(scene.play, {"price", "The price"}, rules, sale.value));
}

void barter(Scene& scene, Character& who, const Rules& rules) {
  const Sale sale = pick_sale(scene.play, {"offer", "What to hand over"}, who, rules);
  const Basket<Item> basket = pick_purchases(scene.play, {who, rules}, sale.value, 100);
  give_up(who, sale.wares, rules);
  scene.tell("Barters {}, worth {}, for {}, worth {}. Barter gives no change.",
             wares_text(sale.wares), as_money(sale.value), take_home(who, rules, basket),
             as_money(asking_price(basket, 100)));
}

std::int64_t coins_held(const Subject& subject, const ExchangeRate& coin) {
  if (!coin.foreign) return money_in_hand(subject).wide_total() / coin.fen;
  const auto& treasures = subject.who.goods.treasures;
  const auto held = std::ranges::find(treasures, coin.id, &Ware::id);
  return held == treasures.end() ? 0 : held->count;
}

void change_money(Scene& scene, Character& who, const Rules& rules) {
  Play& play = scene.play;
  const Subject subject(who, rules);
  scene.require_known("fen");
  const auto lacking = [&](const ExchangeRate& coin, int count) -> Bar {
    const std::int64_t held = coins_held(subject, coin);
    if (count <= held) return std::nullopt;
    return Finding{&kMoney, {"{}: only {} in hand, not {}", coin.name, held, count}};
  };
  const auto none = [&](const ExchangeRate& it) { return lacking(it, it.per); };
  const ExchangeRate& coin =
      play.choose({"coin", "The coin to hand over"}, rules.exchange, {.bar = none});
  const int asked = play.number({"count", "How many"}, {coin.per, kMostInLot}, coin.per);
  const int count = asked - asked % coin.per;
  play.require(lacking(coin, count));
  const int rate = play.roll({"roll", "What each fetches"}, coin.fetches);
  const std::int64_t fetched = std::int64_t{rate} * (count / coin.per);
  scene.tell("Changes {} ×{} at {} for {} (Table 46).", uncapitalized(coin.name), count, rate,
             coin.per);
  if (!coin.foreign) {
    pay(scene, who, rules, std::int64_t{coin.fen} * count);
  } else if (const auto held = std::ranges::find(who.goods.treasures, coin.id, &Ware::id);
             held != who.goods.treasures.end()) {
    Ware handed = *held;
    handed.count = std::min(count, held->count);
    give_up(who, {handed}, rules);
  }
  if (!coin.into) return receive(scene, who, rules, fetched);
  if (fetched > kMostInLot)
    refuse("That would fetch more than {} coins. Change fewer.", with_commas(kMostInLot));
  const Ware coins = foreign_coins(*coin.into, static_cast<int>(fetched));
  gain(who, coins, rules);
  scene.tell("Receives {}. Taking coin out of the land is smuggling.", wares_text({coins}));
}

void hunt_bargain(Scene& scene, Character& who, const Rules& rules) {
  Play& play = scene.play;
  const std::int64_t purse = purse_of(scene, who, rules);
  const auto half = [](const Item& it) { return asking_price({{&it}}, 50); };
  const auto bar = [&](const Item& it) { return purchase_bar(who, it); };
  const auto cheap = [&](const Item& it) {
    return is_small_need(it, rules) && half(it) <= purse ? 1 : 0;
  };
  const Item& item = play.choose("item", rules.price_list, {.bar = bar, .weight = cheap});
  const BargainPlace& place = play.choose("place", rules.bargains);
  const Trial trial = try_chance(play, {"roll", "Is one to be had?"}, place.chance);
  scene.tell("Looks for a bargain in a {}: rolled {} against {}%.", uncapitalized(place.name),
             trial.roll, trial.target);
  if (!trial.passed) return scene.tell("There is no {} to be had.", uncapitalized(item.name));
  const bool good = who.alignment->morals == Morals::good;
  const bool must_pay = good && (who.alignment->order == Order::lawful ||
                                 (who.alignment->order == Order::chaotic && half(item) <= purse));
  const bool free =
      !must_pay && play.confirm({"free", "Is it free?"}, half(item) > purse ? 100 : 0);
  scene.tell("Finds {}, {}.", take_home(who, rules, {{&item}}), free ? "free" : "at half price");
  if (!free) pay(scene, who, rules, half(item));
}

void earn(Scene& scene, Character& who, const Rules& rules) {
  constexpr int kATael = 100;
  receive(scene, who, rules,
          scene.for_all([&] { return ask_money(scene.play, "amount", rules, kATael); }));
}

void spend(Scene& scene, Character& who, const Rules& rules) {
  const std::int64_t a_meal = std::min<std::int64_t>(purse_of(scene, who, rules), 5);
  pay(scene, who, rules,
      scene.for_all([&] { return ask_money(scene.play, "amount", rules, a_meal); }));
}

bool is_bushi(const Character& who, const Rules& /*rules*/) {
  return who.career(Calling::bushi) != nullptr;
}

Bar exchange_bar(const Character& who, const Rules& rules) {
  if (Bar unfit = bar_if_animal(who, rules)) return unfit;
  for (const ExchangeRate& coin : rules.exchange) {
    if (coins_held({who, rules}, coin) >= coin.per) return std::nullopt;
  }
  return Finding{&kMoney, "There is no money to change"};
}

constexpr PinHelp kItems{"items", "A list, such as katana,arrow:20"};
constexpr auto kBuyPins =
    std::to_array<PinHelp>({kItems, {"percent", "Of the usual prices: 200 in wartime, say"}});
constexpr auto kSellPins = std::to_array<PinHelp>({kItems, {"price", "What they fetch in all"}});
constexpr auto kBarterPins =
    std::to_array<PinHelp>({{"offer", "A list of what is handed over"}, kItems});
constexpr auto kExchangePins =
    std::to_array<PinHelp>({{"coin", "Such as tael or gold-piece"},
                            {"count", "How many are handed over"},
                            {"roll", "What each fetches, in fen or in the foreign coin"}});
constexpr auto kBargainPins = std::to_array<PinHelp>({{"item", "From the price list"},
                                                      {"place", "From village to city"},
                                                      {"roll", "The d100"},
                                                      {"free", "Yes, or no for half price"}});
constexpr auto kAmountPins = std::to_array<PinHelp>({{"amount", "Such as \"3 tael 2 fen\""}});

}  // namespace

std::vector<Action> trade_actions() {
  constexpr std::string_view kGroup = "Money and gear";
  const When<Character, Rules> able{.bar = bar_if_animal};
  return {
      action({"buy", "Buy", kGroup, "Buy goods and services, with change", kBuyPins}, buy, able),
      action({"sell", "Sell", kGroup, "Sell gear or treasure", kSellPins}, sell, able),
      action({"barter", "Barter", kGroup, "Trade goods for goods", kBarterPins}, barter, able),
      action({"exchange", "Change money", kGroup, "Trade coins with foreigners", kExchangePins},
             change_money, {.bar = exchange_bar}),
      action({"bargain", "Hunt for a bargain", kGroup, "Find an item free or at half price",
              kBargainPins},
             hunt_bargain, {is_bushi, bar_if_animal}),
      action({"earn", "Gain money", kGroup, "Add a wage, a gift or loot", kAmountPins}, earn),
      action({"pay", "Pay", kGroup, "Spend money on anything else", kAmountPins}, spend),
  };
}

}  // namespace kiai::oa
