#include "games/touhou/sheet.hpp"

#include "base/words.hpp"
#include "games/touhou/attacks.hpp"
#include "games/touhou/condition.hpp"
#include "games/touhou/derived.hpp"
#include "games/touhou/limits.hpp"
#include "games/touhou/roles.hpp"
#include "rules/enums.hpp"

namespace kiai::touhou {
namespace {

std::string race_of(const Character& who) {
  const std::string& race = who.race_name.empty() ? who.race->name : who.race_name;
  const bool usual = !who.kind || (who.kind->cost == 0 && !who.kind->form);
  return usual ? race : fmt::format("{} ({})", race, uncapitalized(who.kind->name));
}

// "Female, aged 19. Long black hair, ..."
std::string person_of(const Sheet& sheet, const Character& who) {
  std::vector<std::string> facts;
  if (who.sex && sheet.knows("sex")) facts.push_back(id_of(*who.sex));
  if (who.age) facts.push_back("aged " + with_commas(*who.age));
  if (facts.empty()) return who.looks;
  return fmt::format("{}.{}{}", capitalized(join(facts)), who.looks.empty() ? "" : " ", who.looks);
}

void describe_identity(Sheet& sheet, const Build& build) {
  const Character& who = build.who;
  const Display hidden{Show::hidden};
  const Display in_plain_sight{.show = Show::hidden, .audience = Audience::everyone};
  sheet.title = who.name;
  sheet.word("race", "Race", *who.race, in_plain_sight);
  if (who.kind) sheet.word("kind", "Kind", *who.kind, hidden);
  sheet.word("class", "Class", *who.class_, in_plain_sight);
  std::string classes;
  Sum level;
  for (const auto& [each, levels] : build.classes()) {
    classes += fmt::format("{}{}:{}", classes.empty() ? "" : ",", each->id, levels);
    level.add(levels, std::string_view(each->name), kBaseRules);
  }
  sheet.text("classes", "Classes", std::move(classes), hidden);
  sheet.number("level", "Level", std::move(level), hidden);
  sheet.word("alignment", "Alignment", *who.alignment, hidden);
  sheet.word("size", "Size", build.size(), hidden);
  sheet.word("theme", "Thematic power", *who.theme, hidden);
  if (who.standing) sheet.word("standing", "Standing", *who.standing, hidden);
  if (who.sex) sheet.text("sex", "Sex", id_of(*who.sex), hidden);
  if (who.age) sheet.number("age", "Age", {*who.age, "years", build.rules.looks.cite()}, hidden);
  sheet.text("looks", "Looks", who.looks, in_plain_sight);
  if (!sheet.full()) return;
  if (std::string person = person_of(sheet, who); !person.empty())
    sheet.note("", std::move(person));
  std::vector<std::string> careers;
  for (const auto& [each, levels] : build.classes())
    careers.push_back(fmt::format("{} {}", each->name, levels));
  sheet.subtitle = fmt::format("{}, {}", race_of(who), join(careers, " / "));
  if (build.knows_alignment()) sheet.subtitle += ", " + uncapitalized(who.alignment->name);
  if (!sheet.knows("theme") && who.theme_name.empty()) return;
  sheet.note("Thematic power", who.theme_name.empty()
                                   ? fmt::format("{}. {}", who.theme->name, who.theme->about)
                                   : who.theme_name);
}

std::string score_cell(const Build& build, Ability ability) {
  if (build.lacks(ability)) return "none";
  if (!build.knows(ability)) return "?";
  return fmt::format("{} ({:+})", build.score(ability), build.modifier(ability));
}

// What follows takes the scores with the GM's adjustments.
void describe_abilities(Sheet& sheet, Build& build) {
  sheet.section("Abilities");
  std::vector<std::string> scores;
  for (const Ability ability : kAbilities) {
    const std::string_view label = name_of(ability).substr(0, 3);
    if (build.lacks(ability)) continue;
    const int score = sheet.number(id_of(ability), label, ability_score(build, ability),
                                   {.show = Show::hidden, .test = ability_check});
    build.shift_bought(ability, score - build.score(ability));
    if (sheet.full()) scores.push_back(fmt::format("{} {}", label, sheet.values().back().str()));
  }
  if (!sheet.full()) return;
  Grid grid;
  std::vector<std::string> cells;
  std::vector<Grid::Link> links;
  for (const Ability ability : kAbilities) {
    if (!build.lacks(ability)) links.push_back({cells.size(), id_of(ability)});
    grid.columns.emplace_back(name_of(ability));
    cells.push_back(score_cell(build, ability));
  }
  grid.add(std::move(cells), {}, std::move(links));
  sheet.grid(std::move(grid));
  sheet.brief.push_back(join(scores));
}

struct Combat {
  int base_attack = 0;
  int ac = 0;
  int fortitude = 0;
  int will = 0;
};

void describe_movement(Sheet& sheet, const Build& build) {
  sheet.number("speed", "Speed", land_speed(build),
               if_known(build.who.race->speed > 0 || build.knows(Ability::dex), {.aside = "ft"}));
  if (sheet.full()) sheet.brief.push_back(fmt::format("speed {} ft", sheet.values().back().str()));
  if (build.boon(&Boons::flight) <= 0) return;
  const int rank =
      sheet.number("flight", "Flight rank", boon_total(build, &Boons::flight), {Show::hidden});
  const Amount& row = build.rules.flight.at(rank);
  Sum feet(row.value, {"Flight {}", rank}, row.cite());
  if (const Hazard* sun = effect_with(build.who, &Hazard::doubles_flight))
    feet.add(row.value, std::string_view(sun->name), sun->cite());
  const int fly = sheet.number("fly", "Fly", std::move(feet), {.aside = "ft"});
  if (sheet.full()) sheet.brief.back() += fmt::format(", fly {} ft", fly);
}

Combat describe_combat(Sheet& sheet, const Build& build) {
  const auto bonus = [&](Ability from) { return if_known(build.knows(from), rolled()); };
  const auto save = [&](const char* key, const char* label, Save which) {
    return sheet.number(key, label, saving_throw(build, which), bonus(ability_for(which)));
  };
  sheet.section("Combat");
  Combat combat;
  sheet.number("hp", "Hit points", hit_points(build));
  sheet.number("ep", "Energy", energy_points(build));
  combat.ac = sheet.number("ac", "AC", armor_class(build), if_known(build.knows(Ability::dex)));
  sheet.number("armor", "Armor", armor_points(build));
  combat.fortitude = save("save.fortitude", "Fortitude", Save::fortitude);
  save("save.reflex", "Reflex", Save::reflex);
  combat.will = save("save.will", "Will", Save::will);
  sheet.number("initiative", "Initiative", initiative(build), bonus(Ability::dex));
  combat.base_attack =
      sheet.number("base_attack", "Base attack", base_attack(build), {.unit = as_bonus});
  sheet.number("grapple", "Grapple",
               Sum(combat.base_attack, "base attack", kBaseRules)
                   .add(build.modifier(Ability::str), "Strength", kBaseRules)
                   .add(build.size().grapple, "size", build.size().cite()),
               bonus(Ability::str));
  if (sheet.full()) {
    const auto shown = [&](const char* key) { return sheet.at(key).str(); };
    sheet.brief.push_back(fmt::format("hp {}, EP {}, AC {}, armor {}, initiative {}", shown("hp"),
                                      shown("ep"), shown("ac"), shown("armor"),
                                      shown("initiative")));
    sheet.brief.push_back(fmt::format("Fort {}, Ref {}, Will {}", shown("save.fortitude"),
                                      shown("save.reflex"), shown("save.will")));
  }
  describe_movement(sheet, build);
  const auto if_any = [&](const char* key, const char* label, Boon boon) {
    if (build.boon(boon) > 0) sheet.number(key, label, boon_total(build, boon));
  };
  if_any("force_field", "Force field", &Boons::force_field);
  if_any("regeneration", "Regeneration", &Boons::regeneration);
  if (build.who.standing) {
    const int rating = sheet.number("cr", "CR", challenge_rating(build), {.unit = as_rating});
    if (sheet.full()) sheet.brief.insert(sheet.brief.begin(), "CR " + as_rating(rating));
  }
  return combat;
}

void describe_attacks(Sheet& sheet, const Build& build, const Combat& combat) {
  Grid grid{{"Attack", "Roll", "Damage"}};
  for (Attack& attack : attacks(build)) {
    const std::string damage_key = attack.key + ".damage";
    const int to_hit =
        sheet.number(attack.key, attack.name,
                     Sum(combat.base_attack, "base attack", kBaseRules).add(attack.to_hit),
                     rolled(Show::hidden));
    const bool known = !attack.muscle_powered || build.knows(Ability::str);
    const int bonus =
        sheet.number(damage_key, {"{}, damage", attack.name}, std::move(attack.damage),
                     if_known(known, {Show::hidden, as_bonus}));
    if (!sheet.full()) continue;
    const bool harmless = attack.dice.count == 0;
    const std::string dice = harmless ? "none"
                             : known  ? (attack.dice + bonus).str()
                                      : attack.dice.str() + "+?";
    grid.add({std::string(attack.name), as_bonus(to_hit), dice}, attack.cite,
             {{1, attack.key}, {2, damage_key, harmless || !known ? "" : dice}});
    sheet.brief.push_back(fmt::format("{} {:+} ({})", attack.name, to_hit, dice));
  }
  sheet.grid(std::move(grid));
  for (const Skill& skill : build.rules.skills) {
    if (skill.group != SkillGroup::defense) continue;
    sheet.number("defense." + skill.id.substr(0, skill.id.find('-')), std::string_view(skill.name),
                 Sum(combat.ac, "AC", kBaseRules).add(skill_bonus(build, skill)),
                 if_known(build.knows(Ability::dex), rolled()));
  }
  if (!sheet.full()) return;
  for (const auto& [property, count] : build.who.special_attack)
    sheet.note("Special Attack, " + with_ranks(*property, count), property->about,
               property->cite());
}

void describe_cards(Sheet& sheet, const Build& build) {
  sheet.section("Spell cards");
  Sum ranks;
  for (const Card& card : build.who.cards)
    ranks.add(card.rank, std::string_view(card.name), {law::kCards});
  sheet.number("card_ranks", "Spell card ranks", std::move(ranks), {Show::hidden});
  if (!sheet.full()) return;
  for (const Card& card : build.who.cards) {
    std::vector<std::string> patterns;
    for (const Pattern* pattern : patterns_of(card, build.rules)) patterns.push_back(pattern->name);
    const std::string properties = properties_of(card);
    sheet.note(
        fmt::format("“{}”", card.name),
        fmt::format("rank {}, {} of {} build points. {}, {}, {} ft. {}{}Patterns: {}.", card.rank,
                    card_price(card).total(), card_budget(card, build.rules).total(),
                    bullets_of(card), damage_by_type(card), range_in_feet(card, build.rules),
                    properties, properties.empty() ? "" : ". ", join(patterns)));
    if (sheet.illustrated()) sheet.pictures.push_back(draw(card, build.rules));
  }
  std::vector<std::string> faced;
  faced.reserve(build.who.cards_faced.size());
  for (const Faced& card : build.who.cards_faced) faced.push_back(fmt::format("“{}”", card.name));
  if (!faced.empty()) sheet.note("Cards faced", join(faced) + '.');
}

}  // namespace

std::string ability_check(std::int64_t score) { return d20_plus((score >> 1) - 5); }

void describe(Sheet& sheet, const Character& who, const Rules& rules) {
  Build paid_for(who, rules);
  paid_for.heed_blanks([&](std::string_view key) { return sheet.knows(key); });
  Build build = paid_for;
  build.add_quick_attributes();
  build.lose_levels();
  describe_identity(sheet, build);
  describe_abilities(sheet, build);
  const Combat combat = describe_combat(sheet, build);
  describe_attacks(sheet, build, combat);
  describe_today(sheet, build);
  // A role's stat block stops after what a fight needs.
  const std::size_t for_a_fight = sheet.brief.size();
  describe_cards(sheet, build);
  describe_magic(sheet, build, combat.fortitude, combat.will);
  describe_attributes(sheet, build);
  describe_skills(sheet, build);
  describe_feats(sheet, build);
  describe_gear(sheet, build);
  describe_heritage(sheet, build);
  describe_ledger(sheet, paid_for);
  describe_career(sheet, paid_for);
  if (!who.role) return;
  sheet.brief.resize(for_a_fight);
  describe_role(sheet, who);
}

}  // namespace kiai::touhou
