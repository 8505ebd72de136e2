#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/binder.hpp"
#include "rules/calendar.hpp"
#include "rules/play.hpp"

// The campaign's calendar.
namespace kiai::app {

struct Almanac {
  std::string game;  // whose months are used; empty until the calendar is first set
  Date today;
  std::optional<Id> year;  // a rolled year, whose events it shows
};
BOOST_DESCRIBE_STRUCT(Almanac, (), (game, today, year))

struct AlmanacView : Almanac {
  std::string date;
  std::vector<Month> months;
  std::vector<Event> events;
};
BOOST_DESCRIBE_STRUCT(AlmanacView, (Almanac), (date, months, events))

AlmanacView view_almanac(Binder& binder);
// Empty if the calendar was never set.
std::string date_today(Binder& binder);

// Takes `year`, `month` and `day`, and then `days` to pass. With a game, uses its months.
void set_calendar(Binder& binder, std::string_view game, std::span<const Pin> pins);

// What an action does to the calendar.
struct Passage {
  int days = 0;
  int years = 0;
  std::optional<Id> adopted_year;
};
// Within a change. A calendar that was never set begins with the months of `game`.
void pass(Binder& binder, campaign::Edit& edit, const Passage& passage, const Game& game);

}  // namespace kiai::app
