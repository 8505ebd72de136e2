// Many fights at once: exact odds, fairness, and any choice by anyone.

#include <cmath>
#include <map>
#include <set>

#include <gmock/gmock.h>

#include "duel.hpp"
#include "games/games.hpp"
#include "games/oa/rules.hpp"
#include "rules/random_play.hpp"
#include "rules/reader.hpp"

namespace kiai::oa::duels {
namespace {

// Each round both strike, in an order that is tied one time in six.
struct Markov {
  struct Side {
    double hit;
    int die;
  };
  Side first, second;

  // What the blow leaves of `hp`, with its chance.
  static std::map<int, double> after(int hp, Side attacker) {
    std::map<int, double> left{{hp, 1 - attacker.hit}};
    for (int face = 1; face <= attacker.die; ++face)
      left[std::max(hp - face, 0)] += attacker.hit / attacker.die;
    return left;
  }
  // `if_both` is the chance of the outcome when both land a killing blow.
  [[nodiscard]] double chance(int own, int other, double if_won, double if_both) const {
    double sum = 0;
    for (const auto& [mine, p] : after(own, second)) {
      for (const auto& [theirs, q] : after(other, first)) {
        if (mine == own && theirs == other) continue;
        sum += p * q *
               (theirs == 0 ? (mine == 0 ? if_both : if_won)
                : mine == 0 ? 0
                            : chance(mine, theirs, if_won, if_both));
      }
    }
    return sum / (1 - (1 - first.hit) * (1 - second.hit));
  }
};

void expect_near(std::int64_t times, std::int64_t trials, double chance) {
  const auto count = static_cast<double>(trials);
  EXPECT_NEAR(static_cast<double>(times) / count, chance,
              4 * std::sqrt(chance * (1 - chance) / count));
}

TEST(Trials, AgreeWithADuelSolvedExactly) {
  constexpr int kTrials = 40'000;
  // 1 hit die needs 14 against AC 5, and 2 need 9 against AC 7.
  const Made one = foe("hit_dice=1 hp=6 ac=7 damage=1d8");
  const Made other = foe("hit_dice=2 hp=5 ac=5 damage=1d4");
  const Markov exact{{7 / 20.0, 8}, {12 / 20.0, 4}};
  const study::Trials trials = Fray({&one}, {&other}).trials(kTrials);
  expect_near(trials.wins[0], kTrials, exact.chance(6, 5, 1, 5 / 12.0));
  expect_near(trials.draws, kTrials, exact.chance(6, 5, 0, 1 / 6.0));
}

TEST(Trials, MirrorMatchesAreEven) {
  constexpr int kTrials = 4'000;
  const Made kensai = hero("class=kensai weapon=katana gear=katana hp=8");
  const Made artist = monk("jujutsu", "stunning-touch,great-throw");
  const Made bow = archer();
  for (const char* options : {"", "surprise=iaijutsu", "distance=100 mounted=both"}) {
    const auto wins =
        Fray({&kensai, &artist, &bow}, {&kensai, &artist, &bow}, options).trials(kTrials).wins;
    expect_near(wins[0], wins[0] + wins[1], 0.5);
  }
}

// Takes any open option, and refuses a key that is asked twice.
class Reckless final : public Play {
 public:
  explicit Reckless(int seed) : Play({.record = false}), chance_(seed) {}

 private:
  std::optional<By> answer(const Key& key, Question& question) override {
    EXPECT_TRUE(keys_.insert(key.str()).second) << key.str();
    chance_.below(2) == 0 ? question.suggest(chance_) : question.guess(chance_);
    return std::nullopt;
  }
  Chance& chance() override { return chance_; }

  SeededChance chance_;
  std::set<std::string> keys_;
};

void store_and_load(app::Muster& muster) {
  NodeWriter out;
  muster.battle->write(out);
  Reader reader(muster.ruleset->index());
  muster.battle =
      warfare_of(muster.ruleset->game()).load(reader, out.take(), muster.ruleset->rules());
}

TEST(Fights, OfAnyoneEndAndSurviveBeingStored) {
  constexpr std::array kOptions = {"", "surprise=iaijutsu mounted=both",
                                   "distance=150 mounted=side-1", "surprise=side-2 armor_types=yes",
                                   "psychic_duel=yes subdue=both"};
  const std::vector<Monster>& kinds = test::rules<Rules>("oa").monsters.rows;
  const Made armed = hero(
      "class=yakuza hp=60 gear=man-catcher,whip,metsubishi,needle:20,tetsu-bishi:10,chain,"
      "pepper-grenade,dust-grenade,flash-powder-grenade,poison-smoke-grenade");
  for (int seed = 0; seed < 120; ++seed) {
    app::Order order = test::order("oa", fmt::format("race=human level={}", 1 + seed % 14));
    if (seed % 3 == 0) order.packs = {"ki"};
    const Made one = test::make(order, seed);
    const Made artist = test::make("oa", "class=monk level=12", seed);
    const Made npc = test::make("oa/npc", "", seed);
    const Made beast = monster(kinds[seed % kinds.size()].id);
    Fray fray({&one, &armed}, {&artist, &npc, &beast}, kOptions[seed % kOptions.size()]);
    for (int steps = 0; !fray.battle().is_over(); ++steps) {
      ASSERT_LT(steps, 2'000) << seed;
      Reckless play(seed * 2'000 + steps);
      std::vector<std::string> story;
      Arena arena(play, story, /*asks=*/true);
      fray.battle().step(arena);
      if (steps % 8 == 0) store_and_load(fray.muster);
    }
  }
}

}  // namespace
}  // namespace kiai::oa::duels
