#include <limits>

#include "games/touhou/card.hpp"
#include "games/touhou/limits.hpp"
#include "rules/play.hpp"

namespace kiai::touhou {
namespace {

int points_left(const Card& card, const Rules& rules) {
  return card_budget(card, rules).total() - card_price(card).total();
}

// A random card takes about one disability of its own accord.
constexpr int kUsualDebt = 4;

void suggest_compositions(Card& card, Chance& chance, const Rules& rules) {
  std::vector<const Composition*> wanted = card.theme->compositions;
  // The first is the theme's signature, but not every card leads with it.
  if (chance.percent(40)) chance.shuffle(wanted);
  for (const Composition* composition : wanted) {
    if (std::ssize(card.compositions) >= rules[Figure::card_compositions]) return;
    if (count_of(card.compositions, *composition) > 0) continue;
    const bool first = card.compositions.empty();
    if (!chance.percent(first ? 90 : 45)) continue;
    add_to(card.compositions, *composition);
    if (points_left(card, rules) < (first ? -kUsualDebt : 0)) card.compositions.pop_back();
  }
}

// Disabilities while it is in debt, and then whatever it can afford.
void suggest_properties(Card& card, Chance& chance, const Rules& rules) {
  int left = points_left(card, rules);
  int returnable = rules.rulings.limit_disabilities
                       ? card.rank * rules[Figure::card_disability_points]
                       : std::numeric_limits<int>::max();
  const auto price = [&](const Property& property) {
    return property.price() + property.dice * card.size->cost_per_die;
  };
  const auto take = [&](const auto& fits) {
    const int dice = dice_count(card);
    const Property* property = chance.favoured(rules.properties, [&](const Property& each) {
      const bool open =
          each.favour > 0 && fits(price(each)) &&
          count_of(card.properties, each) < (each.secondary ? card.rank : each.most) &&
          !(each.uses_up && card.single_use) &&
          (!each.composition || count_of(card.compositions, *each.composition) > 0);
      const auto undoes = [&](const Lot<Property>& lot) {
        return lot.item->attack * each.attack < 0 ||
               (lot.item->range_percent - 100) * (each.range_percent - 100) < 0;
      };
      if (!open || std::ranges::any_of(card.properties, undoes)) return 0;
      // A card is mostly for damage.
      return each.favour * (each.dice > 0 && dice <= card.rank ? 3 : 1);
    });
    if (property == nullptr) return false;
    add_to(card.properties, *property);
    left -= price(*property);
    returnable += std::min(price(*property), 0);
    return true;
  };
  const auto disability = [&](int points) { return points < 0 && -points <= returnable; };
  if (left >= 0 && chance.percent(25)) take(disability);
  while (left < 0 && take(disability)) {
  }
  while (take([&](int points) { return points > 0 && points <= left; })) {
  }
}

std::string suggest_name(const Card& card, Chance& chance) {
  const Theme& theme = *card.theme;
  const std::string& sign = chance.one_of(theme.signs);
  const auto* words = card.compositions.empty() ? nullptr : &card.compositions[0].item->words;
  const bool of_stuff = words != nullptr && !words->empty() && chance.percent(35);
  const std::string& epithet = chance.one_of(of_stuff ? *words : theme.epithets);
  return fmt::format("{}: {} {}", sign, epithet, chance.one_of(theme.images));
}

void choose_bullets(Play& play, Card& card, const Rules& rules, const Basket<Offer>& skills) {
  const int budget = card_budget(card, rules).total() - card.lost;
  const auto shape_weight = [&](const Shape& shape) {
    const bool odd = shape.skill != rules.shapes.rows.front().skill;
    const bool untrained = !skills.empty() && count_of(skills, *shape.skill) == 0;
    if (shape.cost > budget || (odd && untrained)) return 0;
    return has(card.theme->shapes, shape) ? 12 : 1;
  };
  card.shape = &play.choose("shape", rules.shapes, {.weight = shape_weight});
  const auto size_weight = [&](const BulletSize& size) {
    constexpr int kUsualDice = 3;
    return size.cost_per_die * kUsualDice + card.shape->cost > budget && size.cost_per_die > 0
               ? 0
               : size.favour;
  };
  card.size = &play.choose("size", rules.bullet_sizes, {.weight = size_weight});
}

// Asks for one of a card's two baskets.
template <class Part>
void pick_parts(Play& play, const Ask& ask, Card& card, Basket<Part> Card::* parts,
                std::span<const Part* const> offers, const Rules& rules, const auto& suggest) {
  const auto with = [&](const Basket<Part>& basket) {
    Card draft = card;
    draft.*parts = basket;
    std::erase_if(draft.compositions, [](auto& lot) { return lot.item->empty; });
    return draft;
  };
  const auto reviewed = [&](const Basket<Part>& basket) {
    Review result = review(with(basket), rules);
    // Disabilities can still pay for a composition.
    if constexpr (std::same_as<Part, Composition>) {
      std::erase_if(result.findings, [](auto& it) { return it.rule == &law::kCardBudget; });
    }
    return result;
  };
  const auto suggested = [&](Basket<Part>& basket, Chance& chance) {
    // An old card begins from what it has.
    Card draft = with(basket.empty() ? card.*parts : basket);
    suggest(draft, chance, rules);
    basket = std::move(draft.*parts);
  };
  card = with(play.pick<Part>(ask, {offers, reviewed, suggested}));
}

}  // namespace

Card design_card(Play& play, int rank, const Theme& theme, const Rules& rules,
                 const std::vector<Card>& taken, const Basket<Offer>& skills, bool single_use) {
  Card card{.rank = rank, .theme = &theme};
  card.single_use = single_use || (play.is_pinned("single_use") && play.confirm("single_use", 0));
  card.lost = play.pinned_number("lost", {0, 1'000}).value_or(0);
  card.weapon = play.pinned_text("weapon").value_or("");
  choose_bullets(play, card, rules, skills);
  pick_parts<Composition>(play, {"composition", "What the bullets are made of"}, card,
                          &Card::compositions, rows_of<Composition>(rules.compositions), rules,
                          suggest_compositions);
  pick_parts<Property>(play, {"properties", "Extra dice, abilities and disabilities"}, card,
                       &Card::properties, rules.properties, rules, suggest_properties);
  card.name = play.text({"name", "The card's name"}, [&](Chance& chance) {
    std::string name = suggest_name(card, chance);
    const auto echoes = [&](const Card& other) {
      return other.name.ends_with(name.substr(name.rfind(' ')));
    };
    for (int tries = 0; tries < 5 && std::ranges::any_of(taken, echoes); ++tries) {
      name = suggest_name(card, chance);
    }
    return name;
  });
  if (card.name.empty()) refuse("Every spell card must have a name.");
  verify(card, rules);
  return card;
}

void improve_card(Play& play, Card& card, int ranks, const Rules& rules) {
  const Card old = card;
  card.rank += ranks;
  verify(card, rules);
  card.shape = &play.choose("shape", rules.shapes,
                            {.rank = [&](const Shape& it) { return &it == old.shape ? 1 : 0; }});
  card.size = &play.choose("size", rules.bullet_sizes,
                           {.rank = [&](const BulletSize& it) { return &it == old.size ? 1 : 0; }});
  if (card.shape != old.shape) card.lost += std::max(old.shape->cost, 0);
  pick_parts<Composition>(play, {"composition", "All that the bullets are made of"}, card,
                          &Card::compositions, rows_of<Composition>(rules.compositions), rules,
                          [](Card&, Chance&, const Rules&) {});
  for (const auto& lot : old.compositions) {
    if (count_of(card.compositions, *lot.item) == 0) card.lost += std::max(lot.item->cost, 0);
  }
  pick_parts<Property>(play, {"properties", "All its extra dice, abilities and disabilities"}, card,
                       &Card::properties, rules.properties, rules, suggest_properties);
  card.name = play.pinned_text("name").value_or(card.name);
  if (card.name.empty()) refuse("Every spell card must have a name.");
  verify(card, rules);
}

Card create_card(Play& play, const Rules& rules) {
  const int rank = play.number("rank", {1, kMostCardRank}, [&](Chance& chance) {
    return chance.between(1, std::clamp(rules[Figure::card_usual_rank], 1, kMostCardRank));
  });
  const auto weight = [](const Theme& theme) { return theme.motifs.empty() ? 0 : 1; };
  return design_card(play, rank, play.choose("theme", rules.themes, {.weight = weight}), rules);
}

}  // namespace kiai::touhou
