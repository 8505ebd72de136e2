// Money, goods and checks.

#include <ranges>

#include <gmock/gmock.h>

#include "games/oa/checks.hpp"
#include "games/oa/daily.hpp"
#include "games/oa/money.hpp"
#include "rules/random_play.hpp"
#include "support/acting.hpp"

namespace kiai::oa {
namespace {

using test::act;
using test::Acted;
using test::Made;
using test::refusal;
using testing::HasSubstr;
using testing::Not;

Made oa(std::string_view pins, int seed = 1) { return test::make("oa", pins, seed); }
const Rules& rules() { return test::rules<Rules>("oa"); }

Made trader(std::string_view more = "fen=1000") {
  return oa("race=human class=bushi has_family=no str=12 dex=10 gear=none " + std::string(more));
}

// With these wares added to a copy.
Made given(const Made& who, std::initializer_list<Ware> wares) {
  Made copy = test::load(who.json());
  for (const Ware& ware : wares) EXPECT_TRUE(copy.record.facts->gain(ware));
  return Made(std::move(copy.record));
}

TEST(Money, IsReadAsPeopleWriteIt) {
  EXPECT_EQ(parse_money("3 tael 2 fen", rules()), 302);
  EXPECT_EQ(parse_money("2.5 ch'ien", rules()), 2500);
  EXPECT_EQ(parse_money("1,200", rules()), 1200);
  EXPECT_EQ(parse_money("2 taels, and 1yuan", rules()), 205);
  for (const char* bad : {"", "tael", "-3", "3 gold", "0.5 fen", "1 2", "3 tael 2", "1.2.3 tael",
                          "99999999999999999999", "999999999999 ch'ien"})
    EXPECT_NE(refusal([&] { parse_money(bad, rules()); }), "") << bad;
  for (std::int64_t fen = 0; fen < 5'000'000; fen = fen * 3 / 2 + 1)
    EXPECT_EQ(parse_money(as_money(fen), rules()), fen);
}

TEST(Trade, BuyingGivesChange) {
  const Acted bought = act(trader(), "buy", "items=dagger,torch:3");
  EXPECT_EQ(bought["fen"], 897);
  EXPECT_THAT(bought.story, HasSubstr("with 1 ch'ien, and takes 8 tael 19 yuan 2 fen in change"));
  EXPECT_TRUE(bought.has("attack.dagger.to_hit"));
  EXPECT_EQ(act(trader(), "buy", "items=dagger percent=200")["fen"], 800);
  EXPECT_THAT(refusal(trader(), "buy", "items=katana"), HasSubstr("there is only 1 ch'ien"));
  EXPECT_EQ(act(trader(), "buy", "items=katana", 1, "money")["fen"], -9000);
  EXPECT_THAT(refusal(trader(), "earn", "amount=999999999999"), HasSubstr("at most"));
}

TEST(Trade, SellingAndBarter) {
  const Acted laden = act(trader(), "find", "items=dagger,bolt-of-silk");
  EXPECT_EQ(act(laden, "sell", "items=dagger,bolt-of-silk")["fen"], 4050);
  EXPECT_EQ(act(laden, "sell", "items=dagger price=2 tael")["fen"], 1200);
  EXPECT_THAT(refusal(laden, "sell", "items=dagger:2"), HasSubstr("only 1"));
  const Acted swapped = act(laden, "barter", "offer=bolt-of-silk items=goat:5");
  EXPECT_EQ(swapped["fen"], 1000);
  EXPECT_THAT(swapped.word("gear"), "goat ×5");
  EXPECT_NE(refusal(laden, "barter", "offer=bolt-of-silk items=goat:7"), "");
  EXPECT_THAT(refusal(oa("class=samurai gear=none"), "sell", "items=katana"), HasSubstr("lent"));
}

TEST(Trade, ForeignExchange) {
  const Acted abroad = act(trader(), "exchange", "coin=tael count=2 roll=9");
  EXPECT_EQ(abroad["fen"], 800);
  EXPECT_EQ(abroad.word("treasures"), "Silver piece ×18");
  EXPECT_EQ(act(abroad, "exchange", "coin=sp count=18 roll=13")["fen"], 800 + 18 * 13);
  EXPECT_THAT(refusal(abroad, "exchange", "coin=sp count=1 roll=14"), HasSubstr("8-13"));
  const Acted coppers =
      act(act(trader(), "find", "items=copper-piece:5"), "exchange", "coin=cp count=5");
  EXPECT_EQ(coppers["fen"], 1002);
  EXPECT_EQ(coppers.word("treasures"), "Copper piece");
}

TEST(Goods, EverythingCanBeGivenAwayAndBack) {
  for (int seed = 1; seed <= 40; ++seed) {
    const Made made = oa("race=human class=samurai birth_rank=1st-rank", seed);
    const std::unique_ptr<Facts> facts = made.record.facts->clone();
    const std::vector<Ware> before = facts->holdings()->wares;
    for (Ware out : std::views::reverse(before)) {
      out.count = -out.count;
      ASSERT_TRUE(facts->gain(out)) << seed << ' ' << out.name;
    }
    EXPECT_THAT(facts->holdings()->wares, testing::IsEmpty());
    for (const Ware& ware : before) facts->gain(ware);
    EXPECT_THAT(facts->holdings()->wares, testing::UnorderedElementsAreArray(before));
    Sheet sheet;
    facts->describe(sheet);
    EXPECT_EQ(sheet.at("attack.katana.to_hit").str(), made.sheet.at("attack.katana.to_hit").str());
  }
}

TEST(Goods, AMagicWeaponOrArmorCounts) {
  const Made plain = act(trader(), "find", "items=spear");
  const Made armed = given(trader(), {{.name = "Spear +2", .base = "spear", .plus = 2},
                                      {.name = "Chain mail +1", .base = "chain-mail", .plus = 1}});
  EXPECT_EQ(armed["attack.spear.to_hit"], plain["attack.spear.to_hit"] + 2);
  EXPECT_EQ(armed["attack.spear.damage"], plain["attack.spear.damage"] + 2);
  const Acted dressed = act(armed, "wear");
  EXPECT_EQ(dressed["ac"], 4);
  EXPECT_EQ(act(dressed, "drop", "items=chain mail +1")["ac"], 10);
}

TEST(Goods, ChargesRunOut) {
  const Made who = given(trader(), {{.name = "Bell", .source = "Table 86", .charges = 2}});
  const Acted rung = act(who, "use", "charges=2");
  EXPECT_THAT(rung.story, HasSubstr("Table 86"));
  EXPECT_THAT(rung.text(), HasSubstr("0 charges"));
  EXPECT_THAT(refusal(rung, "use"), HasSubstr("no charges"));
}

TEST(Goods, BardingFollowsTable55) {
  const Acted stabled = act(trader(), "find",
                            "items=light-war-horse,heavy-war-horse,chain-full-barding,"
                            "metal-scale-half-barding");
  EXPECT_THAT(refusal(stabled, "bard", "horse=light-war-horse barding=chain-full-barding"),
              HasSubstr("cannot bear"));
  const Acted one = act(stabled, "bard", "horse=heavy-war-horse barding=chain-full-barding");
  const Acted two = act(one, "bard", "horse=light-war-horse barding=metal-scale-half-barding");
  EXPECT_THAT(two.text(), HasSubstr("4 13\" Chain full barding"));
  EXPECT_THAT(two.text(), HasSubstr("5 (7 behind) 21\""));
  EXPECT_THAT(act(two, "drop", "items=chain-full-barding").text(), Not(HasSubstr("4 13\"")));
}

TEST(Goods, ARichSamuraiHasHisDaisho) {
  for (int seed = 1; seed <= 30; ++seed) {
    const Made made = oa("class=samurai level=6 str=13", seed);
    EXPECT_THAT(made.word("arms"), testing::AllOf(HasSubstr("katana"), HasSubstr("wakizashi")));
  }
}

TEST(Checks, AProficiencyNeverNeedsLessThanThree) {
  EXPECT_THAT(act(trader(), "check", "skill=bowyer roll=15").story, HasSubstr("Success"));
  EXPECT_THAT(act(trader(), "check", "skill=bowyer roll=14").story, HasSubstr("Failure"));
  EXPECT_THAT(act(trader(), "check", "skill=bowyer modifier=50 roll=2").story,
              HasSubstr("Failure"));
  EXPECT_THAT(refusal(trader(), "check", "skill=tracking"), HasSubstr("has not learnt"));
  EXPECT_THAT(
      act(trader(), "check", "skill=tracking circumstances=harder:4", 1, "proficiencies").story,
      HasSubstr("needing 21"));
}

TEST(Checks, ClassSkills) {
  EXPECT_THAT(act(trader(), "check", "skill=cut-purse roll=95").story, HasSubstr("noticed"));
  const Made ninja = oa("class=ninja cover_class=bushi dex=16 gear=none worn=none");
  EXPECT_THAT(act(ninja, "check", "skill=disguise circumstances=other-sex roll=11").story,
              HasSubstr("against 10%"));
  const Acted clanking = act(act(ninja, "find", "items=chain-mail"), "wear", "worn=chain-mail");
  EXPECT_THAT(refusal(clanking, "check", "skill=move-silently"), HasSubstr("metal"));
  EXPECT_EQ(refusal(clanking, "check", "skill=climb"), "");
  const Acted asked = act(oa("class=yakuza fen=5000"), "inquire",
                          "kind=confidential days=7 cost=1100 roll=20 wrong=25");
  EXPECT_EQ(asked["fen"], 3900);
  EXPECT_THAT(asked.story, HasSubstr("partly wrong"));
}

TEST(Checks, Saves) {
  const Made wise = trader("wis=17");
  EXPECT_THAT(act(wise, "save", "against=spell circumstances=mental roll=14").story,
              HasSubstr("needing 14 (+3 mental magic). Success"));
  EXPECT_THAT(act(wise, "save", "against=poison modifier=50 roll=1").story, HasSubstr("Failure"));
}

TEST(Checks, SignsBambooFolkAndClaws) {
  const auto tracked = [](std::string_view pins) {
    return act(trader(), "check", fmt::format("skill=tracking circumstances={}", pins), 1,
               "proficiencies")
        .story;
  };
  EXPECT_THAT(tracked("occasional-signs"), HasSubstr("needing 15 (+2 occasional signs)"));
  EXPECT_THAT(tracked("bamboo-folk"), HasSubstr("needing 21"));
  EXPECT_THAT(act(oa("class=monk"), "check", "skill=climb circumstances=nekode").story,
              HasSubstr("against 90%"));
}

TEST(Checks, AFirstMeetingSaysWhomLooksFascinate) {
  const Made who = oa("race=human com=14");
  EXPECT_THAT(act(who, "react").story, HasSubstr("Wisdom is at most half the score"));
  EXPECT_THAT(act(who, "react", "first=no").story, Not(HasSubstr("Fascinates")));
}

TEST(Checks, ReactionsByRankAndLooks) {
  const Made who = oa("race=human class=kensai birth_rank=lower-upper-class cha=10 com=22");
  EXPECT_THAT(act(who, "react", "rank=7th-rank roll=60").story,
              HasSubstr("(+44 Comeliness, -25 rank), making 79. Friendly"));
  const Made noble = oa("race=human class=kensai cha=10 honor=51 family_honor=30");
  EXPECT_THAT(act(noble, "react", "first=no circumstances=kin roll=40").story,
              HasSubstr("making 50"));
}

// With chances a and b, the first wins at once with a(1-b), or both pass and it goes on until just
// one does: a(1-b) + ab·a(1-b) / (a(1-b) + b(1-a)). For 1/2 and 1/4 that is 15/32.
TEST(Contest, AgreesWithTheExactOdds) {
  constexpr int kTrials = 20'000;
  const std::array needed = {11, 16};
  int wins = 0;
  for (int seed = 0; seed < kTrials; ++seed) {
    RandomPlay play(seed, {.record = false});
    wins += hold_contest(play, needed).winner == 0 ? 1 : 0;
  }
  EXPECT_NEAR(wins, kTrials * 15 / 32.0, 250);
}

TEST(Contest, MovesHonor) {
  const Made who = trader("honor=20");
  const Acted won =
      act(who, "contest", "skill=bowyer host=3 formal=yes round.1.roll=15 round.1.rival.1=14");
  EXPECT_EQ(won["honor"], 21);
  EXPECT_EQ(won["xp"], 300);
  EXPECT_EQ(act(who, "contest", "skill=bowyer round.1.roll=14 round.1.rival.1=15")["honor"], 19);
  EXPECT_EQ(act(who, "contest", "skill=bowyer round.1.roll=14 round.1.rival.1=14")["honor"], 20);
}

TEST(Crafting, TakesTheBooksTimes) {
  EXPECT_THAT(act(trader(), "craft", "item=medium-shield roll=16").story, HasSubstr("14 days"));
  const Acted flawed = act(trader(), "craft", "item=o-yoroi roll=12");
  EXPECT_THAT(flawed.story, HasSubstr("98 days"));
  EXPECT_EQ(act(flawed, "wear", "worn=o-yoroi")["ac"], 4);
  EXPECT_THAT(act(trader(), "craft", "item=o-yoroi roll=11").story, HasSubstr("useless"));
  EXPECT_THAT(act(trader(), "craft", "item=arrow roll=14").story, HasSubstr("useless"));
  const Acted sound = act(trader(), "craft", "item=katana modifier=5 roll=19");
  const Acted fine = act(trader(), "craft", "item=katana modifier=5 roll=20");
  EXPECT_THAT(fine.story, HasSubstr("90 days"));
  EXPECT_EQ(fine["honor"], sound["honor"] + 1);
  EXPECT_EQ(fine["attack.katana.to_hit"], sound["attack.katana.to_hit"] + 1);
}

}  // namespace
}  // namespace kiai::oa
