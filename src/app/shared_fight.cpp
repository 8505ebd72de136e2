#include "app/shared_fight.hpp"

#include <ranges>

#include "app/create.hpp"
#include "app/tray.hpp"

namespace kiai::app {

SharedFight::SharedFight(Binder& binder, Id id, OpenSteps& open_steps)
    : binder_(binder), whole_(binder.behind_the_screen()) {
  const std::optional<std::string>& player = binder.viewer().player;
  try {
    tracker_.emplace(whole_, id);
  } catch (const InputError&) {
    if (!player) throw;
    throw campaign::NotFound(id);
  }
  for (const Seat& seat : tracker_->file().seats) {
    const Id record = seat.record.value_or(0);
    players_.push_back(whole_.has(record) ? whole_.stored(record).owner : "");
  }
  if (player && std::ranges::count(players_, *player) == 0) throw campaign::NotFound(id);
  open_ = &open_steps[id];
  begin_step();
}

void SharedFight::begin_step() {
  const Id revision = tracker_->entry().revision;
  if (open_->revision != revision) *open_ = {revision, fresh_seed()};
  interview_.emplace(tracker_->interview(open_->seed, open_->progress));
}

std::optional<int> SharedFight::decider_of(const std::string& key) const {
  const auto found = open_->deciders.find(key);
  return found == open_->deciders.end() ? std::nullopt : std::optional(found->second);
}

std::string SharedFight::player_of(std::optional<int> fighter) const {
  return fighter && *fighter >= 0 && *fighter < std::ssize(players_) ? players_[*fighter] : "";
}

bool SharedFight::is_viewers(std::optional<int> fighter) const {
  return player_of(fighter) == binder_.viewer().player;
}

std::string SharedFight::waiting_for() const {
  return interview_->open() != nullptr ? player_of(tracker_->decider()) : "";
}

void SharedFight::require_say(const std::string& key, std::optional<Move> move) const {
  const Prompt* open = interview_->open();
  const bool is_player = binder_.viewer().player.has_value();
  // A player cannot find out the key of another's question by guessing it.
  if ((is_player && waiting_for() != binder_.viewer().player) ||
      (!key.empty() && (open == nullptr || open->key != key))) {
    throw campaign::Conflict("The fight is not waiting for that answer.");
  }
  if (!is_player || move == Move::answer || move == Move::suggest || move == Move::finish) return;
  // A slip of the finger can be taken back, until dice have fallen or another has answered.
  for (const Answered& step : std::views::reverse(interview_->steps())) {
    if (!step.changeable) continue;
    const auto answer = std::ranges::find(interview_->answers(), step.key, &Answer::key);
    if (move == Move::back && is_viewers(decider_of(step.key)) && answer->dice.empty()) return;
    break;
  }
  throw campaign::GmOnly("take that back");
}

void SharedFight::answer(Move move, const std::string& value) {
  const Prompt* open = interview_->open();
  if (open != nullptr && tracker_->decider()) open_->deciders[open->key] = *tracker_->decider();
  make_move(*interview_, move, value);
}

void SharedFight::move(const std::string& key, std::optional<Move> move, const std::string& value) {
  require_say(key, move);
  const bool by_player = binder_.viewer().player.has_value();
  const bool finishing = move == Move::finish || move == Move::part;
  const std::string asked = waiting_for();
  const History before = interview_->answers();
  if (move && !finishing) answer(*move, value);
  while (const Prompt* open = interview_->open()) {
    const bool the_gms = waiting_for().empty();
    const bool own = waiting_for() == asked || (the_gms && !by_player);
    // A player's turn does not wait for the GM's dice.
    const bool goes_on = (finishing && own) || (by_player && the_gms && !open->dice.empty());
    if (!goes_on) break;
    answer(Move::suggest, "");
  }
  open_->progress = interview_->progress();

  // The GM's own fighters roll behind the screen.
  Battle& battle = *tracker_->muster().battle;
  for (int at = 0; at < battle.size(); ++at) {
    if (players_[at].empty()) continue;
    log_new_rolls(binder_, {.name = battle.profile(at).name, .owner = players_[at]}, "the fight",
                  before, *interview_, [&](const std::string& it) { return decider_of(it) == at; });
  }
  if (interview_->open() == nullptr) take_step();
}

void SharedFight::take_step() {
  std::vector<Remark> said;
  for (const Answered& step : interview_->steps()) {
    if (const auto fighter = decider_of(step.key); !player_of(fighter).empty())
      said.push_back({*fighter, "",
                      fmt::format("{}{} {}.", step.label, step.label.ends_with('?') ? "" : ":",
                                  step.outcome)});
  }
  tracker_->step(interview_->answers(), open_->seed, said);
  begin_step();
}

}  // namespace kiai::app
