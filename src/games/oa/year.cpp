#include "games/oa/year.hpp"

#include "base/words.hpp"
#include "games/oa/foes.hpp"
#include "games/oa/world_checks.hpp"
#include "rules/random_play.hpp"

namespace kiai::oa {
namespace {

// A pack's events might bring each other without end.
constexpr std::size_t kMostYearlyEvents = 12;

int month_count(const Rules& rules) { return static_cast<int>(rules.calendar.rows.size()); }

// Rolls what the book leaves open about one event.
class Settler {
 public:
  Settler(Play& play, const Rules& rules, const Land& land, Happening& happening)
      : play_(play), rules_(rules), land_(land), happening_(happening) {}

  // Returns the ids of the yearly events that it brings.
  std::vector<std::string> settle(const Whereabouts* place = nullptr) {
    const EventEffect* effect = row_with_id(rules_.event_effects, happening_.row().id);
    if (effect == nullptr) return {};
    if ((effect->needs_rain && land_.dry) || (effect->needs_coast && land_.landlocked)) {
      say("But it cannot happen in this land.");
      return {};
    }
    if (effect->column != Times::other) happening_.column = effect->column;
    if (!effect->months.none())
      happening_.months = play_.roll({"months", "Months that it lasts"}, effect->months);
    if (effect->monster && place != nullptr) choose_monster(*place);

    std::vector<std::string> brought;
    bool led = true;
    int position = 0;
    for (const EventDetail& detail : effect->details) {
      const auto scope = play_.scope({"detail", ++position});
      if (detail.follows && !led) continue;
      const bool came = roll_detail(detail);
      if (!detail.follows) led = came;
      if (came && !detail.brings.empty()) brought.push_back(detail.brings);
    }
    return brought;
  }

 private:
  void say(std::string_view words) {
    if (!happening_.details.empty() && !words.empty()) happening_.details += ' ';
    happening_.details += words;
  }

  bool comes_true(int chance, const std::string& what) {
    return chance >= 100 ||
           (chance > 0 && play_.roll({"chance", {"{} ({}%)", what, chance}}, d(100)) <= chance);
  }

  bool roll_detail(const EventDetail& detail) {
    if (!comes_true(detail.chance, detail.text)) {
      say(detail.otherwise);
      return false;
    }
    if (detail.column) happening_.column = detail.column;
    if (detail.dice.none()) {
      say(detail.text);
    } else {
      say(fill_in(detail.text, play_.roll({"roll", fill_in(detail.text, "...")}, detail.dice)));
    }
    if (detail.roll_on) {
      const auto scope = play_.scope("outcome");
      const EventOutcome& outcome = play_.roll_on({"roll", detail.roll_on->name}, *detail.roll_on);
      say(outcome.name + '.');
      if (comes_true(outcome.chance, outcome.also)) say(outcome.also);
      happening_.people = outcome.people;
    }
    return true;
  }

  void choose_monster(const Whereabouts& place) {
    constexpr std::array kPercentByFrequency = {65, 20, 11, 4};
    const auto weight = [&](const Monster& it) {
      const bool here = std::ranges::count(it.places, place.id) > 0;
      return here ? kPercentByFrequency[static_cast<std::size_t>(it.frequency)] : 0;
    };
    const Monster& monster = play_.choose("monster", rules_.monsters, {.weight = weight});
    say(monster.name + '.');
    happening_.people = {{.kind = "monster", .key = "monster", .value = monster.id}};
  }

