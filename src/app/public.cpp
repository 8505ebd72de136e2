#include "app/public.hpp"

#include "base/words.hpp"

namespace kiai::app {
namespace {

std::vector<PublicFact> public_facts(const Record& record, bool with_looks) {
  const Record seen = record.seen_by(Audience::everyone);
  const Sheet sheet = seen.sheet();
  const Value* looks = sheet.find("looks");
  std::vector<PublicFact> facts;
  const auto add = [&](const Value& value) {
    if (!value.blank && !value.str().empty()) facts.push_back({value.label.str(), value.str()});
  };
  for (const Value& value : sheet.values()) {
    if (&value != looks) add(value);
  }
  if (with_looks && looks != nullptr) add(*looks);
  return facts;
}

}  // namespace

std::vector<PublicCard> public_names(Binder& binder) {
  const campaign::Query query{.kinds = {kind::kCharacter}, .of_players = true, .retired = false};
  std::vector<PublicCard> cards;
  for (const campaign::Listed& entry : binder.behind_the_screen().roster(query).entries)
    cards.push_back({entry.id, entry.name, entry.game, entry.owner});
  return cards;
}

std::vector<PublicCard> public_cards(Binder& binder) {
  Binder all = binder.behind_the_screen();
  std::vector<PublicCard> cards = public_names(binder);
  for (PublicCard& card : cards) {
    try {
      card.facts = public_facts(all.open(card.id).record, /*with_looks=*/true);
    } catch (const InputError&) {
      continue;  // why a character will not open is its owner's business
    }
  }
  return cards;
}

std::string public_summary(const Record& record) {
  std::vector<std::string> parts;
  for (const PublicFact& fact : public_facts(record, /*with_looks=*/false))
    parts.push_back(parts.empty() ? fact.text : uncapitalized(fact.text));
  return join(parts, " ");
}

campaign::RollWords public_roll(const campaign::Card& roller, std::span<const std::string> faces,
                                std::string_view outcome) {
  constexpr std::size_t kMostShown = 30;
  std::string shown = join(faces.first(std::min(faces.size(), kMostShown)));
  if (faces.size() > kMostShown) shown += "…";
  if (roller.owner.empty()) return {"A roll", shown};
  if (outcome.empty()) return {roller.name, shown};
  return {roller.name, std::string(outcome), "The dice: " + shown};
}

std::optional<RollView> roll_for(const Viewer& viewer, const campaign::Roll& roll) {
  const bool whole = !viewer.player || viewer.player == roll.by;
  if (!whole && !roll.others) return std::nullopt;
  return RollView{whole ? static_cast<const campaign::RollWords&>(roll) : *roll.others,
                  roll.id,
                  roll.at,
                  roll.by,
                  roll.real.value_or(false),
                  !roll.others};
}

std::vector<RollView> rolls_for(Binder& binder, int limit) {
  std::vector<RollView> views;
  for (const auto& roll : binder.behind_the_screen().as_gm().rolls(limit, binder.viewer().player)) {
    if (auto view = roll_for(binder.viewer(), roll)) views.push_back(std::move(*view));
  }
  return views;
}

std::optional<std::vector<std::string>> lines_for_owner(const Deed& deed, std::optional<Id> id,
                                                        std::string_view name) {
  const auto own = std::ranges::find_if(
      deed.told, [&](const Told& it) { return id ? it.id == id : it.who == name; });
  if (own == deed.told.end() || own->lines == std::vector<std::string>{kDoesNotApply})
    return std::nullopt;
  return deed.for_owners.value_or(false) ? own->lines : std::vector<std::string>();
}

std::vector<Told> told_for(Binder& binder, std::span<const Told> told) {
  std::vector<Told> own;
  // One who has no number yet is being brought in by the viewer's own.
  std::ranges::copy_if(told, std::back_inserter(own),
                       [&](const Told& it) { return !it.id || binder.has(*it.id); });
  return own;
}

InterviewView interview_for(const Viewer& viewer, const Interview& interview) {
  InterviewView view = view_of(interview);
  if (!viewer.player) return view;
  const auto is_the_gms = [&](const std::string& key) {
    const auto answer = std::ranges::find(interview.answers(), key, &Answer::key);
    return answer != interview.answers().end() && answer->audience == Audience::gm;
  };
  std::erase_if(view.steps, [&](const Answered& it) { return is_the_gms(it.key); });
  if (view.rolled && view.rolled->audience == Audience::gm) view.rolled.reset();
  if (view.question && view.question->audience == Audience::gm) view.question.reset();
  return view;
}

}  // namespace kiai::app
