#include "odds/sweep.hpp"

#include <array>
#include <cmath>
#include <map>
#include <utility>

namespace kiai::odds {
namespace {

constexpr int kResting = 0;
constexpr int kExploding = 1;
constexpr double kStateWork = 2500;

// Faces of one kind that are next to each other in rank, and worth the same.
struct Face {
  std::int64_t value = 0;
  std::int64_t score = 0;
  int kind = kResting;
  Integer weight;
  bool last = false;  // of its kind, so that all the dice left must show it
};

// Among dice of one kind the faces are independent, so this is all that the faces to come depend
// on.
struct State {
  std::array<std::int64_t, 2> left{};  // dice without a face yet, by kind
  std::int64_t skip = 0;               // how many of the next are dropped
  std::int64_t keep = 0;               // and how many after those are kept

  [[nodiscard]] std::int64_t deciding() const { return skip + keep; }
  [[nodiscard]] std::int64_t kept_of(std::int64_t dice) const {
    return std::clamp<std::int64_t>(dice - skip, 0, keep);
  }
  [[nodiscard]] State after(int kind, std::int64_t dice) const {
    State next{left, std::max<std::int64_t>(skip - dice, 0), keep - kept_of(dice)};
    next.left[kind] -= dice;
    return next;
  }
  friend auto operator<=>(const State&, const State&) = default;
};

// The weight of each score so far.
struct Scores {
  Lattice range{INT64_MAX, INT64_MIN, 1};
  Weights weights;

  void make_room(const Lattice& earlier, std::int64_t gain) {
    range.min = std::min(range.min, earlier.min + gain);
    range.max = std::max(range.max, earlier.max + gain);
  }
  void add(Scores& earlier, std::int64_t gain, const Integer& factor) {
    add_scaled(weights.block(range.place(earlier.range.min + gain), earlier.range.size()),
               earlier.weights.block(), limbs_of(factor));
  }
};

using Stage = std::map<State, Scores>;

class Sweep {
 public:
  Sweep(const dice::Pool& pool, const Handful& dice, Budget& budget)
      : pool_(pool),
        dice_(dice),
        budget_(budget),
        one_(*(dice.resting ? dice.resting : dice.exploding)) {
    const std::int64_t most = dice.count * (dice.depth + 1);
    total_ = total_of_several(one_.total, most);
    limbs_ = static_cast<double>(limbs_of(total_).size());
    const dice::Ranks kept = pool.kept(most);
    upward_ = 2 * kept.last < most - kept.first;
    list_faces();
  }

  Partial run() && {
    const Cost cost = plan();
    Partial result = outline(done_.range, HUGE_VAL, total_);
    if (!admit(budget_, result, cost, /*known=*/true)) return result;
    done_.weights = Weights(done_.range.size(), result.width());
    allocate(stages_.front());
    weigh_starts();
    for (std::size_t i = 0; i < faces_.size(); ++i) {
      allocate(stages_[i + 1]);
      to_come_[faces_[i].kind] -= faces_[i].weight;
      for (auto& [state, scores] : stages_[i]) advance(state, scores, faces_[i], stages_[i + 1]);
      stages_[i].clear();
    }
    fill(result, std::move(done_.weights));
    return result;
  }

 private:
  void list_faces() {
    std::vector<Face> all;
    for (const int kind : {kResting, kExploding}) {
      const Partial* die = kind == kResting ? dice_.resting : dice_.exploding;
      if (die == nullptr) continue;
      budget_.spend(die->outcomes * (400 + 4 * die->limbs()));
      for (std::size_t i = 0; i < die->size(); ++i) {
        const std::int64_t value = die->values[i];
        const std::int64_t score = pool_.success ? pool_.success->passes(value) : value;
        all.push_back({value, score, kind, integer_of(die->weights[i])});
        add(to_come_[kind], die->weights[i]);
      }
    }
    std::ranges::sort(all, {},
                      [&](const Face& face) { return upward_ ? face.value : -face.value; });
    for (Face& face : all) {
      if (!faces_.empty() && faces_.back().score == face.score && faces_.back().kind == face.kind) {
        faces_.back().weight += face.weight;
      } else {
        faces_.push_back(std::move(face));
      }
    }
    for (const int kind : {kResting, kExploding}) {
      const auto last = std::ranges::find(faces_.rbegin(), faces_.rend(), kind, &Face::kind);
      if (last != faces_.rend()) last->last = true;
    }
  }

