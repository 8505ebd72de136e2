#include "rules/sheet.hpp"

#include "base/words.hpp"
#include "games/samurai/derived.hpp"
#include "games/samurai/kao.hpp"
#include "games/samurai/scores.hpp"

namespace kiai::samurai {
namespace {

std::string as_dice(std::int64_t count) { return fmt::format("{}d6", count); }

template <class R>
std::string name_of(const Lot<R>& lot) {
  return lot.count == 1 ? lot.item->name : fmt::format("{} ×{}", lot.item->name, lot.count);
}

class SamuraiSheet {
 public:
  SamuraiSheet(Sheet& sheet, const Samurai& samurai, const Rules& rules)
      : sheet_(sheet),
        samurai_(samurai),
        rules_(rules),
        scores_(Scores::of(samurai, rules)),
        values_(rules.qualities.size()) {}

  void write() {
    heading();
    statistics();
    traits();
    passions();
    skills();
    arms();
    standing();
    family();
    if (sheet_.full()) brief();
  }

 private:
  // With the GM's adjustments, once it has been put on the sheet.
  [[nodiscard]] int value(const Quality& quality) const { return values_[quality.slot]; }
  [[nodiscard]] int value(Stat stat) const { return value(rules_.statistic[stat]); }

  [[nodiscard]] std::string with_value(const Quality& quality) const {
    return fmt::format("{} {}", quality.name, value(quality));
  }

  void put(const Quality& quality, Sum sum, Display display = {}) {
    values_[quality.slot] = sheet_.number(quality.key, std::string_view(quality.name),
                                          std::move(sum), std::move(display));
  }

  void heading() {
    sheet_.title = samurai_.name.str();
    sheet_.word("culture", "Culture", *samurai_.culture, {Show::hidden});
    sheet_.word("religion", "Religion", *samurai_.religion, {Show::hidden});
    sheet_.text("sex", "Sex", id_of(samurai_.sex), {Show::hidden});
    const Figure& first = rules_.figure[Fig::first_age];
    Sum years(first.value, "coming of age", first.cite());
    years.bring_to(samurai_.age, "years since", first.cite());
    const int age = sheet_.number("age", "Age", std::move(years), {Show::hidden});
    if (!sheet_.full()) return;
    sheet_.subtitle = fmt::format("{} samurai, {}, age {}, {}", samurai_.culture->name,
                                  id_of(samurai_.sex), age, samurai_.religion->name);
  }

  void statistics() {
    sheet_.section("Statistics");
    sheet_.text("method", "Method", id_of(samurai_.method), {Show::hidden});
    for (const Statistic& statistic : rules_.statistics) put(statistic, scores_.sum(statistic));

    sheet_.section("Body");
    const Body body{value(Stat::siz), value(Stat::dex), value(Stat::str), value(Stat::con)};
    constexpr Cite kWounds{"King Arthur Pendragon, wounds", Status::base};
    const int hp = sheet_.number("hp", "Hit points", hit_points(body));
    sheet_.number("unconscious", "Unconscious", unconscious(hp, rules_));
    sheet_.number("major_wound", "Major wound", {body.con, "CON", kWounds});
    sheet_.number("knockdown", "Knockdown", {body.siz, "SIZ", kWounds});
    dice_ = sheet_.number("damage_dice", "Damage", damage_dice(body, rules_), {.unit = as_dice});
    sheet_.number("healing", "Healing rate", healing(body, rules_));
    sheet_.number("move", "Movement", movement(body, rules_));
    const Armor& armor = *samurai_.armor;
    sheet_.number("armor", "Armor", {armor.points, std::string_view(armor.name), armor.cite()});
  }

  void traits() {
    sheet_.section("Traits");
    for (const Trait& trait : rules_.traits) put(trait, scores_.sum(trait), {Show::hidden});
    if (sheet_.full()) trait_grid();

    const auto current = [&](const Quality& quality) { return value(quality); };
    const int total =
        sheet_.number("bushido_total", "Bushido", bushido_total(current, rules_), {Show::line});
    bushido_ = total >= rules_[Fig::bushido_total];
    sheet_.flag("bushido_bonus", "Bushido bonus", bushido_,
                {.show = Show::line,
                 .aside = bushido_ ? Text("({:+} damage)", rules_[Fig::bushido_damage])
                                   : Text("(needs {})", rules_[Fig::bushido_total])});

    const Religion& religion = *samurai_.religion;
    devout_ = short_of_devotion(current, religion, rules_) == 0;
    std::vector<std::string> virtues;
    virtues.reserve(religion.virtues.size());
    for (const Trait* virtue : religion.virtues) virtues.push_back(with_value(*virtue));
    sheet_.text("virtues", {"{} virtues", religion.name}, join(virtues), {Show::line});
    sheet_.flag("religious_bonus", "Religious bonus", devout_,
                {.show = Show::line,
                 .aside = devout_ ? Text("({})", religion.about)
                                  : Text("(needs {} in each)", rules_[Fig::virtue])});
  }

  void trait_grid() {
    Grid grid{{"Trait", "Value", "Opposite", "Value", "Notable"}};
    for (const Trait& left : rules_.traits) {
      if (!left.left_hand()) continue;
      const Trait& right = *left.opposite;
      const Trait& higher = value(left) >= value(right) ? left : right;
      grid.add({left.name, std::to_string(value(left)), right.name, std::to_string(value(right)),
                value(higher) >= rules_[Fig::notable] ? higher.name : ""},
               left.cite());
    }
    sheet_.grid(std::move(grid));
  }

