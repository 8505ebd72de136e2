#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/oa/today.hpp"
#include "rules/fight.hpp"

// The state of a fight.
namespace kiai::oa {

constexpr int kNobody = -1;

// A set of enumerators, or of positions.
using Mask = std::int64_t;
constexpr Mask bits(auto... each) { return ((Mask{1} << static_cast<int>(each)) | ...); }

// Small counts by position, which own no memory. It is stored as "0 3 1".
struct Tally {
  static constexpr int kSize = 24;
  static constexpr int kMost = 9'999;

  static Tally parse(std::string_view text);
  [[nodiscard]] std::string str() const;
  int operator[](auto at) const { return counts[static_cast<std::size_t>(at)]; }
  void set(auto at, int count) {
    counts[static_cast<std::size_t>(at)] = static_cast<std::int16_t>(std::clamp(count, 0, kMost));
  }
  void add(auto at, int more) { set(at, (*this)[at] + more); }

  std::array<std::int16_t, kSize> counts{};
};

BOOST_DEFINE_ENUM_CLASS(BlowKind, natural, fists, style, weapon)

// One way to attack, without what running powers add to it.
struct Blow {
  std::string id, name;
  BlowKind kind{};
  Rate rate{1};
  std::optional<Rate> extra;  // a monk's further attacks
  int to_hit = 0;
  Dice damage, large_damage;
  int bonus = 0;                     // to damage
  std::optional<Dice> first_damage;  // of an iron fist in a style that kicks
  int plus = 0;                      // as which it harms what needs magic
  int guard = 0;                     // by how much using it betters armor class
  std::vector<int> against;          // armor types 0 to 10

  int item = kNobody;  // what must be in the hand
  int pool = kNobody;  // what it draws on, of which there are `stock`
  int stock = 0;
  int follower = kNobody;  // the blow that comes with it, as a bite does with claws
  bool follows = false;

  bool by_strength = false;
  bool by_class = false;  // its rate is the class's
  bool chosen = false;    // a kensai's
  bool quick = false;     // drawn by iaijutsu
  bool two_handed = false;
  bool martial = false;  // it can perform Weapon maneuvers
  bool flawed = false;
  bool shameful = false;  // a ninja's weapon
  int length = 0;         // in feet

  bool ranged = false;
  std::vector<int> ranges;             // in feet
  std::optional<Launcher> specialist;  // with a bow or a crossbow
  bool fine = false;                   // each range counts as one nearer

