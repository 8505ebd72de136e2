#include "games/samurai/npc.hpp"

#include "base/words.hpp"
#include "games/samurai/derived.hpp"
#include "rules/play.hpp"
#include "rules/sheet.hpp"

namespace kiai::samurai {
namespace {

// Null if the table has none of them.
template <class R>
const R* choose_named(Play& play, const Ask& ask, const std::vector<std::string>& ids,
                      const Table<R>& table) {
  const auto is_named = [&](const R& row) {
    return static_cast<int>(std::ranges::count(ids, row.id));
  };
  if (std::ranges::none_of(table, is_named)) return nullptr;
  return &play.choose(ask, table, {.weight = is_named});
}

std::string draw_npc_name(Chance& chance, const Npc& npc, const Rules& rules) {
  const auto cultures = rows_of<Culture>(rules.cultures);
  const Culture* drawn = chance.favoured(cultures, [](const Culture& it) { return it.favour; });
  const Culture& culture = drawn != nullptr ? *drawn : *cultures.front();
  if (npc.role->noble) return draw_name(chance, culture, npc.sex);
  const std::string given = (npc.sex == Sex::male ? culture.men : culture.women)->draw(chance);
  return given + " of " + culture.regions->draw(chance);
}

}  // namespace

Npc create_npc(Play& play, const Rules& rules) {
  const Role& role = play.choose("role", rules.roles);
  Npc npc{.role = &role, .armor = role.armor};
  if (play.is_pinned("name")) npc.particular = true;
  const int men = role.armor > 0 ? 6 : 1;
  npc.sex = play.choose<Sex>("sex", {.weight = [&](Sex it) { return it == Sex::male ? men : 1; }});
  npc.name =
      Name::from(play.text("name", [&](Chance& it) { return draw_npc_name(it, npc, rules); }));
  npc.quirk = play.text("quirk", [&](Chance& it) { return rules.sketch[Sketch::quirks].draw(it); });
  npc.motive = play.text({"motive", "Wants to"},
                         [&](Chance& it) { return rules.sketch[Sketch::motives].draw(it); });
  for (const Statistic& each : rules.statistics) {
    const auto set = play.pinned_number(each.id, {1, kHighestGiven});
    add_to(npc.statistics, each,
           set ? *set : play.roll({each.id, std::string_view(each.name)}, role.build));
  }
  npc.weapon = choose_named(play, "weapon", role.weapons, rules.weapons);
  const auto skill = play.pinned_number("skill", {1, kHighestGiven});
  npc.skill = skill ? *skill : play.roll({"skill", "Skill with the weapon"}, role.skill);
  npc.valor = play.roll({"valor", "Valorous"}, role.valor);
  if (const Skill* talent = choose_named(play, "talent", role.talents, rules.skills)) {
    add_to(npc.talents, *talent, play.roll({"knack", std::string_view(talent->name)}, role.knack));
  }
  return npc;
}

void describe(Sheet& sheet, const Npc& npc, const Rules& rules) {
  const Cite cite = npc.role->cite();
  const auto rolled = [&](const std::string& key, std::string_view label, int value) {
    return sheet.number(key, label, {value, "rolled", cite}, {.test = d20_at_most});
  };
  sheet.title = npc.name.str();
  sheet.one_line = true;
  sheet.word("role", "Role", *npc.role, {Show::hidden});
  sheet.text("sex", "Sex", id_of(npc.sex), {Show::hidden});
  sheet.text("quirk", "Quirk", npc.quirk, {Show::line});
  sheet.text("motive", "Wants to", npc.motive, {Show::line});
  sheet.section("Statistics");
  const auto statistic = [&](Stat stat) {
    const Statistic& row = rules.statistic[stat];
    return rolled(row.key, row.name, count_of(npc.statistics, row));
  };
  const Body body{statistic(Stat::siz), statistic(Stat::dex), statistic(Stat::str),
                  statistic(Stat::con)};
  statistic(Stat::app);

  sheet.section("Combat");
  const int hp = sheet.number("hp", "Hit points", hit_points(body));
  const int out = sheet.number("unconscious", "Unconscious", unconscious(hp, rules));
  const int armor = sheet.number("armor", "Armor", {npc.armor, "worn", cite});
  const int own_dice = sheet.number("damage_dice", "Damage dice", damage_dice(body, rules));
  sheet.number("move", "Movement", movement(body, rules));
  if (npc.weapon) sheet.word("weapon", "Weapon", *npc.weapon);
  const int skill = rolled("skill", "Weapon skill", npc.skill);
  const int valor = rolled("valor", "Valorous", npc.valor);
  std::vector<std::string> rolls = {fmt::format("Valorous {}", valor)};
  for (const auto& [talent, value] : npc.talents) {
    rolls.push_back(fmt::format("{} {}", talent->name, rolled(talent->key, talent->name, value)));
  }
  if (!sheet.full()) return;
  sheet.subtitle = fmt::format("{}, {}", npc.role->name, id_of(npc.sex));
  sheet.brief = {
      fmt::format("{} {} ({}d6)", npc.weapon ? uncapitalized(npc.weapon->name) : "unarmed", skill,
                  npc.weapon ? damage_dice(*npc.weapon, own_dice) : own_dice),
      fmt::format("hp {} (unconscious {}), armor {}", hp, out, armor),
      fmt::format("SIZ {}, DEX {}, CON {}", body.siz, body.dex, body.con),
      join(rolls),
      npc.quirk,
      "wants to " + npc.motive};
}

void verify(const Npc& npc, const Rules& rules) {
  verify_counts(npc.statistics);
  verify_counts(npc.talents);
  if (npc.statistics.size() != rules.statistics.rows.size()) refuse("A statistic is missing.");
  for (const int value : {npc.skill, npc.armor, npc.valor}) {
    if (value < 0 || value > kMostValue) refuse("A skill, armor or valor cannot be {}.", value);
  }
}

}  // namespace kiai::samurai
