#include "games/eotfm/sheet_play.hpp"

#include "base/words.hpp"
#include "rules/sheet.hpp"

namespace kiai::eotfm {

void describe_today(Sheet& sheet, const Character& character, int hit_points, const Rules& rules) {
  const Career& career = *character.career;
  sheet.section(kTodaySection);
  if (career.state >= State::dead) return sheet.flag("dead", "Dead", true, {Show::line});
  if (career.wounds > 0) {
    const Cite cite = rules.figure[Fig::hit_die].cite();
    Sum left(hit_points, "hit points", cite);
    left.add(-career.wounds, "wounds", cite);
    sheet.number("hp_left", "Hit points left", std::move(left), {Show::line});
  }
  if (career.state == State::knocked_out)
    sheet.flag("knocked_out", "Knocked out", true, {Show::line});
  if (const Beast* beast = character.beast()) {
    const Figure& daily = rules.play_figure[PlayFig::changes];
    Sum left(daily.value, "a day", daily.cite());
    left.add(-std::min(beast->changes, daily.value), "used", daily.cite());
    sheet.text("form", "Form", beast->human ? "human" : beast->animal, {Show::line});
    sheet.number("changes_left", "Changes left", std::move(left), {Show::line});
  }
  std::vector<std::string> rolled;
  for (const Roll& roll : rules.rolls) {
    if (std::ranges::count(career.rolled, roll.stat) > 0) rolled.push_back(roll.name);
  }
  if (!rolled.empty()) sheet.text("rolled", "Rolled this game", join(rolled), {Show::line});
}

void describe_visit(Sheet& sheet, const Visit& visit) {
  constexpr Cite kVisitors{"Empire of the Flaming Moon, visitors"};
  sheet.section("Visitor");
  sheet.flag("visitor", "Visitor", true, {Show::hidden});
  const auto line = [&](const char* key, const char* label, const std::string& text) {
    if (!text.empty()) sheet.text(key, label, text, {Show::line});
  };
  line("home", "From", visit.home);
  line("calling", "At home", visit.calling);
  line("race", "Race", visit.race);
  line("foreign_money", "Brought", visit.foreign_money);
  if (!same_word(visit.race, "human")) {
    sheet.flag(
        "appear_human", "Appears human", visit.disguised,
        {.show = Show::line, .aside = visit.disguised ? "(no racial abilities while here)" : ""});
  }
  if (!sheet.full()) return;
  std::vector<std::string> stored;
  stored.reserve(visit.stored.size());
  for (const auto& [name, count] : visit.stored)
    stored.push_back(Ware{.name = name, .count = count}.str());
  if (!stored.empty()) sheet.note("Waiting between the worlds", join(stored) + '.', kVisitors);
  sheet.note("",
             "No magic item from elsewhere works here, foreign money must be exchanged, and a "
             "visitor cannot return from death as a hengeyokai.",
             kVisitors);
}

}  // namespace kiai::eotfm
