#pragma once

#include <vector>

#include "games/oa/character.hpp"
#include "rules/play.hpp"

namespace kiai::oa {

// Some wares as rows, so that they can be chosen among and put into a basket.
class Stock {
 public:
  Stock(std::vector<Ware> wares, const Rules& rules);
  Stock(const Stock&) = delete;

  [[nodiscard]] const std::vector<const Row*>& offers() const { return offers_; }
  [[nodiscard]] const Ware& operator[](const Row& row) const { return wares_[&row - rows_.data()]; }
  // Refuses more than there is.
  [[nodiscard]] std::vector<Ware> wares_in(const Basket<Row>& basket) const;
  [[nodiscard]] Bar shortage(const Lot<Row>& lot) const;

 private:
  std::vector<Ware> wares_;
  std::vector<Row> rows_;
  std::vector<const Row*> offers_;
};

// "katana and arrow ×20"
std::string wares_text(const std::vector<Ware>& wares);
void give_up(Character& character, std::vector<Ware> wares, const Rules& rules);

}  // namespace kiai::oa
