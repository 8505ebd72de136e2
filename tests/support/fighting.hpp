#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "app/muster.hpp"
#include "study/trials.hpp"
#include "support/made.hpp"

// Runs fights as the tracker and the simulator do.
namespace kiai::test {

class Fray {
 public:
  using Side = std::initializer_list<const Made*>;
  // `options` as `pins` reads them.
  Fray(Side first, Side second, std::string_view options = "");

  // One step, with its questions answered by pins and the rest at random. A roll's pin is its
  // final total. Returns what was told, on one line. Refuses a pin that nothing asked for.
  std::string step(std::string_view pin_text = "", std::int64_t seed = 1);
  // Steps at random until it is this fighter's turn.
  void until_turn_of(int fighter, std::int64_t seed = 1);
  [[nodiscard]] study::Trials trials(std::int64_t count, std::int64_t seed = 1) const;

  [[nodiscard]] Fighter& operator[](int fighter) const { return *battle().fighters()[fighter]; }
  [[nodiscard]] Battle& battle() const { return *muster.battle; }

  app::Muster muster;
};

}  // namespace kiai::test
