#include "render/explanation.hpp"

#include "base/words.hpp"
#include "render/sheet.hpp"
#include "render/sheet_csv.hpp"
#include "rules/enums.hpp"

namespace kiai::render {
namespace {

Grid terms_grid(const Value& value) {
  Grid grid{{"Amount", "Reason", "Source"}};
  if (const auto* sum = std::get_if<Sum>(&value.content); sum != nullptr && !value.blank) {
    for (const Term& term : sum->terms()) {
      grid.add({grid.lines.empty() ? std::to_string(term.amount) : as_bonus(term.amount),
                term.reason.str(), term.cite.str()});
    }
  }
  return grid;
}

std::string told(const Answer& answer) {
  if (answer.by == By::pin) return "set to " + answer.answer;
  const char* who = answer.by == By::player ? "the player" : "kiai";
  if (answer.dice.empty()) return fmt::format("{}, chosen by {}", answer.answer, who);
  return fmt::format("{} showed {}, rolled by {}", answer.dice, answer.answer, who);
}

}  // namespace

std::string source_of(const Value& value) {
  if (const auto* word = std::get_if<Word>(&value.content)) return word->cite.str();
  const auto* sum = std::get_if<Sum>(&value.content);
  if (sum == nullptr || value.blank) return {};
  const std::string total = with_commas(sum->wide_total());
  const std::string shown = value.str();
  const std::string_view bare = std::string_view(shown).substr(shown.starts_with('+') ? 1 : 0);
  if (bare.substr(0, bare.find_first_not_of("-0123456789,")) == total) return {};
  return fmt::format("The terms come to {}, which is {}.", total, shown);
}

std::vector<std::string> history_of(const Value& value, const History& history) {
  std::vector<std::string> lines;
  for (const Answer& answer : history) {
    if (same_key(answer.key, value.key)) lines.push_back(told(answer));
  }
  return lines;
}

void explanation(std::string& out, const Sheet& sheet, const Value& value, const History& history,
                 Look look) {
  if (look.format == Format::csv) return grid_csv(out, terms_grid(value));
  Sheet page;
  page.title = fmt::format("{} of {}: {}", value.label.str(), sheet.title, value.str());
  page.subtitle = source_of(value);
  page.grid(terms_grid(value));
  for (const std::string& line : history_of(value, history)) page.note("History", line);
  (look.format == Format::md ? sheet_markdown : sheet_text)(out, page, look);
}

void write_explanation(Writer& out, const Value& value) {
  out.begin_map();
  out.text_at("key", value.key);
  out.key("value");
  value.blank ? out.null() : write_value(out, value);
  out.key("terms");
  out.begin_list();
  if (const auto* sum = std::get_if<Sum>(&value.content); sum != nullptr && !value.blank) {
    for (const Term& term : sum->terms()) {
      out.begin_map();
      out.integer_at("amount", term.amount);
      out.text_at("reason", term.reason.str());
      out.text_at("source", term.cite.str());
      out.text_at("status", id_of(term.cite.status));
      if (!term.cite.pack.empty()) out.text_at("pack", term.cite.pack);
      out.end_map();
    }
  }
  out.end_list();
  if (const auto* word = std::get_if<Word>(&value.content)) out.text_at("source", word->cite.str());
  out.end_map();
}

}  // namespace kiai::render
