#include <algorithm>
#include <array>
#include <utility>

#include "base/error.hpp"
#include "base/words.hpp"
#include "dice/comment.hpp"
#include "dice/dice.hpp"
#include "dice/expression.hpp"
#include "dice/modifiers.hpp"
#include "dice/ranges.hpp"
#include "dice/scanner.hpp"

namespace kiai::dice {
namespace {

// The dice that an old book means by "2-12".
Dice dice_spanning(int low, int high) {
  constexpr std::array kUsualSides = {3, 4, 6, 8, 10, 12, 20, 100};
  const auto usual = [&](int sides) { return low > 0 && low * std::int64_t{sides} == high; };
  if (std::ranges::any_of(kUsualSides, usual)) return d(low, high / low);
  return d(high - low + 1) + (low - 1);
}

// Recursive descent, with a function for each rank of precedence, loosest first.
class Parser {
 public:
  explicit Parser(std::string_view text) : in_(text) {
    constexpr std::size_t kUsualTerms = 5;  // as in 2d6+1
    out_.terms.reserve(kUsualTerms);
  }

  Expression parse() && {
    in_.skip_spaces();
    if (!in_.take("/roll")) in_.take("/r");
    repeats();
    scope();
    out_.comment = read_comment(in_);
    note_span();
    return std::move(out_);
  }

 private:
  struct BareCount {
    TermId pool;
    std::size_t position;
  };

  void repeats() {
    in_.skip_spaces();
    const std::size_t start = in_.position();
    const auto number = in_.take_number();
    if (!number || !in_.take("x")) return in_.move_to(start);
    if (*number < 1 || *number > kMostRepeats) {
      in_.refuse_at(start, fmt::format("the limit for repeats is 1 to {}, as in 6x4d6kh3.",
                                       with_commas(kMostRepeats)));
    }
    out_.repeats = *number;
  }

  // The whole expression, or all that is in a pair of parentheses.
  TermId scope() {
    const auto outer = std::exchange(bare_count_, std::nullopt);
    const TermId whole = comparison();
    if (bare_count_ && bare_count_->pool != whole) {
      refuse_count(bare_count_->position, "this could count dice or compare totals");
    }
    bare_count_ = outer;
    return whole;
  }

  TermId comparison() {
    const TermId left = sum();
    const std::size_t position = in_.position();
    const auto relation = in_.take_relation();
    if (!relation) return left;
    if (in_.at(position - 1) == ']') {
      in_.refuse_at(position, fmt::format("after a label this could count dice or compare totals. "
                                          "Put the label last to count, or write {} to compare.",
                                          in_.with(position, position, " ")));
    }
    const std::size_t digits = in_.past_spaces(in_.position());
    const TermId right = sum();
    if (right == left + 1) read_double_zero(left, digits);
    if (const std::size_t second = in_.position(); in_.take_relation()) {
      in_.refuse_at(second,
                    "there is one comparison at most. Put each in parentheses, as in "
                    "(1d6 >= 3)+(1d6 >= 5).");
    }
    const TermId id = add(Comparison{left, *relation, right}, position);
    if (const Range& range = out_.terms[id].range; range.min == range.max) {
      note(
          fmt::format("{} compares totals and is {} true. A test that touches its dice counts "
                      "them, as in 30d10>=7.",
                      out_.str(id), range.min == 1 ? "always" : "never"));
    }
    return id;
  }

  // As on the dice themselves, the 00 of "d% <= 00" is 100.
  void read_double_zero(TermId left, std::size_t digits) {
    const auto* pool = out_.terms[left].as<Pool>();
    Term& right = out_.terms.back();
    if (pool != nullptr && out_.terms[pool->sides].range.min == 100 && right.range.max == 0 &&
        in_.at(digits + 1) == '0') {
      right.form = Number{100};
      right.range = {100, 100};
    }
  }

  TermId sum() {
    TermId left = product();
    while (in_.peek() == '+' || in_.peek() == '-') {
      const std::size_t position = in_.position();
      const Operator op = in_.peek() == '+' ? Operator::add : Operator::subtract;
      in_.move_to(position + 1);
      left = add(Arithmetic{left, op, product()}, position);
    }
    return left;
  }

  TermId product() {
    TermId left = signed_term();
    for (;;) {
      in_.skip_spaces();
      const std::size_t position = in_.position();
      const bool divides = in_.take("//") || in_.take("/");
      if (!divides && !in_.take("*") && !(starts_operand(position + 1) && in_.take("x"))) break;
      const Operator op = divides ? Operator::divide : Operator::multiply;
      left = add(Arithmetic{left, op, signed_term()}, position);
    }
    return left;
  }

  TermId signed_term() {
    in_.skip_spaces();
    const std::size_t position = in_.position();
    bool negative = false;
    for (; in_.peek() == '+' || in_.peek() == '-';
         in_.move_to(in_.past_spaces(in_.position() + 1))) {
      negative = negative != (in_.peek() == '-');
    }
    const TermId operand = dice_or_atom();
    label(operand);
    return negative ? add(Negation{operand}, position) : operand;
  }

  TermId dice_or_atom() {
    const std::size_t start = in_.position();
    const auto count = atom();
    const std::size_t letter = in_.past_spaces(in_.position());
    if (starts_die(letter)) {
      in_.move_to(in_.past_spaces(letter + 1));
      return pool(count ? *count : add(Number{1}, start), start);
    }
    if (in_.peek() == 'd' && !is_letter(in_.at(letter + 1))) {
      in_.refuse_at(letter + 1, "a die needs its sides, as in 3d6, d%, 4dF or 2d(1d4).");
    }
    if (count) return *count;
    if (is_letter(in_.peek())) {
      in_.refuse_at(start,
                    "there are no names or functions. Use numbers and dice, as in 1d20+5, "
                    "2d20kh1 for the higher die, or 1d6/2 to round down.");
    }
    in_.refuse_at(start, "a number or dice must come here, as in 1d20+5.");
  }

