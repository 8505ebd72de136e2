#include "rules/replay.hpp"

#include "base/error.hpp"

namespace kiai {

// Each new answer moves the stream on, or every question would be suggested the same numbers.
Replay::Replay(const History& answers, std::uint64_t seed, Setup setup, Leave leave)
    : Play(setup), leave_(std::move(leave)), chance_(seed, answers.size()) {
  for (const Answer& answer : answers) answers_[answer.key] = &answer;
}

bool Replay::is_left_to_kiai(std::string_view key) const {
  if (!leave_.under) return false;
  const std::string& under = *leave_.under;
  return under.empty() || key == under || (key.starts_with(under) && key[under.size()] == '.');
}

std::optional<By> Replay::answer(const Key& key, Question& question) {
  const std::optional<By> by = find_answer(key, question);
  outcomes_[key.str()] = fmt::format("{}: {}", key.label(), question.outcome());
  return by;
}

std::optional<By> Replay::find_answer(const Key& key, Question& question) {
  const std::string path = key.str();
  std::string refusal;
  if (const auto saved = answers_.find(path);
      saved != answers_.end() && saved->second->dice == question.dice()) {
    try {
      question.accept(saved->second->answer);
      return saved->second->by;
    } catch (const InputError& error) {
      refusal = error.what();
      question.hold({});
    }
  }
  if (path == leave_.draft.key) question.hold(leave_.draft.answer);
  if (!question.forced() && !is_left_to_kiai(path)) stop(key, question, std::move(refusal));
  question.suggest(chance_);
  return std::nullopt;
}

void Replay::stop(const Key& key, Question& question, std::string refusal) {
  Prompt prompt{.key = key.str(),
                .label = key.label(),
                .dice = question.dice(),
                .refusal = std::move(refusal)};
  question.describe(prompt);
  question.suggest(chance_);
  prompt.suggestion = question.answer();
  throw OpenQuestion{std::move(prompt)};
}

std::vector<Pin> pins_of(const History& history) {
  std::vector<Pin> pins;
  for (const Answer& answer : history) {
    if (answer.by == By::pin) pins.push_back({answer.key, answer.answer});
  }
  return pins;
}

}  // namespace kiai
