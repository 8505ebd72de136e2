#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/samurai/rules.hpp"

// The facts that play adds to a samurai.
namespace kiai::samurai {

// All that play has added to one quality, or taken from it.
struct Change {
  const Quality* quality = nullptr;
  int by = 0;
};
BOOST_DESCRIBE_STRUCT(Change, (), (quality, by))

struct Health {
  int lost = 0;
  std::vector<int> untreated;  // the wounds that may still have first aid
  bool unconscious = false;
  bool needs_igaku = false;
  bool mortal = false;  // a mortal wound has yet to take its toll of the statistics
};
BOOST_DESCRIBE_STRUCT(Health, (), (lost, untreated, unconscious, needs_igaku, mortal))

// What a roll on a passion leaves behind. One who is exalted was inspired by a critical.
BOOST_DEFINE_ENUM_CLASS(Feeling, inspired, exalted, disheartened, maddened)

struct Mood {
  Feeling feeling{};
  Maybe<Skill> skill;  // that is inspired
};
BOOST_DESCRIBE_STRUCT(Mood, (), (feeling, skill))

struct Annal {
  int year = 0;
  std::string text;
};
BOOST_DESCRIBE_STRUCT(Annal, (), (year, text))

// An earlier head of the house.
struct Forebear {
  int person = 0;
  int from = 0;
  int until = 0;
  int kao = 0;
};
BOOST_DESCRIBE_STRUCT(Forebear, (), (person, from, until, kao))

struct Career {
  int since = 0;
  int year = 0;

  std::vector<Change> changes;
  std::vector<const Quality*> checks;
  std::vector<std::string> checked_passions;  // among those that no table lists
  int kao = 0;
  int points_spent = 0;
  int kao_adjustment = 0;  // the GM's, when bonus points were last counted

  Health health;
  std::optional<Mood> mood;

  int lean_years = 0;  // of poor upkeep, in a row
  int armor_decay = 0;
  int clothing_winters = 0;
  std::vector<int> horse_ages;
  int years_waited = 0;  // for a better match

  std::string death;       // how, if so: "of old age"
  bool succeeded = false;  // by an heir
  std::vector<Forebear> forebears;
  std::vector<Annal> chronicle;
};
BOOST_DESCRIBE_STRUCT(Career, (),
                      (since, year, changes, checks, checked_passions, kao, points_spent,
                       kao_adjustment, health, mood, lean_years, armor_decay, clothing_winters,
                       horse_ages, years_waited, death, succeeded, forebears, chronicle))

constexpr int kOldest = 120;
constexpr int kMostYears = 300;  // in one go, and in a chronicle
constexpr int kMostLost = 100'000;
constexpr int kMostMoney = 1'000'000;

}  // namespace kiai::samurai
