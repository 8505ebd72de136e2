#include "games/oa/stock.hpp"

#include "base/words.hpp"
#include "games/oa/daily.hpp"
#include "games/oa/goods.hpp"
#include "games/oa/limits.hpp"

namespace kiai::oa {

Stock::Stock(std::vector<Ware> wares, const Rules& rules) : wares_(std::move(wares)) {
  rows_.reserve(wares_.size());
  offers_.reserve(wares_.size());
  for (const Ware& ware : wares_) {
    std::string stem = fold(ware.id.empty() ? ware.name : ware.id);
    if (stem.empty()) stem = "item";
    Row row{.id = ware.id.empty() ? stem : ware.id, .name = ware.name, .about = ware.about};
    for (int nth = 2; std::ranges::count(rows_, row.id, &Row::id) > 0; ++nth)
      row.id = fmt::format("{}-{}", stem, nth);
    if (const Item* item = plain_item(ware, rules)) row.aka = item->aka;
    row.source = ware.source.empty() ? "the group's own notes" : ware.source;
    offers_.push_back(&rows_.emplace_back(std::move(row)));
  }
}

Bar Stock::shortage(const Lot<Row>& lot) const {
  const Ware& ware = (*this)[*lot.item];
  if (lot.count <= ware.count) return std::nullopt;
  return Finding{&kMoney, {"{}: only {} owned, not {}", ware.name, ware.count, lot.count}};
}

std::vector<Ware> Stock::wares_in(const Basket<Row>& basket) const {
  std::vector<Ware> some;
  some.reserve(basket.size());
  for (const Lot<Row>& lot : basket) {
    if (const Bar lacking = shortage(lot)) refuse("{}.", lacking->reason.str());
    some.push_back((*this)[*lot.item]);
    some.back().count = lot.count;
  }
  return some;
}

std::string wares_text(const std::vector<Ware>& wares) {
  std::vector<std::string> names;
  names.reserve(wares.size());
  for (const Ware& ware : wares) names.push_back(uncapitalized(ware.str()));
  return names.empty() ? "nothing" : list_of(names);
}

void give_up(Character& character, std::vector<Ware> wares, const Rules& rules) {
  for (Ware& ware : wares) {
    ware.count = -ware.count;
    if (!gain(character, ware, rules)) refuse("There is no {} to part with.", ware.name);
  }
}

}  // namespace kiai::oa