  void passions() {
    sheet_.section("Passions");
    for (const Passion& passion : rules_.passions) put(passion, scores_.sum(passion));
  }

  void skills() {
    for (const bool combat : {false, true}) {
      sheet_.section(combat ? "Combat skills" : "Adventure skills");
      for (const Skill& skill : rules_.skills) {
        if ((skill.use != Use::adventure) == combat) put(skill, scores_.sum(skill));
      }
    }
  }

  [[nodiscard]] std::string damage(const Weapon& weapon) const {
    const std::string dice = as_dice(damage_dice(weapon, dice_));
    return bushido_ ? dice + as_bonus(rules_[Fig::bushido_damage]) : dice;
  }

  void arms() {
    sheet_.section("Arms and outfit");
    sheet_.word("outfit", "Outfit", *samurai_.outfit, {Show::hidden});
    if (!sheet_.full()) return;
    Grid grid{{"Weapon", "Skill", "Value", "Damage", "Notes"}};
    for (const Lot<Weapon>& lot : samurai_.weapons) {
      const Weapon& weapon = *lot.item;
      grid.add({name_of(lot), weapon.skill->name, std::to_string(value(*weapon.skill)),
                damage(weapon), weapon.about},
               weapon.cite());
    }
    sheet_.grid(std::move(grid));
    std::vector<std::string> goods = {samurai_.armor->name};
    for (const Lot<Good>& lot : samurai_.goods) goods.push_back(uncapitalized(name_of(lot)));
    sheet_.note(samurai_.outfit->name, join(goods) + '.', samurai_.outfit->cite());
  }

  void standing() {
    sheet_.section("Standing");
    const auto current = [&](const Quality& quality) { return value(quality); };
    if (!samurai_.liege.empty()) sheet_.text("liege", "Liege", samurai_.liege, {Show::line});
    const int kao = sheet_.number("kao", "Kao", kao_of(samurai_, rules_), {Show::line});
    Sum annual = annual_kao(current, bushido_, devout_, rules_);
    // A sum of one term is shown without it.
    const Text only = annual.terms().size() == 1 && sheet_.full()
                          ? Text(fmt::format("({})", annual.terms().front().reason.str()))
                          : Text();
    sheet_.number("annual_kao", "Annual Kao", std::move(annual), {Show::line, nullptr, only});

    int unspent = bonus_points_earned(0, kao, rules_);
    std::vector<std::string> spent;
    for (const auto& [quality, count] : samurai_.bonus_points) {
      unspent -= count;
      spent.push_back(fmt::format("{} {:+}", quality->name, count));
    }
    if (unspent > 0) spent.push_back(fmt::format("{} to spend", unspent));
    if (!spent.empty()) sheet_.text("bonus_points", "Bonus points", join(spent), {Show::line});
  }

  void family() {
    sheet_.section("Family");
    if (!samurai_.region.empty()) sheet_.text("region", "Home", samurai_.region, {Show::line});
    sheet_.word("father_class", "Father", *samurai_.father_class, {Show::line});
    sheet_.number("son_number", samurai_.sex == Sex::male ? "Son" : "Daughter",
                  {samurai_.son_number, "rolled", rules_.figure[Fig::son_number].cite()},
                  {Show::line, [](std::int64_t it) { return ordinal(static_cast<int>(it)); }});
    sheet_.word("characteristic", "Known for", *samurai_.characteristic, {Show::line});
    if (!sheet_.full()) return;
    for (const auto& [luck, count, name] : samurai_.luck) {
      std::string text = name.empty() ? luck->about : name + '.';
      if (count) text = fmt::format("{}. {}", counted(*count, luck->unit), text);
      sheet_.note(luck->name, std::move(text), luck->cite());
    }
  }

  void brief() {
    const auto listed = [&](const auto& table, int least) {
      std::vector<std::string> parts;
      for (const Quality& each : table) {
        if (value(each) >= least) parts.push_back(with_value(each));
      }
      if (!parts.empty()) sheet_.brief.push_back(join(parts));
    };
    const auto shown = [&](std::string_view key) { return sheet_.at(key).str(); };
    constexpr int kWorthListing = 10;
    listed(rules_.statistics, 0);
    sheet_.brief.push_back(fmt::format("hp {} (unconscious {}), armor {}, move {}", shown("hp"),
                                       shown("unconscious"), shown("armor"), shown("move")));
    const auto best = std::ranges::max_element(samurai_.weapons, {}, [&](const Lot<Weapon>& lot) {
      return std::pair(value(*lot.item->skill), lot.item->extra_dice);
    });
    if (best != samurai_.weapons.end()) {
      const Weapon& weapon = *best->item;
      sheet_.brief.push_back(fmt::format("{} {} ({})", uncapitalized(weapon.name),
                                         value(*weapon.skill), damage(weapon)));
    }
    listed(rules_.skills, kWorthListing);
    listed(rules_.traits, rules_[Fig::notable]);
    listed(rules_.passions, rules_[Fig::notable]);
    sheet_.brief.push_back("Kao " + shown("kao"));
  }

  Sheet& sheet_;
  const Samurai& samurai_;
  const Rules& rules_;
  Scores scores_;
  std::vector<int> values_;  // by slot
  int dice_ = 0;
  bool bushido_ = false;
  bool devout_ = false;
};

}  // namespace

void describe(Sheet& sheet, const Samurai& samurai, const Rules& rules) {
  SamuraiSheet(sheet, samurai, rules).write();
}

}  // namespace kiai::samurai
