#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/oa/foes.hpp"
#include "games/oa/treasure.hpp"

// Monsters, as a party meets them.
namespace kiai::oa {

constexpr int kMostMonsters = 500;
constexpr int kPlusPerDie = 4;  // extra hit points that count as one more hit die

// Those of a band who differ only in their hit points.
struct MonsterGroup {
  std::optional<int> arms;  // a position among the monster's
  bool casters = false;
  bool lair_folk = false;  // of one hit die
  std::vector<int> hp;
};
BOOST_DESCRIBE_STRUCT(MonsterGroup, (), (arms, casters, lair_folk, hp))

struct BandLeader : Foe {
  std::string name;
  std::optional<KiPool> ki;
};
BOOST_DESCRIBE_STRUCT(BandLeader, (Foe), (name, ki))

struct BandEscort {
  std::string name;
  int count = 0;
};
BOOST_DESCRIBE_STRUCT(BandEscort, (), (name, count))

struct MonsterBand {
  const Monster* monster = nullptr;
  int hit_dice = 1;
  bool in_lair = false;
  std::vector<MonsterGroup> groups;
  std::vector<BandLeader> leaders;
  std::vector<BandEscort> escorts;
  Maybe<Style> style;
  std::vector<const Maneuver*> maneuvers;
  Hoard hoard;  // whose experience is that of the creatures too

  [[nodiscard]] const MonsterGrade& grade() const {
    return *std::ranges::find(monster->grades, hit_dice, &MonsterGrade::hit_dice);
  }
};
BOOST_DESCRIBE_STRUCT(MonsterBand, (),
                      (monster, hit_dice, in_lair, groups, leaders, escorts, style, maneuvers,
                       hoard))

MonsterBand create_monster(Play& play, const Rules& rules);

Dice hit_dice_of(const MonsterBand& band);
// The first of a group. The others differ only in `hp`.
Foe foe_of(const MonsterBand& band, const MonsterGroup& group, const Rules& rules);
// One attack in the band's martial style, which it must have.
Strike style_strike(const MonsterBand& band, const Rules& rules);
Sum morale_of(const MonsterBand& band);
// For beating them all, without their treasure.
Sum experience_of(const MonsterBand& band, const Rules& rules);

void describe(Sheet& sheet, const MonsterBand& band, const Rules& rules);
inline void audit(Findings& /*findings*/, const MonsterBand& /*band*/, const Rules& /*rules*/) {}
void verify(const MonsterBand& band, const Rules& rules);

inline Parcel holdings(const MonsterBand& band, const Rules& /*rules*/) { return band.hoard.left; }
inline bool gain(MonsterBand& band, const Ware& ware, const Rules& rules) {
  return gain(band.hoard, ware, rules);
}
inline void gain_money(MonsterBand& band, std::int64_t amount, const Rules& rules) {
  gain_money(band.hoard, amount, rules);
}
inline void gain_experience(Scene& scene, MonsterBand& band, std::int64_t amount,
                            const Rules& rules) {
  gain_experience(scene, band.hoard, amount, rules);
}

}  // namespace kiai::oa
