#include "games/oa/npc.hpp"

#include "base/words.hpp"
#include "games/oa/features.hpp"
#include "games/oa/foe_character.hpp"
#include "games/oa/ki.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/money.hpp"
#include "games/oa/names.hpp"
#include "games/oa/world_checks.hpp"

namespace kiai::oa {
namespace {

// Only the highborn and the clans have family names, and clergy take a religious one.
std::string npc_name(Chance& chance, const Names& names, const NpcRole& role, Sex sex) {
  if (role.clergy && !names.religious.empty()) return chance.one_of(names.religious);
  Name name{.given = chance.one_of(sex == Sex::male ? names.male : names.female)};
  if (!names.families.empty() && (role.highborn || names.places.empty())) {
    name.family = chance.one_of(names.families);
  } else if (!names.places.empty()) {
    name.place = chance.one_of(names.places);
  }
  return name.str();
}

std::string trait(Play& play, const char* key, const Table<>& table) {
  return play.text(key, [&](Chance& chance) { return chance.one_of(table.rows).name; });
}

std::string role_in_words(const Npc& npc) {
  const Foe& foe = npc.numbers;
  const bool says_more = foe.calling && !same_word(id_of(*foe.calling), npc.role->id);
  if (says_more) return fmt::format("{}, {} {}", npc.role->name, name_of(*foe.calling), foe.level);
  return fmt::format("{}, level {}", npc.role->name, foe.level);
}

void add_ki(Npc& npc, const Subject& subject) {
  for (const Held& held : features(subject)) {
    if (held.feature->ki)
      npc.powers.push_back(fmt::format("{}: {}", held.feature->name, held.text()));
  }
  const int level = subject.who.highest_level();
  npc.ki = ki_pool(subject);
  if (!npc.ki || ki_uses(npc.ki->points, level) == 0) return;
  for (const KiPower* power : ki_powers(subject)) {
    npc.powers.push_back(
        fmt::format("{}, for {}: {}", power->name, counted(power->duration.at(level), power->unit),
                    fill_in(power->about, power->figure ? power->figure->at(level) : 0)));
  }
}

// Returns the stat block's words for the pool, if there is one.
std::string describe_ki(Sheet& sheet, const Npc& npc, const Rules& rules) {
  sheet.section("Ki");
  std::string brief;
  if (npc.ki && rules.rulings.ki_points) {
    const Cite cite = rules.ki_powers->cite();
    const int points =
        sheet.number("ki_points", "Ki points", {npc.ki->points, "by level and key ability", cite});
    const int uses = sheet.number(
        "ki_uses", "Uses a day",
        {ki_uses(points, npc.ki->cost), {"{} points at {} a use", points, npc.ki->cost}, cite});
    if (uses > 0) brief = fmt::format("ki {} ({})", points, counted(uses, "use"));
  }
  for (const std::string& power : npc.powers) sheet.note("", power);
  return brief;
}

}  // namespace

Npc create_npc(Play& play, const Rules& rules) {
  const NpcRole& role = play.choose("role", rules.npc_roles);
  Npc npc{.role = &role};
  const bool wild = role.calling == Calling::barbarian;
  const Homeland& land =
      play.choose("homeland", rules.homelands,
                  {.weight = [&](const Homeland& it) { return it.wild == wild ? it.favour : 0; }});
  npc.sex = choose_sex(play, rules);
  npc.name = play.text(
      "name", [&](Chance& chance) { return npc_name(chance, *land.names, role, npc.sex); });
  npc.quirk = trait(play, "quirk", rules.quirks);
  npc.motive = trait(play, "motive", rules.motives);
  if (role.calling) {
    const auto set = play.pinned_number("level", {1, kHighestLevel});
    const int level = set ? *set : play.roll("level", role.level);
    Character character = made_from_seed(play, rules, *role.calling, level);
    add_ki(npc, {character, rules});
    npc.numbers = foe_from(play, rules, std::move(character), role.armor);
  } else {
    npc.numbers = ordinary_foe(play, rules, role);
  }
  const auto fen = play.pinned_number("fen", {0, dice::kMostTableTotal});
  npc.fen = fen ? *fen : play.roll({"fen", "Fen in the purse"}, role.purse);
  return npc;
}

void describe(Sheet& sheet, const Npc& npc, const Rules& rules) {
  const Cite cite = npc.role->cite();
  const Cite matrix = rules.fighter_combat.cite();
  const Display hidden{Show::hidden};
  Foe foe = npc.numbers;
  sheet.title = npc.name;
  sheet.one_line = true;
  sheet.word("role", "Role", *npc.role, hidden);
  if (foe.calling) sheet.text("class", "Class", id_of(*foe.calling), hidden);
  sheet.number("level", "Level", {foe.level, "of the role", cite}, hidden);
  sheet.text("sex", "Sex", id_of(npc.sex), hidden);
  if (sheet.full())
    sheet.note("", fmt::format("{}. {}", label_of(id_of(npc.sex)), npc.role->about));
  sheet.text("quirk", "Quirk", npc.quirk, {Show::line});
  sheet.text("motive", "Motive", npc.motive, {.show = Show::line, .audience = Audience::gm});

  sheet.section("Combat");
  foe.hp = sheet.number("hp", "Hit points", {foe.hp, "rolled", cite});
  describe_defenses(sheet, foe, cite, matrix);
  const int morale = sheet.number("morale", "Morale", {npc.role->morale, "of the role", cite},
                                  {.unit = as_percent, .test = d100_at_most});
  describe_strikes(sheet, foe);
  if (!foe.armor.empty()) sheet.note("Armor", join(foe.armor) + '.');
  if (!foe.spells.empty()) sheet.note("Spells", join(foe.spells) + '.');
  describe_foe_saves(sheet, foe, matrix);
  const std::string ki = describe_ki(sheet, npc, rules);

  sheet.section("Rewards");
  sheet.number("fen", "Purse", {npc.fen, "rolled", cite}, {.unit = as_money});
  sheet.number("xp", "Experience",
               {experience_for(foe.level, foe.hp, rules),
                {"level {} with {} hit points", foe.level, foe.hp},
                rules.foe_experience.cite()});
  if (!sheet.full()) return;
  sheet.subtitle = role_in_words(npc);
  sheet.brief = stat_block(foe);
  if (!ki.empty()) sheet.brief.push_back(ki);
  sheet.brief.push_back(fmt::format("morale {}%", morale));
  sheet.brief.push_back(uncapitalized(npc.quirk));
  sheet.brief.push_back("wants " + uncapitalized(npc.motive));
}

void verify(const Npc& npc, const Rules& /*rules*/) {
  if (npc.name.empty()) refuse("This person has no name.");
  verify_number("A purse", npc.fen, {0, dice::kMostTableTotal});
  verify_ki(npc.ki);
  verify_foe(npc.numbers);
}

void revise(Form& form, Npc& npc, const Rules& rules) {
  form.name("name", npc.name, [&](Chance& chance) {
    const Names& names = *chance.one_of(rules.homelands.rows).names;
    return npc_name(chance, names, *npc.role, npc.sex);
  });
  form.text("quirk", npc.quirk,
            [&](Chance& chance) { return chance.one_of(rules.quirks.rows).name; });
  form.text("motive", npc.motive,
            [&](Chance& chance) { return chance.one_of(rules.motives.rows).name; });
}

}  // namespace kiai::oa
