// The 37 special maneuvers in a fight, by the figures of Table 70.

#include <set>

#include <gmock/gmock.h>

#include "base/words.hpp"
#include "duel.hpp"
#include "games/oa/fight.hpp"

namespace kiai::oa::duels {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

// A monk of armor class 8 with one attack of 1d8, whose style is made to teach every maneuver.
Made artist(std::string_view maneuver, std::string_view more = "") {
  static const std::string pack = test::scratch_file(
      "maneuvers.toml", fmt::format("[pack]\nname = 'test'\ngame = 'oa'\n[styles]\n"
                                    "rows = [{{ id = 'tae-kwon-do', maneuvers = ['{}'] }}]\n",
                                    join(ids_of<Move>(), "', '")));
  return hero(fmt::format("class=monk wis=15 style=tae-kwon-do maneuvers={} {}", maneuver, more),
              {pack});
}

// It is hit on 14, hits the monk on 11, and saves against paralyzation on 14.
Made dummy() { return foe(); }
Made swordsman() { return samurai(1); }
Made thrower() { return artist("hurl", "name=Foe"); }
Made ninja() {
  return hero("name=Foe class=ninja cover_class=yakuza weapons=ninja-to gear=ninja-to");
}
Made terror() { return monster("hkum-yeng-nat"); }

// One step, and some words that it tells.
struct Beat {
  const char* pins;
  const char* told = "";
};
constexpr Beat kPass{"action=wait"};
constexpr Beat kRound{kFirst};
constexpr const char* kStaff = "weapons=bo-stick gear=bo-stick";

struct Lesson {
  std::string_view maneuver;
  std::vector<Beat> beats;  // the monk's turn, the rival's, the next initiative, and so on
  const char* more = "";    // of the monk
  Made (*rival)() = dummy;
  const char* options = "";
};

// A step's pins that begin with a space are for an attempt at the lesson's maneuver.
const std::vector<Lesson>& lessons() {
  static const std::vector<Lesson> all = {
      {"circle-kick", {{" roll=14 damage=5", "takes 10 "}}},
      {"circle-kick", {{" roll=13", "a miss"}, kPass, kRound, {"", "loses an attack"}}},
      {"flying-kick", {{" roll=14 damage=5", "takes 15 "}}},
      {"flying-kick",
       {{" roll=13", "Hero falls"}, {"roll=2", "2 + 4 against"}, kRound, {"", "stands up"}}},
      {"backward-kick", {{" roll=14 damage=5", "takes 5 "}}},
      {"choke-hold",
       {{" roll=14"},
        {"roll=12", "12 - 2 against 11, a miss"},
        kRound,
        {"", "keeps the choke"},
        kPass,
        {"fighter.2.hold=3", "helpless for 3 rounds"}}},
      {"choke-hold", {{" roll=14"}, {"roll=13", "Foe is free"}}},
      {"locking-block",
       {{" roll=14"},
        {"roll=10", "(to break free): 10 against 11, a miss"},
        kRound,
        {"maneuver=none roll=2", "2 + 4 against"},
        {"roll=11", "Foe is free"}}},
      {"locking-block", {{" roll=2 cut.damage=4", "Hero 1 takes 6 (4 + 2)"}}, "", swordsman},
      {"incapacitator",
       {{" roll=14 save=13 damage=5", "takes 10 (5, ×2) and has 90 hp left. Foe is maimed"}}},
      {"incapacitator",
       {{" roll=14 save=14"}, kPass, kRound, {"maneuver=none roll=14 damage=1", "has 99 hp"}}},
      {"immobilizing", {{" roll=14"}, {"roll=16", "(to break free): 16 - 6 against 11, a miss"}}},
      {"immobilizing", {{" roll=13"}, kPass, kRound, {"maneuver=none roll=9", "9 - 4 against"}}},
      {"feint",
       {{" roll=14"},
        kPass,
        kRound,
        {"maneuver=none roll=12 damage=1", "12 + 2 against 14, a hit. Foe takes 1 and has 99"}}},
      {"prone-fighting",
       {kPass,
        {"roll=19 damage=1", "Hero is prone"},
        kRound,
        {"roll=13", "13 against 13, a hit"},
        {"maneuver=none roll=2", ": 2 against"}},
       "",
       thrower},
      {"immovability",
       {kPass,
        {"roll=19 immovability=20", "Hero saves against being moved"},
        {kSecond},
        {"maneuver=none roll=2", ": 2 against"}},
       "",
       thrower},
      {"missile-deflection",
       {kPass,
        {"action=daikyu ki=none roll=19 dodge=20 attack.2.roll=1", "saves against the missile"}},
       "",
       archer},
      {"leap", {{" roll=14", "+2 on the next attack"}}},
      {"leap", {{" roll=13", "Hero falls"}}},
      {"speed",
       {{"ki=speed roll=2 attack.2.roll=3", ": 3 against"},
        kPass,
        kRound,
        kPass,
        kPass,
        kRound,
        kPass,
        kPass,
        kRound,
        kPass,
        kPass,
        kRound,
        {"roll=2 attack.2.roll=3", ": 3 against"},
        kPass,
        {"fighter.1.rest=3 initiative.1=6 initiative.2=1", "Speed ends"},
        {"", "is resting"}}},
      {"concentrated-push", {{" roll=14", "driven back 1 ft"}}},
      {"concentrated-push",
       {{" roll=14 save=13", "driven back 4 ft. Foe fails to save against falling"}},
       "level=4"},
      {"concentrated-push", {{" roll=13"}, {"roll=2", "2 + 2 against"}}},
      {"sticking-touch",
       {{" roll=14"},
        {"roll=12", "12 - 2 against 11, a miss"},
        kRound,
        {"maneuver=none roll=2", "2 + 2 against"}}},
      {"one-finger", {{" roll=14 save=14", "driven back 4 ft. Foe saves"}}, "level=4"},
      {"iron-fist", {{"roll=14 damage=10", "takes 10 "}}},
      {"crushing-blow", {{" roll=14 damage=5", "takes 9 (5 + 4)"}}, "level=4"},
      {"eagle-claw", {{" roll=14 damage=30", "takes 30 "}}},
      {"fall",
       {{"action=dive roll=2 fighter.1.fall=6", "Hero takes 3 "}},
       "",
       dummy,
       "mounted=both"},
      {"instant-stand",
       {kPass, {"roll=19 damage=1", "Hero is prone"}, kRound, {"", "springs up"}},
       "",
       thrower},
      {"hurl", {{" roll=14 damage=5", "takes 10 (5, ×2) and has 90 hp left. Foe is prone"}}},
      {"hurl", {{" roll=13"}, kPass, {kFirst, "Hero acts last"}}},
      {"great-throw", {{" roll=14 damage=5", "takes 15 (5, ×3) and has 85 hp left. Foe is prone"}}},
      {"great-throw", {{" roll=13", "Hero falls"}, kPass, {kFirst, "Hero acts last"}}},
      {"pain-touch",
       {{" roll=14 rounds=3", "pained for 3 rounds"},
        {"roll=5", "5 - 2 against"},
        kRound,
        {"maneuver=none roll=2", "2 + 2 against"}}},
      {"stunning-touch",
       {{" roll=14 save=13 rounds=4", "stunned for 4 rounds"}, {"", "Foe is stunned"}}},
      {"stunning-touch", {{" roll=14 save=14", "Foe saves"}, {"roll=2", "Foe attacks"}}},
      {"paralyzing-touch", {{" roll=14 save=13", "Foe is paralyzed"}}},
      {"distance-death", {{" roll=14 effect=harm damage=5", "takes 15 "}}},
      {"distance-death", {{" roll=14 effect=stun save=15 rounds=1", "15, needing 16"}}},
      {"distance-death", {{" roll=14 effect=pain rounds=2", "pained for 2 rounds"}}},
      {"distance-death", {{" roll=14 effect=paralyze save=13", "Foe is paralyzed"}}},
      {"weapon-catch",
       {{" action=bo-stick roll=19"},
        {"roll=2", "to break free"},
        kRound,
        {"action=tae-kwon-do maneuver=none roll=2", "2 + 2 against"}},
       kStaff},
      {"weapon-catch", {{" action=bo-stick roll=2", "Hero loses the bo stick"}}, kStaff},
      {"weapon-breaker",
       {{" action=bo-stick roll=19 save=5", "The katana breaks"}},
       kStaff,
       swordsman},
      {"steel-cloth", {{"action=steel-cloth roll=14 damage=6", "takes 6 "}}},
      {"all-around-sight",
       {kPass, {"action=backstab roll=19 damage=5", "19 against 13, a hit. Hero takes 5 "}},
       "",
       ninja},
      // Wisdom 15 gives 1 more.
      {"mental-resistance", {kPass, {"fighter.1.fear.save=20", "needing 12"}}, "", terror},
      {"ironskin", {kPass, {"roll=12", "12 against 13, a miss"}}},
  };
  return all;
}

constexpr std::array kIdle = {"slow-resistance", "meditation", "levitation"};

TEST(Maneuvers, HaveTheFiguresOfTheirTable) {
  for (const auto& [maneuver, beats, more, rival, options] : lessons()) {
    SCOPED_TRACE(maneuver);
    Duel duel(artist(maneuver, more), rival(), options);
    for (const auto& [pins, told] : beats) {
      const std::string given =
          pins[0] == ' ' ? fmt::format("maneuver={}{}", maneuver, pins) : pins;
      std::string story;
      EXPECT_EQ(test::refusal([&] { story = duel.step(given); }), "");
      EXPECT_THAT(story, HasSubstr(told));
    }
  }
}

TEST(Maneuvers, BlindFightingMakesFourOffOne) {
  for (const auto& [maneuver, told] : {std::pair{"blind-fighting", "9 - 1 "}, {"fall", "9 - 4 "}}) {
    Duel duel(artist(maneuver), dummy());
    static_cast<Fighter&>(duel[0]).plights = bits(Plight::blind);
    EXPECT_THAT(duel.step("roll=9"), HasSubstr(told));
  }
}

TEST(Maneuvers, ThoseThatChangeNothingInAFightAreNamedAsNotUsed) {
  for (const char* maneuver : kIdle)
    EXPECT_THAT(Duel(artist(maneuver), dummy()).battle().profile(0).unused,
                Contains(label_of(maneuver)));
  EXPECT_THAT(Duel(artist("ironskin"), dummy()).battle().profile(0).unused,
              Not(Contains("Ironskin")));
}

TEST(Maneuvers, NoneIsLeftOut) {
  std::set<std::string_view> tested(kIdle.begin(), kIdle.end());
  tested.insert("blind-fighting");
  for (const Lesson& lesson : lessons()) tested.insert(lesson.maneuver);
  EXPECT_EQ(tested.size(), 37);
}

}  // namespace
}  // namespace kiai::oa::duels
