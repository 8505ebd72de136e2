#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "app/printer.hpp"
#include "app/record.hpp"
#include "rules/interview.hpp"

namespace kiai::app {

// What to make, as a user names it.
struct Order {
  std::string game;
  std::string kind = std::string(Kind::kCharacter);
  std::vector<std::string> packs;
  std::vector<Pin> pins;
  Overrides overrides;
};

// An order with its rules loaded, ready to make any number.
class Workshop {
 public:
  explicit Workshop(const Order& order);

  // A pin may suit only some rolls, as a sword suits only some classes. So this starts afresh until
  // every pin holds, `tries` times at most, and then refuses with the commonest reason.
  [[nodiscard]] Record random(std::int64_t seed, bool with_history = true,
                              int tries = kTries) const;

  [[nodiscard]] Interview interview(std::int64_t seed) const;
  // Makes the same again from its history, which must answer every question.
  [[nodiscard]] Record replay(const History& history, std::int64_t seed) const;

  static constexpr int kTries = 500;

 private:
  Record run(Play& play, std::int64_t seed) const;
  [[noreturn]] void refuse_unused(const Pin& pin, std::span<const std::string> asked) const;

  std::shared_ptr<const Ruleset> ruleset_;
  const Maker* maker_;
  std::vector<Pin> pins_;
  Overrides overrides_;
};

void create(const Order& order, std::int64_t seed, std::int64_t count, const View& view,
            Output& out);

// `converse` answers the interview to its end. The result is also saved as a new file.
void create_by_asking(const Order& order, std::int64_t seed, const View& view, Output& out,
                      const std::function<void(Interview&)>& converse);

// Everything that `make` can make.
void list_kinds(render::Look look, Output& out);

}  // namespace kiai::app
