#pragma once

#include <algorithm>
#include <chrono>

namespace kiai::server {

// How many requests a client may still make: a burst, which fills again at a steady rate.
class Allowance {
 public:
  using Clock = std::chrono::steady_clock;

  static constexpr int kBurst = 200;
  static constexpr int kEachSecond = 40;

  // False if nothing is left.
  bool spend(Clock::time_point now) {
    const auto full_again = std::max(full_at_, now) + kCost;
    if (full_again > now + kBurst * kCost) return false;
    full_at_ = full_again;
    return true;
  }

 private:
  static constexpr std::chrono::milliseconds kCost{1000 / kEachSecond};

  Clock::time_point full_at_;
};

}  // namespace kiai::server
