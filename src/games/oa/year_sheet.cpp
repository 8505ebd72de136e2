#include "base/words.hpp"
#include "games/oa/world.hpp"
#include "games/oa/year.hpp"

namespace kiai::oa {
namespace {

// `earlier` is a like event that has been described already.
std::string what_happens(const Happening& happening, const Happening* earlier = nullptr) {
  std::vector<std::string> parts = {happening.row().about, happening.details};
  if (earlier != nullptr && !parts.front().empty())
    parts.front() = fmt::format("See day {}.", *earlier->day);
  if (happening.months)
    parts.push_back(fmt::format("It is felt for {}.", counted(*happening.months, "month")));
  std::erase(parts, std::string());
  return join(parts, " ");
}

void add_line(Grid& grid, std::string when, const Happening& happening,
              const Happening* earlier = nullptr) {
  const Row& row = happening.row();
  grid.add({std::move(when), row.name, what_happens(happening, earlier)},
           row.pack.empty() ? Cite() : row.cite());
  grid.lines.back().people = happening.people.empty() ? row.people : happening.people;
}

void describe_month(Sheet& sheet, const YearOfEvents& year, int month, const Rules& rules) {
  const CalendarMonth& row = rules.calendar.rows[month - 1];
  const Happening& monthly = year.monthly[month - 1];
  const Times times = monthly.column.value_or(Times::other);
  sheet.section(fmt::format("{}. {}, {} days{}", month, row.name, row.days,
                            times == Times::other ? "" : ", a time of " + id_of(times)));
  const std::string key = fmt::format("month.{}", month);
  sheet.word(key + ".event", {"The event of {}", row.name}, monthly.row(), {Show::hidden});
  sheet.text(key + ".column", {"The column of {}", row.name}, id_of(times), {Show::hidden});
  if (!sheet.full()) return;
  if (!row.about.empty()) sheet.note("Festivals", row.about + '.');
  Grid grid{{"Day", "Event", "What happens"}};
  if (monthly.row().id != kNoEvent) add_line(grid, "Any", monthly);
  for (const Happening& daily : year.daily) {
    if (daily.month != month) continue;
    const Happening& first = *std::ranges::find_if(year.daily, [&](const Happening& it) {
      return it.month == month && &it.row() == &daily.row();
    });
    add_line(grid, std::to_string(*daily.day), daily, &first == &daily ? nullptr : &first);
  }
  sheet.grid(std::move(grid));
}

void describe_next_year(Sheet& sheet, const YearOfEvents& year, const Rules& rules) {
  sheet.section("The next year");
  for (const Times times : {Times::violence, Times::disaster}) {
    const auto left = last_month_of(year, times) - std::ssize(rules.calendar.rows);
    if (left <= 0) continue;
    const std::string& id = id_of(times);
    sheet.number("next." + id + "_left", {"Months of {} to come", id},
                 {left, "past the year's end", rules.yearly_events.cite()}, {Show::hidden});
    sheet.note("", fmt::format("The {} lasts {} more: roll that year with {}_left={}.", id,
                               counted(left, "month"), id, left));
  }
}

}  // namespace

std::string happening_in_words(const Happening& happening) {
  const std::string text = what_happens(happening);
  return fmt::format("{}.{}{}", happening.row().name, text.empty() ? "" : " ", text);
}

void describe(Sheet& sheet, const YearOfEvents& year, const Rules& rules) {
  const Happening& first = year.yearly.front();
  const Cite cite = first.row().cite();
  const Display hidden{Show::hidden};
  sheet.title = "A year in " + year.land->name;
  sheet.subtitle = "Oriental Adventures, Tables 71 to 73";
  sheet.word("land", "Land", *year.land, hidden);
  sheet.word("event", "The year's event", first.row(), hidden);
  sheet.number("month", "Its month", {first.month, "rolled", cite}, hidden);
  if (first.months) sheet.number("months", "Its months", {*first.months, "rolled", cite}, hidden);
  sheet.number("daily_events", "Daily events",
               {std::ssize(year.daily), "rolled", rules.places.cite()}, hidden);
  if (sheet.full()) {
    sheet.note("", year.land->about);
    sheet.section("The year");
    Grid grid{{"From", "Event", "What happens"}};
    for (const Happening& it : year.yearly) {
      const std::string& month = rules.calendar.rows[it.month - 1].name;
      add_line(grid, month, it);
      sheet.brief.push_back(fmt::format("{} in {}", uncapitalized(it.row().name), month));
    }
    sheet.grid(std::move(grid));
    sheet.brief.push_back(counted(std::ssize(year.daily), "daily event"));
  }
  for (int month = 1; month <= std::ssize(year.monthly); ++month)
    describe_month(sheet, year, month, rules);
  describe_next_year(sheet, year, rules);
}

std::vector<Event> events(const YearOfEvents& year, const Rules& /*rules*/) {
  std::vector<Event> all;
  for (const auto* list : {&year.yearly, &year.monthly, &year.daily}) {
    for (const Happening& it : *list) {
      if (it.row().id != kNoEvent)
        all.push_back({it.month, it.day.value_or(0), happening_in_words(it)});
    }
  }
  std::ranges::stable_sort(all, {}, [](const Event& it) { return std::pair(it.month, it.day); });
  return all;
}

std::vector<Month> months(const void* rules) {
  const Table<CalendarMonth>& calendar = static_cast<const Rules*>(rules)->calendar;
  std::vector<Month> all;
  all.reserve(calendar.rows.size());
  for (const CalendarMonth& row : calendar) all.push_back({row.name, row.days, row.about});
  return all;
}

}  // namespace kiai::oa
