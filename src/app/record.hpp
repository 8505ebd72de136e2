#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "app/rulebooks.hpp"
#include "rules/question.hpp"
#include "rules/sheet.hpp"

namespace kiai {
struct Stray;
}

namespace kiai::app {

// The GM's two overrides.
struct Overrides {
  std::vector<Waiver> waivers;
  std::vector<Adjustment> adjustments;

  // Adds `more`, with each waiver's rule checked and spelt as the game spells it.
  void add(const Overrides& more, const Game& game);
};

// A character, or anything else that a game made, with all that is stored of it.
struct Record {
  std::shared_ptr<const Ruleset> ruleset;
  const Maker* maker = nullptr;
  std::unique_ptr<Facts> facts;
  std::int64_t seed = 0;
  Overrides overrides;
  History history;
  std::shared_ptr<const std::vector<Stray>> strays;  // of a file from a later version

  [[nodiscard]] Findings findings() const;
  // Refuses an adjustment of something that is not a number on this sheet.
  [[nodiscard]] Sheet sheet(Sheet::Detail detail = Sheet::Detail::full) const;
};

}  // namespace kiai::app
