#include <ranges>

#include "base/words.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/money.hpp"
#include "games/oa/treasure.hpp"

namespace kiai::oa {
namespace {

bool is_in(const ValuableColumn& column, const Ware& ware) {
  return ware.id.empty() && ware.worth && ware.name == column.name;
}

std::string coins_in_words(const CoinsFound& coins) {
  std::vector<std::string> parts;
  for (const auto& column : std::views::reverse(kCoinColumns)) {
    const std::int64_t count = coins.*column.count;
    if (count > 0) parts.push_back(fmt::format("{} {}", with_commas(count), column.name));
  }
  return list_of(parts);
}

void describe_coins(Sheet& sheet, const Hoard& hoard, bool untouched) {
  const std::string money = sheet.at("fen").str();
  const std::string found = coins_in_words(hoard.coins);
  if (hoard.left.money > 0) sheet.brief.push_back(money);
  if (found.empty() || found == money) {
    if (hoard.left.money > 0) sheet.note("Coins", money + '.');
  } else if (untouched) {
    sheet.note("Coins", fmt::format("{}, worth {}.", found, money));
  } else {
    sheet.note("Coins", fmt::format("{} left, of {}.", money, found));
  }
}

void describe_valuables(Sheet& sheet, const Hoard& hoard, const ValuableColumn& column,
                        const Rules& rules) {
  const Cite cite = (rules.*column.worths).cite();
  std::int64_t count = 0;
  std::vector<std::string> stacks;
  for (const Ware& ware : hoard.left.wares) {
    if (!is_in(column, ware)) continue;
    count += ware.count;
    if (sheet.full()) stacks.push_back(fmt::format("{} at {}", ware.count, as_money(*ware.worth)));
  }
  sheet.number(column.key, column.name,
               {count, "left", hoard.type ? hoard.type->cite() : kSetByHand}, {Show::hidden});
  if (stacks.empty()) return;
  sheet.brief.push_back(counted(count, uncapitalized(column.name)));
  sheet.note(sheet.brief.back(), join(stacks) + '.', cite);
}

std::string ware_in_words(const Ware& ware) {
  std::vector<std::string> parts = {ware.source.empty() ? "" : ware.source + '.', ware.about};
  if (ware.charges) parts.push_back(fmt::format("It has {}.", counted(*ware.charges, "charge")));
  if (ware.worth)
    parts.push_back(
        fmt::format("Worth {}{}.", as_money(*ware.worth), ware.count > 1 ? " each" : ""));
  std::erase(parts, std::string());
  return join(parts, " ");
}

void describe_magic_item(Sheet& sheet, const Hoard& hoard, const Rules& rules) {
  // It may have been taken, or other things put with it.
  if (hoard.left.wares.size() != 1 || hoard.left.money > 0)
    return describe_contents(sheet, hoard, rules);
  const Ware& ware = hoard.left.wares.front();
  const Display hidden{Show::hidden};
  const auto number = [&](const char* key, std::optional<std::int64_t> value) {
    if (value) sheet.number(key, label_of(key), {*value, "as found", {ware.source}}, hidden);
  };
  if (!ware.id.empty()) sheet.text("item", "Item", ware.id, hidden);
  if (!ware.base.empty()) sheet.text("base", "Ordinary item", ware.base, hidden);
  number("count", ware.count);
  number("plus", ware.plus);
  number("charges", ware.charges);
  number("worth", ware.worth);
  if (!sheet.full()) return;
  sheet.subtitle = ware.source;
  Ware unsourced = ware;
  unsourced.source.clear();
  const std::string text = ware_in_words(unsourced);
  if (ware.count > 1) sheet.note("", fmt::format("There are {}.", ware.count));
  if (!text.empty()) sheet.note("", text);
  sheet.brief = {counted(ware.count, "item")};
  if (ware.charges) sheet.brief.push_back(counted(*ware.charges, "charge"));
  if (ware.worth) sheet.brief.push_back("worth " + as_money(*ware.worth));

  describe_users(sheet, ware, rules);
}

}  // namespace

void describe_contents(Sheet& sheet, const Hoard& hoard, const Rules& rules) {
  const Cite cite = hoard.type ? hoard.type->cite() : kSetByHand;
  Sum fen;
  for (const CoinColumn& column : kCoinColumns) {
    const std::int64_t count = hoard.coins.*column.count;
    fen.add(count * column.fen, {"{} {}", count, column.name}, cite);
  }
  const bool untouched = fen.wide_total() == hoard.left.money;
  fen.bring_to(hoard.left.money, "taken or added since", kSetByHand);
  sheet.number("fen", "Coins", std::move(fen), {Show::hidden, as_money});

  std::vector<const Ware*> others;
  others.reserve(hoard.left.wares.size());
  for (const Ware& ware : hoard.left.wares) others.push_back(&ware);
  if (sheet.full()) describe_coins(sheet, hoard, untouched);
  for (const ValuableColumn& column : kValuableColumns) {
    describe_valuables(sheet, hoard, column, rules);
    std::erase_if(others, [&](const Ware* ware) { return is_in(column, *ware); });
  }
  std::int64_t items = 0;
  for (const Ware* ware : others) items += ware->count;
  sheet.number("items", "Magic items and maps", {items, "left", cite}, {Show::hidden});
  if (!sheet.full()) return;
  for (const Ware* ware : others) {
    sheet.note(ware->str(), ware_in_words(*ware));
    sheet.brief.push_back(ware->str());
  }
  if (hoard.left.money == 0 && hoard.left.wares.empty()) {
    sheet.note("", "There is no treasure here.");
    sheet.brief.emplace_back("no treasure");
  }
}

void describe(Sheet& sheet, const Hoard& hoard, const Rules& rules) {
  sheet.title = hoard.name;
  if (!hoard.type) return describe_magic_item(sheet, hoard, rules);
  if (sheet.full()) sheet.subtitle = hoard.type->cite().str();
  sheet.word("type", "Type", *hoard.type, {Show::hidden});
  sheet.section("Treasure");
  describe_contents(sheet, hoard, rules);
  Sum xp = treasure_experience(hoard, rules);
  const bool any = xp.wide_total() > 0;
  xp.bring_to(hoard.left.experience, "shared out", kSetByHand);
  sheet.section("Experience");
  sheet.number("xp", "To share", std::move(xp), {any ? Show::line : Show::hidden});
}

}  // namespace kiai::oa
