#include "app/public_fight.hpp"

#include "app/fight_report.hpp"
#include "base/words.hpp"

namespace kiai::app {
namespace {

const char* how_it_stands(Standing standing) {
  constexpr std::array kWords = {"fights again", "is beaten", "leaves the fight", "is down",
                                 "is dead"};
  return kWords[static_cast<int>(standing)];
}

// Empty if nothing has been.
std::string card_called(Battle& battle) {
  const std::optional<Spotlight> lit = battle.spotlight();
  if (!lit) return "";
  return fmt::format("{} calls “{}”.", battle.profile(lit->fighter).name, lit->name);
}

PublicFighter public_fighter(const SharedFight& fight, int at) {
  Battle& battle = *fight.tracker().muster().battle;
  const Fighter& fighter = *battle.fighters()[at];
  const Profile& profile = battle.profile(at);
  const Seat& seat = fight.tracker().file().seats[at];
  PublicFighter seen{profile.name,
                     fighter.side,
                     fighter.standing,
                     seat.removed,
                     fighter.hp < profile.most_hp,
                     fight.is_viewers(at)};
  if (!seen.mine) return seen;
  seen.hp = fighter.hp;
  seen.most_hp = profile.most_hp;
  seen.summary = profile.summary;
  seen.status = battle.status(at);
  seen.record = seat.record;
  return seen;
}

PublicStep public_step(const SharedFight& fight, const FightStep& step) {
  PublicStep seen{step.round};
  for (const auto& [fighter, to_all, to_owner] : step.remarks) {
    const std::string& line = fight.is_viewers(fighter) && !to_owner.empty() ? to_owner : to_all;
    if (!line.empty()) seen.lines.push_back(line);
  }
  return seen;
}

InterviewView own_questions(const SharedFight& fight) {
  InterviewView whole = view_of(fight.interview());
  InterviewView own;
  std::ranges::copy_if(whole.steps, std::back_inserter(own.steps), [&](const Answered& it) {
    return fight.is_viewers(fight.decider_of(it.key));
  });
  if (whole.rolled && fight.is_viewers(fight.decider_of(whole.rolled->key)))
    own.rolled = std::move(whole.rolled);
  if (!whole.question || !fight.is_viewers(fight.tracker().decider())) return own;
  own.question = std::move(whole.question);
  // An option whose id is a number is a fighter, and is described by its hit points.
  for (Prompt::Entry& entry : own.question->entries) {
    if (to_integer(entry.id)) entry.about.clear();
  }
  return own;
}

void for_each_own_fight(Binder& binder, OpenSteps& open_steps, bool only_running,
                        FunctionRef<void(const SharedFight&)> take) {
  constexpr int kLatest = 10;
  const campaign::Query query{.kinds = {kind::kFight}, .limit = kLatest};
  for (const campaign::Listed& entry : binder.behind_the_screen().roster(query).entries) {
    if (only_running && !Tracker::is_running(entry)) continue;
    try {
      take(SharedFight(binder, entry.id, open_steps));
    } catch (const campaign::NotFound&) {
      continue;
    }
  }
}

}  // namespace

std::string public_title(const Muster& muster) {
  return fmt::format("{} against {}", muster.side_name(0), muster.side_name(1));
}

std::vector<Remark> remark_on_turn(Battle& battle) {
  const std::optional<int> who = battle.whose_turn();
  if (!who) return {};
  return {{*who, battle.profile(*who).name + " acts."}};
}

Onlooker::Onlooker(Battle& battle, std::span<const Remark> so_far)
    : battle_(battle), called_(card_called(battle)) {
  for (const Remark& remark : so_far) statuses_[remark.fighter] = battle.status(remark.fighter);
  before_.reserve(battle.size());
  for (const Fighter* fighter : battle.fighters()) before_.push_back(*fighter);
}

void Onlooker::remark_on_changes(std::vector<Remark>& remarks, bool dice_fell) const {
  const bool in_a_turn = !remarks.empty() && !remarks.front().to_all.empty();
  const std::size_t before = remarks.size();
  if (const std::string called = card_called(battle_); !called.empty() && called != called_)
    remarks.push_back({.to_all = called});
  for (const auto& [at, status] : statuses_) {
    if (const auto now = battle_.status(at); now != status && !now.empty())
      remarks.push_back(
          {at, "", fmt::format("{}: {}.", battle_.profile(at).name, join(now, "; "))});
  }
  for (int at = 0; at < battle_.size(); ++at) {
    const Fighter& now = *battle_.fighters()[at];
    const std::string& name = battle_.profile(at).name;
    if (at >= std::ssize(before_)) {
      remarks.push_back({at, fmt::format("{} joins side {}.", name, now.side + 1)});
      continue;
    }
    if (const int lost = before_[at].hp - now.hp; lost != 0) {
      remarks.push_back({at, lost > 0 ? name + " is hurt." : "",
                         fmt::format("{} {} {} hp, and has {}.", name, lost > 0 ? "loses" : "gains",
                                     std::abs(lost), now.hp)});
    }
    if (now.standing != before_[at].standing)
      remarks.push_back({at, fmt::format("{} {}.", name, how_it_stands(now.standing))});
  }
  // A duel's hits come off a pool, and hurt nobody.
  const bool showed = std::ranges::any_of(std::span(remarks).subspan(before),
                                          [](const Remark& it) { return !it.to_all.empty(); });
  if (in_a_turn && dice_fell && !showed && called_.empty())
    remarks.push_back({.to_all = "Nobody is hurt."});
}

PublicFight public_fight(const SharedFight& fight) {
  const Tracker& tracker = fight.tracker();
  Battle& battle = *tracker.muster().battle;
  PublicFight view{own_questions(fight),           tracker.entry().id,
                   tracker.entry().revision,       tracker.file().game,
                   public_title(tracker.muster()), std::min(battle.round(), kLastRound)};
  for (int at = 0; at < battle.size(); ++at) view.fighters.push_back(public_fighter(fight, at));
  std::ranges::copy_if(tracker.file().conditions, std::back_inserter(view.conditions),
                       [&](const Condition& it) { return fight.is_viewers(it.fighter); });
  for (const FightStep& step : tracker.file().log) {
    if (PublicStep seen = public_step(fight, step); !seen.lines.empty())
      view.log.push_back(std::move(seen));
  }
  if (battle.is_over()) {
    view.result = result_of(tracker.muster());
    return view;
  }
  view.turn = battle.whose_turn();
  view.waiting_for = fight.waiting_for();
  if (!view.question) return view;
  view.decider = tracker.decider();
  if (const auto lit = battle.spotlight(); lit && lit->fighter != view.decider)
    view.told = {card_called(battle)};
  return view;
}

campaign::Page public_fights(Binder& binder, OpenSteps& open_steps) {
  campaign::Page page;
  for_each_own_fight(binder, open_steps, /*only_running=*/false, [&](const SharedFight& fight) {
    const campaign::Listed& entry = fight.tracker().entry();
    // Its summary is the round, or who won.
    page.entries.push_back(
        {{entry.kind, public_title(fight.tracker().muster()), entry.game, entry.summary},
         entry.id,
         entry.revision});
  });
  page.total = std::ssize(page.entries);
  return page;
}

std::vector<Id> fights_asking(Binder& binder, OpenSteps& open_steps) {
  std::vector<Id> ids;
  for_each_own_fight(binder, open_steps, /*only_running=*/true, [&](const SharedFight& fight) {
    if (fight.waiting_for() == binder.viewer().player) ids.push_back(fight.tracker().entry().id);
  });
  return ids;
}

}  // namespace kiai::app
