#include "rules/calendar.hpp"

#include "base/error.hpp"
#include "base/words.hpp"

namespace kiai {

std::vector<Month> plain_months() {
  constexpr int kMonths = 12;
  constexpr int kDays = 30;
  std::vector<Month> months;
  months.reserve(kMonths);
  for (int number = 1; number <= kMonths; ++number)
    months.push_back({ordinal(number) + " month", kDays});
  return months;
}

void Date::verify(std::span<const Month> months) const {
  if (year < 1 || year > kLastYear) refuse("A year is from 1 to {}.", with_commas(kLastYear));
  if (month < 1 || month > std::ssize(months)) refuse("A month is from 1 to {}.", months.size());
  const Month& named = months[month - 1];
  if (day < 1 || day > named.days) refuse("{} has days 1 to {}.", named.name, named.days);
}

Date Date::after(int days, std::span<const Month> months) const {
  std::int64_t in_year = 0;
  std::int64_t passed = std::int64_t{days} + day - 1;
  for (int at = 0; at < std::ssize(months); ++at) {
    in_year += months[at].days;
    if (at + 1 < month) passed += months[at].days;
  }
  passed += (year - 1) * in_year;
  if (passed < 0 || passed / in_year >= kLastYear)
    refuse("The calendar runs from year 1 to year {}.", with_commas(kLastYear));
  Date then{static_cast<int>(passed / in_year) + 1, 1, static_cast<int>(passed % in_year) + 1};
  for (; then.day > months[then.month - 1].days; ++then.month)
    then.day -= months[then.month - 1].days;
  return then;
}

std::string Date::str(std::span<const Month> months) const {
  return fmt::format("{}, day {}, year {}", months[month - 1].name, day, year);
}

}  // namespace kiai
