#include "rules/sheet.hpp"

#include "base/words.hpp"
#include "games/eotfm/equipment.hpp"
#include "games/eotfm/life_path.hpp"
#include "games/eotfm/resolution.hpp"

namespace kiai::eotfm {
namespace {

std::string times(std::string_view name, int count) {
  return count == 1 ? std::string(name) : fmt::format("{} ×{}", name, count);
}

class CharacterSheet {
 public:
  CharacterSheet(Sheet& sheet, const Character& character, const Rules& rules)
      : sheet_(sheet), character_(character), rules_(rules) {}

  void write() {
    heading();
    life_path();
    abilities();
    combat();
    standing();
    features();
    gear();
    if (sheet_.full()) brief();
  }

 private:
  [[nodiscard]] Sum bonus_of(Stat stat) const { return bonus(abilities_, stat, rules_); }

  void heading() {
    const bool genin = is(character_, Stat::genin);
    const bool ronin = is(character_, Stat::ronin);
    const SocialClass& standing = character_.standing();
    sheet_.title = character_.name.str();
    sheet_.text("sex", "Sex", id_of(character_.sex), {Show::hidden});
    sheet_.word("social_class", "Parents' class", *character_.parents, {Show::hidden});
    sheet_.word("standing", "Standing", standing, {Show::hidden});
    sheet_.flag("genin", "Genin", genin, {Show::hidden});
    sheet_.flag("ronin", "Ronin", ronin, {Show::hidden});
    if (!sheet_.full()) return;
    std::vector<std::string> parts = {ronin ? "Ronin" : standing.name};
    if (genin) parts.emplace_back("genin");
    parts.push_back(id_of(character_.sex));
    if (&standing != character_.parents) {
      parts.push_back("born " + uncapitalized(character_.parents->name));
    }
    sheet_.subtitle = join(parts);
  }

  void life_path() {
    sheet_.section("Life path");
    const auto& path = character_.path;
    const auto grown = std::ranges::find_if(
        path, [](const Step& step) { return step.fate->table == step.among->adolescence; });
    if (!path.empty()) sheet_.word("childhood", "Childhood", *path.front().fate, {Show::hidden});
    if (grown != path.end())
      sheet_.word("adolescence", "Adolescence", *grown->fate, {Show::hidden});
    if (!sheet_.full()) return;
    sheet_.note("", story_of(character_, rules_));
    Grid grid{{"Table", "Fate", "Effect"}};
    for (const auto& [fate, among, gains] : path) {
      std::vector<std::string> effects;
      effects.reserve(gains.size());
      for (const Gain& gain : gains) effects.push_back(gain.boon->name);
      if (fate->cash != Cash::same) effects.push_back(capitalized(id_of(fate->cash)) + " cash");
      if (fate->becomes) effects.push_back("Grows up " + uncapitalized(fate->becomes->name));
      grid.add({fate->table->name, fate->name, join(effects)}, fate->cite());
    }
    sheet_.grid(std::move(grid));
  }

  void abilities() {
    sheet_.section("Abilities");
    Grid grid{{"Ability", "Score", "Bonus", "From"}};
    for (const Roll& roll : rules_.rolls) {
      if (!is_ability(roll.stat)) continue;
      abilities_[roll.stat] = sheet_.number(id_of(roll.stat), std::string_view(roll.name),
                                            ability(character_, roll.stat, rules_), {Show::hidden});
      if (sheet_.full()) add_line(grid, as_bonus(bonus_of(roll.stat).total()));
    }
    pow_ = sheet_.number("pow", "POW", pow_of(character_, abilities_, rules_), {Show::hidden});
    if (sheet_.full()) add_line(grid, "");
    sheet_.grid(std::move(grid));
  }

