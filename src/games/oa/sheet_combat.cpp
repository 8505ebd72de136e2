#include "base/words.hpp"
#include "games/oa/armor.hpp"
#include "games/oa/boosts.hpp"
#include "games/oa/combat.hpp"
#include "games/oa/levels.hpp"
#include "games/oa/sheet.hpp"
#include "rules/damage.hpp"

namespace kiai::oa {
namespace {

std::string as_inches(std::int64_t number) { return fmt::format("{}\"", number); }
std::string as_pounds(std::int64_t coins) {
  return fmt::format("{:g} lb", static_cast<double>(coins) / 10);
}

std::string damage_text(const Dice& dice, int bonus) {
  return dice.none() ? "-" : (dice + bonus).str();
}

std::string damage_roll(const Dice& dice, int bonus) {
  return dice.none() ? "" : hit_roll(dice + bonus);
}

std::string range_text(const Attack& attack) {
  if (!attack.ranged) return {};
  std::vector<std::string> ranges;
  ranges.reserve(attack.ranges.size());
  for (const int feet : attack.ranges) ranges.push_back(feet > 0 ? std::to_string(feet) : "-");
  return join(ranges, "/") + " ft";
}

void describe_defense(Sheet& sheet, const Subject& subject) {
  const Character& who = subject.who;
  const int hp = sheet.number("hp", "Hit points", hit_points(subject), {Show::line});
  const int ac = sheet.number("ac", "Armor class", armor_class(subject), {Show::line});
  std::optional<int> style_ac;
  if (auto sum = armor_class_in_style(subject)) {
    style_ac = sheet.number("style_ac", {"AC in {}", safest_style(who.training)->id},
                            std::move(*sum), {Show::line});
  }
  if (const Sum guard = missile_guard(subject); !guard.terms().empty()) {
    Sum sum(ac, "armor class", {"Oriental Adventures, Table 52"});
    sum.add(guard);
    sheet.number("missile_ac", "AC against missiles", std::move(sum), {Show::line});
  }
  const Strength& strength = strength_now(subject);
  const int allowance = sheet.number("weight_allowance", "Weight allowance",
                                     {strength.weight_allowance, "Strength", strength.cite()},
                                     {Show::hidden, as_pounds});
  const int carried = sheet.number("load", "Load", load(subject), {Show::hidden, as_pounds});
  const int move =
      sheet.number("move", "Move", movement(subject, carried, allowance), {Show::line, as_inches});
  Sum initiative;
  if (const Career* kensai = who.career(Calling::kensai)) {
    const KensaiBonus& row = subject.rules.kensai_bonuses.at(kensai->level);
    initiative = Sum(row.initiative, {"kensai level {}", kensai->level}, row.cite());
  }
  initiative.add(boosted(subject, &Boost::initiative));
  if (!initiative.terms().empty())
    sheet.number("initiative", "Initiative", std::move(initiative), {Show::line, as_bonus});
  if (const Animal* animal = who.animal) {
    const Cite cite = animal->cite();
    const int animal_hp =
        sheet.number("animal_hp", "Hit points as an animal",
                     {(hp + 1) / 2, {"half of {}, rounded up", hp}, cite}, {Show::hidden});
    const int animal_ac =
        sheet.number("animal_ac", "AC as an animal",
                     {animal->ac, std::string_view(animal->name), cite}, {Show::hidden});
    std::vector<std::string> parts = {fmt::format("{} hp, AC {}", animal_hp, animal_ac)};
    for (const auto& [mode, inches] :
         {std::pair("move", animal->move), {"fly", animal->fly}, {"swim", animal->swim}}) {
      if (inches > 0) parts.push_back(fmt::format("{} {}", mode, as_inches(inches)));
    }
    parts.push_back(animal->damage.none() ? "no attack" : "damage " + animal->damage.str());
    sheet.text("animal_form", {"As a {}", animal->id}, join(parts), {Show::line});
  }
  if (!sheet.full()) return;
  sheet.brief = {
      style_ac ? fmt::format("AC {} ({} in style)", ac, *style_ac) : fmt::format("AC {}", ac),
      "hp " + sheet.at("hp").str(), "move " + as_inches(move)};
}

// Each attack's bonuses are values of their own, and two grids show them.
void describe_attacks(Sheet& sheet, const Subject& subject) {
  constexpr int kWorstAc = 10;
  const Career& career = subject.who.career_for(&Combat::hits_ac_10);
  const Combat& row = career.class_->combat->at(level_now(subject, career));
  const int printed = roll_to_hit(row.hits_ac_10, 0);
  const auto against_ac_0 = [](int hits_ac_10) { return roll_to_hit(hits_ac_10, 0); };
  const int thac0 =
      sheet.number("thac0", "To hit AC 0", table_roll(subject, &Combat::hits_ac_10, against_ac_0),
                   {Show::hidden});
  if (sheet.full()) sheet.brief.push_back(fmt::format("THAC0 {}", thac0));

  Grid weapons{{"Attack", "Rate", "To hit", "Damage", "Large", "Range"}};
  Grid rolls{{"To hit AC"}};
  for (int ac = kWorstAc; sheet.full() && ac >= -kWorstAc; --ac)
    rolls.columns.push_back(std::to_string(ac));
  for (Attack& attack : attacks(subject)) {
    const bool thrown = attack.ranged && attack.weapon->melee;
    const std::string key = "attack." + attack.with->id + (thrown ? ".thrown" : "");
    const char* how = thrown ? " thrown" : "";
    const int to_hit =
        sheet.number(key + ".to_hit", {"{}{}, to hit", attack.with->name, how},
                     std::move(attack.to_hit), {Show::hidden, as_bonus, {}, d20_plus});
    const int bonus = sheet.number(key + ".damage", {"{}{}, damage", attack.with->name, how},
                                   std::move(attack.damage_bonus), {Show::hidden, as_bonus});
    if (!sheet.full()) continue;
    const std::string name = attack.with->name + how;
    const std::string rate =
        attack.rate.str() + (attack.extra.attacks > 0 ? "+" + attack.extra.str() : "");
    weapons.add({name, rate, as_bonus(to_hit), damage_text(attack.damage, bonus),
                 damage_text(attack.large_damage, bonus), range_text(attack)},
                attack.with->pack.empty() ? Cite() : attack.with->cite(),
                {{2, key + ".to_hit"},
                 {3, key + ".damage", damage_roll(attack.damage, bonus)},
                 {4, key + ".damage", damage_roll(attack.large_damage, bonus)}});
    std::vector<std::string> needed = {name};
    for (int ac = kWorstAc; ac >= -kWorstAc; --ac) {
      needed.push_back(
          std::to_string(std::max(roll_to_hit(row.hits_ac_10, ac) + thac0 - printed - to_hit, 1)));
    }
    rolls.add(std::move(needed));
    if (!thrown) {
      sheet.brief.push_back(fmt::format("{} {} ({}{})", uncapitalized(name), as_bonus(to_hit),
                                        damage_text(attack.damage, bonus),
                                        rate == "1" ? "" : ", rate " + rate));
    }
  }
  sheet.grid(std::move(weapons));
  sheet.grid(std::move(rolls));
}

void describe_saves(Sheet& sheet, const Subject& subject) {
  sheet.section("Saving throws");
  std::vector<std::string> numbers;
  for (const SaveKind& kind : kSaves) {
    const int needed =
        sheet.number(kind.key, kind.name, saving_throw(subject, kind), {.test = d20_at_least});
    if (sheet.full()) numbers.push_back(std::to_string(needed));
  }
  if (const int bonus = hardiness(subject); bonus > 0) {
    Sum poison = saving_throw(subject, kSaves.front());
    poison.add(-bonus, {"korobokuru with Constitution {}", subject.scores.con},
               subject.who.race->cite());
    sheet.number("save.poison", "Poison alone", std::move(poison), {.test = d20_at_least});
  }
  if (sheet.full()) sheet.brief.push_back("saves " + join(numbers, "/"));
}

}  // namespace

void describe_combat(Sheet& sheet, const Subject& subject) {
  sheet.section("Combat");
  describe_defense(sheet, subject);
  describe_attacks(sheet, subject);
  describe_saves(sheet, subject);
}

}  // namespace kiai::oa
