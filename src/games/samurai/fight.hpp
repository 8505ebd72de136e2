#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/samurai/foe.hpp"
#include "games/samurai/resolution.hpp"
#include "rules/fight.hpp"

// Pendragon's melee. All declare, and then each pair rolls. There is no initiative, so what a round
// does to a fighter counts from its end.
namespace kiai::samurai {

// A set of positions, small enough to copy in each trial.
struct Marks {
  static constexpr int kMost = 31;

  [[nodiscard]] bool has(int at) const { return (bits >> at & 1) != 0; }
  void add(int at) { bits |= 1 << at; }
  void remove(int at) { bits &= ~(1 << at); }

  int bits = 0;
};
BOOST_DESCRIBE_STRUCT(Marks, (), (bits))

// Something that a d20 is rolled against. A fighter's are referred to by position.
struct Rating {
  std::string key;  // on the sheet
  std::string name;
  std::optional<int> value;  // none if the paper left it blank
};
BOOST_DESCRIBE_STRUCT(Rating, (), (key, name, value))

struct Arm {
  std::string id;
  std::string name;
  Make make{};
  int skill = 0;  // a rating
  int dice = 0;
};
BOOST_DESCRIBE_STRUCT(Arm, (), (id, name, make, skill, dice))

struct Profile : kiai::Profile {
  int first_hp = 0;
  int unconscious = 0;
  int siz = 0;
  int con = 0;
  int armor = 0;
  int shield = 0;
  int bushido = 0;   // points of damage
  int devotion = 0;  // on a trait or a passion
  bool has_horse = true;
  std::vector<Arm> arms;

  std::vector<Rating> ratings;
  int dex = 0;
  int riding = 0;
  int valor = 0;
  std::optional<int> mounted_combat;  // if none, each weapon's own skill serves
  std::vector<int> passions;          // the highest first
};
BOOST_DESCRIBE_STRUCT(Profile, (kiai::Profile),
                      (first_hp, unconscious, siz, con, armor, shield, bushido, devotion, has_horse,
                       arms, ratings, dex, riding, valor, mounted_combat, passions))

// Those from `defend` on meet a blow with a roll, and those from `attack` on seek one out.
BOOST_DEFINE_ENUM_CLASS(Tactic, wait, yield, flee, pick_up, mount, dismount, passion, shoot, defend,
                        attack, all_out, charge)
BOOST_DEFINE_ENUM_CLASS(Posture, fallen, afoot, mounted)

// What holds for one round.
struct Stance {
  Tactic tactic{};
  Posture posture{};
  int room = 0;   // that it takes up around its target
  int crowd = 0;  // the room that is taken around it
  int foes = 0;   // whom it has yet to cross weapons with
  int skill = 0;  // that is left for them
  int share = 0;  // an even one
  Standing fate{};
};
BOOST_DESCRIBE_STRUCT(Stance, (), (tactic, posture, room, crowd, foes, skill, share, fate))

struct Fighter : kiai::Fighter {
  Posture posture = Posture::afoot;
  Stance stance;
  std::optional<int> weapon;
  std::optional<int> target;
  std::optional<int> pressed_by;  // another who has attacked it
  bool engaged = false;           // it crossed weapons in the last round
  bool fainted = false;
  Marks broken;
  Marks dropped;

  std::optional<Feeling> feeling;
  std::optional<int> inspired;  // a rating
  std::optional<int> passion;   // the one that was rolled in this fight
  Marks criticals;              // of ratings
  Marks successes;
};
BOOST_DESCRIBE_STRUCT(Fighter, (kiai::Fighter),
                      (posture, stance, weapon, target, pressed_by, engaged, fainted, broken,
                       dropped, feeling, inspired, passion, criticals, successes))

BOOST_DESCRIBE_ENUM(Severity, none, light, major, mortal)

// Hit points that were lost: to a wound, or with no severity to a fall. Healing is negative.
struct Injury {
  int fighter = 0;
  int points = 0;
  Severity severity{};
};
BOOST_DESCRIBE_STRUCT(Injury, (), (fighter, points, severity))

// Each side is a bit.
BOOST_DEFINE_ENUM_CLASS(Sides, none, first, second, both)
constexpr bool includes(Sides sides, int side) {
  return (static_cast<int>(sides) >> side & 1) != 0;
}

BOOST_DEFINE_ENUM_CLASS(Phase, between_rounds, declaring, striking)

struct Fight : Bout {
  std::vector<Fighter> fighters;
  Phase phase{};
  int next = 0;  // the first fighter who has not had a turn in this phase
  std::vector<Injury> injuries;

