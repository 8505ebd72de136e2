#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/eotfm/rules.hpp"
#include "rules/fight.hpp"

// A fight: the post's bonuses and points, on the combat of B/X D&D.
namespace kiai::eotfm {

// One way to attack, with Accuracy and Savagery counted in.
struct Attack {
  std::string id;
  std::string name;
  bool ranged = false;
  int to_hit = 0;
  Dice dice;  // which a critical hit rolls twice
  int plus = 0;
  std::string lacks;  // its ammunition, if there is none
};
BOOST_DESCRIBE_STRUCT(Attack, (), (id, name, ranged, to_hit, dice, plus, lacks))

// The only attack that an animal has.
constexpr int kUnarmed = 0;

struct Profile : kiai::Profile {
  int first_hp = 0;
  std::optional<Dice> hit_dice;  // if they are rolled for each fight
  int ac = 0;
  int critical = 0;  // the lowest die that is one
  int attacks_a_round = 1;
  std::vector<Attack> attacks;
  int best = 0;
  std::optional<int> best_missile;
  int points = 0;  // of Honor and Infamy
  int home_honor = 0;
  std::optional<std::string> magic;
  std::optional<int> return_chance;

  // Of a hengeyokai.
  std::string animal;
  int animal_ac = 0;
  int changes = 0;  // that are left today
};
BOOST_DESCRIBE_STRUCT(Profile, (kiai::Profile),
                      (first_hp, hit_dice, ac, critical, attacks_a_round, attacks, best,
                       best_missile, points, home_honor, magic, return_chance, animal, animal_ac,
                       changes))

struct Fighter : kiai::Fighter {
  int full_hp = 0;
  int turns = 0;  // that are left in this round, one for each attack
  std::optional<int> target;
  int spent = 0;  // points of Honor and Infamy
  bool animal = false;
  int changes = 0;  // of form, in this fight
};
BOOST_DESCRIBE_STRUCT(Fighter, (kiai::Fighter), (full_hp, turns, target, spent, animal, changes))

// When an automatic fighter parts with Honor or Infamy.
BOOST_DEFINE_ENUM_CLASS(Spending, freely, to_live, never)

struct Fight : Bout {
  std::vector<Fighter> fighters;
  std::optional<int> first;  // the side with the initiative; none if they strike together

  int apart = 0;  // rounds before the sides meet
  Spending spending{};
  bool faces = true;
  bool at_home = false;
  bool knockout = false;
};
BOOST_DESCRIBE_STRUCT(Fight, (Bout), (fighters, first, apart, spending, faces, at_home, knockout))

using Field = FieldOf<Fight, Profile, Rules>;

inline int points_left(const Fight& fight, const Profile& profile, int who) {
  return profile.points + (fight.at_home ? profile.home_honor : 0) - fight.fighters[who].spent;
}

// Lets `who` pay `cost` points, and then each of its allies, and says whether someone did. If
// `usually`, an automatic `who` pays.
bool side_pays(Arena& arena, Field field, int who, std::string_view key, const char* label,
               int cost, bool usually);
// Takes the hit points, and leaves the target standing.
void attack(Arena& arena, Field field, int who, const Attack& with, int target);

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

}  // namespace kiai::eotfm
