#include "app/muster.hpp"

#include <map>

#include "app/party.hpp"
#include "base/words.hpp"
#include "games/games.hpp"

namespace kiai::app {
namespace {

// Answers with the options given, or else the suggestions, and notes each question for a form.
class OptionsForm final : public Play {
 public:
  explicit OptionsForm(std::span<const Pin> given) : Play({.record = false}), given_(given) {}

  std::vector<Prompt> fields;

 private:
  std::optional<By> answer(const Key& key, Question& question) override {
    const auto given =
        std::ranges::find_if(given_, [&](auto& it) { return same_key(it.key, key.str()); });
    try {
      given != given_.end() ? question.pin(given->value) : question.suggest(chance_);
    } catch (const InputError& error) {
      refuse("{}: {}", key.str(), error.what());
    }
    fields.push_back(key.prompt(question));
    fields.back().value = question.answer();
    return std::nullopt;
  }
  Chance& chance() override { return chance_; }

  std::span<const Pin> given_;
  SeededChance chance_{0};
};

// "Kappa 2" is "Kappa".
std::string_view without_number(std::string_view name) {
  const auto space = name.rfind(' ');
  return space != name.npos && to_integer(name.substr(space + 1)) ? name.substr(0, space) : name;
}

void enter_kept(Muster& muster, const Record& record, int side, Binder& binder,
                std::span<const std::string> packs) {
  const Party* party = party_of(record);
  if (party == nullptr) return muster.enter(record, side, /*typical=*/false);
  for (const Id member : members_at_hand(binder, *party))
    muster.enter(binder.open(member, packs).record, side, /*typical=*/false);
}

}  // namespace

void Muster::enter(const Record& record, int side, bool typical) {
  if (side < 0 || side >= kSides) refuse("A side is 0 or 1.");
  if (!ruleset) ruleset = record.ruleset;
  const Sheet sheet = record.sheet();
  if (record.ruleset->game().id != ruleset->game().id) {
    refuse("{} is of {}, and this is a fight of {}. All must be of one game.", sheet.title,
           record.ruleset->game().name, ruleset->game().name);
  }
  if (!battle) battle = warfare_of(ruleset->game()).begin(ruleset->rules());
  battle->enter({*record.facts, sheet, side, typical});
  if (battle->size() > kMostFighters) refuse("A fight has at most {} fighters.", kMostFighters);
  seats.resize(battle->size(), {record.id});
}

void Muster::enter(const std::string& who, int side, const Opening& opening, LazyBinder binder) {
  if (split(who, ",").empty()) refuse("A side is empty. Name someone for each of the two.");
  for (const Who& each : find_all(who, binder)) {
    Opening own = opening;
    own.seed = nth_seed(opening.seed, std::ssize(seats) + 1);
    for_each_record({each}, own, binder, [&](const Record& record, const campaign::Listed*) {
      each.id ? enter_kept(*this, record, side, binder(), opening.packs)
              : enter(record, side, /*typical=*/!each.file_text);
      return true;
    });
  }
}

void Muster::enter(std::span<const Entrant> entrants, Binder& binder, std::int64_t seed) {
  for (const Entrant& entrant : entrants) {
    if (entrant.count < 1 || entrant.count > kMostFighters)
      refuse("A count is from 1 to {}.", kMostFighters);
    if (entrant.id) {
      const Record record = binder.open(*entrant.id).record;
      for (int i = 0; i < entrant.count; ++i) enter_kept(*this, record, entrant.side, binder, {});
      continue;
    }
    const Workshop workshop({.game = std::string(ruleset->game().id),
                             .kind = entrant.kind,
                             .pins = entrant.pins,
                             .in_force = sources_of(*ruleset)});
    for (int i = 0; i < entrant.count; ++i) {
      enter(workshop.random(nth_seed(seed, std::ssize(seats) + 1), /*with_history=*/false),
            entrant.side, /*typical=*/true);
    }
  }
}

void Muster::number_namesakes(int first) const {
  std::map<std::string, int> bearers;
  for (int at = 0; at < battle->size(); ++at)
    ++bearers[std::string(without_number(battle->profile(at).name))];
  std::map<std::string, int> numbered;
  for (int at = 0; at < battle->size(); ++at) {
    std::string& name = battle->profile(at).name;
    const std::string plain(without_number(name));
    if (const int number = ++numbered[plain]; at >= first && bearers[plain] > 1)
      name = fmt::format("{} {}", plain, number);
  }
}

std::vector<Prompt> Muster::set_up(std::span<const Pin> options) const {
  for (int side = 0; side < kSides; ++side) {
    if (!battle || std::ranges::count(battle->fighters(), side, &Fighter::side) == 0)
      refuse("A side is empty. Name someone for each of the two.");
  }
  require_each_once(options);
  number_namesakes();
  OptionsForm form(options);
  battle->set_up(form);
  std::vector<std::string> keys;
  for (const PinHelp& help : warfare_of(ruleset->game()).options) {
    for (const std::string_view key : split(help.key, ",")) keys.emplace_back(key);
  }
  for (const Prompt& field : form.fields) keys.push_back(field.key);
  for (const Pin& option : options) {
    if (std::ranges::none_of(keys, [&](auto& key) { return same_key(key, option.key); }))
      refuse("This game's fights have no option \"{}\". {}", option.key, suggest(option.key, keys));
  }
  return std::move(form.fields);
}

std::string Muster::side_name(int side) const {
  constexpr std::size_t kMostNamed = 4;
  std::vector<Ware> kinds;
  for (int at = 0; at < battle->size(); ++at) {
    if (battle->fighters()[at]->side == side)
      add_to(kinds, {.name = std::string(without_number(battle->profile(at).name))});
  }
  std::vector<std::string> names;
  std::ranges::transform(kinds, std::back_inserter(names), &Ware::str);
  if (names.size() > kMostNamed) {
    names.resize(kMostNamed);
    names.back() = "others";
  }
  return list_of(names);
}

bool can_fight(Binder& binder, Id id) try {
  Muster trial;
  enter_kept(trial, binder.open(id).record, 0, binder, {});
  return true;
} catch (const InputError&) {
  return false;
}

std::vector<Crowd> loot_of(const Muster& muster) {
  Battle& battle = *muster.battle;
  const std::optional<int> winner = battle.winner();
  std::vector<Crowd> loot;
  for (int at = 0; winner && at < battle.size(); ++at) {
    if (battle.fighters()[at]->side == winner || muster.seats[at].removed) continue;
    for (const Crowd& crowd : battle.profile(at).loot) {
      const auto is_it = [&](const Crowd& it) {
        return it.kind == crowd.kind && it.value == crowd.value;
      };
      if (std::ranges::none_of(loot, is_it)) loot.push_back(crowd);
    }
  }
  return loot;
}

}  // namespace kiai::app
