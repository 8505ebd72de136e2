#include "base/words.hpp"
#include "games/oa/features.hpp"
#include "games/oa/goods.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/magic_items.hpp"
#include "games/oa/money.hpp"
#include "games/oa/new_style.hpp"
#include "games/oa/sheet.hpp"
#include "games/oa/training.hpp"
#include "games/oa/world.hpp"

namespace kiai::oa {
namespace {

// Adds a name to a list in running text: "katana, wakizashi".
void list_name(std::string& list, const Row& row) {
  if (!list.empty()) list += ", ";
  list += uncapitalized(row.name);
}

void list_lot(std::string& list, const Item& item, int count) {
  if (count < 1) return;
  list_name(list, item);
  if (count > 1) list.append(" ×").append(std::to_string(count));
}

std::string weapon_list(const Training& training) {
  std::string list;
  for (const Weapon* weapon : weapons_known(training)) {
    const int specialty = count_of(training.specialties, *weapon);
    const char* how = specialty > 1                      ? " (double specialist)"
                      : specialty > 0                    ? " (specialist)"
                      : weapon == training.chosen_weapon ? " (chosen)"
                                                         : "";
    list_name(list, *weapon);
    list += how;
  }
  return list;
}

void note_specialties(Sheet& sheet, const Training& training) {
  for (const auto& [weapon, times] : training.specialties) {
    const Launcher launcher = weapon->missile ? weapon->missile->launcher : Launcher::hurled;
    const char* text =
        launcher == Launcher::bow ? "Within 30 ft +2 to hit, and double damage +2; at short range "
                                    "+1 to hit. A readied arrow flies before initiative."
        : launcher == Launcher::crossbow
            ? "Within 60 ft +2 to hit, and double damage +2; at short range +1 to hit and damage; "
              "at medium +1 to hit. A readied shot comes before initiative."
        : weapon->melee ? "Draws it without losing a round (iaijutsu)."
                        : nullptr;
    if (text != nullptr) sheet.note(weapon->name + " specialist", text, kSpecialization);
  }
}

// What is special about the arms and armor that are carried.
void note_items(Sheet& sheet, const Subject& subject, const Basket<Item>& owned) {
  const Character& who = subject.who;
  for (const auto& [item, count] : owned) {
    const bool in_use = as_armor(*item) == nullptr || count_of(who.goods.worn, *item) > 0;
    if (in_use && !item->about.empty()) sheet.note(item->name, item->about);
  }
  if (who.goods.lent)
    sheet.note(who.goods.lent->name, "Lent by the lord, as it costs more than a new samurai has.",
               kOwnRule);
  const Weapon* required = who.outward().class_->required_specialty;
  if (required != nullptr && count_of(owned, *required) == 0)
    sheet.note("Warning", fmt::format("Owns no {} yet.", required->id));
}

std::string treasure_text(const Ware& ware, const Subject& subject) {
  std::vector<std::string> parts;
  if (!ware.about.empty()) parts.push_back(ware.about);
  if (ware.charges) parts.push_back(counted(*ware.charges, "charge") + '.');
  if (ware.worth.value_or(0) > 0)
    parts.push_back(
        fmt::format("Worth {}{}.", as_money(*ware.worth), ware.count > 1 ? " each" : ""));
  if (const std::string why = why_unusable(ware, subject.who, subject.rules); !why.empty())
    parts.push_back(fmt::format("Of no use: {}.", uncapitalized(why)));
  if (!ware.source.empty()) parts.push_back('(' + ware.source + ')');
  return join(parts, " ");
}

// A stack of missiles counts as one weapon.
void note_vow_of_poverty(Sheet& sheet, const Subject& subject) {
  std::int64_t weapons = 0;
  std::int64_t others = 0;
  for (const Ware& ware : subject.who.goods.treasures) {
    const MagicItem* item = magic_row_of(ware, subject.rules);
    if (item == nullptr) continue;
    weapons += item->sort == ItemSort::weapon ? 1 : 0;
    others += item->sort == ItemSort::weapon ? 0 : ware.count;
  }
  const auto hold_against = [&](Effect effect, std::int64_t owned, const char* what) {
    const Sum most = effect_of(subject, effect);
    if (most.terms().empty() || owned <= most.total()) return;
    sheet.note("Warning", fmt::format("Owns {}, and must give all but {} to charity.",
                                      counted(owned, what), most.total()));
  };
  hold_against(Effect::magic_weapons, weapons, "magic weapon");
  hold_against(Effect::magic_items, others, "other magic item");
}

void describe_treasures(Sheet& sheet, const Subject& subject) {
  const std::vector<Ware>& treasures = subject.who.goods.treasures;
  if (treasures.empty()) return;
  sheet.section("Treasures");
  std::vector<std::string> names;
  names.reserve(treasures.size());
  for (const Ware& ware : treasures) {
    names.push_back(ware.str());
    if (sheet.full()) sheet.note(ware.str(), treasure_text(ware, subject));
  }
  if (sheet.full()) note_vow_of_poverty(sheet, subject);
  sheet.text("treasures", "Treasures", join(names), {Show::hidden});
}

void describe_steeds(Sheet& sheet, const Subject& subject) {
  Grid grid{{"Steed", "AC", "Move", "Barding"}};
  for (const auto& [item, steed, tack, barding, count] : stable(subject)) {
    const int ac = steed->ac - (barding != nullptr ? barding->steps : 0);
    const bool half = barding != nullptr && barding->half;
    const int move = barding != nullptr ? barded_move(*steed, *barding) : steed->move;
    grid.add({count > 1 ? fmt::format("{} ×{}", item->name, count) : item->name,
              half ? fmt::format("{} ({} behind)", ac, steed->ac) : std::to_string(ac),
              fmt::format("{}\"", move), tack != nullptr ? tack->name : "None"},
             steed->cite());
  }
  sheet.grid(std::move(grid));
}

}  // namespace

void describe_training(Sheet& sheet, const Subject& subject) {
  const Character& who = subject.who;
  const Training& training = who.training;
  const Class& cls = *who.outward().class_;
  sheet.section("Proficiencies");
  const Slots slots = count_slots(subject, training);
  const Cite by_level{"Oriental Adventures, Table 56", cls.slots_status, cls.pack};
  const auto saved = slots.all.left() + slots.ninja.left();
  sheet.number("slots", "Slots", slot_terms(who),
               {.aside = saved > 0 ? Text("({} saved)", saved) : Text()});
  sheet.number("unskilled", "To hit with other weapons",
               {cls.unskilled, std::string_view(cls.id), by_level}, {.unit = as_bonus});
  if (training.chosen_weapon)
    sheet.word("weapon", "Chosen weapon", *training.chosen_weapon, {Show::hidden});
  if (std::string weapons = weapon_list(training); !weapons.empty())
    sheet.text("weapons", "Weapons", std::move(weapons), {Show::line});

  Grid grid{{"Skill", "Needs", "Use"}};
  for (const Lot<Skill>& lot : skills_known(who, training)) {
    const Skill& skill = *lot.item;
    const int needed = skill.base > 0 ? sheet.number("proficiency." + skill.id,
                                                     std::string_view(skill.name), roll_needed(lot),
                                                     {.show = Show::hidden, .test = d20_at_least})
                                      : 0;
    if (sheet.full())
      grid.add({skill.name, skill.base > 0 ? fmt::format("{}+", needed) : "-", skill.about},
               skill.cite(), {{1, "proficiency." + skill.id}});
  }
  sheet.grid(std::move(grid));
  if (sheet.full()) note_specialties(sheet, training);

  sheet.section("Martial arts");
  if (training.style)
    sheet.word("style", "Style", *training.style,
               {Show::line, nullptr, {"(strikes with the {})", training.style->body_part}});
  if (!sheet.full()) return;
  for (const Style* style : training.later_styles)
    sheet.note(style->name,
               fmt::format("A further style, which strikes with the {}.", style->body_part),
               style->cite());
  for (const Maneuver* maneuver : maneuvers_known(who, training))
    describe_maneuver(sheet, *maneuver);
}

void describe_gear(Sheet& sheet, const Subject& subject) {
  const Character& who = subject.who;
  sheet.section("Gear");
  const Basket<Item> owned = equipment(subject);
  std::string worn, arms, rest;
  for (const auto& [armor, count] : who.goods.worn) list_lot(worn, *armor, count);
  for (const auto& [item, count] : owned) {
    const bool is_arm = as_weapon(*item) != nullptr || item->table == &subject.rules.ammunition;
    list_lot(is_arm ? arms : rest, *item, count - count_of(who.goods.worn, *item));
  }
  const auto list = [&](const char* key, const char* label, std::string& names) {
    if (!names.empty()) sheet.text(key, label, std::move(names), {Show::line});
  };
  list("worn", "Armor", worn);
  list("arms", "Arms", arms);
  list("gear", "Other", rest);
  sheet.number("fen", "Money", money_in_hand(subject), {.unit = as_money});
  if (sheet.full()) {
    sheet.note("", fmt::format("Arms and armor weigh {}, of {} that can be carried at full speed.",
                               sheet.at("load").str(), sheet.at("weight_allowance").str()));
    note_items(sheet, subject, owned);
    describe_steeds(sheet, subject);
  }
  describe_treasures(sheet, subject);
}

}  // namespace kiai::oa
