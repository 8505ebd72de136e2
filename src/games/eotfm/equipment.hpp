#pragma once

#include <span>

#include "games/eotfm/scores.hpp"

// Step 5: equipment.
namespace kiai::eotfm {

inline constexpr Rule kLoad{"load", "A character carries one item for each point of STR or CON.",
                            "Empire of the Flaming Moon, step 5"};
inline constexpr Rule kMoney{"money", "Starting gear is bought with starting cash.",
                             "Empire of the Flaming Moon, step 1"};
inline constexpr Rule kNinjaWeapons{"ninja-weapons", "Only a genin starts with ninja weapons.",
                                    "Empire of the Flaming Moon, step 6"};

// An item that was typed in is small if its name says so: "jade comb (small)".
bool is_small(const Unlisted& item);
// In small items, several of which make a slot.
std::int64_t load_of(const Basket<Item>& gear, std::span<const Unlisted> other, const Rules& rules);
std::int64_t price_of(const Basket<Item>& gear);

Sum money_in_hand(const Character& character, int starting, const Rules& rules);
int money_of(const Character& character, const Rules& rules);
// An animal wears no armor.
Sum armor_class(const Character& character, const Sum& dex_bonus, const Rules& rules);

// What a character has to shop with.
class Shopper {
 public:
  Shopper(const Character& character, const Rules& rules);

  [[nodiscard]] Review review(const Basket<Item>& gear) const;
  void suggest(Basket<Item>& gear, Chance& chance) const;

 private:
  [[nodiscard]] std::int64_t cost(const Basket<Item>& gear) const;
  [[nodiscard]] std::int64_t room_left(const Basket<Item>& gear) const;
  // Adds a thing of this kind that the basket lacks, for at most this share of the cash left.
  bool buy(Basket<Item>& gear, Chance& chance, ItemKind kind, int percent) const;

  const Character& character_;
  const Rules& rules_;
  Abilities abilities_;
  int cash_;
  int slots_;
  bool free_;
  bool genin_;
};

}  // namespace kiai::eotfm
