#include "games/touhou/sheet.hpp"

#include "base/words.hpp"
#include "games/touhou/derived.hpp"
#include "games/touhou/laws.hpp"
#include "rules/enums.hpp"

namespace kiai::touhou {
namespace {

constexpr Cite kBase{law::kBase, Status::base};

std::string race_of(const Character& who) {
  const std::string& race = who.race_name.empty() ? who.race->name : who.race_name;
  const bool usual = !who.kind || (who.kind->cost == 0 && !who.kind->form);
  return usual ? race : fmt::format("{} ({})", race, uncapitalized(who.kind->name));
}

void describe_identity(Sheet& sheet, const Build& build) {
  const Character& who = build.who;
  const Display hidden{Show::hidden};
  sheet.title = who.name;
  sheet.word("race", "Race", *who.race, {.show = Show::hidden, .audience = Audience::everyone});
  if (who.kind) sheet.word("kind", "Kind", *who.kind, hidden);
  sheet.word("class", "Class", *who.class_, hidden);
  std::string classes;
  Sum level;
  for (const auto& [each, levels] : who.classes) {
    classes += fmt::format("{}{}:{}", classes.empty() ? "" : ",", each->id, levels);
    level.add(levels, std::string_view(each->name), kBase);
  }
  sheet.text("classes", "Classes", std::move(classes), hidden);
  sheet.number("level", "Level", std::move(level), hidden);
  sheet.word("alignment", "Alignment", *who.alignment, hidden);
  sheet.word("size", "Size", build.size(), hidden);
  sheet.word("theme", "Thematic power", *who.theme, hidden);
  if (who.standing) sheet.word("standing", "Standing", *who.standing, hidden);
  if (!sheet.full()) return;
  std::vector<std::string> careers;
  for (const auto& [each, levels] : who.classes)
    careers.push_back(fmt::format("{} {}", each->name, levels));
  sheet.subtitle = fmt::format("{}, {}, {}", race_of(who), join(careers, " / "),
                               uncapitalized(who.alignment->name));
  sheet.note("Thematic power", who.theme_name.empty()
                                   ? fmt::format("{}. {}", who.theme->name, who.theme->about)
                                   : who.theme_name);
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
    if (sheet.full()) scores.push_back(fmt::format("{} {}", label, score));
  }
  if (!sheet.full()) return;
  Grid grid;
  std::vector<std::string> cells;
  std::vector<Grid::Link> links;
  for (const Ability ability : kAbilities) {
    if (!build.lacks(ability)) links.push_back({cells.size(), id_of(ability)});
    grid.columns.emplace_back(name_of(ability));
    cells.push_back(build.lacks(ability)
                        ? "none"
                        : fmt::format("{} ({:+})", build.score(ability), build.modifier(ability)));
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
  const int speed = sheet.number("speed", "Speed", land_speed(build), {.aside = "ft"});
  if (sheet.full()) sheet.brief.push_back(fmt::format("speed {} ft", speed));
  if (build.boon(&Boons::flight) <= 0) return;
  const int rank =
      sheet.number("flight", "Flight rank", boon_total(build, &Boons::flight), {Show::hidden});
  const Amount& row = build.rules.flight.at(rank);
  const int fly =
      sheet.number("fly", "Fly", Sum(row.value, {"Flight {}", rank}, row.cite()), {.aside = "ft"});
  if (sheet.full()) sheet.brief.back() += fmt::format(", fly {} ft", fly);
}

Combat describe_combat(Sheet& sheet, const Build& build) {
  const Display bonus = rolled();
  sheet.section("Combat");
  Combat combat;
  const int hp = sheet.number("hp", "Hit points", hit_points(build));
  const int ep = sheet.number("ep", "Energy", energy_points(build));
  combat.ac = sheet.number("ac", "AC", armor_class(build));
  const int armor = sheet.number("armor", "Armor", armor_points(build));
  combat.fortitude =
      sheet.number("save.fortitude", "Fortitude", saving_throw(build, Save::fortitude), bonus);
  const int reflex =
      sheet.number("save.reflex", "Reflex", saving_throw(build, Save::reflex), bonus);
  combat.will = sheet.number("save.will", "Will", saving_throw(build, Save::will), bonus);
  const int first = sheet.number("initiative", "Initiative", initiative(build), bonus);
  combat.base_attack =
      sheet.number("base_attack", "Base attack", base_attack(build), {.unit = as_bonus});
  sheet.number("grapple", "Grapple",
               Sum(combat.base_attack, "base attack", kBase)
                   .add(build.modifier(Ability::str), "Strength", kBase)
                   .add(build.size().grapple, "size", build.size().cite()),
               bonus);
  if (sheet.full()) {
    sheet.brief.push_back(fmt::format("hp {}, EP {}, AC {}, armor {}, initiative {:+}", hp, ep,
                                      combat.ac, armor, first));
    sheet.brief.push_back(
        fmt::format("Fort {:+}, Ref {:+}, Will {:+}", combat.fortitude, reflex, combat.will));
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

class Attacks {
 public:
  Attacks(Sheet& sheet, const Build& build, const Combat& combat)
      : sheet_(sheet), build_(build), combat_(combat) {}

  void describe() {
    int number = 0;
    for (const Card& card : build_.who.cards) {
      add(fmt::format("card.{}.attack", ++number), card.name,
          to_hit(*card.shape->skill).add(attack_modifiers(card)), damage(card));
    }
    // A Special Attack is aimed like a plain spell card.
    if (const int dice = build_.boon(&Boons::attack_dice); dice > 0) {
      add("attack.special", "Special Attack", to_hit(*build_.rules.shapes.rows.front().skill),
          d(dice, 8));
    }
    for (const auto& lot : build_.held(Aisle::gear)) {
      const auto& gear = as<Gear>(*lot.item);
      if (gear.skill) add_weapon("attack." + gear.id, gear.name, gear, 0);
    }
    number = 0;
    for (const Item& item : build_.who.items) {
      ++number;
      if (item.base && item.base->skill)
        add_weapon(fmt::format("item.{}.attack", number), item.name, *item.base, item.bonus);
    }
    const Gear& fist = build_.rules.weapons.rows.front();
    if (build_.ranks(fist) == 0) add_weapon("attack." + fist.id, fist.name, fist, 0);
    sheet_.grid(std::move(grid_));
    for (const Skill& skill : build_.rules.skills) {
      if (skill.group != SkillGroup::defense) continue;
      sheet_.number(
          "defense." + skill.id.substr(0, skill.id.find('-')), std::string_view(skill.name),
          Sum(combat_.ac, "AC", kBase).add(build_.ranks(skill), "ranks", skill.cite()), rolled());
    }
  }

 private:
  [[nodiscard]] Sum to_hit(const Skill& skill) const {
    Sum sum(combat_.base_attack, "base attack", kBase);
    sum.add(build_.ranks(skill), std::string_view(skill.name), skill.cite())
        .add(build_.size().modifier, "size", build_.size().cite());
    return sum;
  }

  void add(const std::string& key, std::string_view name, Sum roll, Dice dice, Sum bonus = {},
           Cite cite = {}) {
    const int total = sheet_.number(key, name, std::move(roll), rolled(Show::hidden));
    bonus.add(std::exchange(dice.plus, 0), name, cite);
    build_.add_boons(bonus, &Boons::damage);
    dice.plus = sheet_.number(key + ".damage", {"{}, damage", name}, std::move(bonus),
                              {Show::hidden, as_bonus});
    if (!sheet_.full()) return;
    grid_.add({std::string(name), as_bonus(total), dice.str()}, cite,
              {{1, key}, {2, key + ".damage", dice.str()}});
    sheet_.brief.push_back(fmt::format("{} {:+} ({})", name, total, dice.str()));
  }

  void add_weapon(const std::string& key, std::string_view name, const Gear& weapon,
                  int enhancement) {
    add(key, name,
        to_hit(*weapon.skill)
            .add(weapon.attack, "the weapon", weapon.cite())
            .add(enhancement, "enhancement", {law::kItems}),
        weapon.damage,
        Sum()
            .add(weapon.muscle_powered ? build_.modifier(Ability::str) : 0, "Strength", kBase)
            .add(enhancement, "enhancement", {law::kItems}),
        weapon.cite());
  }

  Sheet& sheet_;
  const Build& build_;
  const Combat& combat_;
  Grid grid_{{"Attack", "Roll", "Damage"}};
};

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
}

}  // namespace

std::string ability_check(std::int64_t score) { return d20_plus((score >> 1) - 5); }

void describe(Sheet& sheet, const Character& who, const Rules& rules) {
  const Build paid_for(who, rules);
  Build build = paid_for;
  describe_identity(sheet, build);
  describe_abilities(sheet, build);
  const Combat combat = describe_combat(sheet, build);
  Attacks(sheet, build, combat).describe();
  describe_cards(sheet, build);
  describe_magic(sheet, build, combat.fortitude, combat.will);
  describe_attributes(sheet, build);
  describe_skills(sheet, build);
  describe_feats(sheet, build);
  describe_gear(sheet, build);
  describe_heritage(sheet, build);
  describe_ledger(sheet, paid_for);
}

}  // namespace kiai::touhou
