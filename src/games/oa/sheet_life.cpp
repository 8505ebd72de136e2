#include "base/words.hpp"
#include "games/oa/honor.hpp"
#include "games/oa/levels.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/sheet.hpp"

namespace kiai::oa {
namespace {

constexpr Cite kClassRules{"Oriental Adventures, Classes"};

struct MarkWords {
  Mark mark;
  const char* key;
  const char* name;
  const char* text;
};
constexpr auto kMarks = std::to_array<MarkWords>({
    {Mark::ronin, "ronin", "Ronin", "Has no lord, land or followers, and earns half experience."},
    {Mark::fallen, "fallen", "Fallen kensai",
     "Advances as a bushi, and keeps what was learnt before."},
    {Mark::cast_out, "cast_out", "Cast out",
     "Has no stipend, no brethren and no help in the gang's territory."},
    {Mark::nukenin, "nukenin", "Nukenin",
     "Is hunted by the clan, and earns half experience as a ninja."},
    {Mark::disgraced, "disgraced", "Disgraced",
     "Honor fell below 0, and the character is out of the game."},
    {Mark::serves_lord, "serves_lord", "In a great lord's service", "Accepted his invitation."},
    {Mark::angered_lord, "angered_lord", "Refused a great lord",
     "-10% on reactions from him and his people."},
    {Mark::wished_level, "wished_level", "Wish", "May rise one level over the race's limit."},
    {Mark::horde_failed, "horde_failed", "A failed horde",
     "Will hardly raise another, and is unwelcome at home."},
});

void note_callings(Sheet& sheet, const Character& who) {
  const Life& life = who.so_far();
  const int to_pass = level_to_pass(who, who.outward());
  if (who.outward().level <= to_pass && !life.is(Mark::fallen)) {
    sheet.note("Dual class",
               fmt::format("Until level {}: no new hit points, the new class's limits hold, and "
                           "using the old one's abilities forfeits an adventure's experience.",
                           to_pass + 1),
               {kDualClass.source});
  }
  for (const Retinue* retinue : life.retinues) {
    if (!retinue->office) continue;
    const bool taxed = retinue->tax_share > 0 && life.taxes;
    sheet.note(
        retinue->name,
        retinue->about +
            (taxed ? fmt::format(" They are {} ch'ien a year.", with_commas(*life.taxes)) : ""),
        retinue->cite());
  }
  if (const auto& horde = life.horde) {
    sheet.note("Horde",
               fmt::format("{} warriors, for {}: {}.", with_commas(horde->warriors),
                           counted(horde->weeks, "week"), horde->purpose),
               kClassRules);
  }
}

void note_learning(Sheet& sheet, const Character& who) {
  const Life& life = who.so_far();
  for (const Master& master : life.masters) {
    sheet.note(
        "Master of " + master.style->id,
        master.accepted
            ? fmt::format("Teaches the style and {}, the easiest first{}.",
                          counted(master.maneuvers, "maneuver"),
                          master.weapons > 0 ? ", and " + counted(master.weapons, "weapon") : "")
            : fmt::format("Not won over yet, after {}.", counted(master.visits, "gift")));
  }
  if (life.slots_advanced > 0) {
    sheet.note("Slots owed",
               fmt::format("The class's schooling took {} still to come.",
                           counted(life.slots_advanced, "slot")),
               kOwnRule);
  }
}

}  // namespace

void describe_reputation(Sheet& sheet, const Subject& subject, int honor, int base) {
  if (!sheet.full()) return;
  if (const int reaction = family_reaction({honor, base}, subject.rules); reaction != 0) {
    sheet.note("Standing", fmt::format("{:+}% on reactions within the family or order.", reaction),
               kHonorRules);
  }
  for (const Acclaim& row : subject.rules.acclaim) {
    if (row.lasting && honor >= row.honor) sheet.note(row.name, row.about, row.cite());
  }
}

void describe_life(Sheet& sheet, const Subject& subject) {
  const Character& who = subject.who;
  const Life& life = who.so_far();
  sheet.section("Life so far");
  for (const Ability ability : kAbilities) {
    const int tenths = life.tenths ? (*life.tenths)[ability] : 0;
    if (tenths == 0) continue;
    sheet.number(id_of(ability) + "_tenths", {"Tenths of {}", name_of(ability)},
                 {tenths, "wishes", {"Oriental Adventures, Abilities"}});
  }
  for (const auto& [kind, name] : life.names)
    sheet.text("name." + kind->id, std::string_view(kind->name), name, {Show::line});
  for (const MarkWords& words : kMarks) {
    if (!life.is(words.mark)) continue;
    sheet.flag(words.key, words.name, true, {Show::hidden});
    sheet.note(words.name, words.text);
  }
  if (!sheet.full()) return;
  note_callings(sheet, who);
  note_learning(sheet, who);
  if (const auto& vendetta = life.vendetta) {
    sheet.note("Vendetta",
               fmt::format("Against {}, for the death of {}.", vendetta->foe, vendetta->slain),
               {kCustoms.source});
  }
}

}  // namespace kiai::oa
