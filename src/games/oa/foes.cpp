#include "games/oa/foes.hpp"

#include <numeric>

#include "base/words.hpp"
#include "games/oa/abilities.hpp"
#include "games/oa/armor.hpp"
#include "games/oa/combat.hpp"
#include "games/oa/create.hpp"
#include "games/oa/foe_character.hpp"
#include "games/oa/ki.hpp"
#include "games/oa/levels.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/training.hpp"
#include "games/oa/world_checks.hpp"
#include "rules/damage.hpp"
#include "rules/random_play.hpp"

namespace kiai::oa {
namespace {

std::string in_inches(std::int64_t number) { return fmt::format("{}\"", number); }

Basket<Armor> outfit_of(const std::vector<std::string>& ids, const Rules& rules) {
  Basket<Armor> worn;
  for (const std::string& id : ids) {
    if (const Armor* armor = row_with_id(rules.armor, id)) add_to(worn, *armor);
  }
  return worn;
}

template <class R>
std::vector<std::string> plain_names(const Basket<R>& basket) {
  std::vector<std::string> names;
  names.reserve(basket.size());
  for (const auto& [item, count] : basket)
    names.push_back(count == 1 ? item->name : fmt::format("{} ×{}", item->name, count));
  return names;
}

Strike strike_of(const Attack& attack) {
  const auto [rate, extra] = std::pair(attack.rate, attack.extra);
  const int attacks = rate.attacks * extra.rounds + extra.attacks * rate.rounds;
  const int rounds = rate.rounds * extra.rounds;
  const int common = std::gcd(attacks, rounds);
  const int bonus = attack.damage_bonus.total();
  Strike strike{.name = attack.with->name,
                .rate = {attacks / common, rounds / common},
                .to_hit = attack.to_hit.total(),
                .damage = attack.damage + bonus,
                .ranged = attack.ranged};
  if (attack.large_damage != attack.damage) strike.large_damage = attack.large_damage + bonus;
  return strike;
}

// The best attack in the hand, and the best at a distance.
std::vector<Strike> best_strikes(const Subject& subject) {
  const auto worth = [](const Strike& it) {
    return (it.damage.min() + it.damage.max()) * (10 + it.to_hit) * it.rate.attacks /
           it.rate.rounds;
  };
  std::vector<Strike> all;
  for (const Attack& attack : attacks(subject)) {
    if (!attack.damage.none()) all.push_back(strike_of(attack));
  }
  std::ranges::stable_sort(all, std::greater(), worth);
  std::vector<Strike> best;
  for (const bool ranged : {false, true}) {
    const auto strike = std::ranges::find(all, ranged, &Strike::ranged);
    if (strike == all.end()) continue;
    strike->instead = !best.empty();
    best.push_back(*strike);
  }
  return best;
}

// A weapon that is also used in the hand says when it is thrown.
std::vector<Strike> strikes_as_shown(const Foe& foe) {
  std::vector<Strike> all = foe.attacks;
  for (Strike& strike : all) {
    const auto in_hand = [&](const Strike& it) { return !it.ranged && it.name == strike.name; };
    if (strike.ranged && std::ranges::any_of(foe.attacks, in_hand))
      strike.name = "Thrown " + uncapitalized(strike.name);
  }
  return all;
}

void add_training(Foe& foe, const Character& character) {
  foe.str = character.abilities.scores.str;
  foe.str_percentile = character.abilities.str_percentile;
  if (character.is_split()) foe.cover = character.outward().class_->calling;
  foe.specialties.reserve(character.training.specialties.size());
  for (const Lot<Weapon>& lot : character.training.specialties)
    foe.specialties.push_back(lot.item->id);
  for (const Lot<Skill>& skill : skills_known(character, character.training)) {
    if (skill.item->id == "horsemanship") foe.horsemanship = roll_needed(skill).total();
  }
  const std::vector<const Maneuver*> known = maneuvers_known(character, character.training);
  foe.maneuvers.reserve(known.size());
  for (const Maneuver* maneuver : known) foe.maneuvers.push_back(maneuver->id);
}

}  // namespace

int ask_seed(Play& play, const Ask& ask) {
  constexpr Range kSeeds{0, 99'999'999};
  return play.number(ask, kSeeds,
                     [&](Chance& chance) { return chance.between(kSeeds.low, kSeeds.high); });
}

std::string name_of(Calling calling) { return uncapitalized(label_of(id_of(calling))); }

std::vector<int> saves_of(const Combat& row) {
  std::vector<int> saves;
  saves.reserve(kSaves.size());
  for (const SaveKind& kind : kSaves) saves.push_back(row.*kind.number);
  return saves;
}

Strike strike_with(const Weapon& weapon) {
  Strike strike{.name = weapon.name, .damage = weapon.damage, .ranged = !weapon.melee};
  if (strike.ranged) strike.rate = weapon.missile->rate;
  if (weapon.large_damage != weapon.damage) strike.large_damage = weapon.large_damage;
  return strike;
}

Foe ordinary_foe(Play& play, const Rules& rules, const NpcRole& role) {
  const Combat& row = rules.fighter_combat.at(0);
  const Basket<Armor> worn = outfit_of(role.armor, rules);
  Foe foe{.move = move_in(worn),
          .hits_ac_10 = row.hits_ac_10,
          .saves = saves_of(row),
          .armor = plain_names(worn)};
  for (const Lot<Armor>& lot : worn) foe.ac -= lot.item->steps;
  const auto hp = play.pinned_number("hp", kFoeHitPoints);
  foe.hp = hp ? *hp : play.roll({"hp", "Hit points"}, role.hp);

  std::vector<const Weapon*> weapons;
  for (const std::string& id : role.weapons) {
    if (const Weapon* weapon = row_with_id(rules.weapons, id)) weapons.push_back(weapon);
  }
  if (play.is_pinned("weapon")) weapons = rows_of<Weapon>(rules.weapons);
  if (!weapons.empty()) foe.attacks.push_back(strike_with(play.choose("weapon", weapons)));
  return foe;
}

Character made_from_seed(Play& play, const Rules& rules, Calling calling, int level) {
  const auto cls = std::ranges::find(rules.classes, calling, &Class::calling);
  if (cls == rules.classes.end()) refuse("The rules in force have no {}.", name_of(calling));
  std::vector<Pin> pins = {{"class", cls->id}, {"level", std::to_string(level)}};
  const auto human = std::ranges::find(rules.races, Nature::human, &Race::nature);
  if (human != rules.races.end()) pins.push_back({"race", human->id});
  std::vector<Waiver> waivers;
  for (const Rule* rule : kRules) {
    if (!play.blocks({rule, {}})) waivers.push_back({std::string(rule->id), {}});
  }
  RandomPlay inner(ask_seed(play, {"seed", "A number from which kiai rolls the rest"}),
                   {.pins = pins, .waivers = waivers, .record = false});
  return create(inner, rules);
}

Foe foe_from(Play& play, const Rules& rules, Character character,
             const std::vector<std::string>& armor) {
  if (Basket<Armor> worn = outfit_of(armor, rules); !worn.empty())
    character.goods.worn = std::move(worn);
  const Subject subject(character, rules);
  Foe foe{
      .calling = character.careers.front().class_->calling,
      .level = character.careers.front().level,
      .hp = play.pinned_number("hp", kFoeHitPoints).value_or(hit_points(subject).total()),
      .ac = armor_class(subject).total(),
      .move =
          movement(subject, load(subject).total(), strength_row(subject).weight_allowance).total(),
      .hits_ac_10 = attack_row(character).hits_ac_10,
      .attacks = best_strikes(subject),
      .armor = plain_names(character.goods.worn),
      .spells = plain_names(character.magic.prepared)};
  const Style* style = character.training.style;
  if (style != nullptr && !foe.attacks.empty() && foe.attacks.front().name == style->name) {
    if (const auto in_style = armor_class_in_style(subject)) foe.ac = in_style->total();
  }
  add_training(foe, character);
  foe.saves.reserve(kSaves.size());
  for (const SaveKind& kind : kSaves) foe.saves.push_back(saving_throw(subject, kind).total());
  return foe;
}

std::optional<KiPool> ki_pool(const Subject& subject) {
  if (!subject.rules.rulings.ki_points) return std::nullopt;
  return KiPool{ki_points(subject).total(), subject.who.highest_level()};
}

std::int64_t experience_for(int level, int hp, const Rules& rules) {
  const FoeExperience& row = rules.foe_experience.at(level);
  return row.xp + std::int64_t{row.per_hp} * hp;
}

std::string strike_in_brief(const Strike& strike) {
  return fmt::format("{}{}{} ({}{})", strike.instead ? "or " : "", uncapitalized(strike.name),
                     strike.to_hit != 0 ? ' ' + as_bonus(strike.to_hit) : "", strike.damage.str(),
                     strike.rate == Rate{1} ? "" : ", rate " + strike.rate.str());
}

std::vector<std::string> stat_block(const Foe& foe) {
  std::vector<std::string> parts = {fmt::format("AC {}", foe.ac), fmt::format("hp {}", foe.hp),
                                    "move " + in_inches(foe.move),
                                    fmt::format("THAC0 {}", roll_to_hit(foe.hits_ac_10, 0))};
  for (const Strike& strike : strikes_as_shown(foe)) parts.push_back(strike_in_brief(strike));
  if (foe.attacks.empty()) parts.emplace_back("unarmed");
  std::vector<std::string> saves;
  saves.reserve(foe.saves.size());
  for (const int save : foe.saves) saves.push_back(std::to_string(save));
  parts.push_back("saves " + join(saves, "/"));
  return parts;
}

void describe_defenses(Sheet& sheet, Foe& foe, Cite cite, Cite matrix) {
  foe.ac = sheet.number("ac", "Armor class", {foe.ac, "as it is armored", cite});
  foe.move = sheet.number("move", "Move", {foe.move, "on foot", cite}, {.unit = in_inches});
  sheet.number("thac0", "To hit AC 0",
               {roll_to_hit(foe.hits_ac_10, 0), {"level or hit dice {}", foe.level}, matrix});
  foe.hits_ac_10 += sheet.adjustment("thac0");
}

void describe_strikes(Sheet& sheet, const Foe& foe) {
  if (!sheet.full() || foe.attacks.empty()) return;
  Grid strikes{{"Attack", "Rate", "To hit", "Damage", "Large"}};
  for (const Strike& strike : strikes_as_shown(foe)) {
    const Dice large = strike.large_damage.value_or(strike.damage);
    strikes.add({strike.instead ? "or " + uncapitalized(strike.name) : strike.name,
                 strike.rate.str(), as_bonus(strike.to_hit), strike.damage.str(), large.str()},
                {},
                {{2, {}, d20_plus(strike.to_hit)},
                 {3, {}, hit_roll(strike.damage)},
                 {4, {}, hit_roll(large)}});
  }
  sheet.grid(std::move(strikes));

  constexpr int kWorstAc = 10;
  Grid rolls{{"To hit AC"}};
  std::vector<std::string> needed = {"Total needed"};
  for (int ac = kWorstAc; ac >= -kWorstAc; --ac) {
    rolls.columns.push_back(std::to_string(ac));
    needed.push_back(std::to_string(roll_to_hit(foe.hits_ac_10, ac)));
  }
  rolls.add(std::move(needed));
  sheet.grid(std::move(rolls));
}

void describe_foe_saves(Sheet& sheet, Foe& foe, Cite cite) {
  sheet.section("Saving throws");
  for (std::size_t i = 0; i < kSaves.size(); ++i) {
    foe.saves[i] = sheet.number(kSaves[i].key, kSaves[i].name,
                                {foe.saves[i], {"level or hit dice {}", foe.level}, cite},
                                {.test = d20_at_least});
  }
}

void verify_foe(const Foe& foe) {
  verify_number("A level", foe.level, {0, kHighestLevel});
  verify_number("Hit points", foe.hp, kFoeHitPoints);
  if (foe.saves.size() != kSaves.size()) refuse("There must be five saving throws.");
}

void verify_ki(const std::optional<KiPool>& pool) {
  if (pool) verify_number("The cost of a Ki power", pool->cost, {1, kHighestLevel});
}

}  // namespace kiai::oa
