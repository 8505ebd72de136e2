#include "games/oa/armor.hpp"

#include "games/oa/boosts.hpp"
#include "games/oa/features.hpp"
#include "games/oa/goods.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/wounds.hpp"

namespace kiai::oa {
namespace {

constexpr int kWalk = 12;
constexpr Cite kArmorRules{"Oriental Adventures, Tables 52 to 54", Status::restored};

bool is_piece(Area area) { return area >= Area::torso && area <= Area::shins; }
bool is_on_body(const Lot<Armor>& lot) {
  return lot.item->area == Area::suit || is_piece(lot.item->area);
}

// Dexterity, features and maneuvers, which add to whatever the basis is.
Sum& add_defenses(Sum& sum, const Subject& subject) {
  const Character& who = subject.who;
  if (!who.career(Calling::kensai) && !who.career(Calling::monk)) {
    const Dexterity& row = subject.rules.dexterity.at(subject.scores.dex);
    sum.add(row.defense, {"Dexterity {}", subject.scores.dex}, row.cite());
  }
  sum.add(effect_of(subject, Effect::armor_class, -1));
  sum.add(boosted(subject, &Boost::ac, -1));
  if (std::ranges::any_of(who.goods.worn, is_on_body)) return sum;
  for (const Lot<Maneuver>& lot : who.training.maneuvers) {
    sum.add(-lot.item->unarmored_ac, std::string_view(lot.item->name), lot.item->cite());
  }
  return sum;
}

// By class, or by what is worn.
Sum basis(const Subject& subject) {
  constexpr int kKensaiBase = 23;
  const Character& who = subject.who;
  Sum sum(kUnarmored, "base", kArmorRules);
  if (const Career* kensai = who.career(Calling::kensai)) {
    const KensaiBonus& row = subject.rules.kensai_bonuses.at(kensai->level);
    sum.bring_to(kKensaiBase - subject.scores.dex, {"kensai with Dexterity {}", subject.scores.dex},
                 kensai->class_->cite());
    sum.add(-row.ac, {"kensai level {}", kensai->level}, row.cite());
  } else if (const Career* monk = who.career(Calling::monk)) {
    const MonkTalents& row = subject.rules.monk_talents.at(monk->level);
    sum.bring_to(row.ac, {"monk level {}", monk->level}, row.cite());
  }
  for (const auto& [armor, count] : who.goods.worn) {
    // A stand-in weight says nothing against the armor's protection.
    sum.add(-armor->steps, std::string_view(armor->name),
            armor->pack.empty() ? kArmorRules : armor->cite());
    if (who.goods.treasures.empty()) continue;
    const Edge edge = best_edge(subject, *armor);
    sum.add(-edge.plus, "magic", {edge.source});
    sum.add(edge.flawed && armor->steps > 0 ? 1 : 0, "flawed", {edge.source});
  }
  return sum;
}

}  // namespace

// A ninja may wear what either class may.
Bar armor_bar(const Character& character, const Armor& armor) {
  for (const Career& career : character.careers) {
    const Class& cls = *career.class_;
    const bool listed = has(cls.armor, armor) == (cls.armor_rule == Allows::only);
    if (armor.area == Area::shield ? cls.shield : listed) return std::nullopt;
  }
  return Finding{&kArmor, {"{} is not for a {}", armor.name, character.outward().class_->id}};
}

Bar fit_bar(const Basket<Armor>& worn, const Armor& armor) {
  bool hangs = armor.needs.empty();
  for (const auto& [other, count] : worn) {
    if (other == &armor) continue;
    hangs = hangs || has(armor.needs, *other);
    const bool over_suit = is_piece(armor.area) && other->area == Area::suit;
    if (other->area == armor.area || over_suit) {
      return Finding{&kArmorFit, {"{} cannot be worn with {}", armor.name, other->id}};
    }
  }
  if (hangs) return std::nullopt;
  return Finding{&kArmorFit,
                 {"{} must hang from a piece such as {}", armor.name, armor.needs.front()->id}};
}

void check_outfit(Findings& findings, const Character& character, const Basket<Armor>& worn) {
  for (const auto& [armor, count] : worn) {
    findings.add(armor_bar(character, *armor));
    findings.add(fit_bar(worn, *armor));
    if (count > 1) findings.add(kArmorFit, {"Only one {} can be worn", armor->id});
  }
}

int move_in(const Basket<Armor>& worn) {
  constexpr int kSlowest = 6;
  constexpr int kStep = 3;
  int move = kWalk;
  for (const Lot<Armor>& lot : worn)
    move = std::min(move, lot.item->move > 0 ? lot.item->move : kWalk);
  const auto pieces =
      std::ranges::count_if(worn, [](const Lot<Armor>& lot) { return is_piece(lot.item->area); });
  return pieces > 1 && move > kSlowest ? std::max(move - kStep, kSlowest) : move;
}

Sum armor_class(const Subject& subject) {
  if (is_animal(subject.who)) {
    const Animal& animal = *subject.who.animal;
    Sum natural(animal.ac, {"as a {}", animal.id}, animal.cite());
    natural.add(boosted(subject, &Boost::ac, -1));
    return natural;
  }
  Sum sum = basis(subject);
  return std::move(add_defenses(sum, subject));
}

Sum missile_guard(const Subject& subject) {
  Sum sum;
  if (subject.who.goods.treasures.empty() || is_animal(subject.who)) return sum;
  for (const auto& [armor, count] : subject.who.goods.worn) {
    if (const ArmsProperty* property = best_edge(subject, *armor).property)
      sum.add(-property->against_missiles, std::string_view(armor->name), property->cite());
  }
  return sum;
}

const Style* safest_style(const Training& training) {
  const Style* best = training.style;
  for (const Style* style : training.later_styles) {
    if (best == nullptr || style->ac < best->ac) best = style;
  }
  return best;
}

std::optional<Sum> armor_class_in_style(const Subject& subject) {
  const Style* style = safest_style(subject.who.training);
  if (style == nullptr || is_animal(subject.who) || style->ac >= basis(subject).total())
    return std::nullopt;
  Sum sum(style->ac, std::string_view(style->name), style->cite());
  return std::move(add_defenses(sum, subject));
}

// Armor that is not worn stays at home.
Sum load(const Subject& subject) {
  Sum sum;
  for (const auto& [item, count] : equipment(subject)) {
    if (item->weight == 0) continue;
    const int carried =
        as_armor(*item) != nullptr ? count_of(subject.who.goods.worn, *item) : count;
    sum.add(std::int64_t{item->weight} * carried, std::string_view(item->name), item->cite());
  }
  return sum;
}

int slowed(int move, std::int64_t over) {
  constexpr int kCoinsAStep = 350;
  constexpr int kSteps = 4;
  const auto steps = std::clamp<std::int64_t>((over + kCoinsAStep - 1) / kCoinsAStep, 0, kSteps);
  return static_cast<int>(move - move * steps / kSteps);
}

Sum movement(const Subject& subject, int load, int allowance) {
  const Character& who = subject.who;
  if (is_animal(who)) {
    Sum natural(who.animal->move, {"as a {}", who.animal->id}, who.animal->cite());
    natural.add(boosted(subject, &Boost::move));
    return natural;
  }
  Sum sum(who.race->move, std::string_view(who.race->name), who.race->cite());
  if (const Career* monk = who.career(Calling::monk)) {
    const MonkTalents& row = subject.rules.monk_talents.at(monk->level);
    sum.bring_to(row.move, {"monk level {}", monk->level}, row.cite());
  }
  sum.add(move_in(who.goods.worn) - kWalk, "armor", kArmorRules);
  const std::int64_t over = std::int64_t{load} - allowance;
  sum.bring_to(slowed(sum.total(), over), "overloaded", {"Oriental Adventures, Table 2"});
  sum.add(boosted(subject, &Boost::move));
  return sum;
}

}  // namespace kiai::oa
