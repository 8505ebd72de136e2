#pragma once

#include <array>
#include <cstdint>

#include "games/oa/rules.hpp"
#include "rules/action.hpp"
#include "rules/parcel.hpp"
#include "rules/sheet.hpp"

namespace kiai::oa {

// How many there were of each coin.
struct CoinsFound {
  std::int64_t chien = 0, tael = 0, yuan = 0, fen = 0;
};
BOOST_DESCRIBE_STRUCT(CoinsFound, (), (chien, tael, yuan, fen))

struct CoinColumn {
  const char* key;
  const char* name;
  int fen;
  TreasureCell TreasureType::* cell;
  std::int64_t CoinsFound::* count;
};
inline constexpr std::array<CoinColumn, 4> kCoinColumns = {{
    {"fen", "fen", 1, &TreasureType::fen, &CoinsFound::fen},
    {"yuan", "yuan", 5, &TreasureType::yuan, &CoinsFound::yuan},
    {"tael", "tael", 100, &TreasureType::tael, &CoinsFound::tael},
    {"chien", "ch'ien", 1000, &TreasureType::chien, &CoinsFound::chien},
}};

// Gems and art have a worth and no id, by which a split knows to deal them out.
struct ValuableColumn {
  const char* key;
  const char* name;
  TreasureCell TreasureType::* cell;
  Table<Valuable> TreasureTables::* worths;
};
inline constexpr std::array<ValuableColumn, 2> kValuableColumns = {{
    {"gems", "Gem", &TreasureType::gems, &TreasureTables::gems},
    {"art", "Art object", &TreasureType::art, &TreasureTables::art_objects},
}};

// A treasure, or without a type one magic item.
struct Hoard {
  std::string name;
  Maybe<TreasureType> type;
  CoinsFound coins;
  std::int64_t valuables = 0;  // what its gems and art were worth, in fen
  Parcel left;                 // what nobody has taken yet
};
BOOST_DESCRIBE_STRUCT(Hoard, (), (name, type, coins, valuables, left))

// Some types are rolled for each of the `creatures`.
Hoard roll_treasure(Play& play, const Rules& rules, const TreasureType& type, int creatures);
Hoard create_treasure(Play& play, const Rules& rules);
Hoard create_magic_item(Play& play, const Rules& rules);

void describe(Sheet& sheet, const Hoard& hoard, const Rules& rules);
// Its coins and wares, which it adds to the stat block too.
void describe_contents(Sheet& sheet, const Hoard& hoard, const Rules& rules);
void describe_users(Sheet& sheet, const Ware& ware, const Rules& rules);
// The experience that it gave when it was found.
Sum treasure_experience(const Hoard& hoard, const Rules& rules);

inline void audit(Findings& /*findings*/, const Hoard& /*hoard*/, const Rules& /*rules*/) {}
void verify(const Hoard& hoard, const Rules& rules);

inline Parcel holdings(const Hoard& hoard, const Rules& /*rules*/) { return hoard.left; }
bool gain(Hoard& hoard, const Ware& ware, const Rules& rules);
void gain_money(Hoard& hoard, std::int64_t amount, const Rules& rules);
void gain_experience(Scene& scene, Hoard& hoard, std::int64_t amount, const Rules& rules);

}  // namespace kiai::oa
