#include "games/touhou/build.hpp"

#include <numeric>

#include "rules/fields.hpp"

namespace kiai::touhou {

int total_level(Levels classes) {
  int level = 0;
  for (const auto& lot : classes) level += lot.count;
  return level;
}

const Class& best_known(Levels classes) {
  const auto fame = [](const Lot<Class>& lot) {
    return std::pair(lot.item->tier == Tier::prestige, lot.count);
  };
  return *std::ranges::max(classes, {}, fame).item;
}

int levels_lost(const Character& who) {
  if (!who.career) return 0;
  return std::max(std::min(who.career->levels_lost.value_or(0), total_level(who.classes) - 1), 0);
}

int progress(Levels classes, const Progression* Class::* which) {
  int total = 0;
  for (const auto& [each, levels] : classes) total += (each->*which)->at(levels);
  return total;
}

int class_points(const Class& of, int level) {
  if (of.level_points.empty()) return of.points * level / kMostLevel;
  const auto first = of.level_points.begin();
  return std::accumulate(first,
                         first + std::min<std::ptrdiff_t>(level, std::ssize(of.level_points)), 0);
}

Build::Build(const Character& character, const Basket<Offer>& purchases, const Rules& in_force)
    : who(character),
      rules(in_force),
      level(total_level(character.classes)),
      ranks_(in_force.offer_count),
      bought_scores_(character.scores),
      size_(&in_force.sizes.rows.front()) {
  constexpr std::size_t kUsualGrants = 8;
  granted_.reserve(kUsualGrants);
  inherit(who.race->lineage);
  inherit(who.race);
  inherit(who.kind);
  for (const auto& [trait, count] : who.race_traits) grant(*trait, std::min(count, kMostRanks));
  for (const auto& [each, levels] : who.classes) {
    for (const auto& [item, at] : each->grants) {
      grant(*item,
            static_cast<int>(std::ranges::count_if(at, [n = levels](int it) { return it <= n; })));
    }
  }
  for (const auto& [thing, count] : who.gained) grant(*thing, count);
  bought_ = purchases;
  for (auto& [offer, count] : bought_) {
    count = std::min(count, kMostRanks + 1);
    gain(*offer, count);
  }
  for (const Item& item : who.items) {
    if (item.type->design == Design::potion) continue;
    for (const auto& [attribute, count] : item.attributes) {
      if (attribute->gives) gain(*attribute->gives, count);
    }
  }
}

void Build::add_quick_attributes() {
  if (!who.today) return;
  quick_ = who.today->quick;
  for (const auto& [attribute, count] : quick_) {
    if (attribute->gives) gain(*attribute->gives, count);
  }
}

void Build::lose_levels() {
  levels_lost_ = touhou::levels_lost(who);
  if (levels_lost_ > 0) kept_ = who.classes;
  for (int left = levels_lost_; left > 0; --left) add_to(kept_, *kept_.back().item, -1);
}

void Build::heed_blanks(FunctionRef<bool(std::string_view key)> is_known) {
  if (!who.from_paper) return;
  for (const Ability ability : kAbilities)
    blank_scores_[ability] = lacks(ability) || is_known(id_of(ability)) ? 0 : 1;
  knows_alignment_ = is_known("alignment");
}

bool Build::knows_scores() const {
  return std::ranges::all_of(kAbilities, [&](Ability it) { return knows(it); });
}

void Build::inherit(const Heritage* heritage) {
  if (heritage == nullptr) return;
  heritages_.push_back(heritage);
  if (heritage->size) size_ = heritage->size;
  gain(heritage->gives, 1);
  for (const auto& [offer, count] : heritage->grants) grant(*offer, count);
}

void Build::grant(const Offer& offer, int count) {
  if (count <= 0) return;
  add_to(granted_, offer, count);
  gain(offer, count);
}

void Build::buy(const Offer& offer, int count) {
  add_to(bought_, offer, count);
  gain(offer, count);
}

void Build::gain(const Offer& offer, int count) {
  if (offer.aisle == Aisle::attribute && ranks(offer) == 0) {
    const auto& attribute = as<Attribute>(offer);
    if (attribute.casting) {
      castings_.insert(attribute.casting->dynamic() ? castings_.begin() : castings_.end(),
                       &attribute);
    }
  }
  if (!offer.skill_bonuses.empty() && ranks(offer) == 0) aids_.push_back(&offer);
  ranks_[offer.position] = static_cast<std::int16_t>(ranks(offer) + count);
  if (!offer.gives) return;
  if (offer.aisle != Aisle::score) return gain(*offer.gives, count);
  for (const Ability ability : kAbilities)
    bought_scores_[ability] += (*offer.gives)[ability] * count;
}

void Build::gain(const Boons& boons, int times) {
  for_each_field<Boons>(
      [&](auto, auto field) { boons_.*field.pointer += boons.*field.pointer * times; });
}

Basket<Offer> Build::held(Aisle aisle) const {
  Basket<Offer> all;
  for (const Basket<Offer>* basket : {&granted_, &bought_}) {
    for (const auto& [offer, count] : *basket) {
      if (offer->aisle == aisle) add_to(all, *offer, count);
    }
  }
  return all;
}

Basket<Offer> Build::possessions() const {
  Basket<Offer> all;
  for (const Basket<Offer>* basket : {&bought_, &granted_}) {
    for (const auto& [offer, count] : *basket) {
      if (is_possession(*offer)) add_to(all, *offer, count);
    }
  }
  return all;
}

bool Build::is_class_skill(const Skill& skill) const {
  const auto of_class = [&](const Lot<Class>& lot) {
    return has(lot.item->skills, skill) || among(lot.item->skill_groups, skill.group);
  };
  return std::ranges::any_of(who.class_skills,
                             [&](auto& it) { return count_of(it.skills, skill) > 0; }) ||
         std::ranges::any_of(who.classes, of_class) || count_of(who.mastery_skills, skill) > 0 ||
         std::ranges::any_of(heritages_, [&](auto* it) { return has(it->class_skills, skill); });
}

Sum& Build::add_boons(Sum& sum, Boon which, int times) const {
  const auto add = [&](int amount, const Row& from, Cite cite) {
    sum.add(std::int64_t{amount} * times, std::string_view(from.name), cite);
  };
  for (const Heritage* heritage : heritages_) {
    if (heritage->gives.*which != 0) add(heritage->gives.*which, *heritage, heritage->cite());
  }
  for (const Basket<Offer>* basket : {&granted_, &bought_}) {
    for (const auto& [offer, count] : *basket) {
      if (offer->boon(which) == 0 || offer->aisle == Aisle::score) continue;
      add(offer->boon(which) * count, *offer, offer->cite());
    }
  }
  for (const Item& item : who.items) {
    if (item.type->design == Design::potion) continue;
    for (const auto& [attribute, count] : item.attributes) {
      sum.add(std::int64_t{attribute->boon(which)} * count * times, std::string_view(item.name),
              attribute->cite());
    }
  }
  for (const auto& [attribute, count] : quick_)
    add(attribute->boon(which) * count, *attribute, attribute->cite());
  return sum;
}

}  // namespace kiai::touhou
