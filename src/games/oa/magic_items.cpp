#include "games/oa/magic_items.hpp"

#include "base/words.hpp"
#include "games/oa/foes.hpp"

namespace kiai::oa {
namespace {

void add_words(std::string& text, std::string_view words) {
  if (!text.empty() && !words.empty()) text += ' ';
  text += words;
}

std::string with_roll(Play& play, const std::string& about, const Table<>* table) {
  if (table == nullptr) return about;
  return fill_in(about, uncapitalized(play.roll_on({"detail", table->name}, *table).name));
}

Ware listed_item(Play& play, const MagicItem& item) {
  Ware ware{.id = item.id,
            .name = item.name,
            .about = with_roll(play, item.about, item.roll_on),
            .source = item.listed_in.empty() ? item.cite().str() : item.listed_in};
  if (item.chance >= 100 ||
      play.roll({"chance", {"A further power ({}%)", item.chance}}, d(100)) <= item.chance) {
    add_words(ware.about, item.also);
    if (!item.charges.none()) ware.charges = play.roll("charges", item.charges);
  }
  if (!item.worth.none()) ware.worth = play.roll({"worth", "Worth in fen"}, item.worth);
  return ware;
}

// A weapon or armor, as its properties are added to it.
class Arms {
 public:
  Arms(Play& play, const ArmsType& type, const Item* ordinary)
      : play_(play),
        price_(ordinary != nullptr ? ordinary->price : 0),
        ware_{.name = type.name, .count = play.roll("count", type.count), .base = type.id} {}

  void add(const ArmsProperty& property) {
    std::string about = with_roll(play_, property.about, property.roll_on);
    if (!property.figure.none())
      about = fill_in(about, play_.roll({"figure", property.name}, property.figure));
    add_words(ware_.about, about);
    add_words(titles_, property.title);
    if (property.plus) ware_.plus = std::max(*property.plus, ware_.plus.value_or(*property.plus));
    if (!property.charges.none()) ware_.charges = play_.roll("charges", property.charges);
    if (!property.price_times.none() && price_ > 0) {
      const int times = play_.roll({"price", "Times the usual price"}, property.price_times);
      ware_.worth = std::min(std::int64_t{price_} * times, kMostInPurse);
    }
    ware_.source = property.cite().str();
  }
  void set_plus(int plus) { ware_.plus = plus; }

  Ware finish() && {
    if (ware_.plus.value_or(0) != 0) ware_.name += fmt::format(" {:+}", *ware_.plus);
    add_words(ware_.name, titles_);
    return std::move(ware_);
  }

