#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "rules/fight.hpp"
#include "study/parallel.hpp"

// One fight, many times.
namespace kiai::study {

// Whole numbers only, so that the order in which threads add them up cannot matter.
struct Trials {
  struct Fate {
    std::int64_t dead = 0;
    std::int64_t down = 0;
  };

  std::int64_t count = 0;
  std::array<std::int64_t, kSides> wins{};
  std::int64_t draws = 0;
  std::int64_t rounds = 0;
  std::int64_t rounds_squared = 0;
  std::vector<Fate> fates;  // of each fighter
};

Trials try_fight(const Battle& start, std::int64_t count, std::int64_t seed,
                 const Control& control = {});

}  // namespace kiai::study
