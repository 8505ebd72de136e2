#include "dice/expression.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

namespace kiai::dice {
namespace {

template <class Enum, std::size_t Size>
std::string_view name_of(Enum value, const std::array<std::string_view, Size>& names) {
  return names[static_cast<std::size_t>(value)];
}

// A bare number means "=", but "r-1" would subtract.
std::string spell(const Test& test) {
  const bool bare = test.relation == Relation::equal && test.number >= 0;
  return fmt::format("{}{}", bare ? "" : sign_of(test.relation), test.number);
}

class Speller {
 public:
  Speller(const Expression& expression, std::string& out) : terms_(expression.terms), out_(out) {}

  void labelled(TermId id) {
    bare(id);
    if (!terms_[id].label.empty()) out_.append("[").append(terms_[id].label).append("]");
  }

  void bare(TermId id) {
    std::visit([this](const auto& form) { write(form); }, terms_[id].form);
  }

 private:
  void write(const Number& number) { out_ += std::to_string(number.value); }
  void write(const Pool& pool) {
    bare(pool.count);
    out_ += pool.fudge ? "dF" : "d";
    if (!pool.fudge) bare(pool.sides);
    out_ += spell_modifiers(pool);
  }
  void write(const Group& group) {
    out_ += '(';
    labelled(group.inner);
    out_ += ')';
  }
  void write(const Negation& negation) {
    out_ += '-';
    labelled(negation.operand);
  }
  void write(const Arithmetic& arithmetic) {
    labelled(arithmetic.left);
    out_ += sign_of(arithmetic.op);
    labelled(arithmetic.right);
  }
  void write(const Comparison& comparison) {
    labelled(comparison.left);
    out_.append(" ").append(sign_of(comparison.relation)).append(" ");
    labelled(comparison.right);
  }

  const std::vector<Term>& terms_;
  std::string& out_;
};

}  // namespace

bool Reroll::matches(std::int64_t face) const {
  return std::ranges::any_of(tests, [face](const Test& test) { return test.passes(face); });
}

Ranks Pool::kept(std::int64_t dice) const {
  Ranks ranks{0, dice};
  for (const Selection& selection : selections) {
    const std::int64_t some = std::min(selection.count, ranks.size());
    switch (selection.kind) {
      case Selection::Kind::keep_highest:
        ranks.first = ranks.last - some;
        break;
      case Selection::Kind::keep_lowest:
        ranks.last = ranks.first + some;
        break;
      case Selection::Kind::drop_highest:
        ranks.last -= some;
        break;
      case Selection::Kind::drop_lowest:
        ranks.first += some;
        break;
    }
  }
  return ranks;
}

std::string Expression::str() const {
  std::string text = repeats == 1 ? "" : fmt::format("{}x", repeats);
  Speller(*this, text).labelled(root());
  return text;
}

std::string Expression::str(TermId id) const {
  std::string text;
  Speller(*this, text).bare(id);
  return text;
}

std::string_view sign_of(Operator op) {
  return name_of(op, std::to_array<std::string_view>({"+", "-", "*", "/"}));
}

std::string_view sign_of(Relation relation) {
  return name_of(relation, std::to_array<std::string_view>({"<", "<=", "=", ">=", ">"}));
}

std::string spell_modifiers(const Pool& pool) {
  constexpr auto kExplosions = std::to_array<std::string_view>({"!", "!o", "!!"});
  constexpr auto kSelections = std::to_array<std::string_view>({"kh", "kl", "dh", "dl"});
  std::string text;
  for (const Test& test : pool.reroll.tests) {
    text.append(pool.reroll.once ? "ro" : "r").append(spell(test));
  }
  if (pool.explosion) {
    text += name_of(pool.explosion->kind, kExplosions);
    if (pool.explosion->test) text += spell(*pool.explosion->test);
  }
  if (pool.at_least) text += fmt::format("min{}", *pool.at_least);
  if (pool.at_most) text += fmt::format("max{}", *pool.at_most);
  for (const Selection& selection : pool.selections) {
    text += fmt::format("{}{}", name_of(selection.kind, kSelections), selection.count);
  }
  if (pool.success) {
    text += fmt::format("cs{}{}", sign_of(pool.success->relation), pool.success->number);
  }
  return text;
}

}  // namespace kiai::dice
