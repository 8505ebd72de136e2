#include "games/samurai/derived.hpp"

namespace kiai::samurai {
namespace {

constexpr Cite kDerived{"GENPEI, step 2b"};

// Pendragon rounds to the nearest, and halves up.
int divided(int number, const Figure& divisor) {
  return (2 * number + divisor.value) / (2 * divisor.value);
}

Sum share(std::string_view names, int first, int second, const Figure& divisor) {
  return {divided(first + second, divisor),
          {"{}: ({} + {}) / {}, rounded", names, first, second, divisor.value},
          divisor.cite()};
}

}  // namespace

Sum hit_points(const Body& body) {
  Sum sum(body.con, "CON", kDerived);
  sum.add(body.siz, "SIZ", kDerived);
  return sum;
}

Sum unconscious(int hit_points, const Rules& rules) {
  const Figure& divisor = rules.figure[Fig::unconscious_divisor];
  return {divided(hit_points, divisor),
          {"hit points: {} / {}, rounded", hit_points, divisor.value},
          divisor.cite()};
}

Sum movement(const Body& body, const Rules& rules) {
  return share("STR and DEX", body.str, body.dex, rules.figure[Fig::move_divisor]);
}

Sum damage_dice(const Body& body, const Rules& rules) {
  return share("STR and SIZ", body.str, body.siz, rules.figure[Fig::damage_divisor]);
}

Sum healing(const Body& body, const Rules& rules) {
  return share("CON and STR", body.con, body.str, rules.figure[Fig::healing_divisor]);
}

int damage_dice(const Weapon& weapon, int own_dice) {
  return weapon.fixed_dice > 0 ? weapon.fixed_dice : std::max(own_dice + weapon.extra_dice, 1);
}

}  // namespace kiai::samurai
