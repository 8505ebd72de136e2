#include "study/trials.hpp"

#include "rules/random_play.hpp"

namespace kiai::study {
namespace {

void fight_once(Battle& battle, std::int64_t seed) {
  // A Play asks only so many questions, so a long fight takes several.
  constexpr int kStepsAtATime = 500;
  for (int stint = 0;; ++stint) {
    RandomPlay play(seed, {.record = false}, stint);
    Arena arena(play, play.chance());
    battle.run(arena, kStepsAtATime);
    if (battle.is_over()) return battle.conclude(arena);
  }
}

void count_in(Trials& trials, Battle& battle) {
  const std::optional<int> winner = battle.winner();
  ++(winner ? trials.wins[*winner] : trials.draws);
  const std::int64_t rounds = std::min(battle.round(), kLastRound);
  trials.rounds += rounds;
  trials.rounds_squared += rounds * rounds;
  auto fate = trials.fates.begin();
  for (const Fighter* fighter : battle.fighters()) {
    fate->dead += fighter->standing == Standing::dead ? 1 : 0;
    fate->down += fighter->standing == Standing::down ? 1 : 0;
    ++fate;
  }
}

void add(Trials& all, const Trials& more) {
  for (int side = 0; side < kSides; ++side) all.wins[side] += more.wins[side];
  all.draws += more.draws;
  all.rounds += more.rounds;
  all.rounds_squared += more.rounds_squared;
  for (std::size_t i = 0; i < all.fates.size(); ++i) {
    all.fates[i].dead += more.fates[i].dead;
    all.fates[i].down += more.fates[i].down;
  }
}

}  // namespace

Trials try_fight(const Battle& start, std::int64_t count, std::int64_t seed,
                 const Control& control) {
  constexpr int kFightersInABatch = 4'096;
  const Trials none{.fates = std::vector<Trials::Fate>(start.size())};
  std::vector<Trials> by_worker(control.workers(), none);
  Trials all = none;
  all.count = in_batches(count, kFightersInABatch / start.size(), control,
                         [&](int worker, std::int64_t first, std::int64_t end) {
                           const std::unique_ptr<Battle> battle = start.clone();
                           Trials batch = none;
                           for (std::int64_t trial = first; trial < end; ++trial) {
                             battle->reset_to(start);
                             fight_once(*battle, nth_seed(seed, trial));
                             count_in(batch, *battle);
                           }
                           add(by_worker[worker], batch);
                         });
  for (const Trials& each : by_worker) add(all, each);
  return all;
}

}  // namespace kiai::study
