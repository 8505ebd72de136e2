#include "dice/modifiers.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "base/words.hpp"

namespace kiai::dice {
namespace {

enum class Stage { reroll, explode, clamp, select, count };

// Each stage's names, any that begins another coming after it.
template <class Meaning, std::size_t Size>
using Names = std::array<std::pair<std::string_view, Meaning>, Size>;

enum class Again { once, repeatedly, unsaid };
constexpr Names<Again, 3> kRerolls = {
    {{"ro", Again::once}, {"rr", Again::repeatedly}, {"r", Again::unsaid}}};

constexpr Names<Explosion::Kind, 6> kExplosions = {{
    {"!!", Explosion::Kind::compounds},
    {"!o", Explosion::Kind::adds_once},
    {"xo", Explosion::Kind::adds_once},
    {"!", Explosion::Kind::adds},
    {"x", Explosion::Kind::adds},
    {"e", Explosion::Kind::adds},
}};

using Clamp = std::optional<std::int64_t> Pool::*;
constexpr Names<Clamp, 4> kClamps = {{
    {"min", &Pool::at_least},
    {"mi", &Pool::at_least},
    {"max", &Pool::at_most},
    {"ma", &Pool::at_most},
}};

constexpr Names<Selection::Kind, 8> kSelections = {{
    {"kh", Selection::Kind::keep_highest},
    {"kl", Selection::Kind::keep_lowest},
    {"k", Selection::Kind::keep_highest},
    {"dh", Selection::Kind::drop_highest},
    {"ph", Selection::Kind::drop_highest},
    {"dl", Selection::Kind::drop_lowest},
    {"pl", Selection::Kind::drop_lowest},
    {"d", Selection::Kind::drop_lowest},
}};

bool keeps(const Selection& selection) {
  return selection.kind == Selection::Kind::keep_highest ||
         selection.kind == Selection::Kind::keep_lowest;
}

class ModifierReader {
 public:
  ModifierReader(Scanner& in, Pool& pool, const Range& sides)
      : in_(in), pool_(pool), sides_(sides) {}

  ModifierFindings read() && {
    Stage reached = Stage::reroll;
    while (const auto stage = next()) {
      if (*stage < reached && !findings_.misplaced) findings_.misplaced = start_;
      reached = std::max(reached, *stage);
    }
    return std::move(findings_);
  }

 private:
  std::optional<Stage> next() {
    start_ = in_.position();
    if (reroll()) return Stage::reroll;
    if (explode()) return Stage::explode;
    if (clamp()) return Stage::clamp;
    if (select()) return Stage::select;
    if (count()) return Stage::count;
    return std::nullopt;
  }

  bool reroll() {
    const auto again = take(kRerolls);
    if (!again) return false;
    Reroll& rule = pool_.reroll;
    if (!rule.tests.empty() && rule.once != (again == Again::once)) {
      refuse("r and ro do not mix. Use one of them, as in 4d6r1r2 or 4d6ro1ro2.");
    }
    if (std::ssize(rule.tests) == kMostRerollTests) {
      refuse(fmt::format("the limit is {} rerolls on one term. Use a span, as in 1d20r<=5.",
                         kMostRerollTests));
    }
    if (again == Again::unsaid) {
      findings_.notes.emplace_back("r rerolls until the die no longer matches; ro rerolls once.");
    }
    rule.once = again == Again::once;
    rule.tests.push_back(test().value_or(Test{Relation::equal, pool_.lowest_face()}));
    return true;
  }

  bool explode() {
    if (in_.peek() == 'x' && multiplies()) return false;
    const auto kind = take(kExplosions);
    if (!kind) return false;
    if (pool_.explosion) refuse("dice explode in one way only. Use one test, as in 1d10!>=9.");
    pool_.explosion = {*kind, test()};
    const Test top{Relation::equal, pool_.top_face(sides_.min)};
    if (sides_.min == sides_.max && pool_.explosion->test == top) pool_.explosion->test.reset();
    return true;
  }

  // Books write 3d6x10 to multiply, and Foundry writes 1d10x10 to explode.
  bool multiplies() {
    const char operand = in_.at(in_.past_spaces(start_ + 1));
    if (!is_digit(operand) && operand != '(') return false;
    in_.move_to(start_ + 1);
    const auto number = in_.take_number();
    in_.move_to(start_);
    if (number && *number >= pool_.lowest_face() && *number <= pool_.top_face(sides_.max)) {
      refuse(
          fmt::format("x before a face could multiply or explode. Write {} to multiply, or !{} "
                      "to explode.",
                      in_.with(start_, start_ + 1, "*"), *number));
    }
    return true;
  }

