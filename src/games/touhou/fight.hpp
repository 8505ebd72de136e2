#pragma once

#include "games/touhou/character.hpp"
#include "rules/fight.hpp"

// The state of a fight: a spell-card duel, or ordinary combat on the ground or in the air.
namespace kiai::touhou {

// This game's own `Standing` is an NPC's rank.
using Fate = kiai::Standing;

constexpr int kSquare = 5;  // feet
constexpr int kMostInAFight = 10'000'000;

template <class Enum>
struct Set {
  int bits = 0;

  [[nodiscard]] bool has(Enum it) const { return (bits >> static_cast<int>(it) & 1) != 0; }
  [[nodiscard]] bool meets(Set other) const { return (bits & other.bits) != 0; }
  void add(Enum it) { bits |= 1 << static_cast<int>(it); }
  void remove(Enum it) { bits &= ~(1 << static_cast<int>(it)); }
  void add(const std::vector<Enum>& all) {
    for (const Enum it : all) add(it);
  }

  BOOST_DESCRIBE_CLASS(Set, (), (bits), (), ())
};

// The dice of one type of damage.
struct Part {
  Dice dice;
  Energy energy{};
};
BOOST_DESCRIBE_STRUCT(Part, (), (dice, energy))

// One way to attack.
struct Arm {
  std::string name;
  Approach approach{};
  int feet = kSquare;
  int to_hit = 0;
  int threat = 20;
  std::vector<int> later;   // what each further attack of a full attack adds
  std::optional<int> then;  // the arm that makes those, if this one cannot

  Dice dice;  // of all its parts
  int plus = 0;
  std::vector<Part> parts;
  Set<Energy> energies;
  bool muscle_powered = false;
  int pierces_armor = 0, pierces_field = 0;
  std::vector<Rider> riders;
  Set<Perk> perks;

  int shots = 0;  // if they are limited
  int ep = 0;
  int dc = 0;  // if set, a Reflex save takes the place of attack and defense
  Dice recharge;

  // Of a spell card.
  int rank = 0;
  std::string design;   // which tells it from a namesake
  std::string picture;  // its title on the sheet
  int duel_bonus = 0;
  int area = 0;  // ranks
  bool short_range = false;
  bool single_use = false;
  Set<Danmaku> patterns;

