#include "games/eotfm/life_path.hpp"

#include "games/eotfm/scores.hpp"
#include "rules/play.hpp"

namespace kiai::eotfm {
namespace {

// Where a path stands: the table that is due, and in which class.
struct Turn {
  const Table<Fate>* table = nullptr;  // null at the end
  Dice dice;
  const SocialClass* among = nullptr;
  bool grown = false;  // childhood is over

  static Turn born_to(const SocialClass& parents, bool grown = false) {
    return {parents.childhood, parents.childhood->dice, &parents, grown};
  }

  // If the fate has the character born again, `other` is the class that was chosen.
  [[nodiscard]] Turn after(const Fate& fate, const SocialClass* other = nullptr) const {
    if (other != nullptr) return born_to(*other, grown);
    const SocialClass* now = fate.becomes ? fate.becomes.row : among;
    if (fate.roll_on) {
      return {fate.roll_on, fate.roll.none() ? fate.roll_on->dice : fate.roll, now, grown};
    }
    if (grown) return {.among = now, .grown = true};
    return {now->adolescence, now->adolescence->dice, now, true};
  }

  [[nodiscard]] bool can_give(const Fate& fate) const {
    return fate.table == table && &fate >= &table->at(dice.min()) &&
           &fate <= &table->at(dice.max());
  }
};

// That a character is, or is not, to end as a genin or a ronin.
struct Destiny {
  Stat mark{};
  bool wanted = false;

  [[nodiscard]] Finding finding() const {
    return {&kLifePath, {"this life path {} make a {}", wanted ? "cannot" : "would", id_of(mark)}};
  }
};

std::vector<Destiny> destinies_of(const Character& character) {
  std::vector<Destiny> all;
  for (const auto& [stat, value] : character.given) {
    if (stat == Stat::genin || stat == Stat::ronin) all.push_back({stat, value > 0});
  }
  return all;
}

using Unmet = std::vector<Destiny>;

Bar bar_turn(const Turn& turn, const Unmet& unmet);

// Why no path through `fate` could meet the destinies.
Bar bar_fate(const Fate& fate, const Turn& turn, Unmet unmet) {
  for (const Boon* boon : fate.gains) {
    const auto met = std::ranges::find(unmet, boon->stat, &Destiny::mark);
    if (met == unmet.end()) continue;
    if (!met->wanted) return met->finding();
    unmet.erase(met);
  }
  if (fate.born_again.empty()) return bar_turn(turn.after(fate), unmet);
  Bar bar;
  for (const SocialClass* other : fate.born_again) {
    if (bar = bar_turn(turn.after(fate, other), unmet); !bar) break;
  }
  return bar;
}

Bar bar_turn(const Turn& turn, const Unmet& unmet) {
  if (turn.table == nullptr) {
    const auto missed = std::ranges::find(unmet, true, &Destiny::wanted);
    return missed == unmet.end() ? Bar() : missed->finding();
  }
  Bar bar;
  for (const Fate& fate : *turn.table) {
    if (!turn.can_give(fate)) continue;
    if (bar = bar_fate(fate, turn, unmet); !bar) break;
  }
  return bar;
}

// Rows of a rolled table as a choice. Each still answers to its rolls, and is suggested as often.
int choose_row(Play& play, const Ask& ask, const std::vector<const Row*>& rows, Dice dice,
               FunctionRef<Bar(const int&)> bar) {
  std::vector<std::vector<std::string>> names;
  for (const Row* row : rows) {
    auto& all = names.emplace_back(row->aka);
    const int low = std::max(row->range.low, dice.min());
    const int high = std::min({row->range.high, dice.max(), low + kMostValue});
    for (int roll = low; roll <= high; ++roll) all.push_back(std::to_string(roll));
  }
  const auto option = [&](int i) {
    return Option{rows[i]->id, rows[i]->name, rows[i]->about, names[i]};
  };
  const auto odds = [&](int i) { return static_cast<int>(names[i].size() - rows[i]->aka.size()); };
  return play.choose(ask, Options{static_cast<int>(rows.size()), option},
                     {.bar = bar, .weight = odds});
}

class Youth {
 public:
  Youth(Play& play, Character& character)
      : play_(play), character_(character), unmet_(destinies_of(character)) {}

  void live(const Table<SocialClass>& classes) {
    const auto bar = [&](const SocialClass& each) { return bar_turn(Turn::born_to(each), unmet_); };
    character_.parents = &draw({"social_class", "Social class of the parents"}, classes,
                               classes.dice, bar, /*chosen=*/false);
    turn_ = Turn::born_to(*character_.parents);
    live_stage("childhood", /*grown=*/false);
    live_stage("adolescence", /*grown=*/true);
  }

 private:
  // Rolls, unless a destiny bars some rows: then the rest are a choice.
  template <class R>
  const R& draw(const Ask& ask, const Table<R>& table, Dice dice, const auto& bar, bool chosen) {
    const R* first = &table.at(dice.min());
    std::vector<const Row*> rows;
    for (const R* row = first; row <= &table.at(dice.max()); ++row) {
      rows.push_back(row);
      chosen = chosen || (!unmet_.empty() && bar(*row));
    }
    if (!chosen) return play_.roll_on(ask, table, dice);
    return first[choose_row(play_, ask, rows, dice, [&](int i) { return bar(first[i]); })];
  }

