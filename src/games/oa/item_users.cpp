#include "base/words.hpp"
#include "games/oa/armor.hpp"
#include "games/oa/foes.hpp"
#include "games/oa/magic_items.hpp"
#include "games/oa/treasure.hpp"
#include "games/oa/weapons.hpp"
#include "games/oa/world.hpp"

namespace kiai::oa {
namespace {

std::string users_in_words(const MagicItem& item) {
  std::vector<std::string> names;
  names.reserve(item.users.size());
  for (const Calling calling : item.users) names.push_back(name_of(calling));
  return "Only a " + list_of(names, "or") + " can use it";
}

std::string barbarian_limit(const MagicItem& item) {
  if (item.barbarian == 0) return "A barbarian will not use it";
  return fmt::format("A barbarian will not use it before level {}", item.barbarian);
}

// Of the book's own items a monk uses only those that say so.
bool is_denied_to_monks(const MagicItem& item, const Rules& rules) {
  return item.table == &rules.oriental_items && item.users.empty() && !item.monks;
}

Bar ordinary_bar(const Ware& ware, const Character& character, const Rules& rules) {
  if (const Weapon* weapon = row_with_id(rules.weapons, ware.base))
    return weapon_bar(character, *weapon);
  if (const Armor* armor = row_with_id(rules.armor, ware.base)) return armor_bar(character, *armor);
  return std::nullopt;
}

// The classes that may not use the ordinary item.
std::vector<std::string> classes_barred(const Ware& ware, const Rules& rules) {
  std::vector<std::string> names;
  for (const Class& cls : rules.classes) {
    if (!cls.covers.empty()) continue;
    const Race any_race{};
    Character sample;
    sample.race = &any_race;
    sample.careers.push_back({.class_ = &cls});
    if (ordinary_bar(ware, sample, rules)) names.push_back(uncapitalized(cls.name));
  }
  return names;
}

}  // namespace

std::string why_unusable(const Ware& ware, const Character& character, const Rules& rules) {
  if (const Bar bar = ordinary_bar(ware, character, rules)) return bar->reason.str();
  const MagicItem* item = magic_row_of(ware, rules);
  if (item == nullptr) return {};
  const auto follows = [&](Calling calling) { return character.career(calling) != nullptr; };
  if (!item->users.empty() && std::ranges::none_of(item->users, follows))
    return users_in_words(*item);
  if (character.careers.size() == 1 && follows(Calling::monk) && is_denied_to_monks(*item, rules))
    return "A monk may not use it";
  const Career* barbarian = character.career(Calling::barbarian);
  if (barbarian != nullptr && (item->barbarian == 0 || barbarian->level < item->barbarian))
    return barbarian_limit(*item);
  const Weapon* chosen = character.training.chosen_weapon;
  if (follows(Calling::kensai) && chosen != nullptr && chosen->id == ware.base)
    return "A kensai never uses a magic weapon of the chosen kind";
  return {};
}

void describe_users(Sheet& sheet, const Ware& ware, const Rules& rules) {
  if (!sheet.full()) return;
  sheet.section("Who may use it");
  const MagicItem* item = magic_row_of(ware, rules);
  if (const auto barred = classes_barred(ware, rules); !barred.empty())
    sheet.note("", "It is not for a " + list_of(barred, "or") + '.');
  if (item == nullptr) return;
  if (!item->users.empty()) return sheet.note("", users_in_words(*item) + '.');
  sheet.note("", barbarian_limit(*item) + '.');
  if (is_denied_to_monks(*item, rules)) sheet.note("", "A monk may not use it.");
  if (item->sort == ItemSort::weapon)
    sheet.note("", "A kensai never uses a magic weapon of the chosen kind.");
  if (item->listed_in.empty()) return;
  Grid users{{"Class", "Uses that book's items"}};
  for (const Row& row : rules.item_users) users.add({row.name, row.about}, row.cite());
  sheet.grid(std::move(users));
}

}  // namespace kiai::oa
