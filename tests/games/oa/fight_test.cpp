// Fights: the book's examples, and each rule with its dice given.

#include "games/oa/fight.hpp"

#include <cmath>
#include <map>
#include <set>

#include <gmock/gmock.h>

#include "app/tracker.hpp"
#include "base/words.hpp"
#include "games/games.hpp"
#include "rules/reader.hpp"
#include "support/acting.hpp"
#include "support/fighting.hpp"

namespace kiai::oa {
namespace {

using test::Fray;
using test::Made;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kFirst = "initiative.1=6 initiative.2=1";
constexpr const char* kSecond = "initiative.1=1 initiative.2=6";

// Strength 13 and Dexterity 14 change no roll.
Made hero(std::string_view pins, std::vector<std::string> packs = {}) {
  app::Order order = test::order("oa", pins);
  for (const Pin& usual : test::pins("name=Hero race=human str=13 dex=14 con=13 hp=30 worn=none")) {
    if (std::ranges::count(order.pins, usual.key, &Pin::key) == 0) order.pins.push_back(usual);
  }
  order.packs = std::move(packs);
  for (const char* rule : {"money", "slots", "hit-points", "martial-arts", "class-scores"})
    order.overrides.waivers.push_back({rule, "for the test"});
  return test::make(order);
}
// Born too low to inherit a finer katana.
Made samurai(int level) {
  return hero(fmt::format(
      "class=samurai level={} birth_rank=lower-upper-class specialization=katana gear=katana",
      level));
}
Made archer() {
  return hero("class=bushi specialization=daikyu weapons=spear gear=daikyu,arrow:20,spear");
}
Made monk(std::string_view style, std::string_view maneuvers) {
  return hero(fmt::format("class=monk wis=15 style={} maneuvers={}", style, maneuvers));
}
Made foe(std::string_view pins = "hp=100") { return test::make("oa/foe", pins); }
Made monster(std::string_view pins) {
  return test::make("oa/monster", fmt::format("number=1 lair=no monster={}", pins));
}

// Two fighters, at the turn of one.
class Duel : public Fray {
 public:
  Duel(const Made& one, const Made& other, std::string_view options = "",
       std::string_view opening = kFirst)
      : Fray({&one}, {&other}, options), opened(step(opening)) {}

  // Lets the rest of the round go by, and begins the next.
  std::string next_round(std::string_view initiative = kFirst) {
    while (battle().whose_turn()) step("action=wait");
    return step(initiative);
  }

