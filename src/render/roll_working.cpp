#include "render/roll_working.hpp"

#include <array>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "base/overloaded.hpp"
#include "base/words.hpp"

namespace kiai::render {

std::string RollWorking::dice(const dice::Record& record) {
  write(expression_.root(), record);
  return std::exchange(text_, {});
}

std::string RollWorking::total(const dice::Record& record) const {
  const dice::Term* term = &expression_.terms.back();
  while (const auto* group = term->as<dice::Group>()) term = &expression_.terms[group->inner];
  const auto* pool = term->as<dice::Pool>();
  const std::int64_t value = record.back().value;
  if (pool == nullptr || !pool->success) return std::to_string(value);
  return fmt::format("{} {}", value, value == 1 ? "success" : "successes");
}

std::string RollWorking::steps(const dice::Record& record) const {
  std::vector<std::string> parts;
  for (dice::TermId id = 0; id < record.size(); ++id) {
    const dice::Term& term = expression_.terms[id];
    if (const auto* step = term.as<dice::Comparison>()) {
      parts.push_back(fmt::format("{} {} {} is {}", record[step->left].value,
                                  sign_of(step->relation), record[step->right].value,
                                  record[id].value == 1));
    }
    const auto* step = term.as<dice::Arithmetic>();
    if (step == nullptr || step->op != dice::Operator::divide) continue;
    const std::int64_t dividend = record[step->left].value;
    const std::int64_t divisor = record[step->right].value;
    if (dividend % divisor != 0) {
      parts.push_back(fmt::format("{}/{} rounds down to {}", dividend, divisor, record[id].value));
    }
  }
  return join(parts, "; ");
}

std::string RollWorking::legend() const {
  constexpr std::array<std::string_view, kMarks> kMeanings = {
      "r rerolled to", "! exploded", "-> set by min or max", "( ) dropped", "* success"};
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < kMeanings.size(); ++i) {
    if (used_[i]) parts.emplace_back(kMeanings[i]);
  }
  return parts.empty() ? "" : "Marks: " + join(parts);
}

void RollWorking::write(dice::TermId id, const dice::Record& record) {
  const dice::Term& term = expression_.terms[id];
  const auto both = [&](const auto& step, std::string_view sign) {
    write(step.left, record);
    text_.append(" ").append(sign).append(" ");
    write(step.right, record);
  };
  std::visit(Overloaded{
                 [&](const dice::Number& number) { text_ += std::to_string(number.value); },
                 [&](const dice::Pool& pool) { write(pool, record[id], record); },
                 [&](const dice::Group& group) {
                   text_ += '(';
                   write(group.inner, record);
                   text_ += ')';
                 },
                 [&](const dice::Negation& negation) {
                   text_ += '-';
                   write(negation.operand, record);
                 },
                 [&](const dice::Arithmetic& step) { both(step, sign_of(step.op)); },
                 [&](const dice::Comparison& step) { both(step, sign_of(step.relation)); },
             },
             term.form);
  if (!term.label.empty()) text_.append(" ").append(printable(term.label));
}

void RollWorking::write(const dice::Pool& pool, const dice::Outcome& outcome,
                        const dice::Record& record) {
  const auto computed = [&](dice::TermId id) { return expression_.terms[id].as<dice::Group>(); };
  if (computed(pool.count) != nullptr || computed(pool.sides) != nullptr) {
    write(pool.count, record);
    text_ += pool.fudge ? "dF" : "d";
    if (!pool.fudge) write(pool.sides, record);
    text_ += ' ';
  }
  text_ += '[';
  for (const dice::Die& die : outcome.dice) {
    if (&die != outcome.dice.data()) text_ += ", ";
    write(die, outcome);
  }
  text_ += ']';
}

void RollWorking::write(const dice::Die& die, const dice::Outcome& outcome) {
  if (die.dropped) mark(dropped, "(");
  const auto faces = outcome.faces_of(die);
  for (const dice::Face& face : faces) {
    text_ += std::to_string(face.number);
    if (face.rerolled) mark(rerolled, "r");
    if (face.exploded) mark(exploded, &face == &faces.back() ? "!" : "!+");
  }
  if (die.clamped) mark(clamped, fmt::format("->{}", die.value));
  if (die.counted) mark(counted, "*");
  if (die.dropped) text_ += ')';
}

void RollWorking::mark(Mark mark, std::string_view sign) {
  used_.set(mark);
  text_ += sign;
}

}  // namespace kiai::render
