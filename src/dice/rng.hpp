#pragma once

#include <cstdint>

#include <pcg_random.hpp>

namespace kiai::dice {

// The same seed gives the same numbers on every platform.
class Rng {
 public:
  explicit Rng(std::uint64_t seed, std::uint64_t stream = 0) : engine_(seed, stream) {}

  // Evenly from 0 to bound - 1: Lemire's multiply and shift, which draws again where the product
  // would favour a value.
  std::uint32_t below(std::uint32_t bound) {
    std::uint64_t product = std::uint64_t{engine_()} * bound;
    if (static_cast<std::uint32_t>(product) < bound) [[unlikely]] {
      const std::uint32_t uneven = -bound % bound;
      while (static_cast<std::uint32_t>(product) < uneven) {
        product = std::uint64_t{engine_()} * bound;
      }
    }
    return static_cast<std::uint32_t>(product >> 32);
  }

 private:
  pcg32 engine_;
};

}  // namespace kiai::dice
