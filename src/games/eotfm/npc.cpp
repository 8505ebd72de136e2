#include "games/eotfm/npc.hpp"

#include "base/words.hpp"
#include "rules/play.hpp"
#include "rules/sheet.hpp"

namespace kiai::eotfm {

Npc create_npc(Play& play, const Rules& rules) {
  const Role& role = play.choose("role", rules.roles);
  Npc npc{.role = &role, .ac = role.ac, .attack = role.attack, .damage = role.damage};
  if (play.is_pinned("name") || play.is_pinned("hp")) npc.particular = true;
  npc.sex = play.choose<Sex>("sex");
  npc.name = Name::from(play.text("name", [&](Chance& chance) {
    return draw_name(chance, role.noble, npc.sex, rules.naming);
  }));
  npc.quirk = play.text("quirk", [&](Chance& it) { return rules.idea[Idea::quirks].draw(it); });
  npc.motive = play.text({"motive", "Wants to"},
                         [&](Chance& it) { return rules.idea[Idea::motives].draw(it); });
  const auto set_or_rolled = [&](const Ask& ask, Dice dice) {
    const auto set = play.pinned_number(ask, {1, kMostValue});
    return set ? *set : play.roll(ask, dice);
  };
  npc.hp = set_or_rolled({"hp", "Hit points"}, role.hp);
  npc.score = set_or_rolled({"score", "The score for any check"}, role.score);
  std::vector<const Item*> weapons = rows_of<Item>(rules.items);
  std::erase_if(weapons, [](const Item* item) { return item->damage.none(); });
  const auto is_usual = [&](const Item& item) {
    return static_cast<int>(std::ranges::count(role.weapons, item.id));
  };
  if (!weapons.empty()) npc.weapon = &play.choose("weapon", weapons, {.weight = is_usual});
  return npc;
}

void describe(Sheet& sheet, const Npc& npc, const Rules& /*rules*/) {
  const Cite cite = npc.role->cite();
  const std::string_view role = npc.role->name;
  sheet.title = npc.name.str();
  sheet.one_line = true;
  sheet.word("role", "Role", *npc.role, {Show::hidden});
  sheet.text("sex", "Sex", id_of(npc.sex), {Show::hidden});
  sheet.text("quirk", "Quirk", npc.quirk, {Show::line});
  sheet.text("motive", "Wants to", npc.motive, {Show::line});
  sheet.section("Combat");
  const int hp = sheet.number("hp", "Hit points", {npc.hp, "rolled", cite});
  const int ac = sheet.number("ac", "Armor class", {npc.ac, role, cite});
  const int attack = sheet.number("attack", "Attack", {npc.attack, role, cite},
                                  {.unit = as_bonus, .test = d20_plus});
  if (npc.weapon) sheet.word("weapon", "Weapon", *npc.weapon);
  sheet.text("damage", "Damage", npc.damage.str());
  const int score =
      sheet.number("score", "Checks", {npc.score, "rolled", cite}, {.test = d20_at_most});
  if (!sheet.full()) return;
  sheet.subtitle = fmt::format("{}, {}", role, id_of(npc.sex));
  sheet.brief = {
      fmt::format("AC {}", ac),
      fmt::format("hp {}", hp),
      fmt::format("{} {:+} ({})", npc.weapon ? uncapitalized(npc.weapon->name) : "unarmed", attack,
                  npc.damage.str()),
      fmt::format("checks {}", score),
      npc.quirk,
      "wants to " + npc.motive};
}

void verify(const Npc& npc, const Rules& /*rules*/) {
  for (const int value : {npc.hp, npc.score}) {
    if (value < 1 || value > kMostValue) refuse("Hit points or a score cannot be {}.", value);
  }
  for (const int value : {npc.ac, npc.attack}) {
    if (value < -kMostValue || value > kMostValue)
      refuse("An armor class or attack cannot be {}.", value);
  }
}

}  // namespace kiai::eotfm
