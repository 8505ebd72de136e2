#include "games/touhou/review.hpp"

#include "base/words.hpp"
#include "games/touhou/broomstick.hpp"
#include "games/touhou/ledger.hpp"
#include "games/touhou/limits.hpp"
#include "games/touhou/magic.hpp"

namespace kiai::touhou {
namespace {

void review_scores(Findings& findings, const Build& build) {
  int raises = free_raises(build.level, build.rules);
  for (const Ability ability : kAbilities) {
    if (build.lacks(ability) || !build.knows(ability)) continue;
    const int bought = build.bought_score(ability);
    const int highest = build.rules[Figure::highest_score] + raises;
    if (bought < 1 || build.score(ability) < 1 || bought > highest) {
      findings.add(law::kScores,
                   {"{} is {} as bought, and must be from {} to {}", name_of(ability), bought,
                    std::max(1, 1 - build.boon(Scores::field(ability))), highest});
    }
    raises = std::clamp(highest - bought, 0, raises);
  }
}

void review_lot(Findings& findings, const Build& build, const Offer& offer) {
  int most = offer.aisle == Aisle::linked_defect ? kMostRanks : offer.most;
  const Rule* rule = &law::kRanks;
  if (offer.aisle == Aisle::skill) {
    rule = &law::kSkills;
    most = build.rules.rulings.skill_cap
               ? skill_cap(build.level, build.is_class_skill(as<Skill>(offer)), build.rules)
               : kMostRanks;
  }
  if (const int ranks = build.ranks(offer) - count_of(build.who.gained, offer); ranks > most) {
    findings.add(*rule, {"{} stops at rank {}: {} too many", offer.name, most, ranks - most});
  }
  findings.add(unmet(offer, build));
}

// What can be taken off an attribute's price.
int spare_points(const Offer& attribute, int ranks) {
  return std::max(attribute.cost * ranks - 1, 0);
}

int link_limit(const LinkedDefect& defect, int attribute_ranks) {
  return defect.by_rank ? attribute_ranks : defect.most;
}

void review_defects(Findings& findings, const Build& build) {
  Budget defects{"defects", 0, build.rules[Figure::most_defects]};
  Budget links{"points of linked defects"};
  Budget returned{"points of defects"};
  for (const auto& [offer, count] : build.bought()) {
    if (offer->aisle == Aisle::attribute) links.total += spare_points(*offer, count);
    if (offer->aisle == Aisle::defect) {
      ++defects.spent;
      returned.spent -= std::int64_t{offer->cost} * count;
    }
    if (offer->aisle != Aisle::linked_defect) continue;
    links.spent -= std::int64_t{offer->cost} * count;
    int room = 0;
    for (const auto& [attribute, ranks] : build.bought()) {
      if (attribute->aisle != Aisle::attribute) continue;
      room +=
          std::min(link_limit(as<LinkedDefect>(*offer), ranks), spare_points(*attribute, ranks));
    }
    if (count > room) {
      findings.add(law::kLinks,
                   {"The bought attributes can bear {} of {}, not {}", room, offer->name, count});
    }
  }
  overspent(findings, law::kDefects, defects);
  if (links.total > 0) overspent(findings, law::kLinks, links);
  if (build.who.standing) {
    returned.total = build.who.standing->most_bonus_points;
    overspent(findings, law::kDefects, returned);
  }
}

void review_room(Findings& findings, const Build& build) {
  overspent(
      findings, law::kChoices,
      {"ranks of Skill Tricks", count_bought(build, Aisle::trick), build.boon(&Boons::tricks)});
  overspent(findings, law::kChoices,
            {"domains", count_bought(build, Aisle::domain), build.boon(&Boons::domains)});
  overspent(findings, law::kChoices,
            {"known spells for Arcane Mastery", build.boon(&Boons::mastered_spells),
             count_bought(build, Aisle::spell)});
  const Broomstick broom = broomstick_in(build.possessions());
  if (broom.model != nullptr) {
    audit(findings, broom, build.rules);
  } else if (!broom.fittings.empty()) {
    findings.add(law::kAccessories, {"{} needs a broomstick", broom.fittings.front().item->name});
  }
}

}  // namespace

void overspent(Findings& findings, const Rule& rule, const Budget& budget) {
  if (budget.left() >= 0) return;
  const auto amount = budget.format != nullptr ? budget.format : with_commas;
  findings.add(rule,
               fmt::format("This takes {} {} and there are {}: {} too many", amount(budget.spent),
                           budget.name, amount(budget.total), amount(-budget.left())));
}

void append(Findings& findings, Findings more) {
  for (Finding& finding : more) findings.push_back(std::move(finding));
}

template <class R>
Review review_choices(const Basket<R>& basket, int allowed, std::string_view what) {
  Review result{{{what, std::ssize(basket), allowed}}};
  overspent(result.findings, law::kChoices, result.budgets.front());
  for (const auto& [item, count] : basket) {
    if (count > 1) result.findings.add(law::kChoices, {"{} can be chosen only once", item->name});
  }
  return result;
}
template Review review_choices(const Basket<Skill>&, int, std::string_view);
template Review review_choices(const Basket<Spell>&, int, std::string_view);

Review review_class_skills(const Basket<Skill>& skills, const Rules& rules) {
  Review result = review_choices(skills, rules[Figure::picked_class_skills], "class skills");
  const auto combat = std::ranges::count_if(skills, [](auto& lot) { return lot.item->combat(); });
  overspent(result.findings, law::kChoices,
            result.budgets.emplace_back(
                Budget{"combat skills", combat, rules[Figure::picked_combat_skills]}));
  return result;
}

Review review_race_traits(const Character& who, const Rules& rules) {
  Review result{{{"character points", race_cost(who, rules), who.points}}};
  for (const auto& [trait, count] : who.race_traits) {
    if (count <= trait->most) continue;
    result.findings.add(law::kRanks, {"{} stops at rank {}: {} too many", trait->name, trait->most,
                                      count - trait->most});
  }
  return result;
}

Review review_links(const Build& build, std::span<const Link> links) {
  Review result;
  Basket<Offer> returned;
  for (const auto& [defect, to] : links) {
    Budget placed{"ranks", 0, count_of(build.bought(), *defect)};
    for (const auto& [attribute, count] : to) {
      placed.spent += count;
      add_to(returned, *attribute, -defect->cost * count);
      const int most = link_limit(*defect, count_of(build.bought(), *attribute));
      if (count > most)
        result.findings.add(law::kLinks, {"{} can take {} of {}, not {}", attribute->name, most,
                                          defect->name, count});
    }
    if (placed.left() != 0) {
      result.findings.add(law::kLinks, {"{} has {} ranks to link, not {}", defect->name,
                                        placed.total, placed.spent});
    }
    result.budgets = {placed};
  }
  for (const auto& [attribute, points] : returned) {
    const int spare = spare_points(*attribute, count_of(build.bought(), *attribute));
    if (points <= spare) continue;
    result.findings.add(law::kLinks,
                        {"{} must still cost 1 point, so its defects return {} too many",
                         attribute->name, points - spare});
  }
  return result;
}

Review review_purchases(const Build& build) {
  const Ledger books = ledger(build);
  Spellbook spellbook(build);
  const Budget points{"character points", books.spent.total(), books.earned.total(), as_halves};
  const Budget skills{"skill points", skill_points_spent(build),
                      std::max(skill_points(build).total(), 0)};
  const int feats = free_feats(build);
  const Budget gear = outfit(build).minor_items;
  Review result{{points,
                 skills,
                 {"free feats", std::min(count_bought(build, Aisle::feat), feats), feats},
                 spellbook.slots,
                 spellbook.points,
                 gear}};
  Findings& findings = result.findings;
  review_scores(findings, build);
  for (const auto& lot : build.bought()) review_lot(findings, build, *lot.item);
  review_requirements(findings, build);
  review_defects(findings, build);
  review_room(findings, build);
  append(findings, std::move(spellbook.findings));
  if (build.knows_scores()) overspent(findings, law::kPoints, points);
  if (build.knows(Ability::int_)) overspent(findings, law::kSkills, skills);
  overspent(findings, law::kGear, gear);
  // A budget that follows from a blank score is not shown.
  if (!build.knows(Ability::int_)) result.budgets.erase(result.budgets.begin() + 1);
  if (!build.knows_scores()) result.budgets.erase(result.budgets.begin());
  return result;
}

}  // namespace kiai::touhou
