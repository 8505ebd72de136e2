#pragma once

#include <string>

#include "campaign/campaign.hpp"
#include "campaign/connection.hpp"

// Between the structs and their rows. Only this folder includes it.
namespace kiai::campaign {

inline constexpr const char* kCardColumns =
    "v.kind, v.name, v.game, v.summary, v.owner, v.family, v.retired";

// A statement with its values bound.
class Sql {
 public:
  Sql(Connection& db, const std::string& text, const auto&... values)
      : db_(db), loan_(db.lend(text)) {
    [[maybe_unused]] int position = 0;
    (bind(++position, values), ...);
  }
  Sql(const Sql&) = delete;
  ~Sql() { db_.take_back(std::move(loan_)); }

  void bind(int position, const auto& value) { loan_.mapped()->bind(position, value); }
  // Returns the number of rows that it changed.
  int exec() { return loan_.mapped()->exec(); }

  // Moves to the next row, whose columns the others then take in turn.
  bool next() {
    column_ = 0;
    return loan_.mapped()->executeStep();
  }
  std::int64_t integer() { return loan_.mapped()->getColumn(column_++).getInt64(); }
  std::string text() { return loan_.mapped()->getColumn(column_++).getString(); }
  Card card() { return {text(), text(), text(), text(), text(), integer(), integer() != 0}; }
  Change change() {
    return {integer(), text(), text(), integer() != 0, static_cast<State>(integer()), text()};
  }

 private:
  Connection& db_;
  Connection::Loan loan_;
  int column_ = 0;
};

// Returns its id, which is new unless the version has one.
Id insert_version(Connection& db, Id change, const Version& version);

}  // namespace kiai::campaign
