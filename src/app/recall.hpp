#pragma once

#include <optional>
#include <vector>

#include "app/binder.hpp"
#include "rules/replay.hpp"

// The questions of a past change, for whoever would amend it. A story keeps only keys and answers,
// so the rule is run again on those who took part, as they were then. Nothing is changed.
namespace kiai::app {

struct Recollection {
  std::vector<Answered> steps;
  std::optional<Prompt> question;
};
BOOST_DESCRIBE_STRUCT(Recollection, (), (steps, question))

// Its answers in words, as far as today's rules still ask for them.
Recollection recall_steps(Binder& binder, Id record, Id change);
// The question with the key of `held`, if there is one. A basket holds that value.
Recollection recall_question(Binder& binder, Id record, Id change, const Pin& held);

}  // namespace kiai::app
