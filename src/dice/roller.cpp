#include "dice/roller.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

#include "base/error.hpp"
#include "base/words.hpp"
#include "dice/ranges.hpp"
#include "dice/real_dice.hpp"

namespace kiai::dice {
namespace {

// A recorder only watches, so the totals cannot depend on which one is in use.
struct NoRecorder {
  void begin(TermId /*id*/) {}
  void thrown(std::int64_t /*face*/) {}
  void rerolled() {}
  void exploded() {}
  void settled(std::int64_t /*value*/) {}
  void finish(const Pool& /*pool*/) {}
};

class FullRecorder {
 public:
  explicit FullRecorder(Record& record) : record_(record) {}

  void begin(TermId id) {
    now_ = &record_[id];
    now_->dice.clear();
    now_->faces.clear();
    first_face_ = 0;
  }
  void thrown(std::int64_t face) { now_->faces.push_back({static_cast<std::int32_t>(face)}); }
  void rerolled() { now_->faces.back().rerolled = true; }
  void exploded() { now_->faces.back().exploded = true; }
  void settled(std::int64_t value) {
    const auto end = static_cast<std::uint32_t>(now_->faces.size());
    now_->dice.push_back({value, first_face_, end - first_face_});
    first_face_ = end;
  }

  void finish(const Pool& pool) {
    for (Die& die : now_->dice) {
      die.clamped = pool.clamped(die.value) != die.value;
      die.value = pool.clamped(die.value);
    }
    if (!pool.selections.empty()) mark_dropped(pool.kept(std::ssize(now_->dice)));
    for (Die& die : now_->dice) {
      die.counted = pool.success && !die.dropped && pool.success->passes(die.value);
    }
  }

 private:
  void mark_dropped(Ranks kept) {
    std::vector<Die*> sorted;
    sorted.reserve(now_->dice.size());
    for (Die& die : now_->dice) sorted.push_back(&die);
    // Equal dice rank in the order rolled, so that every platform marks the same one.
    std::ranges::sort(sorted, {}, [](const Die* die) { return std::pair(die->value, die); });
    for (std::int64_t rank = 0; Die * die : sorted) {
      die->dropped = rank < kept.first || rank >= kept.last;
      ++rank;
    }
  }

  Record& record_;
  Outcome* now_ = nullptr;
  std::uint32_t first_face_ = 0;
};

// Takes the die that comes first in `order` out of the pool. It never branches on a value, since
// random dice defeat branch prediction.
template <class Order>
std::span<std::int64_t> without_first(std::span<std::int64_t> dice, Order order) {
  std::int64_t first = dice.back();
  dice = dice.first(dice.size() - 1);
  for (std::int64_t& die : dice) {
    const std::int64_t held = die;
    die = std::max(held, first, order);
    first = std::min(held, first, order);
  }
  return dice;
}

// The dice of the kept ranks, in any order. The others are lost.
std::span<std::int64_t> select(std::span<std::int64_t> dice, Ranks kept) {
  constexpr std::int64_t kFew = 8;
  const std::int64_t above = std::ssize(dice) - kept.last;
  if (kept.first + above > kFew) {
    std::nth_element(dice.begin(), dice.begin() + kept.first, dice.end());
    std::nth_element(dice.begin() + kept.first, dice.begin() + kept.last, dice.end());
    return dice.subspan(kept.first, kept.size());
  }
  for (std::int64_t i = 0; i < kept.first; ++i) dice = without_first(dice, std::less());
  for (std::int64_t i = 0; i < above; ++i) dice = without_first(dice, std::greater());
  return dice;
}

std::int64_t next_face(Rng& rng, std::int64_t lowest, std::uint32_t sides) {
  return lowest + rng.below(sides);
}

std::int64_t next_face(RealDice& dice, std::int64_t lowest, std::uint32_t sides) {
  if (dice.faces.empty()) refuse("It needs more faces than that: the next is a d{}'s.", sides);
  const std::int64_t face = dice.faces.front();
  dice.faces = dice.faces.subspan(1);
  return value_of_face(face, sides, lowest);
}

// One roll of one pool. No sum can overflow: the limits on dice and sides keep it under 2^54.
template <class Source, class Recorder>
struct PoolRoll {
  const Pool& pool;
  std::int64_t sides;
  Source& source;
  std::int64_t& allowance;
  std::vector<std::int64_t>& dice;
  Recorder& recorder;

  std::int64_t roll(std::int64_t count) {
    spend(count);
    const std::span<std::int64_t> all =
        pool.explosion || !pool.reroll.tests.empty() ? throw_chains(count) : throw_once(count);
    if (pool.at_least || pool.at_most) {
      for (std::int64_t& die : all) die = pool.clamped(die);
    }
    recorder.finish(pool);
    const auto kept = pool.selections.empty() ? all : select(all, pool.kept(std::ssize(all)));
    if (!pool.success) return std::accumulate(kept.begin(), kept.end(), std::int64_t{0});
    return std::ranges::count_if(kept, [&](std::int64_t die) { return pool.success->passes(die); });
  }