  [[nodiscard]] bool is_card() const { return rank > 0; }
};
BOOST_DESCRIBE_STRUCT(Arm, (),
                      (name, approach, feet, to_hit, threat, later, then, dice, plus, parts,
                       energies, muscle_powered, pierces_armor, pierces_field, riders, perks, shots,
                       ep, dc, recharge, rank, design, picture, duel_bonus, area, short_range,
                       single_use, patterns))

// Her own Flight, or a broomstick's.
struct Wings {
  int ranks = 0;
  int top = 0;  // feet a turn
  int check = 0;
  int initiative = 0;
  bool limited = false;  // cannot hover, and fires only ahead
};
BOOST_DESCRIBE_STRUCT(Wings, (), (ranks, top, check, initiative, limited))

// One that is faster than its rider, who then has its wings.
struct Broom {
  int hp = 0, armor = 0, defense = 0;
  int ceiling = 0;
  std::optional<Wings> boosted;
  int boost_damage = 0;
  Wings without;              // her own
  std::optional<int> damage;  // that it came with
};
BOOST_DESCRIBE_STRUCT(Broom, (),
                      (hp, armor, defense, ceiling, boosted, boost_damage, without, damage))

struct Guard {
  int ac = 0;
  int unarmed = 0, melee = 0, ranged = 0;  // the defense skills
  int tumble = 0;                          // ranks
  int free_defenses = 1;                   // in a round
  int armor = 0;
  int porous = 0;  // of that, what energy ignores
  int force_field = 0;
  bool ablative = false;
  bool dodge = false, evasion = false, uncanny_dodge = false;
  int fortitude = 0, reflex = 0, will = 0;
  Set<Energy> immune, resists, weak;
  Set<Proof> proof;
  std::vector<Ward> wards;
  std::vector<Energy> blocked;  // of which her force field stops twice as much
  std::optional<int> airy;      // the percent chance that a piercing attack passes through
};
BOOST_DESCRIBE_STRUCT(Guard, (),
                      (ac, unarmed, melee, ranged, tumble, free_defenses, armor, porous,
                       force_field, ablative, dodge, evasion, uncanny_dodge, fortitude, reflex,
                       will, immune, resists, weak, proof, wards, blocked, airy))

struct Profile : kiai::Profile {
  int level = 1;
  int rating = 1;  // 0 or less is a fraction
  Dice hit_dice;   // if they are rolled for each fight
  Scores scores;   // 0 for one that she lacks
  int ep = 0;
  int initiative = 0;
  int speed = 0;
  int regeneration = 0;  // hit points a round
  int exorcism = 0;      // ranks
  int flight = 0;        // ranks of her own
  bool evil = false, unholy = false;
  bool sneak_attack = false;
  Guard guard;
  Wings wings;
  std::vector<Arm> arms;
  std::vector<Faced> faced;
  Wounds wounds;  // that she came with
  std::optional<Broom> broom;
  std::string insubstantial;     // the name of the attribute, if she has it
  std::optional<int> temporary;  // points
};
BOOST_DESCRIBE_STRUCT(Profile, (kiai::Profile),
                      (level, rating, hit_dice, scores, ep, initiative, speed, regeneration,
                       exorcism, flight, evil, unholy, sneak_attack, guard, wings, arms, faced,
                       wounds, broom, insubstantial, temporary))

struct Ailments {
  int paralyzed = 0, blinded = 0, sickened = 0, exorcised = 0;  // rounds left
  int incapacitated = 0, burning = 0;                           // the DC to end it
  Dice flames;
  Scores weakened;
};
BOOST_DESCRIBE_STRUCT(Ailments, (),
                      (paralyzed, blinded, sickened, exorcised, incapacitated, burning, flames,
                       weakened))

// In feet.
struct Spot {
  int x = 0, y = 0, height = 0;
};
BOOST_DESCRIBE_STRUCT(Spot, (), (x, y, height))

BOOST_DEFINE_ENUM_CLASS(Load, light, medium, heavy)

// Where a fighter is in air combat, and how she is moving.
struct Track : Spot {
  int heading = 0;  // in eighths of a turn, to the left from east
  int rank = 1;     // of Flight in use
  int feet = 0;     // flown in her last turn
  Load load{};
  bool fly_spell = false;
  std::optional<int> spinning;  // out of control: the rounds until she may try to regain it
  int fallen = 0;
};
BOOST_DESCRIBE_STRUCT(Track, (Spot), (heading, rank, feet, load, fly_spell, spinning, fallen))

// What a fight changes of a broomstick.
struct Wear {
  int damage = 0;
  bool boosted = false;
};
BOOST_DESCRIBE_STRUCT(Wear, (), (damage, boosted))

struct Fighter : kiai::Fighter {
  int most_hp = 0;
  Wounds wounds;
  Ailments ailments;
  bool stable = false;
  int first_stock = 0;
  int field_worn = 0;
  bool field_down = false;
  std::optional<bool> incorporeal;
  std::optional<int> temporary_spent;

  // In ordinary combat.
  int initiative = 0;
  std::optional<int> target;
  bool has_acted = false;
  bool exposed = false;  // by using a card: no defense skill until her next turn
  int defenses = 0;      // since her last turn
  Track track;
  std::optional<Wear> broom;  // none while it is untouched

