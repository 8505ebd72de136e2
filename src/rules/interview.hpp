#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "rules/replay.hpp"

namespace kiai {

// How far an interview has come. This is all that need be stored to go on with it.
struct Progress {
  History answers;             // those that an earlier change has put out of use lie dormant
  std::optional<Answer> held;  // a question that is open again, or a basket being filled
};
BOOST_DESCRIBE_STRUCT(Progress, (), (answers, held))

// Runs a procedure one question at a time for a person, by replaying it after each answer.
// An answer that will not do is refused with an InputError, and changes nothing.
class Interview {
 public:
  Interview(std::function<void(Play&)> procedure, std::uint64_t seed, Setup setup,
            Progress progress = {});

  // Null once the procedure has run to its end.
  [[nodiscard]] const Prompt* open() const { return now_.open ? &*now_.open : nullptr; }
  [[nodiscard]] const Progress& progress() const { return now_.progress; }
  [[nodiscard]] const History& answers() const { return now_.progress.answers; }
  [[nodiscard]] const std::vector<Answered>& steps() const { return now_.steps; }
  // The steps that the last move added, and the question that it answered.
  [[nodiscard]] std::span<const Answered> news() const {
    return std::span(now_.steps).last(now_.news);
  }
  [[nodiscard]] const std::optional<Prompt>& just_answered() const { return now_.watched; }

  void answer(std::string_view typed);
  void take_suggestion();
  // Changes the open basket, and leaves it open.
  void edit(std::string_view typed);
  // Leaves to kiai the open question and those that share the first step of its key.
  void finish_part();
  void finish();
  // Asks a step again. The answers after it stay, as far as they still fit.
  void reopen(std::string_view key);
  // Takes back the last step that someone could have answered otherwise. False if there is none.
  bool back();

 private:
  struct State {
    Progress progress;
    std::vector<Answered> steps;
    std::size_t news = 0;
    std::optional<Prompt> open;
    std::optional<Prompt> watched;
  };

  [[nodiscard]] const Prompt& question() const;
  [[nodiscard]] State run(Progress progress, Detours detours = {}) const;
  void give(std::string answer, std::optional<By> by, std::optional<std::string> leave = {});

  std::function<void(Play&)> procedure_;
  std::uint64_t seed_;
  Setup setup_;
  State now_;
};

}  // namespace kiai
