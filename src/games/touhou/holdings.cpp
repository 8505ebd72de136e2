#include "games/touhou/holdings.hpp"

#include "base/words.hpp"
#include "games/touhou/build.hpp"
#include "games/touhou/limits.hpp"
#include "games/touhou/reserves.hpp"
#include "rules/fields.hpp"

// A ware has no room for a design, so its `base` spells one out by the ids of its rows:
// "type=weapon;base=katana;bonus=2;tech=homing:1", or "fittings=hangseat:1;izumo-mk-ii;6" with a
// broomstick's model and any damage.
namespace kiai::touhou {
namespace {

constexpr std::string_view kDesignPrefix = "type=";
constexpr std::string_view kFittings = "fittings=";

template <class R>
const R& row_called(std::string_view id, const std::vector<const R*>& rows) {
  const auto row = std::ranges::find(rows, id, &Row::id);
  if (row == rows.end()) refuse("The new owner's rules have no \"{}\".", clip(id, 60));
  return **row;
}

template <class R>
std::vector<const R*> rows_for(const Rules& rules) {
  if constexpr (std::same_as<R, ItemType>) {
    return rows_of<R>(rules.item_types);
  } else if constexpr (std::same_as<R, Use>) {
    return rows_of<R>(rules.item_uses);
  } else if constexpr (std::same_as<R, Property>) {
    return rules.properties;
  } else if constexpr (std::same_as<R, Spell>) {
    return rules.all_spells;
  } else if constexpr (std::same_as<R, Skill>) {
    return rows_of<R>(rules.skills);
  } else if constexpr (std::same_as<R, Feat>) {
    return rows_of<R>(rules.feats);
  } else if constexpr (std::same_as<R, Attribute>) {
    return rows_of<R>(rules.attributes);
  } else if constexpr (std::same_as<R, Gear>) {
    return rows_of<R>(rules.weapons, rules.armor);
  } else {
    return rows_of<R>(rules.accessories, rules.runes);
  }
}

std::string spelled(int number) { return number == 0 ? "" : std::to_string(number); }
std::string spelled(const std::string& text) { return text; }
std::string spelled(const Row* row) { return row == nullptr ? "" : row->id; }
template <class R>
std::string spelled(const Basket<R>& basket) {
  std::vector<std::string> lots;
  lots.reserve(basket.size());
  for (const auto& [row, count] : basket) lots.push_back(fmt::format("{}:{}", row->id, count));
  return join(lots, ",");
}

void read(std::string_view text, int& number, const Rules& /*rules*/) {
  const std::int64_t value = to_integer(text).value_or(-1);
  if (value < 0 || value > kMostInLot) refuse("\"{}\" is no number for an item.", clip(text, 60));
  number = static_cast<int>(value);
}
void read(std::string_view text, bool& flag, const Rules& /*rules*/) { flag = !text.empty(); }
void read(std::string_view text, std::string& words, const Rules& /*rules*/) { words = text; }
template <class R>
void read(std::string_view text, const R*& row, const Rules& rules) {
  row = &row_called(text, rows_for<R>(rules));
}
template <class R>
void read(std::string_view text, Maybe<R>& maybe, const Rules& rules) {
  read(text, maybe.row, rules);
}
template <class R>
void read(std::string_view text, Basket<R>& basket, const Rules& rules) {
  for (const std::string_view lot : split(text, ",")) {
    const std::size_t colon = lot.find(':');
    int count = 0;
    read(lot.substr(colon + 1), count, rules);
    add_to(basket, row_called(lot.substr(0, colon), rows_for<R>(rules)), count);
  }
}

// All but its name, and how its owner came by it.
void for_each_part(auto& item, const auto& visit) {
  for_each_field<Item>([&](std::string_view key, auto field) {
    using Part = std::remove_cvref_t<decltype(item.*field.pointer)>;
    if constexpr (!kIs<Part, std::optional> && !std::same_as<Part, Maybe<Wondrous>>) {
      if (key != "name" && key != "temporary") visit(key, item.*field.pointer);
    }
  });
}

Ware ware_of(const Offer& thing, int count) {
  return {thing.id, thing.name, count, thing.about, std::string(thing.cite().source)};
}

Ware ware_of(const Item& item) {
  if (item.printed) return ware_of(*item.printed, 1);
  std::vector<std::string> parts;
  for_each_part(item, [&](std::string_view key, const auto& part) {
    if (const std::string text = spelled(part); !text.empty())
      parts.push_back(fmt::format("{}={}", key, text));
  });
  const Reserve reserve = reserve_of(item);
  return {.name = item.name,
          .about = effect_of(item),
          .source = std::string(law::kItems),
          .base = join(parts, ";"),
          .charges = item.used && reserve.lasts ? std::optional(reserve.left) : std::nullopt};
}

Ware ware_of(const Broomstick& broom, int damage = 0) {
  Ware ware = ware_of(*broom.model, 1);
  if (broom.fittings.empty() && damage == 0) return ware;
  if (!broom.fittings.empty()) ware.name += " with fittings";
  ware.about = summary(broom);
  ware.base = fmt::format("{}{};{}", kFittings, spelled(broom.fittings), broom.model->id);
  if (damage == 0) return ware;
  ware.about += fmt::format("; {} damage", damage);
  ware.base += fmt::format(";{}", damage);
  return ware;
}

Item item_in(const Ware& ware, const Rules& rules) {
  Item item{.name = ware.name, .type = &rules.item_types.rows.front()};
  for (const std::string_view entry : split(ware.base, ";")) {
    const std::size_t sign = entry.find('=');
    for_each_part(item, [&](std::string_view key, auto& part) {
      if (key == entry.substr(0, sign)) read(entry.substr(sign + 1), part, rules);
    });
  }
  if (ware.charges) item.used = std::max(reserve_of(item).full - *ware.charges, 0);
  verify(item, rules);
  return item;
}

// A potion that was bought is held as the item that it became.
bool is_ware(const Offer& offer) {
  return is_possession(offer) && offer.boon(&Boons::potions) == 0;
}

// Copies are used one after another, and those that have been say what is left in them.
void add_copies(Parcel& parcel, const Offer& thing, int count, const Character& who,
                const Rules& rules) {
  const Reserve reserve = reserve_of(thing, who, rules);
  const int each = capacity(thing, rules);
  for (int used = reserve.lasts ? reserve.full - reserve.left : 0; used > 0; used -= each) {
    Ware ware = ware_of(thing, 1);
    ware.charges = std::max(each - used, 0);
    add_to(parcel.wares, ware);
    --count;
  }
  add_to(parcel.wares, ware_of(thing, count));
}

// What was found goes before what was bought, whose points then come back.
void change(Character& who, const Offer& thing, int count) {
  if (count > 0) return receive(who, thing, count);
  add_to(who.purchases, thing, std::min(count_of(who.gained, thing) + count, 0));
  add_to(who.gained, thing, count);
}

// Only one of a model can be damaged, as the sheet tells its copies apart by nothing else.
void change_broomstick(Character& who, const Ware& ware, const Rules& rules) {
  const std::vector<std::string_view> parts = split(ware.base, ";");
  const BroomModel& model =
      row_called(parts.size() > 1 ? parts[1] : "", rows_of<BroomModel>(rules.broomsticks));
  Basket<Offer> things;
  read(parts[0].substr(kFittings.size()), things, rules);
  add_to(things, model);
  for (const auto& [thing, count] : things)
    change(who, *thing, std::min(count, kMostRanks + 1) * ware.count);
  if (parts.size() < 3) return;
  int damage = 0;
  read(parts[2], damage, rules);
  if (ware.count > 1 || (ware.count > 0 && count_of(who.broom_damage, model) > 0))
    refuse("{} can keep only one damaged {}. Repair one first.", who.name, model.name);
  add_to(who.broom_damage, model, ware.count > 0 ? damage : -kMostInLot);
}

void change_items(Character& who, const Ware& ware, const Rules& rules) {
  for (int left = ware.count; left > 0; --left) receive(who, item_in(ware, rules));
  int lost = -ware.count;
  std::erase_if(who.items, [&](const Item& it) {
    const Ware held = ware_of(it);
    return it.name == ware.name && held.base == ware.base && held.charges == ware.charges &&
           lost-- > 0;
  });
  if (Build(who, rules).boon(&Boons::attack_dice) <= 0) who.special_attack.clear();
}

// It can take back only itself.
bool hand_over(std::optional<bool>& handed_over, Ware self, const Ware& ware) {
  self.count = handed_over ? 1 : -1;
  if (ware != self) return false;
  handed_over = handed_over ? std::nullopt : std::optional(true);
  return true;
}

}  // namespace

void receive(Character& who, const Offer& thing, int count) {
  if (count > kMostRanks - count_of(who.gained, thing))
    refuse("Nobody can hold more than {} of {}.", kMostRanks, thing.name);
  // What an earlier one had used is not held against her first.
  if (count_of(who.gained, thing) + count_of(who.purchases, thing) == 0)
    add_to(who.used, thing, -kMostInLot);
  add_to(who.gained, thing, count);
}

void receive(Character& who, Item item) {
  if (item.printed) return receive(who, *item.printed);
  if (who.cards.size() + who.items.size() >= kMostDesigns)
    refuse("Nobody can hold more than {} cards and designed items.", with_commas(kMostDesigns));
  item.found = true;
  who.items.push_back(std::move(item));
}

Parcel holdings(const Character& who, const Rules& rules) {
  Basket<Offer> things = who.gained;
  for (const auto& [offer, count] : who.purchases) {
    if (is_ware(*offer)) add_to(things, *offer, count);
  }
  Parcel parcel;
  Basket<BroomModel> damaged = who.broom_damage;
  if (const Broomstick broom = broomstick_in(things); broom.model != nullptr) {
    add_to(parcel.wares, ware_of(broom, count_of(damaged, *broom.model)));
    add_to(damaged, *broom.model, -kMostInLot);
    add_to(things, *broom.model, -1);
    for (const auto& [fitting, count] : broom.fittings) add_to(things, *fitting, -count);
  }
  for (const auto& [model, damage] : damaged) {
    if (count_of(things, *model) == 0) continue;
    add_to(parcel.wares, ware_of(Broomstick{model}, damage));
    add_to(things, *model, -1);
  }
  for (const auto& [thing, count] : things) add_copies(parcel, *thing, count, who, rules);
  for (const Item& item : who.items) add_to(parcel.wares, ware_of(item));
  return parcel;
}

bool gain(Character& who, const Ware& ware, const Rules& rules) {
  if (ware.base.starts_with(kDesignPrefix)) {
    change_items(who, ware, rules);
    return true;
  }
  if (ware.base.starts_with(kFittings)) {
    change_broomstick(who, ware, rules);
    return true;
  }
  const auto thing = std::ranges::find_if(
      rules.offers, [&](const Offer* it) { return it->id == ware.id && is_ware(*it); });
  if (thing == rules.offers.end() || ware.plus) return false;
  const int each = capacity(**thing, rules);
  if (ware.charges && (each == 0 || !Range{0, each}.contains(*ware.charges))) return false;
  change(who, **thing, ware.count);
  if (ware.charges) add_to(who.used, **thing, ware.count * (each - *ware.charges));
  return true;
}

Parcel holdings(const Item& item, const Rules& /*rules*/) {
  return item.handed_over ? Parcel() : Parcel{.wares = {ware_of(item)}};
}

bool gain(Item& item, const Ware& ware, const Rules& /*rules*/) {
  return hand_over(item.handed_over, ware_of(item), ware);
}

Parcel holdings(const Broomstick& broom, const Rules& /*rules*/) {
  return broom.handed_over ? Parcel() : Parcel{.wares = {ware_of(broom)}};
}

bool gain(Broomstick& broom, const Ware& ware, const Rules& /*rules*/) {
  return hand_over(broom.handed_over, ware_of(broom), ware);
}

}  // namespace kiai::touhou
