#include "games/samurai/rules.hpp"

namespace kiai::samurai {
namespace {

constexpr Range kModifiers{-kMostValue, kMostValue};
constexpr Range kKao{0, kMostKao / 100};
constexpr Range kFew{0, 20};

template <class Q>
void enrol(Table<Q>& table, Quality::Kind kind, std::string_view prefix, Rules& rules) {
  for (Quality& quality : table.rows) {
    if (quality.id.empty()) refuse_row(quality, "it needs an id");
    check_cell(quality, "favour", quality.favour, kValues);
    quality.kind = kind;
    quality.slot = rules.qualities.size();
    quality.key = std::string(prefix) + quality.id;
    rules.qualities.push_back(&quality);
  }
}

template <class R>
void check_counts(const Row& row, const Basket<R>& lots, Range allowed) {
  for (const Lot<R>& lot : lots) check_cell(row, "count", lot.count, allowed);
}

void check_figures(const Rules& rules) {
  const auto check = [&](Fig key, Range allowed) {
    check_cell(rules.figure[key], "value", rules[key], allowed);
  };
  for (const Figure& figure : rules.figures) {
    check_cell(figure, "value", figure.value, kKao);
    check_cell(figure, "dice", figure.dice, kValues);
  }
  for (const Fig key : {Fig::unconscious_divisor, Fig::move_divisor, Fig::damage_divisor,
                        Fig::healing_divisor, Fig::mastery}) {
    check(key, kPositive);
  }
  check(Fig::kao_per_point, {100, kKao.high});
  check(Fig::highest_trait, {kPairTotal / 2, kPairTotal});
  check(Fig::last_age, {1, 100});
  check(Fig::first_age, {1, rules[Fig::last_age]});
  check(Fig::usual_age, {rules[Fig::first_age], rules[Fig::last_age]});
  check(Fig::benefits, kFew);
  check_cell(rules.figure[Fig::trait_roll], "dice", rules.figure[Fig::trait_roll].dice, kPositive);
}

void check_qualities(const Rules& rules) {
  for (const Statistic& statistic : rules.statistics) {
    check_cell(statistic, "dice", statistic.dice, kPositive);
    for (const Range range : statistic.limits) {
      check_cell(statistic, "a limit", range.low, kPositive);
      check_cell(statistic, "a limit", range.high, {range.low, kMostValue});
    }
    if (statistic.bought.empty()) refuse_row(statistic, R"(it needs a range, as bought = "5-18")");
    check_cell(statistic, "bought", statistic.bought.low, kPositive);
    check_cell(statistic, "bought", statistic.bought.high, kPositive);
  }
  for (const Trait& trait : rules.traits) {
    if (trait.opposite == &trait || trait.opposite->opposite != &trait) {
      refuse_row(trait, "a trait and its opposite must name each other");
    }
  }
  for (const Passion& passion : rules.passions)
    check_cell(passion, "dice", passion.dice, kPositive);
  for (const Skill& skill : rules.skills) {
    for (const int start : skill.start) check_cell(skill, "start", start, kValues);
  }
}

void check_culture(const Culture& culture, const Rules& rules) {
  check_cell(culture, "column", culture.column, kPositive);
  check_counts(culture, culture.modifiers, kModifiers);
  const auto check_column = [&](const Row& row, std::string_view key, const auto& list) {
    if (std::ssize(list) >= culture.column) return;
    refuse_row(row.pack.empty() ? culture : row,
               fmt::format("{} reads column {}, and the {} of {} has {}", culture.name,
                           culture.column, key, row.name, list.size()));
  };
  for (const Statistic& each : rules.statistics) check_column(each, "limits", each.limits);
  for (const Skill& each : rules.skills) check_column(each, "start", each.start);
}

void check_family(const Rules& rules) {
  for (const FatherClass& father : rules.father_classes) {
    if (father.again != 0) refuse_row(father, "there is only one father, so again cannot be used");
    check_cell(father, "skill_points", father.skill_points, kValues);
    check_cell(father, "other_weapon_bonus", father.other_weapon_bonus, kValues);
    check_cell(father, "luck_rolls", father.luck_rolls, kFew);
    check_cell(father, "kao", father.kao, kKao);
    for (const Bonus& bonus : father.bonuses) check_cell(father, "by", bonus.by, kValues);
  }
  for (const Luck& luck : rules.luck) {
    check_cell(luck, "kao", luck.kao, kKao);
    check_cell(luck, "count", luck.count, kValues);
  }
  for (const Characteristic& each : rules.characteristics) {
    check_counts(each, each.bonuses, kModifiers);
  }
}

void check_outfits(const Rules& rules) {
  for (const Outfit& outfit : rules.outfits) {
    check_counts(outfit, outfit.weapons, kPositive);
    check_counts(outfit, outfit.goods, kPositive);
    for (const WeaponChoice& choice : outfit.choices) {
      check_cell(outfit, "count", choice.count, kFew);
    }
  }
  for (const Weapon& weapon : rules.weapons) {
    check_cell(weapon, "extra_dice", weapon.extra_dice, {-kFew.high, kFew.high});
    check_cell(weapon, "fixed_dice", weapon.fixed_dice, kFew);
  }
}

void check_winter(const Rules& rules) {
  for (const Figure& figure : rules.play_figures) {
    check_cell(figure, "value", figure.value, kKao);
    check_cell(figure, "dice", figure.dice, kValues);
  }
  const auto check = [&](PlayFig key, Range allowed) {
    check_cell(rules.play_figure[key], "value", rules[key], allowed);
  };
  check(PlayFig::heir_divisor, kPositive);
  check(PlayFig::mortal_losses, kFew);
  check(PlayFig::horse_age, kValues);
  check(PlayFig::marriage_age, kValues);
  for (const Figure& deed : rules.deeds) check_cell(deed, "value", deed.value, {1, kKao.high});
  for (const Solo& solo : rules.solos) check_cell(solo, "danger", solo.danger, kValues);
  for (const Aging& row : rules.aging) check_cell(row, "losses", row.losses, kFew);
  for (const Birth& row : rules.childbirth) check_cell(row, "children", row.children, kFew);
  for (const Upkeep& row : rules.upkeep) {
    check_cell(row, "cost", row.cost, kValues);
    check_cell(row, "kao", row.kao, kKao);
    for (const int by : {row.horse, row.childbirth, row.survival})
      check_cell(row, "a modifier", by, kModifiers);
  }
  for (const Match& row : rules.matches) {
    check_cell(row, "estates", row.estates, kFew);
    check_cell(row, "money", row.money, kValues);
    check_cell(row, "kao", row.kao, kKao);
  }
  for (const Luck& luck : rules.luck) check_cell(luck, "heals", luck.heals, kValues);
}

void check_fights(const Rules& rules) {
  for (const Figure& figure : rules.fight_figures)
    check_cell(figure, "value", figure.value, kValues);
  for (const FightFig key : {FightFig::horse_dice, FightFig::foes_on_foot, FightFig::foes_mounted})
    check_cell(rules.fight_figure[key], "value", rules[key], {1, kFew.high});
}

void check_roles(const Rules& rules) {
  for (const Role& role : rules.roles) {
    for (const Dice dice : {role.build, role.skill, role.valor, role.knack})
      check_cell(role, "a roll", dice, kPositive);
    check_cell(role, "armor", role.armor, kValues);
  }
}

}  // namespace

const Quality& Rules::serving(Duty duty) const {
  const auto found = std::ranges::find(qualities, duty, &Quality::serves);
  if (found != qualities.end()) return **found;
  refuse("The rules in force need a skill, trait or passion with serves = \"{}\".", id_of(duty));
}

void prepare(Rules& rules) {
  rules.figure = ByEnum<Fig, Figure>(rules.figures);
  rules.play_figure = ByEnum<PlayFig, Figure>(rules.play_figures);
  rules.fight_figure = ByEnum<FightFig, Figure>(rules.fight_figures);
  rules.sketch = ByEnum<Sketch, WordList>(rules.sketches);
  rules.statistic = ByEnum<Stat, Statistic>(rules.statistics);
  enrol(rules.statistics, Quality::Kind::statistic, "", rules);
  enrol(rules.traits, Quality::Kind::trait, "trait.", rules);
  enrol(rules.passions, Quality::Kind::passion, "passion.", rules);
  enrol(rules.skills, Quality::Kind::skill, "skill.", rules);
  check_figures(rules);
  check_qualities(rules);
  for (const Culture& culture : rules.cultures) check_culture(culture, rules);
  check_family(rules);
  check_outfits(rules);
  check_winter(rules);
  check_fights(rules);
  check_roles(rules);
}

}  // namespace kiai::samurai
