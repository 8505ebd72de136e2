#pragma once

#include "games/touhou/build.hpp"

// What a character has to spend, and has spent.
namespace kiai::touhou {

// In halves of a character point, since that is the price of a point of an ability.
struct Ledger {
  Sum earned;
  Sum spent;  // the abilities first

  [[nodiscard]] int left() const { return earned.total() - spent.total(); }
};
Ledger ledger(const Build& build);
std::string as_halves(std::int64_t halves);  // "36½"

int race_cost(const Character& who, const Rules& rules);
int free_raises(int level, const Rules& rules);  // of an ability score
int count_bought(const Build& build, Aisle aisle);
int free_feats(const Build& build);

Sum skill_points(const Build& build);
int skill_points_spent(const Build& build);
int rank_price(const Build& build, const Skill& skill);
int skill_cap(int level, bool class_skill, const Rules& rules);

// Gear is paid for with Personal Gear while that lasts, and then with Wealth where no roll is
// needed.
struct Outfit {
  Budget minor_items;
  int wealth_lost = 0;
};
Outfit outfit(const Build& build);

int card_ranks(const Build& build);

}  // namespace kiai::touhou
