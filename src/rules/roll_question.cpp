#include "rules/roll_question.hpp"

#include "base/error.hpp"
#include "base/words.hpp"
#include "dice/real_dice.hpp"
#include "rules/choice_question.hpp"

namespace kiai {

RollQuestion::RollQuestion(Dice dice, int modifier, RolledRows rows)
    : dice_(dice), modifier_(modifier), rows_(rows) {
  if (dice.count < 0 || dice.count > dice::kMostTableDice || (dice.count > 0 && dice.sides < 1)) {
    refuse("The rules call for {}, which cannot be rolled.", dice.str());
  }
}

void RollQuestion::show_faces() {
  has_faces_ = true;
  total_ = dice_.total(std::span(faces_).first(dice_.count)) + modifier_;
}

void RollQuestion::suggest(Chance& chance) {
  for (int i = 0; i < dice_.count; ++i) faces_[i] = chance.between(1, dice_.sides);
  show_faces();
}

void RollQuestion::take_total(std::int64_t total, int modifier) {
  const Range possible{dice_.min() + modifier, dice_.max() + modifier};
  if (total < possible.low || total > possible.high || (total - modifier) % dice_.times != 0) {
    refuse("{} is not possible: the roll is {}{} and gives {}.", total, dice_.str(),
           modifier != 0 ? fmt::format(" {:+}", modifier) : "", possible.str());
  }
  has_faces_ = false;
  total_ = static_cast<int>(total) - modifier + modifier_;
}

void RollQuestion::accept(std::string_view typed) {
  const std::vector<std::int64_t> numbers = dice::typed_faces(typed);
  if (std::ssize(numbers) != dice_.count) {
    if (numbers.size() != 1) {
      refuse("{} needs {}, or one total.", dice_.str(), counted(dice_.count, "face"));
    }
    return take_total(numbers[0], 0);
  }
  for (int i = 0; i < dice_.count; ++i)
    faces_[i] = static_cast<int>(dice::value_of_face(numbers[i], dice_.sides));
  show_faces();
}

void RollQuestion::take_row(std::string_view name) {
  const auto option = [&](int i) { return Option::of(rows_.at(i)); };
  const Row& named = rows_.at(Options{rows_.size, option}.named(name));
  const Range rolled{dice_.min() + modifier_, dice_.max() + modifier_};
  for (int i = 0; i < rows_.size; ++i) {
    const Row& row = rows_.at(i);
    if (row.id != named.id || row.name != named.name) continue;
    // The rows at the ends also take the totals beyond them.
    const int total = std::clamp(row.range.low, rolled.low, rolled.high);
    if ((total >= row.range.low || i == 0) && (total <= row.range.high || i + 1 == rows_.size)) {
      return take_total(total, modifier_);
    }
  }
  refuse("{} needs a roll of {}, and this one gives {} ({}).", named.name, named.range.str(),
         rolled.str(), named.cite().source);
}

void RollQuestion::pin(std::string_view value) {
  if (const auto total = to_integer(value)) return take_total(*total, modifier_);
  if (rows_.size == 0) refuse("\"{}\" is not a whole number.", clip(value, 20));
  take_row(value);
}

std::string RollQuestion::answer() const {
  if (!has_faces_) return std::to_string(total() - modifier_);
  std::string faces;
  for (int i = 0; i < dice_.count; ++i) {
    if (i > 0) faces += ' ';
    faces += std::to_string(faces_[i]);
  }
  return faces;
}

int RollQuestion::row_rolled() const {
  int row = 0;
  while (row + 1 < rows_.size && rows_.at(row).range.high < total()) ++row;
  return row;
}

std::string RollQuestion::outcome() const {
  std::string text = answer();
  if (modifier_ != 0) text += fmt::format(" {:+}", modifier_);
  if (text != std::to_string(total())) text += fmt::format(" = {}", total());
  return rows_.size == 0 ? text : fmt::format("{}: {}", text, rows_.at(row_rolled()).name);
}

void RollQuestion::describe(Prompt& prompt) const {
  prompt.kind = Prompt::Kind::roll;
  if (modifier_ != 0) prompt.limits = fmt::format("{:+}", modifier_);
  for (int i = 0; i < rows_.size; ++i) {
    const Row& row = rows_.at(i);
    const bool too_high = i > 0 && row.range.low > dice_.max() + modifier_;
    const bool too_low = i + 1 < rows_.size && row.range.high < dice_.min() + modifier_;
    if (too_high || too_low) continue;
    prompt.entries.push_back({.id = row.id,
                              .name = row.name,
                              .figure = row.range.str(),
                              .lit = total_ && i == row_rolled()});
  }
}

}  // namespace kiai
