#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/samurai/career.hpp"
#include "rules/family.hpp"
#include "rules/parcel.hpp"
#include "rules/sum.hpp"

namespace kiai {
class Form;
class Play;
class Sheet;
}  // namespace kiai

namespace kiai::samurai {

BOOST_DEFINE_ENUM_CLASS(Method, rolled, bought)

// A value that was given outright: as it stands when play begins, or as it stands on paper.
struct Given {
  const Quality* quality = nullptr;
  int value = 0;
};
BOOST_DESCRIBE_STRUCT(Given, (), (quality, value))

constexpr int kHighestGiven = 99;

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

// One who was copied from paper has no rolls and no years, only given values. The rest are unknown,
// and only then may the father, the characteristic and the outfit be missing.
struct Samurai {
  std::optional<bool> from_paper;
  Name name;
  Sex sex{};
  int age = 0;
  std::string looks;
  const Culture* culture = nullptr;
  const Religion* religion = nullptr;
  std::string region;
  std::string liege;

  Maybe<FatherClass> father_class;
  std::optional<int> son_number;
  Maybe<Characteristic> characteristic;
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
  std::vector<Unlisted> other_passions;  // gained in play; the count is the value

  Maybe<Outfit> outfit;
  Maybe<Armor> armor;
  Basket<Weapon> weapons;
  Basket<Good> goods;
  std::vector<Unlisted> other_goods;
  std::optional<int> money;  // in librae
  std::optional<int> estates;

  std::optional<Career> career;
  std::optional<Kin> kin;  // it has no people until they are first needed

  [[nodiscard]] bool has_kin() const { return kin && !kin->family.people.empty(); }
  [[nodiscard]] bool knows_kao() const { return !from_paper || given_kao; }
  [[nodiscard]] std::optional<int> given_value(const Quality& quality) const {
    const auto found = std::ranges::find(given, &quality, &Given::quality);
    return found == given.end() ? std::nullopt : std::optional(found->value);
  }
  // Of either side, if it is a trait.
  [[nodiscard]] bool is_given(const Quality& quality) const;
  [[nodiscard]] bool is_known(const Quality& quality) const {
    return !from_paper || is_given(quality);
  }
};
BOOST_DESCRIBE_STRUCT(Samurai, (),
                      (from_paper, name, sex, age, looks, culture, religion, region, liege,
                       father_class, son_number, characteristic, luck, inherited_kao, given_kao,
                       method, given, bought, rolls, inherited, skill_points, years, bonus_points,
                       other_passions, outfit, armor, weapons, goods, other_goods, money, estates,
                       career, kin))

// The other side of a trait; null for any other quality.
inline const Trait* opposite_of(const Quality& quality) {
  return quality.kind == Quality::Kind::trait ? static_cast<const Trait&>(quality).opposite
                                              : nullptr;
}

// The other side of a trait that stands at `value`. Past 20, it is 0.
constexpr int other_side(int value) { return std::max(kPairTotal - value, 0); }

inline bool Samurai::is_given(const Quality& quality) const {
  return std::ranges::any_of(given, [&](const Given& each) {
    return each.quality == &quality || each.quality == opposite_of(quality);
  });
}

std::string draw_name(Chance& chance, const Culture& culture, Sex sex);

Samurai create(Play& play, const Rules& rules);
// Completes one whose name, age, culture and place in the family are settled.
Samurai raise_heir(Play& play, Samurai heir, const Rules& rules);
// The head of a house, after its founder and his heirs have passed some years.
Samurai found_dynasty(Play& play, const Rules& rules);

void describe(Sheet& sheet, const Samurai& samurai, const Rules& rules);
void audit(Findings& findings, const Samurai& samurai, const Rules& rules);
void verify(const Samurai& samurai, const Rules& rules);
void revise(Form& form, Samurai& samurai, const Rules& rules);
void make_blank(Samurai& samurai, const Rules& rules);
inline Kin* kin_of(Samurai& samurai) {
  return samurai.kin ? &*samurai.kin : &samurai.kin.emplace();
}

Sum armor_of(const Samurai& samurai, const Rules& rules);
std::string as_librae(std::int64_t amount);
std::int64_t parse_librae(std::string_view typed, const void* rules);
// A negative count takes some out.
void add_unlisted(std::vector<Unlisted>& list, std::string_view name, int count);
Parcel holdings(const Samurai& samurai, const Rules& rules);
bool gain(Samurai& samurai, const Ware& ware, const Rules& rules);
void gain_money(Samurai& samurai, std::int64_t amount, const Rules& rules);

}  // namespace kiai::samurai
