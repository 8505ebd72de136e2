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

// Where a replay does other than follow its answers and stop at the first gap.
struct Detours {
  std::optional<std::string> leave;  // to kiai: this key and all below it; if empty, everything
  Answer held;                       // stop here, answered or not, with this in the basket
  bool guess = false;                // what is left to kiai need not be sensible
  std::string watch;                 // describe this question once it is answered
};

// An answered question, for a person.
struct Answered {
  std::string key;
  std::string label;
  std::string outcome;  // "4 7 = 11: Lower upper class"
  bool changeable = false;
};
BOOST_DESCRIBE_STRUCT(Answered, (), (key, label, outcome, changeable))

// Answers from a history, by key, and stops at the first question that it does not answer. A roll
// survives a change of earlier answers if its dice are the same, and a choice if it is still
// allowed.
class Replay final : public Play {
 public:
  Replay(const History& answers, std::uint64_t seed, Setup setup = {}, Detours detours = {});

  // Those that no pin answered, in order.
  [[nodiscard]] std::vector<Answered> steps();
  [[nodiscard]] const std::optional<Prompt>& watched() const { return watched_; }

 private:
  std::optional<By> answer(const Key& key, Question& question) override;
  Chance& chance() override { return chance_; }
  [[nodiscard]] bool can_differ() const override { return detours_.leave && chance_.drawn(); }

  std::optional<By> find_answer(const Key& key, const std::string& path, Question& question);
  [[nodiscard]] bool is_left_to_kiai(std::string_view key) const;
  [[noreturn]] void stop(const Key& key, Question& question, std::string error);

  std::unordered_map<std::string_view, const Answer*> answers_;
  std::unordered_map<std::string, Answered> steps_;
  Detours detours_;
  std::optional<Prompt> watched_;
  SeededChance chance_;
};

// The pins that a history was made with, to replay it.
std::vector<Pin> pins_of(const History& history);

}  // namespace kiai
