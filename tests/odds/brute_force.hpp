#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "dice/expression.hpp"
#include "dice/rng.hpp"
#include "odds/distribution.hpp"

namespace kiai::odds {

using Chances = std::map<std::int64_t, Fraction>;

Chances chances_of(const Distribution& distribution);

struct Enumerated {
  Chances chances;
  Fraction cut;
};

// Goes through every fall of the dice, with none of the methods under test.
Enumerated brute_force(const dice::Expression& expression, int depth);

// Small enough for that, with every form and modifier. The parser refuses some.
std::string random_expression(dice::Rng& rng);

}  // namespace kiai::odds
