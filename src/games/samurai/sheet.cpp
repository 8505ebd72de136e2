#include "rules/sheet.hpp"

#include "base/words.hpp"
#include "games/samurai/derived.hpp"
#include "games/samurai/kao.hpp"
#include "games/samurai/scores.hpp"
#include "games/samurai/sheet_play.hpp"

namespace kiai::samurai {
namespace {

constexpr Cite kAdjusted{"GM's adjustment", Status::house};

std::string as_dice(std::int64_t count) { return fmt::format("{}d6", count); }

std::string damage_roll(std::int64_t count) { return as_dice(std::max<std::int64_t>(count, 1)); }

std::string times(std::string_view name, int count) {
  return count == 1 ? std::string(name) : fmt::format("{} ×{}", name, count);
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
    if (samurai_.career) describe_house(sheet_, samurai_);
    if (sheet_.full()) brief();
  }

 private:
  // With the GM's adjustments, once it has been put on the sheet.
  [[nodiscard]] int value(const Quality& quality) const { return values_[quality.slot]; }
  [[nodiscard]] int value(Stat stat) const { return value(rules_.statistic[stat]); }

  [[nodiscard]] bool unknown(const Quality& quality) const { return !samurai_.is_known(quality); }
  [[nodiscard]] bool unknown(std::initializer_list<Stat> stats) const {
    return std::ranges::any_of(stats, [&](Stat it) { return unknown(rules_.statistic[it]); });
  }

  [[nodiscard]] std::string shown(const Quality& quality) const {
    return unknown(quality) ? "?" : std::to_string(value(quality));
  }
  [[nodiscard]] std::string with_value(const Quality& quality) const {
    return quality.name + ' ' + shown(quality);
  }

  void put(const Quality& quality, Sum sum, Show show = Show::cell) {
    values_[quality.slot] =
        sheet_.number(quality.key, std::string_view(quality.name), std::move(sum),
                      {.show = show, .test = d20_at_most, .blank = unknown(quality)});
  }

  void heading() {
    sheet_.title = samurai_.name.str();
    sheet_.word("culture", "Culture", *samurai_.culture,
                {.show = Show::hidden, .audience = Audience::everyone});
    sheet_.word("religion", "Religion", *samurai_.religion, {Show::hidden});
    sheet_.text("sex", "Sex", id_of(samurai_.sex), {Show::hidden});
    const Figure& first = rules_.figure[Fig::first_age];
    Sum years(first.value, "coming of age", first.cite());
    years.bring_to(samurai_.age, "years since", first.cite());
    if (samurai_.from_paper) years = as_written(samurai_.age);
    sheet_.number("age", "Age", std::move(years), {Show::hidden});
    if (!samurai_.looks.empty()) {
      sheet_.text("looks", "Looks", samurai_.looks,
                  {.show = Show::line, .audience = Audience::everyone});
    }
    if (!sheet_.full()) return;
    std::vector<std::string> parts = {sheet_.knows("culture") ? samurai_.culture->name + " samurai"
                                                              : "Samurai"};
    if (sheet_.knows("sex")) parts.push_back(id_of(samurai_.sex));
    parts.push_back("age " + sheet_.at("age").str());
    if (sheet_.knows("religion")) parts.push_back(samurai_.religion->name);
    if (samurai_.career && !samurai_.career->death.empty()) {
      parts.emplace_back("dead");
    } else if (samurai_.career && samurai_.career->succeeded) {
      parts.emplace_back("retired");
    }
    sheet_.subtitle = join(parts);
  }

