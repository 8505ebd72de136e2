#pragma once

#include <string>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include "campaign/campaign.hpp"

// Between the structs and their rows. Only this folder includes it.
namespace kiai::campaign {

inline constexpr const char* kCardColumns =
    "v.kind, v.name, v.game, v.summary, v.owner, v.family, v.retired";

// A statement with its values bound.
class Sql : public SQLite::Statement {
 public:
  Sql(SQLite::Database& db, const std::string& text, const auto&... values) : Statement(db, text) {
    [[maybe_unused]] int position = 0;
    (bind(++position, values), ...);
  }

  // Moves to the next row, whose columns the others then take in turn.
  bool next() {
    column_ = 0;
    return executeStep();
  }
  std::int64_t integer() { return getColumn(column_++).getInt64(); }
  std::string text() { return getColumn(column_++).getString(); }
  Card card() { return {text(), text(), text(), text(), text(), integer(), integer() != 0}; }
  Change change() {
    return {integer(), text(), text(), integer() != 0, static_cast<State>(integer()), text()};
  }

 private:
  int column_ = 0;
};

// Returns its id, which is new unless the version has one.
Id insert_version(SQLite::Database& db, Id change, const Version& version);

}  // namespace kiai::campaign