  // In a duel.
  int pool = 0;
  int bombs = 0;  // left
  int experience = 0, experience_spent = 0;
  int seeking = 0;     // attacks in a row with that pattern
  bool leads = false;  // would rather attack first
};
BOOST_DESCRIBE_STRUCT(Fighter, (kiai::Fighter),
                      (most_hp, wounds, ailments, stable, first_stock, field_worn, field_down,
                       initiative, target, has_acted, exposed, defenses, track, pool, bombs,
                       experience, experience_spent, seeking, leads, incorporeal, broom,
                       temporary_spent))

// The patterns of one attack.
struct Volley {
  Set<Danmaku> kinds;
  int count = 0;  // with the repeats
  int flowers = 0, lasers = 0;

  [[nodiscard]] bool has(Danmaku kind) const { return kinds.has(kind); }
};
BOOST_DESCRIBE_STRUCT(Volley, (), (kinds, count, flowers, lasers))

// What a fight changes of an arm.
struct Stock {
  int used = 0;
  int ready = 0;  // the round in which it has recharged
  bool bombed = false, jammed = false;
  // In a duel.
  bool known = false;  // to the other duellist
  Volley usual;
  int promise = 0;  // of the card with those patterns
};
BOOST_DESCRIBE_STRUCT(Stock, (), (used, ready, bombed, jammed, known, usual, promise))

// One who has passed a save against a card's effect passes the later ones too.
struct Immunity {
  int fighter = 0;
  int stock = 0;
  Affliction to{};

  friend bool operator==(const Immunity&, const Immunity&) = default;
};
BOOST_DESCRIBE_STRUCT(Immunity, (), (fighter, stock, to))

BOOST_DEFINE_ENUM_CLASS(Mode, duel, ordinary, air)
// Each side is a bit.
BOOST_DEFINE_ENUM_CLASS(Sides, none, side_1, side_2, both)

// Its duellists are the first two fighters.
struct Duel {
  int pool = 0;  // at the start
  std::string wager;
  std::optional<int> challenger;  // if none, a toss decides
  bool rematch = false;
  bool exhibition = false;

  std::optional<int> attacker;  // of the latest round, once it is known who begins
  std::optional<int> card;      // that she declared
  Volley volley;
  bool declared = false;  // and the defender has yet to answer it
};
BOOST_DESCRIBE_STRUCT(Duel, (),
                      (pool, wager, challenger, rematch, exhibition, attacker, card, volley,
                       declared))

struct Fight : Bout {
  std::vector<Fighter> fighters;
  std::vector<Stock> stocks;  // of all their arms
  std::vector<Immunity> immunities;

  Mode mode = Mode::ordinary;
  bool no_armor = false;
  int distance = 0;  // at the start
  int altitude = 0;
  int square = kSquare;  // of the scale
  std::optional<Sides> incorporeal;

  std::vector<int> order;  // of those who have rolled initiative
  int next = 0;            // a position in that
  Duel duel;
};
BOOST_DESCRIBE_STRUCT(Fight, (Bout),
                      (fighters, stocks, immunities, mode, no_armor, distance, altitude, square,
                       order, next, duel, incorporeal))

inline bool is_incorporeal(const Fight& fight, int side) {
  return (static_cast<int>(fight.incorporeal.value_or(Sides::none)) >> side & 1) != 0;
}

using Field = FieldOf<Fight, Profile, Rules>;
using Profiles = std::span<const Profile>;

void enter(const kiai::Entry& entry, Fight& fight, std::vector<Profile>& profiles);
void set_up(Play& play, Field field);
void step(Arena& arena, Field field);
void conclude(Arena& arena, Field field);
void refresh(Profile& profile, Field field, int fighter);
void hurt(Arena& arena, Field field, int fighter, int amount);
void remember(Fight& fight, const Fight& earlier);
std::optional<int> whose_turn(const Fight& fight);
std::vector<std::string> status(const Fight& fight, const Profile& profile, int fighter);
std::optional<Spotlight> spotlight(const Fight& fight, Profiles profiles);
void settle(Scene& scene, Facts& facts, const Fight& fight, Profiles profiles, int fighter);
void verify(const Fight& fight, Profiles profiles);

}  // namespace kiai::touhou
