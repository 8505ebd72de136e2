#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/moves.hpp"
#include "app/tracker.hpp"

// A fight that several people answer for, each question going to whoever plays its fighter.
namespace kiai::app {

// A step that is half answered. Whoever serves the table holds it, so that all see the same one and
// no player learns its seed.
struct OpenStep {
  Id revision = 0;  // of the fight
  std::int64_t seed = 0;
  Progress progress;
  std::map<std::string, int> deciders;  // by the keys of the questions so far
};
using OpenSteps = std::map<Id, OpenStep>;  // by fight

class SharedFight {
 public:
  // To a player with no character in it, there is no such fight.
  SharedFight(Binder& binder, Id id, OpenSteps& open_steps);

  [[nodiscard]] const Tracker& tracker() const { return *tracker_; }
  [[nodiscard]] const Interview& interview() const { return *interview_; }
  [[nodiscard]] std::int64_t seed() const { return open_->seed; }

  [[nodiscard]] std::optional<int> decider_of(const std::string& key) const;
  [[nodiscard]] bool is_viewers(std::optional<int> fighter) const;
  // The player whose question is open. Empty if it is the GM's.
  [[nodiscard]] std::string waiting_for() const;

  // Answers the open question, whose key is `key`, and takes the step if none is left. The GM may
  // answer for anyone. `finish` stops at a question that is someone else's.
  void move(const std::string& key, std::optional<Move> move, const std::string& value);

 private:
  [[nodiscard]] std::string player_of(std::optional<int> fighter) const;
  void require_say(const std::string& key, std::optional<Move> move) const;
  void answer(Move move, const std::string& value);
  void begin_step();
  void take_step();

  Binder& binder_;
  Binder whole_;
  std::optional<Tracker> tracker_;
  std::vector<std::string> players_;  // by fighter; empty for the GM's
  OpenStep* open_ = nullptr;
  std::optional<Interview> interview_;
};

}  // namespace kiai::app
