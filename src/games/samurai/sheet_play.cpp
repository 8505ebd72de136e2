#include "games/samurai/sheet_play.hpp"

#include "base/words.hpp"
#include "rules/sheet.hpp"

namespace kiai::samurai {
namespace {

constexpr Cite kWounds{"King Arthur Pendragon, wounds", Status::base};
constexpr Cite kWinters{"King Arthur Pendragon, Winter Phase", Status::base};

std::string mood_in_words(const Mood& mood) {
  if (mood.feeling == Feeling::disheartened) return "disheartened (-5 on every roll)";
  if (!mood.skill) return id_of(mood.feeling);
  return fmt::format("inspired ({} {})", mood.skill->name,
                     mood.feeling == Feeling::exalted ? "doubled, or +20" : "+10");
}

std::string years_of(const Person& person) {
  const auto year = [](std::optional<int> it) { return it ? std::to_string(*it) : "?"; };
  if (person.dead.value_or(false)) return year(person.born) + "–" + year(person.died);
  return person.born ? "born " + year(person.born) : "";
}

}  // namespace

void describe_today(Sheet& sheet, const Samurai& samurai, int hit_points, bool bedridden) {
  const Career& career = *samurai.career;
  const Health& health = career.health;
  sheet.section(kTodaySection);
  if (!career.death.empty()) {
    sheet.flag("dead", "Dead", true, {Show::hidden});
    return sheet.text("death", "Died", career.death, {Show::line});
  }
  std::vector<std::string> conditions;
  if (health.lost > 0) {
    Sum left(hit_points, "hit points", kWounds);
    left.add(-health.lost, "wounds", kWounds);
    if (sheet.number("hp_left", "Hit points left", std::move(left), {Show::line}) <= 0) {
      conditions.emplace_back("dying");
    }
  }
  if (health.unconscious) conditions.emplace_back("unconscious");
  if (health.needs_igaku) conditions.emplace_back("needs Igaku");
  if (bedridden) conditions.emplace_back("bedridden");
  if (career.mood) conditions.push_back(mood_in_words(*career.mood));
  const auto list = [&](const char* key, const char* label, const std::vector<std::string>& all) {
    if (!all.empty()) sheet.text(key, label, join(all), {Show::line});
  };
  list("condition", "Condition", conditions);

  std::vector<std::string> wounds;
  wounds.reserve(health.untreated.size());
  for (const int wound : health.untreated) wounds.push_back(std::to_string(wound));
  list("untreated", "Wounds without first aid", wounds);

  std::vector<std::string> checks;
  checks.reserve(career.checks.size());
  for (const Quality* each : career.checks) checks.push_back(each->name);
  checks.insert(checks.end(), career.checked_passions.begin(), career.checked_passions.end());
  list("checks", "Experience checks", checks);
}

void describe_relatives(Sheet& sheet, const Samurai& samurai, const Rules& rules) {
  constexpr int kMostListed = 30;
  const auto& [family, self] = *samurai.kin;
  const bool crowded = std::ssize(family.people) > kMostListed;
  Grid grid{{"Name", "Relation", "Years", "Notes"}};
  int lost_young = 0;
  for (int at = 0; at < std::ssize(family.people); ++at) {
    const Person& person = family.people[at];
    if (at == self || person.struck_out) continue;
    if (crowded && person.born && person.died &&
        *person.died - *person.born < rules[Fig::first_age]) {
      ++lost_young;
      continue;
    }
    grid.add({person.name.str(), family.relation(self, at), years_of(person), person.about});
  }
  sheet.grid(std::move(grid));
  if (lost_young > 0) sheet.note("", fmt::format("And {} who died in childhood.", lost_young));
}

void describe_house(Sheet& sheet, const Samurai& samurai) {
  const Career& career = *samurai.career;
  if (career.chronicle.empty() && career.year == career.since) return;
  sheet.section("House");
  sheet.number("year", "Year", {career.year, "winters passed", kWinters},
               {.unit = [](std::int64_t year) { return std::to_string(year); }});
  sheet.number("head", "Head of the house", {std::ssize(career.forebears) + 1, "in line", kWinters},
               {.unit = [](std::int64_t nth) { return ordinal(static_cast<int>(nth)); }});
  if (!sheet.full()) return;
  Grid heads{{"Earlier head", "Relation", "Led the house", "Kao"}};
  for (const auto& [person, from, until, kao] : career.forebears) {
    // The family's own record prevails over the copy that was verified, and may be another's.
    if (!samurai.has_kin() || person >= std::ssize(samurai.kin->family.people)) continue;
    const auto& [family, self] = *samurai.kin;
    heads.add({family.people[person].name.str(), family.relation(self, person),
               fmt::format("{}–{}", from, until), kao > 0 ? with_commas(kao) : "?"});
  }
  sheet.grid(std::move(heads));
  sheet.section("Chronicle");
  for (const auto& [year, text] : career.chronicle) sheet.note(std::to_string(year), text);
}

}  // namespace kiai::samurai
