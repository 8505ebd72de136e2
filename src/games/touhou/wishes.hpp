#pragma once

#include "games/touhou/build.hpp"

namespace kiai::touhou {

constexpr int kKeen = 30;  // a liking that is worth a cross-class price

// The things of one aisle that suit a character, and how well.
class Wishes {
 public:
  Wishes(const Build& build, Aisle aisle) : aisle_(aisle) {
    for (const auto& lot : build.who.classes) {
      for (const Offer* offer : lot.item->likes)
        add(*offer, lot.item == build.who.class_ ? 36 : 20);
    }
    if (build.who.commander) {
      for (const Offer* offer : build.who.commander->likes) add(*offer, 120);
    }
    for (const Offer* offer : build.who.theme->likes) add(*offer, 24);
    for (const Offer* offer : build.rules.favourites) add(*offer, offer->favour);
  }

  void add(const Offer& offer, int weight) {
    if (offer.aisle == aisle_) wishes_.push_back({&offer, weight});
  }

  // Draws until none is left. `grant` says whether a wish may come up again.
  void pursue(Chance& chance, const auto& wanted, const auto& grant) {
    while (!wishes_.empty() && wanted()) {
      const int at = chance.weighted(static_cast<int>(wishes_.size()),
                                     [&](int i) { return wishes_[i].count; });
      if (grant(*wishes_[at].item, wishes_[at].count)) continue;
      wishes_[at] = wishes_.back();
      wishes_.pop_back();
    }
  }

 private:
  Aisle aisle_;
  Basket<Offer> wishes_;  // each with its weight
};

}  // namespace kiai::touhou
