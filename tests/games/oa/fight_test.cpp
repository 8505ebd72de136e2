// Fights: the book's examples, and each rule with its dice given.

#include <gmock/gmock.h>

#include "app/tracker.hpp"
#include "duel.hpp"
#include "support/acting.hpp"

namespace kiai::oa::duels {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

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
  Duel vain(ninja, foe("hit_dice=16 hp=100"), "surprise=side-2", "surprise.2=1");
  EXPECT_THAT(vain.step("action=assassinate roll=2"),
              AllOf(HasSubstr("a plain attack"), HasSubstr("a miss")));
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

TEST(Options, ADiveOrAGrabBringsARiderDown) {
  Duel dive(samurai(1), foe(), "mounted=both");
  dive.step("action=dive roll=19 fighter.1.fall=2 fighter.2.fall=5");
  EXPECT_EQ(dive[0].hp, 28);
  EXPECT_EQ(dive[1].hp, 95);
  EXPECT_THAT(Duel(samurai(1), foe(), "mounted=side-2").step("action=pull-down roll=19"),
              AllOf(HasSubstr("19 - 6 against"), HasSubstr("falls to the ground")));
}

TEST(SpecialWeapons, HoldDazeAndMeetACharge) {
  const Made armed =
      hero("class=yakuza weapons=man-catcher,chain gear=man-catcher,chain,pepper-grenade");
  Duel caught(armed, foe());
  EXPECT_THAT(caught.step("action=man-catcher roll=20 damage=1 felled=26"),
              HasSubstr("in a man catcher"));
  EXPECT_THAT(caught.step("action=escape roll=2 damage=4"), HasSubstr("Foe is free"));
  EXPECT_EQ(caught[1].hp, 95);

  Duel tangled(armed, foe());
  tangled.step("action=entangle with=chain roll=20 save=2");
  EXPECT_THAT(tangled.step("save=13"), HasSubstr("fails to save"));
  EXPECT_THAT(Duel(armed, foe()).step("action=pepper-grenade roll=20 save=2 rounds=6"),
              HasSubstr("helpless for 6 rounds"));

  // A specialist's spear does 3 + 2, doubled.
  Duel set(foe(), hero("class=bushi specialization=spear gear=spear"), "distance=60");
  EXPECT_THAT(set.step("roll=1"), HasSubstr("charges"));
  EXPECT_THAT(set.step("ki=none roll=19 damage=3"), HasSubstr("takes 10 "));
}

TEST(Monsters, DrainFrightenAndRake) {
  EXPECT_THAT(Duel(monster("poh"), samurai(1)).step("roll=20 drain.save=2"),
              HasSubstr("Constitution falls to 12"));
  Duel bitten(monster("vampiric-kappa"), samurai(1));
  bitten.step("action=claw roll=1 damage=5 attack.2.roll=1 attack.2.damage=5 attack.3.roll=20");
  EXPECT_THAT(bitten.next_round(), HasSubstr("Strength falls to 12"));
  const Made nat = monster("hkum-yeng-nat");
  EXPECT_THAT(Duel(nat, samurai(1)).step("fighter.2.fear.save=2 fighter.2.fear.rounds=5"),
              HasSubstr("runs for 5 rounds"));
  EXPECT_THAT(Duel(nat, samurai(5)).step(), Not(HasSubstr("fear")));
  EXPECT_EQ(times_in(Duel(monster("shirokinukatsukami"), foe()).step("roll=20 attack.2.roll=20"),
                     "(rake)"),
            2);
}

TEST(Ki, HelpsAShukenjaBeforeASaveAndAMonkAfterOne) {
  const Made caster = hero("class=wu-jen spells=magic-missile prepared=magic-missile");
  const char* spell = "action=cast target=2 saving=half save=15";
  EXPECT_THAT(Duel(caster, hero("class=shukenja")).step(spell), HasSubstr("needing 12"));
  EXPECT_THAT(Duel(caster, monk("karate", "iron-fist")).step(spell), HasSubstr("does nothing"));
}

TEST(Ki, AWhirlwindStrikesEveryFoeOnce) {
  const Made kensai = hero("class=kensai level=11 weapon=katana gear=katana");
  const Made each = foe("hit_dice=2 hp=100");
  Fray fray({&kensai}, {&each, &each, &each, &each});
  fray.step(kFirst);
  const std::string story = fray.step();
  EXPECT_EQ(times_in(story, "Hero attacks"), 4);
  EXPECT_THAT(story, Not(HasSubstr("perfect strike")));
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

TEST(Settling, LeavesTheExperienceOfAKeptBandToItsHoard) {
  test::Evening evening;
  const Made before = samurai(1), band = monster("kappa");
  const app::Id id = evening.add(before), hoard = evening.add(band);
  Duel duel(before, band);
  duel[1].standing = Standing::dead;
  duel.muster.seats[0].record = id;
  const app::Id fight = app::Tracker::begin(evening.binder, std::move(duel.muster), "");
  EXPECT_THAT(evening.act("Hero", "settle", fmt::format("fight={}", fight)),
              HasSubstr("splitting the hoard"));
  EXPECT_EQ(evening["Hero"]["xp"], 0);
  evening.act("Hero", "split", fmt::format("from={}", hoard));
  EXPECT_GE(evening["Hero"]["xp"], band["xp"]);
}

TEST(Settling, AShukenjaHasFullExperienceOnlyForEvilSpirits) {
  for (const auto& [foe_id, due] : {std::pair("oni escort.1.chance=100", 1'000), {"kappa", 500}}) {
    test::Evening evening;
    const Made priest = hero("class=shukenja wis=12"), band = monster(foe_id);
    const app::Id id = evening.add(priest);
    Duel duel(priest, band);
    duel[1].standing = Standing::dead;
    duel.muster.seats[0].record = id;
    const app::Id fight = app::Tracker::begin(evening.binder, std::move(duel.muster), "");
    evening.act("Hero", "settle", fmt::format("fight={} xp=1000", fight));
    EXPECT_EQ(evening["Hero"]["xp"], due) << foe_id;
  }
}

}  // namespace
}  // namespace kiai::oa::duels
