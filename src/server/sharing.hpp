#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "app/shared_fight.hpp"
#include "server/events.hpp"
#include "server/guests.hpp"

namespace kiai::server {

// A player's action that is half answered. The GM's page holds its own, but whoever holds the seed
// and the answers chooses the dice.
struct OpenAction {
  std::vector<app::Id> who;
  std::string action;
  std::int64_t seed = 0;
  Progress progress;
};

// Something that only one thread may use at a time.
template <class T>
class Guarded {
 public:
  auto with(const auto& use) {
    const std::scoped_lock lock(mutex_);
    return use(value_);
  }

 private:
  std::mutex mutex_;
  T value_;
};

// All that the server holds in memory of a shared table.
struct Sharing {
  explicit Sharing(app::Binder& binder) : guests(binder) {}

  std::string origin;  // as the players' phones reach it: "http://192.168.1.5:5424"
  Guests guests;
  Events events;
  Guarded<app::OpenSteps> open_steps;
  Guarded<std::map<std::string, OpenAction>> open_actions;  // by player
};

}  // namespace kiai::server
