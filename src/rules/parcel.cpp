#include "rules/parcel.hpp"

#include "base/words.hpp"
#include "rules/basket.hpp"

namespace kiai {

std::string Ware::str() const { return count == 1 ? name : fmt::format("{} ×{}", name, count); }

void add_to(std::vector<Ware>& wares, const Ware& ware) {
  const auto alike = std::ranges::find_if(wares, [&](Ware each) {
    each.count = ware.count;
    return each == ware;
  });
  if (alike == wares.end()) {
    if (ware.count > 0) wares.push_back(ware);
  } else if (alike->count + ware.count > kMostInLot) {
    refuse("Nobody can hold more than {} of {}.", with_commas(kMostInLot), ware.name);
  } else if (alike->count + ware.count > 0) {
    alike->count += ware.count;
  } else {
    wares.erase(alike);
  }
}

void verify_wares(const std::vector<Ware>& wares) {
  constexpr Range kPluses{-100, 100};
  for (const Ware& ware : wares) {
    const std::int64_t worth = ware.worth.value_or(0);
    if (ware.count < 1 || ware.count > kMostInLot || !kPluses.contains(ware.plus.value_or(0)) ||
        worth < 0 || worth > kMostInPurse || ware.experience.value_or(0) < 0) {
      refuse("The numbers of \"{}\" are not possible.", ware.name);
    }
  }
}

}  // namespace kiai
