#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/who.hpp"
#include "rules/fight.hpp"

// Getting fighters into a fight. Their records are only read.
namespace kiai::app {

// As the page names some: a record of the campaign, or so many of a kind that the game makes.
struct Entrant {
  int side = 0;
  std::optional<Id> id;
  std::string kind;
  std::vector<Pin> pins;
  int count = 1;
};
BOOST_DESCRIBE_STRUCT(Entrant, (), (side, id, kind, pins, count))

// Who a fighter is, outside the fight.
struct Seat {
  std::optional<Id> record;
  bool removed = false;
};
BOOST_DESCRIBE_STRUCT(Seat, (), (record, removed))

struct Muster {
  std::shared_ptr<const Ruleset> ruleset;  // by default the first fighter's
  std::unique_ptr<Battle> battle;
  std::vector<Seat> seats;

  void enter(const Record& record, int side, bool typical);
  // A party stands for its members.
  void enter(const std::string& who, int side, const Opening& opening, LazyBinder binder);
  void enter(std::span<const Entrant> entrants, Binder& binder, std::int64_t seed);

  // Tells apart those of one name, from the fighter at `first` on.
  void number_namesakes(int first = 0) const;
  // Refuses an empty side, and returns the options with their values.
  std::vector<Prompt> set_up(std::span<const Pin> options) const;
  // "Jiro and Kiku", "Kappa ×3"
  [[nodiscard]] std::string side_name(int side) const;
};

bool can_fight(Binder& binder, Id id);

// What the defeated had, each kind of hoard once.
std::vector<Crowd> loot_of(const Muster& muster);

}  // namespace kiai::app