  std::span<std::int64_t> throw_once(std::int64_t count) {
    if (std::ssize(dice) < count) dice.resize(count);
    const std::span<std::int64_t> thrown = std::span(dice).first(count);
    // Copies, which a store to a die cannot alias, stay in registers.
    Source local = source;
    const auto bound = static_cast<std::uint32_t>(sides);
    const std::int64_t lowest = pool.lowest_face();
    for (std::int64_t& die : thrown) {
      die = next_face(local, lowest, bound);
      recorder.thrown(die);
      recorder.settled(die);
    }
    source = local;
    return thrown;
  }

  std::span<std::int64_t> throw_chains(std::int64_t count) {
    dice.clear();
    for (std::int64_t i = 0; i < count; ++i) throw_chain();
    return dice;
  }

  // One of the original dice, and all that its explosions add.
  void throw_chain() {
    std::int64_t face = standing_face();
    std::int64_t value = face;
    while (pool.explosion && pool.explodes_on(sides).passes(face)) {
      recorder.exploded();
      if (pool.explosion->kind != Explosion::Kind::compounds) settle(std::exchange(value, 0));
      spend(1);
      face = standing_face();
      value += face;
      if (pool.explosion->kind == Explosion::Kind::adds_once) break;
    }
    settle(value);
  }

  std::int64_t standing_face() {
    std::int64_t face = throw_die();
    while (pool.reroll.matches(face)) {
      recorder.rerolled();
      spend(1);
      face = throw_die();
      if (pool.reroll.once) break;
    }
    return face;
  }

  std::int64_t throw_die() {
    const std::int64_t face =
        next_face(source, pool.lowest_face(), static_cast<std::uint32_t>(sides));
    recorder.thrown(face);
    return face;
  }

  void settle(std::int64_t value) {
    dice.push_back(value);
    recorder.settled(value);
  }

  void spend(std::int64_t count) {
    allowance -= count;
    if (allowance < 0) refuse_too_many_dice();
  }
};

std::int64_t checked(std::int64_t left, Operator op, std::int64_t right) {
  const auto result = calculate(left, op, right);
  if (!result) refuse_overflow();
  return *result;
}

// Of a term that is neither dice nor a number. The jump table of std::visit is slower than these
// tests, which have the commonest case first.
inline std::int64_t work_out(const Term& term, std::span<const std::int64_t> values) {
  if (const auto* step = term.as<Arithmetic>()) {
    return checked(values[step->left], step->op, values[step->right]);
  }
  if (const auto* step = term.as<Comparison>()) {
    return Test{step->relation, values[step->right]}.passes(values[step->left]) ? 1 : 0;
  }
  if (const auto* minus = term.as<Negation>()) {
    return checked(0, Operator::subtract, values[minus->operand]);
  }
  return values[std::get<Group>(term.form).inner];
}

}  // namespace

Roller::Roller(const Expression& expression) : expression_(expression) {
  for (const Term& term : expression.terms) {
    if (term.as<Number>() == nullptr) steps_.push_back(values_.size());
    values_.push_back(term.range.min);
    if (const auto* pool = term.as<Pool>()) {
      dice_.reserve(std::min(expression.terms[pool->count].range.max, kMostTermDice));
    }
  }
}

template <class Source, class Recorder>
std::int64_t Roller::evaluate(Source& source, Recorder recorder) try {
  if (repeats_left_-- == 0) {
    repeats_left_ = expression_.repeats - 1;
    allowance_ = kMostRequestDice;
  }
  for (const TermId id : steps_) {
    const Term& term = expression_.terms[id];
    if (const auto* pool = term.as<Pool>()) {
      const std::int64_t count = values_[pool->count];
      const std::int64_t sides = values_[pool->sides];
      if (count > kMostTermDice || sides > kMostSides) check_size(count, sides);
      recorder.begin(id);
      values_[id] =
          PoolRoll<Source, Recorder>{*pool, sides, source, allowance_, dice_, recorder}.roll(count);
    } else {
      values_[id] = work_out(term, values_);
    }
  }
  return values_.back();
} catch (const InputError& error) {
  constexpr int kLongestQuote = 60;
  refuse("Rolling \"{}\": {}", clip(printable(expression_.str()), kLongestQuote), error.what());
}

std::int64_t Roller::roll(Rng& rng) { return evaluate(rng, NoRecorder()); }

template <class Source>
std::int64_t Roller::evaluate_into(Record& record, Source& source) {
  record.resize(values_.size());
  const std::int64_t total = evaluate(source, FullRecorder(record));
  for (TermId id = 0; id < values_.size(); ++id) record[id].value = values_[id];
  return total;
}

std::int64_t Roller::roll(Rng& rng, Record& record) { return evaluate_into(record, rng); }
std::int64_t Roller::roll(RealDice& dice, Record& record) { return evaluate_into(record, dice); }

}  // namespace kiai::dice
