#include "games/touhou/origin.hpp"

#include "games/touhou/limits.hpp"
#include "games/touhou/review.hpp"
#include "games/touhou/shopper.hpp"
#include "rules/play.hpp"

namespace kiai::touhou {
namespace {

// Pinned classes bring their own.
std::optional<int> choose_level(Play& play, const Rules& rules, const Role& role) {
  if (play.is_pinned("classes") && !play.is_pinned("level")) return std::nullopt;
  const Class* wanted = play.foresee("class", rules.classes);
  const bool prestige = wanted != nullptr && wanted->tier == Tier::prestige;
  return play.number("level", {1, kMostLevel},
                     prestige ? entry_level(*wanted, rules) + 1 : role.level);
}

void choose_race(Play& play, Character& who, const Rules& rules, const Role& role) {
  const Class* wanted = play.foresee("class", rules.classes);
  const Heritage* kind = play.foresee("kind", rules.kinds);
  const auto bar = [&](const Race& race) {
    return wanted != nullptr ? bar_race(*wanted, race) : Bar();
  };
  const auto weight = [&](const Race& race) {
    if (kind != nullptr && !has(race.kinds, *kind)) return 0;
    if (role.job != nullptr && !role.job->races.empty())
      return among(role.job->races, race.id) ? 1 : 0;
    // A rabble is of the commoner peoples.
    return role.leader != nullptr && race.cost > 5 ? 0 : race.favour;
  };
  who.race = &play.choose("race", rules.races, {.bar = bar, .weight = weight});
  if (who.race->kinds.empty()) return;
  who.kind = &play.choose("kind", who.race->kinds,
                          {.weight = [](const Heritage& it) { return it.favour; }});
}

void design_race(Play& play, Character& who, const Rules& rules) {
  who.race_name = play.text("race_name", [](Chance&) { return "Spirit"; });
  const auto offers = rows_of<Offer>(rules.race_traits, rules.attributes, rules.defects);
  const auto review = [&](const Basket<Offer>& basket) {
    Character draft = who;
    draft.race_traits = basket;
    return review_race_traits(draft, rules);
  };
  const auto suggest = [&](Basket<Offer>& basket, Chance& chance) {
    int value = 0;
    for (const auto& lot : basket) value += lot.item->cost * lot.count;
    const auto weight = [&](const Offer& each) {
      const bool inborn =
          each.aisle == Aisle::race_trait ||
          (has(who.theme->likes, each) && each.cost <= 4 && !as<Attribute>(each).casting);
      return each.cost > 0 && inborn && count_of(basket, each) == 0 ? 1 : 0;
    };
    for (const Offer* next = nullptr; value < rules[Figure::race_baseline] &&
                                      (next = chance.favoured(offers, weight)) != nullptr;) {
      add_to(basket, *next);
      value += next->cost;
    }
  };
  who.race_traits = play.pick<Offer>({"race_traits", "The race's traits, attributes and defects"},
                                     {offers, review, suggest});
}

bool casts(const Class& each) {
  return std::ranges::any_of(each.grants, [](const Grant& it) {
    return it.item->aisle == Aisle::attribute && as<Attribute>(*it.item).casting;
  });
}

// In how many ways two classes are alike: casters lead adepts, and fighters warriors.
int kinship(const Class& one, const Class& other) {
  return (casts(one) == casts(other) ? 2 : 0) + (one.attack == other.attack ? 1 : 0);
}

int class_weight(const Class& each, const Character& who, int level, const Rules& rules,
                 const Role& role) {
  if (role.job != nullptr && !role.job->class_.empty()) return each.id == role.job->class_ ? 1 : 0;
  if (role.leader != nullptr)
    return each.entourage ? 1 + 4 * kinship(each, *role.leader->class_) : 0;
  if (each.tier == Tier::npc) return role.standing != nullptr ? each.favour * 8 : 0;
  if (each.tier == Tier::prestige &&
      (role.standing != nullptr || level <= entry_level(each, rules)))
    return 0;
  return each.favour * (&each == who.race->favored_class ? 12 : 1);
}

// The usual way into a prestige class, or now and then a second class.
void suggest_classes(Basket<Class>& basket, const Class& main, int level, bool mixes,
                     Chance& chance, const Rules& rules) {
  const int left = level - total_level(basket);
  if (left <= 0) return;
  if (basket.empty() && main.tier == Tier::prestige && left > 1) {
    const int before = std::max(std::min(entry_level(main, rules), left - 1), left - main.levels);
    basket = {{main.after, before}, {&main, left - before}};
    return;
  }
  const Class& second = chance.one_of(rules.classes.rows);
  const bool mixed =
      mixes && left >= 4 && second.tier == Tier::base && !second.needs && chance.percent(25);
  const int aside = mixed ? chance.between(1, left / 3) : 0;
  add_to(basket, main, left - aside);
  add_to(basket, second, aside);
}

void choose_classes(Play& play, Character& who, std::optional<int> level, const Rules& rules,
                    const Role& role) {
  const bool pinned = play.is_pinned("class");
  if (pinned || !play.is_pinned("classes")) {
    const auto bar = [&](const Class& each) { return bar_race(each, *who.race); };
    const auto weight = [&](const Class& each) {
      return class_weight(each, who, level.value_or(1), rules, role);
    };
    who.class_ = &play.choose("class", rules.classes, {.bar = bar, .weight = weight});
  }
  const auto review = [&](const Basket<Class>& basket) {
    Review result = review_classes(basket, level, *who.race, rules);
    if (who.class_ != nullptr && count_of(basket, *who.class_) == 0) {
      result.findings.add(law::kLevels, {"The levels must include one of {}", who.class_->name});
    }
    return result;
  };
  const auto suggest = [&](Basket<Class>& basket, Chance& chance) {
    const Class* main = who.class_ != nullptr ? who.class_
                        : basket.empty()      ? &rules.classes.rows.front()
                                              : basket.back().item;
    suggest_classes(basket, *main, level.value_or(1), !pinned && role.standing == nullptr, chance,
                    rules);
  };
  const auto offers = rows_of<Class>(rules.classes);
  if (level == 1 && who.class_ != nullptr && !play.is_pinned("classes")) {
    who.classes = {{who.class_, 1}};

  } else {
    who.classes = play.pick<Class>({"classes", "Levels in each class, in the order taken"},
                                   {offers, review, suggest});
  }
  for (const Finding& finding : review(who.classes).findings) play.require(finding);
  verify_number("level", total_level(who.classes), {1, kMostRanks});
  if (who.class_ == nullptr) who.class_ = &best_known(who.classes);
}

void choose_theme(Play& play, Character& who, const Rules& rules, const Role& role) {
  const bool own = play.is_pinned("theme_name");
  const auto weight = [&](const Theme& theme) {
    if (role.leader != nullptr) return &theme == role.leader->theme ? 1 : 0;
    if (theme.motifs.empty() != own) return 0;
    return 1 + (has(who.race->themes, theme) ? 14 : 0) + (has(who.class_->themes, theme) ? 14 : 0);
  };
  who.theme = &play.choose({"theme", "Thematic power"}, rules.themes, {.weight = weight});
  if (!who.theme->motifs.empty()) return;
  who.theme_name = play.text({"theme_name", "What the power is"}, [](Chance&) { return ""; });
}

void choose_class_skills(Play& play, Character& who, const Class& of, const Rules& rules) {
  const auto review = [&](const Basket<Skill>& basket) {
    return review_class_skills(basket, rules);
  };
  const auto suggest = [&](Basket<Skill>& basket, Chance& chance) {
    suggest_skills(basket, rules[Figure::picked_class_skills], rules[Figure::picked_combat_skills],
                   of, who, chance, rules);
  };
  const auto scope = play.scope("class_skills");
  const Ask ask(of.id, {"Class skills for {}, whose list is lost", of.name});
  who.class_skills.push_back(
      {&of, play.pick<Skill>(ask, {rows_of<Skill>(rules.skills), review, suggest})});
}

void choose_mastery(Play& play, Character& who, const Class& of, const Rules& rules) {
  const auto weight = [&](const Element& element) {
    return &element == who.theme->element ? 100 : 1;
  };
  who.element = &play.choose({"element", "Elemental Mastery"}, rules.elements, {.weight = weight});
  const int count = rules[Figure::mastery_skills];
  const auto review = [&](const Basket<Skill>& basket) {
    return review_choices(basket, count, "skills of Elemental Mastery");
  };
  const auto suggest = [&](Basket<Skill>& basket, Chance& chance) {
    suggest_skills(basket, count, 1, of, who, chance, rules);
  };
  who.mastery_skills =
      play.pick<Skill>("mastery_skills", {rows_of<Skill>(rules.skills), review, suggest});
}

void gain_points(Play& play, Character& who, const Rules& rules) {
  if (who.standing) {
    who.points = who.standing->points;
    return;
  }
  who.points = rules.starting_points.at(total_level(who.classes)).value;
  if (rules.rulings.roll_points) who.points += play.roll("points", d(10) - 6);
  const int most = rules[Figure::most_background];
  who.background = play.number({"background", "Background points, for a history or a drawing"},
                               {0, most}, [&](Chance& chance) { return chance.between(0, most); });
}

const Alignment& choose_alignment(Play& play, const Rules& rules, const Role& role) {
  if (role.job == nullptr || role.job->alignments.empty())
    return play.choose("alignment", rules.alignments);
  const auto weight = [&](const Alignment& it) {
    return among(role.job->alignments, it.id) ? 1 : 0;
  };
  return play.choose("alignment", rules.alignments, {.weight = weight});
}

}  // namespace

void choose_innate_spells(Play& play, Character& who) {
  const Race& race = *who.race;
  if (std::ssize(race.innate_spells) <= race.innate_count) {
    for (const Spell* spell : race.innate_spells) add_to(who.innate_spells, *spell);
    return;
  }
  const auto review = [&](const Basket<Spell>& basket) {
    return review_choices(basket, race.innate_count, "racial spells");
  };
  const auto suggest = [&](Basket<Spell>& basket, Chance& chance) {
    std::vector<const Spell*> spells = race.innate_spells;
    chance.shuffle(spells);
    for (const Spell* spell : spells) {
      if (std::ssize(basket) < race.innate_count && count_of(basket, *spell) == 0)
        add_to(basket, *spell);
    }
  };
  who.innate_spells = play.pick<Spell>("cantrips", {race.innate_spells, review, suggest});
}

void take_up_class(Play& play, Character& who, const Class& of, const Rules& rules) {
  if (of.picks_skills) choose_class_skills(play, who, of, rules);
  if (of.elemental_mastery && !who.element) choose_mastery(play, who, of, rules);
}

Character choose_origin(Play& play, const Rules& rules, const Role& role) {
  Character who{.standing = role.standing, .role = role.job};
  if (role.leader != nullptr) who.commander = role.leader->class_;
  const std::optional<int> level = choose_level(play, rules, role);
  choose_race(play, who, rules, role);
  choose_classes(play, who, level, rules, role);
  who.alignment = &choose_alignment(play, rules, role);
  choose_theme(play, who, rules, role);
  gain_points(play, who, rules);
  if (who.race->custom) design_race(play, who, rules);
  choose_innate_spells(play, who);
  for (const auto& lot : who.classes) take_up_class(play, who, *lot.item, rules);
  return who;
}

}  // namespace kiai::touhou