 private:
  Play& play_;
  int price_;
  Ware ware_;
  std::string titles_;
};

// "+1" would be read as a roll of 1.
const ArmsProperty& roll_property(Play& play, const Table<ArmsProperty>& table) {
  if (const auto pin = play.pin_text("property"); pin && pin->starts_with('+'))
    refuse("property: write plus-{} for that bonus, or a bare number for a roll.", pin->substr(1));
  return play.roll_on({"property", table.name}, table);
}

// `prepare` has seen to it that a plain magical row is there to be rolled.
const ArmsProperty& roll_plain_magic(Play& play, const Table<ArmsProperty>& table) {
  for (int attempt = 1;; ++attempt) {
    const ArmsProperty& row = play.roll_on({"roll", attempt, table.name}, table);
    if (row.plus && row.again == 0) return row;
  }
}

Ware magic_armor(Play& play, const Rules& rules, const MagicItem& kind) {
  const ArmsType& type = play.roll_on("armor", rules.magic_armor);
  if (!type.listed_in.empty())
    return {.id = kind.id, .name = type.name, .about = "Roll it there.", .source = type.listed_in};
  const Armor* armor = row_with_id(rules.armor, type.id);
  Arms arms(play, type, armor);
  const ArmsProperty& property = roll_property(play, rules.armor_properties);
  const bool piece = armor != nullptr && armor->area != Area::suit && armor->area != Area::shield;
  if (piece && (property.special || property.plus > 1)) {
    ArmsProperty plain;
    plain.table = property.table;
    plain.plus = 1;
    arms.add(plain);
  } else if (property.special) {
    const ArmsProperty& special = play.roll_on("special", rules.special_armor);
    arms.add(special);
    if (special.rolled_plus != RolledPlus::none) {
      const auto scope = play.scope("plus");
      const int plus = *roll_plain_magic(play, rules.armor_properties).plus;
      arms.set_plus(special.rolled_plus == RolledPlus::bonus ? plus : -plus);
    }
  } else {
    arms.add(property);
  }
  return std::move(arms).finish();
}

Ware magic_weapon(Play& play, const Rules& rules, const WeaponFamily& family) {
  const ArmsProperty& property = play.is_pinned("rare_property")
                                     ? play.choose("rare_property", rules.rare_properties)
                                     : roll_property(play, *family.properties);
  const ArmsType& type = play.roll_on("weapon", *family.types);
  const Item* ordinary = row_with_id(rules.weapons, type.id);
  Arms arms(play, type, ordinary != nullptr ? ordinary : row_with_id(rules.ammunition, type.id));
  if (property.again == 0) arms.add(property);
  std::vector<const ArmsProperty*> given;
  for (int i = 1; i <= property.again; ++i) {
    const auto scope = play.scope({"property", i});
    const ArmsProperty& more = roll_plain_magic(play, *family.properties);
    if (has(given, more)) continue;
    given.push_back(&more);
    arms.add(more);
  }
  return std::move(arms).finish();
}

Ware item_of_kind(Play& play, const Rules& rules, const MagicItem& kind) {
  if (kind.oriental) return listed_item(play, play.roll_on("item", rules.oriental_items));
  if (kind.sort == ItemSort::armor) return magic_armor(play, rules, kind);
  if (kind.sort == ItemSort::weapon)
    return magic_weapon(play, rules, play.roll_on("weapon_class", rules.magic_weapons));
  return listed_item(play, kind);
}

const MagicItem* kind_of_sort(const Rules& rules, ItemSort sort) {
  const auto kind = std::ranges::find(rules.magic_items, sort, &MagicItem::sort);
  return kind == rules.magic_items.end() ? nullptr : &*kind;
}

// The class of weapons whose table has the one that a pin names.
const WeaponFamily& family_of_pinned_weapon(Play& play, const Rules& rules) {
  std::vector<std::pair<const ArmsType*, const WeaponFamily*>> all;
  for (const WeaponFamily& family : rules.magic_weapons) {
    for (const ArmsType& type : *family.types) all.emplace_back(&type, &family);
  }
  const auto option = [&](int i) { return Option::of(*all[i].first); };
  return *all[*play.foresee("weapon", Options{static_cast<int>(all.size()), option})].second;
}

}  // namespace

// Choosing by the width of each range is the same as rerolling the other sorts.
Ware roll_magic_item(Play& play, const Rules& rules, std::span<const ItemSort> among) {
  const Ask ask{"kind", "Kind of magic item"};
  if (among.empty()) return item_of_kind(play, rules, play.roll_on(ask, rules.magic_items));
  std::vector<const MagicItem*> kinds = rows_of<MagicItem>(rules.magic_items);
  std::erase_if(kinds, [&](auto* kind) { return std::ranges::count(among, kind->sort) == 0; });
  const auto width = [&](const MagicItem& kind) {
    return std::min(kind.range.high, rules.magic_items.dice.max()) - kind.range.low + 1;
  };
  return item_of_kind(play, rules, play.choose(ask, kinds, {.weight = width}));
}

Ware choose_magic_item(Play& play, const Rules& rules) {
  const auto named = [&](const char* key) {
    const auto pin = play.pin_text(key);
    return pin && !to_integer(*pin);
  };
  if (play.is_pinned("kind")) return roll_magic_item(play, rules);
  if (named("item")) {
    const auto items = rows_of<MagicItem>(rules.oriental_items, rules.changed_items);
    return listed_item(play, play.choose("item", items));
  }
  if (play.is_pinned("item")) return listed_item(play, play.roll_on("item", rules.oriental_items));
  if (named("weapon") && !play.is_pinned("weapon_class"))
    return magic_weapon(play, rules, family_of_pinned_weapon(play, rules));
  const MagicItem* armor = kind_of_sort(rules, ItemSort::armor);
  if (armor != nullptr && (play.is_pinned("armor") || play.is_pinned("special")))
    return magic_armor(play, rules, *armor);
  return roll_magic_item(play, rules);
}

const MagicItem* magic_row_of(const Ware& ware, const Rules& rules) {
  if (!ware.base.empty()) {
    if (!ware.plus) return nullptr;
    const bool armor = row_with_id(rules.armor, ware.base) != nullptr;
    return kind_of_sort(rules, armor ? ItemSort::armor : ItemSort::weapon);
  }
  for (const auto* table : {&rules.magic_items, &rules.oriental_items, &rules.changed_items}) {
    if (const MagicItem* item = row_with_id(*table, ware.id)) return item;
  }
  return nullptr;
}

// A ware may outlive its pack or come from another, so it has only its name to go by.
const ArmsProperty* property_of(const Ware& ware, const Rules& rules) {
  if (!ware.plus) return nullptr;
  const auto named_in = [&](const Table<ArmsProperty>& table) -> const ArmsProperty* {
    const auto row = std::ranges::find_if(table, [&](const ArmsProperty& it) {
      return !it.title.empty() && ware.name.ends_with(it.title);
    });
    return row == table.end() ? nullptr : &*row;
  };
  for (const WeaponFamily& family : rules.magic_weapons) {
    if (row_with_id(*family.types, ware.base) != nullptr) return named_in(*family.properties);
  }
  return named_in(rules.special_armor);
}

}  // namespace kiai::oa
