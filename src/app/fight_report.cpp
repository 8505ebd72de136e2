#include "app/fight_report.hpp"

#include <map>

#include "app/listing.hpp"
#include "base/words.hpp"
#include "study/estimate.hpp"

namespace kiai::app {
namespace {

using render::Format;
using study::as_percentage;
using study::Estimate;

Estimate mean_rounds(const study::Trials& trials) {
  return study::mean(static_cast<double>(trials.rounds), static_cast<double>(trials.rounds_squared),
                     trials.count);
}

void write_estimate(Writer& out, const Estimate& estimate) {
  out.begin_map();
  for (const auto& [key, figure] :
       {std::pair{"value", estimate.value}, {"low", estimate.low}, {"high", estimate.high}}) {
    out.key(key);
    out.real(figure);
  }
  out.end_map();
}

void write_fighters(Writer& out, Battle& battle, FunctionRef<void(int)> more) {
  out.key("fighters");
  out.begin_list();
  for (int at = 0; at < battle.size(); ++at) {
    const Profile& profile = battle.profile(at);
    out.begin_map();
    out.text_at("name", profile.name);
    out.integer_at("side", battle.fighters()[at]->side);
    out.text_at("summary", profile.summary);
    more(at);
    out.key("unused");
    write(out, profile.unused);
    out.end_map();
  }
  out.end_list();
}

void describe_unused(Sheet& page, Battle& battle) {
  page.section("Not used");
  std::vector<std::string> lists;
  std::map<std::string, std::vector<std::string>> names;
  for (int at = 0; at < battle.size(); ++at) {
    const std::string unused = join(battle.profile(at).unused);
    if (unused.empty()) continue;
    if (!names.contains(unused)) lists.push_back(unused);
    names[unused].push_back(battle.profile(at).name);
  }
  for (const std::string& unused : lists) page.note(join(names[unused]), unused + '.');
}

std::string footer(const Muster& muster, std::span<const Prompt> options, std::int64_t seed) {
  std::vector<std::string> parts = {std::string(muster.ruleset->game().name)};
  for (const Prompt& option : options) parts.push_back(option.key + '=' + option.value);
  parts.push_back(fmt::format("seed {}", seed));
  return join(parts, " · ");
}

void describe_trials(Sheet& page, const Muster& muster, const study::Trials& trials) {
  const Estimate rounds = mean_rounds(trials);
  page.subtitle = fmt::format(
      "{} fights of {:.2f} rounds on average ({:.2f} to {:.2f}). Each range holds with 95% "
      "confidence.",
      with_commas(trials.count), rounds.value, rounds.low, rounds.high);
  Grid outcomes{{"Outcome", "Times", "Chance", "Range"}};
  const auto add = [&](std::string name, std::int64_t times) {
    const Estimate chance = study::proportion(times, trials.count);
    outcomes.add(
        {std::move(name), with_commas(times), as_percentage(chance.value), range_of(chance)});
  };
  for (int side = 0; side < kSides; ++side)
    add(fmt::format("Side {} wins: {}", side + 1, muster.side_name(side)), trials.wins[side]);
  add("Draw", trials.draws);
  page.grid(std::move(outcomes));

  page.section("Fighters");
  Grid fates{{"Name", "Side", "Dies", "Range", "Left down"}};
  Battle& battle = *muster.battle;
  for (int at = 0; at < battle.size(); ++at) {
    const Estimate dies = study::proportion(trials.fates[at].dead, trials.count);
    fates.add({battle.profile(at).name, std::to_string(battle.fighters()[at]->side + 1),
               as_percentage(dies.value), range_of(dies),
               as_percentage(study::proportion(trials.fates[at].down, trials.count).value)});
  }
  page.grid(std::move(fates));
}

struct Round {
  int round = 0;
  std::vector<std::string> lines;
};
BOOST_DESCRIBE_STRUCT(Round, (), (round, lines))

// False if whoever was asked gave up.
bool take_step(Battle& battle, const FightRequest& request, std::int64_t seed,
               std::vector<std::string>& lines) {
  const auto step = [&](Battle& in, Play& play, bool asks) {
    lines.clear();
    Arena arena(play, lines, asks);
    in.step(arena);
    if (in.is_over()) in.conclude(arena);
  };
  if (!request.converse) {
    RandomPlay play(seed, {.record = false});
    step(battle, play, false);
    return true;
  }
  Interview interview([&](Play& play) { step(*battle.clone(), play, true); }, seed, {});
  if (!request.converse(interview)) return false;
  Replay play(interview.answers(), seed);
  step(battle, play, true);
  return true;
}

std::vector<Round> fight_out(Battle& battle, const FightRequest& request, Output& out) {
  std::vector<Round> rounds;
  std::vector<std::string> lines;
  for (std::int64_t steps = 0; !battle.is_over(); ++steps) {
    if (const auto who = battle.whose_turn(); who && request.converse)
      out.remark(fmt::format("{}'s turn, with {} hp.", battle.profile(*who).name,
                             battle.fighters()[*who]->hp));
    if (!take_step(battle, request, nth_seed(request.opening.seed, steps), lines)) break;
    if (battle.round() > kLastRound) break;
    if (rounds.empty() || rounds.back().round != battle.round()) rounds.push_back({battle.round()});
    for (std::string& line : lines) {
      if (request.converse) out.remark(line);
      rounds.back().lines.push_back(std::move(line));
    }
  }
  return rounds;
}

void write_story(Writer& out, const Muster& muster, const std::vector<Round>& rounds,
                 std::int64_t seed) {
  Battle& battle = *muster.battle;
  out.key("winner");
  battle.winner() ? out.integer(*battle.winner()) : out.null();
  out.integer_at("rounds", std::min(battle.round(), kLastRound));
  out.text_at("result", result_of(muster));
  write_fighters(out, battle, [&](int at) {
    out.integer_at("hp", battle.fighters()[at]->hp);
    out.text_at("standing", id_of(battle.fighters()[at]->standing));
  });
  out.key("story");
  write(out, rounds);
  out.integer_at("seed", seed);
}

void describe_story(Sheet& page, const Muster& muster, const std::vector<Round>& rounds) {
  Battle& battle = *muster.battle;
  for (int at = 0; at < battle.size(); ++at)
    page.note(battle.profile(at).name, battle.profile(at).summary + '.');
  for (const Round& round : rounds) {
    page.section(round.round == 0 ? "Before the fight" : fmt::format("Round {}", round.round));
    for (const std::string& line : round.lines) page.note("", line);
  }
  page.section("Result");
  page.note("", result_of(muster));
  Grid end{{"Name", "Side", "Hp", "State"}};
  for (int at = 0; at < battle.size(); ++at) {
    const Fighter& fighter = *battle.fighters()[at];
    std::vector<std::string> state = battle.status(at);
    if (!fighter.fights()) state.insert(state.begin(), label_of(id_of(fighter.standing)));
    end.add({battle.profile(at).name, std::to_string(fighter.side + 1), std::to_string(fighter.hp),
             join(state, "; ")});
  }
  page.grid(std::move(end));
}

}  // namespace

std::string result_of(const Muster& muster) {
  Battle& battle = *muster.battle;
  if (!battle.is_over()) return "The fight is not over.";
  const int round = std::clamp(battle.round(), 1, kLastRound);
  if (const auto side = battle.winner())
    return fmt::format("Side {} wins in round {}: {}.", *side + 1, round, muster.side_name(*side));
  if (battle.round() > kLastRound)
    return fmt::format("A draw: nobody has won after {} rounds.", kLastRound);
  return fmt::format("A draw: nobody is left fighting in round {}.", round);
}

void write_trials(Writer& out, const Muster& muster, const study::Trials& trials,
                  std::int64_t seed) {
  const auto chance = [&](std::int64_t times) {
    write_estimate(out, study::proportion(times, trials.count));
  };
  out.integer_at("trials", trials.count);
  out.key("wins");
  write(out, std::vector(trials.wins.begin(), trials.wins.end()));
  out.integer_at("draws", trials.draws);
  out.key("sides");
  write(out, std::vector{muster.side_name(0), muster.side_name(1)});
  out.key("win_chances");
  out.begin_list();
  std::ranges::for_each(trials.wins, chance);
  out.end_list();
  out.key("draw_chance");
  chance(trials.draws);
  out.key("rounds");
  write_estimate(out, mean_rounds(trials));
  write_fighters(out, *muster.battle, [&](int at) {
    out.integer_at("deaths", trials.fates[at].dead);
    out.key("death_chance");
    chance(trials.fates[at].dead);
    out.key("down_chance");
    chance(trials.fates[at].down);
  });
  out.integer_at("seed", seed);
}

void fight(const FightRequest& request, LazyBinder binder, Output& out) {
  require_format(request.look.format, "A fight",
                 {Format::text, Format::json, Format::md, Format::html, Format::pdf});
  Muster muster;
  for (int side = 0; side < kSides; ++side)
    muster.enter(request.sides[side], side, request.opening, binder);
  const std::vector<Prompt> options = muster.set_up(request.options);
  const std::int64_t seed = request.opening.seed;

  study::Trials trials;
  std::vector<Round> rounds;
  if (request.trials) {
    trials = study::try_fight(*muster.battle, *request.trials, seed, request.control);
    if (trials.count < *request.trials)
      out.remark(fmt::format("Stopped after {} fights.", with_commas(trials.count)));
  } else {
    rounds = fight_out(*muster.battle, request, out);
  }
  if (request.look.format == Format::json) {
    out.buffer() += json_line([&](Writer& json) {
      json.begin_map();
      request.trials ? write_trials(json, muster, trials, seed)
                     : write_story(json, muster, rounds, seed);
      json.end_map();
    });
    return;
  }
  Sheet page;
  page.title = fmt::format("{} against {}", muster.side_name(0), muster.side_name(1));
  request.trials ? describe_trials(page, muster, trials) : describe_story(page, muster, rounds);
  describe_unused(page, *muster.battle);
  page.footer = footer(muster, options, seed);
  print_page(page, request.look, out);
}

}  // namespace kiai::app
