#pragma once

#include <bitset>
#include <string>
#include <string_view>

#include "dice/expression.hpp"
#include "dice/roller.hpp"

namespace kiai::render {

// How a roll came about, in plain characters, remembering which marks it has used.
class RollWorking {
 public:
  explicit RollWorking(const dice::Expression& expression) : expression_(expression) {}

  // The expression with its dice filled in: "[3, 5, (1), 6]+2".
  std::string dice(const dice::Record& record);
  // The total, and "successes" if that is what it counts.
  [[nodiscard]] std::string total(const dice::Record& record) const;
  // Each rounding and comparison: "7/2 rounds down to 3". Empty if there is none.
  [[nodiscard]] std::string steps(const dice::Record& record) const;
  // Of the marks used so far. Empty if there is none.
  [[nodiscard]] std::string legend() const;

 private:
  enum Mark { rerolled, exploded, clamped, dropped, counted, kMarks };

  void write(dice::TermId id, const dice::Record& record);
  void write(const dice::Pool& pool, const dice::Outcome& outcome, const dice::Record& record);
  void write(const dice::Die& die, const dice::Outcome& outcome);
  void mark(Mark mark, std::string_view sign);

  const dice::Expression& expression_;
  std::string text_;
  std::bitset<kMarks> used_;
};

}  // namespace kiai::render
