#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "base/function_ref.hpp"
#include "rules/audience.hpp"
#include "rules/finding.hpp"
#include "rules/picture.hpp"
#include "rules/sum.hpp"

namespace kiai {

// How a number is written.
using Unit = std::string (*)(std::int64_t);
std::string as_bonus(std::int64_t number);          // +1
std::string as_percent(std::int64_t number);        // 85%
std::string as_percent_bonus(std::int64_t number);  // +10%

// The dice that try a number, in the notation of `kiai roll`.
using Test = std::string (*)(std::int64_t);
std::string d20_plus(std::int64_t bonus);
std::string d20_at_least(std::int64_t needed);
std::string d20_at_most(std::int64_t score);
std::string d100_at_most(std::int64_t chance);

enum class Show {
  cell,    // short, several to a line
  line,    // on a line of its own, a number with its terms
  hidden,  // only for other programs and --explain: a grid or the heading shows it
};

struct Display {
  Show show = Show::cell;
  Unit unit = nullptr;
  Text aside;  // follows the value
  Test test = nullptr;
  Audience audience = Audience::owner;
  bool blank = false;  // it is not known, or follows from something that is not
};

// A word that is an id for other programs and a name for people.
struct Word {
  std::string id;
  std::string_view name;  // if empty, the id is the text
  Cite cite;
};

struct Value {
  std::string key;
  Text label;
  std::variant<Sum, Word, bool> content;
  Display display;
  bool blank = false;  // not known: the content is only a neutral stand-in

  [[nodiscard]] std::string str() const;
  [[nodiscard]] std::string roll() const;  // empty if it is not rolled
  [[nodiscard]] std::vector<Cite> cites() const;
};

// Some of the sheet's values, in a row.
struct ValueRun {
  std::size_t first = 0;
  std::size_t count = 0;
};

struct Grid {
  // What a cell shows: one of the sheet's values, or dice to roll, or both.
  struct Link {
    std::size_t column = 0;
    std::string key;
    std::string roll;  // by default the value's
  };
  struct Line {
    std::vector<std::string> cells;
    Cite cite;
    std::vector<Link> links;
    std::span<const Crowd> people;  // whom an event brings, to be made in one tap
  };
  std::vector<std::string> columns;
  std::vector<Line> lines;

  void add(std::vector<std::string> cells, Cite cite = {}, std::vector<Link> links = {}) {
    lines.push_back({std::move(cells), cite, std::move(links)});
  }
};

// A named feature, or without a name a paragraph.
struct Note {
  std::string name;
  std::string text;
  Cite cite;
};

struct Section {
  std::string title;
  std::vector<std::variant<ValueRun, Grid, Note>> blocks;
};

struct Kin;
// The section that a family tree is drawn in.
constexpr std::string_view kFamilySection = "Family";
// The section for wounds and for what is spent until the next rest.
constexpr std::string_view kTodaySection = "Today";

// Changes or drops the parts of a sheet. Each is given a copy, and says whether to keep it.
struct SheetEdit {
  FunctionRef<bool(Value&)> value;
  FunctionRef<bool(const Section&, Grid&)> grid;
  FunctionRef<bool(const Section&, Note&)> note;
};

// What any game shows of anything. It borrows from the facts and rules that it was derived from.
class Sheet {
 public:
  enum class Detail { values, full, illustrated };

  explicit Sheet(Detail detail = Detail::full, std::span<const Adjustment> adjustments = {},
                 std::span<const std::string> blanks = {});

  // If not, only values are wanted, and a game need not compose the rest.
  [[nodiscard]] bool full() const { return detail_ != Detail::values; }
  // If not, a game need not draw.
  [[nodiscard]] bool illustrated() const { return detail_ == Detail::illustrated; }

  // False of a fact that a copy from paper left blank.
  [[nodiscard]] bool knows(std::string_view key) const;

  // What follows goes under this title. A section with nothing to show is left out.
  void section(std::string_view title);

  // Adds the GM's adjustments and returns the total, from which other numbers should be derived.
  int number(std::string key, Text label, Sum sum, Display display = {});
  // What the GM adds to a number, for a rule by which another moves with it.
  [[nodiscard]] int adjustment(std::string_view key) const;
  void word(std::string key, Text label, const Row& row, Display display = {});
  void text(std::string key, Text label, std::string text, Display display = {});
  void flag(std::string key, Text label, bool value, Display display = {});

  void grid(Grid grid);
  void note(std::string name, std::string text, Cite cite = {});

  [[nodiscard]] const std::vector<Value>& values() const { return values_; }
  [[nodiscard]] const std::vector<Section>& sections() const { return sections_; }
  // Refuses an unknown key, suggesting the nearest.
  [[nodiscard]] const Value& at(std::string_view key) const;
  [[nodiscard]] const Value* find(std::string_view key) const;

  // Adds the values and sections of another sheet.
  void append(const Sheet& other, const SheetEdit& edit);
  [[nodiscard]] Sheet edited(const SheetEdit& edit) const;
  // Without what someone `among` this audience may not see. Only values can be for everyone.
  [[nodiscard]] Sheet seen_by(Audience among) const;

  std::string title;               // the name
  std::string subtitle;            // "Human samurai 3, lawful good"
  std::vector<std::string> brief;  // the parts of a stat block: "AC 4", "hp 23"
  bool one_line = false;  // it is shown as a numbered stat block, unless its sheet is asked for
  std::string footer;
  const Kin* kin = nullptr;
  std::string_view portrait;  // a data: URL
  std::vector<picture::Picture> pictures;

 private:
  void add(Value value);

  Detail detail_;
  std::span<const Adjustment> adjustments_;
  std::span<const std::string> blanks_;
  std::vector<Value> values_;
  std::vector<Section> sections_;
};

}  // namespace kiai
