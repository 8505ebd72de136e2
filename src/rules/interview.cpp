#include "rules/interview.hpp"

#include <unordered_set>

#include "base/error.hpp"

namespace kiai {

Interview::Interview(std::function<void(Play&)> procedure, std::uint64_t seed, Setup setup,
                     Progress progress)
    : procedure_(std::move(procedure)), seed_(seed), setup_(setup) {
  now_ = run(std::move(progress));
  now_.news = 0;
}

Interview::State Interview::run(Progress progress, Detours detours) const {
  if (progress.held) detours.held = *progress.held;
  Replay play(progress.answers, seed_, setup_, std::move(detours));
  State state;
  try {
    procedure_(play);
  } catch (OpenQuestion& question) {
    state.open = std::move(question.prompt);
  }
  state.steps = play.steps();
  state.news = state.steps.size() - std::min(now_.steps.size(), state.steps.size());
  state.watched = play.watched();

  std::unordered_set<std::string> live;
  for (const Answer& answer : play.history()) live.insert(answer.key);
  state.progress.answers = std::move(play.history());
  for (Answer& answer : progress.answers) {
    if (!live.contains(answer.key)) state.progress.answers.push_back(std::move(answer));
  }
  if (progress.held && state.open && state.open->key == progress.held->key) {
    state.progress.held = Answer{.key = state.open->key, .answer = state.open->value};
  }
  return state;
}

const Prompt& Interview::question() const {
  if (open() == nullptr) refuse("Everything is answered already.");
  return *open();
}

void Interview::give(std::string answer, std::optional<By> by, std::optional<std::string> leave) {
  const std::string key = question().key;
  History all = answers();
  const auto old = std::ranges::find(all, key, &Answer::key);
  // A roll that is asked again leaves a dormant answer behind, so that it falls anew next time.
  if (old != all.end()) old->key = fmt::format("{}~{}", key, all.size());
  all.push_back({key, question().dice, std::move(answer), by});
  State next = run({std::move(all)}, {.leave = std::move(leave), .watch = key});
  if (next.open && next.open->key == key) throw InputError(next.open->error);
  now_ = std::move(next);
}

void Interview::answer(std::string_view typed) { give(std::string(typed), By::player); }

void Interview::take_suggestion() { give(question().suggestion, std::nullopt); }

void Interview::edit(std::string_view typed) {
  if (question().kind != Prompt::Kind::basket)
    refuse("This question takes one answer, not a list.");
  now_ = run({answers(), Answer{.key = question().key,
                                .answer = fmt::format("{},{}", question().value, typed)}});
}

// In both of these, the suggestion that was shown stands.
void Interview::finish_part() {
  give(question().suggestion, std::nullopt, question().key.substr(0, question().key.find('.')));
}

void Interview::finish() {
  if (open() != nullptr) give(question().suggestion, std::nullopt, "");
}

void Interview::reopen(std::string_view key) {
  if (std::ranges::count(steps(), key, &Answered::key) == 0)
    refuse("There is no step \"{}\" to change.", key);
  now_ = run({answers(), *std::ranges::find(answers(), key, &Answer::key)});
}

bool Interview::back() {
  const auto last = std::find_if(steps().rbegin(), steps().rend(),
                                 [](const Answered& it) { return it.changeable; });
  if (last == steps().rend()) return false;
  reopen(std::string(last->key));
  return true;
}

}  // namespace kiai
