#include "base/words.hpp"
#include "games/touhou/attacks.hpp"
#include "games/touhou/condition.hpp"
#include "games/touhou/details.hpp"
#include "games/touhou/experience.hpp"
#include "games/touhou/ledger.hpp"
#include "games/touhou/limits.hpp"
#include "games/touhou/magic.hpp"
#include "games/touhou/review.hpp"

namespace kiai::touhou {
namespace {

void audit_choices(Findings& findings, const Build& build) {
  const Character& who = build.who;
  const Rules& rules = build.rules;
  for (const ClassSkills& list : who.class_skills)
    append(findings, review_class_skills(list.skills, rules).findings);
  append(findings, review_race_traits(who, rules).findings);
  append(findings, review_links(build, who.links).findings);
  append(findings,
         review_choices(who.innate_spells, who.race->innate_count, "racial spells").findings);
  append(findings, review_choices(who.mastery_skills, rules[Figure::mastery_skills],
                                  "skills of Elemental Mastery")
                       .findings);
  append(findings, review_choices(who.mastered, build.boon(&Boons::mastered_spells),
                                  "ranks of Arcane Mastery")
                       .findings);
  append(findings,
         review_special_attack(who.special_attack, build.boon(&Boons::attack_dice)).findings);
  for (const Detail& detail : who.details) findings.add(bar_detail(detail, build));
  if (needs_second_theme(build) && !who.second_theme)
    findings.add(law::kTheme, "The second theme has not been chosen");
  for (const auto& [offer, count] : build.bought()) {
    if (offer->aisle != Aisle::linked_defect ||
        std::ranges::count(who.links, offer, &Link::defect) > 0)
      continue;
    findings.add(law::kLinks, {"{} is linked to no attribute", offer->name});
  }
}

void audit_designs(Findings& findings, const Build& build) {
  Budget cards{"spell card ranks", 0, card_ranks(build)};
  for (const Card& card : build.who.cards) {
    audit(findings, card, build.rules);
    cards.spent += card.single_use ? 0 : card.rank;
  }
  overspent(findings, law::kCardBudget, cards);
  Budget items{"ranks of Item of Power", 0, build.boon(&Boons::item_ranks)};
  Budget potions{"potions", 0, build.boon(&Boons::potions)};
  for (const Item& item : build.who.items) {
    audit(findings, item, build.rules);
    if (item.found) continue;
    items.spent += item_rank(item, build.rules);
    potions.spent += item.type->design == Design::potion ? 1 : 0;
  }
  overspent(findings, law::kItem, items);
  overspent(findings, law::kGear, potions);
}

void audit_experience(Findings& findings, const Build& build) {
  const Character& who = build.who;
  if (!knows_experience(who) || (!who.career && !who.experience)) return;
  const int earned = experience_earned(who, build.rules).total();
  const int needed = experience_for(build.level, build.rules);
  if (earned >= needed) return;
  findings.add(law::kExperience,
               fmt::format("Level {} needs {} experience, and she has earned {}", build.level,
                           with_commas(needed), with_commas(earned)));
}

}  // namespace

void audit(Findings& findings, const Character& who, const Rules& rules) {
  Build build(who, rules);
  build.heed_blanks([&](std::string_view key) { return findings.knows(key); });
  append(findings, review_classes(who.classes, std::nullopt, *who.race, rules).findings);
  append(findings, review_purchases(build).findings);
  audit_choices(findings, build);
  audit_designs(findings, build);
  audit_experience(findings, build);
}

void verify(const Character& who, const Rules& rules) {
  const auto verify_basket = [](const auto& basket) {
    verify_counts(basket);
    for (const auto& lot : basket)
      verify_number("count of " + lot.item->id, lot.count, {1, kMostRanks});
  };
  verify_basket(who.classes);
  verify_number("level", total_level(who.classes), {1, kMostRanks});
  verify_basket(who.purchases);
  verify_basket(who.race_traits);
  verify_basket(who.innate_spells);
  verify_basket(who.mastered);
  verify_basket(who.special_attack);
  verify_basket(who.gained);
  verify_counts(who.used);
  verify_counts(who.broom_damage);
  for (const auto& lot : who.gained) {
    if (!is_possession(*lot.item)) refuse("{} is not a thing that can be gained.", lot.item->name);
  }
  for (const Version& version : who.metamagic) verify_basket(version.feats);
  if (who.age) verify_number("age", *who.age, kAges);
  for (const Link& link : who.links) verify_basket(link.to);
  for (const Ability ability : kAbilities)
    verify_number(name_of(ability), who.scores[ability], {-10'000, 10'000});
  for (const int number : {who.points, who.background, who.wealth_roll, who.hp_roll, who.ep_roll,
                           who.wealth_gained.value_or(0)}) {
    verify_number("total of points or dice", number, {-1'000'000, 1'000'000});
  }
  verify_number("number of cards and items", static_cast<int>(who.cards.size() + who.items.size()),
                {0, static_cast<int>(kMostDesigns)});
  verify_number("experience", who.experience.value_or(0), {-kMostExperience, kMostExperience});
  if (who.career) verify(*who.career);
  if (who.today) verify(*who.today);
  for (const Card& card : who.cards) verify(card, rules);
  for (const Item& item : who.items) verify(item, rules);
}

}  // namespace kiai::touhou
