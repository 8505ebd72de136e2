#include "app/acting.hpp"

#include "app/create.hpp"
#include "app/document.hpp"
#include "base/words.hpp"

namespace kiai::app {
namespace {

std::vector<Action> actions_of(const Record& record) {
  return record.maker->actions != nullptr ? record.maker->actions() : std::vector<Action>();
}

// A family that the action was lent and left alone goes back to where it was kept.
void return_family(Record& record, const Record& before) {
  const Kin* own = before.facts->kin();
  if (own == nullptr || !own->family.people.empty()) return;
  Kin& lent = *record.facts->kin();
  if (to_json(lent) != to_json(before.own.relatives.value_or(before.family_of_one()))) return;
  lent = {};
  record.own.relatives = before.own.relatives;
}

// What the paper left blank cannot be added to.
void require_blanks_untouched(const Record& record, const Record& before) {
  if (record.own.blanks.empty()) return;
  const Sheet old_sheet = before.sheet(Sheet::Detail::values);
  const Sheet sheet = record.sheet(Sheet::Detail::values);
  for (const std::string& key : record.own.blanks) {
    const Value* old = old_sheet.find(key);
    const Value* now = sheet.find(key);
    const Sum* was = old != nullptr ? std::get_if<Sum>(&old->content) : nullptr;
    const Sum* is = now != nullptr ? std::get_if<Sum>(&now->content) : nullptr;
    if (was != nullptr && is != nullptr && was->wide_total() != is->wide_total()) {
      refuse("This would change {}'s {}, which the paper left blank. Fill it in first.",
             sheet.title, now->label.str());
    }
  }
}

// An action may not break a rule that held. One that the GM waived for it stays waived.
void require_legal(const Play& play, Record& record, const Record& before,
                   std::span<const Waiver> waivers) {
  const Findings findings = record.findings();
  if (findings.empty() || record.own.from_paper) return;
  const Findings old = before.findings();
  for (const Finding& finding : findings) {
    if (std::ranges::count(old, finding.rule, &Finding::rule) > 0 ||
        waiver_of(finding, record.overrides.waivers) != nullptr) {
      continue;
    }
    play.require(finding);
    if (const Waiver* waiver = waiver_of(finding, waivers))
      record.overrides.waivers.push_back(*waiver);
  }
}

// Whatever an action made of it must open again.
void require_sound(const Record& record) {
  record.own.verify();
  Reader reader(record.ruleset->index());
  NodeWriter facts;
  record.facts->write(facts);
  try {
    record.maker->load(reader, facts.take(), record.ruleset->rules());
  } catch (const InputError& error) {
    refuse("That goes past what a sheet can hold. {}", error.what());
  }
}

// Of one whom the viewer may not see, a refusal would tell too much. So whatever rule is broken
// shows on that one's own sheet.
void require_sound_unseen(const Part& part, const Record& before) try {
  require_sound(part.record);
  require_blanks_untouched(part.record, before);
} catch (const InputError&) {
  throw campaign::GmOnly("do that to " + part.name());
}

// A listed key may have a step in capitals that stands for any: "level.N.hp".
bool fits(std::string_view listed, std::string_view key) {
  constexpr std::size_t kTurnSteps = 2;  // "who.2"
  std::vector<std::string_view> steps = split(key, ".");
  if (steps.size() > kTurnSteps && steps.front() == "who")
    steps.erase(steps.begin(), steps.begin() + kTurnSteps);
  return std::ranges::equal(split(listed, "."), steps, [](std::string_view a, std::string_view b) {
    return a.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") == std::string_view::npos ||
           same_key(a, b);
  });
}

void act_as_one(Stage& stage, const CommonAction& action) {
  for (const Part& part : stage.parts) {
    if (!action.concerns(part.record))
      refuse("\"{}\" does not apply to {}.", action.id, part.name());
  }
  action.run(stage);
}

// Among several, a refusal says whose it is.
void run_naming_actor(Stage& stage, const Action& action, const Bar& bar) try {
  stage.play.require(bar);
  action.run(stage, *stage.actor().record.facts);
} catch (const Forbidden& error) {
  const std::string name = stage.actor().name();
  if (stage.cast_size() == 1 || std::string_view(error.what()).starts_with(name)) throw;
  throw Forbidden(fmt::format("{}: {}", name, error.what()), *error.rule);
}

std::vector<Told> told_of(const std::deque<Part>& parts) {
  std::vector<Told> told;
  for (const Part& part : parts) {
    if (!part.told.empty()) told.push_back({part.name(), part.record.id, part.told});
  }
  return told;
}

std::string title_of(const Outcome& outcome) {
  constexpr std::size_t kMostNamed = 3;
  const std::size_t size = outcome.deed.cast.size();
  std::vector<std::string> names;
  for (std::size_t i = 0; i < size && size <= kMostNamed; ++i)
    names.push_back(outcome.parts[i].entry->name);
  return fmt::format(
      "{}: {}", outcome.deed.name,
      names.empty() ? counted(std::ssize(outcome.deed.cast), "character") : list_of(names));
}

// The actions under the same heading that are open to them, or else under any.
std::string what_would_apply(std::span<const Part> parts, std::string_view group) {
  std::vector<std::string> near;
  std::vector<std::string> all;
  for (const Offer& offer : offers_to(parts)) {
    if (!offer.bar.empty()) continue;
    all.push_back(offer.id);
    if (offer.group == group) near.push_back(offer.id);
  }
  if (all.empty()) return {};
  return fmt::format(" What does apply{}: {}.", near.empty() ? "" : fmt::format(" under {}", group),
                     join(near.empty() ? all : near));
}

}  // namespace

Performance::Performance(Company company, Cast cast, Attempt attempt)
    : company_(std::move(company)), cast_(std::move(cast)), attempt_(std::move(attempt)) {
  if (cast_.parts.empty() || cast_.parts.size() > kLargestCast)
    refuse("An action is taken by 1 to {} at once.", with_commas(kLargestCast));
  const Game& game = cast_.parts.front().record.ruleset->game();
  std::vector<ActionHead> heads(common_actions().begin(), common_actions().end());
  for (const Part& part : cast_.parts) {
    if (part.record.ruleset->game().id != game.id)
      refuse("{} and {} are of different games.", cast_.parts.front().name(), part.name());
    for (const Action& action : actions_of(part.record)) {
      if (std::ranges::count(heads, action.id, &ActionHead::id) == 0) heads.push_back(action);
    }
  }
  const auto option = [&](int i) { return Option{heads[i].id, heads[i].name}; };
  const int chosen =
      Options{static_cast<int>(heads.size()), option}.named(attempt_.action, "action");
  head_ = heads[chosen];
  if (chosen < std::ssize(common_actions())) common_ = &common_actions()[chosen];

  if (!attempt_.waivers.empty() && company_.binder != nullptr && company_.binder->viewer().player)
    throw campaign::GmOnly("waive a rule");
  Overrides spelt;
  spelt.add({attempt_.waivers}, game);
  attempt_.waivers = std::move(spelt.waivers);
  require_each_once(attempt_.pins);
}

void Performance::act(Stage& stage) const {
  if (common_ != nullptr && common_->whole_cast) return act_as_one(stage, *common_);
  int concerned = 0;
  std::optional<Forbidden> first_bar;
  for (int position = 0; position < stage.cast_size(); ++position) {
    stage.take_turn(position, [&] {
      Record& record = stage.actor().record;
      const std::vector<Action> actions =
          common_ != nullptr ? std::vector<Action>() : actions_of(record);
      const auto action = std::ranges::find(actions, head_.id, &Action::id);
      if (common_ != nullptr ? !common_->concerns(record)
                             : action == actions.end() || !action->concerns(*record.facts)) {
        return stage.tell(kDoesNotApply);
      }
      if (common_ != nullptr) {
        ++concerned;
        return common_->run(stage);
      }
      // One who is dead, say, does not hold up the rest of a party.
      const Bar bar = action->bar(*record.facts);
      if (cast_.party && bar && waiver_of(*bar, attempt_.waivers) == nullptr) {
        if (!first_bar) first_bar.emplace(bar->str() + '.', *bar->rule);
        return stage.tell("Takes no part: {}.", bar->str());
      }
      ++concerned;
      run_naming_actor(stage, *action, bar);
    });
  }
  if (concerned > 0) return;
  if (first_bar) throw Forbidden(*first_bar);
  refuse("\"{}\" does not apply to {} as things stand. Its purpose: {}.{}", head_.id,
         cast_.parts.size() == 1 ? cast_.parts.front().name() : "any of them",
         uncapitalized(head_.summary), what_would_apply(cast_.parts, head_.group));
}

// A key of the action's own may serve only one of its turns of fate, so that is no error.
void Performance::check_pins(const Play& play, Outcome& outcome) const {
  std::vector<std::string> keys;
  for (const PinHelp& help : head_.pins) {
    for (const std::string_view key : split(help.key, ",")) keys.emplace_back(key);
  }
  for (const Pin& pin : attempt_.pins) {
    if (play.has_used(pin)) continue;
    const auto is_it = [&](const std::string& key) { return fits(key, pin.key); };
    if (std::ranges::none_of(keys, is_it)) {
      keys.insert(keys.end(), play.keys_sought().begin(), play.keys_sought().end());
      refuse("\"{}\" does not ask for \"{}\". {}", head_.id, pin.key,
             keys.empty() ? "It asks nothing." : suggest(pin.key, keys));
    }
    outcome.idle_pins.push_back(pin.key);
  }
}

Outcome Performance::run(Play& play, bool lenient) const {
  Stage stage(play, company_, cast_.parts);
  stage.party = cast_.party;
  try {
    act(stage);
  } catch (const OpenQuestion&) {
    stage.file_told();
    told_so_far_ = told_of(stage.parts);
    throw;
  }
  for (std::size_t i = 0; i < stage.parts.size(); ++i) {
    Part& part = stage.parts[i];
    const Record& before = stage.as_found[i].record;
    if (!part.brought_in) return_family(part.record, before);
    part.bystander =
        part.bystander && part.told.empty() && part.record.facts_text() == before.facts_text();
    if (part.entry && company_.binder != nullptr && !company_.binder->viewer().sees(*part.entry)) {
      require_sound_unseen(part, before);
      continue;
    }
    require_sound(part.record);
    require_blanks_untouched(part.record, before);
    if (!lenient) require_legal(play, part.record, before, attempt_.waivers);
  }
  Outcome outcome{
      .parts = std::move(stage.parts), .passage = stage.passage, .also = std::move(stage.also)};
  if (!cast_.party) outcome.passage.days = outcome.passage.years = 0;
  outcome.deed = {{std::string(head_.id),
                   std::string(head_.name),
                   {},
                   attempt_.seed,
                   attempt_.waivers,
                   play.history(),
                   told_of(outcome.parts)}};
  if (!stage.read_a_stranger) outcome.deed.for_owners = true;
  outcome.deed.party = cast_.party;
  for (const Part& part : cast_.parts) {
    if (part.entry) outcome.deed.cast.push_back(part.entry->id);
  }
  return outcome;
}

Outcome Performance::random() const {
  RandomPlay play(attempt_.seed, {attempt_.pins, attempt_.waivers});
  Outcome outcome = run(play, false);
  check_pins(play, outcome);
  return outcome;
}

Interview Performance::interview(Progress progress) const {
  const auto procedure = [this](Play& play) {
    Outcome outcome = run(play, false);
    check_pins(play, outcome);
  };
  return {procedure, static_cast<std::uint64_t>(attempt_.seed),
          Setup{attempt_.pins, attempt_.waivers}, std::move(progress)};
}

Outcome Performance::replay(const History& answers, bool completing) const {
  Replay play(answers, attempt_.seed, {attempt_.pins, attempt_.waivers},
              {.leave = completing ? std::optional<std::string>("") : std::nullopt});
  try {
    Outcome outcome = run(play, false);
    for (const Pin& pin : attempt_.pins) {
      if (!play.has_used(pin)) outcome.idle_pins.push_back(pin.key);
    }
    return outcome;
  } catch (const OpenQuestion&) {
    throw campaign::Conflict("Someone in this has been changed elsewhere, so nothing was done.");
  }
}

Outcome Performance::replay_regardless(const History& answers) const {
  const std::vector<Waiver> all = every_waiver(cast_.parts.front().record.ruleset->game());
  Replay play(answers, attempt_.seed, {attempt_.pins, all}, {.leave = ""});
  return run(play, /*lenient=*/true);
}

void keep_parts(Binder& binder, campaign::Edit& edit, Outcome& outcome,
                std::span<const Id> reused) {
  std::vector<Id> left_families;
  outcome.deed.brought.clear();
  const auto keep = [&](Part& part) {
    campaign::Listed card = part.entry.value_or(campaign::Listed());
    card.retired = part.retired;
    if (part.brought_in) card.owner = part.played_by;
    if (part.kin_with) {
      left_families.push_back(card.family);
      card.family = outcome.parts[*part.kin_with].entry->family;
    }
    const std::size_t brought = outcome.deed.brought.size();
    if (part.brought_in && brought < reused.size()) card.id = reused[brought];
    part.entry = binder.put(edit, card, part.record);
    part.record.id = part.entry->id;
    if (part.brought_in) outcome.deed.brought.push_back(part.entry->id);
  };
  // A family has its number before anyone joins it.
  for (const bool joining : {false, true}) {
    for (Part& part : outcome.parts) {
      if (!part.bystander && part.kin_with.has_value() == joining) keep(part);
    }
  }
  for (const Id family : left_families) binder.drop_if_unused(edit, family);
  for (const Also& more : outcome.also) more(edit);
  outcome.deed.told = told_of(outcome.parts);
}

Outcome act_in(Binder& binder, std::span<const Id> ids, const Attempt& attempt,
               FunctionRef<Outcome(const Performance&)> take) {
  std::optional<Outcome> outcome;
  binder.change({}, [&](campaign::Edit& edit) {
    outcome =
        take(Performance(Company::of(binder), Cast::of(binder, ids, attempt.action), attempt));
    outcome->deed.date = date_today(binder);
    edit.what = title_of(*outcome);
    keep_parts(binder, edit, *outcome);
    pass(binder, edit, outcome->passage, outcome->parts.front().record.ruleset->game());
    edit.add({kind::kDeed}, to_json(outcome->deed));
  });
  return std::move(*outcome);
}

}  // namespace kiai::app