  void statistics() {
    using enum Stat;
    sheet_.section("Statistics");
    if (!samurai_.from_paper) {
      sheet_.text("method", "Method", id_of(samurai_.method), {Show::hidden});
    }
    for (const Statistic& statistic : rules_.statistics) put(statistic, scores_.sum(statistic));

    sheet_.section("Body");
    const Body body{value(siz), value(dex), value(str), value(con)};
    const auto from = [&](std::initializer_list<Stat> stats) {
      return Display{.blank = unknown(stats)};
    };
    constexpr Cite kWounds{"King Arthur Pendragon, wounds", Status::base};
    const int hp = sheet_.number("hp", "Hit points", hit_points(body), from({con, siz}));
    sheet_.number("unconscious", "Unconscious", unconscious(hp, rules_), from({con, siz}));
    sheet_.number("major_wound", "Major wound", {body.con, "CON", kWounds}, from({con}));
    sheet_.number("knockdown", "Knockdown", {body.siz, "SIZ", kWounds}, from({siz}));
    dice_ = sheet_.number("damage_dice", "Damage", damage_dice(body, rules_),
                          {.unit = as_dice, .test = damage_roll, .blank = unknown({str, siz})});
    sheet_.number("healing", "Healing rate", healing(body, rules_), from({con, str}));
    sheet_.number("move", "Movement", movement(body, rules_), from({str, dex}));
    sheet_.number("armor", "Armor", armor_of(samurai_, rules_),
                  {.blank = !sheet_.knows("armor_worn")});
    if (!samurai_.career) return;
    const auto is_failing = [&](const Statistic& each) {
      return !unknown(each) && value(each) <= rules_[PlayFig::bedridden];
    };
    describe_today(sheet_, samurai_, hp, std::ranges::any_of(rules_.statistics, is_failing));
  }

  void traits() {
    sheet_.section("Traits");
    for (const Trait& trait : rules_.traits) {
      Sum sum = scores_.sum(trait);
      const Trait& other = *trait.opposite;
      if (const int moved = sheet_.adjustment(other.key); moved != 0) {
        sum.bring_to(other_side(scores_[other] + moved), {"moved with {}", other.name}, kAdjusted);
      }
      put(trait, std::move(sum), Show::hidden);
    }
    if (sheet_.full()) trait_grid();
    bushido();
    devotion();
  }

  void bushido() {
    const auto current = [&](const Quality& quality) { return value(quality); };
    const bool blank = std::ranges::any_of(
        rules_.traits, [&](const Trait& trait) { return trait.bushido && unknown(trait); });
    const int total = sheet_.number("bushido_total", "Bushido", bushido_total(current, rules_),
                                    {.show = Show::line, .blank = blank});
    bushido_ = !blank && total >= rules_[Fig::bushido_total];
    sheet_.flag("bushido_bonus", "Bushido bonus", bushido_,
                {.show = Show::line,
                 .aside = bushido_ ? Text("({:+} damage)", rules_[Fig::bushido_damage])
                                   : Text("(needs {})", rules_[Fig::bushido_total]),
                 .blank = blank});
  }

  void devotion() {
    const auto current = [&](const Quality& quality) { return value(quality); };
    if (!sheet_.knows("religion")) {
      return sheet_.flag("religious_bonus", "Religious bonus", false,
                         {.show = Show::line, .blank = true});
    }
    const Religion& religion = *samurai_.religion;
    const bool blank =
        std::ranges::any_of(religion.virtues, [&](const Trait* it) { return unknown(*it); });
    devout_ = !blank && short_of_devotion(current, religion, rules_) == 0;
    std::vector<std::string> virtues;
    virtues.reserve(religion.virtues.size());
    for (const Trait* virtue : religion.virtues) virtues.push_back(with_value(*virtue));
    sheet_.text("virtues", {"{} virtues", religion.name}, join(virtues), {Show::line});
    sheet_.flag("religious_bonus", "Religious bonus", devout_,
                {.show = Show::line,
                 .aside = devout_ ? Text("({})", religion.about)
                                  : Text("(needs {} in each)", rules_[Fig::virtue]),
                 .blank = blank});
  }

  void trait_grid() {
    Grid grid{{"Trait", "Value", "Opposite", "Value", "Notable"}};
    for (const Trait& left : rules_.traits) {
      if (!left.left_hand()) continue;
      const Trait& right = *left.opposite;
      const Trait& higher = value(left) >= value(right) ? left : right;
      const bool adjusted = sheet_.adjustment(left.key) != 0 || sheet_.adjustment(right.key) != 0;
      grid.add({left.name, shown(left), right.name, shown(right),
                value(higher) >= rules_[Fig::notable] && !unknown(higher) ? higher.name : ""},
               adjusted ? kAdjusted : left.cite(), {{1, left.key}, {3, right.key}});
    }
    sheet_.grid(std::move(grid));
  }

