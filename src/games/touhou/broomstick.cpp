#include "games/touhou/broomstick.hpp"

#include "base/words.hpp"
#include "games/touhou/limits.hpp"
#include "rules/play.hpp"

namespace kiai::touhou {
namespace {

bool is_fitting(const Offer& offer) {
  return offer.aisle == Aisle::accessory || offer.aisle == Aisle::rune;
}

template <class Fitting>
std::vector<const Fitting*> fitted(const Broomstick& broom, Aisle aisle) {
  std::vector<const Fitting*> found;
  for (const auto& lot : broom.fittings) {
    if (lot.item->aisle == aisle) found.push_back(&as<Fitting>(*lot.item));
  }
  return found;
}

void review_accessories(Findings& findings, const Broomstick& broom) {
  const auto accessories = fitted<Accessory>(broom, Aisle::accessory);
  for (auto first = accessories.begin(); first != accessories.end(); ++first) {
    for (const Accessory* second : std::span(first + 1, accessories.end())) {
      if (!has((*first)->excludes, *second) && !has(second->excludes, **first)) continue;
      findings.add(law::kAccessories,
                   {"{} and {} exclude each other", (*first)->name, second->name});
    }
  }
  for (const auto& [fitting, count] : broom.fittings) {
    if (count > 1)
      findings.add(law::kAccessories, {"A broomstick takes {} only once", fitting->name});
  }
}

void describe_fittings(Sheet& sheet, const Broomstick& broom, const Rules& rules) {
  sheet.section("Accessories");
  for (const Accessory* each : fitted<Accessory>(broom, Aisle::accessory)) {
    const std::string weight = each->pounds > 0 ? fmt::format(", {} lb", each->pounds) : "";
    sheet.note(each->name, fmt::format("{} (Wealth DC {}{})", each->about, each->wealth_dc, weight),
               each->cite());
  }
  sheet.section("Spell-like abilities");
  Grid grid{{"Spell", "Level", "Slots", "EP", "Caster level", "CP", "Wealth DC"}};
  for (const Rune* rune : fitted<Rune>(broom, Aisle::rune)) {
    const RuneLevel& level = *rune->level;
    Grid::Line line{{rune->name, level.name}, rune->cite()};
    const auto add = [&](const char* step, Sum sum) {
      const std::string key = fmt::format("{}.{}", rune->id, step);
      const std::size_t column = line.cells.size();
      const int number = sheet.number(key, fmt::format("{}: {}", rune->name, grid.columns[column]),
                                      std::move(sum), {Show::hidden});
      line.links.push_back({column, key});
      line.cells.push_back(std::to_string(number));
    };
    const auto by_level = [&](int number) { return Sum(number, "its level", level.cite()); };
    add("slots", by_level(level.slots));
    add("ep", by_level(level.ep));
    add("caster_level", by_level(level.caster_level)
                            .add(broom.model->caster_level, "the model", broom.model->cite()));
    add("cp", by_level(level.cp));
    add("wealth_dc", by_level(level.wealth_dc));
    grid.lines.push_back(std::move(line));
  }
  if (grid.lines.empty()) return;
  sheet.grid(std::move(grid));
  sheet.note("", fmt::format("Each is a standard action for the pilot, paid from the broomstick's "
                             "own {} EP, which come back at 1 an hour.",
                             rules[Figure::broom_ep]));
}

}  // namespace

Broomstick broomstick_in(const Basket<Offer>& purchases) {
  Broomstick broom;
  for (const auto& lot : purchases) {
    if (is_fitting(*lot.item)) broom.fittings.push_back(lot);
    if (lot.item->aisle == Aisle::broomstick && broom.model == nullptr) {
      broom.model = &as<BroomModel>(*lot.item);
    }
  }
  return broom;
}

Review review(const Broomstick& broom, const Rules& rules) {
  Budget magic{"minor items of magic", 0, broom.model->minor_items};
  Budget slots{"spell slots", 0, rules[Figure::broom_slots]};
  for (const Rune* rune : fitted<Rune>(broom, Aisle::rune)) {
    magic.spent += rune->minor_items;
    slots.spent += rune->level->slots;
  }
  Review result{{magic, slots}};
  review_accessories(result.findings, broom);
  if (magic.left() < 0) {
    result.findings.add(law::kRunes,
                        {"The spells are worth {} minor items and the {} holds {}: {} too many",
                         magic.spent, broom.model->name, magic.total, -magic.left()});
  }
  if (slots.left() < 0) {
    result.findings.add(
        law::kRunes, {"The spells take {} slots and a broomstick has {}: {} too many", slots.spent,
                      slots.total, -slots.left()});
  }
  return result;
}

Sum ride_number(const Broomstick& broom, int Ride::* which) {
  const BroomModel& model = *broom.model;
  Sum sum(model.ride.*which, std::string_view(model.name), model.cite());
  const auto accessories = fitted<Accessory>(broom, Aisle::accessory);
  for (const Accessory* each : accessories)
    sum.add(each->adds.*which, std::string_view(each->name), each->cite());
  for (const Accessory* each : accessories) {
    if (which == &Ride::cargo && each->doubles_cargo) {
      sum.add(sum.total(), std::string_view(each->name), each->cite());
    }
    if (which == &Ride::hp && each->most_hp > 0 && sum.total() > each->most_hp) {
      sum.bring_to(each->most_hp, "the limit", each->cite());
    }
  }
  return sum;
}

int full_hp(const Broomstick& broom) { return std::max(ride_number(broom, &Ride::hp).total(), 1); }

// A mile an hour is 8.8 feet a round, and a square is 50 feet.
int feet_a_round(int mph) { return mph * 88 / 10; }

int chase_squares(int mph) { return (mph * 88 + 250) / 500; }

std::string summary(const Broomstick& broom) {
  const auto total = [&](int Ride::* which) { return ride_number(broom, which).total(); };
  return fmt::format("{} mph ({} chase squares), handling {}/{}, {} hp, armor {}, carries {} lb",
                     total(&Ride::mph), chase_squares(total(&Ride::mph)), total(&Ride::initiative),
                     total(&Ride::maneuver), total(&Ride::hp), total(&Ride::armor),
                     total(&Ride::cargo));
}

void suggest_fittings(Broomstick& broom, int minor_items, Chance& chance, const Rules& rules) {
  for (int tries = chance.between(1, 5); tries > 0; --tries) {
    const Gear& fitting = chance.percent(70) ? as<Gear>(chance.one_of(rules.accessories.rows))
                                             : chance.one_of(rules.runes.rows);
    if (fitting.minor_items > minor_items) continue;
    add_to(broom.fittings, fitting);
    if (review(broom, rules).findings.empty()) {
      minor_items -= fitting.minor_items;
    } else {
      add_to(broom.fittings, fitting, -1);
    }
  }
}

Broomstick create_broomstick(Play& play, const Rules& rules) {
  // A model that is asked for by name comes as it is printed.
  const bool plain = play.is_pinned("model") && !play.is_pinned("fittings");
  const BroomModel& model = play.choose("model", rules.broomsticks);
  const auto offers = rows_of<Offer>(rules.accessories, rules.runes);
  const auto reviewed = [&](const Basket<Offer>& basket) {
    return review({&model, basket}, rules);
  };
  const auto suggest = [&](Basket<Offer>& basket, Chance& chance) {
    if (plain) return;
    Broomstick broom{&model, basket};
    suggest_fittings(broom, kMostInLot, chance, rules);
    basket = std::move(broom.fittings);
  };
  return {&model, play.pick<Offer>({"fittings", "Accessories and spell-like abilities"},
                                   {offers, reviewed, suggest})};
}

void describe(Sheet& sheet, const Broomstick& broom, const Rules& rules) {
  const BroomModel& model = *broom.model;
  const Cite cite = model.cite();
  const auto ride = [&](const char* key, const char* label, int Ride::* which,
                        Display display = {}) {
    return sheet.number(key, label, ride_number(broom, which), std::move(display));
  };
  sheet.title = model.name;
  sheet.note("", model.about);
  if (broom.handed_over) sheet.flag("handed_over", "Handed over", true);
  sheet.word("model", "Model", model, {Show::hidden});
  const int mph = ride("mph", "Speed", &Ride::mph, {.aside = "mph"});
  sheet.number("squares", "Chase squares", Sum(chase_squares(mph), {"{} mph", mph}, cite));
  if (model.boost_mph > 0) {
    sheet.number("boost", "Air boost", Sum(model.boost_mph, "for an hour", cite),
                 {.unit = as_bonus, .aside = "mph"});
  }
  ride("ceiling", "Ceiling", &Ride::ceiling, {.aside = "ft"});
  ride("cargo", "Cargo", &Ride::cargo, {.aside = "lb"});
  const int first =
      ride("handling.initiative", "Handling, first", &Ride::initiative, {Show::hidden});
  const int second = ride("handling.maneuver", "Handling, second", &Ride::maneuver, {Show::hidden});
  sheet.text("handling", "Handling", fmt::format("{}/{}", first, second));
  ride("hp", "Hit points", &Ride::hp);
  ride("armor", "Armor", &Ride::armor);
  sheet.number("defense", "Defense", Sum(model.defense, "the model", cite), {.unit = as_bonus});
  if (model.repair_dc)
    sheet.number("repair_dc", "Repair DC", Sum(*model.repair_dc, "the model", cite));
  sheet.number("caster_level", "Caster level", Sum(model.caster_level, "the model", cite));
  sheet.number("wealth_dc", "Wealth DC", Sum(model.wealth_dc, "the model", cite));
  Sum price(model.minor_items, std::string_view(model.name), cite);
  for (const auto& lot : broom.fittings) {
    price.add(as<Gear>(*lot.item).minor_items, std::string_view(lot.item->name), lot.item->cite());
  }
  sheet.number("minor_items", "Personal Gear", std::move(price), {.aside = "minor items"});
  describe_fittings(sheet, broom, rules);
  if (!sheet.full()) return;
  sheet.subtitle = fmt::format("{} flying broomstick for one rider, flown with Pilot", model.size);
  sheet.brief = {summary(broom)};
  for (const auto& lot : broom.fittings) sheet.brief.push_back(lot.item->name);
}

void audit(Findings& findings, const Broomstick& broom, const Rules& rules) {
  for (Finding& finding : review(broom, rules).findings) findings.push_back(std::move(finding));
}

void verify(const Broomstick& broom, const Rules& /*rules*/) {
  verify_counts(broom.fittings);
  for (const auto& lot : broom.fittings) {
    if (!is_fitting(*lot.item)) refuse("\"{}\" cannot be fitted to a broomstick.", lot.item->id);
  }
}

}  // namespace kiai::touhou