  Trick trick{};
  Doubles doubles{};
  Dice rounds;
  int magazine = 0, loads = 0;
  std::optional<int> against_small, against_large;  // further, to hit and damage
};
BOOST_DESCRIBE_STRUCT(Blow, (),
                      (id, name, kind, rate, extra, to_hit, damage, large_damage, bonus,
                       first_damage, plus, guard, against, item, pool, stock, follower, follows,
                       by_strength, by_class, chosen, quick, two_handed, martial, flawed, shameful,
                       length, ranged, ranges, specialist, fine, trick, doubles, rounds, magazine,
                       loads, against_small, against_large))

// What running powers add. More is better.
struct Bonus {
  int matrix = 0;  // off the roll to hit armor class 10
  int halves = 0;  // of an attack a round, by the class's rate
  int attacks = 0, to_hit = 0, damage = 0, ac = 0, hp = 0, initiative = 0, move = 0;
  int saves = 0, magic_saves = 0, warded_saves = 0;
  int might_to_hit = 0, might_damage = 0;  // of a greater Strength
};
BOOST_DESCRIBE_STRUCT(Bonus, (),
                      (matrix, halves, attacks, to_hit, damage, ac, hp, initiative, move, saves,
                       magic_saves, warded_saves, might_to_hit, might_damage))

// What a greater Strength gives beyond the fighter's own.
struct Heft {
  int to_hit = 0, damage = 0;
};
BOOST_DESCRIBE_STRUCT(Heft, (), (to_hit, damage))

// A use of ki, or another thing that a fighter may call on.
struct Power {
  std::string id, name, about;
  Feat feat{};
  std::optional<int> uses;        // left today; none if they are not counted
  std::optional<Calling> school;  // whose ki it draws on
  bool whole_day = false;
  int lasts = 0;  // rounds, or strikes
  bool by_strikes = false;
  bool halves = false;  // the damage of a failed save
  Bonus bonus;
  std::vector<int> saves;   // by how much each is better, as of a higher level
  std::vector<Heft> hefts;  // one, or one for each result of `dice`
  Dice dice;                // hit points, healing or Strength
  int figure = 0;
};
BOOST_DESCRIBE_STRUCT(Power, (),
                      (id, name, about, feat, uses, school, whole_day, lasts, by_strikes, halves,
                       bonus, saves, hefts, dice, figure))

// A spell that is prepared, or a monster's power that works like one.
struct Charm {
  std::string id, name;
  int level = 0;
  std::optional<int> uses;
};
BOOST_DESCRIBE_STRUCT(Charm, (), (id, name, level, uses))

// In the order of kSaves, and then poison alone.
enum class Save { death, petrify, wand, breath, spell, poison };
constexpr int kSaveKinds = 6;

// What a fighter is.
struct Breeding {
  bool is_character = false;
  std::optional<Calling> calling;
  int level = 0;  // or hit dice
  Breed breed{};
  bool large = false, spirit = false;
  std::optional<bool> small;
  bool willful = false;  // it yields only by choice
  Morals morals = Morals::neutral;
  std::optional<int> honor;
  std::int64_t xp = 0, xp_per_hp = 0;
  int strength = 10, constitution = 10, bend_bars = 0;
  int move = 12, horse_move = 0;
  std::optional<int> horsemanship;  // the roll needed
};
BOOST_DESCRIBE_STRUCT(Breeding, (),
                      (is_character, calling, level, breed, large, spirit, small, willful, morals,
                       honor, xp, xp_per_hp, strength, constitution, bend_bars, move, horse_move,
                       horsemanship))

struct Defenses {
  Dice hit_dice;  // if its hit points are rolled
  bool fragile = false;
  int first_wounds = 0;  // with which it came
  int ac = 10;
  int flat_ac = 10;  // without shield and Dexterity
  int rear_ac = 10;
  std::optional<int> missile_guard;  // by how much it is better against missiles
  std::optional<int> armor_type;     // by what is worn; none for a monster's hide
  std::vector<int> saves;
  int wisdom_saves = 0;
  int reaction = 0;
  int surprised = 0;  // a monk's own percentage
  int back_protection = 0;
  int weapon_needed = 0, regeneration = 0, magic_resistance = 0;
  Mask immune = 0, halved = 0, halved_or_none = 0;  // of hazards
};
BOOST_DESCRIBE_STRUCT(Defenses, (),
                      (hit_dice, fragile, first_wounds, ac, flat_ac, rear_ac, missile_guard,
                       armor_type, saves, wisdom_saves, reaction, surprised, back_protection,
                       weapon_needed, regeneration, magic_resistance, immune, halved,
                       halved_or_none))

struct Profile : kiai::Profile, Breeding, Defenses {
  int hits_ac_10 = 11;
  int initiative = 0;
  int sweep = 0;            // attacks a round against foes of less than a hit die
  std::vector<Blow> blows;  // the best first
  Mask feats = 0;
  std::vector<Power> powers;
  int ki_points = 0;
  Morals warded = Morals::evil;  // against whom protection is raised
  int backstab = 1;
  std::vector<int> assassination;
  Mask moves = 0;
  std::vector<Move> favourites;
  std::vector<Charm> spells;
  int spell_failure = 0;
  bool cannot_cast = false;
  std::vector<MonsterSpecial> specials;
  std::string band;  // the kept one whose hoard holds the experience for beating it
};
BOOST_DESCRIBE_STRUCT(Profile, (kiai::Profile, Breeding, Defenses),
                      (hits_ac_10, initiative, sweep, blows, feats, powers, ki_points, warded,
                       backstab, assassination, moves, favourites, spells, spell_failure,
                       cannot_cast, specials, band))

// For `in_hand`, beside an item.
constexpr int kEmptyHanded = -1;
constexpr int kAnyWeapon = -2;  // whichever is used first was ready

struct Fighter : kiai::Fighter {
  bool due = false;       // it has yet to act in this round
  bool reprieve = false;  // what disables it came at the same moment as its own action
  Standing fate{};        // that it meets once it has acted
  int count = 0;          // its initiative
  int segments_lost = 0;
  int position = 0;  // in feet along the line between the sides
  int target = kNobody;
  int beset = 0;  // by how many it was singled out
  bool mounted = false;

