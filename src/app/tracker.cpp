#include "app/tracker.hpp"

#include <climits>

#include "app/fight_report.hpp"
#include "app/people.hpp"
#include "app/public_fight.hpp"
#include "base/words.hpp"
#include "games/games.hpp"

namespace kiai::app {
namespace {

constexpr int kLongestFightText = 2'000;
constexpr std::string_view kRunning = "A fight, in round";

campaign::Stored stored_fight(Binder& binder, Id id) {
  campaign::Stored stored = binder.as_gm().at(id);
  if (stored.kind != kind::kFight) throw campaign::NotFound(id);
  return stored;
}

Muster muster_of(Binder& binder, const FightFile& file) {
  const Game& game = game_named(file.game);
  Muster muster{load_ruleset(game, binder.packs_in_force(game)), nullptr, file.seats};
  Reader reader(muster.ruleset->index());
  muster.battle = warfare_of(game).load(reader, file.battle, muster.ruleset->rules());
  const auto is_nobodys = [&](const Condition& it) {
    return it.fighter < 0 || it.fighter >= muster.battle->size();
  };
  if (std::ssize(file.seats) != muster.battle->size() ||
      std::ranges::any_of(file.conditions, is_nobodys))
    refuse("The fight's list of fighters is damaged.");
  return muster;
}

campaign::Card card_of(FightFile& file, const Muster& muster) {
  NodeWriter battle;
  muster.battle->write(battle);
  file.battle = battle.take();
  file.seats = muster.seats;
  return {kind::kFight, file.name, file.game,
          muster.battle->is_over()
              ? result_of(muster)
              : fmt::format("{} {}", kRunning, std::max(muster.battle->round(), 1))};
}

std::string checked_text(std::string_view text, std::string_view what) {
  if (width(text) > kLongestFightText)
    refuse("{} has at most {} letters.", what, with_commas(kLongestFightText));
  return printable(trim(text));
}

void check(const Condition& condition) {
  constexpr Range kBonuses{-100, 100};
  if (trim(condition.name).empty()) refuse("A condition needs a name.");
  if (!Range{1, kLastRound}.contains(condition.rounds.value_or(1)))
    refuse("A condition lasts 1 to {} rounds, or until it is lifted.", kLastRound);
  if (!kBonuses.contains(condition.attack) || !kBonuses.contains(condition.defence))
    refuse("A condition's bonus is from {} to {}.", kBonuses.low, kBonuses.high);
}

}  // namespace

Id Tracker::begin(Binder& binder, Muster muster, std::string_view name) {
  FightFile file{std::string(muster.ruleset->game().id), checked_text(name, "A fight's name")};
  if (file.name.empty()) file.name = public_title(muster);
  const campaign::Card card = card_of(file, muster);
  Id id = 0;
  binder.as_gm().change("Begin the fight " + file.name,
                        [&](campaign::Edit& edit) { id = edit.add(card, to_json(file)).id; });
  return id;
}

bool Tracker::is_running(const campaign::Card& fight) {
  return fight.summary.starts_with(kRunning);
}

Tracker::Tracker(Binder& binder, Id id) : Tracker(binder, stored_fight(binder, id)) {}

Tracker::Tracker(Binder& binder, const campaign::Stored& stored)
    : binder_(binder),
      entry_(stored),
      file_(stored.body),
      muster_(muster_of(binder, file_.value)) {}

Interview Tracker::interview(std::int64_t seed, Progress progress) {
  const auto procedure = [this](Play& play) {
    told_so_far_.clear();
    if (muster_.battle->is_over()) return;
    const std::unique_ptr<Battle> copy = muster_.battle->clone();
    Arena arena(play, told_so_far_, /*asks=*/true);
    try {
      copy->step(arena);
      if (copy->is_over()) copy->conclude(arena);
    } catch (const OpenQuestion&) {
      decider_ = arena.decider;
      throw;
    }
  };
  return {procedure, static_cast<std::uint64_t>(seed), {}, std::move(progress)};
}

void Tracker::apply_conditions() {
  const auto fighters = muster_.battle->fighters();
  for (Fighter* fighter : fighters) *fighter = {fighter->side, fighter->hp, fighter->standing};
  for (const Condition& condition : file_.value.conditions) {
    Fighter& fighter = *fighters[condition.fighter];
    fighter.attack_bonus += condition.attack;
    fighter.defence_bonus += condition.defence;
    fighter.held = fighter.held || condition.held;
  }
}

void Tracker::happen(Play& play, bool asks, FunctionRef<void(Arena&)> work,
                     std::vector<Remark> remarks) {
  Battle& battle = *muster_.battle;
  FightFile& file = file_.value;
  FightStep step{.before = entry_.revision, .remarks = std::move(remarks)};
  const Onlooker onlooker(battle, step.remarks);
  Arena arena(play, step.lines, asks);
  const int round = std::max(battle.round(), 1);
  work(arena);
  if (battle.is_over() && !file.concluded) battle.conclude(arena);
  file.concluded = battle.is_over();
  std::erase_if(file.conditions, [&](Condition& condition) {
    if (!condition.rounds) return false;
    *condition.rounds -= std::max(battle.round() - round, 0);
    if (*condition.rounds > 0) return false;
    arena.tell("{} ends for {}.", condition.name, battle.profile(condition.fighter).name);
    return true;
  });
  apply_conditions();
  onlooker.remark_on_changes(
      step.remarks,
      std::ranges::any_of(play.history(), [](const Answer& it) { return !it.dice.empty(); }));
  step.round = std::min(battle.round(), kLastRound);
  // Real dice are marked as such.
  std::ranges::copy_if(play.history(), std::back_inserter(step.history),
                       [](const Answer& it) { return it.by == By::player && !it.dice.empty(); });
  if (!step.lines.empty()) file.log.push_back(std::move(step));
}

void Tracker::write(campaign::Edit& edit) {
  const campaign::Card card = card_of(file_.value, muster_);
  entry_ = edit.replace(entry_, card, file_.json());
}

void Tracker::save(const std::string& what) {
  binder_.as_gm().change(
      fmt::format("{} in {}", what, entry_.name), [&](campaign::Edit& edit) { write(edit); },
      /*minor=*/true);
}

void Tracker::step(const History& answers, std::int64_t seed, std::span<const Remark> said) {
  if (muster_.battle->is_over()) refuse("The fight is over.");
  Replay play(answers, seed);
  std::vector<Remark> remarks = remark_on_turn(*muster_.battle);
  remarks.insert(remarks.end(), said.begin(), said.end());
  happen(
      play, /*asks=*/true, [&](Arena& arena) { muster_.battle->step(arena); }, std::move(remarks));
  save("A turn");
}

void Tracker::run_on(std::int64_t seed, bool to_the_end) {
  Battle& battle = *muster_.battle;
  if (battle.is_over()) refuse("The fight is over.");
  const int last = to_the_end ? kLastRound : std::max(battle.round(), 1);
  const std::size_t logged = file_.value.log.size();
  for (std::int64_t steps = 0; !battle.is_over() && battle.round() <= last; ++steps) {
    RandomPlay play(nth_seed(seed, steps), {.record = false});
    happen(play, /*asks=*/false, [&](Arena& arena) { battle.step(arena); }, remark_on_turn(battle));
  }
  // They are taken back together.
  for (std::size_t at = logged + 1; at < file_.value.log.size(); ++at)
    file_.value.log[at].before.reset();
  save("Some turns");
}

void Tracker::change_conditions(Arena& arena, const Ruling& ruling) {
  Battle& battle = *muster_.battle;
  std::vector<Condition>& conditions = file_.value.conditions;
  if (const auto lift = ruling.lift) {
    if (*lift < 0 || *lift >= std::ssize(conditions)) refuse("There is no condition {}.", *lift);
    arena.tell("{} ends for {}.", conditions[*lift].name,
               battle.profile(conditions[*lift].fighter).name);
    conditions.erase(conditions.begin() + *lift);
  }
  if (ruling.condition) {
    check(*ruling.condition);
    Condition& added = conditions.emplace_back(*ruling.condition);
    added.fighter = ruling.fighter;
    added.name = checked_text(added.name, "A condition");
    arena.tell("{}: {}{}.", battle.profile(ruling.fighter).name, added.name,
               added.rounds ? ", for " + counted(*added.rounds, "round") : "");
  }
}

void Tracker::apply(Arena& arena, const Ruling& ruling, std::int64_t seed) {
  constexpr int kMostDamage = 100'000;
  Battle& battle = *muster_.battle;
  const int who = ruling.fighter;
  if (who < 0 || who >= battle.size()) refuse("The fight has no fighter {}.", who);
  const std::string name = battle.profile(who).name;
  if (!ruling.note.empty()) arena.tell("{}", checked_text(ruling.note, "A note"));
  if (const auto damage = ruling.damage) {
    if (!Range{-kMostDamage, kMostDamage}.contains(*damage))
      refuse("Damage is at most {}.", with_commas(kMostDamage));
    if (battle.profile(who).most_hp == 0 && battle.round() == 0)
      refuse("{}'s hit points are rolled when the fight begins.", name);
    arena.tell("The GM {} {} {} hp.", *damage < 0 ? "gives" : "costs", name, std::abs(*damage));
    battle.hurt(arena, who, *damage);
  }
  if (ruling.standing || ruling.remove) {
    battle.fighters()[who]->standing = ruling.standing.value_or(Standing::fled);
    muster_.seats[who].removed = ruling.remove;
    arena.tell("{} is {}.", name,
               ruling.remove ? "taken out of the fight" : "now " + id_of(*ruling.standing));
  }
  if (ruling.rout) {
    if (*ruling.rout < 0 || *ruling.rout >= kSides) refuse("A side is 0 or 1.");
    for (Fighter* fighter : battle.fighters()) {
      if (fighter->side == ruling.rout && fighter->fights()) fighter->standing = Standing::fled;
    }
    arena.tell("Side {} is routed.", *ruling.rout + 1);
  }
  change_conditions(arena, ruling);
  const int before = battle.size();
  muster_.enter(ruling.entrants, binder_, seed);
  muster_.number_namesakes(before);
  for (int at = before; at < battle.size(); ++at)
    arena.tell("{} joins side {}.", battle.profile(at).name, battle.fighters()[at]->side + 1);
}

void Tracker::rule(const Ruling& ruling, std::int64_t seed) {
  RandomPlay play(seed, {.record = false});
  const std::size_t logged = file_.value.log.size();
  happen(play, /*asks=*/false, [&](Arena& arena) { apply(arena, ruling, seed); }, {});
  if (file_.value.log.size() == logged) refuse("Say what happens.");
  save("The GM's entry");
}

void Tracker::go_back(int step) {
  const std::vector<FightStep>& log = file_.value.log;
  if (step < 0 || step >= std::ssize(log) || !log[step].before)
    refuse("There is no such step to go back to.");
  if (!file_.value.settled.empty())
    refuse("This fight's results have been applied. Undo that first.");
  const campaign::Stored earlier = binder_.as_gm().version(*log[step].before);
  if (earlier.id != entry_.id) refuse("There is no such step to go back to.");
  binder_.as_gm().change(
      "Go back in " + entry_.name,
      [&](campaign::Edit& edit) { edit.replace(entry_, earlier, earlier.body); },
      /*minor=*/true);
}

Id Tracker::rematch() {
  campaign::Campaign& campaign = binder_.as_gm();
  const std::string first = campaign.version(campaign.touches_of(entry_.id).front().version).body;
  Muster again = muster_of(binder_, Document<FightFile>(first).value);
  again.battle->remember(*muster_.battle);
  return begin(binder_, std::move(again), file_.value.name);
}

void Tracker::make_loot(std::int64_t seed) {
  Battle& battle = *muster_.battle;
  if (!battle.is_over() || !file_.value.loot.empty())
    refuse("Loot is rolled once, when the fight is over.");
  const Order order{.game = file_.value.game, .in_force = sources_of(*muster_.ruleset)};
  binder_.as_gm().change("Roll the loot of " + entry_.name, [&](campaign::Edit& edit) {
    for (const Crowd& crowd : loot_of(muster_)) {
      for (const Record& made :
           make_people(order, {&crowd, 1}, nth_seed(seed, std::ssize(file_.value.loot))))
        file_.value.loot.push_back(binder_.add(edit, made).id);
    }
    if (file_.value.loot.empty()) refuse("The defeated have no treasure that the book rolls.");
    write(edit);
  });
}

void Tracker::settle(Stage& stage) {
  Binder* binder = stage.company().binder;
  const int id = stage.for_all(
      [&] { return stage.play.number({"fight", "The fight's number"}, {1, INT_MAX}, 1); });
  if (binder == nullptr) refuse("Only a campaign's characters fight in its fights.");
  const Tracker fight(*binder, id);
  const Id who = stage.actor().entry->id;
  const auto seat = std::ranges::find(fight.muster_.seats, who, &Seat::record);
  if (!fight.muster_.battle->is_over()) refuse("{} is not over.", fight.entry_.name);
  if (seat == fight.muster_.seats.end()) refuse("{} was not in that fight.", stage.actor().name());
  if (std::ranges::count(fight.file().settled, who) > 0)
    refuse("That fight has been applied to {} already.", stage.actor().name());
  stage.tell("{}. {}", public_title(fight.muster_), result_of(fight.muster_));
  fight.muster_.battle->settle(stage, *stage.actor().record.facts,
                               static_cast<int>(seat - fight.muster_.seats.begin()));
  stage.also.emplace_back([binder, id, who](campaign::Edit& edit) {
    Tracker now(*binder, id);
    now.file_.value.settled.push_back(who);
    now.write(edit);
  });
}

}  // namespace kiai::app
