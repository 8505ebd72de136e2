#include "games/oa/weapons.hpp"

#include "base/words.hpp"
#include "games/oa/limits.hpp"

namespace kiai::oa {
namespace {

Bar size_bar(const Character& who, const Weapon& weapon) {
  if (who.height && *who.height < weapon.wielder_height) {
    return Finding{&kWeaponSize,
                   {"{} takes a height of {} inches, and this one has {}", weapon.name,
                    weapon.wielder_height, *who.height}};
  }
  if (who.weight && *who.weight < weapon.wielder_weight) {
    return Finding{&kWeaponSize,
                   {"{} takes a weight of {} lb, and this one has {}", weapon.name,
                    weapon.wielder_weight, *who.weight}};
  }
  return std::nullopt;
}

}  // namespace

Rate Rate::parse(std::string_view text) {
  constexpr int kMost = 100;
  const auto slash = text.find('/');
  const auto attacks = to_integer(text.substr(0, slash)).value_or(-1);
  const auto rounds =
      slash == std::string_view::npos ? 1 : to_integer(text.substr(slash + 1)).value_or(0);
  if (attacks < 0 || attacks > kMost || rounds < 1 || rounds > kMost) {
    refuse(R"("{}" is not a rate. Write one such as "2" or "3/2".)", text);
  }
  return {static_cast<int>(attacks), static_cast<int>(rounds)};
}

std::string Rate::str() const {
  return rounds == 1 ? std::to_string(attacks) : fmt::format("{}/{}", attacks, rounds);
}

// A ninja may use what either class may.
Bar weapon_bar(const Character& character, const Weapon& weapon) {
  if (has(character.race->barred_weapons, weapon)) {
    return Finding{&kWeapons, {"{} is too large for the {} race", weapon.name, character.race->id}};
  }
  for (const Career& career : character.careers) {
    const Class& cls = *career.class_;
    if (has(cls.weapons, weapon) == (cls.weapon_rule == Allows::only))
      return size_bar(character, weapon);
  }
  return Finding{&kWeapons,
                 {"{} is not a weapon for a {}", weapon.name, character.outward().class_->id}};
}

bool is_bow(const Weapon& weapon) {
  return weapon.missile && weapon.missile->launcher == Launcher::bow;
}

int liking(const Class& cls, const Weapon& weapon) {
  const auto& favourites = cls.favourite_weapons;
  const auto from_end = static_cast<int>(favourites.end() - std::ranges::find(favourites, &weapon));
  return from_end * from_end;
}

std::int64_t outfitted_price(const Weapon& weapon) {
  const Ammunition* ammunition = weapon.ammunition();
  if (ammunition != nullptr) return weapon.price + std::int64_t{ammunition->price} * weapon.stock;
  return std::int64_t{weapon.price} * weapon.stock;
}

}  // namespace kiai::oa
