#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/shared_fight.hpp"

// What is public of a fight, as in public.hpp. Of another's fighter, a player learns its name and
// side, when it acts, a spell card that it calls out, whether it is wounded, and whether it still
// stands.
namespace kiai::app {

// By its sides, as a name that the GM typed may give the plot away.
std::string public_title(const Muster& muster);

// That it is someone's turn, if it is.
std::vector<Remark> remark_on_turn(Battle& battle);

// Notes how the fighters stand before a step, to say afterwards what anyone could see of it.
class Onlooker {
 public:
  // The step is about those whom `so_far` speaks of.
  Onlooker(Battle& battle, std::span<const Remark> so_far);

  void remark_on_changes(std::vector<Remark>& remarks, bool dice_fell) const;

 private:
  Battle& battle_;
  std::vector<Fighter> before_;
  std::string called_;
  std::map<int, std::vector<std::string>> statuses_;
};

struct PublicFighter {
  std::string name;
  int side = 0;
  Standing standing{};
  bool removed = false;
  bool wounded = false;
  bool mine = false;
  // Only of the viewer's own:
  std::optional<int> hp, most_hp;
  std::string summary;
  std::vector<std::string> status;
  std::optional<Id> record;
};
BOOST_DESCRIBE_STRUCT(PublicFighter, (),
                      (name, side, standing, removed, wounded, mine, hp, most_hp, summary, status,
                       record))

struct PublicStep {
  int round = 0;
  std::vector<std::string> lines;
};
BOOST_DESCRIBE_STRUCT(PublicStep, (), (round, lines))

// Its question, steps and conditions are the viewer's own.
struct PublicFight : InterviewView {
  Id id = 0, revision = 0;
  std::string game, name;
  int round = 0;
  std::vector<PublicFighter> fighters;
  std::vector<Condition> conditions;
  std::vector<PublicStep> log;
  std::optional<int> turn, decider;
  std::vector<std::string> told;
  std::string waiting_for;
  std::string result;
};
BOOST_DESCRIBE_STRUCT(PublicFight, (InterviewView),
                      (id, revision, game, name, round, fighters, conditions, log, turn, decider,
                       told, waiting_for, result))

PublicFight public_fight(const SharedFight& fight);

// The latest fights that a player's characters are in, as a roster lists them.
campaign::Page public_fights(Binder& binder, OpenSteps& open_steps);
// Those that wait for the player.
std::vector<Id> fights_asking(Binder& binder, OpenSteps& open_steps);

}  // namespace kiai::app
