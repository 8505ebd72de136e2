#include <gmock/gmock.h>

#include "games/touhou/actions.hpp"
#include "plain.hpp"
#include "rules/random_play.hpp"
#include "support/acting.hpp"

namespace kiai::touhou {
namespace {

using test::act;
using test::Acted;
using test::Made;
using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

TEST(Wounds, DisableThenKill) {
  const Made her = make("hp=10");
  EXPECT_FALSE(her.has("hp_left"));
  EXPECT_EQ(act(her, "wound", "amount=10").word("state"), "disabled");
  EXPECT_EQ(act(her, "wound", "amount=19").word("state"), "dying");
  EXPECT_EQ(act(her, "wound", "amount=11 kind=subdual").word("state"), "unconscious");
  const Acted dead = act(her, "wound", "amount=20");
  EXPECT_EQ(dead["hp_left"], -10);
  EXPECT_THAT(test::refusal(dead, "rest"), HasSubstr("is dead"));
  EXPECT_THAT(act(make("race=doll-youkai hp=10"), "wound", "amount=10").story, HasSubstr("broken"));
}

TEST(Rest, HealsALevelANightAndBringsEnergyBack) {
  const Acted worn = act(act(make("level=3 hp=20 purchases=energy-bonus"), "wound", "amount=10"),
                         "energy", "amount=-99");
  EXPECT_EQ(worn["ep_left"], 0);
  EXPECT_THAT(test::refusal(worn, "check"), HasSubstr("unconscious"));
  const Acted nap = act(worn, "rest", "hours=2");
  EXPECT_EQ(nap["ep_left"], 2);
  EXPECT_EQ(nap["hp_left"], 10);
  const Acted slept = act(worn, "rest", "hours=32");
  EXPECT_FALSE(slept.has("ep_left"));
  EXPECT_EQ(slept["hp_left"], 16);
  EXPECT_FALSE(act(slept, "heal", "amount=50").has("hp_left"));
}

TEST(Youkai, RegenerateAllButPositiveEnergy) {
  const Acted hurt = act(act(make("race=human-youkai hp=20"), "wound", "amount=3 kind=positive"),
                         "wound", "amount=5");
  EXPECT_EQ(hurt["hp_left"], 9);
  EXPECT_EQ(act(hurt, "heal", "by=regeneration rounds=2")["hp_left"], 11);
  EXPECT_EQ(act(hurt, "rest")["hp_left"], 14);
  EXPECT_FALSE(act(hurt, "rest", "own_ground=yes").has("hp_left"));
  EXPECT_THAT(test::refusal(act(make("race=doll-youkai"), "wound", "amount=1"), "heal", "by=magic"),
              HasSubstr("repaired"));
}

TEST(Checks, AddTheSheetsNumbers) {
  const Made her = make("wis=14 purchases=spot:4 of.spot=birds");
  EXPECT_THAT(act(her, "check", "skill=spot dc=15 roll=8").story,
              HasSubstr("8 + 6 = 14 against DC 15, a failure"));
  EXPECT_THAT(act(her, "check", "skill=spot dc=15 roll=8 specialized=yes").story,
              HasSubstr("a success"));
  EXPECT_THAT(act(her, "check", "skill=listen take=10").story, HasSubstr("10 + 2 = 12"));
  EXPECT_THAT(act(her, "ability-check", "ability=wis roll=1").story, HasSubstr("1 + 2 = 3"));
  EXPECT_THAT(act(her, "save", "save=will dc=40 roll=20").story, HasSubstr("a success"));
  EXPECT_THAT(act(her, "save", "save=will dc=2 roll=1").story, HasSubstr("a failure"));
  EXPECT_THAT(test::refusal(her, "check", "skill=controlled-breathing"),
              HasSubstr("without a rank"));
}

TEST(Tricks, HaveAUseARankAndTwoEach) {
  const Made her = make(
      "level=6 dex=14 purchases=skill-tricks:3,hide:8,perform:5,shadow-dance,dodge,focused-dodge");
  const Acted twice =
      act(act(her, "trick", "trick=shadow-dance"), "trick", "trick=shadow-dance roll=12");
  EXPECT_THAT(twice.story, HasSubstr("12 + 10 = 22 against DC 20, a success"));
  EXPECT_THAT(test::refusal(twice, "trick", "trick=shadow-dance"), HasSubstr("only 2 uses"));
  const Acted spent = act(twice, "trick");
  EXPECT_THAT(test::refusal(spent, "trick"), HasSubstr("until the next game"));
  EXPECT_EQ(act(act(spent, "new-game"), "trick")["tricks_left"], 2);
}

TEST(Contests, BreakTiesByRanksThenScoreThenArgument) {
  const Made her = make("name=Aya int=12 purchases=craft:2");
  const auto contest = [&](const std::string& pins) {
    return act(her, "contest", "skill=craft specialized=no roll=10 " + pins);
  };
  EXPECT_THAT(contest("rival_ranks=3 rival_score=10 rival_roll=10").story,
              HasSubstr("The rival wins, by having more ranks"));
  EXPECT_THAT(contest("rival_ranks=2 rival_score=10 rival_roll=11").story,
              HasSubstr("Aya wins, by the higher ability"));
  const Acted argued = contest(
      "rival_ranks=2 rival_score=12 rival_roll=10 argument.1.roll=9 argument.1.rival_roll=8 "
      "prize=xp");
  EXPECT_THAT(argued.story, HasSubstr("Aya wins, after an argument"));
  EXPECT_EQ(argued["xp"], 100);
}

TEST(Contests, AwardAnotherCharacterWhoWins) {
  test::Evening evening;
  evening.add(make("name=Aya"));
  evening.add(make("name=Hatate wis=14"));
  EXPECT_THAT(evening.act("Aya", "contest",
                          "skill=spot rival=Hatate roll=20 rival_prepared=yes prize=point"),
              HasSubstr("Hatate takes 20, +2: 22"));
  EXPECT_EQ(evening["Hatate"]["cp_total"], 46);
  EXPECT_EQ(evening["Aya"]["cp_total"], 45);
}

TEST(Wealth, TwelveBuysAtTwentySixOnAFourteen) {
  const Acted her = act(make(""), "wealth", "cr=4");
  ASSERT_EQ(her["wealth"], 12);
  EXPECT_EQ(act(her, "buy", "dc=26 roll=13")["wealth"], 12);
  EXPECT_EQ(act(her, "buy", "dc=26 roll=14 loss=7")["wealth"], 5);
  EXPECT_THAT(test::refusal(her, "buy", "dc=26 roll=14 loss=8"), HasSubstr("1d6+1"));
  EXPECT_EQ(act(her, "buy", "dc=12")["wealth"], 12);
  const Acted armed = act(her, "buy", "goods=yari roll=8");
  EXPECT_TRUE(armed.has("attack.yari"));
  EXPECT_EQ(armed["wealth"], 10);
  EXPECT_THAT(test::refusal(her, "wealth", "amount=200"), HasSubstr("stops at 200"));
}

TEST(Crafting, NeedsTheFeatAndSpellOrTheirEmulation) {
  const Made witch = make("purchases=magic:2,light,brew-potion");
  const Acted brewed = act(witch, "craft", "type=potion spell=light caster_level=1");
  EXPECT_EQ(brewed["wealth"], 4);
  EXPECT_THAT(act(brewed, "use").text(),
              AllOf(HasSubstr("Wealth bonus"), Not(HasSubstr("Potion of Light"))));
  EXPECT_THAT(test::refusal(witch, "craft", "type=potion spell=haste caster_level=1"),
              HasSubstr("needs Haste"));

  const Made kappa = make("int=20 purchases=mechanical-genius");
  const std::string potion =
      "type=potion spell=light emulate.1.roll=20 emulate.2.roll=10 caster_level=";
  const Acted built = act(kappa, "craft", potion + "2 emulate.3.roll=7");
  EXPECT_THAT(built.story, AllOf(HasSubstr("DC 25"), HasSubstr("DC 15"), HasSubstr("DC 12"),
                                 HasSubstr("finished")));
  EXPECT_EQ(built["wealth"], 5 - 3 - 1);
  EXPECT_THAT(test::refusal(kappa, "craft", potion + "3"), HasSubstr("caster level 3"));
  EXPECT_THAT(act(kappa, "emulate", "what=alignment roll=1").story, HasSubstr("DC 30"));
}

TEST(Crafting, ATechAbilityTakesACheckAndWealthEitherWay) {
  const Acted failed = act(make("purchases=mechanical-genius:3"), "craft",
                           "type=weapon base=pistol bonus=0 tech=homing roll=20");
  // Homing weighs 2 ranks, so 8 build points and an item of rank 2.
  EXPECT_THAT(failed.story, HasSubstr("20 + 6 = 26 against DC 40"));
  EXPECT_EQ(failed["wealth"], 3);
}

TEST(Altitude, TiresSickensAndChokes) {
  const Made her = make("hp=10");
  const Acted tired = act(her, "altitude", "feet=9000 minutes=120 fatigue.1=15 fatigue.2=15");
  EXPECT_THAT(tired.story, HasSubstr("against DC 16, a failure"));
  EXPECT_EQ(tired.word("fatigue"), "fatigued");
  constexpr auto kHigh = "feet=20000 minutes=360 acclimated=yes sickness.1=2";
  EXPECT_EQ(act(her, "altitude", kHigh)["cha"], 9);
  EXPECT_EQ(
      act(make("purchases=special-defense of.special-defense=altitude"), "altitude", kHigh)["cha"],
      10);
  EXPECT_THAT(act(her, "altitude", "feet=60000 breath.1=20 breath.2=20").story,
              AllOf(HasSubstr("DC 25"), HasSubstr("her unconscious")));
  EXPECT_THAT(act(her, "altitude", "feet=30000 jet_stream=30 wind=4").story,
              HasSubstr("Hurricane"));
  EXPECT_THAT(act(her, "jet-stream", "hour.1=31 hour.2=50").story, HasSubstr("2nd hour"));
}

TEST(Weather, ChangesTheSheetUntilItClears) {
  const Made her = make("hp=10 purchases=dynamic-sorcery");
  const Acted aurora = act(her, "weather", "weather=aurora");
  EXPECT_EQ(aurora["casting.dynamic-sorcery.drain"], 2 + 5);
  EXPECT_EQ(aurora["casting.dynamic-sorcery.level"], 3);
  EXPECT_EQ(act(aurora, "weather", "weather=clear")["casting.dynamic-sorcery.drain"], 2);
  EXPECT_EQ(act(her, "weather", "weather=blood-mist exposure.1.save=19")["save.reflex"], -1);
  const Made imp = make("race=imp");
  EXPECT_EQ(act(imp, "weather", "weather=blood-mist")["save.reflex"], imp["save.reflex"] + 1);
  EXPECT_EQ(
      act(her, "weather",
          "weather=cherry-blossoms exposures=2 exposure.1.damage=2 exposure.2.damage=3")["hp_left"],
      5);
}

TEST(Weather, ChangesAttacksDefensesAndFlight) {
  const Made her = make(
      "hp=10 str=14 purchases=flight:2,ranged-defense card.1.shape=sphere card.1.size=medium "
      "card.1.composition=power card.1.properties=none card.1.name=Orb");
  const auto under = [&](const std::string& weather) {
    return act(her, "weather", "weather=" + weather);
  };
  EXPECT_THAT(under("drizzle").text(), AllOf(HasSubstr("Orb +0 2d6"), HasSubstr("+0 1d3+2")));
  EXPECT_THAT(under("hail").text(), AllOf(HasSubstr("Orb +0 2d6"), HasSubstr("+0 1d3+2")));
  EXPECT_EQ(her["defense.ranged"], 1);
  EXPECT_EQ(under("typhoon")["defense.ranged"], 0);
  EXPECT_EQ(under("scorching-sun exposure.1.save=20")["fly"], 2 * 90);
}

TEST(Items, RunOutOfChargesForGoodAndOfDailyUsesUntilMorning) {
  std::optional<Made> her = act(make(""), "find", "goods=dragons-necklace");
  for (int gem = 0; gem < 7; ++gem) her.emplace(act(*her, "use", "item=dragons-necklace"));
  EXPECT_EQ((*her)["left.dragons-necklace"], 0);
  EXPECT_THAT(test::refusal(act(*her, "rest"), "use"), HasSubstr("is spent"));

  const Acted tossed = act(act(make(""), "find", "goods=eight-trigram-coins"), "use");
  EXPECT_THAT(test::refusal(act(tossed, "rest", "hours=7"), "use"), HasSubstr("is spent"));
  EXPECT_THAT(test::refusal(act(tossed, "rest"), "use"), IsEmpty());
}

TEST(Items, ADiamondPaysTheDrainOfItsOwnSpell) {
  const Acted her = act(make(""), "find", "goods=buddhist-diamond");
  const Acted cast = act(her, "use", "roll=18 drain=7");
  EXPECT_THAT(cast.story, HasSubstr("18 + 12 = 30 against DC 30, a success"));
  EXPECT_EQ(cast["left.buddhist-diamond"], 60 - 7);
  EXPECT_FALSE(cast.has("ep_left"));
}

TEST(Items, ABroomsticksEnergyComesBackAtOneAnHour) {
  const Acted cast =
      act(make("purchases=personal-gear,izumo-mk-i,blur-rune"), "use", "item=blur-rune");
  EXPECT_THAT(cast.story, HasSubstr("caster level 5"));
  EXPECT_EQ(cast["left.izumo-mk-i"], 20 - 3);
  EXPECT_EQ(act(cast, "rest", "hours=2")["left.izumo-mk-i"], 19);
}

TEST(Items, KeepWhatIsLeftOfThemWhenHandedOver) {
  test::Evening evening;
  evening.add(make("name=Eirin"));
  evening.add(make("name=Reisen"));
  evening.act("Eirin", "find", "goods=butterfly-dream-pills");
  evening.act("Eirin", "use");
  evening.act("Eirin", "find",
              "type=wondrous spell=light use=few-charges caster_level=1 name=Lamp");
  evening.act("Eirin", "use", "item=Lamp");
  evening.act("Eirin", "give", "to=Reisen items=butterfly-dream-pills,lamp");
  EXPECT_EQ(evening["Reisen"]["left.butterfly-dream-pills"], 4);
  EXPECT_EQ(evening["Reisen"]["left.item.1"], 2);
  EXPECT_THAT(evening["Eirin"].record.facts->holdings()->wares, IsEmpty());
}

TEST(Countering, SaysWhatItWouldTake) {
  EXPECT_THAT(test::refusal(make("purchases=dynamic-sorcery,light"), "counter", "against=fireball"),
              HasSubstr("or one of DC 31 or more that opposes Fire"));
}

TEST(Actions, ThatAreOfferedAreSeldomRefusedAndLeaveHerLegal) {
  const std::vector<Action> all = actions();
  constexpr std::array kClasses = {"miko", "dynamic-psion", "tech-genius", "adept", "ninja"};
  std::vector<std::string> refusals;
  int taken = 0;
  for (int seed = 0; seed < 15; ++seed) {
    const Made made =
        test::make("touhou", fmt::format("level=9 class={}", kClasses[seed % 5]), seed);
    std::optional<Made> her = act(made, "award", "kind=temporary amount=9");
    SeededChance chance(seed);
    for (int step = 0; step < 60; ++step) {
      const Action& action = chance.one_of(all);
      if (!action.concerns(*her->record.facts) || action.bar(*her->record.facts)) continue;
      ++taken;
      const std::string refusal =
          test::refusal([&] { her.emplace(act(*her, action.id, "", step)); });
      if (!refusal.empty()) refusals.push_back(fmt::format("{}: {}", action.id, refusal));
      ASSERT_THAT(her->record.findings(), IsEmpty()) << action.id;
    }
  }
  EXPECT_GT(taken, 300);
  EXPECT_LE(std::ssize(refusals), taken / 50) << testing::PrintToString(refusals);
}

// Moves all that `from` holds.
void hand_over(Made& from, Made& to) {
  Parcel parcel = *from.record.facts->holdings();
  for (Ware& ware : parcel.wares) {
    ASSERT_TRUE(to.record.facts->gain(ware)) << ware.name;
    ware.count = -ware.count;
    ASSERT_TRUE(from.record.facts->gain(ware)) << ware.name;
  }
  EXPECT_THAT(from.record.facts->holdings()->wares, IsEmpty());
}

TEST(Holdings, EveryMadeThingArrivesAsItLeft) {
  for (const char* kind : {"touhou/item", "touhou/broomstick", "touhou"}) {
    for (int seed = 0; seed < 40; ++seed) {
      Made thing = test::make(kind, "", seed);
      Made her = make("");
      const std::vector<Ware> wares = thing.record.facts->holdings()->wares;
      hand_over(thing, her);
      EXPECT_THAT(her.record.facts->holdings()->wares, testing::UnorderedElementsAreArray(wares))
          << kind << seed;
      EXPECT_THAT(her.record.findings(), IsEmpty()) << kind << seed;
    }
  }
}

TEST(Holdings, AGivenWeaponKeepsItsNumbers) {
  test::Evening evening;
  evening.add(make("name=Youmu"));
  evening.add(
      test::make("touhou/item", "type=weapon base=katana bonus=2 tech=none name=Roukanken"));
  evening.act("Youmu", "take", "from=Roukanken items=Roukanken");
  EXPECT_EQ(evening["Youmu"]["item.1.attack.damage"], 2);
  EXPECT_EQ(evening["Youmu"]["cp_spent"], 30);
}

TEST(Checks, ExtremeEffortAddsItsBestBonusToASkillOfStrength) {
  const Made her = make("level=2 str=14 purchases=extreme-effort,improved-extreme-effort");
  EXPECT_THAT(act(her, "check", "skill=climb effort=yes roll=1").story, HasSubstr("1 + 18 = 19"));
  EXPECT_THAT(act(her, "check", "skill=climb roll=1").story, HasSubstr("1 + 2 = 3"));
  EXPECT_THAT(act(her, "check", "skill=spot effort=yes roll=1").story, HasSubstr("1 + 0 = 1"));
}

}  // namespace
}  // namespace kiai::touhou
