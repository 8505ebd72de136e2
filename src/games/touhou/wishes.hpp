#pragma once

#include "games/touhou/build.hpp"
#include "games/touhou/roles.hpp"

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
    if (build.who.role) {
      for (const Offer* offer : offers_called(build.who.role->likes, build.rules)) add(*offer, 400);
    }
    for (const Offer* offer : build.who.theme->likes) add(*offer, 24);
    for (const Offer* offer : build.rules.favourites) add(*offer, offer->favour);
  }

  void add(const Offer& offer, int weight) {
    if (offer.aisle == aisle_ && weight > 0) wishes_.push_back({&offer, weight});
  }

  // Draws until none is left. `grant` says whether a wish may come up again.
  void pursue(Chance& chance, const auto& wanted, const auto& grant) {
    while (!wishes_.empty() && wanted()) {
      Lot<Offer>& wish = draw(chance);
      if (grant(*wish.item, wish.count)) continue;
      wish = wishes_.back();
      wishes_.pop_back();
    }
  }

 private:
  // As Chance::weighted draws, without a call for each wish: a long list is drawn from to its end.
  Lot<Offer>& draw(Chance& chance) {
    int total = 0;
    for (const auto& wish : wishes_) total += wish.count;
    int left = chance.below(total);
    return *std::ranges::find_if(wishes_, [&](auto& wish) { return (left -= wish.count) < 0; });
  }

  Aisle aisle_;
  Basket<Offer> wishes_;  // each with its weight
};

}  // namespace kiai::touhou
