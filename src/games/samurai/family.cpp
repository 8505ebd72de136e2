#include "games/samurai/family.hpp"

#include "games/samurai/limits.hpp"
#include "rules/play.hpp"

namespace kiai::samurai {
namespace {

void inherit(Play& play, Samurai& samurai) {
  const FatherClass& father = *samurai.father_class;
  const auto scope = play.scope("father");
  for (const auto& [to, by] : father.bonuses) {
    add_to(samurai.inherited, *to, play.roll({to->id, {"Father's bonus to {}", to->name}}, by));
  }
  if (!father.other_weapons.empty()) {
    const Skill& taught =
        play.choose({"weapon", "Another weapon that the father taught"}, father.other_weapons,
                    {.weight = [](const Skill& skill) { return skill.favour; }});
    add_to(samurai.inherited, taught, father.other_weapon_bonus);
  }
  if (samurai.inherited_kao > 0) return;
  samurai.inherited_kao = play.roll({"kao", "Kao from the father"}, father.kao);
}

Windfall settle(Play& play, const Luck& luck) {
  Windfall windfall{&luck};
  if (!luck.count.none()) {
    windfall.count = play.roll({"count", {"{}: how many {}s", luck.name, luck.unit}}, luck.count);
  }
  if (luck.ideas) {
    windfall.name = play.text({"name", {"{}: what it is", luck.name}},
                              [&](Chance& chance) { return luck.ideas->draw(chance); });
  }
  return windfall;
}

void roll_luck(Play& play, Samurai& samurai, const Rules& rules) {
  std::vector<int> modifiers(samurai.father_class->luck_rolls);
  for (int roll = 1; roll <= std::ssize(modifiers); ++roll) {
    const int modifier = modifiers[roll - 1];
    const Luck& luck = play.roll_on({"luck", roll}, rules.luck, modifier);
    // The best outfit cannot be bettered, so that luck is rolled again.
    const int again = luck.upgrade && !outfit_due(samurai).upgrade ? 1 : luck.again;
    modifiers.insert(modifiers.end(), again, modifier + luck.again_plus);
    if (again > 0) continue;
    const auto scope = play.scope({"luck", roll});
    samurai.luck.push_back(settle(play, luck));
  }
}

void take_outfit(Play& play, Samurai& samurai, const Rules& rules) {
  const Outfit& due = outfit_due(samurai);
  const Outfit& outfit =
      play.choose("outfit", rules.outfits,
                  {.bar = [&](const Outfit& each) { return bar_outfit(each, samurai); },
                   .rank = [&](const Outfit& each) { return &each == &due ? 1 : 0; }});
  samurai.outfit = &outfit;
  samurai.armor = outfit.armor;
  for (const auto& [good, count] : outfit.goods) add_to(samurai.goods, *good, count);
  for (const auto& [weapon, count] : outfit.weapons) add_to(samurai.weapons, *weapon, count);

  const auto scope = play.scope("outfit");
  const auto novelty = [&](const Weapon& weapon) {
    return count_of(samurai.weapons, weapon) > 0 ? 1 : 4 * weapon.skill->favour;
  };
  for (const WeaponChoice& choice : outfit.choices) {
    const auto among = choice.among.empty() ? rows_of<Weapon>(rules.weapons) : choice.among;
    for (int i = 1; i <= choice.count; ++i) {
      const Ask ask(choice.id, choice.count > 1 ? i : Ask::kNoNumber);
      add_to(samurai.weapons, play.choose(ask, among, {.weight = novelty}));
    }
  }
}

}  // namespace

void roll_family(Play& play, Samurai& samurai, const Rules& rules) {
  if (!samurai.father_class) {
    samurai.father_class = &play.roll_on({"father_class", "Father's class"}, rules.father_classes);
  }
  inherit(play, samurai);
  roll_luck(play, samurai, rules);
  take_outfit(play, samurai, rules);
  if (samurai.son_number) return;
  samurai.son_number =
      play.roll({"son_number", "Order of birth"}, rules.figure[Fig::son_number].dice);
}

}  // namespace kiai::samurai
