#include "base/words.hpp"
#include "games/touhou/broomstick.hpp"
#include "games/touhou/catalogue.hpp"
#include "games/touhou/derived.hpp"
#include "games/touhou/details.hpp"
#include "games/touhou/ledger.hpp"
#include "games/touhou/limits.hpp"
#include "games/touhou/reserves.hpp"
#include "games/touhou/sheet.hpp"

namespace kiai::touhou {
namespace {

void add_notes(Sheet& sheet, const Build& build, Aisle aisle) {
  if (!sheet.full()) return;
  for (const auto& [offer, count] : build.held(aisle)) {
    const std::string name = with_ranks(*offer, count);
    const std::string detail = detail_of(*offer, build);
    sheet.note(detail.empty() ? name : fmt::format("{} ({})", name, detail), offer->about,
               offer->cite());
  }
}

// The source of a stand-in among its terms, if there is one.
Cite least_sure(const Value& value) {
  const std::vector<Cite> cites = value.cites();
  const auto stand_in = std::ranges::find_if(cites, is_stand_in, &Cite::status);
  return stand_in != cites.end() ? *stand_in : Cite();
}

std::string names_in(const auto& basket) {
  std::vector<std::string> names;
  names.reserve(basket.size());
  for (const auto& [row, count] : basket) names.push_back(with_ranks(*row, count));
  return join(names);
}

std::string text_of(const Offer& attribute, const Build& build) {
  std::string text = attribute.about;
  if (const std::string detail = detail_of(attribute, build); !detail.empty())
    text = fmt::format("{} ({}).", text.substr(0, text.find_last_not_of('.') + 1), detail);
  for (const auto& [defect, to] : build.who.links) {
    if (const int count = count_of(to, attribute))
      text += fmt::format(" Linked: {}.", with_ranks(*defect, count));
  }
  return text;
}

// Ranks from race or class cost nothing.
void describe_ranks(Sheet& sheet, const Build& build, std::initializer_list<Aisle> aisles,
                    const std::string& noun) {
  Grid grid{{capitalized(noun), "Rank", "CP", ""}};
  for (const Aisle aisle : aisles) {
    for (const auto& [offer, count] : build.held(aisle)) {
      const int bought = count_of(build.bought(), *offer);
      const std::string key = noun + '.' + offer->id;
      const int ranks = sheet.number(key, std::string_view(offer->name),
                                     Sum()
                                         .add(count - bought, "race and class", offer->cite())
                                         .add(bought, "bought", offer->cite()),
                                     {Show::hidden});
      if (!sheet.full()) continue;
      std::vector<Grid::Link> links = {{1, key}};
      if (bought > 0) links.push_back({2, aisle == Aisle::attribute ? "cp_spent" : "cp_total"});
      grid.add({offer->name, std::to_string(ranks),
                bought == 0 ? "-" : std::to_string(offer->cost * bought), text_of(*offer, build)},
               offer->cite(), std::move(links));
    }
  }
  sheet.grid(std::move(grid));
}

void describe_reserves(Sheet& sheet, const Build& build) {
  const Character& who = build.who;
  const auto add = [&](const std::string& id, std::string_view name, const Reserve& reserve) {
    if (reserve.left == reserve.full) return;
    sheet.number("left." + id, name,
                 Sum(reserve.full, "when full", {law::kItems})
                     .add(reserve.left - reserve.full, "used", {law::kItems}),
                 {.aside = {"of {} {}", reserve.full, reserve.unit}});
  };
  for (const auto& [thing, count] : who.used) {
    if (build.ranks(*thing) > 0) add(thing->id, thing->name, reserve_of(*thing, who, build.rules));
  }
  for (std::size_t i = 0; i < who.items.size(); ++i) {
    if (who.items[i].used)
      add(fmt::format("item.{}", i + 1), who.items[i].name, reserve_of(who.items[i]));
  }
}

void describe_broom_damage(Sheet& sheet, const Build& build) {
  const Broomstick broom = broomstick_in(build.possessions());
  const int damage = broom.model != nullptr ? count_of(build.who.broom_damage, *broom.model) : 0;
  if (damage == 0) return;
  const int full = full_hp(broom);
  sheet.number("broomstick_hp", "Broomstick hp left",
               Sum(full, "when whole", broom.model->cite())
                   .add(-std::min(damage, full), "damage", {law::kBrooms}),
               {.aside = {"of {}", full}});
}

void describe_classes(Sheet& sheet, const Character& who) {
  if (who.race->favored_class) sheet.note("Favored class", who.race->favored_class->name);
  for (const auto& lot : who.classes) {
    const auto& needs = lot.item->needs;
    const std::string story = needs && !needs->story.empty() ? ' ' + needs->story : "";
    sheet.note(lot.item->name,
               fmt::format("{}{} Hit die d{}.", lot.item->about, story, lot.item->hit_die),
               lot.item->cite());
  }
}

}  // namespace

void describe_attributes(Sheet& sheet, const Build& build) {
  sheet.section("Attributes");
  describe_ranks(sheet, build, {Aisle::attribute}, "attribute");
  sheet.section("Defects");
  describe_ranks(sheet, build, {Aisle::defect, Aisle::linked_defect}, "defect");
  if (sheet.full() && !build.held(Aisle::attribute).empty())
    sheet.brief.push_back(names_in(build.held(Aisle::attribute)));
}

void describe_skills(Sheet& sheet, const Build& build) {
  sheet.section("Skills");
  const Figure figure = Figure::specialization_bonus;
  const int edge =
      sheet.number("specialization", "What a specialization adds",
                   Sum(build.rules[figure], "a specialization", build.rules.cite(figure)),
                   {Show::hidden, as_bonus});
  Grid grid{{"Skill", "Ranks", "Bonus",
             is_stand_in(build.rules.cite(figure).status) ? "Specialization†" : "Specialization"}};
  for (const Skill& skill : build.rules.skills) {
    const int ranks = build.ranks(skill);
    if (ranks == 0 && (skill.trained_only || skill_aids(build, skill).terms().empty())) continue;
    const std::string key = "skill." + skill.id;
    const auto ability = ability_for(build, skill);
    const bool known = !ability || build.knows(*ability);
    // A combat skill is rolled only as part of an attack or a defense.
    const int bonus = sheet.number(
        key, std::string_view(skill.name), skill_bonus(build, skill),
        if_known(known, {Show::hidden, as_bonus, {}, skill.combat() ? nullptr : d20_plus}));
    if (!sheet.full()) continue;
    const std::string special = detail_of(skill, build);
    std::vector<Grid::Link> links = {{2, key}};
    if (!special.empty())
      links.push_back(
          {3, "specialization", skill.combat() || !known ? "" : d20_plus(bonus + edge)});
    grid.add({skill.name, std::to_string(ranks), sheet.values().back().str(),
              special.empty() || !known ? special : fmt::format("{} {:+}", special, bonus + edge)},
             least_sure(sheet.values().back()), std::move(links));
  }
  if (!sheet.full()) return;
  sheet.grid(std::move(grid));
  for (const auto& [of, skills] : build.who.class_skills) {
    sheet.note(of->name + "'s class skills", names_in(skills),
               build.rules.cite(Figure::picked_class_skills));
  }
  if (!build.who.mastery_skills.empty()) {
    sheet.note("Elemental Mastery's class skills", names_in(build.who.mastery_skills),
               build.rules.elements.cite());
  }
}

void describe_feats(Sheet& sheet, const Build& build) {
  if (sheet.full() && !build.held(Aisle::feat).empty())
    sheet.brief.push_back(names_in(build.held(Aisle::feat)));
  sheet.section("Feats");
  add_notes(sheet, build, Aisle::feat);
  sheet.section("Skill tricks");
  add_notes(sheet, build, Aisle::trick);
}

void describe_gear(Sheet& sheet, const Build& build) {
  sheet.section("Wealth and gear");
  sheet.number("wealth", "Wealth bonus", wealth(build), rolled());
  if (const Budget items = outfit(build).minor_items; items.total > 0) {
    sheet.number("gear", "Personal Gear", boon_total(build, &Boons::gear),
                 {.aside = {"minor items ({} used)", items.spent}});
  }
  describe_reserves(sheet, build);
  if (!build.who.broom_damage.empty()) describe_broom_damage(sheet, build);
  if (!sheet.full()) return;
  Basket<Offer> carried = build.held(Aisle::gear);
  std::erase_if(carried, [](auto& lot) { return lot.item->boon(&Boons::potions) > 0; });
  if (!carried.empty()) sheet.note("Carries", names_in(carried), build.rules.gear.cite());
  Broomstick broom = broomstick_in(build.possessions());
  for (const auto& lot : build.held(Aisle::broomstick)) {
    broom.model = &as<BroomModel>(*lot.item);
    sheet.note(with_ranks(*lot.item, lot.count),
               fmt::format("{}{}{}.", summary(broom), broom.fittings.empty() ? "" : "; with ",
                           names_in(broom.fittings)),
               lot.item->cite());
    broom.fittings.clear();
  }
  add_notes(sheet, build, Aisle::wondrous);
  for (const Item& item : build.who.items) {
    const int rank = item_rank(item, build.rules);
    sheet.note(rank > 0 ? fmt::format("{} (rank {})", item.name, rank) : item.name, effect_of(item),
               item.spell ? item.spell->cite() : Cite());
  }
}

void describe_heritage(Sheet& sheet, const Build& build) {
  if (!sheet.full()) return;
  const Character& who = build.who;
  sheet.section("Race and class");
  sheet.note(who.race->name, who.race->about, who.race->cite());
  for (const Heritage* heritage : build.heritages()) {
    for (const Trait* trait : heritage->traits) {
      if (!who.kind || !has(who.kind->loses, *trait))
        sheet.note(trait->name, trait->about, trait->cite());
    }
    if (heritage->form)
      sheet.note(heritage->form->name, stat_line(*heritage->form), heritage->form->cite());
  }
  add_notes(sheet, build, Aisle::race_trait);
  describe_classes(sheet, who);
}

void describe_ledger(Sheet& sheet, const Build& build) {
  sheet.section("Character points");
  const Ledger books = ledger(build);
  // Only abilities can cost a half, and it buys nothing else, so rounding up changes no verdict.
  const auto in_points = [](const Sum& halves) {
    Sum points;
    for (const Term& term : halves.terms())
      points.add((term.amount + 1) >> 1, term.reason, term.cite);
    return points;
  };
  sheet.number("cp_total", "Character points", in_points(books.earned), {Show::hidden});
  sheet.number("cp_spent", "Character points spent", in_points(books.spent),
               if_known(build.knows_scores(), {Show::hidden}));
  if (sheet.full()) {
    Grid grid{{"", "Earned", "Spent"}};
    for (const Term& term : books.earned.terms())
      grid.add({term.reason.str(), as_halves(term.amount), ""}, term.cite, {{1, "cp_total"}});
    const auto with_scores = [&](std::int64_t halves) {
      return build.knows_scores() ? as_halves(halves) : "?";
    };
    for (const Term& term : books.spent.terms()) {
      const bool abilities = &term == &books.spent.terms().front();
      grid.add(
          {term.reason.str(), "", abilities ? with_scores(term.amount) : as_halves(term.amount)},
          term.cite, {{2, "cp_spent"}});
    }
    grid.add({"Left over", "", with_scores(books.left())}, {}, {{2, "cp_spent"}});
    grid.add(
        {"Total", as_halves(books.earned.total()), as_halves(books.spent.total() + books.left())},
        {}, {{1, "cp_total"}, {2, "cp_total"}});
    sheet.grid(std::move(grid));
  }
  sheet.number("background", "Background points",
               Sum(build.who.background, "from the GM", build.rules.cite(Figure::most_background)),
               {Show::hidden});
  sheet.number(
      "skill_points", "Skill points", skill_points(build),
      if_known(build.knows(Ability::int_), {.aside = {"({} spent)", skill_points_spent(build)}}));
  sheet.number("feats", "Free feats",
               Sum(free_feats(build), "levels and race", build.rules.cite(Figure::levels_per_feat)),
               {.aside = {"({} taken)", count_bought(build, Aisle::feat)}});
}

}  // namespace kiai::touhou
