#include "games/touhou/card.hpp"

#include "base/words.hpp"
#include "games/touhou/limits.hpp"

namespace kiai::touhou {
namespace {

constexpr int kMostOfAProperty = 200;
constexpr int kLongestRange = 1'000'000;

int dice_of(const Card& card, const Composition* composition) {
  int dice = composition == nullptr || !composition->damage_type.empty() ? 1 : 0;
  for (const auto& [property, count] : card.properties) {
    if (property->composition == composition) dice += property->dice * count;
  }
  return dice;
}

void review_property(Findings& findings, const Card& card, const Property& property, int count) {
  const int most = property.secondary ? card.rank : property.most;
  if (count > most) {
    findings.add(law::kCardParts, {"This card can take {} at most {} time{}, not {}", property.name,
                                   most, most == 1 ? "" : "s", count});
  }
  if (property.composition && count_of(card.compositions, *property.composition) == 0) {
    findings.add(law::kCardParts,
                 {"{} needs the {} composition", property.name, property.composition->name});
  }
  if (property.uses_up && card.single_use) {
    findings.add(law::kCardParts, {"A single-use card cannot take {}", property.name});
  }
}

bool qualifies(const Card& card, const Pattern& pattern) {
  return pattern.rank <= card.rank &&
         (!pattern.property || count_of(card.properties, *pattern.property) > 0) &&
         (!pattern.composition || count_of(card.compositions, *pattern.composition) > 0) &&
         (!pattern.pattern || qualifies(card, *pattern.pattern));
}

}  // namespace

std::string with_ranks(const Row& row, int ranks) {
  return ranks == 1 ? row.name : fmt::format("{} {}", row.name, ranks);
}

int free_card_ranks(int level, const Rules& rules) {
  return 1 + level / rules[Figure::levels_per_card];
}

Sum card_budget(const Card& card, const Rules& rules) {
  const int points = card.rank * rules[Figure::card_rank_points];
  return Sum(points, {"rank {}", card.rank}, rules.cite(Figure::card_rank_points))
      .add(-rules[Figure::card_basic_points], "the basic attack",
           rules.cite(Figure::card_basic_points));
}

Sum card_price(const Card& card) {
  Sum price(card.shape->cost, std::string_view(card.shape->name), card.shape->cite());
  for (const auto& [composition, count] : card.compositions) {
    price.add(composition->cost, std::string_view(composition->name), composition->cite());
  }
  const int dice = dice_count(card);
  price.add(card.size->cost + card.size->cost_per_die * dice,
            {"{}, for {} {}", card.size->name, dice, dice == 1 ? "die" : "dice"},
            card.size->cite());
  for (const auto& [property, count] : card.properties) {
    const int points = property->price() * count;
    price.add(points,
              count == 1 ? Text(std::string_view(property->name))
                         : Text("{} × {}", property->name, count),
              property->cite());
  }
  price.add(card.lost, "Parts since replaced", {law::kCards});
  return price;
}

Review review(const Card& card, const Rules& rules) {
  const Budget budget{"build points", card_price(card).total(), card_budget(card, rules).total()};
  Review result{{budget}};
  if (budget.left() < 0) {
    result.findings.add(law::kCardBudget,
                        {"The card costs {} build points and rank {} gives {}: {} too many",
                         budget.spent, card.rank, budget.total, -budget.left()});
  }
  const bool repeats =
      std::ranges::any_of(card.compositions, [](auto& it) { return it.count > 1; });
  if (repeats || std::ssize(card.compositions) > rules[Figure::card_compositions]) {
    result.findings.add(law::kCardParts, {"A card has at most {} compositions, each once",
                                          rules[Figure::card_compositions]});
  }
  int returned = 0;
  for (const auto& [property, count] : card.properties) {
    review_property(result.findings, card, *property, count);
    returned -= std::min(property->price() * count, 0);
  }
  const int most = card.rank * rules[Figure::card_disability_points];
  if (rules.rulings.limit_disabilities && returned > most) {
    result.findings.add(law::kCardParts, {"Disabilities return {} points, and rank {} allows {}",
                                          returned, card.rank, most});
  }
  return result;
}

int dice_count(const Card& card) {
  int dice = dice_of(card, nullptr);
  for (const auto& lot : card.compositions) dice += dice_of(card, lot.item);
  return dice;
}

Dice damage(const Card& card) {
  Dice dice = d(card.size->die.count * dice_count(card), card.size->die.sides);
  for (const auto& [property, count] : card.properties) dice.plus += property->damage * count;
  return dice;
}

std::vector<std::pair<const Composition*, Dice>> damage_parts(const Card& card) {
  const auto of = [&](const Composition* composition) {
    return d(card.size->die.count * dice_of(card, composition), card.size->die.sides);
  };
  std::vector<std::pair<const Composition*, Dice>> parts = {{nullptr, of(nullptr)}};
  for (const auto& lot : card.compositions) {
    if (lot.item->damage_type.empty()) continue;
    // A sphere's own dice take on the first element.
    if (parts.back().first == nullptr && card.shape->damage_type.empty()) {
      parts.back().first = lot.item;
      parts.back().second.count += of(lot.item).count;
    } else {
      parts.emplace_back(lot.item, of(lot.item));
    }
  }
  return parts;
}

std::string damage_by_type(const Card& card) {
  std::vector<std::string> parts;
  for (const auto& [composition, part] : damage_parts(card)) {
    const std::string& type =
        composition != nullptr ? composition->damage_type : card.shape->damage_type;
    const Dice dice = part + (parts.empty() ? damage(card).plus : 0);
    parts.push_back(type.empty() ? dice.str() : fmt::format("{} {}", dice.str(), type));
  }
  return join(parts, " + ");
}

Sum attack_modifiers(const Card& card) {
  Sum sum;
  for (const auto& [property, count] : card.properties) {
    const int bonus = property->attack * count;
    sum.add(bonus, std::string_view(property->name), property->cite());
  }
  return sum;
}

int range_in_feet(const Card& card, const Rules& rules) {
  int feet = rules[Figure::card_range];
  for (const auto& [property, count] : card.properties) {
    for (int i = 0; i < count && property->range_percent != 100; ++i) {
      feet = std::min(feet * property->range_percent / 100, kLongestRange);
    }
  }
  return feet;
}

int threat(const Card& card) {
  int lowest = 20;
  for (const auto& lot : card.compositions) lowest = std::min(lowest, lot.item->threat);
  return lowest;
}

std::vector<const Pattern*> patterns_of(const Card& card, const Rules& rules) {
  std::vector<const Pattern*> patterns;
  for (const Pattern& pattern : rules.patterns) {
    if (qualifies(card, pattern)) patterns.push_back(&pattern);
  }
  return patterns;
}

std::string bullets_of(const Card& card) {
  std::vector<std::string> stuff;
  for (const auto& lot : card.compositions) stuff.push_back(uncapitalized(lot.item->name));
  return fmt::format("{} {}s of {}", card.size->name, uncapitalized(card.shape->name),
                     stuff.empty() ? "power" : list_of(stuff));
}

std::string properties_of(const Card& card) {
  std::vector<std::string> names;
  for (const auto& [property, count] : card.properties) {
    if (property->dice == 0) names.push_back(with_ranks(*property, count));
  }
  return join(names);
}

void audit(Findings& findings, const Card& card, const Rules& rules) {
  for (Finding& finding : review(card, rules).findings) findings.push_back(std::move(finding));
}

void verify(const Card& card, const Rules& /*rules*/) {
  verify_number("rank of a card", card.rank, {1, kMostCardRank});
  verify_number("number of lost points", card.lost, {0, 1'000});
  verify_counts(card.compositions);
  verify_counts(card.properties);
  for (const auto& lot : card.properties) {
    verify_number("count of a card's property", lot.count, {1, kMostOfAProperty});
  }
}

}  // namespace kiai::touhou
