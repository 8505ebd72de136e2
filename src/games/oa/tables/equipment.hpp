#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/table.hpp"

namespace kiai::oa {

// Anything on the price list.
struct Item : Row {
  enum class Kind { goods, weapon, armor };

  int price = 0;   // in fen; 0 if the book gives none
  int weight = 0;  // in coins, ten to the pound; the book weighs only arms and armor
  bool horse = false;
  Kind kind = Kind::goods;
};
BOOST_DESCRIBE_STRUCT(Item, (Row), (price, weight, horse))

// So many attacks in so many rounds.
struct Rate {
  int attacks = 0;
  int rounds = 1;

  static Rate parse(std::string_view text);  // "2", "3/2"
  [[nodiscard]] std::string str() const;
  // The smaller number comes first: 3/2 is 1, 2, 1, 2.
  [[nodiscard]] int in_round(int round) const {
    return round * attacks / rounds - (round - 1) * attacks / rounds;
  }
  friend bool operator==(Rate, Rate) = default;
};

struct Ammunition : Item {
  int bundle = 1;     // how many the price buys; the weight is the whole bundle's
  Dice damage;        // if not the launcher's usual
  Dice large_damage;  // likewise
};
BOOST_DESCRIBE_STRUCT(Ammunition, (Item), (bundle, damage, large_damage))

// A column of the missile specialist's table.
struct SpecialistRate : Row {
  std::vector<Rate> rates;  // at levels 1, 7 and 13
};
BOOST_DESCRIBE_STRUCT(SpecialistRate, (Row), (rates))

struct Melee {
  std::string length;  // in feet, as the book gives it
  std::string space;
  std::string speed;
  std::vector<int> against;  // armor classes 0 to 10
};
BOOST_DESCRIBE_STRUCT(Melee, (), (length, space, speed, against))

BOOST_DEFINE_ENUM_CLASS(Launcher, hurled, bow, crossbow, other)

struct Missile {
  Launcher launcher{};
  Rate rate;
  std::vector<int> ranges;  // in feet: short, medium, long; 0 where there is none
  std::vector<int> against;
  const SpecialistRate* specialist = nullptr;
  Maybe<Ammunition> ammunition;
};
BOOST_DESCRIBE_STRUCT(Missile, (), (launcher, rate, ranges, against, specialist, ammunition))

struct Weapon : Item {
  Weapon() { kind = Kind::weapon; }

  Dice damage;  // a launcher's is that of its usual ammunition
  Dice large_damage;
  std::optional<Melee> melee;
  std::optional<Missile> missile;
  bool two_handed = false;
  bool ninja = false;
  bool style_only = false;  // usable only within a martial arts style
  bool maneuvers = false;   // can perform Weapon maneuvers
  bool sword = false;
  int stock = 1;           // how many of it, or of its ammunition's bundles, a fighter carries
  int wielder_height = 0;  // the least, in inches
  int wielder_weight = 0;  // the least, in pounds

  [[nodiscard]] const Ammunition* ammunition() const {
    return missile ? missile->ammunition.row : nullptr;
  }
};
BOOST_DESCRIBE_STRUCT(Weapon, (Item),
                      (damage, large_damage, melee, missile, two_handed, ninja, style_only,
                       maneuvers, sword, stock, wielder_height, wielder_weight))

BOOST_DEFINE_ENUM_CLASS(Area, suit, torso, thighs, arms, shoulders, shins, shield, head, back)
BOOST_DEFINE_ENUM_CLASS(Bulk, non_bulky, fairly_bulky, bulky)

struct Armor : Item {
  Armor() { kind = Kind::armor; }

  Area area{};
  int steps = 0;  // by how much it betters armor class
  Bulk bulk{};
  int move = 0;  // in inches; 0 if the book rates none
  bool metal = false;
  std::vector<const Armor*> needs;  // it hangs from one of these
};
BOOST_DESCRIBE_STRUCT(Armor, (Item), (area, steps, bulk, move, metal, needs))

inline const Weapon* as_weapon(const Item& item) {
  return item.kind == Item::Kind::weapon ? static_cast<const Weapon*>(&item) : nullptr;
}
inline const Armor* as_armor(const Item& item) {
  return item.kind == Item::Kind::armor ? static_cast<const Armor*>(&item) : nullptr;
}

struct Coin : Row {
  int fen = 0;
};
BOOST_DESCRIBE_STRUCT(Coin, (Row), (fen))

// What a character made above first level has earned.
struct Means : Row {
  int fen = 0;
};
BOOST_DESCRIBE_STRUCT(Means, (Row), (fen))

}  // namespace kiai::oa