  bool clamp() {
    const auto end = take(kClamps);
    if (!end) return false;
    std::optional<std::int64_t>& bound = pool_.**end;
    if (bound) refuse("a die has one min and one max at most, as in 4d6min2max5.");
    bound = in_.take_signed_number();
    if (!bound) refuse("min and max need a number, as in 4d6min2.");
    if (*bound < -kMostSides || *bound > kMostSides) {
      refuse(fmt::format("the limit for min and max is {}. Use a smaller number.",
                         with_commas(kMostSides)));
    }
    if (pool_.at_least && pool_.at_most && *pool_.at_least > *pool_.at_most) {
      refuse(
          fmt::format("min is above max. Swap them: min{}max{}.", *pool_.at_most, *pool_.at_least));
    }
    return true;
  }

  bool select() {
    const char second = in_.at(start_ + 1);
    if (in_.peek() == 'd' && !is_digit(second) && second != 'h' && second != 'l') return false;
    const auto kind = take(kSelections);
    if (!kind) return false;
    const Selection selection{*kind, in_.take_number().value_or(1)};
    if (keeps(selection) && std::ranges::any_of(pool_.selections, keeps)) {
      refuse("dice are kept once only. Drop the others, as in 5d6kh3dh1.");
    }
    pool_.selections.push_back(selection);
    return true;
  }

  bool count() {
    const bool named = in_.take("cs");
    if (!named && !at_relation()) return false;
    if (pool_.success) refuse("dice are counted by one test only, as in 5d10cs>=7.");
    if (!named) {
      findings_.bare_count = start_;
      check_bare_count();
    }
    pool_.success = test();
    if (!pool_.success) refuse("cs needs a test, as in 5d10cs>=7.");
    return true;
  }

  // 1d20>=1d6 can only be meant to compare totals.
  void check_bare_count() {
    in_.take_relation();
    const std::size_t sign_end = in_.position();
    in_.skip_spaces();
    const bool number = in_.take_signed_number().has_value();
    if (in_.peek() == 'd' || (!number && in_.peek() == '(')) {
      refuse(fmt::format("dice are counted against a plain number. To compare totals, write {}.",
                         in_.with(start_, in_.past_spaces(sign_end),
                                  fmt::format(" {} ", in_.typed(start_, sign_end)))));
    }
    in_.move_to(start_);
  }

  std::optional<Test> test() {
    const auto relation = in_.take_relation();
    if (relation) in_.skip_spaces();
    const std::size_t digits = in_.position();
    auto number = relation ? in_.take_signed_number() : in_.take_number();
    if (!number && relation) in_.refuse_at(digits, "a test needs a number, as in 5d10>=7.");
    if (!number) return std::nullopt;
    const bool double_zero = number == 0 && in_.position() == digits + 2 && in_.at(digits) == '0';
    if (double_zero && sides_.min == 100) number = 100;
    if (relation == Relation::less || relation == Relation::more) {
      findings_.notes.push_back(fmt::format("{0}{1} leaves out {1} itself; {0}={1} includes it.",
                                            sign_of(*relation), *number));
    }
    return Test{relation.value_or(Relation::equal), *number};
  }

  template <class Meaning, std::size_t Size>
  std::optional<Meaning> take(const Names<Meaning, Size>& names) {
    for (const auto& [name, meaning] : names) {
      if (in_.take(name)) return meaning;
    }
    return std::nullopt;
  }

  [[nodiscard]] bool at_relation() const {
    return in_.peek() == '<' || in_.peek() == '=' || in_.peek() == '>';
  }
  [[noreturn]] void refuse(std::string_view reason) const { in_.refuse_at(start_, reason); }

  Scanner& in_;
  Pool& pool_;
  Range sides_;
  std::size_t start_ = 0;  // of the modifier being read
  ModifierFindings findings_;
};

}  // namespace

ModifierFindings read_modifiers(Scanner& in, Pool& pool, const Range& sides) {
  return ModifierReader(in, pool, sides).read();
}

bool is_modifier(std::string_view word) {
  const auto among = [word](const auto& names) {
    return std::ranges::any_of(names, [word](const auto& name) { return name.first == word; });
  };
  return word == "cs" || among(kRerolls) || among(kExplosions) || among(kClamps) ||
         among(kSelections);
}

}  // namespace kiai::dice
