#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "dice/expression.hpp"
#include "dice/rng.hpp"

namespace kiai::dice {

// One throw of one die.
struct Face {
  std::int32_t number = 0;
  bool rerolled = false;
  bool exploded = false;
};

struct Die {
  std::int64_t value = 0;
  std::uint32_t first_face = 0;
  std::uint32_t face_count = 0;  // more than 1 if it was rerolled or compounded
  bool clamped = false;
  bool dropped = false;
  bool counted = false;
};

// What one term came to. Only a pool has dice.
struct Outcome {
  std::int64_t value = 0;
  std::vector<Die> dice;
  std::vector<Face> faces;

  [[nodiscard]] std::span<const Face> faces_of(const Die& die) const {
    return std::span(faces).subspan(die.first_face, die.face_count);
  }
};

using Record = std::vector<Outcome>;  // by TermId

// The faces that someone's own dice show, in the order in which the expression calls for them.
struct RealDice {
  std::span<const std::int64_t> faces;  // those not used yet
};

// Rolls one expression again and again. Each call gives one result, and every `repeats` calls share
// one allowance of kMostRequestDice.
class Roller {
 public:
  // `expression` must outlive the roller.
  explicit Roller(const Expression& expression);

  // Allocates only when explosions make a pool larger than any before it.
  std::int64_t roll(Rng& rng);
  // The same total from the same generator, and how it came about.
  std::int64_t roll(Rng& rng, Record& record);
  // Refuses a face that its die does not have, and too few of them.
  std::int64_t roll(RealDice& dice, Record& record);

 private:
  template <class Source, class Recorder>
  std::int64_t evaluate(Source& source, Recorder recorder);
  template <class Source>
  std::int64_t evaluate_into(Record& record, Source& source);

  const Expression& expression_;
  std::vector<std::int64_t> values_;  // by TermId
  std::vector<TermId> steps_;         // the terms that are more than a number
  std::vector<std::int64_t> dice_;    // of the pool being rolled
  std::int64_t repeats_left_ = 0;
  std::int64_t allowance_ = 0;
};

}  // namespace kiai::dice
