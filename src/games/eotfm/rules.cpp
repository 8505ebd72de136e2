#include "games/eotfm/rules.hpp"

namespace kiai::eotfm {
namespace {

constexpr Range kValues{0, kMostValue};
constexpr Range kPositive{1, kMostValue};

void check_numbers(const Rules& rules) {
  for (const Figure& figure : rules.figures) {
    check_cell(figure, "value", figure.value, kValues);
    check_cell(figure, "dice", figure.dice, kValues);
  }
  check_cell(rules.figure[Fig::small_items], "value", rules[Fig::small_items], kPositive);
  check_cell(rules.figure[Fig::lowest_score], "value", rules[Fig::lowest_score],
             {0, rules[Fig::highest_score]});
  for (const Bonus& bonus : rules.bonuses) check_cell(bonus, "bonus", bonus.bonus, kModifiers);
  for (const Boon* boon : rows_of<Boon>(rules.boons, rules.advancements)) {
    check_cell(*boon, "amount", boon->amount, kModifiers);
    check_cell(*boon, "check_bonus", boon->check_bonus, kModifiers);
  }
  for (const Item& item : rules.items) {
    check_cell(item, "price", item.price, {0, kMostMoney});
    check_cell(item, "favour", item.favour, kValues);
    check_cell(item, "armor", item.armor, kModifiers);
    check_cell(item, "damage", item.damage, kValues);
  }
}

void check_play(const Rules& rules) {
  for (const Figure* figure : rows_of<Figure>(rules.play_figures, rules.fight_figures)) {
    check_cell(*figure, "value", figure->value, kValues);
    check_cell(*figure, "dice", figure->dice, kValues);
  }
  for (const Advancement& row : rules.other_advancements) {
    check_cell(row, "by", row.by, kPositive);
    check_cell(row, "favour", row.favour, kValues);
    if (!row.stat && row.way != Way::skills && row.way != Way::ability)
      refuse_row(row, "it needs a stat");
  }
  for (const Role& role : rules.roles) {
    for (const Dice dice : {role.hp, role.damage, role.score})
      check_cell(role, "a roll", dice, kPositive);
    check_cell(role, "ac", role.ac, kModifiers);
    check_cell(role, "attack", role.attack, kModifiers);
  }
}

void check_rolls(const Table<Roll>& rolls) {
  for (const Roll& roll : rolls) {
    check_cell(roll, "dice", roll.dice, kPositive);
    if (roll.stat > Stat::money) refuse_row(roll, "its stat must be an ability or money");
  }
  for (int i = 0; i <= static_cast<int>(Stat::money); ++i) {
    const auto stat = static_cast<Stat>(i);
    if (std::ranges::count(rolls.rows, stat, &Roll::stat) == 1) continue;
    refuse_row(rolls, fmt::format("exactly one row must have the stat \"{}\"", id_of(stat)));
  }
}

void check_fate(const Fate& fate) {
  if (fate.again != 0) refuse_row(fate, "use roll_on or may_reroll here, not again");
  if (fate.roll_on && !fate.born_again.empty()) {
    refuse_row(fate, "it can have roll_on or born_again, but not both");
  }
  if (!fate.roll_on && !fate.roll.none()) refuse_row(fate, "roll needs a table in roll_on");
}

// Follows every redirect from `table`. `trail` holds the rows that led to it.
void check_redirects(const Table<Fate>& table, std::vector<const Fate*>& trail,
                     std::vector<const Row*>& sound) {
  if (has(sound, table)) return;
  const auto loop = std::ranges::find(trail, &table, &Row::table);
  if (loop != trail.end()) {
    const auto changed =
        std::find_if(loop, trail.end(), [](auto* it) { return !it->pack.empty(); });
    const Fate& blamed = changed != trail.end() ? **changed : *trail.back();
    refuse_row(blamed,
               fmt::format("its redirects cannot end: they lead back to {}", blamed.table->id));
  }
  for (const Fate& fate : table) {
    check_fate(fate);
    trail.push_back(&fate);
    if (fate.roll_on) check_redirects(*fate.roll_on, trail, sound);
    for (const SocialClass* other : fate.born_again)
      check_redirects(*other->childhood, trail, sound);
    trail.pop_back();
  }
  sound.push_back(&table);
}

void check_stories(const Rules& rules) {
  const auto chapters =
      rows_of<Row>(rules.social_classes, rules.samurai_childhood, rules.peasant_childhood,
                   rules.artisan_childhood, rules.merchant_childhood, rules.below_childhood,
                   rules.stolen_from, rules.samurai_adolescence, rules.peasant_adolescence,
                   rules.town_adolescence, rules.below_adolescence);
  for (const Row& story : rules.stories) {
    // A pack that removes a fate need not remove its story too.
    if (story.pack.empty() || std::ranges::count(chapters, story.id, &Row::id) > 0) continue;
    refuse_row(story, "no class or fate has this id");
  }
}

}  // namespace

void prepare(Rules& rules) {
  rules.figure = ByEnum<Fig, Figure>(rules.figures);
  rules.play_figure = ByEnum<PlayFig, Figure>(rules.play_figures);
  rules.fight_figure = ByEnum<FightFig, Figure>(rules.fight_figures);
  rules.idea = ByEnum<Idea, WordList>(rules.ideas);
  check_numbers(rules);
  check_play(rules);
  check_rolls(rules.rolls);
  check_stories(rules);
  std::vector<const Fate*> trail;
  std::vector<const Row*> sound;
  for (const SocialClass& each : rules.social_classes) {
    if (each.again != 0) refuse_row(each, "parents have one class, so again cannot be used");
    check_redirects(*each.childhood, trail, sound);
    check_redirects(*each.adolescence, trail, sound);
  }
}

}  // namespace kiai::eotfm
