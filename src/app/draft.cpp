#include "app/draft.hpp"

#include "app/sheet_edits.hpp"
#include "games/games.hpp"
#include "render/html.hpp"

namespace kiai::app {
namespace {

Order order_of(Binder& binder, const DraftFile& file) {
  Order order{file.game,
              file.kind,
              {},
              file.pins,
              {file.waivers, file.adjustments},
              binder.packs_in_force(game_named(file.game))};
  order.in_force.insert(order.in_force.end(), file.packs.begin(), file.packs.end());
  return order;
}

campaign::Card card_of(const DraftFile& file, const Interview& interview, std::string owner) {
  const auto& steps = interview.steps();
  const auto named = std::ranges::find(steps, "name", &Answered::key);
  const auto pinned = std::ranges::find(file.pins, "name", &Pin::key);
  return {kind::kDraft,
          named != steps.end()        ? named->outcome
          : pinned != file.pins.end() ? pinned->value
                                      : "Unnamed " + file.kind,
          file.game,
          interview.open() != nullptr ? "Draft. Next: " + interview.open()->label
                                      : "Draft, ready to keep",
          std::move(owner)};
}

campaign::Stored stored_draft(Binder& binder, Id id) {
  campaign::Stored stored = binder.stored(id);
  if (stored.kind != kind::kDraft) throw campaign::NotFound(id);
  return stored;
}

}  // namespace

Id Draft::begin(Binder& binder, const Order& order, std::int64_t seed) {
  const Game& game = game_named(order.game);
  const DraftFile file{std::string(game.id),
                       std::string(maker_named(game, order.kind).id),
                       seed,
                       find_packs(game, order.packs),
                       order.pins,
                       order.overrides.waivers,
                       order.overrides.adjustments};
  const Workshop workshop(order_of(binder, file));
  std::ignore = workshop.random(seed);
  const campaign::Card card =
      card_of(file, workshop.interview(seed), binder.viewer().player.value_or(""));
  Id id = 0;
  binder.change(fmt::format("Begin a {} for {}", file.kind, game.name),
                [&](campaign::Edit& edit) { id = edit.add(card, to_json(file)).id; });
  return id;
}

Draft::Draft(Binder& binder, Id id) : Draft(binder, stored_draft(binder, id)) {}

Draft::Draft(Binder& binder, const campaign::Stored& stored)
    : binder_(binder),
      entry_(stored),
      file_(stored.body),
      workshop_(order_of(binder, file_.value)),
      interview_(workshop_.interview(file_.value.seed, file_.value.progress)) {}

void Draft::save() {
  file_.value.progress = interview_.progress();
  const campaign::Card card = card_of(file_.value, interview_, entry_.owner);
  const auto& answered = interview_.just_answered();
  campaign::Listed saved;
  binder_.change(
      answered ? fmt::format("Answer \"{}\"", answered->label) : "Change the draft",
      [&](campaign::Edit& edit) { saved = edit.replace(entry_, card, file_.json()); },
      /*minor=*/true);
  entry_ = std::move(saved);
}

Record Draft::keep() {
  if (interview_.open() != nullptr) refuse("\"{}\" is not answered yet.", interview_.open()->label);
  Record record = workshop_.replay(interview_.answers(), file_.value.seed);
  binder_.change({}, [&](campaign::Edit& edit) {
    edit.what = "Make " + binder_.replace(edit, entry_, record).name;
  });
  record.id = entry_.id;
  return record;
}

std::string Draft::fresh_suggestion() const {
  const Interview other = workshop_.interview(fresh_seed(), interview_.progress());
  return other.open() != nullptr ? other.open()->suggestion : "";
}

// A rule gives no facts until it has run to its end. So the rest is guessed several ways, and what
// the guesses agree on is settled.
std::string Draft::preview() const {
  const Prompt* open = interview_.open();
  const int guesses = open != nullptr ? 6 : 1;
  History answers = interview_.answers();
  const bool filling =
      open != nullptr && open->kind == Prompt::Kind::basket && open->value != "none";
  if (open != nullptr)
    std::erase_if(answers, [&](const Answer& answer) { return answer.key == open->key; });
  if (filling) answers.push_back({.key = open->key, .answer = open->value});

  std::vector<Record> records;
  std::vector<Sheet> sheets;
  records.reserve(guesses);
  for (int guess = 0; guess < guesses; ++guess) {
    try {
      records.push_back(workshop_.guess(answers, file_.value.seed, guess,
                                        /*lenient=*/filling && !open->findings.empty()));
      // The pictures of an unfinished character are not shown.
      const Record& record = records.back();
      const bool drawn = sheets.empty() && (open == nullptr || !record.maker->is_character());
      sheets.push_back(record.sheet(drawn ? Sheet::Detail::illustrated : Sheet::Detail::full));
    } catch (const InputError&) {
      continue;  // this guess ran into a pin
    }
  }
  std::string html;
  if (!sheets.empty())
    render::sheet_html(html, open != nullptr ? common_part(sheets) : sheets.front());
  return html;
}

}  // namespace kiai::app
