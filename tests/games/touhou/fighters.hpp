#pragma once

#include <cmath>

#include <gmock/gmock.h>

#include "base/words.hpp"
#include "plain.hpp"
#include "support/fighting.hpp"

namespace kiai::touhou {

// A plain character with one card of Medium spheres, whatever it costs.
struct Sketch {
  std::string name = "Aya";
  int rank = 1;
  std::string composition = "power";
  std::string properties = "none";
  std::string buys;
  std::string more;  // other pins

  [[nodiscard]] test::Made made() const {
    std::vector<std::string> purchases;
    if (rank > 1) purchases.push_back(fmt::format("spell-card:{}", rank - 1));
    if (!buys.empty()) purchases.push_back(buys);
    app::Order order = plain(fmt::format(
        "name={} hp=30 purchases={} card.1.rank={} card.1.shape=sphere card.1.size=medium "
        "card.1.composition={} card.1.properties={} card.1.name=Comet {}",
        name, purchases.empty() ? "none" : join(purchases, ","), rank, composition, properties,
        more));
    for (const char* rule : {"points", "card-budget", "skills", "ranks", "prerequisite", "gear"})
      order.overrides.waivers.push_back({rule, "a test"});
    return test::make(order);
  }
};

inline test::Made foe(std::string_view pins) { return test::make("touhou/foe", pins); }
inline test::Made monster(const std::string& id) {
  return test::make("touhou/monster", "monster=" + id);
}

inline std::string status_of(const test::Fray& fray, int fighter) {
  return join(fray.battle().status(fighter), "; ");
}

// Within four standard errors.
inline void expect_share(std::int64_t times, std::int64_t trials, double chance) {
  const auto count = static_cast<double>(trials);
  EXPECT_NEAR(static_cast<double>(times) / count, chance,
              4 * std::sqrt(chance * (1 - chance) / count));
}

}  // namespace kiai::touhou
