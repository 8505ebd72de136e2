// Long random runs of whatever each game offers.

#include <set>

#include <gmock/gmock.h>

#include "app/amend.hpp"
#include "app/story.hpp"
#include "base/words.hpp"
#include "games/games.hpp"
#include "support/acting.hpp"

namespace kiai::test {
namespace {

struct Case {
  std::string game;
  std::vector<std::string> packs;

  friend std::ostream& operator<<(std::ostream& out, const Case& each) { return out << each.game; }
};

std::vector<Case> cases() {
  std::vector<Case> all;
  for (const Game& game : games()) {
    all.push_back({std::string(game.id)});
    for (const BuiltInPack& pack : game.data.packs)
      all.push_back({std::string(game.id), {std::string(pack.name)}});
  }
  return all;
}

class LongPlay : public testing::TestWithParam<Case> {
 protected:
  static void seat(Evening& evening, int seed) {
    app::Order made = order(GetParam().game);
    made.packs = GetParam().packs;
    for (int i = 0; i < 3; ++i) evening.add(make(made, seed * 3 + i));
  }

  // Every record as it is stored.
  static std::vector<std::string> contents(Evening& evening) {
    std::vector<std::string> all;
    for (const campaign::Listed& entry : evening.binder.roster({}).entries)
      all.push_back(
          fmt::format("{} {} {}", entry.id, entry.retired, evening.binder.stored(entry.id).body));
    return all;
  }

  static std::vector<campaign::Listed> characters(Evening& evening) {
    return evening.binder.roster({.kinds = {app::kind::kCharacter}}).entries;
  }

  // One of the actions that are offered to someone. False if it was refused.
  static bool act_at_random(Evening& evening, SeededChance& chance, std::string& what) {
    const auto all = characters(evening);
    const std::vector<app::Id> who = {chance.one_of(all).id};
    auto offers = app::offers_in(evening.binder, who);
    std::erase_if(offers, [](const app::Offer& offer) { return !offer.bar.empty(); });
    const app::Offer offer = chance.one_of(offers);
    const app::Attempt attempt{.action = offer.id, .seed = chance.below(1'000'000)};
    const std::string other = std::to_string(chance.one_of(all).id);
    what = fmt::format("{} by {}, seed {}", offer.id, who.front(), attempt.seed);
    return refusal([&] {
             app::act_in(evening.binder, who, attempt, [&](const app::Performance& performance) {
               // Nothing suggests whom else an action needs.
               std::optional<app::Outcome> outcome;
               if (refusal([&] { outcome = performance.random(); }).empty())
                 return std::move(*outcome);
               Interview interview = performance.interview();
               for (int asked = 0; interview.open() != nullptr && asked < 10; ++asked)
                 interview.open()->suggestion.empty() ? interview.answer(other)
                                                      : interview.take_suggestion();
               interview.finish();
               return performance.replay(interview.answers());
             });
           })
        .empty();
  }
};

TEST_P(LongPlay, KeepsEveryoneLegalAndCanBeUndoneWhole) {
  constexpr int kActions = 80;
  int taken = 0;
  for (int seed = 0; seed < 6; ++seed) {
    Evening evening;
    seat(evening, seed);
    const std::vector<std::string> start = contents(evening);
    SeededChance chance(seed);
    int changes = 0;
    for (int turn = 0; turn < kActions; ++turn) {
      const app::Id before = evening.last_change();
      std::string what;
      if (!act_at_random(evening, chance, what)) {
        ASSERT_EQ(evening.last_change(), before) << what;
        continue;
      }
      ++changes;
      for (const campaign::Touch& touch :
           evening.binder.as_gm().touches_in(evening.last_change())) {
        if (touch.kind == app::kind::kDeed) {
          const auto deed =
              app::Document<app::KeptDeed>(evening.binder.stored(touch.record).body).value;
          ASSERT_FALSE(deed.told.empty()) << what;
          std::set<std::string> keys;
          for (const Answer& answer : deed.history)
            ASSERT_TRUE(keys.insert(answer.key).second) << what << ": " << answer.key;
        }
        if (touch.kind != app::kind::kCharacter) continue;
        const Made made = evening[std::to_string(touch.record)];
        for (const Finding& finding : made.record.findings())
          FAIL() << seed << ": " << what << ": " << finding.str();
        ASSERT_EQ(load(made.json()).text(), made.text()) << what;
      }
    }
    taken += changes;
    for (; changes > 0; --changes) evening.binder.as_gm().undo();
    ASSERT_EQ(contents(evening), start);
  }
  EXPECT_GT(taken, 6 * kActions / 2);
}

// Reversing the first of many actions and putting it back makes all of them again, twice.
TEST_P(LongPlay, ComesOutTheSameWhenItIsAllMadeAgain) {
  const auto facts = [](Evening& evening) {
    std::vector<std::string> all;
    for (const campaign::Listed& entry : characters(evening))
      all.push_back(evening.binder.open(entry.id).record.facts_text());
    return all;
  };
  for (int seed = 10; seed < 13; ++seed) {
    Evening evening;
    seat(evening, seed);
    std::vector<std::string> everyone;
    for (const campaign::Listed& entry : characters(evening))
      everyone.push_back(std::to_string(entry.id));
    evening.act(join(everyone, ","), "note", "text=They meet");
    const app::Amendment note{evening.id(everyone.front()), evening.last_change()};
    SeededChance chance(seed);
    std::string what;
    for (int turn = 0; turn < 40; ++turn) act_at_random(evening, chance, what);
    const std::vector<std::string> end = facts(evening);

    EXPECT_THAT(app::amend(evening.binder, {note.record, note.change, /*reverse=*/true}),
                testing::SizeIs(1));
    ASSERT_EQ(facts(evening), end) << seed;
    EXPECT_THAT(app::amend(evening.binder, note), testing::SizeIs(1));
    ASSERT_EQ(facts(evening), end) << seed;
  }
}

INSTANTIATE_TEST_SUITE_P(Games, LongPlay, testing::ValuesIn(cases()), [](const auto& each) {
  return fold(each.param.game + join(each.param.packs));
});

}  // namespace
}  // namespace kiai::test
