#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>

#include "rules/random_play.hpp"

namespace kiai {

// How a replay stops. It is no std::exception, so that rule code cannot catch it by accident.
struct OpenQuestion {
  Prompt prompt;
};

// Where a replay goes on by itself instead of stopping.
struct Leave {
  std::optional<std::string> under;  // to kiai: this key and all below it; if empty, everything
  Answer draft;                      // a basket that is still being filled
};

// Answers from a history, by key, and stops at the first question that it does not answer. A roll
// survives a change of earlier answers if its dice are the same, and a choice if it is still
// allowed.
class Replay final : public Play {
 public:
  Replay(const History& answers, std::uint64_t seed, Setup setup = {}, Leave leave = {});

  // Each answer so far, for a person, by key.
  [[nodiscard]] const std::unordered_map<std::string, std::string>& outcomes() const {
    return outcomes_;
  }

 private:
  std::optional<By> answer(const Key& key, Question& question) override;
  Chance& chance() override { return chance_; }

  std::optional<By> find_answer(const Key& key, Question& question);
  [[nodiscard]] bool is_left_to_kiai(std::string_view key) const;
  [[noreturn]] void stop(const Key& key, Question& question, std::string refusal);

  std::unordered_map<std::string_view, const Answer*> answers_;
  std::unordered_map<std::string, std::string> outcomes_;
  Leave leave_;
  SeededChance chance_;
};

// The pins that a history was made with, to replay it.
std::vector<Pin> pins_of(const History& history);

}  // namespace kiai
