#include "games/oa/treasure.hpp"

#include <map>

#include "games/oa/foes.hpp"
#include "games/oa/magic_items.hpp"
#include "games/oa/money.hpp"
#include "rules/random_play.hpp"

namespace kiai::oa {
namespace {

constexpr int kMostCreatures = 500;
constexpr int kMostPinnedGems = 10'000;
constexpr int kMostPinnedFen = 100'000'000;

Ware treasure_maps(int count) {
  return {"map", "Treasure map", count, "Roll it there. Its coins are a treasure of type monetary.",
          "Dungeon Masters Guide, Table II"};
}

bool is_plain(const TreasureType& row) { return row.again == 0 && !row.all; }

std::int64_t fen_found(const CoinsFound& coins) {
  std::int64_t fen = 0;
  for (const CoinColumn& column : kCoinColumns) fen += coins.*column.count * column.fen;
  return fen;
}

// Fills a hoard from rows of the treasure tables.
class Finder {
 public:
  Finder(Play& play, const Rules& rules, Hoard& hoard)
      : play_(play),
        rules_(rules),
        hoard_(hoard),
        fen_set_(play.pinned_number("fen", {0, kMostPinnedFen})),
        gems_set_(play.pinned_number("gems", {0, kMostPinnedGems})) {
    hoard.coins.fen = fen_set_.value_or(0);
  }

  void roll_row(const TreasureType& row) {
    for (const CoinColumn& column : kCoinColumns) {
      if (!fen_set_) hoard_.coins.*column.count += roll_cell(column.key, row.*column.cell);
    }
    for (std::size_t i = gems_set_ ? 1 : 0; i < kValuableColumns.size(); ++i)
      valuables_[i] += roll_cell(kValuableColumns[i].key, row.*kValuableColumns[i].cell);
    add_to(hoard_.left.wares, treasure_maps(roll_cell("maps", row.maps)));
    if (!row.magic.empty()) roll_magic(row);
  }

  // There may be hundreds, so one seed stands for all their rolls.
  void value_valuables() {
    if (gems_set_) valuables_.front() = *gems_set_;
    if (valuables_ == decltype(valuables_)()) return;
    RandomPlay inner(
        ask_seed(play_, {"worth_seed", "A number from which kiai values gems and art"}),
        {.record = false});
    for (std::size_t i = 0; i < kValuableColumns.size(); ++i) {
      const Table<Valuable>& table = rules_.*kValuableColumns[i].worths;
      std::map<int, int, std::greater<>> counts;  // by worth
      for (int left = valuables_[i]; left > 0; --left)
        ++counts[inner.roll("worth", inner.roll_on("kind", table).worth)];
      for (const auto& [worth, count] : counts) {
        hoard_.left.wares.push_back({.name = kValuableColumns[i].name,
                                     .count = count,
                                     .source = table.cite().str(),
                                     .worth = worth});
        hoard_.valuables = std::min(hoard_.valuables + std::int64_t{worth} * count, kMostInPurse);
      }
    }
  }

  void roll_monetary() {
    const Table<TreasureType>& table = rules_.monetary_treasure;
    const TreasureType& first = play_.roll_on({"roll", table.name}, table);
    if (is_plain(first)) return roll_row(first);
    int part = 0;
    for (const TreasureType& row : table) {
      if (!first.all || !is_plain(row)) continue;
      const auto scope = play_.scope({"part", ++part});
      roll_row(row);
    }
    for (int left = first.again; left > 0;) {
      const auto scope = play_.scope({"part", ++part});
      const TreasureType& row = play_.roll_on({"roll", table.name}, table);
      if (!is_plain(row)) continue;
      roll_row(row);
      --left;
    }
  }

 private:
  bool is_there(const char* key, int chance) {
    return chance >= 100 ||
           play_.roll({"chance", {"Any {}? ({}%)", key, chance}}, d(100)) <= chance;
  }

  int roll_cell(const char* key, const TreasureCell& cell) {
    if (cell.amount.none()) return 0;
    const auto scope = play_.scope(key);
    return is_there(key, cell.chance) ? play_.roll("amount", cell.amount) : 0;
  }