  void passions() {
    sheet_.section("Passions");
    for (const Passion& passion : rules_.passions) put(passion, scores_.sum(passion));
    for (int number = 1; const auto& [name, count] : samurai_.other_passions) {
      const std::string_view label = name;
      other_passions_.add(sheet_.number(fmt::format("other_passion.{}", number++), label,
                                        as_written(count), {.test = d20_at_most}),
                          label);
    }
  }

  void skills() {
    for (const bool combat : {false, true}) {
      sheet_.section(combat ? "Combat skills" : "Adventure skills");
      for (const Skill& skill : rules_.skills) {
        if ((skill.use != Use::adventure) == combat) put(skill, scores_.sum(skill));
      }
    }
  }

  // Empty if it is not known.
  [[nodiscard]] std::string damage(const Weapon& weapon) const {
    if (weapon.fixed_dice == 0 && unknown({Stat::str, Stat::siz})) return {};
    const std::string dice = as_dice(damage_dice(weapon, dice_));
    return bushido_ ? dice + as_bonus(rules_[Fig::bushido_damage]) : dice;
  }
  [[nodiscard]] std::string shown_damage(const Weapon& weapon) const {
    const std::string dice = damage(weapon);
    return dice.empty() ? "?" : dice;
  }

  void arms() {
    sheet_.section("Arms and goods");
    if (!sheet_.full()) return;
    Grid grid{{"Weapon", "Skill", "Value", "Damage", "Notes"}};
    for (const auto& [weapon, count] : samurai_.weapons) {
      const Skill& skill = *weapon->skill;
      grid.add({times(weapon->name, count), skill.name, shown(skill), shown_damage(*weapon),
                weapon->about},
               weapon->cite(), {{2, skill.key}, {3, "", damage(*weapon)}});
    }
    sheet_.grid(std::move(grid));
    std::vector<std::string> goods;
    if (samurai_.armor && sheet_.knows("armor_worn"))
      goods.push_back(uncapitalized(samurai_.armor->name));
    for (const auto& [good, count] : samurai_.goods) {
      goods.push_back(times(uncapitalized(good->name), count));
      const int winters = good->fades && samurai_.career ? samurai_.career->clothing_winters : 0;
      if (winters > 0) goods.back() += fmt::format(" (worth halved {})", counted(winters, "time"));
    }
    for (const auto& [name, count] : samurai_.other_goods) goods.push_back(times(name, count));
    if (!goods.empty()) sheet_.note("", capitalized(join(goods)) + '.');
  }

  void standing() {
    sheet_.section("Standing");
    const auto current = [&](const Quality& quality) { return value(quality); };
    if (!samurai_.liege.empty()) sheet_.text("liege", "Liege", samurai_.liege, {Show::line});
    const int kao = sheet_.number("kao", "Kao", kao_now(samurai_, rules_),
                                  {.show = Show::line, .blank = !samurai_.knows_kao()});
    if (samurai_.career && samurai_.knows_kao()) {
      sheet_.word("renown", "Renown", rules_.ranks.at(kao), {Show::line});
    }
    const auto is_unknown = [&](const Quality& quality) { return unknown(quality); };
    const bool blank = !sheet_.knows("religion") ||
                       std::ranges::any_of(rules_.traits, is_unknown) ||
                       std::ranges::any_of(rules_.passions, is_unknown);
    Sum annual = annual_kao(current, other_passions_, bushido_, devout_, rules_);
    if (samurai_.estates) annual.add(estate_kao(samurai_, rules_));
    // A sum of one term is shown without it.
    const Text only = annual.terms().size() == 1 && sheet_.full() && !blank
                          ? Text(fmt::format("({})", annual.terms().front().reason.str()))
                          : Text();
    sheet_.number("annual_kao", "Annual Kao", std::move(annual),
                  {.show = Show::line, .aside = only, .blank = blank});
    bonus_points(kao);
    const auto held = [&](const char* key, std::optional<int> amount, Unit unit) {
      if (amount)
        sheet_.number(key, label_of(key), {*amount, "held", rules_.upkeep.cite()},
                      {Show::line, unit});
    };
    held("money", samurai_.money, as_librae);
    held("estates", samurai_.estates, nullptr);
  }

