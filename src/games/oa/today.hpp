#pragma once

#include <string>
#include <vector>

#include "games/oa/rules.hpp"
#include "rules/basket.hpp"

namespace kiai::oa {

struct Character;

BOOST_DEFINE_ENUM_CLASS(Vitality, standing,
                        last_stand,  // a sohei who fights on
                        dying,       // loses a hit point a round
                        helpless,    // tended, but not yet above 0
                        dead,
                        gone)  // past raising

// A hengeyokai's.
BOOST_DEFINE_ENUM_CLASS(Guise, human, bipedal, animal)

struct Health {
  Vitality vitality{};
  int wounds = 0;
  int cushion = 0;  // hit points that are lost first
  int weak_days = 0;
  int days_rested = 0;  // without a break
};
BOOST_DESCRIBE_STRUCT(Health, (), (vitality, wounds, cushion, weak_days, days_rested))

// A feature or a Ki power that is in effect.
struct Running {
  Maybe<Feature> feature;
  Maybe<KiPower> power;
  int left = 0;    // rounds, or strikes
  int figure = 1;  // or what was rolled for Strength
  std::string against;
};
BOOST_DESCRIBE_STRUCT(Running, (), (feature, power, left, figure, against))

struct Barded {
  const Item* steed = nullptr;
  const Item* barding = nullptr;
};
BOOST_DESCRIBE_STRUCT(Barded, (), (steed, barding))

// How a character stands just now: wounds, what is spent, and what is running.
struct Today {
  Health health;
  int revivals = 0;
  Guise guise{};
  Basket<Feature> used;
  int ki_spent = 0;  // of the Ki variant's points
  std::vector<Running> running;
  Basket<Spell> cast;     // since they were prepared
  bool has_cast = false;  // since the last sleep
  std::vector<Barded> barded;
};
BOOST_DESCRIBE_STRUCT(Today, (),
                      (health, revivals, guise, used, ki_spent, running, cast, has_cast, barded))

inline constexpr Rule kDeath{"death", "The dead do nothing, and not all can be raised",
                             "Oriental Adventures, Constitution"};

// A character to whom nothing has happened stores no `Today`.
const Today& today_of(const Character& character);
Today& change_today(Character& character);

bool is_dead(const Character& character);
Bar bar_if_dead(const Character& character, const Rules& rules);

}  // namespace kiai::oa
