#include "base/words.hpp"
#include "games/touhou/card.hpp"
#include "games/touhou/limits.hpp"

namespace kiai::touhou {
namespace {

template <class R>
std::string ids_in(const Basket<R>& basket) {
  std::vector<std::string> ids;
  for (const auto& [item, count] : basket) {
    ids.push_back(count == 1 ? item->id : fmt::format("{}:{}", item->id, count));
  }
  return ids.empty() ? "none" : join(ids, ",");
}

void describe_price(Sheet& sheet, const Card& card, const Rules& rules) {
  sheet.section("Price");
  const Sum price = card_price(card);
  if (sheet.full()) {
    Grid grid{{"Part", "Build points"}};
    for (const Term& term : price.terms()) {
      grid.add({term.reason.str(), std::to_string(term.amount)}, term.cite, {{1, "spent"}});
    }
    sheet.grid(std::move(grid));
  }
  const int spent = sheet.number("spent", "Spent", price);
  const int budget = sheet.number("budget", "Budget", card_budget(card, rules));
  sheet.number("unspent", "Unspent",
               Sum(budget, "budget", {law::kCards}).add(-spent, "spent", {law::kCards}));
  const Figure rate = card.single_use ? Figure::temporary_rank_cp : Figure::card_rank_cp;
  const int points = card.rank * rules[rate];
  sheet.number("cp", card.single_use ? "Temporary points" : "Character points",
               Sum(points, {"rank {}", card.rank}, rules.cite(rate)));
  if (card.rank > rules[Figure::card_usual_rank]) {
    sheet.note(
        "", fmt::format("A rank above {} is unusual: ask the GM.", rules[Figure::card_usual_rank]));
  }
}

void describe_effects(Sheet& sheet, const Card& card, const Rules& rules) {
  sheet.section("Effects");
  for (const auto& lot : card.compositions) {
    sheet.note(lot.item->name, lot.item->about, lot.item->cite());
  }
  for (const auto& [property, count] : card.properties) {
    if (property->dice > 0) continue;
    sheet.note(with_ranks(*property, count), property->about, property->cite());
  }
  if (card.single_use) sheet.note("Single use", "Destroyed once it has been played.");
  if (!card.weapon.empty()) {
    sheet.note("Linked to " + card.weapon, "In a duel the weapon deals this card's damage.");
  }
  sheet.section(fmt::format("Patterns, up to {} in one attack", card.rank));
  for (const Pattern* pattern : patterns_of(card, rules)) {
    sheet.note(pattern->name, pattern->about, pattern->cite());
  }
}

}  // namespace

void describe(Sheet& sheet, const Card& card, const Rules& rules) {
  const Display hidden{Show::hidden};
  sheet.title = card.name;
  sheet.number("rank", "Rank", Sum(card.rank, "chosen", {law::kCards}), hidden);
  sheet.word("shape", "Shape", *card.shape, hidden);
  sheet.word("size", "Size", *card.size, hidden);
  sheet.text("composition", "Composition",
             card.compositions.empty() ? "power" : ids_in(card.compositions), hidden);
  sheet.text("properties", "Properties", ids_in(card.properties), hidden);
  Basket<Pattern> patterns;
  for (const Pattern* pattern : patterns_of(card, rules)) patterns.push_back({pattern});
  sheet.text("patterns", "Patterns", ids_in(patterns), hidden);

  const std::string dice = damage(card).str();
  const std::string types = damage_by_type(card);
  sheet.text("damage", "Damage", dice, hidden);
  const int attack = sheet.number(
      "attack", "Attack", Sum(0, "the card itself", {law::kCards}).add(attack_modifiers(card)),
      {Show::hidden, as_bonus});
  const int feet = sheet.number(
      "range", "Range",
      Sum(rules[Figure::card_range], "a spell card", rules.cite(Figure::card_range))
          .bring_to(range_in_feet(card, rules), "its properties", rules.card_abilities.cite()),
      {.show = Show::hidden, .aside = "ft"});
  if (sheet.full()) {
    Grid grid{{"Damage", "Attack", "Range"}};
    grid.add({types, as_bonus(attack), fmt::format("{} ft", feet)}, {},
             {{0, "damage", dice}, {1, "attack"}, {2, "range"}});
    sheet.grid(std::move(grid));
  }
  sheet.text("critical", "Critical", threat(card) < 20 ? fmt::format("{}-20", threat(card)) : "20");
  sheet.word("skill", "Skill", *card.shape->skill);
  if (card.theme) sheet.word("theme", "Theme", *card.theme);
  describe_price(sheet, card, rules);
  if (!sheet.full()) return;

  sheet.subtitle =
      fmt::format("Rank {} spell card, {}", card.rank, uncapitalized(bullets_of(card)));
  describe_effects(sheet, card, rules);
  sheet.brief = {types, fmt::format("attack {:+}", attack), fmt::format("range {} ft", feet)};
  if (std::string more = properties_of(card); !more.empty()) sheet.brief.push_back(std::move(more));
  if (sheet.illustrated()) sheet.pictures.push_back(draw(card, rules));
}

}  // namespace kiai::touhou
