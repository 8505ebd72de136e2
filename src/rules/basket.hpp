#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/function_ref.hpp"
#include "rules/chance.hpp"
#include "rules/finding.hpp"
#include "rules/prompt.hpp"
#include "rules/table.hpp"

namespace kiai {

// So many of one row: arrows, ranks, points in a skill.
template <class R>
struct Lot {
  const R* item = nullptr;
  int count = 1;

  BOOST_DESCRIBE_CLASS(Lot, (), (item, count), (), ())
};

template <class R>
using Basket = std::vector<Lot<R>>;

constexpr int kMostInLot = 100'000;

template <class R>
int count_of(const Basket<R>& basket, const Row& item) {
  const auto lot =
      std::ranges::find(basket, &item, [](const Lot<R>& each) -> const Row* { return each.item; });
  return lot == basket.end() ? 0 : lot->count;
}

// A negative count takes some out.
template <class R>
void add_to(Basket<R>& basket, const std::type_identity_t<R>& item, int count = 1) {
  const auto lot = std::ranges::find(basket, &item, &Lot<R>::item);
  if (lot == basket.end()) {
    if (count > 0) basket.push_back({&item, count});
  } else if (lot->count + count > 0) {
    lot->count += count;
  } else {
    basket.erase(lot);
  }
}

// Refuses the counts of a damaged file.
template <class R>
void verify_counts(const Basket<R>& basket) {
  for (const Lot<R>& lot : basket) {
    if (lot.count < 1 || lot.count > kMostInLot || count_of(basket, *lot.item) != lot.count) {
      refuse("The count of \"{}\" cannot be {}.", lot.item->id, lot.count);
    }
  }
}

struct Budget {
  std::string_view name;  // "slots"
  std::int64_t spent = 0;
  std::int64_t total = 0;
  std::string (*format)(std::int64_t) = nullptr;  // for money and the like

  [[nodiscard]] std::int64_t left() const { return total - spent; }
};

// What the rules say of a basket.
struct Review {
  std::vector<Budget> budgets;
  Findings findings;
};

// An offer's price and bar are what adding it does to the review, so a rule states each only once.
template <class R>
struct Shop {
  std::span<const R* const> offers;
  FunctionRef<Review(const Basket<R>&)> review;
  FunctionRef<void(Basket<R>&, Chance&)> suggest;  // completes the basket
  std::vector<Unlisted>* unlisted = nullptr;       // if set, takes whatever else is typed
  // If set, what to show of an offer in place of its price, given how many the basket holds.
  FunctionRef<std::string(const R&, int count)> figure;
};

template <class To, class From>
Basket<To> recast(const Basket<From>& basket) {
  Basket<To> result;
  result.reserve(basket.size());
  for (const auto& lot : basket) result.push_back({static_cast<const To*>(lot.item), lot.count});
  return result;
}

// Lets `use`, which knows only rows, fill a basket from a typed shop.
template <class R>
Basket<R> with_rows(const Shop<R>& shop, FunctionRef<Basket<Row>(const Shop<Row>&)> use) {
  const std::vector<const Row*> offers(shop.offers.begin(), shop.offers.end());
  const auto review = [&](const Basket<Row>& basket) {
    return shop.review ? shop.review(recast<R>(basket)) : Review();
  };
  const auto suggest = [&](Basket<Row>& basket, Chance& chance) {
    Basket<R> typed = recast<R>(basket);
    if (shop.suggest) shop.suggest(typed, chance);
    basket = recast<Row>(typed);
  };
  const auto figure = [&](const Row& row, int count) {
    return shop.figure ? shop.figure(static_cast<const R&>(row), count) : std::string();
  };
  return recast<R>(use({offers, review, suggest, shop.unlisted, figure}));
}

}  // namespace kiai