  std::string opened;
};

int times_in(std::string_view story, std::string_view words) {
  int times = 0;
  for (auto at = story.find(words); at != story.npos; at = story.find(words, at + 1)) ++times;
  return times;
}

TEST(Initiative, AKensaiActsWithTheFoesOnFourAndTheRestAfter) {
  const Made kensai = hero("class=kensai weapon=katana gear=katana hp=1");
  const Made other = foe("hp=1 damage=20");
  const Made friendly = samurai(1);
  Fray fray({&friendly, &kensai}, {&other});
  fray.step("initiative.1=3 initiative.2=4");
  EXPECT_EQ(fray.battle().whose_turn(), 2);
  fray.step("target=2 roll=20");
  EXPECT_EQ(fray.battle().whose_turn(), 1);
  EXPECT_TRUE(fray[1].fights());
  fray.step("roll=20");
  EXPECT_EQ(fray[1].standing, Standing::dead);
  EXPECT_EQ(fray[2].standing, Standing::dead);

  Fray both({&friendly, &kensai}, {&other, &kensai});
  both.step("initiative.1=3 initiative.2=4");
  for (const int next : {3, 2, 1, 0}) {
    EXPECT_EQ(both.battle().whose_turn(), next);
    both.step("action=wait");
  }
}

TEST(Surprise, IaijutsuWidensItAndEachSegmentIsARoundOfAttacks) {
  EXPECT_THAT(Duel(samurai(1), foe(), "surprise=rolled", "surprise.1=6 surprise.2=3").opened,
              HasSubstr("Side 2 is not surprised"));
  Duel duel(samurai(1), foe(), "surprise=iaijutsu", "surprise.1=3 surprise.2=3");
  EXPECT_THAT(duel.opened, AllOf(HasSubstr("Side 1 is not"), HasSubstr("Foe loses 3 segments")));
  std::string story;
  while (duel.battle().round() == 0) story += duel.step();
  EXPECT_EQ(times_in(story, "Hero attacks"), 1 + 2 + 1);
  EXPECT_THAT(story, AllOf(HasSubstr("in one motion"), Not(HasSubstr("Foe attacks"))));
}

TEST(Attacks, TheMatrixRepeatsItsTwenty) {
  for (const auto& [ac, needed] : {std::pair(10, 10), {1, 19}, {0, 20}, {-5, 20}, {-6, 21}}) {
    EXPECT_THAT(Duel(samurai(1), foe(fmt::format("ac={}", ac))).step("ki=none roll=1"),
                HasSubstr(fmt::format("1 + 1 against {},", needed)));
  }
}

TEST(Attacks, ASpecialistHasThreeInTwoRoundsAndTwoFromFifthLevel) {
  Duel novice(samurai(1), foe());
  EXPECT_EQ(times_in(novice.step(), "attacks"), 1);
  novice.next_round();
  EXPECT_EQ(times_in(novice.step(), "attacks"), 2);
  EXPECT_EQ(times_in(Duel(samurai(5), foe()).step(), "attacks"), 2);
  EXPECT_EQ(times_in(Duel(samurai(5), foe("hp=200 hit_dice=0")).step(), "attacks"), 5);
}

TEST(Attacks, WeaponAgainstArmorIsAnOption) {
  // A katana has +3 against no armor.
  EXPECT_THAT(Duel(samurai(1), foe("ac=10"), "armor_types=yes").step("ki=none roll=1"),
              HasSubstr("1 + 4 against 10"));
}

TEST(Missiles, GoByRangeAndASpecialistShootsFirst) {
  for (const auto& [feet, words] :
       {std::pair(200, "5 + 1 against"), {400, "5 - 2 against"}, {600, "5 - 5 against"}}) {
    Duel duel(archer(), foe(), fmt::format("distance={}", feet), "");
    EXPECT_THAT(duel.opened, HasSubstr("before initiative"));
    EXPECT_THAT(duel.step("roll=5"), HasSubstr(words));
  }
  EXPECT_THAT(Duel(archer(), foe(), "distance=30", "").step("roll=18 damage=4"),
              AllOf(HasSubstr("18 + 2 against"), HasSubstr("takes 10 ")));
}

TEST(Missiles, AMovingMountHalvesTheRate) {
  Duel duel(hero("class=samurai level=3 specialization=katana weapons=daikyu gear=daikyu,arrow:20"),
            foe(), "distance=100 mounted=side-1");
  const std::string story = duel.step("action=daikyu pace=trot roll=9");
  EXPECT_EQ(times_in(story, "attacks"), 1);
  EXPECT_THAT(story, HasSubstr("9 - 3 against"));
}

TEST(Missiles, AnEmptyRepeaterTakesFiveRoundsToFill) {
  Duel duel(hero("class=yakuza weapons=chu-ko-nu gear=chu-ko-nu,light-quarrels"), foe());
  for (int round = 0; round < 5; ++round, duel.next_round()) duel.step("action=chu-ko-nu");
  EXPECT_THAT(test::refusal([&] { Duel(archer(), foe()).step("action=reload"); }),
              HasSubstr("no option"));
  for (int room = 8; room >= 0; room -= 2, duel.next_round())
    EXPECT_THAT(duel.step("action=reload"), HasSubstr(fmt::format("room for {} ", room)));
}

TEST(Ki, ABushiOfSixthLevelFightsAsOfEighthWithTwoDiceMore) {
  Duel duel(hero("class=bushi level=6 specialization=spear gear=spear"), foe("ac=10 damage=7"));
  EXPECT_THAT(duel.step("kiai_hp=20 roll=1"), HasSubstr("against 4,"));
  duel.step("roll=20");
  EXPECT_EQ(duel[0].hp, 30);
}

TEST(Ki, EachClassHasItsOwn) {
  EXPECT_THAT(Duel(samurai(1), foe()).step("roll=15 damage=1"),
              AllOf(HasSubstr("15 + 4 against"), HasSubstr("takes 9 ")));
  EXPECT_THAT(Duel(samurai(9), foe()).step("ki=samurai-great-kiai fighter.2.save=2"),
              HasSubstr("Foe is stunned"));
  EXPECT_THAT(Duel(hero("class=kensai weapon=katana gear=katana"), foe()).step("roll=20"),
              HasSubstr("takes 10 "));
  const Made sohei = hero("class=sohei level=3 weapon=naginata gear=naginata");
  EXPECT_EQ(times_in(Duel(sohei, foe()).step(), "attacks"), 2);
  EXPECT_THAT(Duel(hero("class=wu-jen"), foe()).opened, HasSubstr("acts on 9"));
  EXPECT_THAT(Duel(foe("damage=9"), hero("class=yakuza")).step("roll=20"), HasSubstr("takes 5 "));
}

TEST(Ki, TheVariantsPowersStartWhenMeditationEndsAndBattleCureIsTakenBack) {
  const Made sohei =
      hero("class=sohei level=9 wis=16 str=16 weapon=naginata gear=naginata", {"ki"});
  Duel duel(sohei, foe("hp=1"), "meditated=no");
  EXPECT_THAT(duel.step("action=meditate meditation.1.power=battle-cure "
                        "meditation.2.power=weapon-spirit meditation.3.power=battle-strike"),
              HasSubstr("15 segments"));
  duel.next_round();
  duel.step();
  EXPECT_EQ(duel[0].hp, 30);
  duel.next_round();
  EXPECT_EQ(duel[0].hp, 39);
  // Its weapon of choice gives +1 and +1, and Strength 16 one more damage.
  EXPECT_THAT(duel.step("roll=15 damage=1"), AllOf(HasSubstr("15 + 3 "), HasSubstr("takes 6 ")));
  EXPECT_EQ(duel[0].hp, 30);
}

TEST(MartialArts, ATwentyStunsALizardManOnATwoAndKnocksItOutOnASix) {
  const Made artist = monk("tae-kwon-do", "circle-kick");
  const Made lizard = foe("hit_dice=2 hp=100");
  EXPECT_THAT(Duel(artist, lizard).step("maneuver=none roll=20 stun=2 stun_rounds=4"),
              HasSubstr("stunned for 4 rounds"));
  Duel duel(artist, lizard);
  duel.step("maneuver=none roll=20 stun=6");
  EXPECT_EQ(duel[1].standing, Standing::down);
}

TEST(MartialArts, ManeuversHaveTheirEffectsAndTheirRisks) {
  const Made kicker = monk("tae-kwon-do", "circle-kick,flying-kick");
  EXPECT_THAT(Duel(kicker, foe()).step("maneuver=flying-kick roll=19 damage=5"),
              HasSubstr("takes 15 "));
  Duel fallen(kicker, foe());
  fallen.step("maneuver=flying-kick roll=1");
  EXPECT_THAT(fallen.step("roll=1"), HasSubstr("1 + 4 against"));

  Duel choke(monk("kung-fu", "choke-hold"), foe());
  choke.step("maneuver=choke-hold roll=19");
  EXPECT_THAT(choke.step("roll=3"), HasSubstr("3 - 2 against"));
  choke.step(kFirst);
  choke.step();
  choke.step("roll=3");
  EXPECT_THAT(choke.step("fighter.2.hold=2"), HasSubstr("helpless for 2 rounds"));
}

TEST(Ninja, BackstabsAndAssassinates) {
  const Made ninja = hero("class=ninja cover_class=yakuza weapons=ninja-to gear=ninja-to");
  EXPECT_THAT(Duel(ninja, foe()).step("action=backstab roll=19 damage=5"),
              AllOf(HasSubstr("19 + 2 against"), HasSubstr("takes 10 ")));
  Duel ambush(ninja, foe("hit_dice=2 hp=100"), "surprise=side-2", "surprise.2=1");
  EXPECT_THAT(ambush.step("roll=45"), HasSubstr("45 against 45%"));
  EXPECT_EQ(ambush[1].standing, Standing::dead);
}

TEST(Options, DisarmingSubduingAndUnhorsing) {
  Duel disarming(samurai(1), samurai(1));
  EXPECT_THAT(disarming.step("action=disarm roll=19 save=2"), HasSubstr("loses the katana"));
  EXPECT_THAT(disarming.step("action=katana"),
              AllOf(HasSubstr("picks up"), Not(HasSubstr("attacks"))));

  Duel subduing(samurai(1), foe("hp=8"), "subdue=side-1");
  subduing.step("ki=none roll=19 damage=10");
  EXPECT_EQ(subduing[1].hp, 8 - 3);
  EXPECT_EQ(subduing[1].standing, Standing::beaten);

  EXPECT_THAT(Duel(archer(), foe(), "mounted=side-2").step("action=spear roll=20"),
              HasSubstr("falls to the ground"));
  EXPECT_THAT(Duel(archer(), foe(), "mounted=side-2").step("action=spear roll=19"),
              Not(HasSubstr("falls")));
}

TEST(Options, ALoserOfThePsychicDuelFightsAtMinusOne) {
  Duel duel(hero("class=kensai weapon=katana"), foe(), "psychic_duel=yes",
            "fighter.1.save=11 fighter.2.save=13");
  EXPECT_THAT(duel.opened, HasSubstr("wins the psychic duel, and 1 honor"));
  EXPECT_THAT(duel.step(kSecond), HasSubstr("Foe acts on 5"));
  EXPECT_THAT(duel.step("roll=2"), HasSubstr("2 - 1 against"));
}

TEST(Monsters, RegenerateAndNeedMagicWeapons) {
  Duel kappa(samurai(1), monster("kappa creature.1.hp=20"));
  kappa.step("ki=none roll=19 damage=3");
  kappa.next_round();
  EXPECT_EQ(kappa[1].hp, 20 - 5 + 1);
  kappa.step("action=spill roll=1");
  kappa.next_round();
  EXPECT_EQ(kappa[1].hp, 16 - 2);

  const Made kuei = monster("kuei hit_dice=3");
  EXPECT_THAT(Duel(samurai(1), kuei).step("roll=20"), HasSubstr("only by a weapon of +1"));
  EXPECT_THAT(Duel(hero("class=kensai level=3 weapon=katana gear=katana"), kuei).step("roll=20"),
              HasSubstr("takes 11 "));
}

TEST(Dying, HengeyokaiDieAtZeroAndASoheiFightsOn) {
  Duel human(foe("damage=30"), samurai(1));
  human.step("roll=20");
  EXPECT_EQ(human[1].standing, Standing::down);
  Duel fox(foe("damage=30"), hero("race=hengeyokai animal=dog class=bushi"));
  fox.step("roll=20");
  EXPECT_EQ(fox[1].standing, Standing::dead);

  Duel sohei(foe("damage=35 hp=1"), hero("class=sohei level=5 weapon=naginata gear=naginata"));
  sohei.step("roll=20");
  EXPECT_THAT(sohei.step("ki=none roll=19"), HasSubstr("19 + 3 against"));
  EXPECT_EQ(sohei[1].standing, Standing::dead);
}

TEST(Spells, SpendTheirSlotAndMeetImmunities) {
  Duel duel(hero("class=wu-jen spells=magic-missile prepared=magic-missile"), monster("kappa"));
  EXPECT_THAT(duel.step("action=cast target=2 kind=water-spells"), HasSubstr("immune"));
  duel.next_round();
  EXPECT_THAT(test::refusal([&] { duel.step("action=cast"); }), HasSubstr("No spell is left"));
  EXPECT_THAT(duel.battle().profile(0).unused, testing::Contains(HasSubstr("Magic Missile")));
}

TEST(Entering, RefusesTheDeadAndThings) {
  const Made dead = test::act(samurai(1), "wound", "amount=99");
  EXPECT_THAT(test::refusal([&] { Duel(dead, foe()); }), HasSubstr("is dead"));
  EXPECT_THAT(test::refusal([&] { Duel(test::make("oa/treasure"), foe()); }),
              HasSubstr("cannot fight"));
  EXPECT_EQ(Duel(test::act(samurai(1), "wound", "amount=4"), foe())[0].hp, 26);
}

TEST(Settling, AppliesWoundsUsesExperienceAndHonor) {
  test::Evening evening;
  const Made before = samurai(1);
  const app::Id id = evening.add(before);
  Duel duel(foe("hp=5 damage=4 hit_dice=2"), before, "subdue=side-2");
  duel.step("roll=20");
  duel.step("roll=20 damage=1");
  duel.muster.seats[1].record = id;
  const app::Id fight = app::Tracker::begin(evening.binder, std::move(duel.muster), "");
  evening.act("Hero", "settle", fmt::format("fight={}", fight));
  const Made after = evening["Hero"];
  EXPECT_EQ(after["hp_left"], 26);
  EXPECT_EQ(after["uses_left.samurai-kiai"], 0);
  EXPECT_EQ(after["xp"], 20 + 2 * 5);
  EXPECT_EQ(after["honor"], before["honor"] + 1);  // for a prisoner
}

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
}  // namespace kiai::oa
