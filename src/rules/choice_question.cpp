#include "rules/choice_question.hpp"

#include <boost/container/small_vector.hpp>

#include "base/error.hpp"
#include "base/words.hpp"

namespace kiai {

std::string Option::shown() const { return name.empty() ? label_of(id) : std::string(name); }

std::optional<int> Options::find(std::string_view typed) const {
  const auto first = [&](const auto& matches) -> std::optional<int> {
    for (int i = 0; i < size; ++i) {
      if (matches(at(i))) return i;
    }
    return std::nullopt;
  };
  if (typed.empty()) return std::nullopt;
  if (auto exact = first([&](const Option& option) { return option.id == typed; })) return exact;
  const std::string word = fold(typed);
  const auto is_word = [&](std::string_view name) { return !word.empty() && fold(name) == word; };
  if (auto by_id = first([&](const Option& option) { return is_word(option.id); })) return by_id;
  if (auto named = first([&](const Option& option) { return is_word(option.name); })) return named;
  return first([&](const Option& option) { return std::ranges::any_of(option.aka, is_word); });
}

int Options::named(std::string_view typed, std::string_view what) const {
  if (const auto found = find(typed)) return *found;
  std::vector<std::string> ids;
  for (int i = 0; i < size; ++i) {
    const std::string id(at(i).id);
    if (!id.empty() && std::ranges::find(ids, id) == ids.end()) ids.push_back(id);
  }
  refuse("There is no {} \"{}\". {}", what, clip(typed, 60), suggest(typed, ids));
}

Bar ChoiceQuestion::bar(int option) const {
  Bar found = advice_.bar ? advice_.bar(option) : Bar();
  if (found && waiver_of(*found, waivers_) != nullptr) found.reset();
  return found;
}

// Bars can be dear to work out, so only a drawn option's is.
void ChoiceQuestion::suggest(Chance& chance) {
  const auto& score = advice_.rank ? advice_.rank : advice_.weight;
  constexpr std::size_t kUsualOptions = 64;
  boost::container::small_vector<std::optional<int>, kUsualOptions> scores(options_.size);
  for (int i = 0; i < options_.size; ++i) scores[i] = score ? score(i) : 1;
  Bar first_bar;
  for (int left = options_.size; left > 0; --left) {
    const auto weight = [&](int i) { return scores[i].value_or(0); };
    chosen_ = advice_.rank ? -1 : chance.weighted(options_.size, weight);
    if (chosen_ < 0) chosen_ = static_cast<int>(std::ranges::max_element(scores) - scores.begin());
    Bar found = bar(chosen_);
    if (!found) return;
    if (!first_bar) first_bar = std::move(found);
    scores[chosen_].reset();
  }
  if (first_bar) refuse_finding(*first_bar);
  refuse("There is nothing to choose from.");
}

void ChoiceQuestion::guess(Chance& chance) {
  advice_.rank = {};
  suggest(chance);
}

void ChoiceQuestion::accept(std::string_view typed) {
  chosen_ = options_.named(typed);
  if (const Bar found = bar(chosen_)) refuse_finding(*found);
}

bool ChoiceQuestion::forced() const {
  int open = 0;
  for (int i = 0; i < options_.size && open < 2; ++i) open += bar(i) ? 0 : 1;
  return open == 1;
}

std::string ChoiceQuestion::answer() const { return std::string(options_.at(chosen_).id); }

void ChoiceQuestion::describe(Prompt& prompt) const {
  prompt.kind = Prompt::Kind::choice;
  for (int i = 0; i < options_.size; ++i) {
    const Option option = options_.at(i);
    const Bar found = bar(i);
    prompt.entries.push_back({.id = std::string(option.id),
                              .name = option.shown(),
                              .about = std::string(option.about),
                              .bar = found ? capitalized(found->reason.str()) : ""});
  }
}

}  // namespace kiai
