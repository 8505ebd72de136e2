#include "base/words.hpp"
#include "games/touhou/condition.hpp"
#include "games/touhou/experience.hpp"
#include "games/touhou/sheet.hpp"
#include "rules/enums.hpp"

namespace kiai::touhou {
namespace {

constexpr Cite kPlay{"Touhou d20"};

void describe_left(Sheet& sheet, const char* key, const char* label, const char* of, int gone,
                   const char* how) {
  if (gone <= 0) return;
  const Value& most = sheet.at(of);
  const int total = std::get<Sum>(most.content).total();
  sheet.number(key, label, Sum(total, "at most", kPlay).add(-gone, how, kPlay),
               if_known(!most.blank));
}

}  // namespace

void describe_today(Sheet& sheet, const Build& build) {
  if (!build.who.today) return;
  const Condition& now = *build.who.today;
  sheet.section(kTodaySection);
  if (now.state != State::well) sheet.text("state", "State", id_of(now.state));
  describe_left(sheet, "hp_left", "Hit points left", "hp", now.damage, "damage");
  describe_left(sheet, "ep_left", "Energy left", "ep", now.ep_spent, "spent");
  if (now.subdual > 0) sheet.number("subdual", "Subdual damage", Sum(now.subdual, "taken", kPlay));
  if (now.unhealing > 0)
    sheet.number("positive_damage", "From positive energy", Sum(now.unhealing, "taken", kPlay));
  if (now.fatigue != Fatigue::fresh) sheet.text("fatigue", "Fatigue", id_of(now.fatigue));
  for (const Ability ability : kAbilities) {
    if (now.ability_damage[ability] == 0) continue;
    sheet.number("damage." + id_of(ability), {"{} damage", name_of(ability)},
                 Sum(now.ability_damage[ability], "taken", kPlay));
  }
  if (!now.tricks.empty()) {
    sheet.number("tricks_left", "Skill tricks left",
                 Sum(build.boon(&Boons::tricks), "Skill Tricks", kPlay)
                     .add(-tricks_used(now), "used", kPlay));
  }
  if (now.surged) sheet.text("wild_surge", "Wild Surge", "spent");
  if (!sheet.full()) return;
  for (const char* key : {"state", "hp_left", "ep_left", "fatigue"}) {
    if (const Value* value = sheet.find(key))
      sheet.brief.push_back(fmt::format("{} {}", uncapitalized(value->label.str()), value->str()));
  }
  for (const Hazard* effect : now.effects)
    sheet.note(effect->name, about(*effect, build.rules), effect->cite());
  for (const auto& [attribute, count] : now.quick)
    sheet.note(with_ranks(*attribute, count) + ", for now", attribute->about, attribute->cite());
}

void describe_career(Sheet& sheet, const Build& build) {
  const Character& who = build.who;
  if (who.standing && !who.career) return;
  Display display = if_known(knows_experience(who));
  const int lost = levels_lost(who);
  if (const int next = build.level - lost + 1; sheet.full() && next <= kMostLevel)
    display.aside =
        fmt::format("(level {} at {})", next, with_commas(experience_for(next, build.rules)));
  sheet.number("xp", "Experience", experience(who, build.rules), std::move(display));
  if (lost > 0) sheet.number("levels_lost", "Levels lost", Sum(lost, "in a reincarnation", kPlay));
  const Career& career = career_of(who);
  if (career.temporary > 0)
    sheet.number("temporary_points", "Temporary points",
                 Sum(career.temporary, "awarded and not spent", kPlay));
  if (career.studying) sheet.word("studying", "Studying", *career.studying);
}

}  // namespace kiai::touhou
