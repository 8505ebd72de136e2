#include "study/enumeration.hpp"

#include <deque>
#include <exception>

#include "odds/calculation.hpp"
#include "rules/random_play.hpp"

namespace kiai::study {
namespace {

using odds::Fraction;
using odds::fraction;

// No InputError, so that rule code cannot take it for a refusal of its own.
struct TooManyPaths : std::exception {};

// Turns each draw into a fork with one branch for each outcome that can happen.
class Forks : public Chance {
 public:
  int below(int bound) override {
    return branch(bound, [&](int) { return fraction(1, bound); });
  }

  bool percent(int chance) override {
    const int yes = std::clamp(chance, 0, 100);
    return weighted(2, [&](int i) { return i == 0 ? yes : 100 - yes; }) == 0;
  }

  int weighted(int size, FunctionRef<int(int)> weight) override {
    constexpr int kHeaviest = 100'000;  // as for a seeded draw
    std::vector<std::pair<int, int>> open;
    std::int64_t total = 0;
    for (int i = 0; i < size; ++i) {
      const int held = std::min(weight(i), kHeaviest);
      if (held <= 0) continue;
      open.emplace_back(i, held);
      total += held;
    }
    if (open.empty()) return -1;
    return open[branch(open.size(), [&](int i) { return fraction(open[i].second, total); })].first;
  }

  // Totals that select the same row of a table are one branch.
  void settle(RollQuestion& roll) {
    const odds::Distribution& totals = totals_of(roll.rolled());
    const RolledRows& rows = roll.rows();
    const auto total = [&](std::size_t i) {
      return static_cast<int>(totals.values[i]) + roll.modifier();
    };
    const auto chance = [&](std::size_t first, std::size_t end) {
      odds::Integer weight;
      for (std::size_t i = first; i < end; ++i) odds::add(weight, totals.weights[i]);
      return fraction(weight, totals.total);
    };
    if (rows.size == 0)
      return roll.settle(total(branch(totals.size(), [&](int i) { return chance(i, i + 1); })));
    std::vector<std::size_t> starts;
    int row = 0;
    for (std::size_t i = 0; i < totals.size(); ++i) {
      const int before = row;
      while (row + 1 < rows.size && rows.at(row).range.high < total(i)) ++row;
      if (i == 0 || row != before) starts.push_back(i);
    }
    starts.push_back(totals.size());
    const auto of_row = [&](int i) { return chance(starts[i], starts[i + 1]); };
    roll.settle(total(starts[branch(starts.size() - 1, of_row)]));
  }

  virtual bool retry(int tries, FunctionRef<bool()> attempt) = 0;

 protected:
  using ChanceOf = FunctionRef<Fraction(int)>;

  virtual int fork(int size, ChanceOf chance_of) = 0;

 private:
  int branch(std::size_t size, ChanceOf chance_of) {
    return size <= 1 ? 0 : fork(static_cast<int>(size), chance_of);
  }

  const odds::Distribution& totals_of(const Dice& dice) {
    for (const auto& [known, totals] : totals_) {
      if (known == dice) return totals;
    }
    if (std::int64_t{dice.count} * dice.sides > kMostPaths) throw TooManyPaths();
    return totals_.emplace_back(dice, odds::odds_of(dice::parse(dice.str())).distribution).second;
  }

  std::deque<std::pair<Dice, odds::Distribution>> totals_;
};

// Knuth's estimate: along a random path, the product of the forks' sizes is on average the number
// of paths.
class Scout final : public Forks {
 public:
  explicit Scout(double limit) : limit_(limit) {}

  void next() { sum_ += std::exchange(product_, 1); }
  bool retry(int /*tries*/, FunctionRef<bool()> attempt) override { return attempt(); }

 private:
  int fork(int size, ChanceOf /*chance_of*/) override {
    product_ *= size;
    if (sum_ + product_ > limit_) throw TooManyPaths();
    return chance_.below(size);
  }

  SeededChance chance_{0};
  double limit_;  // of the sum over all runs
  double sum_ = 0;
  double product_ = 1;
};

// Walks the tree depth first. Each run follows the last as far as its deepest untried branch.
class Walker final : public Forks {
 public:
  explicit Walker(std::int64_t most) : left_(most) {}

  [[nodiscard]] const Fraction& chance() const {
    return trail_.depth == 0 ? certain_ : trail_.forks[trail_.depth - 1].reached;
  }

  // False after the last path.
  bool next() {
    auto& forks = trail_.forks;
    while (!forks.empty() && ++forks.back().taken == forks.back().size) forks.pop_back();
    if (forks.empty()) return false;
    if (--left_ <= 0) throw TooManyPaths();
    trail_.depth = 0;
    trail_.unchanged = forks.size() - 1;
    return true;
  }

