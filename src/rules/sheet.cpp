#include "rules/sheet.hpp"

#include "base/error.hpp"
#include "base/overloaded.hpp"
#include "base/words.hpp"
#include "rules/question.hpp"

namespace kiai {
namespace {

// Finishes the value that a sheet has just been given. It is made in place, being large to move.
void settle_value(Value& value, const Sheet& sheet, Section& section) {
  value.blank = value.blank || value.display.blank || !sheet.knows(value.key);
  if (!sheet.full() || value.display.show == Show::hidden) return;
  const std::size_t end = sheet.values().size();
  auto& blocks = section.blocks;
  auto* run = blocks.empty() ? nullptr : std::get_if<ValueRun>(&blocks.back());
  if (run == nullptr) run = &std::get<ValueRun>(blocks.emplace_back(ValueRun{end - 1}));
  run->count = end - run->first;
}

}  // namespace

std::string as_bonus(std::int64_t number) { return fmt::format("{:+}", number); }
std::string as_percent(std::int64_t number) { return fmt::format("{}%", number); }
std::string as_percent_bonus(std::int64_t number) { return fmt::format("{:+}%", number); }

std::string d20_plus(std::int64_t bonus) {
  return bonus == 0 ? "1d20" : fmt::format("1d20{:+}", bonus);
}
std::string d20_at_least(std::int64_t needed) { return fmt::format("1d20 >= {}", needed); }
std::string d20_at_most(std::int64_t score) { return fmt::format("1d20 <= {}", score); }
std::string d100_at_most(std::int64_t chance) { return fmt::format("1d100 <= {}", chance); }

std::string Value::roll() const {
  const auto* sum = std::get_if<Sum>(&content);
  return sum != nullptr && display.test != nullptr && !blank ? display.test(sum->wide_total()) : "";
}

std::string Value::str() const {
  if (blank) return "?";
  const Unit unit = display.unit != nullptr ? display.unit : with_commas;
  return std::visit(
      Overloaded{
          [&](const Sum& sum) { return unit(sum.wide_total()); },
          [](const Word& word) { return word.name.empty() ? word.id : std::string(word.name); },
          [](bool flag) { return std::string(flag ? "yes" : "no"); },
      },
      content);
}

std::vector<Cite> Value::cites() const {
  std::vector<Cite> cites;
  if (const auto* word = std::get_if<Word>(&content)) cites.push_back(word->cite);
  if (const auto* sum = std::get_if<Sum>(&content)) {
    for (const Term& term : sum->terms()) cites.push_back(term.cite);
  }
  return cites;
}

Sheet::Sheet(Detail detail, std::span<const Adjustment> adjustments,
             std::span<const std::string> blanks)
    : detail_(detail), adjustments_(adjustments), blanks_(blanks), sections_(1) {
  constexpr std::size_t kUsualValues = 128;
  values_.reserve(kUsualValues);
}

bool Sheet::knows(std::string_view key) const { return std::ranges::count(blanks_, key) == 0; }

void Sheet::section(std::string_view section_title) {
  if (!sections_.back().blocks.empty()) sections_.emplace_back();
  if (full()) sections_.back().title = section_title;
}

void Sheet::add(Value value) {
  settle_value(values_.emplace_back(std::move(value)), *this, sections_.back());
}

int Sheet::number(std::string key, Text label, Sum sum, Display display) {
  for (const Adjustment& adjustment : adjustments_) {
    if (same_key(adjustment.key, key)) {
      sum.add(adjustment.amount, {"GM: {}", adjustment.reason}, {"GM's adjustment", Status::house});
    }
  }
  const int total = sum.total();
  values_.emplace_back(std::move(key), std::move(label), std::move(sum), std::move(display));
  settle_value(values_.back(), *this, sections_.back());
  return total;
}

int Sheet::adjustment(std::string_view key) const {
  int total = 0;
  for (const Adjustment& each : adjustments_) total += same_key(each.key, key) ? each.amount : 0;
  return total;
}

void Sheet::word(std::string key, Text label, const Row& row, Display display) {
  values_.emplace_back(std::move(key), std::move(label), Word{row.id, row.name, row.cite()},
                       std::move(display));
  settle_value(values_.back(), *this, sections_.back());
}

void Sheet::text(std::string key, Text label, std::string text, Display display) {
  values_.emplace_back(std::move(key), std::move(label), Word{std::move(text)}, std::move(display));
  settle_value(values_.back(), *this, sections_.back());
}

void Sheet::flag(std::string key, Text label, bool value, Display display) {
  add({std::move(key), std::move(label), value, std::move(display)});
}

void Sheet::grid(Grid grid) {
  for (Grid::Line& line : grid.lines) {
    for (const Grid::Link& link : line.links) {
      if (!knows(link.key)) line.cells[link.column] = "?";
    }
  }
  if (full() && !grid.lines.empty()) sections_.back().blocks.emplace_back(std::move(grid));
}

void Sheet::note(std::string name, std::string text, Cite cite) {
  if (full()) sections_.back().blocks.emplace_back(Note{std::move(name), std::move(text), cite});
}

void Sheet::append(const Sheet& other, const SheetEdit& edit) {
  std::size_t next = 0;
  const auto take_values = [&](std::size_t until) {
    for (; next < until; ++next) {
      if (Value value = other.values_[next]; edit.value(value)) add(std::move(value));
    }
  };
  for (const Section& part : other.sections_) {
    section(part.title);
    for (const auto& block : part.blocks) {
      std::visit(Overloaded{
                     [&](const ValueRun& run) { take_values(run.first + run.count); },
                     [&](Grid each) {
                       if (edit.grid(part, each)) grid(std::move(each));
                     },
                     [&](Note each) {
                       if (edit.note(part, each)) note(each.name, each.text, each.cite);
                     },
                 },
                 block);
    }
  }
  take_values(other.values_.size());
}

Sheet Sheet::edited(const SheetEdit& edit) const {
  Sheet result = *this;
  result.values_.clear();
  result.sections_.assign(1, {});
  result.append(*this, edit);
  return result;
}

Sheet Sheet::seen_by(Audience among) const {
  const bool owns = sees(among, Audience::owner);
  const auto prose = [&](const Section&, const auto&) { return owns; };
  Sheet result =
      edited({[&](Value& value) { return sees(among, value.display.audience); }, prose, prose});
  if (owns) return result;
  result.subtitle = result.footer = "";
  result.brief.clear();
  result.pictures.clear();
  result.kin = nullptr;
  return result;
}

const Value* Sheet::find(std::string_view key) const {
  const auto found = std::ranges::find_if(values_, [&](auto& it) { return same_key(it.key, key); });
  return found == values_.end() ? nullptr : &*found;
}

const Value& Sheet::at(std::string_view key) const {
  if (const Value* value = find(key)) return *value;
  std::vector<std::string> keys;
  keys.reserve(values_.size());
  for (const Value& value : values_) keys.push_back(value.key);
  refuse("This sheet has no \"{}\". {}", key, suggest(key, keys));
}

}  // namespace kiai
