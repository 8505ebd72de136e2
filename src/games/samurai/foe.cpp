#include "games/samurai/foe.hpp"

#include "games/samurai/derived.hpp"
#include "rules/play.hpp"
#include "rules/sheet.hpp"

namespace kiai::samurai {
namespace {}  // namespace

Foe create_foe(Play& play, const Rules& rules) {
  constexpr int kAverage = 10;
  constexpr int kUsualHp = 24;
  constexpr int kUsualDice = 4;
  Foe foe;
  foe.name = play.text("name", [](Chance&) { return std::string("Foe"); });
  foe.hp = play.number({"hp", "Hit points"}, kPositive, kUsualHp);
  foe.armor = play.number("armor", kValues, 0);
  foe.weapon = play.choose<Make>("weapon", {.rank = [](Make) { return 0; }});
  foe.skill = play.number({"skill", "Skill with it"}, kValues, kAverage);
  foe.damage = play.number({"damage", "Damage, as a number of d6"}, kDamageDice, kUsualDice);
  foe.shield = play.number({"shield", "Points of a shield"}, kValues, 0);
  foe.siz = play.number({"siz", "SIZ"}, kPositive, (foe.hp + 1) / 2);
  foe.con = play.number({"con", "CON"}, kPositive, std::max(foe.hp - foe.siz, 1));
  foe.dex = play.number({"dex", "DEX"}, kValues, kAverage);
  foe.valor = play.number({"valor", "Valorous"}, kValues, kAverage);
  verify(foe, rules);
  return foe;
}

void describe(Sheet& sheet, const Foe& foe, const Rules& rules) {
  const auto typed = [&](const char* key, const char* label, int value, Test test = nullptr) {
    return sheet.number(key, label, {value, "typed in", {"The GM's word"}}, {.test = test});
  };
  sheet.title = foe.name;
  sheet.one_line = true;
  sheet.section("Combat");
  const int hp = typed("hp", "Hit points", foe.hp);
  const int out = sheet.number("unconscious", "Unconscious", unconscious(hp, rules));
  const int armor = typed("armor", "Armor", foe.armor);
  const int shield = typed("shield", "Shield", foe.shield);
  sheet.text("weapon", "Weapon", id_of(foe.weapon));
  const int skill = typed("skill", "Weapon skill", foe.skill, d20_at_most);
  const int dice = typed("damage_dice", "Damage dice", foe.damage);
  const int siz = typed("siz", "SIZ", foe.siz);
  const int dex = typed("dex", "DEX", foe.dex, d20_at_most);
  const int con = typed("con", "CON", foe.con);
  const int valor = typed("valor", "Valorous", foe.valor, d20_at_most);
  if (!sheet.full()) return;
  sheet.subtitle = "Foe";
  sheet.brief = {fmt::format("{} {} ({}d6)", id_of(foe.weapon), skill, dice),
                 fmt::format("hp {} (unconscious {}), armor {}{}", hp, out, armor,
                             shield > 0 ? fmt::format(", shield {}", shield) : ""),
                 fmt::format("SIZ {}, DEX {}, CON {}", siz, dex, con),
                 fmt::format("Valorous {}", valor)};
}

void verify(const Foe& foe, const Rules& /*rules*/) {
  if (foe.name.empty()) refuse("A foe needs a name.");
  if (!kDamageDice.contains(foe.damage)) refuse("Nothing does {}d6 of damage.", foe.damage);
  for (const int value : {foe.hp, foe.siz, foe.con}) {
    if (!kPositive.contains(value)) refuse("Hit points, SIZ or CON cannot be {}.", value);
  }
  for (const int value : {foe.armor, foe.shield, foe.skill, foe.dex, foe.valor}) {
    if (!kValues.contains(value)) refuse("Armor, a skill, DEX or valor cannot be {}.", value);
  }
}

}  // namespace kiai::samurai
