#include "support/fighting.hpp"

#include "base/words.hpp"

namespace kiai::test {

Fray::Fray(Side first, Side second, std::string_view options) {
  for (const Made* each : first) muster.enter(each->record, 0, /*typical=*/false);
  for (const Made* each : second) muster.enter(each->record, 1, /*typical=*/false);
  muster.set_up(pins(options));
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the battle that it owns
std::string Fray::step(std::string_view pin_text, std::int64_t seed) {
  const std::vector<Pin> given = pins(pin_text);
  RandomPlay play(seed, {given});
  std::vector<std::string> lines;
  Arena arena(play, lines, /*asks=*/true);
  battle().step(arena);
  if (battle().is_over()) battle().conclude(arena);
  if (const Pin* pin = play.unused_pin())
    refuse("Nothing asked for {}, only for {}.", pin->key, join(play.keys_sought()));
  return join(lines, " ");
}

void Fray::until_turn_of(int fighter, std::int64_t seed) {
  for (int steps = 0; battle().whose_turn() != fighter; ++steps) {
    if (battle().is_over()) refuse("The fight ended first.");
    step("", nth_seed(seed, steps));
  }
}

study::Trials Fray::trials(std::int64_t count, std::int64_t seed) const {
  return study::try_fight(battle(), count, seed, {.threads = 1});
}

}  // namespace kiai::test
