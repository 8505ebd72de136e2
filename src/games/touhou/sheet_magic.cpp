#include "base/words.hpp"
#include "games/touhou/condition.hpp"
#include "games/touhou/magic.hpp"
#include "games/touhou/sheet.hpp"

namespace kiai::touhou {
namespace {

constexpr Cite kCasting{"Touhou d20, Dynamic Psionics and Dynamic Sorcery"};

// The ability behind a save DC, unless paper left that in doubt.
std::optional<Ability> known_ability(const Build& build, const Attribute& by) {
  if (!knows_casting_ability(build, *by.casting)) return std::nullopt;
  return casting_ability(build, *by.casting);
}

bool knows_drain_save(const Build& build) {
  return build.knows(build.lacks(Ability::con) ? Ability::wis : Ability::con);
}

// Returns her bonus on drain checks, if she makes any.
int describe_casting(Sheet& sheet, const Build& build, const Attribute& by, int drain_save) {
  const std::string key = "casting." + by.id;
  Sum levels(caster_level(build, by), {"rank {}", build.ranks(by)}, by.cite());
  if (by.casting->dynamic()) add_effects(levels, build.who, &Modifiers::caster_level);
  sheet.number(key + ".level", {"{} level", by.name}, std::move(levels));
  if (!by.casting->dynamic()) return 0;
  Sum bonus(caster_level(build, by) + sheet.adjustment(key + ".level"), "casting bonus", kCasting);
  add_effects(bonus, build.who, &Modifiers::casting);
  const Ability ability = casting_ability(build, *by.casting);
  const int drain = sheet.number(
      key + ".drain", "Drain check",
      Sum(bonus).add(drain_save, build.lacks(Ability::con) ? "Will" : "Fortitude", kCasting),
      if_known(knows_drain_save(build), rolled()));
  sheet.number(key + ".control", "Control check",
               Sum(bonus).add(build.modifier(ability), name_of(ability),
                              {"Advanced d20 Magic", Status::base}),
               if_known(knows_casting_ability(build, *by.casting), rolled()));
  return drain;
}

// Each number of a spell is a value of its own, and one grid shows them all.
class SpellGrid {
 public:
  SpellGrid(Sheet& sheet, const Build& build) : sheet_(sheet), build_(build), rules_(build.rules) {}

  void add_dynamic(const Spell& spell, const Attribute& by, int drain_check) {
    const int dc = begin("spell." + spell.id, spell, known_ability(build_, by));
    number(".slots", "slots", Sum(spell.slots, "the spell", spell.cite()),
           [](std::int64_t slots) { return counted(slots, "slot"); });
    if (!sheet_.full()) return;
    std::vector<std::string> remarks;
    const auto covers = [&](auto& lot) { return as<Domain>(*lot.item).motif == spell.motif; };
    if (std::ranges::any_of(build_.held(Aisle::domain), covers)) remarks.emplace_back("half drain");
    const int mastery = count_of(build_.who.mastered, spell) * rules_[Figure::mastery_bonus];
    if (mastery > 0) remarks.push_back(fmt::format("checks {:+}", mastery));
    if (knows_drain_save(build_))
      line_.links.front().roll = fmt::format("{} >= {}", d20_plus(drain_check + mastery), dc);
    const Roll& drain = rules_.drain.at(dc);

    line_.links.push_back({line_.cells.size(), "", drain.roll.str()});
    line_.cells.push_back(drain.roll.str() + (is_stand_in(drain.cite().status) ? "†" : ""));
    end(join(remarks));
  }

  void add_fixed(const Spell& spell, const Attribute& by) {
    const int dc = begin("spell." + spell.id, spell, known_ability(build_, by));
    add_price(dc);
    if (sheet_.full()) end(augments(spell, dc, by));
  }

  void add_version(const Version& version, const Attribute& by) {
    const int dc = begin(fmt::format("metamagic.{}", &version - build_.who.metamagic.data() + 1),
                         *version.spell, known_ability(build_, by), version.feats);
    add_price(dc);
    if (!sheet_.full()) return;
    std::vector<std::string> remarks;
    for (const auto& [feat, count] : version.feats)
      remarks.push_back(with_ranks(*feat, count) +
                        (build_.ranks(*feat) > 0 ? "" : " (lacks the feat)"));
    if (std::string more = augments(*version.spell, dc, by); !more.empty())
      remarks.push_back(std::move(more));
    end(join(remarks));
  }

  void add_racial(const Spell& spell) {
    const Ability ability = among(spell.lists, SpellList::psionic) ? Ability::int_ : Ability::cha;
    const int dc = begin("racial." + spell.id, spell,
                         build_.knows(ability) ? std::optional(ability) : std::nullopt);
    if (sheet_.full()) line_.cells.emplace_back("racial");
    add_energy(dc);
    if (!sheet_.full()) return;
    const int level = std::max(build_.level / std::max(build_.who.race->levels_per_innate, 1), 1);
    end(fmt::format("caster level {}", level));
  }