  const Fate& draw_fate(std::string_view stage, int number, bool chosen) {
    const Ask ask(stage, number > 1 ? number : Ask::kNoNumber, std::string_view(turn_.table->name));
    const auto bar = [&](const Fate& fate) { return bar_fate(fate, turn_, unmet_); };
    return draw(ask, *turn_.table, turn_.dice, bar, chosen);
  }

  void live_stage(std::string_view stage, bool grown) {
    for (int number = 1; turn_.table != nullptr && turn_.grown == grown; ++number) {
      const bool chosen = grown && number == 1 && is(character_, Stat::chosen_youth);
      const Fate* fate = &draw_fate(stage, number, chosen);
      if (wants_reroll(stage, number, *fate)) fate = &draw_fate(stage, ++number, false);
      const auto scope = play_.scope({stage, number > 1 ? number : Ask::kNoNumber});
      undergo(*fate);
    }
  }

  bool wants_reroll(std::string_view stage, int number, const Fate& fate) {
    const auto repeats = [&](const Gain* gain) { return gain->boon == fate.may_reroll; };
    if (!fate.may_reroll || std::ranges::none_of(held_gains(character_), repeats)) return false;
    const Ask step(stage, number > 1 ? number : Ask::kNoNumber);
    const int percent = play_.is_pinned(step) ? 0 : 50;
    const auto scope = play_.scope(step);
    return play_.confirm({"reroll", {"{} again: roll once more instead?", fate.name}}, percent);
  }

  void undergo(const Fate& fate) {
    character_.path.push_back({&fate, turn_.among});
    for (const Boon* boon : fate.gains) gain(*boon);
    if (!fate.either.empty()) {
      gain(play_.choose({"either", {"{}: take one", fate.name}}, fate.either));
    }
    if (!fate.and_either.empty()) {
      gain(play_.choose({"and_either", {"{}: and one of these", fate.name}}, fate.and_either));
    }
    const auto bar = [&](const SocialClass& it) {
      return bar_turn(turn_.after(fate, &it), unmet_);
    };
    const SocialClass* other = fate.born_again.empty()
                                   ? nullptr
                                   : &play_.choose({"class", "The class whose table to roll on"},
                                                   fate.born_again, {.bar = bar});
    turn_ = turn_.after(fate, other);
  }

  void gain(const Boon& boon) {
    Gain& gain = character_.path.back().gains.emplace_back(Gain{&boon});
    std::erase_if(unmet_, [&](const Destiny& each) { return each.mark == boon.stat; });
    if (!boon.names) return;
    const auto scope = play_.scope("name");
    gain.name = play_.text({boon.id, {"{}: name it", boon.name}},
                           [&](Chance& chance) { return boon.names->draw(chance); });
  }

  Play& play_;
  Character& character_;
  Unmet unmet_;
  Turn turn_;
};

bool has_its_gains(const Step& step) {
  auto gain = step.gains.begin();
  const auto takes_one_of = [&](const std::vector<const Boon*>& boons) {
    return boons.empty() || (gain != step.gains.end() && has(boons, *gain++->boon));
  };
  return std::ranges::all_of(step.fate->gains, [&](auto* boon) { return takes_one_of({boon}); }) &&
         takes_one_of(step.fate->either) && takes_one_of(step.fate->and_either) &&
         gain == step.gains.end();
}

}  // namespace

void live_youth(Play& play, Character& character, const Rules& rules) {
  Youth(play, character).live(rules.social_classes);
}

void audit_path(Findings& findings, const Character& character) {
  for (const Destiny& destiny : destinies_of(character)) {
    if ((gained(character, destiny.mark).total() > 0) != destiny.wanted) {
      findings.add(destiny.finding());
    }
  }
  Turn turn = Turn::born_to(*character.parents);
  for (auto step = character.path.begin(); step != character.path.end(); ++step) {
    const Fate& fate = *step->fate;
    if (!turn.can_give(fate) || step->among != turn.among) {
      return findings.add(kLifePath, {"{} does not follow from what came before", fate.name});
    }
    if (!has_its_gains(*step)) findings.add(kLifePath, {"{} gives other boons", fate.name});
    const auto next = std::next(step);
    const bool reborn = next != character.path.end() && has(fate.born_again, *next->among);
    turn = turn.after(fate, reborn ? next->among : nullptr);
  }
  if (turn.table != nullptr) findings.add(kLifePath, {"there is no roll on {}", turn.table->name});
}

std::vector<const Gain*> held_gains(const Character& character) {
  std::vector<const Gain*> held;
  for (const Step& step : character.path) {
    std::erase_if(held, [&](const Gain* gain) { return has(step.fate->loses, *gain->boon); });
    for (const Gain& gain : step.gains) {
      const auto repeats = [&](auto* it) { return it->boon == gain.boon && it->name == gain.name; };
      if (std::ranges::none_of(held, repeats)) held.push_back(&gain);
    }
  }
  return held;
}

}  // namespace kiai::eotfm
