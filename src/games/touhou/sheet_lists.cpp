#include "base/words.hpp"
#include "games/touhou/broomstick.hpp"
#include "games/touhou/catalogue.hpp"
#include "games/touhou/derived.hpp"
#include "games/touhou/laws.hpp"
#include "games/touhou/ledger.hpp"
#include "games/touhou/magic.hpp"
#include "games/touhou/sheet.hpp"

namespace kiai::touhou {
namespace {

constexpr Cite kCasting{"Touhou d20, Dynamic Psionics and Dynamic Sorcery"};

void add_notes(Sheet& sheet, const Build& build, Aisle aisle) {
  if (!sheet.full()) return;
  for (const auto& [offer, count] : build.held(aisle))
    sheet.note(with_ranks(*offer, count), offer->about, offer->cite());
}

std::string names_in(const auto& basket) {
  std::vector<std::string> names;
  names.reserve(basket.size());
  for (const auto& [row, count] : basket) names.push_back(with_ranks(*row, count));
  return join(names);
}

void describe_casting(Sheet& sheet, const Build& build, const Attribute& by, int drain_save) {
  const std::string key = "casting." + by.id;
  const int level =
      sheet.number(key + ".level", {"{} level", by.name},
                   Sum(caster_level(build, by), {"rank {}", build.ranks(by)}, by.cite()));
  if (!by.casting->dynamic()) return;
  const Ability ability = casting_ability(build, *by.casting);
  sheet.number(key + ".drain", "Drain check",
               Sum(level, "casting bonus", kCasting)
                   .add(drain_save, build.lacks(Ability::con) ? "Will" : "Fortitude", kCasting),
               {.unit = as_bonus});
  sheet.number(
      key + ".control", "Control check",
      Sum(level, "casting bonus", kCasting)
          .add(build.modifier(ability), name_of(ability), {"Advanced d20 Magic", Status::base}),
      {.unit = as_bonus});
}

std::vector<std::string> spell_line(const Build& build, const Spell& spell, Ability ability,
                                    std::string price, std::string cost,
                                    const std::vector<std::string>& remarks) {
  return {spell.name,
          std::to_string(spell.dc),
          std::to_string(save_dc(spell, build.rules) + build.modifier(ability)),
          std::move(price),
          std::move(cost),
          join(remarks)};
}

void add_known(Grid& grid, const Build& build, const Spell& spell, const Attribute& by) {
  const Rules& rules = build.rules;
  const Ability ability = casting_ability(build, *by.casting);
  std::vector<std::string> remarks;
  if (!by.casting->dynamic()) {
    const int augments = most_augments(spell, caster_level(build, by), rules);
    if (augments > 0)
      remarks.push_back(fmt::format("augments {} × {} EP", augments, spell.augment));
    return grid.add(
        spell_line(build, spell, ability, fmt::format("{} MP", magic_points(spell, rules)),
                   fmt::format("{} EP", energy_cost(spell, rules)), remarks),
        spell.cite());
  }
  const auto covers = [&](auto& lot) { return as<Domain>(*lot.item).motif == spell.motif; };
  if (std::ranges::any_of(build.held(Aisle::domain), covers)) remarks.emplace_back("half drain");
  if (count_of(build.who.mastered, spell) > 0)
    remarks.push_back(fmt::format("checks {:+}", rules[Figure::mastery_bonus]));
  const Roll& drain = rules.drain.at(spell.dc);
  grid.add(
      spell_line(build, spell, ability, counted(spell.slots, "slot"), drain.roll.str(), remarks),
      is_stand_in(drain.cite().status) ? drain.cite() : spell.cite());
}

void list_spells(Sheet& sheet, const Build& build, std::vector<Spellbook::Known> known) {
  Grid grid{{"Spell or power", "DC", "Save DC", "Takes", "Energy", ""}};
  std::ranges::stable_sort(known, {}, [](auto& it) { return it.spell->dc; });
  std::vector<std::string> names;
  for (const auto& [spell, by] : known) {
    add_known(grid, build, *spell, *by);
    names.push_back(spell->name);
  }
  for (const auto& lot : build.who.innate_spells) {
    const int level = std::max(build.level / std::max(build.who.race->levels_per_innate, 1), 1);
    const Ability ability =
        among(lot.item->lists, SpellList::psionic) ? Ability::int_ : Ability::cha;
    grid.add(spell_line(build, *lot.item, ability, "racial",
                        fmt::format("{} EP", energy_cost(*lot.item, build.rules)),
                        {fmt::format("caster level {}", level)}),
             build.who.race->cite());
    names.push_back(lot.item->name);
  }
  sheet.grid(std::move(grid));
  if (!names.empty()) sheet.brief.push_back("casts " + join(names));
}

std::string links_of(const Character& who, const Offer& attribute) {
  std::string text;
  for (const auto& [defect, to] : who.links) {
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
      const int ranks = sheet.number(noun + '.' + offer->id, std::string_view(offer->name),
                                     Sum()
                                         .add(count - bought, "race and class", offer->cite())
                                         .add(bought, "bought", offer->cite()),
                                     {Show::hidden});
      if (!sheet.full()) continue;
      grid.add({offer->name, std::to_string(ranks),
                bought == 0 ? "-" : std::to_string(offer->cost * bought),
                offer->about + links_of(build.who, *offer)},
               offer->cite());
    }
  }
  sheet.grid(std::move(grid));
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

void describe_magic(Sheet& sheet, const Build& build, int fortitude, int will) {
  sheet.section("Magic");
  for (const Attribute* by : build.castings())
    describe_casting(sheet, build, *by, build.lacks(Ability::con) ? will : fortitude);
  Spellbook book(build);
  const auto budget = [&](const char* key, const char* label, const Budget& of) {
    if (of.total > 0)
      sheet.number(key, label, Sum(of.total, "attributes and class", kCasting),
                   {.aside = {"({} used)", of.spent}});
  };
  budget("slots", "Spell slots", book.slots);
  budget("magic_points", "Magic points", book.points);
  sheet.number("spells_known", "Spells known", Sum(std::ssize(book.known), "learned", kCasting),
               {Show::hidden});
  if (build.who.element) sheet.word("element", "Elemental Mastery", *build.who.element);
  if (!sheet.full()) return;
  list_spells(sheet, build, std::move(book.known));
  add_notes(sheet, build, Aisle::domain);
}

void describe_attributes(Sheet& sheet, const Build& build) {
  sheet.section("Attributes");
  describe_ranks(sheet, build, {Aisle::attribute}, "attribute");
  sheet.section("Defects");
  describe_ranks(sheet, build, {Aisle::defect, Aisle::linked_defect}, "defect");
  if (sheet.full() && !build.held(Aisle::attribute).empty())
    sheet.brief.push_back(names_in(build.held(Aisle::attribute)));
}

void describe_skills(Sheet& sheet, const Build& build) {
  sheet.section("Skills, with their ranks");
  for (const Skill& skill : build.rules.skills) {
    const int ranks = build.ranks(skill);
    const auto helps = [&](const Heritage* it) { return count_of(it->skill_bonuses, skill) > 0; };
    const bool knack = std::ranges::any_of(build.heritages(), helps) ||
                       (skill.hides != 0 && build.size().hide != 0);
    if (ranks == 0 && (!knack || skill.trained_only)) continue;
    sheet.number("skill." + skill.id, std::string_view(skill.name), skill_bonus(build, skill),
                 {.unit = as_bonus, .aside = {"({})", ranks}});
  }
  if (!sheet.full()) return;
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
  sheet.section("Feats");
  add_notes(sheet, build, Aisle::feat);
  sheet.section("Skill tricks");
  add_notes(sheet, build, Aisle::trick);
}

void describe_gear(Sheet& sheet, const Build& build) {
  sheet.section("Wealth and gear");
  sheet.number("wealth", "Wealth bonus", wealth(build), {.unit = as_bonus});
  if (const Budget items = outfit(build).minor_items; items.total > 0) {
    sheet.number("gear", "Personal Gear", boon_total(build, &Boons::gear),
                 {.aside = {"minor items ({} used)", items.spent}});
  }
  if (!sheet.full()) return;
  Basket<Offer> carried = build.held(Aisle::gear);
  std::erase_if(carried, [](auto& lot) { return lot.item->boon(&Boons::potions) > 0; });
  if (!carried.empty()) sheet.note("Carries", names_in(carried), build.rules.gear.cite());
  Broomstick broom = broomstick_in(build.bought());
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
    sheet.note(rank > 0 ? fmt::format("{} (rank {})", item.name, rank) : item.name,
               effect_of(item));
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
  sheet.number("cp_spent", "Character points spent", in_points(books.spent), {Show::hidden});
  if (sheet.full()) {
    Grid grid{{"", "Earned", "Spent"}};
    for (const Term& term : books.earned.terms())
      grid.add({term.reason.str(), as_halves(term.amount), ""}, term.cite);
    for (const Term& term : books.spent.terms())
      grid.add({term.reason.str(), "", as_halves(term.amount)}, term.cite);
    grid.add({"Left over", "", as_halves(books.left())});
    grid.add(
        {"Total", as_halves(books.earned.total()), as_halves(books.spent.total() + books.left())});
    sheet.grid(std::move(grid));
  }
  sheet.number("background", "Background points",
               Sum(build.who.background, "from the GM", build.rules.cite(Figure::most_background)),
               {Show::hidden});
  sheet.number("skill_points", "Skill points", skill_points(build),
               {.aside = {"({} spent)", skill_points_spent(build)}});
  sheet.number("feats", "Free feats",
               Sum(free_feats(build), "levels and race", build.rules.cite(Figure::levels_per_feat)),
               {.aside = {"({} taken)", count_bought(build, Aisle::feat)}});
}

}  // namespace kiai::touhou
