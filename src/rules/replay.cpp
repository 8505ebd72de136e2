#include "rules/replay.hpp"

#include "base/error.hpp"

namespace kiai {

// Each new answer moves the stream on, or every question would be suggested the same numbers.
Replay::Replay(const History& answers, std::uint64_t seed, Setup setup, Detours detours)
    : Play(setup), detours_(std::move(detours)), chance_(seed, answers.size()) {
  for (const Answer& answer : answers) answers_[answer.key] = &answer;
}

bool Replay::is_left_to_kiai(std::string_view key) const {
  if (!detours_.leave) return false;
  const std::string& part = *detours_.leave;
  return part.empty() || key == part || (key.starts_with(part) && key[part.size()] == '.');
}

std::optional<By> Replay::answer(const Key& key, Question& question) {
  const std::string path = key.str();
  const std::optional<By> by = find_answer(key, path, question);
  if (path == detours_.watch) {
    watched_ = key.prompt(question);
    watched_->value = question.outcome();
  }
  steps_[path] = {path, key.label(), question.outcome(), by.has_value() || !question.forced()};
  return by;
}

std::optional<By> Replay::find_answer(const Key& key, const std::string& path, Question& question) {
  if (path == detours_.held.key) {
    question.hold(detours_.held.answer);
    stop(key, question, {});
  }
  std::string error;
  const auto saved = answers_.find(path);
  // A pinned roll was a final value, and so is no answer without its pin.
  if (saved != answers_.end() && saved->second->dice == question.dice() &&
      (saved->second->by != By::pin || saved->second->dice.empty())) {
    try {
      question.accept(saved->second->answer);
      return saved->second->by;
    } catch (const InputError& refusal) {
      error = refusal.what();
    }
  }
  if (!question.forced() && !is_left_to_kiai(path)) stop(key, question, std::move(error));
  question.hold({});
  detours_.guess ? question.guess(chance_) : question.suggest(chance_);
  return std::nullopt;
}

void Replay::stop(const Key& key, Question& question, std::string error) {
  Prompt prompt = key.prompt(question);
  prompt.error = std::move(error);
  question.suggest(chance_);
  prompt.suggestion = question.answer();
  throw OpenQuestion{std::move(prompt)};
}

std::vector<Answered> Replay::steps() {
  std::vector<Answered> steps;
  for (const Answer& answer : history()) {
    if (const auto step = steps_.find(answer.key); step != steps_.end())
      steps.push_back(step->second);
  }
  return steps;
}

std::vector<Pin> pins_of(const History& history) {
  std::vector<Pin> pins;
  for (const Answer& answer : history) {
    if (answer.by == By::pin) pins.push_back({answer.key, answer.answer});
  }
  return pins;
}

}  // namespace kiai
