#include "base/words.hpp"
#include "games/touhou/attacks.hpp"
#include "games/touhou/derived.hpp"
#include "games/touhou/details.hpp"
#include "games/touhou/ledger.hpp"
#include "games/touhou/limits.hpp"
#include "games/touhou/magic.hpp"
#include "games/touhou/magic_choices.hpp"
#include "games/touhou/origin.hpp"
#include "games/touhou/review.hpp"
#include "games/touhou/roles.hpp"
#include "games/touhou/shopper.hpp"
#include "rules/play.hpp"

namespace kiai::touhou {
namespace {

constexpr Range kScoreRange{1, 100};

// Her abilities, the one that her class needs most first.
std::vector<Ability> by_importance(const Build& build) {
  std::vector<Ability> order;
  const auto take = [&](Ability ability) {
    if (!build.lacks(ability) && !among(order, ability)) order.push_back(ability);
  };
  for (const Ability ability : build.who.class_->abilities) take(ability);
  for (const Ability ability :
       {Ability::dex, Ability::con, Ability::int_, Ability::wis, Ability::cha, Ability::str})
    take(ability);
  return order;
}

// The sum of the scores that leaves enough for the rest.
int affordable_scores(const Build& build, int count) {
  constexpr int kUsualDefects = 3;
  const int points = ledger(build).left() / 2 + kUsualDefects - required_points(build);
  const int sum = std::clamp(2 * points - std::max(12, points * 2 / 5 - 8), 9 * count, 13 * count);
  return sum + sum % 2;
}

// Returns the pinned scores, and 0 for the others.
Scores choose_scores(Play& play, Character& who, const Rules& rules) {
  constexpr std::array kSpread = {5, 2, 0, -1, -2, -4};
  const Build build(who, rules);
  if (build.lacks(Ability::con) && play.is_pinned("con")) {
    refuse("con: a {} is a construct, and has no Constitution score.", who.race->name);
  }
  const std::vector<Ability> order = by_importance(build);
  const int raises = free_raises(build.level, rules);
  int count = static_cast<int>(order.size());
  int left = affordable_scores(build, count) + raises;
  Scores pinned;
  for (const Ability ability : order) {
    pinned[ability] = play.pinned_number(id_of(ability), kScoreRange).value_or(0);
    if (pinned[ability] == 0) continue;
    who.scores[ability] = pinned[ability] - build.score(ability);
    left -= who.scores[ability];
    --count;
  }
  for (std::size_t i = 0; i < order.size(); ++i) {
    const Ability ability = order[i];
    if (pinned[ability] != 0) continue;
    const auto suggest = [&](Chance& chance) {
      if (who.standing)
        return who.standing->scores[i] + (i == 0 ? raises : 0) + build.score(ability);
      // What is left of the spread sums to less than nothing, which lifts the mean.
      int spread = 0;
      for (std::size_t later = i; later < order.size(); ++later)
        spread += pinned[order[later]] == 0 ? kSpread[later] : 0;
      const int aim =
          count == 1 ? left : (left - spread) / count + kSpread[i] + chance.between(-1, 1);
      const int score = std::clamp(aim, 6, 20);
      return std::max(score + (count == 1 ? (score - left) & 1 : 0) + build.score(ability), 1);
    };
    const Ask ask(id_of(ability), {"{}, with {:+} for race; 2 cost a point", name_of(ability),
                                   build.score(ability)});
    who.scores[ability] = play.number(ask, kScoreRange, suggest) - build.score(ability);
    left -= who.scores[ability];
    --count;
  }
  return pinned;
}

// Whatever she buys, a pinned score ends as it was pinned.
Scores hold_pins(Build& build, const Scores& pinned) {
  Scores shifts;
  for (const Ability ability : kAbilities) {
    if (pinned[ability] != 0) shifts[ability] = pinned[ability] - build.score(ability);
    build.shift_bought(ability, shifts[ability]);
  }
  return shifts;
}

void settle_scores(Character& who, const Scores& pinned, const Rules& rules) {
  Build build(who, rules);
  const Scores shifts = hold_pins(build, pinned);
  for (const Ability ability : kAbilities) who.scores[ability] += shifts[ability];
}

void make_purchases(Play& play, Character& who, const Scores& pinned, const Rules& rules) {
  const auto with = [&](const Basket<Offer>& basket) {
    Build build(who, basket, rules);
    hold_pins(build, pinned);
    return build;
  };
  const auto review = [&](const Basket<Offer>& basket) { return review_purchases(with(basket)); };
  const auto suggest = [&](Basket<Offer>& basket, Chance& chance) {
    Build build = with(basket);
    go_shopping(build, pinned, chance);
    basket = build.bought();
  };
  who.purchases =
      play.pick<Offer>({"purchases", "Attributes, defects, skills, feats, spells and gear"},
                       {rules.offers, review, suggest});
  verify(who, rules);
}

void link_defect(Play& play, Character& who, const Build& build, const LinkedDefect& defect) {
  std::vector<const Attribute*> offers;
  for (const auto& lot : build.bought()) {
    if (lot.item->aisle == Aisle::attribute) offers.push_back(&as<Attribute>(*lot.item));
  }
  const auto review = [&](const Basket<Attribute>& basket) {
    std::vector<Link> links = who.links;
    links.push_back({&defect, basket});
    return review_links(build, links);
  };
  const auto suggest = [&](Basket<Attribute>& basket, Chance& chance) {
    const auto weight = [&](const Attribute& attribute) {
      Basket<Attribute> more = basket;
      add_to(more, attribute);
      // Until the last rank is placed, that is a finding of its own.
      const Review after = review(more);
      if (after.findings.size() > (after.budgets.front().left() > 0 ? 1U : 0U)) return 0;
      return attribute.cost * (attribute.gives ? 1 : 20);
    };
    while (const Attribute* next = chance.favoured(offers, weight)) add_to(basket, *next);
  };
  const auto scope = play.scope("linked");
  const Ask ask(defect.id, {"The attributes that {} is linked to", defect.name});
  Basket<Attribute> to = play.pick<Attribute>(ask, {offers, review, suggest});
  who.links.push_back({&defect, std::move(to)});
}

void design_cards(Play& play, Character& who, const Build& build) {
  const int usual = std::clamp(build.rules[Figure::card_usual_rank], 1, kMostCardRank);
  for (int left = card_ranks(build), number = 1; left > 0; ++number) {
    const auto scope = play.scope({"card", number});
    const auto suggest = [&](Chance& chance) {
      const int most = std::min(left, usual);
      return most <= 2 || chance.percent(45) ? most : chance.between((most + 1) / 2, most - 1);
    };
    const int rank = play.number({"rank", {"Rank of card {}, of the {} left", number, left}},
                                 {1, std::min(left, kMostCardRank)}, suggest);
    Card card = design_card(play, rank, *who.theme, build.rules, who.cards, who.purchases);
    who.cards.push_back(std::move(card));
    left -= rank;
  }
}

void roll_hit_dice(Play& play, Character& who, const Build& build) {
  if (const auto pinned = play.pinned_number("hp", {1, 10'000})) {
    who.hp_set = true;
    who.hp_roll = *pinned - hit_points(build).total();
    return;
  }
  const auto scope = play.scope("hp_roll");
  for (const auto& [each, levels] : who.classes) {
    const bool first = each == who.classes.front().item;  // whose first die is at its best
    who.hp_roll += play.roll(
        each->id, d(levels - (first ? 1 : 0), each->hit_die) + (first ? each->hit_die : 0));
  }
}

// The levels that have the same die are rolled together.
void roll_energy(Play& play, Character& who, const Build& build) {
  Dice pool;
  for (int level = 1; level <= build.level; ++level) {
    const Dice die = energy_die(build, level);
    if (level == 1 || die.count == 0) {
      who.ep_roll += die.max();
      continue;
    }
    pool = d(pool.count + die.count, die.sides) + (pool.plus + die.plus);
    if (level < build.level && energy_die(build, level + 1) == die) continue;
    who.ep_roll += play.roll({"ep_roll", level, {"Energy points up to level {}", level}},
                             std::exchange(pool, {}));
  }
}

void choose_person(Play& play, Character& who, const Rules& rules) {
  // Gensokyo's adventurers are women, unless a player says otherwise.
  const bool either = who.role && !who.race->names->male.empty();
  who.sex = play.choose<Sex>(
      "sex", {.weight = [&](Sex sex) { return sex == Sex::female || either ? 1 : 0; }});
  who.name = play.text("name", [&](Chance& chance) { return draw_name(who, chance); });
  who.age = play.number("age", kAges, [&](Chance& chance) {
    return std::max(chance.roll(who.race->age) + total_level(who.classes) / 2, kAges.low);
  });
  who.looks = play.text("looks", [&](Chance& chance) { return draw_looks(who, chance, rules); });
}

}  // namespace

void design_items(Play& play, Character& who, int ranks, int potions, const Rules& rules) {
  for (int left = ranks, number = 1; left > 0; ++number) {
    const auto scope = play.scope({"item", number});
    left -= item_rank(who.items.emplace_back(design_item(play, *who.theme, left, rules)), rules);
  }
  for (int number = 1; number <= potions; ++number) {
    const auto scope = play.scope({"potion", number});
    who.items.push_back(design_potion(play, *who.theme, rules));
  }
}

std::string draw_looks(const Character& who, Chance& chance, const Rules& rules) {
  std::vector<std::string> parts;
  for (const WordList& list : rules.looks) parts.push_back(list.draw(chance));
  const std::string mark = who.race->marks.empty() ? "" : "; " + chance.one_of(who.race->marks);
  return capitalized(list_of(parts)) + mark + '.';
}

std::string draw_name(const Character& who, Chance& chance) {
  const Names& names = *who.race->names;
  const std::string& given =
      chance.one_of(who.sex == Sex::male && !names.male.empty() ? names.male : names.given);
  return names.family.empty() ? given : given + ' ' + chance.one_of(names.family);
}

Character create_in_role(Play& play, const Rules& rules, const Role& role) {
  Character who = choose_origin(play, rules, role);
  const Scores pinned = choose_scores(play, who, rules);
  who.wealth_roll =
      play.roll({"wealth_roll", "Starting Wealth bonus"}, rules.starting_wealth.rows.front().roll);
  who.second_theme = play.foresee("second_theme", rules.themes);
  learn_pinned_versions(play, who, rules);
  make_purchases(play, who, pinned, rules);
  {
    const Build build(who, rules);
    if (needs_second_theme(build)) choose_second_theme(play, who, rules);
    learn_more_versions(play, who, rules);
    for (const auto& lot : build.held(Aisle::linked_defect))
      link_defect(play, who, build, as<LinkedDefect>(*lot.item));
    choose_mastered(play, who, build);
    design_cards(play, who, build);
    design_items(play, who, build.boon(&Boons::item_ranks), build.boon(&Boons::potions), rules);
  }
  settle_scores(who, pinned, rules);
  if (who.role) fill_role(play, who, rules);
  const Build build(who, rules);
  if (const int ranks = build.boon(&Boons::attack_dice); ranks > 0)
    who.special_attack = design_special_attack(play, ranks, rules);
  who.details = choose_details(play, build);
  roll_hit_dice(play, who, build);
  roll_energy(play, who, build);
  choose_person(play, who, rules);
  return who;
}

Character create(Play& play, const Rules& rules) { return create_in_role(play, rules, {}); }

}  // namespace kiai::touhou
