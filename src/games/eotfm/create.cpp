#include "base/words.hpp"
#include "games/eotfm/equipment.hpp"
#include "games/eotfm/life_path.hpp"
#include "games/eotfm/limits.hpp"
#include "rules/play.hpp"

namespace kiai::eotfm {
namespace {

void read_pins(Play& play, Character& character, const Rules& rules) {
  if (play.is_pinned("pow")) {
    refuse(
        "POW cannot be set: it is the higher of CON and CHA, plus the higher of INT and WIS, less "
        "{} ({}). Set those, as con=16 and int=15, or use --adjust pow=N:REASON.",
        rules[Fig::pow_less], rules.figure[Fig::pow_less].cite().source);
  }
  const auto read = [&](Stat stat, Range range) {
    const auto value = play.pinned_number(id_of(stat), range);
    if (!value) return;
    play.require(bar_given(character.given.emplace_back(Given{stat, *value}), rules));
  };
  for (const Roll& roll : rules.rolls) {
    read(roll.stat, {0, is_ability(roll.stat) ? kMostValue : kMostMoney});
  }
  read(Stat::hp, {1, kMostValue});
  read(Stat::honor, {0, kMostValue});
  read(Stat::infamy, {0, kMostValue});
  for (const Stat mark : {Stat::genin, Stat::ronin}) {
    if (!play.is_pinned(id_of(mark))) continue;
    character.given.push_back({mark, play.confirm(id_of(mark), 0) ? 1 : 0});
  }
}

// Step 1. Money is rolled even when it is set, as it says how much gear to suggest.
void roll_abilities(Play& play, Character& character, const Rules& rules) {
  const auto scope = play.scope("roll");
  for (const Roll& roll : rules.rolls) {
    if (is_ability(roll.stat) && character.given_value(roll.stat)) continue;
    character.rolls.push_back(
        {&roll, play.roll({roll.id, std::string_view(roll.name)}, roll.dice)});
  }
}

// The suggestion mends a poor ability with a good roll, and would rather be able than rich.
void switch_rolls(Play& play, Character& character, const Rules& rules) {
  if (character.rolls.size() < 2) return;
  std::vector<const Roll*> rolls = {nullptr};
  std::vector<std::string> shown;
  for (const auto& [roll, value] : character.rolls) {
    rolls.push_back(roll);
    shown.push_back(roll->name + ' ' + std::to_string(value));
  }
  const auto value = [&](const Roll& roll) { return count_of(character.rolls, roll); };
  const auto need = [&](const Roll* roll) {
    if (roll == nullptr) return 3;
    const Bonus& row = rules.bonuses.at(value(*roll));
    return is_ability(roll->stat) && row.bonus < 0 ? 2 * row.bonus * row.bonus : 0;
  };
  const auto bar = [&](const Roll* roll) { return roll ? bar_switch(*roll, rules) : Bar(); };
  const Roll* first =
      play.choose({"switch", "Switch one roll with another? " + join(shown)}, rolls,
                  {.id = "none", .about = "Keep them as they fell."}, {.bar = bar, .weight = need});
  if (first == nullptr) return;
  std::erase_if(rolls, [&](const Roll* roll) { return roll == nullptr || roll == first; });
  const auto gain = [&](const Roll& roll) {
    return (value(roll) - value(*first)) * (is_ability(roll.stat) ? 1 : 6);
  };
  const Roll& second =
      play.choose({"switch_with", {"Switch {} with", first->name}}, rolls,
                  {.bar = [&](const Roll& roll) { return bar(&roll); }, .weight = gain});
  character.switched = Switch{first, &second};
}

// Step 3.
void learn_magic(Play& play, Character& character, const Rules& rules) {
  const Bar bar = bar_magic(character, rules);
  if (bar && !play.is_pinned("magic") && !play.is_pinned("tradition")) return;
  play.require(bar);
  const Tradition& tradition = play.choose({"tradition", "Tradition of magic"}, rules.traditions);
  const auto suggest = [&](Chance& chance) {
    const Power* power = chance.favoured(rows_of<Power>(rules.powers), [&](const Power& each) {
      return each.tradition == &tradition ? 1 : 0;
    });
    return power != nullptr ? power->name : std::string();
  };
  character.magic = Magic{
      &tradition,
      play.text({"magic", "A first-level spell or starting ability, from any book"}, suggest)};
}

// Step 5.
void buy_gear(Play& play, Character& character, const Rules& rules) {
  const Shopper shopper(character, rules);
  character.gear = play.pick<Item>(
      {"gear", "Gear: the prices are stand-ins, and anything else can be typed in"},
      {rows_of<Item>(rules.items), [&](const Basket<Item>& gear) { return shopper.review(gear); },
       [&](Basket<Item>& gear, Chance& chance) { shopper.suggest(gear, chance); },
       &character.other_gear});
}

void choose_name(Play& play, Character& character, const Naming& naming) {
  character.sex = play.choose<Sex>("sex");
  character.name = Name::from(
      play.text("name", [&](Chance& chance) { return draw_name(chance, character, naming); }));
  character.age = play.pinned_number("age", kAges);
  character.looks = play.pinned_text("looks").value_or("");
}

}  // namespace

std::string draw_name(Chance& chance, const Character& character, const Naming& naming) {
  const bool samurai = character.parents->armed || character.standing().armed;
  return draw_name(chance, samurai, character.sex, naming);
}

std::string draw_name(Chance& chance, bool samurai, Sex sex, const Naming& naming) {
  const WordList* men = samurai ? naming.samurai_men : naming.men;
  const std::string given = (sex == Sex::male ? men : naming.women)->draw(chance);
  return samurai ? naming.families->draw(chance) + ' ' + given
                 : given + " of " + naming.places->draw(chance);
}

// Backgrounds change abilities and cash, so they come before the steps that depend on those.
Character create(Play& play, const Rules& rules) {
  Character character;
  read_pins(play, character, rules);
  roll_abilities(play, character, rules);
  switch_rolls(play, character, rules);
  live_youth(play, character, rules);
  if (!character.given_value(Stat::hp)) {
    character.hit_die = play.roll({"hit_die", "Hit points"}, rules.figure[Fig::hit_die].dice);
  }
  learn_magic(play, character, rules);
  buy_gear(play, character, rules);
  choose_name(play, character, rules.naming);
  return character;
}

}  // namespace kiai::eotfm