  // A chain ends on one resting face, unless it is cut with depth + 1 exploding ones. Calls
  // visit(ended, extra, state) for each number of chains that end and of explosions within those.
  template <class Visit>
  void for_each_start(Visit visit) const {
    const bool may_cut = dice_.exploding != nullptr && dice_.with_cut_chains;
    const std::int64_t most = dice_.resting != nullptr ? dice_.count : 0;
    for (std::int64_t ended = may_cut ? 0 : most; ended <= most; ++ended) {
      for (std::int64_t extra = 0; extra <= ended * dice_.depth; ++extra) {
        const std::int64_t exploding = (dice_.count - ended) * (dice_.depth + 1) + extra;
        const dice::Ranks kept = pool_.kept(ended + exploding);
        const std::int64_t skip = upward_ ? kept.first : ended + exploding - kept.last;
        visit(ended, extra, State{{ended, exploding}, kept.size() > 0 ? skip : 0, kept.size()});
      }
    }
  }

  // Calls visit(dice) for each number of dice on `face` that leaves the score open.
  template <class Visit>
  static void for_each_open_move(const State& state, const Face& face, Visit visit) {
    const std::int64_t left = state.left[face.kind];
    const std::int64_t most = std::min(left, state.deciding() - 1);
    for (std::int64_t dice = face.last ? left : 0; dice <= most; ++dice) visit(dice);
  }

  // Finds every state and the range of its scores, without weights.
  Cost plan() {
    const double whole = multiplying_work(limbs_, limbs_);
    const auto count = static_cast<double>(dice_.count);
    const auto selections = static_cast<double>(pool_.selections.size());
    const double starts = 1 + count * (count + 1) / 2 * dice_.depth + count * !!dice_.exploding;
    Cost cost{starts * (2000 + 20 * selections + 2 * whole)};
    budget_.foresee(cost);
    stages_.resize(faces_.size() + 1);
    for_each_start([&](auto, auto, const State& state) { stages_[0][state].make_room({}, 0); });

    double states = 0;
    for (std::size_t i = 0; i < faces_.size(); ++i) {
      const Face& face = faces_[i];
      const double bits = 1 + static_cast<double>(mpz_sizeinbase(face.weight.get_mpz_t(), 2));
      for (const auto& [state, scores] : stages_[i]) {
        const double block = scores.range.places() * limbs_;
        const std::int64_t left = state.left[face.kind];
        const double choosing = std::log2(static_cast<double>(left + 1));
        double moves = 0;
        for_each_open_move(state, face, [&, &from = state, &range = scores.range](auto dice) {
          stages_[i + 1][from.after(face.kind, dice)].make_room(range,
                                                                from.kept_of(dice) * face.score);
          const double chosen =
              std::min(static_cast<double>(left), static_cast<double>(dice) * choosing);
          cost.work += block * (1 + (static_cast<double>(dice) * (bits - 1) + chosen) / 64);
          ++moves;
        });
        if (left >= state.deciding()) {
          done_.make_room(scores.range, state.keep * face.score);
          cost.work += block * limbs_ + 3 * whole;
        }
        cost.work += kStateWork + 8 * block + whole + moves * (200 + limbs_ * (4 + bits / 32));
        budget_.spend(300 + 150 * moves);
        const auto reached = static_cast<double>(stages_[i + 1].size());
        budget_.foresee({cost.work + kStateWork * reached, cost.bytes});
      }
      states += static_cast<double>(stages_[i].size());
      cost.bytes =
          std::max(cost.bytes, bytes_of(stages_[i]) + bytes_of(stages_[i + 1]) + 200 * states);
    }
    return cost;
  }

