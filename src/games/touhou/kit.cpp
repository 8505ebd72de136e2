#include "games/touhou/kit.hpp"

#include "games/touhou/broomstick.hpp"
#include "games/touhou/ledger.hpp"
#include "games/touhou/magic.hpp"
#include "games/touhou/wishes.hpp"

namespace kiai::touhou {
namespace {

void buy_broomstick(Build& build, const BroomModel& model, int& room, Chance& chance) {
  if (model.minor_items > room || count_bought(build, Aisle::broomstick) > 0) return;
  build.buy(model);
  Broomstick broom = broomstick_in(build.bought());
  if (broom.fittings.empty()) {
    suggest_fittings(broom, (room - model.minor_items + 1) / 2, chance, build.rules);
    for (const auto& lot : broom.fittings) build.buy(*lot.item);
  }
  room = static_cast<int>(outfit(build).minor_items.left());
}

constexpr int kWeaponsWanted = 2;

// How much more gear she has a use for.
struct GearWanted {
  int trinkets = 4;
  int weapons = kWeaponsWanted;
  bool armor = true;

  void got(const Gear& gear) {
    if (gear.skill) --weapons;
    if (gear.armor > 0) armor = false;
    if (!gear.skill && gear.armor == 0) --trinkets;
  }
  [[nodiscard]] bool includes(const Gear& gear, bool handy) const {
    if (gear.skill) return handy && weapons > 0;
    return gear.armor > 0 ? armor : trinkets > 0;
  }
};

}  // namespace

int liking(const Spell& spell, const Theme& theme) {
  return among(theme.motifs, spell.motif) ? 40 : spell.motif == Motif::any ? 6 : 1;
}

// She learns nothing that she could hardly hope to control.
void suggest_spells(Build& build, Chance& chance) {
  if (build.castings().empty()) return;
  Spellbook book(build);
  const int reach = 22 + 3 * dynamic_rank_at(build, build.level);
  const auto fits = [&](const Spell& spell) {
    const Attribute* by = build.ranks(spell) == 0 ? book.room_for(spell) : nullptr;
    return by != nullptr && (!by->casting->dynamic() || spell.dc <= reach);
  };
  Wishes wishes(build, Aisle::spell);
  for (const Spell* spell : build.rules.all_spells) {
    const bool thinkable = build.castings().front()->casting->dynamic() ||
                           suits(*spell, *build.who.theme) ||
                           (build.who.second_theme && suits(*spell, *build.who.second_theme));
    if (thinkable && fits(*spell) && count_of(build.who.innate_spells, *spell) == 0)
      wishes.add(*spell, liking(*spell, *build.who.theme) * (2 + spell->level.value_or(0)));
  }
  const auto wanted = [&] {
    return std::ssize(book.known) < 5 + build.level && book.slots.left() + book.points.left() > 0;
  };
  wishes.pursue(chance, wanted, [&](const Offer& offer, int) {
    if (!fits(as<Spell>(offer))) return false;
    build.buy(offer);
    book.learn(as<Spell>(offer));
    return false;
  });
}

void suggest_gear(Build& build, Chance& chance) {
  int room = static_cast<int>(outfit(build).minor_items.left());
  GearWanted wanted;
  // In play she has no use for a second suit of armor.
  for (const auto& lot : build.who.career ? build.held(Aisle::gear) : Basket<Offer>())
    wanted.got(as<Gear>(*lot.item));
  const auto& likes = build.who.class_->likes;
  const auto take = [&](const Offer& offer, int /*weight*/) {
    const auto& gear = as<Gear>(offer);
    const bool handy = has(likes, gear) || (gear.skill && build.ranks(*gear.skill) > 0);
    if (!wanted.includes(gear, handy) || gear.minor_items > room || build.ranks(gear) > 0)
      return false;
    build.buy(gear);
    room -= gear.minor_items;
    wanted.got(gear);
    return false;
  };
  for (const Offer* offer : likes) {
    if (offer->aisle == Aisle::gear) take(*offer, 0);
  }
  const auto trained = [&](const Gear& it) {
    return build.ranks(*it.skill) > 0 && it.minor_items <= room ? it.favour : 0;
  };
  if (wanted.weapons == kWeaponsWanted) {
    if (const Gear* weapon = chance.favoured(rows_of<Gear>(build.rules.weapons), trained))
      take(*weapon, 0);
  }
  const BroomModel& model = chance.one_of(build.rules.broomsticks.rows);
  const bool fights = build.who.class_->attack->twelfths > 6;
  if (!fights || room > 8 + model.minor_items) buy_broomstick(build, model, room, chance);
  Wishes(build, Aisle::gear).pursue(chance, [&] { return room > 0 || wanted.trinkets > 0; }, take);
}

}  // namespace kiai::touhou
