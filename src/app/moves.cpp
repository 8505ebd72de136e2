#include "app/moves.hpp"

#include "campaign/campaign.hpp"

namespace kiai::app {

void make_move(Interview& interview, Move move, const std::string& value) {
  switch (move) {
    case Move::answer:
      return interview.answer(value);
    case Move::suggest:
      return interview.take_suggestion();
    case Move::edit:
      return interview.edit(value);
    case Move::part:
      return interview.finish_part();
    case Move::finish:
      return interview.finish();
    case Move::reopen:
      return interview.reopen(value);
    case Move::back:
      if (!interview.back()) refuse("This is the first question.");
      return;
    case Move::keep:
      refuse("Only a draft is kept by a move of its own.");
  }
}

void pass_the_gms_questions(Interview& interview) {
  while (interview.open() != nullptr && interview.open()->audience == Audience::gm)
    interview.take_suggestion();
  for (const Answer& answer : interview.answers()) {
    if (answer.audience == Audience::gm && answer.by) throw campaign::GmOnly("set " + answer.key);
  }
}

InterviewView view_of(const Interview& interview) {
  InterviewView view{.steps = interview.steps()};
  if (interview.open() != nullptr) view.question = *interview.open();
  // A roll is not shown before it is made.
  if (view.question && view.question->kind == Prompt::Kind::roll) view.question->suggestion.clear();
  if (const auto& last = interview.just_answered(); last && last->kind == Prompt::Kind::roll)
    view.rolled = last;
  return view;
}

}  // namespace kiai::app
