#pragma once

#include <array>
#include <optional>
#include <vector>

#include <boost/container/static_vector.hpp>

#include "games/oa/outline.hpp"

// Whether some rolls can be placed so that they meet a race's and a class's limits.
namespace kiai::oa {

struct Roll {
  int value = 0;
  std::optional<Ability> only;  // if it was rolled for one ability
};

constexpr int kMostRollsEach = 10;
constexpr std::size_t kMostInHand = kMostRollsEach * kAbilities.size();

// Rolls from which the scores that are not settled yet are to be taken, one each.
using Hand = boost::container::static_vector<Roll, kMostInHand>;

// The score that a roll becomes: modified, and lowered to a maximum where the book allows that.
int final_score(const Outline& outline, Ability ability, int roll);

// What the rolls must show for an outline. A rule that the GM has waived asks nothing.
class Needs {
 public:
  Needs(const Outline& outline, const Play& play);

  [[nodiscard]] Bar bar(Ability ability, int roll) const;
  [[nodiscard]] Bar bar(const Hand& hand) const;
  [[nodiscard]] Bar bar(const std::vector<Hand>& hands) const;  // none if any one will do
  [[nodiscard]] Bar unreachable() const;                        // whatever the rolls
  // The nearest roll that would do.
  [[nodiscard]] int nearest(Ability ability, int roll) const;

  void settle(Ability ability);

 private:
  struct Need {
    Ability ability{};
    int least = 0;
    int most = 99;
    int modifier = 0;
    const Row* least_by = nullptr;
    const Row* most_by = nullptr;
    const Rule* least_rule = nullptr;
    bool open = true;
  };

  [[nodiscard]] const Need& need(Ability ability) const;
  static Finding unmet(const Need& need, int roll);

  std::array<Need, 6> needs_;  // the hardest to meet first
};

}  // namespace kiai::oa
