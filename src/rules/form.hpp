#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rules/family.hpp"
#include "rules/random_play.hpp"

namespace kiai {

// Revises facts in place, field by field, and describes each field for a page. It rolls nothing and
// bars nothing: what breaks a rule shows later as a finding. A field keeps its value unless one is
// given, and a value that cannot be read is that field's error.
class Form {
 public:
  struct Source {
    std::span<const Pin> values;
    bool from_paper = false;
    // The numbers that are not known. None for a character that is only now being copied.
    std::optional<std::vector<std::string>> blanks = std::vector<std::string>();
    std::uint64_t seed = 0;
  };
  explicit Form(Source source) : source_(std::move(source)), chance_(source_.seed) {}

  // If so, the form is for all the facts, not only those that anyone may edit.
  [[nodiscard]] bool from_paper() const { return source_.from_paper; }

  // Whether a number has been unknown until now.
  [[nodiscard]] bool is_blank(std::string_view key) const;

  void text(const Ask& ask, std::string& value, FunctionRef<std::string(Chance&)> another = {});
  // A copy from paper is `kNameless` until its name is filled in.
  static constexpr const char* kNameless = "Nameless";
  void name(const Ask& ask, std::string& value, FunctionRef<std::string(Chance&)> another);
  void name(Name& value, FunctionRef<std::string(Chance&)> another);

  // Left empty on paper, it keeps a neutral value and the sheet shows its key as a blank.
  void number(const Ask& ask, int& value, Range range);
  void number(const Ask& ask, std::optional<int>& value, Range range);
  void flag(const Ask& ask, bool& value);

  template <class Enum>
    requires std::is_enum_v<Enum>
  void choice(const Ask& ask, Enum& value) {
    const auto option = [](int i) { return Option{ids_of<Enum>()[i]}; };
    const Options options{static_cast<int>(ids_of<Enum>().size()), option};
    value = static_cast<Enum>(position(ask, options, static_cast<int>(value)));
  }
  // A null among `rows` stands for none. A value that is not among them becomes the first.
  template <class R>
  void choice(const Ask& ask, const R*& value, const std::vector<const R*>& rows) {
    const auto option = [&](int i) { return rows[i] ? Option::of(*rows[i]) : Option{"none"}; };
    const auto now = static_cast<int>(std::ranges::find(rows, value) - rows.begin());
    const int size = static_cast<int>(rows.size());
    value = rows[position(ask, {size, option}, now < size ? now : 0)];
  }
  template <class R>
  void choice(const Ask& ask, const R*& value, const Table<R>& table) {
    choice(ask, value, rows_of<R>(table));
  }
  template <class R>
  void choice(const Ask& ask, Maybe<R>& value, const Table<R>& table) {
    std::vector<const R*> rows = rows_of<R>(table);
    rows.insert(rows.begin(), nullptr);
    choice(ask, value.row, rows);
  }

  // A choice that paper may leave unknown. Then it keeps its neutral value, as a number does.
  void choice_or_blank(const Ask& ask, auto&... value_and_rows) {
    may_be_blank_ = from_paper();
    choice(ask, value_and_rows...);
  }

  // The shop needs no suggestion, and no review unless it has budgets to show.
  template <class R>
  void basket(const Ask& ask, Basket<R>& value, const Shop<R>& shop) {
    value = with_rows(
        shop, [&](const Shop<Row>& rows) { return basket_of_rows(ask, recast<Row>(value), rows); });
  }

  [[nodiscard]] const std::vector<Prompt>& fields() const { return fields_; }
  [[nodiscard]] const std::vector<std::string>& blanks() const { return blanks_; }

 private:
  int position(const Ask& ask, Options options, int now);
  Basket<Row> basket_of_rows(const Ask& ask, Basket<Row> now, Shop<Row> shop);

  // Adds a field, and returns the value that was given for it.
  std::optional<std::string_view> begin(const Ask& ask);
  // False, with the field's error set, if `take` refuses.
  bool attempt(FunctionRef<void()> take);

  Source source_;
  SeededChance chance_;
  std::vector<Prompt> fields_;
  std::vector<std::string> blanks_;
  bool may_be_blank_ = false;  // the next choice
};

}  // namespace kiai
