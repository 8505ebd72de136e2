#include "odds/budget.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/error.hpp"
#include "base/words.hpp"

namespace kiai::odds {

// GMP multiplies by rows, then by splitting, then by Fourier transform.
double multiplying_work(double left, double right) {
  const auto [shorter, longer] = std::minmax(left, right);
  if (shorter <= 25) return 10 + longer * shorter;
  return longer * std::min(5 * std::sqrt(shorter), 40 * std::log2(shorter));
}

double reducing_work(double limbs) { return 300 * std::pow(limbs, 1.35); }

void check_outcomes(double outcomes) {
  if (outcomes <= kMostOutcomes) return;
  refuse("it, or a part of it, could pass the limit of {} outcomes. Use fewer or smaller dice.",
         with_commas(kMostOutcomes));
}

void check_bits(double bits) {
  if (bits * std::numbers::ln2 / std::numbers::ln10 <= kMostDigits) return;
  refuse("its fractions would pass the limit of {} digits. Use fewer dice, or a smaller depth.",
         with_commas(kMostDigits));
}

bool Budget::admit(Cost cost, bool known) {
  if (granted_) return true;
  const bool now = known && cost.work <= patience_;
  if (now) patience_ -= cost.work;
  reserve({now ? 2 * cost.work : cost.work, cost.bytes});
  return now;
}

void Budget::spend(double work) { reserve({.work = 2 * work}); }

void Budget::reserve(Cost cost) {
  foresee(cost);
  work_ += cost.work;
}

void Budget::foresee(Cost cost) const {
  if (granted_) return;
  if (work_ + cost.work > kMostWork) {
    refuse(
        "the work would pass the limit of {} steps, which is some seconds. Use fewer or smaller "
        "dice, or a smaller depth.",
        with_commas(kMostWork));
  }
  if (held_ + cost.bytes > kMostMegabytes * 1e6) {
    refuse("the memory needed would pass the limit of {} MB. Use fewer or smaller dice.",
           kMostMegabytes);
  }
}

}  // namespace kiai::odds