  void bonus_points(int kao) {
    const int unspent = unspent_points(samurai_, kao, rules_);
    std::vector<std::string> spent;
    for (const auto& [quality, count] : samurai_.bonus_points) {
      spent.push_back(fmt::format("{} {:+}", quality->name, count));
    }
    if (const int later = samurai_.career ? samurai_.career->points_spent : 0; later > 0) {
      spent.push_back(fmt::format("{} spent in play", later));
    }
    if (unspent > 0) spent.push_back(fmt::format("{} to spend", unspent));
    if (!spent.empty()) sheet_.text("bonus_points", "Bonus points", join(spent), {Show::line});
  }

  void family() {
    sheet_.section("Family");
    const auto word = [&](const char* key, const char* label, const Row* row) {
      if (row != nullptr) sheet_.word(key, label, *row, {Show::line});
    };
    if (!samurai_.region.empty()) sheet_.text("region", "Home", samurai_.region, {Show::line});
    word("father_class", "Father", samurai_.father_class);
    if (const auto place = samurai_.son_number) {
      sheet_.number("son_number", "Order of birth",
                    samurai_.from_paper
                        ? as_written(*place)
                        : Sum(*place, "rolled", rules_.figure[Fig::son_number].cite()),
                    {Show::line, [](std::int64_t it) { return ordinal(static_cast<int>(it)); }});
    }
    word("characteristic", "Known for", samurai_.characteristic);
    word("outfit", "Began with", samurai_.outfit);
    if (!sheet_.full()) return;
    for (const auto& [luck, count, name] : samurai_.luck) {
      std::string text = name.empty() ? luck->about : name + '.';
      if (count) text = fmt::format("{}. {}", counted(*count, luck->unit), text);
      sheet_.note(luck->name, std::move(text), luck->cite());
    }
    if (samurai_.has_kin()) describe_relatives(sheet_, samurai_, rules_);
  }

  void brief() {
    const auto listed = [&](const auto& table, int least) {
      std::vector<std::string> parts;
      for (const Quality& each : table) {
        if (least == 0 || (value(each) >= least && !unknown(each)))
          parts.push_back(with_value(each));
      }
      if (!parts.empty()) sheet_.brief.push_back(join(parts));
    };
    const auto at = [&](std::string_view key) { return sheet_.at(key).str(); };
    constexpr int kWorthListing = 10;
    listed(rules_.statistics, 0);
    if (sheet_.find("hp_left") != nullptr) sheet_.brief.push_back(at("hp_left") + " hp left");
    sheet_.brief.push_back(fmt::format("hp {} (unconscious {}), armor {}, move {}", at("hp"),
                                       at("unconscious"), at("armor"), at("move")));
    const auto best = std::ranges::max_element(samurai_.weapons, {}, [&](const Lot<Weapon>& lot) {
      return std::pair(value(*lot.item->skill), lot.item->extra_dice);
    });
    if (best != samurai_.weapons.end()) {
      const Weapon& weapon = *best->item;
      sheet_.brief.push_back(fmt::format("{} {} ({})", uncapitalized(weapon.name),
                                         shown(*weapon.skill), shown_damage(weapon)));
    }
    listed(rules_.skills, kWorthListing);
    listed(rules_.traits, rules_[Fig::notable]);
    listed(rules_.passions, rules_[Fig::notable]);
    for (const Term& passion : other_passions_.terms()) {
      if (passion.amount < rules_[Fig::notable]) continue;
      sheet_.brief.push_back(fmt::format("{} {}", passion.reason.str(), passion.amount));
    }
    sheet_.brief.push_back("Kao " + at("kao"));
  }

  Sheet& sheet_;
  const Samurai& samurai_;
  const Rules& rules_;
  Scores scores_;
  std::vector<int> values_;  // by slot
  Sum other_passions_;
  int dice_ = 0;
  bool bushido_ = false;
  bool devout_ = false;
};

}  // namespace

void describe(Sheet& sheet, const Samurai& samurai, const Rules& rules) {
  SamuraiSheet(sheet, samurai, rules).write();
}

}  // namespace kiai::samurai