  void finish() {
    std::vector<std::string> names;
    names.reserve(grid_.lines.size());
    for (const Grid::Line& line : grid_.lines) names.push_back(line.cells.front());
    if (!names.empty()) sheet_.brief.push_back("casts " + join(names));
    sheet_.grid(std::move(grid_));
  }

 private:
  [[nodiscard]] Cite formula() const { return rules_.cite(Figure::dc_per_point); }

  // Returns the casting DC.
  int begin(std::string key, const Spell& spell, std::optional<Ability> ability,
            const Basket<Feat>& metamagic = {}) {
    key_ = std::move(key);
    name_ = spell.name;
    if (sheet_.full()) line_ = {{spell.name}, spell.cite()};
    Sum casting(spell.dc, "the spell", spell.cite());
    for (const auto& [feat, count] : metamagic)
      casting.add(std::int64_t{feat->metamagic} * count, std::string_view(feat->name),
                  feat->cite());
    const int dc = number(".dc", "casting DC", std::move(casting));
    Sum save = save_dc(spell, rules_);
    if (ability) save.add(build_.modifier(*ability), name_of(*ability), formula());
    number(".save_dc", "save DC", std::move(save), nullptr, ability.has_value());
    return dc;
  }

  [[nodiscard]] std::string augments(const Spell& power, int dc, const Attribute& by) const {
    const int most = most_augments(power, dc, caster_level(build_, by), rules_);
    return most > 0 ? fmt::format("augments {} × {} EP", most, power.augment) : "";
  }

  int number(const char* step, const char* label, Sum sum, Unit unit = nullptr, bool known = true) {
    const int total = sheet_.number(key_ + step, {"{}, {}", name_, label}, std::move(sum),
                                    if_known(known, {Show::hidden, unit}));
    if (!sheet_.full()) return total;
    line_.links.push_back({line_.cells.size(), key_ + step});
    line_.cells.push_back(sheet_.values().back().str());
    return total;
  }

  void add_price(int dc) {
    number(".mp", "magic points", Sum(magic_points(dc, rules_), "casting DC", formula()),
           [](std::int64_t points) { return fmt::format("{} MP", points); });
    add_energy(dc);
  }

  void add_energy(int dc) {
    number(".ep", "energy", Sum(energy_cost(dc, rules_), "half the magic points", formula()),
           [](std::int64_t points) { return fmt::format("{} EP", points); });
  }

  void end(std::string remarks) {
    line_.cells.push_back(std::move(remarks));
    grid_.lines.push_back(std::exchange(line_, {}));
  }

  Sheet& sheet_;
  const Build& build_;
  const Rules& rules_;
  Grid grid_{{"Spell or power", "DC", "Save DC", "Takes", "Energy", ""}};
  // Of the spell in hand.
  Grid::Line line_;
  std::string key_;
  std::string_view name_;
};

}  // namespace

void describe_magic(Sheet& sheet, const Build& build, int fortitude, int will) {
  sheet.section("Magic");
  Basket<Attribute> drain_checks;
  for (const Attribute* by : build.castings()) {
    drain_checks.push_back(
        {by, describe_casting(sheet, build, *by, build.lacks(Ability::con) ? will : fortitude)});
  }
  Spellbook book(build);
  const auto budget = [&](const char* key, const char* label, const Budget& of) {
    if (of.total > 0)
      sheet.number(key, label, Sum(of.total, "attributes and class", kCasting),
                   {.aside = {"({} used)", of.spent}});
  };
  budget("slots", "Spell slots", book.slots);
  budget("magic_points", "Magic points", book.points);
  sheet.number("spells_known", "Spells known", Sum(std::ssize(book.known), "learned", kCasting),
               {Show::hidden});
  if (build.who.second_theme) sheet.word("second_theme", "Second theme", *build.who.second_theme);
  if (build.who.element) sheet.word("element", "Elemental Mastery", *build.who.element);

  std::ranges::stable_sort(book.known, {}, [](auto& it) { return it.spell->dc; });
  SpellGrid grid(sheet, build);
  for (const Spellbook::Known& known : book.known) {
    if (known.version != nullptr) {
      grid.add_version(*known.version, *known.by);
    } else if (known.by->casting->dynamic()) {
      grid.add_dynamic(*known.spell, *known.by, count_of(drain_checks, *known.by));
    } else {
      grid.add_fixed(*known.spell, *known.by);
    }
  }
  for (const auto& lot : build.who.innate_spells) grid.add_racial(*lot.item);
  if (!sheet.full()) return;
  grid.finish();
  for (const auto& lot : build.held(Aisle::domain))
    sheet.note(lot.item->name, lot.item->about, lot.item->cite());
}

}  // namespace kiai::touhou
