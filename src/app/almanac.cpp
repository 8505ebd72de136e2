#include "app/almanac.hpp"

#include "app/document.hpp"
#include "base/words.hpp"
#include "games/games.hpp"
#include "rules/random_play.hpp"

namespace kiai::app {
namespace {

constexpr const char* kSetting = "calendar";
constexpr const char* kPlain = "plain";

std::vector<Month> months_of(Binder& binder, const Almanac& almanac) {
  if (almanac.game.empty() || almanac.game == kPlain) return plain_months();
  const Game& game = game_named(almanac.game);
  if (game.months == nullptr) return plain_months();
  return game.months(load_ruleset(game, binder.packs_in_force(game))->rules());
}

// A pack or another game may have fewer months, or shorter ones.
Date within(Date date, std::span<const Month> months) {
  date.month = std::clamp(date.month, 1, static_cast<int>(months.size()));
  date.day = std::clamp(date.day, 1, months[date.month - 1].days);
  return date;
}

int month_named(std::string_view typed, std::span<const Month> months) {
  const auto number = to_integer(typed);
  if (number) return static_cast<int>(std::clamp<std::int64_t>(*number, 0, kLastYear));
  const auto option = [&](int i) { return Option{months[i].name}; };
  return Options{static_cast<int>(months.size()), option}.named(typed, "month") + 1;
}

}  // namespace

AlmanacView view_almanac(Binder& binder) {
  AlmanacView view{binder.setting<Almanac>(kSetting).value};
  view.months = months_of(binder, view);
  view.today = within(view.today, view.months);
  view.date = view.today.str(view.months);
  if (view.year && !binder.has(*view.year)) view.year.reset();
  if (view.year) view.events = binder.open(*view.year).record.facts->events();
  return view;
}

std::string date_today(Binder& binder) {
  const Almanac almanac = binder.setting<Almanac>(kSetting).value;
  if (almanac.game.empty()) return {};
  const std::vector<Month> months = months_of(binder, almanac);
  return within(almanac.today, months).str(months);
}

void set_calendar(Binder& binder, std::string_view game, std::span<const Pin> pins) {
  constexpr int kMostDays = 1'000'000;
  binder.as_gm().change({}, [&](campaign::Edit& edit) {
    auto setting = binder.setting<Almanac>(kSetting);
    Almanac& almanac = setting.value;
    if (!game.empty()) almanac.game = same_word(game, kPlain) ? kPlain : game_named(game).id;
    if (almanac.game.empty()) {
      const auto newest = binder.roster({.kinds = {kind::kCharacter}, .limit = 1}).entries;
      almanac.game = newest.empty() ? kPlain : newest.front().game;
    }
    const std::vector<Month> months = months_of(binder, almanac);
    RandomPlay play(0, {.pins = pins});
    Date date = within(almanac.today, months);
    date.year = play.pinned_number("year", {1, kLastYear}).value_or(date.year);
    if (const auto month = play.pinned_text("month"))
      date = {date.year, month_named(*month, months)};
    date.day = play.pinned_number("day", {1, kMostDays}).value_or(date.day);
    date.verify(months);
    const int days = play.pinned_number("days", {-kMostDays, kMostDays}).value_or(0);
    if (const Pin* pin = play.unused_pin())
      refuse("The calendar takes year, month, day, and days to pass; not \"{}\".", pin->key);
    almanac.today = date.after(days, months);
    binder.set(edit, kSetting, setting.json());
    edit.what = "Set the date to " + almanac.today.str(months);
  });
}

void pass(Binder& binder, campaign::Edit& edit, const Passage& passage, const Game& game) {
  if (passage.days == 0 && passage.years == 0 && !passage.adopted_year) return;
  auto setting = binder.setting<Almanac>(kSetting);
  Almanac& almanac = setting.value;
  if (almanac.game.empty() || passage.adopted_year) almanac.game = game.id;
  if (passage.adopted_year) almanac.year = passage.adopted_year;
  const std::vector<Month> months = months_of(binder, almanac);
  almanac.today.year += passage.years;
  almanac.today = within(almanac.today, months).after(passage.days, months);
  binder.set(edit, kSetting, setting.json());
}

}  // namespace kiai::app
