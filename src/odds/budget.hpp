#pragma once

#include <cstdint>
#include <utility>

namespace kiai::odds {

constexpr int kUsualDepth = 10;
constexpr int kMostDepth = 100;
constexpr std::int64_t kMostOutcomes = 1'000'000;
constexpr std::int64_t kMostDigits = 100'000;  // of a common denominator
constexpr std::int64_t kMostWork = 5'000'000'000;
constexpr std::int64_t kMostOperandWork = 200'000'000;  // for a computed count or sides
constexpr std::int64_t kMostMegabytes = 800;

// Work is counted in steps, each about one multiplication of two limbs, or a nanosecond.
struct Cost {
  double work = 0;
  double bytes = 0;
};

// Of numbers with so many limbs.
double multiplying_work(double left, double right);
double reducing_work(double limbs);  // to lowest terms, and to decimal digits

void check_outcomes(double outcomes);
void check_bits(double bits);

// Adds up what a request will cost, and refuses it when that passes a limit.
//
// A calculation is first rehearsed. The rehearsal performs quick operations, whose exact results
// sharpen the later estimates, and only prices the slow ones. If it had to skip any, and the price
// is within the limits, the calculation runs again with Budget::granted().
class Budget {
 public:
  static Budget granted() { return Budget(true); }
  Budget() = default;

  // Charges for an operation, and says whether to perform it now. It cannot be performed unless
  // its operands are `known`.
  [[nodiscard]] bool admit(Cost cost, bool known);
  // Charges for work that the rehearsal does as well.
  void spend(double work);
  // Charges for work that follows the calculation.
  void reserve(Cost cost);
  // Refuses at once if that much more would be too much.
  void foresee(Cost cost) const;

  // Of results that wait while others are worked out.
  void hold(double bytes) { held_ += bytes; }
  void release(double bytes) { held_ -= bytes; }

  // Lets the rehearsal perform more, for a result whose values decide what comes next.
  template <class Calculate>
  auto insisting(Calculate calculate) {
    const double before = std::exchange(patience_, kMostOperandWork);
    auto result = calculate();
    patience_ = before;
    return result;
  }

  [[nodiscard]] double work() const { return work_; }

 private:
  explicit Budget(bool granted) : granted_(granted) {}

  bool granted_ = false;
  double work_ = 0;
  double held_ = 0;
  double patience_ = 10'000'000;  // how much more the rehearsal will perform
};

}  // namespace kiai::odds