  int full_hp = 0;
  Health health;
  int subdual = 0, lost_strength = 0, lost_constitution = 0, sick_since = 0;
  Dice sickness;
  Mask plights = 0;
  Tally plight_rounds;
  std::optional<Hold> hold;  // in which it is
  int held_by = kNobody, holding = kNobody, held_since = 0, grabbers = 0;

  int in_hand = kAnyWeapon, dropped = kNobody;
  int guard = 0;
  int next_attack = 0;  // a modifier
  bool skips_attack = false;
  int riposte = kNobody;
  int unloaded = 0;  // of a magazine
  Tally spent;       // of each pool

  Mask running = 0, meditating = 0;  // of its powers
  Tally used, time_left;
  Bonus bonus;
  int strength_roll = 0;  // past the least that the die gives
  int ki_spent = 0, segments_to_go = 0;

  bool defiant = false;  // it can no longer be subdued
  bool steeled = false;  // it has faced fear
  bool has_struck = false, has_killed = false, shamed = false;
  int honor = 0;  // won or lost in a psychic duel
};
BOOST_DESCRIBE_STRUCT(Fighter, (kiai::Fighter),
                      (due, reprieve, fate, count, segments_lost, position, target, beset, mounted,
                       full_hp, health, subdual, lost_strength, lost_constitution, sick_since,
                       sickness, plights, plight_rounds, hold, held_by, holding, held_since,
                       grabbers, in_hand, dropped, guard, next_attack, skips_attack, riposte,
                       unloaded, spent, running, meditating, used, time_left, bonus, strength_roll,
                       ki_spent, segments_to_go, defiant, steeled, has_struck, has_killed, shamed,
                       honor))

BOOST_DEFINE_ENUM_CLASS(Phase, opening, duel, surprise, readied_shots, rounds)
// `side_1` and `side_2` are ambushes, of which that side is the victim.
BOOST_DEFINE_ENUM_CLASS(Surprise, none, rolled, iaijutsu, side_1, side_2)
BOOST_DEFINE_ENUM_CLASS(Sides, none, side_1, side_2, both)

constexpr bool includes(Sides sides, int side) {
  return (static_cast<int>(sides) >> side & 1) != 0;
}

struct Casting {
  int fighter = 0, spell = 0;
};
BOOST_DESCRIBE_STRUCT(Casting, (), (fighter, spell))

struct Fight : Bout {
  std::vector<Fighter> fighters;
  Phase phase{};
  int segment = 0;  // of surprise
  int count = 0;    // the initiative that is acting
  int leader = 0;   // the side that is told first in a tie
  bool someone_fading = false;
  std::vector<Casting> castings;

  Surprise surprise{};
  int distance = 0;
  bool armor_types = false, psychic_duel = false, meditated = false;
  Sides subduing{};
};
BOOST_DESCRIBE_STRUCT(Fight, (Bout),
                      (fighters, phase, segment, count, leader, someone_fading, castings, surprise,
                       distance, armor_types, psychic_duel, meditated, subduing))

using Field = FieldOf<Fight, Profile, Rules>;

void enter(const Entry& entry, Fight& fight, std::vector<Profile>& profiles);
void set_up(Play& play, Field field);
void step(Arena& arena, Field field);
void hurt(Arena& arena, Field field, int fighter, int amount);
void conclude(Arena& arena, Field field);
void refresh(Profile& profile, Field field, int fighter);
std::optional<int> whose_turn(const Fight& fight);
std::vector<std::string> status(const Fight& fight, const Profile& profile, int fighter);
void settle(Scene& scene, Facts& facts, const Fight& fight, std::span<const Profile> profiles,
            int fighter);
void verify(const Fight& fight, std::span<const Profile> profiles);

}  // namespace kiai::oa
