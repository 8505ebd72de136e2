#include "base/words.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/monsters.hpp"
#include "games/oa/new_style.hpp"

namespace kiai::oa {
namespace {

const Display kUnshown{Show::hidden};

std::string inches(std::int64_t number) { return fmt::format("{}\"", number); }

std::string words_of(auto value) { return uncapitalized(label_of(id_of(value))); }

std::string hazards_in_words(const std::vector<Hazard>& hazards) {
  std::vector<std::string> names;
  names.reserve(hazards.size());
  for (const Hazard hazard : hazards)
    names.push_back(hazard == Hazard::esp ? "ESP" : words_of(hazard));
  return capitalized(list_of(names)) + '.';
}

std::string how_often(const MonsterPowers& powers) {
  if (powers.per == HowOften::at_will || powers.per == HowOften::always)
    return capitalized(words_of(powers.per));
  const std::string times = powers.uses == 1   ? "Once"
                            : powers.uses == 2 ? "Twice"
                                               : fmt::format("{} times", powers.uses);
  return fmt::format("{} a {}", times, words_of(powers.per));
}

std::string hit_points_in_words(const MonsterGroup& group) {
  std::vector<std::string> numbers;
  numbers.reserve(group.hp.size());
  for (const int hp : group.hp) numbers.push_back(std::to_string(hp));
  return join(numbers);
}

std::string hit_points_in_brief(const MonsterBand& band) {
  constexpr std::size_t kMostListed = 10;
  MonsterGroup all;
  for (const MonsterGroup& group : band.groups)
    std::ranges::copy(group.hp, std::back_inserter(all.hp));
  if (all.hp.size() <= kMostListed) return hit_points_in_words(all);
  const auto [least, most] = std::ranges::minmax(all.hp);
  return fmt::format("{} to {}", least, most);
}

void describe_identity(Sheet& sheet, const MonsterBand& band) {
  const Monster& monster = *band.monster;
  std::int64_t count = 0;
  for (const MonsterGroup& group : band.groups) count += group.lair_folk ? 0 : std::ssize(group.hp);
  sheet.title = monster.name;
  sheet.word("monster", "Monster", monster, kUnshown);
  const int number = sheet.number("number", "Number", {count, "rolled", monster.cite()}, kUnshown);
  sheet.flag("lair", "In its lair", band.in_lair, kUnshown);
  sheet.text("size", "Size", id_of(monster.size), kUnshown);
  if (!sheet.full()) return;
  const std::string kind = monster.spirit == SpiritRank::none ? "creature"
                           : monster.spirit == SpiritRank::unranked
                               ? "spirit"
                               : words_of(monster.spirit) + " spirit";
  sheet.subtitle = fmt::format("{}{}", counted(number, words_of(monster.size) + ' ' + kind),
                               band.in_lair ? ", in the lair" : "");
  sheet.note("", monster.about, monster.cite());
  sheet.note("", fmt::format("{}; alignment {}; intelligence {}; monster level {}.",
                             capitalized(words_of(monster.frequency)), monster.alignment,
                             monster.intelligence, band.grade().level));
}

void describe_numbers(Sheet& sheet, const MonsterBand& band, Foe& foe, const Rules& rules) {
  const Monster& monster = *band.monster;
  const auto any = [&](const char* key, const char* label, int amount, Unit unit = nullptr) {
    if (amount != 0)
      sheet.number(key, label, {amount, std::string_view(monster.name), monster.cite()},
                   {.unit = unit});
  };
  sheet.section("Combat");
  sheet.number("hit_dice", "Hit dice", {band.hit_dice, "of this band", monster.cite()},
               {.aside = monster.hp_plus != 0 ? Text("(+{})", monster.hp_plus) : Text()});
  describe_defenses(sheet, foe, monster.cite(), rules.monster_combat.cite());
  if (monster.back_ac)
    sheet.number("back_ac", "AC from behind", {*monster.back_ac, "its back", monster.cite()});
  any("fly", "Fly", monster.fly, inches);
  any("swim", "Swim", monster.swim, inches);
  any("weapon_needed", "Weapon needed", band.grade().weapon_needed, as_bonus);
  any("magic_resistance", "Magic resistance", monster.magic_resistance, as_percent);
  any("regeneration", "Heals a round", monster.regeneration);
  sheet.number("morale", "Morale", morale_of(band), {.unit = as_percent, .test = d100_at_most});
  describe_strikes(sheet, foe);
}

void describe_abilities(Sheet& sheet, const MonsterBand& band, const Rules& rules) {
  const Monster& monster = *band.monster;
  sheet.section("Powers");
  for (const MonsterSpecial& special : monster.specials) sheet.note(special.name, special.about);
  const auto hazards = [&](const char* name, const std::vector<Hazard>& list) {
    if (!list.empty()) sheet.note(name, hazards_in_words(list));
  };
  hazards("Immune", monster.immune);
  hazards("Half damage", monster.halved);
  hazards("Half damage, or none on a save", monster.halved_or_none);
  for (const MonsterPowers& powers : monster.powers)
    sheet.note(how_often(powers), capitalized(join(powers.spells)) + '.');
  if (!monster.speaks.empty()) sheet.note("Speaks", monster.speaks);
  if (monster.fights_as) {
    sheet.note("Training", fmt::format("It has the combat abilities of a {} of level {}.",
                                       name_of(*monster.fights_as), band.hit_dice));
  }
  if (!band.style) return;
  const Strike strike = style_strike(band, rules);
  sheet.section("Martial art");
  sheet.note(strike.name,
             fmt::format("{} of {}{}, in place of its own.", counted(strike.rate.attacks, "attack"),
                         strike.damage.str(),
                         strike.to_hit != 0 ? fmt::format(" at {:+} to hit", strike.to_hit) : ""));
  for (const Maneuver* maneuver : band.maneuvers) describe_maneuver(sheet, *maneuver);
}

std::string group_in_words(const MonsterBand& band, const MonsterGroup& group, const Rules& rules) {
  const Monster& monster = *band.monster;
  const Foe foe = foe_of(band, group, rules);
  std::string text;
  if (group.arms) text += fmt::format("{}; AC {}. ", monster.arms[*group.arms].name, foe.ac);
  if (group.lair_folk) text += "They live in the lair, and have 1 hit die. ";
  if (group.casters)
    text += fmt::format("Spells of a {} of level {}. ", name_of(*monster.casts_as), band.hit_dice);
  // The sheet's own numbers are the first group's.
  const Foe first = foe_of(band, band.groups.front(), rules);
  const std::vector<std::string> block = stat_block(foe);
  const std::vector<std::string> usual = stat_block(first);
  std::vector<std::string> differences;
  for (const std::string& part : std::span(block).subspan(2)) {
    if (std::ranges::count(usual, part) == 0) differences.push_back(part);
  }
  if (!differences.empty()) text += capitalized(join(differences, "; ")) + ". ";
  return fmt::format("{}Hit points {}.", text, hit_points_in_words(group));
}

void describe_creatures(Sheet& sheet, const MonsterBand& band, const Rules& rules) {
  sheet.section("The band");
  for (const MonsterGroup& group : band.groups) {
    sheet.note(fmt::format("{} ×{}", band.monster->name, group.hp.size()),
               group_in_words(band, group, rules));
  }
  for (const BandLeader& leader : band.leaders) {
    std::string text = join(stat_block(leader), "; ") + '.';
    if (leader.calling)
      text = fmt::format("{} {}; {}", capitalized(name_of(*leader.calling)), leader.level, text);
    if (leader.ki && leader.ki->points > 0)
      text += fmt::format(" Ki points: {}.", leader.ki->points);
    if (!leader.spells.empty()) text += fmt::format(" Spells: {}.", join(leader.spells));
    sheet.note(leader.name, std::move(text));
  }
  for (const BandEscort& escort : band.escorts) {
    sheet.note(fmt::format("{} ×{}", escort.name, escort.count),
               "kiai has no numbers for these, and counts no experience for them.");
  }
}

}  // namespace

void describe(Sheet& sheet, const MonsterBand& band, const Rules& rules) {
  describe_identity(sheet, band);
  Foe foe = foe_of(band, band.groups.front(), rules);
  describe_numbers(sheet, band, foe, rules);
  describe_foe_saves(sheet, foe, rules.fighter_combat.cite());
  sheet.number("leaders", "Leaders", {std::ssize(band.leaders), "rolled", band.monster->cite()},
               kUnshown);
  if (sheet.full()) {
    describe_abilities(sheet, band, rules);
    describe_creatures(sheet, band, rules);
    sheet.brief = stat_block(foe);
    sheet.brief[1] = "hp " + hit_points_in_brief(band);
    if (const int plus = band.grade().weapon_needed; plus > 0)
      sheet.brief.push_back(fmt::format("hit only by {:+} weapons", plus));
    if (!band.leaders.empty()) sheet.brief.push_back(counted(std::ssize(band.leaders), "leader"));
  }

  const TreasureType* type = band.monster->treasure;
  sheet.section("Treasure");
  describe_contents(sheet, band.hoard, rules);
  if (type != nullptr && !band.hoard.type && sheet.full())
    sheet.note("", fmt::format("In the lair they keep {}.", uncapitalized(type->name)));

  sheet.section("Experience");
  Sum beaten = experience_of(band, rules);
  Sum left(beaten.wide_total(), "for beating them", band.monster->cite());
  sheet.number("xp", "For beating them", std::move(beaten), {Show::line});
  left.add(treasure_experience(band.hoard, rules));
  left.bring_to(band.hoard.left.experience, "shared out", kSetByHand);
  const bool says_more = left.terms().size() > 1;
  sheet.number("xp_to_share", "To share", std::move(left), {says_more ? Show::line : Show::hidden});
}

}  // namespace kiai::oa
