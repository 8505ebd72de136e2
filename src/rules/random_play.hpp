#pragma once

#include <cstdint>

#include "dice/rng.hpp"
#include "rules/play.hpp"

namespace kiai {

class SeededChance final : public Chance {
 public:
  explicit SeededChance(std::uint64_t seed, std::uint64_t stream = 0) : rng_(seed, stream) {}

  int below(int bound) override {
    drawn_ = true;
    return static_cast<int>(rng_.below(bound));
  }
  [[nodiscard]] bool drawn() const { return drawn_; }

 private:
  dice::Rng rng_;
  bool drawn_ = false;
};

// The seed of each result of a run. The first is the run's own, and each makes its result alone.
inline std::int64_t nth_seed(std::int64_t seed, std::int64_t position) {
  if (position == 0) return seed;
  constexpr std::uint32_t kHalf = 10'000'000;
  dice::Rng rng(seed + position * 0x9E3779B97F4A7C15, seed);
  const std::int64_t high = rng.below(kHalf);
  return high * kHalf + rng.below(kHalf);
}

// Answers everything with the rule's own suggestion, from a seed.
class RandomPlay final : public Play {
 public:
  explicit RandomPlay(std::uint64_t seed, Setup setup = {}, std::uint64_t stream = 0)
      : Play(setup), chance_(seed, stream) {
    always_suggests(chance_);
  }

  // Whether another seed could have gone another way so far.
  [[nodiscard]] bool took_a_chance() const { return chance_.drawn(); }
  // For a caller that draws its answers without asking.
  SeededChance& chance() override { return chance_; }

 private:
  std::optional<By> answer(const Key& /*key*/, Question& question) override {
    question.suggest(chance_);
    return std::nullopt;
  }

  SeededChance chance_;
};

}  // namespace kiai
