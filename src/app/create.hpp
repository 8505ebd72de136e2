#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "app/printer.hpp"
#include "app/record.hpp"
#include "rules/interview.hpp"

namespace kiai::app {

class Binder;

// What to make, as a user names it.
struct Order {
  std::string game;
  std::string kind = std::string(Kind::kCharacter);
  std::vector<std::string> packs;
  std::vector<Pin> pins;
  Overrides overrides;
  std::vector<PackSource> in_force;  // a campaign's, under `packs`
};

// An order with its rules loaded, ready to make any number.
class Workshop {
 public:
  explicit Workshop(const Order& order);

  // A pin may suit only some rolls, as a sword suits only some classes. So this starts afresh until
  // every pin holds, `tries` times at most, and then refuses with the commonest reason.
  [[nodiscard]] Record random(std::int64_t seed, bool with_history = true,
                              int tries = kTries) const;

  [[nodiscard]] Interview interview(std::int64_t seed, Progress progress = {}) const;
  // One way to finish some answers, the first being the sensible one. If `lenient`, they may break
  // any rule.
  [[nodiscard]] Record guess(const History& answers, std::int64_t seed, int number,
                             bool lenient) const;
  // Makes the same again from its history, which must answer every question.
  [[nodiscard]] Record replay(const History& history, std::int64_t seed) const;

  // The same with the order's own pins, leaving to kiai what the history no longer answers.
  [[nodiscard]] Record complete(const History& history, std::int64_t seed) const;

  static constexpr int kTries = 500;

 private:
  Record run(Play& play, std::int64_t seed) const;
  [[noreturn]] void refuse_unused(const Pin& pin, std::span<const std::string> asked) const;

  std::shared_ptr<const Ruleset> ruleset_;
  const Maker* maker_;
  std::vector<Pin> pins_;
  Overrides overrides_;
};

std::int64_t fresh_seed();
void require_each_once(std::span<const Pin> pins);

struct Batch {
  std::int64_t seed = 0;
  std::int64_t count = 1;
  Binder* save_in = nullptr;  // all of them in one change, before any is shown
};
Records make_records(const Workshop& workshop, const Batch& batch, bool with_history);
void create(const Order& order, const Batch& batch, const View& view, Output& out);

// A sheet to fill in by hand.
void print_blank(const Order& order, render::Look look, Output& out);

// Everything that `make` can make.
void list_kinds(render::Look look, Output& out);

}  // namespace kiai::app
