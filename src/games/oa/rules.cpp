#include "games/oa/rules.hpp"

#include "base/error.hpp"
#include "games/oa/hands.hpp"
#include "games/oa/limits.hpp"

namespace kiai::oa {
namespace {

template <class R>
void require(const Table<R>& table, std::string_view what, const auto& holds) {
  for (const R& row : table) {
    if (!holds(row)) refuse_row(row, what);
  }
}

void check_people(const Rules& rules) {
  require(
      rules.methods,
      "a method needs 1 to 10 rolls (or 20 sets) of dice that give 1 to 25, and any faces one "
      "for each side",
      [](const Method& method) {
        const auto fits = [&](const std::vector<int>& faces) {
          const auto in_range = [&](int face) {
            return face >= 1 && std::int64_t{face} * method.dice.count <= kHighestScore;
          };
          return faces.empty() ||
                 (std::ssize(faces) == method.dice.sides && std::ranges::all_of(faces, in_range));
        };
        const int most_rolls = method.arrangement == Arrangement::whole_sets ? 20 : kMostRollsEach;
        return Range{1, most_rolls}.contains(method.rolls) && method.dice.min() >= 1 &&
               method.dice.max() <= kHighestScore && fits(method.faces) && fits(method.class_faces);
      });
  require(rules.races,
          "a race needs classes, and a minimum and maximum from 1 to 25 for each ability",
          [](const Race& race) {
            return !race.classes.empty() && std::ranges::all_of(kAbilities, [&](Ability it) {
              return race.minimum[it] >= 1 && race.minimum[it] <= race.maximum[it] &&
                     race.maximum[it] <= kHighestScore;
            });
          });
  require(rules.names, "names need a male and a female list",
          [](const Names& names) { return !names.male.empty() && !names.female.empty(); });
  require(rules.birth, "a rank needs dice of 2 to 100 sides, and at most 100 rolls of each",
          [](const BirthRank& rank) {
            constexpr Range kSides{2, 100};
            return kSides.contains(rank.ancestry_die) && kSides.contains(rank.birthright_die) &&
                   rank.ancestry_rolls <= 100 && rank.birthright_rolls <= 100;
          });
  constexpr std::string_view kNeedsId = "a row that gives something needs an id";
  require(rules.ancestry, kNeedsId,
          [](const Ancestry& row) { return !row.id.empty() || (row.honor == 0 && !row.holding); });
  require(rules.birthrights, kNeedsId, [](const Birthright& row) {
    return !row.id.empty() || (row.honor == 0 && row.gift == Gift::nothing);
  });
}

void check_classes(const Rules& rules) {
  require(rules.classes, "priority must list each of the six abilities once",
          [](const Class& cls) { return std::ranges::is_permutation(cls.priority, kAbilities); });
  require(rules.classes,
          "a class needs a hit_die of at most 1,000, and a last_hit_die and levels_per_slot of 1 "
          "or more",
          [](const Class& cls) {
            return cls.hit_die.min() >= 1 && cls.hit_die.max() <= 1'000 && cls.last_hit_die >= 1 &&
                   cls.levels_per_slot >= 1;
          });
  require(rules.classes, "a minimum score is at most 25, and slots at most 100",
          [](const Class& cls) {
            return cls.slots <= 100 && std::ranges::all_of(kAbilities, [&](Ability it) {
                     return cls.minimum[it] <= kHighestScore;
                   });
          });
  require(rules.classes, "a cover class cannot have covers of its own", [](const Class& cls) {
    return std::ranges::all_of(cls.covers,
                               [](const Class* cover) { return cover->covers.empty(); });
  });
  for (const auto* features : {&rules.race_features, &rules.class_features}) {
    require(*features, "a feature needs a class, a race or a spirit",
            [](const Feature& it) { return it.class_ || it.race || it.spirit; });
  }
  require(rules.wu_jen_intelligence,
          "the chance to understand must be above 0, and fewest no more than most",
          [](const WuJenIntelligence& row) {
            return row.understand > 0 && (row.most == 0 || row.fewest <= row.most);
          });
  for (const auto* spells : {&rules.shukenja_spells, &rules.wu_jen_spells}) {
    require(*spells, "a spell's level is 1 to 9, and its favour 0 to 100", [](const Spell& it) {
      return Range{1, 9}.contains(it.level) && Range{0, 100}.contains(it.favour);
    });
  }
}

void check_equipment(const Rules& rules) {
  require(rules.missile_specialists, "rates needs three entries, for levels 1, 7 and 13",
          [](const SpecialistRate& row) { return row.rates.size() == 3; });
  require(rules.weapons, "a missile weapon needs three ranges",
          [](const Weapon& it) { return !it.missile || it.missile->ranges.size() == 3; });
  require(rules.weapons, "stock is 1 to 1,000",
          [](const Weapon& it) { return Range{1, 1'000}.contains(it.stock); });
  require(rules.kit, "count is 1 to 1,000",
          [](const KitItem& it) { return Range{1, 1'000}.contains(it.count); });
  require(rules.style_words, "a row needs words",
          [](const StyleWords& row) { return !row.words.empty(); });
  require(rules.maneuvers, "rank is 1 to 20",
          [](const Maneuver& it) { return Range{1, 20}.contains(it.rank); });
  for (const Item* item : rules.price_list) {
    if (item->price < 0 || item->weight < 0)
      refuse_row(*item, "a price or a weight cannot be negative");
  }
}

void check_life(const Rules& rules) {
  require(rules.experience_rules, "a rule needs an id, and percentages from 0 to 1,000",
          [](const ExperienceRule& it) {
            constexpr Range kAwardPercent{0, 1'000};
            return !it.id.empty() && kAwardPercent.contains(it.yes) &&
                   kAwardPercent.contains(it.no);
          });
  require(rules.retinues,
          "a retinue needs an id, bands of 0 to 1,000, an `every` of 1 or more, and a tax_share "
          "from 0 to 100",
          [](const Retinue& it) {
            const auto fits = [](const Dice& dice) {
              return dice.min() >= 0 && dice.max() <= 1'000;
            };
            return !it.id.empty() && !it.bands.empty() && it.every >= 1 && fits(it.more) &&
                   Range{0, 100}.contains(it.tax_share) &&
                   std::ranges::all_of(it.bands, fits, &Band::count);
          });
  require(rules.deeds, "a deed needs an id, honor from -100 to 100, and a `per` of 0 or more",
          [](const Deed& it) {
            return !it.id.empty() && Range{-100, 100}.contains(it.honor) && it.per >= 0;
          });
  require(rules.name_kinds, "a kind of name needs an id",
          [](const NameKind& it) { return !it.id.empty(); });
}

}  // namespace

void prepare(Rules& rules) {
  rules.price_list = rows_of<Item>(rules.weapons, rules.ammunition, rules.armor, rules.clothing,
                                   rules.goods, rules.provisions, rules.religious_items,
                                   rules.livestock, rules.tack, rules.transport, rules.services);
  rules.skills = rows_of<Skill>(rules.common_skills, rules.court_skills, rules.artisan_skills,
                                rules.barbarian_skills);
  rules.features_with_effects = rows_of<Feature>(rules.race_features, rules.class_features);
  std::erase_if(rules.features_with_effects,
                [](const Feature* it) { return it->effect == Effect::none; });
  std::ranges::stable_sort(rules.features_with_effects, {}, &Feature::effect);
  // A weapon that says nothing of its use is held in the hand.
  for (Weapon& weapon : rules.weapons.rows) {
    if (!weapon.melee && !weapon.missile) weapon.melee.emplace();
    if (weapon.large_damage.none()) weapon.large_damage = weapon.damage;
  }

  check_people(rules);
  check_classes(rules);
  check_equipment(rules);
  check_life(rules);
  prepare_daily(rules);
  prepare_world(rules);
  prepare_fights(rules);
  std::erase_if(rules.price_list, [](const Item* item) { return item->price == 0; });
  if (rules.rulings.ki_points && !(rules.ki_modifiers && rules.ki_abilities && rules.ki_powers)) {
    refuse(
        "The ruling ki_points needs the Ki tables. Put --rules ki before the pack that sets it.");
  }
}

}  // namespace kiai::oa
