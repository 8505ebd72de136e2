#include "rules/form.hpp"

#include "base/words.hpp"
#include "rules/basket_question.hpp"
#include "rules/plain_questions.hpp"

namespace kiai {

namespace {

std::string key_of(const Ask& ask) {
  return ask.number == Ask::kNoNumber ? std::string(ask.name)
                                      : fmt::format("{}.{}", ask.name, ask.number);
}

}  // namespace

bool Form::is_blank(std::string_view key) const {
  return !source_.blanks || std::ranges::count(*source_.blanks, key) > 0;
}

std::optional<std::string_view> Form::begin(const Ask& ask) {
  const std::string key = key_of(ask);
  fields_.push_back({.key = key,
                     .label = ask.label.empty() ? label_of(key) : ask.label.str(),
                     .audience = ask.audience});
  const auto given = std::ranges::find(source_.values, key, &Pin::key);
  return given == source_.values.end() ? std::nullopt : std::optional(trim(given->value));
}

bool Form::attempt(FunctionRef<void()> take) {
  try {
    take();
    return true;
  } catch (const InputError& error) {
    fields_.back().error = error.what();
    return false;
  }
}

void Form::text(const Ask& ask, std::string& value, FunctionRef<std::string(Chance&)> another) {
  const auto given = begin(ask);
  TextQuestion question(another);
  if (given && attempt([&] { question.accept(*given); })) value = question.answer();
  question.describe(fields_.back());
  fields_.back().value = value;
  if (another) fields_.back().suggestion = another(chance_);
}

void Form::name(const Ask& ask, std::string& value, FunctionRef<std::string(Chance&)> another) {
  const bool nameless = value == kNameless;
  std::string typed = nameless ? "" : value;
  text(ask, typed, another);
  if (!typed.empty()) value = typed;
  if (typed.empty() && !nameless) fields_.back().error = "A name cannot be empty.";
}

void Form::name(Name& value, FunctionRef<std::string(Chance&)> another) {
  std::string whole = value.str();
  name({"name", "Name (family name first)"}, whole, another);
  if (whole != value.str()) value = Name::from(whole);
}

void Form::number(const Ask& ask, std::optional<int>& value, Range range) {
  const auto given = begin(ask);
  NumberQuestion question(range, {});
  if (given && given->empty()) {
    value.reset();
  } else if (given && attempt([&] { question.accept(*given); })) {
    value = question.number();
  }
  question.describe(fields_.back());
  if (value) fields_.back().value = std::to_string(*value);
}

void Form::number(const Ask& ask, int& value, Range range) {
  std::optional<int> known = is_blank(key_of(ask)) ? std::nullopt : std::optional(value);
  number(ask, known, range);
  if (!known) blanks_.push_back(fields_.back().key);
  value = known.value_or(value);
}

int Form::position(const Ask& ask, Options options, int now) {
  const bool may_be_blank = std::exchange(may_be_blank_, false);
  const int unknown = options.size;
  const auto option = [&](int i) {
    return i == unknown ? Option{"unknown", "Not known"} : options.at(i);
  };
  const auto given = begin(ask);
  ChoiceQuestion question({options.size + (may_be_blank ? 1 : 0), option}, {}, {});
  int chosen = may_be_blank && is_blank(key_of(ask)) ? unknown : now;
  if (given && !given->empty() && attempt([&] { question.accept(*given); }))
    chosen = question.chosen();
  question.describe(fields_.back());
  fields_.back().value = option(chosen).id;
  if (chosen != unknown) return chosen;
  blanks_.push_back(fields_.back().key);
  return now;
}

void Form::flag(const Ask& ask, bool& value) {
  const auto option = [](int i) { return Option{i == 0 ? "no" : "yes"}; };
  value = position(ask, {2, option}, value ? 1 : 0) == 1;
}

Basket<Row> Form::basket_of_rows(const Ask& ask, Basket<Row> now, Shop<Row> shop) {
  const auto given = begin(ask);
  // What is held stays on offer, even if it can no longer be bought.
  std::vector<const Row*> offers(shop.offers.begin(), shop.offers.end());
  for (const Lot<Row>& lot : now) {
    if (!has(offers, *lot.item)) offers.push_back(lot.item);
  }
  shop.offers = offers;
  BasketQuestion question(shop, {}, chance_, std::move(now));
  const std::string before = question.answer();
  if (given && !attempt([&] { question.hold(*given); })) question.hold(before);
  question.describe(fields_.back());
  for (Prompt::Entry& entry : fields_.back().entries) entry.bar.clear();
  return question.basket();
}

}  // namespace kiai
