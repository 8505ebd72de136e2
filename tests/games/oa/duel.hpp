#pragma once

#include <string>
#include <vector>

#include "support/fighting.hpp"

// Fighters and duels for the tests of fights.
namespace kiai::oa::duels {

using test::Fray;
using test::Made;

constexpr const char* kFirst = "initiative.1=6 initiative.2=1";
constexpr const char* kSecond = "initiative.1=1 initiative.2=6";

// Strength 13 and Dexterity 14 change no roll.
inline Made hero(std::string_view pins, std::vector<std::string> packs = {}) {
  app::Order order = test::order("oa", pins);
  for (const Pin& usual : test::pins("name=Hero race=human str=13 dex=14 con=13 hp=30 worn=none")) {
    if (std::ranges::count(order.pins, usual.key, &Pin::key) == 0) order.pins.push_back(usual);
  }
  order.packs = std::move(packs);
  for (const char* rule : {"money", "slots", "hit-points", "martial-arts", "class-scores"})
    order.overrides.waivers.push_back({rule, "for the test"});
  return test::make(order);
}
// Born too low to inherit a finer katana.
inline Made samurai(int level) {
  return hero(fmt::format(
      "class=samurai level={} birth_rank=lower-upper-class specialization=katana gear=katana",
      level));
}
inline Made archer() {
  return hero("class=bushi specialization=daikyu weapons=spear gear=daikyu,arrow:20,spear");
}
inline Made monk(std::string_view style, std::string_view maneuvers) {
  return hero(fmt::format("class=monk wis=15 style={} maneuvers={}", style, maneuvers));
}
inline Made foe(std::string_view pins = "hp=100") { return test::make("oa/foe", pins); }
inline Made monster(std::string_view pins) {
  return test::make("oa/monster", fmt::format("number=1 lair=no monster={}", pins));
}

// Two fighters, at the turn of one.
class Duel : public Fray {
 public:
  Duel(const Made& one, const Made& other, std::string_view options = "",
       std::string_view opening = kFirst)
      : Fray({&one}, {&other}, options), opened(step(opening)) {}

  // Lets the rest of the round go by, and begins the next.
  std::string next_round(std::string_view initiative = kFirst) {
    while (battle().whose_turn()) step("action=wait");
    return step(initiative);
  }

  std::string opened;
};

inline int times_in(std::string_view story, std::string_view words) {
  int times = 0;
  for (auto at = story.find(words); at != story.npos; at = story.find(words, at + 1)) ++times;
  return times;
}

}  // namespace kiai::oa::duels
