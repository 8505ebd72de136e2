#include "app/views.hpp"

#include <map>

#include "app/forms.hpp"
#include "app/party.hpp"
#include "base/words.hpp"
#include "games/games.hpp"
#include "render/explanation.hpp"
#include "render/html.hpp"

namespace kiai::app {
namespace {

// Answers at random, and notes what the wanted questions look like.
class Survey final : public Play {
 public:
  Survey(std::uint64_t seed, std::map<std::string, std::optional<Prompt>>& wanted)
      : Play({.record = false}), chance_(seed), wanted_(wanted) {}

  int questions = 0;

 private:
  std::optional<By> answer(const Key& key, Question& question) override {
    ++questions;
    const auto slot = wanted_.find(key.str());
    if (slot != wanted_.end() && (!slot->second || slot->second->kind != Prompt::Kind::basket))
      merge(slot->second, key.prompt(question));
    question.suggest(chance_);
    return std::nullopt;
  }
  Chance& chance() override { return chance_; }

  static void merge(std::optional<Prompt>& field, const Prompt& asked) {
    if (!field)
      field = {.kind = asked.kind,
               .key = asked.key,
               .label = label_of(asked.key),
               .least = asked.least,
               .most = asked.most};
    if (asked.kind == Prompt::Kind::basket) return;
    for (const Prompt::Entry& entry : asked.entries) {
      if (entry.id.empty() || std::ranges::count(field->entries, entry.id, &Prompt::Entry::id) > 0)
        continue;
      field->entries.push_back({entry.id, entry.name, entry.about});
    }
    if (asked.kind == Prompt::Kind::roll)
      field->kind = field->entries.empty() ? Prompt::Kind::text : Prompt::Kind::choice;
  }

  SeededChance chance_;
  std::map<std::string, std::optional<Prompt>>& wanted_;
};

// The runs met them in any order.
void sort_if_numbers(std::vector<Prompt::Entry>& entries) {
  const auto number = [](const Prompt::Entry& it) { return to_integer(it.id); };
  if (std::ranges::all_of(entries, [&](auto& it) { return number(it).has_value(); }))
    std::ranges::sort(entries, {}, number);
}

}  // namespace

std::string html_of(const Record& record) {
  std::string html;
  render::sheet_html(html, record.sheet(Sheet::Detail::illustrated));
  return html;
}

RecordView view_record(Binder& binder, Id id) {
  auto [entry, record] = binder.open(id);
  const Sheet sheet = record.sheet(Sheet::Detail::illustrated);
  RecordView view{entry};
  render::sheet_html(view.html, sheet);
  view.editable = record.maker->blank != nullptr;
  view.notes = record.own.notes;
  view.portrait = record.own.portrait;
  for (const Finding& finding : record.findings()) {
    view.findings.push_back({std::string(finding.rule->id), finding.str(),
                             waiver_of(finding, record.overrides.waivers) != nullptr});
  }
  for (const Value& value : sheet.values()) {
    if (std::holds_alternative<Sum>(value.content))
      view.numbers.push_back({value.key, value.label.str(), value.str()});
  }
  view.extras = record.own.extras;
  view.adjustments = record.overrides.adjustments;
  view.waivers = record.overrides.waivers;
  view.relatives = relatives_of(record);
  view.companions = record.own.companions;
  const Party* party = party_of(record);
  for (const Id member : party != nullptr ? party->members : std::vector<Id>()) {
    if (binder.has(member)) view.members.push_back(binder.stored(member));
  }
  return view;
}

Explanation explain(const Record& record, std::string_view key) {
  const Sheet sheet = record.sheet();
  const Value& value = sheet.at(key);
  Explanation result{{value.key, value.label.str(), value.str()}};
  result.roll = value.roll();
  result.history = render::history_of(value, record.history_seen());
  result.source = render::source_of(value);
  if (const auto* sum = std::get_if<Sum>(&value.content); sum != nullptr && !value.blank) {
    result.adjustable = true;
    for (const Term& term : sum->terms())
      result.terms.push_back({term.amount, term.reason.str(), term.cite.str()});
  }
  return result;
}

FormView view_form(const Record& record, std::vector<Prompt> fields) {
  FormView view{.fields = std::move(fields), .html = html_of(record)};
  for (const Finding& finding : record.findings()) view.findings.push_back(finding.str());
  return view;
}

std::vector<Prompt> pin_fields(const Order& order) {
  constexpr int kRuns = 120;
  constexpr int kMostQuestions = 30'000;  // as one dynasty asks thousands
  const Game& game = game_named(order.game);
  const Maker& maker = maker_named(game, order.kind);
  std::map<std::string, std::optional<Prompt>> asked;
  for (const PinHelp& help : maker.pins) {
    for (const std::string_view key : split(help.key, ",")) asked.emplace(key, std::nullopt);
  }
  const auto ruleset = load_ruleset(game, order.in_force);
  for (int seed = 0, questions = 0; seed < kRuns && questions < kMostQuestions; ++seed) {
    Survey survey(seed, asked);
    maker.create(survey, ruleset->rules());
    questions += survey.questions;
  }
  RandomPlay play(0);
  const auto sample = maker.create(play, ruleset->rules());
  Sheet sheet(Sheet::Detail::values);
  sample->describe(sheet);
  std::vector<Prompt> fields;
  for (const PinHelp& help : maker.pins) {
    for (const std::string_view key : split(help.key, ",")) {
      Prompt field = asked[std::string(key)].value_or(
          Prompt{.kind = Prompt::Kind::text, .key = std::string(key), .label = label_of(key)});
      if (field.kind == Prompt::Kind::basket || key.find('.') != std::string_view::npos) continue;
      if (field.kind == Prompt::Kind::text) field.limits = help.about;
      sort_if_numbers(field.entries);
      // The sheet spells out what a key abridges.
      const Value* value = sheet.find(key);
      if (value != nullptr && value->label.str().size() > key.size())
        field.label = value->label.str();
      if (value != nullptr && std::holds_alternative<bool>(value->content) &&
          field.kind == Prompt::Kind::text) {
        field.kind = Prompt::Kind::choice;
        field.entries = {{"yes", "Yes"}, {"no", "No"}};
      }
      fields.push_back(std::move(field));
    }
  }
  return fields;
}

}  // namespace kiai::app
