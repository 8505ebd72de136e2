#include "games/touhou/item.hpp"

#include "base/words.hpp"
#include "games/touhou/limits.hpp"

namespace kiai::touhou {
namespace {

constexpr Cite kFormula{"Touhou d20, Build point cost of a wondrous item"};

bool is_reduced(const Item& item) { return item.reduction || (item.use && item.use->consumable); }

// Only what is built from attributes gets anything back for the points that it leaves unused.
bool takes_restriction(const Item& item) {
  const Design design = item.type->design;
  return design == Design::attributes || design == Design::weapon || design == Design::armor;
}

int points_per_rank(const Item& item, const Rules& rules) {
  return rules[Figure::item_rank_points] - (item.reduction ? 1 : 0);
}

void add_figure(Sum& sum, int times, Figure each, Text reason, const Rules& rules) {
  const int points = times * rules[each];
  sum.add(points, std::move(reason), rules.cite(each));
}

void add_magic(Sum& sum, const Item& item) {
  if (item.skill) sum.add(divide_up(item.bonus, 2), {"{:+} bonus", item.bonus}, kFormula);
  if (!item.spell) return;
  const int level = item.spell->level.value_or(0);
  sum.add(divide_up(level * level * item.use->quarters, 2 * 4), {"spell level {}", level}, kFormula)
      .add(item.caster_level, "caster level", kFormula);
}

template <class R>
std::string ranked_names(const Basket<R>& basket) {
  std::vector<std::string> names;
  for (const auto& [row, count] : basket) names.push_back(with_ranks(*row, count));
  return list_of(names);
}

void describe_printed(Sheet& sheet, const Wondrous& item, const Rules& rules) {
  sheet.word("item", "Item", item, {Show::hidden});
  sheet.number("craft_dc", "Craft DC", Sum(item.craft_dc, "as printed", item.cite()));
  if (!item.weight.empty()) sheet.text("weight", "Weight", item.weight);
  const int formula = rules[Figure::item_purchase_dc] + item.caster_level + item.use->purchase_dc;
  if (formula != item.wealth_dc) {
    sheet.note("", fmt::format("The purchase DC is as printed. The formula gives {}.", formula));
  }
}

void describe_weapon(Sheet& sheet, const Item& item, int rank, const Rules& rules) {
  const Cite cite{"Touhou d20, Tech abilities"};
  sheet.text("damage", "Damage", (item.base->damage + item.bonus).str());
  sheet.number(
      "attack", "Attack",
      Sum(item.bonus, "enhancement", cite).add(item.base->attack, "the weapon", item.base->cite()),
      {.unit = as_bonus});
  sheet.number(
      "beats_dr", "Overcomes DR",
      Sum(item.bonus, "enhancement", cite).bring_to(beats_reduction(item), "tech abilities", cite),
      {.unit = as_bonus});
  if (item.tech.empty()) return;
  Sum craft(rules[Figure::tech_craft_dc], "a tech ability", cite);
  add_figure(craft, rank, Figure::tech_craft_dc_per_rank, {"rank {}", rank}, rules);
  sheet.number("craft_dc", "Craft DC", std::move(craft));
  sheet.number("craft_wealth", "Wealth a check", Sum(tech_ranks(item), "tech ranks", cite));
}

void describe_price(Sheet& sheet, const Item& item, const Rules& rules) {
  const Display line{Show::line};
  sheet.section("Price");
  if (item.type->design != Design::potion) {
    if (!item.printed)
      sheet.number("build_points", "Build points", build_points(item, rules), line);
    const int points = sheet.number("cp", item.temporary ? "Temporary points" : "Character points",
                                    character_points(item, rules), line);
    if (sheet.full()) sheet.brief.push_back(fmt::format("{} CP", points));
  }
  if (auto dc = purchase_dc(item, rules)) {
    const int total = sheet.number("purchase_dc", "Purchase DC", std::move(*dc), line);
    if (sheet.full()) sheet.brief.push_back(fmt::format("purchase DC {}", total));
  }
  const std::string& making = item.printed ? item.printed->made_with : item.type->made_with;
  if (!making.empty()) sheet.note("Made with", making);
}

}  // namespace

bool fits_in_item(const Attribute& attribute) {
  constexpr std::array kRoom = {&Boons::skill_points, &Boons::tricks, &Boons::slots,
                                &Boons::domains,      &Boons::gear,   &Boons::card_ranks,
                                &Boons::item_ranks,   &Boons::wealth, &Boons::mastered_spells};
  return attribute.cost > 0 && !attribute.casting && !attribute.needs &&
         std::ranges::all_of(kRoom, [&](Boon boon) { return attribute.boon(boon) == 0; });
}

int tech_ranks(const Item& item) {
  int ranks = 0;
  for (const auto& [property, count] : item.tech) ranks += property->ranks * count;
  return ranks;
}

int beats_reduction(const Item& item) { return item.bonus + tech_ranks(item) / 2; }

Sum build_points(const Item& item, const Rules& rules) {
  Sum sum;
  for (const auto& [attribute, count] : item.attributes) {
    sum.add(std::int64_t{attribute->cost} * count, {"{} {}", attribute->name, count},
            attribute->cite());
  }
  add_magic(sum, item);
  const Cite type = item.type->cite();
  switch (item.type->design) {
    case Design::weapon:
      add_figure(sum, item.bonus, Figure::weapon_plus_points, "enhancement", rules);
      add_figure(sum, tech_ranks(item), Figure::tech_rank_points, "tech abilities", rules);
      break;
    case Design::armor:
      sum.add(item.base->armor + item.masterwork, "armor points", {"Touhou d20, Armor"});
      add_figure(sum, item.bonus, Figure::armor_plus_points, "enhancement", rules);
      break;
    case Design::wand:
      add_figure(sum, 1, Figure::wand_energy_points, "its own energy", rules);
      break;
    case Design::talisman:
      sum.add(divide_up(item.bonus, 2), "casting bonus", type);
      for (const auto& lot : item.metamagic) {
        sum.add(divide_up(lot.item->metamagic, 2), std::string_view(lot.item->name), type);
      }
      break;
    default:
      break;
  }
  sum.add(item.ability_points, "magic abilities", {"The GM's price", Status::house});
  return sum;
}

int item_rank(const Item& item, const Rules& rules) {
  if (item.printed) return item.printed->rank;
  if (item.type->design == Design::potion) return 0;
  return std::max(divide_up(build_points(item, rules).total(), points_per_rank(item, rules)), 1);
}

Sum character_points(const Item& item, const Rules& rules) {
  const int rank = item_rank(item, rules);
  const Cite defects{"Touhou d20, Assigning defects"};
  Sum sum;
  add_figure(sum, rank, item.temporary ? Figure::temporary_rank_cp : Figure::item_rank_cp,
             {"Item of Power {}", rank}, rules);
  if (is_reduced(item)) sum.add(-rank, item.reduction ? "Reduction" : "consumable", defects);
  if (item.spell_like) sum.add(-1, "spell-like", defects);
  if (takes_restriction(item)) {
    const int unused = rank * points_per_rank(item, rules) - build_points(item, rules).total();
    sum.add(-std::min(unused, item.reduction ? 1 : 2), "Restriction", defects);
  }
  if (sum.total() < 1) sum.bring_to(1, "at least 1", {law::kBase, Status::base});
  return sum;
}

std::optional<Sum> purchase_dc(const Item& item, const Rules& rules) {
  if (item.printed) return Sum(item.printed->wealth_dc, "as printed", item.printed->cite());
  if (!item.use) return std::nullopt;
  // The formula is for wondrous items, and stands in for the lost tables of the others.
  const Cite cite = item.type->design == Design::wondrous ? rules.cite(Figure::item_purchase_dc)
                                                          : item.type->cite();
  return Sum(rules[Figure::item_purchase_dc], "base", cite)
      .add(item.caster_level, "caster level", cite)
      .add(item.use->purchase_dc, std::string_view(item.use->name), item.use->cite());
}

Purchase purchase(int wealth, int dc, const Rules& rules) {
  return {std::max(dc - wealth, 0),
          rules.wealth_losses.at(dc - wealth).loss + (dc >= rules[Figure::dear_dc] ? 1 : 0)};
}

std::string effect_of(const Item& item) {
  if (item.printed) return item.printed->about;
  std::vector<std::string> parts;
  if (item.type->design == Design::talisman) {
    parts.push_back(
        fmt::format("{:+} on drain and control checks for {} spells", item.bonus, item.school));
  }
  if (!item.metamagic.empty()) {
    parts.push_back(fmt::format("{}{} at no higher DC", ranked_names(item.metamagic),
                                item.metamagic.size() > 1 ? ", one at a time," : ""));
  }
  if (item.base) {
    parts.push_back(item.base->skill ? fmt::format("{:+} to attack and damage", item.bonus)
                                     : fmt::format("{} armor points, AC {:+}",
                                                   item.base->armor + item.masterwork, item.bonus));
  }
  if (!item.tech.empty()) parts.push_back(ranked_names(item.tech));
  if (!item.attributes.empty()) parts.push_back(ranked_names(item.attributes));
  if (item.skill) parts.push_back(fmt::format("{:+} on {}", item.bonus, item.skill->name));
  if (item.spell)
    parts.push_back(fmt::format("{} at caster level {}", item.spell->name, item.caster_level));
  if (item.use) parts.push_back(uncapitalized(item.use->name));
  if (parts.empty()) return "It has no powers yet.";
  return join(parts, "; ") + (parts.back().ends_with('!') ? "" : ".");
}

void describe(Sheet& sheet, const Item& item, const Rules& rules) {
  sheet.title = item.name;
  if (sheet.full()) {
    sheet.subtitle = item.type->name;
    std::string effect = effect_of(item);
    sheet.note("", effect, item.printed ? item.printed->cite() : Cite());
    if (effect.ends_with('.')) effect.pop_back();
    sheet.brief.push_back(std::move(effect));
  }
  if (item.handed_over) sheet.flag("handed_over", "Handed over", true);
  sheet.word("type", "Type", *item.type, {Show::hidden});
  const Cite cite{law::kItems};
  int rank = item_rank(item, rules);
  if (rank > 0) rank = sheet.number("rank", "Rank", Sum(rank, "Item of Power", cite));
  if (item.use) {
    sheet.number("caster_level", "Caster level", Sum(item.caster_level, "its maker's", cite));
    sheet.word("use", "Use", *item.use);
  }
  if (item.spell) sheet.word("spell", "Spell", *item.spell, {Show::hidden});
  if (item.skill) sheet.word("skill", "Skill", *item.skill, {Show::hidden});
  if (item.base) sheet.word("base", "Made from", *item.base);
  if (item.bonus > 0)
    sheet.number("bonus", "Bonus", Sum(item.bonus, "chosen", cite), {Show::hidden});
  if (item.printed) describe_printed(sheet, *item.printed, rules);
  if (item.type->design == Design::weapon) describe_weapon(sheet, item, rank, rules);
  describe_price(sheet, item, rules);
}

void audit(Findings& findings, const Item& item, const Rules& rules) {
  if (item.spell && item.type->most_dc > 0 && item.spell->dc > item.type->most_dc) {
    findings.add(law::kItem, {"{} has casting DC {}, and the limit for this kind of item is {}",
                              item.spell->name, item.spell->dc, item.type->most_dc});
  }
  if (item.base && beats_reduction(item) > rules[Figure::most_plus]) {
    findings.add(law::kItem, {"It is worth a {:+} item, and the limit is {:+}",
                              beats_reduction(item), rules[Figure::most_plus]});
  }
  if (item.masterwork > rules[Figure::most_masterwork]) {
    findings.add(law::kItem, {"Masterwork adds at most {} armor points, not {}",
                              rules[Figure::most_masterwork], item.masterwork});
  }
  const auto check_ranks = [&](const auto& basket) {
    for (const auto& [row, count] : basket) {
      if (count <= row->most) continue;
      findings.add(law::kRanks, {"{} stops at rank {}, not {}", row->name, row->most, count});
    }
  };
  check_ranks(item.attributes);
  check_ranks(item.tech);
  check_ranks(item.metamagic);
}

void verify(const Item& item, const Rules& /*rules*/) {
  for (const int number : {item.caster_level, item.bonus, item.masterwork, item.ability_points,
                           item.used.value_or(0)}) {
    verify_number("level, bonus or points of an item", number, {0, 1'000});
  }
  const auto verify_basket = [](const auto& basket) {
    verify_counts(basket);
    for (const auto& lot : basket) verify_number("rank of an item's power", lot.count, {1, 100});
  };
  verify_basket(item.attributes);
  verify_basket(item.tech);
  verify_basket(item.metamagic);
  const Design design = item.type->design;
  if ((item.spell && !item.use) ||
      ((design == Design::weapon || design == Design::armor) && !item.base)) {
    refuse("The item \"{}\" lacks its \"{}\".", clip(item.name, 60), item.spell ? "use" : "base");
  }
}

}  // namespace kiai::touhou
