// Who answers each question of a fight, and what the question gives away.

#include <array>

#include <gmock/gmock.h>

#include "base/words.hpp"
#include "rules/replay.hpp"
#include "support/fighting.hpp"
#include "support/forms.hpp"

namespace kiai {
namespace {

using test::Fray;
using test::Made;
using test::make;
using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

struct Put {
  Prompt prompt;
  std::optional<int> decider;
};

// Answers from a script, or else at random, and notes each question.
class Witness final : public Play {
 public:
  Witness(std::string_view script, int seed, bool wild)
      : Play({}), script_(test::pins(script)), chance_(seed), wild_(wild) {}

  std::vector<Put> watch_step(Battle& battle) {
    battle.step(arena_);
    EXPECT_EQ(arena_.decider, std::nullopt);
    return std::exchange(asked_, {});
  }

 private:
  std::optional<By> answer(const Key& key, Question& question) override {
    asked_.push_back({key.prompt(question), arena_.decider});
    if (const auto pin = std::ranges::find(script_, key.str(), &Pin::key); pin != script_.end()) {
      question.pin(pin->value);
    } else {
      wild_&& chance_.percent(30) ? question.guess(chance_) : question.suggest(chance_);
    }
    return std::nullopt;
  }
  Chance& chance() override { return chance_; }

