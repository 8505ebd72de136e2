#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/samurai/rules.hpp"
#include "rules/family.hpp"

namespace kiai {
class Play;
class Sheet;
}  // namespace kiai

namespace kiai::samurai {

BOOST_DEFINE_ENUM_CLASS(Method, rolled, bought)

// A value that was given outright, as it stands when play begins.
struct Given {
  const Quality* quality = nullptr;
  int value = 0;
};
BOOST_DESCRIBE_STRUCT(Given, (), (quality, value))

struct Windfall {
  const Luck* luck = nullptr;
  std::optional<int> count;
  std::string name;
};
BOOST_DESCRIBE_STRUCT(Windfall, (), (luck, count, name))

// A year of training before play.
struct Year {
  int practice = 0;  // the skill points that the die offered
  Basket<Quality> gains;
};
BOOST_DESCRIBE_STRUCT(Year, (), (practice, gains))

struct Samurai {
  Name name;
  Sex sex{};
  int age = 0;
  const Culture* culture = nullptr;
  const Religion* religion = nullptr;
  std::string region;
  std::string liege;

  const FatherClass* father_class = nullptr;
  int son_number = 0;
  const Characteristic* characteristic = nullptr;
  std::vector<Windfall> luck;
  int inherited_kao = 0;
  std::optional<int> given_kao;

  Method method{};
  std::vector<Given> given;
  Basket<Statistic> bought;
  Basket<Quality> rolls;      // before modifiers; of a pair of traits, the side that was rolled
  Basket<Quality> inherited;  // the bonuses of the father's class, as they fell
  Basket<Quality> skill_points;
  std::vector<Year> years;
  Basket<Quality> bonus_points;

  const Outfit* outfit = nullptr;
  const Armor* armor = nullptr;
  Basket<Weapon> weapons;
  Basket<Good> goods;

  // Of either side, if it is a trait.
  [[nodiscard]] bool is_given(const Quality& quality) const;
};
BOOST_DESCRIBE_STRUCT(Samurai, (),
                      (name, sex, age, culture, religion, region, liege, father_class, son_number,
                       characteristic, luck, inherited_kao, given_kao, method, given, bought, rolls,
                       inherited, skill_points, years, bonus_points, outfit, armor, weapons, goods))

// The other side of a trait; null for any other quality.
inline const Trait* opposite_of(const Quality& quality) {
  return quality.kind == Quality::Kind::trait ? static_cast<const Trait&>(quality).opposite
                                              : nullptr;
}

inline bool Samurai::is_given(const Quality& quality) const {
  return std::ranges::any_of(given, [&](const Given& each) {
    return each.quality == &quality || each.quality == opposite_of(quality);
  });
}

Samurai create(Play& play, const Rules& rules);
void describe(Sheet& sheet, const Samurai& samurai, const Rules& rules);
void audit(Findings& findings, const Samurai& samurai, const Rules& rules);
void verify(const Samurai& samurai, const Rules& rules);

}  // namespace kiai::samurai
