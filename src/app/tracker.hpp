#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/muster.hpp"
#include "app/stage.hpp"
#include "rules/interview.hpp"

// A running fight, which the campaign holds step by step.
namespace kiai::app {

// Something that the GM has put on a fighter, such as a spell's effect.
struct Condition {
  int fighter = 0;
  std::string name;
  std::optional<int> rounds;  // that are left, with this one; none if it lasts until it is lifted
  int attack = 0;
  int defence = 0;
  bool held = false;
};
BOOST_DESCRIBE_STRUCT(Condition, (), (fighter, name, rounds, attack, defence, held))

// A step as players are told it, which the game's own lines would not do for: they are full of
// numbers. See app/public_fight.hpp.
struct Remark {
  int fighter = 0;
  std::string to_all;
  std::string to_owner;  // in its place
};
BOOST_DESCRIBE_STRUCT(Remark, (), (fighter, to_all, to_owner))

struct FightStep {
  int round = 0;
  std::vector<std::string> lines;
  History history;           // what was answered, where someone was asked
  std::optional<Id> before;  // the revision to go back to
  std::vector<Remark> remarks;
};
BOOST_DESCRIBE_STRUCT(FightStep, (), (round, lines, history, before, remarks))

struct FightFile {
  std::string game;
  std::string name;
  std::vector<Seat> seats;
  Node battle;
  std::vector<Condition> conditions;
  std::vector<FightStep> log;
  bool concluded = false;
  std::vector<Id> settled;  // the characters to whom its results have been applied
  std::vector<Id> loot;
};
BOOST_DESCRIBE_STRUCT(FightFile, (),
                      (game, name, seats, battle, conditions, log, concluded, settled, loot))

// What the GM does between steps. Each part that is given is done.
struct Ruling {
  int fighter = 0;
  std::optional<int> damage;  // negative to heal
  std::optional<Standing> standing;
  bool remove = false;
  std::optional<int> rout;  // a side
  std::optional<Condition> condition;
  std::optional<int> lift;  // a condition, by position
  std::vector<Entrant> entrants;
  std::string note;
};
BOOST_DESCRIBE_STRUCT(Ruling, (),
                      (fighter, damage, standing, remove, rout, condition, lift, entrants, note))

class Tracker {
 public:
  static Id begin(Binder& binder, Muster muster, std::string_view name);
  static bool is_running(const campaign::Card& fight);

  Tracker(Binder& binder, Id id);
  Tracker(const Tracker&) = delete;

  [[nodiscard]] const campaign::Listed& entry() const { return entry_; }
  [[nodiscard]] const FightFile& file() const { return file_.value; }
  [[nodiscard]] const Muster& muster() const { return muster_; }

  // Of the next step. It changes nothing.
  [[nodiscard]] Interview interview(std::int64_t seed, Progress progress = {});
  // As far as the interview's last move took it.
  [[nodiscard]] const std::vector<std::string>& told_so_far() const { return told_so_far_; }
  [[nodiscard]] std::optional<int> decider() const { return decider_; }

  // Each of these is one change of the campaign.
  void step(const History& answers, std::int64_t seed, std::span<const Remark> said = {});
  // Leaves to kiai the steps until the next round has begun, or all of them.
  void run_on(std::int64_t seed, bool to_the_end);
  void rule(const Ruling& ruling, std::int64_t seed);
  // To before a step of the log.
  void go_back(int step);
  // The same fighters as they began, with what they have learnt.
  Id rematch();
  // Makes and keeps what the defeated had.
  void make_loot(std::int64_t seed);

  // The action that applies a finished fight to one who was in it.
  static void settle(Stage& stage);

 private:
  Tracker(Binder& binder, const campaign::Stored& stored);

  // Logs what `work` tells, and then what follows: conditions that end, the end of the fight.
  void happen(Play& play, bool asks, FunctionRef<void(Arena&)> work, std::vector<Remark> remarks);
  void apply(Arena& arena, const Ruling& ruling, std::int64_t seed);
  void change_conditions(Arena& arena, const Ruling& ruling);
  void apply_conditions();
  void save(const std::string& what);
  void write(campaign::Edit& edit);

  Binder& binder_;
  campaign::Listed entry_;
  Document<FightFile> file_;
  Muster muster_;
  std::vector<std::string> told_so_far_;
  std::optional<int> decider_;
};

}  // namespace kiai::app
