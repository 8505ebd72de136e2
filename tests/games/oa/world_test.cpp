// Treasure, magic items, monsters, people and years, against figures worked out by hand.

#include "games/oa/world.hpp"

#include <set>

#include <gmock/gmock.h>

#include "games/oa/monsters.hpp"
#include "games/oa/npc.hpp"
#include "games/oa/year.hpp"
#include "rules/random_play.hpp"
#include "support/acting.hpp"

namespace kiai::oa {
namespace {

using test::Made;
using test::make;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const Rules& book() { return test::rules<Rules>("oa"); }

template <class T>
const T& facts_of(const Made& made) {
  return dynamic_cast<const FactsOf<T, Rules>&>(*made.record.facts).facts;
}

Ware item(std::string_view pins, int seed = 1) {
  return make("oa/magic-item", pins, seed).record.facts->holdings()->wares.at(0);
}

std::string why_not(std::string_view item_pins, std::string_view character_pins) {
  const Made who = make("oa", character_pins);
  return why_unusable(item(item_pins), facts_of<Character>(who), book());
}

app::Order with_pack(std::string_view what, std::string_view pins, const std::string& toml) {
  app::Order order = test::order(what, pins);
  order.packs = {test::scratch_file("world.toml", "[pack]\nname = \"w\"\ngame = \"oa\"\n" + toml)};
  return order;
}

TEST(Treasure, CountsEachCoinAtItsWorth) {
  const Made made = make("oa/treasure",
                         "type=a fen.chance=25 fen.amount=2000 yuan.chance=31 tael.chance=1 "
                         "tael.amount=500 chien.chance=40 chien.amount=100 gems.chance=60 "
                         "gems.amount=17 art.chance=51 magic.chance=31");
  EXPECT_EQ(made["fen"], 2'000 + 50'000 + 100'000);
  EXPECT_EQ(made["gems"], 17);
  EXPECT_EQ(made["art"] + made["items"], 0);
  EXPECT_EQ(make("oa/treasure", "type=y fen=152100")["xp"], 760);
}

// By hand: 875 fen, 3,000 in yuan, 38,500 in tael and 80,000 in ch'ien; 60% of 22 gems.
TEST(Treasure, TypeAHasTheMeanOfItsRow) {
  constexpr int kHoards = 10'000;
  const app::Workshop workshop(test::order("oa/treasure", "type=a"));
  double fen = 0;
  double gems = 0;
  for (int seed = 0; seed < kHoards; ++seed) {
    const Parcel left = *workshop.random(seed, false).facts->holdings();
    fen += static_cast<double>(left.money);
    for (const Ware& ware : left.wares) gems += ware.name == "Gem" ? ware.count : 0;
  }
  EXPECT_NEAR(fen / kHoards, 122'375, 5'000);
  EXPECT_NEAR(gems / kHoards, 13.2, 0.5);
}

TEST(Treasure, SmallTypesAreSingleCoinsForEachCreature) {
  EXPECT_EQ(make("oa/treasure",
                 "type=n creatures=2 creature.1.chien.amount=3 creature.2.chien.amount=6")["fen"],
            9'000);
}

TEST(Treasure, MonetaryRollsAgainAndRerollsHighRows) {
  const Made twice = make("oa/treasure",
                          "type=II.A roll=18 part.1.roll=20 part.2.roll=11 part.2.chien.amount=500 "
                          "part.3.roll=13 part.3.gems.amount=40");
  EXPECT_EQ(twice["fen"], 500'000);
  EXPECT_EQ(twice["gems"], 40);
  const Made all = make("oa/treasure", "type=monetary roll=20");
  EXPECT_GE(all["fen"], 10'000 + 50'000 + 1'000'000 + 500'000 + 500'000);
  EXPECT_GE(all["art"], 5);
}

TEST(Treasure, TypeFHasNoWeapons) {
  const app::Workshop workshop(test::order("oa/treasure", "type=f magic.chance=1"));
  for (int seed = 0; seed < 200; ++seed) {
    const Made made(workshop.random(seed));
    ASSERT_EQ(made["items"], 5);
    for (const Ware& ware : facts_of<Hoard>(made).left.wares)
      ASSERT_TRUE(ware.base.empty() || row_with_id(book().armor, ware.base)) << ware.name;
  }
}

TEST(Treasure, ShowsWhatIsLeft) {
  app::Record record = app::Workshop(test::order("oa/treasure", "type=q fen=900 gems=4")).random(1);
  Ware gems = record.facts->holdings()->wares.at(0);
  gems.count = -1;
  record.facts->gain(gems);
  record.facts->gain_money(-650);
  EXPECT_THAT(test::refusal([&] { record.facts->gain_money(-251); }), HasSubstr("only 2 tael"));
  const Made made(std::move(record));
  EXPECT_EQ(made["fen"], 250);
  EXPECT_EQ(made["gems"], 3);
}

// By hand: 275 gold pieces on average, which is 55,000 fen.
TEST(Treasure, GemsHaveTheMeanOfTheirTable) {
  const Made made = make("oa/treasure", "type=q gems=10000");
  EXPECT_NEAR(static_cast<double>(made["xp"]) / 10'000, 275, 25);
}

TEST(Treasure, GivesItsExperienceOnlyOnce) {
  app::Record record = app::Workshop(test::order("oa/treasure", "type=y fen=2000")).random(1);
  RandomPlay play(1);
  Scene scene(play);
  record.facts->gain_experience(scene, -4);
  EXPECT_EQ(record.facts->holdings()->experience, 6);
  record.facts->gain_experience(scene, -50);
  EXPECT_EQ(Made(std::move(record))["xp"], 0);
}

TEST(MagicItems, NameOrdinaryItemsThatExist) {
  std::vector<const Table<ArmsType>*> tables = {&book().magic_armor};
  for (const WeaponFamily& family : book().magic_weapons) tables.push_back(family.types);
  const auto items = rows_of<Item>(book().weapons, book().ammunition, book().armor);
  for (const auto* table : tables) {
    for (const ArmsType& type : *table) {
      EXPECT_EQ(std::ranges::count(items, type.id, &Item::id), type.listed_in.empty() ? 1 : 0)
          << type.id;
    }
  }
}

TEST(MagicItems, AWeaponHasItsBaseAndPlus) {
  const Ware sword = item("kind=76 weapon_class=40 property=51 weapon=30");
  EXPECT_EQ(sword.name, "Katana +2");
  EXPECT_EQ(sword.base, "katana");
  EXPECT_EQ(sword.plus, 2);
  EXPECT_THAT(test::refusal("oa/magic-item", "weapon=katana property=+2"), HasSubstr("plus-2"));
}

TEST(MagicItems, QualityMultipliesThePriceAndIsNoMagic) {
  const Ware sword = item("weapon=katana property=quality price=7");
  EXPECT_EQ(sword.worth, 70'000);
  EXPECT_FALSE(sword.plus);
}

TEST(MagicItems, AnIntelligentWeaponHas12To17) {
  std::set<std::string> scores;
  for (int seed = 0; seed < 25; ++seed)
    scores.insert(item("weapon=spear property=intelligence", seed).about.substr(13, 2));
  EXPECT_THAT(scores, Each(testing::AllOf(testing::Ge("12"), testing::Le("17"))));
  EXPECT_GT(scores.size(), 3);
}

TEST(MagicItems, APieceOfArmorIsNeverBetterThanPlusOne) {
  EXPECT_EQ(item("armor=kote property=90").name, "Kote +1");
  EXPECT_EQ(item("armor=kote property=91").name, "Kote +1");
  EXPECT_EQ(item("armor=o-yoroi property=90").plus, 5);
}

TEST(MagicItems, CursedArmorTurnsItsPlusIntoAPenalty) {
  EXPECT_EQ(item("armor=o-yoroi property=91 special=51 plus.roll.1=1 plus.roll.2=66").plus, -2);
}

TEST(MagicItems, RollingTwiceKeepsBothAndTheHigherPlus) {
  EXPECT_EQ(item("weapon=sai property=96 property.1.roll.1=100 property.1.roll.2=76 "
                 "property.2.roll.1=71")
                .name,
            "Sai +3 of speed");
}

TEST(MagicItems, NameTheOtherBookAndItsChanges) {
  EXPECT_EQ(item("kind=36").source, "Dungeon Masters Guide, Table III.C");
  EXPECT_THAT(item("item=potion-of-dragon-control detail=10").about, HasSubstr("li lung"));
  EXPECT_THAT(item("item=everfull-purse detail=91").about, HasSubstr("10 gems"));
}

TEST(MagicItems, AreNotForEveryone) {
  EXPECT_THAT(why_not("item=minyan", "class=bushi"), HasSubstr("shukenja or sohei"));
  EXPECT_THAT(why_not("item=minyan", "class=sohei"), IsEmpty());
  EXPECT_THAT(why_not("item=seal-of-deception", "class=ninja"), IsEmpty());
  EXPECT_THAT(why_not("kind=potion", "class=barbarian level=2"), HasSubstr("level 3"));
  EXPECT_THAT(why_not("kind=potion", "class=barbarian level=3"), IsEmpty());
  EXPECT_THAT(why_not("weapon=spear property=plus-1", "class=barbarian level=3"),
              HasSubstr("level 4"));
  EXPECT_THAT(why_not("weapon=spear property=quality", "class=barbarian"), IsEmpty());
  EXPECT_THAT(why_not("weapon=katana property=plus-1", "class=kensai race=human weapon=katana"),
              HasSubstr("kensai"));
  EXPECT_THAT(why_not("armor=o-yoroi property=plus-1", "class=wu-jen"), HasSubstr("not for"));
}

TEST(Monsters, AreFifteen) { EXPECT_EQ(book().monsters.rows.size(), 15); }

TEST(Monsters, KappaAreWorth135And4AHitPoint) {
  const Made made =
      make("oa/monster", "monster=kappa number=2 lair=no creature.1.hp=18 creature.2.hp=10");
  EXPECT_EQ(made["xp"], 2 * 135 + 4 * 28);
  EXPECT_EQ(made["thac0"], 15);
  EXPECT_EQ(made["save.death"], 13);
  EXPECT_EQ(made["fen"], 0);
  EXPECT_EQ(made.record.facts->holdings()->experience, 382);
}

// 7+7 attacks as 8 hit dice, and saves as level 9.
TEST(Monsters, APlusToTheDiceCounts) {
  const Made made = make("oa/monster", "monster=vampiric-kappa");
  EXPECT_EQ(made["thac0"], 12);
  EXPECT_EQ(made["save.death"], 8);
}

TEST(Monsters, AKueiGrowsWithItsHitDice) {
  const Made made = make("oa/monster", "monster=kuei hit_dice=6 creature.1.hp=30");
  EXPECT_EQ(made["weapon_needed"], 4);
  EXPECT_EQ(made["xp"], 725 + 180);
  EXPECT_THAT(made.text(), HasSubstr("1d12"));
}

TEST(Monsters, WakoHaveTheirArmsAndLeaders) {
  const Made made =
      make("oa/monster", "monster=wako number=120 leaders.3.count=2 leaders.6.chance=21");
  const auto& band = facts_of<MonsterBand>(made);
  std::vector<std::size_t> sizes(band.groups.size());
  std::ranges::transform(band.groups, sizes.begin(), [](auto& group) { return group.hp.size(); });
  EXPECT_THAT(sizes, ElementsAre(60, 12, 18, 12, 6, 12));
  std::vector<int> levels(band.leaders.size());
  std::ranges::transform(band.leaders, levels.begin(), &BandLeader::level);
  EXPECT_THAT(levels, ElementsAre(10, 8, 6, 6, 7, 7, 5, 5, 5, 5));
  for (const BandLeader& leader : band.leaders) EXPECT_THAT(leader.armor, ElementsAre("O-yoroi"));
  const Strike sword = foe_of(band, band.groups.front(), book()).attacks.at(0);
  EXPECT_EQ(sword.to_hit, 2);
  EXPECT_EQ(sword.damage.str(), "1d8+1");
  EXPECT_EQ(make("oa/monster",
                 "monster=wako number=120 leaders.3.count=2 leaders.6.chance=20")["leaders"],
            11);
}

TEST(Monsters, ALairHasMoreOfThemAndTheirTreasure) {
  const Made made = make("oa/monster",
                         "monster=shan-sao lair=yes number=12 treasure.fen=4000 treasure.gems=0 "
                         "treasure.art.chance=100");
  const auto& band = facts_of<MonsterBand>(made);
  EXPECT_EQ(band.groups.back().hp.size(), 6);
  EXPECT_EQ(made["xp_to_share"], made["xp"] + 20);
  for (int seed = 0; seed < 10; ++seed)
    EXPECT_EQ(make("oa/monster", "monster=shan-sao lair=yes", seed)["number"] % 3, 0);
}

TEST(People, OrdinaryFolkFightAtLevelZero) {
  const Made guard = make("oa/npc", "role=guard hp=4");
  EXPECT_EQ(guard["ac"], 7);
  EXPECT_EQ(guard["level"], 0);
  EXPECT_EQ(guard["save.spell"], 19);
  EXPECT_TRUE(guard.sheet.one_line);
  EXPECT_THAT(guard.sheet.brief, Contains("hp 4"));
}

TEST(People, ARoninIsASamuraiWithASword) {
  const Made ronin = make("oa/npc", "role=ronin level=3");
  EXPECT_EQ(ronin.word("class"), "samurai");
  EXPECT_EQ(ronin["thac0"], 18);
  EXPECT_EQ(facts_of<Npc>(ronin).numbers.attacks.at(0).name, "Katana");
}

// At level 7 a samurai's Wisdom of 13 to 18 gives 21, 28 or 35 points.
TEST(People, HaveTheirKi) {
  const Made plain = make("oa/npc", "role=samurai level=7");
  EXPECT_THAT(plain.text(), HasSubstr("Kiai: 7 times a day"));
  EXPECT_FALSE(plain.has("ki_points"));

  app::Order order = test::order("oa/npc", "role=samurai level=7");
  order.packs = {"ki"};
  const Made variant = test::load(make(order).json());
  EXPECT_THAT(variant["ki_points"], testing::AnyOf(21, 28, 35));
  EXPECT_EQ(variant["ki_uses"], variant["ki_points"] / 7);
  EXPECT_THAT(variant.text(), HasSubstr("Battle Strike, for 12 rounds: +2 damage"));
}

TEST(People, SayWhenAWeaponIsThrown) {
  const Foe foe{.attacks = {{.name = "Spear", .damage = d(6)},
                            {.name = "Spear", .damage = d(6), .ranged = true, .instead = true}}};
  EXPECT_THAT(stat_block(foe), testing::IsSupersetOf({"spear (1d6)", "or thrown spear (1d6)"}));
}

TEST(People, HaveArmsThatExist) {
  for (const NpcRole& role : book().npc_roles) {
    for (const auto& id : role.weapons) EXPECT_TRUE(row_with_id(book().weapons, id)) << id;
    for (const auto& id : role.armor) EXPECT_TRUE(row_with_id(book().armor, id)) << id;
  }
}

TEST(Years, Have356Days) {
  int days = 0;
  for (const Month& month : months(&book())) days += month.days;
  EXPECT_EQ(days, 356);
}

std::string columns(std::string_view pins) {
  const Made made = make("oa/year", pins);
  std::string letters;
  for (int month = 1; month <= 12; ++month)
    letters += made.word(fmt::format("month.{}.column", month)).front();
  return letters;
}

TEST(Years, TheBooksRebellion) {
  const Made made = make("oa/year", "event=82 month=5 months=3");
  EXPECT_THAT(made.sheet.brief, Contains("rebellion in Kao II"));
  EXPECT_EQ(columns("event=82 month=5 months=3"), "oooovvvooooo");
}

TEST(Years, ADisastersSequelKeepsItsColumn) {
  EXPECT_EQ(columns("event=major-earthquake month=2 detail.1.chance=71 detail.2.chance=40 "
                    "sequel.1.months=4 violence_left=3"),
            "vvvddooooooo");
  EXPECT_EQ(columns("event=tsunami land=steppe"), "oooooooooooo");
}

TEST(Years, AWarRunsIntoTheNext) {
  EXPECT_EQ(make("oa/year", "event=war month=10 months=24")["next.violence_left"], 21);
}

// Half of the wilderness table's rolls bring something, and it has three a day.
TEST(Years, RollEachDayForThePlace) {
  EXPECT_NEAR(make("oa/year", "place=wilderness")["daily_events"], 534, 65);
  const Made made = make("oa/year", "place=none month.3.place=ocean");
  const auto& daily = facts_of<YearOfEvents>(made).daily;
  ASSERT_FALSE(daily.empty());
  for (const Happening& it : daily) EXPECT_TRUE(it.month == 3 && it.table == &book().daily_ocean);
  EXPECT_GT(made.record.facts->events().size(), daily.size());
}

TEST(Years, DescribeAnEventOnceAMonth) {
  const auto year = test::act(make("oa/year", "event=heir place=none"), "days",
                              "month=2 from=3 to=4 place=court day.3.event=61 day.4.event=65");
  EXPECT_THAT(year.text(), HasSubstr("seldom to a shukenja. 4 Duel See day 3."));
}

TEST(Years, CanHaveAMonthOrSomeDaysRolledAfresh) {
  const Made year = make("oa/year", "event=heir place=none");
  EXPECT_EQ(test::act(year, "month", "month=4 column=violence event=55").word("month.4.event"),
            "major-battle");
  const auto moved =
      test::act(year, "days", "month=2 from=3 to=4 place=court day.3.event=61 day.4.event=50");
  EXPECT_EQ(moved["daily_events"], 1);
  EXPECT_THAT(moved.story, HasSubstr("3 Ju: Duel."));
  EXPECT_EQ(test::act(moved, "days", "month=2 place=none")["daily_events"], 0);
}

TEST(Years, BringOnlyPeopleWhoCanBeMade) {
  const Rules& all = book();
  const auto rows =
      rows_of<Row>(all.yearly_events, all.monthly_violence, all.monthly_disaster, all.monthly_other,
                   all.daily_court, all.daily_city, all.daily_rural, all.daily_wilderness,
                   all.daily_ocean, all.ships, all.strangers);
  for (const Row* row : rows) {
    for (const Crowd& crowd : row->people) {
      EXPECT_TRUE(crowd.kind == "npc" ? row_with_id(all.npc_roles, crowd.value) != nullptr
                                      : row_with_id(all.monsters, crowd.value) != nullptr)
          << crowd.value;
    }
  }
  for (const EventEffect& effect : all.event_effects)
    EXPECT_GT(std::ranges::count(rows, effect.id, &Row::id), 0) << effect.id;
}

TEST(Years, PassTheirPeopleOnToTheSheet) {
  const Made made = make("oa/year", "event=ambassador place=none");
  const Grid& grid = std::get<Grid>(made.sheet.sections().at(1).blocks.at(0));
  EXPECT_EQ(grid.lines.at(0).people.front().value, "noble");
}

TEST(WorldPacks, MayAddAMonsterButNotABrokenOne) {
  const std::string tiger = "[[monsters.rows]]\nid = \"tiger\"\nname = \"Tiger\"\nac = 6\n";
  EXPECT_THAT(test::refusal(with_pack("oa/monster", "", tiger)), HasSubstr("needs grades"));
  EXPECT_EQ(make(with_pack("oa/monster", "monster=tiger",
                           tiger + "grades = [{ hit_dice = 5, xp = 225 }]\n"))["xp"],
            225);
}

}  // namespace
}  // namespace kiai::oa
