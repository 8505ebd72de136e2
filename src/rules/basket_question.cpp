#include "rules/basket_question.hpp"

#include "base/words.hpp"
#include "rules/choice_question.hpp"

namespace kiai {
namespace {

constexpr std::size_t kMostEntries = 2'000;

std::string amount(const Budget& budget, std::int64_t number) {
  return budget.format != nullptr ? budget.format(number) : with_commas(number);
}

void append_entry(std::string& list, std::string_view id, int count) {
  if (!list.empty()) list += ',';
  list += id;
  if (count == 1) return;
  list += ':';
  list += std::to_string(count);
}

// A phone may have turned it into a dash.
bool take_minus(std::string_view& entry) {
  for (const std::string_view sign : {"-", "–", "—", "−", "－"}) {
    if (!entry.starts_with(sign)) continue;
    entry.remove_prefix(sign.size());
    return true;
  }
  return false;
}

}  // namespace

void BasketQuestion::clear() {
  basket_.clear();
  if (shop_.unlisted != nullptr) shop_.unlisted->clear();
}

void BasketQuestion::change_unlisted(std::string_view name, int count) const {
  auto& unlisted = *shop_.unlisted;
  auto lot = std::ranges::find_if(unlisted, [&](auto& each) { return same_word(each.name, name); });
  if (lot == unlisted.end()) lot = unlisted.insert(lot, {printable(name), 0});
  lot->count = std::min(lot->count + count, kMostInLot);
  if (lot->count <= 0) unlisted.erase(lot);
}

void BasketQuestion::change(std::string_view entry) {
  const bool removes = take_minus(entry);
  if (!removes && entry.starts_with('+')) entry.remove_prefix(1);
  const auto colon = entry.rfind(':');
  const std::string_view name = trim(entry.substr(0, colon));
  std::int64_t count = removes ? kMostInLot : 1;
  if (colon != std::string_view::npos) count = to_integer(entry.substr(colon + 1)).value_or(-1);
  if (count < 0 || count > kMostInLot || name.empty()) {
    refuse("\"{}\" should be a name and a count up to {}, as in arrow:20.", clip(entry, 60),
           with_commas(kMostInLot));
  }
  const int by = static_cast<int>(removes ? -count : count);

  const auto option = [&](int i) { return Option::of(*shop_.offers[i]); };
  const Options options{static_cast<int>(shop_.offers.size()), option};
  if (to_integer(name) && !options.find(name))
    refuse("\"{}\" is no name. Write a count after a colon, without commas, as in arrow:1000.",
           name);
  if (shop_.unlisted != nullptr && !options.find(name)) return change_unlisted(name, by);
  const Row& item = *shop_.offers[options.named(name)];
  add_to(basket_, item, by);
  if (count_of(basket_, item) > kMostInLot) {
    refuse("More than {} of {} is past the limit.", with_commas(kMostInLot), item.id);
  }
}

void BasketQuestion::hold(std::string_view typed) {
  clear();
  const auto entries = split(typed, ",;");
  if (entries.size() > kMostEntries)
    refuse("A list has at most {} entries.", with_commas(kMostEntries));
  for (const std::string_view entry : entries) {
    if (entry == "..." || entry == "…") {
      suggest(chance_);
    } else if (same_word(entry, "none")) {
      clear();
    } else {
      change(entry);
    }
  }
}

// Nothing, where that is allowed, is as unlike the suggestion as can be.
void BasketQuestion::guess(Chance& chance) {
  if (!shop_.review(basket_).findings.empty()) suggest(chance);
}

void BasketQuestion::accept(std::string_view typed) {
  hold(typed);
  for (const Finding& finding : shop_.review(basket_).findings) {
    if (waiver_of(finding, waivers_) == nullptr) refuse_finding(finding);
  }
}

std::string BasketQuestion::answer() const {
  std::string list;
  for (const auto& [item, count] : basket_) append_entry(list, item->id, count);
  if (shop_.unlisted != nullptr) {
    for (const auto& [name, count] : *shop_.unlisted) append_entry(list, name, count);
  }
  return list.empty() ? "none" : list;
}

std::string BasketQuestion::outcome() const {
  std::vector<std::string> lots;
  const auto add = [&](const std::string& name, int count) {
    lots.push_back(count == 1 ? name : fmt::format("{} ×{}", name, count));
  };
  for (const auto& [item, count] : basket_) add(Option::of(*item).shown(), count);
  if (shop_.unlisted != nullptr) {
    for (const auto& [name, count] : *shop_.unlisted) add(name, count);
  }
  return lots.empty() ? "None" : join(lots);
}

Prompt::Entry BasketQuestion::offer(const Row& item, const Review& before) const {
  Basket<Row> more = basket_;
  add_to(more, item);
  const Review after = shop_.review(more);
  Prompt::Entry entry{.id = item.id,
                      .name = item.name,
                      .about = item.about,
                      .group = item.table != nullptr ? item.table->name : "",
                      .count = count_of(basket_, item)};
  if (shop_.figure) entry.figure = shop_.figure(item, count_of(basket_, item));
  for (std::size_t i = 0; i < std::min(before.budgets.size(), after.budgets.size()); ++i) {
    const auto price = after.budgets[i].spent - before.budgets[i].spent;
    if (price != 0 && entry.figure.empty()) entry.figure = amount(after.budgets[i], price);
  }
  for (const Finding& finding : after.findings) {
    const auto breaks = [&](const Review& review) {
      return std::ranges::count(review.findings, finding.rule, &Finding::rule);
    };
    const auto is_old = [&](const Finding& old) {
      return old.reason.str() == finding.reason.str();
    };
    if (breaks(after) > breaks(before) && waiver_of(finding, waivers_) == nullptr &&
        std::ranges::none_of(before.findings, is_old)) {
      entry.bar = capitalized(finding.reason.str());
      break;
    }
  }
  return entry;
}

void BasketQuestion::describe(Prompt& prompt) const {
  prompt.kind = Prompt::Kind::basket;
  prompt.value = answer();
  prompt.takes_any = shop_.unlisted != nullptr;
  if (prompt.takes_any) prompt.unlisted = *shop_.unlisted;
  const Review review = shop_.review(basket_);
  for (const Budget& budget : review.budgets) {
    prompt.budgets.push_back(
        {capitalized(budget.name), budget.spent, budget.total,
         fmt::format("{}: {} of {} spent, {} {}", capitalized(budget.name),
                     amount(budget, budget.spent), amount(budget, budget.total),
                     amount(budget, std::abs(budget.left())),
                     budget.left() < 0 ? "too much" : "left")});
  }
  for (const Finding& finding : review.findings) {
    if (waiver_of(finding, waivers_) == nullptr) prompt.findings.push_back(finding.str());
  }
  for (const Row* item : shop_.offers) prompt.entries.push_back(offer(*item, review));
}

}  // namespace kiai
