#include "base/words.hpp"
#include "games/oa/boosts.hpp"
#include "games/oa/daily.hpp"
#include "games/oa/sheet.hpp"
#include "games/oa/spells.hpp"
#include "games/oa/wounds.hpp"

namespace kiai::oa {
namespace {

constexpr Cite kInPlay{"In play"};

int total_of(const Sheet& sheet, std::string_view key) {
  return std::get<Sum>(sheet.at(key).content).total();
}

void describe_health(Sheet& sheet, const Subject& subject) {
  const Today& today = today_of(subject.who);
  const Health& health = today.health;
  Sum left = hit_points_now(subject, total_of(sheet, "hp"));
  if (health.wounds > 0 || left.terms().size() > 1) {
    left.add(-health.wounds, "wounds", kInPlay);
    sheet.number("hp_left", "Hit points left", std::move(left),
                 {.show = Show::line, .blank = sheet.at("hp").blank});
    if (sheet.full()) sheet.brief.push_back("hp left " + sheet.at("hp_left").str());
  }
  if (health.cushion > 0) {
    sheet.number("kiai_hp", "Lost first", {health.cushion, "left of the kiai's", kInPlay},
                 {Show::line});
  }
  if (health.vitality != Vitality::standing) {
    sheet.text("state", "State", id_of(health.vitality), {Show::hidden});
    sheet.note("State", capitalized(state_of(health.vitality)) + '.');
    if (sheet.full()) sheet.brief.push_back(uncapitalized(label_of(id_of(health.vitality))));
  }
  if (health.weak_days > 0 && !is_dead(subject.who)) {
    sheet.number("weak_days", "Days of rest before fighting or casting",
                 {health.weak_days, "still to go", subject.rules.day[DayFigure::weak_days].cite()});
  }
  if (today.revivals > 0) sheet.number("revivals", "Revivals", {today.revivals, "so far", kInPlay});
}

void describe_spent(Sheet& sheet, const Subject& subject) {
  const Today& today = today_of(subject.who);
  for (const Held& held : today.used.empty() ? std::vector<Held>() : features(subject)) {
    const Feature& feature = *held.feature;
    if (!feature.uses) continue;
    const int daily = feature.uses->at(held.level);
    const int left = uses_left(subject, held);
    if (left == daily) continue;
    Sum sum(daily, "a day", feature.cite());
    sum.bring_to(left, "spent", kInPlay);
    sheet.number("uses_left." + feature.id, {"{}, uses left", feature.name}, std::move(sum),
                 {Show::line});
  }
  if (today.ki_spent > 0 && subject.rules.rulings.ki_points) {
    Sum sum(ki_points(subject).total() + sheet.adjustment("ki_points"), "a day",
            subject.rules.ki_powers->cite());
    sum.bring_to(std::max(sum.total() - today.ki_spent, 0), "spent", kInPlay);
    sheet.number("ki_left", "Ki points left", std::move(sum), {Show::line});
  }
  if (today.cast.empty()) return;
  const Basket<Spell> ready = spells_ready(subject.who);
  sheet.text("spells_cast", "Spells cast", join(names_in(today.cast)), {Show::line});
  sheet.text("spells_left", "Spells left", ready.empty() ? "none" : join(names_in(ready)),
             {Show::line});
}

void describe_running(Sheet& sheet, const Subject& subject) {
  if (const auto might = boosted_might(subject))
    sheet.text("str_now", "Strength now", might->str(), {Show::line});
  Grid grid{{"Running", "Left", "Effect"}};
  for (const Running& each : today_of(subject.who).running) {
    const Row& row = row_of(each);
    const std::string key = "running." + row.id;
    sheet.number(key, std::string_view(row.name), {each.left, "left", row.cite()}, {Show::hidden});
    if (!sheet.full()) continue;
    grid.add({row.name, counted(each.left, each.power ? each.power->unit : "round"),
              (each.against.empty() ? "" : "Against " + each.against + ". ") +
                  fill_in(row.about, each.figure)},
             row.cite());
  }
  sheet.grid(std::move(grid));
}

}  // namespace

void describe_today(Sheet& sheet, const Subject& subject) {
  if (!subject.who.today) return;
  sheet.section(kTodaySection);
  describe_health(sheet, subject);
  if (const Guise guise = subject.who.today->guise; subject.who.animal && guise != Guise::human)
    sheet.text("form", "Form", id_of(guise), {Show::line});
  describe_spent(sheet, subject);
  describe_running(sheet, subject);
}

}  // namespace kiai::oa