  Play& play_;
  const Rules& rules_;
  const Land& land_;
  Happening& happening_;
};

Happening roll_happening(Play& play, const Table<>& table, int month) {
  return {&table, play.roll_on({"event", table.name}, table).range.low, month};
}

void roll_yearly(Play& play, const Rules& rules, YearOfEvents& year) {
  const Table<>& table = rules.yearly_events;
  year.yearly.push_back(roll_happening(play, table, 1));
  year.yearly.front().month = play.roll({"month", "The month it begins"}, d(month_count(rules)));
  for (std::size_t i = 0; i < year.yearly.size(); ++i) {
    std::optional<Play::Scope> scope;
    if (i > 0) scope.emplace(play, Ask{"sequel", static_cast<int>(i)});
    const std::vector<std::string> brought =
        Settler(play, rules, *year.land, year.yearly[i]).settle();
    const int month = year.yearly[i].month;
    for (const std::string& id : brought) {
      const Row* row = row_with_id(table, id);
      const auto is_it = [&](const Happening& it) { return &it.row() == row; };
      if (row != nullptr && std::ranges::none_of(year.yearly, is_it))
        year.yearly.push_back({&table, row->range.low, month});
    }
    for (int more = 1; more <= year.yearly[i].row().again; ++more) {
      if (year.yearly.size() >= kMostYearlyEvents) break;
      const auto omen = play.scope({"omen", more});
      year.yearly.push_back(roll_happening(play, table, month));
    }
  }
}

Times times_in(const YearOfEvents& year, int month) {
  Times times = month <= year.violence_left   ? Times::violence
                : month <= year.disaster_left ? Times::disaster
                                              : Times::other;
  for (const Happening& it : year.yearly) {
    if (it.month <= month && month < it.month + it.months.value_or(1))
      times = std::max(times, it.column.value_or(Times::other));
  }
  return times;
}

Happening roll_monthly(Play& play, const Rules& rules, const Land& land, int month, Times times) {
  const Table<>& table = times == Times::violence   ? rules.monthly_violence
                         : times == Times::disaster ? rules.monthly_disaster
                                                    : rules.monthly_other;
  Happening happening = roll_happening(play, table, month);
  Settler(play, rules, land, happening).settle();
  // Only the year's events choose the column.
  happening.column = times;
  return happening;
}

std::vector<Happening> roll_days(Play& play, const Rules& rules, const Land& land,
                                 const Whereabouts& place, int month, Range days) {
  std::vector<Happening> all;
  for (int day = days.low; day <= days.high; ++day) {
    const auto today = play.scope({"day", day});
    for (int i = 1; i <= place.rolls; ++i) {
      std::optional<Play::Scope> scope;
      if (i > 1) scope.emplace(play, Ask{"roll", i});
      Happening happening = roll_happening(play, *place.events, month);
      if (happening.row().id == kNoEvent) continue;
      happening.day = day;
      Settler(play, rules, land, happening).settle(&place);
      all.push_back(std::move(happening));
    }
  }
  return all;
}

// Null for nowhere, which has no daily events.
const Whereabouts* choose_place(Play& play, const Rules& rules) {
  std::vector<const Whereabouts*> places = rows_of<Whereabouts>(rules.places);
  places.push_back(nullptr);
  const auto settled = [](const Whereabouts* const& it) { return it && it->rolls == 1 ? 1 : 0; };
  return play.choose({"place", "Where the party is"}, places,
                     {.id = "none", .name = "No daily events"}, {.weight = settled});
}

// A year has up to a thousand daily rolls, so one seed stands for them. The action `days` rolls
// any of them afresh, die by die.
void roll_all_days(Play& play, const Rules& rules, YearOfEvents& year) {
  const Whereabouts* usual = choose_place(play, rules);
  const int seed = ask_seed(play, {"daily_seed", "A number from which kiai rolls the days"});
  for (int month = 1; month <= month_count(rules); ++month) {
    const auto scope = play.scope({"month", month});
    const Whereabouts* place = play.is_pinned("place") ? choose_place(play, rules) : usual;
    if (place == nullptr) continue;
    RandomPlay inner(seed, {.record = false}, month);
    const Range days{1, rules.calendar.rows[month - 1].days};
    std::ranges::move(roll_days(inner, rules, *year.land, *place, month, days),
                      std::back_inserter(year.daily));
  }
}

int ask_month(Play& play, const Rules& rules) {
  return play.number({"month", "Which month, by its number"}, {1, month_count(rules)}, 1);
}

void reroll_month(Scene& scene, YearOfEvents& year, const Rules& rules) {
  const int month = ask_month(scene.play, rules);
  const Times usual = times_in(year, month);
  const auto times = scene.play.choose<Times>(
      "column", {.rank = [&](const Times& it) { return it == usual ? 1 : 0; }});
  Happening& happening = year.monthly[month - 1];
  happening = roll_monthly(scene.play, rules, *year.land, month, times);
  scene.tell("{}: {}", rules.calendar.rows[month - 1].name, happening_in_words(happening));
}

void reroll_days(Scene& scene, YearOfEvents& year, const Rules& rules) {
  Play& play = scene.play;
  const int month = ask_month(play, rules);
  const CalendarMonth& row = rules.calendar.rows[month - 1];
  const int first = play.number({"from", "The first day"}, {1, row.days}, 1);
  const Range days{first, play.number({"to", "The last day"}, {first, row.days}, row.days)};
  const Whereabouts* place = choose_place(play, rules);
  std::erase_if(year.daily,
                [&](const Happening& it) { return it.month == month && days.contains(*it.day); });
  const auto rolled = place != nullptr ? roll_days(play, rules, *year.land, *place, month, days)
                                       : std::vector<Happening>();
  if (rolled.empty()) scene.tell("Nothing happens on {} {}.", days.str(), row.name);
  for (const Happening& happening : rolled) {
    scene.tell("{} {}: {}", *happening.day, row.name, happening_in_words(happening));
    year.daily.push_back(happening);
  }
  std::ranges::stable_sort(year.daily, {},
                           [](const Happening& it) { return std::pair(it.month, *it.day); });
}

constexpr auto kMonthPins = std::to_array<PinHelp>({
    {"month", "The month's number"},
    {"column", "One of violence, disaster and other"},
    {"event", "The event, or the roll for it"},
});
constexpr auto kDaysPins = std::to_array<PinHelp>({
    {"month", "The month's number"},
    {"from, to", "The first day, or the last"},
    {"place", "One of court, city, rural, wilderness, ocean and none"},
    {"day.1.event", "A day's event, or the roll for it"},
});

}  // namespace

YearOfEvents create_year(Play& play, const Rules& rules) {
  const auto settled = [&](const Land& land) {
    const Homeland* home = row_with_id(rules.homelands, land.id);
    return home == nullptr || home->wild ? 0 : home->favour;
  };
  YearOfEvents year{.land = &play.choose("land", rules.lands, {.weight = settled})};
  year.violence_left = play.pinned_number("violence_left", {0, kLongestEvent}).value_or(0);
  year.disaster_left = play.pinned_number("disaster_left", {0, kLongestEvent}).value_or(0);
  roll_yearly(play, rules, year);
  year.monthly.reserve(rules.calendar.rows.size());
  for (int month = 1; month <= month_count(rules); ++month) {
    const auto scope = play.scope({"month", month});
    year.monthly.push_back(roll_monthly(play, rules, *year.land, month, times_in(year, month)));
  }
  roll_all_days(play, rules, year);
  return year;
}

std::vector<Action> year_actions() {
  return {
      action({"month", "Reroll a month", "Events",
              "Roll or choose a month's event afresh, when play has changed history", kMonthPins},
             reroll_month),
      action({"days", "Reroll some days", "Events",
              "Roll the events of some days afresh, for where the party now is", kDaysPins},
             reroll_days)};
}

int last_month_of(const YearOfEvents& year, Times times) {
  int last = times == Times::violence ? year.violence_left : year.disaster_left;
  for (const Happening& it : year.yearly) {
    if (it.column == times) last = std::max(last, it.month + it.months.value_or(1) - 1);
  }
  return last;
}

void verify(const YearOfEvents& year, const Rules& rules) {
  if (year.yearly.empty() || std::ssize(year.monthly) != month_count(rules))
    refuse("A year needs its own event, and one for each month.");
  verify_number("Months of violence", year.violence_left, {0, kLongestEvent});
  verify_number("Months of disaster", year.disaster_left, {0, kLongestEvent});
  for (const auto* list : {&year.yearly, &year.monthly, &year.daily}) {
    for (const Happening& it : *list) {
      verify_number("A month", it.month, {1, month_count(rules)});
      verify_number("An event's length", it.months.value_or(1), {1, kLongestEvent});
      const int days = rules.calendar.rows[it.month - 1].days;
      verify_number("A day", it.day.value_or(list == &year.daily ? 0 : 1), {1, days});
    }
  }
}

}  // namespace kiai::oa
