#include "games/touhou/catalogue.hpp"

#include "base/words.hpp"
#include "games/touhou/derived.hpp"
#include "games/touhou/magic.hpp"
#include "games/touhou/sheet.hpp"
#include "rules/play.hpp"

namespace kiai::touhou {
namespace {

std::string strike_line(const Strike& strike) {
  return fmt::format("{}{}{}", strike.name, strike.bonus ? ' ' + as_bonus(*strike.bonus) : "",
                     strike.damage.empty() ? "" : " (" + strike.damage + ')');
}

std::vector<std::string> stat_block(const Creature& creature) {
  std::vector<std::string> parts = {
      fmt::format("hp {}, AC {}, armor {}, initiative {:+}", creature.hp, creature.ac,
                  creature.armor, creature.initiative),
      fmt::format("Fort {:+}, Ref {:+}, Will {:+}", creature.fortitude, creature.reflex,
                  creature.will)};
  std::vector<std::string> moves;
  if (creature.speed > 0) moves.push_back(fmt::format("speed {} ft", creature.speed));
  if (creature.fly > 0) moves.push_back(fmt::format("fly {} ft", creature.fly));
  parts.push_back(join(moves));
  for (const Strike& strike : creature.attacks) parts.push_back(strike_line(strike));
  return parts;
}

void describe_numbers(Sheet& sheet, const Creature& creature) {
  const Display bonus = rolled();
  const auto printed = [&](const std::string& key, Text label, std::optional<int> number,
                           Display display = {}) {
    if (number)
      sheet.number(key, std::move(label), Sum(*number, "as printed", creature.cite()),
                   std::move(display));
  };
  const auto if_any = [](int number) { return number > 0 ? std::optional(number) : std::nullopt; };
  sheet.section("Abilities");
  for (const Ability ability : kAbilities)
    printed(id_of(ability), name_of(ability).substr(0, 3), if_any(creature.scores[ability]),
            {.test = ability_check});
  sheet.section("Combat");
  printed("hp", "Hit points", creature.hp, {.aside = {"({})", creature.hit_dice}});
  printed("ep", "Energy", creature.ep);
  printed("ac", "AC", creature.ac);
  printed("armor", "Armor", creature.armor);
  printed("save.fortitude", "Fortitude", creature.fortitude, bonus);
  printed("save.reflex", "Reflex", creature.reflex, bonus);
  printed("save.will", "Will", creature.will, bonus);
  printed("initiative", "Initiative", creature.initiative, bonus);
  printed("base_attack", "Base attack", creature.base_attack, {.unit = as_bonus});
  printed("grapple", "Grapple", creature.grapple, bonus);
  printed("speed", "Speed", if_any(creature.speed), {.aside = "ft"});
  printed("fly", "Fly", if_any(creature.fly), {.aside = "ft"});
  printed("cr", "CR", creature.cr, {.unit = as_rating});
}

const Row* head_of(const Monster& monster) {
  if (!monster.creature->heads) return nullptr;
  const auto& rows = monster.creature->heads->rows;
  const auto head = std::ranges::find(rows, monster.head, &Row::id);
  return head == rows.end() ? nullptr : &*head;
}

}  // namespace

std::string stat_line(const Creature& creature) {
  return fmt::format("{}; {}.", creature.type, join(stat_block(creature), "; "));
}

Monster create_monster(Play& play, const Rules& rules) {
  const auto weight = [&](const Creature& it) {
    return it.table == &rules.monsters || it.heads ? 1 : 0;
  };
  Monster monster{
      &play.choose("monster", rows_of<Creature>(rules.monsters, rules.forms), {.weight = weight})};
  if (monster.creature->heads) monster.head = play.choose("head", *monster.creature->heads).id;
  return monster;
}

void describe(Sheet& sheet, const Monster& monster, const Rules& rules) {
  const Creature& creature = *monster.creature;
  sheet.title = creature.name;
  sheet.word("monster", "Monster", creature, {Show::hidden});
  sheet.note("", creature.about);
  if (const Row* head = head_of(monster))
    sheet.word("head", "Head", *head, {Show::line, nullptr, {"- {}", head->about}});
  describe_numbers(sheet, creature);
  if (!sheet.full()) return;
  sheet.subtitle = creature.type;
  sheet.brief = stat_block(creature);
  if (creature.cr) sheet.brief.insert(sheet.brief.begin(), "CR " + as_rating(*creature.cr));
  Grid attacks{{"Attack", "Roll", "Damage", ""}};
  for (const Strike& strike : creature.attacks) {
    const std::optional<int> bonus = strike.bonus;
    std::vector<Grid::Link> links;
    if (bonus) links.push_back({1, "", d20_plus(*bonus)});
    if (!strike.damage.empty()) links.push_back({2, "", strike.damage});
    attacks.add({strike.name, bonus ? as_bonus(*bonus) : "", strike.damage, strike.about}, {},
                std::move(links));
  }
  sheet.grid(std::move(attacks));
  sheet.section("Qualities");
  for (const auto& [name, about] : creature.qualities) sheet.note(name, about);
  for (const Creature* form : creature.forms) sheet.note(form->name, stat_line(*form));
  sheet.section("Details");
  for (const auto& [label, text] :
       std::initializer_list<std::pair<const char*, const std::string&>>{
           {"Skills", creature.skills},
           {"Feats", creature.feats},
           {"Alignment", creature.alignment},
           {"Found in", creature.habitat},
           {"Organization", creature.organization},
           {"Advancement", creature.advancement},
           {"Creature points", creature.points}}) {
    if (!text.empty()) sheet.note(label, text);
  }
  if (!sheet.illustrated()) return;
  for (const Card& card : creature.cards) sheet.pictures.push_back(draw(card, rules));
}

void verify(const Monster& monster, const Rules& rules) {
  if (monster.creature->heads && head_of(monster) == nullptr)
    refuse("There is no head \"{}\".", clip(monster.head, 60));
  for (const Card& card : monster.creature->cards) verify(card, rules);
}

SpellEntry create_spell(Play& play, const Rules& rules) {
  const std::string wanted = fold(play.pin_text("spell").value_or(""));
  for (const Row& spell : rules.excluded_spells) {
    if (spell.answers_to(wanted)) refuse("Touhou d20 leaves out {}. {}", spell.name, spell.about);
  }
  const auto weight = [&](const Spell& spell) { return spell.table == &rules.spells ? 1 : 0; };
  return {&play.choose("spell", rules.all_spells, {.weight = weight})};
}

void describe(Sheet& sheet, const SpellEntry& entry, const Rules& rules) {
  const Spell& spell = *entry.spell;
  const Cite cite = spell.cite();
  const Cite formula = rules.cite(Figure::dc_per_point);
  sheet.title = spell.name;
  sheet.word("spell", "Spell", spell, {Show::hidden});
  if (!spell.about.empty()) sheet.note("", spell.about);
  const int dc = sheet.number("dc", "Casting DC", Sum(spell.dc, "the spell", cite));
  sheet.number("slots", "Slots", Sum(spell.slots, "the spell", cite));
  const int save =
      sheet.number("save_dc", "Save DC", save_dc(spell, rules), {.aside = "+ ability"});
  const Roll& drain = rules.drain.at(dc);
  sheet.word("drain", "Drain", drain);
  sheet.number("mp", "Magic points", Sum(magic_points(spell.dc, rules), "casting DC", formula));
  sheet.number("ep", "Energy, by Magic",
               Sum(energy_cost(spell.dc, rules), "half the magic points", formula));
  if (!sheet.full()) return;
  std::vector<std::string> lists;
  lists.reserve(spell.lists.size());
  for (const SpellList list : spell.lists) lists.push_back(id_of(list));
  sheet.subtitle =
      fmt::format("{}{}{} {}", spell.school, spell.school.empty() ? "" : ", ", list_of(lists),
                  among(spell.lists, SpellList::psionic) ? "power" : "spell");
  sheet.subtitle = capitalized(sheet.subtitle);
  sheet.brief = {fmt::format("DC {}", dc), counted(spell.slots, "slot"),
                 fmt::format("save DC {}", save), "drain " + drain.roll.str()};
  if (spell.reach.empty()) {
    sheet.note("",
               fmt::format("Its effect is that of {} in the d20 System Reference Document, which "
                           "its level and lists have not been checked against.",
                           spell.aka.empty() ? spell.name : spell.aka.front()),
               cite);
    return;
  }
  sheet.note("Reach", spell.reach);
  sheet.note("Duration", spell.duration);
  sheet.note("Save", fmt::format("{}. Resistance {}.", spell.save.empty() ? "None" : spell.save,
                                 spell.resisted ? "applies" : "does not apply"));
  if (!spell.choices) return;
  sheet.section(spell.choices->name);
  for (const Row& row : *spell.choices) sheet.note(row.name, row.about, row.cite());
}

}  // namespace kiai::touhou
