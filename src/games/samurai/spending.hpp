#pragma once

#include "games/samurai/scores.hpp"

// How a player might spend. Each function completes a basket, and builds on what the samurai is
// already good at, so that a plan holds from year to year without being stored.
namespace kiai::samurai {

void suggest_purchase(Basket<Statistic>& bought, Chance& chance, const Samurai& samurai,
                      const Rules& rules);

class Spender {
 public:
  using Reviewer = FunctionRef<Review(const Basket<Quality>&)>;

  Spender(Basket<Quality>& basket, Chance& chance, Reviewer review, const Scores& before);

  void spend_skill_points();
  void spend_year(int years_left);
  void spend_bonus_points();

 private:
  [[nodiscard]] int value(const Quality& quality) const;
  [[nodiscard]] int points_left() const { return static_cast<int>(now_.budgets.front().left()); }
  [[nodiscard]] bool can_practise(const Quality& skill) const;

  // Each of these says whether it could.
  bool raise(const Quality& quality, int points = 1);
  template <class Q>
  bool raise_one(const Table<Q>& table, const auto& weight);
  bool raise_statistic();
  bool raise_trait();
  bool raise_passion();
  bool raise_mastery();
  bool reach_for_ideal(int chances);

  void practise(const auto& weight, int least);

  Basket<Quality>& basket_;
  Chance& chance_;
  Reviewer review_;
  const Scores& before_;
  const Rules& rules_;
  Review now_;
};

}  // namespace kiai::samurai
