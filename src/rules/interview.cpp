#include "rules/interview.hpp"

#include "base/error.hpp"

namespace kiai {

Interview::Interview(std::function<void(Play&)> procedure, std::uint64_t seed, Setup setup)
    : procedure_(std::move(procedure)), seed_(seed), setup_(setup) {
  now_ = run({}, {});
}

Interview::State Interview::run(const History& answers, Leave leave) const {
  Replay play(answers, seed_, setup_, std::move(leave));
  State state;
  try {
    procedure_(play);
  } catch (OpenQuestion& question) {
    state.open = std::move(question.prompt);
  }
  state.answers = std::move(play.history());
  for (std::size_t i = now_.answers.size(); i < state.answers.size(); ++i) {
    const auto outcome = play.outcomes().find(state.answers[i].key);
    if (outcome != play.outcomes().end()) state.news.push_back(outcome->second);
  }
  return state;
}

void Interview::advance(State next) { earlier_.push_back(std::exchange(now_, std::move(next))); }

void Interview::give(std::string_view typed, std::optional<By> by) {
  History answers = now_.answers;
  answers.push_back({open()->key, open()->dice, std::string(typed), by});
  State next = run(answers, {});
  if (next.open && !next.open->refusal.empty()) throw InputError(next.open->refusal);
  advance(std::move(next));
}

void Interview::answer(std::string_view typed) { give(typed, By::player); }

void Interview::take_suggestion() { give(open()->suggestion, std::nullopt); }

void Interview::edit(std::string_view typed) {
  const std::string basket = fmt::format("{},{}", open()->held, typed);
  advance(run(now_.answers, {.draft = {.key = open()->key, .answer = basket}}));
}

// The suggestion that was shown stands.
void Interview::leave_to_kiai(std::string under) {
  History answers = now_.answers;
  answers.push_back({open()->key, open()->dice, open()->suggestion});
  advance(run(answers, {std::move(under)}));
}

void Interview::finish_part() { leave_to_kiai(open()->key.substr(0, open()->key.find('.'))); }

void Interview::finish() { leave_to_kiai(""); }

bool Interview::back() {
  if (earlier_.empty()) return false;
  now_ = std::move(earlier_.back());
  now_.news.clear();
  earlier_.pop_back();
  return true;
}

}  // namespace kiai