  // For the number that was last put on the sheet.
  void add_line(Grid& grid, std::string modifier) const {
    const Value& value = sheet_.values().back();
    const auto& terms = std::get<Sum>(value.content).terms();
    std::vector<std::string> parts;
    for (const Term& term : terms) {
      const std::string amount = parts.empty() ? with_commas(term.amount) : as_bonus(term.amount);
      parts.push_back(term.reason.str() + ' ' + amount);
    }
    grid.add(
        {value.label.str(), value.str(), std::move(modifier), terms.size() > 1 ? join(parts) : ""},
        terms.back().cite);
  }

  void combat() {
    sheet_.section("Combat");
    sheet_.number("hp", "Hit points", hit_points(character_, abilities_, rules_), {Show::line});
    sheet_.number("ac", "Armor class", armor_class(character_, abilities_, rules_), {Show::line});
    const Sum drilled = gained(character_, Stat::attack);
    const int melee = sheet_.number("melee", "Melee attack", bonus_of(Stat::str).add(drilled),
                                    {Show::line, as_bonus});
    const int ranged = sheet_.number("ranged", "Ranged attack", bonus_of(Stat::dex).add(drilled),
                                     {Show::line, as_bonus});
    const int damage =
        sheet_.number("melee_damage", "Melee damage", bonus_of(Stat::str), {Show::line, as_bonus});
    const Figure& usual = rules_.figure[Fig::critical];
    Sum critical(usual.value, "usual", usual.cite());
    for (const Sum better = gained(character_, Stat::critical); const Term& term : better.terms()) {
      critical.add(-term.amount, term.reason, term.cite);
    }
    sheet_.number("critical", "Critical on", std::move(critical), {Show::hidden});
    for (const auto& [key, stat] : {std::pair("attack_forms", Stat::attack_forms),
                                    std::pair("defense_forms", Stat::defense_forms)}) {
      sheet_.number(key, label_of(key), tally(character_, stat), {Show::hidden});
    }
    if (sheet_.full()) weapons(melee, ranged, damage);
  }

  void weapons(int melee, int ranged, int damage) {
    Grid grid{{"Weapon", "Use", "Attack", "Damage"}};
    for (const auto& [item, count] : character_.gear) {
      const bool close = item->kind == ItemKind::melee;
      if (!close && item->kind != ItemKind::ranged) continue;
      const std::string attack = as_bonus(close ? melee : ranged);
      const std::string dice = (item->damage + (close ? damage : 0)).str();
      grid.add({item->name, id_of(item->kind), attack, dice}, item->cite());
      attacks_.push_back(fmt::format("{} {} ({})", uncapitalized(item->name), attack, dice));
    }
    sheet_.grid(std::move(grid));
  }

  void standing() {
    sheet_.section("Standing");
    sheet_.number("honor", "Honor", tally(character_, Stat::honor));
    sheet_.number("infamy", "Infamy", tally(character_, Stat::infamy));
    if (Sum at_home = tally(character_, Stat::home_honor); at_home.total() != 0) {
      sheet_.number("home_honor", "Honor at home", std::move(at_home));
    }
    const int cha = abilities_[Stat::cha];
    const int int_bonus = bonus_of(Stat::int_).total();
    Sum languages(rules_[Fig::languages], "native", rules_.figure[Fig::languages].cite());
    if (int_bonus > 0) languages.add(bonus_of(Stat::int_));
    sheet_.number("languages", "Languages", std::move(languages));
    const Text reason("CHA {} × the higher of POW {} and INT bonus {}, within 0 to 100", cha, pow_,
                      int_bonus);
    sheet_.number("hengeyokai_chance", "Return as a hengeyokai",
                  {hengeyokai_chance(cha, pow_, int_bonus), reason, {"Empire of the Flaming Moon"}},
                  {.unit = as_percent});
    if (!sheet_.full()) return;
    sheet_.note("",
                "A point of Honor or Infamy passes a CHA check, decides a reaction, adds 1 to a "
                "roll, or takes 1 from the roll of an enemy who can see the character's face.");
    if (!character_.standing().armed) sheet_.note("", "May not carry weapons openly in towns.");
  }