  std::vector<Pin> script_;
  SeededChance chance_;
  bool wild_;
  std::vector<std::string> story_;
  Arena arena_{*this, story_, /*asks=*/true};
  std::vector<Put> asked_;
};

// The questions of the next step in order, as "key:fighter", or "key:-" for nobody's.
std::string deciders(const Fray& fray, std::string_view script = "") {
  std::vector<std::string> words;
  for (const auto& [prompt, who] : Witness(script, 1, /*wild=*/false).watch_step(fray.battle()))
    words.push_back(prompt.key + ':' + (who ? std::to_string(*who) : "-"));
  return join(words, " ");
}

// All that the player of a fighter is shown of one of its questions.
std::string shown(const Prompt& prompt) {
  std::vector<std::string> words = {prompt.label, prompt.dice, prompt.limits};
  for (const Prompt::Entry& entry : prompt.entries)
    words.insert(words.end(), {entry.name, to_integer(entry.id) ? "" : entry.about, entry.bar});
  return join(words, " | ");
}

std::string shown_to(int fighter, const Fray& fray, std::string_view script) {
  std::string text;
  for (const auto& [prompt, who] : Witness(script, 1, /*wild=*/false).watch_step(fray.battle())) {
    if (who == fighter) text += shown(prompt) + '\n';
  }
  return text;
}

Made peasant(const std::string& name) {
  return test::copied("eotfm",
                      "str=10 dex=10 con=10 int=10 wis=10 cha=10 hp=7 money=20 "
                      "social_class=peasant gear=staff honor=30 infamy=0 name=" +
                          name);
}

TEST(Deciders, AReplayThatStopsAtARollLeavesItsOwnerNamed) {
  Replay play({}, 1);
  Arena arena(play);
  EXPECT_THROW(arena.roll("initiative", d(6)), OpenQuestion);
  EXPECT_EQ(arena.decider, std::nullopt);
  EXPECT_THROW(arena.roll(3, "damage", d(6)), OpenQuestion);
  EXPECT_EQ(arena.decider, 3);
}

TEST(Deciders, TheSimulatorsDiceAreThoseOfItsPlay) {
  RandomPlay play(7, {.record = false});
  RandomPlay unused(1);
  SeededChance chance(7);
  Arena arena(unused, chance);
  for (const Dice dice : {d(20), d(3, 6) + 2, Dice{2, 4, 1, 0, 10}, d(100, 3)})
    EXPECT_EQ(arena.roll(0, "roll", dice), play.roll("roll", dice));
}

TEST(Deciders, InOrientalAdventuresASaveIsTheVictims) {
  const Made poh = make("oa/monster", "monster=poh number=1 lair=no");
  const Made foe = make("oa/foe", "hp=100");
  const Fray fray({&poh}, {&foe}, "surprise=rolled");
  EXPECT_EQ(deciders(fray, "surprise.1=6 surprise.2=6 initiative.1=6 initiative.2=1"),
            "surprise.1:- surprise.2:- initiative.1:- initiative.2:-");
  EXPECT_THAT(deciders(fray, "roll=20 drain.save=2"),
              testing::StartsWith("action:0 target:0 roll:0 damage:0 drain.save:1"));
}

TEST(Deciders, InSamuraiEachRollsHalfOfAnOpposedRoll) {
  const Made foe = make("samurai/foe", "hp=40 siz=10 con=12 damage=4");
  const Fray fray({&foe}, {&foe});
  EXPECT_EQ(deciders(fray), "action:0 weapon:0 target:0");
  EXPECT_EQ(deciders(fray), "action:1 weapon:1 target:1");
  EXPECT_EQ(deciders(fray, "attacker.roll=2 defender.roll=3 defender.damage=19 attacker.awake=1"),
            "attacker.roll:0 defender.roll:1 defender.damage:1 attacker.balance:0 "
            "attacker.awake:0 attacker.valor:0");
}

TEST(Deciders, InFlamingMoonEachSpendsTheirOwnPoints) {
  const Made kiku = peasant("Kiku"), gon = peasant("Gon"), foe = make("eotfm/foe", "hp=20");
  const Fray fray({&kiku, &gon}, {&foe});
  EXPECT_EQ(deciders(fray, "initiative.1=1 initiative.2=6"),
            "initiative.1:- initiative.2:- seize.1:0 ally.2.seize.1:1");
  EXPECT_EQ(deciders(fray, "target=1 roll=15 hinder=no ally.2.hinder=yes"),
            "action:2 target:2 roll:2 hinder:0 ally.2.hinder:1");
  EXPECT_EQ(fray[0].hp, 7);
}

TEST(Deciders, ATouhouDefenderChoosesHerDefensesAndBombsAfterBothRolls) {
  const Made foe = make("touhou/foe", "card_rank=1 level=5");
  const Fray duel({&foe}, {&foe});
  EXPECT_EQ(deciders(duel, "toss=2 first=attack"), "toss:- first:0");
  EXPECT_EQ(deciders(duel, "patterns=none"), "action:0 patterns:0");
  EXPECT_EQ(deciders(duel, "attack=19 defense_roll=2 bomb=no"),
            "defense:1 attack:0 defense_roll:1 bomb:1 damage:0");
  deciders(duel, "patterns=none");
  EXPECT_EQ(deciders(duel, "attack=19 defense_roll=2 bomb=card-1"),
            "defense:0 attack:1 defense_roll:0 bomb:0 reflex:1 damage:0");

  const Fray brawl({&foe}, {&foe}, "mode=ordinary");
  EXPECT_EQ(deciders(brawl, "initiative.1=1 initiative.2=20"), "initiative.1:0 initiative.2:1");
  EXPECT_EQ(deciders(brawl, "attack=20"),
            "action:1 target:1 attack:1 defense_roll:0 confirm:1 damage:1");
}

TEST(Deciders, OnlyTheRollsOfASideOrOfTheWorldAreNobodys) {
  const auto is_nobodys = [](std::string_view game, std::string_view key) {
    if (key.starts_with("initiative.")) return game != "touhou";
    return key.starts_with("surprise.") || key == "flames" || key.ends_with("smoke.damage");
  };
  for (const auto& [game, options] : {std::pair{"oa", "surprise=rolled mounted=side-1 distance=60"},
                                      {"oa", "psychic_duel=no subdue=side-1"},
                                      {"samurai", "mounted=first apart=1 passions=yes"},
                                      {"eotfm", "apart=1"},
                                      {"touhou", "mode=ordinary"}}) {
    for (int seed = 0; seed < 8; ++seed) {
      const Made one = make(game, "", seed), other = make(game, "", seed + 100);
      const Fray fray({&one, &other}, {&other, &one}, options);
      for (int step = 0; step < 60 && !fray.battle().is_over(); ++step) {
        Witness witness("", seed * 100 + step, /*wild=*/true);
        for (const auto& [prompt, who] : witness.watch_step(fray.battle())) {
          EXPECT_NE(who.has_value(), is_nobodys(game, prompt.key)) << game << ": " << prompt.key;
        }
      }
    }
  }
}

// The same questions are put against two foes that differ in all their numbers.
TEST(Secrets, APlayersQuestionsDoNotChangeWithTheFoesNumbers) {
  struct Case {
    Made hero;
    std::string foe, weak, strong;
    std::vector<std::string> steps;
  };
  const std::array<Case, 4> cases = {
      {{make("oa", "class=ninja cover_class=yakuza level=1"),
        "oa/foe",
        "hp=50 ac=9 hit_dice=1",
        "hp=90 ac=2 hit_dice=14",
        {"initiative.1=6 initiative.2=1", "roll=20"}},
       {make("samurai"),
        "samurai/foe",
        "hp=60 siz=40 con=40 skill=5 armor=1",
        "hp=90 siz=50 con=50 skill=18 armor=9",
        {"", "", "attacker.roll=1 defender.roll=19"}},
       {peasant("Kiku"),
        "eotfm/foe",
        "hp=9 ac=12",
        "hp=15 ac=17",
        {"initiative.1=6 initiative.2=1", "roll=2 spend=yes damage=1"}},
       {make("touhou"),
        "touhou/foe",
        "hp=50 ac=1",
        "hp=90 ac=4 armor=3 level=9",
        {"initiative.1=20 initiative.2=1", "attack=18 defense_roll=1"}}}};
  for (const auto& [hero, kind, weak, strong, steps] : cases) {
    const Made first = make(kind, weak), second = make(kind, strong);
    const Fray one({&hero}, {&first}), other({&hero}, {&second});
    std::string all;
    for (const std::string& script : steps) {
      const std::string seen = shown_to(0, one, script);
      EXPECT_EQ(seen, shown_to(0, other, script)) << kind;
      all += seen;
    }
    EXPECT_THAT(all, HasSubstr("d20")) << kind;
  }
}

TEST(Secrets, ASaveIsAskedForByItsKind) {
  const Made poh = make("oa/monster", "monster=poh number=1 lair=no");
  const Made foe = make("oa/foe", "hp=100");
  Fray fray({&poh}, {&foe});
  fray.step("initiative.1=6 initiative.2=1");
  EXPECT_THAT(shown_to(1, fray, "roll=20"),
              AllOf(HasSubstr("saves against"), Not(HasSubstr("touch"))));
}

TEST(Profiles, ACataloguesCreatureHasItsHitPointsOnceTheyAreRolled) {
  for (const auto& [kind, pins] : {std::pair{"oa/monster", "monster=kappa"},
                                   {"eotfm/npc", "role=bandit"},
                                   {"touhou/monster", "monster=kedama"}}) {
    const Made creature = make(kind, pins);
    app::Muster muster;
    for (const int side : {0, 1}) muster.enter(creature.record, side, /*typical=*/true);
    muster.set_up({});
    Battle& battle = *muster.battle;
    EXPECT_EQ(battle.profile(1).most_hp, 0) << kind;
    EXPECT_THAT(Witness("", 1, /*wild=*/false).watch_step(battle),
                Contains(testing::Field(&Put::decider, 1)));
    EXPECT_GT(battle.profile(1).most_hp, 0) << kind;
    EXPECT_EQ(battle.profile(1).most_hp, battle.fighters()[1]->hp) << kind;
  }
}

}  // namespace
}  // namespace kiai
