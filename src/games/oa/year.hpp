#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/oa/rules.hpp"
#include "rules/action.hpp"
#include "rules/sheet.hpp"

// A year of events in one land.
namespace kiai::oa {

constexpr int kLongestEvent = 1'200;  // in months
// The id of the rows that bring nothing.
constexpr std::string_view kNoEvent = "none";

struct Happening {
  const Table<>* table = nullptr;
  int roll = 0;  // one that gives its row
  int month = 1;
  std::optional<int> day;
  std::optional<int> months;  // that it lasts
  std::optional<Times> column;
  std::string details;
  std::vector<Crowd> people;  // if not its row's

  [[nodiscard]] const Row& row() const { return table->at(roll); }
};
BOOST_DESCRIBE_STRUCT(Happening, (), (table, roll, month, day, months, column, details, people))

struct YearOfEvents {
  const Land* land = nullptr;
  int violence_left = 0, disaster_left = 0;  // months of them, from the year before
  std::vector<Happening> yearly;             // the first, and what it brings
  std::vector<Happening> monthly;
  std::vector<Happening> daily;  // in order
};
BOOST_DESCRIBE_STRUCT(YearOfEvents, (),
                      (land, violence_left, disaster_left, yearly, monthly, daily))

YearOfEvents create_year(Play& play, const Rules& rules);
std::vector<Action> year_actions();

// The last month of such times, which may lie in a later year; 0 if there are none.
int last_month_of(const YearOfEvents& year, Times times);
// "Rebellion: A province rises..."
std::string happening_in_words(const Happening& happening);

void describe(Sheet& sheet, const YearOfEvents& year, const Rules& rules);
inline void audit(Findings& /*findings*/, const YearOfEvents& /*year*/, const Rules& /*rules*/) {}
void verify(const YearOfEvents& year, const Rules& rules);
std::vector<Event> events(const YearOfEvents& year, const Rules& rules);

}  // namespace kiai::oa
