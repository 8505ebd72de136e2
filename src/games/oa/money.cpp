#include "games/oa/money.hpp"

#include <ranges>

#include "base/words.hpp"
#include "games/oa/limits.hpp"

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

std::int64_t tender(std::int64_t price, std::int64_t purse) {
  const auto can_count_out = [&](std::int64_t sum) {
    std::int64_t held = purse;
    for (const Denomination& coin : kCoins) {
      if (sum / coin.fen > held / coin.fen) return false;
      sum %= coin.fen;
      held %= coin.fen;
    }
    return true;
  };
  for (const Denomination& coin : std::views::reverse(kCoins)) {
    const std::int64_t rounded = (price + coin.fen - 1) / coin.fen * coin.fen;
    if (can_count_out(rounded)) return rounded;
  }
  return price;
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
  sum.add(who.goods.means, {"means at level {}", who.highest_level()},
          subject.rules.means.at(who.highest_level()).cite());
  return sum;
}

Sum money_in_hand(const Subject& subject) {
  const Goods& goods = subject.who.goods;
  Sum sum = goods.fen_set ? Sum(*goods.fen_set, "as set", kSetByHand) : starting_money(subject);
  if (!goods.fen_set) {
    sum.add(-goods.spent, "gear", {"Oriental Adventures, Table 47"});
    sum.bring_to(std::max<std::int64_t>(sum.wide_total(), 0), "not charged",
                 {"GM's waiver", Status::house});
  }
  sum.add(goods.since.value_or(0), "gained and spent in play", {"In play"});
  return sum;
}

Bar money_bar(const Subject& subject, std::int64_t spent) {
  const std::int64_t purse = starting_money(subject).wide_total();
  if (subject.who.goods.since) {
    if (const std::int64_t left = money_in_hand(subject).wide_total(); left < 0)
      return Finding{&kMoney, as_money(-left) + " more has been spent than there was"};
  }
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
  for (const auto& [item, count] : character.goods.parted_with) add_to(all, *item, -count);
  return all;
}

void for_each_heirloom(const Character& character, FunctionRef<void(const Inheritance&)> visit) {
  Basket<Item> gone = character.goods.parted_with;
  for (const Inheritance& each : inheritances(character)) {
    if (!each.item || each.birthright->gift == Gift::horses) continue;
    if (count_of(gone, *each.item) == 0) visit(each);
    add_to(gone, *each.item, -1);
  }
}

int magic_plus(const Character& character, const Weapon& weapon) {
  int plus = 0;
  for_each_heirloom(character, [&](const Inheritance& each) {
    if (each.item == &weapon && each.birthright->gift == Gift::magic_weapon)
      plus = std::max(plus, each.count);
  });
  return plus;
}

}  // namespace kiai::oa
