#include "base/words.hpp"
#include "games/oa/features.hpp"
#include "games/oa/ki.hpp"
#include "games/oa/sheet.hpp"
#include "games/oa/spells.hpp"
#include "rules/enums.hpp"

namespace kiai::oa {
namespace {

std::string as_feet(std::int64_t inches) {
  return fmt::format("{:g} ft", static_cast<double>(inches) / 12);
}
std::string as_times(std::int64_t number) { return fmt::format("×{}", number); }

void describe_ninja(Sheet& sheet, const Rules& rules, int level) {
  const NinjaTalents& row = rules.ninja_talents.at(level);
  const auto by_level = [&](int amount) {
    return Sum(amount, {"ninja level {}", level}, row.cite());
  };
  sheet.number("vault", "Pole vault", by_level(row.vault), {.unit = as_feet});
  sheet.number("fall", "Safe fall", by_level(row.fall),
               {.unit = [](std::int64_t feet) { return as_feet(12 * feet); }});
  sheet.number("backstab", "Backstab", by_level(row.backstab), {.unit = as_times});
  if (!sheet.full()) return;
  const Assassination& chances = rules.assassination.at(level);
  Grid grid{{"Victim's level"}};
  std::vector<std::string> cells = {"Assassinate %"};
  for (std::size_t i = 0; i < chances.chances.size(); ++i) {
    grid.columns.push_back(i + 1 < chances.chances.size() ? fmt::format("{}-{}", 2 * i, 2 * i + 1)
                                                          : fmt::format("{}+", 2 * i));
    cells.push_back(chances.chances[i] > 0 ? std::to_string(chances.chances[i]) : "-");
  }
  grid.add(std::move(cells), chances.cite());
  sheet.grid(std::move(grid));
}

void describe_talents(Sheet& sheet, const Subject& subject) {
  const Rules& rules = subject.rules;
  sheet.section("Class skills");
  for (Talent& talent : talents(subject)) {
    sheet.number("skill." + talent.key, talent.name, std::move(talent.chance),
                 {.unit = as_percent, .test = d100_at_most});
  }
  if (const Career* monk = subject.who.career(Calling::monk)) {
    const MonkTalents& row = rules.monk_talents.at(monk->level);
    if (row.surprised > 0)
      sheet.number("surprised", "Is surprised",
                   {row.surprised, {"monk level {}", monk->level}, row.cite()},
                   {.unit = as_percent});
  }
  if (const Career* yakuza = subject.who.career(Calling::yakuza))
    sheet.text("territory", "Knows", rules.yakuza_talents.at(yakuza->level).area);
  if (const Career* ninja = subject.who.career(Calling::ninja))
    describe_ninja(sheet, rules, ninja->level);
}

std::string ki_effect(const Subject& subject, const KiPower& power, int level) {
  const int figure = power.figure ? power.figure->at(level) : 0;
  if (power.figure && figure == 0) return fill_in(power.about, 0) + " It does nothing yet.";
  if (power.strength.none()) return fill_in(power.about, figure);
  const Might now{subject.scores.str, subject.who.abilities.str_percentile.value_or(0)};
  return fmt::format("{} Here {} to {}.", power.about,
                     with_strength_power(now, power.strength.min()).str(),
                     with_strength_power(now, power.strength.max()).str());
}

void describe_ki_points(Sheet& sheet, const Subject& subject) {
  const int level = subject.who.highest_level();
  const Cite cite = subject.rules.ki_powers->cite();
  const int points = sheet.number("ki_points", "Ki points", ki_points(subject), {Show::line});
  const int uses = sheet.number(
      "ki_uses", "Uses a day",
      {ki_uses(points, level), {"{} points at {} a use", points, level}, cite},
      {Show::line,
       nullptr,
       {"(each costs {}, and {} segments of meditation)", level, meditation_segments(1)}});
  if (!sheet.full()) return;
  Grid grid{{"Power", "Lasts", "Effect"}};
  for (const KiPower* power : ki_powers(subject)) {
    grid.add({power->name, counted(power->duration.at(level), power->unit),
              ki_effect(subject, *power, level)},
             power->cite());
  }
  sheet.grid(std::move(grid));
  sheet.brief.push_back(fmt::format("ki {} ({})", points, counted(uses, "use")));
}

std::string spells_at(const Basket<Spell>& spells, int level) {
  Basket<Spell> some = spells;
  std::erase_if(some, [&](const Lot<Spell>& lot) { return lot.item->level != level; });
  std::ranges::sort(some, {}, [](const Lot<Spell>& lot) { return lot.item->name; });
  return join(names_in(some));
}

void describe_spell_lists(Sheet& sheet, const Subject& subject, const std::vector<int>& per_day) {
  const Magic& magic = subject.who.magic;
  Basket<Spell> known;
  for (const Spell* spell : spells_castable(subject)) known.push_back({spell});
  Grid grid{{"Level", "Daily", "Prepared", "Also knows"}};
  std::erase_if(known,
                [&](const Lot<Spell>& lot) { return count_of(magic.prepared, *lot.item) > 0; });
  for (int level = 1; level <= std::ssize(per_day); ++level) {
    grid.add({std::to_string(level), std::to_string(per_day[level - 1]),
              spells_at(magic.prepared, level), spells_at(known, level)},
             {}, {{1, "spells_per_day." + std::to_string(level)}});
  }
  sheet.grid(std::move(grid));
  if (const Basket<Spell> ready = spells_ready(subject.who); !ready.empty())
    sheet.brief.push_back("spells " + join(names_in(ready)));
}

}  // namespace

void describe_powers(Sheet& sheet, const Subject& subject) {
  describe_talents(sheet, subject);
  const std::vector<Held> held = sheet.full() ? features(subject) : std::vector<Held>();
  const auto notes = [&](const auto& wanted) {
    for (const Held& each : held) {
      if (wanted(*each.feature)) sheet.note(each.feature->name, each.text(), each.feature->cite());
    }
  };
  sheet.section("Ki");
  if (subject.rules.rulings.ki_points) describe_ki_points(sheet, subject);
  notes([](const Feature& feature) { return feature.ki; });
  for (const Career& career : subject.who.careers) {
    sheet.section(career.class_->name);
    notes([&](const Feature& it) { return !it.ki && it.class_ == career.class_; });
  }
  sheet.section(subject.who.race->name);
  notes([](const Feature& feature) { return !feature.ki && !feature.class_; });
}

void describe_magic(Sheet& sheet, const Subject& subject) {
  sheet.section("Spells");
  const Rules& rules = subject.rules;
  std::vector<int> per_day;
  for (Sum& sum : spells_per_day(subject)) {
    const int level = static_cast<int>(per_day.size()) + 1;
    per_day.push_back(sheet.number("spells_per_day." + std::to_string(level),
                                   {"Level {} spells a day", level}, std::move(sum),
                                   {Show::hidden}));
  }
  if (per_day.empty()) return;
  if (sheet.full()) describe_spell_lists(sheet, subject, per_day);
  if (casts_as_wu_jen(subject.who)) {
    const WuJenIntelligence& row = rules.wu_jen_intelligence.at(subject.scores.int_);
    const Text limits =
        row.most > 0 ? Text("(knows {} to {} of a level)", row.fewest, row.most) : Text();
    sheet.number("understand", "Understands a new spell",
                 {row.understand, {"Intelligence {}", subject.scores.int_}, row.cite()},
                 {Show::line, as_percent, limits});
  } else if (const PriestWisdom& row = rules.priest_wisdom.at(subject.scores.wis);
             row.failure > 0) {
    sheet.number("spell_failure", "A spell fails",
                 {row.failure, {"Wisdom {}", subject.scores.wis}, row.cite()},
                 {Show::line, as_percent});
  }
  if (!sheet.full()) return;
  for (const Element element : mastered_elements(subject))
    sheet.note("Master of an element", id_of(element) + '.');
  for (const Lot<Taboo>& lot : subject.who.magic.taboos)
    sheet.note("Taboo", lot.item->name + '.', lot.item->cite());
}

}  // namespace kiai::oa
