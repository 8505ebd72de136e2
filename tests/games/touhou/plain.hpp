#pragma once

#include "games/touhou/ledger.hpp"
#include "rules/define_game.hpp"
#include "support/made.hpp"

namespace kiai::touhou {

inline const Rules& rules() { return test::rules<Rules>("touhou"); }

inline const Character& facts(const app::Record& record) {
  return static_cast<const TypedFacts<Character, Rules>&>(*record.facts).facts;
}

// A human adventurer of level 1 with 10 in everything and nothing bought, but for `changes`.
inline app::Order plain(std::string_view changes, std::string_view pack = "") {
  app::Order order = test::order("touhou", changes);
  const auto is_set = [&](const std::string& key) {
    return std::ranges::count(order.pins, key, &Pin::key) > 0;
  };
  const bool construct =
      changes.find("doll") != changes.npos || changes.find("poltergeist") != changes.npos;
  for (const Pin& pin :
       test::pins("race=human class=adventurer background=0 alignment=neutral theme=own "
                  "str=10 dex=10 con=10 int=10 wis=10 cha=10 wealth_roll=5 purchases=none")) {
    const bool skipped =
        (pin.key == "con" && construct) || (pin.key == "class" && is_set("classes"));
    if (!is_set(pin.key) && !skipped) order.pins.push_back(pin);
  }
  if (!pack.empty())
    order.packs = {test::scratch_file(
        "pack.toml", "[pack]\nname = 'test'\ngame = 'touhou'\n" + std::string(pack))};
  return order;
}
inline test::Made make(std::string_view changes, std::string_view pack = "") {
  return test::make(plain(changes, pack));
}
inline std::string refusal(std::string_view changes, std::string_view pack = "") {
  return test::refusal(plain(changes, pack));
}

}  // namespace kiai::touhou
