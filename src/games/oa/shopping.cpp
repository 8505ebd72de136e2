#include "games/oa/abilities.hpp"
#include "games/oa/armor.hpp"
#include "games/oa/goods.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/money.hpp"
#include "games/oa/training.hpp"
#include "games/oa/weapons.hpp"

namespace kiai::oa {
namespace {

// The weapon that a samurai's lord lends him, if buying it would leave too little for the rest.
const Weapon* on_loan(const Subject& subject, std::int64_t purse) {
  const Weapon* weapon = subject.who.outward().class_->required_specialty;
  const bool poor = weapon != nullptr && purse < std::int64_t{weapon->price} * 6 / 5;
  return poor && subject.rules.rulings.lend_katana ? weapon : nullptr;
}

// Buys as a sensible player would: clothes, the main weapon, armor, other weapons, then the rest.
class Shopper {
 public:
  Shopper(const Subject& subject, Basket<Item>& basket, std::int64_t purse)
      : subject_(subject),
        who_(subject.who),
        basket_(basket),
        owned_(possessions(who_)),
        lent_(on_loan(subject, purse)),
        left_(purse - asking_price(basket)) {}

  void shop() {
    constexpr int kForNeeds = 150;  // food, light and a pack
    constexpr std::size_t kUsualLots = 32;
    basket_.reserve(kUsualLots);
    buy_kit(/*first=*/true);
    const std::vector<const Weapon*> weapons = weapons_known(who_.training);
    std::int64_t for_weapons = 0;
    for (const Weapon* weapon : weapons) {
      if (weapon == weapons.front()) buy_weapon(*weapon, left_);
      if (!owns(*weapon)) for_weapons += outfitted_price(*weapon);
    }
    const std::int64_t kept = std::min<std::int64_t>(kForNeeds, left_ / 5);
    buy_armor(left_ - kept - std::min(for_weapons, left_ / 3));
    for (const Weapon* weapon : weapons) {
      if (!would_slow(*weapon)) buy_weapon(*weapon, left_ - kept);
    }
    buy_kit(/*first=*/false);
  }

 private:
  [[nodiscard]] bool owns(const Item& item) const {
    return &item == lent_ || count_of(basket_, item) > 0 || count_of(owned_, item) > 0;
  }

  [[nodiscard]] bool would_slow(const Weapon& weapon) const {
    constexpr int kAnyMove = 12;
    std::int64_t over =
        (lent_ != nullptr ? lent_->weight : 0) - strength_row(subject_).weight_allowance;
    for (const Basket<Item>* some : {&std::as_const(basket_), &owned_}) {
      for (const auto& [item, count] : *some) over += std::int64_t{item->weight} * count;
    }
    const Ammunition* ammunition = weapon.ammunition();
    const std::int64_t more =
        std::int64_t{weapon.stock} * (ammunition != nullptr ? ammunition->weight : weapon.weight);
    return !owns(weapon) && slowed(kAnyMove, over + more) < slowed(kAnyMove, over);
  }

  bool buy(const Item& item, int count, std::int64_t at_most) {
    const std::int64_t price = std::int64_t{item.price} * count;
    if (count < 1 || price > std::min(left_, at_most) || purchase_bar(who_, item)) return false;
    add_to(basket_, item, count);
    left_ -= price;
    return true;
  }

  // As many as a fighter carries, or as many as the money buys.
  void buy_some(const Item& item, int wanted, std::int64_t at_most) {
    if (!owns(item) && item.price > 0) {
      buy(item,
          static_cast<int>(std::min<std::int64_t>(wanted, std::min(left_, at_most) / item.price)),
          at_most);
    }
  }

  void buy_weapon(const Weapon& weapon, std::int64_t at_most) {
    const Ammunition* ammunition = weapon.ammunition();
    if (ammunition == nullptr) return buy_some(weapon, weapon.stock, at_most);
    // A bow is no use without a few arrows.
    const std::int64_t for_a_few = std::int64_t{ammunition->price} * (weapon.stock / 4 + 1);
    if (!owns(weapon) && !buy(weapon, 1, at_most - for_a_few)) return;
    buy_some(*ammunition, weapon.stock, at_most);
  }

