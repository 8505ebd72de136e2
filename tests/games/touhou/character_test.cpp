#include <map>

#include <gmock/gmock.h>

#include "games/touhou/ledger.hpp"
#include "games/touhou/magic.hpp"
#include "plain.hpp"
#include "rules/random_play.hpp"
#include "support/forms.hpp"

namespace kiai::touhou {
namespace {

using test::Made;
using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

TEST(Points, SixTensCostThirtyAndTheEliteArrayThirtySix) {
  EXPECT_EQ(make("")["cp_spent"], 30);
  EXPECT_EQ(make("")["cp_total"], 40 + 5);
  constexpr auto kElite = "str=15 dex=14 con=13 int=12 wis=10 cha=8";
  EXPECT_EQ(make(kElite)["cp_spent"], 36);
  EXPECT_EQ(make(kElite, "[rulings]\nround_each_score = true")["cp_spent"], 37);
}

TEST(Points, AHalfShowsInTheLedgerAndRoundsUpForPrograms) {
  const Made made = make("str=11");
  EXPECT_THAT(made.text(), AllOf(HasSubstr("Abilities 30½"), HasSubstr("Left over 14½")));
  EXPECT_EQ(made["cp_spent"], 31);
}

TEST(Points, GrowWithStartingLevelAndEveryFourthLevelRaisesAScore) {
  EXPECT_EQ(make("level=5")["cp_total"], 42 + 25);
  EXPECT_EQ(make("level=20")["cp_total"], 48 + 100);
  EXPECT_EQ(make("level=8 str=12")["cp_spent"], 30);
}

TEST(Points, AnOverspentBudgetNamesTheShortfallUnlessItIsWaived) {
  EXPECT_THAT(refusal("purchases=flight:4"),
              AllOf(HasSubstr("46 character points"), HasSubstr("1 too many")));
  app::Order order = plain("purchases=flight:4");
  order.overrides.waivers = {{"points", "a gift"}};
  EXPECT_THAT(test::make(order).text(), HasSubstr("a gift"));
  EXPECT_THAT(refusal("purchases=flight:4,nemesis"), IsEmpty());
}

TEST(Races, CostWhatIsPrintedAndScoresEndAsPinned) {
  // Each pays for 10s less its own adjustments, which sum to the second number.
  const std::map<std::string, std::pair<int, int>> printed = {
      {"bird", {5, 0}},
      {"cat", {7, 0}},
      {"fox", {9, 2}},
      {"human-youkai", {4, -2}},
      {"magician", {3, 0}},
      {"vermin", {4, -2}},
      {"imp", {10, 0}},
      {"rabbit kind=without-rabbit-form", {5, -2}},
      {"vampire kind=traditional", {8, 4}},
      {"vampire kind=variant", {11, 4}}};
  for (const auto& [race, figures] : printed) {
    const Made made = make("race=" + race);
    EXPECT_EQ(made["cp_spent"], 30 + figures.first - figures.second / 2) << race;
    EXPECT_EQ(made["wis"], 10) << race;
  }
  const Made poltergeist = make("race=poltergeist");
  EXPECT_EQ(poltergeist["cp_spent"], 25 + 2 + 13);
  EXPECT_FALSE(poltergeist.has("con"));
  EXPECT_THAT(poltergeist.text(), HasSubstr("racial 2 EP"));
  EXPECT_THAT(refusal("race=poltergeist con=10"), HasSubstr("no Constitution"));
}

TEST(Races, AVampiresWeaknessesComeToNineteen) {
  int points = 0;
  for (const Trait& trait : rules().vampire_weaknesses) points += trait.points;
  EXPECT_EQ(points, -19);
  EXPECT_THAT(make("race=vampire kind=traditional").text(), HasSubstr("Holy symbols:"));
  EXPECT_THAT(make("race=vampire kind=variant").text(), Not(HasSubstr("Holy symbols:")));
}

TEST(Races, AMagiciansCantripsCostTwoEnergy) {
  const Made made = make("race=magician cha=16 cantrips=light");
  EXPECT_THAT(made.text(), testing::ContainsRegex("Light† 15 13 racial 2 EP"));
  EXPECT_EQ(made["ep"], 4);
  EXPECT_THAT(refusal("race=magician cantrips=light,mage-hand,arcane-mark,read-magic"),
              HasSubstr("1 too many"));
}

TEST(Races, ACustomRaceCostsItsTraitsLessSix) {
  const Made made = make("race=custom kind=medium race_traits=racial-str,flight:2 str=12");
  EXPECT_EQ(made["cp_spent"], 30 + 1 + 8 - 6);
  EXPECT_EQ(made["fly"], 90);
}

TEST(Values, FollowTheStatBlocks) {
  EXPECT_EQ(make("dex=16 purchases=defense-combat-mastery:4")["ac"], 7);
  EXPECT_EQ(make("level=3 purchases=energy-bonus")["ep"], 23);
  EXPECT_EQ(make("race=imp dex=12")["speed"], 25);
  EXPECT_EQ(make("dex=15")["speed"], 45);
  const Made deva = make(
      "class=samurai level=15 card.1.rank=4 card.1.shape=sphere card.1.size=medium "
      "card.1.composition=power card.1.properties=inaccurate");
  EXPECT_EQ(deva["base_attack"], 15);
  EXPECT_EQ(deva["card.1.attack"], 11);
}

TEST(Values, ADiminutiveDollHasHerSizeInThem) {
  const Made made = make("race=doll kind=diminutive dex=16");
  EXPECT_EQ(made["ac"], 3 + 4);
  EXPECT_EQ(made["speed"], 10);
  EXPECT_EQ(made["skill.hide"], 3 + 12);
}

TEST(Values, PinsHoldWhateverIsBought) {
  const Made made = make("level=4 str=20 hp=31 name=Ōtomo purchases=superstrength,toughness");
  EXPECT_EQ(made["str"], 20);
  EXPECT_EQ(made["hp"], 31);
  EXPECT_EQ(made.sheet.title, "Ōtomo");
  EXPECT_EQ(made["cp_spent"], 31 + 4);  // 30½ for scores
}

TEST(Values, AnAdjustedScoreReachesWhatDependsOnIt) {
  app::Order order = plain("");
  order.overrides.adjustments = {{"dex", 4, "a blessing"}};
  const Made made = test::make(order);
  EXPECT_EQ(made["ac"], 2);
  EXPECT_EQ(made["cp_spent"], 30);
}

TEST(Classes, AddUp) {
  const Made made = make("classes=samurai:5,ninja:2");
  EXPECT_EQ(made["level"], 7);
  EXPECT_EQ(made["base_attack"], 5 + 1);
  EXPECT_EQ(made["save.fortitude"], 4 + 0);
  EXPECT_EQ(made["save.reflex"], 1 + 3);
  EXPECT_EQ(made["skill_points"], 2 * 8 + 4 * 2 + 10);
  EXPECT_THAT(refusal("level=6 classes=samurai:5,ninja:2"), HasSubstr("add up to 7"));
}

TEST(Classes, HaveRequirements) {
  EXPECT_THAT(refusal("class=vampire"), HasSubstr("needs the race Vampire"));
  EXPECT_THAT(refusal("class=spirit-hunter level=3"), HasSubstr("needs 5 earlier levels"));
  constexpr std::string_view kElite =
      "race=half-ghost str=13 classes=samurai:{},hakugyokoru-elite purchases={}";
  EXPECT_THAT(refusal(fmt::format(kElite, 5, "none")), HasSubstr("needs Power Attack"));
  EXPECT_THAT(refusal(fmt::format(kElite, 4, "power-attack")), HasSubstr("needs base attack 5"));
  EXPECT_THAT(refusal(fmt::format(kElite, 5, "power-attack")), IsEmpty());
}

TEST(Classes, APackCanReplaceALostLevelTable) {
  EXPECT_THAT(make("class=ninja level=2").text(), HasSubstr("Ninja 2† 6"));
  EXPECT_EQ(make("class=ninja level=2",
                 "[[classes.rows]]\nid = 'ninja'\nlevel_points = [1, 9, 4]")["cp_total"],
            50);
  EXPECT_THAT(refusal("", "[[figures.rows]]\nid = 'levels-per-feat'\nvalue = 0"),
              HasSubstr("at least 1"));
}

TEST(Skills, HavePricesAndCaps) {
  // 20 points: a class skill costs 1 and a cross-class combat skill 6.
  EXPECT_THAT(refusal("purchases=spot:4,listen:4,melee-attack:2"), IsEmpty());
  EXPECT_THAT(refusal("purchases=spot:4,listen:4,melee-attack:2,hide"),
              HasSubstr("21 skill points"));
  EXPECT_THAT(refusal("purchases=spot:5"), HasSubstr("stops at rank 4"));
  EXPECT_THAT(refusal("purchases=spot:5", "[rulings]\nskill_cap = false"), IsEmpty());
}

TEST(Feats, HavePrerequisitesAndCostTwoBeyondTheFreeOnes) {
  EXPECT_THAT(refusal("purchases=evasion"), HasSubstr("Evasion needs Dodge"));
  EXPECT_THAT(refusal("purchases=dodge"),
              HasSubstr("needs Dexterity 13, and this character has 10"));
  EXPECT_THAT(refusal("purchases=scatterbrained,psionics"), HasSubstr("no psionics"));
  EXPECT_EQ(make("purchases=iron-will,run,toughness")["cp_spent"], 32);
  EXPECT_EQ(rules().tricks.rows.size(), 17);
  EXPECT_THAT(refusal("purchases=improved-initiative,quickstep"), HasSubstr("Skill Tricks"));
  EXPECT_THAT(refusal("purchases=improved-initiative,quickstep,skill-tricks"), IsEmpty());
}

TEST(Feats, AncestralOnesFollowOneLine) {
  EXPECT_THAT(refusal("purchases=spirit-bonded,crow-blooded"), HasSubstr("does not follow"));
  EXPECT_THAT(refusal("purchases=spirit-bonded,fire-bonded,earth-bonded"),
              HasSubstr("does not follow"));
  EXPECT_THAT(refusal("purchases=spirit-bonded,earth-bonded,ancestral-resistance"), IsEmpty());
}

TEST(Defects, LinkedOnesLeaveAnAttributeCostingAPoint) {
  const Made made = make("purchases=flight,restriction:3 linked.restriction=flight:3");
  EXPECT_EQ(made["cp_total"], 45 + 3);
  EXPECT_THAT(made.text(), HasSubstr("Restriction 3"));
  EXPECT_THAT(refusal("purchases=flight,restriction:3,backlash"), HasSubstr("1 too many"));
}

TEST(Magic, CostsPointsAndEnergyByDc) {
  const Made five = make("level=5 purchases=magic:5,haste");
  EXPECT_EQ(five["cp_spent"], 30 + 20);  // 29½ for scores
  EXPECT_EQ(five["magic_points"], 50);
  EXPECT_EQ(five["casting.magic.level"], 10);
  EXPECT_THAT(five.text(), HasSubstr("6 MP 3 EP"));
  EXPECT_THAT(make("int=17 purchases=magic:2,daze,grease").text(),
              AllOf(HasSubstr("15 13 3 MP 2 EP"), HasSubstr("20 14 4 MP 2 EP")));
  EXPECT_THAT(make("purchases=psionics:2,hammer").text(), HasSubstr("4 MP 2 EP augments 2 × 1 EP"));
}

TEST(Magic, HasLimits) {
  EXPECT_THAT(refusal("purchases=magic,grease"), HasSubstr("under 20"));
  EXPECT_THAT(refusal("purchases=grease"), HasSubstr("needs an attribute"));
  EXPECT_THAT(refusal("theme=ice purchases=magic:2,grease"), HasSubstr("outside the theme"));
  EXPECT_THAT(refusal("class=miko purchases=heal,miracle"), HasSubstr("6 slots of 4"));
}

TEST(Magic, DynamicCastersHaveSlotsAndChecks) {
  EXPECT_EQ(make("class=miko level=5")["slots"], 20);
  EXPECT_EQ(make("class=dynamic-psion level=5")["slots"], 24);
  const Made sorcerer = make("class=dynamic-sorcerer level=5 con=14");
  EXPECT_EQ(sorcerer["slots"], 36);
  EXPECT_EQ(sorcerer["casting.dynamic-sorcery.drain"], 6 + 1 + 2);
  EXPECT_THAT(make("class=miko purchases=fire-domain,produce-flame").text(),
              HasSubstr("half drain"));
}

TEST(Gear, IsPaidWithPersonalGearAndThenWealth) {
  EXPECT_THAT(refusal("purchases=personal-gear,izumo-mk-i,katana"), HasSubstr("9 minor items"));
  EXPECT_EQ(make("level=3 purchases=wealth:4,izumo-mk-i")["wealth"], 5 + 24 - 1);
  EXPECT_THAT(refusal("purchases=personal-gear:2,izumo-mk-i,hangseat,rocket-engines"),
              HasSubstr("exclude each other"));
  EXPECT_EQ(make("purchases=prismriver-hat")["cp_spent"], 34);
  EXPECT_EQ(make("purchases=item-of-power item.1.attributes=armor")["armor"], 4);
}

TEST(Interviews, RepriceEachChangeAndSayWhatBarsAnOffer) {
  app::Order order = plain("");
  std::erase_if(order.pins,
                [](const Pin& pin) { return pin.key == "purchases" || pin.key == "dex"; });
  const app::Workshop workshop(order);
  Interview interview = workshop.interview(1);
  while (interview.open()->key != "dex") interview.take_suggestion();
  interview.answer("10");
  interview.edit("flight:4,evasion");
  EXPECT_THAT(interview.open()->budgets.front().text, HasSubstr("46 of 45"));
  EXPECT_EQ(interview.open()->findings.size(), 2);
  const auto& entries = interview.open()->entries;
  EXPECT_THAT(std::ranges::find(entries, "cleave", &Prompt::Entry::id)->bar,
              HasSubstr("Power Attack"));
  interview.edit("-flight:1,-evasion,more-dex");
  EXPECT_THAT(interview.open()->budgets.front().text, HasSubstr("2½ left"));
  EXPECT_THAT(interview.open()->findings, IsEmpty());
}

// What the web app rolls for a cell.
std::string roll_in(const Made& made, std::string_view first_cell, std::size_t column) {
  for (const Section& section : made.sheet.sections()) {
    for (const auto& block : section.blocks) {
      const auto* grid = std::get_if<Grid>(&block);
      if (grid == nullptr) continue;
      for (const Grid::Line& line : grid->lines) {
        const auto link = std::ranges::find(line.links, column, &Grid::Link::column);
        if (line.cells.front() != first_cell || link == line.links.end()) continue;
        return link->roll.empty() ? made.sheet.at(link->key).roll() : link->roll;
      }
    }
  }
  return "no link";
}

TEST(LiveSheet, RollsWhatItShows) {
  const Made made =
      make("class=miko str=14 dex=7 wis=16 purchases=personal-gear,katana,concentration:3,bless");
  EXPECT_EQ(roll_in(made, "14 (+2)", 1), "1d20-2");
  EXPECT_EQ(roll_in(made, "Katana", 1), "1d20");
  EXPECT_EQ(roll_in(made, "Katana", 2), "1d12+2");
  EXPECT_EQ(roll_in(made, "Bless", 1), "1d20+2 >= 20");
  EXPECT_EQ(roll_in(made, "Bless", 4), "1d6");
  EXPECT_EQ(made["spell.bless.save_dc"], 6 + 4 + 1 + 3);
  EXPECT_EQ(made.sheet.at("save.will").roll(), "1d20+5");
  EXPECT_EQ(made.sheet.at("skill.concentration").roll(), "1d20+3");
  for (const Value& value : made.sheet.values())
    EXPECT_EQ(value.display.audience == Audience::everyone,
              value.key == "race" || value.key == "class" || value.key == "looks")
        << value.key;
}

TEST(Bonuses, OfFeatsAndItemsAreTermsOfTheirNumbers) {
  const Made feats = make(
      "level=9 "
      "purchases=toughness,improved-initiative,great-fortitude,alertness,skill-focus,spot:4 "
      "of.skill-focus=spot");
  EXPECT_EQ(feats["hp"], facts(feats.record).hp_roll + 3);
  EXPECT_EQ(feats["initiative"], 4);
  EXPECT_EQ(feats["save.fortitude"], 3 + 2);
  EXPECT_EQ(feats["skill.spot"], 4 + 2 + 3);
  EXPECT_EQ(feats["skill.listen"], 2);
  const Made items = make("level=6 purchases=meilings-uniform,prismriver-hat");
  EXPECT_EQ(items["attack.unarmed-strike"], 3 + 5 + 2);
  EXPECT_EQ(items["defense.unarmed"], 2);
  EXPECT_EQ(items["skill.perform"], 10);
  EXPECT_THAT(items.text(), AllOf(HasSubstr("+10 1d3+2"), HasSubstr("Ki blast +8 1d8")));
}

TEST(Details, NameWhatAPurchaseIsOf) {
  const Made made = make(
      "race=imp level=2 purchases=phobia,perform:3,bluff of.phobia=big dogs of.perform=flute "
      "of.bluff=cards");
  EXPECT_THAT(made.text(), AllOf(HasSubstr("(big dogs)"), HasSubstr("(aging, hunger)"),
                                 HasSubstr("+1 cards +2")));
  EXPECT_EQ(roll_in(made, "Perform", 3), "1d20+4");
}

TEST(Details, AimMassiveDamageAtOneAttack) {
  constexpr auto kSword = "purchases=personal-gear,katana,massive-damage:2 of.massive-damage=";
  const Made made = make(kSword + std::string("katana"));
  EXPECT_EQ(made["attack.katana.damage"], 4);
  EXPECT_EQ(made["attack.unarmed-strike.damage"], 0);
  EXPECT_THAT(refusal(kSword + std::string("rifle")), HasSubstr("Katana or Unarmed strike"));
}

TEST(SpecialAttacks, TradeDiceForAbilities) {
  // Homing weighs two ranks, and Short Range gives one back.
  const Made made = make("purchases=special-attack:3 special_attack=homing,short-range");
  EXPECT_THAT(made.text(), HasSubstr("Special Attack +4 2d8"));
  EXPECT_THAT(refusal("purchases=special-attack special_attack=homing"), HasSubstr("1 too many"));
}

TEST(Magic, OfASecondThemeHasRanksOfItsOwn) {
  constexpr auto kTwo =
      "level=3 theme=ice second_theme=fire purchases=magic:2,produce-flame,magic-second-theme";
  const Made made = make(kTwo + std::string(":2"));
  EXPECT_EQ(made["casting.magic-second-theme.level"], 4);
  EXPECT_EQ(made["spell.produce-flame.mp"], 4);
  EXPECT_THAT(refusal(kTwo), Not(IsEmpty()));
}

TEST(Magic, WithPermanentMetamagicIsLearnedAtTheRaisedDc) {
  constexpr auto kLong =
      "level=3 metamagic.1.spell=grease metamagic.1.feats=enlarge-spell,extend-spell "
      "purchases=grease,enlarge-spell,magic:";
  const Made made = make(kLong + std::string("3"));
  EXPECT_EQ(made["metamagic.1.dc"], 20 + 4 + 4);
  EXPECT_EQ(made["metamagic.1.mp"], 5);
  EXPECT_EQ(made["metamagic.1.ep"], 3);
  EXPECT_THAT(made.text(), AllOf(HasSubstr("(9 used)"), HasSubstr("(lacks the feat)")));
  EXPECT_THAT(refusal(kLong + std::string("2")), HasSubstr("DC 28"));
}

TEST(Magic, MarksAConvertedSpellAsAStandIn) {
  EXPECT_THAT(make("race=magician cantrips=light purchases=magic:2,grease").text(),
              AllOf(HasSubstr("Light† 15"), HasSubstr("Grease† 20")));
  EXPECT_THAT(make("class=dynamic-sorcerer purchases=stardust-jar").text(),
              AllOf(HasSubstr("Stardust Jar 26"), HasSubstr("1d8†")));
}

Made copied(std::string_view values) { return test::copied("touhou", values); }

TEST(Paper, TakesAVeteransFinalValues) {
  const Made made = copied(
      "name=Tomoe age=31 race=human classes=samurai:5 str=16 dex=14 con=12 int=10 wis=8 cha=10 "
      "hp=41 ep=5 wealth=9 gear=katana,brigandine of.weapon-focus=katana of.massive-damage=katana "
      "purchases=iron-will,melee-attack:4,weapon-focus,massive-damage,defense-combat-mastery");
  const std::map<std::string, int> expected = {{"hp", 41},
                                               {"wealth", 9},
                                               {"ac", 2 + 1},
                                               {"armor", 4},
                                               {"speed", 40},
                                               {"save.fortitude", 4 + 1},
                                               {"save.reflex", 1 + 2},
                                               {"save.will", 1 - 1 + 2},
                                               {"attack.katana", 5 + 4 + 1},
                                               {"attack.katana.damage", 3 + 2},
                                               {"cp_total", 42 + 11},
                                               {"cp_spent", 35 + 2 + 2}};
  for (const auto& [key, value] : expected) EXPECT_EQ(made[key], value) << key;
  EXPECT_THAT(made.record.findings(), IsEmpty());
}

TEST(Paper, TakesScoresWithRaceInThemAndOnlyWarns) {
  const Made made = copied(
      "race=fox-youkai str=10 dex=10 con=10 int=18 wis=10 cha=10 purchases=flight:5,evasion");
  EXPECT_EQ(made["int"], 18);
  EXPECT_EQ(facts(made.record).scores.int_, 16);
  EXPECT_EQ(facts(made.record).scores.wis, 12);
  EXPECT_TRUE(made.sheet.at("hp").blank);
  EXPECT_THAT(made.text(), AllOf(HasSubstr("Evasion needs Dodge"), HasSubstr("too many")));
}

TEST(Paper, LeavesBlankWhatFollowsFromABlank) {
  const Made made = copied("wis=14 purchases=dynamic-sorcery,fireball,spot:2,climb:2,katana");
  for (const char* key :
       {"sex", "alignment", "theme", "ac", "save.fortitude", "save.reflex", "initiative", "grapple",
        "speed", "attack.katana.damage", "defense.melee", "skill.climb", "skill_points", "cp_spent",
        "casting.dynamic-sorcery.drain", "casting.dynamic-sorcery.control",
        "spell.fireball.save_dc"}) {
    EXPECT_TRUE(made.sheet.at(key).blank) << key;
  }
  EXPECT_EQ(made.sheet.at("save.will").str(), "+2");
  EXPECT_EQ(made.sheet.at("skill.spot").str(), "+4");
  EXPECT_EQ(made.sheet.subtitle, "Human, Adventurer 1");
  EXPECT_THAT(made.sheet.brief, Contains("Str ?, Dex ?, Con ?, Int ?, Wis 14, Cha ?"));
  EXPECT_THAT(made.sheet.brief, Contains("Fort ?, Ref ?, Will +2"));
  EXPECT_THAT(made.text(), AllOf(Not(HasSubstr("Female")), Not(HasSubstr("10 (+0)"))));
}

TEST(Paper, FindsNoFaultWithABlank) {
  const auto audit_of = [](const Made& made) {
    Findings findings;
    findings.blanks = made.record.own.blanks;
    made.record.facts->audit(findings);
    return findings.size();
  };
  const std::string bought =
      "purchases=flight:6,power-attack,spot:4,hide:4,swim:4,jump:4,climb:4,ride:4";
  EXPECT_EQ(audit_of(copied(bought)), 0U);
  // Strength for the feat, character points and skill points.
  EXPECT_EQ(audit_of(copied("str=10 dex=10 con=10 int=10 wis=10 cha=10 " + bought)), 3U);
}

TEST(Forms, ChangeThePersonAndHerPossessions) {
  const Made made =
      revised(make("purchases=personal-gear,katana,brigandine,prismriver-hat"),
              "name=Gon sex=male age=400 looks=Grey gear=katana:2,rifle,great-armor wealth=2");
  EXPECT_THAT(made.text(), AllOf(HasSubstr("Male, aged 400. Grey"), HasSubstr("Katana 2"),
                                 Not(HasSubstr("Brigandine"))));
  EXPECT_EQ(made["armor"], 8);
  EXPECT_EQ(made["wealth"], 2);
  EXPECT_TRUE(made.has("attack.rifle"));
  EXPECT_EQ(made["cp_spent"], 30 + 2);  // the hat's 4 have come back
  EXPECT_THAT(made.record.findings(), IsEmpty());
}

TEST(Forms, LoseADesignedItem) {
  Made owner = make("purchases=item-of-power item.1.attributes=armor item.1.name=Old Fan");
  ASSERT_EQ(owner["armor"], 4);
  EXPECT_EQ(revised(std::move(owner), "owns.oldfan=0")["armor"], 0);
}

}  // namespace
}  // namespace kiai::touhou
