#include "brute_force.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "base/overloaded.hpp"

namespace kiai::odds {
namespace {

using Kind = dice::Explosion::Kind;

// By what came up, and whether a chain was cut on the way.
template <class Result>
using Falls = std::map<std::pair<Result, bool>, Fraction>;
using Hand = std::vector<std::int64_t>;

template <class Result, class Join>
Falls<Result> both(const Falls<Result>& left, const Falls<Result>& right, Join join) {
  Falls<Result> all;
  for (const auto& [a, p] : left) {
    for (const auto& [b, q] : right) all[{join(a.first, b.first), a.second || b.second}] += p * q;
  }
  return all;
}

Hand together(Hand left, const Hand& right) {
  left.insert(left.end(), right.begin(), right.end());
  std::ranges::sort(left);
  return left;
}

Chances standing_faces(const dice::Pool& pool, std::int64_t sides) {
  Hand faces;
  for (std::int64_t i = 0; i < sides; ++i) faces.push_back(pool.lowest_face() + i);
  const auto matches = [&](std::int64_t face) { return pool.reroll.matches(face); };
  if (!pool.reroll.once) std::erase_if(faces, matches);
  Chances chances;
  for (const std::int64_t first : faces) {
    for (const std::int64_t second : faces) {
      chances[matches(first) ? second : first] += Fraction(1, faces.size() * faces.size());
    }
  }
  return chances;
}

Falls<Hand> chain(const dice::Pool& pool, std::int64_t sides, int rolls_left) {
  Falls<Hand> all;
  for (const auto& [face, chance] : standing_faces(pool, sides)) {
    const bool explodes = pool.explosion && pool.explodes_on(sides).passes(face);
    if (!explodes || rolls_left == 0) {
      all[{{face}, explodes && pool.explosion->kind != Kind::adds_once}] += chance;
      continue;
    }
    for (const auto& [rest, more] : chain(pool, sides, rolls_left - 1)) {
      const bool compounds = pool.explosion->kind == Kind::compounds;
      const Hand hand = compounds ? Hand{face + rest.first[0]} : together({face}, rest.first);
      all[{hand, rest.second}] += chance * more;
    }
  }
  return all;
}

std::int64_t score(const dice::Pool& pool, const Hand& hand) {
  const dice::Ranks kept = pool.kept(std::ssize(hand));
  std::int64_t sum = 0;
  for (std::int64_t rank = kept.first; rank < kept.last; ++rank) {
    const std::int64_t die = pool.clamped(hand[rank]);
    sum += pool.success ? pool.success->passes(die) : die;
  }
  return sum;
}

using Values = Falls<std::int64_t>;

Values roll_pool(const dice::Pool& pool, const Values& counts, const Values& all_sides, int depth) {
  if (pool.explosion && pool.explosion->kind == Kind::adds_once) depth = 1;
  Values all;
  for (const auto& [sides, p] : all_sides) {
    const Falls<Hand> one = chain(pool, sides.first, depth);
    for (const auto& [count, q] : counts) {
      Falls<Hand> hands{{{{}, count.second || sides.second}, p * q}};
      for (std::int64_t i = 0; i < count.first; ++i) hands = both(hands, one, together);
      for (const auto& [hand, r] : hands) all[{score(pool, hand.first), hand.second}] += r;
    }
  }
  return all;
}

class Writer {
 public:
  explicit Writer(dice::Rng& rng) : rng_(rng) {}

  std::string expression() {
    std::string text = term();
    for (int more = 2; more > 0 && one_in(3); --more) {
      text += one_of({"+", "-", "*", "/", "+-", "*1000+"});
      text += one_in(4) ? number(1, 5) : term();
    }
    if (!one_in(6)) return text;
    text += one_of({" < ", " <= ", " = ", " >= ", " > "});
    return text + term();
  }

 private:
  bool one_in(std::uint32_t odds) { return rng_.below(odds) == 0; }
  std::string number(std::uint32_t least, std::uint32_t most) {
    return std::to_string(least + rng_.below(most - least + 1));
  }
  std::string one_of(std::initializer_list<const char*> words) {
    return words.begin()[rng_.below(words.size())];
  }
  std::string test() {
    const std::string sign = one_of({"<", "<=", "=", "=", ">=", ">"});
    return sign + (one_in(10) ? "-1" : number(0, 5));
  }

  std::string term() {
    std::string text = one_in(4) ? one_of({"(1d3)", "(1d3-1)", "(2d2kh1)", "(1d2!/2)", "(1d2+1)",
                                           "(1d2*2-1)", "(2d3!kl1)", "(1d2!!max3)"})
                                 : number(0, 4);
    text += 'd';
    text += one_in(4) ? one_of({"F", "F", "(1d3+1)", "(1d2*2)", "(1d2!+1)"}) : number(1, 5);
    if (one_in(3)) {
      const std::string reroll = one_of({"r", "ro"});
      for (int i = one_in(4) ? 2 : 1; i > 0; --i) text += reroll + test();
    }
    if (one_in(2)) {
      text += one_of({"!", "!", "!o", "!!"});
      if (one_in(2)) text += test();
    }
    if (one_in(6)) text += "min" + number(0, 3);
    if (one_in(6)) text += "max" + number(3, 7);
    for (int more = 3; more > 0 && one_in(2); --more) {
      text += one_of({"kh", "kl", "dh", "dl", "dh", "dl"});
      text += one_in(2) ? "1" : number(0, 3);
    }
    return one_in(4) ? text + "cs" + test() : text;
  }

  dice::Rng& rng_;
};

}  // namespace

Chances chances_of(const Distribution& distribution) {
  Chances chances;
  for (std::size_t i = 0; i < distribution.size(); ++i) {
    chances[distribution.values[i]] =
        fraction(integer_of(distribution.weights[i]), distribution.total);
  }
  return chances;
}

Enumerated brute_force(const dice::Expression& expression, int depth) {
  std::vector<Values> terms;
  terms.reserve(expression.terms.size());
  const auto constant = [](std::int64_t value) { return Values{{{value, false}, 1}}; };
  const Overloaded work_out{
      [&](const dice::Number& number) { return constant(number.value); },
      [&](const dice::Pool& pool) {
        return roll_pool(pool, terms[pool.count], terms[pool.sides], depth);
      },
      [&](const dice::Group& group) { return terms[group.inner]; },
      [&](const dice::Negation& minus) {
        return both(constant(0), terms[minus.operand], std::minus());
      },
      [&](const dice::Arithmetic& step) {
        return both(terms[step.left], terms[step.right],
                    [&](auto a, auto b) { return *dice::calculate(a, step.op, b); });
      },
      [&](const dice::Comparison& step) {
        return both(terms[step.left], terms[step.right],
                    [&](auto a, auto b) { return dice::Test{step.relation, b}.passes(a) ? 1 : 0; });
      },
  };
  for (const dice::Term& term : expression.terms) terms.push_back(std::visit(work_out, term.form));
  Enumerated result;
  for (const auto& [fall, chance] : terms.back()) {
    result.chances[fall.first] += chance;
    if (fall.second) result.cut += chance;
  }
  return result;
}

std::string random_expression(dice::Rng& rng) { return Writer(rng).expression(); }

}  // namespace kiai::odds
