#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// Dice notation as a tree of plain data. docs/dice.md describes the notation.
namespace kiai::dice {

constexpr std::int64_t kMostCharacters = 10'000;
constexpr std::int64_t kMostNesting = 100;
constexpr std::int64_t kMostRepeats = 10'000;
constexpr std::int64_t kMostRerollTests = 100;
constexpr std::int64_t kMostSides = 1'000'000'000;
constexpr std::int64_t kMostTermDice = 1'000'000;
// For one expression with its repeats, rerolls and explosions.
constexpr std::int64_t kMostRequestDice = 10'000'000;

using TermId = std::size_t;  // a place in Expression::terms

// No value lies outside these ends, though an end itself may be out of reach.
struct Range {
  std::int64_t min = 0;
  std::int64_t max = 0;
  bool open = false;  // exploding dice went into it, so an end may be only that of the limits
};

enum class Operator { add, subtract, multiply, divide };
enum class Relation { less, at_most, equal, at_least, more };

struct Test {
  Relation relation = Relation::equal;
  std::int64_t number = 0;

  [[nodiscard]] constexpr bool passes(std::int64_t value) const {
    if (value < number) return relation == Relation::less || relation == Relation::at_most;
    if (value > number) return relation == Relation::more || relation == Relation::at_least;
    return relation != Relation::less && relation != Relation::more;
  }
  friend constexpr bool operator==(const Test&, const Test&) = default;
};

struct Reroll {
  std::vector<Test> tests;  // a face that passes any is rolled again
  bool once = false;

  [[nodiscard]] bool matches(std::int64_t face) const;
};

struct Explosion {
  enum class Kind { adds, adds_once, compounds };

  Kind kind = Kind::adds;
  std::optional<Test> test;  // the top face if there is none
};

struct Selection {
  enum class Kind { keep_highest, keep_lowest, drop_highest, drop_lowest };

  Kind kind = Kind::keep_highest;
  std::int64_t count = 1;
};

// The dice from `first` up to but not including `last`, when sorted lowest first.
struct Ranks {
  std::int64_t first = 0;
  std::int64_t last = 0;

  [[nodiscard]] constexpr std::int64_t size() const { return last - first; }
};

// Some like dice, with their modifiers in the order in which they act.
struct Pool {
  TermId count = 0;
  TermId sides = 0;
  bool fudge = false;  // three sides, numbered from -1
  Reroll reroll;
  std::optional<Explosion> explosion;
  std::optional<std::int64_t> at_least;
  std::optional<std::int64_t> at_most;
  std::vector<Selection> selections;
  std::optional<Test> success;  // the value is how many kept dice pass, and not their sum

  [[nodiscard]] constexpr std::int64_t lowest_face() const { return fudge ? -1 : 1; }
  [[nodiscard]] constexpr std::int64_t top_face(std::int64_t side_count) const {
    return lowest_face() + side_count - 1;
  }
  // Only for a pool with an explosion.
  [[nodiscard]] Test explodes_on(std::int64_t side_count) const {
    return explosion->test.value_or(Test{Relation::equal, top_face(side_count)});
  }
  [[nodiscard]] constexpr std::int64_t clamped(std::int64_t value) const {
    if (at_least && value < *at_least) return *at_least;
    return at_most && value > *at_most ? *at_most : value;
  }
  // What the selections leave of so many dice.
  [[nodiscard]] Ranks kept(std::int64_t dice) const;
};

struct Number {
  std::int64_t value = 0;
};

struct Group {
  TermId inner = 0;
};

struct Negation {
  TermId operand = 0;
};

struct Arithmetic {
  TermId left = 0;
  Operator op = Operator::add;
  TermId right = 0;
};

// Of two totals: 1 if it holds, else 0.
struct Comparison {
  TermId left = 0;
  Relation relation = Relation::equal;
  TermId right = 0;
};

struct Term {
  std::variant<Number, Pool, Group, Negation, Arithmetic, Comparison> form;
  Range range;
  std::string label;

  template <class Form>
  [[nodiscard]] const Form* as() const {
    return std::get_if<Form>(&form);
  }
};

struct Expression {
  // Each term follows its operands and is the operand of one other, so a single pass from first to
  // last works out the whole.
  std::vector<Term> terms;
  std::int64_t repeats = 1;
  std::string comment;
  std::vector<std::string> notes;  // sentences, on what other tools would read differently

  [[nodiscard]] TermId root() const { return terms.size() - 1; }
  [[nodiscard]] const Range& range() const { return terms.back().range; }
  // The canonical spelling, with repeats and labels but no comment.
  [[nodiscard]] std::string str() const;
  // That of one term, without its own label.
  [[nodiscard]] std::string str(TermId id) const;
};

// Refuses, with the column, whatever is not notation or could not be rolled.
Expression parse(std::string_view text);

// Division rounds down. Empty if the result does not fit; the divisor must not be 0.
constexpr std::optional<std::int64_t> calculate(std::int64_t left, Operator op,
                                                std::int64_t right) {
  std::int64_t result = 0;
  bool overflow = false;
  if (op == Operator::add) {
    overflow = __builtin_add_overflow(left, right, &result);
  } else if (op == Operator::subtract) {
    overflow = __builtin_sub_overflow(left, right, &result);
  } else if (op == Operator::multiply || right == -1) {
    overflow = __builtin_mul_overflow(left, right, &result);
  } else {
    result = left / right - (left % right != 0 && (left < 0) != (right < 0) ? 1 : 0);
  }
  return overflow ? std::nullopt : std::optional(result);
}

std::string_view sign_of(Operator op);
std::string_view sign_of(Relation relation);
// All that follows the sides: "r1!kh3".
std::string spell_modifiers(const Pool& pool);

}  // namespace kiai::dice
