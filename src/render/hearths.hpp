#pragma once

#include <vector>

#include "rules/family.hpp"

namespace kiai::render {

// Two parents, one or none, with their children: what a genealogist calls a family.
struct Hearth {
  struct Child {
    int person = 0;
    Parentage kind{};
    std::vector<int> by;  // those of the parents to whom `kind` applies
  };
  std::vector<int> parents;     // a man before a woman
  const Union* bond = nullptr;  // if the parents have one
  std::vector<Child> children;  // the eldest first
};

// The unions come first, in their order. Whoever is struck out is in none.
std::vector<Hearth> hearths_of(const Family& family);

}  // namespace kiai::render
