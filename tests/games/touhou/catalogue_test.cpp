#include <set>

#include <gmock/gmock.h>

#include "games/touhou/broomstick.hpp"
#include "games/touhou/item.hpp"
#include "render/svg.hpp"
#include "support/made.hpp"

namespace kiai::touhou {
namespace {

using test::Made;
using test::make;
using test::refusal;
using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const Rules& rules() { return test::rules<Rules>("touhou"); }

std::string svg_of(const app::Record& record) {
  std::string out;
  render::svg(out, record.sheet(Sheet::Detail::illustrated).pictures);
  return out;
}

TEST(Cards, AreFreeByLevel) {
  for (const auto& [level, ranks] : {std::pair{1, 1}, {4, 2}, {8, 3}, {20, 6}}) {
    EXPECT_EQ(free_card_ranks(level, rules()), ranks);
  }
}

TEST(Cards, ArePricedPartByPart) {
  const Made made = make("touhou/card",
                         "rank=3 shape=blade size=large composition=cold "
                         "properties=extra-die,area-effect,short-range");
  EXPECT_EQ(made["spent"], 1 + 5 + 3 + 3 + 3 - 4);
  EXPECT_EQ(made["budget"], 11);
  EXPECT_EQ(made.word("damage"), "3d8");
  EXPECT_EQ(made["range"], 50);
  EXPECT_THAT(made.text(), HasSubstr("2d8 slashing + 1d8 cold"));
  EXPECT_EQ(made.word("patterns"), "flower,spiral,burst,counterspiral,narrow,hypnotizing,ice-9");
  EXPECT_EQ(make("touhou/card",
                 "rank=4 shape=sphere size=colossal composition=power properties=extra-die")
                .word("damage"),
            "4d8");
}

TEST(Cards, FifteenTinyDiceNeedNineRanksOfDisabilities) {
  const std::string card =
      "rank=1 shape=sphere size=tiny composition=power properties=extra-die:14";
  EXPECT_THAT(refusal("touhou/card", card), AllOf(HasSubstr("costs 34"), HasSubstr("33 too many")));
  EXPECT_THAT(refusal("touhou/card", card + ",self-destruct,static,toxic,unreliable"),
              HasSubstr("1 too many"));
  app::Order order = test::order("touhou/card", card + ",self-destruct,static,limited-shots:3");
  EXPECT_EQ(make(order).word("damage"), "15d3");
  order.packs = {test::scratch_file(
      "limit.toml",
      "[pack]\nname = 'test'\ngame = 'touhou'\n[rulings]\nlimit_disabilities = true")};
  EXPECT_THAT(refusal(order), HasSubstr("allows 4"));
}

TEST(Cards, RefusePartsThatDoNotGoTogether) {
  EXPECT_THAT(refusal("touhou/card", "rank=6 composition=fire,cold,metal"), HasSubstr("at most 2"));
  EXPECT_THAT(refusal("touhou/card", "rank=6 composition=cold properties=extra-fire-die"),
              HasSubstr("needs the Fire"));
  EXPECT_THAT(refusal("touhou/card", "rank=6 single_use=yes properties=limited-shots"),
              HasSubstr("single-use"));
  EXPECT_EQ(make("touhou/card", "rank=2 single_use=yes")["cp"], 6);
}

TEST(Cards, AtRandomStayWithinTheirBudgets) {
  const app::Workshop workshop(test::order("touhou/card"));
  for (int seed = 0; seed < 500; ++seed) {
    const Made made(workshop.random(seed));
    ASSERT_EQ(made["budget"], 5 * made["rank"] - 4);
    ASSERT_THAT(made["budget"] - made["spent"], AllOf(testing::Ge(0), testing::Le(2))) << seed;
    ASSERT_THAT(made.sheet.title, HasSubstr(": "));
  }
}

TEST(Pictures, DifferFromCardToCardAndAreDrawnOnlyWhenAskedFor) {
  const app::Workshop workshop(test::order("touhou/card", "rank=4"));
  std::set<std::string> curtains;
  for (int seed = 0; seed < 30; ++seed) {
    const app::Record record = workshop.random(seed);
    EXPECT_THAT(record.sheet().pictures, IsEmpty());
    const std::string svg = svg_of(record);
    ASSERT_EQ(svg, svg_of(workshop.random(seed)));
    std::string places;
    for (auto at = svg.find("translate("); at != svg.npos; at = svg.find("translate(", at + 1)) {
      places += svg.substr(at, svg.find(')', at) - at);
    }
    curtains.insert(places);
  }
  EXPECT_EQ(curtains.size(), 30);
}

TEST(Pictures, KeepANameAsTextAndHaveNoStyles) {
  const std::string svg = svg_of(make("touhou/card", "name=⑨ & co: <script>x</script>").record);
  EXPECT_THAT(svg,
              AllOf(HasSubstr("&lt;script&gt;"), HasSubstr("⑨ &amp; co"), Not(HasSubstr("<script")),
                    Not(HasSubstr(" style=")), Not(HasSubstr("<style"))));
}

TEST(Broomsticks, HaveThePrintedSquares) {
  for (const auto& [mph, squares] : {std::pair{50, 9}, {100, 18}, {500, 88}, {20, 4}, {30, 5}}) {
    EXPECT_EQ(chase_squares(mph), squares);
  }
  const Made made =
      make("touhou/broomstick",
           "model=witch-hunter fittings=titanium-handle,alchemical-bristles,hangseat");
  EXPECT_EQ(made["mph"], 510);
  EXPECT_EQ(made["hp"], 25);
  EXPECT_EQ(made["cargo"], 500);
  EXPECT_EQ(made.word("handling"), "7/8");
  EXPECT_EQ(made["minor_items"], 16 + 4 + 1 + 1);
}

TEST(Broomsticks, HaveLimits) {
  const auto refused = [](const std::string& pins) { return refusal("touhou/broomstick", pins); };
  EXPECT_THAT(refused("model=izumo-mk-i fittings=blur-rune"), IsEmpty());
  EXPECT_THAT(refused("model=izumo-mk-i fittings=haste-rune"), HasSubstr("2 too many"));
  EXPECT_THAT(refused("model=witch-hunter fittings=stoneskin-rune"), IsEmpty());
  EXPECT_THAT(refused("model=witch-hunter fittings=haste-rune,rage-rune,light-rune"),
              HasSubstr("5 slots"));
  for (const char* pair :
       {"titanium-handle,flight-varnish", "hangseat,leather-straps", "hangseat,custom-grips",
        "hangseat,rocket-engines", "collapsible-handle,rocket-engines"}) {
    EXPECT_THAT(refused(std::string("fittings=") + pair), HasSubstr("exclude each other")) << pair;
  }
}

TEST(Items, ThePrintedOnesAgreeWithTheFormulasButForTwo) {
  EXPECT_EQ(make("touhou/item", "item=buddhist-diamond")["cp"], 32 - 8);
  std::vector<std::string> odd;
  int points = 0;
  for (const Wondrous& item : rules().wondrous_items) {
    if (item.wealth_dc != 25 + item.caster_level + item.use->purchase_dc) odd.push_back(item.id);
    points += item.cost;
  }
  EXPECT_EQ(rules().wondrous_items.rows.size(), 25);
  EXPECT_THAT(odd, testing::ElementsAre("buddhist-diamond", "eight-trigram-coins"));
  EXPECT_EQ(points, 24 + 6 + 15 + 20 + 45 + 8 + 30 + 6 + 45 + 16 + 16 + 24 + 24 + 12 + 24 + 32 +
                        28 + 8 + 16 + 4 + 20 + 60 + 3 + 8 + 24);
}

TEST(Items, NewOnesArePricedByTheFormulas) {
  const auto item = [](const std::string& pins) {
    return make("touhou/item", "type=wondrous " + pins);
  };
  EXPECT_EQ(item("spell=miracle caster_level=20 use=charges")["purchase_dc"], 46);
  EXPECT_EQ(item("spell=haste caster_level=10 use=continuous")["purchase_dc"], 38);
  const Made mask = item("spell=discern-lies caster_level=7 use=thrice-a-day");
  EXPECT_EQ(mask["purchase_dc"], 34);
  EXPECT_EQ(mask["build_points"], 6 + 7);
  const Made hat = item("skill=perform bonus=10");
  EXPECT_EQ(hat["build_points"], 5);
  EXPECT_EQ(hat["rank"], 1);
  EXPECT_EQ(hat["cp"], 4);
  EXPECT_EQ(item("skill=perform bonus=10 temporary=yes")["cp"], 3);
}

TEST(Items, UnusedBuildPointsComeBackAsARestriction) {
  EXPECT_EQ(make("touhou/item", "attributes=flight")["cp"], 4 - 1);
  EXPECT_EQ(make("touhou/item", "attributes=flight,jumping:2")["cp"], 8 - 2);
  EXPECT_EQ(make("touhou/item", "attributes=flight,jumping:2 reduction=yes")["cp"], 6 - 1);
}

TEST(Items, TechAbilitiesCountAgainstDamageReduction) {
  EXPECT_EQ(make("touhou/item", "base=pistol bonus=2 tech=homing")["beats_dr"], 3);
  const Made made = make("touhou/item", "base=pistol bonus=2 tech=homing,penetrating-armor:2");
  EXPECT_EQ(made["beats_dr"], 4);
  EXPECT_EQ(made["attack"], 2);
  EXPECT_EQ(made["craft_dc"], 20 + 10 * made["rank"]);
  EXPECT_THAT(refusal("touhou/item", "base=pistol bonus=10 tech=homing"),
              HasSubstr("limit is +10"));
}

TEST(Items, PotionsAndWandsHoldOnlyEasySpellsAndTalismansHelpOneSchool) {
  EXPECT_THAT(refusal("touhou/item", "type=potion spell=haste"), IsEmpty());
  EXPECT_THAT(refusal("touhou/item", "type=potion spell=stoneskin"), HasSubstr("33"));
  EXPECT_THAT(refusal("touhou/item", "type=wand spell=cone-of-cold"), HasSubstr("37"));
  const Made made =
      make("touhou/item", "bonus=8 school=enchantment metamagic=extend-spell,fork-spell");
  EXPECT_EQ(made.sheet.title, "+8 Talisman of Extend/Fork Enchantment");
  EXPECT_THAT(made.text(), AllOf(HasSubstr("+8 on drain and control"), HasSubstr("one at a time")));
}

TEST(Wealth, ADearPurchaseNeedsARollAndCostsSome) {
  const Purchase terms = purchase(12, 26, rules());
  EXPECT_EQ(terms.needs, 14);
  EXPECT_EQ(terms.loss, d(6) + 1);
}

TEST(Spells, HaveThePrintedSaveDcs) {
  for (const auto& [spell, dc] : {std::pair{"embarrass", 10},
                                  {"gravity-well", 13},
                                  {"phoenix-wings", 14},
                                  {"sakura-storm", 18},
                                  {"stardust-jar", 12}}) {
    EXPECT_EQ(make("touhou/spell", std::string("spell=") + spell)["save_dc"], dc) << spell;
  }
  EXPECT_EQ(make("touhou/spell", "spell=control-object")["ep"], 2);
  EXPECT_THAT(refusal("touhou/spell", "spell=shillelagh"), HasSubstr("Shakujo"));
  EXPECT_EQ(make("touhou/spell", "spell=acid-arrow").sheet.title, "Eirin's Acid Arrow");
  EXPECT_THAT(make("touhou/spell", "spell=scarlet-weather").text(), HasSubstr("Sun shower"));
}

TEST(Monsters, AreAsPrinted) {
  EXPECT_EQ(rules().monsters.rows.size(), 10);
  const Made kedama = make("touhou/monster", "monster=kedama");
  EXPECT_EQ(kedama["ac"], 7);
  EXPECT_EQ(kedama["hp"], 13);
  EXPECT_FALSE(make("touhou/monster", "monster=giant-firefly").has("int"));
  EXPECT_THAT(make("touhou/monster", "monster=yukkuri head=sakuya").text(), HasSubstr("knife"));
}

TEST(Encounters, HaveEntouragesAndAwards) {
  const app::Workshop workshop(test::order("touhou/encounter", "level=6 monsters=no"));
  for (int seed = 0; seed < 50; ++seed) {
    const Made made(workshop.random(seed));
    EXPECT_THAT(made["number"], AllOf(testing::Ge(5), testing::Le(10)));
    EXPECT_EQ(made["wealth_award"], made["cr"] + 3);
    EXPECT_THAT(made.sheet.brief.back(), testing::ContainsRegex("Adept|Commoner|Warrior"));
  }
}

}  // namespace
}  // namespace kiai::touhou
