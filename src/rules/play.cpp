#include "rules/play.hpp"

#include <array>

#include "base/error.hpp"
#include "rules/basket_question.hpp"
#include "rules/plain_questions.hpp"

namespace kiai {
namespace {

// Far more than any procedure asks. Only a pack's loop of rerolls gets here.
constexpr int kMostQuestions = 100'000;

// Names the pin in whatever its use refuses.
auto blaming(const Pin& pin, const auto& use) {
  try {
    return use();
  } catch (const Forbidden& error) {
    throw Forbidden(fmt::format("{}: {}", pin.key, error.what()), *error.rule);
  } catch (const InputError& error) {
    refuse("{}: {}", pin.key, error.what());
  }
}

// "who.2.amount" is "amount".
std::string_view without_turn(std::string_view key) {
  return key.substr(key.find('.', key.find('.') + 1) + 1);
}

}  // namespace

void Play::Scope::append_key(std::string& key) const {
  if (outer_ != nullptr) {
    outer_->append_key(key);
    key += '.';
  }
  key += name_;
  if (number_ == Ask::kNoNumber) return;
  key += '.';
  key += std::to_string(number_);
}

std::string Play::Key::str() const {
  std::string key;
  scope_.append_key(key);
  return key;
}

std::string Play::Key::label() const {
  const std::string key = str();
  const std::string label =
      ask_.label.empty() ? label_of(whose_.empty() ? key : without_turn(key)) : ask_.label.str();
  return whose_.empty() ? label : fmt::format("{}: {}", whose_, label);
}

Prompt Play::Key::prompt(const Question& question) const {
  Prompt prompt{.key = str(), .label = label(), .audience = ask_.audience, .dice = question.dice()};
  question.describe(prompt);
  return prompt;
}

const Pin* Play::find_pin(const Ask& ask) {
  if (setup_.pins.empty()) return nullptr;
  const Scope step = scope(ask);
  const std::string& key = sought_.emplace_back(Key(step, ask).str());
  const auto pin_of = [&](std::string_view wanted) {
    const auto pin =
        std::ranges::find_if(setup_.pins, [&](auto& it) { return same_key(it.key, wanted); });
    return pin == setup_.pins.end() ? nullptr : &*pin;
  };
  const Pin* pin = pin_of(key);
  return pin != nullptr || whose_turn_.empty() ? pin : pin_of(without_turn(key));
}

bool Play::answer_as_before(const Key& key, Question& question) {
  const auto before = std::ranges::find(history_, key.str(), &Answer::key);
  if (before == history_.end()) return false;
  before->by == By::pin ? question.pin(before->answer) : question.accept(before->answer);
  return true;
}

void Play::count_question(const Ask& ask) {
  if (++questions_ > kMostQuestions) {
    refuse("The rules in force never stop asking for \"{}\": its rerolls cannot end.", ask.name);
  }
}

void Play::put(const Ask& ask, Question& question) {
  count_question(ask);
  if (straight_to_ != nullptr) return question.suggest(*straight_to_);
  const Pin* pin = find_pin(ask);
  const Scope step = scope(ask);
  const Key key(step, ask, whose_turn_);
  if (shared_ && answer_as_before(key, question)) return;
  const auto audience =
      ask.audience == Audience::owner ? std::nullopt : std::optional(ask.audience);
  if (pin != nullptr) {
    blaming(*pin, [&] { question.pin(pin->value); });
    used_[pin - setup_.pins.data()] = true;
    if (setup_.record)
      history_.push_back({key.str(), question.dice(), pin->value, By::pin, audience});
    return;
  }
  const std::optional<By> by = answer(key, question);
  if (setup_.record)
    history_.push_back({key.str(), question.dice(), question.answer(), by, audience});
}

int Play::roll_total(const Ask& ask, Dice dice, int modifier, RolledRows rows) {
  if (dice.count == 0 && rows.size == 0) return dice.min() + modifier;
  if (straight_to_ != nullptr && dice.count == 1 && dice.sides > 0 && dice.drop == 0) {
    count_question(ask);
    return (straight_to_->between(1, dice.sides) + dice.plus) * dice.times + modifier;
  }
  RollQuestion question(dice, modifier, rows);
  put(ask, question);
  return question.total();
}

int Play::choose(const Ask& ask, Options options, Advice<int> advice) {
  ChoiceQuestion question(options, advice, setup_.waivers);
  put(ask, question);
  return question.chosen();
}

bool Play::confirm(const Ask& ask, int percent) {
  static const std::array<std::string, 2> kYes = {"y", "true"};
  static const std::array<std::string, 2> kNo = {"n", "false"};
  const auto option = [](int i) {
    return i == 0 ? Option{.id = "yes", .aka = kYes} : Option{.id = "no", .aka = kNo};
  };
  const auto weight = [&](int i) { return i == 0 ? percent : 100 - percent; };
  return choose(ask, Options{2, option}, {.weight = weight}) == 0;
}

Basket<Row> Play::pick_rows(const Ask& ask, const Shop<Row>& shop) {
  BasketQuestion question(shop, setup_.waivers, chance());
  put(ask, question);
  // A pin may have left part of the basket to chance.
  if (setup_.record && history_.back().by == By::pin) history_.back().answer = question.answer();
  return question.basket();
}

int Play::number(const Ask& ask, Range range, FunctionRef<int(Chance&)> suggestion) {
  NumberQuestion question(range, suggestion);
  put(ask, question);
  return question.number();
}

int Play::number(const Ask& ask, Range range, int suggestion) {
  return number(ask, range, [&](Chance&) { return suggestion; });
}

std::string Play::text(const Ask& ask, FunctionRef<std::string(Chance&)> suggestion) {
  TextQuestion question(suggestion);
  put(ask, question);
  return question.answer();
}

bool Play::retry(int tries, FunctionRef<bool()> attempt) {
  const auto before = history_.size();
  for (; tries > 0; --tries) {
    history_.resize(before);
    if (attempt()) return true;
    if (!can_differ()) break;
  }
  return false;
}

std::optional<std::string_view> Play::pin_text(const Ask& ask) {
  const Pin* pin = find_pin(ask);
  return pin != nullptr ? std::optional<std::string_view>(pin->value) : std::nullopt;
}

std::optional<int> Play::foresee(const Ask& ask, Options options) {
  const Pin* pin = find_pin(ask);
  if (pin == nullptr) return std::nullopt;
  return blaming(*pin, [&] { return options.named(pin->value); });
}

std::optional<int> Play::pinned_number(const Ask& ask, Range range) {
  return is_pinned(ask) ? std::optional(number(ask, range, 0)) : std::nullopt;
}

std::optional<std::string> Play::pinned_text(const Ask& ask) {
  return is_pinned(ask) ? std::optional(text(ask, {})) : std::nullopt;
}

const Pin* Play::unused_pin() const {
  const auto unused = std::find(used_.begin(), used_.end(), false);
  return unused == used_.end() ? nullptr : &setup_.pins[unused - used_.begin()];
}

}  // namespace kiai
