#pragma once

#include <span>
#include <string>
#include <vector>

#include <boost/describe/class.hpp>

namespace kiai {

struct Month {
  std::string name;
  int days = 0;
  std::string about;  // its festivals
};
BOOST_DESCRIBE_STRUCT(Month, (), (name, days, about))

// Twelve of thirty days, for a game whose book has no calendar.
std::vector<Month> plain_months();

constexpr int kLastYear = 99'999;

// Each part counts from 1.
struct Date {
  int year = 1;
  int month = 1;
  int day = 1;

  // Refuses a date that the calendar does not have.
  void verify(std::span<const Month> months) const;
  [[nodiscard]] Date after(int days, std::span<const Month> months) const;
  // "12 Tsou, year 3"
  [[nodiscard]] std::string str(std::span<const Month> months) const;
};
BOOST_DESCRIBE_STRUCT(Date, (), (year, month, day))

// Something that a rolled year has in store.
struct Event {
  int month = 1;
  int day = 0;  // 0 if it is the month's
  std::string text;
};
BOOST_DESCRIBE_STRUCT(Event, (), (month, day, text))

}  // namespace kiai