  void features() {
    sheet_.section("Magic");
    if (character_.magic) magic(*character_.magic);
    if (!sheet_.full()) return;
    sheet_.section("Features");
    for (const Gain* gain : held_gains(character_)) {
      const Boon& boon = *gain->boon;
      if (boon.about.empty() && boon.stat) continue;
      const std::string name =
          gain->name.empty() ? boon.name : fmt::format("{} ({})", boon.name, gain->name);
      sheet_.note(name, boon.about, boon.cite());
      features_.push_back(uncapitalized(name));
    }
  }

  void magic(const Magic& known) {
    sheet_.word("tradition", "Tradition", *known.tradition, {Show::hidden});
    sheet_.text("magic", "Magic", known.name, {Show::hidden});
    if (!sheet_.full()) return;
    const std::string word = fold(known.name);
    const auto power = std::ranges::find_if(
        rules_.powers, [&](const Power& each) { return each.answers_to(word); });
    if (power != rules_.powers.end()) {
      sheet_.note(power->name, power->about, power->cite());
    } else {
      sheet_.note(known.name.empty() ? "Left open" : known.name, "The GM judges each use.");
    }
    sheet_.note(known.tradition->name, known.tradition->about, known.tradition->cite());
    features_.push_back(known.name.empty() ? "magic" : fmt::format("magic ({})", known.name));
  }

  void gear() {
    sheet_.section("Gear");
    const int per_slot = rules_[Fig::small_items];
    const std::int64_t load = load_of(character_.gear, character_.other_gear, rules_);
    const Text used = load % per_slot == 0
                          ? Text("({} used)", load / per_slot)
                          : Text("({} {}/{} used)", load / per_slot, load % per_slot, per_slot);
    const int starting = sheet_.number("starting_money", "Starting money",
                                       starting_money(character_, rules_), {Show::line});
    sheet_.number("money", "Money", money_in_hand(character_, starting, rules_), {Show::line});
    sheet_.number("slots", "Slots", slots(abilities_, rules_), {Show::line, nullptr, used});
    if (!sheet_.full()) return;
    std::vector<std::string> items = {"A plain kimono"};
    std::vector<std::string> small;
    for (const auto& [item, count] : character_.gear) {
      std::string name = times(uncapitalized(item->name), count);
      if (!item->about.empty()) name += fmt::format(" ({})", item->about);
      (item->small ? small : items).push_back(std::move(name));
    }
    for (const Unlisted& item : character_.other_gear) {
      (is_small(item) ? small : items).push_back(times(item.name, item.count));
    }
    sheet_.note("Carried", join(items) + '.');
    if (!small.empty()) sheet_.note("Small items", capitalized(join(small)) + '.');
    if (!character_.other_gear.empty()) {
      sheet_.note("", "The GM sets the price of whatever is not on kiai's list.");
    }
  }

  void brief() {
    const auto part = [&](std::string_view key, std::string_view label) {
      return fmt::format("{} {}", label, sheet_.at(key).str());
    };
    std::vector<std::string> scores;
    for (const Roll& roll : rules_.rolls) {
      if (is_ability(roll.stat)) scores.push_back(part(id_of(roll.stat), roll.name));
    }
    scores.push_back(part("pow", "POW"));
    sheet_.brief = {part("ac", "AC"),
                    part("hp", "hp"),
                    join(attacks_),
                    join(scores),
                    part("honor", "Honor") + ", " + part("infamy", "Infamy"),
                    join(features_),
                    part("money", "money")};
    std::erase(sheet_.brief, "");
  }

  Sheet& sheet_;
  const Character& character_;
  const Rules& rules_;
  Abilities abilities_;
  int pow_ = 0;
  // For the stat block.
  std::vector<std::string> attacks_;
  std::vector<std::string> features_;
};

}  // namespace

void describe(Sheet& sheet, const Character& character, const Rules& rules) {
  CharacterSheet(sheet, character, rules).write();
}

}  // namespace kiai::eotfm
