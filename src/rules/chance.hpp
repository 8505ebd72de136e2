#pragma once

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include "base/function_ref.hpp"
#include "dice/dice.hpp"

namespace kiai {

// What a suggestion draws on. Nothing drawn here is recorded, only the answer that it leads to, so
// a rule gets one only while it suggests.
class Chance {
 public:
  virtual ~Chance() = default;

  // Evenly from 0 to bound - 1.
  virtual int below(int bound) = 0;

  int between(int low, int high) { return low + below(high - low + 1); }
  virtual bool percent(int chance) { return below(100) < chance; }

  int roll(const dice::Dice& dice) {
    std::vector<int> faces(dice.count);
    for (int& face : faces) face = between(1, dice.sides);
    return dice.total(faces);
  }

  const auto& one_of(const auto& items) { return items[below(static_cast<int>(std::size(items)))]; }

  // A position below `size`, in proportion to `weight(position)`; -1 if all weigh nothing.
  virtual int weighted(int size, FunctionRef<int(int)> weight) {
    constexpr int kHeaviest = 100'000;
    const auto held = [&](int i) { return std::clamp<int>(weight(i), 0, kHeaviest); };
    int total = 0;
    for (int i = 0; i < size; ++i) total += held(i);
    if (total == 0) return -1;
    int left = below(total);
    for (int i = 0;; ++i) {
      left -= held(i);
      if (left < 0) return i;
    }
  }

  // One of some pointers, in proportion to `weight(*pointer)`; null if all weigh nothing.
  template <class T>
  const T* favoured(const std::vector<const T*>& items, const auto& weight) {
    const int at =
        weighted(static_cast<int>(items.size()), [&](int i) { return weight(*items[i]); });
    return at < 0 ? nullptr : items[at];
  }

  void shuffle(auto& items) {
    for (int left = static_cast<int>(std::size(items)); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }
};

}  // namespace kiai
