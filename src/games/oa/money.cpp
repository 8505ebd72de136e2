#include "games/oa/money.hpp"

#include "base/words.hpp"
#include "games/oa/book.hpp"

namespace kiai::oa {
namespace {

struct Denomination {
  const char* id;
  const char* name;
  int fen;
  Dice Funds::* funds;
};
constexpr std::array<Denomination, 4> kCoins = {{{"chien", "ch'ien", 1000, &Funds::chien},
                                                 {"tael", "tael", 100, &Funds::tael},
                                                 {"yuan", "yuan", 5, &Funds::yuan},
                                                 {"fen", "fen", 1, &Funds::fen}}};

std::span<const Inheritance> inheritances(const Character& character) {
  return character.birth.clan ? character.birth.clan->inheritances : std::span<const Inheritance>();
}

}  // namespace

std::string as_money(std::int64_t fen) {
  if (fen <= 0) return fen == 0 ? "0 fen" : '-' + as_money(-fen);
  std::vector<std::string> parts;
  for (const Denomination& coin : kCoins) {
    if (fen >= coin.fen)
      parts.push_back(fmt::format("{} {}", with_commas(fen / coin.fen), coin.name));
    fen %= coin.fen;
  }
  return join(parts, " ");
}

void roll_funds(Play& play, const Rules& rules, Character& character) {
  for (const Career& career : character.careers) {
    const auto scope = play.scope(&career == &character.outward() ? "funds" : "ninja_funds");
    for (const Denomination& coin : kCoins) {
      const Ask ask(coin.id, {"Starting {}", coin.name});
      character.goods.funds +=
          std::int64_t{coin.fen} * play.roll(ask, career.class_->funds.*coin.funds);
    }
  }
  const int percent = character.outward().class_->means;
  character.goods.means =
      std::int64_t{rules.means.at(character.highest_level()).fen} * percent / 100;
}

Sum starting_money(const Subject& subject) {
  const Character& who = subject.who;
  Sum sum(who.goods.funds, "starting funds",
          who.outward().class_->cite("Oriental Adventures, Table 45"));
  for (const Inheritance& each : inheritances(who)) {
    if (each.birthright->gift != Gift::cash) continue;
    sum.add(std::int64_t{each.count} * subject.rules.rulings.fen_per_cash_string, "strings of cash",
            each.birthright->cite());
  }
  return sum.add(who.goods.means, {"means at level {}", who.highest_level()},
                 subject.rules.means.at(who.highest_level()).cite());
}

Sum money_in_hand(const Subject& subject) {
  const Goods& goods = subject.who.goods;
  if (goods.fen_set) return {*goods.fen_set, "as set", kSetByHand};
  Sum sum = starting_money(subject);
  sum.add(-goods.spent, "gear", {"Oriental Adventures, Table 47"});
  return sum.bring_to(std::max<std::int64_t>(sum.wide_total(), 0), "not charged",
                      {"GM's waiver", Status::house});
}

Bar money_bar(const Subject& subject, std::int64_t spent) {
  const std::int64_t purse = starting_money(subject).wide_total();
  if (spent <= purse) return std::nullopt;
  return Finding{&kMoney, fmt::format("The gear costs {}, and there is only {}", as_money(spent),
                                      as_money(purse))};
}

Basket<Item> possessions(const Character& character) {
  Basket<Item> all = character.goods.gear;
  for (const Inheritance& each : inheritances(character)) {
    if (each.item) add_to(all, *each.item, each.birthright->gift == Gift::horses ? each.count : 1);
  }
  if (character.goods.lent) add_to(all, *character.goods.lent);
  return all;
}

std::vector<const Armor*> armor_owned(const Character& character) {
  std::vector<const Armor*> owned;
  for (const Lot<Item>& lot : possessions(character)) {
    if (const Armor* armor = as_armor(*lot.item)) owned.push_back(armor);
  }
  return owned;
}

int magic_plus(const Character& character, const Weapon& weapon) {
  int plus = 0;
  for (const Inheritance& each : inheritances(character)) {
    if (each.item == &weapon && each.birthright->gift == Gift::magic_weapon)
      plus = std::max(plus, each.count);
  }
  return plus;
}

const Birthright* heirloom_of_quality(const Character& character, const Item& item) {
  for (const Inheritance& each : inheritances(character)) {
    const Gift gift = each.birthright->gift;
    if (each.item == &item && (gift == Gift::weapon || gift == Gift::armor)) return each.birthright;
  }
  return nullptr;
}

}  // namespace kiai::oa