  TermId pool(TermId count, std::size_t start) {
    Pool dice{.count = count, .fudge = in_.take("f")};
    dice.sides = dice.fudge ? add(Number{3}, start) : sides();
    const std::size_t modifiers = in_.position();
    ModifierFindings found = read_modifiers(in_, dice, out_.terms[dice.sides].range);
    const TermId id = add(std::move(dice), start);
    const Pool& added = *out_.terms[id].as<Pool>();
    if (found.misplaced) {
      in_.refuse_at(*found.misplaced,
                    fmt::format("the order is reroll, explode, min or max, keep or drop, count. "
                                "Write {}.",
                                in_.with(modifiers, in_.position(), spell_modifiers(added))));
    }
    if (found.bare_count) check_bare_count(id, *found.bare_count);
    for (std::string& text : found.notes) note(std::move(text));
    return id;
  }

  TermId sides() {
    const std::size_t start = in_.position();
    const bool double_zero = in_.rest().starts_with("00") && !is_digit(in_.at(start + 2));
    return in_.take(double_zero ? "00" : "%") ? add(Number{100}, start) : *atom();
  }

  std::optional<TermId> atom() {
    const std::size_t start = in_.position();
    if (const auto number = in_.take_number()) return add(Number{*number}, start);
    if (!in_.take("(")) return std::nullopt;
    if (++depth_ > kMostNesting) {
      in_.refuse_at(start,
                    fmt::format("the limit is {} levels of parentheses. Use fewer.", kMostNesting));
    }
    const TermId inner = scope();
    --depth_;
    if (in_.take(")")) return add(Group{inner}, start);
    if (in_.peek() != Scanner::kEnd && in_.rest().find(')') != std::string_view::npos) {
      in_.refuse_at(in_.position(), "a sign or ) must come here, as in (4d6kh3+2)*10.");
    }
    const std::size_t end = in_.position();
    in_.refuse_at(start, fmt::format("this ( is never closed. Write {}.", in_.with(end, end, ")")));
  }

  void label(TermId id) {
    const std::size_t open = in_.past_spaces(in_.position());
    if (in_.at(open) != '[') return;
    in_.move_to(open);
    const std::size_t size = in_.rest().find(']');
    if (size == std::string_view::npos) {
      in_.refuse_at(open, fmt::format("this [ is never closed. Write {}.",
                                      in_.with(in_.end(), in_.end(), "]")));
    }
    out_.terms[id].label = trim(in_.typed(open + 1, open + size));
    in_.move_to(open + size + 1);
  }

  [[nodiscard]] bool starts_die(std::size_t position) const {
    const char next = in_.at(in_.past_spaces(position + 1));
    return in_.at(position) == 'd' && (is_digit(next) || next == '%' || next == 'f' || next == '(');
  }

  [[nodiscard]] bool starts_operand(std::size_t position) const {
    position = in_.past_spaces(position);
    const char first = in_.at(position);
    return is_digit(first) || first == '(' || first == '-' || first == '+' || starts_die(position);
  }

  void check_bare_count(TermId id, std::size_t position) {
    const Pool& dice = *out_.terms[id].as<Pool>();
    const auto [relation, number] = *dice.success;
    const auto answer = foregone(die_range(dice, out_), relation, {number, number});
    if (answer && out_.terms[dice.count].range.max > 1) {
      refuse_count(position, *answer ? "this counts dice, and every die would pass"
                                     : "this counts dice, and no die could pass");
    }
    if (!bare_count_) bare_count_ = {id, position};
  }

  [[noreturn]] void refuse_count(std::size_t position, std::string_view reason) const {
    in_.refuse_at(position, fmt::format("{}. Write {} to compare totals, or {} to count.", reason,
                                        in_.with(position, position, " "),
                                        in_.with(position, position, "cs")));
  }

  template <class Form>
  TermId add(Form form, std::size_t position) {
    Term term{.form = std::move(form)};
    try {
      term.range = range_of(term, out_);
      if (const auto* dice = term.as<Pool>()) spend(out_.terms[dice->count].range);
    } catch (const InputError& error) {
      in_.refuse_at(position, error.what());
    }
    out_.terms.push_back(std::move(term));
    return out_.root();
  }

  void spend(const Range& count) {
    dice_ += (count.open ? count.min : count.max) * out_.repeats;
    if (dice_ > kMostRequestDice) refuse_too_many_dice();
  }

  void note(std::string text) {
    if (std::ranges::find(out_.notes, text) == out_.notes.end()) {
      out_.notes.push_back(std::move(text));
    }
  }

  void note_span() {
    const auto* step = out_.terms.back().as<Arithmetic>();
    if (out_.terms.size() != 3 || step == nullptr || step->op != Operator::subtract) return;
    const std::int64_t low = out_.terms[step->left].range.min;
    const std::int64_t high = out_.terms[step->right].range.min;
    if (low >= high || high >= kMostSides) return;
    note(fmt::format("{0}-{1} is a subtraction. For a number from {0} to {1}, roll {2}.", low, high,
                     dice_spanning(static_cast<int>(low), static_cast<int>(high)).str()));
  }

  Scanner in_;
  Expression out_;
  int depth_ = 0;
  std::int64_t dice_ = 0;
  std::optional<BareCount> bare_count_;  // the first in the scope being read
};

}  // namespace

Expression parse(std::string_view text) { return Parser(text).parse(); }

}  // namespace kiai::dice
