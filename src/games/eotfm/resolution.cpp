#include "games/eotfm/resolution.hpp"

#include <algorithm>
#include <cstdint>

#include "base/words.hpp"

namespace kiai::eotfm {

constexpr int kDie = 20;

Check roll_check(Play& play, const Ask& ask, int score) { return {score, play.roll(ask, d(kDie))}; }

bool Check::passes() const { return die == 1 || (die < kDie && die <= score); }

Winner contest(Check first, Check second) {
  const auto worth = [](Check check) { return check.passes() ? check.die : 0; };
  if (worth(first) == worth(second)) return Winner::neither;
  return worth(first) > worth(second) ? Winner::first : Winner::second;
}

int hengeyokai_chance(int cha, int pow, int int_bonus) {
  const std::int64_t chance = std::int64_t{std::max(cha, 0)} * std::max(pow, int_bonus);
  return static_cast<int>(std::clamp<std::int64_t>(chance, 0, 100));
}

Training training(std::span<const std::string> picks, std::string_view skill) {
  const auto times = static_cast<int>(
      std::ranges::count_if(picks, [&](const std::string& it) { return same_word(it, skill); }));
  return {.bonus = times, .extra_effects = std::min(times, 1)};
}

}  // namespace kiai::eotfm