  void buy_armor(std::int64_t at_most) {
    const auto cost = [&](const Armor& armor) -> std::optional<std::int64_t> {
      if (owns(armor)) return 0;
      return armor.price > 0 ? std::optional<std::int64_t>(armor.price) : std::nullopt;
    };
    for (const Lot<Armor>& lot : best_outfit(subject_, cost, at_most)) {
      if (!owns(*lot.item)) buy(*lot.item, 1, left_);
    }
  }

  void buy_kit(bool first) {
    constexpr int kForAMeal = 5;
    const Basket<Skill> skills = first ? Basket<Skill>() : skills_known(who_, who_.training);
    const auto is_owned = [&](const Item* item) { return owns(*item); };
    const auto is_own_class = [&](const Class* cls) {
      return std::ranges::count(who_.careers, cls, &Career::class_) > 0;
    };
    const bool has_horse =
        std::ranges::any_of(owned_, [](const Lot<Item>& lot) { return lot.item->horse; });
    for (const KitItem& row : subject_.rules.kit) {
      if (row.first != first || left_ < std::max(row.purse, row.item->price)) continue;
      const bool suits = (row.classes.empty() || std::ranges::any_of(row.classes, is_own_class)) &&
                         (!row.skill || count_of(skills, *row.skill) > 0) &&
                         (row.with.empty() || std::ranges::any_of(row.with, is_owned));
      const bool has_it = suits && (owns(*row.item) || std::ranges::any_of(row.unless, is_owned) ||
                                    (row.item->horse && has_horse));
      if (suits && !has_it) buy(*row.item, row.count, first ? left_ : left_ - kForAMeal);
    }
  }

  const Subject& subject_;
  const Character& who_;
  Basket<Item>& basket_;
  Basket<Item> owned_;
  const Weapon* lent_;
  std::int64_t left_;
};

}  // namespace

std::int64_t asking_price(const Basket<Item>& basket, int percent) {
  std::int64_t price = 0;
  for (const auto& [item, count] : basket)
    price = std::min(price + std::int64_t{item->price} * count, kMostInPurse);
  return (price * percent + 99) / 100;
}

Basket<Armor> pick_outfit(Play& play, const Subject& subject) {
  const std::vector<const Armor*> offers = armor_owned(subject);
  const auto review = [&](const Basket<Armor>& worn) {
    Review result;
    check_outfit(result.findings, subject.who, worn);
    return result;
  };
  const auto suggest = [&](Basket<Armor>& worn, Chance&) {
    const auto cost = [&](const Armor& armor) {
      return has(offers, armor) ? std::optional<std::int64_t>(0) : std::nullopt;
    };
    if (worn.empty() && !offers.empty()) worn = best_outfit(subject, cost, 0);
  };
  return play.pick({"worn", "The armor to wear"}, Shop<Armor>{offers, review, suggest});
}

Bar purchase_bar(const Character& character, const Item& item) {
  if (const Weapon* weapon = as_weapon(item)) return weapon_bar(character, *weapon);
  if (const Armor* armor = as_armor(item)) return armor_bar(character, *armor);
  return std::nullopt;
}

void go_shopping(Play& play, const Rules& rules, Character& character) {
  constexpr int kMostFen = 100'000'000;
  const Subject subject(character, rules);
  const std::int64_t purse = starting_money(subject).wide_total();
  const auto review = [&](const Basket<Item>& basket) {
    Review result{{{"money", asking_price(basket), purse, as_money}}};
    for (const Lot<Item>& lot : basket) result.findings.add(purchase_bar(character, *lot.item));
    result.findings.add(money_bar(subject, asking_price(basket)));
    return result;
  };
  const auto suggest = [&](Basket<Item>& basket, Chance&) {
    Shopper(subject, basket, purse).shop();
  };

  Goods& goods = character.goods;
  goods.gear = play.pick({"gear", "Shopping"}, Shop<Item>{rules.price_list, review, suggest});
  goods.spent = asking_price(goods.gear);
  const Weapon* loan = on_loan(subject, purse);
  if (loan != nullptr && count_of(possessions(character), *loan) == 0) goods.lent = loan;
  goods.fen_set = play.pinned_number("fen", {0, kMostFen});
  goods.worn = pick_outfit(play, subject);
}

}  // namespace kiai::oa
