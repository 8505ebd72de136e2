// Random characters against the book's limits, which are written out again here.

#include <map>
#include <set>

#include <gmock/gmock.h>

#include "games/oa/ki.hpp"
#include "support/made.hpp"

namespace kiai::oa {
namespace {

using test::Made;
using testing::HasSubstr;

constexpr std::array kKeys = {"str", "dex", "con", "int", "wis", "cha"};

struct ClassLimits {
  std::array<int, 6> minimum;
  std::array<int, 4> levels;  // human, korobokuru, hengeyokai, spirit folk; 0 if not open
  const char* alignment;      // a pattern
};
const std::map<std::string, ClassLimits> kClasses = {
    {"barbarian", {{15, 14, 15, 0, 0, 0}, {50, 10, 0, 0}, "(neutral|chaotic).*"}},
    {"bushi", {{9, 8, 8, 0, 0, 0}, {50, 50, 50, 50}, ".*"}},
    {"kensai", {{12, 14, 0, 0, 12, 0}, {50, 0, 6, 9}, "lawful.*"}},
    {"monk", {{15, 15, 11, 0, 15, 0}, {17, 0, 0, 17}, "lawful.*"}},
    {"ninja", {{0, 14, 0, 15, 0, 14}, {50, 0, 0, 0}, ".*(neutral|evil)"}},
    {"samurai", {{13, 0, 13, 14, 13, 0}, {50, 6, 0, 12}, "lawful.*"}},
    {"shukenja", {{9, 0, 9, 0, 12, 0}, {50, 0, 8, 0}, ".*good"}},
    {"sohei", {{13, 0, 10, 0, 10, 0}, {50, 0, 0, 0}, "lawful.*"}},
    {"wu-jen", {{0, 0, 0, 13, 0, 0}, {50, 7, 9, 0}, "(neutral|chaotic).*"}},
    {"yakuza", {{11, 15, 0, 15, 0, 16}, {50, 10, 0, 0}, "lawful.*"}},
};
const std::array<std::string, 4> kRaces = {"human", "korobokuru", "hengeyokai", "spirit-folk"};
const std::map<std::string, std::array<Range, 6>> kScores = {
    {"human", {{{3, 18}, {3, 18}, {3, 18}, {3, 18}, {3, 18}, {3, 18}}}},
    {"korobokuru", {{{8, 19}, {6, 18}, {12, 19}, {3, 15}, {3, 17}, {3, 16}}}},
    {"hengeyokai",
     {{{11, 18}, {8, 18}, {10, 18}, {11, 18}, {10, 18}, {10, 17}}}},  // after any animal
    {"spirit-folk", {{{6, 18}, {12, 18}, {6, 14}, {12, 18}, {9, 18}, {14, 18}}}},
};

class Values {
 public:
  explicit Values(const app::Record& record) : sheet_(record.sheet(Sheet::Detail::values)) {}
  [[nodiscard]] int operator[](std::string_view key) const {
    return std::get<Sum>(sheet_.at(key).content).total();
  }
  [[nodiscard]] std::string word(std::string_view key) const {
    return has(key) ? std::get<Word>(sheet_.at(key).content).id : "";
  }
  [[nodiscard]] bool has(std::string_view key) const { return sheet_.find(key) != nullptr; }
  [[nodiscard]] bool can_attack() const {
    return std::ranges::any_of(sheet_.values(),
                               [](const Value& it) { return it.key.starts_with("attack."); });
  }