  // One attempt stands for all: only the last counts, and the chance of coming to it is known.
  bool retry(int tries, FunctionRef<bool()> attempt) override {
    const std::size_t here = trail_.depth;
    const bool first_visit = here == trail_.forks.size();
    fork(1, [&](int) { return certain_; });
    if (first_visit) {
      const Fraction failing = chance_of_failing(attempt);
      trail_.forks[here].failing = failing;
    }
    const bool held = attempt();
    fork(1, [&](int) { return repeats(trail_.forks[here].failing, tries, held); });
    return held;
  }

 private:
  struct Fork {
    int size = 0;
    int taken = 0;
    Fraction reached;  // the chance of the path so far
    Fraction failing;  // of one attempt, where a retry begins
  };
  struct Trail {
    std::vector<Fork> forks;
    std::size_t depth = 0;
    std::size_t unchanged = 0;  // forks whose chances the last run left right
  };

  int fork(int size, ChanceOf chance_of) override {
    constexpr std::size_t kDeepest = 64;  // only a loop of rolls goes so far
    if (trail_.depth == trail_.forks.size()) {
      if (trail_.depth == kDeepest) throw TooManyPaths();
      trail_.forks.push_back({size});
    }
    Fork& here = trail_.forks[trail_.depth];
    if (trail_.depth >= trail_.unchanged) here.reached = chance() * chance_of(here.taken);
    ++trail_.depth;
    return here.taken;
  }

  Fraction chance_of_failing(FunctionRef<bool()> attempt) {
    Trail outer = std::exchange(trail_, {});
    Fraction failing;
    do {
      try {
        if (!attempt()) failing += chance();
      } catch (const InputError&) {
        continue;  // it ends the run, and is met again on the path itself
      }
    } while (next());
    trail_ = std::move(outer);
    return failing;
  }

  // How many times as likely an attempt's outcome is for the attempts that may fail before it.
  static Fraction repeats(const Fraction& failing, int tries, bool held) {
    if (tries == kUntilItHolds) {
      if (failing == 1) refuse("These rerolls cannot end: every roll calls for another.");
      return held ? Fraction(1 / (1 - failing)) : Fraction(0);
    }
    const Fraction all_but_last(odds::power(failing.get_num(), tries - 1),
                                odds::power(failing.get_den(), tries - 1));
    return held ? Fraction((1 - all_but_last * failing) / (1 - failing)) : all_but_last;
  }

  const Fraction certain_ = 1;
  Trail trail_;
  std::int64_t left_;
};

class ForkingPlay final : public Play {
 public:
  ForkingPlay(Forks& forks, std::span<const Pin> pins)
      : Play({.pins = pins, .record = false}), forks_(forks) {}

  bool retry(int tries, FunctionRef<bool()> attempt) override {
    return tries > 0 && forks_.retry(tries, attempt);
  }

 private:
  std::optional<By> answer(const Key& /*key*/, Question& question) override {
    auto* roll = dynamic_cast<RollQuestion*>(&question);
    roll != nullptr ? forks_.settle(*roll) : question.suggest(forks_);
    return std::nullopt;
  }
  Chance& chance() override { return forks_; }

  Forks& forks_;
};

// Returns why the path does not suit the pins, if it does not.
std::exception_ptr follow(Procedure run, Forks& forks, std::span<const Pin> pins) {
  ForkingPlay play(forks, pins);
  try {
    run(play);
  } catch (const InputError&) {
    if (pins.empty()) throw;
    return std::current_exception();
  }
  return nullptr;
}

// Whether a few random runs suggest that there are no more paths than `most`.
bool seems_small(Procedure run, std::span<const Pin> pins, std::int64_t most) try {
  constexpr int kRuns = 400;
  constexpr double kDoubt = 1.5;  // what is near the limit is counted
  Scout scout(kRuns * kDoubt * static_cast<double>(most));
  for (int i = 0; i < kRuns; ++i, scout.next()) follow(run, scout, pins);
  return true;
} catch (const TooManyPaths&) {
  return false;
}

}  // namespace

bool enumerate(Procedure run, FunctionRef<void(const Fraction&)> count, std::span<const Pin> pins,
               std::int64_t most) try {
  if (!seems_small(run, pins, most)) return false;
  Walker walker(most);
  std::exception_ptr refusal;
  bool counted = false;
  do {
    if (const std::exception_ptr reason = follow(run, walker, pins)) {
      refusal = reason;
    } else if (walker.chance() > 0) {
      count(walker.chance());
      counted = true;
    }
  } while (walker.next());
  if (!counted) std::rethrow_exception(refusal);
  return true;
} catch (const TooManyPaths&) {
  return false;
}

}  // namespace kiai::study