  [[nodiscard]] double bytes_of(const Stage& stage) const {
    double places = 0;
    for (const auto& [state, scores] : stage) places += scores.range.places();
    return places * limbs_ * 8;
  }

  void allocate(Stage& stage) const {
    for (auto& [state, scores] : stage) {
      scores.weights = Weights(scores.range.size(), done_.weights.width());
    }
  }

  // The ways to share explosions among one more chain, which takes from none to `depth` of them.
  [[nodiscard]] std::vector<Integer> with_another_chain(const std::vector<Integer>& ways) const {
    std::vector<Integer> more(ways.size() + dice_.depth);
    const auto span = static_cast<std::size_t>(dice_.depth) + 1;
    Integer window;
    for (std::size_t i = 0; i < more.size(); ++i) {
      if (i < ways.size()) window += ways[i];
      if (i >= span) window -= ways[i - span];
      more[i] = window;
    }
    return more;
  }

  void weigh_starts() {
    std::vector<Integer> ways{1};
    std::int64_t chains = 0;
    Integer choices, unrolled, weight;
    for_each_start([&](std::int64_t ended, std::int64_t extra, const State& state) {
      if (extra == 0) {
        for (; chains < ended && dice_.depth > 0; ++chains) ways = with_another_chain(ways);
        mpz_bin_uiui(choices.get_mpz_t(), dice_.count, ended);
        unrolled = choices * power(one_.total, ended * dice_.depth);
      } else {
        mpz_divexact(unrolled.get_mpz_t(), unrolled.get_mpz_t(), one_.total.get_mpz_t());
      }
      weight = unrolled * ways[extra];
      stages_[0][state].weights.add(0, limbs_of(weight));
    });
  }

  void advance(const State& state, Scores& scores, const Face& face, Stage& next) {
    const std::int64_t left = state.left[face.kind];
    const Integer& later = to_come_[face.kind];
    const bool may_finish = left >= state.deciding();
    open_ = 0;
    for_each_open_move(state, face, [&](std::int64_t dice) {
      if (dice == 0 || face.last) {
        mpz_pow_ui(ways_.get_mpz_t(), face.weight.get_mpz_t(), dice);
      } else {
        ways_ *= face.weight;
        ways_ *= left - dice + 1;
        mpz_divexact_ui(ways_.get_mpz_t(), ways_.get_mpz_t(), dice);
      }
      next[state.after(face.kind, dice)].add(scores, state.kept_of(dice) * face.score, ways_);
      if (!may_finish) return;
      open_ *= later;
      open_ += ways_;
    });
    if (!may_finish) return;
    // Every other fall of the dice settles the score, whatever the rest of them show.
    ways_ = power(later + face.weight, left) - open_ * power(later, left - state.deciding() + 1);
    const int other = kExploding - face.kind;
    if (state.left[other] > 0) ways_ *= power(to_come_[other], state.left[other]);
    done_.add(scores, state.keep * face.score, ways_);
  }

  const dice::Pool& pool_;
  const Handful& dice_;
  Budget& budget_;
  const Partial& one_;  // either kind, for its total
  Integer total_;
  double limbs_ = 0;
  bool upward_ = false;  // from the lowest face
  std::vector<Face> faces_;
  std::array<Integer, 2> to_come_;  // the weight of the faces not yet reached, by kind
  std::vector<Stage> stages_;       // before each face
  Scores done_;
  Integer ways_;
  Integer open_;
};

}  // namespace

Partial sweep(const dice::Pool& pool, const Handful& dice, Budget& budget) {
  return Sweep(pool, dice, budget).run();
}

}  // namespace kiai::odds
