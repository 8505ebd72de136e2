#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "rules/replay.hpp"

namespace kiai {

// Runs a procedure one question at a time for a person, by replaying it after each answer.
// An answer that will not do is refused with an InputError, and changes nothing.
class Interview {
 public:
  Interview(std::function<void(Play&)> procedure, std::uint64_t seed, Setup setup);

  // Null once the procedure has run to its end.
  [[nodiscard]] const Prompt* open() const { return now_.open ? &*now_.open : nullptr; }
  [[nodiscard]] const History& answers() const { return now_.answers; }
  // What the last step answered, for a person: "Birth rank: 4 7 = 11: Lower upper class".
  [[nodiscard]] const std::vector<std::string>& news() const { return now_.news; }

  void answer(std::string_view typed);
  void take_suggestion();
  // Changes the open basket, and leaves it open.
  void edit(std::string_view typed);
  // Leaves to kiai the open question and those that share the first step of its key.
  void finish_part();
  void finish();
  // False at the first question.
  bool back();

 private:
  struct State {
    History answers;
    std::vector<std::string> news;
    std::optional<Prompt> open;
  };

  [[nodiscard]] State run(const History& answers, Leave leave) const;
  void give(std::string_view typed, std::optional<By> by);
  void leave_to_kiai(std::string under);
  void advance(State next);

  std::function<void(Play&)> procedure_;
  std::uint64_t seed_;
  Setup setup_;
  State now_;
  std::vector<State> earlier_;
};

}  // namespace kiai
