#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/binder.hpp"
#include "app/moves.hpp"

// The list of what is public. A Binder gives a player only what that player owns; all else that
// reaches a player is built here, or for a fight in public_fight.hpp, field by field. Nothing is
// copied whole and then censored, so what is added elsewhere is secret until it is listed.
namespace kiai::app {

struct PublicFact {
  std::string label;
  std::string text;
};
BOOST_DESCRIBE_STRUCT(PublicFact, (), (label, text))

// A player's character as the others know it. The GM's own have none.
struct PublicCard {
  Id id = 0;
  std::string name;
  std::string game;
  std::string owner;
  std::vector<PublicFact> facts;  // the values of its sheet that are for everyone
};
BOOST_DESCRIBE_STRUCT(PublicCard, (), (id, name, game, owner, facts))

std::vector<PublicCard> public_cards(Binder& binder);
// The same without their facts.
std::vector<PublicCard> public_names(Binder& binder);
// For writing on someone else's sheet: "Human bushi".
std::string public_summary(const Record& record);

// What the others are told of a roll from a sheet, an action or a fight, as its label, dice and
// modifiers would tell a ninja or a monster's numbers: whose it is, and how the dice fell. The
// outcome is told only if it is a player's.
campaign::RollWords public_roll(const campaign::Card& roller, std::span<const std::string> faces,
                                std::string_view outcome = {});

struct RollView : campaign::RollWords {
  Id id = 0;
  std::string at;
  std::string by;
  bool real = false;
  bool secret = false;
};
BOOST_DESCRIBE_STRUCT(RollView, (campaign::RollWords), (id, at, by, real, secret))

// None of someone else's secret roll.
std::optional<RollView> roll_for(const Viewer& viewer, const campaign::Roll& roll);
std::vector<RollView> rolls_for(Binder& binder, int limit);

// What the owner of a character may read of a deed, and none if not even its name. A deed that came
// in the character's file has no `id`.
std::optional<std::vector<std::string>> lines_for_owner(const Deed& deed, std::optional<Id> id,
                                                        std::string_view name);
// What is told of the viewer's own.
std::vector<Told> told_for(Binder& binder, std::span<const Told> told);
// Without the GM's own rolls.
InterviewView interview_for(const Viewer& viewer, const Interview& interview);

}  // namespace kiai::app