  int apart = 0;  // rounds before the sides meet
  Sides mounted{};
  Sides surprised{};
  Sides high_ground{};
  Sides cover{};
  bool darkness = false;
  bool passions = false;
};
BOOST_DESCRIBE_STRUCT(Fight, (Bout),
                      (fighters, phase, next, injuries, apart, mounted, surprised, high_ground,
                       cover, darkness, passions))

using Field = FieldOf<Fight, Profile, Rules>;

// The rating that a weapon is used with.
inline int skill_for(const Profile& profile, int weapon, Posture posture) {
  const int own = profile.arms[weapon].skill;
  return posture == Posture::mounted ? profile.mounted_combat.value_or(own) : own;
}
inline int value_of(const Profile& profile, const Fighter& fighter, int rating) {
  const int value = profile.ratings[rating].value.value_or(0);
  return fighter.feeling ? in_mood(value, *fighter.feeling, fighter.inspired == rating) : value;
}
// Whether an automatic fighter would risk a roll on the highest of its passions.
inline bool is_passionate(const Profile& profile, const Fighter& fighter, const Rules& rules) {
  return value_of(profile, fighter, profile.passions.front()) + profile.devotion >=
         rules[FightFig::rouse];
}
inline bool is_surprised(const Fight& fight, const Fighter& fighter) {
  return fight.round == 1 && includes(fight.surprised, fighter.side);
}
inline bool has_weapon_up(const Fighter& fighter) {
  return fighter.stance.tactic >= Tactic::defend;
}

// A d20 of the fighter `who`, against a value.
inline Check roll_check(Arena& arena, int who, const Ask& ask, int value) {
  return {value, arena.roll(who, ask, d(20))};
}

void saddle_up(const Fight& fight, Fighter& fighter, const Profile& profile);
// The room that an attacker takes up, where a target has `foes_on_foot` × `foes_mounted`.
inline int room_for(const Fighter& attacker, const Rules& rules) {
  const bool rides = attacker.stance.posture == Posture::mounted;
  return rules[rides ? FightFig::foes_on_foot : FightFig::foes_mounted];
}
inline bool has_room(const Fighter& target, int room, const Rules& rules) {
  return target.stance.crowd + room <=
         rules[FightFig::foes_on_foot] * rules[FightFig::foes_mounted];
}
// False if the fighter has yet to, having only called on a passion.
bool declare(Arena& arena, const Field& field, int who);
// The fighter's attack on its target, and the answer to it.
void exchange_blows(Arena& arena, const Field& field, int who);
// True if it leaves the victim in no state to strike back.
bool wound(Arena& arena, const Field& field, int who, int damage, int armor);
void meet_fate(Arena& arena, const Field& field, int who);
// For the odds, where no GM sees to the dying: each is saved by first aid, or is dead by midnight.
void tend_the_dying(Arena& arena, const Field& field);

// What define_fight.hpp asks for.
void enter(const Entry& entry, Fight& fight, std::vector<Profile>& profiles);
void set_up(Play& play, Field field);
void step(Arena& arena, Field field);
void hurt(Arena& arena, Field field, int who, int amount);
void conclude(Arena& arena, Field field);
void refresh(Profile& profile, Field field, int who);
std::optional<int> whose_turn(const Fight& fight);
std::vector<std::string> status(const Fight& fight, const Profile& profile, int who);
void settle(Scene& scene, Facts& facts, const Fight& fight, std::span<const Profile> profiles,
            int who);
void verify(const Fight& fight, std::span<const Profile> profiles);

}  // namespace kiai::samurai