  void roll_magic(const TreasureType& row) {
    const auto magic = play_.scope("magic");
    if (!is_there("magic", row.magic_chance)) return;
    int cells = 0;
    int items = 0;
    for (const MagicCell& cell : row.magic) {
      for (int left = play_.roll({"count", ++cells}, cell.count); left > 0; --left) {
        const auto scope = play_.scope({"item", ++items});
        add_to(hoard_.left.wares, roll_magic_item(play_, rules_, cell.among));
      }
    }
  }

  Play& play_;
  const Rules& rules_;
  Hoard& hoard_;
  std::optional<int> fen_set_, gems_set_;
  std::array<int, kValuableColumns.size()> valuables_{};  // how many of each
};

}  // namespace

Hoard roll_treasure(Play& play, const Rules& rules, const TreasureType& type, int creatures) {
  Hoard hoard{.type = &type};
  Finder finder(play, rules, hoard);
  if (type.monetary) {
    finder.roll_monetary();
  } else if (!type.each || creatures == 1) {
    finder.roll_row(type);
  } else {
    for (int i = 1; i <= creatures; ++i) {
      const auto scope = play.scope({"creature", i});
      finder.roll_row(type);
    }
  }
  finder.value_valuables();
  gain_money(hoard, fen_found(hoard.coins), rules);
  hoard.left.experience = treasure_experience(hoard, rules).wide_total();
  return hoard;
}

Hoard create_treasure(Play& play, const Rules& rules) {
  const TreasureType& type =
      play.choose({"type", "Treasure type"}, rules.treasure_types,
                  {.weight = [](const TreasureType& row) { return row.each ? 0 : 1; }});
  const int creatures =
      type.each ? play.number({"creatures", "How many carry it"}, {1, kMostCreatures}, 1) : 1;
  Hoard hoard = roll_treasure(play, rules, type, creatures);
  hoard.name = play.pinned_text("name").value_or(type.monetary ? type.name : type.name + " hoard");
  return hoard;
}

Hoard create_magic_item(Play& play, const Rules& rules) {
  Ware ware = choose_magic_item(play, rules);
  if (auto name = play.pinned_text("name")) {
    ware.about = ware.name + (ware.about.empty() ? "." : ". ") + ware.about;
    ware.name = std::move(*name);
  }
  return {.name = ware.name, .left = {.wares = {ware}}};
}

Sum treasure_experience(const Hoard& hoard, const Rules& rules) {
  const TreasureRate& rate = rules.treasure_experience.rows.front();
  Sum sum;
  sum.add(fen_found(hoard.coins) / rate.fen, "coins", rate.cite());
  return sum.add(hoard.valuables / rate.fen, "gems and art", rate.cite());
}

void verify(const Hoard& hoard, const Rules& /*rules*/) {
  verify_wares(hoard.left.wares);
  const CoinsFound& coins = hoard.coins;
  for (const std::int64_t amount : {coins.fen, coins.yuan, coins.tael, coins.chien, hoard.valuables,
                                    hoard.left.money, hoard.left.experience}) {
    if (amount < 0 || amount > kMostInPurse) refuse("A hoard cannot hold {} of anything.", amount);
  }
}

bool gain(Hoard& hoard, const Ware& ware, const Rules& /*rules*/) {
  add_to(hoard.left.wares, ware);
  return true;
}

void gain_money(Hoard& hoard, std::int64_t amount, const Rules& /*rules*/) {
  std::int64_t& money = hoard.left.money;
  if (amount < -money) refuse("There is only {} in the hoard.", as_money(money));
  if (amount > kMostInPurse - money) refuse("A hoard holds at most {}.", as_money(kMostInPurse));
  money += amount;
}

// A hoard gives experience, and earns none.
void gain_experience(Scene& /*scene*/, Hoard& hoard, std::int64_t amount, const Rules& /*rules*/) {
  hoard.left.experience += std::clamp<std::int64_t>(amount, -hoard.left.experience, 0);
}

}  // namespace kiai::oa
