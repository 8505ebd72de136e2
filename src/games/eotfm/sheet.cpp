#include "rules/sheet.hpp"

#include "base/words.hpp"
#include "games/eotfm/equipment.hpp"
#include "games/eotfm/life_path.hpp"
#include "games/eotfm/resolution.hpp"
#include "games/eotfm/sheet_play.hpp"
#include "rules/damage.hpp"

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
    if (character_.visit) describe_visit(sheet_, *character_.visit);
    if (!character_.paper) life_path();
    abilities();
    combat();
    if (character_.career) describe_today(sheet_, character_, hp_, rules_);
    standing();
    features();
    gear();
    if (sheet_.full()) brief();
  }

 private:
  // With the GM's adjustments, once it has been put on the sheet.
  [[nodiscard]] Sum bonus_of(Stat ability) const {
    return bonuses_[static_cast<std::size_t>(ability)];
  }

  [[nodiscard]] bool unknown(std::initializer_list<Stat> stats) const {
    return !std::ranges::all_of(stats, [&](Stat stat) { return character_.is_known(stat); });
  }
  [[nodiscard]] bool pow_unknown() const {
    return unknown({Stat::con, Stat::cha, Stat::int_, Stat::wis});
  }

  [[nodiscard]] bool standing_known() const {
    if (character_.visit) return false;
    return sheet_.knows("social_class") || (character_.paper && character_.paper->standing);
  }

  void heading() {
    const bool genin = is(character_, Stat::genin);
    const bool ronin = is(character_, Stat::ronin);
    const SocialClass& standing = character_.standing();
    sheet_.title = character_.name.str();
    sheet_.text("sex", "Sex", id_of(character_.sex), {Show::hidden});
    if (const Beast* beast = character_.beast())
      sheet_.text("hengeyokai", "Hengeyokai", beast->animal, {Show::hidden});
    if (!character_.visit) {
      sheet_.word("social_class", "Parents' class", *character_.parents, {Show::hidden});
      // It is what a genin passes for.
      sheet_.word(
          "standing", "Standing", standing,
          {.show = Show::hidden, .audience = Audience::everyone, .blank = !standing_known()});
    }
    sheet_.flag("genin", "Genin", genin, {Show::hidden});
    sheet_.flag("ronin", "Ronin", ronin, {Show::hidden});
    if (character_.age) {
      sheet_.number("age", "Age", {*character_.age, "given", {"The player's choice"}},
                    {Show::hidden});
    }
    if (!character_.looks.empty()) {
      sheet_.text("looks", "Looks", character_.looks,
                  {.show = Show::line, .audience = Audience::everyone});
    }
    if (!sheet_.full()) return;
    std::vector<std::string> parts = {ronin              ? "Ronin"
                                      : standing_known() ? standing.name
                                                         : "Class unknown"};
    if (character_.visit) parts = {"Visitor"};
    if (const Beast* beast = character_.beast()) parts.push_back(beast->animal + " hengeyokai");
    if (genin) parts.emplace_back("genin");
    if (sheet_.knows("sex")) parts.push_back(id_of(character_.sex));
    if (character_.age) parts.push_back("age " + sheet_.at("age").str());
    if (&standing != character_.parents && sheet_.knows("social_class")) {
      parts.push_back("born " + uncapitalized(character_.parents->name));
    }
    if (character_.career && character_.career->state >= State::dead) parts.emplace_back("dead");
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
      if (effects.empty() && (fate->roll_on || !fate->born_again.empty())) {
        effects.emplace_back("Another roll");
      }
      grid.add({fate->table->name, fate->name, join(effects)}, fate->cite());
    }
    sheet_.grid(std::move(grid));
  }

  void abilities() {
    sheet_.section("Abilities");
    Grid grid{{"Ability", "Score", "Bonus", "From"}};
    for (const Roll& roll : rules_.rolls) {
      if (!is_ability(roll.stat)) continue;
      const std::string key = id_of(roll.stat);
      const bool blank = unknown({roll.stat});
      abilities_[roll.stat] =
          sheet_.number(key, std::string_view(roll.name), ability(character_, roll.stat, rules_),
                        {.show = Show::hidden, .test = d20_at_most, .blank = blank});
      if (sheet_.full()) add_line(grid);
      sheet_.number(key + "_bonus", {"{} bonus", roll.name}, bonus(abilities_, roll.stat, rules_),
                    {.show = Show::hidden, .unit = as_bonus, .blank = blank});
      const Value& modifier = sheet_.values().back();
      bonuses_[static_cast<std::size_t>(roll.stat)] = std::get<Sum>(modifier.content);
      if (!sheet_.full()) continue;
      grid.lines.back().cells[2] = modifier.str();
      grid.lines.back().links.push_back({2, modifier.key});
    }
    pow_ = sheet_.number("pow", "POW", pow_of(character_, abilities_, rules_),
                         {.show = Show::hidden, .blank = pow_unknown()});
    if (sheet_.full()) add_line(grid);
    sheet_.grid(std::move(grid));
  }

  // For the number that was last put on the sheet.
  void add_line(Grid& grid) const {
    const Value& value = sheet_.values().back();
    const auto& terms = std::get<Sum>(value.content).terms();
    std::vector<std::string> parts;
    for (const Term& term : terms) {
      const std::string amount = parts.empty() ? with_commas(term.amount) : as_bonus(term.amount);
      parts.push_back(term.reason.str() + ' ' + amount);
    }
    const bool explained = terms.size() > 1 && !value.blank;
    grid.add({value.label.str(), value.str(), "", explained ? join(parts) : ""}, terms.back().cite,
             {{1, value.key}});
  }

  void attack_bonus(const char* key, const char* label, Stat ability, Stat accuracy) {
    Sum sum = bonus_of(ability);
    sum.add(gained_ever(character_, Stat::attack)).add(gained_ever(character_, accuracy));
    sheet_.number(
        key, label, std::move(sum),
        {.show = Show::line, .unit = as_bonus, .test = d20_plus, .blank = unknown({ability})});
  }

  void combat() {
    using enum Stat;
    sheet_.section("Combat");
    hp_ = sheet_.number("hp", "Hit points", hit_points(character_, bonus_of(con), rules_),
                        {.show = Show::line, .blank = unknown({hp})});
    sheet_.number("ac", "Armor class", armor_class(character_, bonus_of(dex), rules_),
                  {.show = Show::line, .blank = unknown({dex})});
    attack_bonus("melee", "Melee attack", str, melee);
    attack_bonus("ranged", "Ranged attack", dex, ranged);
    const int near = sheet_.number("melee_damage", "Melee damage",
                                   bonus_of(str).add(gained_ever(character_, melee_damage)),
                                   {.show = Show::line, .unit = as_bonus, .blank = unknown({str})});
    Sum savagery = tally(character_, ranged_damage);
    const Show show = savagery.total() != 0 ? Show::line : Show::hidden;
    const int far =
        sheet_.number("ranged_damage", "Ranged damage", std::move(savagery), {show, as_bonus});
    critical_and_forms();
    if (sheet_.full() && !character_.is_animal()) weapons(near, far);
  }

  void critical_and_forms() {
    const Figure& usual = rules_.figure[Fig::critical];
    Sum critical(usual.value, "usual", usual.cite());
    for (const Sum better = gained_ever(character_, Stat::critical);
         const Term& term : better.terms()) {
      critical.add(-term.amount, term.reason, term.cite);
    }
    sheet_.number("critical", "Critical on", std::move(critical), {Show::hidden});
    for (const auto& [key, stat] : {std::pair("attack_forms", Stat::attack_forms),
                                    std::pair("defense_forms", Stat::defense_forms)}) {
      sheet_.number(key, label_of(key), tally(character_, stat), {Show::hidden});
    }
  }

  void weapons(int melee_damage, int ranged_damage) {
    Grid grid{{"Weapon", "Use", "Attack", "Damage"}};
    for (const auto& [item, count] : character_.gear) {
      const bool close = item->kind == ItemKind::melee;
      if (!close && item->kind != ItemKind::ranged) continue;
      const Value& to_hit = sheet_.at(id_of(item->kind));
      const bool blank = close && unknown({Stat::str});
      const Dice damage = item->damage + (close ? melee_damage : ranged_damage);
      const std::string roll = blank ? "" : hit_roll(damage);
      const std::string dice = blank ? "?" : damage.str();
      grid.add({item->name, to_hit.key, to_hit.str(), dice}, item->cite(),
               {{2, to_hit.key}, {3, "", roll}});
      attacks_.push_back(fmt::format("{} {} ({})", uncapitalized(item->name), to_hit.str(), dice));
    }
    sheet_.grid(std::move(grid));
  }

  void standing() {
    sheet_.section("Standing");
    sheet_.number("honor", "Honor", tally(character_, Stat::honor),
                  {.blank = unknown({Stat::honor})});
    sheet_.number("infamy", "Infamy", tally(character_, Stat::infamy),
                  {.blank = unknown({Stat::infamy})});
    if (Sum at_home = tally(character_, Stat::home_honor); at_home.total() != 0) {
      sheet_.number("home_honor", "Honor at home", std::move(at_home));
    }
    const int cha = abilities_[Stat::cha];
    const int int_bonus = bonus_of(Stat::int_).total();
    Sum languages(rules_[Fig::languages], "native", rules_.figure[Fig::languages].cite());
    if (int_bonus > 0) languages.add(bonus_of(Stat::int_));
    sheet_.number("languages", "Languages", std::move(languages), {.blank = unknown({Stat::int_})});
    if (character_.career && character_.career->games > 0) {
      sheet_.number("games", "Games survived",
                    {character_.career->games, "played", rules_.advancements.cite()});
    }
    const Text reason("CHA {} × the higher of POW {} and INT bonus {}, within 0 to 100", cha, pow_,
                      int_bonus);
    const bool may_return = !character_.visit && character_.beast() == nullptr;
    sheet_.number("hengeyokai_chance", "Return as a hengeyokai",
                  {hengeyokai_chance(cha, pow_, int_bonus), reason, {"Empire of the Flaming Moon"}},
                  {.show = may_return ? Show::cell : Show::hidden,
                   .unit = as_percent,
                   .test = d100_at_most,
                   .blank = pow_unknown()});
    if (!sheet_.full()) return;
    sheet_.note("",
                "A point of Honor or Infamy passes a CHA check, decides a reaction, adds 1 to a "
                "roll, or takes 1 from the roll of an enemy who can see the character's face.");
    if (!standing_known() || character_.standing().armed || is(character_, Stat::ronin)) return;
    sheet_.note("", "May not carry weapons openly in towns.");
  }

  void features() {
    sheet_.section("Magic");
    if (character_.magic) magic(*character_.magic);
    if (!sheet_.full()) return;
    sheet_.section("Features");
    for (const Gain* gain : held_gains(character_)) feature(*gain->boon, gain->name);
    if (character_.paper) features_on_paper(*character_.paper);
    if (character_.career) features_from_play(*character_.career);
    training();
  }

  void feature(const Boon& boon, std::string_view called = {}) {
    if (boon.about.empty() && boon.stat) return;
    const std::string name = called.empty() ? boon.name : fmt::format("{} ({})", boon.name, called);
    sheet_.note(name, boon.about, boon.cite());
    features_.push_back(uncapitalized(name));
  }

  void by_stat(Stat stat, std::string_view called = {}) {
    const auto boon = std::ranges::find(rules_.boons.rows, stat, &Boon::stat);
    if (boon != rules_.boons.end()) feature(*boon, called);
  }

  void features_from_play(const Career& career) {
    if (career.gained(Stat::critical) > 0) by_stat(Stat::critical);
    for (const Unlisted& form : career.attack_forms) by_stat(Stat::attack_forms, form.name);
    for (const Unlisted& form : career.defense_forms) by_stat(Stat::defense_forms, form.name);
  }

  void features_on_paper(const Paper& paper) {
    if (is(character_, Stat::ronin)) by_stat(Stat::ronin);
    if (is(character_, Stat::genin)) by_stat(Stat::genin, paper.clan);
    for (const Lot<Boon>& lot : paper.features) feature(*lot.item);
    for (const Unlisted& form : paper.attack_forms) by_stat(Stat::attack_forms, form.name);
    for (const Unlisted& form : paper.defense_forms) by_stat(Stat::defense_forms, form.name);

    std::vector<std::string> gained;
    gained.reserve(paper.advancements.size());
    for (const auto& [boon, count] : paper.advancements) gained.push_back(times(boon->name, count));
    if (!gained.empty()) sheet_.note("Advancements", join(gained) + '.');
  }

  void training() {
    const std::vector<Unlisted> trained = trained_skills(character_);
    std::vector<std::string> skills;
    skills.reserve(trained.size());
    for (const auto& [name, count] : trained) skills.push_back(name + ' ' + as_bonus(count));
    if (skills.empty()) return;
    sheet_.note("Training", join(skills) + '.');
    features_.push_back(join(skills));
  }

  void magic(const Magic& known) {
    if (known.tradition) sheet_.word("tradition", "Tradition", *known.tradition, {Show::hidden});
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
    if (const Tradition* its = known.tradition) sheet_.note(its->name, its->about, its->cite());
    features_.push_back(known.name.empty() ? "magic" : fmt::format("magic ({})", known.name));
  }

  void gear() {
    sheet_.section("Gear");
    const int per_slot = rules_[Fig::small_items];
    const std::int64_t load = load_of(character_.gear, character_.other_gear, rules_);
    const Text used = load % per_slot == 0
                          ? Text("({} used)", load / per_slot)
                          : Text("({} {}/{} used)", load / per_slot, load % per_slot, per_slot);
    const int starting = character_.paper || character_.given_value(Stat::money)
                             ? 0
                             : sheet_.number("starting_money", "Starting money",
                                             starting_money(character_, rules_), {Show::line});
    sheet_.number("money", "Money", money_in_hand(character_, starting, rules_),
                  {.show = Show::line, .blank = unknown({Stat::money})});
    sheet_.number("slots", "Slots", slots(abilities_, rules_),
                  {.show = Show::line, .aside = used, .blank = unknown({Stat::str, Stat::con})});
    if (!sheet_.full()) return;
    std::vector<std::string> items = {"A plain kimono"};
    std::vector<std::string> small;
    for (const auto& [item, count] : character_.gear) {
      std::string name = times(uncapitalized(item->name), count);
      if (!item->about.empty()) name += fmt::format(" ({})", item->about);
      (item->small ? small : items).push_back(std::move(name));
    }
    sheet_.note("Carried", join(items) + '.');
    if (!small.empty()) sheet_.note("Small items", capitalized(join(small)) + '.');
    std::vector<std::string> unlisted;
    unlisted.reserve(character_.other_gear.size());
    for (const auto& [name, count] : character_.other_gear) unlisted.push_back(times(name, count));
    if (unlisted.empty()) return;
    sheet_.note("Not on the price list", join(unlisted) + ". The GM sets any price or effect.");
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
    sheet_.brief = {
        part("ac", "AC"),
        part("hp", "hp") + (sheet_.find("hp_left") != nullptr ? ", " + part("hp_left", "now") : ""),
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
  std::array<Sum, static_cast<std::size_t>(Stat::cha) + 1> bonuses_;
  int pow_ = 0;
  int hp_ = 0;
  // For the stat block.
  std::vector<std::string> attacks_;
  std::vector<std::string> features_;
};

}  // namespace

void describe(Sheet& sheet, const Character& character, const Rules& rules) {
  CharacterSheet(sheet, character, rules).write();
}

}  // namespace kiai::eotfm
