#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/interview.hpp"

// An interview as the page drives it: for a draft, an action or a step of a fight.
namespace kiai::app {

BOOST_DEFINE_ENUM_CLASS(Move, answer, suggest, edit, part, finish, back, reopen, keep)

void make_move(Interview& interview, Move move, const std::string& value);
// Has kiai make the GM's own rolls, so that a player is not asked for them. Refuses if one was set.
void pass_the_gms_questions(Interview& interview);

struct InterviewView {
  std::optional<Prompt> question, rolled;
  std::vector<Answered> steps;
};
BOOST_DESCRIBE_STRUCT(InterviewView, (), (question, rolled, steps))

InterviewView view_of(const Interview& interview);

}  // namespace kiai::app
