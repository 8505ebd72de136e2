#pragma once

#include <array>
#include <vector>

#include "games/samurai/character.hpp"
#include "rules/sum.hpp"

namespace kiai::samurai {

// Where a quality stays until play begins, bonus points aside.
Range limits_of(const Quality& quality, const Culture& culture, const Rules& rules);

inline Sum as_written(int amount, bool known = true) {
  return {amount, known ? "as written" : "not known", {"Copied from paper"}};
}

// The value of every quality, and what it is made of.
class Scores {
 public:
  enum class Origin { given, base, culture, father, family, limit, points, training, bonus, play };

  // Before any point is spent.
  static Scores at_birth(const Samurai& samurai, const Rules& rules);
  static Scores of(const Samurai& samurai, const Rules& rules);

  // What one side of a trait gains, the other loses.
  void add(const Quality& quality, int amount, Origin origin);
  template <class Q>
  void add(const Basket<Q>& gains, Origin origin) {
    for (const auto& [quality, count] : gains) add(*quality, count, origin);
  }

  int operator[](const Quality& quality) const { return std::max(tallies_[quality.slot].total, 0); }
  [[nodiscard]] Sum sum(const Quality& quality) const;

  [[nodiscard]] const Samurai& samurai() const { return samurai_; }
  [[nodiscard]] const Rules& rules() const { return rules_; }

 private:
  struct Tally {
    int total = 0;
    std::array<int, static_cast<std::size_t>(Origin::play) + 1> parts{};
  };

  Scores(const Samurai& samurai, const Rules& rules)
      : samurai_(samurai), rules_(rules), tallies_(rules.qualities.size()) {}

  static Scores on_paper(const Samurai& samurai, const Rules& rules);

  void add_to_one_side(const Quality& quality, int amount, Origin origin);
  [[nodiscard]] Term term(const Quality& quality, Origin origin) const;
  [[nodiscard]] Term base_term(const Quality& quality, int amount) const;

  const Samurai& samurai_;
  const Rules& rules_;
  std::vector<Tally> tallies_;
};

}  // namespace kiai::samurai