 private:
  Sheet sheet_;
};

void expect_legal(const Values& who) {
  const std::string race = who.word("race");
  for (const auto& [cls, level] : {std::pair("class", "level"), {"cover_class", "cover_level"}}) {
    if (!who.has(cls)) continue;
    const ClassLimits& limits = kClasses.at(who.word(cls));
    EXPECT_LE(who[level], limits.levels[std::ranges::find(kRaces, race) - kRaces.begin()]);
    EXPECT_THAT(who.word("alignment"), testing::MatchesRegex(limits.alignment));
    for (std::size_t i = 0; i < kKeys.size(); ++i) EXPECT_GE(who[kKeys[i]], limits.minimum[i]);
  }
  for (std::size_t i = 0; i < kKeys.size(); ++i)
    EXPECT_TRUE(kScores.at(race)[i].contains(who[kKeys[i]]));
  const std::string cls = who.word("class");
  EXPECT_TRUE(cls != "barbarian" || who["wis"] <= 16);
  EXPECT_EQ(who.has("cover_class"), cls == "ninja");
  EXPECT_EQ(who.has("honor"), cls != "monk");
  EXPECT_TRUE(!who.has("worn") || (cls != "monk" && cls != "kensai" && cls != "wu-jen"));
  EXPECT_GE(who["hp"], who["level"]);
  EXPECT_GE(who["fen"], 0);
  EXPECT_GT(who["move"], 0);
  EXPECT_TRUE(who.can_attack());
}

class EveryClass : public testing::TestWithParam<std::string> {};

TEST_P(EveryClass, IsLegalForEachRaceAndLevel) {
  const ClassLimits& limits = kClasses.at(GetParam());
  for (std::size_t race = 0; race < kRaces.size(); ++race) {
    const std::string pins = fmt::format("race={} class={} level=", kRaces[race], GetParam());
    if (limits.levels[race] < 50) {
      EXPECT_THAT(test::refusal("oa", pins + std::to_string(limits.levels[race] + 1)),
                  HasSubstr("Table 9"));
    }
    for (int level = 1; level <= std::min(limits.levels[race], 30); level += level < 20 ? 1 : 5) {
      const app::Workshop workshop(test::order("oa", pins + std::to_string(level)));
      for (int seed = 0; seed < 12 && !HasFailure(); ++seed) {
        SCOPED_TRACE(fmt::format("{}{} seed {}", pins, level, 100 * level + seed));
        // With one try, a suggestion that breaks a rule cannot hide behind the next.
        const app::Record record = workshop.random(100 * level + seed, false, 1);
        const Values who(record);
        EXPECT_EQ(who["level"], level);
        expect_legal(who);
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Oa, EveryClass,
                         testing::Values("barbarian", "bushi", "kensai", "monk", "ninja", "samurai",
                                         "shukenja", "sohei", "wu-jen", "yakuza"));

TEST(RandomCharacters, AreLegalByEveryMethod) {
  for (const char* method :
       {"1", "2", "3", "4", "npc-ordinary", "npc-averaged", "npc-special", "npc-important"}) {
    for (const char* more : {"", " race=korobokuru class=yakuza"}) {
      const app::Workshop workshop(test::order("oa", fmt::format("method={}{}", method, more)));
      for (int seed = 0; seed < (*more == 0 ? 300 : 5) && !HasFailure(); ++seed) {
        SCOPED_TRACE(fmt::format("{}{} seed {}", method, more, seed));
        const app::Record record = workshop.random(seed, false, 1);
        expect_legal(Values(record));
      }
    }
  }
}

TEST(RandomCharacters, CoverEveryRaceClassAndAnimalAndDifferInName) {
  const app::Workshop workshop(test::order("oa"));
  std::set<std::string> callings;
  std::set<std::string> kinds;
  std::set<std::string> names;
  for (int seed = 0; seed < 8000; ++seed) {
    const app::Record record = workshop.random(seed, false);
    const Values who(record);
    callings.insert(who.word("race") + who.word("class") + who.word("cover_class"));
    kinds.insert(who.word("animal") + who.word("spirit"));
    if (seed < 100) names.insert(record.sheet().title);
  }
  EXPECT_EQ(callings.size(), 13 + 5 + 4 + 4);
  EXPECT_EQ(kinds.size(), 1 + 12 + 3);
  EXPECT_GE(names.size(), 95);
}

TEST(Pins, EndWithTheirValues) {
  const Made made =
      test::make("oa",
                 "class=Samurai race=Spirit Folk str=18 dex=12 hp=9 honor=44 family_honor=40 fen=7 "
                 "com=3 xp=2,500 age=60 sex=female birth_rank=2nd-rank name=Ōtomo 河野");
  EXPECT_THAT((std::array{made["str"], made["dex"], made["hp"], made["honor"], made["family_honor"],
                          made["fen"], made["com"], made["xp"], made["age"], made["level"]}),
              testing::ElementsAre(18, 12, 9, 44, 40, 7, 3, 2500, 60, 1));
  EXPECT_EQ(made.word("birth_rank"), "2nd-rank");
  EXPECT_EQ(made.sheet.title, "Ōtomo 河野");
}

TEST(Pins, ThatTheRulesForbidNameTheRule) {
  const std::map<std::string, std::string> refusals = {
      {"race=hengeyokai class=samurai", "race-class"},
      {"class=monk level=18", "level-limit"},
      {"class=kensai alignment=chaotic-good", "alignment"},
      {"class=samurai int=9", "class-scores"},
      {"class=shukenja animal=fox", "alignment"},
      {"class=ninja cover_class=monk", "cover-class"},
      {"race=spirit-folk con=15", "race-scores"},
      {"class=samurai birth_rank=outcast", "birth-rank"},
      {"class=wu-jen hp=30", "hit-points"},
      {"class=monk gear=leather-armor", "armor"},
      {"class=bushi gear=war-junk", "money"}};
  for (const auto& [pins, rule] : refusals) {
    app::Order order = test::order("oa", pins);
    const auto broken = [](const Forbidden& error) { return std::string(error.rule->id); };
    EXPECT_THAT([&] { test::make(order); },
                testing::Throws<Forbidden>(testing::ResultOf(broken, rule)))
        << pins;
    order.overrides.waivers = {{rule, "our world"}, {"money", "a gift"}};
    EXPECT_THAT(test::make(order).text(), HasSubstr("Waived")) << pins;
  }
}

Made with_ki(std::string_view pins) {
  app::Order order = test::order("oa", pins);
  order.packs = {"ki"};
  return test::make(order);
}

TEST(Ki, PointsAddUpLevelByLevel) {
  const Row table;
  const auto points = [&](int level, int modifier) {
    Modifier row;
    row.table = &table;
    row.modifier = modifier;
    return ki_points(level, row, "").total();
  };
  EXPECT_THAT((std::array{points(1, 0), points(2, 0), points(3, 0)}),
              testing::ElementsAre(1, 3, 6));
  EXPECT_THAT(
      (std::array{points(1, -2), points(2, -2), points(3, -2), points(4, -2), points(5, -2)}),
      testing::ElementsAre(-1, -1, 0, 2, 5));
  EXPECT_THAT((std::array{points(10, -3), points(10, 0), points(10, 1)}),
              testing::ElementsAre(25, 55, 65));
  EXPECT_THAT((std::array{ki_uses(25, 10), ki_uses(55, 10), ki_uses(65, 10)}),
              testing::ElementsAre(2, 5, 6));
  EXPECT_EQ(points(22, 1), 275);
  EXPECT_EQ(ki_uses(275, 22), 12);
  EXPECT_EQ(meditation_segments(3), 15);
}

TEST(Ki, FollowsTheKeyAbility) {
  const Made kensai = with_ki("class=kensai level=6 wis=13 dex=18");
  EXPECT_EQ(kensai["ki_points"], 15);
  EXPECT_EQ(kensai["ki_uses"], 2);
  const Made ninja = with_ki("class=ninja cover_class=bushi level=4 cover_level=5 str=18/50");
  EXPECT_EQ(ninja["ki_points"], 20);
  EXPECT_EQ(ninja["ki_uses"], 4);
  EXPECT_THAT(ninja.text(), testing::AllOf(HasSubstr("each costs 5"), HasSubstr("Wind Foot"),
                                           HasSubstr("Here 18/60")));
  const Made dull = with_ki("class=barbarian wis=8 level=2");
  EXPECT_EQ(dull["ki_points"], -3);
  EXPECT_EQ(dull["ki_uses"], 0);
}

TEST(Ki, PowersAreWorkedOutAndReplaceTheClasses) {
  const std::string sohei = with_ki("class=sohei level=9").text();
  for (const char* power : {"Battle Cure 14 rounds +9 hit", "Battle Strike 14 rounds +3",
                            "Lightning Strike 11 rounds +1", "Spell Protection 10 rounds +2",
                            "Spirit Armor 14 rounds AC is 2", "Weapon Spirit 9 strikes +2",
                            "Wind Foot 36 rounds +5\""}) {
    EXPECT_THAT(sohei, HasSubstr(power));
  }
  EXPECT_THAT(sohei, testing::Not(HasSubstr("Frenzy")));
  const Made plain = test::make("oa", "class=sohei level=9");
  EXPECT_THAT(plain.text(), HasSubstr("Frenzy"));
  EXPECT_FALSE(plain.has("ki_points"));
  const Might might = with_strength_power({16}, 5);
  EXPECT_EQ(std::pair(might.score, might.percentile), std::pair(18, 30));
}

}  // namespace
}  // namespace kiai::oa
