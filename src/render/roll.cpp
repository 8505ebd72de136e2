#include "render/roll.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/words.hpp"
#include "formats/csv.hpp"
#include "formats/json.hpp"
#include "render/layout.hpp"
#include "render/roll_working.hpp"

namespace kiai::render {
namespace {

// Continues on indented lines, and returns the width of the last. Ends no line.
int append_folded(std::string& out, std::string_view text) {
  for (int indent = 0;; indent = 2) {
    std::string_view line = clip(text, kColumns - indent);
    const std::size_t space = text.substr(0, line.size() + 1).rfind(' ');
    if (line.size() < text.size() && space != std::string_view::npos) line = line.substr(0, space);
    out += line;
    text = trim(text.substr(line.size()));
    if (text.empty()) return indent + width(line);
    out += "\n  ";
  }
}

std::string markdown_text(std::string_view text) {
  constexpr std::string_view kMarkup = "\\`*_[]<>|&~$";
  std::string escaped;
  for (const char c : text) {
    if (kMarkup.find(c) != std::string_view::npos) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

// What the formats that people read have in common.
class ReadableReport : public RollReport {
 public:
  ReadableReport(const dice::Expression& source, std::uint64_t seed)
      : spelling(printable(source.str())),
        comment(printable(source.comment)),
        working(source),
        notes_(source.notes),
        seed_(seed) {}

 protected:
  [[nodiscard]] std::string dice_and_steps(const dice::Record& record) {
    const std::string steps = working.steps(record);
    return working.dice(record) + (steps.empty() ? "" : "; ") + steps;
  }

  [[nodiscard]] std::vector<std::string> closing_lines() const {
    std::vector<std::string> lines;
    if (std::string legend = working.legend(); !legend.empty()) lines.push_back(std::move(legend));
    for (const std::string& note : notes_) lines.push_back("Note: " + printable(note));
    lines.push_back(fmt::format("Seed {}", seed_));
    return lines;
  }

  [[nodiscard]] std::uint64_t seed() const { return seed_; }

  std::string spelling;
  std::string comment;
  RollWorking working;

 private:
  const std::vector<std::string>& notes_;
  std::uint64_t seed_;
};

class TextReport final : public ReadableReport {
 public:
  TextReport(const dice::Expression& expression, std::uint64_t seed, bool colour)
      : ReadableReport(expression, seed), colour_(colour) {}

  void begin(std::string& out) override {
    if (!comment.empty()) append_line(out, "# " + comment);
  }

  void add(std::string& out, const dice::Record& record) override {
    const int used = append_folded(out, spelling + ": " + working.dice(record));
    const std::string total = working.total(record);
    out += used + 3 + std::ssize(total) <= kColumns ? " = " : "\n  = ";
    out += colour_ ? fmt::format("\x1B[1m{}\x1B[0m", total) : total;
    out += '\n';
    if (const std::string steps = working.steps(record); !steps.empty()) {
      append_line(out, "  " + steps);
    }
  }

  void end(std::string& out) override {
    for (const std::string& line : closing_lines()) append_line(out, line);
  }

 private:
  static void append_line(std::string& out, std::string_view text) {
    append_folded(out, text);
    out += '\n';
  }

  bool colour_;
};

class MarkdownReport final : public ReadableReport {
 public:
  using ReadableReport::ReadableReport;

  void begin(std::string& out) override {
    if (!comment.empty()) out += fmt::format("Rolled: {}\n\n", markdown_text(comment));
    out += "| Roll | Dice | Total |\n|---|---|--:|\n";
  }

  void add(std::string& out, const dice::Record& record) override {
    out += fmt::format("| {} | {} | {} |\n", markdown_text(spelling),
                       markdown_text(dice_and_steps(record)), working.total(record));
  }

  void end(std::string& out) override {
    for (const std::string& line : closing_lines()) {
      out += fmt::format("\n{}\n", markdown_text(line));
    }
  }
};

class CsvReport final : public ReadableReport {
 public:
  using ReadableReport::ReadableReport;

  void begin(std::string& out) override {
    formats::append_csv_row(out, Row{"total", "expression", "dice", "comment", "seed"});
  }

  void add(std::string& out, const dice::Record& record) override {
    formats::append_csv_row(out, Row{std::to_string(record.back().value), spelling,
                                     dice_and_steps(record), comment, std::to_string(seed())});
  }

 private:
  using Row = std::array<std::string, 5>;
};

template <class Item, class Number>
void write_numbers(Writer& out, std::string_view key, const std::vector<Item>& items,
                   Number Item::* number) {
  out.key(key);
  out.begin_list();
  for (const Item& item : items) out.integer(item.*number);
  out.end_list();
}

// The places of the items that have a mark, if any has.
template <class Item>
void write_marked(Writer& out, std::string_view key, const std::vector<Item>& items,
                  bool Item::* mark) {
  if (std::ranges::none_of(items, mark)) return;
  out.key(key);
  out.begin_list();
  for (const Item& item : items) {
    if (item.*mark) out.integer(&item - items.data());
  }
  out.end_list();
}

class JsonReport final : public RollReport {
 public:
  JsonReport(const dice::Expression& expression, std::uint64_t seed, bool brief)
      : expression_(expression), spelling_(expression.str()), seed_(seed), brief_(brief) {
    for (dice::TermId id = 0; id < expression.terms.size(); ++id) {
      if (expression.terms[id].as<dice::Pool>() != nullptr) {
        pools_.emplace_back(id, expression.str(id));
      }
    }
  }

  void add(std::string& out, const dice::Record& record) override {
    lines_.append(out, [&](Writer& json) {
      json.begin_map();
      json.integer_at("total", record.back().value);
      if (!brief_) write_details(json, record);
      json.end_map();
    });
  }

 private:
  void write_details(Writer& json, const dice::Record& record) const {
    json.text_at("expression", spelling_);
    if (!expression_.comment.empty()) json.text_at("comment", expression_.comment);
    if (std::in_range<std::int64_t>(seed_)) {
      json.integer_at("seed", static_cast<std::int64_t>(seed_));
    } else {
      json.text_at("seed", std::to_string(seed_));
    }
    json.key("dice");
    json.begin_list();
    for (const auto& [id, spelling] : pools_) write_pool(json, id, spelling, record);
    json.end_list();
    json.key("notes");
    json.begin_list();
    for (const std::string& note : expression_.notes) json.text(note);
    json.end_list();
  }

  void write_pool(Writer& json, dice::TermId id, std::string_view spelling,
                  const dice::Record& record) const {
    const dice::Term& term = expression_.terms[id];
    const dice::Outcome& outcome = record[id];
    json.begin_map();
    json.text_at("term", spelling);
    if (!term.label.empty()) json.text_at("label", term.label);
    json.integer_at("sides", record[term.as<dice::Pool>()->sides].value);
    json.integer_at("value", outcome.value);
    write_numbers(json, "faces", outcome.faces, &dice::Face::number);
    write_marked(json, "rerolled", outcome.faces, &dice::Face::rerolled);
    write_marked(json, "exploded", outcome.faces, &dice::Face::exploded);
    write_numbers(json, "values", outcome.dice, &dice::Die::value);
    write_marked(json, "clamped", outcome.dice, &dice::Die::clamped);
    write_marked(json, "dropped", outcome.dice, &dice::Die::dropped);
    write_marked(json, "counted", outcome.dice, &dice::Die::counted);
    json.end_map();
  }

  const dice::Expression& expression_;
  std::string spelling_;
  std::uint64_t seed_;
  bool brief_;
  std::vector<std::pair<dice::TermId, std::string>> pools_;
  formats::JsonLines lines_;
};

}  // namespace

std::unique_ptr<RollReport> roll_report(const dice::Expression& expression, std::uint64_t seed,
                                        const Look& look) {
  switch (look.format) {
    case Format::text:
      return std::make_unique<TextReport>(expression, seed, look.colour);
    case Format::json:
      return std::make_unique<JsonReport>(expression, seed, look.brief);
    case Format::md:
      return std::make_unique<MarkdownReport>(expression, seed);
    case Format::csv:
      return std::make_unique<CsvReport>(expression, seed);
    default:
      refuse("A roll has no form in that format. Use text, json, md or csv.");
  }
}

}  // namespace kiai::render
