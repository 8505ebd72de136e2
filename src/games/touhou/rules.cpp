#include "games/touhou/rules.hpp"

#include <charconv>

#include "base/error.hpp"
#include "games/touhou/modest.hpp"

namespace kiai::touhou {
namespace {

// No number of this game's tables comes near, and products of a few of them fit an int.
constexpr int kLargest = 10'000;
constexpr int kDearest = 1'000;

void require(bool holds, const Row& row, std::string_view fault) {
  if (!holds) refuse_row(row, fault);
}

void check_sizes(const Rules& rules) {
  for_each_field<Rules>([&](auto, auto field) {
    using Member = std::remove_cvref_t<decltype(rules.*field.pointer)>;
    if constexpr (kIs<Member, Table> && !std::same_as<Member, Table<Amount>>) {
      for (const auto& row : rules.*field.pointer) {
        require(is_modest(row, kDearest), row, "its numbers must be from -1,000 to 1,000");
      }
    }
  });
  for (const Amount* row :
       rows_of<Amount>(rules.starting_points, rules.flight, rules.magic_limits)) {
    require(row->value >= 0 && row->value <= kLargest, *row, "its value must be from 0 to 10,000");
  }
}

std::vector<const Amount*> rows_called(const std::vector<std::string>& ids,
                                       const Table<Amount>& table, int most) {
  std::vector<const Amount*> rows;
  rows.reserve(ids.size());
  for (const std::string& id : ids) {
    const auto row = std::ranges::find(table.rows, id, &Row::id);
    if (row == table.end()) refuse_row(table, "it needs the row " + id);
    if (row->value < 0 || row->value > most)
      refuse_row(*row, fmt::format("its value must be from 0 to {}", most));
    rows.push_back(&*row);
  }
  return rows;
}

void gather_figures(Rules& rules) {
  rules.figure_rows = rows_called(ids_of<Figure>(), rules.figures, 200);
  rules.rate_rows = rows_called(ids_of<Rate>(), rules.rates, kDearest);
  for (const Figure divisor :
       {Figure::levels_per_card, Figure::levels_per_feat, Figure::levels_per_raise,
        Figure::dc_per_point, Figure::cross_class_cost, Figure::combat_skill_cost}) {
    require(rules[divisor] >= 1, rules.row(divisor), "its value must be at least 1");
  }
  require(rules[Figure::item_rank_points] >= 2, rules.row(Figure::item_rank_points),
          "its value must be at least 2");
}

void gather_offers(Rules& rules) {
  const auto stock = [&](Aisle aisle, auto&... tables) {
    const auto add = [&](auto& table) {
      for (Offer& offer : table.rows) {
        require(!offer.id.empty(), offer, "it needs an id");
        offer.aisle = aisle;
        offer.position = rules.offer_count++;
        if (aisle != Aisle::race_trait) rules.offers.push_back(&offer);
        if (offer.favour > 0) rules.favourites.push_back(&offer);
      }
    };
    (add(tables), ...);
  };
  stock(Aisle::score, rules.score_changes);
  stock(Aisle::attribute, rules.attributes, rules.force_field_options, rules.prestige_features);
  stock(Aisle::defect, rules.defects);
  stock(Aisle::linked_defect, rules.linked_defects);
  stock(Aisle::race_trait, rules.race_traits);
  stock(Aisle::skill, rules.skills);
  stock(Aisle::feat, rules.feats);
  stock(Aisle::trick, rules.tricks);
  stock(Aisle::spell, rules.spells, rules.converted_spells, rules.powers);
  stock(Aisle::domain, rules.domains);
  stock(Aisle::wondrous, rules.wondrous_items);
  stock(Aisle::gear, rules.weapons, rules.armor, rules.gear);
  stock(Aisle::broomstick, rules.broomsticks);
  stock(Aisle::accessory, rules.accessories);
  stock(Aisle::rune, rules.runes);
}

void convert_spells(Rules& rules) {
  for (Table<Spell>* table : {&rules.spells, &rules.converted_spells, &rules.powers}) {
    for (Spell& spell : table->rows) {
      require(spell.level || spell.dc > 0, spell, "it needs a level or a dc");
      if (!spell.level) {
        const auto reached = [&](const SpellLevel& level) { return level.dc <= spell.dc; };
        spell.level =
            std::max(static_cast<int>(std::ranges::count_if(rules.spell_levels, reached)) - 1, 0);
      }
      const SpellLevel& usual = rules.spell_levels.at(*spell.level);
      if (spell.dc <= 0) spell.dc = usual.dc;
      if (spell.slots <= 0) spell.slots = std::max(usual.slots, 1);
      for (const Yield& yield : spell.yields) {
        require(yield.levels >= 0 && yield.most >= 1 &&
                    yield.dice.count * yield.most <= dice::kMostTableDice,
                spell,
                "a yield needs levels of 0 or more, most of 1 or more, and not too many dice");
      }
      rules.all_spells.push_back(&spell);
    }
  }
}

void check_classes(const Rules& rules) {
  for (const Class& each : rules.classes) {
    require(each.hit_die >= 1, each, "its hit_die must be at least 1");
    require(each.levels >= 1, each, "it needs at least 1 level");
    require(each.tier != Tier::prestige || (each.after && each.after->tier != Tier::prestige), each,
            "a prestige class needs after = the id of a class that leads to it");
  }
  for (const Standing& standing : rules.standings) {
    require(standing.scores.size() == kAbilities.size(), standing, "it needs six scores");
  }
}

void check_words(const Rules& rules) {
  for (const Names& names : rules.names)
    require(!names.given.empty(), names, "it needs given names");
  for (const Theme& theme : rules.themes) {
    require(!theme.signs.empty() && !theme.epithets.empty() && !theme.images.empty() &&
                !theme.relics.empty() && !theme.tints.empty(),
            theme, "it needs signs, epithets, images, relics and tints");
  }
}

void check_cards(const Rules& rules) {
  for (const BulletSize& size : rules.bullet_sizes) {
    require(size.die.count >= 1 && size.drawn >= 30, size,
            "it needs a die, and drawn of 30 or more");
  }
  for (const Property* property : rules.properties) {
    require(property->dice >= 0 && property->dice <= 10 && property->ranks >= 1 &&
                property->ranks <= 10 && property->range_percent >= 1,
            *property,
            "its dice must be from 0 to 10, ranks from 1 to 10 and range_percent above 0");
  }
  for (const Pattern& pattern : rules.patterns) {
    require(!pattern.pattern || pattern.pattern.row < &pattern, pattern,
            "the pattern that it needs must come before it");
  }
}

void check_play(const Rules& rules) {
  require(rules[Rate::enervation_die] >= 1, rules.row(Rate::enervation_die),
          "its value must be at least 1");
  for (const Amount& level : rules.experience)
    require(level.value >= 0 && level.value <= kMostExperience, level,
            "its value must be from 0 to 100,000,000");
  for (const Hazard* hazard : rows_of<Hazard>(rules.control_failures, rules.weather_effects))
    require(!hazard->lingers || !hazard->id.empty(), *hazard, "one that lingers needs an id");
  for (const Altitude& band : rules.altitudes) {
    for (const auto& ordeal : {band.fatigue, band.sickness, band.hypoxia})
      require(!ordeal || ordeal->interval() >= 1, band,
              "each of its rolls needs minutes or rounds");
  }
}

// A pack may give it among the measures instead.
int chance_of_ectoplasm(const Rules& rules) {
  const auto is_given = [](const Amount& it) { return it.id == "ectoplasm" && !it.pack.empty(); };
  const auto rows = std::ranges::any_of(rules.measures, is_given)
                        ? rows_called({"ectoplasm"}, rules.measures, kDearest)
                        : rows_called({"ectoplasm-chance"}, rules.incorporeal, kDearest);
  return std::min(rows.front()->value, 100);
}

void gather_fights(Rules& rules) {
  const std::vector<const Amount*> rows = rows_called(ids_of<Measure>(), rules.measures, kDearest);
  std::ranges::transform(rows, std::back_inserter(rules.measure_values), &Amount::value);
  rules.ectoplasm_chance = chance_of_ectoplasm(rules);
  for (const Measure least_one :
       {Measure::card_pool, Measure::usual_cards, Measure::critical, Measure::sneak_die,
        Measure::auto_fire_margin, Measure::chase_square, Measure::spin_die, Measure::fall_die,
        Measure::feet_a_fall_die}) {
    require(rules[least_one] >= 1, *rows[static_cast<std::size_t>(least_one)],
            "its value must be at least 1");
  }
  static const Pattern removed = [] {
    Pattern blank;
    blank.most = 0;
    return blank;
  }();
  for (const std::string& id : ids_of<Danmaku>()) {
    const auto row = std::ranges::find(rules.patterns.rows, id, &Row::id);
    const bool found = row != rules.patterns.rows.end();
    if (found) row->kind = static_cast<Danmaku>(rules.pattern_rows.size());
    rules.pattern_rows.push_back(found ? &*row : &removed);
  }
  for (const std::string& id : ids_of<Maneuver>()) {
    const auto row = std::ranges::find(rules.stunts.rows, id, &Row::id);
    rules.stunt_rows.push_back(row != rules.stunts.rows.end() ? &*row : nullptr);
  }
  for (const Airspeed& speed : rules.airspeeds)
    require(speed.turning >= 1, speed, "its turning must be at least 1");
}

}  // namespace

Tint Tint::parse(std::string_view text) {
  Tint tint;
  const char* end = text.data() + text.size();
  if (text.size() != 7 || text[0] != '#' ||
      std::from_chars(&text[1], end, tint.rgb, 16).ptr != end) {
    refuse("a colour is written like \"#ff8040\".");
  }
  return tint;
}

std::string Tint::str() const { return fmt::format("#{:06x}", rgb); }

void verify_number(std::string_view what, int number, Range range) {
  if (!range.contains(number)) {
    refuse("The {} cannot be {}: it is from {} to {}.", what, number, range.low, range.high);
  }
}

void prepare(Rules& rules) {
  check_sizes(rules);
  gather_figures(rules);
  gather_offers(rules);
  convert_spells(rules);
  for (Rune& rune : rules.runes.rows) {
    rune.minor_items = rune.level->minor_items;
    rune.wealth_dc = rune.level->wealth_dc;
  }
  for (Wondrous& item : rules.wondrous_items.rows) {
    item.cost = item.rank * (rules[Figure::item_rank_cp] - (item.use->consumable ? 1 : 0));
  }
  for (const Gear& weapon : rules.weapons) require(weapon.skill, weapon, "it needs a skill");
  rules.properties =
      rows_of<Property>(rules.card_extras, rules.card_abilities, rules.card_disabilities);
  check_classes(rules);
  check_words(rules);
  check_cards(rules);
  check_play(rules);
  gather_fights(rules);
}

}  // namespace kiai::touhou
